#include "incline-glide.h"

#include "incline-identity.h"

/* More could not be painted within a frame, nor followed by the eye. */
enum { MAX_BOXES = 400 };

/* Beyond the canvas's border, as a share of its width. A box from farther away would pass too fast to be
 * seen. */
static const double farthest_start = 0.25;

/* Map pixels. Less comes from rounding. */
static const double least_move = 2;

struct InclineGlide {
  GArray *nodes;  /* guint, of the new scene */
  GArray *starts; /* InclinePoint: their centres at first, in its map pixels */
};

static InclineRect get_visible(const InclinePlacement *placement, InclinePoint size) {
  InclinePoint origin = placement->origin;
  return incline_rect_scale((InclineRect){origin.x, origin.y, origin.x + size.x, origin.y + size.y},
                            1 / placement->scale);
}

/* Opening a folder gives another graph, in which most boxes have a twin. */
static guint find_twin(const InclineIdentities *identities, const InclineScene *scene, guint node) {
  return identities ? incline_identities_find_twin(identities, &scene->graph->nodes[node]) : node;
}

InclineGlide *incline_glide_new(const InclinePlacement *from, const InclinePlacement *to, InclinePoint size) {
  g_return_val_if_fail(from->scene != NULL && to->scene != NULL, NULL);
  g_autoptr(InclineIdentities) identities =
      from->scene->graph == to->scene->graph ? NULL : incline_identities_new(from->scene->graph);
  g_autoptr(GArray) arriving = incline_rect_index_query(to->scene->box_index, get_visible(to, size));
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  InclineRect near = incline_rect_grow(get_visible(to, size), farthest_start * size.x / to->scale);
  gboolean any_moves = FALSE;
  for (guint i = 0; i < arriving->len && nodes->len < MAX_BOXES; i++) {
    guint node = g_array_index(arriving, guint, i), twin = find_twin(identities, to->scene, node);
    /* A box that is unfolded comes out of the one that counted it. */
    if (twin != INCLINE_NONE && incline_scene_get_fold_of(from->scene, twin) != INCLINE_NONE)
      twin = incline_scene_get_fold_of(from->scene, twin);
    if (!incline_scene_shows(from->scene, twin))
      continue;
    InclinePoint was = incline_rect_centre(from->scene->boxes[twin]);
    InclinePoint start = incline_rect_nearest(
        near, (InclinePoint){(was.x * from->scale - from->origin.x + to->origin.x) / to->scale,
                             (was.y * from->scale - from->origin.y + to->origin.y) / to->scale});
    any_moves |= incline_point_distance(start, incline_rect_centre(to->scene->boxes[node])) > least_move;
    g_array_append_val(nodes, node);
    g_array_append_val(starts, start);
  }
  if (!any_moves)
    return NULL;
  InclineGlide *self = g_new(InclineGlide, 1);
  *self = (InclineGlide){g_steal_pointer(&nodes), g_steal_pointer(&starts)};
  return self;
}

void incline_glide_free(InclineGlide *self) {
  g_array_unref(self->nodes);
  g_array_unref(self->starts);
  g_free(self);
}

void incline_glide_paint(const InclineGlide *self, cairo_t *cr, const InclinePicture *picture,
                         const InclineFrame *frame, double share) {
  g_autofree InclineRect *boxes = g_new(InclineRect, self->nodes->len);
  for (guint i = 0; i < self->nodes->len; i++) {
    InclineRect box = picture->scene->boxes[g_array_index(self->nodes, guint, i)];
    InclinePoint start = g_array_index(self->starts, InclinePoint, i), end = incline_rect_centre(box);
    double dx = (start.x - end.x) * (1 - share), dy = (start.y - end.y) * (1 - share);
    boxes[i] = (InclineRect){box.x0 + dx, box.y0 + dy, box.x1 + dx, box.y1 + dy};
  }
  incline_paint_nodes_at(cr, picture, frame, (const guint *)self->nodes->data, boxes, self->nodes->len);
}
