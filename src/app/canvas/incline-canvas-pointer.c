/* What the mouse, the touchpad and fingers do on the canvas. */
#include "incline-canvas-private.h"

#include "incline-describe.h"

/* Canvas pixels. */
static const double drag_threshold = 4, pick_reach = 3, wheel_step = 80, touchpad_zoom_step = 60;

static guint pick(InclineCanvas *self, double x, double y) {
  const InclinePicture *picture = &self->shown->picture;
  if (!picture->scene)
    return INCLINE_NONE;
  guint node = incline_rect_index_nearest(picture->scene->box_index,
                                          incline_viewport_to_map(self->shown->viewport, x, y),
                                          pick_reach / incline_viewport_get_scale(self->shown->viewport));
  return incline_picture_shows_node(picture, node) ? node : INCLINE_NONE;
}

static void hover(InclineCanvas *self, guint node) {
  if ((node == INCLINE_NONE) != (self->shown->hovered == INCLINE_NONE))
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), node == INCLINE_NONE ? NULL : "pointer");
  incline_view_state_set_hovered(self->state, node);
}

static void on_motion(InclineCanvas *self, double x, double y) {
  /* GTK repeats the last position after each frame; only the user's own moves should light a box. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (InclinePoint){x, y};
  if (!self->dragging)
    hover(self, pick(self, x, y));
}

static void on_leave(InclineCanvas *self) {
  hover(self, INCLINE_NONE);
}

static void on_pressed(InclineCanvas *self, int n_presses, double x, double y, GtkGesture *gesture) {
  self->dragging = FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
  if (!gdk_event_triggers_context_menu(event) || pick(self, x, y) == INCLINE_NONE)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  incline_view_state_select(self->state, pick(self, x, y), 0);
  incline_canvas_show_menu(self, (InclinePoint){x, y});
  gtk_event_controller_reset(GTK_EVENT_CONTROLLER(gesture));
}

static void on_released(InclineCanvas *self, int n_presses, double x, double y, GtkGesture *gesture) {
  if (self->dragging ||
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) != GDK_BUTTON_PRIMARY)
    return;
  guint node = pick(self, x, y);
  gboolean traces =
      (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_SHIFT_MASK) != 0;
  if (n_presses == 2 && node != INCLINE_NONE && node == self->shown->selected && !traces)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-own-map", NULL);
  else if (node != INCLINE_NONE || !traces)
    incline_view_state_select(self->state, node, traces ? INCLINE_SELECT_TRACE : 0);
}

static void on_drag_begin(InclineCanvas *self, double x, double y, GtkGesture *gesture) {
  self->drag_offset = (InclinePoint){0};
  if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) > GDK_BUTTON_MIDDLE)
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void on_drag_update(InclineCanvas *self, double dx, double dy, GtkGesture *gesture) {
  if (!self->dragging && hypot(dx, dy) < drag_threshold)
    return;
  if (!self->dragging) {
    self->dragging = TRUE;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    hover(self, INCLINE_NONE);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
  }
  incline_viewport_pan(self->shown->viewport, self->drag_offset.x - dx, self->drag_offset.y - dy);
  self->drag_offset = (InclinePoint){dx, dy};
}

static void on_drag_end(InclineCanvas *self) {
  if (self->dragging)
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
  self->dragging = FALSE;
}

static gboolean on_scroll(InclineCanvas *self, double dx, double dy, GtkEventControllerScroll *controller) {
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  if (!self->shown->picture.scene)
    return FALSE;
  hover(self, INCLINE_NONE);
  if (modifiers & GDK_CONTROL_MASK) {
    double steps = is_wheel ? -dy : -dy / touchpad_zoom_step;
    incline_viewport_zoom(self->shown->viewport,
                          incline_viewport_get_scale(self->shown->viewport) * pow(INCLINE_ZOOM_STEP, steps),
                          &self->pointer);
    return TRUE;
  }
  /* A wheel has one axis: give it to the width of a map that has nothing hidden above or below. */
  InclineRect visible = incline_viewport_get_visible(self->shown->viewport),
              all = self->shown->picture.scene->bounds;
  gboolean only_wide =
      visible.y0 <= all.y0 && visible.y1 >= all.y1 && !incline_viewport_shows_all(self->shown->viewport);
  gboolean sideways = modifiers & GDK_SHIFT_MASK || (is_wheel && only_wide && dx == 0 && dy == round(dy));
  double step = is_wheel ? wheel_step : 1;
  incline_viewport_pan(self->shown->viewport, (sideways ? dy + dx : dx) * step, sideways ? 0 : dy * step);
  return TRUE;
}

static void on_pinch_begin(InclineCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture) {
  self->pinch_factor = 1;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinch(InclineCanvas *self, double factor, GtkGesture *gesture) {
  InclinePoint centre = self->pointer;
  if (gtk_gesture_is_active(gesture))
    gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
  incline_viewport_zoom(self->shown->viewport,
                        incline_viewport_get_scale(self->shown->viewport) * factor / self->pinch_factor,
                        &centre);
  self->pinch_factor = factor;
}

static gboolean on_query_tooltip(InclineCanvas *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  gboolean menu_is_open = self->menu && gtk_widget_get_visible(self->menu);
  guint node = by_keyboard || self->dragging || menu_is_open ? INCLINE_NONE : pick(self, x, y);
  if (node == INCLINE_NONE)
    return FALSE;
  g_autofree char *text = incline_describe_summary(self->shown->document->graph, node);
  InclineRect box =
      incline_viewport_to_canvas(self->shown->viewport, self->shown->picture.scene->boxes[node]);
  InclineRect all = {0, 0, gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
  InclinePoint a = incline_rect_nearest(all, (InclinePoint){box.x0, box.y0}),
               b = incline_rect_nearest(all, (InclinePoint){box.x1, box.y1});
  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip,
                           &(GdkRectangle){(int)a.x, (int)a.y, (int)(b.x - a.x) + 1, (int)(b.y - a.y) + 1});
  return TRUE;
}

static void add_controller(InclineCanvas *self, gpointer controller) {
  if (GTK_IS_GESTURE_SINGLE(controller))
    gtk_gesture_single_set_button(controller, 0);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

void incline_canvas_add_pointer_input(InclineCanvas *self) {
  self->pinch_factor = 1;
  add_controller(self, g_object_connect(gtk_event_controller_motion_new(), "swapped-signal::motion",
                                        on_motion, self, "swapped-signal::leave", on_leave, self, NULL));
  add_controller(self, g_object_connect(gtk_gesture_click_new(), "swapped-signal::pressed", on_pressed, self,
                                        "swapped-signal::released", on_released, self, NULL));
  add_controller(self, g_object_connect(gtk_gesture_drag_new(), "swapped-signal::drag-begin", on_drag_begin,
                                        self, "swapped-signal::drag-update", on_drag_update, self,
                                        "swapped-signal::drag-end", on_drag_end, self, NULL));
  add_controller(self,
                 g_object_connect(gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                                  "swapped-signal::scroll", on_scroll, self, NULL));
  add_controller(self, g_object_connect(gtk_gesture_zoom_new(), "swapped-signal::begin", on_pinch_begin, self,
                                        "swapped-signal::scale-changed", on_pinch, self, NULL));
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
