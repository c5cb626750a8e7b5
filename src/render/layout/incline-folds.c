#include "incline-folds.h"

#include "incline-identity.h"
#include "incline-scope.h"

char *incline_folds_make_key(const InclineGraph *graph, guint node, InclineFoldKind kind) {
  g_autofree char *identity = incline_node_identify(&graph->nodes[node]);
  return g_strconcat(kind == INCLINE_FOLD_OF_BRANCH ? "branch:" : "unnamed:", identity, NULL);
}

InclineChainTree *incline_folds_find_chains(const InclineScene *scene, const GArray *nodes) {
  g_autofree guint8 *is_wanted = incline_scope_mark_nodes(scene->graph, nodes);
  return incline_chain_tree_new(scene->graph, scene->analysis->mask, scene->centre,
                                incline_scene_get_outward(scene), is_wanted);
}

/* A change or a cut is what its picture is about, and so stays in sight. */
static gboolean can_fold(const InclineScene *scene, guint node) {
  const InclineGraph *graph = scene->graph;
  InclineDirection outward = incline_scene_get_outward(scene);
  if (incline_scene_is_named(scene, node) || graph->nodes[node].mark != INCLINE_MARK_NONE ||
      incline_graph_edges_of(graph, node, outward).length > 0)
    return FALSE;
  InclineEdgeList list = incline_graph_edges_of(graph, node, incline_direction_reverse(outward));
  for (guint i = 0; i < list.length; i++)
    if (incline_mask_removes(scene->analysis->mask, list.edges[i]))
      return FALSE;
  return TRUE;
}

static gboolean can_fold_any(const InclineScene *scene, const GArray *nodes) {
  for (guint i = 0; i < nodes->len; i++)
    if (can_fold(scene, g_array_index(nodes, guint, i)))
      return TRUE;
  return FALSE;
}

static gboolean is_opened(const InclineScene *scene, const InclineLayoutSpec *spec, guint node) {
  if (!spec->opened)
    return FALSE;
  g_autofree char *key = incline_folds_make_key(scene->graph, node, INCLINE_FOLD_OF_UNNAMED);
  return g_strv_contains((const char *const *)spec->opened, key);
}

/* Returns whether the box is folded away. */
static gboolean count_in(InclineScene *scene, const InclineLayoutSpec *spec, guint node, guint parent,
                         gboolean is_kept) {
  InclineAnnotation *annotation = incline_scene_annotate(scene, parent);
  if (annotation->count == INCLINE_FOLD_NONE)
    annotation->count = is_opened(scene, spec, parent) ? INCLINE_FOLD_OPEN : INCLINE_FOLD_CLOSED;
  gboolean is_closed = annotation->count == INCLINE_FOLD_CLOSED;
  if (is_closed && is_kept) {
    annotation->count = annotation->n_counted > 0 ? INCLINE_FOLD_CLOSED : INCLINE_FOLD_NONE;
    return FALSE;
  }
  annotation->n_counted++;
  if (is_closed)
    incline_scene_fold(scene, node, parent);
  return is_closed;
}

void incline_folds_fold_unnamed(InclineScene *scene, const InclineLayoutSpec *spec,
                                const InclineChainTree *chains, GArray *nodes) {
  g_return_if_fail(scene && spec && nodes);
  if (!can_fold_any(scene, nodes))
    return;
  g_autoptr(InclineChainTree) own_chains = chains ? NULL : incline_folds_find_chains(scene, nodes);
  const guint *parents = (chains ? chains : own_chains)->parents;
  g_autofree guint8 *is_kept = incline_scope_mark_nodes(scene->graph, spec->kept);
  guint n_left = 0;
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    guint parent = can_fold(scene, node) ? parents[node] : INCLINE_NONE;
    gboolean is_folded = parent != INCLINE_NONE && count_in(scene, spec, node, parent, is_kept[node]);
    if (!is_folded)
      g_array_index(nodes, guint, n_left++) = node;
  }
  g_array_set_size(nodes, n_left);
}

InclineFold incline_folds_get(const InclineScene *scene, guint node, InclineFoldKind kind) {
  const InclineAnnotation *annotation = incline_scene_get_annotation(scene, node);
  if (kind == INCLINE_FOLD_OF_BRANCH)
    return annotation->branch;
  return annotation->branch == INCLINE_FOLD_CLOSED ? INCLINE_FOLD_NONE : annotation->count;
}

gboolean incline_folds_holds(const InclineScene *scene, guint node, InclineFoldKind kind, guint other) {
  const InclineGraph *graph = scene->graph;
  if (kind == INCLINE_FOLD_OF_UNNAMED) {
    gboolean is_outward = incline_scene_get_outward(scene) == INCLINE_OUT;
    return can_fold(scene, other) && incline_graph_find_edge(graph, is_outward ? node : other,
                                                             is_outward ? other : node) != INCLINE_NONE;
  }
  const guint *parents = scene->branches->chains->parents;
  guint above = parents[other];
  while (above != INCLINE_NONE && above != node)
    above = parents[above];
  return above == node;
}

GStrv incline_folds_toggle(const InclineScene *scene, const char *const *opened, guint node,
                           InclineFoldKind kind) {
  g_return_val_if_fail(scene && incline_scene_shows(scene, node), NULL);
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (const char *const *key = opened; key && *key; key++)
    g_hash_table_add(keys, g_strdup(*key));
  if (scene->branches)
    g_hash_table_add(keys, g_strdup(INCLINE_FOLDS_CHOSEN_KEY));
  for (guint each = 0; each < scene->graph->n_nodes; each++)
    if (incline_scene_shows(scene, each) &&
        incline_folds_get(scene, each, INCLINE_FOLD_OF_BRANCH) == INCLINE_FOLD_OPEN)
      g_hash_table_add(keys, incline_folds_make_key(scene->graph, each, INCLINE_FOLD_OF_BRANCH));
  g_autofree char *key = incline_folds_make_key(scene->graph, node, kind);
  if (incline_folds_get(scene, node, kind) == INCLINE_FOLD_OPEN)
    g_hash_table_remove(keys, key);
  else
    g_hash_table_add(keys, g_steal_pointer(&key));
  g_autofree char **listed = (char **)g_hash_table_get_keys_as_array(keys, NULL);
  return g_strdupv(listed);
}
