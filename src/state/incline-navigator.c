#include "incline-navigator.h"

#include "incline-accountant.h"
#include "incline-history.h"
#include "incline-job.h"
#include "incline-look-up.h"
#include "incline-open-input.h"
#include "incline-presenter.h"
#include "incline-tree-reader.h"

typedef enum {
  TRIP_NEW,
  TRIP_OPEN, /* to an input that the user has named, which may be a map or a project */
  TRIP_REPLACE,
  TRIP_STEP,
} TripKind;

/* The way to a place: first its inputs are read, and then the presenter prepares it. */
typedef struct {
  InclinePlace *place; /* NULL while there is no trip */
  InclineOpenInput *inputs[INCLINE_N_OPEN];
  TripKind kind;
  int steps;                 /* through the history */
  GStrv without;             /* as in an opening */
  InclineProgress *progress; /* of the presenter, once it has the place; with a cancellable for the user */
  GCancellable *cancellable;
} Trip;

struct _InclineNavigator {
  GObject parent;
  InclineViewState *state;
  const InclineShown *shown; /* the state's */
  InclineWhatIf *what_if;
  InclinePresenter *presenter;
  InclineAccountant *accountant;
  InclineShowingKind map_kind;

  InclineOpenInput *inputs[INCLINE_N_OPEN]; /* of what is on show; a project may not have been read yet */
  InclinePlace *behind;                     /* likewise, as in a place */
  InclineHistory history;
  Trip trip;
  gboolean has_just_opened;
  GCancellable *finding;
};

G_DEFINE_FINAL_TYPE(InclineNavigator, incline_navigator, G_TYPE_OBJECT)

static guint changed_signal, opened_signal, outdated_signal;

static void announce(InclineNavigator *self) {
  g_signal_emit(self, changed_signal, 0);
}

static InclineDocument *document_of(InclineOpenInput *input) {
  return input ? incline_open_input_get_document(input) : NULL;
}

static const InclineReading *reading_of(InclineOpenInput *input) {
  return input ? incline_open_input_get_reading(input) : NULL;
}

/* Borrows from the inputs. */
static InclineInputs gather(InclineOpenInput *const *inputs) {
  InclineInputs read = {.excludes = inputs[INCLINE_OPEN_PROJECT]
                                        ? (GStrv)reading_of(inputs[INCLINE_OPEN_PROJECT])->options.excludes
                                        : NULL};
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    read.documents[role] = document_of(inputs[role]);
  return read;
}

InclinePlace *incline_navigator_get_place(InclineNavigator *self) {
  g_return_val_if_fail(INCLINE_IS_NAVIGATOR(self), NULL);
  if (!self->shown->document)
    return NULL;
  InclinePlace *place = incline_place_new_for_shown(self->shown);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    if (self->inputs[role]) {
      InclineReading reading = incline_reading_without_compiler(reading_of(self->inputs[role]));
      incline_place_set_reading(place, role, &reading);
    }
  place->behind = self->behind ? incline_place_copy(self->behind) : NULL;
  return place;
}

/* Trips. */

static void trip_clear(Trip *trip) {
  g_clear_pointer(&trip->place, incline_place_unref);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_object(&trip->inputs[role]);
  g_strfreev(trip->without);
  g_clear_pointer(&trip->progress, g_atomic_rc_box_release);
  g_clear_object(&trip->cancellable);
  *trip = (Trip){0};
}

static void give_up(InclineNavigator *self) {
  incline_job_cancel(&self->finding);
  trip_clear(&self->trip);
  incline_presenter_stay(self->presenter);
  announce(self);
}

static void on_wait_cancelled(InclineNavigator *self, GCancellable *cancellable) {
  if (cancellable == self->trip.cancellable)
    give_up(self);
}

static gboolean map_belongs_to(const InclineGraph *map, InclineOpenInput *project) {
  const InclineDocument *read = document_of(project);
  return map->docs_folder &&
         g_strcmp0(map->docs_folder, read ? read->graph->docs_folder : reading_of(project)->path) == 0;
}

