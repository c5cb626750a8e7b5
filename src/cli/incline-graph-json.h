/* The JSON that several commands share. */
#pragma once

#include "incline-graph.h"
#include "incline-json.h"

/* An object with all that is known of a node. */
void incline_json_add_node(InclineJson *json, const InclineGraph *graph, guint node);

/* An array of those for `nodes` (guint). NULL is the empty array. */
void incline_json_add_nodes(InclineJson *json, const char *key, const InclineGraph *graph,
                            const GArray *nodes);

/* An array of their paths, or names where they have none. */
void incline_json_add_files(InclineJson *json, const char *key, const InclineGraph *graph,
                            const GArray *nodes);

/* An object with all that is known of an edge, whose ends are the ids of nodes. */
void incline_json_add_edge(InclineJson *json, const InclineGraph *graph, guint index);

/* The members "from", "to", "line" and "lines", with files named in that way. */
void incline_json_add_include(InclineJson *json, const InclineGraph *graph, guint edge);

/* A count, or null if it is `unknown`. */
void incline_json_add_known_count(InclineJson *json, const char *key, guint count, guint unknown);
