/* Opening, looking and selecting. */
#include "driver.h"
#include "generate.h"
#include "support.h"

#include "incline-minimap.h"
#include "incline-tags.h"

static GtkApplication *application;

static InclineWindow *open_on_root(const char *path) {
  InclineWindow *window = driver_open(path);
  driver_activate(window, "select-root");
  return window;
}

static InclineWindow *open_example(void) {
  return open_on_root(example_path("main_8c__incl.map"));
}

static InclineWindow *open_wide(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 900, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  return open_on_root(write_scratch("wide__incl.map", text));
}

static gboolean selection_is_in_view(InclineWindow *window) {
  return incline_rect_encloses(incline_viewport_get_visible(window->viewport),
                               window->shown->picture.scene->boxes[window->shown->selection.node]);
}

#define assert_title(window, text) wait_until(g_str_equal(gtk_label_get_text((window)->title), text))
#define assert_selected(window, name) wait_until(g_str_equal(driver_get_selected(window), name))

static void test_click_and_rows(void) {
  InclineWindow *window = open_example();
  assert_selected(window, "main.c");
  driver_point_at_box(window, "log.h");
  g_assert_cmpstr(node_label(window->shown->document->graph, window->shown->hovered), ==, "log.h");
  driver_input("click 1");
  assert_selected(window, "log.h");
  assert_text(driver_read_rows(window->panel),
              "Included by (3)|journal.h|main.c|uplink.h|Includes (3)|clock.h|stdarg.h|stdio.h");
  g_assert_true(driver_shows_text(window->panel, "Messages for the operator."));
  g_assert_true(
      driver_shows_text(window->panel, "Pulls in 5 files. 2 of them come in only through this one."));
  g_assert_true(driver_shows_text(window->panel, "Doxygen’s pages, and are complete"));

  driver_click(driver_find(window->panel, INCLINE_TYPE_ROW, "journal.h"));
  assert_selected(window, "journal.h");
  g_assert_true(driver_shows_text(window->panel, "part of a cycle"));
  driver_input("key alt+Left");
  assert_selected(window, "log.h");
  driver_input("click 9");
  assert_selected(window, "journal.h");
  driver_input("key Escape");
  assert_selected(window, "");
  g_assert_nonnull(driver_find(window->panel, INCLINE_TYPE_ROW, "Hierarchy"));
  driver_close(window);
}

static void test_lone_map_claims_little(void) {
  InclineWindow *window = open_on_root(copy_to_scratch(example_path("main_8c__incl.map"), "saved.txt"));
  g_assert_nonnull(driver_find(window->panel, INCLINE_TYPE_ROW, "none known"));
  g_assert_true(driver_shows_text(window->panel, "at least"));
  g_assert_false(driver_shows_text(window->panel, "only through"));
  driver_click(driver_find(window->panel, GTK_TYPE_LABEL, "Locate Documentation or Sources…"));
  driver_choose_file(example_path("."));
  wait_until(incline_graph_is_complete(window->shown->document->graph));
  driver_close(window);
}

static void test_flip(void) {
  InclineWindow *window = driver_open(write_scratch(
      "a.map",
      "<map id=\"a.h\"><area id=\"node1\" coords=\"5,5,90,32\"><area id=\"node2\" href=\"$b_8h.html\" coords=\"5,80,90,107\"></map>"));
  driver_activate(window, "select-root");
  g_assert_true(driver_shows_text(window->panel, "assumed"));
  driver_click(driver_find(window->panel, GTK_TYPE_LABEL, "Flip the Direction"));
  driver_settle(window);
  assert_text(driver_read_rows(window->panel), "Included by (at least 1)|b.h|Includes|none known");
  driver_close(window);
}

