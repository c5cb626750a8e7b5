/* Times each feature without a window, in milliseconds, on generated maps of several shapes and sizes. */
#include "generate.h"
#include "incline-chain.h"
#include "incline-layout.h"
#include "incline-reach.h"
#include "incline-search.h"
#include "support.h"
#include "timing.h"

typedef struct {
  const char *title;
  Shape shape;
  guint n_files;
} Input;

static const Input inputs[] = {
    {"100", SHAPE_LAYERS, 100},        {"1,000", SHAPE_LAYERS, 1000},   {"10,000", SHAPE_LAYERS, 10000},
    {"100,000", SHAPE_LAYERS, 100000}, {"tangle", SHAPE_TANGLE, 10000}, {"fan-in", SHAPE_FAN_IN, 5002},
    {"chain", SHAPE_CHAIN, 5000},
};

typedef struct {
  const Input *input;
  const char *polygons, *lone, *with_svg, *with_dot, *with_pages, *folder, *tree;
  InclineGraph *graph;
  InclineAnalysis *analysis, *lone_analysis;
  InclineSearch *search;
  guint busiest;  /* a node */
  guint deepest;  /* a file of the model */
  double peak_mb; /* of the last command */
} Subject;

/* Each returns FALSE if it does not apply to the subject. */
typedef gboolean Work(Subject *self);

static gboolean load(const char *path, InclineOrigin origin) {
  g_autoptr(InclineGraph) graph = path ? load_path(path) : NULL;
  g_assert_true(!graph || graph->origins & origin);
  return graph != NULL;
}

static gboolean load_polygons(Subject *self) {
  return load(self->polygons, INCLINE_ORIGIN_POLYGONS);
}

static gboolean load_svg(Subject *self) {
  return load(self->with_svg, INCLINE_ORIGIN_SVG);
}

static gboolean load_pages(Subject *self) {
  return load(self->with_pages, INCLINE_ORIGIN_PAGES);
}

static gboolean load_dot(Subject *self) {
  return load(self->with_dot, INCLINE_ORIGIN_DOT);
}

static gboolean load_lone(Subject *self) {
  return load(self->lone, INCLINE_ORIGIN_DEDUCTION);
}

static gboolean analyse(Subject *self) {
  incline_analysis_unref(incline_analysis_new(self->graph, NULL));
  return TRUE;
}

static gboolean route(Subject *self) {
  incline_scene_unref(incline_scene_new(self->lone_analysis));
  return TRUE;
}

static gboolean search(Subject *self) {
  g_array_unref(incline_search_find(self->search, "t1"));
  return TRUE;
}

static gboolean chain(Subject *self) {
  g_array_unref(incline_chain_find(self->graph, NULL, INCLINE_NONE, self->graph->n_nodes - 1));
  return TRUE;
}

static gboolean dominators(Subject *self) {
  g_array_unref(incline_reach_only_through(self->graph, NULL, 1));
  return TRUE;
}

static gboolean focus(Subject *self) {
  incline_scene_unref(incline_lay_out(
      self->analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_FOCUS, .centre = self->busiest}));
  return TRUE;
}

static gboolean overview(Subject *self) {
  incline_scene_unref(
      incline_lay_out(self->analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW}));
  return TRUE;
}

static gboolean tree_layout(Subject *self) {
  incline_scene_unref(incline_lay_out(self->analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_TREE}));
  return TRUE;
}

static gboolean run(Subject *self, const char *input, const char *command) {
  if (input)
    self->peak_mb = run_command(input, command);
  return input != NULL;
}

static gboolean show(Subject *self) {
  return run(self, self->polygons, CLI "show --json \"$1\"");
}

static gboolean cycles(Subject *self) {
  return run(self, self->polygons, CLI "cycles \"$1\"");
}

static gboolean export_png(Subject *self) {
  return run(self, self->polygons, CLI "export \"$1\" -o \"$2.png\"");
}

static gboolean export_svg(Subject *self) {
  return run(self, self->polygons, CLI "export \"$1\" -o \"$2.svg\"");
}

