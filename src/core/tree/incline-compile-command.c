#include "incline-compile-command.h"

#include "incline-command-place.h"
#include "incline-path.h"

#include <string.h>

/* The places that a folder can have in the search, in their order. */
typedef enum { QUOTED, PLAIN, AFTER_PLAIN, SYSTEM, STANDARD, LAST, N_RANKS } Rank;

/* An option with its value. */
typedef struct {
  InclineOptionRole role;
  InclineArgument name;
  const char *value; /* or NULL; if it is joined, it points into the name's text */
  gboolean is_joined;
} Option;

typedef struct {
  InclineCompileCommand *command;
  InclineCommandPlace place;
  InclineCompilerCall call;
  GArray *options; /* Option */
  GPtrArray *folders[N_RANKS];
  const char *file_name, *sysroot, *prefix, *language;
  gboolean names_file, names_other_source; /* among its inputs */
  gboolean says_compile, says_no_compilation, has_no_standard_folders;
} Parser;

static const char *keep(const Parser *self, const char *text) {
  return g_string_chunk_insert_const(self->place.context->strings, text);
}

static const char *locate(const Parser *self, const char *path) {
  return incline_command_place_locate(&self->place, path);
}

static gboolean is_relocated(const Parser *self) {
  return self->place.context->relocation != NULL;
}

static const char *get_base(const char *path) {
  const char *base = incline_path_base(path), *backslash = strrchr(base, '\\');
  return backslash ? backslash + 1 : base;
}

static gboolean is_preprocessed_source(const char *path) {
  return incline_path_is_source(path) || g_str_has_suffix(path, ".S") || g_str_has_suffix(path, ".sx");
}

/* Sorting the arguments into options and inputs. */

static gboolean is_the_file(const Parser *self, const char *word) {
  return g_ascii_strcasecmp(get_base(word), self->file_name) == 0;
}

static void note_input(Parser *self, const char *path) {
  if (is_the_file(self, path))
    self->names_file = TRUE;
  else if (is_preprocessed_source(path))
    self->names_other_source = TRUE;
}

static InclineOption look_up(const Parser *self, InclineArgument argument) {
  InclineOption input = {.role = INCLINE_OPTION_INPUT, .value = argument.text};
  if (self->call.kind != INCLINE_PROGRAM_LIKE_CL || argument.wrapper)
    return argument.text[0] == '-' ? incline_option_of_gcc(argument.text) : input;
  /* clang-cl is given such files as /Users/me/a.c, which is no /U. */
  gboolean is_path = argument.text[0] == '/' && is_the_file(self, argument.text);
  gboolean is_option = argument.text[0] == '-' || (argument.text[0] == '/' && !is_path);
  return is_option ? incline_option_of_cl(argument.text) : input;
}

/* No value is taken from an option, or from the file: gcc's -meabi has none, although clang's has. */
static gboolean can_be_value(const Parser *self, InclineOptionRole role, const char *word) {
  if (role == INCLINE_OPTION_IRRELEVANT || role == INCLINE_OPTION_UNSAFE)
    return TRUE;
  return word[0] != '-' && !(role == INCLINE_OPTION_KEPT && is_the_file(self, word));
}

static void list_options(Parser *self, const GArray *arguments) {
  for (guint i = 0; i < arguments->len; i++) {
    InclineArgument argument = g_array_index(arguments, InclineArgument, i);
    InclineOption found = look_up(self, argument);
    Option option = {.role = found.role, .name = argument, .value = found.value, .is_joined = !!found.value};
    gboolean has_next = i + 1 < arguments->len;
    const char *next = has_next ? g_array_index(arguments, InclineArgument, i + 1).text : "";
    if (found.takes_next && has_next && can_be_value(self, found.role, next)) {
      option.value = next;
      i++;
    } else if (found.takes_next) {
      /* Passed on, it would take the next option for its value. */
      option.role = INCLINE_OPTION_UNKNOWN;
    }
    /* gcc hands the value on as a word of its own, which its preprocessor would open as a response file. */
    if (option.value && option.value[0] == '@' && option.role != INCLINE_OPTION_IRRELEVANT)
      option.role = INCLINE_OPTION_UNKNOWN;
    if (option.role == INCLINE_OPTION_REST_IS_FOR_LINKER)
      return;
    g_array_append_val(self->options, option);
  }
}

