#include "incline-edited-graph.h"

#include "incline-draft.h"

/* A user names these one by one, so they are few. */
static gboolean is_deleted(const GArray *deleted, guint edge, guint line) {
  for (guint i = 0; i < deleted->len; i++)
    if (g_array_index(deleted, InclineEdgeLine, i).edge == edge &&
        g_array_index(deleted, InclineEdgeLine, i).line == line)
      return TRUE;
  return FALSE;
}

/* Adds the edge once for each directive that stays. Returns FALSE, and adds nothing, if the edge is gone. */
static gboolean add_what_stays(InclineDraft *draft, const InclineGraph *origin, guint index,
                               const GArray *deleted) {
  const InclineEdge *edge = &origin->edges[index];
  guint n_before = draft->edges->len;
  InclineEdge part = *edge;
  for (guint i = 0; i < incline_edge_count_directives(edge); i++) {
    incline_edge_set_directive(&part, incline_edge_get_directive(edge, i));
    if (!is_deleted(deleted, index, part.line))
      g_array_append_val(draft->edges, part);
  }
  if (edge->is_forced) {
    incline_edge_set_directive(&part, (InclineEdgeDirective){0});
    g_array_append_val(draft->edges, part);
  }
  return draft->edges->len > n_before;
}

/* `is_shortened` has a flag for each edge that loses a directive and stays. */
static void add_compilation(InclineDraft *draft, const InclineGraph *origin, InclineCompilation compilation,
                            const GArray *deleted, const guint8 *is_shortened) {
  InclineActiveInclude *includes = g_new(InclineActiveInclude, compilation.n_includes + 1);
  g_ptr_array_add(draft->lists, includes);
  guint count = 0;
  for (guint i = 0; i < compilation.n_includes; i++) {
    InclineActiveInclude include = compilation.includes[i];
    guint edge =
        incline_graph_find_edge(origin, compilation.files[include.from], compilation.files[include.to]);
    if (edge == INCLINE_NONE || !is_shortened[edge] || !is_deleted(deleted, edge, include.line))
      includes[count++] = include;
  }
  compilation.includes = includes;
  compilation.n_includes = count;
  g_array_append_val(draft->compilations, compilation);
}

static InclineGraph *build_edges(const InclineGraph *origin, const GArray *deleted, GArray *emptied) {
  InclineDraft *draft = incline_draft_new(origin->file);
  g_array_append_vals(draft->nodes, origin->nodes, origin->n_nodes);
  g_autofree guint8 *is_shortened = g_new0(guint8, origin->n_edges + 1);
  for (guint i = 0; i < deleted->len; i++)
    is_shortened[g_array_index(deleted, InclineEdgeLine, i).edge] = TRUE;
  for (guint e = 0; e < origin->n_edges; e++) {
    if (is_shortened[e] && !add_what_stays(draft, origin, e, deleted)) {
      is_shortened[e] = FALSE;
      g_array_append_val(emptied, e);
    }
    if (!is_shortened[e])
      g_array_append_val(draft->edges, origin->edges[e]);
  }
  draft->compilations = g_array_new(FALSE, FALSE, sizeof(InclineCompilation));
  for (guint i = 0; i < origin->n_compilations; i++)
    add_compilation(draft, origin, origin->compilations[i], deleted, is_shortened);
  return incline_draft_finish(draft);
}

/* A graph like `origin` with the edges and compilations of `edges`, which it takes. */
static InclineGraph *replace_edges(InclineGraph *origin, InclineGraph *edges) {
  GPtrArray *owners = g_ptr_array_new_with_free_func((GDestroyNotify)incline_graph_unref);
  g_ptr_array_add(owners, incline_graph_ref(origin));
  g_ptr_array_add(owners, edges);
  InclineGraph *graph = g_atomic_rc_box_dup(sizeof *origin, origin);
  graph->edges = edges->edges;
  graph->n_edges = edges->n_edges;
  graph->compilations = edges->compilations;
  /* Every graph frees its own indices. */
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    graph->first_edge[direction] = g_steal_pointer(&edges->first_edge[direction]);
    graph->edge_list[direction] = g_steal_pointer(&edges->edge_list[direction]);
  }
  graph->presence = g_steal_pointer(&edges->presence);
  graph->storage = owners;
  graph->free_storage = (GDestroyNotify)g_ptr_array_unref;
  return graph;
}

InclineGraph *incline_edited_graph_new(InclineGraph *origin, const GArray *deleted, GArray **emptied) {
  g_return_val_if_fail(origin && deleted && emptied, NULL);
  *emptied = g_array_new(FALSE, FALSE, sizeof(guint));
  return replace_edges(origin, build_edges(origin, deleted, *emptied));
}

/* `position_of` has INCLINE_NONE for each node, and is left so. */
static void add_compilation_with(InclineDraft *draft, InclineCompilation compilation, const GArray *added,
                                 guint *position_of) {
  for (guint i = 0; i < compilation.n_files; i++)
    position_of[compilation.files[i]] = i;
  g_autoptr(GArray) includes = g_array_new(FALSE, FALSE, sizeof(InclineActiveInclude));
  for (guint i = 0; i < added->len; i++) {
    const InclineEdge *edge = &g_array_index(added, InclineEdge, i);
    InclineActiveInclude include = {position_of[edge->from], position_of[edge->to]};
    if (include.from != INCLINE_NONE && include.to != INCLINE_NONE)
      g_array_append_val(includes, include);
  }
  for (guint i = 0; i < compilation.n_files; i++)
    position_of[compilation.files[i]] = INCLINE_NONE;
  if (includes->len > 0) {
    g_array_prepend_vals(includes, compilation.includes, compilation.n_includes);
    compilation.n_includes = includes->len;
    compilation.includes = g_array_steal(includes, NULL);
    g_ptr_array_add(draft->lists, (gpointer)compilation.includes);
  }
  g_array_append_val(draft->compilations, compilation);
}

InclineGraph *incline_edited_graph_new_with(InclineGraph *origin, const GArray *added) {
  g_return_val_if_fail(origin && added, NULL);
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  for (guint i = 0; i < added->len; i++) {
    InclineEdgeEnds ends = g_array_index(added, InclineEdgeEnds, i);
    InclineEdge edge = {
        .from = ends.from, .to = ends.to, .evidence = INCLINE_RECORDED, .mark = INCLINE_MARK_ADDED};
    if (incline_graph_find_edge(origin, ends.from, ends.to) == INCLINE_NONE)
      g_array_append_val(edges, edge);
  }
  InclineDraft *draft = incline_draft_new(origin->file);
  g_array_append_vals(draft->nodes, origin->nodes, origin->n_nodes);
  g_array_append_vals(draft->edges, origin->edges, origin->n_edges);
  g_array_append_vals(draft->edges, edges->data, edges->len);
  draft->compilations = g_array_new(FALSE, FALSE, sizeof(InclineCompilation));
  g_autofree guint *position_of = incline_indices_new(origin->n_nodes);
  for (guint i = 0; i < origin->n_compilations; i++)
    add_compilation_with(draft, origin->compilations[i], edges, position_of);
  return replace_edges(origin, incline_draft_finish(draft));
}
