/* All the ways to a header and the advice on what to cut, against brute force over each compilation. */
#include "incline-draft.h"
#include "incline-spared.h"
#include "incline-ways.h"
#include "support.h"

enum { N_PROJECTS = 600, N_SOURCES = 3, MOST_FILES = 8, MOST_EDGES = 14, N_COMPILATIONS = 4 };

/* A bit for each node, or for each edge. */
typedef guint Set;

typedef struct {
  InclineGraph *graph;
  Set edges_in[N_COMPILATIONS]; /* all edges in each, if the graph is not measured */
  InclineActiveInclude includes[N_COMPILATIONS][MOST_EDGES];
  guint files[N_COMPILATIONS][MOST_FILES];
} Project;

static InclineDraft *draft_of_files(const char *const *paths, guint count) {
  InclineDraft *draft = incline_draft_new("project");
  draft->kind = INCLINE_KIND_PROJECT;
  for (guint i = 0; i < count; i++) {
    InclineNode *node = incline_draft_node(draft, incline_draft_add_node(draft, INCLINE_RECT_EMPTY));
    node->name = node->path = paths[i];
    node->type = incline_node_type_of_name(paths[i]);
  }
  return draft;
}

static Set spread(const InclineGraph *graph, Set edges, Set nodes, InclineDirection direction) {
  for (guint round = 0; round < graph->n_nodes; round++)
    for (guint e = 0; e < graph->n_edges; e++)
      if (edges >> e & 1 &&
          nodes >> incline_edge_end(&graph->edges[e], incline_direction_reverse(direction)) & 1)
        nodes |= 1U << incline_edge_end(&graph->edges[e], direction);
  return nodes;
}

/* The graph's edges that a source reaches when it meets each with a chance of three in four. */
static Set pick_edges(const InclineGraph *graph, guint source, GRand *dice) {
  Set half = g_rand_int(dice);
  Set edges = (half | g_rand_int(dice)) & ((1U << graph->n_edges) - 1);
  Set reached = spread(graph, edges, 1U << source, INCLINE_OUT);
  for (guint e = 0; e < graph->n_edges; e++)
    if (!(reached >> graph->edges[e].from & 1))
      edges &= ~(1U << e);
  return edges;
}

/* Makes the graph again with just the edges that some compilation has. */
static void measure(Project *self, const char *const *paths, GRand *dice) {
  static const guint lines[MOST_FILES] = {0};
  g_autoptr(InclineGraph) written = self->graph;
  InclineDraft *draft = draft_of_files(paths, written->n_nodes);
  draft->compilations = g_array_new(FALSE, FALSE, sizeof(InclineCompilation));
  for (guint c = 0; c < N_COMPILATIONS; c++) {
    guint source = c % N_SOURCES, n_files = MOST_FILES;
    InclineCompilation compilation = {n_files, 0, self->files[c], lines, self->includes[c]};
    for (guint i = 0; i < n_files; i++)
      self->files[c][i] = (source + i) % n_files;
    Set edges = pick_edges(written, source, dice);
    for (guint e = 0; e < written->n_edges; e++) {
      const InclineEdge *edge = &written->edges[e];
      if (!(edges >> e & 1))
        continue;
      incline_draft_add_edge(draft, edge->from, edge->to, INCLINE_RECORDED);
      self->includes[c][compilation.n_includes++] = (InclineActiveInclude){
          (edge->from + n_files - source) % n_files, (edge->to + n_files - source) % n_files};
    }
    g_array_append_val(draft->compilations, compilation);
  }
  self->graph = incline_draft_finish(draft);
  for (guint c = 0; c < N_COMPILATIONS; c++) {
    self->edges_in[c] = 0;
    for (guint i = 0; i < self->graph->compilations[c].n_includes; i++)
      self->edges_in[c] |=
          1U << incline_graph_find_edge(self->graph, self->files[c][self->includes[c][i].from],
                                        self->files[c][self->includes[c][i].to]);
  }
}

static void make_project(Project *self, guint seed) {
  static const char *const paths[MOST_FILES] = {"a.c", "b.c", "c.c", "a.h", "third_party/v.h",
                                                "b.h", "m.h", "z.h"};
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  InclineDraft *draft = draft_of_files(paths, MOST_FILES);
  for (guint i = 0; i < MOST_EDGES; i++)
    incline_draft_add_edge(draft, (guint)g_rand_int_range(dice, 0, MOST_FILES),
                           (guint)g_rand_int_range(dice, N_SOURCES, MOST_FILES), INCLINE_RECORDED);
  self->graph = incline_draft_finish(draft);
  for (guint c = 0; c < N_COMPILATIONS; c++)
    self->edges_in[c] = ~0U;
  if (seed % 2)
    measure(self, paths, dice);
}

