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
  INCLINE_ORIGIN_SOURCES = 1 << 5,    /* the directives in the source files */
  INCLINE_ORIGIN_COMPILER = 1 << 6,   /* the preprocessor's output */
  INCLINE_ORIGIN_OTHER_MAPS = 1 << 7, /* those that a map came with, or that a project is joined from */
  INCLINE_ORIGIN_ANY_COMPANION = INCLINE_ORIGIN_SVG | INCLINE_ORIGIN_PAGES | INCLINE_ORIGIN_DOT,
} InclineOrigin;

/* Why an include may be missing or wrong; a graph has a set of these. */
typedef enum {
  INCLINE_GAP_UNRECORDED = 1 << 0,      /* nothing at hand tells every edge between the nodes */
  INCLINE_GAP_DAMAGED = 1 << 1,         /* the input ends early, or is partly unreadable */
  INCLINE_GAP_EMPTY_FILE = 1 << 2,      /* the map has no bytes, as while Doxygen is writing it */
  INCLINE_GAP_STALE = 1 << 3,           /* the files beside the map contradict it */
  INCLINE_GAP_UNDOCUMENTED = 1 << 4,    /* files without a page, and so without a node, may include others */
  INCLINE_GAP_UNREAD_FILE = 1 << 5,     /* what some file of the project includes is not known */
  INCLINE_GAP_UNFOLLOWED = 1 << 6,      /* a directive was not followed, as when a macro names its file */
  INCLINE_GAP_GUESSED = 1 << 7,         /* a directive could mean several files */
  INCLINE_GAP_FAILED_COMMAND = 1 << 8,  /* a compile command failed */
  INCLINE_GAP_LEFT_OUT_OPTION = 1 << 9, /* the compiler ran without an option that may change a macro */
} InclineGap;

typedef enum {
  INCLINE_DIRECTION_ASSUMED, /* nothing tells "includes" from "included by" */
  INCLINE_DIRECTION_LIKELY,  /* by the kinds of file in the boxes; an edge source may overrule it */
  INCLINE_DIRECTION_KNOWN,
  INCLINE_DIRECTION_GIVEN, /* by the user */
} InclineDirectionCertainty;

/* Stated by whoever reads the input. */
typedef enum {
  INCLINE_NODE_OTHER,    /* a class, a function or the like */
  INCLINE_NODE_COMPILED, /* a source file */
  INCLINE_NODE_HEADER,   /* of the project */
  INCLINE_NODE_OUTSIDE,  /* a header that is not the project's: nearly always the system's */
  INCLINE_NODE_FOLDER,
} InclineNodeType;

/* What a comparison, or a picture of folders, has to say of a node or an edge. */
typedef enum {
  INCLINE_MARK_NONE,
  INCLINE_MARK_ADDED,
  INCLINE_MARK_REMOVED,
  INCLINE_MARK_MOVED,
  INCLINE_MARK_AGAINST_LAYERS, /* it runs to a folder of a higher layer */
} InclineMark;

/* Every string but `id` is NULL where unknown. */
typedef struct {
  const char *id;
  const char *name;          /* as Doxygen labels it, or decoded from the link */
  const char *probable_name; /* a guess, for a box that has no name */
  const char *path; /* within its project: as the documentation displays it, or from the tree's root */
  const char *file; /* its absolute path on this machine */
  const char *href; /* the map's link, without "ref$" */
  const char *key;  /* the stem of its Doxygen pages, which may change from run to run */
  const char *description;
  const char *const *omitted; /* names of its neighbours that have no box; NULL-terminated */
  InclineRect box;            /* empty in a project */
  guint walk_number;          /* position in Doxygen's depth-first walk, the root being 1; 0 if unknown */
  InclineAnswer truncated;    /* whether Doxygen left some of its neighbours out */
  InclineNodeType type;
  InclineMark mark;
  guint lines;    /* or INCLINE_NONE */
  guint gaps;     /* InclineGap: in a project, why some of this file's own includes may be missing */
  guint n_files;  /* of a folder */
  guint ancestor; /* the nearest node known to lead here from the root, by whichever edges; or INCLINE_NONE */
  gboolean external; /* documented in another project, through a tag file */
  gboolean placed;   /* the box is Incline's, because the map leaves the root out */
} InclineNode;

