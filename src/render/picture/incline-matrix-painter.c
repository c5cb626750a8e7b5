#include "incline-matrix-painter.h"

#include "incline-cairo-plotter.h"
#include "incline-cell-look.h"
#include "incline-describe-numbers.h"

/* Map pixels. */
static const double cell_inset = 1, radius = 3.5, dot_radius = 3, text_inset = 4, count_gap = 6,
                    heading_foot = 8, triangle = 3.5, bracket_width = 1.5;

/* Opacities: of the rows and columns of a selection or under the pointer, and of the lines between columns.
 */
static const double lit_band = 0.09, column_line = 0.45;

/* How far the text that only helps recedes into the background. */
static const double aside = 0.42;

typedef struct {
  const InclinePen *pen;
  const InclinePicture *picture;
  const InclinePalette *palette;
  const InclineMatrix *matrix;
  InclinePoint shift;
  guint first_row, end_row, first_column, end_column; /* of those that may show in the frame */
} Painter;

/* How far right of its foot a column's heading is at a height above the cells. */
static double lean(double height) {
  return height / tan(INCLINE_MATRIX_SLANT);
}

static double get_headings_height(const InclineMatrix *matrix) {
  return matrix->cells.y0 - matrix->whole.y0;
}

static Painter make_painter(const InclinePen *pen, const InclinePicture *picture, InclinePoint shift) {
  const InclineMatrix *matrix = picture->scene->matrix;
  InclineRect region = incline_frame_get_region(pen->frame);
  Painter self = {pen, picture, picture->palette, matrix, shift};
  if (matrix->n_rows > 0) {
    self.first_row = incline_matrix_find_row(matrix, region.y0);
    self.end_row = incline_matrix_find_row(matrix, region.y1) + 1;
  }
  if (matrix->n_columns > 0) {
    self.first_column = incline_matrix_find_column(matrix, region.x0 - lean(get_headings_height(matrix)));
    self.end_column = incline_matrix_find_column(matrix, region.x1) + 1;
  }
  return self;
}

/* Stripes. */

static gboolean is_neighbour(const Painter *self, guint node) {
  return self->matrix->folders->boxes[node].is_neighbour;
}

static InclineRect get_row(const InclineMatrix *matrix, guint node) {
  double y = matrix->cells.y0 + node * matrix->row_height;
  return (InclineRect){matrix->whole.x0, y, matrix->cells.x1, y + matrix->row_height};
}

static InclineColour get_row_colour(const Painter *self, guint node) {
  if (is_neighbour(self, node))
    return incline_cell_get_neighbour_colour(self->palette);
  return node % 2 ? self->palette->background : self->palette->band;
}

static void fill_row(const Painter *self, guint node, InclineColour colour, double opacity) {
  InclineRect row = get_row(self->matrix, node);
  row.x0 += self->shift.x;
  incline_pen_fill(self->pen, row, 0, colour, opacity);
}

/* Between two places along the top of the cells, and as long as the text beside it. */
static void fill_slanted(const Painter *self, double x0, double x1, double length, InclineColour colour,
                         double opacity) {
  double y = self->matrix->cells.y0 + self->shift.y,
         height = length * sin(INCLINE_MATRIX_SLANT) + 1.5 * heading_foot;
  InclinePoint corners[] = {
      {x0, y}, {x1, y}, {x1 + lean(height), y - height}, {x0 + lean(height), y - height}};
  incline_pen_fill_polygon(self->pen, corners, G_N_ELEMENTS(corners), colour, opacity);
}

static gboolean is_behind_row_headings(const Painter *self, const InclineMatrixColumn *column) {
  return (column->x0 + column->x1) / 2 < self->matrix->cells.x0 + self->shift.x;
}

static void fill_column(const Painter *self, const InclineMatrixColumn *column, InclineColour colour,
                        double opacity) {
  InclineRect cells = self->matrix->cells;
  InclineRect rect = {MAX(column->x0, cells.x0 + self->shift.x), cells.y0 + self->shift.y, column->x1,
                      cells.y1};
  if (rect.x0 < rect.x1)
    incline_pen_fill(self->pen, rect, 0, colour, opacity);
}