static gboolean export_pdf(Subject *self) {
  return run(self, self->polygons, CLI "export \"$1\" -o \"$2.pdf\"");
}

static gboolean thumbnail(Subject *self) {
  return run(self, self->lone, CLI "export --alone --size 256 \"$1\" -o \"$2\"");
}

static gboolean rank_folder(Subject *self) {
  return run(self, self->folder, CLI "rank \"$1\"");
}

static gboolean xmllint(Subject *self) {
  return run(self, self->folder, "cd \"$1\" && exec xmllint --html --noout part*.html");
}

static gboolean export_slide(Subject *self) {
  return run(self, self->polygons, CLI "export --layout overview --fit 1920x1080 \"$1\" -o \"$2.png\"");
}

static gboolean export_tree(Subject *self) {
  return run(self, self->polygons, CLI "export --layout tree \"$1\" -o \"$2.svg\"");
}

static gboolean show_with_sources(Subject *self) {
  g_autofree char *command = g_strdup_printf(CLI "show --json --sources \"$1\" '%s'", self->lone);
  return run(self, self->tree, command);
}

static gboolean tree_cycles(Subject *self) {
  return run(self, self->tree, CLI "cycles \"$1\"");
}

static gboolean tree_cuts(Subject *self) {
  return run(self, self->tree, CLI "cuts \"$1\"");
}

static gboolean tree_folders(Subject *self) {
  return run(self, self->tree, CLI "folders \"$1\"");
}

static gboolean tree_diff(Subject *self) {
  return run(self, self->tree, CLI "diff \"$1-old\" \"$1\"");
}

static gboolean tree_check(Subject *self) {
  return run(self, self->tree, CLI "check --transitive --forbid \"unit1/*:unit0/*\" \"$1\"");
}

static gboolean ask_about_deepest_file(Subject *self, const char *question) {
  g_autofree char *name = model_name(self->deepest);
  g_autofree char *command = g_strdup_printf(CLI "%s %s", question, name);
  return run(self, self->tree, command);
}

static gboolean tree_ways(Subject *self) {
  return ask_about_deepest_file(self, "why --all --from part0.c \"$1\"");
}

static gboolean tree_impact(Subject *self) {
  return ask_about_deepest_file(self, "impact \"$1\"");
}

static gboolean export_ways(Subject *self) {
  return ask_about_deepest_file(self, "export -o \"$2.svg\" --ways --from part0.c \"$1\" --select");
}

static gboolean export_includers(Subject *self) {
  return ask_about_deepest_file(self, "export -o \"$2.svg\" --includers \"$1\" --select");
}

static gboolean export_changes(Subject *self) {
  return run(self, self->tree, CLI "export --against \"$1-old\" \"$1\" -o \"$2.png\"");
}

static gboolean export_matrix(Subject *self) {
  return run(self, self->tree, CLI "export --layout matrix \"$1\" -o \"$2.png\"");
}

static gboolean grep(Subject *self) {
  return run(self, self->tree, "exec grep -rc include \"$1\" >\"$2\"");
}

static const struct {
  const char *title;
  Work *work;
  gboolean with_memory;
} features[] = {
    {"load: polygons", load_polygons},
    {"load: SVG", load_svg},
    {"load: pages", load_pages},
    {"load: DOT", load_dot},
    {"load: deduction", load_lone},
    {"cycles and implied edges", analyse},
    {"edge routing", route},
    {"search", search},
    {"chain", chain},
    {"dominators", dominators},
    {"Focus layout", focus},
    {"Overview layout", overview},
    {"Tree layout", tree_layout},
    {"`show --json`", show, TRUE},
    {"`cycles`", cycles},
    {"`export` PNG", export_png, TRUE},
    {"`export` SVG", export_svg},
    {"`export` PDF", export_pdf},
    {"`export` a slide", export_slide},
    {"`export` a Tree as SVG", export_tree},
    {"thumbnail", thumbnail},
    {"`rank` of a folder", rank_folder, TRUE},
    {"`xmllint` over its pages", xmllint},
    {"`show --sources` of a lone map", show_with_sources},
    {"`cycles` of a source tree", tree_cycles, TRUE},
    {"`cuts`", tree_cuts},
    {"`folders`", tree_folders},
    {"`diff`", tree_diff},
    {"`check`", tree_check},
    {"`why --all`", tree_ways},
    {"`impact`", tree_impact},
    {"`export` all the ways as SVG", export_ways},
    {"`export` a file’s includers as SVG", export_includers},
    {"`export` the changes", export_changes},
    {"`export` the matrix", export_matrix},
    {"`grep -rc` over it", grep},
};

