#include "incline-private-copy.h"

#include "incline-compiler.h"
#include "incline-files.h"
#include "incline-path.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gstdio.h>

/* One thread's copy. The paths of all are equally long, so that one can stand for another in any output. */
typedef struct {
  char *top;
  GHashTable *real_folders; /* the original paths of those that are no links here */
  GArray *edits;            /* that its files have now */
} Mirror;

struct InclinePrivateCopy {
  const InclineCodebase *codebase;
  char *folder;
  char *first_top; /* of the mirror that every output is made to name */
  GAsyncQueue *idle_mirrors;
  int n_mirrors; /* atomic */
  GMutex lock;
  GHashTable *originals; /* a printed path → InclineOriginal; under the lock */
};

static void mirror_free(gpointer data) {
  Mirror *mirror = data;
  g_free(mirror->top);
  g_hash_table_unref(mirror->real_folders);
  g_array_unref(mirror->edits);
  g_free(mirror);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mirror, mirror_free)

/* Making a mirror. */

/* Whether the path, which has no links, lies in the source or the build folder, or one of those lies in it.
 */
static gboolean concerns_project(const InclineCodebase *codebase, const char *path) {
  const char *root = incline_tree_get_root(codebase->sources->tree),
             *build = codebase->sources->database->folder;
  return incline_file_is_within(path, root) || incline_file_is_within(path, build) ||
         (!g_str_equal(path, "/") && incline_file_is_within(root, path));
}

/* A link stays within the mirror. A precompiled header is left out, since it would hide every edit. */
static gboolean link_entries(const Mirror *self, const char *folder, GError **error) {
  static const char *const precompiled[] = {"gch", "pch", NULL};
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *original = g_build_filename(folder, name, NULL);
    g_autofree char *real =
        g_file_test(original, G_FILE_TEST_IS_SYMLINK) ? incline_file_follow_links(original) : NULL;
    g_autofree char *target = g_strconcat(real ? self->top : "", real ? real : original, NULL);
    g_autofree char *link = g_strconcat(self->top, original, NULL);
    if (!incline_path_has_extension(name, precompiled) && symlink(target, link) != 0)
      return incline_file_fail(errno, error);
  }
  return TRUE;
}

/* Turns the link to a folder, and to each above it, into a folder of links. `path` has no links. */
static gboolean make_folder_real(Mirror *self, const char *path, GError **error) {
  for (gsize length = 1; length <= strlen(path); length++) {
    if (length > 1 && path[length] != '/' && path[length] != '\0')
      continue;
    char *folder = g_strndup(path, length);
    gboolean is_new = g_hash_table_add(self->real_folders, folder);
    if (!is_new)
      continue;
    g_autofree char *own = g_strconcat(self->top, folder, NULL);
    g_unlink(own);
    if (g_mkdir(own, 0700) != 0)
      return incline_file_fail(errno, error);
    if (!link_entries(self, folder, error))
      return FALSE;
  }
  return TRUE;
}

/* An include path that holds none of the project's files may hold links to them, at any depth. */
static gboolean make_tree_real(Mirror *self, const char *top, GError **error) {
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(folders, g_strdup(top));
  /* TMPDIR may lie in the build folder, and a mirror of itself would never end. */
  g_autofree char *temporary_folder = g_path_get_dirname(self->top);
  for (guint i = 0; i < folders->len; i++) {
    if (!make_folder_real(self, folders->pdata[i], error))
      return FALSE;
    g_autoptr(GDir) entries = g_dir_open(folders->pdata[i], 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
      g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
      if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
          !g_str_equal(path, temporary_folder))
        g_ptr_array_add(folders, g_steal_pointer(&path));
    }
  }
  return TRUE;
}

static gboolean prepare_command(Mirror *self, const InclineCodebase *codebase,
                                const InclineCompileCommand *command, GError **error) {
  for (guint i = 0; i < command->folders->len; i++) {
    if (g_hash_table_contains(self->real_folders, command->folders->pdata[i]))
      continue;
    g_autofree char *folder = incline_file_follow_links(command->folders->pdata[i]);
    gboolean is_wanted = folder && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
                         concerns_project(codebase, folder) &&
                         !g_hash_table_contains(self->real_folders, folder);
    if (is_wanted && !make_tree_real(self, folder, error))
      return FALSE;
  }
  g_autofree char *directory = incline_file_follow_links(command->directory);
  return !directory || make_folder_real(self, directory, error);
}

/* What is there goes first. It may be a link, and writing through that would reach the original. And GLib
 * 2.74 does not shorten a file that it writes in place. */
