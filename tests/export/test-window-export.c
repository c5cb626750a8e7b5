/* Pictures that leave the window. */
#include "driver.h"
#include "generate.h"
#include "pixels.h"
#include "support.h"

static InclineWindow *open_with_dialog(const char *path, const char *selected) {
  InclineWindow *window = driver_open(path);
  incline_view_state_select(window->state, node_named(window->shown->document->graph, selected), 0);
  driver_input("key ctrl+e");
  wait_until(incline_exporter_get_dialog(window->exporter) &&
             gtk_window_is_active(GTK_WINDOW(incline_exporter_get_dialog(window->exporter))));
  return window;
}

static gpointer get_part(InclineWindow *window, const char *name) {
  return gtk_widget_get_template_child(GTK_WIDGET(incline_exporter_get_dialog(window->exporter)),
                                       INCLINE_TYPE_EXPORT_DIALOG, name);
}

static void save_as(const char *path) {
  driver_input("key alt+s");
  driver_choose_file(path);
}

static void test_png_with_highlight(void) {
  InclineWindow *window = open_with_dialog(example_path("main_8c__incl.map"), "log.h");
  wait_until(gtk_picture_get_paintable(get_part(window, "preview")));
  g_assert_true(driver_shows_text(incline_exporter_get_dialog(window->exporter), "921 × 485 pixels"));
  save_as(scratch_path("out.png"));
  wait_until(driver_shows_text(window, "Saved out.png"));
  g_autoptr(Image) image = image_read_png(scratch_path("out.png"));
  const InclineScene *scene = window->shown->picture.scene;
  g_assert_cmpint(cairo_image_surface_get_width(image), ==, 921);
  g_assert_cmphex(image_get_fill(image, scene->boxes[node_named(scene->graph, "clock.h")]), ==,
                  incline_palette_get(FALSE, FALSE)->outgoing.fill);
  driver_close(window);
}

static void test_focus_is_sharp_on_a_slide(void) {
  InclineWindow *window = open_with_dialog(example_path("main_8c__incl.map"), "log.h");
  driver_input("key Escape");
  driver_activate(window, "focus");
  wait_until(window->shown->picture.scene->n_boxes == 7);
  g_assert_cmpfloat(incline_export_dialog_get_scale(incline_exporter_get_dialog(window->exporter)), >=, 2);
  gtk_spin_button_set_value(get_part(window, "scale"), 150);
  driver_activate(window, "focus");
  g_assert_cmpfloat(incline_export_dialog_get_scale(incline_exporter_get_dialog(window->exporter)), ==, 1.5);
  driver_close(window);
}

static void test_choices(void) {
  InclineWindow *window = open_with_dialog(example_path("main_8c__incl.map"), "stdlib.h");
  gtk_drop_down_set_selected(get_part(window, "area"), 2);
  gtk_drop_down_set_selected(get_part(window, "background"), 1);
  gtk_spin_button_set_value(get_part(window, "scale"), 200);
  save_as(scratch_path("crop.png"));
  wait_until(driver_shows_text(window, "Saved crop.png"));
  g_autoptr(Image) image = image_read_png(scratch_path("crop.png"));
  g_auto(InclineSheetSpec) spec =
      incline_export_dialog_get_spec(incline_exporter_get_dialog(window->exporter));
  g_autoptr(InclineSheet) sheet = incline_sheet_new(&spec);
  g_assert_cmpint(cairo_image_surface_get_width(image), ==, 2L * (long)sheet->width);
  for (guint node = 0; node < sheet->picture.scene->graph->n_nodes; node++)
    g_assert_true(incline_scene_shows(sheet->picture.scene, node) ==
                  (incline_picture_get_role(&sheet->picture, node) != INCLINE_ROLE_NONE));
  g_assert_cmphex(image_get_pixel(image, 0, 0) & 0xffffff, ==, incline_palette_get(TRUE, FALSE)->background);

  driver_activate(window, "export");
  wait_until(gtk_window_is_active(GTK_WINDOW(incline_exporter_get_dialog(window->exporter))));
  gtk_drop_down_set_selected(get_part(window, "format"), 2);
  driver_click(get_part(window, "legend"));
  save_as(scratch_path("slide"));
  wait_until(driver_shows_text(window, "Saved slide"));
  g_autofree char *pdf = read_text(scratch_path("slide"));
  g_assert_true(g_str_has_prefix(pdf, "%PDF"));
  driver_close(window);
}

