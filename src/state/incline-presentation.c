#include "incline-presentation.h"

#include "incline-chain.h"
#include "incline-files.h"
#include "incline-look-up.h"

#include <string.h>

/* The documents. */

static gboolean masks_are_equal(const InclineMask *a, const InclineMask *b) {
  if (!a || !b)
    return a == b;
  return a->follows_probable == b->follows_probable && a->removed->len == b->removed->len &&
         (a->removed->len == 0 ||
          memcmp(a->removed->data, b->removed->data, a->removed->len * sizeof(guint)) == 0);
}

static InclineDocument *apply_mask(InclineDocument *input, InclineMask *mask, InclineDocument *previous) {
  if (previous && previous->graph == input->graph && masks_are_equal(previous->analysis->mask, mask))
    return incline_document_ref(previous);
  return mask ? incline_document_new_masked(input, mask) : incline_document_ref(input);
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
  return incline_mask_new(map->graph, removed, mask->follows_probable);
}

/* NULL if it was cancelled. */
static InclineDocument *compare(const InclineDocument *old, const InclineDocument *new,
                                const InclinePresentationSpec *spec) {
  InclineDocument *previous = spec->previous ? spec->previous->comparison : NULL;
  if (previous && previous->comparison->sides[INCLINE_OLD].graph == old->graph &&
      previous->comparison->sides[INCLINE_NEW].graph == new->graph)
    return incline_document_ref(previous);
  g_autoptr(InclineMask) mask =
      spec->mask && spec->mask->follows_probable ? incline_mask_new(new->graph, NULL, TRUE) : NULL;
  g_autoptr(InclineComparison) comparison = incline_comparison_new(old->analysis->graph, new->analysis->graph,
                                                                   mask, spec->progress, spec->cancellable);
  return comparison ? incline_document_new_for_comparison(comparison) : NULL;
}

static void add_inputs(InclinePresentation *self, const InclinePresentationSpec *spec) {
  static const InclinePresentation nothing = {0};
  const InclinePresentation *previous = spec->previous ? spec->previous : &nothing;
  InclineDocument *map = spec->inputs[INCLINE_OPEN_MAP], *project = spec->inputs[INCLINE_OPEN_PROJECT],
                  *old = spec->inputs[INCLINE_OPEN_OLD];
  self->project = project ? apply_mask(project, spec->mask, previous->project) : NULL;
  if (map) {
    g_autoptr(InclineMask) carried = project ? carry_mask_over(self->project, map) : NULL;
    self->map = apply_mask(map, project ? carried : spec->mask, previous->map);
  }
  const InclineDocument *new = old &&incline_document_is_project(old) ? project : map;
  self->comparison = old && new ? compare(old, new, spec) : NULL;
}

/* Opens the folders above one, and closes that. */
static GStrv open_down_to(const char *const *opened, const char *path) {
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  gsize length = strlen(path);
  for (; *opened; opened++)
    if (strncmp(*opened, path, length) != 0 || ((*opened)[length] != '\0' && (*opened)[length] != '/'))
      g_strv_builder_add(all, *opened);
  for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
    g_autofree char *above = g_strndup(path, (gsize)(slash - path));
    g_strv_builder_add(all, above);
  }
  return g_strv_builder_end(all);
}

static InclineDocument *group_by_folders(const InclineAnalysis *project, const InclinePlace *place,
                                         InclineDocument *previous) {
  const char *const *opened = (const char *const *)place->opened;
  const InclineFolders *before = previous ? previous->folders : NULL;
  if (before && before->project == project->graph && before->mask == project->mask && opened &&
      !place->wanted_folder && g_strv_equal((const char *const *)before->opened, opened))
    return incline_document_ref(previous);
  g_autoptr(InclineFolders) folders = incline_folders_new(project->graph, project->mask, opened);
  if (place->wanted_folder) {
    g_auto(GStrv) wider = open_down_to((const char *const *)folders->opened, place->wanted_folder);
    incline_folders_unref(folders);
    folders = incline_folders_new(project->graph, project->mask, (const char *const *)wider);
  }
  return incline_document_new_for_folders(folders);
}

