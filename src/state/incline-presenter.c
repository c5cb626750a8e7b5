#include "incline-presenter.h"

#include "incline-job.h"

struct _InclinePresenter {
  GObject parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  InclineWhatIf *what_if;
  InclineInputs inputs; /* of what is on show */
  InclineShowingKind map_kind;

  /* One job runs at a time, and what changes meanwhile is caught up with afterwards. */
  GCancellable *job;
  gboolean job_is_for_a_place, is_presenting;
  gboolean is_outdated, selection_has_moved;
  GStrv opened; /* wanted instead of what is open, or NULL */
};

G_DEFINE_FINAL_TYPE(InclinePresenter, incline_presenter, G_TYPE_OBJECT)

static guint arriving_signal, arrived_signal;

typedef struct {
  InclinePresentationSpec spec; /* borrows its documents from `inputs` */
  InclineInputs inputs;
  InclineArrival arrival;
} Request;

static void inputs_set(InclineInputs *slot, const InclineInputs *inputs) {
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    incline_document_set(&slot->documents[role], inputs->documents[role]);
  G_GNUC_UNUSED g_auto(GStrv) old = slot->excludes;
  slot->excludes = g_strdupv(inputs->excludes);
}

static void request_free(gpointer data) {
  Request *request = data;
  incline_place_unref(request->spec.place);
  g_clear_pointer(&request->spec.mask, incline_mask_unref);
  g_clear_pointer(&request->spec.previous, incline_presentation_unref);
  g_clear_pointer(&request->spec.progress, g_atomic_rc_box_release);
  inputs_set(&request->inputs, &(InclineInputs){0});
  g_free(request);
}

static void prepare_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  InclinePresentationSpec spec = ((const Request *)data)->spec;
  spec.cancellable = cancellable;
  g_task_return_pointer(task, incline_presentation_new(&spec), (GDestroyNotify)incline_presentation_unref);
}

static void catch_up(InclinePresenter *self);

static void on_prepared(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(InclinePresentation) presentation = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!presentation)
    return;
  g_autoptr(InclinePresenter) self = g_object_ref(data);
  const Request *request = g_task_get_task_data(G_TASK(result));
  gboolean is_new = request->arrival == INCLINE_ARRIVAL_NEW;
  g_clear_object(&self->job);
  self->job_is_for_a_place = FALSE;
  self->is_presenting = TRUE;
  if (is_new) {
    inputs_set(&self->inputs, &request->inputs);
    g_clear_pointer(&self->opened, g_strfreev);
    self->selection_has_moved = FALSE;
    g_signal_emit(self, arriving_signal, 0);
  }
  incline_view_state_present(self->state, presentation, request->arrival,
                             is_new ? request->spec.place->view : (InclineView){0},
                             (const char *const *)request->inputs.excludes);
  if (presentation->complaint)
    incline_view_state_report(self->state, presentation->complaint);
  self->is_presenting = FALSE;
  catch_up(self);
  g_signal_emit(self, arrived_signal, 0);
}

static InclineLayoutSpec get_look(const InclineShown *shown) {
  InclinePoint size = incline_viewport_get_size(shown->viewport);
  return (InclineLayoutSpec){.width = size.x,
                             .height = size.y,
                             .depth = shown->focus_depth,
                             .hide_system = shown->picture.hide_system,
                             .hide_implied = shown->picture.hide_implied};
}

/* Takes `place`. */
static void start(InclinePresenter *self, InclinePlace *place, const InclineInputs *inputs,
                  InclineArrival arrival, InclineProgress *progress) {
  InclineDocument *const *documents = inputs->documents;
  InclinePresentation *previous = incline_view_state_get_presentation(self->state);
  const InclineDocument *basis =
      documents[documents[INCLINE_OPEN_PROJECT] ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP];
  Request *request = g_new(Request, 1);
  *request = (Request){.spec = {.place = place,
                                .mask = incline_what_if_make_mask(self->what_if, basis),
                                .look = get_look(self->shown),
                                .map_kind = self->map_kind,
                                .progress = progress ? g_atomic_rc_box_acquire(progress) : NULL,
                                .previous = previous ? incline_presentation_ref(previous) : NULL},
                       .arrival = arrival};
  inputs_set(&request->inputs, inputs);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    request->spec.inputs[role] = documents[role];
  self->is_outdated = FALSE;
  self->job_is_for_a_place = arrival == INCLINE_ARRIVAL_NEW;
  incline_job_run(&self->job, prepare_in_thread, request, request_free, on_prepared, self);
}

static gboolean look_has_changed(const InclineShown *shown) {
  const InclineLayoutSpec *had = &shown->layout, wanted = get_look(shown);
  return shown->picture.scene && had->layout != INCLINE_LAYOUT_RECORDED &&
         (had->width != wanted.width || had->height != wanted.height ||
          had->hide_system != wanted.hide_system || had->hide_implied != wanted.hide_implied ||
          (had->layout == INCLINE_LAYOUT_FOCUS && had->depth != wanted.depth));
}

