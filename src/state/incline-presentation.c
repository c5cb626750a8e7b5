#include "incline-presentation.h"

#include "incline-job.h"
#include "incline-matrix-scene.h"
#include "incline-subsystem.h"
#include "incline-tree-layout.h"

#include <string.h>

/* The documents. */

static gboolean masks_are_equal(const InclineMask *a, const InclineMask *b) {
  if (!a || !b)
    return a == b;
  return a->trust == b->trust && a->removed->len == b->removed->len &&
         (a->removed->len == 0 ||
          memcmp(a->removed->data, b->removed->data, a->removed->len * sizeof(guint)) == 0);
}

static InclineDocument *apply_mask(InclineDocument *input, InclineMask *mask, InclineDocument *previous) {
  if (previous && previous->graph == input->graph && masks_are_equal(previous->analysis->mask, mask))
    return incline_document_ref(previous);
  return mask ? incline_document_new_masked(input, input->analysis->graph, mask)
              : incline_document_ref(input);
}

static InclineMask *carry_mask_over(const InclineDocument *project, const InclineDocument *map) {
  const InclineMask *mask = project->analysis->mask;
  if (!mask)
    return NULL;
  g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < mask->removed->len; i++) {
    guint edge = incline_document_find_twin_edge(map, project->graph, g_array_index(mask->removed, guint, i));
    if (edge != INCLINE_NONE)
      g_array_append_val(removed, edge);
  }
  return incline_mask_new(map->graph, removed, mask->trust);
}

/* Whether `edited` is `origin` with just these includes, which `origin` lacks. */
static gboolean has_added(const InclineGraph *edited, const InclineGraph *origin, const GArray *added) {
  if (edited->nodes != origin->nodes || edited->n_edges != origin->n_edges + added->len)
    return FALSE;
  for (guint i = 0; i < added->len; i++) {
    InclineEdgeEnds ends = g_array_index(added, InclineEdgeEnds, i);
    if (incline_graph_find_edge(edited, ends.from, ends.to) == INCLINE_NONE)
      return FALSE;
  }
  return TRUE;
}

static InclineDocument *apply_what_if(InclineDocument *project, const InclineInputs *inputs,
                                      InclineDocument *previous) {
  if (!inputs->added)
    return apply_mask(project, inputs->mask, previous);
  InclineGraph *origin = project->analysis->graph;
  g_autoptr(InclineGraph) graph = previous && has_added(previous->graph, origin, inputs->added)
                                      ? incline_graph_ref(previous->analysis->graph)
                                      : incline_edited_graph_new_with(origin, inputs->added);
  g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < inputs->mask->removed->len; i++) {
    const InclineEdge *struck = &origin->edges[g_array_index(inputs->mask->removed, guint, i)];
    guint edge = incline_graph_find_edge(graph, struck->from, struck->to);
    g_array_append_val(removed, edge);
  }
  g_autoptr(InclineMask) mask = incline_mask_new(graph, removed, inputs->mask->trust);
  if (previous && previous->graph == graph && masks_are_equal(previous->analysis->mask, mask))
    return incline_document_ref(previous);
  return incline_document_new_masked(project, graph, mask);
}

/* NULL if it was cancelled. */
static InclineDocument *compare(const InclineDocument *old, const InclineDocument *new,
                                const InclinePresentationSpec *spec, GCancellable *cancellable) {
  InclineDocument *previous = spec->previous ? spec->previous->comparison : NULL;
  if (previous && previous->comparison->sides[INCLINE_OLD].graph == old->graph &&
      previous->comparison->sides[INCLINE_NEW].graph == new->graph)
    return incline_document_ref(previous);
  g_autoptr(InclineMask) mask = incline_mask_new(new->graph, NULL, incline_mask_get_trust(spec->inputs.mask));
  g_autoptr(InclineComparison) comparison =
      incline_comparison_new(old->analysis->graph, new->analysis->graph, mask, spec->progress, cancellable);
  return comparison ? incline_document_new_for_comparison(comparison) : NULL;
}

