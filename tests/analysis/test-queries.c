/* The graph algorithms against brute force, on seeded random graphs. */
#include "generate.h"
#include "incline-chain.h"
#include "incline-closure.h"
#include "incline-cycles.h"
#include "incline-look-up.h"
#include "incline-namesakes.h"
#include "incline-rank.h"
#include "incline-reach.h"
#include "incline-rect-index.h"
#include "incline-search.h"
#include "support.h"

enum { N_GRAPHS = 60, FAR = 1 << 20 };

typedef struct {
  InclineGraph *graph;
  InclineComponents *components;
  guint n;
  guint *distance; /* n × n, over one edge or more */
} Case;

/* Relaxes edges until nothing changes. */
static void measure_from(const InclineGraph *graph, guint start, guint avoided_node, guint avoided_edge,
                         guint *distance) {
  for (guint node = 0; node < graph->n_nodes; node++)
    distance[node] = FAR;
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (guint e = 0; e < graph->n_edges; e++) {
      const InclineEdge *edge = &graph->edges[e];
      guint length = (edge->from == start ? 0 : distance[edge->from]) + 1;
      if (e != avoided_edge && edge->to != avoided_node && length < distance[edge->to]) {
        distance[edge->to] = length;
        changed = TRUE;
      }
    }
  }
}

static guint distance(const Case *self, guint from, guint to) {
  return self->distance[from * self->n + to];
}

static void for_each_case(void (*check)(const Case *)) {
  for (guint seed = 0; seed < N_GRAPHS; seed++) {
    /* The last two are larger than a block of the closure. */
    guint n = seed + 2 >= N_GRAPHS ? 700 : 2 + seed;
    g_autoptr(Model) model = model_new(seed % 4 == 3 ? SHAPE_LAYERS : SHAPE_TANGLE, n, seed);
    g_autofree char *text = model_to_map(model, TRUE);
    g_autoptr(InclineGraph) graph = load_text("case__incl.map", text);
    g_assert_cmpuint(graph->n_edges, ==, model->links->len);
    g_autoptr(InclineComponents) components = incline_components_new(graph, NULL, INCLINE_FOLLOW_FIRM);
    g_autofree guint *distances = g_new0(guint, (gsize)n * n);
    for (guint node = 0; node < n; node++)
      measure_from(graph, node, INCLINE_NONE, INCLINE_NONE, distances + (gsize)node * n);
    check(&(Case){graph, components, n, distances});
  }
}

static void assert_follows_edges(const Case *self, const GArray *nodes) {
  for (guint i = 1; i < nodes->len; i++)
    g_assert_cmpuint(distance(self, g_array_index(nodes, guint, i - 1), g_array_index(nodes, guint, i)), ==,
                     1);
}

static void check_chains(const Case *self) {
  for (guint from = 0; from < self->n; from += 1 + self->n / 20)
    for (guint to = 0; to < self->n; to += 1 + self->n / 40) {
      g_autoptr(GArray) chain = incline_chain_find(self->graph, NULL, from, to);
      g_assert_cmpuint(chain ? chain->len - 1 : FAR, ==, from == to ? 0 : distance(self, from, to));
      if (!chain)
        continue;
      g_assert_true(g_array_index(chain, guint, 0) == from &&
                    g_array_index(chain, guint, chain->len - 1) == to);
      assert_follows_edges(self, chain);
    }
}

static void check_origins(const Case *self) {
  for (guint node = 0; node < self->n; node++) {
    guint nearest = FAR;
    for (guint other = 0; other < self->n; other++)
      if (other != node && incline_node_is_compiled(&self->graph->nodes[other]))
        nearest = MIN(nearest, distance(self, other, node));
    InclineGraph project = *self->graph;
    project.kind = INCLINE_KIND_PROJECT;
    g_autoptr(GArray) chain = incline_chain_find(&project, NULL, INCLINE_NONE, node);
    /* It need not start at the nearest source, but it takes no detour from the one that it starts at. */
    if (nearest < FAR)
      g_assert_true(incline_node_is_compiled(&project.nodes[g_array_index(chain, guint, 0)]) &&
                    chain->len - 1 == distance(self, g_array_index(chain, guint, 0), node));
    else if (chain)
      g_assert_cmpuint(incline_graph_edges_of(self->graph, g_array_index(chain, guint, 0), INCLINE_IN).length,
                       ==, 0);
    if (chain)
      assert_follows_edges(self, chain);
  }
}

