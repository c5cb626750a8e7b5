#include "incline-canvas.h"

#include "incline-captions.h"
#include "incline-glide.h"
#include "incline-matrix-overlay.h"
#include "incline-matrix-walk.h"
#include "incline-resources.h"
#include "incline-snapshot.h"
#include "incline-tiles.h"
#include "incline-walk.h"

/* Canvas pixels. */
static const double drag_threshold = 4, pick_reach = 4, wheel_step = 80, touchpad_zoom_step = 60,
                    pan_step = 80;

/* Microseconds. */
static const double glide_time = 260000;

/* Shares of that time: the boxes come to rest a little before its end, while the picture fades in. */
static const double glide_rest = 0.8, glide_fade_start = 0.65;

/* Of the canvas's height. The rest of the last page stays in view, for the eye to go on from. */
static const double page_share = 0.9;

/* How far the marks under the pointer may reach beyond their shapes: badges in map pixels, and the ring in
 * the canvas's. */
static const double hover_badge_reach = 10, hover_ring_reach = 6;

static const InclineHit no_hit = {INCLINE_HIT_NOTHING, INCLINE_NONE};

struct _InclineCanvas {
  GtkWidget parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  InclineTiles *tiles;
  InclineSigns *signs; /* while the boxes are too small to read; made when first needed */
  double signs_scale;
  GtkWidget *menu;

  InclinePlacement drawn;        /* what the last frame showed; holds its scene */
  gboolean was_resized;          /* since that scene came */
  InclineGlide *glide;           /* or NULL */
  InclinePlacement glide_origin; /* holds its scene */
  gint64 glide_start;
  guint glide_tick;

  InclineHit hovered; /* an arrow, a group or a fold; a box is in the state, since lists light boxes too */
  InclineCrossing crossing; /* what the pointer lights in a matrix */
  InclinePoint pointer, drag_offset;
  gboolean dragging;
  gboolean pressed_fold; /* the last click opened or closed something */
  guint folded_node;     /* whose fold is about to open or close, or INCLINE_NONE */
  double folded_y;       /* where its box is on the canvas */
  double pinch_factor;   /* as far as the present pinch has been followed */
};

G_DEFINE_FINAL_TYPE(InclineCanvas, incline_canvas, GTK_TYPE_WIDGET)

/* Drawing */

/* Borrowed; NULL while the boxes' own labels can be read. */
static InclineSigns *get_signs(InclineCanvas *self) {
  double scale = incline_viewport_get_scale(self->shown->viewport);
  if (scale != self->signs_scale)
    g_clear_pointer(&self->signs, incline_signs_unref);
  self->signs_scale = scale;
  if (!self->signs && !self->shown->picture.scene->matrix &&
      !incline_viewport_is_legible(self->shown->viewport))
    self->signs = incline_signs_new(&self->shown->picture, scale);
  return self->signs;
}

static InclineRect get_area(InclineCanvas *self) {
  return (InclineRect){0, 0, gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
}

static void snapshot_hover(InclineCanvas *self, GtkSnapshot *snapshot, const InclinePixelGrid *grid) {
  const InclinePicture *picture = &self->shown->picture;
  InclineHit hit = incline_picture_shows_node(picture, self->shown->hovered)
                       ? (InclineHit){INCLINE_HIT_NODE, self->shown->hovered}
                       : self->hovered;
  if (hit.kind == INCLINE_HIT_NOTHING)
    return;
  double margin = hover_badge_reach + hover_ring_reach / incline_viewport_get_scale(self->shown->viewport);
  InclineRect area = incline_viewport_to_canvas(
      self->shown->viewport, incline_rect_grow(incline_hover_get_bounds(picture, hit), margin));
  if (!incline_rect_overlaps(area, get_area(self)))
    return;
  cairo_t *cr = incline_pixel_grid_append_cairo(grid, snapshot, incline_rect_clamp(area, get_area(self)));
  incline_paint_hover(cr, picture, &grid->frame, hit);
  cairo_destroy(cr);
}

static void snapshot_matrix_overlay(InclineCanvas *self, GtkSnapshot *snapshot,
                                    const InclinePixelGrid *grid) {
  const InclineShown *shown = self->shown;
  InclineCrossing crossing =
      shown->hovered != INCLINE_NONE ? (InclineCrossing){shown->hovered, shown->hovered} : self->crossing;
  incline_matrix_overlay_snapshot(snapshot, &shown->picture, shown->viewport, grid, crossing);
}

static void end_glide(InclineCanvas *self) {
  if (self->glide_tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->glide_tick);
  self->glide_tick = 0;
  g_clear_pointer(&self->glide, incline_glide_free);
  g_clear_pointer(&self->glide_origin.scene, incline_scene_unref);
}

static double get_glide_progress(InclineCanvas *self) {
  gint64 now = gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(GTK_WIDGET(self)));
  return (double)(now - self->glide_start) / glide_time;
}

