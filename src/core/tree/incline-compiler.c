#include "incline-compiler.h"

#include "incline-compiler-output.h"
#include "incline-include-resolver.h"
#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-process.h"
#include "incline-stamp.h"

#include <stdlib.h>
#include <string.h>

/* Room for a search path of some thousand folders, and the first errors. */
enum { MESSAGE_BYTES = 1 << 18 };

/* What the disk says of one spelling of a path. */
typedef struct {
  const char *real; /* interned; NULL if nothing is there */
  guint64 stamp;
} Place;

typedef struct {
  const GPtrArray *commands;
  GPtrArray *measurements;
  GHashTable *earlier; /* digest of a command → InclineMeasurement */
  const InclineRelocation *relocation;
  InclineProgress *progress;
  GCancellable *cancellable;
  gint64 started_at;
  GMutex lock;
  GHashTable *places;     /* path → Place; under the lock */
  int has_refused_option; /* atomic: a compiler does not know the option of run_preprocessor() */
} Job;

static Place look_up(Job *job, const char *path) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
  Place *place = g_hash_table_lookup(job->places, path);
  if (!place) {
    place = g_new0(Place, 1);
    g_hash_table_insert(job->places, g_strdup(path), place);
    struct stat status;
    char real[PATH_MAX];
    if (stat(path, &status) == 0 && realpath(path, real))
      *place = (Place){.real = g_intern_string(real), .stamp = incline_stamp_make(&status, job->started_at)};
  }
  return *place;
}

static const char *follow(Job *job, const char *directory, const char *name) {
  g_autofree char *joined = name[0] == '/' ? NULL : g_build_filename(directory, name, NULL);
  const char *path = joined ? joined : name, *real = look_up(job, path).real;
  return real ? real : g_intern_string(path);
}

static guint64 stamp_files(Job *job, const GPtrArray *files) {
  guint64 all = 1;
  for (guint i = 0; i < files->len; i++) {
    guint64 stamp = look_up(job, files->pdata[i]).stamp;
    if (!stamp)
      return 0;
    all = all * 31 + stamp;
  }
  return all;
}

static void measurement_clear(gpointer data) {
  InclineMeasurement *self = data;
  g_ptr_array_unref(self->files);
  g_array_unref(self->lines);
  g_array_unref(self->includes);
  g_free(self->failure);
  g_free(self->command);
}

static void measurement_unref(gpointer self) {
  if (self)
    g_atomic_rc_box_release_full(self, measurement_clear);
}

/* Running. */

static GStrv make_environment(void) {
  /* Each of these makes a compiler write a file. */
  static const char *const unset[] = {"DEPENDENCIES_OUTPUT",  "SUNPRO_DEPENDENCIES", "CC_PRINT_OPTIONS",
                                      "CC_PRINT_HEADERS",     "CC_PRINT_PROC_STAT",  "CC_LOG_DIAGNOSTICS",
                                      "CCC_OVERRIDE_OPTIONS", "GCC_COMPARE_DEBUG"};
  GStrv environment = g_get_environ();
  for (guint i = 0; i < G_N_ELEMENTS(unset); i++)
    environment = g_environ_unsetenv(environment, unset[i]);
  /* The search path is read from its messages. And ccache may hide behind the compiler's name. */
  environment = g_environ_setenv(environment, "LC_ALL", "C", TRUE);
  return g_environ_setenv(environment, "CCACHE_DISABLE", "1", TRUE);
}

char *incline_compiler_run(const InclineCompileCommand *command, const char *directory,
                           const char *const *arguments, GByteArray *text, GCancellable *cancellable,
                           GError **error) {
  g_auto(GStrv) environment = make_environment();
  g_autoptr(GByteArray) messages = g_byte_array_new();
  InclineProcessSetup setup = {.arguments = arguments,
                               .environment = (const char *const *)environment,
                               .directory = directory,
                               .most_seconds = INCLINE_MAX_COMMAND_SECONDS,
                               .most_output_mib = INCLINE_MAX_PREPROCESSED_MIB,
                               .most_message_bytes = MESSAGE_BYTES};
  if (!command->is_like_gcc)
    /* Translators: %s is the name of a program. */
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                _("%s was not run, because it is no compiler like gcc or clang"), arguments[0]);
  else if (command->is_damaged)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("A response file is unreadable"));
  else
    incline_process_run(&setup, text, messages, cancellable, error);
  return incline_compiler_output_remove_colours((const char *)messages->data, messages->len);
}

/* Making sense of the output. */

typedef struct {
  Job *job;
  const InclineCompileCommand *command;
  InclineMeasurement *measurement;
  GHashTable *position_of_file; /* by pointer */
  guint *positions;             /* per file of the output */
} Reader;