static gboolean shows_selection(const InclineShown *shown) {
  const InclineScene *scene = shown->picture.scene;
  if (!scene || shown->showing.kind == INCLINE_SHOWING_RECORDED)
    return TRUE;
  if (shown->selected_edge != INCLINE_NONE)
    return incline_scene_shows(scene, scene->graph->edges[shown->selected_edge].from) &&
           incline_scene_shows(scene, scene->graph->edges[shown->selected_edge].to);
  gboolean shows = shown->selected == INCLINE_NONE || incline_scene_shows(scene, shown->selected);
  for (guint i = 0; shown->chain_meaning == INCLINE_CHAIN_TRACED && i < shown->chain->len; i++)
    shows &= incline_scene_shows(scene, g_array_index(shown->chain, guint, i));
  return shows;
}

/* A picture of one file's surroundings moves on to a selection that has left it. Any other makes room. */
static InclineArrival follow_selection(const InclineShown *shown, InclinePlace *place) {
  gboolean is_only_hidden = shown->selected != INCLINE_NONE && shown->picture.hide_system &&
                            incline_graph_is_outside(shown->document->graph, shown->selected);
  if (!place->centre || (place->kind == INCLINE_SHOWING_FILE_GRAPH && is_only_hidden))
    return INCLINE_ARRIVAL_REFRESH;
  g_free(place->centre);
  place->centre = g_strdup(place->selected);
  g_clear_pointer(&place->opened, g_strfreev);
  if (place->kind != INCLINE_SHOWING_FILE_GRAPH || place->anchor || place->selected_target)
    place->kind = INCLINE_SHOWING_FOCUS;
  else
    place->outward = incline_document_choose_direction(shown->document, shown->selected, place->outward);
  return INCLINE_ARRIVAL_REDIRECT;
}

static void catch_up(InclinePresenter *self) {
  const InclineShown *shown = self->shown;
  if (self->job || self->is_presenting || !shown->document)
    return;
  gboolean has_lost_selection = self->selection_has_moved && !shows_selection(shown);
  self->selection_has_moved = FALSE;
  if (!has_lost_selection && !self->is_outdated && !self->opened && !look_has_changed(shown))
    return;
  InclinePlace *place = incline_place_new_for_shown(shown);
  if (self->opened) {
    g_strfreev(place->opened);
    place->opened = g_steal_pointer(&self->opened);
  }
  start(self, place, &self->inputs,
        has_lost_selection ? follow_selection(shown, place) : INCLINE_ARRIVAL_REFRESH, NULL);
}

static void on_state_changed(InclinePresenter *self, InclineChange changes) {
  self->selection_has_moved |= changes == INCLINE_CHANGE_HIGHLIGHT;
  catch_up(self);
}

static void on_outdated(InclinePresenter *self) {
  self->is_outdated = TRUE;
  catch_up(self);
}

void incline_presenter_show(InclinePresenter *self, const InclinePlace *place, const InclineInputs *inputs,
                            InclineShowingKind map_kind, InclineProgress *progress) {
  g_return_if_fail(INCLINE_IS_PRESENTER(self) && place && inputs);
  self->map_kind = map_kind;
  start(self, incline_place_copy(place), inputs, INCLINE_ARRIVAL_NEW, progress);
}

void incline_presenter_stay(InclinePresenter *self) {
  if (!self->job_is_for_a_place)
    return;
  incline_job_cancel(&self->job);
  self->job_is_for_a_place = FALSE;
  on_outdated(self);
}

void incline_presenter_renew(InclinePresenter *self, const InclineInputs *inputs) {
  g_return_if_fail(INCLINE_IS_PRESENTER(self) && inputs);
  inputs_set(&self->inputs, inputs);
  on_outdated(self);
}

void incline_presenter_set_opened(InclinePresenter *self, const char *const *opened) {
  g_return_if_fail(INCLINE_IS_PRESENTER(self) && opened);
  g_strfreev(self->opened);
  self->opened = g_strdupv((GStrv)opened);
  catch_up(self);
}

gboolean incline_presenter_is_busy(InclinePresenter *self) {
  return self->job != NULL;
}

static void incline_presenter_finalize(GObject *object) {
  InclinePresenter *self = INCLINE_PRESENTER(object);
  incline_job_cancel(&self->job);
  inputs_set(&self->inputs, &(InclineInputs){0});
  g_strfreev(self->opened);
  g_object_unref(self->what_if);
  G_OBJECT_CLASS(incline_presenter_parent_class)->finalize(object);
}

static void incline_presenter_class_init(InclinePresenterClass *class) {
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_presenter_finalize;
  arriving_signal = g_signal_new("arriving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  arrived_signal = g_signal_new("arrived", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void incline_presenter_init(InclinePresenter *self) {
}

InclinePresenter *incline_presenter_new(InclineViewState *state, InclineWhatIf *what_if) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state) && INCLINE_IS_WHAT_IF(what_if), NULL);
  InclinePresenter *self = g_object_new(INCLINE_TYPE_PRESENTER, NULL);
  self->state = state;
  self->what_if = g_object_ref(what_if);
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(catch_up), self);
  g_signal_connect_object(what_if, "changed", G_CALLBACK(on_outdated), self, G_CONNECT_SWAPPED);
  return self;
}