static void add_documents(InclinePresentation *self, const InclinePresentationSpec *spec,
                          GCancellable *cancellable) {
  static const InclinePresentation nothing = {0};
  const InclinePresentation *previous = spec->previous ? spec->previous : &nothing;
  InclineDocument *map = spec->inputs.documents[INCLINE_OPEN_MAP],
                  *project = spec->inputs.documents[INCLINE_OPEN_PROJECT],
                  *old = spec->inputs.documents[INCLINE_OPEN_OLD];
  self->project = project ? apply_what_if(project, &spec->inputs, previous->project) : NULL;
  if (map) {
    g_autoptr(InclineMask) carried = project ? carry_mask_over(self->project, map) : NULL;
    self->map = apply_mask(map, project ? carried : spec->inputs.mask, previous->map);
  }
  if (!old)
    return;
  const InclineDocument *newer = incline_document_is_project(old) ? project : map;
  if (newer)
    self->comparison = compare(old, newer, spec, cancellable);
}

static gboolean has_same_folders(const InclinePlace *a, const InclinePlace *b) {
  return a->opened && b->opened &&
         g_strv_equal((const char *const *)a->opened, (const char *const *)b->opened) &&
         g_strcmp0(a->subsystem, b->subsystem) == 0 && a->shows_tests == b->shows_tests;
}

/* Of the project, or with `comparison` of what has changed in it. */
static InclineDocument *group_by_folders(const InclinePresentation *self, InclineComparison *comparison,
                                         const InclinePresentation *previous) {
  const InclinePlace *place = self->place;
  g_assert(self->project);
  const InclineAnalysis *project = self->project->analysis;
  const InclineFolders *before = previous ? previous->document->folders : NULL;
  if (before && before->comparison == comparison && previous->project == self->project &&
      has_same_folders(previous->place, place))
    return incline_document_ref(previous->document);
  InclineFoldersSpec spec = {.subsystem = place->subsystem,
                             .opened = (const char *const *)place->opened,
                             .hides_tests = !place->shows_tests};
  g_autoptr(InclineFolders) folders = comparison ? incline_folders_new_for_changes(comparison, &spec)
                                                 : incline_folders_new(project->graph, project->mask, &spec);
  return incline_document_new_for_folders(folders);
}

static gboolean shows_changed_folders(const InclinePresentation *self) {
  if (self->place->kind != INCLINE_SHOWING_COMPARISON || !self->comparison ||
      self->comparison->graph->kind != INCLINE_KIND_PROJECT)
    return FALSE;
  return self->place->layout == INCLINE_LAYOUT_MATRIX ||
         incline_comparison_is_too_large_to_draw(self->comparison->comparison);
}

/* What is shown. */

/* NULL if the inputs have nothing of that kind, and for the folders, whose document is yet to be made. */
static InclineDocument *find_document(const InclinePresentation *self, const InclinePlace *place,
                                      InclineShowingKind kind) {
  switch (kind) {
  case INCLINE_SHOWING_MAP:
    return self->map;
  case INCLINE_SHOWING_FOCUS:
    if (place->compares)
      return self->comparison;
    return self->map ? self->map : self->project;
  case INCLINE_SHOWING_WAYS:
    return self->map ? self->map : self->project;
  case INCLINE_SHOWING_CYCLE:
  case INCLINE_SHOWING_FILE_GRAPH:
  case INCLINE_SHOWING_HEADERS:
    return self->project;
  case INCLINE_SHOWING_COMPARISON:
    return self->comparison;
  case INCLINE_SHOWING_CUTS:
    return self->project ? self->project : self->map;
  default:
    return NULL;
  }
}

static gboolean has_centre(InclineShowingKind kind) {
  return incline_showing_is_close_up(kind) || kind == INCLINE_SHOWING_FILE_GRAPH;
}

/* For a place that names no kind, or whose document or centre has gone. */
static void fall_back(InclinePresentation *self, InclineLayout map_layout) {
  InclinePlace *place = self->place;
  gboolean shows_folders = self->project && (!self->map || place->kind == INCLINE_SHOWING_FOLDERS);
  InclineShowingKind kind = shows_folders ? INCLINE_SHOWING_FOLDERS : INCLINE_SHOWING_MAP;
  if (kind == place->kind)
    return;
  if (!shows_folders)
    place->layout = map_layout;
  else if (place->kind != INCLINE_SHOWING_NOTHING)
    place->layout = INCLINE_LAYOUT_RECORDED;
  place->kind = kind;
  incline_place_set_opened(place, NULL);
}

