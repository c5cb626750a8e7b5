/* Use that no one would plan. Criticals are fatal, so what is asserted is mostly that the end is reached. */
#include "driver.h"
#include "generate.h"
#include "support.h"

#include <malloc.h>

#if defined(__SANITIZE_ADDRESS__) || defined(ADDRESS_SANITIZER)
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT(bugprone-reserved-identifier,cert-dcl*)
#define allocated_bytes() __sanitizer_get_current_allocated_bytes()
#else
#define allocated_bytes() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif

static void open_in(InclineWindow *window, const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  incline_window_open(window, file, NULL);
}

static void test_closing_in_the_middle(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 3000, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  const char *large = write_scratch("html/part0_8c__incl.map", text);
  model_write_pages(model, scratch_path("html"));
  static const char *const actions[] = {"reload",   "open-project", "focus",          "copy-picture",
                                        "zoom-fit", "export",       "open-selection", "show-cuts"};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(actions); i++) {
    InclineWindow *window = driver_open(large);
    driver_activate(window, "select-root");
    g_action_group_activate_action(G_ACTION_GROUP(window), actions[i / 2], NULL);
    if (i % 2) {
      open_in(window, example_path("log_8h__incl.map"));
      wait_until(g_str_equal(gtk_label_get_text(window->title), "log.h"));
      if (incline_exporter_get_dialog(window->exporter))
        gtk_window_close(GTK_WINDOW(incline_exporter_get_dialog(window->exporter)));
    }
    driver_close(window);
  }
}

static void test_memory_stays_level(void) {
  enum { WARM_UP = 20, MAPS = 200, ALLOWANCE = 2 << 20 };
  static const char *const names[] = {"main_8c__incl.map", "clock_8h__dep__incl.map", "station_8c__incl.map"};
  gsize before = 0;
  for (guint i = 0; i < WARM_UP + MAPS; i++) {
    before = i == WARM_UP ? allocated_bytes() : before;
    driver_close(driver_open(example_path(names[i % G_N_ELEMENTS(names)])));
  }
  g_assert_cmpuint(allocated_bytes(), <, before + ALLOWANCE);
}

/* Newer GTK shows an error for a file dialog that is closed sooner than a person could: before it has read
 * its folder. */
static gboolean is_ready_to_close(gpointer dialog) {
  if (!GTK_IS_FILE_CHOOSER(dialog) || !gtk_widget_get_visible(dialog))
    return TRUE;
  g_autoptr(GFile) folder = gtk_file_chooser_get_current_folder(dialog);
  return folder != NULL;
}

/* Random input may have led the dialog to a list that is no folder, so the wait ends without a failure. */
static void wait_for_folder(gpointer dialog) {
  gint64 deadline = g_get_monotonic_time() + DRIVER_PATIENCE / 4;
  gboolean has_time = TRUE;
  while (has_time && !is_ready_to_close(dialog))
    has_time = driver_step(deadline);
}

static void close_dialogs(InclineWindow *window) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  g_list_foreach(windows, (GFunc)(GCallback)g_object_ref, NULL);
  for (const GList *item = windows; item; item = item->next) {
    wait_for_folder(item->data);
    if (item->data != window && gtk_widget_get_visible(item->data))
      gtk_window_close(item->data);
    g_object_unref(item->data);
  }
}

#define PICK(random, array) (array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))]

static void append_random_input(GString *script, GRand *random, InclineRect area) {
  static const char *const keys[] = {
      "Up",     "Down",     "Left",   "Right",  "shift+Down", "ctrl+Left", "Return", "space",    "Escape",
      "Home",   "Tab",      "plus",   "minus",  "0",          "1",         "o",      "g",        "BackSpace",
      "ctrl+f", "ctrl+t",   "ctrl+c", "ctrl+l", "ctrl+h",     "ctrl+i",    "ctrl+p", "alt+Left", "alt+Right",
      "alt+1",  "alt+2",    "alt+3",  "F4",     "F5",         "F2",        "F7",     "F8",       "F3",
      "F9",     "shift+F9", "alt+4",  "alt+Up", "Delete",     "ctrl+z"};
  static const char *const clicks[] = {"click --delay 1 1",
                                       "click --delay 1 1",
                                       "click --delay 1 1",
                                       "click --repeat 2 --delay 1 1",
                                       "click --delay 1 3 key --delay 1 Escape",
                                       "click --delay 1 4",
                                       "click --delay 1 5",
                                       "click --delay 1 8",
                                       "click --delay 1 9",
                                       "keydown shift click --delay 1 1 keyup shift",
                                       "keydown ctrl click --delay 1 4 keyup ctrl",
                                       "mousedown 1 mousemove_relative 15 10 mouseup 1"};
  if (g_rand_boolean(random))
    g_string_append_printf(script, " key --delay 1 %s", PICK(random, keys));
  else
    g_string_append_printf(script, " mousemove %.0f %.0f %s", g_rand_double_range(random, area.x0, area.x1),
                           g_rand_double_range(random, area.y0, area.y1), PICK(random, clicks));
}

/* Those that take an index must ignore one that is too large. */
static GVariant *pick_index(GRand *random) {
  static const guint indices[] = {0, 0, 1, 2, 3, 4, 7, 9, 30, 5000};
  return g_variant_new_uint32(PICK(random, indices));
}

