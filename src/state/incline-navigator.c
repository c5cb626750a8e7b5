#include "incline-navigator-private.h"

#include "incline-document-loader.h"
#include "incline-files.h"
#include "incline-job.h"
#include "incline-look-up.h"

#include <string.h>

enum { HISTORY_LENGTH = 200, MAP_QUIET_MS = 150 };

G_DEFINE_FINAL_TYPE(InclineNavigator, incline_navigator, G_TYPE_OBJECT)

static guint changed_signal;

void incline_navigator_announce(InclineNavigator *self) {
  g_signal_emit(self, changed_signal, 0);
}

static char *identify(const InclineShown *shown, guint node) {
  return node == INCLINE_NONE ? NULL : incline_node_identify(&shown->document->graph->nodes[node]);
}

InclinePlace *incline_navigator_get_place(InclineNavigator *self) {
  if (!self->here)
    return NULL;
  g_autofree char *selected = identify(self->shown, self->shown->selected);
  g_autofree char *focus = identify(self->shown, incline_focuser_get_centre(self->focuser));
  g_autofree char *anchor = self->shown->is_traced ? identify(self->shown, self->shown->anchor) : NULL;
  InclinePlace place = {self->here->map,
                        self->here->docs_folder,
                        self->here->project,
                        self->here->has_direction,
                        self->here->outward,
                        .selected = selected,
                        .unselected = !selected,
                        .focus = focus,
                        .anchor = anchor,
                        .shows_table = self->shown->shows_table,
                        .is_cycle = incline_focuser_shows_cycle(self->focuser),
                        .view = incline_viewport_get_view(self->shown->viewport)};
  return incline_place_copy(&place);
}

static void forget(InclineNavigator *self, InclineHistory way) {
  g_queue_clear_full(&self->history[way], (GDestroyNotify)incline_place_free);
}

static void remember(InclineNavigator *self, InclineHistory way) {
  if (self->here)
    g_queue_push_head(&self->history[way], incline_navigator_get_place(self));
  if (self->history[way].length > HISTORY_LENGTH)
    incline_place_free(g_queue_pop_tail(&self->history[way]));
}

/* Having nothing selected is no place worth going back to. */
static void on_leaving(InclineNavigator *self) {
  if (self->shown->selected == INCLINE_NONE)
    return;
  remember(self, INCLINE_BACK);
  forget(self, INCLINE_FORWARD);
  incline_navigator_announce(self);
}

static void record_trip(InclineNavigator *self, InclineTrip trip) {
  if (trip == INCLINE_TRIP_RELOAD)
    return;
  remember(self, trip == INCLINE_TRIP_BACK ? INCLINE_FORWARD : INCLINE_BACK);
  if (trip == INCLINE_TRIP_NEW)
    forget(self, INCLINE_FORWARD);
}

static guint find_selection(const InclineDocument *document, const InclinePlace *place, GError **error) {
  guint node = place->select_name ? incline_look_up(document->graph, place->select_name, error)
                                  : incline_document_find(document, place->selected);
  incline_file_blame(document->graph->file, error);
  return node != INCLINE_NONE || place->unselected ? node : document->graph->root;
}

static void restore_focus(InclineNavigator *self, const InclinePlace *place) {
  const InclineDocument *document = self->shown->document;
  guint centre = incline_document_find(document, place->focus);
  centre = centre == INCLINE_NONE && incline_document_is_project(document) ? self->shown->selected : centre;
  guint cycle = place->is_cycle && centre != INCLINE_NONE && incline_document_is_project(document)
                    ? incline_document_find_cycle(document, centre)
                    : INCLINE_NONE;
  if (cycle != INCLINE_NONE)
    incline_focuser_show_cycle(self->focuser, &g_array_index(document->cycles, InclineCycle, cycle));
  else if (centre != INCLINE_NONE)
    incline_focuser_focus_on(self->focuser, centre, place->view);
  else if (!place->focus)
    incline_viewport_set_view(self->shown->viewport, place->view);
}

static void on_map_changed(gpointer data) {
  InclineNavigator *self = data;
  if (!self->job || self->trip == INCLINE_TRIP_RELOAD)
    incline_navigator_travel(self, self->here, INCLINE_TRIP_RELOAD);
}

