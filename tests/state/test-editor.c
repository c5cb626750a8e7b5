/* The commands that open a file at a line. */
#include "incline-editor.h"
#include "support.h"

#include <glib/gstdio.h>

/* Takes `words`. */
static char *join(GStrv words) {
  g_auto(GStrv) taken = words;
  return taken ? g_strjoinv("|", taken) : NULL;
}

static void test_commands(void) {
  assert_text(join(incline_editor_expand_command("ed --line=%l '%f'", "/a b.h", 12, NULL)),
              "ed|--line=12|/a b.h");
  assert_text(join(incline_editor_expand_command("\"my editor\" +%l", "/a.h", 0, NULL)), "my editor|+1|/a.h");
  assert_text(join(incline_editor_expand_command("ed 100%% %%f %x % %f", "/a.h", 1, NULL)),
              "ed|100%|%f|%x|%|/a.h");
  assert_text(join(incline_editor_expand_command("ed %f", "/%l '$(x)'; y", 3, NULL)), "ed|/%l '$(x)'; y");
  g_autoptr(GError) error = NULL;
  g_assert_null(incline_editor_expand_command("ed 'open", "/a.h", 1, &error));
  g_assert_error(error, G_SHELL_ERROR, G_SHELL_ERROR_BAD_QUOTING);
}

static void test_desktop_entries(void) {
  assert_text(join(incline_editor_expand_entry("/usr/share/code/code --unity-launch %F", "/a.h", 7)),
              "/usr/share/code/code|--unity-launch|--goto|/a.h:7");
  assert_text(join(incline_editor_expand_entry("env HINT=x /snap/bin/subl %F", "/a.h", 7)),
              "env|HINT=x|/snap/bin/subl|/a.h:7");
  assert_text(join(incline_editor_expand_entry("kate -b %U", "/a.h", 7)), "kate|-b|--line|7|/a.h");
  assert_text(join(incline_editor_expand_entry("gvim -f -- %F", "/a.h", 7)), "gvim|-f|+7|/a.h");
  g_assert_null(incline_editor_expand_entry("unheard-of %f", "/a.h", 7));
  g_assert_null(incline_editor_expand_entry("env", "/a.h", 7));
}

static void test_flatpak_entries(void) {
  assert_text(
      join(incline_editor_expand_entry("/usr/bin/flatpak run --branch=stable --command=code "
                                       "--file-forwarding com.visualstudio.code -r @@ %F @@",
                                       "/a.h", 7)),
      "/usr/bin/flatpak|run|--branch=stable|--command=code|--file-forwarding|com.visualstudio.code|-r|--goto|/a.h:7");
  assert_text(
      join(incline_editor_expand_entry(
          "flatpak run --command=emacs-wrapper --file-forwarding org.gnu.emacs @@u %U @@", "/a.h", 7)),
      "flatpak|run|--command=emacs-wrapper|--file-forwarding|org.gnu.emacs|+7|@@|/a.h|@@");
  g_assert_null(incline_editor_expand_entry("flatpak run org.example.Unheard @@ %F @@", "/a.h", 7));
  g_assert_null(incline_editor_expand_entry("flatpak run", "/a.h", 7));
}

static const char *write_program(const char *name, const char *script) {
  g_autofree char *text = g_strconcat("#!/bin/sh\n", script, "\n", NULL);
  const char *path = write_scratch(name, text);
  g_assert_no_errno(g_chmod(path, 0700));
  return path;
}

static void test_gnome_text_editor(void) {
  const char *old = write_program("old/gnome-text-editor", "echo 'gnome-text-editor 43.2 (43.2)'");
  g_assert_null(incline_editor_expand_entry(old, "/a.h", 7));
  const char *new = write_program("new/gnome-text-editor", "echo 'gnome-text-editor 44.0 (44.0)'");
  g_autofree char *exec = g_strconcat(new, " %U", NULL), *expected = g_strconcat(new, "|/a.h|+7", NULL);
  assert_text(join(incline_editor_expand_entry(exec, "/a.h", 7)), expected);
}

/* The text of `result`, which the command is to make at one stroke. */
static char *launch(const char *command, const char *file, const char *result) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineEditor) editor = incline_editor_find(command, file, 12, &error);
  g_assert_no_error(error);
  g_assert_true(incline_editor_launch(editor, NULL, &error));
  for (int i = 0; i < 20000 && !g_file_test(result, G_FILE_TEST_EXISTS); i++)
    g_usleep(1000);
  return read_text(result);
}

static void test_a_name_arrives_as_it_is(void) {
  const char *file = write_scratch("-x '$HOME' %f %u \\ \"ü\".h", "text");
  g_autofree char *command = g_strdup_printf("ln %%f '%s%%l'", scratch_path("copy-"));
  assert_text(launch(command, file, scratch_path("copy-12")), "text");
  g_autoptr(GError) error = NULL;
  g_assert_null(incline_editor_find("no-such-editor", file, 1, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void test_a_terminal_editor_gets_a_terminal(void) {
  static const char *const cases[][2] = {{"nano +%l", "xterm -e nano +12 /a.h\n"},
                                         {"emacs -nw", "xterm -e emacs -nw /a.h\n"},
                                         {"emacs", "emacs /a.h\n"}};
  static const char *const programs[] = {"bin/xterm", "bin/nano", "bin/emacs"};
  const char *seen = scratch_path("seen");
  g_autofree char *script =
      g_strdup_printf("echo \"${0##*/} $*\" >'%s~' && /bin/mv '%s~' '%s'", seen, seen, seen);
  for (guint i = 0; i < G_N_ELEMENTS(programs); i++)
    write_program(programs[i], script);
  g_autofree char *path = g_strdup(g_getenv("PATH"));
  g_setenv("PATH", scratch_path("bin"), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    assert_text(launch(cases[i][0], "/a.h", seen), cases[i][1]);
    g_assert_no_errno(g_unlink(seen));
  }
  g_setenv("PATH", path, TRUE);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/editor/commands", test_commands);
  g_test_add_func("/editor/desktop-entries", test_desktop_entries);
  g_test_add_func("/editor/flatpak-entries", test_flatpak_entries);
  g_test_add_func("/editor/gnome-text-editor", test_gnome_text_editor);
  g_test_add_func("/editor/a-terminal-editor-gets-a-terminal", test_a_terminal_editor_gets_a_terminal);
  g_test_add_func("/editor/a-name-arrives-as-it-is", test_a_name_arrives_as_it_is);
  return g_test_run();
}
