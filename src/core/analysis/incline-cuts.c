#include "incline-cuts.h"

#include "incline-closure.h"
#include "incline-flow.h"
#include "incline-parallel.h"
#include "incline-reach.h"

/* A file as one walk has met it. Visits are numbered depth first from 1, and name each other by number. */
typedef struct {
  guint file, next_step;
  guint parent, parent_step;
  guint semidominator; /* until its own turn, the lowest visit that leads here but not by `parent_step` */
  guint first_late;    /* the list of later visits that lead here; 0 ends it */
  guint link, best;    /* the path-compressed forest, with the lowest semidominator up to the link */
  guint dominator;
  gboolean hangs_on_parent; /* every way here takes `parent_step` */
  guint64 size;             /* of all that it dominates */
} Visit;

typedef struct {
  guint visit, next;
} Late;

/* One thread's memory and its share of the sums. */
typedef struct {
  Visit *visits;
  guint n_visits;
  guint *number; /* per file; 0 between walks */
  guint *path;
  Late *lates;
  guint64 total, *saves;
  guint *sources, *last_source; /* per edge */
} Worker;

typedef struct {
  const InclineGraph *graph;
  const InclineMask *mask;
  InclineSizeUnit unit;
  InclineProgress *progress;
  GCancellable *cancellable;
  InclineFlow flow; /* of the graph; with compilations, each has its own */
  GArray *sources;  /* guint: nodes, or with compilations their numbers */
  int next;         /* atomic: in `sources` */
  Worker *workers;
} Weighing;

static guint add_visit(Worker *self, const InclineFlow *flow, guint file, guint parent, guint step) {
  guint number = self->number[file] = ++self->n_visits;
  self->visits[number] = (Visit){.file = file,
                                 .next_step = flow->first_step[file],
                                 .parent = parent,
                                 .parent_step = step,
                                 .semidominator = number,
                                 .link = parent,
                                 .size = flow->sizes[file]};
  return number;
}

static void walk(Worker *self, const InclineFlow *flow, guint start) {
  Visit *visits = self->visits;
  guint n_lates = 0;
  self->n_visits = 0;
  for (guint here = add_visit(self, flow, start, 0, 0); here > 0;) {
    guint step = visits[here].next_step, end = flow->first_step[visits[here].file + 1];
    for (; step < end && self->number[flow->targets[step]] > 0; step++) {
      guint there = self->number[flow->targets[step]];
      Visit *met = &visits[there];
      if (here < there) {
        /* A command may name one file twice; that is still one edge. */
        if (met->parent != here)
          met->semidominator = MIN(met->semidominator, here);
      } else if (met->semidominator > 1) {
        self->lates[++n_lates] = (Late){here, met->first_late};
        met->first_late = n_lates;
      }
    }
    visits[here].next_step = step + 1;
    here = step < end ? add_visit(self, flow, flow->targets[step], here, step) : visits[here].parent;
  }
  for (guint v = 1; v <= self->n_visits; v++)
    self->number[visits[v].file] = 0;
}

/* The lowest semidominator among `visit` and its ancestors that are numbered after `limit`. */
static guint evaluate(Worker *self, guint visit, guint limit) {
  Visit *visits = self->visits;
  guint depth = 0;
  for (; visits[visit].link > limit; visit = visits[visit].link)
    self->path[depth++] = visit;
  for (; depth > 0; visit = self->path[--depth]) {
    Visit *below = &visits[self->path[depth - 1]];
    below->best = MIN(below->best, visits[visit].best);
    below->link = visits[visit].link;
  }
  return visits[visit].best;
}

/* Georgiadis's Semi-NCA. */
static void find_dominators(Worker *self) {
  Visit *visits = self->visits;
  for (guint v = self->n_visits; v > 1; v--) {
    guint lowest = visits[v].semidominator;
    for (guint i = visits[v].first_late; i > 0 && lowest > 1; i = self->lates[i].next) {
      guint best = self->lates[i].visit > v ? evaluate(self, self->lates[i].visit, v) : v;
      lowest = MIN(lowest, best);
    }
    visits[v].hangs_on_parent = lowest == v;
    visits[v].best = visits[v].semidominator = MIN(lowest, visits[v].parent);
  }
  for (guint v = 2; v <= self->n_visits; v++) {
    guint dominator = visits[v].parent;
    while (dominator > visits[v].semidominator)
      dominator = visits[dominator].dominator;
    visits[v].dominator = dominator;
  }
}

