/* A static R-tree: finds the rectangles in a region without looking at the others. */
#pragma once

#include "incline-base.h"
#include "incline-geometry.h"

typedef struct InclineRectIndex InclineRectIndex;

/* Copies what it needs. Empty rectangles are never found. */
InclineRectIndex *incline_rect_index_new(const InclineRect *rects, guint count);
void incline_rect_index_free(InclineRectIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineRectIndex, incline_rect_index_free)

/* The numbers (guint) of the rectangles that overlap `region`. Any two come in the same order for any region,
 * so neighbouring tiles of a picture agree. */
GArray *incline_rect_index_query(const InclineRectIndex *index, InclineRect region);

/* The rectangle nearest to `point` and within `reach` of it, the smallest among equals; or INCLINE_NONE. */
guint incline_rect_index_nearest(const InclineRectIndex *index, InclinePoint point, double reach);
