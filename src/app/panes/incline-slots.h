/* A list model whose items stand for positions, to put between a list view and what it shows.
 *
 * GTK destroys the widget of an item that leaves the model, and builds some two hundred for those that come.
 * Slots stay while the contents change, and so do their widgets and the focus. */
#pragma once

#include <gio/gio.h>

#define INCLINE_TYPE_SLOTS (incline_slots_get_type())
G_DECLARE_FINAL_TYPE(InclineSlots, incline_slots, INCLINE, SLOTS, GObject)

/* Adds or removes slots at the end. */
void incline_slots_set_count(InclineSlots *self, guint count);
