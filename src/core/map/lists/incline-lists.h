/* What the files of a map include, in source order, whether Doxygen's pages or the sources tell it.
 *
 * The first files are the map's boxes, by the same numbers. After them come the files that those include and
 * that have no box, or whose box is one of the unnamed ones. */
#pragma once

#include "incline-map.h"
#include "incline-page-name.h"

/* One include, as Doxygen may have taken it. Strings are borrowed from whoever made the lists. */
typedef struct {
  guint target; /* a file */
  /* INCLINE_NONE if Doxygen surely followed it. Entries with the same choice stand or fall together, but for
   * an `is_alternative` one, which stands just when the others fall. */
  guint choice;
  gboolean is_alternative;
  const char *name; /* as a box would be labelled */
  InclineEdgeDirective directive;
  const GArray *repeats; /* further InclineEdgeDirectives that say the same, or NULL */
  InclineAnswer holds;   /* whether the compiler means the target too */
} InclineListEntry;

typedef struct {
  guint first_entry, n_entries;
  const char *name;     /* of an unlinked one */
  gboolean linked;      /* a box of it would have a link, so the map tells whether it was drawn */
  gboolean is_read;     /* its entries have been listed */
  gboolean closed;      /* Doxygen can have seen no other includes in it */
  gboolean hideable;    /* HIDE_UNDOC_RELATIONS may have dropped it from the graph */
  gboolean may_include; /* it is unlinked, but a file of the project */
  gconstpointer origin; /* for whoever made the lists */
} InclineListFile;

typedef struct InclineLists InclineLists;
struct InclineLists {
  const InclineMap *map;
  GArray *files;   /* InclineListFile */
  GArray *entries; /* InclineListEntry */
  guint n_boxes;   /* one more than the map has, while its root is still to be placed */
  guint root;
  guint n_choices;
  guint gaps;               /* InclineGap: why the boxes' files may include more than Doxygen saw */
  gboolean is_from_sources; /* which, unlike pages, may be of a version that only looks like the map's */
  GHashTable *file_of_name;

  /* Lists the entries of a linked file that has no box. */
  void (*read_undrawn)(InclineLists *lists, guint file, gpointer data);
  gpointer data;
};

/* With a file for each box, and as yet no entries. It borrows the map. */
InclineLists *incline_lists_new(const InclineMap *map);
void incline_lists_free(InclineLists *lists);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLists, incline_lists_free)

/* Valid until a file is added. */
static inline InclineListFile *incline_lists_file(const InclineLists *lists, guint file) {
  return &g_array_index(lists->files, InclineListFile, file);
}

static inline InclineListEntry *incline_lists_entry(const InclineLists *lists, guint file, guint index) {
  return &g_array_index(lists->entries, InclineListEntry,
                        incline_lists_file(lists, file)->first_entry + index);
}

static inline gboolean incline_lists_is_linked_box(const InclineLists *lists, guint file) {
  return file < lists->n_boxes && incline_lists_file(lists, file)->linked;
}

/* A root that is still to be placed is given as a placed one. */
const InclineNode *incline_lists_box(const InclineLists *lists, guint box);

/* The file that Doxygen knows only by this name, which is borrowed. That may be a box, if it has its label.
 * `headers_are_listed`: Doxygen wrote a listing of each header that it read, and so hid none of them. */
guint incline_lists_find_unlinked(InclineLists *lists, const char *name, gboolean headers_are_listed);

/* Adds a linked file without a box. */
guint incline_lists_add_undrawn(InclineLists *lists, gconstpointer origin);

/* A file's entries must be added one after the other. */
void incline_lists_add_entry(InclineLists *lists, guint file, InclineListEntry entry);

/* The map's boxes (guint) by their numbers. */
GArray *incline_lists_order_boxes(const InclineLists *lists);

/* The lists of the boxes' includers. No page gives their order, so they are sorted by their boxes' numbers:
 * if any order reproduces the map, that one does. */
InclineLists *incline_lists_reverse(const InclineLists *lists);

/* Whether every linked box has a full list. */
gboolean incline_lists_are_closed(const InclineLists *lists);

gboolean incline_lists_have_unlinked_box(const InclineLists *lists);
