#include "incline-label.h"

#include "incline-text.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* Graphviz sizes Doxygen's boxes for Helvetica at 10 points, so prefer the fonts that share its widths. */
static const char families[] = "Liberation Sans,Arimo,Helvetica,Arial,sans-serif";

/* Font sizes in map pixels. */
enum { FULL_SIZE = 13, PLACEHOLDER_SIZE = 11, SMALLEST_WITH_FOLDERS = 12, SMALLEST = 8 };

static const double line_height = 15;

typedef struct {
  cairo_font_face_t *face;
  cairo_matrix_t matrix;
  gboolean is_folder;
  guint first_glyph, n_glyphs;
} Run;

struct InclineLabel {
  double width, height;
  Run *runs;
  cairo_glyph_t *glyphs;
  guint n_runs;
};

/* Pango's objects are not for several threads at once. One set under a lock loads each font only once. */
static GMutex shaper_lock;
static PangoLayout *shaper;

static PangoLayout *get_shaper(void) {
  if (shaper)
    return shaper;
  g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
  PangoContext *context = pango_font_map_create_context(fonts);
  cairo_font_options_t *options = cairo_font_options_create();
  /* Whole-pixel advances keep the spacing even where cairo cannot place a glyph between pixels. */
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  /* The picture is the same in every locale. */
  pango_context_set_language(context, pango_language_from_string("en"));
  shaper = pango_layout_new(context);
  g_object_unref(context);
  pango_layout_set_alignment(shaper, PANGO_ALIGN_CENTER);
  pango_layout_set_wrap(shaper, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir(shaper, FALSE);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  pango_layout_set_attributes(shaper, attributes);
  return shaper;
}

typedef struct {
  PangoLayout *layout;
  InclineLabelStyle style;
  double width, height;
} Fitting;

/* A long name that must wrap should do so between its words. */
static char *allow_breaks(const char *name) {
  static const char zero_width_space[] = "\u200b";
  GString *text = g_string_new(NULL);
  for (const char *p = name; *p; p++) {
    if (p > name && (p[-1] == '_' || (g_ascii_islower(p[-1]) && g_ascii_isupper(*p))))
      g_string_append(text, zero_width_space);
    g_string_append_c(text, *p);
  }
  return g_string_free(text, FALSE);
}

static gboolean fits(const Fitting *self, const char *text, int size) {
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_family_static(font, families);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_font_description_set_style(font, self->style == INCLINE_LABEL_PLACEHOLDER ? PANGO_STYLE_ITALIC
                                                                                  : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description(self->layout, font);
  pango_layout_set_text(self->layout, text, -1);
  int width = 0, height = 0;
  pango_layout_get_pixel_size(self->layout, &width, &height);
  /* Two small lines in a box made for one read worse than one smaller line. */
  int lines = pango_layout_get_line_count(self->layout);
  return width <= self->width + 1 && height <= self->height &&
         (lines == 1 || lines * line_height <= self->height);
}

/* Leaves the layout at the best fit, and returns how many bytes of it are folders. */
static gsize fit(const Fitting *self, const char *text, gsize folder_bytes) {
  const double widest = 1e5;
  pango_layout_set_width(self->layout, (int)(CLAMP(self->width, 1, widest) * PANGO_SCALE));
  pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_NONE);
  int largest = self->style == INCLINE_LABEL_PLACEHOLDER ? PLACEHOLDER_SIZE : FULL_SIZE;
  for (int size = largest; folder_bytes > 0 && size >= SMALLEST_WITH_FOLDERS; size--)
    if (fits(self, text, size))
      return folder_bytes;
  g_autofree char *breakable = self->height >= 2 * line_height ? allow_breaks(text + folder_bytes) : NULL;
  for (int size = largest; size >= SMALLEST; size--)
    if (fits(self, breakable ? breakable : text + folder_bytes, size))
      return 0;
  pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_MIDDLE);
  fits(self, text + folder_bytes, SMALLEST + 1);
  return 0;
}

