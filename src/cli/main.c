#include "incline-command.h"

#include "incline-print.h"
#include "incline-request.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const InclineCommand *const commands[] = {
    &incline_command_show, &incline_command_export, &incline_command_why,     &incline_command_cycles,
    &incline_command_rank, &incline_command_cuts,   &incline_command_folders, &incline_command_impact,
    &incline_command_diff, &incline_command_check};

static void print_help(void) {
  incline_print_line("%s", _("Usage: incline-cli COMMAND [OPTION…] INPUT"));
  incline_print_line(
      "%s", _("Answers questions about the include maps that Doxygen writes, and about source trees."));
  incline_print_line(
      "%s", _("INPUT is a map, a Doxygen page or folder, a source folder, or a compile_commands.json."));
  incline_print_line("%s", "");
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    incline_print_line("  %-9s%s", commands[i]->name, _(commands[i]->summary));
  incline_print_line("%s", "");
  (void)puts(_("Examples:\n"
               "  incline-cli why main_8c__incl.map log.h --sources ~/project\n"
               "  incline-cli export ~/project -o folders.png\n"
               "  incline-cli cuts ~/project --verify --patch cuts.patch\n"
               "  incline-cli diff ~/project-old ~/project"));
  incline_print_line("%s", "");
  incline_print_line(
      "%s",
      _("“incline-cli COMMAND --help” lists a command’s options; “incline-cli --version” prints the version."));
}

static InclineExit run(int argc, char **argv, GError **error) {
  /* "help cuts" is "cuts --help". */
  static char help_option[] = "--help";
  if (argc == 3 && strcmp(argv[1], "help") == 0) {
    argv[1] = argv[2];
    argv[2] = help_option;
  }
  const char *name = argc > 1 ? argv[1] : "";
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    if (strcmp(name, commands[i]->name) == 0) {
      g_autofree char *program = g_strconcat("incline-cli ", name, NULL);
      g_set_prgname(program);
      return commands[i]->run(argc - 1, argv + 1, error);
    }
  if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0)
    print_help();
  else if (strcmp(name, "--version") == 0)
    incline_print_line("incline-cli %s", INCLINE_VERSION);
  else if (argc > 1)
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                _("“%s” is not a command. Try “incline-cli --help”."), name);
  else
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("A command is missing. Try “incline-cli --help”."));
  return *error ? INCLINE_EXIT_FAILED : INCLINE_EXIT_DONE;
}

int main(int argc, char **argv) {
  incline_init();
  g_autoptr(GError) error = NULL;
  InclineExit status = run(argc, argv, &error);
  if (g_error_matches(error, INCLINE_HELP, 0)) {
    (void)puts(error->message);
    g_clear_error(&error);
    status = INCLINE_EXIT_DONE;
  }
  if (error) {
    incline_print_complaint("%s", error->message);
  } else if (fflush(stdout) != 0 || ferror(stdout)) {
    if (errno != EPIPE)
      incline_print_complaint(_("Standard output: %s"), g_strerror(errno));
    status = INCLINE_EXIT_FAILED;
  }
  return (int)status;
}
