#include "scenes.h"

#include <string.h>

static const char *const texts[] = {"a.h", "some/folder/AVeryLongFileNameThatGoesOnAndOnAndOn.hpp",
                                    "<b>größe&amp;</b>", "大小.h"};

static void test_labels_fit(void) {
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
    for (int width = 30; width < 400; width += 37)
      for (int height = 25; height < 60; height += 15) {
        g_autoptr(InclineLabel) label = incline_label_new(texts[i], i == 1 ? strlen("some/folder/") : 0,
                                                          INCLINE_LABEL_PLAIN, width, height);
        g_assert_cmpfloat(incline_label_get_width(label), >, 0);
        g_assert_cmpfloat(incline_label_get_width(label), <=, width + 1);
        g_assert_cmpfloat(incline_label_get_height(label), <=, height);
      }
}

static void test_spans_hold_the_text(void) {
  static const char *const paths[] = {"base/util.h", "base/größe.h"};
  for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(InclineLabel) label =
        incline_label_new_sized(paths[i], strlen("base/"), INCLINE_LABEL_PLAIN, 20);
    guint n_spans = 0;
    const InclineLabelSpan *spans = incline_label_get_spans(label, &n_spans);
    g_assert_cmpuint(n_spans, ==, 2);
    g_assert_true(spans[0].is_folder && !spans[1].is_folder);
    assert_text(g_strconcat(spans[0].text, spans[1].text, NULL), paths[i]);
    g_assert_cmpfloat_with_epsilon(spans[1].x, spans[0].x + spans[0].width, 0.01);
    g_assert_cmpfloat_with_epsilon(incline_label_get_width(label),
                                   20 * incline_label_measure(paths[i], INCLINE_LABEL_PLAIN), 0.5);
  }
}

/* In pixels that are wholly covered. */
static double measure_ink(const InclineLabel *label, double scale) {
  int width = (int)(incline_label_get_width(label) * scale) + 8, height = (int)(20 * scale) + 8;
  g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
  cairo_t *cr = cairo_create(image);
  incline_label_draw(label, cr, (InclinePoint){width / 2.0, height / 2.0}, scale, 0, 0);
  cairo_destroy(cr);
  const guint8 *pixels = cairo_image_surface_get_data(image);
  guint64 ink = 0;
  for (int i = 0; i < height * cairo_image_surface_get_stride(image); i++)
    ink += pixels[i];
  return (double)ink / G_MAXUINT8;
}

/* Small glyphs are masks and large ones outlines. */
static void test_all_sizes_agree(void) {
  g_autoptr(InclineLabel) label = incline_label_new_sized("Queue.hpp", 0, INCLINE_LABEL_PLAIN, 13);
  double ink = measure_ink(label, 4) / 16;
  g_assert_cmpfloat(ink, >, 50);
  g_assert_cmpfloat_with_epsilon(measure_ink(label, 1), ink, ink / 5);
  g_assert_cmpfloat_with_epsilon(measure_ink(label, 20) / 400, ink, ink / 10);
}

enum { N_THREADS = 8, N_STEPS = 150 };

static gpointer zoom(gpointer seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
  for (int step = 0; step < N_STEPS; step++) {
    g_autoptr(InclineLabel) label =
        incline_label_new(texts[step % 3], 0, (InclineLabelStyle)(step / 3 % 3), 300, 25);
    g_assert_cmpfloat(measure_ink(label, g_rand_double_range(random, 0.4, 7)), >, 0);
  }
  return NULL;
}

/* Meanwhile this thread churns cairo's own glyph cache, as GTK's does. That could deadlock in cairo 1.16 if
 * labels went through it too. */
static void test_threads_zoom_at_once(void) {
  GThread *threads[N_THREADS];
  for (guint i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new("zoom", zoom, GUINT_TO_POINTER(i));
  g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_A8, 64, 64);
  cairo_t *cr = cairo_create(image);
  for (int step = 0; step < 2 * N_STEPS; step++) {
    cairo_text_extents_t extents;
    cairo_set_font_size(cr, 6 + step / 32.0);
    cairo_text_extents(cr, "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 +-*/", &extents);
  }
  for (guint i = 0; i < N_THREADS; i++)
    g_thread_join(threads[i]);
  cairo_font_face_t *own_font = cairo_get_font_face(cr);
  g_autoptr(InclineLabel) label = incline_label_new_sized("a", 0, INCLINE_LABEL_PLAIN, 13);
  incline_label_draw(label, cr, (InclinePoint){32, 32}, 1, 0, 0);
  g_assert_true(cairo_get_font_face(cr) == own_font);
  cairo_destroy(cr);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/text/labels-fit", test_labels_fit);
  g_test_add_func("/text/spans", test_spans_hold_the_text);
  g_test_add_func("/text/all-sizes-agree", test_all_sizes_agree);
  g_test_add_func("/text/threads-zoom-at-once", test_threads_zoom_at_once);
  return g_test_run();
}
