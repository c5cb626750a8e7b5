#include "incline-shapes.h"

/* Map pixels. */
static const double corner_radius = 4, arrow_length = 10, arrow_half_width = 3.5, bar_width = 4,
                    badge_radius = 6.5, ring_gap = 3, font_size = 13;

/* Pixels of the target. Cairo's coordinates overflow at about eight million. */
static const double farthest = 2e6, thinnest = 0.6, smallest_label = 3.5, smallest_arrow = 2,
                    smallest_detailed_box = 5, smallest_emphatic_box = 4;

double incline_shapes_get_overhang(const InclineFrame *frame) {
  return arrow_length + smallest_emphatic_box / frame->scale;
}

InclinePen incline_pen_begin(cairo_t *cr, const InclineFrame *frame, const InclinePalette *palette) {
  cairo_save(cr);
  cairo_font_options_t *options = cairo_font_options_create();
  /* Coloured fringes would be wrong in a file, and on a picture that is moved or scaled. */
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_set_font_options(cr, options);
  cairo_font_options_destroy(options);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_tolerance(cr, 0.2);
  return (InclinePen){cr, frame, palette};
}

void incline_pen_end(InclinePen *pen) {
  cairo_restore(pen->cr);
}

static InclinePoint project(const InclinePen *pen, InclinePoint p) {
  const InclineFrame *frame = pen->frame;
  double x = p.x * frame->scale - frame->origin.x, y = p.y * frame->scale - frame->origin.y;
  return (InclinePoint){CLAMP(x, -farthest, farthest), CLAMP(y, -farthest, farthest)};
}

static gboolean is_in_frame(const InclinePen *pen, InclineRect pixels, double margin) {
  return incline_rect_overlaps(incline_rect_grow(pixels, margin),
                               (InclineRect){0, 0, pen->frame->width, pen->frame->height});
}

static gboolean is_straight(const InclinePoint p[4]) {
  const double tolerance = 0.15;
  double dx = p[3].x - p[0].x, dy = p[3].y - p[0].y, limit = tolerance * tolerance * (dx * dx + dy * dy);
  double first = (p[1].x - p[0].x) * dy - (p[1].y - p[0].y) * dx,
         second = (p[2].x - p[0].x) * dy - (p[2].y - p[0].y) * dx;
  return first * first < limit && second * second < limit;
}

/* Returns whether any piece is in the frame. Each dashed piece starts its own pattern, so that tiles which
 * leave different pieces out still agree. */