/* What is shown. */

/* NULL if the inputs have nothing of that kind, and for the folders, whose document is yet to be made. */
static InclineDocument *find_document(const InclinePresentation *self, const InclinePlace *place,
                                      InclineShowingKind kind) {
  switch (kind) {
  case INCLINE_SHOWING_RECORDED:
  case INCLINE_SHOWING_OVERVIEW:
    return self->map;
  case INCLINE_SHOWING_FOCUS:
    return place->compares ? self->comparison : self->map ? self->map : self->project;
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
  return kind == INCLINE_SHOWING_FOCUS || kind == INCLINE_SHOWING_CYCLE || kind == INCLINE_SHOWING_FILE_GRAPH;
}

static void choose_showing(InclinePresentation *self, const InclinePresentationSpec *spec) {
  const InclinePlace *place = spec->place;
  InclineShowing showing = {place->kind, INCLINE_NONE, place->outward};
  InclineDocument *document = find_document(self, place, showing.kind);
  if (document && has_centre(showing.kind))
    showing.centre = incline_document_find(document, place->centre);
  if (!document || (has_centre(showing.kind) && showing.centre == INCLINE_NONE)) {
    showing.kind = !self->project || (self->map && showing.kind != INCLINE_SHOWING_FOLDERS)
                       ? spec->map_kind
                       : INCLINE_SHOWING_FOLDERS;
    document = find_document(self, place, showing.kind);
  }
  if (showing.kind == INCLINE_SHOWING_CYCLE) {
    guint cycle = incline_document_find_cycle(document, showing.centre);
    self->cycle = cycle == INCLINE_NONE ? NULL : &g_array_index(document->cycles, InclineCycle, cycle);
    showing.kind = self->cycle ? INCLINE_SHOWING_CYCLE : INCLINE_SHOWING_FOCUS;
  }
  self->showing = showing;
  g_assert(document || self->project);
  self->document = document ? incline_document_ref(document)
                            : group_by_folders(self->project->analysis, place,
                                               spec->previous ? spec->previous->document : NULL);
}

static void choose_selection(InclinePresentation *self, const InclinePlace *place) {
  const InclineDocument *document = self->document;
  InclineSelection *selection = &self->selection;
  *selection = INCLINE_NO_SELECTION;
  if (place->select_name) {
    g_autoptr(GError) error = NULL;
    selection->node = incline_look_up(document->graph, place->select_name, &error);
    incline_file_blame(document->graph->file, &error);
    self->complaint = error ? g_strdup(error->message) : NULL;
  } else if (place->wanted_folder) {
    g_autofree char *identity =
        incline_node_identify(&(InclineNode){.path = place->wanted_folder, .type = INCLINE_NODE_FOLDER});
    selection->node = incline_document_find(document, identity);
  } else if (place->selects_root) {
    selection->node = document->graph->root;
  } else if (place->selected_target) {
    selection->edge = incline_document_find_edge(document, place->selected, place->selected_target);
  } else {
    selection->node = incline_document_find(document, place->selected);
    selection->anchor =
        selection->node == INCLINE_NONE ? INCLINE_NONE : incline_document_find(document, place->anchor);
  }
}

/* The picture. */

static GArray *list_kept(const InclineAnalysis *analysis, InclineSelection selection) {
  GArray *kept =
      selection.anchor != INCLINE_NONE
          ? incline_chain_find_between(analysis->graph, analysis->mask, selection.anchor, selection.node)
          : NULL;
  if (kept || (selection.node == INCLINE_NONE && selection.edge == INCLINE_NONE))
    return kept;
  kept = g_array_new(FALSE, FALSE, sizeof(guint));
  if (selection.node != INCLINE_NONE)
    return g_array_append_val(kept, selection.node);
  const InclineEdge *edge = &analysis->graph->edges[selection.edge];
  return g_array_append_vals(kept, (guint[]){edge->from, edge->to}, 2);
}

static void add_once(GArray *nodes, guint8 *is_added, guint node) {
  if (!is_added[node])
    g_array_append_val(nodes, node);
  is_added[node] = TRUE;
}

/* NULL for all. Two whole projects would bury their differences. */
static GArray *list_changes_to_draw(const InclineComparison *comparison, const GArray *kept) {
  enum { COSTLIEST = 30 };
  const InclineComparisonSide *new = &comparison->sides[INCLINE_NEW];
  if (new->graph->kind != INCLINE_KIND_PROJECT)
    return NULL;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree guint8 *is_added = g_new0(guint8, comparison->both->n_nodes + 1);
  gboolean is_excerpt = incline_comparison_is_too_large_to_draw(comparison);
  for (guint i = 0; is_excerpt && i < MIN(new->includes->len, COSTLIEST); i++) {
    const InclineEdge *edge = &new->graph->edges[g_array_index(new->includes, guint, i)];
    add_once(nodes, is_added, edge->from);
    add_once(nodes, is_added, edge->to);
  }
  for (guint i = 0; !is_excerpt && i < comparison->changed->len; i++)
    add_once(nodes, is_added, g_array_index(comparison->changed, guint, i));
  for (guint i = 0; kept && i < kept->len; i++)
    add_once(nodes, is_added, g_array_index(kept, guint, i));
  return nodes;
}

static void lay_out(InclinePresentation *self, const InclinePresentationSpec *spec) {
  InclineShowingKind kind = self->showing.kind;
  InclineDocument *document = self->document;
  g_autoptr(GArray) kept = list_kept(document->analysis, self->selection);
  InclineLayoutSpec layout = spec->look;
  layout.layout = kind == INCLINE_SHOWING_RECORDED     ? INCLINE_LAYOUT_RECORDED
                  : incline_showing_follows_size(kind) ? INCLINE_LAYOUT_OVERVIEW
                                                       : INCLINE_LAYOUT_FOCUS;
  layout.centre = has_centre(kind) ? self->showing.centre : 0;
  layout.kept = kept;
  g_autoptr(GArray) changes =
      kind == INCLINE_SHOWING_COMPARISON ? list_changes_to_draw(document->comparison, kept) : NULL;
  layout.nodes = self->cycle ? self->cycle->files : changes;
  layout.opened = document->folders           ? document->folders->opened
                  : kind == spec->place->kind ? spec->place->opened
                                              : NULL;
  if (kind == INCLINE_SHOWING_FILE_GRAPH)
    layout.scope = self->showing.outward == INCLINE_OUT ? INCLINE_SCOPE_INCLUDES : INCLINE_SCOPE_INCLUDERS;
  self->layout = incline_layout_spec_copy(&layout);
  self->scene = kind == INCLINE_SHOWING_RECORDED ? incline_scene_ref(document->scene)
                                                 : incline_lay_out(document->analysis, &self->layout);
}

InclinePresentation *incline_presentation_new(const InclinePresentationSpec *spec) {
  g_return_val_if_fail(spec->place && (spec->inputs[INCLINE_OPEN_MAP] || spec->inputs[INCLINE_OPEN_PROJECT]),
                       NULL);
  InclinePresentation *self = g_atomic_rc_box_new0(InclinePresentation);
  self->lists_cycles = spec->place->lists_cycles;
  add_inputs(self, spec);
  choose_showing(self, spec);
  choose_selection(self, spec->place);
  if (!incline_showing_is_table(self->showing.kind))
    lay_out(self, spec);
  return self;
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
  g_free(self->complaint);
}

void incline_presentation_unref(InclinePresentation *self) {
  g_atomic_rc_box_release_full(self, presentation_clear);
}
