/* The project's files with what each costs, sortable by any column. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_RANK_TABLE (incline_rank_table_get_type())
G_DECLARE_FINAL_TYPE(InclineRankTable, incline_rank_table, INCLINE, RANK_TABLE, GtkBox)

InclineRankTable *incline_rank_table_new(InclineViewState *state);

/* The InclineRanks in the order shown. */
GArray *incline_rank_table_get_rows(InclineRankTable *self);
