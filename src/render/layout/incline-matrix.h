/* The Matrix layout: a project's folders against each other, in the order of their layers. A row's heading is
 * its node's box in the scene, and a cell is an edge. All lengths are map pixels. */
#pragma once

#include "incline-analysis.h"
#include "incline-label.h"

/* Column headings rise to the right at this angle, in radians: 55 degrees. */
#define INCLINE_MATRIX_SLANT 0.96

/* Around the whole. */
#define INCLINE_MATRIX_MARGIN 6

typedef struct {
  char *text;
  gsize n_folder_bytes; /* at its start, which only tell where it is */
  double width;         /* of the text, or less if that is too long */
  InclineLabelStyle style;
} InclineHeading;

typedef struct {
  InclineHeading heading;
  guint column;           /* of the same box, or INCLINE_NONE */
  guint opener;           /* the scene's group that opens it, or INCLINE_NONE */
  gboolean begins_folder; /* it is the first row of the open folder around it */
  guint first_cell;
} InclineMatrixRow;

typedef struct {
  InclineHeading heading;
  guint node;
  double x0, x1;
} InclineMatrixColumn;

/* Its cells are the folders' `dependencies`, row by row. A row's number is its node's. */
typedef struct {
  const InclineFolders *folders;
  InclineMatrixRow *rows; /* and one more, to end the cells */
  InclineMatrixColumn *columns;
  guint n_rows, n_columns;
  guint most_includes; /* that a cell counts */
  InclineRect cells;
  InclineRect whole; /* with the headings */
  double row_height;
  double names_x; /* where the rows' headings begin */
} InclineMatrix;

/* Sizes the cells for a room, and centres the matrix in it if it fits. It borrows `folders`. `indent` is kept
 * free to the left of the rows' headings. */
InclineMatrix *incline_matrix_new(const InclineFolders *folders, InclinePoint room, double indent);
void incline_matrix_free(InclineMatrix *self);

/* Where a row meets the column of a node, which must have one. */
InclineRect incline_matrix_get_cell(const InclineMatrix *self, guint from, guint to);

/* The row or the column at a coordinate; the nearest if it lies outside. The matrix must have one. */
guint incline_matrix_find_row(const InclineMatrix *self, double y);
guint incline_matrix_find_column(const InclineMatrix *self, double x);

/* Between two files the count could only be 1, so there a cell has a dot. */
gboolean incline_matrix_cell_is_dot(const InclineMatrix *self, const InclineDependency *cell);

/* What any other cell says: its count, or in a comparison what it has gained and lost. The caller frees it.
 */
char *incline_matrix_describe_cell(const InclineMatrix *self, const InclineDependency *cell);

/* The size of that text, and of the number of files that follows a row's heading. */
#define INCLINE_MATRIX_NUMBER_SIZE 11.5

/* What the corner between the headings says. Borrowed. */
const char *incline_matrix_get_caption(void);
