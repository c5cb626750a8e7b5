/* Savings, cut sets and cycle breakers against brute force, on seeded random projects with cycles. */
#include "incline-analysis.h"
#include "incline-chain.h"
#include "incline-comparison.h"
#include "incline-cuts.h"
#include "incline-cycles.h"
#include "incline-describe-cuts.h"
#include "incline-draft.h"
#include "incline-folders.h"
#include "incline-look-up.h"
#include "incline-path.h"
#include "incline-rank.h"
#include "incline-ways.h"
#include "support.h"

#include <string.h>

enum { N_PROJECTS = 600 };

static InclineDraft *start_project(void) {
  InclineDraft *draft = incline_draft_new("project");
  draft->kind = INCLINE_KIND_PROJECT;
  return draft;
}

static guint add_file(InclineDraft *draft, const char *path) {
  for (guint node = 0; node < draft->nodes->len; node++)
    if (g_str_equal(incline_draft_node(draft, node)->path, path))
      return node;
  InclineNode *node = incline_draft_node(draft, incline_draft_add_node(draft, INCLINE_RECT_EMPTY));
  node->name = node->path = incline_draft_keep(draft, path);
  node->type = incline_node_type_of_name(path);
  return draft->nodes->len - 1;
}

/* "a.c>b.h b.h?c.h", where "?" is a conditional include. */
static InclineDraft *draft_of(const char *text) {
  InclineDraft *draft = start_project();
  g_auto(GStrv) includes = g_strsplit(text, " ", -1);
  for (char **include = includes; *include; include++) {
    g_auto(GStrv) ends = g_strsplit_set(*include, ">?", 2);
    guint from = add_file(draft, ends[0]), to = add_file(draft, ends[1]);
    incline_draft_add_edge(draft, from, to, INCLINE_RECORDED)->condition = strchr(*include, '?') ? "X" : NULL;
  }
  return draft;
}

/* Puts some includes of a file on the same line, and some of those on a second and a third line too. */
static void share_lines(InclineDraft *draft, GRand *dice) {
  enum { N_LINES = 3 };
  g_autoptr(GArray) edges = g_array_copy(draft->edges);
  g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL);
  for (guint e = 0; e < edges->len; e++) {
    InclineEdge edge = g_array_index(edges, InclineEdge, e);
    gboolean is_new = g_hash_table_add(pairs, GUINT_TO_POINTER(edge.from * draft->nodes->len + edge.to));
    int first = g_rand_int_range(dice, 1, N_LINES + 1), n_lines = MAX(g_rand_int_range(dice, -2, 4), 1);
    for (int i = 0; i < n_lines && is_new; i++)
      incline_draft_add_edge(draft, edge.from, edge.to, edge.evidence)->line = (guint)(first + i * N_LINES);
  }
}

static InclineGraph *make_random_project(guint seed) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  InclineDraft *draft = start_project();
  int n = 2 + (int)seed % 30;
  for (int i = 0; i < n; i++) {
    g_autofree char *path = g_strdup_printf("f%d.%s", i, seed % 7 && i <= n / 4 ? "c" : "h");
    guint node = add_file(draft, path);
    if (seed % 3 && g_rand_int_range(dice, 0, 5))
      incline_draft_node(draft, node)->lines = (guint)g_rand_int_range(dice, 0, 100);
  }
  /* Some are dense enough for cycles that no single cut parts. */
  for (int i = g_rand_int_range(dice, n, (seed % 11 < 3 ? 6 : 3) * n); i > 0; i--) {
    guint a = (guint)g_rand_int_range(dice, 0, n), b = (guint)g_rand_int_range(dice, 0, n);
    gboolean any_way = g_rand_int_range(dice, 0, 4) < (int)seed % 5;
    incline_draft_add_edge(draft, any_way ? a : MIN(a, b), any_way ? b : MAX(a, b),
                           g_rand_int_range(dice, 0, 9) ? INCLINE_RECORDED : INCLINE_PROBABLE);
  }
  if (seed >= N_PROJECTS / 2)
    share_lines(draft, dice);
  return incline_draft_finish(draft);
}