static void test_pan_and_zoom(void) {
  InclineWindow *window = open_wide();
  g_assert_true(selection_is_in_view(window));
  driver_activate(window, "zoom-original");
  InclinePoint start = incline_viewport_get_origin(window->viewport);
  driver_point_at_box(window, "part0.c");
  driver_input("mousedown 1 mousemove_relative 20 0 mousemove_relative 80 0 mouseup 1");
  g_assert_cmpfloat(incline_viewport_get_origin(window->viewport).x, ==, start.x - 100);
  driver_input("click 5");
  g_assert_cmpfloat(incline_viewport_get_origin(window->viewport).y, >, start.y);

  driver_point_at(window->canvas, &(InclinePoint){300, 200});
  InclinePoint under_pointer = incline_viewport_to_map(window->viewport, 300, 200);
  driver_input("keydown ctrl click 4 keyup ctrl");
  g_assert_cmpfloat(incline_viewport_get_scale(window->viewport), ==, INCLINE_ZOOM_STEP);
  g_assert_cmpfloat(
      incline_point_distance(under_pointer, incline_viewport_to_map(window->viewport, 300, 200)), <, 2);
  driver_input("key minus KP_Subtract");
  g_assert_cmpfloat_with_epsilon(incline_viewport_get_scale(window->viewport), 1 / INCLINE_ZOOM_STEP, 1e-9);
  driver_input("key 0");
  g_assert_true(incline_viewport_shows_all(window->viewport));
  driver_click(driver_find(window->stage, GTK_TYPE_LABEL, "Fit"));
  driver_input("key 1");
  g_assert_cmpfloat(incline_viewport_get_scale(window->viewport), ==, 1);

  driver_point_at(driver_find(window->stage, INCLINE_TYPE_MINIMAP, NULL), &(InclinePoint){10, 10});
  driver_input("mousedown 1 mousemove_relative 20 80 mouseup 1");
  InclineRect view = incline_viewport_get_visible(window->viewport),
              all = window->shown->picture.scene->bounds;
  g_assert_true(view.x1 < all.x1 / 2 && view.y0 > all.y1 / 2);
  driver_point_at(driver_find(window->stage, GTK_TYPE_SCROLLBAR, NULL), NULL);
  driver_input("click 1");
  g_assert_cmpfloat(incline_viewport_get_visible(window->viewport).x0, >, view.x1);
  assert_selected(window, "part0.c");
  driver_close(window);
}

static void test_pinch(void) {
  InclineWindow *window = open_wide();
  driver_activate(window, "zoom-original");
  /* Xvfb has no touchpad, so the gesture's own signal stands in for fingers. */
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window->canvas));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_ZOOM(controller))
      g_signal_emit_by_name(controller, "scale-changed", 2.0);
  }
  g_assert_cmpfloat(incline_viewport_get_scale(window->viewport), ==, 2);
  driver_close(window);
}

static void test_minimap_covers_no_button(void) {
  InclineWindow *window = open_wide();
  GtkWidget *minimap = driver_find(window->stage, g_type_from_name("InclineMinimap"), NULL);
  g_assert_true(gtk_widget_contains(minimap, 5, 5));
  /* Just too narrow for the minimap beside all the buttons. */
  int width =
      gtk_widget_get_width(GTK_WIDGET(window)) - gtk_widget_get_width(GTK_WIDGET(window->stage)) + 480;
  gtk_window_set_default_size(GTK_WINDOW(window), 900, 600);
  wait_until(gtk_widget_get_width(GTK_WIDGET(window)) <= 900);
  driver_settle(window);
  gtk_window_set_default_size(GTK_WINDOW(window), width, 600);
  wait_until(gtk_widget_get_width(GTK_WIDGET(window->stage)) <= 480);
  driver_settle(window);
  driver_click(driver_find(window->stage, GTK_TYPE_LABEL, "Legend"));
  wait_until(driver_shows_text(window->stage, "Selected"));
  driver_input("key Escape");
  driver_close(window);
}

static void test_tags(void) {
  InclineWindow *window = open_wide();
  InclineTags *tags = driver_find(window->stage, INCLINE_TYPE_TAGS, NULL);
  InclineRect tag;
  guint node = 0;
  while (!incline_tags_locate(tags, node, &tag))
    g_assert_cmpuint(++node, <, window->shown->document->graph->n_nodes);
  InclinePoint middle = incline_rect_centre(tag);
  driver_point_at(tags, &middle);
  driver_input("click 1");
  g_assert_cmpuint(window->shown->selection.node, ==, node);
  g_assert_true(selection_is_in_view(window));
  driver_close(window);
}

