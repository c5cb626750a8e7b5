#include "incline-matrix-walk.h"

static InclineSelection select_node(guint node) {
  return (InclineSelection){node, INCLINE_NONE, INCLINE_NONE};
}

static InclineSelection select_edge(guint edge) {
  return (InclineSelection){INCLINE_NONE, edge, INCLINE_NONE};
}

static InclineSelection walk_from_heading(const InclineGraph *graph, guint node, InclinePoint direction) {
  InclineEdgeList row = incline_graph_edges_of(graph, node, INCLINE_OUT);
  if (direction.x > 0 && row.length > 0)
    return select_edge(row.edges[0]);
  return select_node((guint)CLAMP(node + direction.y, 0, graph->n_nodes - 1));
}

/* A node's edges are listed in the order of their other ends, which is that of the rows and the columns. */
static InclineSelection walk_from_cell(const InclineGraph *graph, guint edge, InclinePoint direction) {
  const InclineEdge *cell = &graph->edges[edge];
  InclineEdgeList line = direction.x != 0 ? incline_graph_edges_of(graph, cell->from, INCLINE_OUT)
                                          : incline_graph_edges_of(graph, cell->to, INCLINE_IN);
  guint place = 0;
  while (line.edges[place] != edge)
    place++;
  if (place == 0 && direction.x < 0)
    return select_node(cell->from);
  return select_edge(line.edges[(guint)CLAMP(place + direction.x + direction.y, 0, line.length - 1)]);
}

InclineSelection incline_matrix_walk(const InclineScene *scene, InclineSelection from, InclinePoint direction,
                                     InclineRect visible) {
  const InclineMatrix *matrix = scene->matrix;
  if (from.edge != INCLINE_NONE)
    return walk_from_cell(scene->graph, from.edge, direction);
  if (from.node != INCLINE_NONE)
    return walk_from_heading(scene->graph, from.node, direction);
  if (matrix->n_rows == 0)
    return from;
  return select_node(incline_matrix_find_row(matrix, visible.y0 + matrix->cells.y0 - matrix->whole.y0));
}
