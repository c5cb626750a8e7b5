#include "incline-comparison.h"

#include "incline-closure.h"
#include "incline-derive.h"
#include "incline-exceptions.h"
#include "incline-parallel.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* With these, a file's list may lack an include that is written plainly. */
enum {
  GAPS_IN_LISTS = INCLINE_GAP_UNRECORDED | INCLINE_GAP_DAMAGED | INCLINE_GAP_STALE | INCLINE_GAP_UNREAD_FILE |
                  INCLINE_GAP_UNDOCUMENTED | INCLINE_GAP_FAILED_COMMAND
};

static InclineVersion other_than(InclineVersion version) {
  return version == INCLINE_OLD ? INCLINE_NEW : INCLINE_OLD;
}

guint incline_comparison_find_twin_edge(const InclineComparison *self, InclineVersion version, guint edge) {
  const InclineEdge *it = &self->sides[version].graph->edges[edge];
  const InclineComparisonSide *other = &self->sides[other_than(version)];
  guint from = self->matching.twins[version][it->from], to = self->matching.twins[version][it->to];
  guint twin = from == INCLINE_NONE || to == INCLINE_NONE ? INCLINE_NONE
                                                          : incline_graph_find_edge(other->graph, from, to);
  return twin == INCLINE_NONE || incline_mask_removes(other->mask, twin) ? INCLINE_NONE : twin;
}

static gboolean has_guess_spelled(const InclineGraph *graph, guint node, const char *spelling) {
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
  for (guint i = 0; spelling && i < list.length; i++)
    if (!incline_edge_is_certain(&graph->edges[list.edges[i]]) &&
        g_strcmp0(graph->edges[list.edges[i]].spelling, spelling) == 0)
      return TRUE;
  return FALSE;
}

/* Whether a graph that lacks this file may have failed to read it: a command that fails reads only part of
 * its headers, and a folder may not open. Only the disk can tell that the file is really gone. */