/* These hold for the whole command, wherever they stand in it. */
static void read_settings(Parser *self) {
  for (guint i = 0; i < self->options->len; i++) {
    const Option *option = &g_array_index(self->options, Option, i);
    if (option->role == INCLINE_OPTION_DIRECTORY)
      incline_command_place_enter(&self->place, option->value);
    else if (option->role == INCLINE_OPTION_SYSROOT && (!self->sysroot || option->name.text[1] == 'i'))
      self->sysroot = option->value;
    else if (option->role == INCLINE_OPTION_LANGUAGE && !self->names_file)
      self->language = option->value;
    else if (option->role == INCLINE_OPTION_INPUT && !option->name.wrapper)
      note_input(self, option->value);
    self->says_compile |= option->role == INCLINE_OPTION_COMPILE;
    self->says_no_compilation |= option->role == INCLINE_OPTION_NO_COMPILATION && !option->name.wrapper;
    self->has_no_standard_folders |= option->role == INCLINE_OPTION_NO_STANDARD_FOLDERS;
  }
}

/* What is passed on to the preprocessor. */

static void pass_word(Parser *self, const char *wrapper, const char *word) {
  if (wrapper)
    g_ptr_array_add(self->command->options, (gpointer)keep(self, wrapper));
  g_ptr_array_add(self->command->options, (gpointer)keep(self, word));
}

/* `value` takes the place of the option's own. */
static void pass_with_value(Parser *self, const Option *option, const char *value) {
  const char *name = option->name.text;
  if (option->is_joined && value != option->value) {
    g_autofree char *word = g_strdup_printf("%.*s%s", (int)(option->value - name), name, value);
    pass_word(self, option->name.wrapper, word);
    return;
  }
  pass_word(self, option->name.wrapper, name);
  if (value && !option->is_joined)
    pass_word(self, option->name.wrapper, value);
}

static void pass_with_path(Parser *self, const Option *option) {
  pass_with_value(self, option, is_relocated(self) ? locate(self, option->value) : option->value);
}

/* As in -DCONFIG_FILE="/src/config.h" and -fsanitize-ignorelist=/src/ignored.txt. */
static char *relocate_after_sign(const Parser *self, const char *word) {
  const char *sign = strchr(word, '=');
  const char *start = sign ? sign + 1 + strspn(sign + 1, "\"<") : NULL;
  if (!start || start[0] != '/')
    return g_strdup(word);
  gsize length = strcspn(start, "\">=");
  g_autofree char *path = g_strndup(start, length);
  const char *moved = locate(self, path);
  return g_file_test(moved, G_FILE_TEST_IS_REGULAR)
             ? g_strdup_printf("%.*s%s%s", (int)(start - word), word, moved, start + length)
             : g_strdup(word);
}

static void pass_on(Parser *self, const Option *option) {
  if (!is_relocated(self)) {
    pass_with_value(self, option, option->value);
    return;
  }
  g_autofree char *moved = relocate_after_sign(self, option->value ? option->value : option->name.text);
  if (option->value)
    pass_with_value(self, option, moved);
  else
    pass_word(self, option->name.wrapper, moved);
}

static void leave_out(Parser *self, const Option *option) {
  g_ptr_array_add(self->command->left_out, (gpointer)keep(self, option->name.text));
  self->command->has_unknown_folders |= option->role == INCLINE_OPTION_UNKNOWN;
}

/* Folders. */

static gboolean is_cxx(const Parser *self) {
  if (self->language && !g_str_equal(self->language, "none"))
    return strstr(self->language, "++") != NULL;
  gboolean has_c_name = g_str_has_suffix(self->file_name, ".c") || g_str_has_suffix(self->file_name, ".m");
  return !has_c_name || strstr(get_base(self->call.program[self->call.n_program_words - 1]), "++");
}

static void add_folder(Parser *self, Rank rank, const char *start, const char *rest) {
  g_autofree char *joined = start ? g_strconcat(start, rest, NULL) : NULL;
  const char *folder = locate(self, joined ? joined : rest);
  g_ptr_array_add(self->folders[rank], (gpointer)folder);
  /* Xcode's header maps are files that stand for folders. */
  self->command->has_unknown_folders |= g_str_has_suffix(folder, ".hmap");
}

