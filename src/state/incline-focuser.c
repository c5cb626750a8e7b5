#include "incline-focuser.h"

#include "incline-describe.h"
#include "incline-focus.h"
#include "incline-job.h"
#include "incline-neighbourhood.h"

struct _InclineFocuser {
  GObject parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  GCancellable *job;
  guint centre, depth;
  gboolean shows_cycle, hid_system, hid_implied;
  char *caption;
  InclineView map_view, wanted_view;
};

G_DEFINE_FINAL_TYPE(InclineFocuser, incline_focuser, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  InclineAnalysis *analysis;
  InclineNeighbourhood chosen;
} Request;

static void request_free(gpointer data) {
  Request *request = data;
  incline_analysis_unref(request->analysis);
  incline_neighbourhood_clear(&request->chosen);
  g_free(request);
}

static void lay_out_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  InclineScene *scene = incline_focus_lay_out(request->analysis, &request->chosen, cancellable, &error);
  incline_job_return(task, scene, (GDestroyNotify)incline_scene_unref, error);
}

static void stop(InclineFocuser *self) {
  incline_job_cancel(&self->job);
  g_clear_pointer(&self->caption, g_free);
  self->centre = INCLINE_NONE;
  self->shows_cycle = FALSE;
  g_signal_emit(self, changed_signal, 0);
}

static void on_laid_out(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineScene) scene = g_task_propagate_pointer(G_TASK(result), &error);
  if (incline_job_was_cancelled(error))
    return;
  InclineFocuser *self = data;
  g_clear_object(&self->job);
  if (!scene) {
    /* Translators: %s is a sentence that gives the cause. */
    g_autofree char *message = g_strdup_printf(_("Focus cannot be shown. %s"), error->message);
    incline_focuser_leave(self);
    incline_view_state_report(self->state, message);
    return;
  }
  InclineViewport *viewport = self->shown->viewport;
  if (self->shown->picture.scene == self->shown->document->scene)
    self->map_view = incline_viewport_get_view(viewport);
  incline_view_state_set_scene(self->state, scene);
  incline_viewport_set_view(viewport, self->wanted_view);
}

/* Takes `chosen`. */
static void start(InclineFocuser *self, InclineNeighbourhood chosen, const char *subject) {
  g_free(self->caption);
  g_autofree char *share = chosen.n_wanted > chosen.nodes->len
                               ? g_strdup_printf(_("%u of %u files"), chosen.nodes->len, chosen.n_wanted)
                               : NULL;
  self->caption = g_strjoin(" · ", subject, share, NULL);
  self->centre = g_array_index(chosen.nodes, guint, 0);
  Request *request = g_new(Request, 1);
  *request = (Request){incline_analysis_ref(self->shown->document->analysis), chosen};
  incline_job_run(&self->job, lay_out_in_thread, request, request_free, on_laid_out, self);
  g_signal_emit(self, changed_signal, 0);
}

void incline_focuser_focus_on(InclineFocuser *self, guint centre, InclineView view) {
  const InclineShown *shown = self->shown;
  const InclineGraph *graph = shown->document->graph;
  self->hid_system = shown->picture.hide_system;
  self->shows_cycle = FALSE;
  self->wanted_view = view;
  self->hid_implied = shown->picture.hide_implied;
  const GArray *traced =
      centre == shown->selected && shown->is_traced && !shown->is_loop ? shown->chain : NULL;
  InclineNeighbourhood chosen = incline_neighbourhood_of_node(
      shown->document->analysis,
      (InclineNeighbourhoodSpec){centre, self->depth, traced, self->hid_system, self->hid_implied});
  g_autofree char *name = incline_describe_name(graph, centre, FALSE);
  g_autofree char *subject = g_strdup_printf(_("Focus on %s"), name);
  start(self, chosen, subject);
}

void incline_focuser_show_cycle(InclineFocuser *self, const InclineCycle *cycle) {
  self->shows_cycle = TRUE;
  self->wanted_view = (InclineView){0};
  InclineNeighbourhood chosen = incline_neighbourhood_of_cycle(self->shown->document->graph, cycle);
  g_autofree char *subject = incline_describe_cycle(cycle->files->len);
  start(self, chosen, subject);
  incline_view_state_trace_loop(self->state, cycle->shortest);
}

void incline_focuser_leave(InclineFocuser *self) {
  const InclineShown *shown = self->shown;
  stop(self);
  if (shown->picture.scene == shown->document->scene)
    return;
  InclineViewport *viewport = self->shown->viewport;
  incline_view_state_set_scene(self->state, shown->document->scene);
  incline_viewport_set_view(viewport, self->map_view);
  incline_view_state_find_selection(self->state);
}

static gboolean follows_a_centre(InclineFocuser *self) {
  return self->centre != INCLINE_NONE && !self->shows_cycle;
}

void incline_focuser_set_depth(InclineFocuser *self, guint depth) {
  self->depth = depth;
  if (follows_a_centre(self))
    incline_focuser_focus_on(self, self->centre, (InclineView){0});
}

static gboolean shows_subject(const InclineShown *shown) {
  gboolean shows = incline_scene_shows(shown->picture.scene, shown->selected);
  for (guint i = 0; shown->is_traced && i < shown->chain->len; i++)
    shows &= incline_scene_shows(shown->picture.scene, g_array_index(shown->chain, guint, i));
  return shows;
}

/* The view follows a selection that leaves it. A project has no other view to show one in. */
static void on_state_changed(InclineFocuser *self, InclineChange changes) {
  const InclineShown *shown = self->shown;
  if (changes & INCLINE_CHANGE_DOCUMENT) {
    stop(self);
    return;
  }
  gboolean active =
      self->centre != INCLINE_NONE || (shown->document && incline_document_is_project(shown->document));
  if (changes & INCLINE_CHANGE_HIGHLIGHT && active && shown->selected != INCLINE_NONE &&
      shown->selected != self->centre && (self->job || !shows_subject(shown)))
    incline_focuser_focus_on(self, shown->selected, (InclineView){0});
  else if (follows_a_centre(self) && (shown->picture.hide_system != self->hid_system ||
                                      shown->picture.hide_implied != self->hid_implied))
    incline_focuser_focus_on(self, self->centre, (InclineView){0});
}

guint incline_focuser_get_centre(InclineFocuser *self) {
  return self->centre;
}

gboolean incline_focuser_shows_cycle(InclineFocuser *self) {
  return self->shows_cycle;
}

const char *incline_focuser_get_caption(InclineFocuser *self) {
  return self->caption;
}

static void incline_focuser_finalize(GObject *object) {
  InclineFocuser *self = INCLINE_FOCUSER(object);
  incline_job_cancel(&self->job);
  g_free(self->caption);
  G_OBJECT_CLASS(incline_focuser_parent_class)->finalize(object);
}

static void incline_focuser_class_init(InclineFocuserClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_focuser_finalize;
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void incline_focuser_init(InclineFocuser *self) {
  self->centre = INCLINE_NONE;
  self->depth = 1;
}

InclineFocuser *incline_focuser_new(InclineViewState *state) {
  InclineFocuser *self = g_object_new(INCLINE_TYPE_FOCUSER, NULL);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  return self;
}
