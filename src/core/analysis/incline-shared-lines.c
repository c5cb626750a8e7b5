#include "incline-shared-lines.h"

#include "incline-edited-graph.h"

#include <string.h>

/* Whether deleting the lines of `cut` leaves nothing of `edge`, which has the same includer. */
static gboolean goes_with(const InclineEdge *edge, const InclineEdge *cut) {
  guint n_lines = incline_edge_count_directives(edge), n_deleted = 0;
  for (guint i = 0; i < incline_edge_count_directives(cut) && n_deleted < n_lines; i++)
    n_deleted += incline_edge_get_directive(cut, i).line == incline_edge_get_directive(edge, n_deleted).line;
  return n_deleted == n_lines;
}

/* In a comparison, the lines of a removed edge are those of another version. */
static gboolean hangs_on_its_lines(const InclineEdge *edge) {
  return edge->line > 0 && !edge->is_forced && edge->mark != INCLINE_MARK_REMOVED;
}

GArray *incline_shared_lines_list_cut_with(const InclineGraph *graph, guint edge) {
  g_return_val_if_fail(edge < graph->n_edges, NULL);
  GArray *edges = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), edge);
  const InclineEdge *cut = &graph->edges[edge];
  InclineEdgeList list = incline_graph_edges_of(graph, cut->from, INCLINE_OUT);
  for (guint i = 0; i < list.length && hangs_on_its_lines(cut); i++) {
    const InclineEdge *other = &graph->edges[list.edges[i]];
    if (other != cut && hangs_on_its_lines(other) && goes_with(other, cut))
      g_array_append_val(edges, list.edges[i]);
  }
  return edges;
}

GArray *incline_shared_lines_list_all_gone(const InclineGraph *graph, const GArray *cuts) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < cuts->len; i++) {
    g_autoptr(GArray) gone = incline_shared_lines_list_cut_with(graph, g_array_index(cuts, guint, i));
    g_array_append_vals(all, gone->data, gone->len);
  }
  g_autoptr(InclineMask) mask = incline_mask_new(graph, all, INCLINE_TRUST_USUAL);
  return g_array_ref(mask->removed);
}

GArray *incline_shared_lines_list_cuts(const InclineGraph *graph, const GArray *edges) {
  g_autofree guint8 *goes_with_other = g_new0(guint8, graph->n_edges + 1);
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i);
    if (goes_with_other[edge])
      continue;
    g_autoptr(GArray) gone = incline_shared_lines_list_cut_with(graph, edge);
    for (guint k = 1; k < gone->len; k++)
      goes_with_other[g_array_index(gone, guint, k)] = TRUE;
  }
  GArray *cuts = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < edges->len; i++)
    if (!goes_with_other[g_array_index(edges, guint, i)])
      g_array_append_val(cuts, g_array_index(edges, guint, i));
  return cuts;
}

static int compare_lines(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const InclineEdgeLine *)a)->line, ((const InclineEdgeLine *)b)->line);
}

/* Fills `lines` with the InclineEdgeLines of a file's includes, by line and then by edge. */
static void list_lines(const InclineGraph *graph, const InclineMask *mask, guint node, GArray *lines) {
  g_array_set_size(lines, 0);
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    if (!hangs_on_its_lines(edge) ||
        !incline_mask_follows(mask, graph, list.edges[i], INCLINE_FOLLOW_COUNTED))
      continue;
    for (guint k = 0; k < incline_edge_count_directives(edge); k++)
      g_array_append_val(lines, ((InclineEdgeLine){list.edges[i], incline_edge_get_directive(edge, k).line}));
  }
  g_array_sort(lines, compare_lines);
}

/* `sharers` are all the edges on one of the lines of `edge`. */
static void find_cut(InclineSharedLines *self, const InclineEdge *edges, guint edge,
                     const InclineEdgeLine *sharers, guint n_sharers) {
  guint n_lines = incline_edge_count_directives(&edges[edge]), n_lines_of_wider = G_MAXUINT;
  for (const InclineEdgeLine *other = sharers; other < sharers + n_sharers; other++) {
    if (other->edge == edge || !goes_with(&edges[edge], &edges[other->edge]))
      continue;
    guint n_other_lines = incline_edge_count_directives(&edges[other->edge]);
    if (n_other_lines == n_lines && other->edge < edge) {
      self->cut_of[edge] = other->edge;
      return;
    }
    if (n_other_lines > n_lines && n_other_lines < n_lines_of_wider) {
      self->wider_cut[edge] = other->edge;
      n_lines_of_wider = n_other_lines;
    }
  }
  self->cut_of[edge] = edge;
  self->n_cuts++;
}

static void add_shared_line(InclineSharedLines *self, const InclineGraph *graph,
                            const InclineEdgeLine *sharers, guint n_sharers) {
  if (!self->cut_of) {
    self->cut_of = incline_indices_new(graph->n_edges);
    self->wider_cut = incline_indices_new(graph->n_edges);
  }
  for (guint i = 0; i < n_sharers; i++)
    if (self->cut_of[sharers[i].edge] == INCLINE_NONE)
      find_cut(self, graph->edges, sharers[i].edge, sharers, n_sharers);
}

InclineSharedLines incline_shared_lines_find(const InclineGraph *graph, const InclineMask *mask) {
  InclineSharedLines self = {.no_edge = graph->n_edges};
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(InclineEdgeLine));
  for (guint node = 0; node < graph->n_nodes; node++) {
    list_lines(graph, mask, node, lines);
    const InclineEdgeLine *all = (InclineEdgeLine *)lines->data;
    for (guint first = 0, end = 0; first < lines->len; first = end) {
      while (end < lines->len && all[end].line == all[first].line)
        end++;
      if (end - first > 1)
        add_shared_line(&self, graph, all + first, end - first);
    }
  }
  return self;
}

void incline_shared_lines_clear(InclineSharedLines *self) {
  g_free(self->cut_of);
  g_free(self->wider_cut);
}

/* Leads `step` through the file of its cut, and that through those of the wider cuts. */
static void add_steps(const InclineSharedLines *self, InclineFlowStep step, GHashTable *file_of_cut,
                      guint n_own_files, GArray *steps) {
  guint includer = step.from, cut = self->cut_of[step.edge];
  if (cut != INCLINE_NONE)
    step.edge = self->no_edge;
  for (; cut != INCLINE_NONE; cut = self->wider_cut[cut]) {
    guint known = incline_index_table_get(file_of_cut, GUINT_TO_POINTER(cut));
    step.from = MIN(known, n_own_files + g_hash_table_size(file_of_cut));
    g_array_append_val(steps, step);
    if (known != INCLINE_NONE)
      return;
    incline_index_table_set(file_of_cut, GUINT_TO_POINTER(cut), step.from);
    step = (InclineFlowStep){includer, step.from, cut};
  }
  g_array_append_val(steps, step);
}

void incline_shared_lines_join_steps(const InclineSharedLines *self, InclineFlow *flow) {
  if (!self->cut_of)
    return;
  g_auto(InclineFlow) old = *flow;
  g_autoptr(GArray) old_steps = incline_flow_list_steps(&old);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(InclineFlowStep));
  g_autoptr(GHashTable) file_of_cut = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < old_steps->len; i++)
    add_steps(self, g_array_index(old_steps, InclineFlowStep, i), file_of_cut, old.n_files, steps);
  *flow = incline_flow_of_steps(old.n_files + g_hash_table_size(file_of_cut), steps);
  memcpy(flow->sizes, old.sizes, old.n_files * sizeof *old.sizes);
}
