/* Dinic's method. Chains are laid from the header up to the files, at most one through each cuttable edge,
 * until no more fit. The full edges around what can still be reached from the header are then the cut. */
#include "incline-min-cut.h"

typedef struct {
  const InclineGraph *graph;
  const guint8 *uses;
  guint header;
  guint8 *is_file; /* per node */
  guint *n_chains; /* per edge: how many run through it */
  guint *level;    /* per node: its distance from the header in this round, or INCLINE_NONE */
  guint *n_tried;  /* per node: how many of its moves have led nowhere in this round */
} Network;

static void network_clear(Network *self) {
  g_free(self->is_file);
  g_free(self->n_chains);
  g_free(self->level);
  g_free(self->n_tried);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Network, network_clear)

/* Going up an edge lays a chain through it, and going down takes one back. */
typedef struct {
  guint edge, node;
  InclineDirection direction;
} Move;

static guint count_moves(const Network *self, guint node) {
  return incline_graph_edges_of(self->graph, node, INCLINE_IN).length +
         incline_graph_edges_of(self->graph, node, INCLINE_OUT).length;
}

static Move get_move(const Network *self, guint node, guint index) {
  InclineEdgeList up = incline_graph_edges_of(self->graph, node, INCLINE_IN);
  InclineEdgeList down = incline_graph_edges_of(self->graph, node, INCLINE_OUT);
  InclineDirection direction = index < up.length ? INCLINE_IN : INCLINE_OUT;
  guint edge = direction == INCLINE_IN ? up.edges[index] : down.edges[index - up.length];
  return (Move){edge, incline_edge_end(&self->graph->edges[edge], direction), direction};
}

static gboolean is_possible(const Network *self, Move move) {
  if (move.direction == INCLINE_OUT)
    return self->n_chains[move.edge] > 0;
  return self->uses[move.edge] == INCLINE_EDGE_SPARED ||
         (self->uses[move.edge] == INCLINE_EDGE_CUTTABLE && self->n_chains[move.edge] == 0);
}

/* Returns whether any file can still be reached. */
static gboolean begin_round(Network *self) {
  for (guint node = 0; node < self->graph->n_nodes; node++) {
    self->level[node] = INCLINE_NONE;
    self->n_tried[node] = 0;
  }
  g_autoptr(GArray) queue = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), self->header);
  self->level[self->header] = 0;
  gboolean reaches_file = FALSE;
  for (guint head = 0; head < queue->len; head++) {
    guint node = g_array_index(queue, guint, head);
    reaches_file |= self->is_file[node];
    for (guint i = 0; !self->is_file[node] && i < count_moves(self, node); i++) {
      Move move = get_move(self, node, i);
      if (self->level[move.node] == INCLINE_NONE && is_possible(self, move)) {
        self->level[move.node] = self->level[node] + 1;
        g_array_append_val(queue, move.node);
      }
    }
  }
  return reaches_file;
}

/* Leaves in `moves` a way up the levels from the header to a file. Returns FALSE if there is none. */
static gboolean find_chain(Network *self, GArray *moves) {
  g_array_set_size(moves, 0);
  for (;;) {
    guint node = moves->len > 0 ? g_array_index(moves, Move, moves->len - 1).node : self->header;
    if (self->is_file[node])
      return TRUE;
    if (self->n_tried[node] < count_moves(self, node)) {
      Move move = get_move(self, node, self->n_tried[node]);
      if (self->level[move.node] == self->level[node] + 1 && is_possible(self, move))
        g_array_append_val(moves, move);
      else
        self->n_tried[node]++;
    } else if (moves->len > 0) {
      self->level[node] = INCLINE_NONE;
      g_array_set_size(moves, moves->len - 1);
    } else {
      return FALSE;
    }
  }
}

/* Returns FALSE if nothing limits the chain, because all its edges are spared. */
static gboolean lay_chain(Network *self, const GArray *moves) {
  gboolean is_limited = FALSE;
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    is_limited |= move.direction == INCLINE_OUT || self->uses[move.edge] == INCLINE_EDGE_CUTTABLE;
    if (move.direction == INCLINE_IN)
      self->n_chains[move.edge]++;
    else
      self->n_chains[move.edge]--;
  }
  return is_limited;
}

GArray *incline_min_cut_find(const InclineGraph *graph, const guint8 *uses, const GArray *files,
                             guint header) {
  g_return_val_if_fail(header < graph->n_nodes && uses && files, NULL);
  g_auto(Network) self = {.graph = graph,
                          .uses = uses,
                          .header = header,
                          .is_file = g_new0(guint8, graph->n_nodes),
                          .n_chains = g_new0(guint, graph->n_edges + 1),
                          .level = g_new0(guint, graph->n_nodes),
                          .n_tried = g_new0(guint, graph->n_nodes)};
  for (guint i = 0; i < files->len; i++)
    self.is_file[g_array_index(files, guint, i)] = TRUE;
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
  while (begin_round(&self))
    while (find_chain(&self, moves))
      if (!lay_chain(&self, moves))
        return NULL;
  GArray *cut = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++)
    if (self.n_chains[e] > 0 && self.level[graph->edges[e].from] == INCLINE_NONE &&
        self.level[graph->edges[e].to] != INCLINE_NONE)
      g_array_append_val(cut, e);
  return cut;
}