/* A run of points: a start, three for each cubic Bézier piece, then the tip of the arrow. */
typedef struct {
  guint start, length;
} InclineRoute;

/* One directive that makes a file include another. */
typedef struct {
  guint line;              /* from 1; 0 if unknown */
  const char *spelling;    /* the name with its quotes or angle brackets, or NULL */
  const char *condition;   /* the #ifs around it, or NULL if there are none or they are unknown */
  const char *branch_path; /* where it stands among those #ifs (see incline-branch-path.h), or NULL */
} InclineEdgeDirective;

/* The directives of an edge that has several, by line. */
typedef struct {
  guint length;
  InclineEdgeDirective items[];
} InclineEdgeDirectives;

/* `from` includes `to`, whichever way the map is drawn. The include is gone only when all its directives are.
 * Read them with incline_edge_get_directive(). */
typedef struct {
  guint from, to;
  InclineEvidence evidence;
  InclineRoute route;   /* in the graph's `points`; empty if none was recorded */
  guint line;           /* of the first directive, from 1; 0 if unknown */
  const char *spelling; /* of the first directive, or NULL */
  /* When any directive is active. NULL if that is unknown or always, as when they cover every branch. */
  const char *condition;
  const char *branch_path;                 /* of its only directive */
  const InclineEdgeDirectives *directives; /* NULL unless it has several */
  guint count;                             /* between folders: the includes that it stands for; else 0 */
  InclineMark mark;
  gboolean is_forced; /* a compile command brings the file in, as with -include, whatever the directives do */
} InclineEdge;

/* An include that was active in a compilation. */
typedef struct {
  guint from, to; /* positions in the compilation's `files` */
  guint line;     /* of its directive; 0 if unknown */
} InclineActiveInclude;

/* What the preprocessor read for one compile command. */
typedef struct {
  guint n_files, n_includes;
  const guint *files;                   /* nodes, the compiled one first */
  const guint *lines;                   /* per file: the non-blank lines that it gave */
  const InclineActiveInclude *includes; /* one for each directive, so a pair of files may repeat */
} InclineCompilation;

typedef struct InclinePresence InclinePresence;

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
  guint gaps;             /* InclineGap */
  gboolean any_truncated; /* some node is known to have neighbours that are not here */
  /* Most of its files may include more than is known, as on a map that was read alone. */
  gboolean lacks_most_edges;
  guint n_probable; /* edges with that evidence */
  guint n_compiled; /* nodes of that type */
  InclineDirectionCertainty direction;
  const InclineCompilation *compilations; /* if the compiler has measured the project */
  guint n_compilations;
  gboolean joins_two_roots;    /* it compares the maps of two files, so its marks are no changes */
  gboolean is_provisional;     /* a quick load left out what needs every page or source file */
  gboolean has_project;        /* a map's folder is a whole one of Doxygen's */
  const char *file;            /* the input: a map, a folder or a compile database */
  const char *docs_folder;     /* where its pages would be, or NULL */
  const char *sources_folder;  /* the root of its source tree, or NULL */
  const char *sources_summary; /* of a map: a sentence on what those sources have told, or NULL */
  const char *excludes;        /* the globs of what was left out on request, between commas; or NULL */
  const char *const *notices;  /* sentences for the user; NULL-terminated */
  const char *const *inputs;   /* files that were read; NULL-terminated */
  const struct InclineProjectFile *project_file; /* of a source tree, or NULL */

  /* What a project's reader has kept, which makes the next read quick. Either may be NULL; a graph that is
   * derived from others has neither. */
  const struct InclineSources *sources;
  struct InclineSite *site;

  const struct InclineMapSet *map_set; /* of a map: all that it was opened with; or NULL */

  /* Private. */
  guint *first_edge[2], *edge_list[2];
  InclinePresence *presence; /* see incline-presence.h; NULL without compilations */
  gpointer storage;          /* of all that the fields above point to */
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

