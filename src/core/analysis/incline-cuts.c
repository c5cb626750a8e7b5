#include "incline-cuts.h"

#include "incline-closure.h"
#include "incline-dominators.h"
#include "incline-parallel.h"
#include "incline-project-file.h"
#include "incline-reach.h"
#include "incline-reduction.h"

/* One thread's share of the sums. */
typedef struct {
  guint64 total, *saves;
  guint *sources;    /* per edge */
  guint *n_reaching; /* per file of the reduction: the sources that reach it */
} Sums;

/* The work is done group by group: in a measured graph, the compilations of one source; in any other, a group
 * of the reduction. */
typedef struct {
  const InclineGraph *graph;
  const InclineMask *mask;
  InclineSizeUnit unit;
  InclineProgress *progress;
  GCancellable *cancellable;
  InclineSharedLines shared;
  InclineReduction reduction;
  GArray *compilations; /* guint, by source */
  GArray *groups;       /* guint: where each starts, and one more */
  int next_group;       /* atomic */
  Sums *sums;           /* per thread */
} Weighing;

/* `last_group` has, per edge, the last group that gained by it, so that a source which is compiled several
 * times counts once. */
static void weigh_compilations(const Weighing *self, guint group, InclineDominators *dominators, Sums *sums,
                               guint *last_group) {
  for (guint i = g_array_index(self->groups, guint, group); i < g_array_index(self->groups, guint, group + 1);
       i++) {
    const InclineCompilation *compilation =
        &self->graph->compilations[g_array_index(self->compilations, guint, i)];
    g_auto(InclineFlow) flow = incline_flow_of_compilation(self->graph, self->mask, compilation, self->unit);
    incline_shared_lines_join_steps(&self->shared, &flow);
    incline_dominators_find(dominators, &flow, 0);
    sums->total += dominators->visits[1].size - flow.sizes[0];
    for (guint v = 2; v <= dominators->n_visits; v++) {
      const InclineVisit *visit = &dominators->visits[v];
      if (!visit->hangs_on_parent || visit->size == 0)
        continue;
      guint edge = flow.edges[visit->parent_step];
      sums->saves[edge] += visit->size;
      sums->sources[edge] += last_group[edge] != group;
      last_group[edge] = group;
    }
  }
}

static void add_saving(Sums *sums, guint edge, guint64 size, guint n_sources) {
  sums->saves[edge] += size * n_sources;
  sums->sources[edge] += size > 0 ? n_sources : 0;
}

static void weigh_starts(const Weighing *self, guint group, InclineDominators *dominators, Sums *sums) {
  const InclineFlow *flow = &self->reduction.flow;
  const InclineStart *first =
      &g_array_index(self->reduction.starts, InclineStart, g_array_index(self->groups, guint, group));
  const InclineStart *end =
      &g_array_index(self->reduction.starts, InclineStart, g_array_index(self->groups, guint, group + 1));
  incline_dominators_find(dominators, flow, first->file);
  guint64 reached = dominators->visits[1].size - flow->sizes[first->file];
  guint n_sources = 0;
  for (const InclineStart *start = first; start < end; start++) {
    n_sources += start->n_sources;
    sums->n_reaching[start->file] += start->n_sources;
    sums->total += (reached + flow->sizes[start->file]) * start->n_sources;
  }
  for (guint v = 2; v <= dominators->n_visits; v++) {
    const InclineVisit *visit = &dominators->visits[v];
    sums->n_reaching[visit->file] += n_sources;
    if (!visit->hangs_on_parent)
      continue;
    if (visit->parent > 1) {
      add_saving(sums, flow->edges[visit->parent_step], visit->size, n_sources);
      continue;
    }
    /* Each start has a step of its own in the same place. */
    guint place = visit->parent_step - flow->first_step[first->file];
    for (const InclineStart *start = first; start < end; start++)
      add_saving(sums, flow->edges[flow->first_step[start->file] + place], visit->size, start->n_sources);
  }
}

static void weigh_groups(guint thread, gpointer data) {
  Weighing *self = data;
  const InclineGraph *graph = self->graph;
  g_auto(InclineDominators) dominators = incline_dominators_new(graph, self->shared.n_cuts);
  g_autofree guint *last_group =
      incline_graph_is_measured(graph) ? incline_indices_new(graph->n_edges) : NULL;
  Sums sums = {.saves = g_new0(guint64, graph->n_edges + 1),
               .sources = g_new0(guint, graph->n_edges + 1),
               .n_reaching = g_new0(guint, self->reduction.flow.n_files + 1)};
  while (!g_cancellable_is_cancelled(self->cancellable)) {
    guint group = (guint)g_atomic_int_add(&self->next_group, 1);
    if (group + 1 >= self->groups->len)
      break;
    if (last_group)
      weigh_compilations(self, group, &dominators, &sums, last_group);
    else
      weigh_starts(self, group, &dominators, &sums);
    if (self->progress)
      g_atomic_int_inc(&self->progress->done);
  }
  self->sums[thread] = sums;
}

