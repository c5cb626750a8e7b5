#include "incline-exclusion.h"

/* It loses its path, by which folders and comparisons know the project's own files, and keeps it as its name.
 */
static void make_outside(InclineNode *node, gboolean is_measured) {
  node->type = INCLINE_NODE_OUTSIDE;
  node->name = incline_node_get_full_name(node);
  node->path = NULL;
  node->gaps &= INCLINE_GAP_GUESSED | INCLINE_GAP_FAILED_COMMAND;
  if (!is_measured)
    node->lines = INCLINE_NONE;
}

/* Per node: whether it is one of the project's files, or such a file leads to it. */
static guint8 *find_kept(const InclineDraft *draft) {
  const InclineEdge *edges = (InclineEdge *)draft->edges->data;
  /* The edges are not sorted yet, so each node's are linked in a list. */
  g_autofree guint *first_edge = incline_indices_new(draft->nodes->len);
  g_autofree guint *next_edge = incline_indices_new(draft->edges->len);
  for (guint e = 0; e < draft->edges->len; e++) {
    next_edge[e] = first_edge[edges[e].from];
    first_edge[edges[e].from] = e;
  }
  guint8 *is_kept = g_new0(guint8, draft->nodes->len + 1);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < draft->nodes->len; node++)
    if (incline_draft_node(draft, node)->type != INCLINE_NODE_OUTSIDE) {
      is_kept[node] = TRUE;
      g_array_append_val(queue, node);
    }
  for (guint head = 0; head < queue->len; head++)
    for (guint e = first_edge[g_array_index(queue, guint, head)]; e != INCLINE_NONE; e = next_edge[e])
      if (!is_kept[edges[e].to]) {
        is_kept[edges[e].to] = TRUE;
        g_array_append_val(queue, edges[e].to);
      }
  return is_kept;
}

/* Returns each node's new number, or INCLINE_NONE. */
static guint *drop_nodes(InclineDraft *draft, const guint8 *is_kept) {
  guint *numbers = incline_indices_new(draft->nodes->len), count = 0;
  for (guint node = 0; node < draft->nodes->len; node++)
    if (is_kept[node]) {
      *incline_draft_node(draft, count) = *incline_draft_node(draft, node);
      numbers[node] = count++;
    }
  g_array_set_size(draft->nodes, count);
  return numbers;
}

static void renumber_edges(InclineDraft *draft, const guint *numbers) {
  guint count = 0;
  for (guint e = 0; e < draft->edges->len; e++) {
    InclineEdge edge = g_array_index(draft->edges, InclineEdge, e);
    edge.from = numbers[edge.from];
    edge.to = numbers[edge.to];
    if (edge.from != INCLINE_NONE)
      g_array_index(draft->edges, InclineEdge, count++) = edge;
  }
  g_array_set_size(draft->edges, count);
}

void incline_exclusion_apply(InclineDraft *draft, const GArray *excluded) {
  gboolean is_measured = draft->compilations != NULL;
  for (guint i = 0; i < excluded->len; i++)
    make_outside(incline_draft_node(draft, g_array_index(excluded, guint, i)), is_measured);
  /* The commands of excluded files are not run, so the compiler has read only what the others lead to. */
  if (excluded->len == 0 || is_measured)
    return;
  g_autofree guint8 *is_kept = find_kept(draft);
  g_autofree guint *numbers = drop_nodes(draft, is_kept);
  renumber_edges(draft, numbers);
}
