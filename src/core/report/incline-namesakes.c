#include "incline-namesakes.h"

#include "incline-describe.h"
#include "incline-path.h"
#include "incline-text.h"

#include <string.h>

static gsize count_shared_end(const char *a, const char *b) {
  gsize a_length = strlen(a), b_length = strlen(b), count = 0;
  while (count < MIN(a_length, b_length) && a[a_length - 1 - count] == b[b_length - 1 - count])
    count++;
  return count;
}

/* The shortest end of `path`, from a slash on, that is longer than `shared` bytes. */
static const char *find_tail(const char *path, gsize shared) {
  const char *end = path + strlen(path), *tail = incline_path_base(path);
  while (tail > path && (gsize)(end - tail) <= shared)
    for (tail--; tail > path && tail[-1] != '/';)
      tail--;
  return tail;
}

typedef struct {
  const char *path;
  guint node;
} Namesake;

/* Of the byte before `rest`. A slash comes first, which keeps the files of one name together. */
static int get_rank(const char *path, gsize rest) {
  if (rest == 0)
    return -1;
  return path[rest - 1] == '/' ? 0 : (guchar)path[rest - 1];
}

/* By their paths read backwards, so that those which share most of their ends are neighbours. */
static int compare_ends(gconstpointer left, gconstpointer right) {
  const char *a = ((const Namesake *)left)->path, *b = ((const Namesake *)right)->path;
  gsize shared = count_shared_end(a, b), a_rest = strlen(a) - shared, b_rest = strlen(b) - shared;
  return INCLINE_COMPARE(get_rank(a, a_rest), get_rank(b, b_rest));
}

/* The files of the graph that have the name of one of `nodes`, those too. */
static GArray *list_namesakes(const InclineGraph *graph, const GArray *nodes) {
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < nodes->len; i++) {
    const char *path = incline_node_get_full_name(&graph->nodes[g_array_index(nodes, guint, i)]);
    if (path)
      g_hash_table_add(wanted, (gpointer)incline_path_base(path));
  }
  GArray *namesakes = g_array_new(FALSE, FALSE, sizeof(Namesake));
  for (guint node = 0; node < graph->n_nodes; node++) {
    Namesake file = {incline_node_get_full_name(&graph->nodes[node]), node};
    if (file.path && graph->nodes[node].type != INCLINE_NODE_OTHER &&
        g_hash_table_contains(wanted, incline_path_base(file.path)))
      g_array_append_val(namesakes, file);
  }
  g_array_sort(namesakes, compare_ends);
  return namesakes;
}

GStrv incline_namesakes_tell_apart(const InclineGraph *graph, const GArray *nodes) {
  g_return_val_if_fail(graph && nodes, NULL);
  g_autoptr(GArray) namesakes = list_namesakes(graph, nodes);
  g_autofree guint *shared = g_new0(guint, graph->n_nodes + 1); /* bytes at the end of each path */
  for (guint i = 1; i < namesakes->len; i++) {
    const Namesake *a = &g_array_index(namesakes, Namesake, i - 1), *b = a + 1;
    if (g_str_equal(incline_path_base(a->path), incline_path_base(b->path))) {
      shared[b->node] = (guint)count_shared_end(a->path, b->path);
      shared[a->node] = MAX(shared[a->node], shared[b->node]);
    }
  }
  GStrv names = g_new0(char *, nodes->len + 1);
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    names[i] =
        shared[node]
            ? incline_text_printable(find_tail(incline_node_get_full_name(&graph->nodes[node]), shared[node]))
            : incline_describe_name(graph, node, FALSE);
  }
  return names;
}