static gboolean may_have_missed(const InclineGraph *graph, const InclineNode *file) {
  if (!incline_graph_has_unread_sources(graph))
    return FALSE;
  if (!file->path)
    return TRUE;
  g_autofree char *path = g_build_filename(graph->sources_folder, file->path, NULL);
  GStatBuf status;
  return g_lstat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

/* Whether the other version, which does not have this edge, would have it if it were there. */
static gboolean is_known_absent(const InclineComparison *self, InclineVersion version,
                                const InclineEdge *edge) {
  const InclineGraph *other = self->sides[other_than(version)].graph;
  guint from = self->matching.twins[version][edge->from], to = self->matching.twins[version][edge->to];
  if (other->kind == INCLINE_KIND_PROJECT) {
    /* Of an undocumented header Doxygen leaves a listing, but of such a source no trace. */
    const InclineNode *includer = &self->sides[version].graph->nodes[edge->from];
    guint hiding_gaps = INCLINE_GAP_UNRECORDED | INCLINE_GAP_DAMAGED;
    if (incline_node_is_compiled(includer))
      hiding_gaps |= INCLINE_GAP_UNDOCUMENTED;
    if (from == INCLINE_NONE)
      return !(other->gaps & hiding_gaps) && !may_have_missed(other, includer);
    return !incline_graph_has_gap(other, INCLINE_GAP_UNRECORDED) &&
           !(other->nodes[from].gaps & GAPS_IN_LISTS) && !has_guess_spelled(other, from, edge->spelling);
  }
  if (other->gaps & GAPS_IN_LISTS)
    return FALSE;
  guint inner = incline_kind_outward(other->kind) == INCLINE_OUT ? from : to;
  if (inner == INCLINE_NONE)
    return !self->has_different_roots && !other->any_truncated;
  return (from != INCLINE_NONE && to != INCLINE_NONE) ||
         (other->nodes[inner].truncated != INCLINE_YES && !other->nodes[inner].omitted);
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer nodes) {
  return strcmp(incline_node_get_reference((InclineNode *)nodes + *(const guint *)a),
                incline_node_get_reference((InclineNode *)nodes + *(const guint *)b));
}

static void sort_by_path(GArray *nodes, const InclineGraph *graph) {
  g_array_sort_with_data(nodes, compare_paths, (gpointer)graph->nodes);
}

/* An outside header may be any of the other side's unnamed boxes, or one that an old map leaves out. */
static gboolean may_hide_outside_headers(const InclineGraph *graph) {
  for (guint node = 0; node < graph->n_nodes; node++)
    if (!graph->nodes[node].name || graph->nodes[node].placed)
      return TRUE;
  return FALSE;
}

static void list_own_files(InclineComparison *self, InclineVersion version) {
  InclineComparisonSide *side = &self->sides[version];
  const InclineGraph *other = self->sides[other_than(version)].graph;
  gboolean outside_is_unknown = may_hide_outside_headers(other);
  for (guint node = 0; node < side->graph->n_nodes; node++) {
    const InclineNode *file = &side->graph->nodes[node];
    gboolean is_outside = incline_graph_is_outside(side->graph, node);
    if (self->matching.twins[version][node] != INCLINE_NONE || !file->name ||
        (is_outside && outside_is_unknown) || may_have_missed(other, file))
      continue;
    g_array_append_val(is_outside ? side->outside_files : side->files, node);
  }
  sort_by_path(side->files, side->graph);
  sort_by_path(side->outside_files, side->graph);
}

static void list_own_includes(InclineComparison *self, InclineVersion version) {
  InclineComparisonSide *side = &self->sides[version];
  gboolean outside_is_unknown = may_hide_outside_headers(self->sides[other_than(version)].graph);
  for (guint e = 0; e < side->graph->n_edges; e++) {
    const InclineEdge *edge = &side->graph->edges[e];
    gboolean may_be_unnamed = outside_is_unknown && incline_graph_is_outside(side->graph, edge->to) &&
                              self->matching.twins[version][edge->to] == INCLINE_NONE;
    if (incline_mask_follows(side->mask, side->graph, e, INCLINE_FOLLOW_TRUSTED) &&
        side->graph->nodes[edge->from].name && side->graph->nodes[edge->to].name && !may_be_unnamed &&
        incline_comparison_find_twin_edge(self, version, e) == INCLINE_NONE &&
        is_known_absent(self, version, edge))
      g_array_append_val(side->includes, e);
  }
}

static gboolean is_one_group(const InclineComponents *theirs, const guint *twins, const GArray *files) {
  guint first = twins[g_array_index(files, guint, 0)];
  for (guint i = 0; i < files->len; i++) {
    guint twin = twins[g_array_index(files, guint, i)];
    if (twin == INCLINE_NONE || theirs->group_of[twin] != theirs->group_of[first] ||
        !incline_components_node_is_cyclic(theirs, twin))
      return FALSE;
  }
  return TRUE;
}

/* Whether an include within the cycle is known to be missing on the other side, or to be conditional there.
 */
static gboolean needs_a_change(const InclineComparison *self, InclineVersion version,
                               const InclineCycle *cycle, const guint8 *is_own) {
  const InclineGraph *graph = self->sides[version].graph, *other = self->sides[other_than(version)].graph;
  for (guint i = 0; i < cycle->files->len; i++) {
    InclineEdgeList list = incline_graph_edges_of(graph, g_array_index(cycle->files, guint, i), INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &graph->edges[list.edges[k]];
      guint twin = incline_comparison_find_twin_edge(self, version, list.edges[k]);
      gboolean was_conditional = twin != INCLINE_NONE && other->edges[twin].condition && !edge->condition;
      if ((is_own[list.edges[k]] || was_conditional) && incline_cycle_holds(cycle, edge->to))
        return TRUE;
    }
  }
  return FALSE;
}

static void list_own_cycles(InclineComparison *self, InclineVersion version) {
  InclineComparisonSide *side = &self->sides[version], *other = &self->sides[other_than(version)];
  g_autoptr(GArray) cycles = incline_cycles_new(side->graph, side->mask);
  side->cycles = incline_cycles_new_empty();
  side->conditional_cycles = incline_cycles_new_empty();
  g_autoptr(InclineMask) unexcused = incline_exceptions_make_mask(other->graph, other->mask);
  g_autoptr(InclineComponents) firm = incline_components_new(other->graph, unexcused, INCLINE_FOLLOW_FIRM);
  g_autoptr(InclineComponents) trusted =
      incline_components_new(other->graph, unexcused, INCLINE_FOLLOW_TRUSTED);
  g_autofree guint8 *is_own = g_new0(guint8, side->graph->n_edges + 1);
  for (guint i = 0; i < side->includes->len; i++)
    is_own[g_array_index(side->includes, guint, i)] = TRUE;
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    if (!is_one_group(cycle->is_conditional ? trusted : firm, self->matching.twins[version], cycle->files) &&
        needs_a_change(self, version, cycle, is_own))
      incline_cycles_add_copy(
          incline_cycle_counts(cycle, side->mask) ? side->cycles : side->conditional_cycles, cycle);
  }
}

