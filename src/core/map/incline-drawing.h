/* A graph as Graphviz drew it, read from its SVG. Coordinates are map pixels. */
#pragma once

#include "incline-graph.h"

typedef struct {
  const char *id, *title, *label, *href, *tooltip; /* each may be NULL */
  InclineRect box;
  gboolean red; /* Doxygen's mark for a box with omitted neighbours */
} InclineDrawnNode;

typedef struct {
  guint tail, head;   /* indices of nodes */
  InclineRoute curve; /* Bézier points from tail to head, without a tip; may be empty */
  gboolean has_arrow, arrow_at_tail;
  InclinePoint tip;
} InclineDrawnEdge;

typedef struct {
  const char *title;
  GArray *nodes, *edges, *points;
  GStringChunk *strings;
} InclineDrawing;

/* NULL if this is not a whole SVG from Graphviz. */
InclineDrawing *incline_drawing_read(GBytes *svg, GCancellable *cancellable);
void incline_drawing_free(InclineDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDrawing, incline_drawing_free)

/* A box in whole pixels, as a map would give it. */
static inline InclineRect incline_drawing_round(InclineRect box) {
  return (InclineRect){round(box.x0), round(box.y0), round(box.x1), round(box.y1)};
}
