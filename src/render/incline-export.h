/* Turns a picture into a PNG, an SVG or a PDF. */
#pragma once

#include "incline-legend.h"

#define INCLINE_MAX_EXPORT_PIXELS 2e9

typedef enum { INCLINE_FORMAT_PNG, INCLINE_FORMAT_SVG, INCLINE_FORMAT_PDF } InclineFormat;

/* By the name's ending, or else `otherwise`. */
InclineFormat incline_format_of_path(const char *path, InclineFormat otherwise);

/* ".png", ".svg" or ".pdf" */
const char *incline_format_get_ending(InclineFormat format);

/* The box around what stands out in the picture, or all of it if nothing does. */
InclineRect incline_picture_get_highlight_bounds(const InclinePicture *picture);

/* A picture, the part of it that is wanted, and its legend. Immutable. */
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

/* Sets the size in whole pixels. FALSE if that is past the limit. */
gboolean incline_sheet_measure(const InclineSheet *sheet, double scale, InclineFormat format,
                               InclinePoint *size, GError **error);

/* Here the frame's origin counts from the sheet's corner. */
void incline_sheet_paint(const InclineSheet *sheet, cairo_t *cr, const InclineFrame *frame);

/* These block. `progress` may be NULL. */
gboolean incline_sheet_write(const InclineSheet *sheet, double scale, InclineFormat format,
                             GOutputStream *stream, InclineProgress *progress, GCancellable *cancellable,
                             GError **error);

/* Replaces the file only once the picture is whole, and never if it is an input. An error names the file. */
gboolean incline_sheet_save(const InclineSheet *sheet, double scale, InclineFormat format, const char *path,
                            InclineProgress *progress, GCancellable *cancellable, GError **error);
