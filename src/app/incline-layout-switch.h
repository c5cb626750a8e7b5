/* The header bar's buttons for the layouts: one for each row of their table. `menu_button` offers the same
 * choice, for a window that has no room for them. */
#pragma once

#include "incline-navigator.h"

#include <gtk/gtk.h>

void incline_layout_switch_fill(GtkBox *box, GtkMenuButton *menu_button, InclineNavigator *navigator);

/* Offers the layouts in which what is on show can be seen. */
void incline_layout_switch_update(GtkBox *box, GtkMenuButton *menu_button, InclineNavigator *navigator);
