#include "incline-focus-dot.h"

/* Map pixels. */
static const double pixels_per_inch = 96, room_for_an_arrow = 9, longest_side = 220;

/* So many boxes stand side by side before they are staggered over several ranks. */
enum { BOXES_IN_A_ROW = 8, BOXES_IN_A_COLUMN = 14, EDGES_FOR_FULL_EFFORT = 120 };

typedef struct {
  guint edge;
  guint inner, outer; /* nodes */
} Step;

/* The edges that lead a step further from the centre. With those between its neighbours too, Graphviz would
 * string them out over many ranks; they are routed afterwards. */
static GArray *list_steps(const InclineGraph *graph, const InclineNeighbourhood *chosen,
                          InclineDirection direction) {
  const GArray *nodes = chosen->nodes;
  g_autofree guint *distance = g_new0(guint, graph->n_nodes); /* from 1; 0 if not chosen */
  g_autoptr(GArray) queue = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), nodes->data, 1);
  for (guint i = 0; i < nodes->len; i++)
    distance[g_array_index(nodes, guint, i)] = i == 0 ? 1 : INCLINE_NONE;
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
  for (guint head = 0; head < queue->len; head++) {
    guint node = g_array_index(queue, guint, head);
    InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
    for (guint k = 0; k < list.length; k++) {
      Step step = {list.edges[k], node, incline_edge_end(&graph->edges[list.edges[k]], direction)};
      if (distance[step.outer] <= distance[node] || (chosen->skipped && chosen->skipped[step.edge]))
        continue;
      if (distance[step.outer] == INCLINE_NONE)
        g_array_append_val(queue, step.outer);
      distance[step.outer] = distance[node] + 1;
      g_array_append_val(steps, step);
    }
  }
  return steps;
}

static guint count_steps(const GArray *steps, guint node) {
  guint count = 0;
  for (guint i = 0; i < steps->len; i++)
    count += g_array_index(steps, Step, i).inner == node || g_array_index(steps, Step, i).outer == node;
  return count;
}

/* A crowd of boxes that each hang on one edge would make a strip that fits neither a window nor a slide. */
static void append_edges(GString *dot, const InclineGraph *graph, const GArray *steps, guint in_a_rank) {
  guint n_leaves = 0, leaf = 0;
  for (guint i = 0; i < steps->len; i++)
    n_leaves += count_steps(steps, g_array_index(steps, Step, i).outer) == 1;
  guint n_ranks = (n_leaves + in_a_rank - 1) / in_a_rank;
  for (guint i = 0; i < steps->len; i++) {
    const Step *step = &g_array_index(steps, Step, i);
    guint length = n_ranks > 1 && count_steps(steps, step->outer) == 1 ? 1 + leaf++ % n_ranks : 1;
    g_string_append_printf(dot, "%u -> %u [minlen=%u]\n", graph->edges[step->edge].from,
                           graph->edges[step->edge].to, length);
  }
}

static void append_inches(GString *dot, const char *attribute, double pixels) {
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(dot, " %s=%s", attribute,
                         g_ascii_formatd(number, sizeof number, "%.3f", pixels / pixels_per_inch));
}

GBytes *incline_focus_write_dot(const InclineGraph *graph, const InclineNeighbourhood *chosen,
                                const double *widths, gboolean rightward) {
  const GArray *nodes = chosen->nodes;
  g_autoptr(GArray) down = list_steps(graph, chosen, INCLINE_OUT);
  g_autoptr(GArray) up = list_steps(graph, chosen, INCLINE_IN);
  GString *dot =
      g_string_new("strict digraph {\nnode [shape=box fixedsize=true label=\"\"]\nedge [arrowsize=0.75]\n");
  g_string_append(dot, rightward ? "rankdir=LR nodesep=0.06 ranksep=0.7\n" : "nodesep=0.14 ranksep=0.55\n");
  g_string_append(dot, down->len + up->len > EDGES_FOR_FULL_EFFORT ? "nslimit=2 mclimit=0.25\n" : "");
  /* The centre grows until its arrowheads no longer lie on each other. */
  guint centre = g_array_index(nodes, guint, 0);
  double side =
      MIN(room_for_an_arrow * MAX(count_steps(down, centre), count_steps(up, centre)), longest_side);
  for (guint i = 0; i < nodes->len; i++) {
    g_string_append_printf(dot, "%u [", g_array_index(nodes, guint, i));
    append_inches(dot, "width", MAX(widths[i], i == 0 && !rightward ? side : 0));
    append_inches(dot, "height", MAX(INCLINE_FOCUS_BOX_HEIGHT, i == 0 && rightward ? side : 0));
    g_string_append(dot, "]\n");
  }
  append_edges(dot, graph, down, rightward ? BOXES_IN_A_COLUMN : BOXES_IN_A_ROW);
  append_edges(dot, graph, up, rightward ? BOXES_IN_A_COLUMN : BOXES_IN_A_ROW);
  return g_string_free_to_bytes(g_string_append(dot, "}\n"));
}
