#include "incline-path-index.h"

#include "incline-path.h"

struct InclinePathIndex {
  GHashTable *by_name; /* a name without folders → a GArray of numbers */
  GArray *none;
};

InclinePathIndex *incline_path_index_new(void) {
  InclinePathIndex *self = g_new(InclinePathIndex, 1);
  self->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
  self->none = g_array_new(FALSE, FALSE, sizeof(guint));
  return self;
}

void incline_path_index_free(InclinePathIndex *self) {
  g_hash_table_unref(self->by_name);
  g_array_unref(self->none);
  g_free(self);
}

void incline_path_index_add(InclinePathIndex *self, const char *path, guint number) {
  const char *name = incline_path_base(path);
  GArray *numbers = g_hash_table_lookup(self->by_name, name);
  if (!numbers) {
    numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    g_hash_table_insert(self->by_name, (gpointer)name, numbers);
  }
  g_array_append_val(numbers, number);
}

const GArray *incline_path_index_get_namesakes(const InclinePathIndex *self, const char *path) {
  const GArray *numbers = g_hash_table_lookup(self->by_name, incline_path_base(path));
  return numbers ? numbers : self->none;
}