/* Puts what has been read in its right role, and drops what does not go with it. */
static void sort_inputs(Trip *trip) {
  InclineOpenInput **map = &trip->inputs[INCLINE_OPEN_MAP], **project = &trip->inputs[INCLINE_OPEN_PROJECT];
  const InclineDocument *document = document_of(*map);
  if (!document ||
      (*project && !incline_document_is_project(document) && map_belongs_to(document->graph, *project)))
    return;
  g_clear_object(project);
  if (incline_document_is_project(document))
    *project = g_steal_pointer(map);
  if (!trip->place->readings[INCLINE_OPEN_OLD])
    g_clear_object(&trip->inputs[INCLINE_OPEN_OLD]);
}

/* A map does not wait for the project beside it. */
static gboolean has_read_enough(const Trip *trip) {
  InclineOpenInput *const *inputs = trip->inputs;
  return document_of(inputs[inputs[INCLINE_OPEN_MAP] ? INCLINE_OPEN_MAP : INCLINE_OPEN_PROJECT]) &&
         (!inputs[INCLINE_OPEN_OLD] || document_of(inputs[INCLINE_OPEN_OLD]));
}

/* A sentence, or NULL if there is nothing wrong. */
static const char *check_comparison(const Trip *trip) {
  const InclineDocument *old = document_of(trip->inputs[INCLINE_OPEN_OLD]);
  if (!old || trip->place->kind != INCLINE_SHOWING_COMPARISON)
    return NULL;
  if (!trip->inputs[incline_document_is_project(old) ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP])
    return _("A map can be compared only with a map, and a project only with a project.");
  return NULL;
}

static void strike_out_named(InclineNavigator *self, const InclineDocument *basis, GStrv names,
                             GError **error) {
  for (; names && *names; names++) {
    guint edge = incline_look_up_include(basis->graph, *names, error);
    if (edge == INCLINE_NONE)
      return;
    g_autoptr(InclineMask) mask = incline_what_if_make_mask(self->what_if, basis);
    if (!incline_mask_removes(mask, edge))
      incline_what_if_toggle(self->what_if, basis, edge);
  }
}

static void fail(InclineNavigator *self, const char *message) {
  if (self->trip.kind == TRIP_STEP && message)
    incline_history_remove(&self->history, self->trip.steps);
  g_autofree char *text = g_strdup(message);
  give_up(self);
  if (text)
    incline_view_state_report(self->state, text);
}

/* A file that is named with a project is shown among its neighbours. */
static void centre_on_named(InclinePlace *place, const InclineDocument *project, GError **error) {
  guint node = incline_look_up(project->graph, place->select_name, error);
  if (node == INCLINE_NONE)
    return;
  place->kind = project->graph->docs_folder ? INCLINE_SHOWING_FOCUS : INCLINE_SHOWING_FILE_GRAPH;
  place->centre = incline_node_identify(&project->graph->nodes[node]);
  place->outward = incline_document_choose_direction(project, node, place->outward);
}

/* `older_path` may be NULL. */
static void reread_for_comparing(InclineOpenInput *project, const char *older_path) {
  InclineReading reading = incline_reading_without_compiler(reading_of(project));
  reading.options.compared_with = older_path;
  incline_open_input_reread(project, &reading);
}

/* A compile database or the compiler on one side only would make for false changes. */
static gboolean has_read_alike(const Trip *trip) {
  InclineOpenInput *project = trip->inputs[INCLINE_OPEN_PROJECT], *old = trip->inputs[INCLINE_OPEN_OLD];
  if (!old || !document_of(project) || !incline_document_is_project(document_of(old)))
    return TRUE;
  const InclineReading *reading = reading_of(project);
  gboolean only_one_has_a_database = incline_tree_graph_get_database(document_of(project)->graph) &&
                                     !incline_tree_graph_get_database(document_of(old)->graph);
  if (!reading->options.run_compiler && (reading->options.compared_with || !only_one_has_a_database))
    return TRUE;
  if (!incline_open_input_get_job(project))
    reread_for_comparing(project, reading_of(old)->path);
  return FALSE;
}