/* `source` is the node behind `start`, which several commands may compile. */
static void weigh_source(Worker *self, const InclineFlow *flow, guint start, guint source) {
  walk(self, flow, start);
  find_dominators(self);
  for (guint v = self->n_visits; v > 1; v--) {
    const Visit *visit = &self->visits[v];
    self->visits[visit->dominator].size += visit->size;
    if (visit->hangs_on_parent && visit->size > 0) {
      guint edge = flow->edges[visit->parent_step];
      self->saves[edge] += visit->size;
      self->sources[edge] += self->last_source[edge] != source;
      self->last_source[edge] = source;
    }
  }
  self->total += self->visits[1].size - flow->sizes[start];
}

static guint get_source(const Weighing *weighing, guint index) {
  guint item = g_array_index(weighing->sources, guint, index);
  return incline_graph_is_measured(weighing->graph) ? weighing->graph->compilations[item].files[0] : item;
}

/* All commands for one file go to the thread that takes the first, so that the file is counted once. */
static void weigh_item(const Weighing *weighing, Worker *self, guint index) {
  guint source = get_source(weighing, index);
  if (!incline_graph_is_measured(weighing->graph)) {
    weigh_source(self, &weighing->flow, source, source);
  } else if (index == 0 || get_source(weighing, index - 1) != source) {
    for (; index < weighing->sources->len && get_source(weighing, index) == source; index++) {
      const InclineCompilation *compilation =
          &weighing->graph->compilations[g_array_index(weighing->sources, guint, index)];
      g_auto(InclineFlow) flow =
          incline_flow_of_compilation(weighing->graph, weighing->mask, compilation, weighing->unit);
      weigh_source(self, &flow, 0, source);
    }
  }
}

/* With room for any flow of the graph. */
static Worker worker_new(const InclineGraph *graph) {
  guint n_files = graph->n_nodes, n_edges = graph->n_edges, n_steps = n_edges;
  for (guint i = 0; i < graph->n_compilations; i++) {
    n_files = MAX(n_files, graph->compilations[i].n_files);
    n_steps = MAX(n_steps, graph->compilations[i].n_includes);
  }
  return (Worker){.visits = g_new0(Visit, n_files + 1),
                  .number = g_new0(guint, n_files + 1),
                  .path = g_new0(guint, n_files + 1),
                  .lates = g_new0(Late, n_steps + 1),
                  .saves = g_new0(guint64, n_edges + 1),
                  .sources = g_new0(guint, n_edges + 1),
                  .last_source = incline_indices_new(n_edges)};
}

static void worker_clear(Worker *self) {
  g_free(self->visits);
  g_free(self->number);
  g_free(self->path);
  g_free(self->lates);
  g_free(self->saves);
  g_free(self->sources);
  g_free(self->last_source);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Worker, worker_clear)

static void run_worker(guint index, gpointer data) {
  Weighing *weighing = data;
  g_auto(Worker) self = worker_new(weighing->graph);
  while (!g_cancellable_is_cancelled(weighing->cancellable)) {
    guint i = (guint)g_atomic_int_add(&weighing->next, 1);
    if (i >= weighing->sources->len)
      break;
    weigh_item(weighing, &self, i);
    if (weighing->progress)
      g_atomic_int_inc(&weighing->progress->done);
  }
  weighing->workers[index] = (Worker){
      .total = self.total, .saves = g_steal_pointer(&self.saves), .sources = g_steal_pointer(&self.sources)};
}

static int compare_compilations(gconstpointer a, gconstpointer b, gpointer compilations) {
  return INCLINE_COMPARE(((InclineCompilation *)compilations)[*(const guint *)a].files[0],
                         ((InclineCompilation *)compilations)[*(const guint *)b].files[0]);
}

static GArray *list_compilations_by_source(const InclineGraph *graph) {
  GArray *compilations = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < graph->n_compilations; i++)
    g_array_append_val(compilations, i);
  g_array_sort_with_data(compilations, compare_compilations, (gpointer)graph->compilations);
  return compilations;
}

static int compare_savings(gconstpointer a, gconstpointer b, gpointer saves) {
  return INCLINE_COMPARE(((guint64 *)saves)[*(const guint *)b], ((guint64 *)saves)[*(const guint *)a]);
}

void incline_cuts_sort(const InclineCuts *cuts, GArray *edges) {
  g_array_sort_with_data(edges, compare_savings, cuts->saves);
}