static gboolean on_glide_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  if (get_glide_progress(INCLINE_CANVAS(widget)) >= 1)
    end_glide(INCLINE_CANVAS(widget));
  gtk_widget_queue_draw(widget);
  return G_SOURCE_CONTINUE;
}

/* Boxes glide within one graph, and as folders open and close. They keep up with a window that is resized. */
static gboolean should_glide(InclineCanvas *self, const InclineScene *to) {
  const InclineScene *from = self->drawn.scene;
  gboolean animates = FALSE;
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animates, NULL);
  return animates && from && !from->matrix && !to->matrix &&
         !(self->was_resized && from->layout == to->layout) &&
         (from->graph == to->graph ||
          (from->graph->kind == INCLINE_KIND_FOLDERS && to->graph->kind == INCLINE_KIND_FOLDERS));
}

static void begin_glide(InclineCanvas *self, InclinePlacement from, const InclinePlacement *to,
                        gint64 start) {
  g_autoptr(InclineScene) origin = incline_scene_ref(from.scene);
  end_glide(self);
  self->glide = incline_glide_new(&from, to, incline_viewport_get_size(self->shown->viewport));
  if (!self->glide)
    return;
  self->glide_origin = from;
  self->glide_origin.scene = g_steal_pointer(&origin);
  self->glide_start = start;
  self->glide_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_glide_tick, NULL, NULL);
}

static void follow_placement(InclineCanvas *self, InclinePlacement now) {
  const InclineScene *before = self->drawn.scene;
  if (now.scene != before) {
    /* A bar that comes or goes with a layout has it laid out again at once. That only moves the goal. */
    if (self->glide && before && before->graph == now.scene->graph && before->layout == now.scene->layout)
      begin_glide(self, self->glide_origin, &now, self->glide_start);
    else if (should_glide(self, now.scene))
      begin_glide(self, self->drawn, &now,
                  gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(GTK_WIDGET(self))));
    else
      end_glide(self);
    self->was_resized = FALSE;
    g_clear_pointer(&self->drawn.scene, incline_scene_unref);
    incline_scene_ref(now.scene);
  }
  self->drawn = now;
}

/* The finished picture fades in over the boxes as they come to rest. */
static void snapshot_glide(InclineCanvas *self, GtkSnapshot *snapshot, const InclinePixelGrid *grid) {
  const InclinePicture *picture = &self->shown->picture;
  double progress = CLAMP(get_glide_progress(self), 0, 1);
  GdkRGBA background = incline_colour_to_rgba(picture->palette->background, 1);
  graphene_rect_t bounds = incline_rect_to_graphene(get_area(self));
  gtk_snapshot_append_color(snapshot, &background, &bounds);
  cairo_t *cr = incline_pixel_grid_append_cairo(grid, snapshot, get_area(self));
  incline_glide_paint(self->glide, cr, picture, &grid->frame, 1 - pow(1 - MIN(progress / glide_rest, 1), 3));
  cairo_destroy(cr);
  gtk_snapshot_push_opacity(snapshot, MAX(progress - glide_fade_start, 0) / (1 - glide_fade_start));
  incline_tiles_snapshot(self->tiles, snapshot, picture, get_signs(self), grid);
  gtk_snapshot_pop(snapshot);
}

