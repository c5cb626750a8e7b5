#include "incline-slots.h"

struct _InclineSlots {
  GObject parent;
  guint count;
};

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
  return INCLINE_SLOTS(model)->count;
}

/* A slot holds nothing: its row knows the position. */
static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(InclineSlots, incline_slots, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void incline_slots_class_init(InclineSlotsClass *class) {
}

static void incline_slots_init(InclineSlots *self) {
}

void incline_slots_set_count(InclineSlots *self, guint count) {
  g_return_if_fail(INCLINE_IS_SLOTS(self));
  guint before = self->count, kept = MIN(before, count);
  self->count = count;
  if (count != before)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, count - kept);
}
