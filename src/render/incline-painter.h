/* The one painter, for the canvas, the minimap, exports and thumbnails. Thread-safe. */
#pragma once

#include "incline-highlight.h"
#include "incline-scene.h"

typedef struct {
  InclineScene *scene;
  InclineHighlight *highlight; /* or NULL */
  const InclinePalette *palette;
  gboolean hide_system, hide_implied;
  gboolean transparent;
} InclinePicture;

/* A copy that holds its own references. */
InclinePicture incline_picture_copy(const InclinePicture *picture);
void incline_picture_clear(InclinePicture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclinePicture, incline_picture_clear)

gboolean incline_picture_shows_node(const InclinePicture *picture, guint node);
gboolean incline_picture_shows_edge(const InclinePicture *picture, guint edge);
const InclineBoxColours *incline_picture_get_role_colours(const InclinePicture *picture, InclineRole role);

/* The part of a picture that lands on `cr`, whose units are pixels: a map point p is at p × scale − origin.
 */
typedef struct {
  double scale;
  InclinePoint origin;
  double width, height;
  gboolean draft; /* detail that is too small to see may be left out */
} InclineFrame;

/* All of the picture. */
void incline_paint(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);

/* The same for an opaque picture in two steps, so that the first can be kept when the highlight changes. */
void incline_paint_base(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);
void incline_paint_highlight(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);

/* What the pointer is over: a box and its edges, drawn over the rest. Returns where it draws, in map pixels.
 */
InclineRect incline_hover_get_bounds(const InclinePicture *picture, guint node);
void incline_paint_hover(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame, guint node);
