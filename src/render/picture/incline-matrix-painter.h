/* The painter's part for a scene that is a matrix, and what is where in one. */
#pragma once

#include "incline-pen.h"
#include "incline-picture.h"

/* All of it without the highlight; and what stands out, to go over that once it is faded. */
void incline_matrix_plot_plain(const InclinePen *pen, const InclinePicture *picture);
void incline_matrix_plot_lit(const InclinePen *pen, const InclinePicture *picture);

/* The nodes of a row and a column. Either may be INCLINE_NONE. */
typedef struct {
  guint row, column;
} InclineCrossing;

#define INCLINE_NO_CROSSING ((InclineCrossing){INCLINE_NONE, INCLINE_NONE})

/* How far the headings must move from their places to stay in view of `visible`. Here and below, that is
 * `shift`, in map pixels. */
InclinePoint incline_matrix_get_shift(const InclineMatrix *matrix, InclineRect visible);

/* The rows' headings (INCLINE_OUT), or the columns' with the corner, on a background of their own. */
void incline_matrix_paint_headings(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                                   InclineDirection which, InclinePoint shift);

/* Lights a row and a column, with their headings. */
void incline_matrix_paint_crossing(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                                   InclineCrossing crossing, InclinePoint shift);

/* A heading is its node, a cell its edge, and a cell of the diagonal its node again. `crossing`, unless it is
 * NULL, is set to what the point lights. */
InclineHit incline_matrix_hit(const InclineScene *scene, InclinePoint point, InclinePoint shift,
                              InclineCrossing *crossing);
