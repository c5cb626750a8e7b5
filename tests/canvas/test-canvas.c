/* The canvas in a real window, worked with the pointer and the keys. */
#include "driver.h"
#include "generate.h"
#include "incline-curve.h"
#include "incline-minimap.h"
#include "incline-signs.h"
#include "incline-tags.h"
#include "support.h"

static InclineWindow *open_model(Shape shape, guint n_files) {
  g_autoptr(Model) model = model_new(shape, n_files, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  return driver_open(write_scratch("model/model__incl.map", text));
}

static void click_at(InclineWindow *window, InclinePoint in_map, const char *how) {
  InclinePoint at =
      incline_rect_centre(incline_viewport_to_canvas(window->viewport, incline_rect_around(&in_map, 1)));
  driver_point_at(window->canvas, &at);
  driver_input("click %s", how);
  driver_settle(window);
}

static InclineRect locate_widget(InclineWindow *window, gpointer widget) {
  graphene_rect_t r;
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window->canvas), &r));
  return (InclineRect){r.origin.x, r.origin.y, r.origin.x + r.size.width, r.origin.y + r.size.height};
}

static void test_controls_cover_no_name(void) {
  InclineWindow *window = open_model(SHAPE_LAYERS, 400);
  const InclineScene *scene = window->shown->picture.scene;
  double height = incline_viewport_get_size(window->viewport).y;
  g_assert_cmpfloat(locate_widget(window, driver_find(window, INCLINE_TYPE_MINIMAP, NULL)).y0, >=, height);
  g_assert_cmpfloat(locate_widget(window, driver_find(window, GTK_TYPE_LABEL, "Fit")).y0, >=, height);
  InclineTags *tags = driver_find(window, INCLINE_TYPE_TAGS, NULL);
  guint n_tags = 0;
  for (guint selected = 0; selected < scene->graph->n_nodes; selected += 23) {
    incline_view_state_select(window->state, selected, 0);
    incline_viewport_pan(window->viewport, 37, 11);
    driver_settle(window);
    InclineRect tag;
    for (guint node = 0; node < scene->graph->n_nodes; node++) {
      if (!incline_tags_locate(tags, node, &tag))
        continue;
      n_tags++;
      for (guint other = 0; other < scene->graph->n_nodes; other++)
        g_assert_false(
            incline_rect_overlaps(tag, incline_viewport_to_canvas(window->viewport, scene->boxes[other])));
    }
  }
  g_assert_cmpuint(n_tags, >, 20);
  driver_close(window);
}

static void test_signs(void) {
  InclineWindow *window = open_model(SHAPE_FAN_IN, 200);
  const InclineScene *scene = window->shown->picture.scene;
  guint chosen = node_named(scene->graph, "part100.h");
  incline_view_state_select(window->state, chosen, 0);
  driver_activate(window, "zoom-fit");
  g_assert_false(incline_viewport_is_legible(window->viewport));
  g_autoptr(InclineSigns) signs =
      incline_signs_new(&window->shown->picture, incline_viewport_get_scale(window->viewport));
  InclinePoint centre = incline_rect_centre(scene->boxes[chosen]), beside = {centre.x + 500, centre.y};
  g_assert_cmpuint(incline_signs_find(signs, incline_rect_around(&beside, 1)), ==, chosen);

  /* With nothing selected, the most connected come first. A sign is clicked like its box. */
  incline_view_state_select(window->state, INCLINE_NONE, 0);
  guint hub = 0;
  while (incline_graph_edges_of(scene->graph, hub, INCLINE_IN).length < 100)
    hub++;
  g_autoptr(InclineSigns) plain = incline_signs_new(&window->shown->picture, 0.2);
  centre = incline_rect_centre(scene->boxes[hub]);
  InclineRect below = {centre.x, scene->bounds.y1, centre.x, scene->bounds.y1 + 20 / 0.2};
  g_assert_cmpuint(incline_signs_find(plain, below), ==, hub);
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    guint cover = incline_signs_find(plain, scene->boxes[node]);
    g_assert_true(cover == INCLINE_NONE || cover == scene->graph->root);
  }
  centre = incline_rect_centre(scene->boxes[scene->graph->root]);
  click_at(window, (InclinePoint){centre.x + 500, centre.y}, "1");
  g_assert_cmpuint(window->shown->selection.node, ==, scene->graph->root);
  driver_close(window);
}

