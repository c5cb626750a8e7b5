#include "incline-derive.h"

InclineDraft *incline_derive_draft(InclineGraph *origin, InclineKind kind) {
  InclineDraft *draft = incline_draft_new(origin->file);
  draft->kind = kind;
  draft->direction = INCLINE_DIRECTION_KNOWN;
  draft->docs_folder = origin->docs_folder;
  draft->sources_folder = origin->sources_folder;
  draft->excludes = origin->excludes;
  draft->project_file = origin->project_file;
  draft->origins = origin->origins;
  draft->lacks_most_edges = origin->lacks_most_edges;
  incline_derive_add_origin(draft, origin);
  return draft;
}

void incline_derive_add_origin(InclineDraft *draft, InclineGraph *origin) {
  draft->gaps |= origin->gaps;
  incline_draft_hold(draft, incline_graph_ref(origin), (GDestroyNotify)incline_graph_unref);
  for (const char *const *input = origin->inputs; *input; input++)
    g_ptr_array_add(draft->inputs, g_strdup(*input));
}

guint incline_derive_add_node(InclineDraft *draft, const InclineNode *like) {
  InclineNode node = *like;
  node.id = NULL;
  node.box = INCLINE_RECT_EMPTY;
  node.ancestor = INCLINE_NONE;
  g_array_append_val(draft->nodes, node);
  return draft->nodes->len - 1;
}
