/* What the panel's list holds: the selection's neighbours, the matches of a search, or every file. */
#pragma once

#include "incline-row.h"
#include "incline-view-state.h"

typedef struct {
  InclineRowStyle style;
  char *text;          /* of a row that is no node */
  int colours;         /* an InclineDirection for the heading of a relation, else -1 */
  guint node;          /* or INCLINE_NONE */
  guint edge;          /* that leads to the node, or INCLINE_NONE */
  gboolean in_project; /* the node is one of the project's, and has no box in this map */
} InclinePanelRow;

/* An array of InclinePanelRow, valid until the state changes. */
GArray *incline_panel_rows_new(const InclineShown *shown);

InclineRowContent incline_panel_row_describe(const InclinePanelRow *row, const InclineShown *shown);
