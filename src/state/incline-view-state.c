#include "incline-view-state.h"

#include "incline-job.h"
#include "incline-refit.h"
#include "incline-reveal.h"
#include "incline-slow-answers.h"

/* How a presentation follows on the one before. */
typedef enum {
  ARRIVAL_REFRESH,    /* with the present selection, zoom and position */
  ARRIVAL_MORE_BOXES, /* the same, but it moves to the selection or a match that the last one had no box for
                       */
  ARRIVAL_NEW_CENTRE, /* with the present selection, from its first screen */
  ARRIVAL_NEW_PLACE,  /* with the selection and the view that its place names */
} Arrival;

struct _InclineViewState {
  GObject parent;
  InclineShown shown;
  InclineSlowAnswers *slow_answers;
  gboolean anchor_is_pinned;

  /* The presentation job. Only a new place cancels one; other changes wait for it, and share the next. */
  GCancellable *job;
  Arrival arrival;          /* of the job */
  InclineInputs inputs;     /* of the place on show */
  InclineInputs new_inputs; /* of the new place that the job is for */

  /* What the next job has to catch up with, apart from the look. */
  gboolean inputs_have_changed, selection_has_moved;
  InclinePlace *adjusted; /* or NULL */
};

G_DEFINE_FINAL_TYPE(InclineViewState, incline_view_state, G_TYPE_OBJECT)

