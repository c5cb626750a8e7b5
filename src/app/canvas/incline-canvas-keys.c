/* What the keyboard does on the canvas. */
#include "incline-canvas-private.h"

/* Canvas pixels. */
static const double pan_step = 80;

/* How far `other` is from `box` for a step in this direction; infinite if it does not lie that way. */
static double step_length(InclineRect box, InclineRect other, InclinePoint direction) {
  InclinePoint a = incline_rect_centre(box), b = incline_rect_centre(other);
  double along = (b.x - a.x) * direction.x + (b.y - a.y) * direction.y;
  double across = fabs((b.x - a.x) * direction.y) + fabs((b.y - a.y) * direction.x);
  double half_depth = (direction.x != 0 ? incline_rect_width(box) : incline_rect_height(box)) / 2;
  return along > half_depth ? along + across / 4 : INFINITY;
}

typedef struct {
  const InclinePicture *picture;
  InclineRect from;
  InclinePoint direction;
  guint best;
  double length;
} Step;

static void consider(Step *step, guint node) {
  double length = incline_picture_shows_node(step->picture, node)
                      ? step_length(step->from, step->picture->scene->boxes[node], step->direction)
                      : INFINITY;
  if (length < step->length) {
    step->best = node;
    step->length = length;
  }
}

static void consider_region(Step *step, InclineRect region) {
  g_autoptr(GArray) nodes = incline_rect_index_query(step->picture->scene->box_index, region);
  for (guint i = 0; i < nodes->len; i++)
    consider(step, g_array_index(nodes, guint, i));
}

static void consider_neighbours(Step *step, guint node) {
  const InclineGraph *graph = step->picture->scene->graph;
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
    for (guint i = 0; i < list.length; i++)
      consider(step, incline_edge_end(&graph->edges[list.edges[i]], direction));
  }
}

/* Up and down follow an edge, and left and right stay in the row; failing that, the nearest box that way will
 * do, so that every box can be reached. */
static void walk(InclineCanvas *self, InclinePoint direction, InclineSelectFlags flags) {
  const InclineScene *scene = self->shown->picture.scene;
  guint node = self->shown->selected;
  if (!incline_scene_shows(scene, node)) {
    InclinePoint middle = incline_rect_centre(incline_viewport_get_visible(self->shown->viewport));
    incline_view_state_select(
        self->state, incline_rect_index_nearest(scene->box_index, middle, 4 * INCLINE_MAX_COORDINATE), flags);
    return;
  }
  Step step = {&self->shown->picture, scene->boxes[node], direction, INCLINE_NONE, INFINITY};
  double middle = incline_rect_centre(step.from).y;
  if (direction.x != 0)
    consider_region(&step, (InclineRect){scene->bounds.x0, middle, scene->bounds.x1, middle});
  if (step.best == INCLINE_NONE)
    consider_neighbours(&step, node);
  if (step.best == INCLINE_NONE)
    consider_region(&step, scene->bounds);
  if (step.best != INCLINE_NONE)
    incline_view_state_select(self->state, step.best, flags);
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
    return "win.open-own-map";
  case GDK_KEY_space:
    return "win.focus";
  case GDK_KEY_Home:
    return "win.select-root";
  default:
    return NULL;
  }
}

static gboolean on_key_pressed(InclineCanvas *self, guint key, guint code, GdkModifierType modifiers) {
  const InclineScene *scene = self->shown->picture.scene;
  InclinePoint direction;
  if (!scene || modifiers & GDK_ALT_MASK || (self->menu && gtk_widget_get_visible(self->menu)))
    return FALSE;
  if (read_arrow(key, &direction)) {
    if (modifiers & GDK_CONTROL_MASK)
      incline_viewport_pan(self->shown->viewport, direction.x * pan_step, direction.y * pan_step);
    else
      walk(self, direction, INCLINE_SELECT_REVEAL | (modifiers & GDK_SHIFT_MASK ? INCLINE_SELECT_TRACE : 0));
    return TRUE;
  }
  if ((key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK)) &&
      incline_scene_shows(scene, self->shown->selected)) {
    incline_viewport_reveal(self->shown->viewport, scene->boxes[self->shown->selected]);
    incline_canvas_show_menu(self, incline_rect_centre(incline_viewport_to_canvas(
                                       self->shown->viewport, scene->boxes[self->shown->selected])));
    return TRUE;
  }
  const char *action = modifiers & GDK_CONTROL_MASK ? NULL : action_of_key(key);
  return action && gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
}

void incline_canvas_add_key_input(InclineCanvas *self) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