static void watch_map(InclineNavigator *self, const char *map) {
  if (self->here && g_strcmp0(self->here->map, map) == 0)
    return;
  g_clear_pointer(&self->map_watcher, incline_watcher_free);
  if (!map)
    return;
  g_autofree char *folder = g_path_get_dirname(map);
  g_autofree char *stem = g_path_get_basename(map);
  char *extension = strrchr(stem, '.');
  if (extension && extension != stem)
    *extension = '\0';
  self->map_watcher = incline_watcher_new(folder, stem, MAP_QUIET_MS, on_map_changed, self);
}

static void note_map_behind(InclineNavigator *self, const InclineDocument *next) {
  const InclineDocument *last = self->shown->document;
  gboolean same_folder = last && g_str_equal(last->graph->docs_folder, next->graph->docs_folder);
  if (incline_document_is_project(next) && same_folder && incline_document_is_project(last))
    return;
  g_clear_pointer(&self->map_behind, incline_place_free);
  if (!incline_document_is_project(next) || !same_folder || !self->here)
    return;
  InclinePlace *place = self->map_behind = incline_navigator_get_place(self);
  place->shows_table = FALSE;
  place->view = place->focus ? (InclineView){0} : place->view;
  g_clear_pointer(&place->focus, g_free);
}

static void arrive(InclineNavigator *self, InclineDocument *document, const InclinePlace *wanted,
                   InclineTrip trip) {
  /* A reload keeps what the user has done while it ran. */
  InclinePlace *place =
      trip == INCLINE_TRIP_RELOAD ? incline_navigator_get_place(self) : incline_place_copy(wanted);
  record_trip(self, trip);
  note_map_behind(self, document);
  watch_map(self, place->map);
  g_clear_pointer(&self->here, incline_place_free);
  self->here = place;
  incline_navigator_match_project(self, document, trip);

  g_autoptr(GError) error = NULL;
  guint selected = find_selection(document, place, &error);
  gboolean stays = document == self->shown->document && !place->focus &&
                   !incline_document_is_project(document) &&
                   incline_focuser_get_centre(self->focuser) == INCLINE_NONE;
  if (stays)
    incline_view_state_select(self->state, selected,
                              INCLINE_SELECT_QUIETLY | (place->view.scale > 0 ? 0 : INCLINE_SELECT_REVEAL));
  else
    incline_view_state_set_document(self->state, document, selected);
  guint anchor = incline_document_find(document, place->anchor);
  if (anchor != INCLINE_NONE && selected != INCLINE_NONE)
    incline_view_state_trace_from(self->state, anchor);
  restore_focus(self, place);
  if (trip == INCLINE_TRIP_NEW && !incline_document_is_project(document) && !place->focus)
    incline_view_state_find_selection(self->state);
  incline_view_state_set_shows_table(self->state, place->shows_table);
  if (error)
    incline_view_state_report(self->state, error->message);
}

/* While Doxygen writes a map it is empty or cut off, and the old picture is the better one. */
static gboolean is_half_written(const InclineGraph *old, const InclineGraph *fresh) {
  return (incline_graph_has_gap(fresh, INCLINE_GAP_DAMAGED) &&
          !incline_graph_has_gap(old, INCLINE_GAP_DAMAGED)) ||
         incline_graph_has_gap(fresh, INCLINE_GAP_EMPTY_FILE);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineDocument) document = incline_document_load_finish(result, &error);
  if (incline_job_was_cancelled(error))
    return;
  InclineNavigator *self = data;
  g_autoptr(InclinePlace) place = g_steal_pointer(&self->destination);
  g_clear_object(&self->job);
  gboolean reloading = self->trip == INCLINE_TRIP_RELOAD;
  if (document && !(reloading && is_half_written(self->shown->document->graph, document->graph)))
    arrive(self, document, place, self->trip);
  else if (!reloading)
    incline_view_state_report(self->state, error->message);
  incline_navigator_announce(self);
}

