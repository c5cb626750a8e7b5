/* The tables that stand in place of the picture: what each file costs, and what each cut saves. It shows the
 * one that the state asks for.
 *
 * Signal: "include-chosen", when the user has selected a row of the cuts. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_TABLES (incline_tables_get_type())
G_DECLARE_FINAL_TYPE(InclineTables, incline_tables, INCLINE, TABLES, GtkBox)

InclineTables *incline_tables_new(InclineViewState *state);

/* The rows of the table that was last on show, as they are sorted and filtered. The caller owns the text. */
GString *incline_tables_to_csv(InclineTables *self);

/* What to call that text when it is saved. */
const char *incline_tables_get_file_name(InclineTables *self);
