#include "incline-compile-command.h"

#include "incline-files.h"
#include "incline-path.h"

#include <string.h>

/* Response files may name each other in a circle. */
enum { MOST_RESPONSE_FILES = 32, LONGEST_RESPONSE_FILE = 4 << 20 };

GPtrArray *incline_command_split(const char *text) {
  g_return_val_if_fail(text, NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) word = g_string_new(NULL);
  while (*(text += strspn(text, " \t\r\n"))) {
    g_string_truncate(word, 0);
    for (char quote = 0; *text && (quote || !strchr(" \t\r\n", *text)); text++) {
      if (*text == '\\' && text[1] && (!quote || (quote == '"' && strchr("\"\\$`", text[1]))))
        g_string_append_c(word, *++text);
      else if (quote ? *text == quote : *text == '"' || *text == '\'')
        quote = (char)(quote ? 0 : *text);
      else
        g_string_append_c(word, *text);
    }
    g_ptr_array_add(words, g_strdup(word->str));
  }
  return words;
}

typedef enum { QUOTED, PLAIN, SYSTEM, AFTER, N_FOLDER_KINDS } FolderKind;

typedef struct {
  InclineCompileCommand *command;
  GStringChunk *strings;
  GQueue words; /* those still to be read; owned */
  guint n_response_files;
  GPtrArray *folders[N_FOLDER_KINDS];
  const char *sysroot;
} Parser;

static const char *keep(Parser *self, const char *text) {
  return g_string_chunk_insert_const(self->strings, text);
}

/* Leaves ".." alone, which only the disk can follow through links. */
static const char *keep_path(Parser *self, const char *path) {
  g_autofree char *absolute = path[0] == '/' ? NULL : g_build_filename(self->command->directory, path, NULL);
  return keep(self, absolute ? absolute : path);
}

static void put_back(Parser *self, char *const *words, guint length) {
  while (length > 0)
    g_queue_push_head(&self->words, g_strdup(words[--length]));
}

static void open_response_file(Parser *self, const char *name) {
  g_autoptr(GBytes) bytes = ++self->n_response_files <= MOST_RESPONSE_FILES
                                ? incline_file_read(keep_path(self, name), LONGEST_RESPONSE_FILE, NULL)
                                : NULL;
  if (!bytes || g_bytes_get_size(bytes) == LONGEST_RESPONSE_FILE) {
    /* CMake writes these only while it builds, and they say nothing about headers. */
    self->command->is_damaged |= !g_str_has_suffix(name, ".modmap");
    return;
  }
  g_autofree char *text =
      g_strndup(g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "", g_bytes_get_size(bytes));
  g_autoptr(GPtrArray) words = incline_command_split(text + (g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0));
  put_back(self, (char **)words->pdata, words->len);
}

/* The next word, with response files opened and the options for the preprocessor unwrapped. NULL at the end.
 */
static char *take_word(Parser *self) {
  static const char *const ends[] = {"&&", "||", ";", "|", NULL};
  for (;;) {
    g_autofree char *word = g_queue_pop_head(&self->words);
    if (!word || g_strv_contains(ends, word)) {
      g_queue_clear_full(&self->words, g_free);
      return NULL;
    }
    if (word[0] == '@') {
      open_response_file(self, word + 1);
    } else if (strcmp(word, "--options-file") == 0 && self->words.length > 0) {
      g_autofree char *name = g_queue_pop_head(&self->words);
      open_response_file(self, name);
    } else if (g_str_has_prefix(word, "-Wp,")) {
      g_auto(GStrv) parts = g_strsplit(word + strlen("-Wp,"), ",", -1);
      put_back(self, parts, g_strv_length(parts));
    } else if (strcmp(word, "-Xpreprocessor") != 0) {
      return g_steal_pointer(&word);
    }
  }
}

static char *take_value(Parser *self) {
  char *word = take_word(self);
  if (g_strcmp0(word, "-Xclang") != 0)
    return word;
  g_free(word);
  return take_word(self);
}

