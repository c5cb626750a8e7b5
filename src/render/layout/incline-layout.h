/* The one way to lay a graph out. */
#pragma once

#include "incline-scene.h"

/* The canvas of a new window, in pixels. */
enum { INCLINE_USUAL_WIDTH = 880, INCLINE_USUAL_HEIGHT = 690 };

/* What an Overview holds. */
typedef enum {
  INCLINE_SCOPE_ALL,
  INCLINE_SCOPE_INCLUDES,  /* the centre and all that it leads to */
  INCLINE_SCOPE_INCLUDERS, /* the centre and all that leads to it */
} InclineScope;

/* Zero is a good value for every field. Recorded uses `layout` alone. */
typedef struct {
  InclineLayout layout;
  double width, height; /* the room, in pixels; 0 for the canvas of a new window */
  InclineScope scope;
  guint centre;      /* of a Focus, and of an Overview that has a scope */
  guint depth;       /* how many steps from the centre a Focus goes; 0 is 1 */
  GArray *nodes;     /* just these (guint) instead, as for a cycle; or NULL */
  InclineWays *ways; /* a Focus shows just these instead; or NULL */
  GArray *kept;      /* nodes (guint) that are never hidden or grouped, as a traced chain's; or NULL */
  GArray *found;     /* nodes (guint) that a search has found, to which a Tree unfolds; or NULL */
  GStrv opened; /* keys of the groups and folds that are open, or NULL. A folder picture's keys are paths. */
  gboolean hide_system, hide_implied;
  gboolean
      is_trial; /* only the size and the omissions are wanted, so boxes need not find their best places */
  gboolean unfolds_branches; /* a Tree opens them all, however high that makes it */
} InclineLayoutSpec;

/* A copy that owns its arrays, to hand to another thread. */
InclineLayoutSpec incline_layout_spec_copy(const InclineLayoutSpec *spec);
void incline_layout_spec_clear(InclineLayoutSpec *spec);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineLayoutSpec, incline_layout_spec_clear)

/* A row of the table of layouts. */
typedef struct {
  const char *name;            /* in options, actions and settings */
  const char *title, *summary; /* for its button, yet to be translated */
  const char *refusal;         /* likewise: why it does not suit a graph; NULL if it suits all */
  gboolean opens_maps;         /* the user may choose it as the one in which maps open */
  gboolean is_close_up;        /* it shows what is around one file, and is left for the whole picture again */
  gboolean (*suits)(const InclineGraph *graph); /* if not, asking for it gives an Overview */
  InclineScene *(*lay_out)(InclineAnalysis *analysis, const InclineLayoutSpec *spec); /* the room is set */
} InclineLayoutInfo;

const InclineLayoutInfo *incline_layout_get_info(InclineLayout layout);
gboolean incline_layout_parse(const char *name, InclineLayout *layout);

/* Such as "recorded|overview": those that open maps, or else all but the close-ups. The caller frees it. */
char *incline_layout_list_names(gboolean only_for_maps);

/* Whether the graph has boxes of its own. */
gboolean incline_layout_is_recorded(const InclineGraph *graph);

/* Any layout but Recorded is made for scale 1. Its bounds start at the origin and are just the room, or
 * higher where the names need more; wider only if one name is. Thread-safe. The caller owns the scene. */
InclineScene *incline_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec);
