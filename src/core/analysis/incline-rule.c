#include "incline-rule.h"

#include "incline-path.h"
#include "incline-sweep.h"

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

static guint8 *flag_named(const InclineGraph *graph, const char *glob) {
  guint8 *is_named = g_new0(guint8, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    is_named[node] = (guint8)is_named_by(&graph->nodes[node], glob);
  return is_named;
}

/* What is known of an edge so far. */
typedef struct {
  guint banned; /* the nearest banned file that it leads to, or INCLINE_NONE */
  guint depth;  /* how far beyond the edge that is */
} Lead;

/* Takes what a sweep up from the banned files has found for the edges that leave a file that is bound. */
static void note_leads(const InclineSweep *sweep, const guint8 *is_bound, Lead *leads) {
  g_autofree guint *banned = g_new(guint, sweep->arrivals->len + 1); /* per arrival: where it started */
  for (guint a = 0; a < sweep->arrivals->len; a++) {
    const InclineSweepArrival *arrival = incline_sweep_get_arrival(sweep, a);
    banned[a] = arrival->previous == INCLINE_NONE ? arrival->node : banned[arrival->previous];
    InclineEdgeList list = incline_graph_edges_of(sweep->graph, arrival->node, INCLINE_IN);
    for (guint i = 0; i < list.length; i++) {
      guint edge = list.edges[i];
      gboolean is_nearer = leads[edge].banned == INCLINE_NONE || arrival->depth < leads[edge].depth;
      if (is_bound[sweep->graph->edges[edge].from] && is_nearer &&
          (arrival->compilations & incline_sweep_follows(sweep, edge)))
        leads[edge] = (Lead){banned[a], arrival->depth};
    }
  }
}

GArray *incline_rule_find_breaches(const InclineRule *rule, const InclineGraph *graph,
                                   const InclineMask *mask) {
  g_return_val_if_fail(rule && graph, NULL);
  g_autofree guint8 *is_bound = flag_named(graph, rule->from);
  /* What an outside header includes is not the project's to change. */
  for (guint node = 0; node < graph->n_nodes; node++)
    is_bound[node] &= !incline_graph_is_outside(graph, node);
  g_autofree guint8 *is_banned = flag_named(graph, rule->to);
  g_autofree Lead *leads = g_new0(Lead, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++)
    leads[e].banned = INCLINE_NONE;
  g_auto(InclineSweep) sweep =
      incline_sweep_new(graph, mask, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_TRUSTED});
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    incline_sweep_begin(&sweep, batch);
    for (guint node = 0; node < graph->n_nodes; node++)
      if (is_banned[node])
        incline_sweep_add_start(&sweep, node, INCLINE_ALL_COMPILATIONS);
    if (rule->is_transitive)
      incline_sweep_run(&sweep);
    note_leads(&sweep, is_bound, leads);
  }
  GArray *breaches = g_array_new(FALSE, FALSE, sizeof(InclineBreach));
  for (guint e = 0; e < graph->n_edges; e++)
    if (leads[e].banned != INCLINE_NONE)
      g_array_append_val(breaches, ((InclineBreach){e, leads[e].banned}));
  return breaches;
}

GArray *incline_rule_find_new_breaches(const InclineRule *rule, const InclineComparison *comparison) {
  g_return_val_if_fail(rule && comparison, NULL);
  const InclineComparisonSide *old = &comparison->sides[INCLINE_OLD], *new = &comparison->sides[INCLINE_NEW];
  /* What the old version may have had is not known to be new. */
  g_autoptr(InclineMask) lenient = incline_mask_new(old->graph, NULL, INCLINE_TRUST_PROBABLE);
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