void incline_navigator_travel(InclineNavigator *self, const InclinePlace *place, InclineTrip trip) {
  g_autoptr(InclinePlace) destination = incline_place_copy(place);
  incline_job_cancel(&self->job);
  g_clear_pointer(&self->destination, incline_place_free);
  g_clear_pointer(&self->project_destination, incline_place_free);
  InclineDocument *project = self->shown->project;
  if (!destination->map) {
    if (destination->project && !incline_navigator_has_project(self, destination->project))
      incline_navigator_return_to_project(self, g_steal_pointer(&destination), trip);
    else if (project)
      arrive(self, project, destination, trip);
  } else if (trip != INCLINE_TRIP_RELOAD && self->here &&
             incline_place_has_same_document(self->here, destination)) {
    arrive(self, self->shown->document, destination, trip);
  } else {
    if (trip != INCLINE_TRIP_RELOAD)
      incline_navigator_abandon_other_project(self, destination->map);
    InclineInputOptions options = {destination->docs_folder, .has_direction = destination->has_direction,
                                   .outward = destination->outward};
    options.project = project && trip != INCLINE_TRIP_RELOAD ? project->analysis->graph : NULL;
    incline_document_load_map(destination->map, &options, &self->job, on_loaded, self);
    self->destination = g_steal_pointer(&destination);
    self->trip = trip;
  }
  incline_navigator_announce(self);
}

void incline_navigator_go(InclineNavigator *self, const InclinePlace *place) {
  incline_navigator_travel(self, place, INCLINE_TRIP_NEW);
}

const char *incline_navigator_get_path(InclineNavigator *self) {
  const InclinePlace *place = self->destination ? self->destination : self->here;
  return place && place->map ? place->map : self->project_folder;
}

gboolean incline_navigator_is_loading(InclineNavigator *self) {
  return self->job || (self->project_job && !g_cancellable_is_cancelled(self->project_job));
}

gboolean incline_navigator_can_step(InclineNavigator *self, InclineHistory way) {
  return self->history[way].length > 0;
}

void incline_navigator_step(InclineNavigator *self, InclineHistory way) {
  g_autoptr(InclinePlace) place = g_queue_pop_head(&self->history[way]);
  if (place)
    incline_navigator_travel(self, place, (InclineTrip)way);
}

void incline_navigator_reload(InclineNavigator *self) {
  if (self->here && self->here->map)
    incline_navigator_travel(self, self->here, INCLINE_TRIP_RELOAD);
  if (self->shown->project)
    incline_navigator_reindex(self);
}

static void incline_navigator_finalize(GObject *object) {
  InclineNavigator *self = INCLINE_NAVIGATOR(object);
  incline_job_cancel(&self->job);
  if (self->project_job)
    g_signal_handlers_disconnect_by_data(self->project_job, self);
  incline_job_cancel(&self->project_job);
  forget(self, INCLINE_BACK);
  forget(self, INCLINE_FORWARD);
  g_clear_pointer(&self->here, incline_place_free);
  g_clear_pointer(&self->destination, incline_place_free);
  g_clear_pointer(&self->map_behind, incline_place_free);
  g_clear_pointer(&self->map_watcher, incline_watcher_free);
  g_clear_pointer(&self->project_watcher, incline_watcher_free);
  g_clear_pointer(&self->project_destination, incline_place_free);
  g_clear_object(&self->folder_being_read);
  g_free(self->project_folder);
  g_free(self->project_select_name);
  g_object_unref(self->focuser);
  g_object_unref(self->state);
  G_OBJECT_CLASS(incline_navigator_parent_class)->finalize(object);
}

static void incline_navigator_class_init(InclineNavigatorClass *class) {
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_navigator_finalize;
  changed_signal = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("indexing", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER,
               G_TYPE_CANCELLABLE);
}

static void incline_navigator_init(InclineNavigator *self) {
}

InclineNavigator *incline_navigator_new(InclineViewState *state, InclineFocuser *focuser) {
  InclineNavigator *self = g_object_new(INCLINE_TYPE_NAVIGATOR, NULL);
  self->state = g_object_ref(state);
  self->shown = incline_view_state_get(state);
  self->focuser = g_object_ref(focuser);
  g_signal_connect_object(state, "leaving", G_CALLBACK(on_leaving), self, G_CONNECT_SWAPPED);
  return self;
}
