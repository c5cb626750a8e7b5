#include "incline-signs.h"

/* Canvas pixels: the room around a highlighted sign and around any other, how far one may stand out of the
 * picture, and the side of the cells in which they are filed. */
static const double lit_gap = 2, plain_gap = 4, overhang = 16, cell_size = 64;

/* Canvas pixels: the room around a sign that hides other boxes, which keeps most of those in sight. */
static const double landmark_gap = 28;

/* Canvas pixels. A picture no higher than the first leaves room in a window for tiers of signs above and
 * below it. The first tier stands off by the second, and each by the third from the one before. */
static const double low_picture = 340, first_tier = 18, tier_step = 24;

/* Canvas pixels: boxes whose own text is smaller are specks, of which one sign would hide several. */
static const double speck_text = 3.5;

/* Canvas pixels: a line meets its sign at least so far from the sign's ends. */
static const double leader_inset = 6;

/* With more highlighted boxes, or more signs in the tiers, the lines to them would be a thicket. */
enum { MOST_WITH_LEADERS = 40, MOST_CALLOUTS = 22, N_TIERS = 3 };

/* Only the signs that matter most are worth a line across the whole picture, if their own side is full. */
enum { MOST_ON_EITHER_SIDE = 8 };

typedef struct {
  guint node;
  guint64 rank;
} Candidate;

typedef struct {
  guint node;
  InclineRect rect; /* in canvas pixels from the map's origin */
  gboolean is_callout;
} Sign;

struct InclineSigns {
  InclinePicture picture;
  double scale;
  GArray *signs;
  GArray *callouts;  /* the numbers (guint) of those above or below the picture, with lines to their boxes */
  GHashTable *cells; /* a cell's key → the numbers (GArray of guint) of the signs that touch it */
  gsize placed;      /* for g_once_init_enter() */
};

InclineSigns *incline_signs_new(const InclinePicture *picture, double scale) {
  g_return_val_if_fail(picture->scene != NULL && scale > 0, NULL);
  InclineSigns *self = g_atomic_rc_box_new0(InclineSigns);
  self->picture = incline_picture_copy(picture);
  self->scale = scale;
  self->signs = g_array_new(FALSE, FALSE, sizeof(Sign));
  self->callouts = g_array_new(FALSE, FALSE, sizeof(guint));
  self->cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  return self;
}

InclineSigns *incline_signs_ref(InclineSigns *self) {
  return g_atomic_rc_box_acquire(self);
}

static void signs_clear(gpointer data) {
  InclineSigns *self = data;
  incline_picture_clear(&self->picture);
  g_array_unref(self->signs);
  g_array_unref(self->callouts);
  g_hash_table_unref(self->cells);
}

void incline_signs_unref(InclineSigns *self) {
  g_atomic_rc_box_release_full(self, signs_clear);
}

static int cell_of(double coordinate) {
  return (int)floor(coordinate / cell_size);
}

/* Cells that are far apart may share a key, which costs only time. */
static gpointer cell_key(int column, int row) {
  const guint row_stride = 40503;
  return GUINT_TO_POINTER((guint)row * row_stride + (guint)column);
}

/* Returns the first sign that overlaps `rect`, or with `all` appends each of them to that, perhaps twice. */
static const Sign *find_signs(const InclineSigns *self, InclineRect rect, GArray *all) {
  for (int row = cell_of(rect.y0); row <= cell_of(rect.y1); row++)
    for (int column = cell_of(rect.x0); column <= cell_of(rect.x1); column++) {
      const GArray *cell = g_hash_table_lookup(self->cells, cell_key(column, row));
      for (guint i = 0; cell && i < cell->len; i++) {
        const Sign *sign = &g_array_index(self->signs, Sign, g_array_index(cell, guint, i));
        if (!incline_rect_overlaps(rect, sign->rect))
          continue;
        if (!all)
          return sign;
        g_array_append_val(all, g_array_index(cell, guint, i));
      }
    }
  return NULL;
}

static void add_sign(InclineSigns *self, Sign sign) {
  for (int row = cell_of(sign.rect.y0); row <= cell_of(sign.rect.y1); row++)
    for (int column = cell_of(sign.rect.x0); column <= cell_of(sign.rect.x1); column++) {
      GArray *cell = g_hash_table_lookup(self->cells, cell_key(column, row));
      if (!cell) {
        cell = g_array_new(FALSE, FALSE, sizeof(guint));
        g_hash_table_insert(self->cells, cell_key(column, row), cell);
      }
      g_array_append_val(cell, self->signs->len);
    }
  g_array_append_val(self->signs, sign);
}