static void for_each_project(void (*check)(const InclineGraph *, const InclineMask *)) {
  for (guint seed = 0; seed < N_PROJECTS; seed++) {
    g_autoptr(InclineGraph) graph = make_random_project(seed);
    g_autoptr(InclineMask) plain =
        incline_mask_new(graph, NULL, seed % 4 == 0 ? INCLINE_TRUST_USUAL : INCLINE_TRUST_CERTAIN);
    g_autoptr(InclineMask) what_if = incline_mask_new_without(graph, plain, seed % graph->n_edges);
    check(graph, seed % 2 ? what_if : plain);
  }
}

/* A bit for each file that `start` reaches, without itself. */
static guint64 reach(const InclineGraph *graph, const InclineMask *mask, guint start) {
  guint64 own = G_GUINT64_CONSTANT(1) << start, reached = own;
  for (guint round = 0; round < graph->n_nodes; round++)
    for (guint e = 0; e < graph->n_edges; e++)
      if (incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_COUNTED))
        reached |= (reached >> graph->edges[e].from & 1) << graph->edges[e].to;
  return reached & ~own;
}

static guint64 weigh(const InclineGraph *graph, guint64 files) {
  gboolean in_lines = incline_cost_get_unit(graph) == INCLINE_SIZE_LINES;
  guint64 size = 0;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (files >> node & 1)
      size += !in_lines ? 1 : graph->nodes[node].lines == INCLINE_NONE ? 0 : graph->nodes[node].lines;
  return size;
}

/* Whether `cut` has every line of the other edge. With share_lines(), the first and the count tell that. */
static gboolean goes_with(const InclineEdge *other, const InclineEdge *cut) {
  return other == cut || (other->from == cut->from && other->line > 0 && other->line == cut->line &&
                          incline_edge_count_directives(other) <= incline_edge_count_directives(cut));
}

/* Sets `is_first` unless an earlier edge stands for the same lines. */
static InclineMask *delete_lines(const InclineGraph *graph, const InclineMask *mask, guint cut,
                                 gboolean *is_first) {
  g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(guint));
  gboolean is_counted = incline_mask_follows(mask, graph, cut, INCLINE_FOLLOW_COUNTED);
  *is_first = TRUE;
  for (guint e = 0; e < graph->n_edges && is_counted; e++)
    if (goes_with(&graph->edges[e], &graph->edges[cut]) &&
        incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_COUNTED)) {
      g_array_append_val(gone, e);
      *is_first &= e >= cut || !goes_with(&graph->edges[cut], &graph->edges[e]);
    }
  return incline_mask_new_without_all(graph, mask, gone);
}

static void check_savings(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, mask, NULL, NULL);
  g_autoptr(GArray) sources = incline_cost_list_sources(graph, mask);
  guint n_saving = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    gboolean is_first = FALSE;
    g_autoptr(InclineMask) without = delete_lines(graph, mask, e, &is_first);
    guint64 total = 0, saves = 0, lost = 0, n_gaining = 0;
    for (guint i = 0; i < sources->len; i++) {
      guint64 before = reach(graph, mask, g_array_index(sources, guint, i));
      guint64 gone = before & ~reach(graph, without, g_array_index(sources, guint, i));
      total += weigh(graph, before);
      saves += weigh(graph, gone);
      n_gaining += weigh(graph, gone) > 0;
      lost |= gone;
    }
    g_assert_cmpuint(cuts->total, ==, total);
    g_assert_cmpuint(cuts->saves[e], ==, saves);
    g_assert_cmpuint(cuts->sources[e], ==, n_gaining);
    g_assert_cmpuint(incline_cost_get_total(graph, without, cuts->unit), ==, total - saves);
    g_autoptr(GArray) only_through = incline_cuts_list_only_through(graph, mask, e);
    for (guint i = 0; i < only_through->len; i++)
      lost ^= G_GUINT64_CONSTANT(1) << g_array_index(only_through, guint, i);
    g_assert_cmpuint(lost, ==, 0);
    n_saving += saves > 0 && is_first;
  }
  g_assert_cmpuint(cuts->ranked->len, ==, n_saving);
  for (guint i = 1; i < n_saving; i++)
    g_assert_cmpuint(cuts->saves[g_array_index(cuts->ranked, guint, i - 1)], >=,
                     cuts->saves[g_array_index(cuts->ranked, guint, i)]);
}