/* Stands for a file that the compiler found but never entered, because it had read a copy of it. */
#define NOT_ENTERED (INCLINE_NONE - 1)

static guint add_file(Reader *self, const char *name) {
  const char *real = follow(self->job, self->command->directory, name);
  guint position = incline_index_table_get(self->position_of_file, real);
  if (position != INCLINE_NONE)
    return position;
  position = self->measurement->files->len;
  incline_index_table_set(self->position_of_file, real, position);
  g_ptr_array_add(self->measurement->files, (gpointer)real);
  g_array_set_size(self->measurement->lines, position + 1);
  return position;
}

static guint probe(const char *path, gpointer data) {
  const Reader *self = data;
  const char *real = look_up(self->job, path).real;
  return real ? MIN(incline_index_table_get(self->position_of_file, real), NOT_ENTERED) : INCLINE_NONE;
}

/* The path by which the compiler came to a file, so with its last link not followed. */
static char *locate_includer(Reader *self, const char *name) {
  g_autofree char *folder = g_path_get_dirname(name);
  return g_build_filename(follow(self->job, self->command->directory, folder), incline_path_base(name), NULL);
}

/* The compiler names no file for an include that a guard has made needless, so that is searched as it did. */
static void add_includes(Reader *self, const InclineCompilerOutput *output, const char *messages) {
  InclineSearchPath search = {.is_whole = TRUE};
  g_autoptr(GPtrArray) listed = incline_compiler_output_list_folders(messages, &search.first_angled);
  g_autoptr(GPtrArray) folders = g_ptr_array_new();
  for (guint i = 0; i < listed->len; i++)
    g_ptr_array_add(folders, (gpointer)follow(self->job, self->command->directory, listed->pdata[i]));
  search.folders = (const char *const *)folders->pdata;
  search.length = folders->len;
  g_autoptr(InclineIncludeResolver) resolver =
      incline_include_resolver_new(&(InclineResolverSetup){.probe = probe, .probe_data = self});
  /* A file without a guard is read many times, and shows its directives each time. */
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < output->includes->len; i++) {
    const InclineOutputInclude *it = &g_array_index(output->includes, InclineOutputInclude, i);
    InclineMeasuredInclude include = {.from = self->positions[it->from], .line = it->directive.line};
    g_autofree char *includer =
        it->to == INCLINE_NONE
            ? locate_includer(self, g_array_index(output->files, InclineOutputFile, it->from).name)
            : NULL;
    include.to =
        it->to == INCLINE_NONE
            ? incline_include_resolver_resolve(resolver, includer, &it->directive, &search, INCLINE_NONE).file
            : self->positions[it->to];
    if (include.to >= NOT_ENTERED)
      continue;
    gboolean is_new =
        g_hash_table_add(known, g_strdup_printf("%u %u %u", include.from, include.to, include.line));
    if (!is_new)
      continue;
    include.spelling = g_intern_string(it->directive.spelling);
    g_array_append_val(self->measurement->includes, include);
  }
}

static void read_output(Reader *self, const GByteArray *text, const char *messages) {
  g_autoptr(InclineCompilerOutput) output =
      incline_compiler_output_parse((const char *)text->data, text->len);
  g_autofree guint *positions = g_new(guint, output->files->len + 1);
  self->positions = positions;
  add_file(self, self->command->file);
  /* A source that is a link may be a file of its own in the tree. */
  g_autofree char *source = locate_includer(self, self->command->file);
  self->measurement->files->pdata[0] = (gpointer)g_intern_string(source);
  for (guint i = 0; i < output->files->len; i++) {
    const InclineOutputFile *file = &g_array_index(output->files, InclineOutputFile, i);
    positions[i] = i == 0 ? 0 : add_file(self, file->name);
    g_array_index(self->measurement->lines, guint, positions[i]) += file->lines;
  }
  add_includes(self, output, messages);
  if (output->files->len == 0 && !self->measurement->failure)
    self->measurement->failure = g_strdup(_("Its output is not that of gcc’s or clang’s preprocessor"));
}

/* The files that a build generates may name the sources by their old paths, as those of a unity build do. */
static char *explain_other_checkout(const Job *job, const GPtrArray *files) {
  for (guint i = 0; job->relocation && i < files->len; i++)
    if (incline_relocation_is_left_behind(job->relocation, files->pdata[i])) {
      g_autofree char *name = g_filename_display_name(files->pdata[i]);
      return g_strdup_printf(_("It reads %s, from the checkout that the build was set up for"), name);
    }
  return NULL;
}

/* gcc is a tenth faster if it need not tell which macro each token came from, and gives the same lines. Other
 * compilers refuse that option before they print anything. */