static void check_reach(const Case *self) {
  for (guint node = 0; node < self->n; node++) {
    guint depth = node % 2 ? 2 : FAR - 1, down = 0, up = 0;
    for (guint other = 0; other < self->n; other++) {
      down += other != node && distance(self, node, other) <= depth;
      up += other != node && distance(self, other, node) <= depth;
    }
    g_autoptr(GArray) below = incline_reach_list(self->graph, NULL, node,
                                                 (InclineSpread){INCLINE_OUT, INCLINE_FOLLOW_COUNTED, depth});
    g_autoptr(GArray) above = incline_reach_list(self->graph, NULL, node,
                                                 (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED, depth});
    g_assert_cmpuint(below->len, ==, down);
    g_assert_cmpuint(above->len, ==, up);
  }
}

static void check_dominators(const Case *self) {
  g_autofree guint *without = g_new(guint, self->n);
  for (guint node = 1; node < self->n; node++) {
    measure_from(self->graph, 0, node, INCLINE_NONE, without);
    guint lost = 0;
    for (guint other = 1; other < self->n; other++)
      lost += other != node && without[other] == FAR;
    g_autoptr(GArray) dominated = incline_reach_only_through(self->graph, NULL, node);
    g_assert_cmpuint(dominated->len, ==, lost);
    for (guint i = 0; i < dominated->len; i++)
      g_assert_cmpuint(without[g_array_index(dominated, guint, i)], ==, FAR);
  }
}

static gboolean share_cycle(const Case *self, guint a, guint b) {
  return distance(self, a, b) < FAR && distance(self, b, a) < FAR;
}

static void check_cycles(const Case *self) {
  g_autoptr(GArray) cycles = incline_cycles_new(self->graph, NULL);
  guint n_listed = 0, n_cyclic = 0;
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    guint first = g_array_index(cycle->shortest, guint, 0), size = 0, girth = FAR;
    for (guint node = 0; node < self->n; node++) {
      size += share_cycle(self, first, node);
      girth = share_cycle(self, first, node) ? MIN(girth, distance(self, node, node)) : girth;
    }
    g_assert_cmpuint(cycle->files->len, ==, size);
    g_assert_cmpuint(cycle->shortest->len, ==, girth);
    assert_follows_edges(self, cycle->shortest);
    g_assert_cmpuint(distance(self, g_array_index(cycle->shortest, guint, girth - 1), first), ==, 1);
    n_listed += size;
  }
  for (guint node = 0; node < self->n; node++)
    n_cyclic += distance(self, node, node) < FAR;
  g_assert_cmpuint(n_listed, ==, n_cyclic);
}

static void check_implied(const Case *self) {
  g_autofree guint8 *implied = incline_closure_find_implied(self->graph, self->components);
  for (guint e = 0; e < self->graph->n_edges; e++) {
    guint from = self->graph->edges[e].from, to = self->graph->edges[e].to;
    gboolean expected = FALSE;
    for (guint other = 0; other < self->n; other++)
      expected |= distance(self, from, other) == 1 && distance(self, other, to) < FAR &&
                  !share_cycle(self, other, from) && !share_cycle(self, other, to);
    g_assert_cmpint(implied[e], ==, expected);
  }
}

