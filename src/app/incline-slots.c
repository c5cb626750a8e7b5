#include "incline-slots.h"

G_DECLARE_FINAL_TYPE(InclineSlot, incline_slot, INCLINE, SLOT, GObject)

struct _InclineSlot {
  GObject parent;
  guint position;
};

G_DEFINE_FINAL_TYPE(InclineSlot, incline_slot, G_TYPE_OBJECT)

static void incline_slot_class_init(InclineSlotClass *class) {
}

static void incline_slot_init(InclineSlot *self) {
}

guint incline_slot_get_position(gconstpointer item) {
  return ((const InclineSlot *)item)->position;
}

struct _InclineSlots {
  GObject parent;
  guint count;
  GHashTable *items; /* position → item, made when first asked for */
};

static GType get_item_type(GListModel *model) {
  return incline_slot_get_type();
}

static guint get_n_items(GListModel *model) {
  return INCLINE_SLOTS(model)->count;
}

static gpointer get_item(GListModel *model, guint position) {
  InclineSlots *self = INCLINE_SLOTS(model);
  if (position >= self->count)
    return NULL;
  InclineSlot *slot = g_hash_table_lookup(self->items, GUINT_TO_POINTER(position));
  if (!slot) {
    slot = g_object_new(incline_slot_get_type(), NULL);
    slot->position = position;
    g_hash_table_insert(self->items, GUINT_TO_POINTER(position), slot);
  }
  return g_object_ref(slot);
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(InclineSlots, incline_slots, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void incline_slots_finalize(GObject *object) {
  g_hash_table_unref(INCLINE_SLOTS(object)->items);
  G_OBJECT_CLASS(incline_slots_parent_class)->finalize(object);
}

static void incline_slots_class_init(InclineSlotsClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_slots_finalize;
}

static void incline_slots_init(InclineSlots *self) {
  self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}

InclineSlots *incline_slots_new(void) {
  return g_object_new(INCLINE_TYPE_SLOTS, NULL);
}

void incline_slots_set_count(InclineSlots *self, guint count) {
  guint old = self->count, kept = MIN(old, count);
  self->count = count;
  if (old != count)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, old - kept, count - kept);
}
