#include "incline-pen.h"

#include "incline-corners.h"
#include "incline-curve.h"
#include "incline-describe-numbers.h"

/* Map pixels, at the usual size of text. */
static const double corner_radius = 4, patch_radius = 3, plate_radius = 8, arrow_length = 10, bar_width = 4,
                    badge_radius = 6.5, ring_gap = 3, stack_offset = 2.5, lowest_roomy_box = 22;

/* Pixels of the target. Cairo's coordinates overflow at about eight million. */
static const double farthest = 2e6, thinnest = 0.6, thinnest_emphatic = 1.25, smallest_label = 3.5,
                    smallest_arrow = 2, smallest_detailed_box = 6, smallest_emphatic_box = 4;

/* In sizes of the text. */
static const double number_scale = 0.86, count_gap = 0.45, triangle_gap = 0.2, triangle_side = 0.3,
                    triangle_depth = 0.21, badge_distance = 1, end_badge_distance = 0.4;

/* How far a folder's name or a count recedes into its box, a speck into its filling, and the box behind a
 * stack into its own; and the opacity of the thinnest line and of one through a name. */
static const double minor_text_fade = 0.36, speck_fade = 0.4, stack_fade = 0.4, least_opacity = 0.35,
                    strike_opacity = 0.6;

/* Pixels of the target for each of those map pixels. */
static double get_magnification(const InclinePen *pen) {
  return pen->frame->scale * pen->text_size / INCLINE_LABEL_SIZE;
}

double incline_pen_get_overhang(const InclinePen *pen) {
  return (arrow_length * get_magnification(pen) + smallest_emphatic_box) / pen->frame->scale;
}

static InclinePoint project(const InclinePen *pen, InclinePoint p) {
  const InclineFrame *frame = pen->frame;
  double x = p.x * frame->scale - frame->origin.x, y = p.y * frame->scale - frame->origin.y;
  return (InclinePoint){CLAMP(x, -farthest, farthest), CLAMP(y, -farthest, farthest)};
}

static InclineRect square_around(InclinePoint centre, double radius) {
  return incline_rect_grow(incline_rect_around(&centre, 1), radius);
}

static gboolean is_in_frame(const InclinePen *pen, InclineRect pixels) {
  return incline_rect_overlaps(pixels, (InclineRect){-1, -1, pen->frame->width + 1, pen->frame->height + 1});
}

/* A badge's sign is drawn in coordinates from -1 to 1. */
typedef struct {
  const InclinePen *pen;
  InclinePoint centre;
  double radius;
} Disc;

static InclinePoint on_disc(const Disc *disc, double x, double y) {
  return (InclinePoint){disc->centre.x + x * disc->radius, disc->centre.y + y * disc->radius};
}

static void stroke_sign(const Disc *disc, const InclinePoint *points, guint n_points, double width) {
  InclineStroke stroke = {
      .colour = disc->pen->palette->background, .opacity = 1, .width = width * disc->radius};
  disc->pen->plotter->curve(disc->pen->plotter, points, n_points, &stroke);
}

/* Through the centre, to this point from the one opposite. */
static void draw_bar(const Disc *disc, double x, double y) {
  InclinePoint from = on_disc(disc, -x, -y), to = on_disc(disc, x, y);
  stroke_sign(disc, (InclinePoint[]){from, from, to, to}, 4, 0.28);
}

/* Pointing to the right. */
static void draw_tip(const Disc *disc, double x, double y, double size) {
  InclinePoint corners[] = {on_disc(disc, x, y - size), on_disc(disc, x + 1.4 * size, y),
                            on_disc(disc, x, y + size)};
  disc->pen->plotter->polygon(disc->pen->plotter, corners, 3, disc->pen->palette->background, 1);
}

