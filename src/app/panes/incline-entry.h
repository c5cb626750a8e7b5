/* What one line of a list stands for, and the list model that holds such entries. */
#pragma once

#include "incline-document.h"

typedef enum {
  INCLINE_ENTRY_HEADING,
  INCLINE_ENTRY_NOTE,
  INCLINE_ENTRY_FILE,      /* `node`, to which `edge` may lead; `within` may have the files beneath it */
  INCLINE_ENTRY_INCLUDE,   /* `edge` */
  INCLINE_ENTRY_DIRECTIVE, /* the one at index `number` of those of `edge` */
  INCLINE_ENTRY_FOLDER,    /* `text` is its path, shown from byte `number` on; `within` has all its files */
  INCLINE_ENTRY_CYCLE,     /* of `number` files; its loop starts at `node`, and `text` tells the rest */
  INCLINE_ENTRY_MAP,       /* the one at index `number` of a set; `text` is its path */
  INCLINE_ENTRY_MORE,      /* `within` has the rest of a list */
} InclineEntryKind;

/* What the `number` of a file's entry is, if a figure is to be shown. */
typedef enum {
  INCLINE_COUNTS_NOTHING,
  INCLINE_COUNTS_INCLUDERS,
  INCLINE_COUNTS_PULLED_IN,
  INCLINE_COUNTS_RESIZE, /* an index into the comparison's resized files */
} InclineCounted;

typedef struct {
  InclineEntryKind kind : 8;
  InclineCounted counts : 8;
  guint opens : 1;             /* it has entries beneath it */
  guint starts_open : 1;       /* until the user closes it */
  guint is_in_hierarchy : 1;   /* its edge only tells why it stands there */
  guint is_in_folder : 1;      /* a row above it names its folder */
  guint is_under_probable : 1; /* a heading above it says that its edge is probable */
  guint node, edge;
  guint number;
  guint cycle;                     /* an index into the document's cycles */
  const InclineDocument *document; /* of the node and the edge; borrowed */
  char *text;                      /* or NULL */
  GArray *within;                  /* InclineEntry, or NULL */
} InclineEntry;

/* An empty array of InclineEntry, which owns their `text` and `within`. */
GArray *incline_entries_new(void);

/* Each returns the new entry, which is valid until the next is added. The first takes `text`. */
InclineEntry *incline_entries_add_text(GArray *entries, InclineEntryKind kind, char *text);
InclineEntry *incline_entries_add_file(GArray *entries, const InclineDocument *document, guint node);
InclineEntry *incline_entries_add_include(GArray *entries, const InclineDocument *document, guint edge);

/* Adds a row that says `text`, which it takes, and opens on the entries that are returned. */
GArray *incline_entries_add_fold(GArray *entries, char *text);

/* One entry for each of `nodes` (guint). */
void incline_entries_add_files(GArray *entries, const InclineDocument *document, const GArray *nodes);

/* One entry for each of `edges` (guint). */
void incline_entries_add_includes(GArray *entries, const InclineDocument *document, const GArray *edges);

/* Moves all of `more` to the end of `entries`. */
void incline_entries_take(GArray *entries, GArray *more);

static inline InclineEntry *incline_entries_get(const GArray *entries, guint index) {
  return &g_array_index(entries, InclineEntry, index);
}

/* An entry as an object. */
#define INCLINE_TYPE_ITEM (incline_item_get_type())
G_DECLARE_FINAL_TYPE(InclineItem, incline_item, INCLINE, ITEM, GObject)

const InclineEntry *incline_item_get_entry(InclineItem *self);

/* A GListModel of InclineItem. It makes an item only when asked, so that its length costs nothing. */
#define INCLINE_TYPE_ITEMS (incline_items_get_type())
G_DECLARE_FINAL_TYPE(InclineItems, incline_items, INCLINE, ITEMS, GObject)

/* Takes `entries`, which must not change afterwards. */
InclineItems *incline_items_new(GArray *entries);

/* Borrowed. */
const GArray *incline_items_get_entries(InclineItems *self);
