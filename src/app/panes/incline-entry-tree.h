/* Entries that open and close, as the one flat list that is on show. It remembers which of them are open, so
 * that they can open again when the entries are made anew. */
#pragma once

#include "incline-entry.h"

#include <gtk/gtk.h>

typedef struct InclineEntryTree InclineEntryTree;

/* The InclineEntry array beneath an entry that `opens`; the caller owns it. */
typedef GArray *InclineUnfolder(const InclineEntry *entry);

InclineEntryTree *incline_entry_tree_new(InclineUnfolder *unfold);
void incline_entry_tree_free(InclineEntryTree *self);

/* Takes the entries of the top level. */
void incline_entry_tree_set_entries(InclineEntryTree *self, GArray *entries, gboolean reopens);

guint incline_entry_tree_get_length(const InclineEntryTree *self);

/* Whether any entry opens. */
gboolean incline_entry_tree_has_branches(const InclineEntryTree *self);

typedef struct {
  const InclineEntry *entry; /* NULL past the end; valid until the tree changes */
  guint depth;
  gboolean is_open;
  guint parent; /* its position, or INCLINE_NONE */
} InclineTreePlace;

InclineTreePlace incline_entry_tree_get_place(const InclineEntryTree *self, guint position);

void incline_entry_tree_set_open(InclineEntryTree *self, guint position, gboolean open);

typedef enum { INCLINE_ELSEWHERE, INCLINE_BENEATH, INCLINE_HERE } InclineWhereabouts;
typedef InclineWhereabouts InclineSeeker(gconstpointer data, const InclineEntry *entry);

/* Opens the way to the entry that `seek` leads to. Returns its position, or INCLINE_NONE. */
guint incline_entry_tree_open_to(InclineEntryTree *self, InclineSeeker *seek, gconstpointer data);
