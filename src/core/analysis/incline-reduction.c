#include "incline-reduction.h"

#include "incline-components.h"
#include "incline-dominators.h"

#include <string.h>

static guint count_steps(const InclineFlow *flow, guint file) {
  return flow->first_step[file + 1] - flow->first_step[file];
}

/* Cycles */

/* The steps of shared lines are left out, since one cut takes several of those. */
static InclineFlow flow_within_cycles(const InclineComponents *components, const GArray *steps,
                                      InclineDirection direction) {
  g_autoptr(GArray) inner = g_array_new(FALSE, FALSE, sizeof(InclineFlowStep));
  for (guint i = 0; i < steps->len; i++) {
    InclineFlowStep step = g_array_index(steps, InclineFlowStep, i), turned = {step.to, step.from, step.edge};
    if (MAX(step.from, step.to) < components->graph->n_nodes &&
        components->group_of[step.from] == components->group_of[step.to])
      g_array_append_vals(inner, direction == INCLINE_OUT ? &step : &turned, 1);
  }
  return incline_flow_of_steps(components->graph->n_nodes, inner);
}

/* The member with most ways in and out, which is the likeliest to be in the cycle's firmest part. */
static guint choose_hub(const InclineComponents *components, guint group, const InclineFlow flows[2]) {
  guint hub = INCLINE_NONE, most = 0;
  for (guint m = components->first_member[group]; m < components->first_member[group + 1]; m++) {
    guint file = components->members[m];
    guint n_ways = MIN(count_steps(&flows[INCLINE_OUT], file), count_steps(&flows[INCLINE_IN], file));
    if (n_ways > most) {
      most = n_ways;
      hub = file;
    }
  }
  return most >= 2 ? hub : INCLINE_NONE;
}

/* Counts up for each file that no single step parts from the start. */
static void count_firm(const InclineDominators *dominators, guint8 *n_firm) {
  g_autofree guint8 *is_parted = g_new0(guint8, dominators->n_visits + 1);
  for (guint v = 2; v <= dominators->n_visits; v++) {
    const InclineVisit *visit = &dominators->visits[v];
    is_parted[v] = visit->hangs_on_parent || is_parted[visit->dominator];
    n_firm[visit->file] += !is_parted[v];
  }
}

/* Per file: the one that it joins, or itself. */
static guint *find_hubs(const InclineGraph *graph, const InclineMask *mask, const GArray *steps,
                        guint n_files) {
  g_autoptr(InclineComponents) components = incline_components_new(graph, mask, INCLINE_FOLLOW_COUNTED);
  g_auto(InclineFlow) down = flow_within_cycles(components, steps, INCLINE_OUT);
  g_auto(InclineFlow) up = flow_within_cycles(components, steps, INCLINE_IN);
  const InclineFlow flows[] = {[INCLINE_OUT] = down, [INCLINE_IN] = up};
  g_auto(InclineDominators) dominators = incline_dominators_new(graph, 0);
  g_autofree guint8 *n_firm = g_new0(guint8, graph->n_nodes + 1);
  guint *hubs = incline_indices_new(n_files);
  for (guint file = graph->n_nodes; file < n_files; file++)
    hubs[file] = file;
  for (guint group = 0; group < components->count; group++) {
    guint hub = choose_hub(components, group, flows);
    for (guint i = 0; hub != INCLINE_NONE && i < G_N_ELEMENTS(flows); i++) {
      incline_dominators_find(&dominators, &flows[i], hub);
      count_firm(&dominators, n_firm);
    }
    for (guint m = components->first_member[group]; m < components->first_member[group + 1]; m++) {
      guint file = components->members[m];
      hubs[file] = n_firm[file] == G_N_ELEMENTS(flows) ? hub : file;
    }
  }
  return hubs;
}

static void join_hubs(GArray *steps, guint64 *sizes, const guint *hubs, guint n_files) {
  guint kept = 0;
  for (guint i = 0; i < steps->len; i++) {
    InclineFlowStep step = g_array_index(steps, InclineFlowStep, i);
    step.from = hubs[step.from];
    step.to = hubs[step.to];
    if (step.from != step.to)
      g_array_index(steps, InclineFlowStep, kept++) = step;
  }
  g_array_set_size(steps, kept);
  for (guint file = 0; file < n_files; file++)
    if (hubs[file] != file)
      sizes[hubs[file]] += sizes[file];
}

/* Leaves */

/* Per file. */
typedef struct {
  guint n_in, n_out;
  guint last_in; /* a step that leads here */
  guint n_sources;
  gboolean has_joined;
} Ties;

static void count_ties(const GArray *steps, Ties *ties) {
  for (guint i = 0; i < steps->len; i++) {
    InclineFlowStep step = g_array_index(steps, InclineFlowStep, i);
    ties[step.from].n_out++;
    ties[step.to].n_in++;
    ties[step.to].last_in = i;
  }
}