static void plot_stripes(const Painter *self) {
  const InclineMatrix *matrix = self->matrix;
  for (guint node = self->first_row; node < self->end_row; node++)
    if (get_row_colour(self, node) != self->palette->background)
      fill_row(self, node, get_row_colour(self, node), 1);
  for (guint i = self->first_column; i < self->end_column; i++) {
    const InclineMatrixColumn *column = &matrix->columns[i];
    if (is_neighbour(self, column->node))
      fill_column(self, column, incline_cell_get_neighbour_colour(self->palette), 1);
    InclineMatrixColumn line = {.x0 = column->x0, .x1 = column->x0 + 1};
    if (incline_pen_shows_labels(self->pen))
      fill_column(self, &line, self->palette->frame, column_line);
  }
}

/* Cells. */

static void plot_cell(const Painter *self, const InclineDependency *cell, InclineRole role) {
  const InclineMatrix *matrix = self->matrix;
  guint column = matrix->rows[cell->to].column;
  if (column < self->first_column || column >= self->end_column)
    return;
  /* By magnitudes, since counts are far apart; squared, so that only the heavy ones are dark. */
  const guint fewest_for_darkest = 30;
  double magnitude = log(MAX(cell->count, 1)) / log(MAX(matrix->most_includes, fewest_for_darkest));
  InclineCellKind kind = incline_cell_get_kind(cell, matrix->folders->comparison != NULL);
  InclineBoxColours colours = incline_cell_get_colours(self->palette, kind, magnitude * magnitude, role);
  InclineRect box = incline_rect_grow(incline_matrix_get_cell(matrix, cell->from, cell->to), -cell_inset);
  box.x0 += 1; /* the line between columns */
  incline_pen_fill(self->pen, box, radius, colours.border, 1);
  if (colours.fill != colours.border)
    incline_pen_fill(self->pen, incline_rect_grow(box, -1), radius - 1, colours.fill, 1);
  if (!incline_pen_shows_labels(self->pen))
    return;
  InclinePoint centre = incline_rect_centre(box);
  if (!incline_matrix_cell_is_dot(matrix, cell)) {
    g_autofree char *text = incline_matrix_describe_cell(matrix, cell);
    g_autoptr(InclineLabel) label =
        incline_label_new_sized(text, 0, INCLINE_LABEL_PLAIN, INCLINE_MATRIX_NUMBER_SIZE);
    incline_pen_draw_label(self->pen, label, centre, &colours);
    return;
  }
  InclineColour dot = role == INCLINE_ROLE_SELECTED
                          ? colours.text
                          : incline_cell_get_colours(self->palette, kind, 1, role).fill;
  incline_pen_fill(self->pen, incline_rect_grow(incline_rect_around(&centre, 1), dot_radius), dot_radius, dot,
                   1);
}

static void plot_diagonal(const Painter *self, guint node) {
  if (self->matrix->rows[node].column == INCLINE_NONE)
    return;
  InclineRect box = incline_rect_grow(incline_matrix_get_cell(self->matrix, node, node), -cell_inset);
  box.x0 += 1;
  incline_pen_fill(self->pen, box, radius,
                   incline_colour_mix(self->palette->frame, self->palette->band, aside), 1);
}

/* Headings. */

static InclineLabel *make_label(const InclineHeading *heading) {
  if (incline_label_measure(heading->text, heading->style) * INCLINE_LABEL_SIZE <= heading->width)
    return incline_label_new_sized(heading->text, heading->n_folder_bytes, heading->style,
                                   INCLINE_LABEL_SIZE);
  const double one_line = 1.5 * INCLINE_LABEL_SIZE;
  return incline_label_new(heading->text, heading->n_folder_bytes, heading->style, heading->width, one_line);
}

/* Draws a label from its left end, and returns where it ends. */
static double plot_from_left(const Painter *self, const InclineLabel *label, InclinePoint start,
                             InclineBoxColours colours) {
  double width = incline_label_get_width(label);
  incline_pen_draw_label(self->pen, label, (InclinePoint){start.x + width / 2, start.y}, &colours);
  return start.x + width;
}

static void plot_aside(const Painter *self, const char *text, InclinePoint start, InclineBoxColours colours) {
  g_autoptr(InclineLabel) label =
      incline_label_new_sized(text, 0, INCLINE_LABEL_PLAIN, INCLINE_MATRIX_NUMBER_SIZE);
  colours.text = incline_colour_mix(colours.text, colours.fill, aside);
  start.y += (INCLINE_LABEL_SIZE - INCLINE_MATRIX_NUMBER_SIZE) * INCLINE_LABEL_BASELINE;
  plot_from_left(self, label, start, colours);
}

