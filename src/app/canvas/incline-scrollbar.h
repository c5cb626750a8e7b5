/* Scrollbars for a viewport. A GtkScrolledWindow would fade its own in on every move, and that animation
 * makes each frame wait for the one before. */
#pragma once

#include "incline-viewport.h"

#include <gtk/gtk.h>

/* Keeps the two in step. The bar hides while there is nothing to scroll to. */
void incline_scrollbar_attach(GtkScrollbar *bar, InclineViewport *viewport);