static void test_search(void) {
  InclineWindow *window = open_example();
  driver_input("type util");
  assert_text(driver_read_rows(window->panel), "Matches (2)|util.h|util.h");
  g_assert_cmpint(
      window->shown->picture.highlight->node_roles[node_named(window->shown->document->graph, "net/util.h")],
      ==, INCLINE_ROLE_MATCH);
  driver_input("key Return Return");
  g_assert_cmpuint(window->shown->selection.node, ==,
                   node_named(window->shown->document->graph, "net/util.h"));
  driver_input("key space");
  wait_until(window->shown->showing.kind == INCLINE_SHOWING_FOCUS);
  driver_input("key F4");
  driver_settle(window);
  driver_input("key Escape");
  g_assert_null(window->shown->matches);
  assert_selected(window, "util.h");
  driver_input("key ctrl+f type -- a-1");
  assert_text(driver_read_rows(window->panel), "Matches (0)");
  driver_close(window);
}

static void test_search_brings_a_match_into_view(void) {
  InclineWindow *window = open_wide();
  InclineRect box =
      window->shown->picture.scene->boxes[node_named(window->shown->document->graph, "part98.c")];
  g_assert_false(incline_rect_overlaps(incline_viewport_get_visible(window->viewport), box));
  driver_input("type part98");
  g_assert_true(incline_rect_encloses(incline_viewport_get_visible(window->viewport), box));
  driver_close(window);
}

static void test_long_list_by_keyboard(void) {
  InclineWindow *window = open_wide();
  driver_input("key Escape ctrl+f type part");
  driver_input("key Down");
  driver_settle(window);
  driver_input("key End Up Return");
  assert_selected(window, "part98.c");
  driver_settle(window);
  guint included = window->shown->selection.node;
  driver_input("key Return");
  g_assert_cmpuint(
      incline_graph_find_edge(window->shown->document->graph, window->shown->selection.node, included), !=,
      INCLINE_NONE);
  driver_close(window);
}

static void test_keyboard_walk(void) {
  InclineWindow *window = open_example();
  driver_input("key Down");
  assert_selected(window, "station.h");
  driver_input("key Down");
  assert_selected(window, "gauge.h");
  driver_input("key Right Right");
  assert_selected(window, "uplink.h");
  driver_input("key Up Left");
  assert_selected(window, "stdlib.h");
  driver_input("key Home");
  assert_selected(window, "main.c");
  driver_close(window);
}

static void assert_clipboard(const char *expected) {
  g_autoptr(GBytes) text = driver_read_clipboard("UTF8_STRING");
  g_assert_cmpmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), expected, strlen(expected));
}

static void test_chains(void) {
  InclineWindow *window = open_example();
  const InclineGraph *graph = window->shown->document->graph;
  driver_point_at_box(window, "termios.h");
  driver_input("click 1");
  g_assert_true(driver_shows_text(window->panel, "Why it is here"));
  driver_activate(window, "copy-chain");
  assert_clipboard("main.c → app/station.h → sensor/gauge.h → sensor/serial.h → termios.h");
  driver_point_at_box(window, "gauge.h");
  driver_input("keydown shift click 1 keyup shift");
  assert_text(describe_nodes(graph, window->shown->chain), "gauge.h serial.h termios.h");
  g_assert_cmpuint(window->shown->picture.highlight->edges->len, ==, 2);

  GtkWidget *chain = driver_find(window->panel, GTK_TYPE_LABEL, "gauge.h\n→ serial.h\n→ termios.h");
  driver_wait_for_frame(chain);
  driver_point_at(chain, &(InclinePoint){40, gtk_widget_get_height(chain) / 2.0});
  driver_input("click 1");
  assert_selected(window, "serial.h");
  driver_input("key ctrl+t ctrl+f type string.h");
  driver_input("key Return");
  assert_text(describe_nodes(graph, window->shown->chain), "serial.h buffer.h util.h string.h");
  driver_close(window);
}

static void test_less_and_more(void) {
  InclineWindow *window = open_example();
  const InclineGraph *graph = window->shown->document->graph;
  const InclinePicture *picture = &window->shown->picture;
  guint implied = incline_graph_find_edge(graph, graph->root, node_named(graph, "log.h"));
  g_assert_true(incline_picture_shows_edge(picture, implied) &&
                incline_picture_shows_node(picture, node_named(graph, "time.h")));
  driver_input("key ctrl+l ctrl+h ctrl+shift+h");
  g_assert_cmpuint(picture->highlight->nodes->len, ==, graph->n_nodes);
  g_assert_false(incline_picture_shows_edge(picture, implied) ||
                 incline_picture_shows_node(picture, node_named(graph, "time.h")));
  g_assert_true(g_settings_get_boolean(window->settings, "hide-system"));
  driver_close(window);
}

