#include "incline-matrix.h"

#include "incline-describe-folders.h"
#include "incline-describe-numbers.h"
#include "incline-text.h"

#include <string.h>

/* Map pixels. Rows and columns shrink towards the least that still holds a line of text, and then scroll. */
static const double lowest_row = 18, highest_row = 30, narrowest_column = 18, widest_column = 38;
static const double margin = INCLINE_MATRIX_MARGIN, cell_padding = 9, gap = 8, widest_row_heading = 280,
                    longest_column_heading = 150;

const char *incline_matrix_get_caption(void) {
  /* Translators: in the corner of a table, on how to read it. Keep it short. */
  return _("row includes column");
}

static gboolean is_file(const InclineMatrix *self, guint node) {
  return self->folders->boxes[node].file != INCLINE_NONE;
}

gboolean incline_matrix_cell_is_dot(const InclineMatrix *self, const InclineDependency *cell) {
  return !self->folders->comparison && is_file(self, cell->from) && is_file(self, cell->to) &&
         cell->count > 0;
}

char *incline_matrix_describe_cell(const InclineMatrix *self, const InclineDependency *cell) {
  return self->folders->comparison ? incline_describe_gain_and_loss(cell)
                                   : incline_describe_number(cell->count);
}

static InclineHeading make_heading(const char *text, gsize n_folder_bytes, InclineLabelStyle style,
                                   double most_width) {
  char *shortened = incline_text_shorten(text);
  double width = ceil(incline_label_measure(shortened, style) * INCLINE_LABEL_SIZE);
  return (InclineHeading){shortened, g_str_equal(shortened, text) ? n_folder_bytes : 0,
                          MIN(width, most_width), style};
}

static const InclineDependency *get_cells(const InclineMatrix *self) {
  return (const InclineDependency *)self->folders->dependencies->data;
}

static void add_rows(InclineMatrix *self) {
  const InclineFolders *folders = self->folders;
  self->n_rows = folders->graph->n_nodes;
  self->rows = g_new0(InclineMatrixRow, self->n_rows + 1);
  for (guint node = 0; node < self->n_rows; node++) {
    gsize n_folder_bytes = 0;
    g_autofree char *name = incline_describe_box(folders, node, &n_folder_bytes);
    InclineLabelStyle style =
        folders->boxes[node].is_neighbour ? INCLINE_LABEL_PLACEHOLDER : INCLINE_LABEL_PLAIN;
    self->rows[node] = (InclineMatrixRow){make_heading(name, n_folder_bytes, style, widest_row_heading),
                                          .column = INCLINE_NONE, .opener = INCLINE_NONE};
  }
  for (guint i = 0; i < folders->dependencies->len; i++) {
    const InclineDependency *cell = &get_cells(self)[i];
    self->rows[cell->from + 1].first_cell++;
    self->most_includes = MAX(self->most_includes, cell->count);
  }
  for (guint node = 0; node < self->n_rows; node++)
    self->rows[node + 1].first_cell += self->rows[node].first_cell;
}

/* The folders above the box that most columns have. The caller frees them. */
static char *find_usual_folders(const InclineMatrix *self) {
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const InclineHeading *usual = NULL;
  guint most = 0;
  for (guint i = 0; i < self->n_columns; i++) {
    const InclineHeading *row = &self->rows[self->columns[i].node].heading;
    char *folders = g_strndup(row->text, row->n_folder_bytes);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, folders)) + 1;
    g_hash_table_insert(counts, folders, GUINT_TO_POINTER(count));
    usual = count > most ? row : usual;
    most = MAX(most, count);
  }
  return usual ? g_strndup(usual->text, usual->n_folder_bytes) : g_strdup("");
}

/* A column's heading leaves out the usual folders, unless another's would then read the same. */
static void name_columns(InclineMatrix *self) {
  g_autofree char *usual = find_usual_folders(self);
  g_autoptr(GHashTable) whole_names = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint node = 0; node < self->n_rows; node++)
    g_hash_table_add(whole_names, self->rows[node].heading.text);
  for (guint i = 0; i < self->n_columns; i++) {
    const InclineHeading *row = &self->rows[self->columns[i].node].heading;
    gsize n_left_out = strlen(usual);
    if (row->n_folder_bytes < n_left_out || !g_str_has_prefix(row->text, usual) ||
        g_hash_table_contains(whole_names, row->text + n_left_out))
      n_left_out = 0;
    self->columns[i].heading = make_heading(row->text + n_left_out, row->n_folder_bytes - n_left_out,
                                            row->style, longest_column_heading);
  }
}

/* The width that the numbers in each node's column need; 0 if it has none. */
static double *measure_numbers(const InclineMatrix *self) {
  double *widths = g_new0(double, self->n_rows + 1);
  for (guint i = 0; i < self->folders->dependencies->len; i++) {
    const InclineDependency *cell = &get_cells(self)[i];
    g_autofree char *text = incline_matrix_describe_cell(self, cell);
    double width = incline_label_measure(text, INCLINE_LABEL_PLAIN) * INCLINE_MATRIX_NUMBER_SIZE;
    widths[cell->to] = MAX(widths[cell->to], ceil(width) + cell_padding);
  }
  return widths;
}