/* An arrow that bites its tail. */
static void draw_loop(const Disc *disc) {
  const double r = 0.52, h = r * INCLINE_CIRCLE_HANDLE;
  InclinePoint arc[] = {{r, 0},  {r, h},  {h, r},   {0, r},   {-h, r},
                        {-r, h}, {-r, 0}, {-r, -h}, {-h, -r}, {0, -r}};
  for (guint i = 0; i < G_N_ELEMENTS(arc); i++)
    arc[i] = on_disc(disc, arc[i].x, arc[i].y);
  stroke_sign(disc, arc, G_N_ELEMENTS(arc), 0.22);
  draw_tip(disc, 0, -r, 0.34);
}

static void draw_diamond(const Disc *disc, double size, InclineColour colour) {
  InclinePoint corners[] = {on_disc(disc, 0, -size), on_disc(disc, size, 0), on_disc(disc, 0, size),
                            on_disc(disc, -size, 0)};
  disc->pen->plotter->polygon(disc->pen->plotter, corners, G_N_ELEMENTS(corners), colour, 1);
}

static void draw_badge(const InclinePen *pen, InclinePoint centre, InclineBadge badge, InclineColour colour) {
  Disc disc = {pen, centre, badge_radius * get_magnification(pen)};
  if (badge == INCLINE_BADGE_NONE || !is_in_frame(pen, square_around(centre, disc.radius)))
    return;
  if (badge == INCLINE_BADGE_CONDITION) {
    draw_diamond(&disc, 0.7, colour);
    draw_diamond(&disc, 0.42, pen->palette->background);
    return;
  }
  pen->plotter->rect(pen->plotter, square_around(centre, disc.radius), disc.radius, colour, 1);
  if (badge == INCLINE_BADGE_CYCLE) {
    draw_loop(&disc);
  } else if (badge == INCLINE_BADGE_TO_CUT) {
    draw_bar(&disc, 0.42, -0.42);
  } else if (badge == INCLINE_BADGE_STRUCK_OUT) {
    draw_bar(&disc, 0.42, 0.42);
    draw_bar(&disc, 0.42, -0.42);
  } else {
    draw_bar(&disc, 0.55, 0);
  }
  if (badge == INCLINE_BADGE_ADDED || badge == INCLINE_BADGE_TRUNCATED)
    draw_bar(&disc, 0, 0.55);
  if (badge == INCLINE_BADGE_MOVED)
    draw_tip(&disc, 0.08, 0, 0.5);
}

static void draw_arrowhead(const InclinePen *pen, InclinePoint base, InclinePoint tip,
                           const InclineEdgeStyle *style, const InclineStroke *stroke) {
  double scale = pen->frame->scale, gap = incline_point_distance(base, tip);
  /* Arrowheads are no larger for a larger gap. */
  double length = MIN(gap, arrow_length * MAX(scale, get_magnification(pen)));
  /* It has Graphviz's proportions, but a short one is no narrower than a usual one, and a wide line widens
   * it. */
  const double half_width_share = 0.35, usual_length = 7, widening = 0.8;
  double half_width = half_width_share * MAX(length, usual_length * get_magnification(pen)) +
                      MAX(style->width - 1, 0) * widening * scale;
  if (gap < 1e-3 || !is_in_frame(pen, square_around(tip, gap + half_width)))
    return;
  InclinePoint back = incline_point_between(tip, base, length / gap);
  InclinePoint side = {(tip.y - base.y) / gap * half_width, (base.x - tip.x) / gap * half_width};
  if (gap > length * 1.05)
    pen->plotter->curve(pen->plotter, (InclinePoint[]){base, base, back, back}, 4, stroke);
  InclinePoint corners[] = {tip, {back.x + side.x, back.y + side.y}, {back.x - side.x, back.y - side.y}};
  if (!style->hollow) {
    pen->plotter->polygon(pen->plotter, corners, 3, stroke->colour, stroke->opacity);
    return;
  }
  /* A hollow head is a slightly larger one with a smaller one in it, both about the same middle. */
  const double middle_share = 0.3, outer_size = 1.15, inner_size = 0.62;
  InclinePoint middle = incline_point_between(back, tip, middle_share), outer[3];
  for (guint i = 0; i < 3; i++) {
    outer[i] = incline_point_between(middle, corners[i], outer_size);
    corners[i] = incline_point_between(middle, corners[i], inner_size);
  }
  pen->plotter->polygon(pen->plotter, outer, 3, stroke->colour, stroke->opacity);
  pen->plotter->polygon(pen->plotter, corners, 3, pen->palette->background, 1);
}

