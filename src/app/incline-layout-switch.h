/* The header bar's buttons for the layouts: one for each row of their table. */
#pragma once

#include "incline-navigator.h"

#include <gtk/gtk.h>

void incline_layout_switch_fill(GtkBox *box);

/* Offers the layouts in which what is on show can be seen. */
void incline_layout_switch_update(GtkBox *box, InclineNavigator *navigator);
