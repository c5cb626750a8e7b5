#include "incline-identity.h"

struct InclineIdentities {
  const InclineGraph *graph;
  GHashTable *nodes; /* by identity, and by page for those that have a path as well */
};

static char *identify_by_page(const InclineNode *node) {
  return g_strconcat(node->external ? "external:" : "page:", node->key, NULL);
}

char *incline_node_identify(const InclineNode *node) {
  g_return_val_if_fail(node, NULL);
  if (node->path && !node->external)
    return g_strconcat(node->type == INCLINE_NODE_FOLDER ? "folder:" : "path:", node->path, NULL);
  if (node->key)
    return identify_by_page(node);
  if (node->name)
    return g_strconcat("name:", node->name, NULL);
  /* All that tells one unnamed box from another is where it stands. */
  return g_strdup_printf("box:%s:%.0f,%.0f", node->id, node->box.x0, node->box.y0);
}

InclineIdentities *incline_identities_new(const InclineGraph *graph) {
  g_return_val_if_fail(graph, NULL);
  InclineIdentities *self = g_new(InclineIdentities, 1);
  *self = (InclineIdentities){graph, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    incline_index_table_set(self->nodes, incline_node_identify(it), node);
    if (it->path && it->key)
      incline_index_table_set(self->nodes, identify_by_page(it), node);
  }
  return self;
}

void incline_identities_free(InclineIdentities *self) {
  g_hash_table_unref(self->nodes);
  g_free(self);
}

guint incline_identities_find(const InclineIdentities *self, const char *identity) {
  return identity ? incline_index_table_get(self->nodes, identity) : INCLINE_NONE;
}

guint incline_identities_find_twin(const InclineIdentities *self, const InclineNode *node) {
  g_autofree char *identity = incline_node_identify(node);
  guint twin = incline_identities_find(self, identity);
  if (twin != INCLINE_NONE || !node->key)
    return twin;
  /* A page's name stands in only where a path is missing: another run may give it to another file. */
  g_autofree char *page = identify_by_page(node);
  twin = incline_identities_find(self, page);
  return twin != INCLINE_NONE && self->graph->nodes[twin].path ? INCLINE_NONE : twin;
}
