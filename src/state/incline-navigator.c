#include "incline-navigator.h"

#include "incline-history.h"
#include "incline-job.h"
#include "incline-look-up.h"
#include "incline-open-input.h"
#include "incline-tree-reader.h"
#include "incline-what-if.h"

typedef enum {
  MOVE_NEW,
  MOVE_OPEN, /* to an input that the user has named, which may be a map or a project */
  MOVE_REPLACE,
  MOVE_STEP,
} MoveKind;

/* A move to another place that is under way: first its inputs are read, and then the view state prepares it.
 */
typedef struct {
  InclinePlace *place; /* NULL while there is no move */
  InclineOpenInput *inputs[INCLINE_N_OPEN];
  MoveKind kind;
  int steps;     /* through the history */
  GStrv without; /* as in an opening, like the next */
  InclineTrust trust;
  gboolean awaits_resume;
  InclinePlace *asked_for;   /* the opening's own place, while a resumed one stands in for it; or NULL */
  InclineProgress *progress; /* once the view state has the place; with a cancellable for the user */
  GCancellable *cancellable;
} Move;

struct _InclineNavigator {
  GObject parent;
  InclineViewState *state;
  const InclineShown *shown; /* the state's */
  InclineWhatIf *what_if;
  InclineTrust trust;
  InclineLayout map_layout;

  InclineOpenInput *inputs[INCLINE_N_OPEN]; /* of what is on show; a project may not have been read yet */
  InclinePlace *behind;                     /* likewise, as in a place */
  InclineHistory history;
  Move move;
  GCancellable *finding;
};

G_DEFINE_FINAL_TYPE(InclineNavigator, incline_navigator, G_TYPE_OBJECT)

static guint changed_signal, leaving_signal, not_resumed_signal, opened_signal, outdated_signal;

static void announce(InclineNavigator *self) {
  g_signal_emit(self, changed_signal, 0);
}

static InclineDocument *document_of(InclineOpenInput *input) {
  return input ? incline_open_input_get_document(input) : NULL;
}

static const InclineReading *reading_of(InclineOpenInput *input) {
  return input ? incline_open_input_get_reading(input) : NULL;
}

static InclineDocument *get_project_or_map(InclineOpenInput *const *inputs) {
  InclineDocument *project = document_of(inputs[INCLINE_OPEN_PROJECT]);
  return project ? project : document_of(inputs[INCLINE_OPEN_MAP]);
}

/* The caller clears the result. */
static InclineInputs gather(InclineNavigator *self, InclineOpenInput *const *inputs, InclineTrust trust) {
  InclineInputs gathered = {.map_layout = self->map_layout};
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    incline_document_set(&gathered.documents[role], document_of(inputs[role]));
  const InclineDocument *project_or_map = get_project_or_map(inputs);
  g_autoptr(GArray) struck_out = incline_what_if_list_edges(self->what_if, project_or_map);
  if (struck_out->len > 0 || trust != INCLINE_TRUST_USUAL)
    gathered.mask = incline_mask_new(project_or_map->graph, struck_out, trust);
  g_autoptr(GArray) added = incline_what_if_list_added(self->what_if, project_or_map);
  if (struck_out->len > 0 && added->len > 0)
    gathered.added = g_steal_pointer(&added);
  const InclineReading *project = reading_of(inputs[INCLINE_OPEN_PROJECT]);
  if (project && project->options.excludes && project->options.excludes[0])
    gathered.excludes = g_strjoinv(", ", (GStrv)project->options.excludes);
  return gathered;
}

InclinePlace *incline_navigator_get_place(InclineNavigator *self) {
  g_return_val_if_fail(INCLINE_IS_NAVIGATOR(self), NULL);
  if (!self->shown->document)
    return NULL;
  InclinePlace *place = incline_shown_get_place(self->shown);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    if (self->inputs[role]) {
      InclineReading reading = incline_reading_without_compiler(reading_of(self->inputs[role]));
      incline_place_set_reading(place, role, &reading);
    }
  place->behind = self->behind ? incline_place_copy(self->behind) : NULL;
  return place;
}

/* Moves. */

static void move_clear(Move *move) {
  g_clear_pointer(&move->place, incline_place_unref);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_object(&move->inputs[role]);
  g_clear_pointer(&move->asked_for, incline_place_unref);
  g_strfreev(move->without);
  g_clear_pointer(&move->progress, g_atomic_rc_box_release);
  g_clear_object(&move->cancellable);
  *move = (Move){0};
}