/* The role of a node's row (INCLINE_OUT) or column. What the selection includes lights a column, and what
 * includes it a row. */
static InclineRole get_heading_role(const Painter *self, guint node, InclineDirection which) {
  const InclineHighlight *highlight = self->picture->highlight;
  InclineRole role = incline_picture_get_role(self->picture, node);
  if (role != INCLINE_ROLE_OUTGOING && role != INCLINE_ROLE_INCOMING)
    return role;
  const InclineGraph *graph = self->picture->scene->graph;
  InclineEdgeList list = incline_graph_edges_of(graph, node, which);
  for (guint i = 0; i < list.length; i++)
    if (highlight->edge_roles[list.edges[i]] != INCLINE_ROLE_NONE)
      return which == INCLINE_OUT ? INCLINE_ROLE_INCOMING : INCLINE_ROLE_OUTGOING;
  return INCLINE_ROLE_NONE;
}

static InclineBoxColours get_heading_colours(const Painter *self, InclineRole role) {
  if (role != INCLINE_ROLE_NONE)
    return *incline_picture_get_role_colours(self->picture, role);
  return (InclineBoxColours){.fill = self->palette->background, .text = self->palette->linked.text};
}

static void plot_row_heading(const Painter *self, guint node, InclineRole role) {
  InclineRect box = self->picture->scene->boxes[node];
  box = (InclineRect){box.x0 + self->shift.x, box.y0, box.x1 + self->shift.x - cell_inset, box.y1};
  InclineBoxColours colours = get_heading_colours(self, role);
  if (role != INCLINE_ROLE_NONE)
    incline_pen_fill(self->pen, incline_rect_grow(box, -cell_inset), radius, colours.fill, 1);
  if (!incline_pen_shows_labels(self->pen))
    return;
  g_autoptr(InclineLabel) label = make_label(&self->matrix->rows[node].heading);
  InclinePoint at = {box.x0 + text_inset, incline_rect_centre(box).y};
  at.x = plot_from_left(self, label, at, colours) + count_gap;
  const InclineNode *it = &self->picture->scene->graph->nodes[node];
  g_autofree char *n_files = incline_describe_number(it->n_files);
  if (it->type == INCLINE_NODE_FOLDER)
    plot_aside(self, n_files, at, colours);
}

static void plot_column_heading(const Painter *self, const InclineMatrixColumn *column, InclineRole role) {
  if (is_behind_row_headings(self, column))
    return;
  InclineBoxColours colours = get_heading_colours(self, role);
  double length = column->heading.width;
  if (role != INCLINE_ROLE_NONE)
    fill_slanted(self, column->x0 + cell_inset, column->x1, length, colours.fill, 1);
  else if (is_neighbour(self, column->node))
    fill_slanted(self, column->x0 + cell_inset, column->x1, length,
                 incline_cell_get_neighbour_colour(self->palette), 1);
  if (!incline_pen_shows_labels(self->pen))
    return;
  g_autoptr(InclineLabel) label = make_label(&column->heading);
  double height = heading_foot + incline_label_get_width(label) / 2 * sin(INCLINE_MATRIX_SLANT);
  InclinePoint centre = {(column->x0 + column->x1) / 2 + lean(height - heading_foot / 2),
                         self->matrix->cells.y0 + self->shift.y - height};
  incline_pen_draw_slanted_label(self->pen, label, centre, INCLINE_MATRIX_SLANT, &colours);
}

/* A triangle that points right opens a folder. One that points down closes it, and a line runs from that
 * along the folder's rows. */
static void plot_group(const Painter *self, const InclineGroup *group) {
  InclineColour colour = incline_colour_mix(self->palette->folder.border, self->palette->background, aside);
  double x = incline_rect_centre(group->box).x + self->shift.x,
         y = group->box.y0 + self->matrix->row_height / 2;
  gboolean has_triangle = !group->is_open || self->matrix->rows[group->member].begins_folder;
  if (has_triangle)
    incline_pen_draw_triangle(self->pen, (InclinePoint){x, y}, group->is_open, colour);
  double top = has_triangle ? y + 2 * triangle : group->box.y0 + triangle;
  InclineRect line = {x - bracket_width / 2, top, x + bracket_width / 2, group->box.y1 - triangle};
  if (group->is_open && incline_rect_height(line) > triangle)
    incline_pen_fill(self->pen, line, 0, colour, aside);
}

