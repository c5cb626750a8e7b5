#include "incline-editor.h"

#include "incline-base.h"
#include "incline-path.h"

#include <gio/gdesktopappinfo.h>
#include <string.h>

struct InclineEditor {
  GAppInfo *program;
  GFile *file;      /* NULL if the program's command line holds it */
  char *entry_name; /* NULL for the user's own command */
};

/* How the widely used editors are told a line. */
typedef struct {
  const char *programs, *arguments;
  gboolean needs_terminal;
  guint first_version; /* before which it takes the line for another file; or 0 */
} Syntax;

static const Syntax syntaxes[] = {
    {"code code-oss code-insiders codium cursor", "--goto %f:%l"},
    {"gedit pluma xed geany emacs emacsclient gvim", "+%l %f"},
    {"gnome-text-editor", "%f +%l", .first_version = 44},
    {"vim vim.basic vim.tiny nvim vi nano micro kak joe mcedit", "+%l %f", .needs_terminal = TRUE},
    {"kate kwrite clion clion.sh idea idea.sh", "--line %l %f"},
    {"mousepad", "--line=%l %f"},
    {"subl sublime sublime_text zed zeditor kdevelop qtcreator", "%f:%l"},
    {"hx helix", "%f:%l", .needs_terminal = TRUE},
};

/* One pass, so that a per cent sign in the file's name stays as it is. */
static char *expand_word(const char *word, const char *file, guint line, gboolean *has_file) {
  GString *out = g_string_new(NULL);
  for (; *word; word++) {
    int code = word[0] == '%' ? word[1] : '\0';
    if (code == 'f')
      g_string_append(out, file);
    else if (code == 'l')
      g_string_append_printf(out, "%u", MAX(line, 1));
    else
      g_string_append_c(out, *word);
    *has_file |= code == 'f';
    word += code == 'f' || code == 'l' || code == '%';
  }
  return g_string_free(out, FALSE);
}

GStrv incline_editor_expand_command(const char *command, const char *file, guint line, GError **error) {
  g_return_val_if_fail(command && file && g_path_is_absolute(file), NULL);
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(command, NULL, &words, error))
    return NULL;
  g_autoptr(GStrvBuilder) expanded = g_strv_builder_new();
  gboolean has_file = FALSE;
  for (char **word = words; *word; word++) {
    g_autofree char *text = expand_word(*word, file, line, &has_file);
    g_strv_builder_add(expanded, text);
  }
  if (!has_file)
    g_strv_builder_add(expanded, file);
  return g_strv_builder_end(expanded);
}

static const Syntax *find_syntax_of_program(const char *program) {
  for (guint i = 0; i < G_N_ELEMENTS(syntaxes); i++) {
    g_auto(GStrv) programs = g_strsplit(syntaxes[i].programs, " ", -1);
    if (g_strv_contains((const char *const *)programs, incline_path_base(program)))
      return &syntaxes[i];
  }
  return NULL;
}

/* A snap's entry starts with "env NAME=VALUE". */
static char **skip_env(GStrv words) {
  if (!g_str_equal(incline_path_base(words[0]), "env"))
    return words;
  char **program = words + 1;
  while (*program && strchr(*program, '='))
    program++;
  return program;
}

/* `words` follow "flatpak run". The command is often a wrapper, and then the application's ID tells. */
static const Syntax *find_syntax_of_flatpak(char **words) {
  static const char command_option[] = "--command=";
  for (; *words && (*words)[0] == '-'; words++) {
    const Syntax *syntax = g_str_has_prefix(*words, command_option)
                               ? find_syntax_of_program(*words + strlen(command_option))
                               : NULL;
    if (syntax)
      return syntax;
  }
  const char *last_dot = *words ? strrchr(*words, '.') : NULL;
  if (!last_dot)
    return NULL;
  g_autofree char *name = g_ascii_strdown(last_dot + 1, -1);
  return find_syntax_of_program(name);
}

static const Syntax *find_syntax(GStrv words) {
  char **program = skip_env(words);
  if (!*program)
    return NULL;
  if (g_str_equal(incline_path_base(*program), "flatpak") && g_strcmp0(program[1], "run") == 0)
    return find_syntax_of_flatpak(program + 2);
  return find_syntax_of_program(*program);
}

/* The first number that it prints, or 0. */
static guint64 ask_for_version(GStrv start) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)start);
  g_strv_builder_add(builder, "--version");
  g_auto(GStrv) words = g_strv_builder_end(builder);
  g_autofree char *output = NULL;
  if (!g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output,
                    NULL, NULL, NULL))
    return 0;
  return g_ascii_strtoull(output + strcspn(output, "0123456789"), NULL, 10);
}

/* Flatpak lets an application see the files that stand between two "@@", or between "@@u" and "@@". */
static const char forwarding_mark[] = "@@";

static GStrv leave_out_files(GStrv words) {
  g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
  for (; *words; words++)
    if ((*words)[0] != '%' && !g_str_equal(*words, "--") && !g_str_has_prefix(*words, forwarding_mark))
      g_strv_builder_add(rest, *words);
  return g_strv_builder_end(rest);
}

