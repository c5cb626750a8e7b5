#include "incline-base.h"

#include <libxml/parser.h>
#include <locale.h>
#include <signal.h>

G_DEFINE_QUARK(incline_error, incline_error)

void incline_init(void) {
  (void)setlocale(LC_ALL, "");
  g_autofree char *catalogues = incline_find_data("locale", "po");
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  /* Graphviz may quit before it has read its input, and a file may reach its size limit. Both are errors to
   * report, not reasons to die. */
  (void)signal(SIGPIPE, SIG_IGN);
  (void)signal(SIGXFSZ, SIG_IGN);
  /* libxml2 must be set up before any thread uses it. */
  xmlInitParser();
  /* So must GLib's C locale: a thread that waits for another to make it is left with an errno, which
   * g_ascii_string_to_unsigned() takes for a bad number. */
  (void)g_ascii_strtoull("0", NULL, 10);
}

char *incline_find_data(const char *installed, const char *uninstalled) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname(program) : g_strdup(INCLINE_BINDIR);
  g_autofree char *build_marker = g_build_filename(folder, "..", "build.ninja", NULL);
  if (g_file_test(build_marker, G_FILE_TEST_EXISTS))
    return g_build_filename(folder, "..", uninstalled, NULL);
  return g_build_filename(folder, INCLINE_BINDIR_TO_DATADIR, installed, NULL);
}

guint *incline_indices_new(gsize length) {
  guint *indices = g_new(guint, length + 1);
  for (gsize i = 0; i <= length; i++)
    indices[i] = INCLINE_NONE;
  return indices;
}

int incline_strings_compare(gconstpointer a, gconstpointer b) {
  return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

int incline_indices_compare(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(*(const guint *)a, *(const guint *)b);
}
