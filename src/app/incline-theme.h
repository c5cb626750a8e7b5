/* Light or dark, as the user or the desktop says. */
#pragma once

#include "incline-palette.h"

#include <gtk/gtk.h>

/* Loads the style sheet, and follows the "theme" setting for as long as `settings` lives. `bus` may be NULL.
 */
void incline_theme_start(GSettings *settings, GDBusConnection *bus);

/* The palette that goes with the GTK theme as it is on a widget. */
const InclinePalette *incline_theme_get_palette(GtkWidget *widget);