/* Takes `text`. */
static const char *write_input(guint index, const char *name, char *text) {
  g_autofree char *owned = text;
  g_autofree char *path = g_strdup_printf("%u/%s", index, name);
  return write_scratch(path, owned);
}

static Subject prepare(guint index) {
  enum { MOST_PAGES = 10000, MOST_FOR_GRAPHVIZ = 100 };
  Subject self = {&inputs[index]};
  g_autoptr(Model) model = model_new(self.input->shape, self.input->n_files, 2027);
  self.deepest = model_find_deepest(model);
  self.polygons = write_input(index, "polygons/part0_8c__incl.map", model_to_map(model, TRUE));
  self.lone = write_input(index, "lone/part0_8c__incl.map", model_to_map(model, FALSE));
  self.with_svg = write_input(index, "svg/part0_8c__incl.map", model_to_map(model, FALSE));
  write_input(index, "svg/part0_8c__incl.svg", model_to_svg(model));
  if (model->n_files <= MOST_FOR_GRAPHVIZ) {
    self.with_dot = write_input(index, "dot/part0_8c__incl.map", model_to_map(model, FALSE));
    write_input(index, "dot/part0_8c__incl.dot", model_to_dot(model));
  }
  if (model->n_files <= MOST_PAGES) {
    const char *map = write_input(index, "pages/part0_8c__incl.map", model_to_map(model, FALSE));
    g_autofree char *folder = g_path_get_dirname(map);
    model_write_pages(model, self.folder = g_intern_string(folder));
    g_autofree char *tree = g_strconcat(folder, "-sources", NULL);
    g_autofree char *old_tree = g_strconcat(tree, "-old", NULL);
    g_autoptr(Model) old_model = model_new(self.input->shape, self.input->n_files, 2026);
    model_write_sources(model, self.tree = g_intern_string(tree));
    model_write_sources(old_model, old_tree);
    /* A tangle's boxes do not stand as Graphviz would put them, so its pages count as stale. */
    self.with_pages = self.input->shape == SHAPE_TANGLE ? NULL : map;
  }
  g_autoptr(InclineGraph) lone = load_path(self.lone);
  self.graph = load_path(self.polygons);
  self.analysis = incline_analysis_new(self.graph, NULL);
  self.lone_analysis = incline_analysis_new(lone, NULL);
  self.search = incline_search_new(self.graph);
  for (guint node = 0; node < self.graph->n_nodes; node++)
    if (incline_graph_edges_of(self.graph, node, INCLINE_IN).length >
        incline_graph_edges_of(self.graph, self.busiest, INCLINE_IN).length)
      self.busiest = node;
  return self;
}

static void print_cell(guint feature, Subject *subject) {
  if (print_best_time((TimedWork *)features[feature].work, subject) && features[feature].with_memory)
    g_print(" (%.0f MB)", subject->peak_mb);
  g_print(" |");
}

static void measure(void) {
  Subject subjects[G_N_ELEMENTS(inputs)];
  g_print("| ms |");
  for (guint i = 0; i < G_N_ELEMENTS(inputs); i++) {
    subjects[i] = prepare(i);
    g_print(" %s |", inputs[i].title);
  }
  for (guint feature = 0; feature < G_N_ELEMENTS(features); feature++) {
    g_print("\n| %s |", features[feature].title);
    for (guint i = 0; i < G_N_ELEMENTS(inputs); i++)
      print_cell(feature, &subjects[i]);
  }
  g_print("\n");
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/bench/core", measure);
  return g_test_run();
}
