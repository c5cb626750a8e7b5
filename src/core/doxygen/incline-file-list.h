/* The files that the latest run of Doxygen wrote pages for.
 *
 * Doxygen never cleans its folder, but every run rewrites its list of files. What that list does not link is
 * a leftover. Only where there is no list are the names in the folder taken instead. */
#pragma once

#include "incline-base.h"

typedef struct {
  char *key;            /* the stem of its pages */
  char *page, *listing; /* their names in the folder; one may be NULL */
  char *location;       /* its path in the list's tree of folders, or NULL */
} InclineListedFile;

/* Immutable. */
typedef struct {
  GArray *files;     /* InclineListedFile, sorted by key */
  char *extension;   /* of the pages, with its dot */
  gboolean is_known; /* from Doxygen's list, rather than from the folder's names */
  /* Every file that Doxygen read is here, as with EXTRACT_ALL or SOURCE_BROWSER. Otherwise undocumented
   * sources leave no trace. */
  gboolean has_all_files;
  gboolean has_listings;

  GHashTable *by_key; /* private */
} InclineFileList;

/* `folder` is the HTML folder, without symbolic links. Never NULL. */
InclineFileList *incline_file_list_read(const char *folder);
void incline_file_list_free(InclineFileList *list);

static inline const InclineListedFile *incline_file_list_get(const InclineFileList *list, guint index) {
  return &g_array_index(list->files, InclineListedFile, index);
}

/* The index of the file with this key, or INCLINE_NONE. */
static inline guint incline_file_list_find(const InclineFileList *list, const char *key) {
  return incline_index_table_get(list->by_key, key);
}

/* Whether a file's page with this name, or the file with this key, is from an earlier run. */
gboolean incline_file_list_disowns(const InclineFileList *list, const char *name);
