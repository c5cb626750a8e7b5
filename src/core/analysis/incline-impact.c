#include "incline-impact.h"

#include "incline-sweep.h"

#include <string.h>

/* A source may also be included by another, and then reach more than its own commands read. */
static void note_compilations(const InclineSweep *sweep, guint8 *is_source, guint8 *is_rebuilt) {
  const InclineGraph *graph = sweep->graph;
  guint first = sweep->batch * INCLINE_BATCH_SIZE;
  for (guint i = first; i < MIN(first + INCLINE_BATCH_SIZE, graph->n_compilations); i++) {
    guint source = graph->compilations[i].files[0];
    if (sweep->reached_in[source] & incline_presence_set_of(i))
      is_rebuilt[i] = is_source[source] = TRUE;
  }
}

/* The last batch ends with the compilation that stands in for all that was not measured. */
static void note_unmeasured(const InclineSweep *sweep, guint8 *is_source) {
  const InclineGraph *graph = sweep->graph;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (incline_node_is_compiled(&graph->nodes[node]) &&
        (sweep->reached_in[node] & incline_presence_set_of(graph->n_compilations)))
      is_source[node] = TRUE;
}

static InclineImpact find(const InclineGraph *graph, const InclineMask *mask, const GArray *changed) {
  InclineImpact self = {.sources = g_array_new(FALSE, FALSE, sizeof(guint)),
                        .is_rebuilt = g_new0(guint8, graph->n_compilations + 1)};
  g_autofree guint8 *is_source = g_new0(guint8, graph->n_nodes + 1);
  g_auto(InclineSweep) sweep =
      incline_sweep_new(graph, mask, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED});
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    incline_sweep_begin(&sweep, batch);
    for (guint i = 0; i < changed->len; i++)
      incline_sweep_add_start(&sweep, g_array_index(changed, guint, i), INCLINE_ALL_COMPILATIONS);
    incline_sweep_run(&sweep);
    note_compilations(&sweep, is_source, self.is_rebuilt);
  }
  note_unmeasured(&sweep, is_source);
  for (guint node = 0; node < graph->n_nodes; node++)
    if (is_source[node])
      g_array_append_val(self.sources, node);
  return self;
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer data) {
  const InclineNode *nodes = data;
  return strcmp(incline_node_get_reference(&nodes[*(const guint *)a]),
                incline_node_get_reference(&nodes[*(const guint *)b]));
}

InclineImpact incline_impact_new(const InclineGraph *graph, const InclineMask *mask, const GArray *changed) {
  InclineImpact self = find(graph, mask, changed);
  g_array_sort_with_data(self.sources, compare_paths, (gpointer)graph->nodes);
  if (incline_cost_judge_counts(graph, mask) == INCLINE_FIGURE_ESTIMATE) {
    g_autoptr(InclineMask) only_certain =
        incline_mask_new(graph, mask ? mask->removed : NULL, INCLINE_TRUST_CERTAIN);
    g_auto(InclineImpact) certain = find(graph, only_certain, changed);
    self.figure = certain.sources->len < self.sources->len ? INCLINE_FIGURE_ESTIMATE : INCLINE_FIGURE_EXACT;
  }
  return self;
}

void incline_impact_clear(InclineImpact *self) {
  g_clear_pointer(&self->sources, g_array_unref);
  g_free(self->is_rebuilt);
}