static void copy_run(PangoLayoutIter *iter, double centre_x, double centre_y, gsize folder_bytes,
                     GArray *runs, GArray *glyphs) {
  const PangoGlyphItem *item = pango_layout_iter_get_run_readonly(iter);
  cairo_scaled_font_t *font =
      item && item->item->analysis.font
          ? pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(item->item->analysis.font))
          : NULL;
  if (!font)
    return;
  PangoRectangle extents;
  pango_layout_iter_get_run_extents(iter, NULL, &extents);
  int x = extents.x, baseline = pango_layout_iter_get_baseline(iter);
  Run *run = NULL;
  for (int i = 0; i < item->glyphs->num_glyphs; x += item->glyphs->glyphs[i++].geometry.width) {
    const PangoGlyphInfo *info = &item->glyphs->glyphs[i];
    if (info->glyph == PANGO_GLYPH_EMPTY)
      continue;
    gboolean is_folder = (gsize)item->item->offset + (gsize)item->glyphs->log_clusters[i] < folder_bytes;
    if (!run || run->is_folder != is_folder) {
      Run next = {cairo_font_face_reference(cairo_scaled_font_get_font_face(font)), .is_folder = is_folder,
                  .first_glyph = glyphs->len};
      cairo_scaled_font_get_font_matrix(font, &next.matrix);
      run = &g_array_index(g_array_append_val(runs, next), Run, runs->len - 1);
    }
    /* Glyph 0 is the font's own sign for a character that it lacks. */
    cairo_glyph_t glyph = {info->glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : info->glyph,
                           round(pango_units_to_double(x + info->geometry.x_offset) - centre_x),
                           round(pango_units_to_double(baseline + info->geometry.y_offset) - centre_y)};
    g_array_append_val(glyphs, glyph);
    run->n_glyphs++;
  }
}

InclineLabel *incline_label_new(const char *text, gsize folder_bytes, InclineLabelStyle style, double width,
                                double height) {
  g_autofree char *shortened = incline_text_shorten(text);
  if (strcmp(shortened, text) != 0) {
    g_free(shortened);
    shortened = incline_text_shorten(text + folder_bytes);
    folder_bytes = 0;
  }
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shaper_lock);
  Fitting fitting = {get_shaper(), style, width, height};
  folder_bytes = fit(&fitting, shortened, folder_bytes);

  PangoRectangle extents;
  pango_layout_get_extents(fitting.layout, NULL, &extents);
  GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
  GArray *glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
  g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(fitting.layout);
  do
    copy_run(iter, floor(pango_units_to_double(extents.x + extents.width / 2)),
             floor(pango_units_to_double(extents.y + extents.height / 2)), folder_bytes, runs, glyphs);
  while (pango_layout_iter_next_run(iter));

  InclineLabel *label = g_new(InclineLabel, 1);
  *label = (InclineLabel){pango_units_to_double(extents.width), pango_units_to_double(extents.height),
                          .n_runs = runs->len};
  label->runs = (Run *)g_array_free(runs, FALSE);
  label->glyphs = (cairo_glyph_t *)g_array_free(glyphs, FALSE);
  return label;
}

void incline_label_free(InclineLabel *label) {
  for (guint i = 0; i < label->n_runs; i++)
    cairo_font_face_destroy(label->runs[i].face);
  g_free(label->runs);
  g_free(label->glyphs);
  g_free(label);
}

double incline_label_get_width(const InclineLabel *label) {
  return label->width;
}

double incline_label_get_height(const InclineLabel *label) {
  return label->height;
}

void incline_label_draw(const InclineLabel *label, cairo_t *cr, InclineColour colour,
                        InclineColour folder_colour) {
  for (const Run *run = label->runs; run < label->runs + label->n_runs; run++) {
    incline_colour_use(cr, run->is_folder ? folder_colour : colour, 1);
    cairo_set_font_face(cr, run->face);
    cairo_set_font_matrix(cr, &run->matrix);
    cairo_show_glyphs(cr, label->glyphs + run->first_glyph, (int)run->n_glyphs);
  }
}

void incline_label_warm_up(void) {
  incline_label_free(incline_label_new("a", 0, INCLINE_LABEL_PLAIN, 100, 100));
}