static gboolean is_launcher(const char *word) {
  static const char *const launchers[] = {"ccache",     "sccache", "distcc", "icecc",
                                          "buildcache", "gomacc",  "env",    NULL};
  return g_strv_contains(launchers, incline_path_base(word)) || word[strcspn(word, "=/")] == '=';
}

static gboolean is_microsoft(const char *program) {
  static const char *const names[] = {"cl", "cl.exe", "clang-cl", "clang-cl.exe", NULL};
  return g_strv_contains(names, incline_path_base(program));
}

/* More than one word for the likes of "zig cc", or a launcher that is not known here. */
static void read_program(Parser *self) {
  GPtrArray *program = self->command->program;
  while (!self->command->is_microsoft) {
    g_autofree char *word = take_word(self);
    if (!word)
      return;
    if (word[0] == '-' || (program->len > 0 &&
                           (incline_path_is_code(word) ||
                            strcmp(incline_path_base(word), incline_path_base(self->command->file)) == 0))) {
      put_back(self, &word, 1);
      return;
    }
    self->command->is_microsoft = is_microsoft(word);
    if (!is_launcher(word))
      g_ptr_array_add(program, (gpointer)(program->len == 0 && strchr(word, '/') ? keep_path(self, word)
                                                                                 : keep(self, word)));
  }
}

typedef enum { USE_KEEP, USE_FOLDER, USE_SYSROOT, USE_FORCED, USE_PRECOMPILED, USE_OUTPUT, USE_NOTHING } Use;

/* An option whose value is the next word, or the rest of this one. Longer names come before their beginnings.
 */
typedef struct {
  const char *name;
  Use use;
  FolderKind kind;
} ValueOption;

static const ValueOption value_options[] = {
    {"-I", USE_FOLDER, PLAIN},
    {"--include-directory-after", USE_FOLDER, AFTER},
    {"--include-directory", USE_FOLDER, PLAIN},
    {"-iquote", USE_FOLDER, QUOTED},
    {"-isystem-after", USE_FOLDER, AFTER},
    {"-isystem", USE_FOLDER, SYSTEM},
    {"-cxx-isystem", USE_FOLDER, SYSTEM},
    {"-idirafter", USE_FOLDER, AFTER},
    {"-imsvc", USE_FOLDER, SYSTEM},
    {"-external:I", USE_FOLDER, SYSTEM},
    {"-include-pch", USE_PRECOMPILED},
    {"-include", USE_FORCED},
    {"--include", USE_FORCED},
    {"--sysroot", USE_SYSROOT},
    {"-isysroot", USE_SYSROOT},
    {"--output", USE_OUTPUT},
    {"-o", USE_OUTPUT},
    {"-D"},
    {"-U"},
    {"-x"},
    {"-F"},
    {"-imacros"},
    {"-iprefix"},
    {"-iwithprefixbefore"},
    {"-iwithprefix"},
    {"-iwithsysroot"},
    {"-iframework"},
    {"-imultilib"},
    {"-ivfsoverlay"},
    {"-target"},
    {"--target"},
    {"-arch"},
    {"--std"},
    {"--define-macro"},
    {"--undefine-macro"},
    {"-resource-dir"},
    {"-MF", USE_NOTHING},
    {"-MT", USE_NOTHING},
    {"-MQ", USE_NOTHING},
    {"-MJ", USE_NOTHING},
    {"-mllvm", USE_NOTHING},
    {"-Xlinker", USE_NOTHING},
    {"-Xassembler", USE_NOTHING},
    {"-Xcompiler", USE_NOTHING},
    {"-wrapper", USE_NOTHING},
};

static void keep_option(Parser *self, const char *word) {
  g_ptr_array_add(self->command->options, (gpointer)keep(self, word));
}

static void add_folder(Parser *self, FolderKind kind, const char *value) {
  g_autofree char *rooted = value[0] == '=' ? g_strconcat(self->sysroot, value + 1, NULL) : NULL;
  g_ptr_array_add(self->folders[kind], (gpointer)keep_path(self, rooted ? rooted : value));
}

