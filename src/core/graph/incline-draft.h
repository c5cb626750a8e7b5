/* A graph while it is being worked out. The map reader starts it, and each source adds what it knows. */
#pragma once

#include "incline-graph.h"

/* An edge's outline in the map, reduced to its middle line. */
typedef struct {
  const char *id;      /* or NULL */
  InclineRoute middle; /* a plain run in the draft's `strip_points` */
} InclineStrip;

typedef struct {
  InclineKind kind;
  InclineDirectionCertainty direction;
  GArray *nodes;  /* InclineNode, in the order of the map's areas */
  GArray *edges;  /* InclineEdge, in any order; of a repeated pair the best evidence is kept */
  GArray *points; /* InclinePoint */
  GArray *strips, *strip_points;
  guint root;
  const char *root_name, *map_id, *file, *docs_folder, *sources_folder;
  guint origins;
  guint gaps; /* InclineGap; none at first */
  gboolean has_project;
  gboolean has_all_arrows, is_damaged; /* of a map */
  GArray *units;                       /* InclineUnit, or NULL; their arrays belong in `lists` */
  gpointer reader_cache;
  GDestroyNotify free_reader_cache;
  gboolean lists_every_box; /* FALSE for maps from before Doxygen 1.8.15, which hold only linked boxes */
  gboolean runs_rightward;  /* a server-side map: Doxygen 1.4 draws from left to right */
  gboolean replayed;        /* the pages have accounted for every box */
  guint32 fingerprint;      /* of the map's rectangles */
  guint8 *links_known;      /* per node, or NULL: all its edges to linked boxes are already here */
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

/* A valid UTF-8 copy that lives as long as the graph. NULL for NULL and for the empty string. */
const char *incline_draft_keep(InclineDraft *draft, const char *text);

/* The same for a list of strings. NULL for an empty one. */
const char *const *incline_draft_keep_list(InclineDraft *draft, const GPtrArray *texts);

guint incline_draft_add_node(InclineDraft *draft, InclineRect box);
InclineEdge *incline_draft_add_edge(InclineDraft *draft, guint from, guint to, InclineEvidence evidence);

/* Adds an edge between a node and one that Doxygen's walk reaches from it. */
InclineEdge *incline_draft_add_outward_edge(InclineDraft *draft, guint inner, guint outer,
                                            InclineEvidence evidence);

/* Records the curve of the edge that was added last, and aims its arrow at `tip`. */
void incline_draft_set_route(InclineDraft *draft, const InclinePoint *curve, guint length, gboolean reversed,
                             InclinePoint tip);

/* Settles an include graph's direction unless it is known already. */
void incline_draft_learn_direction(InclineDraft *draft, InclineDirection outward);

void incline_draft_add_notice(InclineDraft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
void incline_draft_add_stale_notice(InclineDraft *draft, const char *display_name);
void incline_draft_add_input(InclineDraft *draft, const char *folder, const char *name);
