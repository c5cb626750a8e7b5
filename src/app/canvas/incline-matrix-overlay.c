#include "incline-matrix-overlay.h"

#include "incline-snapshot.h"

InclinePoint incline_matrix_overlay_get_shift(const InclineScene *scene, InclineViewport *viewport) {
  return incline_matrix_get_shift(scene->matrix, incline_viewport_get_visible(viewport));
}

typedef struct {
  GtkSnapshot *snapshot;
  const InclinePicture *picture;
  InclineViewport *viewport;
  const InclinePixelGrid *grid;
  InclinePoint shift;
} Overlay;

/* In canvas pixels. Each surface is kept small, since it is painted anew for every frame. */
static InclineRect to_canvas(const Overlay *self, InclineRect rect) {
  InclinePoint size = incline_viewport_get_size(self->viewport);
  return incline_rect_clamp(incline_viewport_to_canvas(self->viewport, rect),
                            (InclineRect){0, 0, size.x, size.y});
}

static gboolean has_area(InclineRect rect) {
  return rect.x0 < rect.x1 && rect.y0 < rect.y1;
}

static void append_headings(const Overlay *self, InclineDirection which, InclineRect strip) {
  InclineRect area = to_canvas(self, strip);
  if (!has_area(area))
    return;
  cairo_t *cr = incline_pixel_grid_append_cairo(self->grid, self->snapshot, area);
  incline_matrix_paint_headings(cr, self->picture, &self->grid->frame, which, self->shift);
  cairo_destroy(cr);
}

/* It tells that cells have gone beneath the headings. */
static void append_rule(const Overlay *self, InclineRect edge) {
  InclineRect line = to_canvas(self, edge);
  line.x1 = MAX(line.x1, line.x0 + 1);
  line.y1 = MAX(line.y1, line.y0 + 1);
  GdkRGBA colour = incline_colour_to_rgba(self->picture->palette->frame, 1);
  graphene_rect_t bounds = incline_rect_to_graphene(line);
  gtk_snapshot_append_color(self->snapshot, &colour, &bounds);
}

static void append_crossing(const Overlay *self, InclineCrossing crossing, InclineRect band) {
  InclineRect area = to_canvas(self, incline_rect_grow(band, 1));
  if (!has_area(area))
    return;
  cairo_t *cr = incline_pixel_grid_append_cairo(self->grid, self->snapshot, area);
  incline_matrix_paint_crossing(cr, self->picture, &self->grid->frame, crossing, self->shift);
  cairo_destroy(cr);
}

void incline_matrix_overlay_snapshot(GtkSnapshot *snapshot, const InclinePicture *picture,
                                     InclineViewport *viewport, const InclinePixelGrid *grid,
                                     InclineCrossing crossing) {
  const InclineMatrix *matrix = picture->scene->matrix;
  Overlay self = {snapshot, picture, viewport, grid,
                  incline_matrix_overlay_get_shift(picture->scene, viewport)};
  InclineRect all = picture->scene->bounds;
  InclinePoint corner = {matrix->cells.x0 + self.shift.x, matrix->cells.y0 + self.shift.y};
  if (self.shift.x > 0) {
    append_headings(&self, INCLINE_OUT, (InclineRect){all.x0, corner.y, corner.x, all.y1});
    append_rule(&self, (InclineRect){corner.x, corner.y, corner.x, matrix->cells.y1});
  }
  if (self.shift.x > 0 || self.shift.y > 0)
    append_headings(&self, INCLINE_IN, (InclineRect){all.x0, all.y0, all.x1, corner.y});
  if (self.shift.y > 0)
    append_rule(&self, (InclineRect){matrix->whole.x0, corner.y, matrix->cells.x1, corner.y});
  if (crossing.row != INCLINE_NONE) {
    InclineRect row = picture->scene->boxes[crossing.row];
    append_crossing(&self, (InclineCrossing){crossing.row, INCLINE_NONE},
                    (InclineRect){all.x0, MAX(row.y0, corner.y + 1), all.x1, row.y1});
  }
  if (crossing.column != INCLINE_NONE && matrix->rows[crossing.column].column != INCLINE_NONE) {
    InclineRect cell = incline_matrix_get_cell(matrix, 0, crossing.column);
    double heading_reach = matrix->cells.y0 - matrix->whole.y0;
    append_crossing(&self, (InclineCrossing){INCLINE_NONE, crossing.column},
                    (InclineRect){cell.x0, all.y0, cell.x1 + heading_reach, all.y1});
  }
}
