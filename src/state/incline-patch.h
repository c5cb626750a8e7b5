/* The verified patch as a what-if, and the verdicts for what is on show. */
#pragma once

#include "incline-shown.h"

/* InclineEdgeEnds: the includes that it adds and that the verdicts' graph lacks. The caller owns the array.
 */
GArray *incline_patch_list_added(const InclineVerdicts *verdicts);

/* Whether the what-if on show is the patch, no more and no less. */
gboolean incline_patch_is_what_if(const InclineShown *shown);

/* The total that goes with `cuts`. With the patch as the what-if it is the measured one: the graph can only
 * model it, since system headers trade declarations when their order changes. */
guint64 incline_patch_get_total(const InclineShown *shown, const InclineCuts *cuts);

/* The edge of the verdicts' graph for one of `graph`, which may have added includes. INCLINE_NONE for those,
 * and if `graph` is not the project's or there are no verdicts. */
guint incline_patch_find_edge(const InclineShown *shown, const InclineGraph *graph, guint edge);

/* The verdict on that edge. Never NULL. Borrowed. */
const InclineVerdict *incline_patch_get_verdict(const InclineShown *shown, const InclineGraph *graph,
                                                guint edge);