static InclineRect rect_at(const InclineSigns *self, InclinePoint centre, InclinePoint size) {
  InclineRect all = incline_rect_grow(incline_rect_scale(self->picture.scene->bounds, self->scale), overhang);
  double x = centre.x - size.x / 2, y = round(centre.y - size.y / 2);
  x = round(size.x < incline_rect_width(all) ? CLAMP(x, all.x0, all.x1 - size.x) : x);
  return (InclineRect){x, y, x + size.x, y + size.y};
}

static gboolean is_highlighted(const InclineSigns *self, guint node) {
  return incline_picture_get_role(&self->picture, node) != INCLINE_ROLE_NONE;
}

static InclinePoint locate_box(const InclineSigns *self, guint node) {
  return incline_rect_centre(incline_rect_scale(self->picture.scene->boxes[node], self->scale));
}

static const Sign *get_sign(const InclineSigns *self, const GArray *numbers, guint index) {
  return &g_array_index(self->signs, Sign, g_array_index(numbers, guint, index));
}

/* The line from a callout to the edge of its box, as a rectangle with no width. */
static InclineRect find_leader(const InclineSigns *self, const Sign *sign) {
  InclineRect box = incline_rect_scale(self->picture.scene->boxes[sign->node], self->scale);
  double x = floor(incline_rect_centre(box).x) + 0.5;
  if (sign->rect.y1 < box.y0)
    return (InclineRect){x, sign->rect.y1, x, box.y0};
  return (InclineRect){x, box.y1, x, sign->rect.y0};
}

/* Whether a sign there keeps `gap` from all others, and lies on no callout's line. */
static gboolean is_free(const InclineSigns *self, InclineRect rect, double gap) {
  for (guint i = 0; i < self->callouts->len; i++)
    if (incline_rect_overlaps(incline_rect_grow(rect, plain_gap),
                              find_leader(self, get_sign(self, self->callouts, i))))
      return FALSE;
  return !find_signs(self, incline_rect_grow(rect, gap), NULL);
}

/* The sign of a highlighted box stands on it or touches it. One of a few may stand off, with a line to it. */
static void place_lit_sign(InclineSigns *self, guint node) {
  enum { TOUCHING_STEPS = 5 };
  /* In sizes of the sign, the nearest first. */
  static const InclinePoint steps[] = {{0, 0},      {0, -0.5},   {0, 0.5},   {-0.4, 0}, {0.4, 0},
                                       {-0.6, 0},   {0.6, 0},    {0, -1.2},  {0, 1.2},  {-0.6, -1.2},
                                       {0.6, -1.2}, {-0.6, 1.2}, {0.6, 1.2}, {0, -2.4}, {0, 2.4},
                                       {0, -3.6},   {0, 3.6}};
  gboolean may_stand_off = self->picture.highlight->nodes->len <= MOST_WITH_LEADERS;
  InclinePoint centre = locate_box(self, node);
  /* Most boxes of a crowd are turned down here, before their names are measured. */
  if (!may_stand_off && !is_free(self, incline_rect_around(&centre, 1), lit_gap))
    return;
  InclinePoint size = incline_sign_get_size(&self->picture, node);
  for (guint i = 0; i < (may_stand_off ? G_N_ELEMENTS(steps) : TOUCHING_STEPS); i++) {
    InclineRect rect =
        rect_at(self, (InclinePoint){centre.x + steps[i].x * size.x, centre.y + steps[i].y * size.y}, size);
    if (is_free(self, rect, lit_gap)) {
      add_sign(self, (Sign){.node = node, .rect = rect});
      return;
    }
  }
}

static gboolean hides_other_boxes(const InclineSigns *self, guint node, InclineRect rect) {
  g_autoptr(GArray) under =
      incline_rect_index_query(self->picture.scene->box_index, incline_rect_scale(rect, 1 / self->scale));
  for (guint i = 0; i < under->len; i++)
    if (g_array_index(under, guint, i) != node &&
        incline_picture_shows_node(&self->picture, g_array_index(under, guint, i)))
      return TRUE;
  return FALSE;
}

static gboolean try_callout(InclineSigns *self, Sign sign) {
  if (!is_free(self, sign.rect, plain_gap) || !is_free(self, find_leader(self, &sign), lit_gap))
    return FALSE;
  g_array_append_val(self->callouts, self->signs->len);
  add_sign(self, sign);
  return TRUE;
}