static void plot_row_headings(const Painter *self) {
  const InclineScene *scene = self->picture->scene;
  for (guint node = self->first_row; node < self->end_row; node++)
    plot_row_heading(self, node, INCLINE_ROLE_NONE);
  for (guint i = 0; i < scene->n_groups && incline_pen_shows_labels(self->pen); i++)
    plot_group(self, &scene->groups[i]);
}

static void plot_column_headings(const Painter *self) {
  for (guint i = self->first_column; i < self->end_column; i++)
    plot_column_heading(self, &self->matrix->columns[i], INCLINE_ROLE_NONE);
  InclinePoint corner = {self->matrix->whole.x0 + self->shift.x + text_inset,
                         self->matrix->cells.y0 + self->shift.y - 1.5 * heading_foot};
  if (self->matrix->n_columns > 0)
    plot_aside(self, incline_matrix_get_caption(), corner, get_heading_colours(self, INCLINE_ROLE_NONE));
}

static void plot_lit_headings(const Painter *self, InclineDirection which) {
  guint first = which == INCLINE_OUT ? self->first_row : self->first_column;
  guint end = which == INCLINE_OUT ? self->end_row : self->end_column;
  for (guint i = first; i < end; i++) {
    InclineRole role =
        get_heading_role(self, which == INCLINE_OUT ? i : self->matrix->columns[i].node, which);
    if (role != INCLINE_ROLE_NONE && which == INCLINE_OUT)
      plot_row_heading(self, i, role);
    else if (role != INCLINE_ROLE_NONE)
      plot_column_heading(self, &self->matrix->columns[i], role);
  }
}

/* The whole. */

void incline_matrix_plot_plain(const InclinePen *pen, const InclinePicture *picture) {
  Painter self = make_painter(pen, picture, (InclinePoint){0});
  const InclineMatrix *matrix = self.matrix;
  plot_stripes(&self);
  for (guint node = self.first_row;
       node < self.end_row && !g_cancellable_is_cancelled(pen->frame->cancellable); node++) {
    plot_diagonal(&self, node);
    for (guint i = matrix->rows[node].first_cell; i < matrix->rows[node + 1].first_cell; i++)
      plot_cell(&self, &g_array_index(matrix->folders->dependencies, InclineDependency, i),
                INCLINE_ROLE_NONE);
  }
  if (pen->frame->origin.x < matrix->cells.x0 * pen->frame->scale)
    plot_row_headings(&self);
  if (pen->frame->origin.y < matrix->cells.y0 * pen->frame->scale)
    plot_column_headings(&self);
}

static void plot_crossing(const Painter *self, InclineCrossing crossing) {
  const InclineMatrix *matrix = self->matrix;
  InclineColour colour = self->palette->outgoing.border;
  if (crossing.row != INCLINE_NONE && get_row(matrix, crossing.row).y1 > matrix->cells.y0 + self->shift.y)
    fill_row(self, crossing.row, colour, lit_band);
  if (crossing.column == INCLINE_NONE || matrix->rows[crossing.column].column == INCLINE_NONE)
    return;
  const InclineMatrixColumn *column = &matrix->columns[matrix->rows[crossing.column].column];
  fill_column(self, column, colour, lit_band);
  if (!is_behind_row_headings(self, column))
    fill_slanted(self, column->x0, column->x1, column->heading.width, colour, lit_band);
}

void incline_matrix_plot_lit(const InclinePen *pen, const InclinePicture *picture) {
  Painter self = make_painter(pen, picture, (InclinePoint){0});
  const InclineHighlight *highlight = picture->highlight;
  const InclineEdge *edges = picture->scene->graph->edges;
  InclineCrossing crossing = {highlight->selected, highlight->selected};
  if (highlight->selected_edge != INCLINE_NONE)
    crossing = (InclineCrossing){edges[highlight->selected_edge].from, edges[highlight->selected_edge].to};
  plot_crossing(&self, crossing);
  for (guint i = 0; i < highlight->edges->len; i++) {
    guint edge = g_array_index(highlight->edges, guint, i);
    if (edges[edge].from >= self.first_row && edges[edge].from < self.end_row)
      plot_cell(&self, incline_folders_get_dependency(self.matrix->folders, edge),
                highlight->edge_roles[edge]);
  }
  plot_lit_headings(&self, INCLINE_OUT);
  plot_lit_headings(&self, INCLINE_IN);
}