static void incline_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  InclineCanvas *self = INCLINE_CANVAS(widget);
  const InclineShown *shown = self->shown;
  if (!shown || !shown->picture.scene)
    return;
  follow_placement(self, (InclinePlacement){shown->picture.scene, incline_viewport_get_scale(shown->viewport),
                                            incline_viewport_get_origin(shown->viewport)});
  InclinePixelGrid grid = incline_pixel_grid_of(widget, self->drawn.scale, self->drawn.origin);
  if (self->glide) {
    snapshot_glide(self, snapshot, &grid);
    return;
  }
  incline_tiles_snapshot(self->tiles, snapshot, &shown->picture, get_signs(self), &grid);
  if (shown->picture.scene->matrix)
    snapshot_matrix_overlay(self, snapshot, &grid);
  else
    snapshot_hover(self, snapshot, &grid);
}

/* What is where */

static guint find_sign(InclineCanvas *self, InclineRect region) {
  return get_signs(self) ? incline_signs_find(self->signs, region) : INCLINE_NONE;
}

static gboolean is_fold(InclineHit hit) {
  return hit.kind == INCLINE_HIT_BRANCH || hit.kind == INCLINE_HIT_UNNAMED;
}

static InclineHit take_whole_box(InclineHit hit) {
  return is_fold(hit) ? (InclineHit){INCLINE_HIT_NODE, hit.index} : hit;
}

/* `crossing` may be NULL. */
static InclineHit pick_in_matrix(InclineCanvas *self, double x, double y, InclineCrossing *crossing) {
  const InclineShown *shown = self->shown;
  return incline_matrix_hit(shown->picture.scene, incline_viewport_to_map(shown->viewport, x, y),
                            incline_matrix_overlay_get_shift(shown->picture.scene, shown->viewport),
                            crossing);
}

static InclineHit pick(InclineCanvas *self, double x, double y) {
  if (!self->shown->picture.scene)
    return no_hit;
  if (self->shown->picture.scene->matrix)
    return pick_in_matrix(self, x, y, NULL);
  InclinePoint point = incline_viewport_to_map(self->shown->viewport, x, y);
  guint signed_node = find_sign(self, incline_rect_around(&point, 1));
  if (signed_node != INCLINE_NONE)
    return (InclineHit){INCLINE_HIT_NODE, signed_node};
  InclineHit hit = incline_picture_hit(&self->shown->picture, point,
                                       pick_reach / incline_viewport_get_scale(self->shown->viewport));
  if (!self->signs)
    return hit;
  /* From afar the arrows leave no background to click, and the parts of a box cannot be told apart. */
  return hit.kind == INCLINE_HIT_EDGE ? no_hit : take_whole_box(hit);
}

gboolean incline_canvas_has_name_in(InclineCanvas *self, InclineRect area) {
  g_return_val_if_fail(INCLINE_IS_CANVAS(self) && self->shown->picture.scene != NULL, FALSE);
  const InclinePicture *picture = &self->shown->picture;
  InclinePoint corners[] = {incline_viewport_to_map(self->shown->viewport, area.x0, area.y0),
                            incline_viewport_to_map(self->shown->viewport, area.x1, area.y1)};
  InclineRect region = incline_rect_around(corners, G_N_ELEMENTS(corners));
  if (get_signs(self))
    return find_sign(self, region) != INCLINE_NONE;
  for (guint i = 0; i < picture->scene->n_groups; i++)
    if (incline_rect_overlaps(region, picture->scene->groups[i].box))
      return TRUE;
  g_autoptr(GArray) nodes = incline_rect_index_query(picture->scene->box_index, region);
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (incline_picture_shows_node(picture, node) &&
        (incline_scene_is_named(picture->scene, node) ||
         incline_picture_get_role(picture, node) != INCLINE_ROLE_NONE))
      return TRUE;
  }
  return FALSE;
}

