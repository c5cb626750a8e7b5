#include "incline-identity.h"

#include "incline-path.h"

#include <string.h>

#define BOX_PREFIX "box:"

struct InclineIdentities {
  const InclineGraph *graph;
  GHashTable *nodes; /* by identity, and by page for those that have a path as well */
  GHashTable *boxes; /* by id */
};

static char *identify_by_page(const InclineNode *node) {
  return g_strconcat(node->external ? "external:" : "page:", node->key, NULL);
}

/* All that tells one unnamed box from another is where it stands. The id comes last, as it may hold anything.
 */
static char *identify_by_box(const InclineNode *node) {
  return g_strdup_printf(BOX_PREFIX "%.0f,%.0f,%.0f:%s", node->box.x0, node->box.y0, node->box.x1, node->id);
}

char *incline_node_identify(const InclineNode *node) {
  g_return_val_if_fail(node, NULL);
  if (node->path && !node->external)
    return g_strconcat(node->type == INCLINE_NODE_FOLDER ? "folder:" : "path:", node->path, NULL);
  if (node->key)
    return identify_by_page(node);
  if (node->name)
    return g_strconcat("name:", node->name, NULL);
  return identify_by_box(node);
}

InclineIdentities *incline_identities_new(const InclineGraph *graph) {
  g_return_val_if_fail(graph, NULL);
  InclineIdentities *self = g_new(InclineIdentities, 1);
  *self = (InclineIdentities){graph, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                              g_hash_table_new(g_str_hash, g_str_equal)};
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    incline_index_table_set(self->nodes, incline_node_identify(it), node);
    if (it->path && it->key)
      incline_index_table_set(self->nodes, identify_by_page(it), node);
    if (!incline_rect_is_empty(it->box))
      incline_index_table_set(self->boxes, it->id, node);
  }
  return self;
}

void incline_identities_free(InclineIdentities *self) {
  g_hash_table_unref(self->nodes);
  g_hash_table_unref(self->boxes);
  g_free(self);
}

/* A box stays the same one when its pages or sources give it a name. */
static guint find_box(const InclineIdentities *self, const char *identity) {
  const char *colon =
      g_str_has_prefix(identity, BOX_PREFIX) ? strchr(identity + strlen(BOX_PREFIX), ':') : NULL;
  guint node = colon ? incline_index_table_get(self->boxes, colon + 1) : INCLINE_NONE;
  g_autofree char *found = node != INCLINE_NONE ? identify_by_box(&self->graph->nodes[node]) : NULL;
  return g_strcmp0(found, identity) == 0 ? node : INCLINE_NONE;
}

guint incline_identities_find(const InclineIdentities *self, const char *identity) {
  if (!identity)
    return INCLINE_NONE;
  guint node = incline_index_table_get(self->nodes, identity);
  return node != INCLINE_NONE ? node : find_box(self, identity);
}

/* A label may have other folders than the name in a link. */
static gboolean have_same_name(const InclineNode *a, const InclineNode *b) {
  return a->name && b->name && g_str_equal(incline_path_base(a->name), incline_path_base(b->name));
}

/* Another run of Doxygen may give a page's name to another file. So the page stands in only where a path is
 * missing, and only if the names bear it out. */
static guint find_by_page(const InclineIdentities *self, const InclineNode *node) {
  g_autofree char *page = node->key ? identify_by_page(node) : NULL;
  guint twin = incline_identities_find(self, page);
  if (twin == INCLINE_NONE)
    return INCLINE_NONE;
  const InclineNode *it = &self->graph->nodes[twin];
  gboolean paths_differ = node->path && it->path && !node->external;
  gboolean are_both_unnamed = !node->name && !it->name && node->external;
  return !paths_differ && (have_same_name(node, it) || are_both_unnamed) ? twin : INCLINE_NONE;
}

static guint find_by_box(const InclineIdentities *self, const InclineNode *node) {
  g_autofree char *box = incline_rect_is_empty(node->box) ? NULL : identify_by_box(node);
  guint twin = box ? find_box(self, box) : INCLINE_NONE;
  gboolean is_either_unnamed = twin != INCLINE_NONE && (!node->name || !self->graph->nodes[twin].name);
  return is_either_unnamed ? twin : INCLINE_NONE;
}

guint incline_identities_find_twin(const InclineIdentities *self, const InclineNode *node) {
  gboolean is_known_by_page = node->key && (!node->path || node->external);
  g_autofree char *identity = is_known_by_page ? NULL : incline_node_identify(node);
  guint twin = incline_identities_find(self, identity);
  if (twin == INCLINE_NONE)
    twin = find_by_page(self, node);
  return twin != INCLINE_NONE ? twin : find_by_box(self, node);
}
