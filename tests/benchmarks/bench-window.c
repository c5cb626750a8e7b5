/* Times what a user does in the window, in milliseconds: from the change of state until the frame that shows
 * all of its result has been painted. */
#include "driver.h"
#include "generate.h"
#include "incline-go.h"
#include "support.h"

#include <time.h>

enum { REPEATS = 9 };

typedef struct {
  const char *title;
  Shape shape;
  guint n_files;
} Input;

static const Input tree_inputs[] = {{"1,000", SHAPE_LAYERS, 1000}, {"10,000", SHAPE_LAYERS, 10000}};
static const Input build_inputs[] = {{"20", SHAPE_LAYERS, 20}, {"200", SHAPE_LAYERS, 200}};
static const Input map_inputs[] = {{"100", SHAPE_LAYERS, 100},
                                   {"10,000", SHAPE_LAYERS, 10000},
                                   {"fan-in", SHAPE_FAN_IN, 5002},
                                   {"chain", SHAPE_CHAIN, 5000}};

static guint pick_node(InclineWindow *window, guint turn) {
  return window->shown->document->graph->n_nodes - 1 - turn % 3 * 20;
}

static void select_box(InclineWindow *window, guint turn) {
  incline_view_state_select(window->state, pick_node(window, turn), INCLINE_SELECT_QUIETLY);
}

static void go_to_box(InclineWindow *window, guint turn) {
  incline_view_state_select(window->state, turn % 2 ? 1 : pick_node(window, 0), INCLINE_SELECT_REVEAL);
}

static void hover(InclineWindow *window, guint turn) {
  incline_view_state_set_hovered(window->state, pick_node(window, turn));
}

static void type_letter(InclineWindow *window, guint turn) {
  static const char *const texts[] = {"t", "t1", "t12"};
  incline_panel_begin_search(window->panel, texts[turn % G_N_ELEMENTS(texts)]);
}

static void zoom(InclineWindow *window, guint turn) {
  g_action_group_activate_action(G_ACTION_GROUP(window), turn % 2 ? "zoom-out" : "zoom-in", NULL);
}

static void drag(InclineWindow *window, guint turn) {
  incline_viewport_pan(window->viewport, turn % 2 ? -40 : 40, 0);
}

static void reload(InclineWindow *window, guint turn) {
  incline_navigator_reload(window->navigator);
  wait_until(!incline_navigator_is_loading(window->navigator));
}

static void focus(InclineWindow *window, guint turn) {
  const InclineScene *before = window->shown->picture.scene;
  incline_view_state_select(window->state, pick_node(window, turn), INCLINE_SELECT_QUIETLY);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.focus-here", NULL);
  wait_until(window->shown->picture.scene != before);
}

static void scroll(gpointer widget, guint turn) {
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(driver_find(widget, GTK_TYPE_LIST_VIEW, NULL));
  gtk_adjustment_set_value(adjustment, 100.0 * (turn + 1));
}

static void scroll_files(InclineWindow *window, guint turn) {
  scroll(window->sidebar, turn);
}

static void scroll_table(InclineWindow *window, guint turn) {
  scroll(window->tables, turn);
}

static void switch_layout(InclineWindow *window, guint turn) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.layout", "s", turn % 2 ? "recorded" : "overview");
}

static void show_recorded(InclineWindow *window) {
  driver_activate(window, "layout::recorded");
}

static void show_tree(InclineWindow *window, guint turn) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.layout", "s", "tree");
}

/* On odd turns, each of these three undoes the turn before. */
static void toggle_folder(InclineWindow *window, guint turn) {
  incline_go_with_opened(window->navigator, (const char *[]){turn % 2 ? NULL : "unit1", NULL});
}

static void switch_table(InclineWindow *window, guint turn) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.project-page", "s", turn % 2 ? "headers" : "cuts");
}

static void strike_out(InclineWindow *window, guint turn) {
  if (turn % 2)
    gtk_widget_activate_action(GTK_WIDGET(window), "win.undo-strike", NULL);
  else
    gtk_widget_activate_action(GTK_WIDGET(window), "win.strike-out-include", "u",
                               g_array_index(window->shown->cuts->ranked, guint, 0));
}