static int compare_sources(gconstpointer a, gconstpointer b, gpointer data) {
  const InclineCompilation *compilations = data;
  return INCLINE_COMPARE(compilations[*(const guint *)a].files[0], compilations[*(const guint *)b].files[0]);
}

static void group_compilations(Weighing *self) {
  gpointer all = (gpointer)self->graph->compilations;
  self->compilations = g_array_new(FALSE, FALSE, sizeof(guint));
  self->groups = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < self->graph->n_compilations; i++)
    g_array_append_val(self->compilations, i);
  g_array_sort_with_data(self->compilations, compare_sources, all);
  const guint *order = (guint *)self->compilations->data;
  for (guint i = 0; i < self->compilations->len; i++)
    if (i == 0 || compare_sources(&order[i - 1], &order[i], all) != 0)
      g_array_append_val(self->groups, i);
  g_array_append_val(self->groups, self->compilations->len);
}

static void weighing_clear(Weighing *self) {
  incline_shared_lines_clear(&self->shared);
  incline_reduction_clear(&self->reduction);
  g_clear_pointer(&self->compilations, g_array_unref);
  g_array_unref(self->groups);
  g_free(self->sums);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Weighing, weighing_clear)

/* Adds the others to the first, and frees them. */
static void add_up(const Weighing *self, guint count) {
  Sums *all = self->sums;
  for (const Sums *other = all + 1; other < all + count; other++) {
    all->total += other->total;
    for (guint e = 0; e < self->graph->n_edges; e++) {
      all->saves[e] += other->saves[e];
      all->sources[e] += other->sources[e];
    }
    for (guint file = 0; file < self->reduction.flow.n_files; file++)
      all->n_reaching[file] += other->n_reaching[file];
    g_free(other->saves);
    g_free(other->sources);
    g_free(other->n_reaching);
  }
}

/* Whoever reaches the includer of a leaf gets the leaf, and by that edge alone. */
static void weigh_leaves(const InclineReduction *reduction, Sums *sums) {
  for (guint i = reduction->leaves ? reduction->leaves->len : 0; i > 0; i--) {
    const InclineLeaf *leaf = &g_array_index(reduction->leaves, InclineLeaf, i - 1);
    sums->n_reaching[leaf->file] = sums->n_reaching[leaf->includer];
    add_saving(sums, leaf->edge, leaf->size, sums->n_reaching[leaf->file]);
  }
}

/* Sorting these is quicker than looking each saving up in a large array again and again. */
typedef struct {
  guint64 saves;
  guint edge;
} Row;

static int compare_rows(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Row *)b)->saves, ((const Row *)a)->saves);
}

void incline_cuts_sort(const InclineCuts *cuts, GArray *edges) {
  g_autoptr(GArray) rows = g_array_sized_new(FALSE, FALSE, sizeof(Row), edges->len);
  for (guint i = 0; i < edges->len; i++)
    g_array_append_val(rows,
                       ((Row){cuts->saves[g_array_index(edges, guint, i)], g_array_index(edges, guint, i)}));
  g_array_sort(rows, compare_rows);
  for (guint i = 0; i < edges->len; i++)
    g_array_index(edges, guint, i) = g_array_index(rows, Row, i).edge;
}

/* Code that only its folder's name shows to be vendored is still ranked, since that is a guess. */
static gboolean may_be_edited(const InclineGraph *graph, guint node) {
  const char *path = graph->nodes[node].path;
  gboolean is_vendored =
      path && incline_project_file_names(graph->project_file, INCLINE_SETTING_VENDORED, path) == INCLINE_YES;
  return !is_vendored && !incline_graph_is_outside(graph, node);
}

