/* A picture, the part of it that is wanted, and its legend. Immutable. */
#pragma once

#include "incline-legend.h"

typedef struct {
  InclinePicture picture;
  InclineRect region;
  InclineLegend *legend; /* or NULL */
  double width, height;  /* in map pixels, with the legend */
} InclineSheet;

InclineSheet *incline_sheet_new(const InclinePicture *picture, InclineRect region, gboolean with_legend);
InclineSheet *incline_sheet_ref(InclineSheet *sheet);
void incline_sheet_unref(InclineSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSheet, incline_sheet_unref)

/* The scale at which the longer side has so many pixels. */
double incline_sheet_get_scale_for(const InclineSheet *sheet, double pixels);

/* Here the frame's origin counts from the sheet's corner. */
void incline_sheet_paint(const InclineSheet *sheet, cairo_t *cr, const InclineFrame *frame);
