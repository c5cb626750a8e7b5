#include "incline-viewport.h"

static const double largest_scale = 8, illegible_scale = 0.45, largest_fit = 1.5;

/* Canvas pixels. */
static const double margin = 24, always_in_view = 80;

struct _InclineViewport {
  GObject parent;
  InclineView view;
  InclineRect bounds;
  double width, height;
  InclineRect anchor; /* of content that was opened before the canvas had a size */
  double least_scale;
  gboolean opening;
};

G_DEFINE_FINAL_TYPE(InclineViewport, incline_viewport, G_TYPE_OBJECT)

static guint changed_signal;

static void incline_viewport_class_init(InclineViewportClass *class) {
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void incline_viewport_init(InclineViewport *self) {
  self->view.scale = 1;
  self->bounds = (InclineRect){0, 0, 1, 1};
}

InclineViewport *incline_viewport_new(void) {
  return g_object_new(INCLINE_TYPE_VIEWPORT, NULL);
}

void incline_viewport_observe(InclineViewport *self, GCallback callback, gpointer observer) {
  g_signal_connect_object(self, "changed", callback, observer, G_CONNECT_SWAPPED);
}

double incline_viewport_get_scale(InclineViewport *self) {
  return self->view.scale;
}

InclinePoint incline_viewport_get_origin(InclineViewport *self) {
  return (InclinePoint){round(self->view.centre.x * self->view.scale - self->width / 2),
                        round(self->view.centre.y * self->view.scale - self->height / 2)};
}

InclinePoint incline_viewport_to_map(InclineViewport *self, double x, double y) {
  InclinePoint origin = incline_viewport_get_origin(self);
  return (InclinePoint){(x + origin.x) / self->view.scale, (y + origin.y) / self->view.scale};
}

InclineRect incline_viewport_to_canvas(InclineViewport *self, InclineRect rect) {
  InclinePoint origin = incline_viewport_get_origin(self);
  InclineRect r = incline_rect_scale(rect, self->view.scale);
  return (InclineRect){r.x0 - origin.x, r.y0 - origin.y, r.x1 - origin.x, r.y1 - origin.y};
}

InclineRect incline_viewport_get_visible(InclineViewport *self) {
  return incline_rect_around((InclinePoint[]){incline_viewport_to_map(self, 0, 0),
                                              incline_viewport_to_map(self, self->width, self->height)},
                             2);
}

InclineRect incline_viewport_get_bounds(InclineViewport *self) {
  return self->bounds;
}

gboolean incline_viewport_shows_all(InclineViewport *self) {
  return self->width == 0 || incline_rect_encloses(incline_viewport_get_visible(self), self->bounds);
}

gboolean incline_viewport_is_legible(InclineViewport *self) {
  return self->view.scale >= illegible_scale;
}

static double fitting_scale(const InclineViewport *self) {
  return MIN(MAX(self->width - 2 * margin, margin) / incline_rect_width(self->bounds),
             MAX(self->height - 2 * margin, margin) / incline_rect_height(self->bounds));
}

/* Keeps the centre where the content reaches at least `overlap` canvas pixels into the view. */
static double keep_in_view(double centre, double low, double high, double size, double overlap,
                           double scale) {
  double slack = MAX(size / 2 - overlap, 0) / scale;
  return CLAMP(centre, low - slack, high + slack);
}

/* Keeps the centre where no more than a margin beyond the content shows; a small content is centred. */
static double fill_view(double centre, double low, double high, double size, double scale) {
  double half = (size / 2 - margin) / scale;
  return high - low <= 2 * half ? (low + high) / 2 : CLAMP(centre, low + half, high - half);
}

static void centre_tidily(InclineViewport *self, InclinePoint point) {
  InclineRect all = self->bounds;
  self->view.centre = (InclinePoint){fill_view(point.x, all.x0, all.x1, self->width, self->view.scale),
                                     fill_view(point.y, all.y0, all.y1, self->height, self->view.scale)};
}

static void settle(InclineViewport *self) {
  InclineView *view = &self->view;
  InclineRect all = self->bounds;
  if (self->width > 0 && self->opening) {
    self->opening = FALSE;
    view->scale = fitting_scale(self) >= self->least_scale ? MIN(fitting_scale(self), 1) : 1;
    centre_tidily(self, incline_rect_centre(self->anchor));
  } else if (self->width > 0 && view->fitted) {
    *view =
        (InclineView){MIN(fitting_scale(self), largest_fit), incline_rect_centre(all), TRUE, self->height};
  } else if (self->width > 0) {
    view->centre.x = keep_in_view(view->centre.x, all.x0, all.x1, self->width, always_in_view, view->scale);
    view->centre.y = keep_in_view(view->centre.y, all.y0, all.y1, self->height, always_in_view, view->scale);
  }
  g_signal_emit(self, changed_signal, 0);
}

InclineView incline_viewport_get_view(InclineViewport *self) {
  return self->opening ? (InclineView){0} : self->view;
}

void incline_viewport_set_view(InclineViewport *self, InclineView view) {
  if (view.scale <= 0)
    return;
  self->view = view;
  self->view.height = view.height > 0 ? view.height : self->height;
  self->opening = FALSE;
  settle(self);
}

void incline_viewport_set_size(InclineViewport *self, int width, int height) {
  if (width == self->width && height == self->height)
    return;
  /* The top of the picture stays put, since that is where the root is. */
  if (self->width > 0 && !incline_viewport_shows_all(self))
    self->view.centre.y += (height - self->view.height) / 2 / self->view.scale;
  self->width = width;
  self->height = self->view.height = height;
  settle(self);
}

void incline_viewport_open(InclineViewport *self, InclineRect bounds, InclineRect anchor,
                           double least_scale) {
  self->bounds = bounds;
  self->least_scale = least_scale;
  self->anchor =
      incline_rect_is_empty(anchor) ? (InclineRect){bounds.x0, bounds.y0, bounds.x0, bounds.y0} : anchor;
  self->opening = TRUE;
  self->view.fitted = FALSE;
  self->view.height = self->height;
  settle(self);
}

void incline_viewport_fit(InclineViewport *self) {
  incline_viewport_set_view(self, (InclineView){1, .fitted = TRUE});
}

void incline_viewport_zoom(InclineViewport *self, double scale, const InclinePoint *fixed) {
  InclinePoint offset =
      fixed ? (InclinePoint){fixed->x - self->width / 2, fixed->y - self->height / 2} : (InclinePoint){0};
  InclineView view = self->view;
  scale = CLAMP(scale, MIN(fitting_scale(self), 1) / 2, largest_scale);
  scale = fabs(scale - 1) < 1e-6 ? 1 : scale;
  double shift = 1 / view.scale - 1 / scale;
  incline_viewport_set_view(
      self, (InclineView){scale, {view.centre.x + offset.x * shift, view.centre.y + offset.y * shift}});
}

void incline_viewport_pan(InclineViewport *self, double dx, double dy) {
  InclineView view = self->view;
  incline_viewport_centre_on(
      self, (InclinePoint){view.centre.x + dx / view.scale, view.centre.y + dy / view.scale});
}

void incline_viewport_centre_on(InclineViewport *self, InclinePoint point) {
  incline_viewport_set_view(self, (InclineView){self->view.scale, point});
}

void incline_viewport_reveal(InclineViewport *self, InclineRect box) {
  if (self->opening) {
    self->anchor = box;
    return;
  }
  /* The bottom of the canvas may be under the minimap or the zoom buttons. */
  InclineRect comfortable =
      incline_rect_grow(incline_viewport_get_visible(self), -margin / 2 / self->view.scale);
  comfortable.y1 -= incline_viewport_shows_all(self) ? 0 : self->height / 5 / self->view.scale;
  if (incline_viewport_is_legible(self) && incline_rect_encloses(comfortable, box))
    return;
  self->view.scale = incline_viewport_is_legible(self) ? self->view.scale : 1;
  centre_tidily(self, incline_rect_centre(box));
  double lowest_centre = box.y1 - self->height / 4 / self->view.scale;
  incline_viewport_centre_on(self,
                             (InclinePoint){self->view.centre.x, MAX(self->view.centre.y, lowest_centre)});
}