/* What follows "=" or "$SYSROOT" at the start of a folder, or NULL. */
static const char *find_part_in_sysroot(const char *folder) {
  if (folder[0] == '=')
    return folder + 1;
  return g_str_has_prefix(folder, "$SYSROOT") ? folder + strlen("$SYSROOT") : NULL;
}

static void read_folder(Parser *self, const Option *option) {
  static const Rank ranks[] = {
      [INCLINE_OPTION_QUOTED_FOLDER] = QUOTED,
      [INCLINE_OPTION_FOLDER] = PLAIN,
      [INCLINE_OPTION_FOLDER_WITH_PREFIX] = AFTER_PLAIN,
      [INCLINE_OPTION_SYSTEM_FOLDER] = SYSTEM,
      [INCLINE_OPTION_SYSTEM_FOLDER_IN_SYSROOT] = SYSTEM,
      [INCLINE_OPTION_CXX_SYSTEM_FOLDER] = SYSTEM,
      [INCLINE_OPTION_LAST_FOLDER] = LAST,
      [INCLINE_OPTION_LAST_FOLDER_WITH_PREFIX] = LAST,
  };
  InclineOptionRole role = option->role;
  Rank rank = ranks[role];
  const char *in_sysroot =
      role == INCLINE_OPTION_SYSTEM_FOLDER_IN_SYSROOT ? option->value : find_part_in_sysroot(option->value);
  if (role == INCLINE_OPTION_FOLDER_WITH_PREFIX || role == INCLINE_OPTION_LAST_FOLDER_WITH_PREFIX) {
    /* Without a prefix, it lies among the compiler's own folders. */
    if (self->prefix)
      add_folder(self, rank, self->prefix, option->value);
    pass_with_value(self, option, option->value);
  } else if (in_sysroot) {
    add_folder(self, rank, self->sysroot, in_sysroot);
    pass_with_value(self, option, option->value);
  } else {
    if (role != INCLINE_OPTION_CXX_SYSTEM_FOLDER || is_cxx(self))
      add_folder(self, rank, NULL, option->value);
    pass_with_path(self, option);
  }
}

/* A prefix is joined to what follows as it stands, so its last slash matters. */
static void read_prefix(Parser *self, const Option *option) {
  self->prefix = option->value;
  g_autofree char *moved =
      g_strconcat(locate(self, option->value), g_str_has_suffix(option->value, "/") ? "/" : "", NULL);
  pass_with_value(self, option, is_relocated(self) ? moved : option->value);
}

static void end_quoted_folders(Parser *self, const Option *option) {
  g_ptr_array_extend(self->folders[QUOTED], self->folders[PLAIN], NULL, NULL);
  g_ptr_array_set_size(self->folders[PLAIN], 0);
  self->command->skips_own_folder = TRUE;
  pass_on(self, option);
}

/* As in "CPATH=a:b gcc". The compiler is given them as options. */
static void read_variable(Parser *self, const char *word) {
  const char *system_variable = is_cxx(self) ? "CPLUS_INCLUDE_PATH=" : "C_INCLUDE_PATH=";
  gboolean is_cl_variable = self->call.kind == INCLINE_PROGRAM_LIKE_CL && g_str_has_prefix(word, "INCLUDE=");
  gboolean is_system = is_cl_variable || g_str_has_prefix(word, system_variable);
  if (!is_system && !g_str_has_prefix(word, "CPATH="))
    return;
  g_auto(GStrv) folders =
      g_strsplit(strchr(word, '=') + 1, is_cl_variable || self->place.is_windows ? ";" : ":", -1);
  for (char **folder = folders; *folder; folder++) {
    add_folder(self, is_system ? SYSTEM : AFTER_PLAIN, NULL, *folder);
    pass_word(self, is_system ? "-isystem" : "-I", locate(self, *folder));
  }
}

