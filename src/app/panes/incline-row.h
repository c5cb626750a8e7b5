/* One line of a list: a text, and a dim detail to its right. It lays out its text only when it is in view. */
#pragma once

#include "incline-palette.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_ROW (incline_row_get_type())
G_DECLARE_FINAL_TYPE(InclineRow, incline_row, INCLINE, ROW, GtkWidget)

typedef enum {
  INCLINE_ROW_ITEM,
  INCLINE_ROW_UNSURE_ITEM, /* in italics */
  INCLINE_ROW_HEADING,
  INCLINE_ROW_NOTE, /* dim, and not clickable */
} InclineRowStyle;

typedef struct {
  InclineRowStyle style;
  char *text, *detail; /* the detail may be NULL */
  gboolean coloured;
  InclineColour colour;
  char *remark; /* or NULL; after the detail, and shown whole or not at all */

  /* Numbers in columns at the right, and their untranslated titles for a screen reader. */
  guint64 figures[4];
  const char *const *figure_names;
  guint n_figures;
} InclineRowContent;

/* Pixels for each of so many figures in a row of this width; they give way before the text does. */
int incline_row_get_figure_width(int row_width, guint n_figures);

/* Takes the content's strings. */
void incline_row_set_content(InclineRow *self, InclineRowContent content);
const InclineRowContent *incline_row_get_content(InclineRow *self);

/* Whether it can be activated. */
gboolean incline_row_is_item(InclineRow *self);

void incline_row_set_in_view(InclineRow *self, gboolean in_view);
