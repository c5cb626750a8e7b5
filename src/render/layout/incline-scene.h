/* A graph laid out for drawing. Any thread may use it. Its node and edge numbers are the graph's. */
#pragma once

#include "incline-analysis.h"
#include "incline-label.h"
#include "incline-rect-index.h"

typedef struct {
  InclineAnalysis *analysis;
  const InclineGraph *graph;
  InclineRect *boxes;   /* empty for a node that is not shown */
  InclineRoute *routes; /* empty for an edge that is not shown */
  const InclinePoint *points;
  InclineRect bounds; /* of the whole picture, in whole pixels; it holds the map's origin */
  InclineRectIndex *box_index, *edge_index;
  guint n_boxes;
  gboolean is_focus;
  guint8 *quiet;   /* per edge, or NULL: it is shown only while it is highlighted */
  char *omissions; /* sentences on what the layout leaves out, or NULL */

  /* Private. */
  GArray *own_points;
  InclineLabel **labels;
} InclineScene;

/* The map as it was recorded. */
InclineScene *incline_scene_new(InclineAnalysis *analysis);

/* Any other layout. Takes all three; edges between boxes that have no route yet are given one, unless
 * `points` is NULL, which stands for those of the graph. */
InclineScene *incline_scene_new_take(InclineAnalysis *analysis, InclineRect *boxes, InclineRoute *routes,
                                     GArray *points);

InclineScene *incline_scene_ref(InclineScene *scene);
void incline_scene_unref(InclineScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineScene, incline_scene_unref)

static inline gboolean incline_scene_shows(const InclineScene *scene, guint node) {
  return node < scene->graph->n_nodes && !incline_rect_is_empty(scene->boxes[node]);
}

InclineRect incline_scene_get_edge_bounds(const InclineScene *scene, guint edge);

/* Shaped when first asked for. */
const InclineLabel *incline_scene_get_label(const InclineScene *scene, guint node);

/* Sets a label instead, unless the node has one already. */
void incline_scene_take_label(const InclineScene *scene, guint node, InclineLabel *label);

/* A node's label, with this printable text, for a box of this size. */
InclineLabel *incline_scene_make_label(const InclineGraph *graph, guint node, const char *text, double width,
                                       double height);
