/* What reaches the screen, with whichever renderer and display the test is run. It needs no keyboard. */
#include "driver.h"
#include "incline-snapshot.h"
#include "incline-tiles.h"
#include "pixels.h"
#include "support.h"

static GtkApplication *application;

/* Takes the snapshot. */
static Image *render(GtkWidget *widget, GtkSnapshot *snapshot, InclineRect pixels) {
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  graphene_rect_t bounds = incline_rect_to_graphene(pixels);
  g_autoptr(GdkTexture) texture =
      gsk_renderer_render_texture(gtk_native_get_renderer(gtk_widget_get_native(widget)), node, &bounds);
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gdk_texture_get_width(texture),
                                            gdk_texture_get_height(texture));
  gdk_texture_download(texture, cairo_image_surface_get_data(image),
                       (gsize)cairo_image_surface_get_stride(image));
  cairo_surface_mark_dirty(image);
  return image;
}

/* Unlike driver_open(), it does not wait for the focus. */
static InclineWindow *open_window(void) {
  g_autoptr(GFile) file = g_file_new_for_path(example_path("main_8c__incl.map"));
  g_application_open(G_APPLICATION(application), &file, 1, "");
  InclineWindow *window = gtk_application_get_windows(application)->data;
  driver_settle(window);
  return window;
}

static void test_renderer_is_the_one_asked_for(void) {
  InclineWindow *window = open_window();
  g_assert_cmpint(GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(GTK_NATIVE(window))), ==,
                  g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") == 0);
  g_autofree char *display = g_ascii_strdown(G_OBJECT_TYPE_NAME(gdk_display_get_default()), -1);
  assert_contains(display, g_getenv("GDK_BACKEND"));
  driver_close(window);
}

static void assert_root_is_drawn_selected(InclineWindow *window) {
  GtkWidget *canvas = GTK_WIDGET(window->canvas);
  const InclineShown *shown = window->shown;
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(canvas);
  InclinePoint size = incline_viewport_get_size(shown->viewport);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(paintable, snapshot, size.x, size.y);
  g_autoptr(Image) image = render(canvas, snapshot, (InclineRect){0, 0, size.x, size.y});
  InclineRect root =
      incline_viewport_to_canvas(shown->viewport, shown->picture.scene->boxes[shown->selection.node]);
  g_assert_cmphex(image_get_fill(image, root), ==, shown->picture.palette->selected.fill);
}

static void test_each_layout_is_drawn(void) {
  static const char *const actions[] = {"select-root", "zoom-in", "layout::overview", "theme::dark", "focus"};
  InclineWindow *window = open_window();
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    driver_activate(window, actions[i]);
    assert_root_is_drawn_selected(window);
  }
  driver_close(window);
}

static Image *render_one_frame(GtkWidget *widget, InclineTiles *tiles, const InclinePicture *picture,
                               const InclinePixelGrid *grid, InclineRect area) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gtk_snapshot_scale(snapshot, (float)grid->factor, (float)grid->factor);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)area.x0, (float)area.y0));
  incline_tiles_snapshot(tiles, snapshot, picture, NULL, grid);
  InclinePoint first = {floor(area.x0 * grid->factor), floor(area.y0 * grid->factor)};
  return render(widget, snapshot,
                (InclineRect){first.x, first.y, first.x + grid->frame.width, first.y + grid->frame.height});
}

static Image *render_tiles(GtkWidget *widget, InclineTiles *tiles, const InclinePicture *picture,
                           const InclinePixelGrid *grid, InclineRect area) {
  for (gint64 deadline = g_get_monotonic_time() + DRIVER_PATIENCE;;) {
    g_assert_true(driver_step(deadline));
    g_autoptr(Image) image = render_one_frame(widget, tiles, picture, grid, area);
    if (incline_tiles_are_finished(tiles))
      return g_steal_pointer(&image);
  }
}

/* Blur or a seam would make pixels differ from those of the picture painted in one piece. */
static void test_tiles_are_sharp_at_any_scale(void) {
  static const double factors[] = {1, 1.25, 1.5, 1.75, 2};
  const InclineRect area = {13, 47, 613, 447};
  InclineWindow *window = open_window();
  /* The main loop runs while the tiles are painted, and a late change of theme or size must not come between.
   */
  g_autoptr(InclineScene) scene = incline_scene_ref(window->shown->picture.scene);
  const InclinePicture *picture =
      &(InclinePicture){.scene = scene, .palette = window->shown->picture.palette};
  for (guint i = 0; i < G_N_ELEMENTS(factors); i++) {
    InclinePixelGrid grid = incline_pixel_grid_at(factors[i], area, 1, (InclinePoint){101, 7});
    InclineTiles *tiles = incline_tiles_new(GTK_WIDGET(window));
    g_autoptr(Image) tiled = render_tiles(GTK_WIDGET(window), tiles, picture, &grid, area);
    incline_tiles_free(tiles);
    g_autoptr(Image) whole =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)grid.frame.width, (int)grid.frame.height);
    cairo_t *cr = cairo_create(whole);
    incline_paint_base(cr, picture, &grid.frame);
    incline_paint_highlight(cr, picture, &grid.frame);
    cairo_destroy(cr);
    for (int y = 0; y < grid.frame.height; y++)
      for (int x = 0; x < grid.frame.width; x++)
        g_assert_cmpint(
            ABS((int)(image_get_pixel(tiled, x, y) & 0xff) - (int)(image_get_pixel(whole, x, y) & 0xff)), <=,
            12);
  }
  driver_close(window);
}

/* The first frame after a step of the zoom has the old pixels, and a second step does not lose them. */
static void test_zooming_stretches_the_old_tiles(void) {
  const InclineRect area = {0, 0, 600, 400};
  InclineWindow *window = open_window();
  g_autoptr(InclineScene) scene = incline_scene_ref(window->shown->picture.scene);
  const InclinePicture *picture =
      &(InclinePicture){.scene = scene, .palette = window->shown->picture.palette};
  InclineRect root = scene->boxes[scene->graph->root];
  InclineTiles *tiles = incline_tiles_new(GTK_WIDGET(window));
  InclinePixelGrid grid = incline_pixel_grid_at(1, area, 1, (InclinePoint){root.x0 - 100, 0});
  cairo_surface_destroy(render_tiles(GTK_WIDGET(window), tiles, picture, &grid, area));
  for (int scale = 2; scale <= 3; scale++) {
    grid = incline_pixel_grid_at(1, area, scale, (InclinePoint){scale * root.x0, scale * root.y0});
    g_autoptr(Image) image = render_one_frame(GTK_WIDGET(window), tiles, picture, &grid, area);
    g_assert_false(incline_tiles_are_finished(tiles));
    /* Within the box's top left corner, clear of its border and its label. */
    g_assert_cmphex(image_get_pixel(image, 5 * scale, 5 * scale) & 0xffffff, ==, picture->palette->root.fill);
  }
  incline_tiles_free(tiles);
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  application = driver_start();
  g_test_add_func("/screens/renderer", test_renderer_is_the_one_asked_for);
  g_test_add_func("/screens/each-layout", test_each_layout_is_drawn);
  g_test_add_func("/screens/sharp-tiles", test_tiles_are_sharp_at_any_scale);
  g_test_add_func("/screens/zooming-stretches", test_zooming_stretches_the_old_tiles);
  return g_test_run();
}