static void give_up(InclineNavigator *self) {
  incline_job_cancel(&self->finding);
  move_clear(&self->move);
  incline_view_state_stay(self->state);
  announce(self);
}

static void on_wait_cancelled(InclineNavigator *self, GCancellable *cancellable) {
  if (cancellable == self->move.cancellable)
    give_up(self);
}

static gboolean map_belongs_to(const InclineGraph *map, InclineOpenInput *project) {
  const InclineDocument *read = document_of(project);
  return map->docs_folder &&
         g_strcmp0(map->docs_folder, read ? read->graph->docs_folder : reading_of(project)->path) == 0;
}

/* Puts what has been read in its right role, and drops what does not go with it. */
static void sort_inputs(Move *move) {
  InclineOpenInput **map = &move->inputs[INCLINE_OPEN_MAP], **project = &move->inputs[INCLINE_OPEN_PROJECT];
  const InclineDocument *document = document_of(*map);
  if (!document)
    return;
  gboolean is_map = !incline_document_is_project(document);
  if (is_map && *project && map_belongs_to(document->graph, *project))
    return;
  g_clear_object(project);
  if (!is_map)
    *project = g_steal_pointer(map);
  if (!move->place->readings[INCLINE_OPEN_OLD])
    g_clear_object(&move->inputs[INCLINE_OPEN_OLD]);
}

/* A map waits neither for the project beside it nor for its own slow parts, unless the place is a resumed
 * one, which may name files that only those have. */
static gboolean has_read_enough(const Move *move) {
  const InclinePlace *place = move->place;
  gboolean names_files = move->asked_for && (place->selection.node || place->centre);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++) {
    const InclineDocument *document = document_of(move->inputs[role]);
    gboolean is_resumed = move->asked_for && place->readings[role];
    gboolean may_follow = role == INCLINE_OPEN_PROJECT && move->inputs[INCLINE_OPEN_MAP] && !is_resumed;
    gboolean is_ready = document && !(names_files && document->graph->is_provisional);
    if (move->inputs[role] && !may_follow && !is_ready)
      return FALSE;
  }
  return TRUE;
}

/* A sentence, or NULL if there is nothing wrong. */
static const char *check_comparison(const Move *move) {
  const InclineDocument *old = document_of(move->inputs[INCLINE_OPEN_OLD]);
  if (!old || move->place->kind != INCLINE_SHOWING_COMPARISON)
    return NULL;
  if (!move->inputs[incline_document_is_project(old) ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP])
    return _("A map can be compared only with a map, and a project only with a project.");
  return NULL;
}

/* All of them, or with an error none. */
static void strike_out_named(InclineNavigator *self, const InclineDocument *document, GStrv names,
                             GError **error) {
  g_autoptr(GArray) edges =
      incline_look_up_whole_includes(document->analysis->graph, (const char *const *)names, error);
  if (!edges)
    return;
  for (guint i = 0; i < edges->len; i++) {
    g_autoptr(GArray) struck_out = incline_what_if_list_edges(self->what_if, document);
    g_autoptr(InclineMask) mask = incline_mask_new(document->graph, struck_out, INCLINE_TRUST_USUAL);
    if (!incline_mask_removes(mask, g_array_index(edges, guint, i)))
      incline_what_if_toggle(self->what_if, document, g_array_index(edges, guint, i));
  }
}

static void fail(InclineNavigator *self, const char *message) {
  if (self->move.kind == MOVE_STEP && message)
    incline_history_remove(&self->history, self->move.steps);
  g_autofree char *text = g_strdup(message);
  give_up(self);
  if (text)
    incline_view_state_report(self->state, text);
}

static void start_move(InclineNavigator *self, Move move);

/* Goes on with an opening, to another place. Takes both places. */
static void redirect(InclineNavigator *self, InclinePlace *place, InclinePlace *asked_for) {
  Move *move = &self->move;
  start_move(self, (Move){.place = place,
                          .kind = MOVE_OPEN,
                          .without = g_steal_pointer(&move->without),
                          .trust = move->trust,
                          .asked_for = asked_for});
}