enum {
  PROP_SEARCH = 1,
  PROP_FILE_FILTER,
  PROP_TRANSITIVE,
  PROP_HIDE_SYSTEM,
  PROP_HIDE_IMPLIED,
  PROP_FOCUS_DEPTH,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal, hovered_signal, leaving_signal, arriving_signal, message_signal;

InclineViewState *incline_view_state_new(void) {
  return g_object_new(INCLINE_TYPE_VIEW_STATE, NULL);
}

const InclineShown *incline_view_state_get(InclineViewState *self) {
  return &self->shown;
}

const InclineShown *incline_view_state_observe(InclineViewState *self, GCallback callback,
                                               gpointer observer) {
  g_object_set_data_full(observer, "incline-view-state", g_object_ref(self), g_object_unref);
  g_signal_connect_object(self, "changed", callback, observer, G_CONNECT_SWAPPED);
  return &self->shown;
}

void incline_view_state_report(InclineViewState *self, const char *message) {
  g_signal_emit(self, message_signal, 0, message);
}

/* Starting the job. */

static void on_presentation_made(GObject *source, GAsyncResult *result, gpointer data);

static void start_job(InclineViewState *self, const InclinePlace *place, Arrival arrival,
                      InclineProgress *progress) {
  InclinePresentationSpec spec = {.place = (InclinePlace *)place,
                                  .inputs = arrival == ARRIVAL_NEW_PLACE ? self->new_inputs : self->inputs,
                                  .look = incline_refit_get_look(&self->shown),
                                  .search = self->shown.search,
                                  .previous = self->shown.presentation,
                                  .progress = progress};
  self->arrival = arrival;
  self->inputs_have_changed = FALSE;
  incline_presentation_make(&spec, &self->job, on_presentation_made, self);
}

/* Starts the job if the presentation on show no longer fits what has been asked for. */
static void catch_up(InclineViewState *self) {
  const InclineShown *shown = &self->shown;
  if (self->job || !shown->document)
    return;
  gboolean has_lost_selection = self->selection_has_moved && incline_refit_picture_lacks_selection(shown);
  self->selection_has_moved = FALSE;
  if (!has_lost_selection && !self->inputs_have_changed && !self->adjusted &&
      !incline_refit_look_has_changed(shown))
    return;
  g_autoptr(InclinePlace) place =
      self->adjusted ? g_steal_pointer(&self->adjusted) : incline_place_copy(shown->presentation->place);
  incline_selection_names_clear(&place->selection);
  place->selection = incline_selection_get_names(shown->selection, shown->document->graph);
  Arrival arrival = ARRIVAL_REFRESH;
  if (has_lost_selection)
    arrival = incline_refit_move_centre(shown, place) ? ARRIVAL_NEW_CENTRE : ARRIVAL_MORE_BOXES;
  start_job(self, place, arrival, NULL);
}

/* Publishing. */

static void take_slow_answers(InclineViewState *self) {
  InclineShown *shown = &self->shown;
  incline_slow_answers_ask(self->slow_answers, shown->project_or_map,
                           incline_shown_find_include(shown, shown->selection.edge), shown->document);
  shown->cuts = incline_slow_answers_get_cuts(self->slow_answers);
  shown->cuts_progress = incline_slow_answers_get_progress(self->slow_answers);
  shown->cuts_job = incline_slow_answers_get_cuts_job(self->slow_answers);
  shown->only_through = incline_slow_answers_get_only_through(self->slow_answers);
  shown->files_only_through = incline_slow_answers_get_files_only_through(self->slow_answers);
}

static void rebuild_highlight(InclineShown *shown) {
  g_clear_pointer(&shown->filtered_boxes, g_array_unref);
  shown->filtered_boxes = incline_shown_find_filtered_boxes(shown);
  InclineSubject subject = incline_shown_get_subject(shown);
  g_clear_pointer(&shown->chain, g_array_unref);
  g_clear_pointer(&shown->project_chain, g_array_unref);
  g_clear_pointer(&shown->picture.highlight, incline_highlight_unref);
  shown->chain = incline_subject_find_chain(&subject, &shown->chain_meaning);
  shown->project_chain = incline_shown_find_project_chain(shown);
  shown->picture.highlight = incline_subject_make_highlight(&subject, shown->chain, shown->chain_meaning);
}

/* Works out what follows from a change. */
static void derive(InclineViewState *self, InclineChange changes) {
  if (!self->shown.document)
    return;
  if (changes & INCLINE_CHANGE_SHOWING && self->shown.showing.kind == INCLINE_SHOWING_CUTS)
    incline_slow_answers_retry_cuts(self->slow_answers);
  take_slow_answers(self);
  if (changes & INCLINE_CHANGE_HIGHLIGHT)
    rebuild_highlight(&self->shown);
}

/* Nothing else emits "changed". */
static void publish(InclineViewState *self, InclineChange changes) {
  catch_up(self);
  g_signal_emit(self, changed_signal, 0, (guint)changes);
}

static void on_slow_answer(gpointer self, InclineSlowAnswer which) {
  InclineChange change = which == INCLINE_ANSWER_CUTS ? INCLINE_CHANGE_CUTS : INCLINE_CHANGE_HIGHLIGHT;
  derive(self, change);
  publish(self, change);
}

/* Taking a presentation. */

static void find_matches(InclineShown *shown) {
  g_clear_pointer(&shown->matches, g_array_unref);
  if (shown->search && shown->document)
    shown->matches = incline_search_find(shown->document->search, shown->search);
}

static InclineDocument *get_project_or_map(const InclinePresentation *presentation) {
  return presentation->project ? presentation->project : presentation->map;
}

static const InclineGraph *graph_of(const InclineDocument *document) {
  return document ? document->graph : NULL;
}

static InclineChange list_changes(const InclineShown *shown, const InclinePresentation *next) {
  InclineChange changes = INCLINE_CHANGE_SCENE | INCLINE_CHANGE_SHOWING;
  if (graph_of(shown->document) != next->document->graph)
    changes |= INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_HIGHLIGHT;
  else if (shown->document != next->document)
    changes |= INCLINE_CHANGE_WHAT_IF | INCLINE_CHANGE_HIGHLIGHT;
  if (graph_of(shown->project) != graph_of(next->project))
    changes |= INCLINE_CHANGE_PROJECT;
  const InclineDocument *project_or_map = get_project_or_map(next);
  if (shown->project_or_map == project_or_map)
    return changes;
  /* A what-if that adds includes has a graph of its own. */
  if (shown->project_or_map && incline_document_get_graph_as_read(shown->project_or_map) ==
                                   incline_document_get_graph_as_read(project_or_map))
    changes |= INCLINE_CHANGE_WHAT_IF;
  return changes | INCLINE_CHANGE_CUTS | INCLINE_CHANGE_HIGHLIGHT;
}

static InclineTab choose_tab(InclineShowingKind kind, gboolean lists_cycles) {
  if (incline_showing_is_table(kind))
    return kind == INCLINE_SHOWING_CUTS ? INCLINE_TAB_CUTS : INCLINE_TAB_HEADERS;
  return lists_cycles ? INCLINE_TAB_CYCLES : INCLINE_TAB_FOLDERS;
}

static void set_selection(InclineViewState *self, InclineSelection selection) {
  self->shown.selection = selection;
  if (selection.anchor == INCLINE_NONE)
    self->anchor_is_pinned = FALSE;
}

static gboolean are_about_project(const InclineVerdicts *verdicts, const InclineShown *shown) {
  return shown->project && verdicts->graph == incline_document_get_graph_as_read(shown->project);
}

/* Takes the reference. The one before is left to the caller. */
static void take_presentation(InclineShown *shown, InclinePresentation *presentation) {
  shown->presentation = presentation;
  shown->showing = presentation->showing;
  shown->layout = presentation->layout;
  shown->document = presentation->document;
  shown->project = presentation->project;
  shown->project_or_map = get_project_or_map(presentation);
  shown->comparison = presentation->comparison ? presentation->comparison->comparison : NULL;
  shown->saving =
      incline_mask_removes_any(shown->project_or_map->analysis->mask) ? &shown->project_or_map->saving : NULL;
  shown->excludes = presentation->excludes;
  shown->picture.scene = presentation->scene;
  if (shown->verdicts && !are_about_project(shown->verdicts, shown))
    g_clear_pointer(&shown->verdicts, incline_verdicts_unref);
  shown->hovered = INCLINE_NONE;
}

/* An error says why a name that the user typed selects nothing. */
static void enter_place(InclineViewState *self, const InclinePlace *place, GError **error) {
  InclineShown *shown = &self->shown;
  incline_inputs_set(&self->inputs, &self->new_inputs);
  incline_inputs_clear(&self->new_inputs);
  g_clear_pointer(&self->adjusted, incline_place_unref);
  self->selection_has_moved = self->anchor_is_pinned = FALSE;
  set_selection(self, incline_selection_find(&place->selection, shown->document, error));
  shown->tab = choose_tab(shown->showing.kind, place->lists_cycles);
  gboolean is_loop = shown->presentation->cycle && shown->selection.node == shown->showing.centre;
  shown->chain_meaning = is_loop ? INCLINE_CHAIN_LOOP : INCLINE_CHAIN_ORIGIN;
}

static void move_view(InclineViewState *self, const InclinePresentation *old, InclineView view) {
  const InclineShown *shown = &self->shown;
  gboolean is_same_picture = (self->arrival == ARRIVAL_REFRESH || self->arrival == ARRIVAL_MORE_BOXES) &&
                             shown->showing.kind == old->showing.kind &&
                             shown->layout.layout == old->layout.layout;
  if (!is_same_picture) {
    incline_reveal_new_scene(shown, view);
    return;
  }
  incline_viewport_replace_scene(shown->viewport, shown->picture.scene);
  if (self->arrival == ARRIVAL_MORE_BOXES && incline_selection_is_empty(shown->selection))
    incline_reveal_a_match(shown);
  else if (self->arrival == ARRIVAL_MORE_BOXES)
    incline_reveal_selection(shown);
}

static void on_presentation_made(GObject *source, GAsyncResult *result, gpointer data) {
  const InclinePlace *place = NULL;
  InclinePresentation *next = incline_presentation_make_finish(result, &place);
  if (!next)
    return;
  g_autoptr(InclineViewState) self = g_object_ref(data);
  InclineShown *shown = &self->shown;
  gboolean is_new_place = self->arrival == ARRIVAL_NEW_PLACE;
  if (is_new_place)
    g_signal_emit(self, arriving_signal, 0, next);
  g_autoptr(InclinePresentation) old = shown->presentation;
  g_autoptr(GError) error = NULL;
  InclineChange changes = list_changes(shown, next);
  take_presentation(shown, next);
  if (is_new_place) {
    changes |= INCLINE_CHANGE_HIGHLIGHT;
    enter_place(self, place, &error);
  } else {
    set_selection(self, incline_selection_follow(shown->selection, old->document, next->document));
    shown->tab = choose_tab(next->showing.kind, shown->tab == INCLINE_TAB_CYCLES);
  }
  if (changes & INCLINE_CHANGE_DOCUMENT)
    find_matches(shown);
  derive(self, changes);
  if (next->scene)
    move_view(self, old, is_new_place ? place->view : (InclineView){0});
  g_clear_object(&self->job);
  publish(self, changes);
  if (error)
    incline_view_state_report(self, error->message);
}

/* The navigator's requests. */

void incline_view_state_show(InclineViewState *self, const InclinePlace *place, const InclineInputs *inputs,
                             InclineProgress *progress) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && place && inputs);
  incline_inputs_set(&self->new_inputs, inputs);
  start_job(self, place, ARRIVAL_NEW_PLACE, progress);
}

