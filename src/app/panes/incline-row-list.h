/* A scrolling list of any length, whose rows are described on demand.
 *
 * Signals: "activated" (guint position) and "hovered" (guint position, or INCLINE_NONE). */
#pragma once

#include "incline-row.h"

#define INCLINE_TYPE_ROW_LIST (incline_row_list_get_type())
G_DECLARE_FINAL_TYPE(InclineRowList, incline_row_list, INCLINE, ROW_LIST, GtkWidget)

typedef InclineRowContent InclineRowDescriber(gpointer data, guint position);

/* Marks one row as the current one, or none, and scrolls to it. Showing other rows ends it. */
void incline_row_list_mark(InclineRowList *self, guint position);

/* Shows `count` rows from the top. `data` must stay valid until the next call or the list's end. */
void incline_row_list_show(InclineRowList *self, const char *accessible_name, guint count,
                           InclineRowDescriber *describe, gpointer data);
