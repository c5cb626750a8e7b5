
#include "incline-export.h"

#include "incline-recorded-routes.h"
#include "scenes.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* Takes the graph. */
static InclinePicture picture_of(InclineGraph *graph, const char *selected) {
  g_autoptr(InclineGraph) owned = graph;
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(owned, NULL);
  InclineHighlightSpec spec = {selected ? node_named(graph, selected) : INCLINE_NONE};
  return (InclinePicture){incline_scene_new(analysis), incline_highlight_new(graph, &spec),
                          incline_palette_get(FALSE, FALSE)};
}

static InclinePicture example(const char *selected) {
  return picture_of(load_path(example_path("main_8c__incl.map")), selected);
}

static gboolean save(const InclinePicture *picture, double scale, const char *path, GCancellable *cancellable,
                     GError **error) {
  g_autoptr(InclineSheet) sheet = incline_sheet_new(
      &(InclineSheetSpec){.picture = *picture, .crop = INCLINE_CROP_TO_AREA, .area = picture->scene->bounds});
  return incline_export_save(sheet, scale, INCLINE_FORMAT_PNG, path, NULL, cancellable, error);
}

static Image *export_png(const InclinePicture *picture, double scale) {
  g_assert_true(save(picture, scale, scratch_path("out.png"), NULL, NULL));
  return image_read_png(scratch_path("out.png"));
}

static InclineRect box_of(const InclinePicture *picture, const char *name) {
  return picture->scene->boxes[node_named(picture->scene->graph, name)];
}

static void test_boxes_stand_where_recorded(void) {
  g_auto(InclinePicture) picture = example(NULL);
  const InclinePalette *palette = picture.palette;
  for (int scale = 1; scale <= 2; scale++) {
    g_autoptr(Image) image = export_png(&picture, scale);
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, scale * 921L);
    InclineRect root = incline_rect_scale(box_of(&picture, "main.c"), scale);
    double middle = incline_rect_centre(root).y;
    g_assert_cmphex(image_get_pixel(image, root.x0 - 1, middle) & 0xffffff, ==, palette->background);
    g_assert_cmphex(image_get_pixel(image, root.x0, middle) & 0xffffff, ==, palette->root.border);
    g_assert_cmphex(image_get_pixel(image, root.x1 - 1, middle) & 0xffffff, ==, palette->root.border);
    g_assert_cmphex(image_get_fill(image, root), ==, palette->root.fill);
    g_assert_cmphex(image_get_fill(image, incline_rect_scale(box_of(&picture, "time.h"), scale)), ==,
                    palette->unlinked.fill);
  }
}

static void test_highlight(void) {
  g_auto(InclinePicture) picture = example("log.h");
  picture.palette = incline_palette_get(TRUE, FALSE);
  g_autoptr(Image) image = export_png(&picture, 1);
  g_assert_cmphex(image_get_fill(image, box_of(&picture, "log.h")), ==, picture.palette->selected.fill);
  g_assert_cmphex(image_get_fill(image, box_of(&picture, "uplink.h")), ==, picture.palette->incoming.fill);
  g_assert_cmphex(image_get_fill(image, box_of(&picture, "stdio.h")), ==, picture.palette->outgoing.fill);
  g_assert_cmphex(image_get_pixel(image, 0, 0) & 0xffffff, ==, picture.palette->background);
  InclineColour faded = image_get_fill(image, box_of(&picture, "packet.h"));
  g_assert_true(faded < picture.palette->linked.fill && faded > picture.palette->background);

  picture.hide_system = picture.transparent = TRUE;
  g_autoptr(Image) hidden = export_png(&picture, 1);
  InclinePoint stdio = incline_rect_centre(box_of(&picture, "stdio.h"));
  g_assert_cmphex(image_get_pixel(hidden, stdio.x, stdio.y), ==, 0);
  g_assert_cmphex(image_get_fill(hidden, box_of(&picture, "log.h")), ==, picture.palette->selected.fill);
}

/* The share of a column of pixels that has ink. */
static double measure_ink(const char *map) {
  g_auto(InclinePicture) picture = picture_of(load_text("a_8c__incl.map", map), NULL);
  g_autoptr(Image) image = export_png(&picture, 1);
  guint inked = 0;
  for (int y = 40; y < 180; y++)
    inked += image_get_pixel(image, 50, y) != 0xffffffff;
  g_assert_cmphex(image_get_pixel(image, 48, 191), !=, 0xffffffff); /* the arrowhead */
  return inked / 140.0;
}

static void test_probable_edges_are_dashed(void) {
#define TWO_BOXES                                                                                            \
  "<map id=\"a.c\"><area id=\"node1\" coords=\"5,5,96,32\"><area id=\"node2\" coords=\"5,200,96,227\">"
  g_assert_cmpfloat(measure_ink(TWO_BOXES "</map>"), ==, 1);
  g_assert_cmpfloat_with_epsilon(measure_ink(TWO_BOXES), 0.6, 0.1);
}

static void test_strips_join_without_seams(void) {
  g_auto(InclinePicture) picture = picture_of(load_alone(example_path("main_8c__incl.map")), "clock.h");
  g_autoptr(Image) strips = export_png(&picture, 3);
  int width = cairo_image_surface_get_width(strips), height = cairo_image_surface_get_height(strips);
  g_autoptr(Image) whole = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(whole);
  InclineFrame frame = {.scale = 3, .width = width, .height = height};
  incline_paint_base(cr, &picture, &frame);
  incline_paint_highlight(cr, &picture, &frame);
  cairo_destroy(cr);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (abs((int)(image_get_pixel(strips, x, y) & 0xff) - (int)(image_get_pixel(whole, x, y) & 0xff)) > 48)
        g_error("The pictures differ at %d, %d", x, y);
}

