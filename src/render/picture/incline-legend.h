/* A band to go under a picture: what its layout leaves out, and a key to its marks. */
#pragma once

#include "incline-frame.h"
#include "incline-picture.h"

typedef struct InclineLegend InclineLegend;

/* Its entries wrap at `width`, in map pixels, unless one alone is wider. NULL if it would be empty. */
InclineLegend *incline_legend_new(const InclinePicture *picture, gboolean with_key, double width);
void incline_legend_free(InclineLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLegend, incline_legend_free)

/* Its extent, from the origin. */
InclineRect incline_legend_get_bounds(const InclineLegend *legend);

void incline_legend_paint(const InclineLegend *legend, cairo_t *cr, const InclineFrame *frame);