static void use_value(Parser *self, const ValueOption *option, const char *value) {
  if (option->use == USE_FOLDER)
    add_folder(self, option->kind, value);
  else if (option->use == USE_SYSROOT)
    self->sysroot = keep(self, value);
  else if (option->use == USE_FORCED)
    g_ptr_array_add(self->command->forced, (gpointer)keep(self, value));
  else if (option->use == USE_PRECOMPILED)
    self->command->precompiled = keep_path(self, value);
  else if (option->use == USE_OUTPUT)
    self->command->output = keep_path(self, value);
}

/* Both start with a dash, and the next letter rules out most. */
static inline gboolean starts_with(const char *word, const char *prefix) {
  return word[1] == prefix[1] && g_str_has_prefix(word, prefix);
}

static gboolean read_value_option(Parser *self, const char *word) {
  const ValueOption *option = value_options, *end = value_options + G_N_ELEMENTS(value_options);
  while (option < end && !starts_with(word, option->name))
    option++;
  if (option == end)
    return FALSE;
  const char *joined = word + strlen(option->name);
  g_autofree char *separate = *joined ? NULL : take_value(self);
  const char *value = separate ? separate : joined + (word[1] == '-' && *joined == '=');
  /* The compiler would open a value that starts with "@" as a response file of its own, and might take
   * one that starts with "-" for an option. */
  if (!*value || *value == '@' || (separate && *value == '-'))
    return TRUE;
  use_value(self, option, value);
  if (option->use <= USE_SYSROOT) {
    keep_option(self, word);
    if (separate)
      keep_option(self, separate);
  }
  return TRUE;
}

static gboolean starts_with_any(const char *word, const char *const *prefixes) {
  for (; *prefixes; prefixes++)
    if (starts_with(word, *prefixes))
      return TRUE;
  return FALSE;
}

/* clang-format off */
/* Options for the language and the machine set macros, so they stay. */
static const char *const kept_prefixes[] = {
    "-std=", "-stdlib=", "-O", "-m", "-f", "-nostd", "--no-standard-includes", "-nobuiltininc", "-pthread",
    "-ansi", "-undef", "-trigraphs", "-traditional", "--gcc-toolchain=", "--gcc-install-dir=",
    "--driver-mode=", "--cuda-", "--offload-arch=", "-nocudainc", "-nogpuinc", "-ObjC", NULL,
};

/* But these write files, load code, or change the form of the output. */
static const char *const dropped_prefixes[] = {
    "-fdump", "-ftime", "-fplugin", "-fpass-plugin", "-fmodule", "-fcxx-modules", "-fimplicit-module",
    "-fprebuilt-implicit", "-fdeps", "-fopt-info", "-foptimization-record", "-fsave-", "-fdiagnostics",
    "-fproc-stat", "-fcrash", "-freport", "-fcompare-debug", "-fstack-usage", "-fcallgraph",
    "-ftest-coverage", "-fprofile", "-fauto-profile", "-fmem-report", "-fpch", "-fpreprocessed",
    "-fdirectives-only", "-frewrite", "-fdebug-cpp", "-fuse-line", "-fminimize-whitespace", "-fkeep-system",
    "-fsyntax-only", "-fworking-directory", "-fself-test", "-fdriver-only", "-fthin-link", "-fuse-ld",
    "-fno-integrated", "-filelist", "-framework", "-module", "-main-file", "-mdump", NULL,
};
/* clang-format on */

static gboolean shapes_preprocessing(const char *word) {
  /* clang's preprocessor reads the modules that are imported. */
  if (g_str_has_prefix(word, "-fmodule-file="))
    return TRUE;
  /* A file of specs may start programs, unless it is the toolchain's own. */
  if (g_str_has_prefix(word, "-specs=") || g_str_has_prefix(word, "--specs="))
    return g_str_has_suffix(word, "=nano.specs") || g_str_has_suffix(word, "=picolibc.specs");
  return starts_with_any(word, kept_prefixes) && !starts_with_any(word, dropped_prefixes);
}

