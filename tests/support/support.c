#include "support.h"

#include "incline-look-up.h"
#include "incline-path.h"
#include "incline-store.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FOLDERS = 16 };

static char *scratch_root;

static const char *get_scratch_root(void);

void support_init(int *argc, char ***argv) {
  g_autofree char *state = g_build_filename(get_scratch_root(), "state", NULL);
  g_setenv("XDG_STATE_HOME", state, TRUE);
  g_assert_cmpstr(g_get_user_state_dir(), ==, state);
  g_test_init(argc, argv, NULL);
  incline_init();
}

void support_init_for_gtk(int *argc, char ***argv) {
  support_init(argc, argv);
  g_assert_nonnull(g_getenv("INCLINE_HEADLESS"));
}

static const char *keep_path(const char *folder, const char *name) {
  g_autofree char *path = g_canonicalize_filename(name, folder);
  return g_intern_string(path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
  (void)status, (void)type, (void)place;
  return remove(path);
}

void forget_stored_work(void) {
  incline_store_wait();
  g_autofree char *folder = incline_store_get_folder();
  g_assert_true(scratch_root && g_str_has_prefix(folder, scratch_root));
  nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch(void) {
  incline_store_wait();
  nftw(scratch_root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

/* Not G_TEST_OPTION_ISOLATE_DIRS: GLib leaks its folder names at each test, which LeakSanitizer reports. */
static const char *get_scratch_root(void) {
  if (!scratch_root) {
    scratch_root = g_dir_make_tmp("incline-test-XXXXXX", NULL);
    g_assert_nonnull(scratch_root);
    g_assert_no_errno(atexit(remove_scratch));
  }
  return scratch_root;
}

const char *scratch_path(const char *name) {
  g_autofree char *own =
      g_build_filename(get_scratch_root(), g_test_initialized() ? g_test_get_path() : "bench", NULL);
  const char *path = keep_path(own, name);
  g_autofree char *folder = g_path_get_dirname(path);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  return path;
}

const char *example_path(const char *name) {
  return keep_path(SOURCE_ROOT "/data/example/html", name);
}

const char *fixture_path(const char *name) {
  return keep_path(SOURCE_ROOT "/tests/fixtures", name);
}

static void write_text(const char *path, const char *text) {
  g_autoptr(GError) error = NULL;
  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error);
  g_assert_no_error(error);
}

const char *write_scratch(const char *name, const char *text) {
  write_text(scratch_path(name), text);
  return scratch_path(name);
}

char *read_text(const char *path) {
  g_autoptr(GError) error = NULL;
  char *text = NULL;
  g_file_get_contents(path, &text, NULL, &error);
  g_assert_no_error(error);
  return text;
}

const char *copy_to_scratch(const char *path, const char *name) {
  g_autofree char *text = read_text(path);
  return write_scratch(name, text);
}

const char *copy_example(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(example_path("."), 0, NULL);
  for (const char *name; (name = g_dir_read_name(dir));) {
    g_autofree char *target = g_build_filename(folder, name, NULL);
    copy_to_scratch(example_path(name), target);
  }
  return scratch_path(folder);
}

const char *copy_example_sources(const char *name) {
  /* With the dot, a second copy overwrites the first instead of going into it. */
  g_autofree char *contents = g_strconcat(example_path("../src"), "/.", NULL);
  const char *argv[] = {"cp", "-R", contents, scratch_path(name), NULL};
  g_assert_true(
      g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
  return scratch_path(name);
}

void edit_file(const char *path, const char *old, const char *replacement) {
  g_autofree char *before = read_text(path);
  g_autoptr(GString) text = g_string_new(before);
  g_assert_cmpuint(g_string_replace(text, old, replacement, 1), ==, 1);
  write_text(path, text->str);
}

static InclineGraph *load(const char *path, gboolean alone) {
  g_autoptr(GError) error = NULL;
  InclineGraph *graph = incline_load_map(path, &(InclineReadOptions){.alone = alone}, NULL, NULL, &error);
  g_assert_no_error(error);
  return graph;
}

InclineGraph *load_path(const char *path) {
  return load(path, FALSE);
}

InclineGraph *load_alone(const char *path) {
  return load(path, TRUE);
}

InclineGraph *load_text(const char *name, const char *text) {
  return load_path(write_scratch(name, text));
}

guint node_named(const InclineGraph *graph, const char *name) {
  g_autoptr(GError) error = NULL;
  guint node = incline_look_up(graph, name, &error);
  g_assert_no_error(error);
  return node;
}

const char *node_label(const InclineGraph *graph, guint node) {
  return graph->nodes[node].name ? incline_path_base(graph->nodes[node].name) : "?";
}

static int compare_strings(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *describe_edges(const InclineGraph *graph, InclineEvidence weakest) {
  g_autoptr(GPtrArray) edges = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (const InclineEdge *edge = graph->edges; graph->n_edges && edge < graph->edges + graph->n_edges; edge++)
    if (edge->evidence <= weakest)
      g_ptr_array_add(edges,
                      g_strconcat(node_label(graph, edge->from), ">", node_label(graph, edge->to), NULL));
  g_ptr_array_sort(edges, compare_strings);
  return edges->len ? g_strjoinv(" ", (char **)edges->pdata) : g_strdup("");
}

char *describe_nodes(const InclineGraph *graph, const GArray *nodes) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < nodes->len; i++)
    g_string_append(g_string_append(text, i ? " " : ""), node_label(graph, g_array_index(nodes, guint, i)));
  return g_string_free(text, FALSE);
}