static void advance(InclineNavigator *self) {
  Trip *trip = &self->trip;
  sort_inputs(trip);
  if (!has_read_enough(trip) || !has_read_alike(trip))
    return;
  InclineInputs inputs = gather(trip->inputs);
  InclineDocument *project = inputs.documents[INCLINE_OPEN_PROJECT],
                  *map = inputs.documents[INCLINE_OPEN_MAP];
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) without = g_steal_pointer(&trip->without);
  strike_out_named(self, project ? project : map, without, &error);
  if (error || check_comparison(trip)) {
    fail(self, error ? error->message : check_comparison(trip));
    return;
  }
  if (!map && trip->place->select_name && trip->place->kind == INCLINE_SHOWING_NOTHING)
    centre_on_named(trip->place, project, NULL);
  if (!trip->progress) {
    trip->progress = g_atomic_rc_box_new0(InclineProgress);
    trip->cancellable = g_cancellable_new();
    g_signal_connect_object(trip->cancellable, "cancelled", G_CALLBACK(on_wait_cancelled), self,
                            G_CONNECT_SWAPPED);
  }
  incline_presenter_show(self->presenter, trip->place, &inputs, self->map_kind, trip->progress);
}

static gboolean has_input(InclineOpenInput *const *inputs, InclineOpenInput *input) {
  return inputs[INCLINE_OPEN_MAP] == input || inputs[INCLINE_OPEN_PROJECT] == input ||
         inputs[INCLINE_OPEN_OLD] == input;
}

static void renew(InclineNavigator *self) {
  InclineInputs inputs = gather(self->inputs);
  incline_presenter_renew(self->presenter, &inputs);
}

/* The project knows the neighbours that a map has no box for. */
static void move_focus_to_project(InclineNavigator *self) {
  const InclineShown *shown = self->shown;
  if (shown->project || shown->showing.kind != INCLINE_SHOWING_FOCUS || shown->document->comparison ||
      !incline_graph_is_complete(shown->document->graph))
    return;
  g_autoptr(InclinePlace) place = incline_navigator_get_place(self);
  incline_place_set_reading(place, INCLINE_OPEN_MAP, NULL);
  place->view = (InclineView){0};
  if (incline_document_find(document_of(self->inputs[INCLINE_OPEN_PROJECT]), place->centre) != INCLINE_NONE)
    incline_navigator_replace(self, place);
}

static void on_input_read(InclineNavigator *self, InclineOpenInput *input) {
  if (has_input(self->inputs, input))
    renew(self);
  if (has_input(self->trip.inputs, input))
    advance(self);
  else if (input == self->inputs[INCLINE_OPEN_PROJECT] && !self->trip.place)
    move_focus_to_project(self);
  announce(self);
}

static void on_input_failed(InclineNavigator *self, const char *message, InclineOpenInput *input) {
  Trip *trip = &self->trip;
  gboolean is_unread = !document_of(input);
  if (is_unread && self->inputs[INCLINE_OPEN_PROJECT] == input)
    g_clear_object(&self->inputs[INCLINE_OPEN_PROJECT]);
  if (is_unread && trip->inputs[INCLINE_OPEN_PROJECT] == input && trip->inputs[INCLINE_OPEN_MAP])
    g_clear_object(&trip->inputs[INCLINE_OPEN_PROJECT]);
  if ((is_unread || !trip->progress) && has_input(trip->inputs, input))
    fail(self, message);
  else if (message)
    incline_view_state_report(self->state, message);
}

static void on_input_outdated(InclineNavigator *self) {
  g_signal_emit(self, outdated_signal, 0);
}