static InclinePoint find_badge_place(const InclinePen *pen, const InclinePoint *points, guint n_points,
                                     const InclineEdgeStyle *style) {
  if (style->badge_place == INCLINE_BADGE_AT_END)
    return (InclinePoint){points[n_points - 1].x - end_badge_distance * pen->text_size,
                          points[n_points - 1].y};
  double share =
      MIN(badge_distance * pen->text_size / MAX(incline_curve_measure_length(points, n_points), 1), 0.5);
  if (style->badge_place == INCLINE_BADGE_HALFWAY)
    return incline_curve_find_point(points, n_points, 0.5);
  return incline_curve_find_point(points, n_points,
                                  style->badge_place == INCLINE_BADGE_AT_TAIL ? share : 1 - share);
}

/* In map pixels, and the least in pixels of the target. */
typedef struct {
  double dash, gap;
  double least_dash, least_gap;
} Pattern;

static const Pattern *get_pattern(const InclineEdgeStyle *style) {
  static const Pattern dashes = {6, 4, 3, 2}, fine_dashes = {3, 2, 2, 1.5}, dots = {2, 3, 1.5, 2};
  if (style->line == INCLINE_LINE_DOTTED)
    return &dots;
  return style->fine ? &fine_dashes : &dashes;
}

void incline_pen_draw_edge(const InclinePen *pen, const InclinePoint *points, guint n_points,
                           const InclineEdgeStyle *style) {
  g_return_if_fail(n_points >= 2);
  double scale = pen->frame->scale,
         width = MAX(style->width * scale, style->emphatic ? thinnest_emphatic : thinnest);
  /* A line that had to be widened is made paler, so that a crowd of them does not turn into a block. */
  InclineStroke solid = {.colour = style->colour,
                         .opacity =
                             style->emphatic ? 1 : CLAMP(style->width * scale / width, least_opacity, 1),
                         .width = width};
  InclineStroke stroke = solid;
  if (style->line != INCLINE_LINE_SOLID) {
    const Pattern *pattern = get_pattern(style);
    /* Fine dashes grow with the line, or those of a wide one would be dots. */
    double growth = style->fine ? style->width * scale : scale;
    stroke.dash = MAX(pattern->dash * growth, pattern->least_dash);
    stroke.gap = MAX(pattern->gap * growth, pattern->least_gap);
  }
  InclinePoint few[64] = {0};
  g_autofree InclinePoint *many = n_points > G_N_ELEMENTS(few) ? g_new0(InclinePoint, n_points) : NULL;
  InclinePoint *pixels = many ? many : few;
  guint n_curved = n_points - 1;
  for (guint i = 0; i < n_curved; i++)
    pixels[i] = project(pen, points[style->dashes_from_head ? n_curved - 1 - i : i]);
  /* The lines that it runs along in a Tree would fill its gaps, and make it look solid. */
  if (style->fine && style->emphatic && style->line != INCLINE_LINE_SOLID)
    pen->plotter->curve(pen->plotter, pixels, n_curved,
                        &(InclineStroke){.colour = pen->palette->background, .opacity = 1, .width = width});
  pen->plotter->curve(pen->plotter, pixels, n_curved, &stroke);
  if (pen->frame->draft && arrow_length * scale < smallest_arrow)
    return;
  draw_arrowhead(pen, project(pen, points[n_points - 2]), project(pen, points[n_points - 1]), style, &solid);
  if (style->badge != INCLINE_BADGE_NONE)
    draw_badge(pen, project(pen, find_badge_place(pen, points, n_points, style)), style->badge,
               style->colour);
}

