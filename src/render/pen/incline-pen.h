/* The boxes, curves and marks that pictures and their legends are made of. Geometry is in map pixels. */
#pragma once

#include "incline-frame.h"
#include "incline-plotter.h"

typedef struct {
  InclinePlotter *plotter;
  const InclineFrame *frame;
  const InclinePalette *palette;
  double text_size; /* marks and corners are in proportion to it */
} InclinePen;

/* A sign that says by its shape what a colour alone would not. */
typedef enum {
  INCLINE_BADGE_NONE,
  INCLINE_BADGE_ADDED,
  INCLINE_BADGE_REMOVED,
  INCLINE_BADGE_MOVED,
  INCLINE_BADGE_STRUCK_OUT,
  INCLINE_BADGE_TO_CUT, /* half of that cross */
  INCLINE_BADGE_CONDITION,
  INCLINE_BADGE_TRUNCATED,
  INCLINE_BADGE_CYCLE,
} InclineBadge;

typedef enum { INCLINE_LINE_SOLID, INCLINE_LINE_DASHED, INCLINE_LINE_DOTTED } InclineLine;

typedef struct {
  InclineColour colour;
  double width;
  InclineLine line;
  InclineBadge badge;
  enum {
    INCLINE_BADGE_HALFWAY,
    INCLINE_BADGE_AT_TAIL,
    INCLINE_BADGE_AT_HEAD,
    INCLINE_BADGE_AT_END /* of a line that ends level and has no head */
  } badge_place;
  gboolean fine;             /* its dashes are short enough to show on the elbow of a Tree */
  gboolean dashes_from_head; /* so that those of arrows that run together to one head fall on each other */
  gboolean hollow;           /* of the arrowhead */
  gboolean emphatic;         /* stays visible however far out the view is */
} InclineEdgeStyle;

typedef struct {
  InclineBoxColours colours;
  double border;
  InclineBadge badge; /* at its top left corner */
  gboolean barred;  /* a bar down its left side, so that includers differ from includes by more than colour */
  gboolean stacked; /* it stands for many */
  gboolean struck;  /* a line through its label */
  guint count;      /* of files, to the right of its label; or 0 */
  double label_offset; /* to the right of its middle, in sizes of the text */
  gboolean truncated, cyclic;
  gboolean emphatic;
} InclineBoxStyle;

/* How far beyond its geometry a shape may draw. */
double incline_pen_get_overhang(const InclinePen *pen);

/* `points` are those of an InclineRoute. */
void incline_pen_draw_edge(const InclinePen *pen, const InclinePoint *points, guint n_points,
                           const InclineEdgeStyle *style);

/* `label` may be NULL. */
void incline_pen_draw_box(const InclinePen *pen, InclineRect box, const InclineLabel *label,
                          const InclineBoxStyle *style);
void incline_pen_draw_ring(const InclinePen *pen, InclineRect box, InclineColour colour);

/* The heading of an open group: a triangle, the label and a count, with no box round them. */
void incline_pen_draw_heading(const InclinePen *pen, InclineRect box, const InclineLabel *label, guint count,
                              const InclineBoxColours *colours);

/* A number on an arrow, and the room that it takes around a point. */
void incline_pen_draw_tally(const InclinePen *pen, InclinePoint centre, guint count,
                            const InclineBoxColours *colours);
InclineRect incline_pen_measure_tally(double text_size, InclinePoint centre, guint count);

/* What a count, and a heading's triangle, add to the width of a label at size 1. */
double incline_pen_measure_count(guint count);
#define INCLINE_PEN_TRIANGLE_WIDTH 1.0

/* A small field with round corners and no border, within a box. */
void incline_pen_draw_patch(const InclinePen *pen, InclineRect rect, InclineColour colour);

/* A field that other things stand on. */
void incline_pen_draw_plate(const InclinePen *pen, InclineRect rect, InclineColour fill,
                            InclineColour border);

/* Plain shapes. A rectangle lies on whole pixels, and a polygon has up to four corners. */
void incline_pen_fill(const InclinePen *pen, InclineRect rect, double radius, InclineColour colour,
                      double opacity);
void incline_pen_fill_polygon(const InclinePen *pen, const InclinePoint *corners, guint n_corners,
                              InclineColour colour, double opacity);

/* The sign of something that folds. It points down while that is open, and else to the right. */
void incline_pen_draw_triangle(const InclinePen *pen, InclinePoint at, gboolean is_open,
                               InclineColour colour);

gboolean incline_pen_shows_labels(const InclinePen *pen);
void incline_pen_draw_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                            const InclineBoxColours *colours);

/* The same turned by so many radians against the clock. */
void incline_pen_draw_slanted_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                                    double angle, const InclineBoxColours *colours);