/* Menus and tooltips */

static gboolean is_menu_open(InclineCanvas *self) {
  return self->menu && gtk_widget_get_visible(self->menu);
}

/* For the selected box or arrow. */
static void show_menu(InclineCanvas *self, InclinePoint at) {
  g_autoptr(GMenuModel) model =
      incline_load_menu(self->shown->selection.edge != INCLINE_NONE ? "include_menu" : "file_menu");
  g_clear_pointer(&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model(model);
  gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
  gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
  gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
  gtk_widget_trigger_tooltip_query(GTK_WIDGET(self));
}

/* Whether the box itself says all of `text`, at a size that can be read. */
static gboolean box_says(InclineCanvas *self, guint node, const char *text) {
  const double least_readable_size = 9; /* canvas pixels */
  const InclineLabel *label = incline_scene_get_label(self->shown->picture.scene, node);
  guint n_spans = 0;
  const InclineLabelSpan *spans = incline_label_get_spans(label, &n_spans);
  g_autoptr(GString) shown = g_string_new(NULL);
  for (guint i = 0; i < n_spans; i++)
    g_string_append(shown, spans[i].text);
  /* A folder's box adds a slash to its name. */
  if (g_str_has_suffix(shown->str, "/") && !g_str_has_suffix(text, "/"))
    g_string_truncate(shown, shown->len - 1);
  return g_str_equal(shown->str, text) &&
         incline_label_get_size(label) * incline_viewport_get_scale(self->shown->viewport) >=
             least_readable_size;
}

static gboolean incline_canvas_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip) {
  InclineCanvas *self = INCLINE_CANVAS(widget);
  InclineHit hit = by_keyboard || self->dragging || is_menu_open(self) ? no_hit : pick(self, x, y);
  if (hit.kind == INCLINE_HIT_NOTHING)
    return FALSE;
  const InclineScene *scene = self->shown->picture.scene;
  InclineRect area = incline_rect_grow((InclineRect){x, y, x, y}, pick_reach);
  if (hit.kind == INCLINE_HIT_NODE)
    area =
        incline_rect_union(area, incline_viewport_to_canvas(self->shown->viewport, scene->boxes[hit.index]));
  area = incline_rect_clamp(area, get_area(self));
  g_autofree char *text = incline_caption_describe_hit(scene, hit);
  if (hit.kind == INCLINE_HIT_NODE && box_says(self, hit.index, text))
    return FALSE;
  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip,
                           &(GdkRectangle){(int)area.x0, (int)area.y0, (int)incline_rect_width(area) + 1,
                                           (int)incline_rect_height(area) + 1});
  return TRUE;
}

/* The mouse, the touchpad and fingers */

static void hover(InclineCanvas *self, InclineHit hit) {
  InclineHit own = hit.kind == INCLINE_HIT_NODE ? no_hit : hit;
  if ((hit.kind == INCLINE_HIT_NOTHING) != (gtk_widget_get_cursor(GTK_WIDGET(self)) == NULL))
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), hit.kind == INCLINE_HIT_NOTHING ? NULL : "pointer");
  if (own.kind != self->hovered.kind || (own.kind != INCLINE_HIT_NOTHING && own.index != self->hovered.index))
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->hovered = own;
  incline_view_state_set_hovered(self->state, hit.kind == INCLINE_HIT_NODE ? hit.index : INCLINE_NONE);
}

static void light_crossing(InclineCanvas *self, InclineCrossing crossing) {
  if (crossing.row != self->crossing.row || crossing.column != self->crossing.column)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->crossing = crossing;
}

static void end_hover(InclineCanvas *self) {
  hover(self, no_hit);
  light_crossing(self, INCLINE_NO_CROSSING);
}