static void check_sizes(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(GArray) ranks = incline_ranks_new(graph, mask);
  for (guint i = 0; i < ranks->len; i++) {
    InclineRank rank = g_array_index(ranks, InclineRank, i);
    g_assert_cmpuint(rank.size, ==, weigh(graph, reach(graph, mask, rank.node)));
    g_assert_cmpuint(rank.size, ==, incline_rank_of(graph, mask, rank.node).size);
  }
}

static InclineMask *mask_without(const InclineGraph *graph, const InclineMask *mask, const GArray *edges,
                                 guint spared) {
  g_autoptr(GArray) removed = g_array_copy(mask->removed);
  for (guint i = 0; i < edges->len; i++)
    if (i != spared)
      g_array_append_val(removed, g_array_index(edges, guint, i));
  return incline_mask_new(graph, removed, mask->trust);
}

/* The set does the job, and removing any one edge first spares at most one of it. */
static void check_cut_sets(const InclineGraph *graph, const InclineMask *mask) {
  guint header = graph->n_nodes - 1;
  g_autoptr(InclineWays) ways = incline_ways_new(graph, mask, 0, header);
  const GArray *set = ways->cuts;
  g_autoptr(InclineMask) cut = mask_without(graph, mask, set, INCLINE_NONE);
  g_assert_false(reach(graph, cut, 0) >> header & 1);
  g_assert_cmpint(set->len > 0, ==, reach(graph, mask, 0) >> header & 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    g_autoptr(InclineMask) without = incline_mask_new_without(graph, mask, e);
    g_autoptr(InclineWays) rest = incline_ways_new(graph, without, 0, header);
    g_assert_cmpuint(rest->cuts->len + 1, >=, set->len);
  }
}

static gboolean has_cycle_in(const InclineGraph *graph, const InclineMask *mask, const InclineCycle *group) {
  g_autoptr(GArray) cycles = incline_cycles_new(graph, mask);
  for (guint i = 0; i < cycles->len; i++)
    if (incline_cycle_holds(group, g_array_index(g_array_index(cycles, InclineCycle, i).files, guint, 0)))
      return TRUE;
  return FALSE;
}

static void check_breakers(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(GArray) cycles = incline_cycles_new(graph, mask);
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    guint n_single = 0;
    for (guint e = 0; e < graph->n_edges; e++) {
      g_autoptr(InclineMask) without = incline_mask_new_without(graph, mask, e);
      n_single += !has_cycle_in(graph, without, cycle);
    }
    g_assert_cmpuint(n_single, ==, cycle->one_breaker_suffices ? cycle->breakers->len : 0);
    for (guint spared = 0; !cycle->one_breaker_suffices && spared <= cycle->breakers->len; spared++) {
      g_autoptr(InclineMask) without = mask_without(graph, mask, cycle->breakers, spared);
      g_assert_cmpint(has_cycle_in(graph, without, cycle), ==, spared < cycle->breakers->len);
    }
  }
}

static void test_savings(void) {
  for_each_project(check_savings);
}

static void test_sizes(void) {
  for_each_project(check_sizes);
}

static void test_cut_sets(void) {
  for_each_project(check_cut_sets);
}

static void test_breakers(void) {
  for_each_project(check_breakers);
}

