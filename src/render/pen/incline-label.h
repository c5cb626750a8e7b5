/* Text that has been shaped once, and can then be drawn at any scale. All of this is thread-safe, and sizes
 * are map pixels. */
#pragma once

#include "incline-geometry.h"
#include "incline-palette.h"

/* Graphviz sizes Doxygen's boxes for Helvetica at 10 points, so prefer the fonts that share its widths. */
#define INCLINE_LABEL_FAMILIES "Liberation Sans,Arimo,Helvetica,Arial,sans-serif"
#define INCLINE_LABEL_SIZE 13

/* How far the baseline lies below the middle of a line, at size 1. */
#define INCLINE_LABEL_BASELINE 0.34

typedef struct InclineLabel InclineLabel;

/* Upright, italic and bold. */
typedef enum { INCLINE_LABEL_PLAIN, INCLINE_LABEL_PLACEHOLDER, INCLINE_LABEL_HEADING } InclineLabelStyle;

/* A stretch of one line, in one colour. */
typedef struct {
  char *text;
  double x, y; /* of its start and its baseline, from the label's centre */
  double width;
  gboolean is_folder;
} InclineLabelSpan;

/* To fit a box, the text is wrapped, made smaller, shorn of the folders that make up its first
 * `folder_bytes`, and at last shortened in the middle. */
InclineLabel *incline_label_new(const char *text, gsize folder_bytes, InclineLabelStyle style, double width,
                                double height);

/* One line at just this size. */
InclineLabel *incline_label_new_sized(const char *text, gsize folder_bytes, InclineLabelStyle style,
                                      double size);

/* The width of that line at size 1. Far quicker than making it. */
double incline_label_measure(const char *text, InclineLabelStyle style);

void incline_label_free(InclineLabel *label);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLabel, incline_label_free)

double incline_label_get_width(const InclineLabel *label);
double incline_label_get_height(const InclineLabel *label);
double incline_label_get_size(const InclineLabel *label);
InclineLabelStyle incline_label_get_style(const InclineLabel *label);

/* Borrowed. */
const InclineLabelSpan *incline_label_get_spans(const InclineLabel *label, guint *n_spans);

/* The units of `cr` and of `centre` are pixels. */
void incline_label_draw(const InclineLabel *label, cairo_t *cr, InclinePoint centre, double scale,
                        InclineColour colour, InclineColour folder_colour);

/* Loads the fonts, which the first label would otherwise wait for. */
void incline_label_warm_up(void);