static void rank_cuts(InclineCuts *cuts, const InclineGraph *graph, const InclineSharedLines *shared) {
  guint n_edges = graph->n_edges;
  cuts->ranked = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    guint cut = shared->cut_of ? MIN(shared->cut_of[e], e) : e;
    cuts->saves[e] = cuts->saves[cut];
    cuts->sources[e] = cuts->sources[cut];
    /* Deleting a directive saves nothing while a command brings the file in all the same. */
    gboolean is_forced_anyway = edge->is_forced && edge->line > 0;
    if (is_forced_anyway || cuts->figure == INCLINE_FIGURE_UNKNOWN)
      cuts->saves[e] = cuts->sources[e] = 0;
    if (cut == e && cuts->saves[e] > 0 && may_be_edited(graph, edge->from))
      g_array_append_val(cuts->ranked, e);
  }
  incline_cuts_sort(cuts, cuts->ranked);
}

InclineCuts *incline_cuts_new(const InclineGraph *graph, const InclineMask *mask, InclineProgress *progress,
                              GCancellable *cancellable) {
  return incline_cuts_new_in_unit(graph, mask, incline_cost_get_unit(graph), progress, cancellable);
}

InclineCuts *incline_cuts_new_in_unit(const InclineGraph *graph, const InclineMask *mask,
                                      InclineSizeUnit unit, InclineProgress *progress,
                                      GCancellable *cancellable) {
  g_return_val_if_fail(graph, NULL);
  g_auto(Weighing) weighing = {
      .graph = graph, .mask = mask, .unit = unit, .progress = progress, .cancellable = cancellable};
  weighing.shared = incline_shared_lines_find(graph, mask);
  if (incline_graph_is_measured(graph)) {
    group_compilations(&weighing);
  } else {
    weighing.reduction = incline_reduction_new(graph, mask, &weighing.shared, unit);
    weighing.groups = g_array_ref(weighing.reduction.groups);
  }
  guint n_groups = weighing.groups->len - 1, width = incline_parallel_get_width();
  guint n_threads = CLAMP(n_groups, 1, width);
  if (progress)
    g_atomic_int_add(&progress->total, (int)n_groups);
  Sums *sums = weighing.sums = g_new0(Sums, n_threads);
  incline_parallel_for(n_threads, weigh_groups, &weighing);
  add_up(&weighing, n_threads);
  weigh_leaves(&weighing.reduction, sums);
  g_free(sums->n_reaching);

  g_autoptr(InclineCuts) cuts = g_atomic_rc_box_new0(InclineCuts);
  *cuts = (InclineCuts){.unit = unit,
                        .figure = incline_cost_judge_savings(graph, mask),
                        .total = sums->total - weighing.reduction.own_size +
                                 incline_cost_get_unexplained(graph, mask, unit),
                        .saves = sums->saves,
                        .sources = sums->sources};
  rank_cuts(cuts, graph, &weighing.shared);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&cuts);
}

/* Raises each file's weight to what it dominates in this flow. `nodes` are the flow's files, or NULL if those
 * are the nodes themselves. */
static void weigh_files(InclineDominators *dominators, const InclineFlow *flow, guint start,
                        const guint *nodes, guint64 *weights) {
  incline_dominators_find(dominators, flow, start);
  for (guint v = 1; v <= dominators->n_visits; v++) {
    const InclineVisit *visit = &dominators->visits[v];
    guint node = nodes ? nodes[visit->file] : visit->file;
    weights[node] = MAX(weights[node], visit->size);
  }
}

guint64 *incline_cuts_weigh_files(const InclineGraph *graph, const InclineMask *mask, guint start) {
  g_return_val_if_fail(start < graph->n_nodes, NULL);
  guint64 *weights = g_new0(guint64, graph->n_nodes);
  g_auto(InclineDominators) dominators = incline_dominators_new(graph, 0);
  gboolean is_compiled = FALSE;
  for (guint i = 0; i < graph->n_compilations; i++) {
    const InclineCompilation *compilation = &graph->compilations[i];
    if (compilation->files[0] != start)
      continue;
    is_compiled = TRUE;
    g_auto(InclineFlow) flow =
        incline_flow_of_compilation(graph, mask, compilation, INCLINE_SIZE_PREPROCESSED);
    weigh_files(&dominators, &flow, 0, compilation->files, weights);
  }
  if (!is_compiled) {
    g_auto(InclineFlow) flow = incline_flow_of_graph(graph, mask, incline_cost_get_unit(graph));
    weigh_files(&dominators, &flow, start, NULL, weights);
  }
  return weights;
}

InclineCuts *incline_cuts_ref(InclineCuts *cuts) {
  return g_atomic_rc_box_acquire(cuts);
}

static void cuts_clear(gpointer data) {
  InclineCuts *cuts = data;
  g_free(cuts->saves);
  g_free(cuts->sources);
  g_array_unref(cuts->ranked);
}

void incline_cuts_unref(InclineCuts *cuts) {
  g_atomic_rc_box_release_full(cuts, cuts_clear);
}

