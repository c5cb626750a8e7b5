#include "incline-view-state.h"

#include "incline-chain.h"

struct _InclineViewState {
  GObject parent;
  InclineShown shown;
  gboolean anchor_is_pinned;
};

G_DEFINE_FINAL_TYPE(InclineViewState, incline_view_state, G_TYPE_OBJECT)

static guint changed_signal, leaving_signal, message_signal;

static void incline_view_state_finalize(GObject *object) {
  InclineViewState *self = INCLINE_VIEW_STATE(object);
  incline_picture_clear(&self->shown.picture);
  g_clear_pointer(&self->shown.document, incline_document_unref);
  g_clear_pointer(&self->shown.project, incline_document_unref);
  g_clear_pointer(&self->shown.chain, g_array_unref);
  g_clear_pointer(&self->shown.project_chain, g_array_unref);
  g_clear_pointer(&self->shown.matches, g_array_unref);
  g_object_unref(self->shown.viewport);
  g_free(self->shown.search);
  g_free(self->shown.file_filter);
  G_OBJECT_CLASS(incline_view_state_parent_class)->finalize(object);
}

static void incline_view_state_class_init(InclineViewStateClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_view_state_finalize;
  GType type = G_TYPE_FROM_CLASS(class);
  changed_signal =
      g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  leaving_signal = g_signal_new("leaving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  message_signal =
      g_signal_new("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void incline_view_state_init(InclineViewState *self) {
  self->shown.viewport = incline_viewport_new();
  self->shown.picture.palette = incline_palette_get(FALSE, FALSE);
  self->shown.selected = self->shown.hovered = self->shown.anchor = INCLINE_NONE;
  self->shown.selected_edge = self->shown.showing.centre = INCLINE_NONE;
}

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
  InclineShown *shown = &self->shown;
  shown->basis = shown->project ? shown->project : shown->document;
  shown->chain_meaning = shown->is_loop     ? INCLINE_CHAIN_LOOP
                         : shown->is_traced ? INCLINE_CHAIN_TRACED
                                            : INCLINE_CHAIN_ORIGIN;
  shown->showing.kind = shown->shows_table                               ? INCLINE_SHOWING_HEADERS
                        : !shown->document                               ? INCLINE_SHOWING_NOTHING
                        : shown->picture.scene != shown->document->scene ? INCLINE_SHOWING_FOCUS
                                                                         : INCLINE_SHOWING_RECORDED;
  g_signal_emit(self, changed_signal, 0, (guint)changes);
}

static GArray *find_chain_between(const InclineGraph *graph, guint a, guint b) {
  return incline_chain_find_between(graph, NULL, a, b);
}

static GArray *find_chain(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  if (shown->selected == INCLINE_NONE)
    return NULL;
  if (shown->anchor == INCLINE_NONE)
    return incline_chain_find(graph, NULL, INCLINE_NONE, shown->selected);
  return find_chain_between(graph, shown->anchor, shown->selected);
}

static void find_project_chain(InclineShown *shown) {
  g_clear_pointer(&shown->project_chain, g_array_unref);
  guint twin = incline_shown_find_in_project(shown);
  if (twin == INCLINE_NONE || incline_document_is_project(shown->document))
    return;
  const InclineGraph *map = shown->document->graph;
  if (shown->anchor == INCLINE_NONE && shown->selected == map->root) {
    shown->project_chain = incline_chain_find(shown->project->graph, NULL, INCLINE_NONE, twin);
  } else if (shown->anchor != INCLINE_NONE && !shown->chain) {
    guint anchor = incline_document_find_twin(shown->project, &map->nodes[shown->anchor]);
    shown->project_chain =
        anchor == INCLINE_NONE ? NULL : find_chain_between(shown->project->graph, anchor, twin);
  }
}

static void rebuild_highlight(InclineViewState *self) {
  InclineShown *shown = &self->shown;
  if (!shown->document)
    return;
  if (!shown->is_loop) {
    g_clear_pointer(&shown->chain, g_array_unref);
    shown->chain = find_chain(shown);
  }
  find_project_chain(shown);
  shown->is_traced =
      shown->is_loop || (shown->chain && shown->anchor != INCLINE_NONE && shown->anchor != shown->selected);
  InclineHighlightSpec spec = {shown->selected, shown->transitive, shown->chain, shown->is_traced,
                               shown->matches};
  /* Without a chain, its start is still marked. */
  g_autoptr(GArray) start = g_array_new(FALSE, FALSE, sizeof(guint));
  if (!shown->chain && shown->anchor != INCLINE_NONE)
    spec.chain = g_array_append_val(start, shown->anchor);
  g_clear_pointer(&shown->picture.highlight, incline_highlight_unref);
  shown->picture.highlight = incline_highlight_new(shown->document->graph, &spec);
}

static void find_matches(InclineViewState *self) {
  g_clear_pointer(&self->shown.matches, g_array_unref);
  if (self->shown.search && self->shown.document)
    self->shown.matches = incline_search_find(self->shown.document->search, self->shown.search);
}

static void put_scene(InclineViewState *self, InclineScene *scene) {
  InclineShown *shown = &self->shown;
  G_GNUC_UNUSED g_autoptr(InclineScene) old = shown->picture.scene;
  shown->picture.scene = incline_scene_ref(scene);
  shown->hovered = INCLINE_NONE;
  guint anchor = incline_scene_shows(scene, shown->selected) ? shown->selected : scene->graph->root;
  incline_viewport_open_scene(shown->viewport, scene, anchor);
}

void incline_view_state_set_document(InclineViewState *self, InclineDocument *document, guint selected) {
  InclineShown *shown = &self->shown;
  G_GNUC_UNUSED g_autoptr(InclineDocument) old = shown->document;
  shown->document = incline_document_ref(document);
  shown->selected = selected;
  shown->selected_edge = INCLINE_NONE;
  shown->anchor = INCLINE_NONE;
  shown->is_loop = self->anchor_is_pinned = FALSE;
  find_matches(self);
  rebuild_highlight(self);
  put_scene(self, document->scene);
  announce(self, INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_SCENE | INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_set_project(InclineViewState *self, InclineDocument *project) {
  G_GNUC_UNUSED g_autoptr(InclineDocument) old = self->shown.project;
  self->shown.project = project ? incline_document_ref(project) : NULL;
  self->shown.shows_table &= project != NULL;
  find_project_chain(&self->shown);
  announce(self, INCLINE_CHANGE_PROJECT);
}

void incline_view_state_set_shows_table(InclineViewState *self, gboolean shows_table) {
  shows_table = shows_table && self->shown.project;
  if (shows_table == self->shown.shows_table)
    return;
  self->shown.shows_table = shows_table;
  announce(self, INCLINE_CHANGE_TABLE);
}

void incline_view_state_set_file_filter(InclineViewState *self, const char *text) {
  g_free(self->shown.file_filter);
  self->shown.file_filter = text[0] ? g_strdup(text) : NULL;
  announce(self, INCLINE_CHANGE_FILTER);
}

void incline_view_state_set_scene(InclineViewState *self, InclineScene *scene) {
  put_scene(self, scene);
  announce(self, INCLINE_CHANGE_SCENE);
}

void incline_view_state_select(InclineViewState *self, guint node, InclineSelectFlags flags) {
  InclineShown *shown = &self->shown;
  if (node != shown->selected && !(flags & INCLINE_SELECT_QUIETLY))
    g_signal_emit(self, leaving_signal, 0);
  self->anchor_is_pinned &= node != INCLINE_NONE;
  if (flags & INCLINE_SELECT_TRACE)
    shown->anchor = shown->anchor != INCLINE_NONE ? shown->anchor : shown->selected;
  else if (!self->anchor_is_pinned)
    shown->anchor = INCLINE_NONE;
  shown->selected = node;
  shown->selected_edge = INCLINE_NONE;
  shown->is_loop = FALSE;
  rebuild_highlight(self);
  if (flags & INCLINE_SELECT_REVEAL && shown->picture.scene &&
      incline_scene_shows(shown->picture.scene, node))
    incline_viewport_reveal(self->shown.viewport, shown->picture.scene->boxes[node]);
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_select_edge(InclineViewState *self, guint edge, InclineSelectFlags flags) {
  incline_view_state_select(self, INCLINE_NONE, flags);
  self->shown.selected_edge = edge;
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_find_selection(InclineViewState *self) {
  const InclineShown *shown = &self->shown;
  const InclineScene *scene = shown->picture.scene;
  if (incline_scene_shows(scene, shown->selected) && !incline_viewport_shows_all(shown->viewport) &&
      !incline_rect_overlaps(incline_viewport_get_visible(shown->viewport), scene->boxes[shown->selected]))
    incline_viewport_reveal(shown->viewport, scene->boxes[shown->selected]);
}

void incline_view_state_pin_anchor(InclineViewState *self) {
  self->anchor_is_pinned = TRUE;
  self->shown.anchor = self->shown.selected;
  incline_view_state_select(self, self->shown.selected, 0);
}

void incline_view_state_trace_from(InclineViewState *self, guint anchor) {
  self->shown.anchor = anchor;
  incline_view_state_select(self, self->shown.selected, INCLINE_SELECT_TRACE);
}

void incline_view_state_trace_loop(InclineViewState *self, const GArray *loop) {
  InclineShown *shown = &self->shown;
  g_clear_pointer(&shown->chain, g_array_unref);
  shown->chain = g_array_append_vals(g_array_copy((GArray *)loop), loop->data, 1);
  shown->selected = g_array_index(loop, guint, 0);
  shown->is_loop = TRUE;
  rebuild_highlight(self);
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
}

void incline_view_state_set_hovered(InclineViewState *self, guint node) {
  if (node == self->shown.hovered)
    return;
  self->shown.hovered = node;
  announce(self, INCLINE_CHANGE_HOVER);
}

static void reveal_a_match(const InclineShown *shown) {
  InclineRect visible = incline_viewport_get_visible(shown->viewport), best = INCLINE_RECT_EMPTY;
  for (guint i = 0; shown->matches && i < shown->matches->len; i++) {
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
  if (text[0] && shown->selected != INCLINE_NONE) {
    g_signal_emit(self, leaving_signal, 0);
    shown->selected = INCLINE_NONE;
    shown->is_loop = FALSE;
  }
  g_free(self->shown.search);
  shown->search = text[0] ? g_strdup(text) : NULL;
  find_matches(self);
  reveal_a_match(shown);
  rebuild_highlight(self);
  announce(self, INCLINE_CHANGE_HIGHLIGHT);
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

void incline_view_state_set_options(InclineViewState *self, gboolean transitive, gboolean hide_system,
                                    gboolean hide_implied) {
  InclineShown *shown = &self->shown;
  shown->transitive = transitive;
  shown->picture.hide_system = hide_system;
  shown->picture.hide_implied = hide_implied;
  rebuild_highlight(self);
  announce(self, INCLINE_CHANGE_LOOK | INCLINE_CHANGE_HIGHLIGHT);
}