static void show_file(InclineWindow *window, guint turn) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.show-project-file", "u",
                             window->shown->project->graph->n_nodes / 2 + turn);
}

/* Opens the box with the most files, or closes it again. */
static void toggle_largest_folder(InclineWindow *window, guint turn) {
  const InclineFolders *folders = window->shown->document->folders;
  const InclineNode *nodes = folders->graph->nodes;
  GStrv before = g_object_get_data(G_OBJECT(window), "opened-before");
  if (turn % 2) {
    incline_go_with_opened(window->navigator, (const char *const *)before);
    return;
  }
  guint largest = 0;
  for (guint box = 0; box < folders->graph->n_nodes; box++)
    largest = nodes[box].n_files > nodes[largest].n_files ? box : largest;
  g_object_set_data_full(G_OBJECT(window), "opened-before", g_strdupv(folders->opened),
                         (GDestroyNotify)g_strfreev);
  incline_go_into_folder(window->navigator, largest);
}

/* So far that no tile is left from before. */
static void scroll_matrix(InclineWindow *window, guint turn) {
  InclineRect all = window->shown->picture.scene->bounds;
  double share = (turn % 2 ? turn + 1.0 : 2.0 * REPEATS - turn) / (2 * REPEATS);
  incline_viewport_centre_on(window->viewport, (InclinePoint){all.x1 * share, all.y1 * share});
}

static const char *get_input_path(InclineWindow *window, InclineInputRole role) {
  return incline_navigator_get_reading(window->navigator, role)->path;
}

static guint find_deepest_file(InclineWindow *window) {
  return node_named(window->shown->project->graph, g_object_get_data(G_OBJECT(window), "deepest-name"));
}

static void show_chain(InclineWindow *window) {
  guint deepest = find_deepest_file(window);
  incline_go_to_own_graph(window->navigator, window->shown->project,
                          node_named(window->shown->project->graph, "part0.c"), INCLINE_OWN_INCLUDES);
  driver_settle(window);
  incline_go_to_chain(window->navigator, deepest);
}

static void show_ways(InclineWindow *window, guint turn) {
  g_assert_true(incline_go_has_ways(window->shown));
  incline_go_to_ways(window->navigator);
}

static void show_includers(InclineWindow *window) {
  g_settings_set_boolean(window->settings, "transitive", FALSE);
  incline_go_to_own_graph(window->navigator, window->shown->project, find_deepest_file(window),
                          INCLINE_OWN_INCLUDED_BY);
}

static void highlight_transitively(InclineWindow *window, guint turn) {
  g_assert_cmpuint(window->shown->selection.node, !=, INCLINE_NONE);
  g_settings_set_boolean(window->settings, "transitive", TRUE);
}

static void end_comparison(InclineWindow *window) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.end-comparison", NULL);
}

static void compare(InclineWindow *window, guint turn) {
  g_autofree char *old = g_strconcat(get_input_path(window, INCLINE_OPEN_PROJECT), "-old", NULL);
  incline_go_to_comparison(window->navigator, old);
}

/* As an editor does. The time includes the wait for further changes. */
static void save(InclineWindow *window, guint turn) {
  g_autoptr(InclineDocument) before = incline_document_ref(window->shown->project);
  g_autofree char *path =
      g_build_filename(get_input_path(window, INCLINE_OPEN_PROJECT), "unit0/part1.h", NULL);
  edit_file(path, "#pragma once\n", "#pragma once\nint added(void);\n");
  wait_until(window->shown->project->graph != before->graph);
}

static void add_sources(InclineWindow *window, guint turn) {
  g_autofree char *folder = g_path_get_dirname(get_input_path(window, INCLINE_OPEN_MAP));
  g_autofree char *sources = g_strdup_printf("%s-sources%u", folder, turn % 2);
  incline_go_with_folder(window->navigator, sources, TRUE);
}

static const char *const compilers[] = {"cc", NULL};

static void read_without_compiler(InclineWindow *window) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.reset-what-if", NULL);
  incline_go_with_compiler(window->navigator, NULL);
}

static void measure_project(InclineWindow *window, guint turn) {
  incline_go_with_compiler(window->navigator, compilers);
}