/* A weight of 1 for each source that reaches `node`; sets `count` to their number. */
static guint *flag_sources_above(const InclineGraph *graph, const InclineMask *mask, guint node,
                                 guint *count) {
  g_autoptr(GArray) sources = incline_cost_list_sources(graph, mask);
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  g_array_unref(
      incline_reach_spread(graph, mask, node, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED}, previous));
  guint *flags = g_new0(guint, graph->n_nodes);
  for (guint i = 0; i < sources->len; i++) {
    guint source = g_array_index(sources, guint, i);
    flags[source] = previous[source] != INCLINE_NONE;
    *count += flags[source];
  }
  return flags;
}

static void sweep_from_sources(InclineSweep *sweep, guint batch) {
  const InclineGraph *graph = sweep->graph;
  incline_sweep_begin(sweep, batch);
  guint end = MIN((batch + 1) * INCLINE_BATCH_SIZE, graph->n_compilations);
  for (guint i = batch * INCLINE_BATCH_SIZE; i < end; i++)
    incline_sweep_add_start(sweep, graph->compilations[i].files[0], incline_presence_set_of(i));
  incline_sweep_run(sweep);
}

/* Adds to `lost` what some compilation no longer reads under the mask `without`. */
static void list_lost_by_compilation(const InclineGraph *graph, const InclineMask *mask,
                                     const InclineMask *without, const GArray *edges, GArray *lost) {
  InclineSpread down = {INCLINE_OUT, INCLINE_FOLLOW_COUNTED};
  g_auto(InclineSweep) before = incline_sweep_new(graph, mask, down);
  g_auto(InclineSweep) after = incline_sweep_new(graph, without, down);
  g_autofree guint8 *is_lost = g_new0(guint8, graph->n_nodes);
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    InclineCompilationSet concerned = 0;
    for (guint i = 0; i < edges->len; i++)
      concerned |= incline_presence_get(graph, batch, g_array_index(edges, guint, i));
    if (concerned == 0)
      continue;
    sweep_from_sources(&before, batch);
    sweep_from_sources(&after, batch);
    for (guint i = 0; i < before.arrivals->len; i++) {
      const InclineSweepArrival *arrival = incline_sweep_get_arrival(&before, i);
      if (is_lost[arrival->node] || !(arrival->compilations & ~after.reached_in[arrival->node]))
        continue;
      is_lost[arrival->node] = TRUE;
      g_array_append_val(lost, arrival->node);
    }
  }
}

GArray *incline_cuts_list_only_through(const InclineGraph *graph, const InclineMask *mask, guint edge) {
  g_return_val_if_fail(edge < graph->n_edges, NULL);
  GArray *lost = g_array_new(FALSE, FALSE, sizeof(guint));
  if (!incline_mask_follows(mask, graph, edge, INCLINE_FOLLOW_COUNTED))
    return lost;
  guint from = graph->edges[edge].from, n_sources = 0;
  g_autoptr(GArray) edges = incline_shared_lines_list_cut_with(graph, edge);
  g_autoptr(InclineMask) without = incline_mask_new_without_all(graph, mask, edges);
  if (incline_graph_is_measured(graph)) {
    list_lost_by_compilation(graph, mask, without, edges, lost);
    return lost;
  }
  /* What the includer keeps, every source above it keeps. */
  InclineSpread down = {INCLINE_OUT, INCLINE_FOLLOW_COUNTED};
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  g_array_unref(incline_reach_spread(graph, without, from, down, previous));
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < edges->len; i++) {
    guint gone = g_array_index(edges, guint, i), to = graph->edges[gone].to;
    if (previous[to] != INCLINE_NONE || !incline_mask_follows(mask, graph, gone, INCLINE_FOLLOW_COUNTED))
      continue;
    g_autoptr(GArray) below = incline_reach_spread(graph, without, to, down, previous);
    g_array_append_vals(candidates, below->data, below->len);
  }
  if (candidates->len == 0)
    return lost;
  g_autofree guint *is_source = flag_sources_above(graph, mask, from, &n_sources);
  g_autoptr(InclineComponents) components = incline_components_new(graph, without, INCLINE_FOLLOW_COUNTED);
  g_autofree guint64 *keepers = incline_closure_weigh_reached(components, INCLINE_IN, is_source);
  for (guint i = 0; i < candidates->len; i++) {
    guint node = g_array_index(candidates, guint, i);
    if (keepers[node] + is_source[node] < n_sources)
      g_array_append_val(lost, node);
  }
  return lost;
}
