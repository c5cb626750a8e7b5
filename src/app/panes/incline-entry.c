#include "incline-entry.h"

static void entry_clear(gpointer data) {
  InclineEntry *entry = data;
  g_free(entry->text);
  g_clear_pointer(&entry->within, g_array_unref);
}

GArray *incline_entries_new(void) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(InclineEntry));
  g_array_set_clear_func(entries, entry_clear);
  return entries;
}

static InclineEntry *add(GArray *entries, InclineEntryKind kind, const InclineDocument *document) {
  InclineEntry entry = {.kind = kind, .node = INCLINE_NONE, .edge = INCLINE_NONE, .document = document};
  g_array_append_val(entries, entry);
  return incline_entries_get(entries, entries->len - 1);
}

InclineEntry *incline_entries_add_text(GArray *entries, InclineEntryKind kind, char *text) {
  InclineEntry *entry = add(entries, kind, NULL);
  entry->text = text;
  return entry;
}

InclineEntry *incline_entries_add_file(GArray *entries, const InclineDocument *document, guint node) {
  InclineEntry *entry = add(entries, INCLINE_ENTRY_FILE, document);
  entry->node = node;
  return entry;
}

InclineEntry *incline_entries_add_include(GArray *entries, const InclineDocument *document, guint edge) {
  InclineEntry *entry = add(entries, INCLINE_ENTRY_INCLUDE, document);
  entry->node = document->graph->edges[edge].from;
  entry->edge = edge;
  return entry;
}

GArray *incline_entries_add_fold(GArray *entries, char *text) {
  InclineEntry *fold = incline_entries_add_text(entries, INCLINE_ENTRY_MORE, text);
  fold->opens = TRUE;
  fold->within = incline_entries_new();
  return fold->within;
}

void incline_entries_add_files(GArray *entries, const InclineDocument *document, const GArray *nodes) {
  for (guint i = 0; i < nodes->len; i++)
    incline_entries_add_file(entries, document, g_array_index(nodes, guint, i));
}

void incline_entries_add_includes(GArray *entries, const InclineDocument *document, const GArray *edges) {
  for (guint i = 0; i < edges->len; i++)
    incline_entries_add_include(entries, document, g_array_index(edges, guint, i));
}

void incline_entries_take(GArray *entries, GArray *more) {
  gsize length = 0;
  g_autofree InclineEntry *moved = g_array_steal(more, &length);
  g_array_append_vals(entries, moved, (guint)length);
}

struct _InclineItem {
  GObject parent;
  GArray *entries;
  guint index;
};

G_DEFINE_FINAL_TYPE(InclineItem, incline_item, G_TYPE_OBJECT)

static void incline_item_finalize(GObject *object) {
  g_array_unref(INCLINE_ITEM(object)->entries);
  G_OBJECT_CLASS(incline_item_parent_class)->finalize(object);
}

static void incline_item_class_init(InclineItemClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_item_finalize;
}

static void incline_item_init(InclineItem *self) {
}

const InclineEntry *incline_item_get_entry(InclineItem *self) {
  g_return_val_if_fail(INCLINE_IS_ITEM(self), NULL);
  return incline_entries_get(self->entries, self->index);
}

struct _InclineItems {
  GObject parent;
  GArray *entries;
};

static GType get_item_type(GListModel *model) {
  return INCLINE_TYPE_ITEM;
}

static guint get_n_items(GListModel *model) {
  return INCLINE_ITEMS(model)->entries->len;
}

static gpointer get_item(GListModel *model, guint position) {
  if (position >= get_n_items(model))
    return NULL;
  InclineItem *item = g_object_new(INCLINE_TYPE_ITEM, NULL);
  item->entries = g_array_ref(INCLINE_ITEMS(model)->entries);
  item->index = position;
  return item;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(InclineItems, incline_items, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void incline_items_finalize(GObject *object) {
  g_array_unref(INCLINE_ITEMS(object)->entries);
  G_OBJECT_CLASS(incline_items_parent_class)->finalize(object);
}

static void incline_items_class_init(InclineItemsClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_items_finalize;
}

static void incline_items_init(InclineItems *self) {
}

InclineItems *incline_items_new(GArray *entries) {
  g_return_val_if_fail(entries != NULL, NULL);
  InclineItems *self = g_object_new(INCLINE_TYPE_ITEMS, NULL);
  self->entries = entries;
  return self;
}

const GArray *incline_items_get_entries(InclineItems *self) {
  g_return_val_if_fail(INCLINE_IS_ITEMS(self), NULL);
  return self->entries;
}