/* Headings that stay in view. */

InclinePoint incline_matrix_get_shift(const InclineMatrix *matrix, InclineRect visible) {
  /* Zoomed far in, they would leave no room for the cells. */
  const double largest_share = 0.6;
  gboolean rows_fit = matrix->cells.x0 - matrix->whole.x0 < largest_share * incline_rect_width(visible);
  gboolean columns_fit = get_headings_height(matrix) < largest_share * incline_rect_height(visible);
  return (InclinePoint){rows_fit ? MAX(visible.x0 - matrix->whole.x0, 0) : 0,
                        columns_fit ? MAX(visible.y0 - matrix->whole.y0, 0) : 0};
}

static InclinePen make_pen(InclinePlotter *plotter, const InclinePicture *picture,
                           const InclineFrame *frame) {
  return (InclinePen){plotter, frame, picture->palette, picture->scene->text_size};
}

void incline_matrix_paint_headings(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                                   InclineDirection which, InclinePoint shift) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  InclinePen pen = make_pen(&on_cairo.plotter, picture, frame);
  Painter self = make_painter(&pen, picture, shift);
  InclineRect all = {0, 0, frame->width, frame->height};
  pen.plotter->rect(pen.plotter, all, 0, self.palette->background, 1);
  for (guint node = self.first_row; which == INCLINE_OUT && node < self.end_row; node++)
    fill_row(&self, node, get_row_colour(&self, node), 1);
  (which == INCLINE_OUT ? plot_row_headings : plot_column_headings)(&self);
  if (!picture->highlight)
    return;
  pen.plotter->rect(pen.plotter, all, 0, self.palette->background, 1 - self.palette->calm_fade);
  plot_lit_headings(&self, which);
}

void incline_matrix_paint_crossing(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                                   InclineCrossing crossing, InclinePoint shift) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  InclinePen pen = make_pen(&on_cairo.plotter, picture, frame);
  Painter self = make_painter(&pen, picture, shift);
  plot_crossing(&self, crossing);
}

/* What is where. */

static InclineHit hit_heading(guint node, InclineCrossing *crossing) {
  *crossing = (InclineCrossing){node, node};
  return (InclineHit){INCLINE_HIT_NODE, node};
}

static InclineHit hit_row_heading(const InclineScene *scene, InclinePoint point, InclineCrossing *crossing) {
  InclineHit hit = hit_heading(incline_matrix_find_row(scene->matrix, point.y), crossing);
  for (guint group = 0; group < scene->n_groups; group++)
    if (incline_rect_distance(scene->groups[group].box, point) == 0)
      return (InclineHit){INCLINE_HIT_GROUP, group};
  return hit;
}

InclineHit incline_matrix_hit(const InclineScene *scene, InclinePoint point, InclinePoint shift,
                              InclineCrossing *crossing) {
  const InclineHit nothing = {INCLINE_HIT_NOTHING, INCLINE_NONE};
  const InclineMatrix *matrix = scene->matrix;
  InclineCrossing unwanted;
  crossing = crossing ? crossing : &unwanted;
  *crossing = INCLINE_NO_CROSSING;
  double height = matrix->cells.y0 + shift.y - point.y, x = point.x - lean(MAX(height, 0));
  gboolean is_left = x < matrix->cells.x0 + shift.x;
  if (matrix->n_rows == 0 || point.y >= matrix->cells.y1 || x >= matrix->cells.x1 ||
      point.x < matrix->whole.x0 + shift.x || height > get_headings_height(matrix) || (height > 0 && is_left))
    return nothing;
  if (is_left)
    return hit_row_heading(scene, (InclinePoint){point.x - shift.x, point.y}, crossing);
  guint from = incline_matrix_find_row(matrix, point.y),
        to = matrix->columns[incline_matrix_find_column(matrix, x)].node;
  if (height > 0)
    return hit_heading(to, crossing);
  *crossing = (InclineCrossing){from, to};
  guint edge = incline_graph_find_edge(scene->graph, from, to);
  if (edge != INCLINE_NONE)
    return (InclineHit){INCLINE_HIT_EDGE, edge};
  return from == to ? hit_heading(from, crossing) : nothing;
}