static void add_implied_folders(Parser *self) {
  for (guint i = 0; i < self->call.n_before; i++)
    read_variable(self, self->call.before[i]);
  if (self->sysroot && !self->has_no_standard_folders) {
    add_folder(self, STANDARD, self->sysroot, "/usr/local/include");
    add_folder(self, STANDARD, self->sysroot, "/usr/include");
  }
  /* cl looks for a name in quotes beside every file that is open, and the source always is. */
  if (self->call.kind == INCLINE_PROGRAM_LIKE_CL) {
    g_autofree char *folder = g_path_get_dirname(self->command->file);
    g_ptr_array_add(self->folders[QUOTED], (gpointer)keep(self, folder));
  }
}

/* A folder that is named twice is searched once, and as a system folder if it is one. */
static void order_folders(Parser *self) {
  InclineCompileCommand *command = self->command;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) system = g_hash_table_new(NULL, NULL);
  for (Rank rank = SYSTEM; command->is_like_gcc && rank < N_RANKS; rank++)
    for (guint i = 0; i < self->folders[rank]->len; i++)
      g_hash_table_add(system, self->folders[rank]->pdata[i]);
  g_ptr_array_extend(command->folders, self->folders[QUOTED], NULL, NULL);
  command->first_angled = command->folders->len;
  for (Rank rank = PLAIN; rank < N_RANKS; rank++) {
    if (rank == SYSTEM)
      command->first_system = command->folders->len;
    for (guint i = 0; i < self->folders[rank]->len; i++) {
      gpointer folder = self->folders[rank]->pdata[i];
      gboolean comes_later = rank < SYSTEM && g_hash_table_contains(system, folder);
      if (comes_later || g_hash_table_contains(seen, folder))
        continue;
      g_hash_table_add(seen, folder);
      g_ptr_array_add(command->folders, folder);
    }
  }
}

/* Reading the options. */

/* A name that the command's folder does not have is looked for along the include paths. */
static void force(Parser *self, const Option *option) {
  InclineCompileCommand *command = self->command;
  const char *name = keep(self, option->value);
  if (is_relocated(self) && (name[0] == '/' || g_file_test(locate(self, name), G_FILE_TEST_EXISTS)))
    name = locate(self, name);
  int position = option->role == INCLINE_OPTION_FORCED_MACROS ? (int)command->n_macro_files++ : -1;
  g_ptr_array_insert(command->forced, position, (gpointer)name);
}

static void read_option(Parser *self, const Option *option) {
  InclineCompileCommand *command = self->command;
  switch (option->role) {
  case INCLINE_OPTION_FRAMEWORK_FOLDER:
    g_ptr_array_add(command->frameworks, (gpointer)locate(self, option->value));
    pass_with_path(self, option);
    break;
  case INCLINE_OPTION_SYSROOT:
  case INCLINE_OPTION_PATH:
    pass_with_path(self, option);
    break;
  case INCLINE_OPTION_PREFIX:
    read_prefix(self, option);
    break;
  case INCLINE_OPTION_END_OF_QUOTED:
    end_quoted_folders(self, option);
    break;
  case INCLINE_OPTION_OVERLAY:
    command->has_unknown_folders = TRUE;
    pass_on(self, option);
    break;
  case INCLINE_OPTION_LANGUAGE:
    if (option->value == self->language)
      pass_on(self, option);
    break;
  case INCLINE_OPTION_NO_STANDARD_FOLDERS:
  case INCLINE_OPTION_KEPT:
    pass_on(self, option);
    break;
  case INCLINE_OPTION_FORCED:
  case INCLINE_OPTION_FORCED_MACROS:
    force(self, option);
    break;
  case INCLINE_OPTION_PRECOMPILED:
    command->precompiled = locate(self, option->value);
    break;
  case INCLINE_OPTION_OUTPUT:
    command->output = locate(self, option->value);
    break;
  case INCLINE_OPTION_WARNING:
    g_ptr_array_add(command->warnings, (gpointer)keep(self, option->name.text));
    break;
  case INCLINE_OPTION_UNSAFE:
  case INCLINE_OPTION_UNKNOWN:
    leave_out(self, option);
    break;
  default:
    if (option->role <= INCLINE_OPTION_LAST_FOLDER_WITH_PREFIX)
      read_folder(self, option);
  }
}

