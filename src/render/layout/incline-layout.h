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
  guint centre;  /* of a Focus, and of an Overview that has a scope */
  guint depth;   /* how many steps from the centre a Focus goes; 0 is 1 */
  GArray *nodes; /* just these (guint) instead, as for a cycle; or NULL */
  GArray *kept;  /* nodes (guint) that are never hidden or grouped, as a traced chain's; or NULL */
  GStrv opened;  /* keys of the groups that are open, or NULL. A folder picture's keys are paths. */
  gboolean hide_system, hide_implied;
} InclineLayoutSpec;

/* A copy that owns its arrays, to hand to another thread. */
InclineLayoutSpec incline_layout_spec_copy(const InclineLayoutSpec *spec);
void incline_layout_spec_clear(InclineLayoutSpec *spec);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineLayoutSpec, incline_layout_spec_clear)

/* Whether the graph has boxes of its own. If not, asking for Recorded gives an Overview. */
gboolean incline_layout_is_recorded(const InclineGraph *graph);

/* An Overview or a Focus is made for scale 1. Its bounds start at the origin and are just the room, or higher
 * where the names need more; wider only if one name is. Thread-safe. The caller owns the scene. */
InclineScene *incline_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec);
