#include "incline-signs.h"

/* Canvas pixels: the room around a highlighted sign and around any other, how far one may stand out of the
 * picture, and the side of the cells in which they are filed. */
static const double lit_gap = 2, plain_gap = 4, overhang = 16, cell_size = 64;

/* Canvas pixels. A lower box has no label to speak of. */
static const double speck_height = 6;

/* With more highlighted boxes, lines to their signs would be a thicket. */
enum { MOST_WITH_LEADERS = 40 };

typedef struct {
  guint node;
  guint64 rank;
} Candidate;

typedef struct {
  guint node;
  InclineRect rect; /* in canvas pixels from the map's origin */
} Sign;

struct InclineSigns {
  InclinePicture picture;
  double scale;
  GArray *signs;
  GHashTable *cells; /* a cell's key → the numbers (GArray of guint) of the signs that touch it */
  gsize placed;      /* for g_once_init_enter() */
};

InclineSigns *incline_signs_new(const InclinePicture *picture, double scale) {
  g_return_val_if_fail(picture->scene != NULL && scale > 0, NULL);
  InclineSigns *self = g_atomic_rc_box_new0(InclineSigns);
  self->picture = incline_picture_copy(picture);
  self->scale = scale;
  self->signs = g_array_new(FALSE, FALSE, sizeof(Sign));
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

/* A sign stands on its box, or touches it. One of a few highlighted ones may stand off, with a line to it. */
static void place_sign(InclineSigns *self, guint node) {
  enum { TOUCHING_STEPS = 5 };
  static const InclinePoint steps[] = {{0, 0},      {0, -0.5},   {0, 0.5},   {-0.4, 0}, {0.4, 0},
                                       {-0.6, 0},   {0.6, 0},    {0, -1.2},  {0, 1.2},  {-0.6, -1.2},
                                       {0.6, -1.2}, {-0.6, 1.2}, {0.6, 1.2}, {0, -2.4}, {0, 2.4},
                                       {0, -3.6},   {0, 3.6}};
  gboolean is_lit = is_highlighted(self, node);
  gboolean may_stand_off = is_lit && self->picture.highlight->nodes->len <= MOST_WITH_LEADERS;
  double gap = is_lit ? lit_gap : plain_gap;
  InclinePoint centre = locate_box(self, node);
  /* Most boxes of a crowd are turned down here, before their names are measured. */
  if (!may_stand_off && find_signs(self, incline_rect_grow(incline_rect_around(&centre, 1), gap), NULL))
    return;
  /* Beside a sign, the label of a box that is still drawn with one would show. */
  gboolean is_speck = incline_rect_height(self->picture.scene->boxes[node]) * self->scale < speck_height;
  guint n_steps = may_stand_off ? G_N_ELEMENTS(steps) : is_lit || is_speck ? TOUCHING_STEPS : 1;
  InclinePoint size = incline_sign_get_size(&self->picture, node);
  for (guint i = 0; i < n_steps; i++) {
    InclineRect rect =
        rect_at(self, (InclinePoint){centre.x + steps[i].x * size.x, centre.y + steps[i].y * size.y}, size);
    if (!find_signs(self, incline_rect_grow(rect, gap), NULL)) {
      add_sign(self, (Sign){node, rect});
      return;
    }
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
  InclineRect pixels = {frame->origin.x, frame->origin.y, frame->origin.x + frame->width,
                        frame->origin.y + frame->height};
  GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
  find_signs(self,
             incline_rect_grow(incline_rect_scale(pixels, 1 / frame->scale),
                               highlighted ? INCLINE_SIGNS_REACH : lit_gap),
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
  if (incline_point_distance(box, end) < 1)
    return;
  InclineRole role = incline_picture_get_role(&self->picture, sign->node);
  incline_colour_use(cr, incline_picture_get_role_colours(&self->picture, role)->border, 1);
  cairo_set_line_width(cr, frame->scale);
  cairo_move_to(cr, box.x * frame->scale - frame->origin.x, box.y * frame->scale - frame->origin.y);
  cairo_line_to(cr, end.x * frame->scale - frame->origin.x, end.y * frame->scale - frame->origin.y);
  cairo_stroke(cr);
}

void incline_signs_paint(InclineSigns *self, cairo_t *cr, const InclineFrame *frame, gboolean highlighted) {
  place_signs(self);
  InclineFrame own = *frame;
  own.scale /= self->scale;
  g_autoptr(GArray) found = list_signs(self, &own, highlighted);
  for (guint i = 0; highlighted && i < found->len; i++)
    paint_leader(self, cr, &own, &g_array_index(self->signs, Sign, g_array_index(found, guint, i)));
  for (guint i = 0; i < found->len; i++) {
    const Sign *sign = &g_array_index(self->signs, Sign, g_array_index(found, guint, i));
    incline_paint_sign(cr, &self->picture, &own, sign->node, incline_rect_centre(sign->rect));
  }
}

guint incline_signs_find(InclineSigns *self, InclineRect region) {
  place_signs(self);
  const Sign *sign = find_signs(self, incline_rect_scale(region, self->scale), NULL);
  return sign ? sign->node : INCLINE_NONE;
}