/* Takes the workers' arrays. */
static void add_up(InclineCuts *cuts, const Worker *workers, guint n_workers, const InclineGraph *graph) {
  guint n_edges = graph->n_edges;
  cuts->total = workers[0].total;
  cuts->saves = workers[0].saves;
  cuts->sources = workers[0].sources;
  for (const Worker *worker = workers + 1; worker < workers + n_workers; worker++) {
    cuts->total += worker->total;
    for (guint e = 0; e < n_edges; e++) {
      cuts->saves[e] += worker->saves[e];
      cuts->sources[e] += worker->sources[e];
    }
    g_free(worker->saves);
    g_free(worker->sources);
  }
  cuts->ranked = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    /* Deleting a directive saves nothing while a command brings the file in all the same. */
    gboolean is_needless = edge->is_forced && edge->line > 0;
    if (is_needless || cuts->figure == INCLINE_FIGURE_UNKNOWN)
      cuts->saves[e] = cuts->sources[e] = 0;
    if (cuts->saves[e] > 0 && !incline_graph_is_outside(graph, edge->from))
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
  g_autoptr(InclineCuts) cuts = g_atomic_rc_box_new0(InclineCuts);
  cuts->unit = unit;
  cuts->figure = incline_cost_judge_savings(graph, mask);
  g_auto(InclineFlow) flow = incline_flow_of_graph(graph, mask, unit);
  g_autoptr(GArray) sources = incline_graph_is_measured(graph) ? list_compilations_by_source(graph)
                                                               : incline_cost_list_sources(graph, mask);
  guint width = incline_parallel_get_width(), n_workers = CLAMP(sources->len, 1, width);
  g_autofree Worker *workers = g_new0(Worker, n_workers);
  Weighing weighing = {.graph = graph,
                       .mask = mask,
                       .unit = unit,
                       .progress = progress,
                       .cancellable = cancellable,
                       .flow = flow,
                       .sources = sources,
                       .workers = workers};
  if (progress)
    g_atomic_int_add(&progress->total, (int)sources->len);
  incline_parallel_for(n_workers, run_worker, &weighing);
  add_up(cuts, workers, n_workers, graph);
  cuts->total += incline_cost_get_unexplained(graph, mask, cuts->unit);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&cuts);
}

/* Raises each file's weight to what it dominates in this flow. `nodes` are the flow's files, or NULL if those
 * are the nodes themselves. */
static void weigh_files(Worker *worker, const InclineFlow *flow, guint start, const guint *nodes,
                        guint64 *weights) {
  weigh_source(worker, flow, start, nodes ? nodes[start] : start);
  for (guint v = 1; v <= worker->n_visits; v++) {
    const Visit *visit = &worker->visits[v];
    guint node = nodes ? nodes[visit->file] : visit->file;
    weights[node] = MAX(weights[node], visit->size);
  }
}

guint64 *incline_cuts_weigh_files(const InclineGraph *graph, const InclineMask *mask, guint start) {
  g_return_val_if_fail(start < graph->n_nodes, NULL);
  guint64 *weights = g_new0(guint64, graph->n_nodes);
  g_auto(Worker) worker = worker_new(graph);
  gboolean is_compiled = FALSE;
  for (guint i = 0; i < graph->n_compilations; i++) {
    const InclineCompilation *compilation = &graph->compilations[i];
    if (compilation->files[0] != start)
      continue;
    is_compiled = TRUE;
    g_auto(InclineFlow) flow =
        incline_flow_of_compilation(graph, mask, compilation, INCLINE_SIZE_PREPROCESSED);
    weigh_files(&worker, &flow, 0, compilation->files, weights);
  }
  if (!is_compiled) {
    g_auto(InclineFlow) flow = incline_flow_of_graph(graph, mask, incline_cost_get_unit(graph));
    weigh_files(&worker, &flow, start, NULL, weights);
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
                                     const InclineMask *without, guint edge, GArray *lost) {
  InclineSpread down = {INCLINE_OUT, INCLINE_FOLLOW_COUNTED};
  g_auto(InclineSweep) before = incline_sweep_new(graph, mask, down);
  g_auto(InclineSweep) after = incline_sweep_new(graph, without, down);
  g_autofree guint8 *is_lost = g_new0(guint8, graph->n_nodes);
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    if (incline_presence_get(graph, batch, edge) == 0)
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
  guint from = graph->edges[edge].from, to = graph->edges[edge].to, n_sources = 0;
  g_autoptr(InclineMask) without = incline_mask_new_without(graph, mask, edge);
  if (incline_graph_is_measured(graph)) {
    list_lost_by_compilation(graph, mask, without, edge, lost);
    return lost;
  }
  /* What the includer keeps, every source above it keeps. */
  InclineSpread down = {INCLINE_OUT, INCLINE_FOLLOW_COUNTED};
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  g_array_unref(incline_reach_spread(graph, without, from, down, previous));
  if (previous[to] != INCLINE_NONE)
    return lost;
  g_autoptr(GArray) candidates = incline_reach_spread(graph, without, to, down, previous);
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
