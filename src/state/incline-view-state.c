#include "incline-view-state.h"

#include "incline-chain.h"
#include "incline-path.h"

struct _InclineViewState {
  GObject parent;
  InclineShown shown; /* its documents, scene and layout are the presentation's */
  InclinePresentation *presentation;
  InclineSaving saving;
  gboolean anchor_is_pinned;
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
static guint changed_signal, leaving_signal, message_signal;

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

static void announce(InclineViewState *self, InclineChange changes) {
  g_signal_emit(self, changed_signal, 0, (guint)changes);
}

/* The highlight. */

static GArray *find_chain(const InclineDocument *document, guint anchor, guint node) {
  const InclineMask *mask = document->analysis->mask;
  return anchor == INCLINE_NONE ? incline_chain_find(document->graph, mask, INCLINE_NONE, node)
                                : incline_chain_find_between(document->graph, mask, anchor, node);
}

static GArray *find_project_chain(const InclineShown *shown) {
  guint twin = incline_shown_find_in_project(shown);
  const InclineGraph *graph = shown->document->graph;
  if (twin == INCLINE_NONE || incline_document_is_project(shown->document) || shown->document->comparison)
    return NULL;
  if (shown->anchor == INCLINE_NONE)
    return shown->selected == graph->root || shown->document->folders
               ? find_chain(shown->project, INCLINE_NONE, twin)
               : NULL;
  guint anchor =
      shown->chain ? INCLINE_NONE : incline_document_find_twin(shown->project, &graph->nodes[shown->anchor]);
  return anchor == INCLINE_NONE ? NULL : find_chain(shown->project, anchor, twin);
}

static void find_chains(InclineShown *shown, const InclineCycle *cycle) {
  g_clear_pointer(&shown->chain, g_array_unref);
  g_clear_pointer(&shown->project_chain, g_array_unref);
  if (shown->chain_meaning == INCLINE_CHAIN_LOOP && cycle) {
    shown->chain = g_array_append_vals(g_array_copy(cycle->shortest), cycle->shortest->data, 1);
    return;
  }
  /* No folder is the origin of another. */
  if (shown->selected != INCLINE_NONE && (shown->anchor != INCLINE_NONE || !shown->document->folders))
    shown->chain = find_chain(shown->document, shown->anchor, shown->selected);
  shown->project_chain = find_project_chain(shown);
  gboolean is_traced = shown->chain && shown->anchor != INCLINE_NONE && shown->anchor != shown->selected;
  shown->chain_meaning = is_traced ? INCLINE_CHAIN_TRACED : INCLINE_CHAIN_ORIGIN;
}

static InclineHighlight *make_highlight(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  if (shown->selected_edge != INCLINE_NONE)
    return incline_highlight_new_for_edge(graph, shown->selected_edge, shown->only_through);
  InclineHighlightSpec spec = {.selected = shown->selected,
                               .transitive = shown->transitive,
                               .chain = shown->chain,
                               .chain_only = shown->chain_meaning != INCLINE_CHAIN_ORIGIN,
                               .matches = shown->matches,
                               .mask = shown->document->analysis->mask};
  /* Without a chain, its start is still marked. */
  g_autoptr(GArray) start = g_array_new(FALSE, FALSE, sizeof(guint));
  if (!shown->chain && shown->anchor != INCLINE_NONE)
    spec.chain = g_array_append_val(start, shown->anchor);
  return incline_highlight_new(graph, &spec);
}

static void rebuild_highlight(InclineViewState *self) {
  InclineShown *shown = &self->shown;
  if (!shown->document)
    return;
  find_chains(shown, self->presentation->cycle);
  g_clear_pointer(&shown->picture.highlight, incline_highlight_unref);
  shown->picture.highlight = make_highlight(shown);
}

static void find_matches(InclineViewState *self) {
  g_clear_pointer(&self->shown.matches, g_array_unref);
  if (self->shown.search && self->shown.document)
    self->shown.matches = incline_search_find(self->shown.document->search, self->shown.search);
}

/* The box of the selection, or the one that the selected arrow leads to; empty if the picture lacks it. */
static InclineRect find_selection(const InclineShown *shown) {
  const InclineScene *scene = shown->picture.scene;
  if (!scene)
    return INCLINE_RECT_EMPTY;
  guint node =
      shown->selected_edge != INCLINE_NONE ? scene->graph->edges[shown->selected_edge].to : shown->selected;
  return incline_scene_shows(scene, node) ? scene->boxes[node] : INCLINE_RECT_EMPTY;
}

static void reveal_selection(const InclineShown *shown) {
  InclineRect box = find_selection(shown);
  if (!incline_rect_is_empty(box))
    incline_viewport_reveal(shown->viewport, box);
}

/* Presentations. */

static gboolean is_same_box(const InclineNode *a, const InclineNode *b) {
  return !incline_rect_is_empty(a->box) && g_str_equal(a->id, b->id) && a->box.x0 == b->box.x0 &&
         a->box.y0 == b->box.y0 && (!a->path || !b->path || g_str_equal(a->path, b->path));
}

/* The name of a page is no proof: another run of Doxygen may give it to another file. */
static guint follow_node(const InclineGraph *graph, guint node, const InclineDocument *document) {
  if (node == INCLINE_NONE || graph == document->graph)
    return node;
  const InclineNode *old = &graph->nodes[node], *nodes = document->graph->nodes;
  guint twin = incline_document_find_twin(document, old);
  if (twin != INCLINE_NONE &&
      (old->path || (old->name && nodes[twin].name &&
                     g_str_equal(incline_path_base(old->name), incline_path_base(nodes[twin].name)))))
    return twin;
  for (guint other = 0; other < document->graph->n_nodes; other++)
    if (is_same_box(old, &nodes[other]) && (!old->name || !nodes[other].name || other == twin))
      return other;
  return INCLINE_NONE;
}

/* The box that has swallowed the selection, or INCLINE_NONE. */
static guint find_closed_folder(const InclineShown *shown, const InclineDocument *document) {
  const InclineFolders *before = shown->document->folders, *after = document->folders;
  if (!before || !after || before->project != after->project || shown->selected == INCLINE_NONE ||
      after->graph->n_nodes > before->graph->n_nodes)
    return INCLINE_NONE;
  g_autoptr(GArray) files = incline_folders_list_files(before, shown->selected);
  return files->len > 0 ? after->box_of_file[g_array_index(files, guint, 0)] : INCLINE_NONE;
}

static InclineSelection follow_selection(const InclineShown *shown, const InclineDocument *document) {
  const InclineGraph *graph = shown->document->graph;
  guint node = follow_node(graph, shown->selected, document);
  return (InclineSelection){.node = node != INCLINE_NONE ? node : find_closed_folder(shown, document),
                            .edge = incline_document_find_twin_edge(document, graph, shown->selected_edge),
                            .anchor = follow_node(graph, shown->anchor, document)};
}

static InclineDocument *get_basis(const InclinePresentation *presentation) {
  return presentation->project ? presentation->project : presentation->map;
}

static const InclineGraph *graph_of(const InclineDocument *document) {
  return document ? document->graph : NULL;
}

static InclineChange list_changes(const InclineShown *shown, const InclinePresentation *next) {
  InclineChange changes = INCLINE_CHANGE_SCENE | INCLINE_CHANGE_SHOWING;
  const InclineDocument *basis = get_basis(next);
  if (graph_of(shown->document) != next->document->graph)
    changes |= INCLINE_CHANGE_DOCUMENT;
  else if (shown->document != next->document)
    changes |= INCLINE_CHANGE_WHAT_IF;
  if (graph_of(shown->project) != graph_of(next->project))
    changes |= INCLINE_CHANGE_PROJECT;
  if (shown->basis != basis)
    changes |= INCLINE_CHANGE_CUTS | (graph_of(shown->basis) == basis->graph ? INCLINE_CHANGE_WHAT_IF : 0);
  return changes;
}

static InclineTab choose_tab(InclineShowingKind kind, gboolean lists_cycles) {
  if (incline_showing_is_table(kind))
    return kind == INCLINE_SHOWING_CUTS ? INCLINE_TAB_CUTS : INCLINE_TAB_HEADERS;
  return lists_cycles ? INCLINE_TAB_CYCLES : INCLINE_TAB_FOLDERS;
}

static void open_scene(const InclineShown *shown, InclineView view) {
  InclineScene *scene = shown->picture.scene;
  guint anchor =
      shown->selected_edge != INCLINE_NONE ? scene->graph->edges[shown->selected_edge].to : shown->selected;
  if (!incline_scene_shows(scene, anchor))
    anchor = shown->showing.centre != INCLINE_NONE ? shown->showing.centre : scene->graph->root;
  incline_viewport_open_scene(shown->viewport, scene,
                              incline_scene_shows(scene, anchor) ? anchor : INCLINE_NONE);
  incline_viewport_set_view(shown->viewport, view);
  InclineRect box = find_selection(shown);
  if (view.scale > 0 && !incline_rect_is_empty(box) && !incline_viewport_shows_all(shown->viewport) &&
      !incline_rect_overlaps(incline_viewport_get_visible(shown->viewport), box))
    reveal_selection(shown);
}

static void take_selection(InclineViewState *self, InclineSelection selection) {
  self->shown.selected = selection.node;
  self->shown.selected_edge = selection.edge;
  self->shown.anchor = selection.anchor;
  self->anchor_is_pinned &= selection.anchor != INCLINE_NONE;
  g_clear_pointer(&self->shown.only_through, g_array_unref);
}

static void take_documents(InclineViewState *self, InclinePresentation *presentation, InclineChange changes) {
  InclineShown *shown = &self->shown;
  self->presentation = incline_presentation_ref(presentation);
  shown->document = presentation->document;
  shown->project = presentation->project;
  shown->basis = get_basis(presentation);
  shown->comparison = presentation->comparison ? presentation->comparison->comparison : NULL;
  shown->showing = presentation->showing;
  shown->layout = presentation->layout;
  shown->picture.scene = presentation->scene;
  shown->hovered = INCLINE_NONE;
  if (changes & INCLINE_CHANGE_CUTS) {
    g_clear_pointer(&shown->cuts, incline_cuts_unref);
    g_clear_pointer(&shown->cuts_progress, g_atomic_rc_box_release);
    shown->saving = NULL;
  }
  if (changes & INCLINE_CHANGE_DOCUMENT)
    find_matches(self);
}

void incline_view_state_present(InclineViewState *self, InclinePresentation *presentation,
                                InclineArrival arrival, InclineView view, const char *const *excludes) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && presentation &&
                   (self->presentation || arrival == INCLINE_ARRIVAL_NEW));
  InclineShown *shown = &self->shown;
  G_GNUC_UNUSED g_autoptr(InclinePresentation) old = self->presentation;
  InclineChange changes = list_changes(shown, presentation);
  gboolean is_new = arrival == INCLINE_ARRIVAL_NEW;
  gboolean keeps_view =
      arrival == INCLINE_ARRIVAL_REFRESH && presentation->showing.kind == shown->showing.kind;
  if (is_new || shown->document != presentation->document || changes & INCLINE_CHANGE_CUTS) {
    changes |= INCLINE_CHANGE_HIGHLIGHT;
    take_selection(self, is_new ? presentation->selection : follow_selection(shown, presentation->document));
  }
  shown->tab = choose_tab(presentation->showing.kind,
                          is_new ? presentation->lists_cycles : shown->tab == INCLINE_TAB_CYCLES);
  take_documents(self, presentation, changes);
  g_free(shown->excludes);
  shown->excludes = excludes && excludes[0] ? g_strjoinv(", ", (GStrv)excludes) : NULL;
  if (is_new) {
    self->anchor_is_pinned = FALSE;
    gboolean is_loop = presentation->cycle && shown->selected == shown->showing.centre;
    shown->chain_meaning = is_loop ? INCLINE_CHAIN_LOOP : INCLINE_CHAIN_ORIGIN;
  }
  if (changes & INCLINE_CHANGE_HIGHLIGHT)
    rebuild_highlight(self);
  if (presentation->scene && keeps_view)
    incline_viewport_replace_scene(shown->viewport, presentation->scene);
  else if (presentation->scene)
    open_scene(shown, view);
  announce(self, changes);
}