/* In the nearest tier on that side that has room. FALSE if none has. */
static gboolean place_callout(InclineSigns *self, guint node, InclinePoint size, gboolean above) {
  InclineRect all = incline_rect_scale(self->picture.scene->bounds, self->scale);
  InclinePoint centre = locate_box(self, node);
  double shifts[] = {0, size.x / 2 - leader_inset, leader_inset - size.x / 2};
  for (guint tier = 0; tier < N_TIERS; tier++) {
    double distance = first_tier + tier * tier_step;
    double y = above ? all.y0 - distance : all.y1 + distance;
    for (guint i = 0; i < G_N_ELEMENTS(shifts); i++)
      if (try_callout(self, (Sign){node, rect_at(self, (InclinePoint){centre.x + shifts[i], y}, size), TRUE}))
        return TRUE;
  }
  return FALSE;
}

/* Whether signs stand above and below the picture, as they do if it is low and its boxes are specks. */
static gboolean uses_callouts(const InclineSigns *self) {
  const InclineScene *scene = self->picture.scene;
  return incline_rect_height(scene->bounds) * self->scale <= low_picture &&
         scene->text_size * self->scale < speck_text;
}

static void call_out(InclineSigns *self, guint node) {
  InclinePoint centre = locate_box(self, node);
  if (self->callouts->len == MOST_CALLOUTS)
    return;
  InclinePoint size = incline_sign_get_size(&self->picture, node);
  gboolean is_high = centre.y < incline_rect_centre(self->picture.scene->bounds).y * self->scale;
  gboolean may_go_far = self->callouts->len < MOST_ON_EITHER_SIDE || is_highlighted(self, node);
  if (!place_callout(self, node, size, is_high) && may_go_far)
    place_callout(self, node, size, !is_high);
}

/* Among so many specks nearly every sign hides others, and looking under each would take most of a frame. */
static gboolean has_only_landmarks(const InclineSigns *self) {
  enum { MANY = 1000 };
  const InclineScene *scene = self->picture.scene;
  return scene->n_boxes > MANY && scene->text_size * self->scale < speck_text;
}

/* On its box: as a landmark, far from all other signs, if it hides other boxes there. */
static void place_plain_sign(InclineSigns *self, guint node) {
  const InclineScene *scene = self->picture.scene;
  InclinePoint centre = locate_box(self, node);
  gboolean is_root = node == scene->graph->root, must_be_landmark = !is_root && has_only_landmarks(self);
  if (!is_free(self, incline_rect_around(&centre, 1), must_be_landmark ? landmark_gap : 0))
    return;
  InclinePoint size = incline_sign_get_size(&self->picture, node);
  /* The root's reaches upwards, away from the rows below. */
  if (is_root)
    centre.y = MIN(centre.y, scene->boxes[node].y1 * self->scale - size.y / 2 + 1);
  InclineRect rect = rect_at(self, centre, size);
  gboolean is_landmark = must_be_landmark || (!is_root && hides_other_boxes(self, node, rect));
  if (is_free(self, rect, is_landmark ? landmark_gap : plain_gap))
    add_sign(self, (Sign){.node = node, .rect = rect});
}

/* The selection and the root keep their signs on their boxes. While anything stands out, only that is called
 * out, and what finds no room in the tiers stands near its box. */
static void place_sign(InclineSigns *self, guint node) {
  gboolean is_lit = is_highlighted(self, node);
  gboolean is_anchor = node == self->picture.scene->graph->root ||
                       incline_picture_get_role(&self->picture, node) == INCLINE_ROLE_SELECTED;
  if (uses_callouts(self) && !is_anchor) {
    guint n_before = self->signs->len;
    if (is_lit || !self->picture.highlight)
      call_out(self, node);
    if (is_lit && self->signs->len == n_before && self->callouts->len < MOST_CALLOUTS)
      place_lit_sign(self, node);
  } else if (is_lit) {
    place_lit_sign(self, node);
  } else {
    place_plain_sign(self, node);
  }
}

/* By role, then the root, then by the number of edges. */
static guint64 rank_node(const InclinePicture *picture, guint node) {
  const InclineGraph *graph = picture->scene->graph;
  InclineRole role = incline_picture_get_role(picture, node);
  guint degree = incline_graph_edges_of(graph, node, INCLINE_OUT).length +
                 incline_graph_edges_of(graph, node, INCLINE_IN).length;
  return (guint64)role << 32 | (node == graph->root ? G_MAXUINT32 : degree);
}

static int compare_candidates(gconstpointer left, gconstpointer right) {
  const Candidate *a = left, *b = right;
  return a->rank != b->rank ? INCLINE_COMPARE(b->rank, a->rank) : INCLINE_COMPARE(a->node, b->node);
}

