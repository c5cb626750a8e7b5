#include "incline-signs.h"

/* Canvas pixels: the room around a highlighted sign and around any other, how far one may stand out of the
 * picture, and the side of the cells in which they are filed. No sign is smaller than `least_size`. */
static const double lit_gap = 2, plain_gap = 7, overhang = 16, cell_size = 64;
static const InclinePoint least_size = {16, 12};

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

/* A sign stands on its box. One that is highlighted may step aside, as long as it still touches it. */
static void place_sign(InclineSigns *self, guint node) {
  static const InclinePoint steps[] = {{0, 0}, {0, -0.5}, {0, 0.5}, {-0.4, 0}, {0.4, 0}};
  gboolean is_lit = incline_picture_get_role(&self->picture, node) != INCLINE_ROLE_NONE;
  double gap = is_lit ? lit_gap : plain_gap;
  InclinePoint centre = incline_rect_centre(incline_rect_scale(self->picture.scene->boxes[node], self->scale));
  /* Most boxes of a crowd are turned down here, before their names are measured. */
  if (find_signs(self, incline_rect_grow(rect_at(self, centre, is_lit ? (InclinePoint){0} : least_size), is_lit ? 0 : gap), NULL))
    return;
  InclinePoint size = incline_sign_get_size(&self->picture, node);
  for (guint i = 0; i < (is_lit ? G_N_ELEMENTS(steps) : 1); i++) {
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
        (graph->nodes[node].name || incline_picture_get_role(picture, node) == INCLINE_ROLE_SELECTED)) {
      Candidate candidate = {node, rank_node(picture, node)};
      g_array_append_val(candidates, candidate);
    }
  g_array_sort(candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++)
    place_sign(self, g_array_index(candidates, Candidate, i).node);
  g_once_init_leave(&self->placed, TRUE);
}

void incline_signs_paint(InclineSigns *self, cairo_t *cr, const InclineFrame *frame) {
  place_signs(self);
  double factor = frame->scale / self->scale;
  InclineRect pixels = {frame->origin.x, frame->origin.y, frame->origin.x + frame->width,
                        frame->origin.y + frame->height};
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
  find_signs(self, incline_rect_grow(incline_rect_scale(pixels, 1 / factor), lit_gap), found);
  g_array_sort(found, incline_indices_compare);
  for (guint i = 0; i < found->len; i++) {
    if (i > 0 && g_array_index(found, guint, i) == g_array_index(found, guint, i - 1))
      continue;
    const Sign *sign = &g_array_index(self->signs, Sign, g_array_index(found, guint, i));
    InclineFrame own = *frame;
    own.scale = factor;
    incline_paint_sign(cr, &self->picture, &own, sign->node, incline_rect_centre(sign->rect));
  }
}

guint incline_signs_find(InclineSigns *self, InclineRect region) {
  place_signs(self);
  const Sign *sign = find_signs(self, incline_rect_scale(region, self->scale), NULL);
  return sign ? sign->node : INCLINE_NONE;
}
