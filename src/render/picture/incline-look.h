/* How each box and arrow of a picture looks, for the painter and the legend alike. */
#pragma once

#include "incline-pen.h"
#include "incline-picture.h"

/* What sets a box or an arrow apart, of those things that need a key. Either has a set of them. */
typedef enum {
  INCLINE_TRAIT_OUTSIDE = 1 << 0,
  INCLINE_TRAIT_UNNAMED = 1 << 1,
  INCLINE_TRAIT_ROOT = 1 << 2,
  INCLINE_TRAIT_FOLDER = 1 << 3,
  INCLINE_TRAIT_TRUNCATED = 1 << 4,
  INCLINE_TRAIT_CYCLIC = 1 << 5,
  INCLINE_TRAIT_ADDED = 1 << 6,
  INCLINE_TRAIT_REMOVED = 1 << 7,
  INCLINE_TRAIT_MOVED = 1 << 8,
  INCLINE_TRAIT_NOT_INCLUDED = 1 << 9, /* since a what-if */
  INCLINE_TRAIT_NOT_INCLUDING = 1 << 10,
  INCLINE_TRAIT_STRUCK_OUT = 1 << 11,
  INCLINE_TRAIT_PROBABLE = 1 << 12,
  INCLINE_TRAIT_IMPLIED = 1 << 13,
  INCLINE_TRAIT_CONDITIONAL = 1 << 14,
  INCLINE_TRAIT_AGAINST_LAYERS = 1 << 15,
  INCLINE_TRAIT_FAR = 1 << 16,      /* an arrow across several rows, which recedes behind the near ones */
  INCLINE_TRAIT_ENTAILED = 1 << 17, /* added or removed with its file, which has the badge */
  INCLINE_TRAIT_BRANCH = 1 << 18,   /* a line of a Tree */
  INCLINE_TRAIT_TO_CUT = 1 << 19,   /* one of the fewest includes that end all the ways to a header */
  INCLINE_TRAIT_LOST = INCLINE_TRAIT_NOT_INCLUDED | INCLINE_TRAIT_NOT_INCLUDING,
} InclineTrait;

guint incline_look_get_node_traits(const InclineScene *scene, guint node);
guint incline_look_get_edge_traits(const InclineScene *scene, guint edge);

/* Whether a box stands out in the colours of a what-if instead of those of its role. */
gboolean incline_look_shows_loss(guint traits, InclineRole role);

InclineBoxStyle incline_look_get_box_style(const InclinePicture *picture, guint traits, InclineRole role);

/* Shades a box by the share of all that comes in only through it. */
void incline_look_add_weight(const InclinePicture *picture, double share, InclineBoxColours *colours);

InclineEdgeStyle incline_look_get_edge_style(const InclinePicture *picture, guint traits, InclineRole role);
