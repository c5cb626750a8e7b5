/* What is known about one map or one project. Immutable, so any thread may read it. */
#pragma once

#include "incline-base.h"
#include "incline-geometry.h"

typedef enum {
  INCLINE_KIND_INCLUDES,
  INCLINE_KIND_INCLUDED_BY,
  INCLINE_KIND_PROJECT,
  INCLINE_KIND_CALLS,
  INCLINE_KIND_CALLED_BY,
  INCLINE_KIND_INHERITANCE,
  INCLINE_KIND_COLLABORATION,
  INCLINE_KIND_FOLDERS,
  INCLINE_KIND_GROUPS,
  INCLINE_KIND_OTHER,
} InclineKind;

/* Strongest first. The first two are "certain". */
typedef enum { INCLINE_RECORDED, INCLINE_DEDUCED, INCLINE_PROBABLE } InclineEvidence;

typedef enum { INCLINE_UNKNOWN, INCLINE_NO, INCLINE_YES } InclineAnswer;

/* Along the arrows (to what a file includes) or against them (to its includers). */
typedef enum { INCLINE_OUT, INCLINE_IN } InclineDirection;

static inline InclineDirection incline_direction_reverse(InclineDirection direction) {
  return direction == INCLINE_OUT ? INCLINE_IN : INCLINE_OUT;
}

/* Where knowledge came from; a graph has a set of these. */
typedef enum {
  INCLINE_ORIGIN_POLYGONS = 1 << 0,
  INCLINE_ORIGIN_SVG = 1 << 1,
  INCLINE_ORIGIN_PAGES = 1 << 2,
  INCLINE_ORIGIN_DOT = 1 << 3,
  INCLINE_ORIGIN_DEDUCTION = 1 << 4,
  INCLINE_ORIGIN_ANY_COMPANION = INCLINE_ORIGIN_SVG | INCLINE_ORIGIN_PAGES | INCLINE_ORIGIN_DOT,
} InclineOrigin;

/* Every string but `id` is NULL where unknown. */
typedef struct {
  const char *id;
  const char *name; /* as Doxygen labels it, or decoded from the link */
  const char *path; /* as the documentation displays it */
  const char *href; /* the map's link, without "ref$" */
  const char *key;  /* the stem of its page: the same in every map of a project */
  const char *description;
  const char *const *omitted; /* names of its neighbours that have no box; NULL-terminated */
  InclineRect box;            /* empty in a project */
  guint walk_number;          /* position in Doxygen's depth-first walk, the root being 1; 0 if unknown */
  InclineAnswer truncated;    /* whether Doxygen left some of its neighbours out */
  gboolean external;          /* documented in another project, through a tag file */
  gboolean placed;            /* the box is Incline's, because the map leaves the root out */
} InclineNode;

/* A run of points: a start, three for each cubic Bézier piece, then the tip of the arrow. */
typedef struct {
  guint start, length;
} InclineRoute;

/* `from` includes `to`, whichever way the map is drawn. */
typedef struct {
  guint from, to;
  InclineEvidence evidence;
  InclineRoute route; /* in the graph's `points`; empty if none was recorded */
} InclineEdge;

typedef struct {
  InclineKind kind;
  const InclineNode *nodes;
  guint n_nodes;
  const InclineEdge *edges; /* sorted by `from`, then `to`; no pair twice */
  guint n_edges;
  const InclinePoint *points;
  guint root;            /* or INCLINE_NONE */
  const char *root_name; /* may be known although the root has no box */
  guint origins;
  gboolean complete;      /* every edge between the nodes is known */
  gboolean any_truncated; /* some node is known to have neighbours that are not here */
  gboolean any_source;    /* some node is a file that is compiled */
  gboolean
      partly_documented; /* of a project: files without a page, and so without a node, may include others */
  gboolean direction_assumed; /* nothing told "includes" from "included by" */
  gboolean direction_given;   /* the user did */
  gboolean damaged;           /* cut off, or partly unreadable */
  gboolean stale;             /* the pages beside the map contradict it */
  gboolean has_project;       /* its folder is a whole one of Doxygen's */
  gboolean is_empty_file;     /* the map has no bytes at all */
  const char *file;           /* the map, or a project's folder */
  const char *docs_folder;    /* where its pages would be */
  const char *const *notices; /* sentences for the user; NULL-terminated */
  const char *const *inputs;  /* files that were read; NULL-terminated */

  /* Private. */
  guint *first_edge[2], *edge_list[2];
  gpointer storage; /* of all that the fields above point to */
  GDestroyNotify free_storage;
} InclineGraph;

