#include "incline-rule.h"

#include "incline-path.h"

static gboolean is_named_by(const InclineNode *node, const char *glob) {
  const char *path = incline_node_get_full_name(node);
  return path && incline_path_matches_glob(path, glob);
}

static gboolean check_glob(const char *glob, const InclineGraph *graph, GError **error) {
  gboolean is_folder = FALSE;
  g_autofree char *below = g_strconcat(glob, g_str_has_suffix(glob, "/") ? "**" : "/**", NULL);
  for (guint node = 0; node < graph->n_nodes; node++) {
    if (is_named_by(&graph->nodes[node], glob))
      return TRUE;
    is_folder = is_folder || is_named_by(&graph->nodes[node], below);
  }
  if (is_folder)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME,
                _("“%s” matches no file. For all files in that folder, write “%s”"), glob, below);
  else
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("“%s” matches no file"), glob);
  return FALSE;
}

gboolean incline_rule_validate(const InclineRule *rule, const InclineGraph *graph, GError **error) {
  g_return_val_if_fail(rule && graph, FALSE);
  return check_glob(rule->from, graph, error) && check_glob(rule->to, graph, error);
}

/* Per node: the nearest banned file that including it brings in, or INCLINE_NONE. */
static guint *find_banned(const InclineRule *rule, const InclineGraph *graph, const InclineMask *mask) {
  guint *banned = incline_indices_new(graph->n_nodes), count = 0;
  g_autofree guint *queue = g_new(guint, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    if (is_named_by(&graph->nodes[node], rule->to))
      banned[node] = queue[count++] = node;
  for (guint head = 0; rule->is_transitive && head < count; head++) {
    InclineEdgeList list = incline_graph_edges_of(graph, queue[head], INCLINE_IN);
    for (guint i = 0; i < list.length; i++) {
      guint includer = graph->edges[list.edges[i]].from;
      if (banned[includer] == INCLINE_NONE &&
          incline_mask_follows(mask, graph, list.edges[i], INCLINE_FOLLOW_COUNTED)) {
        banned[includer] = banned[queue[head]];
        queue[count++] = includer;
      }
    }
  }
  return banned;
}

GArray *incline_rule_find_breaches(const InclineRule *rule, const InclineGraph *graph,
                                   const InclineMask *mask) {
  g_return_val_if_fail(rule && graph, NULL);
  g_autofree guint *banned = find_banned(rule, graph, mask);
  GArray *breaches = g_array_new(FALSE, FALSE, sizeof(InclineBreach));
  for (guint e = 0; e < graph->n_edges; e++) {
    InclineBreach breach = {e, banned[graph->edges[e].to]};
    if (breach.banned != INCLINE_NONE && incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_COUNTED) &&
        is_named_by(&graph->nodes[graph->edges[e].from], rule->from))
      g_array_append_val(breaches, breach);
  }
  return breaches;
}

GArray *incline_rule_find_new_breaches(const InclineRule *rule, const InclineComparison *comparison) {
  g_return_val_if_fail(rule && comparison, NULL);
  const InclineComparisonSide *old = &comparison->sides[INCLINE_OLD], *new = &comparison->sides[INCLINE_NEW];
  /* What the old version may have had is not known to be new. */
  g_autoptr(InclineMask) lenient = incline_mask_new(old->graph, NULL, TRUE);
  g_autoptr(GArray) before = incline_rule_find_breaches(rule, old->graph, lenient);
  g_autofree guint8 *was_breach = g_new0(guint8, old->graph->n_edges + 1);
  for (guint i = 0; i < before->len; i++)
    was_breach[g_array_index(before, InclineBreach, i).edge] = TRUE;
  g_autoptr(GArray) all = incline_rule_find_breaches(rule, new->graph, new->mask);
  GArray *breaches = g_array_new(FALSE, FALSE, sizeof(InclineBreach));
  for (guint i = 0; i < all->len; i++) {
    InclineBreach breach = g_array_index(all, InclineBreach, i);
    guint twin = incline_comparison_find_twin_edge(comparison, INCLINE_NEW, breach.edge);
    if (twin != INCLINE_NONE
            ? !was_breach[twin]
            : comparison->both->edges[new->edge_in_both[breach.edge]].mark == INCLINE_MARK_ADDED)
      g_array_append_val(breaches, breach);
  }
  return breaches;
}
