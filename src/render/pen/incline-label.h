/* Text that has been shaped once to fit a box, and can then be drawn from any thread at any scale. */
#pragma once

#include "incline-palette.h"

typedef struct InclineLabel InclineLabel;

typedef enum { INCLINE_LABEL_PLAIN, INCLINE_LABEL_PLACEHOLDER } InclineLabelStyle;

/* Sizes are map pixels. To fit, the text is wrapped, made smaller, shorn of the folders that make up its
 * first `folder_bytes`, and at last shortened in the middle. Thread-safe. */
InclineLabel *incline_label_new(const char *text, gsize folder_bytes, InclineLabelStyle style, double width,
                                double height);
void incline_label_free(InclineLabel *label);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLabel, incline_label_free)

double incline_label_get_width(const InclineLabel *label);
double incline_label_get_height(const InclineLabel *label);

/* Draws it centred on the origin of `cr`. */
void incline_label_draw(const InclineLabel *label, cairo_t *cr, InclineColour colour,
                        InclineColour folder_colour);

/* Loads the fonts, which the first label would otherwise wait for. */
void incline_label_warm_up(void);
