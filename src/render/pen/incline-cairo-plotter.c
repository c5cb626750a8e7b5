#include "incline-cairo-plotter.h"

static cairo_t *context_of(InclinePlotter *plotter) {
  return ((InclineCairoPlotter *)plotter)->cr;
}

static gboolean is_straight(const InclinePoint p[4]) {
  const double tolerance = 0.15;
  double dx = p[3].x - p[0].x, dy = p[3].y - p[0].y, limit = tolerance * tolerance * (dx * dx + dy * dy);
  double first = (p[1].x - p[0].x) * dy - (p[1].y - p[0].y) * dx,
         second = (p[2].x - p[0].x) * dy - (p[2].y - p[0].y) * dx;
  return first * first < limit && second * second < limit;
}

/* Each dashed piece starts its own pattern, so that tiles which leave different pieces out still agree. */
static void plot_curve(InclinePlotter *plotter, const InclinePoint *points, guint n_points,
                       const InclineStroke *stroke) {
  cairo_t *cr = context_of(plotter);
  const InclineRaster *raster = &((InclineCairoPlotter *)plotter)->raster;
  if (raster->surface) {
    incline_raster_stroke(raster, points, n_points, stroke);
    return;
  }
  InclineRect area = incline_rect_grow(((InclineCairoPlotter *)plotter)->area, stroke->width + 1);
  gboolean any = FALSE, joined = FALSE, dashed = stroke->dash > 0;
  for (const InclinePoint *p = points; p + 3 < points + n_points; p += 3) {
    gboolean visible = incline_rect_overlaps(incline_rect_around(p, 4), area);
    if (visible && !joined)
      cairo_move_to(cr, p[0].x, p[0].y);
    if (visible && is_straight(p))
      cairo_line_to(cr, p[3].x, p[3].y);
    else if (visible)
      cairo_curve_to(cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    joined = visible && !dashed;
    any |= visible;
  }
  if (!any)
    return;
  incline_colour_use(cr, stroke->colour, stroke->opacity);
  cairo_set_line_width(cr, stroke->width);
  cairo_set_dash(cr, (double[]){stroke->dash, stroke->gap}, dashed ? 2 : 0, 0);
  cairo_stroke(cr);
}

static void plot_polygon(InclinePlotter *plotter, const InclinePoint *points, guint n_points,
                         InclineColour colour, double opacity) {
  cairo_t *cr = context_of(plotter);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to(cr, points[i].x, points[i].y);
  incline_colour_use(cr, colour, opacity);
  cairo_fill(cr);
}

static void trace_rounded(cairo_t *cr, InclineRect r, double radius) {
  const double handle = 0.448; /* 1 less the length of the handles of a quarter circle */
  radius = CLAMP(radius, 0, MIN(incline_rect_width(r), incline_rect_height(r)) / 2);
  double h = radius * handle;
  cairo_move_to(cr, r.x0 + radius, r.y0);
  cairo_line_to(cr, r.x1 - radius, r.y0);
  cairo_curve_to(cr, r.x1 - h, r.y0, r.x1, r.y0 + h, r.x1, r.y0 + radius);
  cairo_line_to(cr, r.x1, r.y1 - radius);
  cairo_curve_to(cr, r.x1, r.y1 - h, r.x1 - h, r.y1, r.x1 - radius, r.y1);
  cairo_line_to(cr, r.x0 + radius, r.y1);
  cairo_curve_to(cr, r.x0 + h, r.y1, r.x0, r.y1 - h, r.x0, r.y1 - radius);
  cairo_line_to(cr, r.x0, r.y0 + radius);
  cairo_curve_to(cr, r.x0, r.y0 + h, r.x0 + h, r.y0, r.x0 + radius, r.y0);
  cairo_close_path(cr);
}

static void plot_rect(InclinePlotter *plotter, InclineRect r, double radius, InclineColour colour,
                      double opacity) {
  cairo_t *cr = context_of(plotter);
  if (r.x1 <= r.x0 || r.y1 <= r.y0)
    return;
  if (radius < 1)
    cairo_rectangle(cr, r.x0, r.y0, incline_rect_width(r), incline_rect_height(r));
  else
    trace_rounded(cr, r, radius);
  incline_colour_use(cr, colour, opacity);
  cairo_fill(cr);
}

static void plot_box(InclinePlotter *plotter, InclineRect rect, double radius, InclineColour fill,
                     InclineColour border, double border_width) {
  plot_rect(plotter, rect, radius, border, 1);
  plot_rect(plotter, incline_rect_grow(rect, -border_width), radius - border_width, fill, 1);
}

static void plot_text(InclinePlotter *plotter, const InclineLabel *label, InclinePoint centre, double scale,
                      InclineColour colour, InclineColour folder_colour) {
  incline_label_draw(label, context_of(plotter), centre, scale, colour, folder_colour);
}

static void plot_slanted_text(InclinePlotter *plotter, const InclineLabel *label, InclinePoint centre,
                              double scale, double angle, InclineColour colour, InclineColour folder_colour) {
  cairo_t *cr = context_of(plotter);
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_rotate(cr, -angle);
  incline_label_draw(label, cr, (InclinePoint){0}, scale, colour, folder_colour);
  cairo_restore(cr);
}

static void follow_target(InclinePlotter *plotter) {
  ((InclineCairoPlotter *)plotter)->raster = incline_raster_of(context_of(plotter));
}

static void begin_group(InclinePlotter *plotter, double opacity) {
  cairo_push_group(context_of(plotter));
  follow_target(plotter);
}

static void end_group(InclinePlotter *plotter, double opacity) {
  cairo_pop_group_to_source(context_of(plotter));
  cairo_paint_with_alpha(context_of(plotter), opacity);
  follow_target(plotter);
}

static void clip(InclinePlotter *plotter, const InclineRect *rect) {
  cairo_t *cr = context_of(plotter);
  if (rect) {
    cairo_save(cr);
    cairo_rectangle(cr, rect->x0, rect->y0, incline_rect_width(*rect), incline_rect_height(*rect));
    cairo_clip(cr);
  } else {
    cairo_restore(cr);
  }
  follow_target(plotter);
}

InclineCairoPlotter incline_cairo_plotter_begin(cairo_t *cr, const InclineFrame *frame) {
  cairo_save(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_tolerance(cr, 0.2);
  return (InclineCairoPlotter){.plotter = {.curve = plot_curve,
                                           .polygon = plot_polygon,
                                           .rect = plot_rect,
                                           .box = plot_box,
                                           .text = plot_text,
                                           .slanted_text = plot_slanted_text,
                                           .begin_group = begin_group,
                                           .end_group = end_group,
                                           .clip = clip},
                               .cr = cr,
                               .raster = incline_raster_of(cr),
                               .area = {0, 0, frame->width, frame->height}};
}

void incline_cairo_plotter_end(InclineCairoPlotter *self) {
  cairo_restore(self->cr);
}
