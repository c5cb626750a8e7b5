#include "incline-viewport.h"

#include "incline-first-screen.h"

static const double largest_scale = 8, largest_fit = 1.5;

/* Font sizes in canvas pixels. */
static const double readable_text = 10, legible_text = 8;

/* The smallest step of the zoom at which a recorded map's labels are readable. */
static const double reading_scale = 1 / INCLINE_ZOOM_STEP;

/* Canvas pixels. */
static const double margin = 24, always_in_view = 80;

struct _InclineViewport {
  GObject parent;
  InclineView view;
  InclineRect bounds;
  double width, height;
  gboolean is_page, is_matrix;
  double text_size;      /* of the scene */
  InclineScene *opening; /* a scene that waits for the canvas to have a size, or NULL */
  InclineRect anchor;    /* what is to be in view of it; may be empty */
};

G_DEFINE_FINAL_TYPE(InclineViewport, incline_viewport, G_TYPE_OBJECT)

static guint changed_signal;

static void incline_viewport_finalize(GObject *object) {
  g_clear_pointer(&INCLINE_VIEWPORT(object)->opening, incline_scene_unref);
  G_OBJECT_CLASS(incline_viewport_parent_class)->finalize(object);
}

static void incline_viewport_class_init(InclineViewportClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_viewport_finalize;
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void incline_viewport_init(InclineViewport *self) {
  self->view.scale = 1;
  self->text_size = INCLINE_LABEL_SIZE;
  self->bounds = (InclineRect){0, 0, 1, 1};
}

InclineViewport *incline_viewport_new(void) {
  return g_object_new(INCLINE_TYPE_VIEWPORT, NULL);
}

void incline_viewport_observe(InclineViewport *self, GCallback callback, gpointer observer) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self) && G_IS_OBJECT(observer));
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

InclinePoint incline_viewport_get_size(InclineViewport *self) {
  return (InclinePoint){self->width, self->height};
}

gboolean incline_viewport_is_page(InclineViewport *self) {
  return self->is_page;
}

gboolean incline_viewport_shows_all(InclineViewport *self) {
  InclineRect visible = incline_rect_grow(incline_viewport_get_visible(self), 1 / self->view.scale);
  return self->width == 0 || incline_rect_encloses(visible, self->bounds);
}

gboolean incline_viewport_is_legible(InclineViewport *self) {
  return self->view.scale * self->text_size >= legible_text;
}

/* A page has margins of its own. */
static double get_margin(const InclineViewport *self) {
  return self->is_page ? 0 : margin;
}

static double fitting_scale(const InclineViewport *self) {
  return MIN(MAX(self->width - 2 * get_margin(self), margin) / incline_rect_width(self->bounds),
             MAX(self->height - 2 * get_margin(self), margin) / incline_rect_height(self->bounds));
}

static gboolean is_readable_whole(const InclineViewport *self) {
  return fitting_scale(self) * self->text_size >= readable_text;
}

/* Where the centre may be if no more than a margin beyond the content is to show. A small content is centred.
 */
static InclineRect get_tidy_centres(const InclineViewport *self) {
  InclineRect all = self->bounds;
  InclinePoint middle = incline_rect_centre(all);
  double half_width = (self->width / 2 - get_margin(self)) / self->view.scale,
         half_height = (self->height / 2 - get_margin(self)) / self->view.scale;
  return (InclineRect){MIN(all.x0 + half_width, middle.x), MIN(all.y0 + half_height, middle.y),
                       MAX(all.x1 - half_width, middle.x), MAX(all.y1 - half_height, middle.y)};
}

/* Where it may be at all: a map can be dragged until only a strip of it is left. */
static InclineRect get_allowed_centres(const InclineViewport *self) {
  if (self->is_page)
    return get_tidy_centres(self);
  InclineRect all = self->bounds;
  double slack_x = MAX(self->width / 2 - always_in_view, 0) / self->view.scale,
         slack_y = MAX(self->height / 2 - always_in_view, 0) / self->view.scale;
  return (InclineRect){all.x0 - slack_x, all.y0 - slack_y, all.x1 + slack_x, all.y1 + slack_y};
}

