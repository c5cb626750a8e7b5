#include "incline-entry-tree.h"

struct InclineEntryTree {
  InclineUnfolder *unfold;
  InclineItems *top;
  GtkTreeListModel *model; /* NULL if no entry opens: it would take a node for each of a long list */
  GHashTable *open;        /* the signatures of the open entries; see sign() */
  gboolean is_starting;    /* new entries are being opened as they ask, and not as they were */
  gboolean is_opening;     /* GTK also asks for a row's children just to learn whether it has any */
};

InclineEntryTree *incline_entry_tree_new(InclineUnfolder *unfold) {
  InclineEntryTree *self = g_new(InclineEntryTree, 1);
  *self = (InclineEntryTree){.unfold = unfold,

                             .top = incline_items_new(incline_entries_new()),
                             .open = g_hash_table_new(NULL, NULL)};
  return self;
}

void incline_entry_tree_free(InclineEntryTree *self) {
  g_clear_object(&self->model);
  g_object_unref(self->top);
  g_hash_table_unref(self->open);
  g_free(self);
}

/* The model of the row's level keeps the entry alive. */
static const InclineEntry *entry_of(GtkTreeListRow *row) {
  g_autoptr(InclineItem) item = gtk_tree_list_row_get_item(row);
  return incline_item_get_entry(item);
}

static GPtrArray *find_trail(GtkTreeListRow *row) {
  GPtrArray *trail = g_ptr_array_new();
  g_ptr_array_set_size(trail, (int)gtk_tree_list_row_get_depth(row) + 1);
  g_autoptr(GtkTreeListRow) above = g_object_ref(row);
  for (guint i = trail->len; i > 0; i--) {
    g_autoptr(GtkTreeListRow) child = above;
    trail->pdata[i - 1] = (gpointer)entry_of(child);
    above = gtk_tree_list_row_get_parent(child);
  }
  return trail;
}

/* A hash of an entry and of those above it. It goes by names, which outlast a reload. */
static guint sign(guint above, const InclineEntry *entry) {
  const char *name = entry->text;
  if (!name && entry->node != INCLINE_NONE)
    name = incline_node_get_full_name(&entry->document->graph->nodes[entry->node]);
  const guint large_prime = 1000003;
  return above * large_prime + (name ? g_str_hash(name) : entry->node) + entry->kind;
}

static guint sign_trail(const GPtrArray *trail) {
  guint signature = 0;
  for (guint i = 0; i < trail->len; i++)
    signature = sign(signature, trail->pdata[i]);
  return signature;
}

static GListModel *create_children(gpointer item, gpointer data) {
  InclineEntryTree *self = data;
  const InclineEntry *entry = incline_item_get_entry(item);
  return entry->opens && self->is_opening ? G_LIST_MODEL(incline_items_new(self->unfold(entry))) : NULL;
}

static void set_row_open(InclineEntryTree *self, GtkTreeListRow *row, gboolean open) {
  g_autoptr(GPtrArray) trail = find_trail(row);
  gpointer signature = GUINT_TO_POINTER(sign_trail(trail));
  if (open)
    g_hash_table_add(self->open, signature);
  else
    g_hash_table_remove(self->open, signature);
  self->is_opening = TRUE;
  gtk_tree_list_row_set_expanded(row, open);
  self->is_opening = FALSE;
}

/* NULL for `parent` is the top level. */
static const GArray *get_level(const InclineEntryTree *self, GtkTreeListRow *parent) {
  return incline_items_get_entries(parent ? INCLINE_ITEMS(gtk_tree_list_row_get_children(parent))
                                          : self->top);
}

static GtkTreeListRow *get_child(const InclineEntryTree *self, GtkTreeListRow *parent, guint index) {
  return parent ? gtk_tree_list_row_get_child_row(parent, index)
                : gtk_tree_list_model_get_child_row(self->model, index);
}

