/* A scrolling list, tree or table of entries of any length: GtkListView as the panes use it. */
#pragma once

#include "incline-entry-tree.h"
#include "incline-row.h"

#define INCLINE_TYPE_LIST (incline_list_get_type())
G_DECLARE_FINAL_TYPE(InclineList, incline_list, INCLINE, LIST, GtkWidget)

/* What the user has done to a row. */
typedef enum {
  INCLINE_USE_CHOOSE,       /* a click, or Space */
  INCLINE_USE_ENTER,        /* the key */
  INCLINE_USE_DOUBLE_CLICK, /* follows the choice that its first click made */
  INCLINE_USE_BUTTON,       /* the button at its end, or the Right key */
  INCLINE_USE_DELETE,       /* the key */
  INCLINE_USE_STEP,         /* a key has moved the focus to it */
} InclineUse;

/* What a list asks of its owner, which each function but `unfold` gets first. `hover` and `unfold` may be
 * NULL. An entry is valid until the list changes. */
typedef struct {
  InclineRowContent (*describe)(gpointer owner, const InclineEntry *entry, guint column);
  void (*use)(gpointer owner, const InclineEntry *entry, InclineUse use);
  void (*hover)(gpointer owner, const InclineEntry *entry); /* NULL for the entry when the pointer leaves */
  InclineUnfolder *unfold;
  gboolean steps_select; /* moving the focus to a row makes it the current one */
} InclineListOwner;

/* `functions` must be static, and `owner` must outlive the list. */
InclineList *incline_list_new(const InclineListOwner *functions, gpointer owner);

/* The same with several cells in each row. The first takes the spare width. */
InclineList *incline_list_new_table(const InclineListOwner *functions, gpointer owner, guint n_columns);

/* The least width of a table's column in pixels, from the next entries on. 0, as at first, hides it. */
void incline_list_set_column_width(InclineList *self, guint column, int width);

/* For a screen reader. */
void incline_list_set_name(InclineList *self, const char *name);

typedef enum { INCLINE_FROM_THE_TOP, INCLINE_IN_PLACE /* as scrolled and opened */ } InclineScrolling;

/* Takes `entries`. */
void incline_list_show(InclineList *self, GArray *entries, InclineScrolling how);

/* Asks again what the rows say. */
void incline_list_redescribe(InclineList *self);

/* Opens the way to the entry that `seek` leads to, scrolls there, and marks it as the current one until the
 * next call or other entries. NULL marks none. Returns its position, or INCLINE_NONE. */
guint incline_list_mark(InclineList *self, InclineSeeker *seek, gconstpointer data);

/* NULL past the end. */
const InclineEntry *incline_list_get_entry(InclineList *self, guint position);

void incline_list_open(InclineList *self, guint position);