void incline_view_state_stay(InclineViewState *self) {
  if (!self->job || self->arrival != ARRIVAL_NEW_PLACE)
    return;
  incline_job_cancel(&self->job);
  incline_inputs_clear(&self->new_inputs);
  /* That job may have displaced one that was catching up. */
  self->inputs_have_changed = TRUE;
  catch_up(self);
}

void incline_view_state_renew(InclineViewState *self, const InclineInputs *inputs) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && inputs);
  incline_inputs_set(&self->inputs, inputs);
  self->inputs_have_changed = TRUE;
  catch_up(self);
}

void incline_view_state_adjust(InclineViewState *self, const InclinePlace *place) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && place && self->shown.document);
  g_clear_pointer(&self->adjusted, incline_place_unref);
  self->adjusted = incline_place_copy(place);
  catch_up(self);
}

void incline_view_state_set_verdicts(InclineViewState *self, InclineVerdicts *verdicts) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && verdicts && are_about_project(verdicts, &self->shown));
  G_GNUC_UNUSED g_autoptr(InclineVerdicts) old = self->shown.verdicts;
  self->shown.verdicts = incline_verdicts_ref(verdicts);
  publish(self, INCLINE_CHANGE_VERDICTS);
}

gboolean incline_view_state_is_preparing(InclineViewState *self) {
  return self->job != NULL;
}

