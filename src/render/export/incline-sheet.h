/* What is exported: a picture, or the part of it that is wanted, with its title and its legend. Immutable. */
#pragma once

#include "incline-layout.h"
#include "incline-legend.h"

typedef enum {
  INCLINE_CROP_NONE,
  INCLINE_CROP_TO_HIGHLIGHT, /* just the boxes that stand out, if any do, laid out anew */
  INCLINE_CROP_TO_AREA,
} InclineCrop;

/* All that a sheet is made from. It owns what it holds, so that it can be handed to another thread. */
typedef struct {
  InclinePicture picture;
  InclineAnalysis *analysis; /* if not NULL, it is laid out by `layout` in place of the picture's scene */
  InclineLayoutSpec layout;  /* its room is the sheet's to choose */
  InclineCrop crop;
  InclineRect area;
  InclinePoint size; /* just so many pixels; or 0 × 0 for as many as the picture takes */
  gboolean with_legend;
  gboolean is_thumbnail; /* too small for a note on what it leaves out */
  GPtrArray *sources;    /* other graphs (InclineGraph) whose files the export must not replace; or NULL */
} InclineSheetSpec;

void incline_sheet_spec_clear(InclineSheetSpec *spec);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineSheetSpec, incline_sheet_spec_clear)

/* A part of a sheet: its point p lands at p × zoom + offset. */
typedef struct {
  InclinePoint offset;
  double zoom;
} InclineSheetPlace;

typedef struct {
  InclinePicture picture;
  double width, height;     /* in pixels at scale 1 */
  InclineRect picture_area; /* what the bands leave for the picture */
  gboolean is_bare;         /* it has no note on what it leaves out */
  InclineSavings savings;
  InclineLegend *title, *legend; /* or NULL */
  InclineSheetPlace picture_place, title_place, legend_place;
  GPtrArray *sources; /* InclineGraph, the picture's own among them; NULL-terminated */
} InclineSheet;

/* Takes as long as the layout, if there is one to make. */
InclineSheet *incline_sheet_new(const InclineSheetSpec *spec);

void incline_sheet_free(InclineSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSheet, incline_sheet_free)

/* Whether a scene's names could be read if all of it were fitted into so many pixels. */
gboolean incline_sheet_would_be_readable(const InclineScene *scene, InclinePoint size);

/* Whether its own can, at scale 1. */
gboolean incline_sheet_is_readable(const InclineSheet *sheet);

/* The scale at which the longer side has so many pixels. */
double incline_sheet_get_scale_for(const InclineSheet *sheet, double pixels);

/* In a frame of the sheet: the picture's own frame, and the pixels that it may draw on. */
InclineFrame incline_sheet_get_picture_frame(const InclineSheet *sheet, const InclineFrame *frame);
InclineRect incline_sheet_get_picture_pixels(const InclineSheet *sheet, const InclineFrame *frame);

/* Here the frame's origin counts from the sheet's corner. */
void incline_sheet_plot(const InclineSheet *sheet, InclinePlotter *plotter, const InclineFrame *frame);
void incline_sheet_paint(const InclineSheet *sheet, cairo_t *cr, const InclineFrame *frame);
