/* A table of entries that can be sorted by any column, with a note and a button to save it beneath. */
#pragma once

#include "incline-list.h"

#define INCLINE_TYPE_TABLE (incline_table_get_type())
G_DECLARE_FINAL_TYPE(InclineTable, incline_table, INCLINE, TABLE, GtkBox)

/* The first column has names: it takes the spare width, and sorts the lowest key first. The others have
 * figures, and sort the highest first. */
typedef struct {
  const char *title, *hint; /* untranslated; the hint may be NULL */
  int least_width;          /* in pixels; 0 for that of the highest key, written as a number */
} InclineColumn;

typedef struct {
  InclineListOwner list;
  guint64 (*get_key)(gpointer owner, const InclineEntry *entry, guint column);
  const char *name; /* untranslated; for a screen reader */
  const InclineColumn *columns;
  guint n_columns;
  guint usual_column; /* by which the entries come sorted */
} InclineTableShape;

/* `shape` must be static, and `owner` must outlive the table. */
InclineTable *incline_table_new(const InclineTableShape *shape, gpointer owner);

/* Takes `entries`, which own nothing. */
void incline_table_show(InclineTable *self, GArray *entries, InclineScrolling how);

typedef struct {
  const char *note; /* short; beneath the rows. NULL leaves just `if_empty`, without headings or controls. */
  const char *explanation; /* shown on request */
  const char *if_empty;    /* in place of the rows while there are none */
} InclineTableNotes;

void incline_table_set_notes(InclineTable *self, InclineTableNotes notes);

/* Takes effect with the next entries. NULL hides the column. */
void incline_table_set_title(InclineTable *self, guint column, const char *title);

/* Puts a check box or a button above the others of its kind. */
void incline_table_add_option(InclineTable *self, GtkWidget *option);

InclineList *incline_table_get_list(InclineTable *self);