static void compare_side(guint version, gpointer data) {
  InclineComparison *self = data;
  InclineComparisonSide *side = &self->sides[version];
  side->files = g_array_new(FALSE, FALSE, sizeof(guint));
  side->outside_files = g_array_new(FALSE, FALSE, sizeof(guint));
  side->includes = g_array_new(FALSE, FALSE, sizeof(guint));
  list_own_files(self, version);
  list_own_includes(self, version);
  list_own_cycles(self, version);
  side->total = incline_cost_get_total(side->graph, side->mask, self->unit);
}

static void list_shared(InclineComparison *self) {
  const InclineGraph *new = self->sides[INCLINE_NEW].graph;
  self->shared = g_array_new(FALSE, FALSE, sizeof(guint));
  self->moved = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < new->n_nodes; node++) {
    if (self->matching.twins[INCLINE_NEW][node] != INCLINE_NONE)
      g_array_append_val(self->shared, node);
    if (self->matching.is_moved[node])
      g_array_append_val(self->moved, node);
  }
  sort_by_path(self->shared, new);
  sort_by_path(self->moved, new);
}

static int compare_resizes(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(ABS(((const InclineResize *)b)->change), ABS(((const InclineResize *)a)->change));
}

static void list_resized(InclineComparison *self) {
  const InclineComparisonSide *old = &self->sides[INCLINE_OLD], *new = &self->sides[INCLINE_NEW];
  self->resized = g_array_new(FALSE, FALSE, sizeof(InclineResize));
  if (!incline_size_unit_is_lines(self->unit))
    return;
  g_autoptr(GArray) sources = incline_cost_list_sources(new->graph, new->mask);
  g_autofree guint *is_source = g_new0(guint, new->graph->n_nodes + 1);
  for (guint i = 0; i < sources->len; i++)
    is_source[g_array_index(sources, guint, i)] = 1;
  g_autoptr(InclineComponents) components =
      incline_components_new(new->graph, new->mask, INCLINE_FOLLOW_COUNTED);
  g_autofree guint64 *n_sources = incline_closure_weigh_reached(components, INCLINE_IN, is_source);
  for (guint i = 0; i < self->shared->len; i++) {
    guint node = g_array_index(self->shared, guint, i), is = new->graph->nodes[node].lines;
    guint was = old->graph->nodes[self->matching.twins[INCLINE_NEW][node]].lines;
    InclineResize resize = {node, ((gint64)is - was) * (gint64)n_sources[node]};
    if (is != INCLINE_NONE && was != INCLINE_NONE && resize.change != 0)
      g_array_append_val(self->resized, resize);
  }
  g_array_sort(self->resized, compare_resizes);
}