static void read_options(Parser *self) {
  for (;;) {
    g_autofree char *word = take_word(self);
    if (!word)
      return;
    if (self->command->is_microsoft && word[0] == '/')
      word[0] = '-';
    /* Of what goes to clang's front end, only the options that its driver shares are of use. */
    g_autofree char *inner = strcmp(word, "-Xclang") == 0 ? take_word(self) : NULL;
    if (inner && inner[0] == '-' && strchr("IDUi", inner[1]))
      read_value_option(self, inner);
    else if (!inner && word[0] == '-' && !read_value_option(self, word) && shapes_preprocessing(word))
      keep_option(self, word);
  }
}

/* A folder that is named twice is searched once, and as a system folder if it is one. */
static void order_folders(Parser *self) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) system = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < self->folders[SYSTEM]->len; i++)
    g_hash_table_add(system, self->folders[SYSTEM]->pdata[i]);
  for (FolderKind kind = QUOTED; kind < N_FOLDER_KINDS; kind++) {
    for (guint i = 0; i < self->folders[kind]->len; i++) {
      gpointer folder = self->folders[kind]->pdata[i];
      if (kind == QUOTED ||
          (!(kind == PLAIN && g_hash_table_contains(system, folder)) && g_hash_table_add(seen, folder)))
        g_ptr_array_add(self->command->folders, folder);
    }
    if (kind == QUOTED)
      self->command->first_angled = self->command->folders->len;
    if (kind == PLAIN)
      self->command->first_system = self->command->folders->len;
  }
}

InclineCompileCommand *incline_compile_command_parse(const GPtrArray *words, const char *directory,
                                                     const char *file, GStringChunk *strings) {
  g_return_val_if_fail(words && directory && file && strings, NULL);
  InclineCompileCommand *command = g_new0(InclineCompileCommand, 1);
  Parser parser = {.command = command, .strings = strings, .sysroot = ""};
  command->directory = keep(&parser, directory);
  command->file = keep_path(&parser, file);
  command->program = g_ptr_array_new();
  command->options = g_ptr_array_new();
  command->folders = g_ptr_array_new();
  command->forced = g_ptr_array_new();
  for (FolderKind kind = QUOTED; kind < N_FOLDER_KINDS; kind++)
    parser.folders[kind] = g_ptr_array_new();
  put_back(&parser, (char **)words->pdata, words->len);
  read_program(&parser);
  read_options(&parser);
  order_folders(&parser);
  for (FolderKind kind = QUOTED; kind < N_FOLDER_KINDS; kind++)
    g_ptr_array_unref(parser.folders[kind]);
  return command;
}

void incline_compile_command_free(InclineCompileCommand *self) {
  g_ptr_array_unref(self->program);
  g_ptr_array_unref(self->options);
  g_ptr_array_unref(self->folders);
  g_ptr_array_unref(self->forced);
  g_free(self);
}

char *incline_compile_command_name_program(const InclineCompileCommand *self) {
  g_return_val_if_fail(self, NULL);
  GString *name = g_string_new(NULL);
  for (guint i = 0; i < self->program->len; i++)
    g_string_append(g_string_append(name, i ? " " : ""), self->program->pdata[i]);
  return g_string_free(name, FALSE);
}

GStrv incline_compile_command_as_preprocessor(const InclineCompileCommand *self) {
  g_return_val_if_fail(self, NULL);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (guint i = 0; i < self->program->len; i++)
    g_strv_builder_add(words, self->program->pdata[i]);
  for (guint i = 0; i < self->options->len; i++)
    g_strv_builder_add(words, self->options->pdata[i]);
  /* Past the driver, which would swap the header for a precompiled one that lies beside it. */
  for (guint i = 0; i < self->forced->len; i++)
    g_strv_builder_add_many(words, "-Xpreprocessor", "-include", "-Xpreprocessor", self->forced->pdata[i],
                            NULL);
  g_strv_builder_add_many(words, "-w", "-E", "-dI", "-Wp,-v", self->file, NULL);
  return g_strv_builder_end(words);
}
