#include "incline-presence.h"

typedef struct {
  guint batch;
  InclineCompilationSet compilations;
} Entry;

/* Most edges leave a source file and are in one batch, so an edge lists only the batches that have it. */
struct InclinePresence {
  guint n_edges;
  GArray **entries; /* per edge: Entry, by batch; or NULL */
};

/* Compilations must be added in order. */
static void add(InclinePresence *self, guint edge, guint compilation) {
  if (!self->entries[edge])
    self->entries[edge] = g_array_sized_new(FALSE, FALSE, sizeof(Entry), 1);
  GArray *entries = self->entries[edge];
  Entry entry = {.batch = compilation / INCLINE_BATCH_SIZE};
  if (entries->len == 0 || g_array_index(entries, Entry, entries->len - 1).batch != entry.batch)
    g_array_append_val(entries, entry);
  g_array_index(entries, Entry, entries->len - 1).compilations |= incline_presence_set_of(compilation);
}

static void add_compilation(InclinePresence *self, const InclineGraph *graph, guint index) {
  const InclineCompilation *compilation = &graph->compilations[index];
  for (guint i = 0; i < compilation->n_includes; i++) {
    InclineActiveInclude include = compilation->includes[i];
    guint edge =
        incline_graph_find_edge(graph, compilation->files[include.from], compilation->files[include.to]);
    if (edge != INCLINE_NONE)
      add(self, edge, index);
  }
}

/* Gives the stand-in all the edges that are reached from `edges` (guint) in this direction. */
static void add_beyond(InclinePresence *self, const InclineGraph *graph, const GArray *edges,
                       InclineDirection direction) {
  g_autofree guint8 *is_entered = g_new0(guint8, graph->n_nodes + 1);
  g_autoptr(GArray) queue = g_array_copy((GArray *)edges);
  for (guint head = 0; head < queue->len; head++) {
    guint edge = g_array_index(queue, guint, head), node = incline_edge_end(&graph->edges[edge], direction);
    add(self, edge, graph->n_compilations);
    if (is_entered[node])
      continue;
    is_entered[node] = TRUE;
    InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
    g_array_append_vals(queue, list.edges, list.length);
  }
}

InclinePresence *incline_presence_new(const InclineGraph *graph) {
  InclinePresence *self = g_new(InclinePresence, 1);
  *self = (InclinePresence){graph->n_edges, g_new0(GArray *, graph->n_edges + 1)};
  for (guint i = 0; i < graph->n_compilations; i++)
    add_compilation(self, graph, i);
  g_autoptr(GArray) unmeasured = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++)
    if (!self->entries[e] && graph->edges[e].mark != INCLINE_MARK_REMOVED)
      g_array_append_val(unmeasured, e);
  add_beyond(self, graph, unmeasured, INCLINE_OUT);
  add_beyond(self, graph, unmeasured, INCLINE_IN);
  return self;
}

void incline_presence_free(InclinePresence *self) {
  for (guint e = 0; e < self->n_edges; e++)
    g_clear_pointer(&self->entries[e], g_array_unref);
  g_free(self->entries);
  g_free(self);
}

InclineCompilationSet incline_presence_get(const InclineGraph *graph, guint batch, guint edge) {
  /* A comparison has the compilations of the new version, which cannot tell where a removed edge was. */
  if (!graph->presence || graph->edges[edge].mark == INCLINE_MARK_REMOVED)
    return INCLINE_ALL_COMPILATIONS;
  const GArray *entries = graph->presence->entries[edge];
  guint low = 0, high = entries->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    const Entry *entry = &g_array_index(entries, Entry, middle);
    if (entry->batch == batch)
      return entry->compilations;
    if (entry->batch < batch)
      low = middle + 1;
    else
      high = middle;
  }
  return 0;
}