static void test_focus(void) {
  InclineWindow *window = open_example();
  driver_point_at_box(window, "log.h");
  driver_input("click 1 key plus");
  InclineView view = incline_viewport_get_view(window->viewport);
  driver_input("key space");
  wait_until(window->shown->picture.scene->n_boxes == 7);
  driver_activate(window, "focus-depth(uint32 2)");
  wait_until(window->shown->picture.scene->n_boxes == 11);
  driver_input("key Escape");
  wait_until(incline_shown_is_recorded(window->shown));
  g_assert_cmpfloat(incline_viewport_get_scale(window->viewport), ==, view.scale);
  assert_selected(window, "log.h");
  driver_close(window);
}

static void test_other_maps(void) {
  InclineWindow *window = open_example();
  driver_point_at_box(window, "buffer.h");
  driver_input("click --repeat 2 --delay 20 1");
  wait_until(g_str_equal(gtk_label_get_text(window->title), "buffer.h"));
  driver_input("key ctrl+i");
  wait_until(window->shown->document->graph->kind == INCLINE_KIND_INCLUDED_BY);
  driver_settle(window);
  driver_point_at_box(window, "serial.h");
  driver_input("click 3");
  wait_until(driver_find(window->canvas, GTK_TYPE_LABEL, "Copy Name"));
  driver_click(driver_find(window->canvas, GTK_TYPE_LABEL, "Copy Name"));
  assert_clipboard("sensor/serial.h");
  for (int i = 0; i < 3; i++)
    driver_activate(window, "back");
  g_assert_cmpstr(gtk_label_get_text(window->title), ==, "main.c");
  assert_selected(window, "buffer.h");
  driver_close(window);
}

static void test_typing_after_a_submenu(void) {
  static const char *const items[] = {"View", "Dark"};
  InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
  driver_click(window->menu_button);
  for (guint i = 0; i < G_N_ELEMENTS(items); i++) {
    wait_until(driver_find(window->menu_button, GTK_TYPE_LABEL, items[i]));
    /* The menu slides from page to page. */
    driver_input("sleep 0.5");
    driver_click(driver_find(window->menu_button, GTK_TYPE_LABEL, items[i]));
  }
  wait_until(!gtk_widget_get_mapped(GTK_WIDGET(gtk_menu_button_get_popover(window->menu_button))));
  assert_text(g_settings_get_string(window->settings, "theme"), "dark");
  wait_until(gtk_window_is_active(GTK_WINDOW(window)));
  driver_input("type log");
  wait_until(g_strcmp0(window->shown->search, "log") == 0);
  driver_close(window);
}

static void test_reload(void) {
  const char *path = copy_to_scratch(example_path("main_8c__incl.map"), "main_8c__incl.map");
  InclineWindow *window = driver_open(path);
  driver_point_at_box(window, "log.h");
  driver_input("click 1 key plus");
  double scale = incline_viewport_get_scale(window->viewport);
  copy_to_scratch(fixture_path("main_8c__incl.map"), "main_8c__incl.map");
  wait_until(window->shown->document->graph->n_nodes == 12);
  assert_selected(window, "log.h");
  g_assert_cmpfloat(incline_viewport_get_scale(window->viewport), ==, scale);
  driver_close(window);
}

static void test_opening(void) {
  InclineWindow *window = driver_open(NULL);
  g_assert_true(driver_shows_text(window, "HAVE_DOT"));
  const char *path = copy_to_scratch(example_path("log_8h__incl.map"), "größe 1.map");
  driver_input("key ctrl+o");
  driver_choose_file(path);
  assert_title(window, "log.h");

  g_autoptr(GFile) same = g_file_new_for_path(path);
  g_application_open(G_APPLICATION(application), &same, 1, "");
  g_assert_cmpuint(g_list_length(gtk_application_get_windows(application)), ==, 1);

  g_autoptr(GFile) bad = g_file_new_for_path(write_scratch("<b>&.map", "Linker script and memory map"));
  incline_window_open(window, bad, NULL);
  driver_settle(window);
  assert_contains(incline_banner_get_text(window->message), "<b>&.map: This file holds no image map");
  assert_title(window, "log.h");
  driver_close(window);
}