static void on_motion(InclineCanvas *self, double x, double y) {
  /* GTK repeats the last position after each frame; only the user's own moves should light a box. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (InclinePoint){x, y};
  if (self->dragging)
    return;
  const InclineScene *scene = self->shown->picture.scene;
  InclineCrossing crossing = INCLINE_NO_CROSSING;
  hover(self, scene && scene->matrix ? pick_in_matrix(self, x, y, &crossing) : pick(self, x, y));
  light_crossing(self, crossing);
}

static void on_leave(InclineCanvas *self) {
  if (!self->dragging)
    end_hover(self);
}

static void select_hit(InclineCanvas *self, InclineHit hit) {
  if (hit.kind == INCLINE_HIT_EDGE)
    incline_view_state_select_edge(self->state, hit.index, 0);
  else
    incline_view_state_select(self->state, hit.kind == INCLINE_HIT_NODE ? hit.index : INCLINE_NONE, 0);
}

static gboolean is_selected(InclineCanvas *self, InclineHit hit) {
  return (hit.kind == INCLINE_HIT_NODE && hit.index == self->shown->selection.node) ||
         (hit.kind == INCLINE_HIT_EDGE && hit.index == self->shown->selection.edge);
}

static double get_box_top(InclineCanvas *self, guint node) {
  return incline_viewport_to_canvas(self->shown->viewport, self->shown->picture.scene->boxes[node]).y0;
}

static void toggle_fold(InclineCanvas *self, InclineHit fold) {
  self->folded_node = fold.index;
  self->folded_y = get_box_top(self, fold.index);
  gtk_widget_activate_action(GTK_WIDGET(self),
                             fold.kind == INCLINE_HIT_BRANCH ? "win.toggle-branch" : "win.toggle-unnamed",
                             "u", fold.index);
}

/* A fold moves other boxes, and the view follows so that its own stays at the height of the pointer. */
static void follow_folded_box(InclineCanvas *self, InclineChange changes) {
  const InclineScene *scene = self->shown->picture.scene;
  guint node = self->folded_node;
  self->folded_node = INCLINE_NONE;
  if (scene && !(changes & INCLINE_CHANGE_DOCUMENT) && incline_scene_shows(scene, node) &&
      !incline_viewport_shows_all(self->shown->viewport))
    incline_viewport_pan(self->shown->viewport, 0, get_box_top(self, node) - self->folded_y);
}

static void on_pressed(InclineCanvas *self, int n_presses, double x, double y, GtkGesture *gesture) {
  self->dragging = FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
  InclineHit hit = gdk_event_triggers_context_menu(event) ? take_whole_box(pick(self, x, y)) : no_hit;
  if (hit.kind != INCLINE_HIT_NODE && hit.kind != INCLINE_HIT_EDGE)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  select_hit(self, hit);
  show_menu(self, (InclinePoint){x, y});
  gtk_event_controller_reset(GTK_EVENT_CONTROLLER(gesture));
}

static void on_released(InclineCanvas *self, int n_presses, double x, double y, GtkGesture *gesture) {
  if (self->dragging || !self->shown->picture.scene ||
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) != GDK_BUTTON_PRIMARY)
    return;
  /* The first of two clicks on a group or a fold has opened or closed it, and something else is under the
   * pointer. */
  if (n_presses == 2 && self->pressed_fold)
    return;
  InclineHit hit = pick(self, x, y);
  if (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_SHIFT_MASK) {
    hit = take_whole_box(hit);
    if (hit.kind == INCLINE_HIT_NODE)
      incline_view_state_select(self->state, hit.index, INCLINE_SELECT_TRACE);
  } else if (is_fold(hit)) {
    toggle_fold(self, hit);
  } else if (n_presses == 2 && is_selected(self, hit)) {
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-selection", NULL);
  } else if (hit.kind == INCLINE_HIT_GROUP) {
    gtk_widget_activate_action(GTK_WIDGET(self), "win.toggle-group", "s",
                               self->shown->picture.scene->groups[hit.index].key);
  } else {
    select_hit(self, hit);
  }
  self->pressed_fold = hit.kind == INCLINE_HIT_GROUP || is_fold(hit);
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
    hover(self, no_hit);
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
  end_hover(self);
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

/* The keyboard */

static guint find_next_box(const InclineShown *shown, InclinePoint direction) {
  if (shown->selection.edge != INCLINE_NONE)
    return incline_walk_from_edge(&shown->picture, shown->selection.edge, direction);
  if (incline_scene_shows(shown->picture.scene, shown->selection.node))
    return incline_walk_from_node(&shown->picture, shown->selection.node, direction);
  return incline_walk_start(&shown->picture, incline_viewport_get_visible(shown->viewport));
}

static void walk_in_matrix(InclineCanvas *self, InclinePoint direction) {
  const InclineShown *shown = self->shown;
  InclineSelection next = incline_matrix_walk(shown->picture.scene, shown->selection, direction,
                                              incline_viewport_get_visible(shown->viewport));
  if (next.edge != INCLINE_NONE)
    incline_view_state_select_edge(self->state, next.edge, INCLINE_SELECT_REVEAL);
  else
    incline_view_state_select(self->state, next.node, INCLINE_SELECT_REVEAL);
}

static void walk(InclineCanvas *self, InclinePoint direction, gboolean traces) {
  const InclineShown *shown = self->shown;
  if (shown->picture.scene->matrix) {
    walk_in_matrix(self, direction);
    return;
  }
  InclineHit fold = incline_walk_find_fold(&shown->picture, shown->selection.node, direction);
  if (is_fold(fold) && !traces) {
    toggle_fold(self, fold);
    return;
  }
  guint next = find_next_box(shown, direction);
  if (next != INCLINE_NONE)
    incline_view_state_select(self->state, next, INCLINE_SELECT_REVEAL | (traces ? INCLINE_SELECT_TRACE : 0));
}

static gboolean read_arrow(guint key, InclinePoint *direction) {
  *direction = (InclinePoint){
      (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)};
  return direction->x != 0 || direction->y != 0;
}

static const char *action_of_key(guint key) {
  switch (key) {
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    return "win.open-selection";
  case GDK_KEY_space:
    return "win.focus";
  case GDK_KEY_Home:
    return "win.select-root";
  default:
    return NULL;
  }
}

static gboolean turn_page(InclineCanvas *self, guint key) {
  gboolean is_down = key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down;
  if (!is_down && key != GDK_KEY_Page_Up && key != GDK_KEY_KP_Page_Up)
    return FALSE;
  double page = page_share * incline_viewport_get_size(self->shown->viewport).y;
  incline_viewport_pan(self->shown->viewport, 0, is_down ? page : -page);
  return TRUE;
}

static gboolean show_menu_of_selection(InclineCanvas *self) {
  const InclineShown *shown = self->shown;
  const InclineScene *scene = shown->picture.scene;
  guint node = shown->selection.edge != INCLINE_NONE ? scene->graph->edges[shown->selection.edge].from
                                                     : shown->selection.node;
  if (!incline_scene_shows(scene, node))
    return FALSE;
  incline_viewport_reveal(shown->viewport, scene->boxes[node]);
  show_menu(self, incline_rect_centre(incline_viewport_to_canvas(shown->viewport, scene->boxes[node])));
  return TRUE;
}

static gboolean on_key_pressed(InclineCanvas *self, guint key, guint code, GdkModifierType modifiers) {
  InclinePoint direction;
  if (!self->shown->picture.scene || modifiers & GDK_ALT_MASK || is_menu_open(self))
    return FALSE;
  if (read_arrow(key, &direction)) {
    if (modifiers & GDK_CONTROL_MASK)
      incline_viewport_pan(self->shown->viewport, direction.x * pan_step, direction.y * pan_step);
    else
      walk(self, direction, (modifiers & GDK_SHIFT_MASK) != 0);
    return TRUE;
  }
  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK))
    return show_menu_of_selection(self);
  if (modifiers & GDK_CONTROL_MASK)
    return FALSE;
  const char *action = action_of_key(key);
  return action ? gtk_widget_activate_action(GTK_WIDGET(self), action, NULL) : turn_page(self, key);
}

