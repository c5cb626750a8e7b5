/* What a box says beside its name: a triangle before it, and figures after it. */
#pragma once

#include "incline-pen.h"

typedef enum { INCLINE_FOLD_NONE, INCLINE_FOLD_CLOSED, INCLINE_FOLD_OPEN } InclineFold;

/* All zero for a box with just its name. */
typedef struct {
  InclineFold branch; /* the triangle, for the named files beneath it */
  InclineFold count;  /* "+4" for boxes that are folded into it, or "−4" for unnamed ones that could be */
  guint n_counted;
  guint n_parents;    /* "×3", if more than one file of the picture leads to it */
  guint64 weight;     /* the size of it and of all that comes in only through it; 0 if unknown */
  double share;       /* which that is of the whole: "12%". 0 for the root. */
  double spare_width; /* of its box, at size 1; it goes after the name, so that names line up */
} InclineAnnotation;

/* What it adds to the width of a label at size 1. */
double incline_annotation_measure(const InclineAnnotation *self);

/* How far that moves the label to the right of the box's middle, at size 1. */
double incline_annotation_get_label_offset(const InclineAnnotation *self);

/* How far the triangle's middle is from the box's left side, at size 1. */
#define INCLINE_ANNOTATION_TRIANGLE_INSET 0.68

/* The parts of the box that take a click of their own; empty if it has no such part. */
InclineRect incline_annotation_find_triangle(const InclineAnnotation *self, InclineRect box,
                                             double text_size);
InclineRect incline_annotation_find_count(const InclineAnnotation *self, InclineRect box, double text_size);

/* Over a box of these colours. */
void incline_annotation_draw(const InclineAnnotation *self, const InclinePen *pen, InclineRect box,
                             const InclineBoxColours *colours);

/* One part again in solid colour: under the pointer, or when something that is folded into it stands out. */
void incline_annotation_draw_lit_count(const InclineAnnotation *self, const InclinePen *pen, InclineRect box,
                                       InclineColour colour);
void incline_annotation_draw_lit_triangle(const InclineAnnotation *self, const InclinePen *pen,
                                          InclineRect box, InclineColour colour);