static InclineOpenInput *open_input(InclineNavigator *self, const InclineReading *reading) {
  InclineOpenInput *input = incline_open_input_new(reading, document_of(self->inputs[INCLINE_OPEN_PROJECT]));
  g_signal_connect_object(input, "read", G_CALLBACK(on_input_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(input, "failed", G_CALLBACK(on_input_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(input, "outdated", G_CALLBACK(on_input_outdated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(input, "notify::busy", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  return input;
}

/* An input stays as it is open now, with whatever has been located, left out or measured since a place was
 * noted. Only opening it anew changes that. */
static gboolean serves(InclineOpenInput *input, const InclineReading *wanted, TripKind kind) {
  const InclineReading *has = reading_of(input);
  if (!has || kind == TRIP_OPEN)
    return incline_reading_equal(has, wanted);
  return g_str_equal(has->path, wanted->path) &&
         has->options.has_direction == wanted->options.has_direction &&
         has->options.outward == wanted->options.outward;
}

static InclineOpenInput *find_or_open(InclineNavigator *self, InclineInputRole role,
                                      const InclineReading *reading, TripKind kind) {
  if (serves(self->inputs[role], reading, kind))
    return g_object_ref(self->inputs[role]);
  return serves(self->trip.inputs[role], reading, kind) ? g_object_ref(self->trip.inputs[role])
                                                        : open_input(self, reading);
}

/* Takes the place and the list of `trip`. */
static void set_out(InclineNavigator *self, Trip trip) {
  InclineReading *const *readings = trip.place->readings;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    trip.inputs[role] = readings[role] ? find_or_open(self, role, readings[role], trip.kind) : NULL;
  if (!trip.inputs[INCLINE_OPEN_PROJECT])
    g_set_object(&trip.inputs[INCLINE_OPEN_PROJECT], self->inputs[INCLINE_OPEN_PROJECT]);
  const InclineDocument *old = document_of(self->inputs[INCLINE_OPEN_OLD]);
  if (!trip.inputs[INCLINE_OPEN_OLD] && old && incline_document_is_project(old) &&
      trip.inputs[INCLINE_OPEN_PROJECT] == self->inputs[INCLINE_OPEN_PROJECT])
    trip.inputs[INCLINE_OPEN_OLD] = g_object_ref(self->inputs[INCLINE_OPEN_OLD]);
  incline_job_cancel(&self->finding);
  trip_clear(&self->trip);
  self->trip = trip;
  advance(self);
  if (!self->trip.progress)
    incline_presenter_stay(self->presenter);
  announce(self);
}

static void on_arriving(InclineNavigator *self) {
  Trip *trip = &self->trip;
  InclinePlace *left = trip->kind != TRIP_REPLACE ? incline_navigator_get_place(self) : NULL;
  if (left && trip->kind == TRIP_STEP)
    incline_history_move(&self->history, left, trip->steps);
  else if (left)
    incline_history_push(&self->history, left);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_set_object(&self->inputs[role], trip->inputs[role]);
  g_clear_pointer(&self->behind, incline_place_unref);
  self->behind = g_steal_pointer(&trip->place->behind);
  self->has_just_opened = trip->kind == TRIP_OPEN;
  trip_clear(trip);
}

static void on_arrived(InclineNavigator *self) {
  gboolean has_opened = self->has_just_opened;
  self->has_just_opened = FALSE;
  announce(self);
  if (has_opened)
    g_signal_emit(self, opened_signal, 0);
}

/* Having nothing selected is no place worth going back to. */
static void on_leaving(InclineNavigator *self) {
  if (self->trip.kind == TRIP_STEP)
    give_up(self);
  if (self->shown->selected == INCLINE_NONE && self->shown->selected_edge == INCLINE_NONE)
    return;
  incline_history_push(&self->history, incline_navigator_get_place(self));
  announce(self);
}

void incline_navigator_go(InclineNavigator *self, const InclinePlace *place) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && place);
  g_return_if_fail(place->readings[INCLINE_OPEN_MAP] || place->readings[INCLINE_OPEN_PROJECT] ||
                   self->inputs[INCLINE_OPEN_PROJECT]);
  set_out(self, (Trip){.place = incline_place_copy(place), .kind = TRIP_NEW});
}

void incline_navigator_replace(InclineNavigator *self, const InclinePlace *place) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && place && self->shown->document);
  set_out(self, (Trip){.place = incline_place_copy(place), .kind = TRIP_REPLACE});
}

void incline_navigator_open(InclineNavigator *self, const InclineOpening *opening) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && opening && opening->reading.path);
  InclinePlace *place = incline_place_copy(&(InclinePlace){
      .select_name = (char *)opening->select_name, .view = {.scale = opening->fit, .fitted = opening->fit}});
  InclineReading reading = incline_reading_without_compiler(&opening->reading);
  gboolean is_open_project = incline_reading_equal(&reading, reading_of(self->inputs[INCLINE_OPEN_PROJECT]));
  incline_place_set_reading(place, is_open_project ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP, &reading);
  if (opening->against) {
    place->kind = INCLINE_SHOWING_COMPARISON;
    place->readings[INCLINE_OPEN_OLD] = incline_reading_new_alike(&reading, opening->against);
  }
  incline_what_if_set_follows_probable(self->what_if, opening->follows_probable);
  set_out(self, (Trip){.place = place, .kind = TRIP_OPEN, .without = g_strdupv((GStrv)opening->without)});
}

typedef struct {
  InclinePlaceFinder *find;
  gpointer data;
  GDestroyNotify free_data;
} Search;

static void search_free(gpointer data) {
  Search *search = data;
  search->free_data(search->data);
  g_free(search);
}

static void find_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Search *search = data;
  GError *error = NULL;
  InclinePlace *place = search->find(search->data, &error);
  incline_job_return(task, place, (GDestroyNotify)incline_place_unref, error);
}

