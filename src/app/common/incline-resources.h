/* The interface files that are compiled into the program. */
#pragma once

#include <gtk/gtk.h>

#define INCLINE_RESOURCE(name) "/org/incline/Incline/" name

/* A menu of menus.ui. */
GMenuModel *incline_load_menu(const char *id);

/* Builds the button's menu when it is first pressed. `id` must be static. */
void incline_menu_button_load_lazily(GtkMenuButton *button, const char *id);