gboolean incline_view_state_is_busy(InclineViewState *self) {
  return self->job || incline_slow_answers_are_awaited(self->slow_answers);
}

/* The widgets' requests. */

void incline_view_state_set_lists_cycles(InclineViewState *self, gboolean lists_cycles) {
  self->shown.tab = choose_tab(self->shown.showing.kind, lists_cycles);
  publish(self, INCLINE_CHANGE_SHOWING);
}

static void set_file_filter(InclineViewState *self, const char *text) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && text);
  if (g_strcmp0(self->shown.file_filter, text[0] ? text : NULL) == 0)
    return;
  g_free(self->shown.file_filter);
  self->shown.file_filter = text[0] ? g_strdup(text) : NULL;
  InclineChange changes = INCLINE_CHANGE_FILTER;
  if (self->shown.document && self->shown.document->folders) {
    changes |= INCLINE_CHANGE_HIGHLIGHT;
    derive(self, changes);
    incline_reveal_a_match(&self->shown);
  }
  publish(self, changes);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FILE_FILTER]);
}

static void change_selection(InclineViewState *self, InclineSelection selection, InclineSelectFlags flags) {
  InclineShown *shown = &self->shown;
  gboolean moves = selection.node != shown->selection.node || selection.edge != shown->selection.edge;
  if (moves && !(flags & INCLINE_SELECT_QUIETLY))
    g_signal_emit(self, leaving_signal, 0);
  set_selection(self, selection);
  shown->chain_meaning = INCLINE_CHAIN_ORIGIN;
  derive(self, INCLINE_CHANGE_HIGHLIGHT);
  if (flags & INCLINE_SELECT_REVEAL)
    incline_reveal_selection(shown);
  self->selection_has_moved = TRUE;
  publish(self, INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_select(InclineViewState *self, guint node, InclineSelectFlags flags) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self));
  const InclineShown *shown = &self->shown;
  g_return_if_fail(node == INCLINE_NONE || (shown->document && node < shown->document->graph->n_nodes));
  InclineSelection selection = {node, INCLINE_NONE, INCLINE_NONE};
  if (flags & INCLINE_SELECT_TRACE)
    selection.anchor =
        shown->selection.anchor != INCLINE_NONE ? shown->selection.anchor : shown->selection.node;
  else if (self->anchor_is_pinned && node != INCLINE_NONE)
    selection.anchor = shown->selection.anchor;
  change_selection(self, selection, flags);
}

