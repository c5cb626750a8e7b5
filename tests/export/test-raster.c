/* Lines that are drawn straight into an image, beside cairo's. */
#include "incline-raster.h"
#include "pixels.h"
#include "support.h"

enum { SIDE = 150, N_POINTS = 7, N_CURVES = 60 };

static Image *draw(const InclinePoint *points, const InclineStroke *stroke, InclineRect part,
                   gboolean by_cairo) {
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)incline_rect_width(part),
                                            (int)incline_rect_height(part));
  cairo_t *cr = cairo_create(image);
  cairo_translate(cr, -part.x0, -part.y0);
  if (by_cairo) {
    cairo_move_to(cr, points[0].x, points[0].y);
    for (const InclinePoint *p = points; p + 3 < points + N_POINTS; p += 3)
      cairo_curve_to(cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    incline_colour_use(cr, stroke->colour, stroke->opacity);
    cairo_set_line_width(cr, stroke->width);
    cairo_stroke(cr);
  } else {
    InclineRaster raster = incline_raster_of(cr);
    incline_raster_stroke(&raster, points, N_POINTS, stroke);
  }
  cairo_destroy(cr);
  return image;
}

static int get_alpha(Image *image, double x, double y) {
  return (int)(image_get_pixel(image, x, y) >> 24);
}

/* Smooth, and running down and out of the image at both ends, as an edge does. */
static void make_curve(GRand *random, InclinePoint points[N_POINTS]) {
  for (int i = 0; i < N_POINTS; i++)
    points[i] =
        (InclinePoint){g_rand_double_range(random, 0, SIDE), -30 + (SIDE + 60.0) * i / (N_POINTS - 1)};
  points[3] = incline_point_between(points[2], points[4], 0.5);
}

static void test_like_cairo(void) {
  static const double widths[] = {0.6, 1, 2.5, 7};
  const InclineRect all = {0, 0, SIDE, SIDE};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (guint i = 0; i < N_CURVES; i++) {
    InclinePoint points[N_POINTS];
    make_curve(random, points);
    InclineStroke stroke = {
        .colour = 0x336699, .opacity = i % 3 ? 1 : 0.5, .width = widths[i % G_N_ELEMENTS(widths)]};
    g_autoptr(Image) ours = draw(points, &stroke, all, FALSE);
    g_autoptr(Image) theirs = draw(points, &stroke, all, TRUE);
    double our_ink = 0, their_ink = 0;
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < SIDE; x++) {
        g_assert_cmpint(ABS(get_alpha(ours, x, y) - get_alpha(theirs, x, y)), <, 80);
        our_ink += get_alpha(ours, x, y);
        their_ink += get_alpha(theirs, x, y);
      }
    g_assert_cmpfloat_with_epsilon(our_ink / their_ink, 1, 0.04);
  }
}

static void test_tiles_agree(void) {
  const InclineRect all = {0, 0, SIDE, SIDE}, part = {37, 41, 110, 99};
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (guint i = 0; i < N_CURVES; i++) {
    InclinePoint points[N_POINTS];
    make_curve(random, points);
    InclineStroke stroke = {.opacity = 1, .width = 1 + i % 3, .dash = i % 2 * 6, .gap = 4};
    g_autoptr(Image) whole = draw(points, &stroke, all, FALSE);
    g_autoptr(Image) tile = draw(points, &stroke, part, FALSE);
    for (int y = 0; y < incline_rect_height(part); y++)
      for (int x = 0; x < incline_rect_width(part); x++)
        g_assert_cmpint(ABS(get_alpha(tile, x, y) - get_alpha(whole, x + part.x0, y + part.y0)), <=, 16);
  }
}

static void test_dashes_along_an_axis(void) {
  for (int upright = 0; upright <= 1; upright++) {
    InclinePoint points[N_POINTS];
    for (int i = 0; i < N_POINTS; i++)
      points[i] = upright ? (InclinePoint){10.5, 10 + 20 * i} : (InclinePoint){10 + 20 * i, 10.5};
    g_autoptr(Image) image = draw(points, &(InclineStroke){.opacity = 1, .width = 1, .dash = 6, .gap = 4},
                                  (InclineRect){0, 0, SIDE, SIDE}, FALSE);
    for (int along = 0; along < SIDE; along++)
      for (int across = 9; across <= 11; across++)
        g_assert_cmpint(get_alpha(image, upright ? across : along, upright ? along : across), ==,
                        across == 10 && along >= 10 && along < 130 && along % 10 < 6 ? 255 : 0);
  }
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/raster/like-cairo", test_like_cairo);
  g_test_add_func("/raster/tiles-agree", test_tiles_agree);
  g_test_add_func("/raster/dashes-along-an-axis", test_dashes_along_an_axis);
  return g_test_run();
}
