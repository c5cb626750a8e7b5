/* What every layer shares: limits, the error domain and translation. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

/* An index that names no node, edge or file. */
#define INCLINE_NONE G_MAXUINT

#define INCLINE_MAX_FILE_MIB 128
#define INCLINE_MAX_BOXES 200000
#define INCLINE_MAX_COORDINATE 1e8

/* Three-way comparison, for sorting. */
#define INCLINE_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define INCLINE_ERROR (incline_error_quark())
typedef enum {
  INCLINE_ERROR_NOT_A_MAP,
  INCLINE_ERROR_NOT_A_PROJECT,
  INCLINE_ERROR_OVER_LIMIT,
  INCLINE_ERROR_NO_SUCH_NAME,
  INCLINE_ERROR_AMBIGUOUS_NAME,
  INCLINE_ERROR_NO_GRAPHVIZ,
  INCLINE_ERROR_GRAPHVIZ_FAILED,
  INCLINE_ERROR_OVERWRITES_INPUT,
  INCLINE_ERROR_DRAWING_FAILED,
  INCLINE_ERROR_WRONG_FORMAT,
} InclineError;

GQuark incline_error_quark(void);

/* Shared between a long job and whoever watches it. */
typedef struct {
  int done, total; /* atomic */
} InclineProgress;

/* Sets up the locale, the catalogues, signals and libxml2. Call first in main(). */
void incline_init(void);

/* A folder of the program's own data, found from where the program is, so that it runs from any prefix.
 * `installed` is relative to the data folder and `uninstalled` to the build folder. */
char *incline_find_data(const char *installed, const char *uninstalled);

/* A new array of `length` INCLINE_NONEs. */
guint *incline_indices_new(gsize length);

int incline_indices_compare(gconstpointer a, gconstpointer b);

/* For sorting pointers to strings, or structs that begin with one. */
int incline_strings_compare(gconstpointer a, gconstpointer b);

/* A hash table whose values are indices. A key that it lacks gives INCLINE_NONE. */
static inline guint incline_index_table_get(GHashTable *table, gconstpointer key) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(table, key)) - 1;
}

/* Returns whether the key is new. */
static inline gboolean incline_index_table_set(GHashTable *table, gconstpointer key, guint index) {
  return g_hash_table_insert(table, (gpointer)key, GUINT_TO_POINTER(index + 1));
}