/* What was stored must never keep an input from opening. A NULL message means that the user has cancelled. */
static void fail_to_reach(InclineNavigator *self, const char *message) {
  if (!message || !self->move.asked_for) {
    fail(self, message);
    return;
  }
  g_signal_emit(self, not_resumed_signal, 0, message);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_object(&self->move.inputs[role]);
  redirect(self, g_steal_pointer(&self->move.asked_for), NULL);
}

/* A file that is named with a project is shown among its neighbours. */
static void centre_on_named(InclinePlace *place, const InclineDocument *project) {
  guint node = incline_look_up(project->graph, place->selection.typed, NULL);
  if (node == INCLINE_NONE)
    return;
  place->kind = project->graph->docs_folder ? INCLINE_SHOWING_FOCUS : INCLINE_SHOWING_FILE_GRAPH;
  incline_place_set_centre(place, &project->graph->nodes[node]);
  place->outward = incline_document_choose_direction(project, node, place->outward);
}

/* `older_path` may be NULL. */
static void reread_for_comparing(InclineOpenInput *project, const char *older_path) {
  InclineReading reading = incline_reading_without_compiler(reading_of(project));
  reading.options.compared_with = older_path;
  incline_open_input_reread(project, &reading);
}

/* A compile database or the compiler on one side only would make for false changes. */
static gboolean has_read_alike(const Move *move) {
  InclineOpenInput *project = move->inputs[INCLINE_OPEN_PROJECT], *old = move->inputs[INCLINE_OPEN_OLD];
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
  Move *move = &self->move;
  if (move->awaits_resume)
    return;
  sort_inputs(move);
  if (!has_read_enough(move) || !has_read_alike(move))
    return;
  const char *mismatch = check_comparison(move);
  if (mismatch && !move->asked_for) {
    fail(self, mismatch);
    return;
  }
  if (mismatch) {
    g_signal_emit(self, not_resumed_signal, 0, mismatch);
    g_clear_object(&move->inputs[INCLINE_OPEN_OLD]);
  }
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) without = g_steal_pointer(&move->without);
  strike_out_named(self, get_project_or_map(move->inputs), without, &error);
  if (error) {
    fail(self, error->message);
    return;
  }
  if (!move->inputs[INCLINE_OPEN_MAP] && move->place->selection.typed &&
      move->place->kind == INCLINE_SHOWING_NOTHING)
    centre_on_named(move->place, document_of(move->inputs[INCLINE_OPEN_PROJECT]));
  if (!move->progress) {
    move->progress = g_atomic_rc_box_new0(InclineProgress);
    move->cancellable = g_cancellable_new();
    g_signal_connect_object(move->cancellable, "cancelled", G_CALLBACK(on_wait_cancelled), self,
                            G_CONNECT_SWAPPED);
  }
  g_auto(InclineInputs) inputs = gather(self, move->inputs, move->trust);
  incline_view_state_show(self->state, move->place, &inputs, move->progress);
}

static gboolean has_input(InclineOpenInput *const *inputs, InclineOpenInput *input) {
  return inputs[INCLINE_OPEN_MAP] == input || inputs[INCLINE_OPEN_PROJECT] == input ||
         inputs[INCLINE_OPEN_OLD] == input;
}

static void renew(InclineNavigator *self) {
  g_auto(InclineInputs) inputs = gather(self, self->inputs, self->trust);
  incline_view_state_renew(self->state, &inputs);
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
  if (has_input(self->move.inputs, input))
    advance(self);
  else if (input == self->inputs[INCLINE_OPEN_PROJECT] && !self->move.place)
    move_focus_to_project(self);
  announce(self);
}