GStrv incline_editor_expand_entry(const char *exec, const char *file, guint line) {
  g_return_val_if_fail(exec && file, NULL);
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(exec, NULL, &words, NULL))
    return NULL;
  const Syntax *syntax = find_syntax(words);
  g_auto(GStrv) start = leave_out_files(words);
  if (!syntax || (syntax->first_version > 0 && ask_for_version(start) < syntax->first_version))
    return NULL;
  gboolean forwards_files = g_strv_contains((const char *const *)words, "--file-forwarding");
  g_autoptr(GStrvBuilder) expanded = g_strv_builder_new();
  g_strv_builder_addv(expanded, (const char **)start);
  g_auto(GStrv) arguments = incline_editor_expand_command(syntax->arguments, file, line, NULL);
  for (char **argument = arguments; *argument; argument++) {
    if (forwards_files && g_str_equal(*argument, file))
      g_strv_builder_add_many(expanded, forwarding_mark, file, forwarding_mark, NULL);
    else
      g_strv_builder_add(expanded, *argument);
  }
  return g_strv_builder_end(expanded);
}

static gboolean entry_needs_terminal(GAppInfo *entry) {
  return g_desktop_app_info_get_boolean(G_DESKTOP_APP_INFO(entry), "Terminal");
}

static gboolean command_needs_terminal(GStrv words) {
  static const char *const emacs_options[] = {"-nw", "--no-window-system", "-t", "--tty", NULL};
  const char *program = *skip_env(words);
  if (!program)
    return FALSE;
  for (char **word = words; *word && g_str_has_prefix(incline_path_base(program), "emacs"); word++)
    if (g_strv_contains(emacs_options, *word))
      return TRUE;
  const Syntax *syntax = find_syntax(words);
  if (syntax)
    return syntax->needs_terminal;
  /* Any other editor may have a desktop entry that tells. */
  g_autolist(GAppInfo) entries = g_app_info_get_all_for_type("text/plain");
  for (const GList *entry = entries; entry; entry = entry->next) {
    const char *executable = g_app_info_get_executable(entry->data);
    if (executable && g_str_equal(incline_path_base(executable), incline_path_base(program)))
      return entry_needs_terminal(entry->data);
  }
  return FALSE;
}

/* GIO starts a program, in a terminal if need be, only from a line in the syntax of a desktop entry. */
static GAppInfo *make_program(GStrv words, gboolean in_terminal, GError **error) {
  g_autofree char *program = g_find_program_in_path(words[0]);
  if (!program) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The editor “%s” was not found."), words[0]);
    return NULL;
  }
  g_autoptr(GString) exec = g_string_new(NULL);
  for (char **word = words; *word; word++) {
    g_autofree char *quoted = g_shell_quote(*word);
    g_string_append_printf(exec, word == words ? "%s" : " %s", quoted);
  }
  g_string_replace(exec, "%", "%%", 0);
  return g_app_info_create_from_commandline(
      exec->str, NULL, in_terminal ? G_APP_INFO_CREATE_NEEDS_TERMINAL : G_APP_INFO_CREATE_NONE, error);
}

/* A header may have any name, and the program for another type might do more than show it. */
static GAppInfo *find_default_editor(const char *file) {
  g_autofree char *type = g_content_type_guess(file, NULL, 0, NULL);
  static const char *const types[] = {"text/x-csrc", "text/x-chdr", "text/x-c++src", "text/x-c++hdr", NULL};
  return g_app_info_get_default_for_type(g_strv_contains(types, type) ? type : "text/plain", FALSE);
}

static void take_desktop_editor(InclineEditor *self, const char *file, guint line, GError **error) {
  g_autoptr(GAppInfo) entry = find_default_editor(file);
  if (!entry) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("The desktop has no text editor. Name one with “Editor…” in the main menu."));
    return;
  }
  self->entry_name = g_strdup(g_app_info_get_name(entry));
  const char *exec = g_app_info_get_commandline(entry);
  g_auto(GStrv) words = exec && line > 0 ? incline_editor_expand_entry(exec, file, line) : NULL;
  if (words) {
    self->program = make_program(words, entry_needs_terminal(entry), error);
  } else {
    self->program = g_steal_pointer(&entry);
    self->file = g_file_new_for_path(file);
  }
}

InclineEditor *incline_editor_find(const char *command, const char *file, guint line, GError **error) {
  g_return_val_if_fail(command && file && g_path_is_absolute(file), NULL);
  g_autoptr(InclineEditor) self = g_new0(InclineEditor, 1);
  if (command[0]) {
    g_auto(GStrv) words = incline_editor_expand_command(command, file, line, error);
    self->program = words ? make_program(words, command_needs_terminal(words), error) : NULL;
  } else {
    take_desktop_editor(self, file, line, error);
  }
  return self->program ? g_steal_pointer(&self) : NULL;
}

void incline_editor_free(InclineEditor *self) {
  g_clear_object(&self->program);
  g_clear_object(&self->file);
  g_free(self->entry_name);
  g_free(self);
}

gboolean incline_editor_launch(const InclineEditor *self, GAppLaunchContext *context, GError **error) {
  g_return_val_if_fail(self, FALSE);
  GList files = {.data = self->file};
  g_autoptr(GError) cause = NULL;
  if (g_app_info_launch(self->program, self->file ? &files : NULL, context, &cause))
    return TRUE;
  if (self->entry_name)
    g_set_error(error, cause->domain, cause->code,
                /* Translators: the editor's name, then the cause. */
                _("%s did not start (%s). Name another editor with “Editor…” in the main menu."),
                self->entry_name, cause->message);
  else
    g_propagate_error(error, g_steal_pointer(&cause));
  return FALSE;
}