static gboolean replace_file(const char *path, const char *text, gsize length, GError **error) {
  if (g_unlink(path) != 0 && errno != ENOENT)
    return incline_file_fail(errno, error);
  return g_file_set_contents_full(path, text, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* The files of unity builds and precompiled headers include others by their absolute paths. */
static gboolean write_file(const Mirror *self, const InclineSourceFile *file, const GArray *edits,
                           GError **error) {
  g_autoptr(GString) text = incline_edits_apply(edits, file);
  for (guint i = 0; i < file->directives->length; i++) {
    const char *spelling = file->directives->items[i].spelling;
    if (!spelling[0] || spelling[1] != '/')
      continue;
    g_autofree char *moved = g_strdup_printf("%c%s%s", spelling[0], self->top, spelling + 1);
    g_string_replace(text, spelling, moved, 0);
  }
  g_autofree char *path = g_strconcat(self->top, file->path, NULL);
  return replace_file(path, text->str, text->len, error);
}

static gboolean copy_file(Mirror *self, const InclineSourceFile *file, GError **error) {
  g_autofree char *folder = g_path_get_dirname(file->path);
  return make_folder_real(self, folder, error) && write_file(self, file, self->edits, error);
}

static Mirror *make_mirror(InclinePrivateCopy *self, GError **error) {
  const InclineCodebase *codebase = self->codebase;
  g_autoptr(Mirror) mirror = g_new(Mirror, 1);
  *mirror = (Mirror){.top = g_strdup_printf("%s/%04d", self->folder, g_atomic_int_add(&self->n_mirrors, 1)),
                     .real_folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .edits = incline_edits_new(NULL)};
  for (guint node = 0; node < codebase->graph->n_nodes; node++)
    if (codebase->files[node] && !copy_file(mirror, codebase->files[node], error))
      return NULL;
  for (guint i = 0; i < codebase->graph->n_compilations; i++)
    if (!prepare_command(mirror, codebase, incline_codebase_get_command(codebase, i), error))
      return NULL;
  return g_steal_pointer(&mirror);
}

InclinePrivateCopy *incline_private_copy_new(const InclineCodebase *codebase, GError **error) {
  g_autofree char *folder = g_dir_make_tmp("incline-XXXXXX", error);
  if (!folder)
    return NULL;
  g_autoptr(InclinePrivateCopy) self = g_new0(InclinePrivateCopy, 1);
  self->codebase = codebase;
  self->folder = incline_file_follow_links(folder);
  self->idle_mirrors = g_async_queue_new_full(mirror_free);
  self->originals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_mutex_init(&self->lock);
  Mirror *first = make_mirror(self, error);
  if (!first) {
    incline_file_blame(folder, error);
    return NULL;
  }
  self->first_top = g_strdup(first->top);
  g_async_queue_push(self->idle_mirrors, first);
  return g_steal_pointer(&self);
}

static int delete_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  g_remove(path);
  return 0;
}

void incline_private_copy_free(InclinePrivateCopy *self) {
  enum { MOST_OPEN_FOLDERS = 16 };
  nftw(self->folder, delete_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  g_free(self->folder);
  g_free(self->first_top);
  g_async_queue_unref(self->idle_mirrors);
  g_hash_table_unref(self->originals);
  g_mutex_clear(&self->lock);
  g_free(self);
}

/* Running. */

static guint64 hash_edits(const GArray *edits) {
  guint64 hash = 0;
  for (guint i = 0; i < edits->len; i++)
    hash += incline_edit_hash(&g_array_index(edits, InclineEdit, i));
  return hash;
}

static gboolean make_edits(Mirror *self, const InclineCodebase *codebase, const GArray *edits,
                           GError **error) {
  g_autoptr(GArray) before = g_steal_pointer(&self->edits);
  self->edits = incline_edits_new(edits);
  g_autoptr(GArray) both = g_array_append_vals(incline_edits_new(edits), before->data, before->len);
  for (guint i = 0; i < both->len; i++) {
    guint node = g_array_index(both, InclineEdit, i).file;
    g_autoptr(GArray) old = incline_edits_of_file(before, node);
    g_autoptr(GArray) new = incline_edits_of_file(self->edits, node);
    if (hash_edits(old) != hash_edits(new) && !write_file(self, codebase->files[node], new, error))
      return FALSE;
  }
  return TRUE;
}

/* Where an absolute path begins in an option, as in "-I/src" and "--sysroot=/src"; or NULL. */
static const char *find_path_in_option(const char *word) {
  static const char *const starts[] = {"",           "-I",        "-F",       "-iquote", "-isystem",
                                       "-idirafter", "-isysroot", "-iprefix", NULL};
  const char *slash = strchr(word, '/');
  if (!slash)
    return NULL;
  g_autofree char *start = g_strndup(word, (gsize)(slash - word));
  return g_strv_contains(starts, start) || strchr("=\"<", slash[-1]) ? slash : NULL;
}

static void add_option(GStrvBuilder *words, const Mirror *mirror, const InclineCodebase *codebase,
                       const char *word) {
  const char *start = find_path_in_option(word);
  g_autofree char *path = start ? g_strndup(start, strcspn(start, "\">")) : NULL;
  g_autofree char *real = path ? incline_file_follow_links(path) : NULL;
  gboolean moves =
      real && (concerns_project(codebase, real) || g_hash_table_contains(codebase->node_of_path, real));
  g_autofree char *moved =
      moves ? g_strdup_printf("%.*s%s%s", (int)(start - word), word, mirror->top, start) : NULL;
  g_strv_builder_add(words, moves ? moved : word);
}

/* A header is compiled through a source that only includes it, in the language of the command's own. */
static char *prepare_input(const Mirror *mirror, const InclineCodebase *codebase, InclineCheck check,
                           GError **error) {
  const char *source = incline_codebase_get_command(codebase, check.compilation)->file;
  if (!incline_check_is_of_header(codebase, check))
    return g_strconcat(mirror->top, source, NULL);
  g_autofree char *path = g_strdup_printf("%s-%s", mirror->top, incline_path_base(source));
  g_autofree char *text =
      g_strdup_printf("#include \"%s%s\"\n", mirror->top, codebase->files[check.file]->path);
  return replace_file(path, text, strlen(text), error) ? g_steal_pointer(&path) : NULL;
}

static GStrv list_arguments(const Mirror *mirror, const InclineCodebase *codebase,
                            const InclineCompileCommand *command, const char *const *task,
                            const char *input) {
  g_auto(GStrv) own = incline_compile_command_list_words(command);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (guint i = 0; own[i]; i++)
    if (i < command->program->len)
      g_strv_builder_add(words, own[i]);
    else
      add_option(words, mirror, codebase, own[i]);
  for (guint i = 0; i < command->warnings->len; i++)
    g_strv_builder_add(words, command->warnings->pdata[i]);
  g_strv_builder_addv(words, (const char **)task);
  g_strv_builder_add(words, input);
  return g_strv_builder_end(words);
}

static void name_first_mirror(const InclinePrivateCopy *self, const Mirror *mirror, char *text,
                              gsize length) {
  gsize top_length = strlen(mirror->top);
  for (char *at = text; length > 0 && (at = memmem(at, length - (gsize)(at - text), mirror->top, top_length));
       at += top_length)
    memcpy(at, self->first_top, top_length); /* NOLINT(bugprone-not-null-terminated-result) */
}

char *incline_private_copy_run(InclinePrivateCopy *self, InclineCheck check, const GArray *edits,
                               const char *const *task, GByteArray *text, GCancellable *cancellable,
                               GError **error) {
  g_autoptr(Mirror) mirror = g_async_queue_try_pop(self->idle_mirrors);
  if (!mirror)
    mirror = make_mirror(self, error);
  /* A file is missing while it is rewritten, and other threads look for originals in the first mirror. */
  g_mutex_lock(&self->lock);
  gboolean is_ready = mirror && make_edits(mirror, self->codebase, edits, error);
  g_mutex_unlock(&self->lock);
  g_autofree char *input = is_ready ? prepare_input(mirror, self->codebase, check, error) : NULL;
  if (!input)
    return g_strdup("");
  const InclineCompileCommand *command = incline_codebase_get_command(self->codebase, check.compilation);
  g_auto(GStrv) arguments = list_arguments(mirror, self->codebase, command, task, input);
  g_autofree char *directory = g_strconcat(mirror->top, command->directory, NULL);
  char *messages =
      incline_compiler_run(command, directory, (const char *const *)arguments, text, cancellable, error);
  name_first_mirror(self, mirror, (char *)text->data, text->len);
  name_first_mirror(self, mirror, messages, strlen(messages));
  g_async_queue_push(self->idle_mirrors, g_steal_pointer(&mirror));
  return messages;
}

InclineOriginal incline_private_copy_find_original(InclinePrivateCopy *self, InclineCheck check,
                                                   const char *name) {
  const char *directory = incline_codebase_get_command(self->codebase, check.compilation)->directory;
  g_autofree char *path =
      name[0] == '/' ? g_strdup(name) : g_build_filename(self->first_top, directory, name, NULL);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  InclineOriginal *original = g_hash_table_lookup(self->originals, path);
  if (original)
    return *original;
  g_autofree char *real = incline_file_follow_links(path);
  original = g_new0(InclineOriginal, 1);
  original->is_copy = real && g_str_has_prefix(real, self->first_top);
  original->path = g_intern_string(original->is_copy ? real + strlen(self->first_top) : real);
  original->node =
      real ? incline_index_table_get(self->codebase->node_of_path, original->path) : INCLINE_NONE;
  g_hash_table_insert(self->originals, g_steal_pointer(&path), original);
  return *original;
}
