#include "incline-reveal.h"

/* A row's heading or a cell, with the room of the headings that stay in view and would cover it. */
static InclineRect find_room_in_matrix(const InclineShown *shown) {
  const InclineScene *scene = shown->picture.scene;
  InclineRect cells = scene->matrix->cells, whole = scene->matrix->whole;
  gboolean is_cell = shown->selection.edge != INCLINE_NONE;
  InclineRect room = is_cell ? incline_scene_get_edge_bounds(scene, shown->selection.edge)
                             : scene->boxes[shown->selection.node];
  room.x0 = is_cell ? room.x0 - (cells.x0 - whole.x0) : whole.x0;
  room.y0 -= cells.y0 - whole.y0;
  return room;
}

/* Empty if nothing is selected, or if the picture lacks it. */
static InclineRect find_selected_box(const InclineShown *shown) {
  const InclineScene *scene = shown->picture.scene;
  if (!scene)
    return INCLINE_RECT_EMPTY;
  if (scene->matrix && !incline_selection_is_empty(shown->selection))
    return find_room_in_matrix(shown);
  guint node = incline_selection_get_box(shown->selection, scene->graph);
  return incline_scene_shows(scene, node) ? scene->boxes[node] : INCLINE_RECT_EMPTY;
}

void incline_reveal_selection(const InclineShown *shown) {
  InclineRect box = find_selected_box(shown);
  if (!incline_rect_is_empty(box))
    incline_viewport_reveal(shown->viewport, box);
}

void incline_reveal_new_scene(const InclineShown *shown, InclineView view) {
  InclineScene *scene = shown->picture.scene;
  guint first = incline_selection_get_box(shown->selection, scene->graph);
  if (!incline_scene_shows(scene, first))
    first = shown->showing.centre != INCLINE_NONE ? shown->showing.centre : scene->graph->root;
  incline_viewport_open_scene(shown->viewport, scene,
                              incline_scene_shows(scene, first) ? first : INCLINE_NONE);
  incline_viewport_set_view(shown->viewport, view);
  gboolean view_may_hide_selection = view.scale > 0 && !incline_viewport_shows_all(shown->viewport);
  if (view_may_hide_selection &&
      !incline_rect_overlaps(incline_viewport_get_visible(shown->viewport), find_selected_box(shown)))
    incline_reveal_selection(shown);
}

void incline_reveal_a_match(const InclineShown *shown) {
  InclineRect visible = incline_viewport_get_visible(shown->viewport), best = INCLINE_RECT_EMPTY;
  const GArray *matches = shown->matches ? shown->matches : shown->filtered_boxes;
  for (guint i = 0; matches && shown->picture.scene && i < matches->len; i++) {
    InclineRect box = shown->picture.scene->boxes[g_array_index(matches, guint, i)];
    if (incline_rect_overlaps(visible, box))
      return;
    best = incline_rect_is_empty(best) ? box : best;
  }
  if (!incline_rect_is_empty(best))
    incline_viewport_reveal(shown->viewport, best);
}
