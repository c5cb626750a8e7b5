/* The nodes of a graph by name: sorted, and searchable. Immutable. */
#pragma once

#include "incline-graph.h"

typedef struct InclineSearch InclineSearch;

InclineSearch *incline_search_new(const InclineGraph *graph);
InclineSearch *incline_search_ref(InclineSearch *search);
void incline_search_unref(InclineSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSearch, incline_search_unref)

/* The nodes (guint) whose name or path holds `text`, in any case; those whose name starts with it first. An
 * empty text finds all nodes. */
GArray *incline_search_find(const InclineSearch *search, const char *text);

/* Whether another node has the same name without folders, in any case. */
gboolean incline_search_has_namesake(const InclineSearch *search, guint node);

/* Sorts nodes (guint) by name without folders, the unnamed last. */
void incline_search_sort(const InclineSearch *search, GArray *nodes);
