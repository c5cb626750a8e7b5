/* The sidebar of a window that has several maps open: one row for each. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_MAP_LIST (incline_map_list_get_type())
G_DECLARE_FINAL_TYPE(InclineMapList, incline_map_list, INCLINE, MAP_LIST, GtkBox)

InclineMapList *incline_map_list_new(InclineViewState *state);