InclinePresentation *incline_view_state_get_presentation(InclineViewState *self) {
  return self->presentation;
}

void incline_view_state_set_saving(InclineViewState *self, const InclineSaving *saving,
                                   InclineProgress *progress) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && progress && !self->shown.cuts_progress);
  self->saving = saving ? *saving : (InclineSaving){0};
  self->shown.saving = saving ? &self->saving : NULL;
  self->shown.cuts_progress = g_atomic_rc_box_acquire(progress);
  announce(self, INCLINE_CHANGE_SAVING);
}

void incline_view_state_set_cuts(InclineViewState *self, InclineCuts *cuts) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && cuts && !self->shown.cuts);
  self->shown.cuts = incline_cuts_ref(cuts);
  g_clear_pointer(&self->shown.cuts_progress, g_atomic_rc_box_release);
  announce(self, INCLINE_CHANGE_CUTS);
}

void incline_view_state_set_only_through(InclineViewState *self, GArray *nodes) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && nodes && !self->shown.only_through);
  self->shown.only_through = g_array_ref(nodes);
  rebuild_highlight(self);
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_set_lists_cycles(InclineViewState *self, gboolean lists_cycles) {
  self->shown.tab = choose_tab(self->shown.showing.kind, lists_cycles);
  announce(self, INCLINE_CHANGE_SHOWING);
}

