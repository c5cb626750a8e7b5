/* A curve is divided into straight segments, and the plane between them along the bisectors of their joints.
 * So each pixel belongs to one segment, and is covered by as much as its distance from that one says. */
#include "incline-raster.h"

#include <string.h>

enum { LANES = 4, DEEPEST_SPLIT = 16, OPAQUE = 256, RUN = 32, ROWS_AHEAD = 4 };

/* Of coverage. The eye sees no more, and a PNG with more is larger. */
enum { SHADES = 16 };

/* In pixels: how far a segment may stray from its curve. */
static const double flatness = 0.1;

/* Four pixels are worked on at once. */
typedef float Floats __attribute__((vector_size(16)));
typedef gint32 Pixels __attribute__((vector_size(16)));
typedef guint8 Bytes __attribute__((vector_size(16)));
typedef guint16 Channels __attribute__((vector_size(16)));

typedef struct {
  InclinePoint start, end;
  InclinePoint direction;     /* a unit vector */
  InclinePoint start_tangent; /* the direction at its first joint, of any length */
  double travelled;           /* along the curve, before its start */
} Segment;

/* What a line is drawn with, and on. */
typedef struct {
  guint8 *data;
  gsize stride;
  int width;   /* of the surface */
  float reach; /* from the middle of the line to where its coverage ends */
  float opacity, fullest, dash, period;
  Pixels colour;
} Brush;

typedef struct {
  const InclineRaster *raster;
  Brush brush;
  InclineRect area; /* beyond which nothing of the line can be seen */
  Segment pending;  /* waits for the direction of the next */
  gboolean has_pending;
  double travelled;
} Line;

InclineRaster incline_raster_of(cairo_t *cr) {
  cairo_surface_t *surface = cairo_get_group_target(cr);
  cairo_matrix_t m;
  cairo_get_matrix(cr, &m);
  InclinePoint scale, offset;
  cairo_surface_get_device_scale(surface, &scale.x, &scale.y);
  if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE ||
      cairo_image_surface_get_format(surface) != CAIRO_FORMAT_ARGB32 || m.xx != 1 || m.yy != 1 || m.xy != 0 ||
      cairo_image_surface_get_width(surface) < LANES || m.yx != 0 || scale.x != 1 || scale.y != 1)
    return (InclineRaster){0};
  cairo_surface_get_device_offset(surface, &offset.x, &offset.y);
  offset = (InclinePoint){offset.x + m.x0, offset.y + m.y0};
  InclineRect clip;
  cairo_clip_extents(cr, &clip.x0, &clip.y0, &clip.x1, &clip.y1);
  return (InclineRaster){.surface = surface,
                         .offset = offset,
                         .x0 = (int)MAX(clip.x0 + offset.x, 0),
                         .y0 = (int)MAX(clip.y0 + offset.y, 0),
                         .x1 = (int)MIN(clip.x1 + offset.x, cairo_image_surface_get_width(surface)),
                         .y1 = (int)MIN(clip.y1 + offset.y, cairo_image_surface_get_height(surface))};
}

static inline Floats absolute(Floats v) {
  return (Floats)((Pixels)v & G_MAXINT32);
}

/* Each lane, kept between 0 and `most`. */
static inline Floats limit(Floats v, float most) {
  return (absolute(v) - absolute(v - most) + most) * 0.5F;
}

/* `alpha` runs from 0 to OPAQUE. It rounds towards the colour, so that a crowd of lines comes to just that.
 */
static inline void blend(guint32 *pixels, Pixels colour, Pixels alpha) {
  Channels under, a = (Channels)(alpha | alpha << 16), rest = OPAQUE - a, c = (Channels)colour;
  memcpy(&under, pixels, sizeof under);
  Channels up = (Channels)((Bytes)c > (Bytes)under);
  Channels low = ((c & 0xff) * a + (under & 0xff) * rest + (up & 0xff)) >> 8;
  Channels high = ((c >> 8) * a + (under >> 8) * rest + (up >> 8)) & 0xff00;
  under = low | high;
  memcpy(pixels, &under, sizeof under);
}

/* How much of each pixel is within a dash, at these distances along the line. */
static inline Floats cover_by_dashes(const Brush *self, Floats along) {
  Floats turns = absolute(along - self->dash / 2) / self->period + 0.5F;
  Floats from_middle =
      absolute(turns - __builtin_convertvector(__builtin_convertvector(turns, Pixels), Floats) - 0.5F);
  return limit(self->dash / 2 + 0.5F - from_middle * self->period, 1);
}

