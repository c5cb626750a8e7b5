/* Shared by the parts of the source that reads Doxygen's pages. */
#pragma once

#include "incline-replay.h"
#include "incline-site.h"
#include "incline-source.h"

/* An include that a page states between two linked boxes. */
typedef struct {
  guint from, to;
  const char *spelling;
  gboolean doubtful;
} InclineStatedEdge;

/* A map joined to its pages. The root is always among the draft's nodes. */
typedef struct {
  InclineDraft *draft;
  const InclineSourceContext *context;
  const InclineSiteFile **files; /* per node; NULL without a readable page */
  GHashTable *node_of_key;
  GArray *stated;      /* InclineStatedEdge, grouped by includer and in source order */
  gboolean all_closed; /* every linked box has a full list */
  gboolean any_unlinked;
  gboolean copy_matches; /* the root's page holds this very map */
} InclinePages;

static inline const InclineStatements *incline_pages_statements(const InclinePages *pages, guint node) {
  return incline_site_get_statements(pages->context->site, pages->files[node]);
}

static inline gboolean incline_pages_is_linked(const InclinePages *pages, guint node) {
  return node == pages->draft->root || incline_draft_node(pages->draft, node)->href;
}

/* The box of the file that a statement names, or INCLINE_NONE. */
static inline guint incline_pages_find_node(const InclinePages *pages, const InclineStatement *statement) {
  guint node = statement->key ? incline_index_table_get(pages->node_of_key, statement->key) : INCLINE_NONE;
  return node != INCLINE_NONE && incline_draft_node(pages->draft, node)->external == statement->external
             ? node
             : INCLINE_NONE;
}

/* Whether the stated edges could be those of the map, if it was walked in this direction. */
gboolean incline_pages_agree(const InclinePages *pages, InclineDirection outward);

/* Adds names, edges and cuts. The pages must agree with the map. */
void incline_pages_take(InclinePages *pages);

/* For a draft that has all names and knows which boxes are truncated: adds only what those leave out. */
void incline_pages_take_cut_files(InclinePages *pages);

/* For a map of includes with all its boxes: adds every edge, the names of unlinked boxes and the cuts. FALSE,
 * with nothing added, if the lists do not reproduce the map. */
gboolean incline_pages_replay(InclinePages *pages);
