/* Files by their folders, and folders in layers. */
#include "incline-folder-tree.h"
#include "support.h"

static const char *path_at(gconstpointer paths, guint index) {
  return ((const char *const *)paths)[index];
}

static void test_tree(void) {
  const char *paths[] = {"b/z.h",           "a-b/x.h",  NULL,    "top.c",
                         "a/only/deep/y.h", "b/in/w.h", "b/a.h", "/usr/v.h"};
  g_autoptr(InclineFolderTree) tree = incline_folder_tree_new(NULL, G_N_ELEMENTS(paths), path_at, paths);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < tree->top->n_files; i++)
    g_string_append_printf(text, "%s ", paths[tree->top->files[i]]);
  g_assert_cmpstr(text->str, ==, "top.c /usr/v.h a/only/deep/y.h a-b/x.h b/z.h b/a.h b/in/w.h ");
  const InclineFolder *b = incline_folder_tree_find(tree, "b");
  g_assert_true(b == incline_folder_tree_find(tree, "b/") && b->parent == tree->top);
  g_assert_true(b->n_own_files == 2 && b->n_files == 3 && incline_folder_skip_wrappers(b) == b);
  g_assert_cmpstr(incline_folder_skip_wrappers(incline_folder_tree_find(tree, "a"))->path, ==,
                  "a/only/deep/");
  g_assert_null(incline_folder_tree_find(tree, "b/z.h"));
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/folders/tree", test_tree);
  return g_test_run();
}