static InclineRect project_box(const InclinePen *pen, InclineRect box) {
  InclinePoint a = project(pen, (InclinePoint){box.x0, box.y0}),
               b = project(pen, (InclinePoint){box.x1, box.y1});
  /* On whole pixels the borders are sharp. floor() rounds the same way on both sides of a tile's edge. */
  InclineRect r = {floor(a.x + 0.5), floor(a.y + 0.5), floor(b.x + 0.5), floor(b.y + 0.5)};
  return (InclineRect){r.x0, r.y0, MAX(r.x1, r.x0 + 1), MAX(r.y1, r.y0 + 1)};
}

static InclineColour get_folder_colour(const InclineBoxColours *colours) {
  return incline_colour_mix(colours->text, colours->fill, minor_text_fade);
}

static void plot_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                       const InclineBoxColours *colours) {
  pen->plotter->text(pen->plotter, label, centre, pen->frame->scale, colours->text,
                     get_folder_colour(colours));
}

static InclineLabel *make_number(guint number, double size) {
  g_autofree char *text = incline_describe_number(number);
  return incline_label_new_sized(text, 0, INCLINE_LABEL_PLAIN, size);
}

static double measure_number(guint number) {
  g_autofree char *text = incline_describe_number(number);
  return incline_label_measure(text, INCLINE_LABEL_PLAIN);
}

double incline_pen_measure_count(guint count) {
  return count > 0 ? count_gap + number_scale * measure_number(count) : 0;
}

/* Returns the centre of the label, which makes room for the count. */
static InclinePoint plot_counted_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                                       guint count, const InclineBoxColours *colours) {
  double scale = pen->frame->scale, em = pen->text_size * scale;
  InclinePoint at = {centre.x - incline_pen_measure_count(count) * em / 2, centre.y};
  plot_label(pen, label, at, colours);
  if (count == 0)
    return at;
  g_autoptr(InclineLabel) number = make_number(count, number_scale * pen->text_size);
  InclineBoxColours faint = {.text = incline_colour_mix(colours->text, colours->fill, minor_text_fade)};
  /* Both stand on one baseline. */
  plot_label(pen, number,
             (InclinePoint){centre.x + (incline_label_get_width(label) * scale + count_gap * em) / 2,
                            centre.y + INCLINE_LABEL_BASELINE * (1 - number_scale) * em},
             &faint);
  return at;
}

static void draw_box_label(const InclinePen *pen, InclineRect r, const InclineLabel *label,
                           const InclineBoxStyle *style) {
  InclinePoint centre = incline_rect_centre(r);
  centre.x += style->label_offset * pen->text_size * pen->frame->scale;
  centre = plot_counted_label(pen, label, centre, style->count, &style->colours);
  double half = incline_label_get_width(label) * pen->frame->scale / 2, y = floor(centre.y);
  if (style->struck)
    pen->plotter->rect(
        pen->plotter,
        (InclineRect){centre.x - half, y, centre.x + half, y + MAX(1, round(get_magnification(pen)))}, 0,
        style->colours.text, strike_opacity);
}