void incline_view_state_select_edge(InclineViewState *self, guint edge, InclineSelectFlags flags) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && self->shown.document);
  g_return_if_fail(edge == INCLINE_NONE || edge < self->shown.document->graph->n_edges);
  change_selection(self, (InclineSelection){INCLINE_NONE, edge, INCLINE_NONE}, flags);
}

void incline_view_state_pin_anchor(InclineViewState *self) {
  self->anchor_is_pinned = TRUE;
  self->shown.selection.anchor = self->shown.selection.node;
  incline_view_state_select(self, self->shown.selection.node, 0);
}

void incline_view_state_set_hovered(InclineViewState *self, guint node) {
  if (node == self->shown.hovered)
    return;
  self->shown.hovered = node;
  g_signal_emit(self, hovered_signal, 0);
}

void incline_view_state_set_search(InclineViewState *self, const char *text) {
  InclineShown *shown = &self->shown;
  if (g_strcmp0(self->shown.search, text[0] ? text : NULL) == 0)
    return;
  if (text[0] && !incline_selection_is_empty(shown->selection)) {
    g_signal_emit(self, leaving_signal, 0);
    set_selection(self, (InclineSelection){INCLINE_NONE, INCLINE_NONE, shown->selection.anchor});
    shown->chain_meaning = INCLINE_CHAIN_ORIGIN;
  }
  g_free(self->shown.search);
  shown->search = text[0] ? g_strdup(text) : NULL;
  find_matches(shown);
  derive(self, INCLINE_CHANGE_HIGHLIGHT);
  incline_reveal_a_match(shown);
  self->selection_has_moved = TRUE;
  publish(self, INCLINE_CHANGE_HIGHLIGHT);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEARCH]);
}

void incline_view_state_step_match(InclineViewState *self, int step) {
  const GArray *matches = self->shown.matches;
  if (!matches || matches->len == 0)
    return;
  guint next = step > 0 ? 0 : matches->len - 1;
  for (guint i = 0; i < matches->len; i++)
    if (g_array_index(matches, guint, i) == self->shown.selection.node)
      next = (i + matches->len + (guint)step) % matches->len;
  incline_view_state_select(self, g_array_index(matches, guint, next), INCLINE_SELECT_REVEAL);
}

void incline_view_state_set_palette(InclineViewState *self, const InclinePalette *palette) {
  if (palette == self->shown.picture.palette)
    return;
  self->shown.picture.palette = palette;
  publish(self, INCLINE_CHANGE_LOOK);
}

/* The object. */

static gboolean *get_flag(InclineShown *shown, guint id) {
  if (id == PROP_TRANSITIVE)
    return &shown->transitive;
  return id == PROP_HIDE_SYSTEM ? &shown->picture.hide_system : &shown->picture.hide_implied;
}