static void set_file_filter(InclineViewState *self, const char *text) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && text);
  if (g_strcmp0(self->shown.file_filter, text[0] ? text : NULL) == 0)
    return;
  g_free(self->shown.file_filter);
  self->shown.file_filter = text[0] ? g_strdup(text) : NULL;
  announce(self, INCLINE_CHANGE_FILTER);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FILE_FILTER]);
}

/* The selection. */

static void change_selection(InclineViewState *self, InclineSelection selection, InclineSelectFlags flags) {
  InclineShown *shown = &self->shown;
  gboolean moves = selection.node != shown->selected || selection.edge != shown->selected_edge;
  if (moves && !(flags & INCLINE_SELECT_QUIETLY))
    g_signal_emit(self, leaving_signal, 0);
  take_selection(self, selection);
  shown->chain_meaning = INCLINE_CHAIN_ORIGIN;
  rebuild_highlight(self);
  if (flags & INCLINE_SELECT_REVEAL)
    reveal_selection(shown);
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_select(InclineViewState *self, guint node, InclineSelectFlags flags) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self));
  const InclineShown *shown = &self->shown;
  g_return_if_fail(node == INCLINE_NONE || (shown->document && node < shown->document->graph->n_nodes));
  InclineSelection selection = {node, INCLINE_NONE, INCLINE_NONE};
  if (flags & INCLINE_SELECT_TRACE)
    selection.anchor = shown->anchor != INCLINE_NONE ? shown->anchor : shown->selected;
  else if (self->anchor_is_pinned && node != INCLINE_NONE)
    selection.anchor = shown->anchor;
  change_selection(self, selection, flags);
}