static void test_wide_map_is_offered_as_a_slide(void) {
  g_autoptr(Model) model = model_new(SHAPE_FAN_IN, 40, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  InclineWindow *window = open_with_dialog(write_scratch("wide/wide__incl.map", text), "part1.h");
  InclineExportDialog *dialog = incline_exporter_get_dialog(window->exporter);
  wait_until(driver_shows_text(dialog, "1920 × 1080 pixels"));
  driver_input("key Escape");
  wait_until(gtk_window_is_active(GTK_WINDOW(window)));
  g_auto(InclineSheetSpec) after_cancel = incline_export_dialog_get_spec(dialog);
  g_assert_null(after_cancel.analysis);

  driver_activate(window, "export");
  wait_until(gtk_window_is_active(GTK_WINDOW(dialog)));
  gtk_spin_button_set_value(get_part(window, "slide_width"), 1440);
  save_as(scratch_path("wide.svg"));
  wait_until(driver_shows_text(window, "Saved wide.svg"));
  g_autofree char *svg = read_text(scratch_path("wide.svg"));
  assert_contains(svg, "viewBox=\"0 0 1440 1080\"");
  assert_contains(svg, ">part38.h</text>");
  driver_close(window);
}

static void test_tall_preview(void) {
  InclineWindow *window = open_with_dialog(
      write_scratch("a__incl.map", "<map id=\"a.c\"><area id=\"node1\" coords=\"5,5,90,32\">"
                                   "<area id=\"node2\" href=\"$b_8h.html\" coords=\"5,800,90,827\"></map>"),
      "b.h");
  wait_until(gtk_picture_get_paintable(get_part(window, "preview")));
  GtkRequisition wanted;
  gtk_widget_get_preferred_size(GTK_WIDGET(incline_exporter_get_dialog(window->exporter)), NULL, &wanted);
  g_assert_cmpint(wanted.height, <=, 500);
  driver_close(window);
}

static void test_clipboard(void) {
  InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
  driver_input("key ctrl+shift+c");
  wait_until(driver_shows_text(window, "on the clipboard"));
  g_autoptr(GBytes) png = driver_read_clipboard("image/png");
  g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(png, NULL);
  g_assert_cmpint(gdk_texture_get_width(texture), ==, 921);
  driver_close(window);
}

static void test_comparison_has_its_title(void) {
  write_scratch("v1/a.c", "int a;\n");
  write_scratch("v2/a.c", "int a;\n#include <stdio.h>\n");
  InclineWindow *window = driver_open(scratch_path("v2"));
  driver_activate(window, "compare");
  driver_choose_file(scratch_path("v1"));
  wait_until(window->shown->document->comparison);
  driver_input("key ctrl+e");
  wait_until(incline_exporter_get_dialog(window->exporter));
  g_auto(InclineSheetSpec) spec =
      incline_export_dialog_get_spec(incline_exporter_get_dialog(window->exporter));
  g_assert_true(spec.picture.comparison == window->shown->comparison);
  driver_close(window);
}

static void test_limit_and_cancel(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 10000, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  InclineWindow *window = open_with_dialog(write_scratch("in/large__incl.map", text), "part1.h");
  gtk_drop_down_set_selected(get_part(window, "area"), 0);
  gtk_spin_button_set_value(get_part(window, "scale"), 1000);
  wait_until(driver_shows_text(incline_exporter_get_dialog(window->exporter), "2 gigapixels"));
  g_assert_false(gtk_widget_get_sensitive(get_part(window, "save_button")));
  gtk_spin_button_set_value(get_part(window, "scale"), 375);
  save_as(scratch_path("out/large.png"));
  wait_until(driver_find(window->export_progress, GTK_TYPE_BUTTON, NULL) &&
             incline_banner_get_text(window->export_progress));
  g_signal_emit_by_name(driver_find(window->export_progress, GTK_TYPE_BUTTON, NULL), "clicked");
  wait_until(!incline_exporter_is_busy(window->exporter));
  g_autoptr(GDir) folder = g_dir_open(scratch_path("out"), 0, NULL);
  g_assert_null(g_dir_read_name(folder));
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/export/png-with-highlight", test_png_with_highlight);
  g_test_add_func("/export/focus-scale", test_focus_is_sharp_on_a_slide);
  g_test_add_func("/export/choices", test_choices);
  g_test_add_func("/export/slide", test_wide_map_is_offered_as_a_slide);
  g_test_add_func("/export/tall-preview", test_tall_preview);
  g_test_add_func("/export/clipboard", test_clipboard);
  g_test_add_func("/export/comparison", test_comparison_has_its_title);
  g_test_add_func("/export/limit-and-cancel", test_limit_and_cancel);
  return g_test_run();
}
