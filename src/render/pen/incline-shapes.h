/* The boxes, curves and arrowheads that pictures and their legends are made of. Geometry is in map pixels. */
#pragma once

#include "incline-frame.h"
#include "incline-label.h"

typedef struct {
  cairo_t *cr;
  const InclineFrame *frame;
  const InclinePalette *palette;
} InclinePen;

typedef struct {
  InclineColour colour;
  double width;
  gboolean dashed;
  gboolean hollow;   /* of the arrowhead */
  gboolean emphatic; /* stays visible however far out the view is */
} InclineEdgeStyle;

typedef struct {
  InclineBoxColours colours;
  double border;
  gboolean barred; /* a bar down its left side, so that includers differ from includes by more than colour */
  gboolean truncated, cyclic;
  gboolean emphatic;
} InclineBoxStyle;

/* How far beyond its geometry a shape may draw. */
double incline_shapes_get_overhang(const InclineFrame *frame);

InclinePen incline_pen_begin(cairo_t *cr, const InclineFrame *frame, const InclinePalette *palette);
void incline_pen_end(InclinePen *pen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclinePen, incline_pen_end)

/* `points` are those of an InclineRoute. */
void incline_pen_draw_edge(const InclinePen *pen, const InclinePoint *points, guint n_points,
                           const InclineEdgeStyle *style);
void incline_pen_draw_box(const InclinePen *pen, InclineRect box, const InclineBoxStyle *style);
void incline_pen_draw_ring(const InclinePen *pen, InclineRect box, InclineColour colour);

gboolean incline_pen_shows_labels(const InclinePen *pen);
void incline_pen_draw_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                            const InclineBoxColours *colours);