static void on_input_failed(InclineNavigator *self, const char *message, InclineOpenInput *input) {
  Move *move = &self->move;
  gboolean is_unread = !document_of(input);
  if (is_unread && self->inputs[INCLINE_OPEN_PROJECT] == input)
    g_clear_object(&self->inputs[INCLINE_OPEN_PROJECT]);
  if (is_unread && move->inputs[INCLINE_OPEN_PROJECT] == input && move->inputs[INCLINE_OPEN_MAP] &&
      !move->asked_for)
    g_clear_object(&move->inputs[INCLINE_OPEN_PROJECT]);
  if ((is_unread || !move->progress) && has_input(move->inputs, input))
    fail_to_reach(self, message);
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
static gboolean serves(InclineOpenInput *input, const InclineReading *wanted, MoveKind kind) {
  const InclineReading *has = reading_of(input);
  if (!has || kind == MOVE_OPEN)
    return incline_reading_equal(has, wanted);
  return g_str_equal(has->path, wanted->path) &&
         g_strcmp0(has->options.shown_map, wanted->options.shown_map) == 0 &&
         has->options.has_direction == wanted->options.has_direction &&
         has->options.outward == wanted->options.outward;
}

static InclineOpenInput *find_or_open(InclineNavigator *self, InclineInputRole role,
                                      const InclineReading *reading, MoveKind kind) {
  if (serves(self->inputs[role], reading, kind))
    return g_object_ref(self->inputs[role]);
  if (serves(self->move.inputs[role], reading, kind))
    return g_object_ref(self->move.inputs[role]);
  /* What has been located for one map of a set serves all of them. */
  InclineReading own = *reading;
  const InclineReading *map = reading_of(self->inputs[INCLINE_OPEN_MAP]);
  if (kind != MOVE_OPEN && map && g_str_equal(map->path, reading->path)) {
    own.options.sources_folder = map->options.sources_folder;
    own.options.docs_folder = map->options.docs_folder;
  }
  return open_input(self, &own);
}

/* Takes the places and the `without` of `move`. */
static void start_move(InclineNavigator *self, Move move) {
  InclineReading *const *readings = move.place->readings;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    move.inputs[role] = readings[role] ? find_or_open(self, role, readings[role], move.kind) : NULL;
  if (!move.inputs[INCLINE_OPEN_PROJECT])
    g_set_object(&move.inputs[INCLINE_OPEN_PROJECT], self->inputs[INCLINE_OPEN_PROJECT]);
  const InclineDocument *old = document_of(self->inputs[INCLINE_OPEN_OLD]);
  if (!move.inputs[INCLINE_OPEN_OLD] && old && incline_document_is_project(old) &&
      move.inputs[INCLINE_OPEN_PROJECT] == self->inputs[INCLINE_OPEN_PROJECT])
    move.inputs[INCLINE_OPEN_OLD] = g_object_ref(self->inputs[INCLINE_OPEN_OLD]);
  if (move.kind != MOVE_OPEN)
    move.trust = self->trust;
  incline_job_cancel(&self->finding);
  move_clear(&self->move);
  self->move = move;
  advance(self);
  if (!self->move.progress)
    incline_view_state_stay(self->state);
  announce(self);
}

static void on_arriving(InclineNavigator *self, const InclinePresentation *presentation) {
  Move *move = &self->move;
  g_signal_emit(self, leaving_signal, 0);
  InclinePlace *left = move->kind != MOVE_REPLACE ? incline_navigator_get_place(self) : NULL;
  if (left && move->kind == MOVE_STEP)
    incline_history_move(&self->history, left, move->steps);
  else if (left)
    incline_history_push(&self->history, left);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_set_object(&self->inputs[role], move->inputs[role]);
  g_clear_pointer(&self->behind, incline_place_unref);
  self->behind = g_steal_pointer(&move->place->behind);
  self->trust = move->trust;
  gboolean has_opened = move->kind == MOVE_OPEN;
  gboolean is_project =
      presentation->project && (move->place->readings[INCLINE_OPEN_PROJECT] || !presentation->map);
  move_clear(move);
  if (has_opened)
    g_signal_emit(self, opened_signal, 0, is_project ? presentation->project : presentation->map);
}

/* Having nothing selected is no place worth going back to. A step that is under way needs the history as it
 * is, and will note the place that it leaves. */
static void on_leaving(InclineNavigator *self) {
  if (incline_selection_is_empty(self->shown->selection) || self->move.kind == MOVE_STEP)
    return;
  incline_history_push(&self->history, incline_navigator_get_place(self));
}

void incline_navigator_go(InclineNavigator *self, const InclinePlace *place) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && place);
  g_return_if_fail(place->readings[INCLINE_OPEN_MAP] || place->readings[INCLINE_OPEN_PROJECT] ||
                   self->inputs[INCLINE_OPEN_PROJECT]);
  start_move(self, (Move){.place = incline_place_copy(place), .kind = MOVE_NEW});
}

void incline_navigator_replace(InclineNavigator *self, const InclinePlace *place) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && place && self->shown->document);
  start_move(self, (Move){.place = incline_place_copy(place), .kind = MOVE_REPLACE});
}