/* At least 1: an edge of which no more is known has one directive without a line. */
static inline guint incline_edge_count_directives(const InclineEdge *edge) {
  return edge->directives ? edge->directives->length : 1;
}

static inline InclineEdgeDirective incline_edge_get_directive(const InclineEdge *edge, guint index) {
  if (edge->directives)
    return edge->directives->items[index];
  return (InclineEdgeDirective){edge->line, edge->spelling, edge->condition, edge->branch_path};
}

/* Makes this the only directive of an edge that is being built. */
static inline void incline_edge_set_directive(InclineEdge *edge, InclineEdgeDirective directive) {
  edge->line = directive.line;
  edge->spelling = directive.spelling;
  edge->condition = directive.condition;
  edge->branch_path = directive.branch_path;
  edge->directives = NULL;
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

/* Whether every include between its nodes is known. `gaps` has the reasons if not. */
static inline gboolean incline_graph_is_complete(const InclineGraph *graph) {
  return graph->gaps == 0;
}

static inline gboolean incline_graph_has_gap(const InclineGraph *graph, InclineGap gap) {
  return (graph->gaps & gap) != 0;
}

/* Whether it knows what each compile command read. Not every chain of its edges is then in a compilation. */
static inline gboolean incline_graph_is_measured(const InclineGraph *graph) {
  return graph->n_compilations > 0;
}

/* Whether it was read from a source tree, and a command failed or a file or folder could not be opened. */
static inline gboolean incline_graph_has_unread_sources(const InclineGraph *graph) {
  gboolean is_of_tree = graph->kind == INCLINE_KIND_PROJECT && graph->sources_folder && !graph->docs_folder;
  return is_of_tree && incline_graph_has_gap(graph, INCLINE_GAP_FAILED_COMMAND | INCLINE_GAP_UNREAD_FILE);
}

/* Whether the user may want to turn an include map round. */
static inline gboolean incline_graph_can_be_flipped(const InclineGraph *graph) {
  return graph->direction == INCLINE_DIRECTION_ASSUMED || graph->direction == INCLINE_DIRECTION_GIVEN;
}

/* Whether neither an edge nor a node is missing, so that counts and checks are final. */
static inline gboolean incline_graph_is_whole(const InclineGraph *graph) {
  return incline_graph_is_complete(graph) && !graph->any_truncated;
}

/* Whether Doxygen truncated this map, and its folder can tell of the rest. */
static inline gboolean incline_graph_continues_in_folder(const InclineGraph *graph) {
  return graph->any_truncated && graph->has_project && incline_kind_is_include_map(graph->kind);
}

/* Whether a node may have neighbours in this direction that the graph does not hold. */
gboolean incline_graph_list_is_open(const InclineGraph *graph, guint node, InclineDirection direction);

static inline gboolean incline_graph_is_outside(const InclineGraph *graph, guint node) {
  return graph->nodes[node].type == INCLINE_NODE_OUTSIDE;
}

/* The fullest name there is, or NULL. Borrowed. */
const char *incline_node_get_full_name(const InclineNode *node);

/* What answers call a file: its full name, or else its id. Borrowed. */
static inline const char *incline_node_get_reference(const InclineNode *node) {
  const char *name = incline_node_get_full_name(node);
  return name ? name : node->id;
}

static inline gboolean incline_node_is_compiled(const InclineNode *node) {
  return node->type == INCLINE_NODE_COMPILED;
}

/* The type of one of a project's own files, going by its name, which may be NULL. */
InclineNodeType incline_node_type_of_name(const char *name);