/* b.c is built twice, and only once does its a.h include big.h. */
static void test_each_command_is_weighed_on_its_own(void) {
  static const guint files[] = {0, 1, 2}, long_lines[] = {5, 10, 100}, short_lines[] = {5, 7};
  static const InclineActiveInclude includes[] = {{0, 1}, {1, 2}};
  const InclineCompilation compilations[] = {
      {.n_files = 3, .n_includes = 2, .files = files, .lines = long_lines, .includes = includes},
      {.n_files = 2, .n_includes = 1, .files = files, .lines = short_lines, .includes = includes}};
  InclineDraft *draft = draft_of("b.c>a.h a.h>big.h");
  draft->compilations =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(InclineCompilation)), compilations, 2);
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, NULL, NULL, NULL);
  g_assert_true(cuts->total == 117 && cuts->saves[0] == 117 && cuts->saves[1] == 100 &&
                cuts->sources[0] == 1);
  g_autoptr(InclineMask) mask = incline_mask_new_without(graph, NULL, 1);
  g_assert_cmpuint(incline_cost_get_joint_saving(graph, mask).saves, ==, 100);
}

/* The only line of h.h means x.h for a.c, y.h for b.c, and for c.c, which reads it twice, both. */
static void test_line_with_several_meanings(void) {
  static const guint a_files[] = {0, 1, 2}, b_files[] = {4, 1, 3}, c_files[] = {5, 1, 2, 3, 6},
                     lines[] = {1, 1, 10, 20, 300};
  static const InclineActiveInclude one[] = {{0, 1}, {1, 2}},
                                    both[] = {{0, 1}, {1, 2}, {1, 3}, {2, 4}, {3, 4}};
  const InclineCompilation compilations[] = {
      {3, 2, a_files, lines, one}, {3, 2, b_files, lines, one}, {5, 5, c_files, lines, both}};
  InclineDraft *draft = draft_of("a.c>h.h h.h>x.h h.h>y.h b.c>h.h c.c>h.h x.h>z.h y.h>z.h");
  g_array_index(draft->edges, InclineEdge, 1).line = g_array_index(draft->edges, InclineEdge, 2).line = 1;
  draft->compilations =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(InclineCompilation)), compilations, 3);
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  guint to_x = incline_graph_find_edge(graph, 1, 2), to_y = incline_graph_find_edge(graph, 1, 3);
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, NULL, NULL, NULL);
  g_assert_cmpuint(cuts->saves[to_x], ==, 10 + 10 + 330);
  g_assert_cmpuint(cuts->saves[to_y], ==, cuts->saves[to_x]);
  g_assert_cmpuint(cuts->sources[to_x], ==, 3);
  g_assert_cmpuint(g_array_index(cuts->ranked, guint, 0), ==, to_x);
  g_assert_cmpuint(cuts->ranked->len, ==, 4);
  g_autoptr(GArray) lost = incline_cuts_list_only_through(graph, NULL, to_y);
  assert_text(describe_nodes(graph, lost), "x.h y.h z.h");
  g_autoptr(GArray) named = incline_look_up_whole_includes(graph, (const char *[]){"h.h:y.h", NULL}, NULL);
  g_autoptr(InclineMask) mask = incline_mask_new(graph, named, INCLINE_TRUST_USUAL);
  g_assert_cmpuint(incline_cost_get_joint_saving(graph, mask).saves, ==, cuts->saves[to_x]);
}

/* Both sources include h.h, which leads to x.h only for a.c. b.c includes x.h itself. */
static void test_only_one_compilation_has_the_other_way(void) {
  static const guint a_files[] = {0, 1, 2}, b_files[] = {3, 1, 2}, lines[] = {1, 1, 1};
  static const InclineActiveInclude a_includes[] = {{0, 1}, {1, 2}}, b_includes[] = {{0, 1}, {0, 2}};
  const InclineCompilation compilations[] = {{3, 2, a_files, lines, a_includes},
                                             {3, 2, b_files, lines, b_includes}};
  InclineDraft *draft = draft_of("a.c>h.h h.h>x.h b.c>h.h b.c>x.h");
  draft->compilations =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(InclineCompilation)), compilations, 2);
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  guint direct = incline_graph_find_edge(graph, node_named(graph, "b.c"), node_named(graph, "x.h"));
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  g_assert_false(analysis->implied[direct]);
  g_autoptr(GArray) lost = incline_cuts_list_only_through(graph, NULL, direct);
  assert_text(describe_nodes(graph, lost), "x.h");
}

