#include "incline-label-gauge.h"

#include <string.h>

/* Map pixels: the margins that Graphviz gives a label, Doxygen's narrowest box, and the most by which boxes
 * of one line differ in height. */
static const double margins = 21.5, narrowest = 38.4, rounding = 3;

/* How far rounding alone can put a box's width off: in map pixels, and as a share of a long label's. */
static const double least_slack = 2.4, least_share_of_slack = 0.03;

enum { HELVETICA, DEJAVU, N_FACES };

/* Hundredths of an em for the characters from space to tilde. Doxygen asks for Helvetica; where that is
 * missing, it mostly gets DejaVu Sans. */
static const guint8 advances[N_FACES]['~' - ' ' + 1] = {
    {28, 28, 36, 56, 56, 89, 67, 19, 33,  33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
     56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
     67, 78, 72, 67, 61, 72, 67, 94, 67,  67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
     56, 22, 22, 50, 22, 83, 56, 56, 56,  56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58},
    {32, 40, 46, 84, 64, 95, 78, 27, 39,  39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
     64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75, 79,
     60, 79, 69, 63, 61, 73, 68, 99, 69,  61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35, 63,
     63, 28, 28, 58, 28, 97, 63, 61, 63,  63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84},
};

/* The ways in which Graphviz sets ten points. Hinting gives each character a whole number of pixels. */
static const struct {
  guint face;
  float size; /* pixels to the em */
  gboolean is_hinted;
} fonts[INCLINE_GAUGED_FONTS] = {
    {HELVETICA, 40 / 3.0F, FALSE}, {HELVETICA, 40 / 3.0F, TRUE}, {HELVETICA, 13, TRUE},
    {DEJAVU, 40 / 3.0F, FALSE},    {DEJAVU, 40 / 3.0F, TRUE},    {DEJAVU, 13, TRUE},
};

typedef struct {
  InclineLabelWidth label;
  double width; /* of the box, less its margins */
} Sample;

/* Map pixels by which the next character may be drawn closer. */
static float get_most_kerning(char character) {
  const float after_overhang = 2, after_slant = 0.7F;
  if (strchr("FPTVWY", character))
    return after_overhang;
  return g_ascii_isupper(character) || strchr("fkrvwxy-", character) ? after_slant : 0;
}

InclineLabelWidth incline_gauge_measure(const char *name) {
  InclineLabelWidth width = {0};
  for (const char *p = name; p && *p; p++) {
    if (*p < ' ' || *p > '~')
      return (InclineLabelWidth){0};
    for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
      float advance = fonts[font].size * (float)advances[fonts[font].face][*p - ' '] / 100;
      width.pixels[font] += fonts[font].is_hinted ? (float)(int)(advance + 0.5F) : advance;
    }
    width.kerning += get_most_kerning(*p);
  }
  return width;
}

/* A box is labelled as the first file to include it spells it, so only a name that all agree on is known. */
static const char **find_labels(const InclineLists *lists) {
  const char **labels = g_new0(const char *, lists->n_boxes);
  for (guint e = 0; e < lists->entries->len; e++) {
    const InclineListEntry *entry = &g_array_index(lists->entries, InclineListEntry, e);
    if (entry->target < lists->n_boxes)
      labels[entry->target] =
          !labels[entry->target] || g_str_equal(labels[entry->target], entry->name) ? entry->name : "";
  }
  labels[lists->root] = lists->map->id_names_root ? lists->map->id : NULL;
  return labels;
}

static GArray *take_samples(const InclineLists *lists, double line_height) {
  g_autofree const char **labels = find_labels(lists);
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
  for (guint box = 0; box < lists->n_boxes; box++) {
    const InclineNode *node = incline_lists_box(lists, box);
    Sample sample = {incline_gauge_measure(labels[box]), incline_rect_width(node->box) - margins};
    if (sample.label.pixels[0] > 0 && !node->placed &&
        incline_rect_height(node->box) < line_height + rounding &&
        incline_rect_width(node->box) > narrowest + rounding)
      g_array_append_val(samples, sample);
  }
  return samples;
}

