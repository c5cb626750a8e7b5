/* A map as a tree of rows: each file once, beneath the one that its chain comes through. */
#pragma once

#include "incline-entry.h"

/* Appends a heading and the rows at the top, which open by incline_grouping_unfold(). */
void incline_hierarchy_rows_add(GArray *entries, const InclineDocument *map);
