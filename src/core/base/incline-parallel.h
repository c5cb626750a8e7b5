/* The one pool of threads for work that is spread over the cores. */
#pragma once

#include <glib.h>

/* How many threads may work on one loop, the caller's included. */
guint incline_parallel_get_width(void);

/* Calls `work` for each index below `count`, in rising order of start, and waits. The caller works too, so
 * loops may nest: they share the pool's threads instead of starting their own. */
void incline_parallel_for(guint count, void (*work)(guint index, gpointer data), gpointer data);
