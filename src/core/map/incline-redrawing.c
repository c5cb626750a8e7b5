#include "incline-redrawing.h"

#include "incline-edge-set.h"
#include "incline-graphviz.h"
#include "incline-list-findings.h"

/* Graphviz takes about a second for so many. */
enum { MOST_BOXES = 300 };

static const double points_per_pixel = 0.75, points_per_inch = 72;

/* Graphviz works in whole points. */
static void append_size(GString *dot, const char *key, double pixels) {
  char inches[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd(inches, sizeof inches, "%.5f", round(pixels * points_per_pixel) / points_per_inch);
  g_string_append_printf(dot, "[%s=%s]", key, inches);
}

/* The layout depends on the order of the boxes, which is the walk's. Arrows run away from the root. */
static GBytes *write_dot(const InclineLists *lists, const GArray *arrows) {
  const InclineMap *map = lists->map;
  g_autoptr(GArray) order = incline_lists_order_boxes(lists);
  const guint *by_number = (guint *)order->data;
  GString *dot =
      g_string_new("strict digraph { splines=none; node [shape=box, fixedsize=true, label=\"\"];\n");
  for (guint i = 0; i < incline_map_count(map); i++) {
    InclineRect box = incline_map_box(map, by_number[i])->box;
    g_string_append_printf(dot, "%u", by_number[i]);
    append_size(dot, "width", incline_rect_width(box));
    append_size(dot, "height", incline_rect_height(box));
    g_string_append_c(dot, '\n');
  }
  InclineDirection outward = incline_kind_outward(map->draft->kind);
  for (guint i = 0; i < arrows->len; i++) {
    const InclineEdge *arrow = &g_array_index(arrows, InclineEdge, i);
    g_string_append_printf(dot, "%u->%u\n", incline_edge_end(arrow, incline_direction_reverse(outward)),
                           incline_edge_end(arrow, outward));
  }
  return g_string_free_to_bytes(g_string_append(dot, "}\n"));
}

/* Per box: its centre in the drawing. NULL if the drawing lacks one. */
static InclinePoint *find_centres(const InclineDrawing *drawing, guint n_boxes) {
  g_autofree InclinePoint *centres = g_new0(InclinePoint, n_boxes);
  for (guint i = 0; i < drawing->nodes->len; i++) {
    const InclineDrawnNode *node = &g_array_index(drawing->nodes, InclineDrawnNode, i);
    guint64 box = 0;
    if (!node->title || !g_ascii_string_to_unsigned(node->title, 10, 0, n_boxes - 1, &box, NULL))
      return NULL;
    centres[box] = incline_rect_centre(node->box);
  }
  return drawing->nodes->len == n_boxes ? g_steal_pointer(&centres) : NULL;
}

/* Map pixels. A box's width is known only to a pixel, and such errors add up along the rows and tip
 * Graphviz's choices between equally good places. In maps of Arm NN and LevelDB, the true arrows nearly
 * always stayed within this, and one arrow more or fewer never did. */
static double get_tolerance(guint n_boxes) {
  const double for_rounding = 6, per_square_of_boxes = 0.04;
  return for_rounding + per_square_of_boxes * n_boxes * n_boxes;
}

static gboolean stand_alike(const InclineMap *map, const InclinePoint *centres) {
  const double same_row = 4; /* map pixels */
  guint n_boxes = incline_map_count(map);
  for (guint a = 0; a < n_boxes; a++)
    for (guint b = 0; b < a; b++) {
      InclinePoint first = incline_rect_centre(incline_map_box(map, a)->box);
      InclinePoint second = incline_rect_centre(incline_map_box(map, b)->box);
      double recorded = first.x - second.x, redrawn = centres[a].x - centres[b].x;
      gboolean share_row = fabs(first.y - second.y) < same_row;
      if (share_row != (fabs(centres[a].y - centres[b].y) < same_row) ||
          (share_row && recorded * redrawn < 0) || fabs(recorded - redrawn) > get_tolerance(n_boxes))
        return FALSE;
    }
  return TRUE;
}

static gboolean matches(const InclineLists *lists, const GArray *arrows, GCancellable *cancellable) {
  const InclineMap *map = lists->map;
  g_autoptr(GBytes) dot = write_dot(lists, arrows);
  g_autoptr(InclineDrawing) drawing = incline_graphviz_draw(dot, cancellable, NULL);
  g_autofree InclinePoint *centres = drawing ? find_centres(drawing, incline_map_count(map)) : NULL;
  return centres && stand_alike(map, centres);
}

gboolean incline_redrawing_bears_out(const InclineLists *lists, const InclineReplay *replay,
                                     GCancellable *cancellable) {
  const InclineMap *map = lists->map;
  if (map->has_all_arrows)
    return TRUE;
  if (!map->lists_every_box || incline_map_is_damaged(map) || incline_map_count(map) > MOST_BOXES ||
      (replay && replay->n_solutions == 0))
    return FALSE;
  guint n_tried = INCLINE_NONE;
  for (InclineFollowed followed = INCLINE_FOLLOWED_ALL; followed <= INCLINE_FOLLOWED_NONE; followed++) {
    g_autoptr(GArray) arrows = incline_lists_suppose_arrows(lists, replay, followed);
    g_autoptr(InclineEdgeSet) pairs = incline_edge_set_new(arrows, INCLINE_PROBABLE);
    if (incline_edge_set_count(pairs) != n_tried && matches(lists, arrows, cancellable))
      return TRUE;
    n_tried = incline_edge_set_count(pairs);
  }
  return FALSE;
}
