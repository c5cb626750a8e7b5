#include "incline-canvas-private.h"

#include "incline-describe.h"
#include "incline-resources.h"
#include "incline-snapshot.h"

G_DEFINE_FINAL_TYPE(InclineCanvas, incline_canvas, GTK_TYPE_WIDGET)

static void snapshot_hover(InclineCanvas *self, GtkSnapshot *snapshot) {
  const InclinePicture *picture = &self->shown->picture;
  guint node = self->shown->hovered;
  if (!incline_picture_shows_node(picture, node))
    return;
  GtkWidget *widget = GTK_WIDGET(self);
  double scale = incline_viewport_get_scale(self->shown->viewport),
         factor = gtk_widget_get_scale_factor(widget);
  InclineRect area = incline_viewport_to_canvas(
      self->shown->viewport, incline_rect_grow(incline_hover_get_bounds(picture, node), 10 + 6 / scale));
  area = (InclineRect){floor(MAX(area.x0, 0)), floor(MAX(area.y0, 0)),
                       ceil(MIN(area.x1, gtk_widget_get_width(widget))),
                       ceil(MIN(area.y1, gtk_widget_get_height(widget)))};
  if (area.x1 <= area.x0 || area.y1 <= area.y0)
    return;
  InclinePoint origin = incline_viewport_get_origin(self->shown->viewport);
  graphene_rect_t bounds = incline_rect_to_graphene(area);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  cairo_scale(cr, 1 / factor, 1 / factor);
  InclineFrame frame = {
      scale * factor, {origin.x * factor, origin.y * factor}, area.x1 * factor, area.y1 * factor, TRUE};
  incline_paint_hover(cr, picture, &frame, node);
  cairo_destroy(cr);
}

static void incline_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  InclineCanvas *self = INCLINE_CANVAS(widget);
  if (!self->shown->picture.scene)
    return;
  incline_tiles_snapshot(self->tiles, snapshot, &self->shown->picture,
                         incline_viewport_get_scale(self->shown->viewport),
                         incline_viewport_get_origin(self->shown->viewport));
  snapshot_hover(self, snapshot);
}

static void incline_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  InclineCanvas *self = INCLINE_CANVAS(widget);
  incline_viewport_set_size(self->shown->viewport, width, height);
  if (self->menu)
    gtk_popover_present(GTK_POPOVER(self->menu));
}

void incline_canvas_show_menu(InclineCanvas *self, InclinePoint at) {
  if (!self->menu) {
    g_autoptr(GMenuModel) model = incline_load_menu("file_menu");
    self->menu = gtk_popover_menu_new_from_model(model);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
    gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
  }
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
  gtk_widget_trigger_tooltip_query(GTK_WIDGET(self));
}

static void incline_canvas_dispose(GObject *object) {
  InclineCanvas *self = INCLINE_CANVAS(object);
  g_clear_pointer(&self->menu, gtk_widget_unparent);
  g_clear_pointer(&self->tiles, incline_tiles_free);
  G_OBJECT_CLASS(incline_canvas_parent_class)->dispose(object);
}

static void incline_canvas_class_init(InclineCanvasClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->dispose = incline_canvas_dispose;
  widget_class->snapshot = incline_canvas_snapshot;
  widget_class->size_allocate = incline_canvas_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void incline_canvas_init(InclineCanvas *self) {
  self->tiles = incline_tiles_new(GTK_WIDGET(self));
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

/* A screen reader says this as the arrow keys walk the graph. */
static void describe_selection(InclineCanvas *self) {
  g_autofree char *name =
      self->shown->selected != INCLINE_NONE
          ? incline_describe_name(self->shown->document->graph, self->shown->selected, TRUE)
          : NULL;
  g_autofree char *label = name ? g_strdup_printf(_("Map, with %s selected"), name) : g_strdup(_("Map"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void on_state_changed(InclineCanvas *self, InclineChange changes) {
  if (changes & INCLINE_CHANGE_HIGHLIGHT)
    describe_selection(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void incline_canvas_set_state(InclineCanvas *self, InclineViewState *state) {
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  describe_selection(self);
  incline_canvas_add_pointer_input(self);
  incline_canvas_add_key_input(self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(gtk_widget_queue_draw), self);
}

gboolean incline_canvas_is_finished(InclineCanvas *self) {
  return incline_tiles_are_finished(self->tiles);
}
