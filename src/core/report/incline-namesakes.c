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

GStrv incline_namesakes_tell_apart(const InclineGraph *graph, const GArray *nodes) {
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree const char **paths = g_new0(const char *, nodes->len + 1);
  g_autofree gsize *shared = g_new0(gsize, nodes->len + 1);
  for (guint i = 0; i < nodes->len && incline_kind_is_about_files(graph->kind); i++) {
    paths[i] = incline_node_get_full_name(&graph->nodes[g_array_index(nodes, guint, i)]);
    if (paths[i])
      g_hash_table_add(wanted, (gpointer)incline_path_base(paths[i]));
  }
  for (guint node = 0; node < graph->n_nodes; node++) {
    const char *other = incline_node_get_full_name(&graph->nodes[node]);
    if (!other || !g_hash_table_contains(wanted, incline_path_base(other)))
      continue;
    for (guint i = 0; i < nodes->len; i++)
      if (paths[i] && g_array_index(nodes, guint, i) != node &&
          g_str_equal(incline_path_base(paths[i]), incline_path_base(other))) {
        gsize count = count_shared_end(paths[i], other);
        shared[i] = MAX(shared[i], count);
      }
  }
  GStrv names = g_new0(char *, nodes->len + 1);
  for (guint i = 0; i < nodes->len; i++)
    names[i] = shared[i] ? incline_text_printable(find_tail(paths[i], shared[i]))
                         : incline_describe_name(graph, g_array_index(nodes, guint, i), FALSE);
  return names;
}