/* Settles the place on what the documents have. */
static void choose_document(InclinePresentation *self, const InclinePresentationSpec *spec) {
  InclinePlace *place = self->place;
  InclineDocument *document = find_document(self, place, place->kind);
  guint centre =
      document && has_centre(place->kind) ? incline_document_find(document, place->centre) : INCLINE_NONE;
  if (!document || (has_centre(place->kind) && centre == INCLINE_NONE)) {
    fall_back(self, spec->inputs.map_layout);
    document = find_document(self, place, place->kind);
  }
  if (place->kind == INCLINE_SHOWING_CYCLE) {
    guint cycle = incline_document_find_cycle(document, centre);
    if (cycle == INCLINE_NONE)
      place->kind = INCLINE_SHOWING_FOCUS;
    else
      self->cycle = &g_array_index(document->cycles, InclineCycle, cycle);
  }
  if (place->kind == INCLINE_SHOWING_WAYS && incline_document_find(document, place->start) == INCLINE_NONE)
    place->kind = INCLINE_SHOWING_FOCUS;
  g_assert(document || self->project);
  if (!self->project || !incline_subsystem_holds_any_file(place->subsystem, self->project->graph))
    incline_place_set_subsystem(place, NULL);
  if (shows_changed_folders(self))
    self->document = group_by_folders(self, self->comparison->comparison, spec->previous);
  else
    self->document = document ? incline_document_ref(document) : group_by_folders(self, NULL, spec->previous);
  self->showing = (InclineShowing){place->kind, centre, place->outward};
  incline_place_set_centre(place, centre != INCLINE_NONE ? &self->document->graph->nodes[centre] : NULL);
  place->compares = self->document->comparison != NULL;
  if (self->document->folders)
    incline_place_set_opened(place, (const char *const *)self->document->folders->opened);
}

/* The picture. */

static InclineLayout choose_layout(const InclinePresentation *self, InclineLayout map_layout) {
  const InclinePlace *place = self->place;
  const InclineGraph *graph = self->document->graph;
  if (incline_showing_is_close_up(place->kind))
    return INCLINE_LAYOUT_FOCUS;
  const InclineLayoutInfo *wanted = incline_layout_get_info(place->layout);
  gboolean has_no_wish = place->layout == INCLINE_LAYOUT_RECORDED && place->kind != INCLINE_SHOWING_MAP;
  const InclineFolders *folders = self->document->folders;
  if (folders && (has_no_wish || folders->comparison))
    return incline_matrix_choose_layout(folders);
  if (!has_no_wish && !wanted->is_close_up && wanted->suits(graph))
    return place->layout;
  if (place->kind == INCLINE_SHOWING_FILE_GRAPH)
    return incline_tree_layout_choose(graph, self->showing.centre, place->outward, map_layout);
  return INCLINE_LAYOUT_OVERVIEW;
}

InclineSubject incline_presentation_get_subject(const InclinePresentation *self) {
  InclineSubject subject = {
      .analysis = self->document->analysis,
      .layout = self->layout,
      .comparison = self->showing.kind == INCLINE_SHOWING_COMPARISON ? self->document->comparison : NULL,
      .cycle = self->cycle,
      .selection = INCLINE_NO_SELECTION};
  subject.layout.nodes = subject.layout.kept = subject.layout.found = NULL;
  return subject;
}

