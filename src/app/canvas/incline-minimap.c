#include "incline-minimap.h"

#include "incline-snapshot.h"
#include "incline-tiles.h"

/* Pixels. */
enum { SMALLEST_SIDE = 34, WIDEST = 260, TALLEST_GROWN = 160, PADDING = 2 };

struct _InclineMinimap {
  GtkWidget parent;
  const InclineShown *shown;
  GtkWidget *buttons; /* borrowed */
  InclineTiles *tiles;
  InclinePoint drag_start;
  gboolean is_grown;
};

G_DEFINE_FINAL_TYPE(InclineMinimap, incline_minimap, GTK_TYPE_WIDGET)

static double fit_scale(InclineRect bounds, double width, double height) {
  return MIN(MAX(width - 2 * PADDING, 1) / incline_rect_width(bounds),
             MAX(height - 2 * PADDING, 1) / incline_rect_height(bounds));
}

/* A map point p is at p × scale − origin. */
static double get_placement(InclineMinimap *self, InclinePoint *origin) {
  InclineRect bounds = self->shown->picture.scene->bounds;
  double width = gtk_widget_get_width(GTK_WIDGET(self)), height = gtk_widget_get_height(GTK_WIDGET(self));
  double scale = fit_scale(bounds, width, height);
  InclinePoint centre = incline_rect_centre(bounds);
  *origin = (InclinePoint){round(centre.x * scale - width / 2), round(centre.y * scale - height / 2)};
  return scale;
}

static gboolean is_needed(InclineMinimap *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  graphene_rect_t buttons;
  gboolean has_room = gtk_widget_compute_bounds(self->buttons, widget, &buttons) &&
                      buttons.origin.x >= (float)gtk_widget_get_width(widget);
  return has_room && self->shown->picture.scene && !incline_viewport_is_page(self->shown->viewport) &&
         !incline_viewport_shows_all(self->shown->viewport);
}

static void incline_minimap_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                    int *natural, int *minimum_baseline, int *natural_baseline) {
  InclineMinimap *self = INCLINE_MINIMAP(widget);
  *minimum = *natural = SMALLEST_SIDE;
  if (!self->shown->picture.scene)
    return;
  InclineRect bounds = self->shown->picture.scene->bounds;
  double side =
      orientation == GTK_ORIENTATION_HORIZONTAL ? incline_rect_width(bounds) : incline_rect_height(bounds);
  double scale = fit_scale(bounds, WIDEST, self->is_grown ? TALLEST_GROWN : SMALLEST_SIDE);
  *natural = MAX(SMALLEST_SIDE, (int)round(side * scale) + 2 * PADDING);
}

static void outline(GtkSnapshot *snapshot, InclineRect r, float width, GdkRGBA colour) {
  GskRoundedRect shape = {.bounds = incline_rect_to_graphene(r)};
  gtk_snapshot_append_border(snapshot, &shape, (float[]){width, width, width, width},
                             (GdkRGBA[]){colour, colour, colour, colour});
}

static void incline_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  InclineMinimap *self = INCLINE_MINIMAP(widget);
  if (!is_needed(self))
    return;
  InclinePoint origin;
  double scale = get_placement(self, &origin);
  const InclinePalette *palette = self->shown->picture.palette;
  InclinePixelGrid grid = incline_pixel_grid_of(widget, scale, origin);
  incline_tiles_snapshot(self->tiles, snapshot, &self->shown->picture, NULL, &grid);
  InclineRect all = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
  InclineRect view = incline_rect_scale(incline_viewport_get_visible(self->shown->viewport), scale);
  view = (InclineRect){floor(view.x0 - origin.x), floor(view.y0 - origin.y), ceil(view.x1 - origin.x),
                       ceil(view.y1 - origin.y)};
  outline(snapshot, all, 1, incline_colour_to_rgba(palette->unlinked.border, 1));
  outline(snapshot, incline_rect_clamp(incline_rect_grow(view, 1), all), 2,
          incline_colour_to_rgba(palette->selected.border, 0.8F));
}

static gboolean incline_minimap_contains(GtkWidget *widget, double x, double y) {
  return is_needed(INCLINE_MINIMAP(widget)) &&
         GTK_WIDGET_CLASS(incline_minimap_parent_class)->contains(widget, x, y);
}

static void on_drag_update(InclineMinimap *self, double dx, double dy) {
  if (!self->shown->picture.scene)
    return;
  InclinePoint origin;
  double scale = get_placement(self, &origin);
  InclinePoint point = {(self->drag_start.x + dx + origin.x) / scale,
                        (self->drag_start.y + dy + origin.y) / scale};
  incline_viewport_centre_on(self->shown->viewport,
                             incline_rect_nearest(self->shown->picture.scene->bounds, point));
}

static void on_drag_begin(InclineMinimap *self, double x, double y) {
  self->drag_start = (InclinePoint){x, y};
  on_drag_update(self, 0, 0);
}

static void incline_minimap_state_flags_changed(GtkWidget *widget, GtkStateFlags previous) {
  InclineMinimap *self = INCLINE_MINIMAP(widget);
  gboolean is_grown =
      (gtk_widget_get_state_flags(widget) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_ACTIVE)) != 0;
  if (is_grown != self->is_grown)
    gtk_widget_queue_resize(widget);
  self->is_grown = is_grown;
  GTK_WIDGET_CLASS(incline_minimap_parent_class)->state_flags_changed(widget, previous);
}

static void incline_minimap_dispose(GObject *object) {
  InclineMinimap *self = INCLINE_MINIMAP(object);
  g_clear_pointer(&self->tiles, incline_tiles_free);
  G_OBJECT_CLASS(incline_minimap_parent_class)->dispose(object);
}

static void incline_minimap_class_init(InclineMinimapClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_minimap_dispose;
  widget_class->measure = incline_minimap_measure;
  widget_class->snapshot = incline_minimap_snapshot;
  widget_class->state_flags_changed = incline_minimap_state_flags_changed;
  widget_class->contains = incline_minimap_contains;
  gtk_widget_class_set_css_name(widget_class, "minimap");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void incline_minimap_init(InclineMinimap *self) {
  self->tiles = incline_tiles_new(GTK_WIDGET(self));
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_controller(
      GTK_WIDGET(self), g_object_connect(gtk_gesture_drag_new(), "swapped-signal::drag-begin", on_drag_begin,
                                         self, "swapped-signal::drag-update", on_drag_update, self, NULL));
}

static void on_state_changed(InclineMinimap *self, InclineChange changes) {
  if (changes & INCLINE_CHANGE_SCENE)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void incline_minimap_set_state(InclineMinimap *self, InclineViewState *state, GtkWidget *buttons) {
  g_return_if_fail(INCLINE_IS_MINIMAP(self) && INCLINE_IS_VIEW_STATE(state) && GTK_IS_WIDGET(buttons));
  self->buttons = buttons;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(gtk_widget_queue_draw), self);
}
