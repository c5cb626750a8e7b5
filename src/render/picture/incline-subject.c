#include "incline-subject.h"

#include "incline-chain.h"

#include <string.h>

/* With more changed files than this, no name could be found in the picture. */
enum { MOST_CHANGES_DRAWN = 150 };

/* A search that finds more is still being typed, and would unfold nearly everything. */
enum { MOST_MATCHES_UNFOLDED = 200 };

gboolean incline_comparison_is_too_large_to_draw(const InclineComparison *comparison) {
  return comparison->both->kind == INCLINE_KIND_PROJECT && comparison->changed->len > MOST_CHANGES_DRAWN;
}

static GArray *find_traced_chain(const InclineSubject *self) {
  const InclineSelection *selection = &self->selection;
  if (selection->node == INCLINE_NONE || selection->anchor == INCLINE_NONE)
    return NULL;
  return incline_chain_find_between(self->analysis->graph, self->analysis->mask, selection->anchor,
                                    selection->node);
}

static GArray *find_origin_chain(const InclineSubject *self) {
  const InclineGraph *graph = self->analysis->graph;
  /* No folder is the origin of another. */
  if (self->selection.node == INCLINE_NONE || self->analysis->folders)
    return NULL;
  guint node = self->selection.node, centre = self->layout.centre;
  if (self->layout.ways)
    return incline_chain_find(graph, self->analysis->mask, self->layout.ways->file, node);
  /* A file's graph answers "why is it here" for that file, also where the project has other answers. */
  if (self->layout.scope == INCLINE_SCOPE_ALL || node == centre)
    return incline_chain_find(graph, self->analysis->mask, INCLINE_NONE, node);
  gboolean is_of_includes = self->layout.scope == INCLINE_SCOPE_INCLUDES;
  return incline_chain_find(graph, self->analysis->mask, is_of_includes ? centre : node,
                            is_of_includes ? node : centre);
}

GArray *incline_subject_find_chain(const InclineSubject *self, InclineChainMeaning *meaning) {
  g_return_val_if_fail(self && self->analysis && meaning, NULL);
  *meaning = INCLINE_CHAIN_ORIGIN;
  if (self->shows_loop && self->cycle) {
    *meaning = INCLINE_CHAIN_LOOP;
    return g_array_append_vals(g_array_copy(self->cycle->shortest), self->cycle->shortest->data, 1);
  }
  if (self->selection.anchor == INCLINE_NONE)
    return find_origin_chain(self);
  GArray *chain = find_traced_chain(self);
  if (chain && self->selection.anchor != self->selection.node)
    *meaning = INCLINE_CHAIN_TRACED;
  return chain;
}

InclineHighlight *incline_subject_make_highlight(const InclineSubject *self, const GArray *chain,
                                                 InclineChainMeaning meaning) {
  g_return_val_if_fail(self && self->analysis, NULL);
  const InclineGraph *graph = self->analysis->graph;
  if (self->selection.edge != INCLINE_NONE)
    return incline_highlight_new_for_edge(graph, self->selection.edge, self->only_through);
  InclineHighlightSpec spec = {.selected = self->selection.node,
                               .transitive = self->transitive,
                               .chain = chain,
                               .chain_only = meaning != INCLINE_CHAIN_ORIGIN,
                               .matches = self->matches,
                               .mask = self->analysis->mask};
  /* Without a chain, its start is still marked. */
  g_autoptr(GArray) start = g_array_new(FALSE, FALSE, sizeof(guint));
  if (!chain && self->selection.anchor != INCLINE_NONE)
    spec.chain = g_array_append_val(start, self->selection.anchor);
  return incline_highlight_new(graph, &spec);
}

/* The nodes that the picture must have a box for, or NULL. */
static GArray *list_kept(const InclineSubject *self) {
  const InclineSelection *selection = &self->selection;
  GArray *chain = find_traced_chain(self);
  if (chain || (selection->node == INCLINE_NONE && selection->edge == INCLINE_NONE))
    return chain;
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(guint));
  if (selection->node != INCLINE_NONE)
    return g_array_append_val(kept, selection->node);
  const InclineEdge *edge = &self->analysis->graph->edges[selection->edge];
  return g_array_append_vals(kept, (guint[]){edge->from, edge->to}, 2);
}

static void add_once(GArray *nodes, guint8 *is_added, guint node) {
  if (!is_added[node])
    g_array_append_val(nodes, node);
  is_added[node] = TRUE;
}

/* NULL for all. Two whole projects would bury their differences. */
static GArray *list_changes_to_draw(const InclineComparison *comparison, const GArray *kept) {
  const InclineComparisonSide *new = &comparison->sides[INCLINE_NEW];
  if (new->graph->kind != INCLINE_KIND_PROJECT)
    return NULL;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree guint8 *is_added = g_new0(guint8, comparison->both->n_nodes + 1);
  for (guint i = 0; i < comparison->changed->len; i++)
    add_once(nodes, is_added, g_array_index(comparison->changed, guint, i));
  for (guint i = 0; kept && i < kept->len; i++)
    add_once(nodes, is_added, g_array_index(kept, guint, i));
  return nodes;
}

static gboolean unfolds_matches(const InclineSubject *self) {
  return self->matches && self->matches->len <= MOST_MATCHES_UNFOLDED;
}

InclineLayoutSpec incline_subject_make_layout_spec(const InclineSubject *self) {
  g_return_val_if_fail(self && self->analysis && !self->layout.nodes && !self->layout.kept,
                       (InclineLayoutSpec){0});
  InclineLayoutSpec spec = incline_layout_spec_copy(&self->layout);
  spec.kept = list_kept(self);
  spec.found = unfolds_matches(self) ? g_array_copy((GArray *)self->matches) : NULL;
  if (self->cycle)
    spec.nodes = g_array_copy(self->cycle->files);
  else if (self->comparison)
    spec.nodes = list_changes_to_draw(self->comparison, spec.kept);
  return spec;
}

static gboolean lists_are_equal(const GArray *a, const GArray *b) {
  return a->len == b->len && (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(guint)) == 0);
}

/* What an earlier search has unfolded folds again, or each letter that is typed would leave its mark. */
static gboolean is_unfolded_for_search(const InclineSubject *self, const InclineScene *tree) {
  if (tree->branches->unfolded_to)
    return self->matches && lists_are_equal(self->matches, tree->branches->unfolded_to);
  for (guint i = 0; unfolds_matches(self) && i < self->matches->len; i++) {
    guint match = g_array_index(self->matches, guint, i);
    if (incline_scene_is_named(tree, match) && incline_scene_get_fold_of(tree, match) != INCLINE_NONE)
      return FALSE;
  }
  return TRUE;
}

gboolean incline_subject_is_shown_by(const InclineSubject *self, const InclineScene *scene) {
  g_return_val_if_fail(self && self->analysis && scene, FALSE);
  if (scene->layout == INCLINE_LAYOUT_RECORDED)
    return TRUE;
  g_autoptr(GArray) kept = list_kept(self);
  for (guint i = 0; kept && i < kept->len; i++)
    if (!incline_scene_shows(scene, g_array_index(kept, guint, i)))
      return FALSE;
  return !scene->branches || is_unfolded_for_search(self, scene);
}
