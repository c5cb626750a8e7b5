#include "incline-graph.h"

#include "incline-draft.h"
#include "incline-text.h"

#include <string.h>

enum { MAX_CANDIDATES_LISTED = 12 };

InclineGraph *incline_graph_ref(InclineGraph *graph) {
  return g_atomic_rc_box_acquire(graph);
}

static void graph_clear(gpointer data) {
  InclineGraph *graph = data;
  for (int direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    g_free(graph->first_edge[direction]);
    g_free(graph->edge_list[direction]);
  }
  incline_draft_free(graph->storage);
}

void incline_graph_unref(InclineGraph *graph) {
  g_atomic_rc_box_release_full(graph, graph_clear);
}

guint incline_graph_find_edge(const InclineGraph *graph, guint from, guint to) {
  guint low = graph->first_edge[INCLINE_OUT][from], high = graph->first_edge[INCLINE_OUT][from + 1];
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (graph->edges[middle].to == to)
      return middle;
    if (graph->edges[middle].to < to)
      low = middle + 1;
    else
      high = middle;
  }
  return INCLINE_NONE;
}

gboolean incline_graph_is_system(const InclineGraph *graph, guint node) {
  return incline_kind_is_about_files(graph->kind) && node != graph->root && !graph->nodes[node].key;
}

const char *incline_node_get_full_name(const InclineNode *node) {
  return node->path ? node->path : node->name;
}

typedef enum { MATCH_NONE, MATCH_LONGER, MATCH_TAIL, MATCH_NAME, MATCH_PATH, MATCH_ID } Match;

static Match match_node(const InclineNode *node, const char *name) {
  const char *full_name = incline_node_get_full_name(node);
  if (strcmp(node->id, name) == 0)
    return MATCH_ID;
  if (!full_name)
    return MATCH_NONE;
  if (strcmp(full_name, name) == 0)
    return MATCH_PATH;
  /* A bare "util.h" is how one includer spelled it, and says nothing of which util.h the user means. */
  if (g_strcmp0(node->name, name) == 0 && strchr(name, '/'))
    return MATCH_NAME;
  if (incline_path_has_tail(full_name, name) || (node->name && incline_path_has_tail(node->name, name)))
    return MATCH_TAIL;
  /* The user may know folders that the map does not. */
  return !node->path && node->key && incline_path_has_tail(name, full_name) ? MATCH_LONGER : MATCH_NONE;
}

static void set_ambiguous(const InclineGraph *graph, const char *name, GArray *candidates, GError **error) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < MIN(candidates->len, MAX_CANDIDATES_LISTED); i++) {
    const InclineNode *node = &graph->nodes[g_array_index(candidates, guint, i)];
    g_string_append_printf(list, "%s%s (%s)", i ? ", " : "", incline_node_get_full_name(node), node->id);
  }
  if (candidates->len > MAX_CANDIDATES_LISTED)
    g_string_append(list, ", …");
  /* Translators: the second %s is a list of file names. */
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME, _("“%s” could be any of: %s"), name,
              list->str);
}

guint incline_graph_look_up(const InclineGraph *graph, const char *name, GError **error) {
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(guint));
  Match best = MATCH_LONGER;
  for (guint i = 0; i < graph->n_nodes; i++) {
    Match match = match_node(&graph->nodes[i], name);
    if (match > best)
      g_array_set_size(candidates, 0);
    best = MAX(best, match);
    if (match == best)
      g_array_append_val(candidates, i);
  }
  if (candidates->len == 1)
    return g_array_index(candidates, guint, 0);
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  if (candidates->len == 0)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("Nothing here is named “%s”"), valid);
  else
    set_ambiguous(graph, valid, candidates, error);
  return INCLINE_NONE;
}

char *incline_node_identify(const InclineNode *node) {
  if (node->key)
    return g_strconcat(node->external ? "external:" : "page:", node->key, NULL);
  if (node->name)
    return g_strconcat("name:", node->name, NULL);
  /* All that tells one unnamed box from another is where it stands. */
  return g_strdup_printf("box:%s:%.0f,%.0f", node->id, node->box.x0, node->box.y0);
}