/* The files that get the header by these edges in some compilation. */
static Set find_reaching(const Project *self, Set edges, guint header) {
  Set nodes = 0;
  for (guint c = 0; c < N_COMPILATIONS; c++)
    nodes |= spread(self->graph, edges & self->edges_in[c], 1U << header, INCLINE_IN);
  return nodes;
}

static Set find_edges_on_ways(const Project *self, Set starts, guint header) {
  Set edges = 0;
  for (guint c = 0; c < N_COMPILATIONS; c++) {
    Set below = spread(self->graph, self->edges_in[c], starts, INCLINE_OUT);
    Set above = spread(self->graph, self->edges_in[c], 1U << header, INCLINE_IN);
    for (guint e = 0; e < self->graph->n_edges; e++)
      if (below >> self->graph->edges[e].from & 1 && above >> self->graph->edges[e].to & 1)
        edges |= self->edges_in[c] & 1U << e;
  }
  return edges;
}

static Set to_set(const GArray *indices) {
  Set set = 0;
  for (guint i = 0; i < indices->len; i++)
    set |= 1U << g_array_index(indices, guint, i);
  g_assert_cmpint(__builtin_popcount(set), ==, indices->len);
  return set;
}

/* Returns the number of cuts. */
static guint check_ways(const Project *self, guint file, guint header) {
  const InclineGraph *graph = self->graph;
  g_autoptr(InclineWays) ways = incline_ways_new(graph, NULL, file, header);
  Set starts = (file == INCLINE_NONE ? (1U << N_SOURCES) - 1 : 1U << file) & find_reaching(self, ~0U, header);
  if (file == INCLINE_NONE && starts == 0)
    return 0;
  Set edges = find_edges_on_ways(self, starts, header), nodes = 0, spared = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    nodes |= edges >> e & 1 ? 1U << graph->edges[e].from | 1U << graph->edges[e].to : 0;
    spared |= (Set)(incline_spared_why(graph, e) != INCLINE_NOT_SPARED) << e;
  }
  Set keepers = starts & find_reaching(self, spared, header), cuts = to_set(ways->cuts);
  g_assert_cmphex(to_set(ways->starts), ==, starts);
  g_assert_cmphex(to_set(ways->edges), ==, edges);
  g_assert_cmphex(to_set(ways->nodes), ==, nodes);
  g_assert_cmphex(to_set(ways->keepers), ==, keepers);
  g_assert_cmphex(cuts & spared, ==, 0);
  g_assert_cmphex(starts & find_reaching(self, ~cuts, header), ==, keepers);
  Set cuttable = edges & ~spared;
  for (Set other = cuttable; other != 0; other = (other - 1) & cuttable)
    if ((guint)__builtin_popcount(other) + 1 == ways->cuts->len)
      g_assert_cmphex(starts & find_reaching(self, ~other, header), !=, keepers);
  return ways->cuts->len;
}

static void test_against_brute_force(void) {
  guint n_hard = 0;
  for (guint seed = 0; seed < N_PROJECTS; seed++) {
    Project project;
    make_project(&project, seed);
    n_hard += check_ways(&project, 0, MOST_FILES - 1) > 1;
    n_hard += check_ways(&project, INCLINE_NONE, MOST_FILES - 1) > 1;
    n_hard += check_ways(&project, INCLINE_NONE, N_SOURCES) > 1;
    incline_graph_unref(project.graph);
  }
  g_assert_cmpuint(n_hard, >, N_PROJECTS / 2);
}

static void test_what_is_spared(void) {
  static const char *const paths[] = {"db/env.cc", "db/Env.h",          "port/env.h", "db/log.c",
                                      "inc/log.h", "third_party/z/z.h", "stdio.h",    "bits.h"};
  static const struct {
    guint from, to;
    InclineSpared why;
  } includes[] = {{0, 1, INCLINE_SPARED_OWN_HEADER}, {0, 2, INCLINE_NOT_SPARED},
                  {1, 2, INCLINE_NOT_SPARED},        {3, 4, INCLINE_SPARED_OWN_HEADER},
                  {3, 5, INCLINE_NOT_SPARED},        {5, 6, INCLINE_SPARED_FOREIGN},
                  {6, 7, INCLINE_SPARED_FOREIGN},    {4, 6, INCLINE_NOT_SPARED}};
  InclineDraft *draft = draft_of_files(paths, G_N_ELEMENTS(paths));
  incline_draft_node(draft, 6)->type = INCLINE_NODE_OUTSIDE;
  for (guint i = 0; i < G_N_ELEMENTS(includes); i++)
    incline_draft_add_edge(draft, includes[i].from, includes[i].to, INCLINE_RECORDED);
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  for (guint i = 0; i < G_N_ELEMENTS(includes); i++)
    g_assert_cmpint(
        incline_spared_why(graph, incline_graph_find_edge(graph, includes[i].from, includes[i].to)), ==,
        includes[i].why);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/ways/against-brute-force", test_against_brute_force);
  g_test_add_func("/ways/what-is-spared", test_what_is_spared);
  return g_test_run();
}
