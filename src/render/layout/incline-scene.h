/* A graph laid out for drawing. Any thread may use it. Its node and edge numbers are the graph's. */
#pragma once

#include "incline-analysis.h"
#include "incline-annotation.h"
#include "incline-branches.h"
#include "incline-label.h"
#include "incline-matrix.h"
#include "incline-rect-index.h"
#include "incline-router.h"
#include "incline-ways.h"

/* In the order of their buttons. Each has a row in the table in incline-layout.c. */
typedef enum {
  INCLINE_LAYOUT_RECORDED,
  INCLINE_LAYOUT_TREE,
  INCLINE_LAYOUT_MATRIX,
  INCLINE_LAYOUT_OVERVIEW,
  INCLINE_LAYOUT_FOCUS,
  INCLINE_N_LAYOUTS,
} InclineLayout;

/* Closed, it is one box for the files of a folder. Open, it is the heading of the frame around them. */
typedef struct {
  InclineRect box;
  char *key; /* names it in the next layout too. In a picture of folders it is the folder's path. */
  char *title;
  guint n_files;
  guint member; /* one of its nodes, whose arrows a closed group has */
  gboolean is_open;
} InclineGroup;

/* A field behind boxes: a band that makes several lines one row, or the frame of an open group. */
typedef struct {
  InclineRect rect;
  gboolean is_frame;
  guint depth; /* how many others it lies on */
} InclinePlate;

/* What the includes that a what-if removes do to a node. */
typedef enum { INCLINE_LOSS_NONE, INCLINE_LOSS_NOT_INCLUDED, INCLINE_LOSS_NOT_INCLUDING } InclineLoss;

typedef struct {
  InclineAnalysis *analysis;
  const InclineGraph *graph;
  InclineLayout layout;

  guint centre;        /* the node that it is all about, or INCLINE_NONE */
  guint directions;    /* in which it leads away from the centre: a bit for each InclineDirection */
  double text_size;    /* in map pixels */
  InclineRect bounds;  /* of the whole picture, in whole pixels; it holds the map's origin */
  InclineRect content; /* the part of that which is drawn on */

  InclineRect *boxes; /* empty for a node that is not shown */
  guint n_boxes;
  InclineGroup *groups;
  guint n_groups;
  guint *group_of;                /* per node, or NULL: the closed group that it is in, or INCLINE_NONE */
  guint *folded_into;             /* per node, or NULL: the box in whose count it stands, or INCLINE_NONE */
  InclineAnnotation *annotations; /* per node, or NULL */
  InclineBranches *branches;      /* of a Tree, or NULL */
  InclineMatrix *matrix;          /* or NULL. Its edges have cells instead of routes. */
  GArray *plates;                 /* InclinePlate, the outer ones first */
  InclineWays *ways;              /* that it is a picture of, or NULL. Nothing in such a picture is hidden. */
  guint8 *is_to_cut;              /* per edge, or NULL: it is among their cuts */
  guint8 *losses;                 /* InclineLoss per node, or NULL */
  InclineRoute *routes;           /* in `points`; empty for an edge that is quiet or not shown */
  const InclinePoint *points;
  guint8 *quiet;       /* per edge, or NULL: it is shown, and routed, only once it stands out */
  InclineRect *counts; /* per edge, or NULL: where its count stands; empty if there was no room */
  char *omissions;     /* sentences on what the layout leaves out, or NULL */
  InclineRectIndex *box_index, *edge_index;

  /* For the layouts. */
  GArray *own_points;
  char **names;          /* per node */
  InclineRouter *router; /* routes the quiet edges */
  guint *stop_of;        /* per node: its stop in the router */
  GArray **late_routes;
  InclineLabel **labels;
} InclineScene;

/* The map as it was recorded. */
InclineScene *incline_scene_new(InclineAnalysis *analysis);

/* A layout begins with a scene that shows nothing, fills it in, and finishes it before anyone uses it. */
InclineScene *incline_scene_begin(InclineAnalysis *analysis, InclineLayout layout);
void incline_scene_note_omission(InclineScene *scene, const char *sentence);
void incline_scene_fold(InclineScene *scene, guint node, guint into);
InclineAnnotation *incline_scene_annotate(InclineScene *scene, guint node);