static gboolean trace_curve(const InclinePen *pen, const InclinePoint *points, guint n_points,
                            gboolean dashed, double width) {
  gboolean any = FALSE, joined = FALSE;
  for (guint i = 0; i + 3 < n_points; i += 3) {
    InclinePoint p[4];
    for (guint k = 0; k < 4; k++)
      p[k] = project(pen, points[i + k]);
    gboolean visible = is_in_frame(pen, incline_rect_around(p, 4), width + 1);
    if (visible && !joined)
      cairo_move_to(pen->cr, p[0].x, p[0].y);
    if (visible && is_straight(p))
      cairo_line_to(pen->cr, p[3].x, p[3].y);
    else if (visible)
      cairo_curve_to(pen->cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    joined = visible && !dashed;
    any |= visible;
  }
  return any;
}

static void draw_arrowhead(const InclinePen *pen, InclinePoint base, InclinePoint tip,
                           const InclineEdgeStyle *style, double opacity) {
  cairo_t *cr = pen->cr;
  double scale = pen->frame->scale, length = incline_point_distance(base, tip);
  double half_width = (arrow_half_width + (style->width - 1) * 0.8) * scale;
  if (length < 1e-3 || !is_in_frame(pen, incline_rect_around((InclinePoint[]){base, tip}, 2), half_width + 1))
    return;
  /* Arrowheads are all of one size, whatever gap was left for them. */
  InclinePoint back = incline_point_between(tip, base, MIN(1, arrow_length * scale / length));
  InclinePoint side = {(tip.y - base.y) / length * half_width, (base.x - tip.x) / length * half_width};
  if (length > arrow_length * scale * 1.05) {
    cairo_move_to(cr, base.x, base.y);
    cairo_line_to(cr, back.x, back.y);
    cairo_stroke(cr);
  }
  cairo_move_to(cr, tip.x, tip.y);
  cairo_line_to(cr, back.x + side.x, back.y + side.y);
  cairo_line_to(cr, back.x - side.x, back.y - side.y);
  cairo_close_path(cr);
  if (!style->hollow) {
    cairo_fill(cr);
    return;
  }
  incline_colour_use(cr, pen->palette->background, 1);
  cairo_fill_preserve(cr);
  incline_colour_use(cr, style->colour, opacity);
  cairo_set_line_width(cr, MIN(cairo_get_line_width(cr), MAX(1.25 * scale, thinnest)));
  cairo_stroke(cr);
}

void incline_pen_draw_edge(const InclinePen *pen, const InclinePoint *points, guint n_points,
                           const InclineEdgeStyle *style) {
  cairo_t *cr = pen->cr;
  double scale = pen->frame->scale, width = MAX(style->width * scale, style->emphatic ? 1.25 : thinnest);
  /* A line that had to be widened is made paler, so that a crowd of them does not turn into a block. */
  double opacity = style->emphatic ? 1 : CLAMP(style->width * scale / width, 0.35, 1);
  gboolean has_arrow = !pen->frame->draft || arrow_length * scale >= smallest_arrow;
  InclinePoint base = project(pen, points[n_points - 2]), tip = project(pen, points[n_points - 1]);
  incline_colour_use(cr, style->colour, opacity);
  cairo_set_line_width(cr, width);
  if (trace_curve(pen, points, n_points - 1, style->dashed, width)) {
    double dashes[] = {MAX(6 * scale, 3), MAX(4 * scale, 2)};
    if (style->dashed)
      cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    cairo_stroke(cr);
    if (style->dashed)
      cairo_set_dash(cr, NULL, 0, 0);
  }
  if (has_arrow)
    draw_arrowhead(pen, base, tip, style, opacity);
}

static InclineRect project_box(const InclinePen *pen, InclineRect box) {
  InclinePoint a = project(pen, (InclinePoint){box.x0, box.y0}),
               b = project(pen, (InclinePoint){box.x1, box.y1});
  /* On whole pixels the borders are sharp. floor() rounds the same way on both sides of a tile's edge. */
  InclineRect r = {floor(a.x + 0.5), floor(a.y + 0.5), floor(b.x + 0.5), floor(b.y + 0.5)};
  return (InclineRect){r.x0, r.y0, MAX(r.x1, r.x0 + 1), MAX(r.y1, r.y0 + 1)};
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

static void fill_rounded(cairo_t *cr, InclineRect r, double radius, InclineColour colour) {
  if (r.x1 <= r.x0 || r.y1 <= r.y0)
    return;
  if (radius < 1)
    cairo_rectangle(cr, r.x0, r.y0, incline_rect_width(r), incline_rect_height(r));
  else
    trace_rounded(cr, r, radius);
  incline_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

static void fill_disc(cairo_t *cr, InclinePoint centre, double radius, InclineColour colour) {
  incline_colour_use(cr, colour, 1);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill(cr);
}

/* "+": there is more here than is shown. */
static void draw_truncation_badge(const InclinePen *pen, InclinePoint at) {
  double radius = badge_radius * pen->frame->scale, arm = radius * 0.55;
  fill_disc(pen->cr, at, radius, pen->palette->warning);
  incline_colour_use(pen->cr, pen->palette->background, 1);
  cairo_set_line_width(pen->cr, radius * 0.28);
  cairo_move_to(pen->cr, at.x - arm, at.y);
  cairo_line_to(pen->cr, at.x + arm, at.y);
  cairo_move_to(pen->cr, at.x, at.y - arm);
  cairo_line_to(pen->cr, at.x, at.y + arm);
  cairo_stroke(pen->cr);
}

/* An arrow that bites its tail. */
static void draw_cycle_badge(const InclinePen *pen, InclinePoint at) {
  double radius = badge_radius * pen->frame->scale, ring = radius * 0.52;
  fill_disc(pen->cr, at, radius, pen->palette->cycle);
  incline_colour_use(pen->cr, pen->palette->background, 1);
  cairo_set_line_width(pen->cr, radius * 0.22);
  cairo_arc(pen->cr, at.x, at.y, ring, 0, 1.5 * G_PI);
  cairo_stroke(pen->cr);
  cairo_move_to(pen->cr, at.x, at.y - ring * 1.65);
  cairo_line_to(pen->cr, at.x + ring * 0.9, at.y - ring);
  cairo_line_to(pen->cr, at.x, at.y - ring * 0.35);
  cairo_fill(pen->cr);
}

void incline_pen_draw_box(const InclinePen *pen, InclineRect box, const InclineBoxStyle *style) {
  double scale = pen->frame->scale;
  InclineRect r = project_box(pen, box);
  InclineColour border = style->truncated && !style->emphatic ? pen->palette->warning : style->colours.border;
  if (incline_rect_height(box) * scale < smallest_detailed_box) {
    double growth = style->emphatic ? ceil((smallest_emphatic_box - incline_rect_height(r)) / 2) : 0;
    fill_rounded(pen->cr, incline_rect_grow(r, MAX(growth, 0)), 0,
                 style->emphatic ? border : incline_colour_mix(border, style->colours.fill, 0.25));
    return;
  }
  double width = MAX(1, round(style->border * scale)), radius = corner_radius * scale;
  InclineRect inside = incline_rect_grow(r, -width);
  inside.x0 = style->barred ? r.x0 + MAX(width + 1, round(bar_width * scale)) : inside.x0;
  fill_rounded(pen->cr, r, radius, border);
  fill_rounded(pen->cr, inside, radius - width, style->colours.fill);
  if (style->truncated)
    draw_truncation_badge(pen, (InclinePoint){r.x1 - 2 * scale, r.y1 - 2 * scale});
  if (style->cyclic)
    draw_cycle_badge(pen, (InclinePoint){r.x1 - 2 * scale, r.y0 + 2 * scale});
}

void incline_pen_draw_ring(const InclinePen *pen, InclineRect box, InclineColour colour) {
  double scale = pen->frame->scale, gap = MAX(2, round(ring_gap * scale));
  trace_rounded(pen->cr, incline_rect_grow(project_box(pen, box), gap), corner_radius * scale + gap);
  incline_colour_use(pen->cr, colour, 1);
  cairo_set_line_width(pen->cr, MAX(2, 2 * round(scale)));
  cairo_stroke(pen->cr);
}

gboolean incline_pen_shows_labels(const InclinePen *pen) {
  return font_size * pen->frame->scale >= (pen->frame->draft ? smallest_label : 1);
}

void incline_pen_draw_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                            const InclineBoxColours *colours) {
  InclinePoint at = project(pen, centre);
  cairo_matrix_t saved;
  cairo_get_matrix(pen->cr, &saved);
  cairo_translate(pen->cr, floor(at.x + 0.5), floor(at.y));
  cairo_scale(pen->cr, pen->frame->scale, pen->frame->scale);
  incline_label_draw(label, pen->cr, colours->text, incline_colour_mix(colours->text, colours->fill, 0.32));
  cairo_set_matrix(pen->cr, &saved);
}