static inline Pixels to_alpha(const Brush *self, Floats coverage) {
  Pixels shades = __builtin_convertvector(coverage * (float)SHADES + 0.5F, Pixels);
  return __builtin_convertvector(__builtin_convertvector(shades, Floats) * self->opacity + 0.5F, Pixels);
}

/* A line that is nearly level covers a whole run of pixels alike. Where such lines crowd, most runs have
 * their colour already. */
static inline void draw_run(const Brush *self, guint32 *pixels, float across) {
  if (pixels[0] == (guint32)self->colour[0] && memcmp(pixels, pixels + 1, (RUN - 1) * sizeof *pixels) == 0)
    return;
  Pixels alpha = to_alpha(self, limit((Floats){0} + self->reach - fabsf(across), self->fullest));
  for (int i = 0; i < RUN && alpha[0] > 0; i += LANES)
    blend(pixels + i, self->colour, alpha);
}

/* As fmod(), which would take a fifth of the time of a dashed line. */
static inline float wrap(double distance, double period) {
  return (float)(distance - period * (double)(gint64)(distance / period));
}

/* Covers the pixels of a row from `first` up to `end`. */
static inline void draw_span(const Brush *self, const Segment *segment, int y, int first, int end) {
  static const Pixels lanes = {0, 1, 2, 3};
  guint32 *row = (guint32 *)(self->data + (gsize)y * self->stride);
  InclinePoint d = segment->direction, from = {first + 0.5 - segment->start.x, y + 0.5 - segment->start.y};
  float across = (float)(from.x * d.y - from.y * d.x), slope = (float)d.y;
  float along = self->period > 0 ? wrap(segment->travelled + from.x * d.x + from.y * d.y, self->period) : 0;
  int x = first;
  if (self->period == 0 && fabsf(slope) * RUN * SHADES < 1)
    for (; x + RUN <= end; x += RUN)
      draw_run(self, row + x, across + ((float)(x - first) + (RUN - 1) / 2.0F) * slope);
  for (; x < end; x += LANES) {
    /* At the right edge, the four pixels begin farther left. */
    int at = MIN(x, self->width - LANES);
    Floats offsets = __builtin_convertvector(lanes + (at - first), Floats);
    Floats coverage = limit(self->reach - absolute(across + offsets * slope), self->fullest);
    if (self->period > 0)
      coverage *= cover_by_dashes(self, along + offsets * (float)d.x);
    blend(row + at, self->colour, to_alpha(self, coverage) & (lanes >= x - at) & (lanes < end - at));
  }
}

/* A limit on the x of each row's pixels: x = at + slope × (y − y0). */
typedef struct {
  double at, y0, slope;
  gboolean is_left;
} Bound;

/* The side of a line through `point` that `normal` points to. */
static Bound bound_of(InclinePoint point, InclinePoint normal) {
  const double least = 1e-9;
  double across = fabs(normal.x) < least ? copysign(least, normal.x) : normal.x;
  return (Bound){
      .at = point.x - 0.5, .y0 = point.y - 0.5, .slope = -normal.y / across, .is_left = across > 0};
}

static inline double bound_at(Bound bound, int y) {
  return bound.at + bound.slope * (y - bound.y0);
}

/* The brush and the segment are copied, or the compiler would read them again after each store of a pixel. */
static void draw_segment(const Line *self, Segment segment, InclinePoint end_tangent) {
  const Brush brush = self->brush;
  InclinePoint a = segment.start, b = segment.end, d = segment.direction,
               side = {-d.y * brush.reach, d.x * brush.reach};
  Bound joints[] = {bound_of(a, segment.start_tangent),
                    bound_of(b, (InclinePoint){-end_tangent.x, -end_tangent.y})};
  Bound one = bound_of((InclinePoint){a.x - side.x, a.y - side.y}, side),
        other = bound_of((InclinePoint){a.x + side.x, a.y + side.y}, (InclinePoint){-side.x, -side.y});
  Bound left_side = one.is_left ? one : other, right_side = one.is_left ? other : one;
  double margin = 2 * brush.reach + 1, top = MIN(a.y, b.y), bottom = MAX(a.y, b.y);
  int end = (int)CLAMP(bottom + margin, 0, self->raster->y1);
  for (int y = (int)CLAMP(top - margin, self->raster->y0, self->raster->y1); y < end; y++) {
    double left = MAX(bound_at(left_side, y), self->raster->x0 - 1),
           right = MIN(bound_at(right_side, y), self->raster->x1 - 1);
    for (guint i = 0; i < G_N_ELEMENTS(joints) && (y < top + margin || y > bottom - margin); i++)
      if (joints[i].is_left)
        left = MAX(left, bound_at(joints[i], y));
      else
        right = MIN(right, bound_at(joints[i], y));
    if (left >= right)
      continue;
    /* Each row is in another line of the cache. */
    double ahead = left + ROWS_AHEAD * left_side.slope;
    if (y + ROWS_AHEAD < end && ahead >= 0 && ahead < brush.width)
      __builtin_prefetch(brush.data + (gsize)(y + ROWS_AHEAD) * brush.stride + (gsize)ahead * sizeof(guint32),
                         1);
    draw_span(&brush, &segment, y, (int)(left + 1), (int)(right + 1));
  }
}

