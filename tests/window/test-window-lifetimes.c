/* Closing a window finalizes every widget that it has shown. GTK keeps too much until the process ends for
 * LeakSanitizer to tell. */
#include "driver.h"
#include "support.h"

/* The widgets that have been seen and still exist. */
static GHashTable *living;

static void on_finalized(gpointer data, GObject *widget) {
  g_hash_table_remove(living, widget);
}

/* Watches all that the window holds now, hidden or not. */
static void watch_widgets(InclineWindow *window) {
  driver_settle(window);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  g_ptr_array_add(waiting, window);
  while (waiting->len > 0) {
    GtkWidget *widget = g_ptr_array_steal_index(waiting, waiting->len - 1);
    /* GTK lends its one tooltip window to whichever window is under the pointer. */
    if (g_str_equal(gtk_widget_get_css_name(widget), "tooltip"))
      continue;
    if (!g_hash_table_contains(living, widget))
      g_object_weak_ref(G_OBJECT(widget), on_finalized, NULL);
    g_hash_table_add(living, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      g_ptr_array_add(waiting, child);
  }
}

/* The types of the widgets that are left, with a space after each. */
static char *close_and_list_survivors(InclineWindow *window) {
  driver_close(window);
  /* GTK lets go of some from the main loop. */
  for (gint64 end = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
       g_hash_table_size(living) > 0 && driver_step(end);)
    ;
  GString *types = g_string_new(NULL);
  g_autoptr(GList) widgets = g_hash_table_get_keys(living);
  for (const GList *item = widgets; item; item = item->next)
    g_string_append_printf(types, "%s ", G_OBJECT_TYPE_NAME(item->data));
  return g_string_free(types, FALSE);
}

static void click_row(gpointer root) {
  wait_until(driver_find(root, INCLINE_TYPE_ROW, NULL));
  driver_click(driver_find(root, INCLINE_TYPE_ROW, NULL));
}

static InclineWindow *open_cuts(void) {
  InclineWindow *window = driver_open(example_path("../src"));
  driver_input("key alt+3");
  wait_until(window->tables);
  click_row(window->tables);
  return window;
}

static void test_a_leak_is_noticed(void) {
  InclineWindow *window = open_cuts();
  watch_widgets(window);
  G_GNUC_UNUSED g_autoptr(GObject) leaked = g_object_ref(driver_find(window->tables, INCLINE_TYPE_ROW, NULL));
  assert_text(close_and_list_survivors(window), "InclineRow ");
}

static void test_tables(void) {
  InclineWindow *window = open_cuts();
  watch_widgets(window);
  driver_input("key alt+2");
  wait_until(driver_find(window->tables, GTK_TYPE_LABEL, "Rebuilds"));
  driver_click(driver_find(window->tables, GTK_TYPE_LABEL, "Rebuilds"));
  watch_widgets(window);
  driver_input("type util");
  watch_widgets(window);
  assert_text(close_and_list_survivors(window), "");
}

static void test_what_if(void) {
  InclineWindow *window = open_cuts();
  driver_input("key Delete");
  wait_until(driver_shows_text(window->what_if_bar, "What if"));
  watch_widgets(window);
  driver_activate(window, "reset-what-if");
  click_row(window->tables);
  driver_input("key Delete");
  wait_until(driver_shows_text(window->what_if_bar, "What if"));
  watch_widgets(window);
  assert_text(close_and_list_survivors(window), "");
}

static void test_comparison(void) {
  write_scratch("old/main.c", "#include \"a.h\"\n");
  write_scratch("old/a.h", "int a;\n");
  write_scratch("new/main.c", "#include \"b.h\"\n");
  write_scratch("new/b.h", "int b;\n");
  InclineWindow *window = driver_open(scratch_path("new"));
  driver_activate(window, "compare");
  driver_choose_file(scratch_path("old"));
  wait_until(driver_shows_text(window->view_bar, "Compared with"));
  watch_widgets(window);
  wait_until(driver_find(window->panel, INCLINE_TYPE_ROW, "main.c:1"));
  driver_click(driver_find(window->panel, INCLINE_TYPE_ROW, "main.c:1"));
  watch_widgets(window);
  assert_text(close_and_list_survivors(window), "");
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  living = g_hash_table_new(NULL, NULL);
  g_test_add_func("/lifetimes/a-leak-is-noticed", test_a_leak_is_noticed);
  g_test_add_func("/lifetimes/tables", test_tables);
  g_test_add_func("/lifetimes/what-if", test_what_if);
  g_test_add_func("/lifetimes/comparison", test_comparison);
  return g_test_run();
}