/* The old version's files have no node in the draft yet. */
static void mark_own_files(InclineComparison *self, InclineDraft *draft, InclineVersion version,
                           const GArray *files) {
  InclineComparisonSide *side = &self->sides[version];
  for (guint i = 0; i < files->len; i++) {
    guint node = g_array_index(files, guint, i);
    if (version == INCLINE_OLD)
      side->node_in_both[node] = incline_derive_add_node(draft, &side->graph->nodes[node]);
    incline_draft_node(draft, side->node_in_both[node])->mark =
        version == INCLINE_OLD ? INCLINE_MARK_REMOVED : INCLINE_MARK_ADDED;
  }
}

static void unite_nodes(InclineComparison *self, InclineDraft *draft) {
  InclineComparisonSide *old = &self->sides[INCLINE_OLD], *new = &self->sides[INCLINE_NEW];
  new->node_in_both = incline_indices_new(new->graph->n_nodes);
  old->node_in_both = g_memdup2(self->matching.twins[INCLINE_OLD], (old->graph->n_nodes + 1) * sizeof(guint));
  for (guint node = 0; node < new->graph->n_nodes; node++) {
    new->node_in_both[node] = incline_derive_add_node(draft, &new->graph->nodes[node]);
    incline_draft_node(draft, node)->mark =
        self->matching.is_moved[node] ? INCLINE_MARK_MOVED : INCLINE_MARK_NONE;
  }
  mark_own_files(self, draft, INCLINE_NEW, new->files);
  mark_own_files(self, draft, INCLINE_NEW, new->outside_files);
  mark_own_files(self, draft, INCLINE_OLD, old->files);
  mark_own_files(self, draft, INCLINE_OLD, old->outside_files);
}

static void unite_edges(InclineComparison *self, InclineDraft *draft, InclineVersion version) {
  const InclineComparisonSide *side = &self->sides[version];
  g_autofree guint8 *is_own = g_new0(guint8, side->graph->n_edges + 1);
  for (guint i = 0; i < side->includes->len; i++)
    is_own[g_array_index(side->includes, guint, i)] = TRUE;
  for (guint e = 0; e < side->graph->n_edges; e++) {
    InclineEdge edge = side->graph->edges[e];
    edge.from = side->node_in_both[edge.from];
    edge.to = side->node_in_both[edge.to];
    if (edge.from == INCLINE_NONE || edge.to == INCLINE_NONE || incline_mask_removes(side->mask, e) ||
        (version == INCLINE_OLD && incline_comparison_find_twin_edge(self, version, e) != INCLINE_NONE))
      continue;
    edge.route = (InclineRoute){0};
    /* The new version may still have it. */
    edge.evidence = version == INCLINE_OLD && !is_own[e] ? INCLINE_PROBABLE : edge.evidence;
    InclineMark change = version == INCLINE_NEW ? INCLINE_MARK_ADDED : INCLINE_MARK_REMOVED;
    edge.mark = is_own[e] ? change : INCLINE_MARK_NONE;
    g_array_append_val(draft->edges, edge);
  }
}

static void locate_edges(InclineComparisonSide *side, const InclineGraph *both) {
  side->edge_in_both = incline_indices_new(side->graph->n_edges);
  for (guint e = 0; e < side->graph->n_edges; e++) {
    guint from = side->node_in_both[side->graph->edges[e].from],
          to = side->node_in_both[side->graph->edges[e].to];
    if (from != INCLINE_NONE && to != INCLINE_NONE)
      side->edge_in_both[e] = incline_graph_find_edge(both, from, to);
  }
}

static GArray *list_changed(const InclineGraph *both) {
  g_autofree guint8 *is_touched = g_new0(guint8, both->n_nodes + 1);
  for (const InclineEdge *edge = both->edges; edge < both->edges + both->n_edges; edge++)
    if (edge->mark != INCLINE_MARK_NONE)
      is_touched[edge->from] = is_touched[edge->to] = TRUE;
  GArray *changed = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < both->n_nodes; node++)
    if (is_touched[node] || both->nodes[node].mark != INCLINE_MARK_NONE)
      g_array_append_val(changed, node);
  return changed;
}

