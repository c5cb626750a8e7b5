/* The button beneath the canvas that explains the marks which are on show. */
#pragma once

#include "incline-shown.h"

#include <gtk/gtk.h>

/* `shown` must outlive the button. */
void incline_legend_button_attach(GtkMenuButton *button, const InclineShown *shown);