void incline_pen_draw_box(const InclinePen *pen, InclineRect box, const InclineLabel *label,
                          const InclineBoxStyle *style) {
  InclinePlotter *plotter = pen->plotter;
  double zoom = get_magnification(pen);
  InclineRect r = project_box(pen, box);
  InclineColour border = style->truncated && !style->emphatic ? pen->palette->warning : style->colours.border;
  /* Boxes of one and of two lines turn into specks together, so that a distant picture has one texture. */
  if (MIN(incline_rect_height(box), 2 * pen->text_size) * pen->frame->scale < smallest_detailed_box) {
    double growth = style->emphatic ? ceil((smallest_emphatic_box - incline_rect_height(r)) / 2) : 0;
    plotter->rect(plotter, incline_rect_grow(r, MAX(growth, 0)), 0,
                  style->emphatic ? border : incline_colour_mix(border, style->colours.fill, speck_fade), 1);
    return;
  }
  double width = MAX(1, round(style->border * pen->frame->scale)), radius = corner_radius * zoom;
  if (style->stacked) {
    double offset = MAX(2, round(stack_offset * zoom));
    plotter->box(plotter, (InclineRect){r.x0 + 2 * offset, r.y0 - offset, r.x1 - 2 * offset, r.y1 - offset},
                 radius, style->colours.fill, incline_colour_mix(border, style->colours.fill, stack_fade),
                 width);
  }
  if (style->barred) {
    InclineRect inside = incline_rect_grow(r, -width);
    inside.x0 = r.x0 + MAX(width + 1, round(bar_width * zoom));
    plotter->rect(plotter, r, radius, border, 1);
    plotter->rect(plotter, inside, MAX(radius - width, 0), style->colours.fill, 1);
  } else {
    plotter->box(plotter, r, radius, style->colours.fill, border, width);
  }
  /* A low box has no room for them beside its label. */
  double inset = incline_rect_height(r) >= lowest_roomy_box * zoom ? zoom : -zoom;
  draw_badge(pen, (InclinePoint){r.x0, r.y0 + inset}, style->badge, style->colours.border);
  if (style->truncated)
    draw_badge(pen, (InclinePoint){r.x1 - inset, r.y1 - inset}, INCLINE_BADGE_TRUNCATED,
               pen->palette->warning);
  if (style->cyclic)
    draw_badge(pen, (InclinePoint){r.x1 - inset, r.y0 + inset}, INCLINE_BADGE_CYCLE, pen->palette->cycle);
  if (label)
    draw_box_label(pen, r, label, style);
}

void incline_pen_draw_ring(const InclinePen *pen, InclineRect box, InclineColour colour) {
  double gap = MAX(2, round(ring_gap * get_magnification(pen)));
  InclineRect r = incline_rect_grow(project_box(pen, box), gap);
  InclinePoint top = {incline_rect_centre(r).x, r.y0};
  InclinePoint corners[] = {top, {r.x1, r.y0}, {r.x1, r.y1}, {r.x0, r.y1}, {r.x0, r.y0}, top};
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  incline_corners_round(corners, G_N_ELEMENTS(corners), corner_radius * get_magnification(pen) + gap, points);
  InclineStroke stroke = {.colour = colour, .opacity = 1, .width = MAX(2, 2 * round(pen->frame->scale))};
  pen->plotter->curve(pen->plotter, (InclinePoint *)points->data, points->len, &stroke);
}

void incline_pen_draw_heading(const InclinePen *pen, InclineRect box, const InclineLabel *label, guint count,
                              const InclineBoxColours *colours) {
  InclineRect r = project_box(pen, box);
  if (!is_in_frame(pen, r) || !incline_pen_shows_labels(pen))
    return;
  InclinePoint centre = incline_rect_centre(r);
  centre.x += INCLINE_PEN_TRIANGLE_WIDTH * pen->text_size * pen->frame->scale / 2;
  plot_counted_label(pen, label, centre, count, colours);
  InclinePoint at = incline_rect_centre(box);
  at.x -= (incline_label_get_width(label) + incline_pen_measure_count(count) * pen->text_size) / 2 +
          triangle_gap * pen->text_size;
  incline_pen_draw_triangle(pen, at, TRUE, colours->border);
}

InclineRect incline_pen_measure_tally(double text_size, InclinePoint centre, guint count) {
  /* In sizes of the digits. One digit stands in a disc, and more keep clear of the round ends. */
  const double radius = 0.62, padding = 0.36;
  double half_height = radius * number_scale * text_size;
  double half_width = (measure_number(count) / 2 + padding) * number_scale * text_size;
  return (InclineRect){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                       centre.y + half_height};
}

