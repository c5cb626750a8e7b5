/* The words in which both front ends speak of all the ways to a header. Translated and printable. The caller
 * frees what is not const. */
#pragma once

#include "incline-ways.h"

/* "All the ways from main.c to log.h" */
char *incline_describe_ways(const InclineGraph *graph, const InclineWays *ways);

/* "5 files · 7 includes" */
char *incline_describe_ways_size(const InclineWays *ways);

/* "To keep log.h out of main.c, cut 2 includes", or NULL if there is nothing to cut. */
char *incline_describe_ways_advice(const InclineGraph *graph, const InclineWays *ways);

/* Sentences on why there is no way, on who keeps the header despite the advice, and on what may be missing;
 * or NULL.
 */
char *incline_describe_ways_caveats(const InclineGraph *graph, const InclineWays *ways);