static void on_found(GObject *source, GAsyncResult *result, gpointer self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclinePlace) place = g_task_propagate_pointer(G_TASK(result), &error);
  if (place)
    incline_navigator_go(self, place);
  else if (!incline_job_was_cancelled(error))
    fail(self, error->message);
}

void incline_navigator_find_and_go(InclineNavigator *self, InclinePlaceFinder *find, gpointer data,
                                   GDestroyNotify free_data) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && find && free_data);
  give_up(self);
  Search *search = g_new(Search, 1);
  *search = (Search){find, data, free_data};
  incline_job_run(&self->finding, find_in_thread, search, search_free, on_found, self);
  announce(self);
}

/* A step that is taken before the last has arrived counts from where that leads. */
gboolean incline_navigator_can_step(InclineNavigator *self, InclineStep step) {
  int steps = self->trip.steps + step;
  return steps == 0 || incline_history_peek(&self->history, steps);
}

void incline_navigator_step(InclineNavigator *self, InclineStep step) {
  g_return_if_fail(incline_navigator_can_step(self, step));
  int steps = self->trip.steps + step;
  if (steps == 0)
    give_up(self);
  else
    set_out(self, (Trip){.place = incline_place_copy(incline_history_peek(&self->history, steps)),
                         .kind = TRIP_STEP,
                         .steps = steps});
}

/* What is on show. */

void incline_navigator_set_opened(InclineNavigator *self, const char *const *opened) {
  incline_presenter_set_opened(self->presenter, opened);
  announce(self);
}

const InclineReading *incline_navigator_get_reading(InclineNavigator *self, InclineInputRole role) {
  return reading_of(self->inputs[role]);
}

void incline_navigator_reread(InclineNavigator *self, InclineInputRole role, const InclineReading *reading) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && self->inputs[role] && reading);
  incline_open_input_reread(self->inputs[role], reading);
}

void incline_navigator_reload(InclineNavigator *self) {
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    if (self->inputs[role]) {
      InclineReading reading = incline_reading_without_compiler(reading_of(self->inputs[role]));
      incline_open_input_reread(self->inputs[role], &reading);
    }
}

void incline_navigator_open_project(InclineNavigator *self) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && self->inputs[INCLINE_OPEN_MAP]);
  if (self->inputs[INCLINE_OPEN_PROJECT])
    return;
  InclineOpenInput *map = self->inputs[INCLINE_OPEN_MAP];
  InclineReading reading =
      incline_reading_with_same_sources(reading_of(map), document_of(map)->graph->docs_folder);
  self->inputs[INCLINE_OPEN_PROJECT] = open_input(self, &reading);
  announce(self);
}

void incline_navigator_end_comparison(InclineNavigator *self) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && self->shown->document);
  give_up(self);
  if (self->shown->document->comparison) {
    incline_history_push(&self->history, incline_navigator_get_place(self));
    g_clear_pointer(&self->behind, incline_place_unref);
  }
  g_clear_object(&self->inputs[INCLINE_OPEN_OLD]);
  if (self->inputs[INCLINE_OPEN_PROJECT] &&
      reading_of(self->inputs[INCLINE_OPEN_PROJECT])->options.compared_with)
    reread_for_comparing(self->inputs[INCLINE_OPEN_PROJECT], NULL);
  renew(self);
  announce(self);
}