void incline_pen_draw_tally(const InclinePen *pen, InclinePoint centre, guint count,
                            const InclineBoxColours *colours) {
  InclineRect r = project_box(pen, incline_pen_measure_tally(pen->text_size, centre, count));
  if (!is_in_frame(pen, r) || !incline_pen_shows_labels(pen))
    return;
  g_autoptr(InclineLabel) number = make_number(count, number_scale * pen->text_size);
  pen->plotter->rect(pen->plotter, r, MIN(incline_rect_width(r), incline_rect_height(r)) / 2, colours->fill,
                     1);
  plot_label(pen, number, incline_rect_centre(r), colours);
}

void incline_pen_draw_patch(const InclinePen *pen, InclineRect rect, InclineColour colour) {
  InclineRect r = project_box(pen, rect);
  if (is_in_frame(pen, r))
    pen->plotter->rect(pen->plotter, r,
                       MIN(patch_radius * get_magnification(pen), incline_rect_height(r) / 2), colour, 1);
}

void incline_pen_draw_plate(const InclinePen *pen, InclineRect rect, InclineColour fill,
                            InclineColour border) {
  InclineRect r = project_box(pen, rect);
  double radius = plate_radius * get_magnification(pen);
  if (is_in_frame(pen, r) && fill == border)
    pen->plotter->rect(pen->plotter, r, radius, fill, 1);
  else if (is_in_frame(pen, r))
    pen->plotter->box(pen->plotter, r, radius, fill, border, MAX(1, round(pen->frame->scale)));
}

void incline_pen_fill(const InclinePen *pen, InclineRect rect, double radius, InclineColour colour,
                      double opacity) {
  InclineRect r = project_box(pen, rect);
  if (is_in_frame(pen, r))
    pen->plotter->rect(pen->plotter, r, radius * pen->frame->scale, colour, opacity);
}

void incline_pen_fill_polygon(const InclinePen *pen, const InclinePoint *corners, guint n_corners,
                              InclineColour colour, double opacity) {
  InclinePoint pixels[4];
  g_return_if_fail(n_corners <= G_N_ELEMENTS(pixels));
  for (guint i = 0; i < n_corners; i++)
    pixels[i] = project(pen, corners[i]);
  if (is_in_frame(pen, incline_rect_around(pixels, n_corners)))
    pen->plotter->polygon(pen->plotter, pixels, n_corners, colour, opacity);
}

void incline_pen_draw_triangle(const InclinePen *pen, InclinePoint at, gboolean is_open,
                               InclineColour colour) {
  double side = triangle_side * pen->text_size, depth = triangle_depth * pen->text_size;
  InclinePoint down[] = {{at.x - side, at.y - depth}, {at.x + side, at.y - depth}, {at.x, at.y + depth}};
  InclinePoint right[] = {{at.x - depth, at.y - side}, {at.x - depth, at.y + side}, {at.x + depth, at.y}};
  incline_pen_fill_polygon(pen, is_open ? down : right, G_N_ELEMENTS(down), colour, 1);
}

gboolean incline_pen_shows_labels(const InclinePen *pen) {
  return pen->text_size * pen->frame->scale >= (pen->frame->draft ? smallest_label : 1);
}

void incline_pen_draw_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                            const InclineBoxColours *colours) {
  if (incline_pen_shows_labels(pen))
    plot_label(pen, label, project(pen, centre), colours);
}

void incline_pen_draw_slanted_label(const InclinePen *pen, const InclineLabel *label, InclinePoint centre,
                                    double angle, const InclineBoxColours *colours) {
  if (incline_pen_shows_labels(pen))
    pen->plotter->slanted_text(pen->plotter, label, project(pen, centre), pen->frame->scale, angle,
                               colours->text, get_folder_colour(colours));
}