static void test_routes_avoid_boxes(void) {
  g_auto(InclinePicture) picture = example(NULL);
  assert_routes_avoid_boxes(picture.scene);
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr(Model) model = model_new(SHAPE_TANGLE, 10 + 10 * seed, seed);
    g_autofree char *text = model_to_map(model, TRUE);
    g_autoptr(InclineGraph) graph = load_text("a__incl.map", text);
    g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
    g_autoptr(InclineScene) scene = incline_scene_begin(analysis, INCLINE_LAYOUT_RECORDED);
    for (guint i = 0; i < model->n_files; i++) {
      InclineRect b = model->boxes[i];
      b = (InclineRect){b.x0 + i * 13 % 40, b.y0 - i % 3 * 7, b.x1 + i * 7 % 40, b.y1 + i % 3 * 7};
      scene->boxes[i] = seed % 2 ? b : (InclineRect){b.y0, b.x0, b.y1, b.x1};
    }
    incline_route_edges(graph, scene->boxes, scene->routes, scene->own_points);
    incline_scene_finish(scene);
    assert_routes_avoid_boxes(scene);
  }
}

static void test_legend_and_crop(void) {
  g_auto(InclinePicture) picture = example("time.h");
  InclineRect crop = incline_rect_union(box_of(&picture, "clock.h"), box_of(&picture, "time.h"));
  g_autoptr(InclineSheet) sheet = incline_sheet_new(&(InclineSheetSpec){
      .picture = picture, .crop = INCLINE_CROP_TO_AREA, .area = crop, .with_legend = TRUE});
  g_assert_true(incline_export_save(sheet, 1, INCLINE_FORMAT_PNG, scratch_path("out.png"), NULL, NULL, NULL));
  g_autoptr(Image) image = image_read_png(scratch_path("out.png"));
  double top = sheet->picture_area.y1;
  g_assert_cmphex(image_get_pixel(image, 30, top + 22) & 0xffffff, ==, picture.palette->selected.fill);
}

static void test_painting_can_be_cancelled(void) {
  g_auto(InclinePicture) picture = example(NULL);
  InclineRect bounds = picture.scene->bounds;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)bounds.x1, (int)bounds.y1);
  cairo_t *cr = cairo_create(image);
  InclineFrame frame = {.scale = 1, .width = bounds.x1, .height = bounds.y1, .cancellable = cancellable};
  incline_paint_base(cr, &picture, &frame);
  incline_paint_highlight(cr, &picture, &frame);
  cairo_destroy(cr);
  g_assert_cmphex(image_get_fill(image, picture.scene->boxes[picture.scene->graph->root]), ==,
                  picture.palette->background);
}

static void test_failed_exports_lose_nothing(void) {
  g_auto(InclinePicture) picture =
      picture_of(load_path(copy_to_scratch(example_path("log_8h__incl.map"), "in/log.map")), NULL);
  const char *target = write_scratch("out/old.png", "old");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_autoptr(GError) error = NULL;
  g_assert_false(save(&picture, 1, target, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&error);
  g_assert_false(save(&picture, 1000, target, NULL, &error));
  g_assert_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
  g_clear_error(&error);
  assert_text(read_text(target), "old");
  g_autoptr(GDir) dir = g_dir_open(scratch_path("out"), 0, NULL);
  g_assert_true(g_dir_read_name(dir) && !g_dir_read_name(dir));

  g_assert_no_errno(symlink("../in/log.map", scratch_path("out/link.png")));
  g_assert_false(save(&picture, 1, scratch_path("out/link.png"), NULL, &error));
  g_assert_error(error, INCLINE_ERROR, INCLINE_ERROR_OVERWRITES_INPUT);
}

static void test_replacing_keeps_links_and_modes(void) {
  g_auto(InclinePicture) picture = example(NULL);
  const char *target = write_scratch("real.png", "old");
  g_assert_no_errno(g_chmod(target, 0640));
  g_assert_no_errno(symlink("real.png", scratch_path("link.png")));
  g_assert_true(save(&picture, 1, scratch_path("link.png"), NULL, NULL));
  cairo_surface_destroy(image_read_png(target));
  GStatBuf status;
  g_assert_no_errno(g_stat(target, &status));
  g_assert_cmphex(status.st_mode & 0777, ==, 0640);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/render/boxes-stand-where-recorded", test_boxes_stand_where_recorded);
  g_test_add_func("/render/highlight", test_highlight);
  g_test_add_func("/render/probable-edges-are-dashed", test_probable_edges_are_dashed);
  g_test_add_func("/render/strips-join-without-seams", test_strips_join_without_seams);

  g_test_add_func("/render/routes-avoid-boxes", test_routes_avoid_boxes);
  g_test_add_func("/render/painting-can-be-cancelled", test_painting_can_be_cancelled);
  g_test_add_func("/render/legend-and-crop", test_legend_and_crop);
  g_test_add_func("/render/failed-exports-lose-nothing", test_failed_exports_lose_nothing);
  g_test_add_func("/render/replacing-keeps-links-and-modes", test_replacing_keeps_links_and_modes);
  return g_test_run();
}
