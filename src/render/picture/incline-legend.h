/* The bands that go with an exported picture: a title above it, and below it what a reader has to know. */
#pragma once

#include "incline-frame.h"
#include "incline-picture.h"
#include "incline-plotter.h"

typedef struct InclineLegend InclineLegend;

/* What the layout leaves out, the cuts of a what-if, and a key to the marks. Its entries wrap at `width`, in
 * map pixels, unless one alone is wider. NULL if it would be empty. Blocks while it works out what a what-if
 * saves. */
InclineLegend *incline_legend_new(const InclinePicture *picture, gboolean with_key, double width);

/* What the picture is of. */
InclineLegend *incline_legend_new_title(const InclinePicture *picture, double width);

void incline_legend_free(InclineLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLegend, incline_legend_free)

/* Its extent, from the origin. */
InclineRect incline_legend_get_bounds(const InclineLegend *legend);

void incline_legend_plot(const InclineLegend *legend, InclinePlotter *plotter, const InclineFrame *frame);
