/* The actions that lead from one view to another: Focus, other maps, and the project's files and cycles. */
#include "incline-window-private.h"

void incline_window_focus_canvas(InclineWindow *self) {
  incline_view_state_set_shows_table(self->state, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void incline_window_focus_here(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  incline_window_focus_canvas(self);
  incline_navigator_focus(self->navigator,
                          shown->selected != INCLINE_NONE ? shown->selected : shown->document->graph->root);
}

gboolean incline_window_can_leave_focus(InclineWindow *self) {
  return incline_focuser_get_centre(self->focuser) != INCLINE_NONE &&
         (!incline_document_is_project(self->shown->document) ||
          incline_navigator_get_map_behind(self->navigator));
}

void incline_window_toggle_focus(InclineWindow *self) {
  if (!incline_window_can_leave_focus(self))
    incline_window_focus_here(self);
  else if (incline_document_is_project(self->shown->document))
    incline_navigator_go(self->navigator, incline_navigator_get_map_behind(self->navigator));
  else
    incline_focuser_leave(self->focuser);
}

static void open_map_of(InclineWindow *self, guint node, InclineOwnMap which) {
  incline_navigator_open_own_map(self->navigator, self->shown->document, node, which);
}

void incline_window_open_includes(InclineWindow *self) {
  open_map_of(self, self->shown->selected, INCLINE_OWN_INCLUDES);
}

void incline_window_open_included_by(InclineWindow *self) {
  open_map_of(self, self->shown->selected, INCLINE_OWN_INCLUDED_BY);
}

/* A view from the index stands in for a map that Doxygen did not draw, so from there it is the one it did. */
void incline_window_switch_direction(InclineWindow *self) {
  const InclineGraph *graph = self->shown->document->graph;
  if (incline_document_is_project(self->shown->document))
    open_map_of(self, incline_focuser_get_centre(self->focuser), INCLINE_OWN_EITHER);
  else
    open_map_of(self, graph->root,
                (InclineOwnMap)incline_direction_reverse(incline_kind_outward(graph->kind)));
}

/* The root's own map is the one on show, so for it this means the other one. */
void incline_window_open_own_map(InclineWindow *self) {
  if (self->shown->selected == self->shown->document->graph->root)
    incline_window_switch_direction(self);
  else
    open_map_of(self, self->shown->selected, INCLINE_OWN_EITHER);
}

/* The keyboard goes along to what was asked for. */
static gboolean set_out(InclineWindow *self, GVariant *index, guint count) {
  self->canvas_wants_focus = g_variant_get_uint32(index) < count;
  return self->canvas_wants_focus;
}

void incline_window_show_project_file(InclineWindow *self, GVariant *node) {
  if (set_out(self, node, self->shown->project->graph->n_nodes))
    incline_navigator_open_own_map(self->navigator, self->shown->project, g_variant_get_uint32(node),
                                   INCLINE_OWN_EITHER);
}

void incline_window_trace_to_project_file(InclineWindow *self, GVariant *node) {
  const InclineGraph *map = self->shown->document->graph, *project = self->shown->project->graph;
  if (!set_out(self, node, project->n_nodes))
    return;
  incline_panel_end_search(self->panel);
  incline_navigator_show_in_index(self->navigator, &project->nodes[g_variant_get_uint32(node)],
                                  &map->nodes[map->root]);
}

void incline_window_show_cycle(InclineWindow *self, GVariant *index) {
  const InclineDocument *project = self->shown->project;
  if (!set_out(self, index, project->cycles->len))
    return;
  const InclineCycle *cycle = &g_array_index(project->cycles, InclineCycle, g_variant_get_uint32(index));
  g_autofree char *identity =
      incline_node_identify(&project->graph->nodes[g_array_index(cycle->shortest, guint, 0)]);
  incline_navigator_go(self->navigator, &(InclinePlace){.focus = identity, .is_cycle = TRUE});
}