static char *run_preprocessor(Job *job, const InclineCompileCommand *command, const char *const *arguments,
                              GByteArray *text, GError **error) {
  if (!g_atomic_int_get(&job->has_refused_option)) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)arguments);
    g_strv_builder_add(words, "-ftrack-macro-expansion=0");
    g_auto(GStrv) faster = g_strv_builder_end(words);
    g_autofree char *messages = incline_compiler_run(command, command->directory, (const char *const *)faster,
                                                     text, job->cancellable, error);
    if (!*error || (*error)->domain != G_SPAWN_EXIT_ERROR || text->len > 0)
      return g_steal_pointer(&messages);
    g_clear_error(error);
    g_atomic_int_set(&job->has_refused_option, TRUE);
  }
  return incline_compiler_run(command, command->directory, arguments, text, job->cancellable, error);
}

static InclineMeasurement *measure(Job *job, const InclineCompileCommand *command,
                                   const char *const *arguments) {
  InclineMeasurement *measurement = g_atomic_rc_box_new0(InclineMeasurement);
  measurement->files = g_ptr_array_new();
  measurement->lines = g_array_new(FALSE, TRUE, sizeof(guint));
  measurement->includes = g_array_new(FALSE, FALSE, sizeof(InclineMeasuredInclude));
  g_autoptr(GByteArray) text = g_byte_array_new();
  g_autoptr(GError) error = NULL;
  g_autofree char *messages = run_preprocessor(job, command, arguments, text, &error);
  if (error && error->domain == G_SPAWN_EXIT_ERROR)
    measurement->failure = incline_compiler_output_find_error(messages);
  if (error && !measurement->failure)
    measurement->failure = g_strdup(error->message);
  g_autoptr(GHashTable) position_of_file = g_hash_table_new(NULL, NULL);
  read_output(
      &(Reader){
          .job = job, .command = command, .measurement = measurement, .position_of_file = position_of_file},
      text, messages);
  char *elsewhere = explain_other_checkout(job, measurement->files);
  if (elsewhere) {
    g_free(measurement->failure);
    measurement->failure = elsewhere;
    g_array_set_size(measurement->includes, 0);
  }
  measurement->stamp = measurement->failure ? 0 : stamp_files(job, measurement->files);
  return measurement;
}

static char *digest(const char *directory, const char *const *arguments) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
  g_checksum_update(sum, (const guchar *)directory, (gssize)strlen(directory) + 1);
  for (; *arguments; arguments++)
    g_checksum_update(sum, (const guchar *)*arguments, (gssize)strlen(*arguments) + 1);
  return g_strdup(g_checksum_get_string(sum));
}

static void measure_or_recall(guint index, gpointer data) {
  Job *job = data;
  if (g_cancellable_is_cancelled(job->cancellable))
    return;
  const InclineCompileCommand *command = job->commands->pdata[index];
  g_auto(GStrv) arguments = incline_compile_command_as_preprocessor(command);
  g_autofree char *key = digest(command->directory, (const char *const *)arguments);
  InclineMeasurement *measurement = g_hash_table_lookup(job->earlier, key);
  if (measurement && measurement->stamp && measurement->stamp == stamp_files(job, measurement->files)) {
    measurement = g_atomic_rc_box_acquire(measurement);
  } else {
    measurement = measure(job, command, (const char *const *)arguments);
    measurement->command = g_steal_pointer(&key);
  }
  job->measurements->pdata[index] = measurement;
  if (job->progress)
    g_atomic_int_inc(&job->progress->done);
}

GPtrArray *incline_compiler_measure(const GPtrArray *commands, const GPtrArray *earlier,
                                    const InclineRelocation *relocation, InclineProgress *progress,
                                    GCancellable *cancellable) {
  g_return_val_if_fail(commands, NULL);
  g_autoptr(GPtrArray) measurements = g_ptr_array_new_with_free_func(measurement_unref);
  g_autoptr(GHashTable) by_digest = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; earlier && i < earlier->len; i++)
    g_hash_table_insert(by_digest, ((InclineMeasurement *)earlier->pdata[i])->command, earlier->pdata[i]);
  g_ptr_array_set_size(measurements, (int)commands->len);
  Job job = {.commands = commands,
             .relocation = relocation,
             .measurements = measurements,
             .earlier = by_digest,
             .progress = progress,
             .cancellable = cancellable,
             .started_at = g_get_real_time(),
             .places = places};
  g_mutex_init(&job.lock);
  if (progress)
    g_atomic_int_add(&progress->total, (int)commands->len);
  incline_parallel_for(commands->len, measure_or_recall, &job);
  g_mutex_clear(&job.lock);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&measurements);
}