static void verify(InclineWindow *window, guint turn) {
  incline_verifier_start(window->verifier, INCLINE_VERIFY_BEST_CUTS, compilers);
  while (incline_verifier_is_busy(window->verifier))
    driver_step(G_MAXINT64);
}

typedef struct {
  const char *title;
  void (*act)(InclineWindow *, guint turn);
  const char *preparation;                   /* an action */
  gboolean in_background;                    /* it is done only when the navigator is */
  void (*before_each_turn)(InclineWindow *); /* not timed */
} Feature;

static const Feature tree_features[] = {
    {"open or close a folder", toggle_folder, "project-page::folders", TRUE},
    {"a file’s whole graph", show_file, "project-page::folders", TRUE},
    {"Cuts or Headers", switch_table, "project-page::headers", TRUE},
    {"strike an include out, or undo it", strike_out, "project-page::cuts", TRUE},
    {"reload", reload, "project-page::folders", TRUE},
    {"save a file", save, "project-page::folders", TRUE},
    {"Matrix: open or close the largest folder", toggle_largest_folder, "layout::matrix", TRUE},
    {"Matrix: scroll", scroll_matrix, "layout::matrix"},
    {"all the ways to the deepest file", show_ways, "project-page::folders", TRUE, show_chain},
    {"highlight all that includes it", highlight_transitively, "project-page::folders", TRUE, show_includers},
    {"compare with another version", compare, "project-page::folders", TRUE, end_comparison},
};

static const Feature lone_map_features[] = {
    {"complete a lone map from its sources", add_sources, "zoom-fit", TRUE}};

static const Feature build_features[] = {
    {"Measure", measure_project, "project-page::cuts", TRUE, read_without_compiler},
    {"Measure and verify", verify, "project-page::cuts", TRUE, read_without_compiler},
};

static const Feature map_features[] = {
    {"select and go there", go_to_box, "zoom-original"},
    {"select, whole map in view", select_box, "zoom-fit"},
    {"hover", hover, "zoom-fit"},
    {"search keystroke, whole map in view", type_letter, "search"},
    {"drag", drag, "escape"},
    {"zoom, until sharp", zoom, "select-root"},
    {"zoom, whole map in view, until sharp", zoom, "zoom-fit"},
    {"reload", reload, "zoom-original"},
    {"Overview, or back", switch_layout, "zoom-original", TRUE},
    {"from Recorded to Tree", show_tree, "zoom-original", TRUE, show_recorded},
    {"Focus", focus, "zoom-original"},
    {"scroll the project’s files", scroll_files, "open-project"},
    {"scroll the table", scroll_table, "project-page::headers"},
};

typedef struct {
  InclineWindow *window;
  const Feature *feature;
  gint64 finished;
} Watch;

static void on_painted(Watch *watch) {
  InclineCanvas *canvas = watch->window->canvas;
  if (watch->feature->in_background && incline_navigator_is_busy(watch->window->navigator))
    return;
  if (!watch->finished && (!gtk_widget_get_mapped(GTK_WIDGET(canvas)) || incline_canvas_is_finished(canvas)))
    watch->finished = g_get_monotonic_time();
}

static void rest(gint64 milliseconds) {
  for (gint64 end = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND; driver_step(end);)
    ;
}

static int compare_times(const void *a, const void *b) {
  return INCLINE_COMPARE(*(const double *)a, *(const double *)b);
}

static double median_time(InclineWindow *window, const Feature *feature) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  double times[REPEATS];
  /* Gliding takes as long as it is meant to. */
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.reset-what-if", NULL);
  driver_activate(window, feature->preparation);
  rest(400);
  for (guint turn = 0; turn < REPEATS; turn++) {
    if (feature->before_each_turn) {
      feature->before_each_turn(window);
      driver_settle(window);
    }
    rest(80);
    Watch watch = {window, feature};
    gint64 start = g_get_monotonic_time();
    feature->act(window, turn);
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_painted), &watch);
    wait_until(!feature->in_background || !incline_navigator_is_busy(window->navigator));
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    wait_until(watch.finished);
    g_signal_handler_disconnect(clock, handler);
    times[turn] = (double)(watch.finished - start) / 1000;
  }
  qsort(times, REPEATS, sizeof *times, compare_times);
  return times[REPEATS / 2];
}

