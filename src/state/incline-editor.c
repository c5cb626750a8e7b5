#include "incline-editor.h"

#include "incline-base.h"
#include "incline-path.h"

#include <gio/gdesktopappinfo.h>
#include <string.h>

/* How the widely used editors are told a line. */
static const struct {
  const char *programs, *arguments;
} editors[] = {
    {"code code-oss code-insiders codium cursor", "--goto %f:%l"},
    {"gedit gnome-text-editor pluma xed geany emacs emacsclient gvim vim nvim vi nano micro kak", "+%l %f"},
    {"kate kwrite clion clion.sh idea idea.sh", "--line %l %f"},
    {"mousepad", "--line=%l %f"},
    {"subl sublime_text zed zeditor kdevelop qtcreator hx helix", "%f:%l"},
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

static const char *find_arguments(const char *program) {
  for (guint i = 0; i < G_N_ELEMENTS(editors); i++) {
    g_auto(GStrv) programs = g_strsplit(editors[i].programs, " ", -1);
    if (g_strv_contains((const char *const *)programs, incline_path_base(program)))
      return editors[i].arguments;
  }
  return NULL;
}

GStrv incline_editor_expand_entry(const char *exec, const char *file, guint line) {
  g_return_val_if_fail(exec && file, NULL);
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(exec, NULL, &words, NULL))
    return NULL;
  /* A snap's entry starts with "env NAME=VALUE". */
  char **program = words + g_str_equal(incline_path_base(words[0]), "env");
  while (*program && program != words && strchr(*program, '='))
    program++;
  const char *arguments = *program ? find_arguments(*program) : NULL;
  if (!arguments)
    return NULL;
  g_autoptr(GStrvBuilder) expanded = g_strv_builder_new();
  for (char **word = words; *word; word++)
    if ((*word)[0] != '%' && !g_str_equal(*word, "--"))
      g_strv_builder_add(expanded, *word);
  g_auto(GStrv) place = incline_editor_expand_command(arguments, file, line, NULL);
  g_strv_builder_addv(expanded, (const char **)place);
  return g_strv_builder_end(expanded);
}

/* GIO starts a program, in a terminal if need be, only from a line in the syntax of a desktop entry. */
static gboolean launch_words(GStrv words, gboolean in_terminal, GAppLaunchContext *context, GError **error) {
  g_autoptr(GString) exec = g_string_new(NULL);
  for (char **word = words; *word; word++) {
    g_autofree char *quoted = g_shell_quote(*word);
    g_string_append_printf(exec, word == words ? "%s" : " %s", quoted);
  }
  g_string_replace(exec, "%", "%%", 0);
  g_autofree char *program = g_find_program_in_path(words[0]);
  if (!program) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The editor “%s” was not found."), words[0]);
    return FALSE;
  }
  g_autoptr(GAppInfo) editor = g_app_info_create_from_commandline(
      exec->str, NULL, in_terminal ? G_APP_INFO_CREATE_NEEDS_TERMINAL : G_APP_INFO_CREATE_NONE, error);
  return editor && g_app_info_launch(editor, NULL, context, error);
}

/* A header may have any name, and the program for another type might do more than show it. */
static GAppInfo *find_default_editor(const char *file) {
  g_autofree char *type = g_content_type_guess(file, NULL, 0, NULL);
  static const char *const types[] = {"text/x-csrc", "text/x-chdr", "text/x-c++src", "text/x-c++hdr", NULL};
  return g_app_info_get_default_for_type(g_strv_contains(types, type) ? type : "text/plain", FALSE);
}

gboolean incline_editor_launch(const char *command, const char *file, guint line, GAppLaunchContext *context,
                               GError **error) {
  g_return_val_if_fail(command && file && g_path_is_absolute(file), FALSE);
  if (command[0]) {
    g_auto(GStrv) words = incline_editor_expand_command(command, file, line, error);
    return words && launch_words(words, FALSE, context, error);
  }
  g_autoptr(GAppInfo) editor = find_default_editor(file);
  if (!editor) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("The desktop has no text editor. Name one with “Editor…” in the main menu."));
    return FALSE;
  }
  const char *exec = g_app_info_get_commandline(editor);
  g_auto(GStrv) words = exec && line > 0 ? incline_editor_expand_entry(exec, file, line) : NULL;
  g_autoptr(GFile) target = g_file_new_for_path(file);
  g_autoptr(GError) cause = NULL;
  if (words ? launch_words(words, g_desktop_app_info_get_boolean(G_DESKTOP_APP_INFO(editor), "Terminal"),
                           context, &cause)
            : g_app_info_launch(editor, &(GList){.data = target}, context, &cause))
    return TRUE;
  g_set_error(error, cause->domain, cause->code,
              /* Translators: the editor's name, then the cause. */
              _("%s did not start (%s). Name another editor with “Editor…” in the main menu."),
              g_app_info_get_name(editor), cause->message);
  return FALSE;
}