/* In clang's front end more options have their value in the next word, as in "-fvisibility hidden". */
static gboolean is_value_of_front_end(const Option *option, const Option *previous) {
  return option->role == INCLINE_OPTION_INPUT && g_strcmp0(option->name.wrapper, "-Xclang") == 0 &&
         previous->role == INCLINE_OPTION_KEPT && previous->name.wrapper && !previous->value;
}

static void read_options(Parser *self) {
  const Option *options = (const Option *)self->options->data;
  for (guint i = 0; i < self->options->len; i++)
    if (i > 0 && is_value_of_front_end(&options[i], &options[i - 1]))
      pass_word(self, options[i].name.wrapper, options[i].name.text);
    else
      read_option(self, &options[i]);
}

/* What kind of step it is. */

static gboolean has_suffix(const char *path, const char *first, const char *second) {
  return path && (g_str_has_suffix(path, first) || g_str_has_suffix(path, second));
}

static gboolean has_c_family_input(const Parser *self) {
  static const char *const languages[] = {"c",  "c++", "objective-c", "objective-c++",      "cuda", "cu",
                                          "cl", "hip", "c++-module",  "assembler-with-cpp", NULL};
  const char *name = self->file_name;
  gboolean is_header = incline_path_is_code(name) && !incline_path_is_source(name);
  /* Intel's compilers have such options as -xHost. */
  gboolean names_language =
      self->language && g_ascii_islower(self->language[0]) && !g_str_equal(self->language, "none");
  return names_language ? !is_header && g_strv_contains(languages, self->language)
                        : is_preprocessed_source(name);
}

/* The program of a generator may be given a source file too, so a name that tells little needs more. */
static gboolean starts_compiler(const Parser *self) {
  switch (self->call.kind) {
  case INCLINE_PROGRAM_LIKE_GCC:
  case INCLINE_PROGRAM_LIKE_CL:
    return !self->call.has_unknown_launcher || self->says_compile;
  case INCLINE_PROGRAM_PERHAPS_LIKE_GCC:
    return self->says_compile;
  case INCLINE_PROGRAM_UNKNOWN: {
    const char *program = self->call.program[0], *output = self->command->output;
    gboolean is_script = has_suffix(program, ".sh", ".py") || strstr(get_base(program), "python");
    return output ? has_suffix(output, ".o", ".obj") : self->says_compile && !is_script;
  }
  default:
    return FALSE;
  }
}

static InclineBuildStep classify(const Parser *self) {
  if (!starts_compiler(self) || self->says_no_compilation || (self->names_other_source && !self->names_file))
    return INCLINE_STEP_OTHER;
  if (has_suffix(self->command->output, ".gch", ".pch"))
    return INCLINE_STEP_PRECOMPILES;
  /* nvcc hands these to the host's compiler, and Bear may record that. */
  gboolean is_temporary = g_str_has_prefix(self->file_name, "tmpxft_");
  /* For cl, CMake precompiles a header by way of this empty source. */
  gboolean is_stub = g_str_has_prefix(self->file_name, "cmake_pch.");
  return has_c_family_input(self) && !is_temporary && !is_stub ? INCLINE_STEP_COMPILES : INCLINE_STEP_OTHER;
}

/* Parsing. */

/* A copy of the sources does not need a copy of the toolchain. */
static const char *locate_program(const Parser *self, const char *path) {
  const char *located = locate(self, path);
  return path[0] == '/' && is_relocated(self) && !g_file_test(located, G_FILE_TEST_EXISTS) ? keep(self, path)
                                                                                           : located;
}

static void read_program(Parser *self) {
  const InclineCompilerCall *call = &self->call;
  for (guint i = 0; i + 1 < call->n_before; i++)
    if (g_str_equal(call->before[i], "cd") && !g_str_equal(call->before[i + 1], "/D"))
      incline_command_place_enter(&self->place, call->before[i + 1]);
  for (guint i = 0; i < call->n_program_words; i++) {
    const char *word = call->program[i];
    gboolean is_path = i == 0 && strchr(word, '/') && !self->place.is_windows;
    g_ptr_array_add(self->command->program,
                    (gpointer)(is_path ? locate_program(self, word) : keep(self, word)));
  }
  for (guint i = 0; i < call->n_arguments; i++)
    if (g_str_equal(call->arguments[i], "--driver-mode=cl"))
      self->call.kind = INCLINE_PROGRAM_LIKE_CL;
  self->command->is_like_gcc =
      call->kind == INCLINE_PROGRAM_LIKE_GCC || call->kind == INCLINE_PROGRAM_PERHAPS_LIKE_GCC;
  /* Windows finds a name in any letter case, and cl also searches the folders of its environment. */
  self->command->has_unknown_folders = !self->command->is_like_gcc || self->place.is_windows;
}