static gboolean is_leaf(const Ties *ties) {
  return ties->n_in == 1 && ties->n_out == 0 && ties->n_sources == 0 && !ties->has_joined;
}

static GArray *join_leaves(GArray *steps, guint64 *sizes, Ties *ties, guint n_files) {
  GArray *leaves = g_array_new(FALSE, FALSE, sizeof(InclineLeaf));
  for (guint first = 0; first < n_files; first++)
    for (guint file = first; is_leaf(&ties[file]);) {
      InclineFlowStep step = g_array_index(steps, InclineFlowStep, ties[file].last_in);
      g_array_append_val(leaves, ((InclineLeaf){file, step.from, step.edge, sizes[file]}));
      sizes[step.from] += sizes[file];
      ties[file].has_joined = TRUE;
      ties[step.from].n_out--;
      file = step.from;
    }
  guint kept = 0;
  for (guint i = 0; i < steps->len; i++)
    if (!ties[g_array_index(steps, InclineFlowStep, i).to].has_joined)
      g_array_index(steps, InclineFlowStep, kept++) = g_array_index(steps, InclineFlowStep, i);
  g_array_set_size(steps, kept);
  return leaves;
}

/* Sources */

typedef struct {
  const InclineFlow *flow;
  const Ties *ties;
} Grouping;

/* 0 for two that can share a walk. One that is included itself cannot, since the walk may come back to it. */
static int compare_starts(gconstpointer left, gconstpointer right, gpointer data) {
  const Grouping *grouping = data;
  const InclineFlow *flow = grouping->flow;
  guint a = ((const InclineStart *)left)->file, b = ((const InclineStart *)right)->file;
  guint a_alone = grouping->ties[a].n_in > 0 ? a : INCLINE_NONE;
  guint b_alone = grouping->ties[b].n_in > 0 ? b : INCLINE_NONE;
  if (a_alone != b_alone)
    return INCLINE_COMPARE(a_alone, b_alone);
  if (count_steps(flow, a) != count_steps(flow, b))
    return INCLINE_COMPARE(count_steps(flow, a), count_steps(flow, b));
  return memcmp(flow->targets + flow->first_step[a], flow->targets + flow->first_step[b],
                count_steps(flow, a) * sizeof *flow->targets);
}

static void group_starts(InclineReduction *self, const Ties *ties) {
  self->starts = g_array_new(FALSE, FALSE, sizeof(InclineStart));
  self->groups = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint file = 0; file < self->flow.n_files; file++)
    if (ties[file].n_sources > 0)
      g_array_append_val(self->starts, ((InclineStart){file, ties[file].n_sources}));
  Grouping grouping = {&self->flow, ties};
  g_array_sort_with_data(self->starts, compare_starts, &grouping);
  const InclineStart *starts = (InclineStart *)self->starts->data;
  for (guint i = 0; i < self->starts->len; i++)
    if (i == 0 || compare_starts(&starts[i - 1], &starts[i], &grouping) != 0)
      g_array_append_val(self->groups, i);
  g_array_append_val(self->groups, self->starts->len);
}

InclineReduction incline_reduction_new(const InclineGraph *graph, const InclineMask *mask,
                                       const InclineSharedLines *shared, InclineSizeUnit unit) {
  InclineReduction self = {0};
  g_auto(InclineFlow) whole = incline_flow_of_graph(graph, mask, unit);
  incline_shared_lines_join_steps(shared, &whole);
  g_autoptr(GArray) steps = incline_flow_list_steps(&whole);
  g_autofree guint *hubs = find_hubs(graph, mask, steps, whole.n_files);
  g_autofree Ties *ties = g_new0(Ties, whole.n_files + 1);
  g_autoptr(GArray) sources = incline_cost_list_sources(graph, mask);
  for (guint i = 0; i < sources->len; i++) {
    guint source = g_array_index(sources, guint, i);
    self.own_size += whole.sizes[source];
    ties[hubs[source]].n_sources++;
  }
  join_hubs(steps, whole.sizes, hubs, whole.n_files);
  count_ties(steps, ties);
  self.leaves = join_leaves(steps, whole.sizes, ties, whole.n_files);
  self.flow = incline_flow_of_steps(whole.n_files, steps);
  memcpy(self.flow.sizes, whole.sizes, whole.n_files * sizeof *whole.sizes);
  group_starts(&self, ties);
  return self;
}

void incline_reduction_clear(InclineReduction *self) {
  incline_flow_clear(&self->flow);
  g_clear_pointer(&self->leaves, g_array_unref);
  g_clear_pointer(&self->starts, g_array_unref);
  g_clear_pointer(&self->groups, g_array_unref);
}