void incline_view_state_select_edge(InclineViewState *self, guint edge, InclineSelectFlags flags) {
  g_return_if_fail(INCLINE_IS_VIEW_STATE(self) && self->shown.document);
  g_return_if_fail(edge == INCLINE_NONE || edge < self->shown.document->graph->n_edges);
  change_selection(self, (InclineSelection){INCLINE_NONE, edge, INCLINE_NONE}, flags);
}

void incline_view_state_pin_anchor(InclineViewState *self) {
  self->anchor_is_pinned = TRUE;
  self->shown.anchor = self->shown.selected;
  incline_view_state_select(self, self->shown.selected, 0);
}

void incline_view_state_set_hovered(InclineViewState *self, guint node) {
  if (node == self->shown.hovered)
    return;
  self->shown.hovered = node;
  announce(self, INCLINE_CHANGE_HOVER);
}

static void reveal_a_match(const InclineShown *shown) {
  InclineRect visible = incline_viewport_get_visible(shown->viewport), best = INCLINE_RECT_EMPTY;
  for (guint i = 0; shown->matches && shown->picture.scene && i < shown->matches->len; i++) {
    InclineRect box = shown->picture.scene->boxes[g_array_index(shown->matches, guint, i)];
    if (incline_rect_overlaps(visible, box))
      return;
    best = incline_rect_is_empty(best) ? box : best;
  }
  if (!incline_rect_is_empty(best))
    incline_viewport_reveal(shown->viewport, best);
}

