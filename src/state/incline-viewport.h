/* Which part of the scene is on the canvas. */
#pragma once

#include "incline-scene.h"

#define INCLINE_TYPE_VIEWPORT (incline_viewport_get_type())
G_DECLARE_FINAL_TYPE(InclineViewport, incline_viewport, INCLINE, VIEWPORT, GObject)

#define INCLINE_ZOOM_STEP 1.25

/* A view that can be restored on a canvas of another size. */
typedef struct {
  double scale; /* 0 for no view */
  InclinePoint centre;
  gboolean fitted;
  double height; /* of the canvas that the centre was chosen on; 0 for the present one */
} InclineView;

InclineViewport *incline_viewport_new(void);

/* Calls `callback (observer, viewport)` on every change for as long as the observer lives. */
void incline_viewport_observe(InclineViewport *self, GCallback callback, gpointer observer);

/* A map point p is at p × scale − origin on the canvas; the origin is in whole pixels. */
double incline_viewport_get_scale(InclineViewport *self);
InclinePoint incline_viewport_get_origin(InclineViewport *self);
InclinePoint incline_viewport_to_map(InclineViewport *self, double x, double y);
InclineRect incline_viewport_to_canvas(InclineViewport *self, InclineRect rect);
InclineRect incline_viewport_get_visible(InclineViewport *self);
InclineRect incline_viewport_get_bounds(InclineViewport *self);
gboolean incline_viewport_shows_all(InclineViewport *self);
gboolean incline_viewport_is_legible(InclineViewport *self);

InclineView incline_viewport_get_view(InclineViewport *self);
void incline_viewport_set_view(InclineViewport *self, InclineView view);

/* In canvas pixels; 0 × 0 until the canvas has been given its room. */
InclinePoint incline_viewport_get_size(InclineViewport *self);
void incline_viewport_set_size(InclineViewport *self, int width, int height);

/* Starts on a scene, with the box of `anchor` (which may be INCLINE_NONE) in view. A recorded map opens whole
 * if it can be read so, and else at the smallest scale that reads well, where the most names are in view. A
 * scene that was laid out for the canvas opens at full size from its top. */
void incline_viewport_open_scene(InclineViewport *self, InclineScene *scene, guint anchor);

/* Goes on with the same view laid out again, at the same scale and as far down. */
void incline_viewport_replace_scene(InclineViewport *self, InclineScene *scene);

/* Whether the scene was laid out for the canvas, so that it scrolls like a page and no farther than its
 * edges. */
gboolean incline_viewport_is_page(InclineViewport *self);

/* Shows everything, and goes on doing so as the canvas changes size. */
void incline_viewport_fit(InclineViewport *self);

/* The canvas point `fixed` stays where it is; NULL is the middle. */
void incline_viewport_zoom(InclineViewport *self, double scale, const InclinePoint *fixed);
void incline_viewport_pan(InclineViewport *self, double dx, double dy);
void incline_viewport_centre_on(InclineViewport *self, InclinePoint point);

/* Moves only if `box` is not comfortably in view, and zooms in only if its label could not be read. */
void incline_viewport_reveal(InclineViewport *self, InclineRect box);
