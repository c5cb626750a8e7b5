/* One line of a list, or one cell of a table. It lays out its text only once it is in view. */
#pragma once

#include "incline-palette.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_ROW (incline_row_get_type())
G_DECLARE_FINAL_TYPE(InclineRow, incline_row, INCLINE, ROW, GtkWidget)

typedef enum {
  INCLINE_ROW_ITEM,
  INCLINE_ROW_HEADING,
  INCLINE_ROW_NOTE, /* dim */
} InclineRowStyle;

typedef enum {
  INCLINE_BRANCH_NONE, /* the list is no tree */
  INCLINE_BRANCH_LEAF,
  INCLINE_BRANCH_CLOSED,
  INCLINE_BRANCH_OPEN,
} InclineBranch;

/* From left to right. Any string may be NULL. */
typedef struct {
  InclineRowStyle style;
  guint depth;
  InclineBranch branch;

  char *text;
  char *detail;      /* dim; it gives way first */
  char *remark;      /* shown whole or not at all */
  char *figure;      /* a number */
  char *second_line; /* beneath the text */
  char *meaning;     /* of the figure or the bar, in words: for a tooltip and a screen reader */
  double share;      /* of its room that the bar takes, from 0 to 1 */
  gboolean has_bar;
  const char *button; /* static; what the button at its end does, if it has one */
  gboolean is_unsure; /* in italics */
  gboolean is_dim;
  gboolean is_struck;
  gboolean is_current;
  InclineColour colour; /* of the bar */
} InclineRowContent;

/* `frame` is the ancestor that clips it, and whose font it has. */
InclineRow *incline_row_new(GtkWidget *frame, GtkAccessibleRole role);

/* The pixels that a row of one line takes in this frame. */
int incline_row_measure_height(GtkWidget *frame);

/* Takes the content's strings. */
void incline_row_set_content(InclineRow *self, InclineRowContent content);
const InclineRowContent *incline_row_get_content(InclineRow *self);

/* All that it shows, in words. The caller frees it. */
char *incline_row_speak(InclineRow *self);

typedef enum { INCLINE_PART_TEXT, INCLINE_PART_EXPANDER, INCLINE_PART_BUTTON } InclineRowPart;

InclineRowPart incline_row_find_part(InclineRow *self, double x);

/* What pointing at that part tells beyond what the row shows already, or NULL. The caller frees it. */
char *incline_row_get_tooltip(InclineRow *self, InclineRowPart part);

/* Draws it if it was out of view and no longer is. Call after it may have moved. */
void incline_row_catch_up(InclineRow *self);