static void open_page(InclineViewport *self) {
  gboolean shrinks = self->opening->layout == INCLINE_LAYOUT_FOCUS && is_readable_whole(self);
  self->view.scale = shrinks ? MIN(fitting_scale(self), 1) : 1;
  self->view.centre = (InclinePoint){incline_rect_centre(self->bounds).x, self->bounds.y0};
  if (self->opening->matrix)
    self->view.centre.x = self->bounds.x0;
  if (!incline_rect_is_empty(self->anchor) && self->anchor.y1 * self->view.scale > self->height)
    self->view.centre.y = incline_rect_centre(self->anchor).y;
}

static void open_map(InclineViewport *self) {
  double scale = is_readable_whole(self) ? MIN(fitting_scale(self), 1) : reading_scale;
  self->view.scale = scale;
  self->view.centre = incline_first_screen_find(
      self->opening, (InclinePoint){self->width / scale, self->height / scale}, get_tidy_centres(self),
      incline_rect_is_empty(self->anchor) ? self->anchor : incline_rect_grow(self->anchor, margin / scale));
}

static void settle(InclineViewport *self) {
  InclineView *view = &self->view;
  if (self->width > 0) {
    if (self->opening)
      (self->is_page ? open_page : open_map)(self);
    g_clear_pointer(&self->opening, incline_scene_unref);
    if (view->fitted) {
      view->scale = MIN(fitting_scale(self), self->is_page ? 1 : largest_fit);
      view->centre = incline_rect_centre(self->bounds);
    }
    view->centre = incline_rect_nearest(get_allowed_centres(self), view->centre);
  }
  g_signal_emit(self, changed_signal, 0);
}

InclineView incline_viewport_get_view(InclineViewport *self) {
  return self->opening ? (InclineView){0} : self->view;
}

void incline_viewport_set_view(InclineViewport *self, InclineView view) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self));
  if (view.scale <= 0)
    return;
  self->view = view;
  self->view.height = view.height > 0 ? view.height : self->height;
  g_clear_pointer(&self->opening, incline_scene_unref);
  settle(self);
}

static gboolean is_tidy(const InclineViewport *self) {
  return incline_rect_distance(get_tidy_centres(self), self->view.centre) * self->view.scale < 1;
}

/* By the shortest move. */
static void bring_anchor_back(InclineViewport *self) {
  InclineRect wanted = incline_rect_grow(self->anchor, margin / self->view.scale);
  double half_width = self->width / 2 / self->view.scale, half_height = self->height / 2 / self->view.scale;
  InclineRect centres = {wanted.x1 - half_width, wanted.y1 - half_height, wanted.x0 + half_width,
                         wanted.y0 + half_height};
  if (!incline_rect_is_empty(centres) &&
      !incline_rect_encloses(incline_viewport_get_visible(self), self->anchor))
    self->view.centre = incline_rect_nearest(centres, self->view.centre);
}

void incline_viewport_set_size(InclineViewport *self, int width, int height) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self) && width >= 0 && height >= 0);
  if (width == self->width && height == self->height)
    return;
  gboolean is_open_map = !self->is_page && !self->opening && self->width > 0;
  gboolean keeps_tidy = is_open_map && is_tidy(self);
  gboolean keeps_anchor = is_open_map && !incline_rect_is_empty(self->anchor) &&
                          incline_rect_encloses(incline_viewport_get_visible(self), self->anchor);
  /* The top of the picture stays put, since that is where the root is. */
  gboolean view_has_a_top = self->view.height > 0;
  if (view_has_a_top && (self->is_page || !incline_viewport_shows_all(self)))
    self->view.centre.y += (height - self->view.height) / 2 / self->view.scale;
  /* So does the left of a matrix, whose headings would cover a column that moved. */
  if (self->is_matrix && self->width > 0)
    self->view.centre.x += (width - self->width) / 2 / self->view.scale;
  self->width = width;
  self->height = self->view.height = height;
  if (keeps_anchor)
    bring_anchor_back(self);
  if (keeps_tidy)
    self->view.centre = incline_rect_nearest(get_tidy_centres(self), self->view.centre);
  settle(self);
}