static void test_longest_chain_runs_round_a_cycle(void) {
  enum { N_FILES = 20000 };
  InclineDraft *draft = start_project();
  for (guint i = 0; i < N_FILES; i++) {
    incline_draft_add_node(draft, INCLINE_RECT_EMPTY);
    incline_draft_add_edge(draft, i, (i + 1) % N_FILES, INCLINE_RECORDED);
  }
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  g_autoptr(GArray) ranks = incline_ranks_new(graph, NULL);
  InclineSummary summary = incline_ranks_summarise(graph, NULL, ranks);
  g_assert_cmpuint(summary.depth, ==, N_FILES - 1);
  g_assert_true(summary.may_be_deeper);
}

static void test_checklist_has_every_line(void) {
  InclineDraft *draft = start_project();
  guint from = add_file(draft, "a.c"), to = add_file(draft, "b.h");
  incline_edge_set_directive(incline_draft_add_edge(draft, from, to, INCLINE_RECORDED),
                             (InclineEdgeDirective){7, "<b.h>"});
  incline_edge_set_directive(incline_draft_add_edge(draft, from, to, INCLINE_RECORDED),
                             (InclineEdgeDirective){2, "\"b.h\""});
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft);
  g_autoptr(InclineMask) mask = incline_mask_new_without(graph, NULL, 0);
  assert_text(incline_describe_checklist(graph, mask),
              "- [ ] a.c:2: #include \"b.h\"\n- [ ] a.c:7: #include <b.h>\n");
}

static void test_why_leads_with_the_main_includer(void) {
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft_of("a.c>x.h b.c>w.h c.c>w.h w.h>x.h"));
  g_autoptr(GArray) chain = incline_chain_find(graph, NULL, INCLINE_NONE, node_named(graph, "x.h"));
  assert_text(describe_nodes(graph, chain), "b.c w.h x.h");
}

static void test_conditional_cycles(void) {
  g_autoptr(InclineGraph) graph = incline_draft_finish(draft_of("a.h>b.h b.h>a.h b.h>c.h c.h?a.h d.h?d.h"));
  g_autoptr(GArray) cycles = incline_cycles_new(graph, NULL);
  const InclineCycle *all = (InclineCycle *)cycles->data;
  g_assert_cmpuint(cycles->len, ==, 3);
  g_assert_true(!all[0].is_conditional && all[1].is_conditional && all[2].is_conditional);
  assert_text(describe_nodes(graph, all[0].files), "a.h b.h");
  assert_text(describe_nodes(graph, all[1].shortest), "a.h b.h c.h");
  assert_text(describe_nodes(graph, all[2].shortest), "d.h");
}

static void test_two_versions_make_no_cycle_together(void) {
  g_autoptr(InclineGraph) old = incline_draft_finish(draft_of("a.h>b.h"));
  g_autoptr(InclineGraph) new = incline_draft_finish(draft_of("b.h>a.h"));
  g_autoptr(InclineComparison) comparison = incline_comparison_new(old, new, NULL, NULL, NULL);
  g_autoptr(GArray) cycles = incline_cycles_new(comparison->both, NULL);
  g_assert_cmpuint(comparison->both->n_edges, ==, 2);
  g_assert_cmpuint(cycles->len, ==, 0);
}

static char *describe_boxes(const InclineFolders *folders) {
  GString *text = g_string_new(NULL);
  for (guint box = 0; box < folders->graph->n_nodes; box++)
    g_string_append_printf(text, "%s%s", box ? " " : "", folders->graph->nodes[box].path);
  return g_string_free(text, FALSE);
}

/* Opens or closes at a box, and checks the boxes then. Takes `folders`. */
static InclineFolders *step(InclineFolders *folders, GStrv (*change)(const InclineFolders *, guint),
                            guint box, const char *expected) {
  g_auto(GStrv) opened = change(folders, box);
  g_assert_nonnull(opened);
  InclineFolders *next = incline_folders_new(folders->project, NULL,
                                             &(InclineFoldersSpec){.opened = (const char *const *)opened});
  incline_folders_unref(folders);
  assert_text(describe_boxes(next), expected);
  return next;
}