static GVariant *pick_target(const char *action, const GVariantType *type, GRand *random) {
  static const char *const texts[] = {"", "net", "store", "log", "headers", "cycles"};
  if (g_variant_type_equal(type, G_VARIANT_TYPE_UINT32))
    return pick_index(random);
  if (g_variant_type_is_tuple(type))
    return g_variant_new_tuple((GVariant *[]){pick_index(random), pick_index(random)}, 2);
  if (g_str_equal(action, "layout"))
    return g_variant_new_string(
        incline_layout_get_info(g_rand_int_range(random, 0, INCLINE_N_LAYOUTS))->name);
  return g_variant_new_string(PICK(random, texts));
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Any that is enabled, so that a new action is tried without being listed here. */
static void activate_any(InclineWindow *window, GRand *random) {
  /* These ask for a file, start a browser or take a target that has to be valid. */
  static const char *const passed_over[] = {"open",    "open-folder",  "open-uri",   "locate",
                                            "compare", "save-picture", "save-table", "open-documentation",
                                            "theme",   "focus-depth",  NULL};
  GActionGroup *group = G_ACTION_GROUP(window);
  g_auto(GStrv) names = g_action_group_list_actions(group);
  g_autoptr(GPtrArray) enabled = g_ptr_array_new();
  for (char **name = names; *name; name++)
    if (g_action_group_get_action_enabled(group, *name) && !g_strv_contains(passed_over, *name))
      g_ptr_array_add(enabled, *name);
  g_ptr_array_sort(enabled, compare_names);
  const char *name = enabled->pdata[g_rand_int_range(random, 0, (int)enabled->len)];
  const GVariantType *type = g_action_group_get_action_parameter_type(group, name);
  g_action_group_activate_action(group, name, type ? pick_target(name, type, random) : NULL);
}

static void open_any(InclineWindow *window, GRand *random, const char *const *paths, int n_paths) {
  g_autoptr(GFile) file = g_file_new_for_path(paths[g_rand_int_range(random, 0, n_paths)]);
  const char *against =
      g_rand_int_range(random, 0, 3) == 0 ? paths[g_rand_int_range(random, 0, n_paths)] : NULL;
  incline_window_open(window, file, &(InclineOpening){.against = against});
}

static void test_random_use(void) {
  enum { STEPS = 5000, BATCH = 10, ACTIONS_PER_BATCH = 3 };
  const char *other_project = copy_example("other");
  copy_to_scratch(fixture_path("main_8c__incl.svg"), "other/main_8c__incl.svg");
  copy_to_scratch(example_path("main_8c__incl.map"), "mail/main.txt");
  copy_to_scratch(example_path("log_8h__incl.map"), "mail/log.txt");
  const char *paths[] = {example_path("."),
                         scratch_path("mail"),
                         other_project,
                         example_path("../src"),
                         copy_to_scratch(fixture_path("main_8c__incl.map"), "other/main_8c__incl.map"),
                         example_path("main_8c__incl.map"),
                         example_path("clock_8h__dep__incl.map"),
                         fixture_path("main_8c__incl.map"),
                         fixture_path("polygons__incl.map"),
                         fixture_path("main_8c__incl.dot"),
                         write_scratch("empty_8h__incl.map", "")};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  InclineWindow *window = driver_open(paths[0]);
  g_settings_set_string(window->settings, "editor-command", "true");
  gtk_window_maximize(GTK_WINDOW(window));
  wait_until(gtk_window_is_maximized(GTK_WINDOW(window)));
  driver_settle(window);
  /* Clear of the title bar, whose buttons would end the test, and of the buttons that open file dialogs. */
  InclineRect area = {20, 70, gtk_widget_get_width(GTK_WIDGET(window)) - 40,
                      gtk_widget_get_height(GTK_WIDGET(window)) - 120};
  guint n_selections = 0;
  for (guint step = 0; step < STEPS; step += BATCH) {
    g_autoptr(GString) script = g_string_new(NULL);
    for (guint i = 1; i < BATCH; i++)
      append_random_input(script, random, area);
    if (g_rand_int_range(random, 0, 5) == 0)
      open_any(window, random, paths, G_N_ELEMENTS(paths));
    else
      for (guint i = 0; i < ACTIONS_PER_BATCH; i++)
        activate_any(window, random);
    close_dialogs(window);
    driver_input("%s", script->str);
    n_selections += window->shown->selection.node != INCLINE_NONE &&
                    window->shown->selection.node != window->shown->document->graph->root;
  }
  g_assert_cmpuint(n_selections, >, STEPS / BATCH / 20);
  close_dialogs(window);
  driver_close(window);
}

/* GTK's own count of pressed widgets slips when one is recycled or loses its grab between press and release,
 * which random clicks bring about now and then. Every other warning stays fatal. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer data) {
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") && fields[i].length < 0 &&
        g_str_has_prefix(fields[i].value, "Broken accounting of active state"))
      return g_log_writer_standard_streams(level, fields, n_fields, data);
  return g_log_writer_default(level, fields, n_fields, data);
}

int main(int argc, char **argv) {
  g_log_set_writer_func(write_log, NULL, NULL);
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/stress/closing-in-the-middle", test_closing_in_the_middle);
  g_test_add_func("/stress/memory-stays-level", test_memory_stays_level);
  g_test_add_func("/stress/random-use", test_random_use);
  return g_test_run();
}