static void measure_scene(InclineViewport *self, const InclineScene *scene) {
  self->bounds = scene->bounds;
  self->text_size = scene->text_size;
  self->is_page = scene->layout != INCLINE_LAYOUT_RECORDED;
  self->is_matrix = scene->matrix != NULL;
}

void incline_viewport_open_scene(InclineViewport *self, InclineScene *scene, guint anchor) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self) && scene != NULL);
  g_clear_pointer(&self->opening, incline_scene_unref);
  self->opening = incline_scene_ref(scene);
  measure_scene(self, scene);
  self->anchor = incline_scene_shows(scene, anchor) ? scene->boxes[anchor] : INCLINE_RECT_EMPTY;
  self->view.fitted = FALSE;
  self->view.height = self->height;
  settle(self);
}

void incline_viewport_replace_scene(InclineViewport *self, InclineScene *scene) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self) && scene != NULL);
  if (self->opening) {
    incline_viewport_open_scene(self, scene, scene->graph->root);
    return;
  }
  if (self->is_page && !scene->matrix)
    self->view.centre.x *= incline_rect_width(scene->bounds) / incline_rect_width(self->bounds);
  /* A page that was shrunk only to be seen whole returns to full size once it fits. */
  self->view.fitted |= self->is_page && self->view.scale < 1 && incline_viewport_shows_all(self);
  measure_scene(self, scene);
  settle(self);
  self->view.fitted &= !self->is_page || self->view.scale < 1;
}

void incline_viewport_fit(InclineViewport *self) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self));
  incline_viewport_set_view(self, (InclineView){1, .fitted = TRUE});
  /* Or its names would shrink with the window. */
  self->view.fitted &= !self->is_page || self->view.scale < 1;
}

void incline_viewport_zoom(InclineViewport *self, double scale, const InclinePoint *fixed) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self) && scale > 0);
  InclinePoint offset =
      fixed ? (InclinePoint){fixed->x - self->width / 2, fixed->y - self->height / 2} : (InclinePoint){0};
  InclineView view = self->view;
  scale = CLAMP(scale, MIN(fitting_scale(self), 1) / (self->is_page ? 1 : 2), largest_scale);
  scale = fabs(scale - 1) < 1e-6 ? 1 : scale;
  double shift = 1 / view.scale - 1 / scale;
  incline_viewport_set_view(
      self, (InclineView){scale, {view.centre.x + offset.x * shift, view.centre.y + offset.y * shift}});
}

void incline_viewport_pan(InclineViewport *self, double dx, double dy) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self));
  InclineView view = self->view;
  incline_viewport_centre_on(
      self, (InclinePoint){view.centre.x + dx / view.scale, view.centre.y + dy / view.scale});
}

void incline_viewport_centre_on(InclineViewport *self, InclinePoint point) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self));
  incline_viewport_set_view(self, (InclineView){self->view.scale, point});
}

void incline_viewport_reveal(InclineViewport *self, InclineRect box) {
  g_return_if_fail(INCLINE_IS_VIEWPORT(self) && !incline_rect_is_empty(box));
  if (self->opening) {
    self->anchor = box;
    return;
  }
  InclineRect comfortable =
      incline_rect_grow(incline_viewport_get_visible(self), -get_margin(self) / 2 / self->view.scale);
  if (incline_viewport_is_legible(self) && incline_rect_encloses(comfortable, box))
    return;
  self->view.scale = incline_viewport_is_legible(self) ? self->view.scale : 1;
  incline_viewport_centre_on(self, incline_rect_nearest(get_tidy_centres(self), incline_rect_centre(box)));
}