static void test_arrows(void) {
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  const InclineScene *scene = window->shown->picture.scene;
  guint edge = incline_graph_find_edge(scene->graph, scene->graph->root, node_named(scene->graph, "clock.h"));
  InclinePoint middle =
      incline_curve_find_point(scene->points + scene->routes[edge].start, scene->routes[edge].length, 0.5);
  click_at(window, middle, "1");
  g_assert_cmpuint(window->shown->selection.edge, ==, edge);
  g_assert_nonnull(gtk_widget_get_cursor(GTK_WIDGET(window->canvas)));
  driver_input("key Delete");
  wait_until(incline_mask_removes(window->shown->picture.scene->analysis->mask, edge));
  driver_settle(window);
  driver_input("key Down");
  g_assert_cmpstr(driver_get_selected(window), ==, "clock.h");

  click_at(window, middle, "3");
  wait_until(driver_find(window->canvas, GTK_TYPE_LABEL, "Strike Out or Take Back"));
  driver_click(driver_find(window->canvas, GTK_TYPE_LABEL, "Strike Out or Take Back"));
  wait_until(!incline_mask_removes_any(window->shown->picture.scene->analysis->mask));
  driver_close(window);
}

static void test_overview_follows_the_window(void) {
  InclineWindow *window = open_model(SHAPE_LAYERS, 900);
  driver_activate(window, "layout::overview");
  double width = incline_viewport_get_size(window->viewport).x;
  g_assert_cmpfloat(window->shown->picture.scene->bounds.x1, ==, width);
  driver_point_at(window->canvas, NULL);
  driver_input("click 5");
  double top = incline_viewport_get_origin(window->viewport).y;
  g_assert_cmpfloat(top, >, 0);
  gtk_widget_grab_focus(GTK_WIDGET(window->canvas));
  driver_input("key Page_Down");
  g_assert_cmpfloat(incline_viewport_get_origin(window->viewport).y, >, top + 300);
  driver_input("key Page_Up Page_Up getactivewindow windowsize 1000 600");
  wait_until(incline_viewport_get_size(window->viewport).x < width);
  driver_settle(window);
  g_assert_cmpfloat(window->shown->picture.scene->bounds.x1, ==,
                    incline_viewport_get_size(window->viewport).x);
  g_assert_cmpfloat(incline_viewport_get_scale(window->viewport), ==, 1);
  g_assert_cmpfloat(incline_viewport_get_origin(window->viewport).y, ==, 0);
  driver_close(window);
}

static void note_glide(InclineWindow *window) {
  if (incline_canvas_is_gliding(window->canvas))
    g_object_set_data(G_OBJECT(window), "glided", window);
}

static void test_glide(void) {
  for (gboolean animates = TRUE; animates >= FALSE; animates--) {
    InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animates, NULL);
    g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                            G_CALLBACK(note_glide), window, G_CONNECT_SWAPPED);
    driver_activate(window, "layout::overview");
    g_assert_cmpint(g_object_get_data(G_OBJECT(window), "glided") != NULL, ==, animates);
    g_assert_false(incline_canvas_is_gliding(window->canvas));
    driver_close(window);
  }
}

static void test_focus_groups_open_on_a_click(void) {
  InclineWindow *window = open_model(SHAPE_FAN_IN, 400);
  driver_activate(window, "select-root");
  driver_activate(window, "focus");
  const InclineScene *scene = window->shown->picture.scene;
  guint n_boxes = scene->n_boxes;
  g_assert_true(incline_viewport_shows_all(window->viewport));
  g_assert_cmpuint(scene->n_groups, >, 0);
  click_at(window, incline_rect_centre(scene->groups[0].box), "1");
  g_assert_cmpuint(window->shown->picture.scene->n_boxes, >, n_boxes);
  driver_close(window);
}

static void test_folders_open_and_close_in_place(void) {
  InclineWindow *window = driver_open(example_path("../src"));
  const InclineScene *scene = window->shown->picture.scene;
  guint n_boxes = scene->n_boxes;
  click_at(window, incline_rect_centre(scene->boxes[node_named(scene->graph, "base")]),
           "--repeat 2 --delay 30 1");
  scene = window->shown->picture.scene;
  g_assert_true(incline_scene_shows(scene, node_named(scene->graph, "clock.h")));
  g_assert_cmpuint(scene->n_groups, ==, 1);
  click_at(window, incline_rect_centre(scene->groups[0].box), "1");
  g_assert_cmpuint(window->shown->picture.scene->n_boxes, ==, n_boxes);
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/canvas/controls-cover-no-name", test_controls_cover_no_name);
  g_test_add_func("/canvas/signs", test_signs);
  g_test_add_func("/canvas/arrows", test_arrows);
  g_test_add_func("/canvas/overview-follows-the-window", test_overview_follows_the_window);
  g_test_add_func("/canvas/glide", test_glide);
  g_test_add_func("/canvas/focus-groups", test_focus_groups_open_on_a_click);
  g_test_add_func("/canvas/folders", test_folders_open_and_close_in_place);
  return g_test_run();
}