static void read_call(Parser *self) {
  read_program(self);
  g_autoptr(GArray) arguments =
      incline_command_place_expand(&self->place, &self->call, &self->command->is_damaged);
  g_autoptr(GArray) options = g_array_sized_new(FALSE, FALSE, sizeof(Option), arguments->len);
  self->options = options;
  for (Rank rank = QUOTED; rank < N_RANKS; rank++)
    self->folders[rank] = g_ptr_array_new();
  list_options(self, arguments);
  read_settings(self);
  read_options(self);
  add_implied_folders(self);
  order_folders(self);
  for (Rank rank = QUOTED; rank < N_RANKS; rank++)
    g_ptr_array_unref(self->folders[rank]);
  self->options = NULL;
  self->command->step = classify(self);
}

InclineCompileCommand *incline_compile_command_parse(const GPtrArray *words, const char *directory,
                                                     const char *file, const InclineCommandContext *context) {
  g_return_val_if_fail(words && directory && file && context, NULL);
  InclineCompileCommand *command = g_new(InclineCompileCommand, 1);
  *command = (InclineCompileCommand){.step = INCLINE_STEP_OTHER,
                                     .program = g_ptr_array_new(),
                                     .options = g_ptr_array_new(),
                                     .warnings = g_ptr_array_new(),
                                     .left_out = g_ptr_array_new(),
                                     .folders = g_ptr_array_new(),
                                     .frameworks = g_ptr_array_new(),
                                     .forced = g_ptr_array_new()};
  Parser parser = {.command = command,
                   .place = incline_command_place_make(context, directory),
                   .file_name = get_base(file)};
  command->file = locate(&parser, file);
  g_autoptr(GPtrArray) inner = incline_command_unwrap_shell(words, parser.place.is_windows);
  parser.call = incline_command_find_compiler(inner ? inner : words);
  if (parser.call.program)
    read_call(&parser);
  command->directory = locate(&parser, "");
  /* A copy of the sources may lack the build folder, and then no path leads from there any more. */
  if (is_relocated(&parser) && !g_file_test(command->directory, G_FILE_TEST_IS_DIR))
    command->directory = keep(&parser, "/");
  return command;
}

void incline_compile_command_free(InclineCompileCommand *self) {
  g_ptr_array_unref(self->program);
  g_ptr_array_unref(self->options);
  g_ptr_array_unref(self->warnings);
  g_ptr_array_unref(self->left_out);
  g_ptr_array_unref(self->folders);
  g_ptr_array_unref(self->frameworks);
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

GStrv incline_compile_command_list_words(const InclineCompileCommand *self) {
  g_return_val_if_fail(self, NULL);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (guint i = 0; i < self->program->len; i++)
    g_strv_builder_add(words, self->program->pdata[i]);
  for (guint i = 0; i < self->options->len; i++)
    g_strv_builder_add(words, self->options->pdata[i]);
  /* Past the driver, which would swap the header for a precompiled one that lies beside it. */
  for (guint i = 0; i < self->forced->len; i++)
    g_strv_builder_add_many(words, "-Xpreprocessor", i < self->n_macro_files ? "-imacros" : "-include",
                            "-Xpreprocessor", self->forced->pdata[i], NULL);
  return g_strv_builder_end(words);
}

GStrv incline_compile_command_as_preprocessor(const InclineCompileCommand *self) {
  g_auto(GStrv) start = incline_compile_command_list_words(self);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_addv(words, (const char **)start);
  g_strv_builder_add_many(words, "-w", "-E", "-dI", "-Wp,-v", self->file, NULL);
  return g_strv_builder_end(words);
}