static void incline_view_state_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  InclineShown *shown = &INCLINE_VIEW_STATE(object)->shown;
  const char *text = id == PROP_SEARCH ? shown->search : shown->file_filter;
  if (id == PROP_SEARCH || id == PROP_FILE_FILTER)
    g_value_set_string(value, text ? text : "");
  else if (id == PROP_FOCUS_DEPTH)
    g_value_set_uint(value, shown->focus_depth);
  else
    g_value_set_boolean(value, *get_flag(shown, id));
}

static void incline_view_state_set_property(GObject *object, guint id, const GValue *value,
                                            GParamSpec *spec) {
  InclineViewState *self = INCLINE_VIEW_STATE(object);
  if (id == PROP_SEARCH) {
    incline_view_state_set_search(self, g_value_get_string(value));
  } else if (id == PROP_FILE_FILTER) {
    set_file_filter(self, g_value_get_string(value));
  } else if (id == PROP_FOCUS_DEPTH) {
    self->shown.focus_depth = g_value_get_uint(value);
    publish(self, INCLINE_CHANGE_LOOK);
  } else {
    *get_flag(&self->shown, id) = g_value_get_boolean(value);
    derive(self, INCLINE_CHANGE_HIGHLIGHT);
    publish(self, INCLINE_CHANGE_LOOK | INCLINE_CHANGE_HIGHLIGHT);
  }
}

static void incline_view_state_finalize(GObject *object) {
  InclineViewState *self = INCLINE_VIEW_STATE(object);
  InclineShown *shown = &self->shown;
  g_clear_pointer(&shown->picture.highlight, incline_highlight_unref);
  incline_job_cancel(&self->job);
  incline_slow_answers_free(self->slow_answers);
  incline_inputs_clear(&self->inputs);
  incline_inputs_clear(&self->new_inputs);
  g_clear_pointer(&self->adjusted, incline_place_unref);
  g_clear_pointer(&shown->chain, g_array_unref);
  g_clear_pointer(&shown->project_chain, g_array_unref);
  g_clear_pointer(&shown->matches, g_array_unref);
  g_clear_pointer(&shown->filtered_boxes, g_array_unref);
  g_clear_pointer(&shown->verdicts, incline_verdicts_unref);
  g_object_unref(shown->viewport);
  g_free(shown->search);
  g_free(shown->file_filter);
  g_clear_pointer(&shown->presentation, incline_presentation_unref);
  G_OBJECT_CLASS(incline_view_state_parent_class)->finalize(object);
}

static void incline_view_state_class_init(InclineViewStateClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = incline_view_state_get_property;
  object_class->set_property = incline_view_state_set_property;
  object_class->finalize = incline_view_state_finalize;

  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  properties[PROP_SEARCH] = g_param_spec_string("search", NULL, NULL, "", flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_FILE_FILTER] =
      g_param_spec_string("file-filter", NULL, NULL, "", flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_TRANSITIVE] = g_param_spec_boolean("transitive", NULL, NULL, FALSE, flags);
  properties[PROP_HIDE_SYSTEM] = g_param_spec_boolean("hide-system", NULL, NULL, FALSE, flags);
  properties[PROP_HIDE_IMPLIED] = g_param_spec_boolean("hide-implied", NULL, NULL, FALSE, flags);
  properties[PROP_FOCUS_DEPTH] = g_param_spec_uint("focus-depth", NULL, NULL, 1, G_MAXUINT, 1, flags);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);

  GType type = G_TYPE_FROM_CLASS(class);
  changed_signal =
      g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  hovered_signal = g_signal_new("hovered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  leaving_signal = g_signal_new("leaving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  arriving_signal =
      g_signal_new("arriving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  message_signal =
      g_signal_new("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void incline_view_state_init(InclineViewState *self) {
  InclineShown *shown = &self->shown;
  shown->viewport = incline_viewport_new();
  shown->picture.palette = incline_palette_get(FALSE, FALSE);
  shown->selection = INCLINE_NO_SELECTION;
  shown->hovered = shown->showing.centre = INCLINE_NONE;
  shown->focus_depth = 1;
  self->slow_answers = incline_slow_answers_new(on_slow_answer, self);
  incline_viewport_observe(shown->viewport, G_CALLBACK(catch_up), self);
}
