/* The project's pane: its tabs, its files as a tree of folders, and its cycles. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_SIDEBAR (incline_sidebar_get_type())
G_DECLARE_FINAL_TYPE(InclineSidebar, incline_sidebar, INCLINE, SIDEBAR, GtkBox)

InclineSidebar *incline_sidebar_new(InclineViewState *state);

/* Puts the focus in the entry that filters the files, with `typed` as its text unless that is NULL. */
void incline_sidebar_begin_search(InclineSidebar *self, const char *typed);