static void check_ranks(const Case *self) {
  g_autoptr(GArray) ranks = incline_ranks_new(self->graph, NULL);
  g_assert_cmpuint(ranks->len, ==, self->n);
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    guint included_by = 0, rebuilds = 0, pulls_in = 0;
    for (guint other = 0; other < self->n; other++) {
      included_by += distance(self, other, rank->node) == 1;
      rebuilds += other != rank->node && distance(self, other, rank->node) < FAR &&
                  g_str_has_suffix(node_label(self->graph, other), ".c");
      pulls_in += other != rank->node && distance(self, rank->node, other) < FAR;
    }
    g_assert_true(rank->included_by == included_by && rank->rebuilds == rebuilds &&
                  rank->pulls_in == pulls_in);
    g_assert_cmpuint(rank->weight, ==, (guint64)rebuilds * (pulls_in + 1));
    InclineRank alone = incline_rank_of(self->graph, NULL, rank->node);
    g_assert_true(alone.included_by == included_by && alone.weight == rank->weight);
    g_assert_true(i == 0 || rank[-1].weight >= rank->weight);
  }
}

static void test_chains(void) {
  for_each_case(check_chains);
}

static void test_origins(void) {
  for_each_case(check_origins);
}

static void test_reach(void) {
  for_each_case(check_reach);
}

static void test_dominators(void) {
  for_each_case(check_dominators);
}

static void test_cycles(void) {
  for_each_case(check_cycles);
}

static void test_implied(void) {
  for_each_case(check_implied);
}

static void test_ranks(void) {
  for_each_case(check_ranks);
}

static void test_rect_index(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 3000, 1);
  g_autoptr(InclineRectIndex) index = incline_rect_index_new(model->boxes, model->n_files);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (guint n = 0; n < 200; n++) {
    InclinePoint point = {g_rand_double_range(random, 0, 9000), g_rand_double_range(random, 0, 4500)};
    InclineRect region = incline_rect_grow(incline_rect_around(&point, 1), n * 4);
    guint overlapping = 0;
    double nearest = INFINITY;
    for (guint i = 0; i < model->n_files; i++) {
      overlapping += incline_rect_overlaps(model->boxes[i], region);
      nearest = MIN(nearest, incline_rect_distance(model->boxes[i], point));
    }
    g_autoptr(GArray) found = incline_rect_index_query(index, region);
    g_assert_cmpuint(found->len, ==, overlapping);
    g_assert_cmpfloat(
        incline_rect_distance(model->boxes[incline_rect_index_nearest(index, point, 1e4)], point), ==,
        nearest);
  }
}

static void test_names(void) {
  g_autoptr(InclineGraph) graph = load_path(example_path("main_8c__incl.map"));
  g_autoptr(InclineSearch) search = incline_search_new(graph);
  g_autoptr(GArray) found = incline_search_find(search, " STO");
  assert_text(describe_nodes(graph, found), "index.h journal.h page.h");
  g_autoptr(GArray) best_first = incline_search_find(search, "ti");
  assert_text(describe_nodes(graph, best_first), "time.h options.h station.h util.h util.h");

  g_auto(GStrv) names = incline_namesakes_tell_apart(graph, best_first);
  assert_text(g_strjoinv(" ", names), "time.h options.h station.h base/util.h net/util.h");

  g_autoptr(GError) error = NULL;
  g_assert_cmpuint(incline_look_up(graph, "util.h", &error), ==, INCLINE_NONE);
  g_assert_error(error, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME);
  assert_contains(error->message, "base/util.h");
  g_assert_cmpuint(incline_look_up(graph, "til.h", NULL), ==, INCLINE_NONE);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/queries/chains", test_chains);
  g_test_add_func("/queries/origins", test_origins);
  g_test_add_func("/queries/reach", test_reach);
  g_test_add_func("/queries/dominators", test_dominators);
  g_test_add_func("/queries/cycles", test_cycles);
  g_test_add_func("/queries/implied", test_implied);
  g_test_add_func("/queries/ranks", test_ranks);
  g_test_add_func("/queries/rect-index", test_rect_index);
  g_test_add_func("/queries/names", test_names);
  return g_test_run();
}
