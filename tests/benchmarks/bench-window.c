/* Times what a user does in the window, in milliseconds: from the change of state until the frame that shows
 * all of its result has been painted. */
#include "driver.h"
#include "generate.h"
#include "support.h"

#include <time.h>

enum { REPEATS = 9 };

static const struct {
  const char *title;
  Shape shape;
  guint n_files;
} inputs[] = {{"100", SHAPE_LAYERS, 100},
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
  GtkAdjustment *adjustment =
      gtk_scrolled_window_get_vadjustment(driver_find(widget, GTK_TYPE_SCROLLED_WINDOW, NULL));
  gtk_adjustment_set_value(adjustment, 100.0 * (turn + 1));
}

static void scroll_files(InclineWindow *window, guint turn) {
  scroll(window->sidebar, turn);
}

static void scroll_table(InclineWindow *window, guint turn) {
  scroll(window->tables, turn);
}

static const struct {
  const char *title;
  void (*act)(InclineWindow *, guint turn);
  const char *preparation; /* an action */
} features[] = {
    {"select and go there", go_to_box, "zoom-original"},
    {"select, whole map in view", select_box, "zoom-fit"},
    {"hover", hover, "zoom-fit"},
    {"search keystroke, whole map in view", type_letter, "search"},
    {"drag", drag, "escape"},
    {"zoom, until sharp", zoom, "select-root"},
    {"zoom, whole map in view, until sharp", zoom, "zoom-fit"},
    {"reload", reload, "zoom-original"},
    {"Focus", focus, "zoom-original"},
    {"scroll the project’s files", scroll_files, "open-project"},
    {"scroll the table", scroll_table, "project-page::headers"},
};

typedef struct {
  InclineWindow *window;
  gint64 finished;
} Watch;

static void on_painted(Watch *watch) {
  InclineCanvas *canvas = watch->window->canvas;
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

static double median_time(InclineWindow *window, guint feature) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  double times[REPEATS];
  driver_activate(window, features[feature].preparation);
  rest(400);
  for (guint turn = 0; turn < REPEATS; turn++) {
    rest(80);
    Watch watch = {window, 0};
    gint64 start = g_get_monotonic_time();
    features[feature].act(window, turn);
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_painted), &watch);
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

static void measure(void) {
  double times[G_N_ELEMENTS(features) + 1][G_N_ELEMENTS(inputs)];
  g_autoptr(GString) table = g_string_new("| ms |");
  for (guint i = 0; i < G_N_ELEMENTS(inputs); i++) {
    g_autoptr(Model) model = model_new(inputs[i].shape, inputs[i].n_files, 2027);
    g_autofree char *text = model_to_map(model, TRUE);
    g_autofree char *name = g_strdup_printf("%u/part0_8c__incl.map", i);
    g_autofree char *folder = g_path_get_dirname(write_scratch(name, text));
    model_write_pages(model, folder);
    InclineWindow *window = driver_open(scratch_path(name));
    times[G_N_ELEMENTS(features)][i] = measure_idle_time();
    for (guint feature = 0; feature < G_N_ELEMENTS(features); feature++)
      times[feature][i] = median_time(window, feature);
    driver_close(window);
    g_string_append_printf(table, " %s |", inputs[i].title);
  }
  for (guint feature = 0; feature <= G_N_ELEMENTS(features); feature++) {
    g_string_append_printf(table, "\n| %s |",
                           feature < G_N_ELEMENTS(features) ? features[feature].title
                                                            : "processor time in an idle second");
    for (guint i = 0; i < G_N_ELEMENTS(inputs); i++)
      g_string_append_printf(table, " %.*f |", times[feature][i] < 10, times[feature][i]);
  }
  g_print("%s\n", table->str);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/bench/window", measure);
  return g_test_run();
}
