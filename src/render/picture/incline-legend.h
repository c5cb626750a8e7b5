/* The bands that go with an exported picture: a title above it, and below it what a reader has to know. */
#pragma once

#include "incline-frame.h"
#include "incline-picture.h"
#include "incline-plotter.h"

typedef struct InclineLegend InclineLegend;

enum { INCLINE_MOST_CUTS_LISTED = 8 };

/* What a what-if saves. */
typedef struct {
  InclineSaving joint;
  guint n_cuts, n_listed;
  guint listed[INCLINE_MOST_CUTS_LISTED];  /* the edges of the first cuts */
  guint64 alone[INCLINE_MOST_CUTS_LISTED]; /* what each of those saves without the others */
} InclineSavings;

/* Blocks. All zero if there is no what-if. */
InclineSavings incline_legend_count_savings(const InclineAnalysis *what_if);

/* What is left out, the cuts of a what-if, and a key to the marks. With a key it leaves the joint saving to
 * the title. Its entries wrap at `width`, in map pixels, unless one alone is wider. NULL if it would be
 * empty. */
InclineLegend *incline_legend_new(const InclinePicture *picture, const InclineSavings *savings,
                                  gboolean with_key, double width);

/* What the picture is of, and what a what-if or a new version does to the cost. */
InclineLegend *incline_legend_new_title(const InclinePicture *picture, const InclineSavings *savings,
                                        double width);

void incline_legend_free(InclineLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLegend, incline_legend_free)

/* Its extent, from the origin. */
InclineRect incline_legend_get_bounds(const InclineLegend *legend);

void incline_legend_plot(const InclineLegend *legend, InclinePlotter *plotter, const InclineFrame *frame);
