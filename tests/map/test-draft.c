/* Finishing a draft, whatever the order in which it was filled. */
#include "incline-draft.h"
#include "support.h"

static InclineDraft *draft_with_nodes(guint count) {
  InclineDraft *draft = incline_draft_new("project");
  draft->kind = INCLINE_KIND_PROJECT;
  for (guint i = 0; i < count; i++)
    incline_draft_add_node(draft, INCLINE_RECT_EMPTY);
  return draft;
}

static void test_edges_in_any_order(void) {
  enum { NODES = 90, EDGES = 3000, NO_EDGE = INCLINE_PROBABLE + 1 };
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  InclineDraft *draft = draft_with_nodes(NODES);
  guint8 best[NODES][NODES];
  memset(best, NO_EDGE, sizeof best);
  for (guint i = 0; i < EDGES; i++) {
    /* Low numbers get many edges and high ones few, so that both ways of sorting are used. */
    guint from = (guint)g_rand_int_range(rand, 0, g_rand_int_range(rand, 1, NODES));
    guint to = (guint)g_rand_int_range(rand, 0, NODES), evidence = (guint)g_rand_int_range(rand, 0, NO_EDGE);
    incline_draft_add_edge(draft, from, to, evidence);
    best[from][to] = (guint8)MIN(best[from][to], evidence);
  }
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  guint count = 0;
  for (guint from = 0; from < NODES; from++)
    for (guint to = 0; to < NODES; to++) {
      guint edge = incline_graph_find_edge(graph, from, to);
      g_assert_cmpuint(edge, ==, best[from][to] == NO_EDGE ? INCLINE_NONE : count++);
      g_assert_true(edge == INCLINE_NONE || graph->edges[edge].evidence == best[from][to]);
    }
  g_assert_cmpuint(graph->n_edges, ==, count);
  g_assert_true(incline_graph_is_complete(graph));
}

static void test_every_line_is_kept(void) {
  InclineDraft *draft = draft_with_nodes(2);
  static const InclineEdge repeats[] = {{.line = 9}, {.line = 2, .condition = "A"}, {.line = 0}, {.line = 7}};
  for (guint i = 0; i < G_N_ELEMENTS(repeats); i++)
    *incline_draft_add_edge(draft, 0, 0, INCLINE_RECORDED) = repeats[i];
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  g_assert_cmpuint(graph->n_edges, ==, 1);
  const InclineEdge *edge = &graph->edges[0];
  g_assert_cmpuint(edge->line, ==, 2);
  g_assert_null(edge->condition);
  g_assert_cmpuint(incline_edge_count_directives(edge), ==, 3);
  g_assert_cmpuint(incline_edge_get_directive(edge, 1).line, ==, 7);
  g_assert_cmpuint(incline_edge_get_directive(edge, 2).line, ==, 9);
}

static void test_ids_are_unique(void) {
  InclineDraft *draft = draft_with_nodes(12);
  incline_draft_node(draft, 0)->id = "file2";
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  g_assert_cmpstr(graph->nodes[1].id, ==, "file2_");
  g_assert_cmpstr(graph->nodes[11].id, ==, "file12");
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/draft/edges-in-any-order", test_edges_in_any_order);
  g_test_add_func("/draft/every-line-is-kept", test_every_line_is_kept);
  g_test_add_func("/draft/ids-are-unique", test_ids_are_unique);
  return g_test_run();
}
