/* The JSON that several commands share. Numbers never follow the locale. */
#pragma once

#include "incline-graph.h"

void incline_json_append_node(GString *json, const InclineGraph *graph, guint node);

/* An array of nodes (guint), one to a line. NULL is the empty array. */
void incline_json_append_nodes(GString *json, const InclineGraph *graph, const GArray *nodes);

const char *incline_json_boolean(gboolean value);

/* Starts the item of an array with this index on a line of its own. */
void incline_json_begin_item(GString *json, guint index);
