#include "incline-test-files.h"

#include "incline-path.h"
#include "incline-project-file.h"

static gboolean is_word_for_tests(const char *word, gsize length) {
  static const char *const words[] = {"test",      "tests",      "testing",  "testsuite", "testutil",
                                      "testutils", "testdata",   "unittest", "unittests", "selftests",
                                      "benchmark", "benchmarks", "fuzzer",   "fuzzers"};
  char initial = g_ascii_tolower(word[0]);
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    if (words[i][0] == initial && g_ascii_strncasecmp(word, words[i], length) == 0 && !words[i][length])
      return TRUE;
  return FALSE;
}

/* Words are parted by anything but letters, and by capitals as in "XMLParserTest". */
static gboolean ends_word(const char *letter) {
  if (!g_ascii_isalpha(letter[1]))
    return TRUE;
  return g_ascii_isupper(letter[1]) && (g_ascii_islower(letter[0]) || g_ascii_islower(letter[2]));
}

static gboolean is_named_as_test(const char *path) {
  const char *word = path;
  for (const char *at = path; *at; at++) {
    if (g_ascii_isalpha(*at) && !ends_word(at))
      continue;
    if (g_ascii_isalpha(*at) && is_word_for_tests(word, (gsize)(at + 1 - word)))
      return TRUE;
    word = at + 1;
  }
  return FALSE;
}

guint8 *incline_test_files_find(const InclineGraph *project) {
  g_return_val_if_fail(project, NULL);
  guint8 *is_test = g_new0(guint8, project->n_nodes + 1);
  g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(guint));
  /* Files mostly come folder by folder, and a folder that is no test's need not be looked at again. */
  const char *last_other = NULL;
  for (guint node = 0; node < project->n_nodes; node++) {
    const char *path = incline_node_get_full_name(&project->nodes[node]);
    if (!path || incline_graph_is_outside(project, node))
      continue;
    InclineAnswer told = incline_project_file_names(project->project_file, INCLINE_SETTING_TESTS, path);
    gboolean is_named = is_named_as_test(path + incline_path_shared_folders(last_other, path));
    last_other = is_named ? last_other : path;
    is_test[node] = told == INCLINE_UNKNOWN ? is_named : told == INCLINE_YES;
    if (!is_test[node])
      g_array_append_val(others, node);
  }
  /* Leaving the tests out must never hide something that the rest depends on. */
  for (guint i = 0; i < others->len; i++) {
    InclineEdgeList list = incline_graph_edges_of(project, g_array_index(others, guint, i), INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      guint included = project->edges[list.edges[k]].to;
      if (is_test[included])
        g_array_append_val(others, included);
      is_test[included] = FALSE;
    }
  }
  return is_test;
}