static void reopen_level(InclineEntryTree *self, GtkTreeListRow *parent, GPtrArray *opened) {
  const GArray *level = get_level(self, parent);
  g_autoptr(GPtrArray) trail = parent ? find_trail(parent) : g_ptr_array_new();
  guint above = sign_trail(trail);
  for (guint i = 0; i < level->len; i++) {
    const InclineEntry *entry = incline_entries_get(level, i);
    gboolean was_open =
        entry->opens && g_hash_table_contains(self->open, GUINT_TO_POINTER(sign(above, entry)));
    if (was_open || (entry->opens && entry->starts_open && self->is_starting)) {
      g_ptr_array_add(opened, get_child(self, parent, i));
      set_row_open(self, opened->pdata[opened->len - 1], TRUE);
    }
  }
}

/* Opens again what was open beneath `parent`. */
static void reopen(InclineEntryTree *self, GtkTreeListRow *parent) {
  g_autoptr(GPtrArray) opened = g_ptr_array_new_with_free_func(g_object_unref);
  reopen_level(self, parent, opened);
  for (guint i = 0; i < opened->len; i++)
    reopen_level(self, opened->pdata[i], opened);
}

void incline_entry_tree_set_entries(InclineEntryTree *self, GArray *entries, gboolean reopens) {
  g_return_if_fail(self != NULL && entries != NULL);
  g_clear_object(&self->model);
  g_object_unref(self->top);
  self->top = incline_items_new(entries);
  if (!reopens)
    g_hash_table_remove_all(self->open);
  for (guint i = 0; i < entries->len && !self->model; i++)
    if (incline_entries_get(entries, i)->opens)
      self->model = gtk_tree_list_model_new(G_LIST_MODEL(g_object_ref(self->top)), FALSE, FALSE,
                                            create_children, self, NULL);
  self->is_starting = !reopens;
  if (self->model)
    reopen(self, NULL);
  self->is_starting = FALSE;
}

guint incline_entry_tree_get_length(const InclineEntryTree *self) {
  return g_list_model_get_n_items(self->model ? G_LIST_MODEL(self->model) : G_LIST_MODEL(self->top));
}

gboolean incline_entry_tree_has_branches(const InclineEntryTree *self) {
  return self->model != NULL;
}

InclineTreePlace incline_entry_tree_get_place(const InclineEntryTree *self, guint position) {
  InclineTreePlace place = {.parent = INCLINE_NONE};
  if (position >= incline_entry_tree_get_length(self))
    return place;
  if (!self->model) {
    place.entry = incline_entries_get(get_level(self, NULL), position);
    return place;
  }
  g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(self->model, position);
  g_autoptr(GtkTreeListRow) parent = gtk_tree_list_row_get_parent(row);
  return (InclineTreePlace){.entry = entry_of(row),
                            .depth = gtk_tree_list_row_get_depth(row),
                            .is_open = gtk_tree_list_row_get_expanded(row),
                            .parent = parent ? gtk_tree_list_row_get_position(parent) : INCLINE_NONE};
}

void incline_entry_tree_set_open(InclineEntryTree *self, guint position, gboolean open) {
  const InclineEntry *entry = incline_entry_tree_get_place(self, position).entry;
  if (!entry || !entry->opens)
    return;
  g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(self->model, position);
  set_row_open(self, row, open);
  if (open)
    reopen(self, row);
}

guint incline_entry_tree_open_to(InclineEntryTree *self, InclineSeeker *seek, gconstpointer data) {
  g_autoptr(GtkTreeListRow) parent = NULL;
  for (;;) {
    const GArray *level = get_level(self, parent);
    guint index = 0;
    while (index < level->len && seek(data, incline_entries_get(level, index)) == INCLINE_ELSEWHERE)
      index++;
    InclineWhereabouts found =
        index < level->len ? seek(data, incline_entries_get(level, index)) : INCLINE_ELSEWHERE;
    if (found == INCLINE_ELSEWHERE || (found == INCLINE_BENEATH && !incline_entries_get(level, index)->opens))
      return INCLINE_NONE;
    if (!self->model)
      return index;
    g_autoptr(GtkTreeListRow) row = get_child(self, parent, index);
    if (found == INCLINE_HERE)
      return gtk_tree_list_row_get_position(row);
    set_row_open(self, row, TRUE);
    g_set_object(&parent, row);
  }
}