static void test_drop_and_recent(void) {
  InclineWindow *window = driver_open(NULL);
  g_autoptr(GFile) file = g_file_new_for_path(example_path("clock_8h__incl.map"));
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST), gdk_file_list_new_from_array(&file, 1));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    gboolean taken = FALSE;
    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
  }
  assert_title(window, "clock.h");
  g_clear_object(&controllers);
  driver_close(window);

  window = driver_open(NULL);
  wait_until(driver_find(window, GTK_TYPE_LABEL, "clock.h · Include graph"));
  driver_click(driver_find(window, GTK_TYPE_LABEL, "clock.h · Include graph"));
  assert_title(window, "clock.h");
  driver_close(window);
}

static void test_names_stay_text(void) {
  InclineWindow *window = driver_open(write_scratch(
      "a__incl.map",
      "<map id=\"&lt;b&gt;a&amp;.c\"><area id=\"node1\" coords=\"5,5,90,32\"><area id=\"node2\" href=\"$_3i_4x_8h.html\" title=\"&lt;a href='x'&gt;y\" coords=\"5,80,90,107\"></map>"));
  driver_input("key Home Down");
  g_assert_true(driver_shows_text(window->panel, "<b>a&.c\n→ <i>x.h"));
  g_assert_true(driver_shows_text(window->panel, "<a href='x'>y"));
  driver_close(window);
}

static void test_themes_and_size(void) {
  InclineWindow *window = open_example();
  driver_activate(window, "theme::dark");
  wait_until(window->shown->picture.palette == incline_palette_get(TRUE, FALSE));
  driver_activate(window, "theme::system");
  g_object_set(gtk_settings_get_default(), "gtk-theme-name", "Default-hc", NULL);
  wait_until(window->shown->picture.palette == incline_palette_get(FALSE, TRUE));
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-theme-name");

  driver_activate(window, "open-project");
  gtk_window_set_default_size(GTK_WINDOW(window), 850, 600);
  wait_until(!gtk_widget_get_visible(GTK_WIDGET(window->sidebar)) &&
             !gtk_widget_get_visible(GTK_WIDGET(window->layout_switch)));
  GtkRequisition smallest;
  gtk_widget_get_preferred_size(GTK_WIDGET(window), &smallest, NULL);
  g_assert_cmpint(smallest.width, <=, 640);
  g_assert_cmpint(smallest.height, <=, 500);
  driver_input("key ctrl+question");
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  wait_until(gtk_widget_get_mapped(windows->data));
  g_assert_true(driver_shows_text(windows->data, "Select the root"));
  gtk_window_destroy(windows->data);
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  application = driver_start();
  g_test_add_func("/window/click-and-rows", test_click_and_rows);
  g_test_add_func("/window/lone-map-claims-little", test_lone_map_claims_little);
  g_test_add_func("/window/flip", test_flip);
  g_test_add_func("/window/pan-and-zoom", test_pan_and_zoom);
  g_test_add_func("/window/pinch", test_pinch);
  g_test_add_func("/window/tags", test_tags);
  g_test_add_func("/window/search", test_search);
  g_test_add_func("/window/search-reveals", test_search_brings_a_match_into_view);
  g_test_add_func("/window/long-list-by-keyboard", test_long_list_by_keyboard);
  g_test_add_func("/window/keyboard-walk", test_keyboard_walk);
  g_test_add_func("/window/chains", test_chains);
  g_test_add_func("/window/less-and-more", test_less_and_more);
  g_test_add_func("/window/focus", test_focus);
  g_test_add_func("/window/other-maps", test_other_maps);
  g_test_add_func("/window/typing-after-a-submenu", test_typing_after_a_submenu);
  g_test_add_func("/window/minimap-covers-no-button", test_minimap_covers_no_button);
  g_test_add_func("/window/reload", test_reload);
  g_test_add_func("/window/opening", test_opening);
  g_test_add_func("/window/drop-and-recent", test_drop_and_recent);
  g_test_add_func("/window/names-stay-text", test_names_stay_text);
  g_test_add_func("/window/themes-and-size", test_themes_and_size);
  return g_test_run();
}
