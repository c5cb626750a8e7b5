/* A graph while it is being worked out. Its reader adds nodes and edges in any order. */
#pragma once

#include "incline-graph.h"

typedef struct {
  InclineKind kind;
  InclineDirectionCertainty direction;
  GArray *nodes;  /* InclineNode */
  GArray *edges;  /* InclineEdge, in any order; those of one pair of files become one edge */
  GArray *points; /* InclinePoint */
  guint root;
  const char *root_name, *file, *docs_folder, *sources_folder, *sources_summary, *excludes;
  guint origins;
  guint gaps; /* InclineGap; none at first */
  gboolean has_project, is_provisional, lacks_most_edges;
  GArray *compilations; /* InclineCompilation, or NULL; their arrays belong in `lists` */
  const struct InclineProjectFile *project_file;
  const struct InclineSources *sources; /* these four are kept alive by incline_draft_hold() */
  struct InclineSite *site;
  const struct InclineMapSet *map_set;
  GArray *held; /* private */
  GPtrArray *notices, *inputs, *lists;
  GStringChunk *strings;
} InclineDraft;

InclineDraft *incline_draft_new(const char *file);
void incline_draft_free(InclineDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDraft, incline_draft_free)

/* Consumes the draft. */
InclineGraph *incline_draft_finish(InclineDraft *draft);

static inline InclineNode *incline_draft_node(const InclineDraft *draft, guint index) {
  return &g_array_index(draft->nodes, InclineNode, index);
}

/* Takes `object`, and releases it when the graph goes. For whatever the graph borrows from. Returns it. */
gpointer incline_draft_hold(InclineDraft *draft, gpointer object, GDestroyNotify release);

/* A valid UTF-8 copy that lives as long as the graph. NULL for NULL and for the empty string. */
const char *incline_draft_keep(InclineDraft *draft, const char *text);

/* The same for a list of strings. NULL for an empty one. */
const char *const *incline_draft_keep_list(InclineDraft *draft, const GPtrArray *texts);

/* Room for an edge's directives that lives as long as the graph. */
InclineEdgeDirectives *incline_draft_keep_directives(InclineDraft *draft, guint length);

guint incline_draft_add_node(InclineDraft *draft, InclineRect box);
InclineEdge *incline_draft_add_edge(InclineDraft *draft, guint from, guint to, InclineEvidence evidence);

void incline_draft_add_notice(InclineDraft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
void incline_draft_add_input(InclineDraft *draft, const char *folder, const char *name);