/* The widget */

static void add_controller(InclineCanvas *self, gpointer controller) {
  if (GTK_IS_GESTURE_SINGLE(controller))
    gtk_gesture_single_set_button(controller, 0);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void add_controllers(InclineCanvas *self) {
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
  add_controller(self, g_object_connect(gtk_event_controller_key_new(), "swapped-signal::key-pressed",
                                        on_key_pressed, self, NULL));
}

static void incline_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  InclineCanvas *self = INCLINE_CANVAS(widget);
  InclinePoint size = incline_viewport_get_size(self->shown->viewport);
  self->was_resized |= self->drawn.scene && (size.x != width || size.y != height);
  incline_viewport_set_size(self->shown->viewport, width, height);
  if (self->menu)
    gtk_popover_present(GTK_POPOVER(self->menu));
}

static void forget_drawing(InclineCanvas *self) {
  end_glide(self);
  g_clear_pointer(&self->drawn.scene, incline_scene_unref);
}

static void incline_canvas_unmap(GtkWidget *widget) {
  forget_drawing(INCLINE_CANVAS(widget));
  GTK_WIDGET_CLASS(incline_canvas_parent_class)->unmap(widget);
}

static void incline_canvas_dispose(GObject *object) {
  InclineCanvas *self = INCLINE_CANVAS(object);
  forget_drawing(self);
  g_clear_pointer(&self->menu, gtk_widget_unparent);
  g_clear_pointer(&self->tiles, incline_tiles_free);
  g_clear_pointer(&self->signs, incline_signs_unref);
  G_OBJECT_CLASS(incline_canvas_parent_class)->dispose(object);
}