void incline_view_state_set_search(InclineViewState *self, const char *text) {
  InclineShown *shown = &self->shown;
  if (g_strcmp0(self->shown.search, text[0] ? text : NULL) == 0)
    return;
  if (text[0] && (shown->selected != INCLINE_NONE || shown->selected_edge != INCLINE_NONE)) {
    g_signal_emit(self, leaving_signal, 0);
    take_selection(self, (InclineSelection){INCLINE_NONE, INCLINE_NONE, shown->anchor});
    shown->chain_meaning = INCLINE_CHAIN_ORIGIN;
  }
  g_free(self->shown.search);
  shown->search = text[0] ? g_strdup(text) : NULL;
  find_matches(self);
  reveal_a_match(shown);
  rebuild_highlight(self);
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEARCH]);
}

void incline_view_state_step_match(InclineViewState *self, int step) {
  const GArray *matches = self->shown.matches;
  if (!matches || matches->len == 0)
    return;
  guint next = step > 0 ? 0 : matches->len - 1;
  for (guint i = 0; i < matches->len; i++)
    if (g_array_index(matches, guint, i) == self->shown.selected)
      next = (i + matches->len + (guint)step) % matches->len;
  incline_view_state_select(self, g_array_index(matches, guint, next), INCLINE_SELECT_REVEAL);
}

void incline_view_state_set_palette(InclineViewState *self, const InclinePalette *palette) {
  if (palette == self->shown.picture.palette)
    return;
  self->shown.picture.palette = palette;
  announce(self, INCLINE_CHANGE_LOOK);
}

/* The object. */

static gboolean *get_flag(InclineShown *shown, guint id) {
  return id == PROP_TRANSITIVE    ? &shown->transitive
         : id == PROP_HIDE_SYSTEM ? &shown->picture.hide_system
                                  : &shown->picture.hide_implied;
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
    announce(self, INCLINE_CHANGE_LOOK);
  } else {
    *get_flag(&self->shown, id) = g_value_get_boolean(value);
    rebuild_highlight(self);
    announce(self, INCLINE_CHANGE_LOOK | INCLINE_CHANGE_HIGHLIGHT);
  }
}

static void incline_view_state_finalize(GObject *object) {
  InclineViewState *self = INCLINE_VIEW_STATE(object);
  InclineShown *shown = &self->shown;
  g_clear_pointer(&shown->picture.highlight, incline_highlight_unref);
  g_clear_pointer(&shown->cuts, incline_cuts_unref);
  g_clear_pointer(&shown->cuts_progress, g_atomic_rc_box_release);
  g_clear_pointer(&shown->only_through, g_array_unref);
  g_clear_pointer(&shown->chain, g_array_unref);
  g_clear_pointer(&shown->project_chain, g_array_unref);
  g_clear_pointer(&shown->matches, g_array_unref);
  g_object_unref(shown->viewport);
  g_free(shown->search);
  g_free(shown->file_filter);
  g_free(shown->excludes);
  g_clear_pointer(&self->presentation, incline_presentation_unref);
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
  leaving_signal = g_signal_new("leaving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  message_signal =
      g_signal_new("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void incline_view_state_init(InclineViewState *self) {
  InclineShown *shown = &self->shown;
  shown->viewport = incline_viewport_new();
  shown->picture.palette = incline_palette_get(FALSE, FALSE);
  shown->selected = shown->selected_edge = shown->hovered = shown->anchor = shown->showing.centre =
      INCLINE_NONE;
  shown->focus_depth = 1;
}