static double find_error(InclineLabelWidth label, double width, guint font, double scale) {
  double spare = width - scale * label.pixels[font];
  return spare > 0 ? spare : MAX(0, -spare - scale * label.kerning);
}

typedef struct {
  double largest, sum_of_squares;
} Errors;

static Errors find_errors(const GArray *samples, guint font, double scale) {
  Errors errors = {0};
  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index(samples, Sample, i);
    double error = find_error(sample->label, sample->width, font, scale);
    errors.largest = MAX(errors.largest, error);
    errors.sum_of_squares += error * error;
  }
  return errors;
}

/* Least squares. */
static double fit_scale(const GArray *samples, guint font) {
  double products = 0, squares = 0;
  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index(samples, Sample, i);
    products += sample->label.pixels[font] * sample->width;
    squares += (double)sample->label.pixels[font] * sample->label.pixels[font];
  }
  return products / squares;
}

/* Keeps the fonts that fit the samples about as well as the best one. Returns that one's largest error. */
static double choose_fonts(InclineLabelGauge *gauge, const GArray *samples, gboolean may_scale) {
  const double clearly_worse = 6; /* square pixels */
  Errors errors[INCLINE_GAUGED_FONTS], *best = errors;
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
    gauge->fonts[font].scale = may_scale ? fit_scale(samples, font) : 1;
    errors[font] = find_errors(samples, font, gauge->fonts[font].scale);
    best = errors[font].sum_of_squares < best->sum_of_squares ? &errors[font] : best;
  }
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
    gauge->fonts[font].slack =
        may_scale ? least_slack + errors[font].largest : MAX(least_slack, errors[font].largest);
    if (errors[font].sum_of_squares > best->sum_of_squares + clearly_worse)
      gauge->fonts[font].scale = 0;
  }
  /* A size that is fitted to few samples is that much less sure. */
  const double least_share = 0.01, share_of_one_sample = 0.12;
  gauge->share_of_slack = may_scale ? least_share + share_of_one_sample / samples->len : 0;
  return best->largest;
}

static gboolean is_near(const Sample *sample, guint font, double scale) {
  return find_error(sample->label, sample->width, font, scale) <= least_slack;
}

/* Keeps the largest group of samples that one font explains, at its default size or at that of one of them.
 */
static void drop_outliers(GArray *samples) {
  enum { MOST_SIZES_TRIED = 8 };
  guint best_font = 0, most = 0;
  double best_scale = 1;
  for (guint size = 0; size <= MIN(samples->len, MOST_SIZES_TRIED); size++)
    for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
      const Sample *model = size > 0 ? &g_array_index(samples, Sample, size - 1) : NULL;
      double scale = model ? model->width / model->label.pixels[font] : 1;
      guint count = 0;
      for (guint i = 0; i < samples->len; i++)
        count += is_near(&g_array_index(samples, Sample, i), font, scale) && i + 1 != size;
      if (count > most) {
        most = count;
        best_font = font;
        best_scale = scale;
      }
    }
  for (guint i = samples->len; i > 0 && most > 0; i--)
    if (!is_near(&g_array_index(samples, Sample, i - 1), best_font, best_scale))
      g_array_remove_index_fast(samples, i - 1);
}

InclineLabelGauge incline_gauge_calibrate(const InclineLists *lists, gboolean may_be_respelt) {
  const double tallest_line = 36, usual_line = 26;
  InclineLabelGauge gauge = {.line_height = tallest_line};
  for (guint box = 0; box < lists->n_boxes; box++)
    if (!incline_lists_box(lists, box)->placed)
      gauge.line_height = MIN(gauge.line_height, incline_rect_height(incline_lists_box(lists, box)->box));
  g_autoptr(GArray) samples = take_samples(lists, gauge.line_height);
  if (may_be_respelt)
    drop_outliers(samples);
  if (fabs(gauge.line_height - usual_line) < rounding &&
      choose_fonts(&gauge, samples, FALSE) <= least_slack + 1)
    return gauge;
  if (samples->len == 0)
    return (InclineLabelGauge){0};
  choose_fonts(&gauge, samples, TRUE);
  return gauge;
}