static void place_signs(InclineSigns *self) {
  if (!g_once_init_enter(&self->placed))
    return;
  const InclinePicture *picture = &self->picture;
  const InclineGraph *graph = picture->scene->graph;
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  for (guint node = 0; node < graph->n_nodes; node++)
    if (incline_picture_shows_node(picture, node) &&
        (graph->nodes[node].name || graph->nodes[node].probable_name ||
         incline_picture_get_role(picture, node) == INCLINE_ROLE_SELECTED)) {
      Candidate candidate = {node, rank_node(picture, node)};
      g_array_append_val(candidates, candidate);
    }
  g_array_sort(candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++)
    place_sign(self, g_array_index(candidates, Candidate, i).node);
  g_once_init_leave(&self->placed, TRUE);
}

/* The signs (guint) that may show in a frame, each once. */
static GArray *list_signs(const InclineSigns *self, const InclineFrame *frame, gboolean highlighted) {
  GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
  find_signs(self,
             incline_rect_grow(incline_frame_get_region(frame), highlighted ? INCLINE_SIGNS_REACH : lit_gap),
             found);
  g_array_sort(found, incline_indices_compare);
  guint *numbers = (guint *)found->data, count = 0;
  for (guint i = 0; i < found->len; i++)
    if ((count == 0 || numbers[i] != numbers[count - 1]) &&
        is_highlighted(self, g_array_index(self->signs, Sign, numbers[i]).node) == highlighted)
      numbers[count++] = numbers[i];
  return g_array_set_size(found, count);
}

static void paint_leader(const InclineSigns *self, cairo_t *cr, const InclineFrame *frame, const Sign *sign) {
  InclinePoint box = locate_box(self, sign->node), end = incline_rect_nearest(sign->rect, box);
  if (sign->is_callout || incline_point_distance(box, end) < 1)
    return;
  InclineRole role = incline_picture_get_role(&self->picture, sign->node);
  incline_colour_use(cr, incline_picture_get_role_colours(&self->picture, role)->border, 1);
  cairo_set_line_width(cr, frame->scale);
  cairo_move_to(cr, box.x * frame->scale - frame->origin.x, box.y * frame->scale - frame->origin.y);
  cairo_line_to(cr, end.x * frame->scale - frame->origin.x, end.y * frame->scale - frame->origin.y);
  cairo_stroke(cr);
}

/* A line ends in a dot, which tells its own box from those that it runs over. */
static void paint_callout_leaders(const InclineSigns *self, cairo_t *cr, const InclineFrame *frame) {
  const double opacity = 0.45, dot_radius = 2;
  for (guint i = 0; i < self->callouts->len; i++) {
    const Sign *sign = get_sign(self, self->callouts, i);
    InclineRect line = incline_rect_scale(find_leader(self, sign), frame->scale);
    double x = line.x0 - frame->origin.x;
    const InclineBoxColours *colours = incline_picture_get_role_colours(
        &self->picture, incline_picture_get_role(&self->picture, sign->node));
    incline_colour_use(cr, colours->border, opacity);
    cairo_rectangle(cr, x - frame->scale / 2, line.y0 - frame->origin.y, frame->scale,
                    incline_rect_height(line));
    cairo_fill(cr);
    incline_colour_use(cr, colours->text, 1);
    cairo_arc(cr, x, locate_box(self, sign->node).y * frame->scale - frame->origin.y,
              dot_radius * frame->scale, 0, 2 * G_PI);
    cairo_fill(cr);
  }
}

void incline_signs_paint(InclineSigns *self, cairo_t *cr, const InclineFrame *frame, gboolean highlighted) {
  place_signs(self);
  InclineFrame own = *frame;
  own.scale /= self->scale;
  g_autoptr(GArray) found = list_signs(self, &own, highlighted);
  if (highlighted == (self->picture.highlight != NULL))
    paint_callout_leaders(self, cr, &own);
  for (guint i = 0; highlighted && i < found->len; i++)
    paint_leader(self, cr, &own, get_sign(self, found, i));
  for (guint i = 0; i < found->len; i++) {
    const Sign *sign = get_sign(self, found, i);
    incline_paint_sign(cr, &self->picture, &own, sign->node, incline_rect_centre(sign->rect));
  }
}

guint incline_signs_find(InclineSigns *self, InclineRect region) {
  place_signs(self);
  const Sign *sign = find_signs(self, incline_rect_scale(region, self->scale), NULL);
  return sign ? sign->node : INCLINE_NONE;
}