/* Files, most of which nothing includes, would add too many. */
static gboolean may_have_empty_column(const InclineMatrix *self, guint node) {
  gboolean has_cells = self->rows[node].first_cell < self->rows[node + 1].first_cell;
  return has_cells && !is_file(self, node) && !self->folders->boxes[node].is_neighbour &&
         !self->folders->comparison;
}

/* Empty columns keep the diagonal straight, and are there if they fit in `room`. */
static void add_columns(InclineMatrix *self, const double *needed, double room) {
  double least_width = narrowest_column; /* for the last heading to lean into */
  for (guint node = 0; node < self->n_rows; node++)
    if (needed[node] > 0 || may_have_empty_column(self, node))
      least_width += MAX(needed[node], narrowest_column);
  self->columns = g_new0(InclineMatrixColumn, self->n_rows + 1);
  for (guint node = 0; node < self->n_rows; node++)
    if (needed[node] > 0 || (least_width <= room && may_have_empty_column(self, node))) {
      self->rows[node].column = self->n_columns;
      self->columns[self->n_columns++].node = node;
    }
  name_columns(self);
}

static double measure_row_headings(const InclineMatrix *self) {
  double widest = 0;
  for (guint node = 0; node < self->n_rows; node++) {
    g_autofree char *n_files = incline_describe_number(self->folders->graph->nodes[node].n_files);
    double count = gap + incline_label_measure(n_files, INCLINE_LABEL_PLAIN) * INCLINE_MATRIX_NUMBER_SIZE;
    widest = MAX(widest, self->rows[node].heading.width + (is_file(self, node) ? 0 : count));
  }
  return ceil(widest) + gap;
}

static double measure_column_headings(const InclineMatrix *self) {
  double longest = 0;
  for (guint i = 0; i < self->n_columns; i++)
    longest = MAX(longest, self->columns[i].heading.width);
  return ceil(longest * sin(INCLINE_MATRIX_SLANT)) + 2 * gap;
}

/* Makes the columns `width` wide, or as wide as their numbers need. Returns where the last heading ends. */
static double place_columns(InclineMatrix *self, const double *needed, double left, double width) {
  double x = left, right = left;
  for (guint i = 0; i < self->n_columns; i++) {
    InclineMatrixColumn *column = &self->columns[i];
    column->x0 = x;
    column->x1 = x = x + MAX(width, needed[column->node]);
    double heading_end =
        (column->x0 + column->x1) / 2 + (column->heading.width + gap) * cos(INCLINE_MATRIX_SLANT);
    right = MAX(right, MAX(x, ceil(heading_end) + gap / 2));
  }
  self->cells.x0 = left;
  self->cells.x1 = x;
  return right;
}

InclineMatrix *incline_matrix_new(const InclineFolders *folders, InclinePoint room, double indent) {
  g_return_val_if_fail(folders, NULL);
  InclineMatrix *self = g_new0(InclineMatrix, 1);
  self->folders = folders;
  add_rows(self);
  g_autofree double *needed = measure_numbers(self);
  double caption = ceil(incline_label_measure(incline_matrix_get_caption(), INCLINE_LABEL_PLAIN) *
                        INCLINE_MATRIX_NUMBER_SIZE);
  double side = MAX(indent + measure_row_headings(self), caption + 2 * gap);
  add_columns(self, needed, room.x - 2 * margin - side);
  double top = measure_column_headings(self);

  double fitting_row = floor((room.y - 2 * margin - top) / MAX(self->n_rows, 1));
  self->row_height = CLAMP(fitting_row, lowest_row, highest_row);
  double height = top + self->n_rows * self->row_height;
  double y = MAX(margin, floor((room.y - height) / 2));

  /* Cells much wider than high would be hard to follow downwards. */
  double column = MIN(widest_column, self->row_height + gap);
  while (column > narrowest_column && place_columns(self, needed, side, column) > room.x - 2 * margin)
    column--;
  double x = MAX(margin, floor((room.x - place_columns(self, needed, side, column)) / 2));

  self->whole = (InclineRect){x, y, place_columns(self, needed, x + side, column), y + height};
  self->cells.y0 = y + top;
  self->cells.y1 = y + height;
  self->names_x = x + indent;
  return self;
}

void incline_matrix_free(InclineMatrix *self) {
  for (guint i = 0; i < self->n_rows; i++)
    g_free(self->rows[i].heading.text);
  for (guint i = 0; i < self->n_columns; i++)
    g_free(self->columns[i].heading.text);
  g_free(self->rows);
  g_free(self->columns);
  g_free(self);
}

InclineRect incline_matrix_get_cell(const InclineMatrix *self, guint from, guint to) {
  const InclineMatrixColumn *column = &self->columns[self->rows[to].column];
  double y = self->cells.y0 + from * self->row_height;
  return (InclineRect){column->x0, y, column->x1, y + self->row_height};
}

guint incline_matrix_find_row(const InclineMatrix *self, double y) {
  double row = floor((y - self->cells.y0) / self->row_height);
  return (guint)CLAMP(row, 0, self->n_rows - 1);
}

guint incline_matrix_find_column(const InclineMatrix *self, double x) {
  guint low = 0, high = self->n_columns - 1;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (x < self->columns[middle].x1)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}
