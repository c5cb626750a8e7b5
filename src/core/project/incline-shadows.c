#include "incline-shadows.h"

#include <string.h>

static gboolean is_bare(const InclineStatement *statement) {
  return statement->angled && !strchr(statement->spelling, '/');
}

static gboolean is_not_in(gpointer key, gpointer value, gpointer set) {
  return !g_hash_table_contains(set, key);
}

GHashTable *incline_shadows_find(InclineResolver *resolver, const GPtrArray *files) {
  GHashTable *shadows = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) spelled_otherwise = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint f = 0; f < files->len; f++) {
    const InclineSiteFile *file = files->pdata[f];
    const GArray *statements = incline_resolver_get(resolver, file)->statements;
    for (guint i = 0; i < statements->len; i++) {
      const InclineStatement *statement = &g_array_index(statements, InclineStatement, i);
      if (statement->key && !is_bare(statement))
        g_hash_table_add(spelled_otherwise, (gpointer)statement->key);
      else if (g_strcmp0(statement->key, file->key) == 0)
        g_hash_table_add(shadows, (gpointer)statement->key);
    }
  }
  g_hash_table_foreach_remove(shadows, is_not_in, spelled_otherwise);
  return shadows;
}

gboolean incline_shadows_hide(GHashTable *shadows, const InclineStatement *statement) {
  return statement->key && is_bare(statement) && g_hash_table_contains(shadows, statement->key);
}
