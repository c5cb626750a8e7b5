/* Reads what the window says. */
#pragma once

#include "incline-row.h"

/* The mapped widget of this type whose label, or whose row's text, is `text`; or NULL. NULL text matches any.
 */
gpointer driver_find(gpointer root, GType type, const char *text);

/* The panel's button for the reasons why its answers may not be complete, or NULL. */
gpointer driver_find_reasons_button(gpointer panel);

/* The mapped button that works this action, or NULL. */
gpointer driver_find_button(gpointer root, const char *action);

/* The texts of the mapped rows and of their headings within a widget, from the top, with "|" between them. */
char *driver_read_rows(gpointer root);

/* The same with all that a screen reader is told of each row or cell. */
char *driver_read_rows_in_full(gpointer root);

/* Whether a mapped label or row within the widget holds `text`. */
gboolean driver_shows_text(gpointer root, const char *text);
