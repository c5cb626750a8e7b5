/* Tells files of the same name apart. */
#pragma once

#include "incline-graph.h"

/* A printable name for each of `nodes` (guint), with as many folders as no other file of the graph shares. */
GStrv incline_namesakes_tell_apart(const InclineGraph *graph, const GArray *nodes);