static void lay_out(InclinePresentation *self, const InclinePresentationSpec *spec) {
  InclineDocument *document = self->document;
  InclinePlace *place = self->place;
  g_autoptr(GArray) matches = spec->search ? incline_search_find(document->search, spec->search) : NULL;
  place->layout = choose_layout(self, spec->inputs.map_layout);
  InclineSubject subject = incline_presentation_get_subject(self);
  subject.selection = incline_selection_find(&spec->place->selection, document, NULL);
  subject.matches = matches;
  subject.layout = spec->look;
  subject.layout.layout = place->layout;
  subject.layout.centre = has_centre(place->kind) ? self->showing.centre : 0;
  subject.layout.opened = place->opened;
  if (place->kind == INCLINE_SHOWING_FILE_GRAPH)
    subject.layout.scope = place->outward == INCLINE_OUT ? INCLINE_SCOPE_INCLUDES : INCLINE_SCOPE_INCLUDERS;
  g_autoptr(InclineWays) ways = NULL;
  if (place->kind == INCLINE_SHOWING_WAYS)
    ways = incline_ways_new(document->graph, document->analysis->mask,
                            incline_document_find(document, place->start), self->showing.centre);
  subject.layout.ways = ways;
  self->layout = incline_subject_make_layout_spec(&subject);
  self->scene = place->layout == INCLINE_LAYOUT_RECORDED ? incline_scene_ref(document->scene)
                                                         : incline_lay_out(document->analysis, &self->layout);
}

/* The job. */

static InclinePlace *copy_what_is_shown(const InclinePlace *place) {
  InclinePlace part = *place;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    part.readings[role] = NULL;
  part.selection = (InclineSelectionNames){0};
  part.view = (InclineView){0};
  part.behind = NULL;
  return incline_place_copy(&part);
}

static void make_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const InclinePresentationSpec *spec = data;
  InclinePresentation *self = g_atomic_rc_box_new0(InclinePresentation);
  self->place = copy_what_is_shown(spec->place);
  self->excludes = g_strdup(spec->inputs.excludes);
  add_documents(self, spec, cancellable);
  choose_document(self, spec);
  if (!incline_showing_is_table(self->showing.kind))
    lay_out(self, spec);
  g_task_return_pointer(task, self, (GDestroyNotify)incline_presentation_unref);
}

static void spec_free(gpointer data) {
  InclinePresentationSpec *spec = data;
  incline_place_unref(spec->place);
  incline_inputs_clear(&spec->inputs);
  g_free(spec->search);
  g_clear_pointer(&spec->previous, incline_presentation_unref);
  g_clear_pointer(&spec->progress, g_atomic_rc_box_release);
  g_free(spec);
}

void incline_presentation_make(const InclinePresentationSpec *spec, GCancellable **job,
                               GAsyncReadyCallback done, gpointer owner) {
  g_return_if_fail(spec->place && (spec->inputs.documents[INCLINE_OPEN_MAP] ||
                                   spec->inputs.documents[INCLINE_OPEN_PROJECT]));
  InclinePresentationSpec *copy = g_new(InclinePresentationSpec, 1);
  *copy =
      (InclinePresentationSpec){.place = incline_place_copy(spec->place),
                                .look = spec->look,
                                .search = g_strdup(spec->search),
                                .previous = spec->previous ? incline_presentation_ref(spec->previous) : NULL,
                                .progress = spec->progress ? g_atomic_rc_box_acquire(spec->progress) : NULL};
  incline_inputs_set(&copy->inputs, &spec->inputs);
  incline_job_run(job, make_in_thread, copy, spec_free, done, owner);
}

InclinePresentation *incline_presentation_make_finish(GAsyncResult *result, const InclinePlace **asked_for) {
  const InclinePresentationSpec *spec = g_task_get_task_data(G_TASK(result));
  *asked_for = spec->place;
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

InclinePresentation *incline_presentation_ref(InclinePresentation *self) {
  return g_atomic_rc_box_acquire(self);
}

static void presentation_clear(gpointer data) {
  InclinePresentation *self = data;
  g_clear_pointer(&self->scene, incline_scene_unref);
  incline_layout_spec_clear(&self->layout);
  incline_document_unref(self->document);
  g_clear_pointer(&self->map, incline_document_unref);
  g_clear_pointer(&self->project, incline_document_unref);
  g_clear_pointer(&self->comparison, incline_document_unref);
  incline_place_unref(self->place);
  g_free(self->excludes);
}

void incline_presentation_unref(InclinePresentation *self) {
  g_atomic_rc_box_release_full(self, presentation_clear);
}
