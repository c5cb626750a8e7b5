/* All the ways by which a header gets into a file, and the fewest includes to cut so that none is left. In a
 * measured graph, each way is that of a single compilation. Immutable. */
#pragma once

#include "incline-mask.h"

/* The arrays hold guint. They are all empty if there is no way. */
typedef struct {
  guint file; /* INCLINE_NONE stands for all the compiled files, or failing those for all that nothing
                 includes */
  guint header;
  GArray *starts;  /* the nodes that `file` stands for and that get the header */
  GArray *nodes;   /* all on the ways, from the starts downwards */
  GArray *edges;   /* likewise, and by line within a file */
  GArray *cuts;    /* edges in that order; none of them is spared (see incline-spared.h) */
  GArray *keepers; /* the starts that keep the header after those cuts, because a way to it is spared */
} InclineWays;

InclineWays *incline_ways_new(const InclineGraph *graph, const InclineMask *mask, guint file, guint header);

/* The ways that explain why `node` is here: from a map's root, in an included-by map to it, and in a project
 * from all its compiled files. */
InclineWays *incline_ways_new_from_origin(const InclineGraph *graph, const InclineMask *mask, guint node);

InclineWays *incline_ways_ref(InclineWays *self);
void incline_ways_unref(InclineWays *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineWays, incline_ways_unref)