/* Gives those of the nodes (guint) that have no name yet the shortest that tells them from their namesakes.
 */
void incline_scene_name_nodes(InclineScene *scene, const GArray *nodes);

void incline_scene_finish(InclineScene *scene);

InclineScene *incline_scene_ref(InclineScene *scene);
void incline_scene_unref(InclineScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineScene, incline_scene_unref)

static inline gboolean incline_scene_shows(const InclineScene *scene, guint node) {
  return node < scene->graph->n_nodes && !incline_rect_is_empty(scene->boxes[node]);
}

/* The direction that leads away from the centre; along the arrows where both do. */
static inline InclineDirection incline_scene_get_outward(const InclineScene *scene) {
  return scene->directions & 1U << INCLINE_OUT ? INCLINE_OUT : INCLINE_IN;
}

/* Whether its box has a name to show, if only a probable one. */
static inline gboolean incline_scene_is_named(const InclineScene *scene, guint node) {
  return incline_node_get_full_name(&scene->graph->nodes[node]) || scene->graph->nodes[node].probable_name;
}

/* The box that the node is folded into, or INCLINE_NONE. */
static inline guint incline_scene_get_fold_of(const InclineScene *scene, guint node) {
  return scene->folded_into ? scene->folded_into[node] : INCLINE_NONE;
}

/* Never NULL. Borrowed. */
const InclineAnnotation *incline_scene_get_annotation(const InclineScene *scene, guint node);

/* Whether the edge is one of the lines of a Tree. */
static inline gboolean incline_scene_edge_is_branch(const InclineScene *scene, guint edge) {
  return scene->branches && incline_branches_have(scene->branches, scene->graph, edge);
}

static inline guint incline_scene_get_group_of(const InclineScene *scene, guint node) {
  return scene->group_of ? scene->group_of[node] : INCLINE_NONE;
}

/* A closed group at either end of the edge, which then stands for the edges of all its files; or
 * INCLINE_NONE. */
static inline guint incline_scene_get_group_of_edge(const InclineScene *scene, guint edge) {
  return MIN(incline_scene_get_group_of(scene, scene->graph->edges[edge].from),
             incline_scene_get_group_of(scene, scene->graph->edges[edge].to));
}

static inline gboolean incline_scene_edge_is_to_cut(const InclineScene *scene, guint edge) {
  return scene->is_to_cut && scene->is_to_cut[edge];
}

static inline gboolean incline_scene_edge_is_quiet(const InclineScene *scene, guint edge) {
  return scene->quiet && scene->quiet[edge];
}

static inline gboolean incline_scene_has_edge(const InclineScene *scene, guint edge) {
  return scene->matrix || scene->routes[edge].length > 0 || incline_scene_edge_is_quiet(scene, edge);
}

/* The points of an edge's route, borrowed; none if the scene does not have the edge. */
const InclinePoint *incline_scene_get_route(const InclineScene *scene, guint edge, guint *n_points);
InclineRect incline_scene_get_edge_bounds(const InclineScene *scene, guint edge);

/* The same without the trunk that a branch shares with others. */
const InclinePoint *incline_scene_get_own_route(const InclineScene *scene, guint edge, guint *n_points);

/* FALSE only if it does not. Spares routing a quiet edge that is far away. */
gboolean incline_scene_edge_may_cross(const InclineScene *scene, guint edge, InclineRect region);

/* The short printable name of a node that is shown, with as many folders as tell it from its namesakes.
 * Borrowed. */
const char *incline_scene_get_name(const InclineScene *scene, guint node);

/* How many bytes of such a name are folders. */
gsize incline_scene_count_folder_bytes(const InclineScene *scene, guint node, const char *name);

/* What a box says, in any layout but the recorded one. Borrowed. */
const char *incline_scene_get_text(const InclineScene *scene, guint node, InclineLabelStyle *style);

/* Shaped when first asked for. Borrowed. */
const InclineLabel *incline_scene_get_label(const InclineScene *scene, guint node);