gboolean incline_gauge_fits(const InclineLabelGauge *gauge, InclineLabelWidth label, InclineRect box) {
  if (gauge->line_height <= 0 || label.pixels[0] <= 0)
    return TRUE;
  gboolean is_wrapped = incline_gauge_is_wrapped(gauge, box);
  double width = incline_rect_width(box) - margins;
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
    double scale = gauge->fonts[font].scale, text = scale * label.pixels[font];
    double slack = MAX(gauge->fonts[font].slack + gauge->share_of_slack * text, least_share_of_slack * text);
    gboolean fits_loosely =
        is_wrapped ? width <= text + slack : width < narrowest - margins + rounding && text <= width;
    if (scale > 0 && (fits_loosely || find_error(label, width, font, scale) <= slack))
      return TRUE;
  }
  return FALSE;
}

gboolean incline_gauge_has_room(const InclineLabelGauge *gauge, InclineLabelWidth label, InclineRect box) {
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++)
    if (gauge->fonts[font].scale > 0 &&
        gauge->fonts[font].scale * label.pixels[font] < incline_rect_width(box) - margins)
      return TRUE;
  return incline_gauge_fits(gauge, label, box);
}

gboolean incline_gauge_is_wrapped(const InclineLabelGauge *gauge, InclineRect box) {
  return gauge->line_height > 0 && incline_rect_height(box) >= gauge->line_height + rounding;
}

/* The length of the first line of `text`, if Doxygen aims at lines of `aim` characters. It breaks a line that
 * has passed that length at punctuation, and a longer one before a capital, unless little is left. */
static gsize find_line_end(const char *text, gsize aim) {
  gsize length = strlen(text);
  for (gsize i = aim + 1; i < length; i++) {
    gboolean is_much_left = length - i > aim / 3;
    if (is_much_left && strchr("_/<({[: =-+@%#~?$", text[i]))
      return i;
    gboolean starts_word = !g_ascii_isupper(text[i]) && g_ascii_isupper(text[i + 1]);
    if (starts_word && i > aim + aim / 3 && length - i > 1 + aim / 4)
      return i + 1;
  }
  return length;
}

/* Sets `widest` to the widest of its lines in each font. */
static guint break_into_lines(const char *name, InclineLabelWidth *widest) {
  enum { DOT_WRAP_THRESHOLD = 17 };
  guint n_lines = 0;
  for (gsize aim = DOT_WRAP_THRESHOLD; *name; n_lines++) {
    gsize length = find_line_end(name, aim);
    g_autofree char *line = g_strndup(name, length);
    InclineLabelWidth width = incline_gauge_measure(line);
    widest->kerning = width.pixels[0] > widest->pixels[0] ? width.kerning : widest->kerning;
    for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++)
      widest->pixels[font] = MAX(widest->pixels[font], width.pixels[font]);
    name += length;
    aim = (aim + length + 1) / 2;
  }
  return n_lines;
}

InclineLabelMisfit incline_gauge_find_misfit(const InclineLabelGauge *gauge, const char *name,
                                             InclineRect box) {
  InclineLabelWidth label = {0};
  guint n_lines = break_into_lines(name, &label);
  if (gauge->line_height <= 0 || label.pixels[0] <= 0 || incline_rect_width(box) < narrowest + rounding)
    return (InclineLabelMisfit){0};
  InclineLabelMisfit misfit = {INFINITY, (n_lines > 1) != incline_gauge_is_wrapped(gauge, box)};
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++)
    if (gauge->fonts[font].scale > 0)
      misfit.pixels = MIN(misfit.pixels, find_error(label, incline_rect_width(box) - margins, font,
                                                    gauge->fonts[font].scale));
  return misfit;
}