static void test_folders_open_and_close(void) {
  g_autoptr(InclineGraph) graph = incline_draft_finish(
      draft_of("src/a.c>src/ui/b.h src/ui/b.h>lib/deep/c.h src/a.c>lib/deep/c.h lib/deep/c.h>src/ui/d.h"));
  g_autoptr(InclineFolders) folders =
      incline_folders_new(graph, NULL, &(InclineFoldersSpec){.opened = (const char *[]){NULL}});
  assert_text(describe_boxes(folders), "src lib/deep");
  const InclineEdge *arrows = folders->graph->edges;
  g_assert_true(arrows[0].count == 2 && !arrows[0].mark && arrows[1].mark == INCLINE_MARK_AGAINST_LAYERS);
  g_autoptr(GArray) behind = incline_folders_list_includes(folders, 0);
  g_assert_cmpuint(behind->len, ==, 2);
  g_assert_null(incline_folders_close(folders, 1));
  folders = step(folders, incline_folders_open, 0, "src src/ui lib/deep");
  folders = step(folders, incline_folders_open, 0, "src/a.c src/ui lib/deep");
  folders = step(folders, incline_folders_open, 1, "src/a.c src/ui/b.h lib/deep src/ui/d.h");
  g_assert_null(incline_folders_open(folders, 0));
  folders = step(folders, incline_folders_close, 3, "src/a.c src/ui lib/deep");
  folders = step(folders, incline_folders_close, 0, "src src/ui lib/deep");
  folders = step(folders, incline_folders_close, 1, "src lib/deep");
  g_assert_null(folders->opened[0]);
}

static void test_globs(void) {
  static const struct {
    const char *glob, *path;
    gboolean matches;
  } cases[] = {
      {"src/*", "src/a.c", TRUE},     {"src/*", "src/ui/a.c", FALSE},
      {"src/**", "src/ui/a.c", TRUE}, {"**/a.c", "a.c", TRUE},
      {"**/a.c", "src/ba.c", FALSE},  {"src/**/*.h", "src/a/b/c.h", TRUE},
      {"**.h", "a/b.h", TRUE},        {"*.h", "a/b.h", FALSE},
      {"./ma?.h", "maß.h", TRUE},     {"**/test/*.c", "a/test/b/test/c.c", TRUE},
      {"src", "src/a.c", FALSE},      {"a*b*c", "abcbc", TRUE},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpint(incline_path_matches_glob(cases[i].path, cases[i].glob), ==, cases[i].matches);
  const char *const excludes[] = {"tests", "lib/third/", NULL};
  g_assert_true(incline_path_is_excluded("a/tests/b.c", excludes) &&
                incline_path_is_excluded("lib/third/c.h", excludes));
  g_assert_false(incline_path_is_excluded("a/lib/third/c.h", excludes) ||
                 incline_path_is_excluded("tests.c", excludes));
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/cuts/savings", test_savings);
  g_test_add_func("/cuts/sizes", test_sizes);
  g_test_add_func("/cuts/cut-sets", test_cut_sets);
  g_test_add_func("/cuts/breakers", test_breakers);
  g_test_add_func("/cuts/commands", test_each_command_is_weighed_on_its_own);
  g_test_add_func("/cuts/line-with-several-meanings", test_line_with_several_meanings);
  g_test_add_func("/cuts/why", test_why_leads_with_the_main_includer);
  g_test_add_func("/cuts/conditional-cycles", test_conditional_cycles);
  g_test_add_func("/comparison/no-joint-cycle", test_two_versions_make_no_cycle_together);
  g_test_add_func("/folders/open-and-close", test_folders_open_and_close);
  g_test_add_func("/folders/globs", test_globs);
  g_test_add_func("/cuts/other-way-in-one-compilation", test_only_one_compilation_has_the_other_way);
  g_test_add_func("/cuts/longest-chain-round-a-cycle", test_longest_chain_runs_round_a_cycle);
  g_test_add_func("/cuts/checklist", test_checklist_has_every_line);
  return g_test_run();
}