void incline_navigator_open(InclineNavigator *self, const InclineOpening *opening) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && opening && opening->reading.path);
  InclinePlace *place =
      incline_place_copy(&(InclinePlace){.layout = opening->layout,
                                         .selection.typed = (char *)opening->select_name,
                                         .view = {.scale = opening->fit, .fitted = opening->fit}});
  InclineReading reading = incline_reading_without_compiler(&opening->reading);
  gboolean is_open_project = incline_reading_equal(&reading, reading_of(self->inputs[INCLINE_OPEN_PROJECT]));
  incline_place_set_reading(place, is_open_project ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP, &reading);
  if (opening->against) {
    place->kind = INCLINE_SHOWING_COMPARISON;
    place->readings[INCLINE_OPEN_OLD] = incline_reading_new_alike(&reading, opening->against);
  }
  if (opening->has_layout && incline_layout_get_info(opening->layout)->opens_maps)
    self->map_layout = opening->layout;
  start_move(self, (Move){.place = place,
                          .kind = MOVE_OPEN,
                          .without = g_strdupv((GStrv)opening->without),
                          .trust = opening->trust,
                          .awaits_resume = opening->awaits_resume});
}

/* The role in which an opening reads its input, before it is known to be a map or a project. */
static InclineInputRole get_opening_role(const InclinePlace *place) {
  return place->readings[INCLINE_OPEN_PROJECT] ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP;
}

void incline_navigator_resume(InclineNavigator *self, const InclinePlace *place) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self));
  Move *move = &self->move;
  if (!move->awaits_resume)
    return;
  move->awaits_resume = FALSE;
  if (!place) {
    advance(self);
    announce(self);
    return;
  }
  InclinePlace *resumed = incline_place_copy(place->kind == INCLINE_SHOWING_NOTHING ? move->place : place);
  const InclineReading *reading = place->readings[get_opening_role(place)];
  /* In the opening's role, a reading that has not changed goes on. */
  if (!resumed->readings[INCLINE_OPEN_MAP] || !resumed->readings[INCLINE_OPEN_PROJECT]) {
    incline_place_set_reading(resumed, get_opening_role(resumed), NULL);
    incline_place_set_reading(resumed, get_opening_role(move->place), reading);
  }
  const InclineReading *old = move->place->readings[INCLINE_OPEN_OLD];
  if (old) {
    g_autoptr(InclineReading) alike = incline_reading_new_alike(reading, old->path);
    incline_place_set_reading(resumed, INCLINE_OPEN_OLD, alike);
  }
  redirect(self, resumed, incline_place_copy(move->place));
}

typedef struct {
  InclinePlaceFinder *find;
  gpointer data;
  GDestroyNotify free_data;
} Finding;

static void finding_free(gpointer data) {
  Finding *finding = data;
  finding->free_data(finding->data);
  g_free(finding);
}

static void find_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Finding *finding = data;
  GError *error = NULL;
  InclinePlace *place = finding->find(finding->data, &error);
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
  Finding *finding = g_new(Finding, 1);
  *finding = (Finding){find, data, free_data};
  incline_job_run(&self->finding, find_in_thread, finding, finding_free, on_found, self);
  announce(self);
}

/* A step that is taken before the last has arrived counts from where that leads. */
gboolean incline_navigator_can_step(InclineNavigator *self, InclineStep step) {
  int steps = self->move.steps + step;
  return steps == 0 || incline_history_peek(&self->history, steps);
}

void incline_navigator_step(InclineNavigator *self, InclineStep step) {
  g_return_if_fail(incline_navigator_can_step(self, step));
  int steps = self->move.steps + step;
  if (steps == 0)
    give_up(self);
  else
    start_move(self, (Move){.place = incline_place_copy(incline_history_peek(&self->history, steps)),
                            .kind = MOVE_STEP,
                            .steps = steps});
}

/* What is on show. */

void incline_navigator_show_what_if(InclineNavigator *self) {
  renew(self);
  if (self->move.progress)
    advance(self);
  announce(self);
}

void incline_navigator_adjust(InclineNavigator *self, const InclinePlace *place) {
  incline_view_state_adjust(self->state, place);
  announce(self);
}

const InclineReading *incline_navigator_get_reading(InclineNavigator *self, InclineInputRole role) {
  return reading_of(self->inputs[role]);
}

