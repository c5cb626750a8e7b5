/* A reading that takes over from an earlier one must equal a fresh one, after seeded random edits. */
#include "incline-tree-reader.h"
#include "trees.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { N_TREES = 6, N_FIRST_FILES = 60, N_EDITS = 50, MOST_INCLUDES = 4 };

/* Few names in many folders, so that most includes have to be inferred. */
static const char *const folders[] = {"",
                                      "src/",
                                      "src/ui/",
                                      "include/",
                                      "include/lib/",
                                      "port/a/include/",
                                      "port/a/include/lib/",
                                      "port/b/include/lib/",
                                      "tools/deep/far/away/",
                                      "tools/deep/far/away/lib/"};
static const char *const names[] = {"a.h", "b.h", "c.h",    "d.h", "e.h", "f.h",     "g.h",   "h.h",
                                    "i.h", "j.h", "time.h", "m.c", "n.c", "ops.def", "a.h.in"};

#define PICK(dice, list) (list)[g_rand_int_range((dice), 0, G_N_ELEMENTS(list))]

static char *make_line(GRand *dice) {
  static const char *const prefixes[] = {"", "", "lib/", "lib/", "ui/", "../", "include/"};
  static const char *const others[] = {"\n",
                                       "int x;\n",
                                       "export module m;\n",
                                       "import m;\n",
                                       "#include_next <a.h>\n",
                                       "#include \"\xff.h\"\n"};
  if (g_rand_int_range(dice, 0, 4) == 0)
    return g_strdup(PICK(dice, others));
  gboolean is_angled = g_rand_boolean(dice);
  const char *prefix = PICK(dice, prefixes), *name = PICK(dice, names);
  return g_strconcat(is_angled ? "#include <" : "#include \"", prefix, name, is_angled ? ">\n" : "\"\n",
                     NULL);
}

static char *make_path(const char *root, GRand *dice) {
  const char *folder = PICK(dice, folders);
  return g_strconcat(root, "/", folder, PICK(dice, names), NULL);
}

static void add_file(const char *root, GRand *dice, GPtrArray *paths) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = g_rand_int_range(dice, 0, MOST_INCLUDES + 1); i > 0; i--) {
    g_autofree char *line = make_line(dice);
    g_string_append(text, line);
  }
  char *path = make_path(root, dice);
  write_scratch(path, text->str);
  g_ptr_array_add(paths, path);
}

static void add_link(const char *root, GRand *dice, const char *target, GPtrArray *paths) {
  g_autofree char *path = make_path(root, dice);
  int (*make)(const char *, const char *) = g_rand_boolean(dice) ? link : symlink;
  if (make(target, scratch_path(path)) == 0)
    g_ptr_array_add(paths, g_steal_pointer(&path));
}

/* Some editors write into the file, and others replace it. */
static void save(const char *path, const char *text, GRand *dice) {
  GFileSetContentsFlags how =
      g_rand_boolean(dice) ? G_FILE_SET_CONTENTS_CONSISTENT : G_FILE_SET_CONTENTS_NONE;
  if (how == G_FILE_SET_CONTENTS_NONE)
    g_assert_no_errno(truncate(path, 0));
  g_assert_true(g_file_set_contents_full(path, text, -1, how, 0644, NULL));
}

static void edit(const char *root, GRand *dice, GPtrArray *paths) {
  enum { ADD_FILE, REMOVE_FILE, ADD_LINK, REMOVE_LINE, N_KINDS = 10 };
  const char *path = scratch_path(paths->pdata[g_rand_int_range(dice, 0, (int)paths->len)]);
  g_autofree char *text = NULL;
  int kind = g_rand_int_range(dice, 0, N_KINDS);
  if (kind == ADD_FILE || !g_file_get_contents(path, &text, NULL, NULL)) {
    add_file(root, dice, paths);
  } else if (kind == REMOVE_FILE) {
    g_assert_no_errno(g_remove(path));
  } else if (kind == ADD_LINK) {
    add_link(root, dice, path, paths);
  } else if (kind == REMOVE_LINE && text[0]) {
    save(path, strchr(text, '\n') + 1, dice);
  } else {
    g_autofree char *line = make_line(dice), *longer = g_strconcat(line, text, NULL);
    save(path, longer, dice);
  }
}

static char *describe_all(const InclineGraph *graph) {
  GString *text = g_string_new(NULL);
  for (const InclineNode *node = graph->nodes; node < graph->nodes + graph->n_nodes; node++)
    g_string_append_printf(text, "%s %u %u %u\n", node->name, node->type, node->lines, node->gaps);
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    g_assert_true(g_utf8_validate(edge->spelling, -1, NULL));
    g_string_append_printf(text, "%u>%u %u %u %s %u\n", edge->from, edge->to, edge->evidence, edge->line,
                           edge->spelling, incline_edge_count_directives(edge));
  }
  return g_string_free(text, FALSE);
}

static void test_random_edits(void) {
  guint n_as_before = 0;
  for (guint seed = 0; seed < N_TREES; seed++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *root = g_strdup_printf("tree%u", seed);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < N_FIRST_FILES / (1 + seed % 3); i++)
      add_file(root, dice, paths);
    let_files_settle();
    g_autoptr(InclineGraph) graph = open_input(root, NULL);
    for (guint i = 0; i < N_EDITS; i++) {
      edit(root, dice, paths);
      if (g_rand_boolean(dice))
        let_files_settle();
      InclineGraph *again =
          open_input(root, &(InclineReadOptions){.shortcuts = {.previous = graph, .keeps_listings = TRUE}});
      incline_graph_unref(graph);
      graph = again;
      g_autoptr(InclineGraph) fresh = open_input(root, NULL);
      g_autofree char *expected = describe_all(fresh);
      assert_text(describe_all(graph), expected);
      n_as_before += (guint)incline_include_resolver_answers_as_before(graph->sources->resolver);
    }
  }
  /* Both ways must have been tried often. */
  g_assert_cmpuint(n_as_before, >, N_TREES * N_EDITS / 5);
  g_assert_cmpuint(n_as_before, <, N_TREES * N_EDITS * 4 / 5);
}

/* The new include in another file proves which of two headers m.c means. */
static void test_save_changes_another_file(void) {
  write_scratch("p/src/m.c", "#include <lib/a.h>\n");
  write_scratch("p/src/n.c", "");
  write_scratch("p/one/lib/a.h", "");
  write_scratch("p/two/lib/a.h", "");
  write_scratch("p/two/lib/b.h", "");
  let_files_settle();
  g_autoptr(InclineGraph) before = open_input("p", NULL);
  assert_text(describe_includes(before), "src/m.c>one/lib/a.h?");
  write_scratch("p/src/n.c", "#include <lib/b.h>\n");
  g_autoptr(InclineGraph) after = open_input("p", &(InclineReadOptions){.shortcuts.previous = before});
  assert_text(describe_includes(after), "src/m.c>two/lib/a.h src/n.c>two/lib/b.h");
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/reading-again/random-edits", test_random_edits);
  g_test_add_func("/reading-again/save-changes-another-file", test_save_changes_another_file);
  return g_test_run();
}