/* A project may be named by its Doxygen folder, or by the one above. */
static gboolean is_named(InclineOpenInput *input, const char *path) {
  const InclineDocument *document = document_of(input);
  g_autofree char *above = document && incline_document_is_project(document) && document->graph->docs_folder
                               ? g_path_get_dirname(document->graph->file)
                               : NULL;
  return input && (g_str_equal(reading_of(input)->path, path) || g_strcmp0(above, path) == 0 ||
                   (document && g_str_equal(document->graph->file, path)));
}

gboolean incline_navigator_holds(InclineNavigator *self, const char *path) {
  if (!path)
    return !self->shown->document && !self->trip.place;
  InclineOpenInput *const *inputs = self->trip.place ? self->trip.inputs : self->inputs;
  return is_named(inputs[INCLINE_OPEN_MAP], path) || is_named(inputs[INCLINE_OPEN_PROJECT], path);
}

static const InclineReadingJob *find_job(InclineOpenInput *const *inputs) {
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    if (inputs[role] && incline_open_input_get_job(inputs[role]))
      return incline_open_input_get_job(inputs[role]);
  return NULL;
}

InclineWait incline_navigator_get_wait(InclineNavigator *self) {
  const Trip *trip = &self->trip;
  const InclineReadingJob *job = find_job(trip->inputs);
  job = job ? job : find_job(self->inputs);
  if (job)
    return (InclineWait){job->reading->options.run_compiler ? _("Measuring with the compiler…")
                                                            : _("Reading…"),
                         job->progress, job->cancellable};
  if (!trip->progress)
    return (InclineWait){0};
  return (InclineWait){trip->place->kind == INCLINE_SHOWING_COMPARISON ? _("Comparing…") : _("Laying out…"),
                       trip->progress, trip->cancellable};
}

gboolean incline_navigator_is_loading(InclineNavigator *self) {
  return self->finding || self->trip.place || find_job(self->inputs) ||
         incline_presenter_is_busy(self->presenter);
}

gboolean incline_navigator_is_busy(InclineNavigator *self) {
  return incline_navigator_is_loading(self) || incline_accountant_is_busy(self->accountant);
}

InclineViewState *incline_navigator_get_state(InclineNavigator *self) {
  return self->state;
}

InclineWhatIf *incline_navigator_get_what_if(InclineNavigator *self) {
  return self->what_if;
}

void incline_navigator_set_map_kind(InclineNavigator *self, InclineShowingKind kind) {
  g_return_if_fail(kind == INCLINE_SHOWING_RECORDED || kind == INCLINE_SHOWING_OVERVIEW);
  self->map_kind = kind;
}

static void incline_navigator_finalize(GObject *object) {
  InclineNavigator *self = INCLINE_NAVIGATOR(object);
  incline_job_cancel(&self->finding);
  trip_clear(&self->trip);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_object(&self->inputs[role]);
  g_clear_pointer(&self->behind, incline_place_unref);
  incline_history_clear(&self->history);
  g_object_unref(self->accountant);
  g_object_unref(self->presenter);
  g_object_unref(self->what_if);
  g_object_unref(self->state);
  G_OBJECT_CLASS(incline_navigator_parent_class)->finalize(object);
}

static void incline_navigator_class_init(InclineNavigatorClass *class) {
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_navigator_finalize;
  changed_signal = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new("opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  outdated_signal = g_signal_new("outdated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void incline_navigator_init(InclineNavigator *self) {
  self->map_kind = INCLINE_SHOWING_RECORDED;
}

InclineNavigator *incline_navigator_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineNavigator *self = g_object_new(INCLINE_TYPE_NAVIGATOR, NULL);
  self->state = g_object_ref(state);
  self->shown = incline_view_state_get(state);
  self->what_if = incline_what_if_new();
  self->presenter = incline_presenter_new(state, self->what_if);
  self->accountant = incline_accountant_new(state);
  g_signal_connect_object(state, "leaving", G_CALLBACK(on_leaving), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->presenter, "arriving", G_CALLBACK(on_arriving), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->presenter, "arrived", G_CALLBACK(on_arrived), self, G_CONNECT_SWAPPED);
  return self;
}
