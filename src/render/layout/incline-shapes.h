/* The rectangles that a group of boxes can be packed into. A list of shapes holds just those that no other
 * beats: from the narrowest and highest to the widest and lowest. It is a GArray of InclineShape, is never
 * empty, and belongs to the caller. */
#pragma once

#include <glib.h>

typedef struct {
  guint width; /* in any unit, so long as it is the same for all */
  guint n_rows;
} InclineShape;

static inline InclineShape incline_shapes_get(const GArray *shapes, guint index) {
  return g_array_index(shapes, InclineShape, index);
}

GArray *incline_shapes_new(InclineShape only);

/* One group above the other. */
GArray *incline_shapes_stack(const GArray *upper, const GArray *lower);

/* One group beside the other. Shapes wider than `widest` are left out, except for the narrowest. */
GArray *incline_shapes_abut(const GArray *left, const GArray *right, guint gap, guint widest);

/* The best of two ways to pack one group. */
GArray *incline_shapes_merge(const GArray *a, const GArray *b);

/* The narrowest that has at most so many rows; of width G_MAXUINT if none has. */
InclineShape incline_shapes_find_narrowest(const GArray *shapes, guint n_rows);

/* The lowest that is at most so wide, or failing that the narrowest. */
InclineShape incline_shapes_find_lowest(const GArray *shapes, guint width);