static void unite(InclineComparison *self) {
  InclineGraph *new = self->sides[INCLINE_NEW].graph;
  InclineDraft *draft = incline_derive_draft(new, new->kind);
  incline_derive_add_origin(draft, self->sides[INCLINE_OLD].graph);
  draft->root = new->root;
  draft->root_name = new->root_name;
  /* The new version's nodes keep their numbers, so its compilations hold here too. */
  draft->compilations = g_array_new(FALSE, FALSE, sizeof(InclineCompilation));
  g_array_append_vals(draft->compilations, new->compilations, new->n_compilations);
  unite_nodes(self, draft);
  unite_edges(self, draft, INCLINE_NEW);
  unite_edges(self, draft, INCLINE_OLD);
  self->both = incline_draft_finish(draft);
  self->both->joins_two_roots = self->has_different_roots;
  locate_edges(&self->sides[INCLINE_OLD], self->both);
  locate_edges(&self->sides[INCLINE_NEW], self->both);
  self->changed = list_changed(self->both);
}

InclineComparison *incline_comparison_new(InclineGraph *old, InclineGraph *new, InclineMask *mask,
                                          InclineProgress *progress, GCancellable *cancellable) {
  g_return_val_if_fail(old && new, NULL);
  g_autoptr(InclineComparison) self = g_atomic_rc_box_new0(InclineComparison);
  self->sides[INCLINE_OLD].graph = incline_graph_ref(old);
  self->sides[INCLINE_OLD].mask = incline_mask_new(old, NULL, incline_mask_get_trust(mask));
  self->sides[INCLINE_NEW].graph = incline_graph_ref(new);
  self->sides[INCLINE_NEW].mask = mask ? incline_mask_ref(mask) : NULL;
  self->matching = incline_matching_new(old, new);
  self->has_different_roots =
      old->root != INCLINE_NONE && new->root != INCLINE_NONE &&
      (self->matching.twins[INCLINE_OLD][old->root] != new->root || old->kind != new->kind);
  self->unit = incline_cost_get_unit(new);
  self->unit = self->unit == incline_cost_get_unit(old) ? self->unit : INCLINE_SIZE_FILES;
  self->figure = MAX(incline_cost_judge_counts(old, mask), incline_cost_judge_counts(new, mask));
  incline_parallel_for(G_N_ELEMENTS(self->sides), compare_side, self);
  GArray *added = self->sides[INCLINE_NEW].includes;
  self->cuts = added->len > 0 ? incline_cuts_new_in_unit(new, mask, self->unit, progress, cancellable) : NULL;
  if (self->cuts)
    incline_cuts_sort(self->cuts, added);
  list_shared(self);
  list_resized(self);
  unite(self);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

InclineComparison *incline_comparison_ref(InclineComparison *self) {
  return g_atomic_rc_box_acquire(self);
}

static void comparison_clear(gpointer data) {
  InclineComparison *self = data;
  for (InclineComparisonSide *side = self->sides; side < self->sides + G_N_ELEMENTS(self->sides); side++) {
    g_array_unref(side->files);
    g_array_unref(side->outside_files);
    g_array_unref(side->includes);
    g_array_unref(side->cycles);
    g_array_unref(side->conditional_cycles);
    g_free(side->node_in_both);
    g_free(side->edge_in_both);
    g_clear_pointer(&side->mask, incline_mask_unref);
    incline_graph_unref(side->graph);
  }
  incline_matching_clear(&self->matching);
  g_array_unref(self->moved);
  g_array_unref(self->resized);
  g_array_unref(self->shared);
  g_array_unref(self->changed);
  g_clear_pointer(&self->cuts, incline_cuts_unref);
  incline_graph_unref(self->both);
}

void incline_comparison_unref(InclineComparison *self) {
  g_atomic_rc_box_release_full(self, comparison_clear);
}

gboolean incline_comparison_has_changes(const InclineComparison *self) {
  return self->changed->len > 0 || self->sides[INCLINE_OLD].cycles->len > 0 ||
         self->sides[INCLINE_NEW].cycles->len > 0;
}
