#include "incline-label-gauge.h"

/* Map pixels: the margins that Graphviz gives a label, Doxygen's narrowest box, and the most by which boxes
 * of one line differ in height. */
static const double margins = 21.3, narrowest = 38.4, rounding = 3;

/* Hundredths of an em for the characters from space to tilde. Doxygen asks for Helvetica; where that is
 * missing, it mostly gets DejaVu Sans. */
static const guint8 advances[INCLINE_GAUGED_FONTS]['~' - ' ' + 1] = {
    {28, 28, 36, 56, 56, 89, 67, 19, 33,  33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
     56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
     67, 78, 72, 67, 61, 72, 67, 94, 67,  67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
     56, 22, 22, 50, 22, 83, 56, 56, 56,  56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58},
    {32, 40, 46, 84, 64, 95, 78, 27, 39,  39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
     64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75, 79,
     60, 79, 69, 63, 61, 73, 68, 99, 69,  61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35, 63,
     63, 28, 28, 58, 28, 97, 63, 61, 63,  63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84},
};

typedef struct {
  InclineLabelWidth label;
  double width; /* of the box, less its margins */
} Sample;

InclineLabelWidth incline_gauge_measure(const char *name) {
  guint sums[INCLINE_GAUGED_FONTS] = {0};
  for (const char *p = name; p && *p; p++) {
    if (*p < ' ' || *p > '~')
      return (InclineLabelWidth){0};
    for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++)
      sums[font] += advances[font][*p - ' '];
  }
  InclineLabelWidth width;
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++)
    width.ems[font] = (float)sums[font] / 100;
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
    if (sample.label.ems[0] > 0 && !node->placed && incline_rect_height(node->box) < line_height + rounding &&
        incline_rect_width(node->box) > narrowest + rounding)
      g_array_append_val(samples, sample);
  }
  return samples;
}

/* Least squares. Returns the largest error. */
static double fit_scale(const GArray *samples, guint font, double *scale) {
  double products = 0, squares = 0, error = 0;
  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index(samples, Sample, i);
    products += sample->label.ems[font] * sample->width;
    squares += (double)sample->label.ems[font] * sample->label.ems[font];
  }
  *scale = products / squares;
  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index(samples, Sample, i);
    error = MAX(error, fabs(sample->width - *scale * sample->label.ems[font]));
  }
  return error;
}

InclineLabelGauge incline_gauge_calibrate(const InclineLists *lists) {
  const double tallest_line = 36, least_slack = 2.5, clearly_worse = 2;
  InclineLabelGauge gauge = {.line_height = tallest_line};
  for (guint box = 0; box < lists->n_boxes; box++)
    if (!incline_lists_box(lists, box)->placed)
      gauge.line_height = MIN(gauge.line_height, incline_rect_height(incline_lists_box(lists, box)->box));
  g_autoptr(GArray) samples = take_samples(lists, gauge.line_height);
  if (samples->len == 0)
    return (InclineLabelGauge){0};
  double errors[INCLINE_GAUGED_FONTS], least_error = INFINITY;
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
    errors[font] = fit_scale(samples, font, &gauge.fonts[font].scale);
    least_error = MIN(least_error, errors[font]);
  }
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++)
    gauge.fonts[font].slack = errors[font] > least_error + clearly_worse ? -1 : least_slack + errors[font];
  gauge.share_of_slack = 0.01 + 0.12 / samples->len;
  return gauge;
}

gboolean incline_gauge_fits(const InclineLabelGauge *gauge, InclineLabelWidth label, InclineRect box) {
  if (gauge->line_height <= 0 || label.ems[0] <= 0)
    return TRUE;
  gboolean is_wrapped = incline_rect_height(box) >= gauge->line_height + rounding;
  for (guint font = 0; font < INCLINE_GAUGED_FONTS; font++) {
    double text = gauge->fonts[font].scale * label.ems[font];
    double spare = incline_rect_width(box) - MAX(narrowest, margins + text);
    double slack = gauge->fonts[font].slack + gauge->share_of_slack * text;
    if (gauge->fonts[font].slack >= 0 && spare <= slack && (is_wrapped || spare >= -slack))
      return TRUE;
  }
  return FALSE;
}