static void end_run(Line *self) {
  if (self->has_pending)
    draw_segment(self, self->pending, self->pending.direction);
  self->has_pending = FALSE;
}

static void add_segment(Line *self, InclinePoint start, InclinePoint end) {
  double length = incline_point_distance(start, end);
  if (length < 1e-6)
    return;
  InclinePoint d = {(end.x - start.x) / length, (end.y - start.y) / length}, before = self->pending.direction;
  Segment segment = {
      .start = start, .end = end, .direction = d, .start_tangent = d, .travelled = self->travelled};
  /* The point of a sharper joint would reach too far. */
  if (self->has_pending && before.x * d.x + before.y * d.y > -0.5) {
    segment.start_tangent = (InclinePoint){before.x + d.x, before.y + d.y};
    draw_segment(self, self->pending, segment.start_tangent);
  } else {
    end_run(self);
  }
  self->pending = segment;
  self->has_pending = TRUE;
  self->travelled += length;
}

static gboolean is_flat(const InclinePoint p[4]) {
  double dx = p[3].x - p[0].x, dy = p[3].y - p[0].y, chord = dx * dx + dy * dy;
  if (chord < flatness * flatness)
    return incline_point_distance(p[0], p[1]) + incline_point_distance(p[0], p[2]) < 4 * flatness;
  double first = (p[1].x - p[0].x) * dy - (p[1].y - p[0].y) * dx,
         second = (p[2].x - p[0].x) * dy - (p[2].y - p[0].y) * dx;
  return MAX(first * first, second * second) < 2 * flatness * flatness * chord;
}

/* The segments depend on the curve alone, so that neighbouring tiles agree. Dashes need the length of the
 * parts that are out of sight too. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_SPLIT */
static void add_piece(Line *self, const InclinePoint p[4], int depth) {
  if ((depth == 0 || self->brush.period == 0) &&
      !incline_rect_overlaps(incline_rect_around(p, 4), self->area)) {
    end_run(self);
  } else if (depth == DEEPEST_SPLIT || is_flat(p)) {
    add_segment(self, p[0], p[3]);
  } else {
    InclinePoint halves[7] = {
        p[0], incline_point_between(p[0], p[1], 0.5), [5] = incline_point_between(p[2], p[3], 0.5), p[3]};
    InclinePoint middle = incline_point_between(p[1], p[2], 0.5);
    halves[2] = incline_point_between(halves[1], middle, 0.5);
    halves[4] = incline_point_between(middle, halves[5], 0.5);
    halves[3] = incline_point_between(halves[2], halves[4], 0.5);
    add_piece(self, halves, depth + 1);
    add_piece(self, halves + 3, depth + 1);
  }
}

void incline_raster_stroke(const InclineRaster *self, const InclinePoint *points, guint n_points,
                           const InclineStroke *stroke) {
  g_return_if_fail(self->surface != NULL && stroke->width > 0);
  double reach = stroke->width / 2 + 0.5;
  Line line = {.raster = self,
               .brush = {.data = cairo_image_surface_get_data(self->surface),
                         .stride = (gsize)cairo_image_surface_get_stride(self->surface),
                         .width = cairo_image_surface_get_width(self->surface),
                         .reach = (float)reach,
                         .opacity = (float)(stroke->opacity * OPAQUE / SHADES),
                         .fullest = (float)MIN(stroke->width, 1),
                         .dash = (float)stroke->dash,
                         .period = stroke->dash > 0 ? (float)(stroke->dash + stroke->gap) : 0,
                         .colour = (Pixels){0} + (gint32)(0xff000000 | stroke->colour)},
               .area = incline_rect_grow((InclineRect){self->x0, self->y0, self->x1, self->y1}, 2 * reach)};
  cairo_surface_flush(self->surface);
  for (guint i = 0; i + 3 < n_points; i += 3) {
    InclinePoint piece[4];
    for (guint k = 0; k < 4; k++)
      piece[k] = (InclinePoint){points[i + k].x + self->offset.x, points[i + k].y + self->offset.y};
    line.travelled = 0;
    add_piece(&line, piece, 0);
  }
  end_run(&line);
  cairo_surface_mark_dirty(self->surface);
}
