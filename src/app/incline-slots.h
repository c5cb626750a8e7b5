/* A list model whose items are nothing but their positions. A list view then keeps its row widgets when the
 * content changes, where replacing items would make it build them all again. */
#pragma once

#include <gio/gio.h>

#define INCLINE_TYPE_SLOTS (incline_slots_get_type())
G_DECLARE_FINAL_TYPE(InclineSlots, incline_slots, INCLINE, SLOTS, GObject)

InclineSlots *incline_slots_new(void);
void incline_slots_set_count(InclineSlots *self, guint count);

/* `item` is one of the model's. */
guint incline_slot_get_position(gconstpointer item);