InclineGraph *incline_graph_ref(InclineGraph *graph);
void incline_graph_unref(InclineGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineGraph, incline_graph_unref)

/* Indices into `edges`. */
typedef struct {
  const guint *edges;
  guint length;
} InclineEdgeList;

static inline InclineEdgeList incline_graph_edges_of(const InclineGraph *graph, guint node,
                                                     InclineDirection direction) {
  const guint *first = graph->first_edge[direction];
  return (InclineEdgeList){graph->edge_list[direction] + first[node], first[node + 1] - first[node]};
}

/* The node that is reached by following an edge in this direction. */
static inline guint incline_edge_end(const InclineEdge *edge, InclineDirection direction) {
  return direction == INCLINE_OUT ? edge->to : edge->from;
}

static inline gboolean incline_edge_is_certain(const InclineEdge *edge) {
  return edge->evidence != INCLINE_PROBABLE;
}

static inline gboolean incline_kind_is_about_files(InclineKind kind) {
  return kind <= INCLINE_KIND_PROJECT;
}

static inline gboolean incline_kind_is_include_map(InclineKind kind) {
  return kind == INCLINE_KIND_INCLUDES || kind == INCLINE_KIND_INCLUDED_BY;
}

static inline InclineKind incline_kind_of_include_map(InclineDirection outward) {
  return outward == INCLINE_OUT ? INCLINE_KIND_INCLUDES : INCLINE_KIND_INCLUDED_BY;
}

/* The direction that leads away from the root. */
static inline InclineDirection incline_kind_outward(InclineKind kind) {
  return kind == INCLINE_KIND_INCLUDED_BY || kind == INCLINE_KIND_CALLED_BY ? INCLINE_IN : INCLINE_OUT;
}

/* The edge between two nodes, or INCLINE_NONE. */
guint incline_graph_find_edge(const InclineGraph *graph, guint from, guint to);

/* The edge that leads to the node at `index`, from 1, in a chain of nodes (guint). */
guint incline_graph_find_step(const InclineGraph *graph, const GArray *chain, guint index);

/* Whether neither an edge nor a node is missing, so that counts and verdicts are final. */
static inline gboolean incline_graph_is_whole(const InclineGraph *graph) {
  return graph->complete && !graph->any_truncated && !graph->partly_documented;
}

/* Whether Doxygen cut files from this map that its folder can tell of. */
static inline gboolean incline_graph_continues_in_folder(const InclineGraph *graph) {
  return graph->any_truncated && graph->has_project && incline_kind_is_include_map(graph->kind);
}

/* Whether a node may have neighbours in this direction that the graph does not hold. */
gboolean incline_graph_list_is_open(const InclineGraph *graph, guint node, InclineDirection direction);

/* Whether the node is a file that Doxygen had no page for: nearly always a system header. */
gboolean incline_graph_is_system(const InclineGraph *graph, guint node);

/* Names the file behind a node in a way that holds across maps and across runs of Doxygen, unlike its id. */
char *incline_node_identify(const InclineNode *node);

/* The node with the same identity as one of another graph, or INCLINE_NONE. Takes linear time. */
guint incline_graph_find_twin(const InclineGraph *graph, const InclineNode *node);

/* The fullest name there is, or NULL. */
const char *incline_node_get_full_name(const InclineNode *node);

/* Whether it is known to be a file that is compiled. */
gboolean incline_node_is_source(const InclineNode *node);
