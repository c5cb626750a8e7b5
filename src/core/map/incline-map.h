/* A map while it is being worked out: its boxes, and what is known so far of the arrows that Doxygen drew
 * between them. Edge sources only add to it; finishing decides what becomes of all that they said. */
#pragma once

#include "incline-draft.h"

/* An edge's outline in the map, reduced to its middle line. */
typedef struct {
  const char *id;      /* or NULL */
  InclineRoute middle; /* a plain run in the map's `strip_points` */
} InclineStrip;

/* A directive behind an arrow, should the arrow turn out to be drawn. Its strings are the draft's. */
typedef struct {
  guint from, to;
  InclineEdgeDirective directive;
  InclineAnswer holds; /* whether the compiler takes it for this file, as Doxygen did */
} InclineArrowCause;

/* How far a box's arrows to the linked boxes that it includes are among the map's. */
typedef enum { INCLINE_LINKS_OPEN, INCLINE_LINKS_LIKELY, INCLINE_LINKS_KNOWN } InclineLinks;

typedef struct {
  InclineDraft *draft; /* the boxes are its nodes; it gets its edges when the map is finished */

  /* What the file itself says. */
  const char *name; /* the path whose last part tells the map's kind and root */
  const char *id;   /* of the <map>, or NULL */
  GArray *strips, *strip_points;
  guint32 fingerprint;      /* of its rectangles */
  gboolean id_names_root;   /* the root's name is the id, and so its whole path */
  gboolean lists_every_box; /* FALSE for maps from before Doxygen 1.8.15, which hold only linked boxes */
  gboolean runs_rightward;  /* a server-side map: Doxygen 1.4 draws from left to right */
  gboolean
      has_resolved_links; /* it comes from one of Doxygen's pages or SVGs, whose links have lost their "$" */

  /* What has been learnt. */
  gboolean is_of_a_file;         /* by its folder's list of files, where its own names do not tell */
  GArray *arrows;                /* InclineEdge; a pair may repeat */
  GArray *causes;                /* InclineArrowCause */
  guint8 *links;                 /* InclineLinks per box, or NULL */
  guint n_links;                 /* the boxes that there were when `links` was made */
  gboolean has_all_arrows;       /* `arrows` are just those that were drawn */
  gboolean has_all_candidates;   /* every drawn arrow is among them, if only as probable */
  gboolean has_labels;           /* the boxes' names are as drawn */
  gboolean matches_picture;      /* the SVG of its name in the folder is a picture of it */
  gboolean unlinked_may_include; /* there is cause to doubt that a box without a link is an outside header */
  gboolean is_leftover;          /* of an earlier run of Doxygen */
} InclineMap;

InclineMap *incline_map_new(const char *file);
void incline_map_free(InclineMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineMap, incline_map_free)

/* Consumes the map. */
InclineGraph *incline_map_finish(InclineMap *map);

static inline guint incline_map_count(const InclineMap *map) {
  return map->draft->nodes->len;
}

static inline InclineNode *incline_map_box(const InclineMap *map, guint index) {
  return incline_draft_node(map->draft, index);
}

static inline gboolean incline_map_is_about_files(const InclineMap *map) {
  return incline_kind_is_about_files(map->draft->kind);
}

static inline gboolean incline_map_is_damaged(const InclineMap *map) {
  return (map->draft->gaps & INCLINE_GAP_DAMAGED) != 0;
}

/* Whether Doxygen read the box's file. It links every such box but the root. */
static inline gboolean incline_map_is_linked(const InclineMap *map, guint box) {
  return box == map->draft->root || incline_map_box(map, box)->href;
}

gboolean incline_map_has_all_names(const InclineMap *map);

/* Whether some box may have neighbours that have no box and have not been named. */
gboolean incline_map_may_lack_neighbours(const InclineMap *map);

/* Gives a box to the root that an old map leaves out, in the margin that Graphviz kept for it. */
void incline_map_place_root(InclineMap *map);

/* Settles an include graph's direction unless it is known already. */
void incline_map_learn_direction(InclineMap *map, InclineDirection outward);

/* Stores a curve, and the tip that its arrow is aimed at. */
InclineRoute incline_map_add_route(InclineMap *map, const InclinePoint *curve, guint length,
                                   gboolean reversed, InclinePoint tip);

/* Adds to a partial account. Once all arrows are known, there is nothing to add. */
void incline_map_add_arrow(InclineMap *map, InclineEdge arrow);

/* Offers an account of every arrow (InclineEdge). It outranks any partial one; of two whole ones, the later
 * stands if it has routes. */
void incline_map_offer_all_arrows(InclineMap *map, GArray *arrows);

void incline_map_learn_links(InclineMap *map, guint box, InclineLinks links);

/* Tells which of a box's neighbours have no box (`omitted`, strings), and whether the map is truncated there.
 * An earlier answer stands. */
void incline_map_learn_omissions(InclineMap *map, guint box, InclineAnswer truncated,
                                 const GPtrArray *omitted);