static void on_second_passed(gpointer passed) {
  *(gboolean *)passed = TRUE;
}

static double measure_idle_time(void) {
  gboolean passed = FALSE;
  rest(2500);
  clock_t start = clock();
  g_timeout_add_once(1000, on_second_passed, &passed);
  while (!passed)
    g_main_context_iteration(NULL, TRUE);
  return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static const char *write_map(const Model *model, const char *title) {
  g_autofree char *text = model_to_map(model, TRUE);
  g_autofree char *name = g_strdup_printf("%s/part0_8c__incl.map", title);
  g_autofree char *folder = g_path_get_dirname(write_scratch(name, text));
  model_write_pages(model, folder);
  return scratch_path(name);
}

static const char *write_tree(const Model *model, const char *title) {
  g_autofree char *old_name = g_strdup_printf("tree-%s-old", title);
  g_autoptr(Model) old_model = model_new(SHAPE_LAYERS, model->n_files, 2026);
  model_write_sources(old_model, scratch_path(old_name));
  g_autofree char *name = g_strdup_printf("tree-%s", title);
  model_write_sources(model, scratch_path(name));
  return scratch_path(name);
}

/* With two copies of its sources, so that each turn has new ones to read. */
static const char *write_lone_map(const Model *model, const char *title) {
  for (guint copy = 0; copy < 2; copy++) {
    g_autofree char *sources = g_strdup_printf("lone-%s-sources%u", title, copy);
    model_write_sources(model, scratch_path(sources));
  }
  g_autofree char *text = model_to_map(model, FALSE);
  g_autofree char *name = g_strdup_printf("lone-%s/part0_8c__incl.map", title);
  return write_scratch(name, text);
}

static const char *write_build(const Model *model, const char *title) {
  g_autofree char *name = g_strdup_printf("build-%s", title);
  model_write_sources(model, scratch_path(name));
  model_write_database(model, scratch_path(name));
  return scratch_path(name);
}

static void print_table(const Input *inputs, guint n_inputs,
                        const char *(*write)(const Model *, const char *), const Feature *features,
                        guint n_features) {
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  g_ptr_array_add(lines, g_strdup("| ms |"));
  for (guint i = 0; i <= n_features; i++)
    g_ptr_array_add(lines, g_strdup_printf("| %s |", i < n_features ? features[i].title
                                                                    : "processor time in an idle second"));
  for (const Input *input = inputs; input < inputs + n_inputs; input++) {
    g_autoptr(Model) model = model_new(input->shape, input->n_files, 2027);
    InclineWindow *window = driver_open(write(model, input->title));
    g_object_set_data_full(G_OBJECT(window), "deepest-name", model_name(model_find_deepest(model)), g_free);
    double idle = measure_idle_time();
    for (guint row = 0; row < lines->len; row++) {
      g_autofree char *start = lines->pdata[row];
      double time = row == 0 || row > n_features ? idle : median_time(window, &features[row - 1]);
      lines->pdata[row] = row == 0 ? g_strdup_printf("%s %s |", start, input->title)
                                   : g_strdup_printf("%s %.*f |", start, time < 10, time);
    }
    driver_close(window);
  }
  g_autofree char *table = g_strjoinv("\n", (char **)lines->pdata);
  g_print("%s\n", table);
}

static void measure_maps(void) {
  print_table(map_inputs, G_N_ELEMENTS(map_inputs), write_map, map_features, G_N_ELEMENTS(map_features));
}

static void measure_trees(void) {
  print_table(tree_inputs, G_N_ELEMENTS(tree_inputs), write_tree, tree_features, G_N_ELEMENTS(tree_features));
}

static void measure_lone_maps(void) {
  print_table(tree_inputs, G_N_ELEMENTS(tree_inputs), write_lone_map, lone_map_features,
              G_N_ELEMENTS(lone_map_features));
}

static void measure_builds(void) {
  print_table(build_inputs, G_N_ELEMENTS(build_inputs), write_build, build_features,
              G_N_ELEMENTS(build_features));
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/bench/maps", measure_maps);
  g_test_add_func("/bench/trees", measure_trees);
  g_test_add_func("/bench/lone-maps", measure_lone_maps);
  g_test_add_func("/bench/builds", measure_builds);
  return g_test_run();
}