void incline_navigator_reread(InclineNavigator *self, InclineInputRole role, const InclineReading *reading) {
  g_return_if_fail(INCLINE_IS_NAVIGATOR(self) && self->inputs[role] && reading);
  incline_open_input_reread(self->inputs[role], reading);
}

gboolean incline_navigator_is_outdated(InclineNavigator *self) {
  InclineOpenInput *project = self->inputs[INCLINE_OPEN_PROJECT];
  return project && incline_open_input_is_outdated(project);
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
  if (input && g_str_equal(reading_of(input)->path, path))
    return TRUE;
  const InclineDocument *document = document_of(input);
  if (!document)
    return FALSE;
  gboolean is_site = incline_document_is_project(document) && document->graph->docs_folder;
  g_autofree char *above = g_path_get_dirname(document->graph->file);
  return g_str_equal(document->graph->file, path) || (is_site && g_str_equal(above, path));
}

gboolean incline_navigator_holds(InclineNavigator *self, const char *path) {
  if (!path)
    return !self->shown->document && !self->move.place;
  InclineOpenInput *const *inputs = self->move.place ? self->move.inputs : self->inputs;
  return is_named(inputs[INCLINE_OPEN_MAP], path) || is_named(inputs[INCLINE_OPEN_PROJECT], path);
}

static const InclineReadingJob *find_job(InclineOpenInput *const *inputs) {
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    if (inputs[role] && incline_open_input_get_job(inputs[role]))
      return incline_open_input_get_job(inputs[role]);
  return NULL;
}

InclineWait incline_navigator_get_wait(InclineNavigator *self) {
  const Move *move = &self->move;
  const InclineReadingJob *job = find_job(move->inputs);
  job = job ? job : find_job(self->inputs);
  if (job)
    return (InclineWait){job->reading->options.run_compiler ? _("Measuring with the compiler…")
                                                            : _("Reading…"),
                         job->progress, job->cancellable};
  if (!move->progress)
    return (InclineWait){0};
  return (InclineWait){move->place->kind == INCLINE_SHOWING_COMPARISON ? _("Comparing…") : _("Laying out…"),
                       move->progress, move->cancellable};
}

gboolean incline_navigator_is_loading(InclineNavigator *self) {
  return self->finding || self->move.place || find_job(self->inputs) ||
         incline_view_state_is_preparing(self->state);
}

gboolean incline_navigator_is_busy(InclineNavigator *self) {
  return incline_navigator_is_loading(self) || incline_view_state_is_busy(self->state);
}

InclineViewState *incline_navigator_get_state(InclineNavigator *self) {
  return self->state;
}

InclineWhatIf *incline_navigator_get_what_if(InclineNavigator *self) {
  return self->what_if;
}

void incline_navigator_set_map_layout(InclineNavigator *self, InclineLayout layout) {
  g_return_if_fail(incline_layout_get_info(layout)->opens_maps);
  self->map_layout = layout;
}

static void incline_navigator_finalize(GObject *object) {
  InclineNavigator *self = INCLINE_NAVIGATOR(object);
  incline_job_cancel(&self->finding);
  move_clear(&self->move);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_object(&self->inputs[role]);
  g_clear_pointer(&self->behind, incline_place_unref);
  incline_history_clear(&self->history);
  incline_what_if_free(self->what_if);
  g_object_unref(self->state);
  G_OBJECT_CLASS(incline_navigator_parent_class)->finalize(object);
}

static void incline_navigator_class_init(InclineNavigatorClass *class) {
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_navigator_finalize;
  changed_signal = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  leaving_signal = g_signal_new("leaving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  not_resumed_signal = g_signal_new("not-resumed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                    1, G_TYPE_STRING);
  opened_signal =
      g_signal_new("opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  outdated_signal = g_signal_new("outdated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void incline_navigator_init(InclineNavigator *self) {
}

InclineNavigator *incline_navigator_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineNavigator *self = g_object_new(INCLINE_TYPE_NAVIGATOR, NULL);
  self->state = g_object_ref(state);
  self->shown = incline_view_state_get(state);
  self->what_if = incline_what_if_new();
  g_signal_connect_object(state, "leaving", G_CALLBACK(on_leaving), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(state, "arriving", G_CALLBACK(on_arriving), self, G_CONNECT_SWAPPED);
  return self;
}
