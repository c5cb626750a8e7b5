/* A scene as it is to be drawn: with a highlight, a palette and perhaps something hidden. */
#pragma once

#include "incline-comparison.h"
#include "incline-highlight.h"
#include "incline-scene.h"

typedef struct {
  InclineScene *scene;
  InclineHighlight *highlight; /* or NULL */
  const InclinePalette *palette;
  gboolean hide_system, hide_implied;
  gboolean transparent;
  InclineAnalysis
      *what_if; /* the one whose mask the legend tells of, if the graph is derived from its; or NULL */
  InclineComparison *comparison; /* that the scene is of, for the title; or NULL */
} InclinePicture;

/* A copy that holds its own references. */
InclinePicture incline_picture_copy(const InclinePicture *picture);
void incline_picture_clear(InclinePicture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclinePicture, incline_picture_clear)

/* The analysis whose mask is the picture's what-if. Borrowed. */
const InclineAnalysis *incline_picture_get_what_if(const InclinePicture *picture);

gboolean incline_picture_shows_node(const InclinePicture *picture, guint node);
gboolean incline_picture_shows_edge(const InclinePicture *picture, guint edge);
const InclineBoxColours *incline_picture_get_role_colours(const InclinePicture *picture, InclineRole role);

/* Sentences on what its layout leaves out and what is hidden, or NULL. */
char *incline_picture_describe_omissions(const InclinePicture *picture);

/* The same without the scene's own `omissions`, and without what the counts on its boxes stand for. */
char *incline_picture_describe_hidden(const InclinePicture *picture);

InclineRole incline_picture_get_role(const InclinePicture *picture, guint node);

typedef enum {
  INCLINE_HIT_NOTHING,
  INCLINE_HIT_NODE,
  INCLINE_HIT_GROUP,
  INCLINE_HIT_EDGE,
  INCLINE_HIT_BRANCH,  /* the part of a box that folds or unfolds its branch */
  INCLINE_HIT_UNNAMED, /* the part that does so for its unnamed boxes */
} InclineHitKind;

/* What is at a place in a picture. */
typedef struct {
  InclineHitKind kind;
  guint index; /* of the group, the edge, or else the node */
} InclineHit;

/* The box at `point`, or else the arrow or box nearest to it within `reach`. Both are in map pixels. */
InclineHit incline_picture_hit(const InclinePicture *picture, InclinePoint point, double reach);

/* Whether it would show the edge if that stood out. */
gboolean incline_picture_has_edge(const InclinePicture *picture, guint edge);

InclineRole incline_picture_get_edge_role(const InclinePicture *picture, guint edge);

/* The edges (guint) that stand out and may cross `region`, always in one order. The caller owns the array. */
GArray *incline_picture_list_lit_edges(const InclinePicture *picture, InclineRect region);
