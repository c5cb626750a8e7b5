/* The commands that open a file at a line. */
#include "incline-editor.h"
#include "support.h"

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

static void test_a_name_arrives_as_it_is(void) {
  const char *file = write_scratch("-x '$HOME' %f %u \\ \"ü\".h", "text"), *copy = scratch_path("copy-12");
  g_autofree char *command = g_strdup_printf("ln %%f '%s%%l'", scratch_path("copy-"));
  g_autoptr(GError) error = NULL;
  g_assert_true(incline_editor_launch(command, file, 12, NULL, &error));
  for (int i = 0; i < 20000 && !g_file_test(copy, G_FILE_TEST_EXISTS); i++)
    g_usleep(1000);
  assert_text(read_text(copy), "text");
  g_assert_false(incline_editor_launch("no-such-editor", file, 1, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/editor/commands", test_commands);
  g_test_add_func("/editor/desktop-entries", test_desktop_entries);
  g_test_add_func("/editor/a-name-arrives-as-it-is", test_a_name_arrives_as_it_is);
  return g_test_run();
}