static void incline_canvas_class_init(InclineCanvasClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_canvas_dispose;
  widget_class->snapshot = incline_canvas_snapshot;
  widget_class->size_allocate = incline_canvas_size_allocate;
  widget_class->query_tooltip = incline_canvas_query_tooltip;
  widget_class->unmap = incline_canvas_unmap;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void incline_canvas_init(InclineCanvas *self) {
  self->tiles = incline_tiles_new(GTK_WIDGET(self));
  self->hovered = no_hit;
  self->crossing = INCLINE_NO_CROSSING;
  self->folded_node = INCLINE_NONE;
  self->pinch_factor = 1;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

static void describe_selection(InclineCanvas *self) {
  g_autofree char *label =
      incline_caption_describe_selection(self->shown->picture.scene, self->shown->selection);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void on_state_changed(InclineCanvas *self, InclineChange changes) {
  if (changes & (INCLINE_CHANGE_HIGHLIGHT | INCLINE_CHANGE_SCENE))
    describe_selection(self);
  if (changes & INCLINE_CHANGE_SCENE)
    follow_folded_box(self, changes);
  if (changes & (INCLINE_CHANGE_SCENE | INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_LOOK)) {
    self->hovered = no_hit;
    self->crossing = INCLINE_NO_CROSSING;
  }
  g_clear_pointer(&self->signs, incline_signs_unref);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void incline_canvas_set_state(InclineCanvas *self, InclineViewState *state) {
  g_return_if_fail(INCLINE_IS_CANVAS(self) && !self->state && INCLINE_IS_VIEW_STATE(state));
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  g_signal_connect_object(state, "hovered", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  describe_selection(self);
  add_controllers(self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(gtk_widget_queue_draw), self);
}

gboolean incline_canvas_is_gliding(InclineCanvas *self) {
  g_return_val_if_fail(INCLINE_IS_CANVAS(self), FALSE);
  return self->glide != NULL;
}

gboolean incline_canvas_is_finished(InclineCanvas *self) {
  g_return_val_if_fail(INCLINE_IS_CANVAS(self), FALSE);
  return !self->shown->picture.scene || (self->drawn.scene == self->shown->picture.scene && !self->glide &&
                                         incline_tiles_are_finished(self->tiles));
}
