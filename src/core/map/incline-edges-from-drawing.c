/* Arrows, routes, names and missing boxes from what Graphviz drew: the SVG beside the map, or the one that it
 * makes of the DOT file there. */
#include "incline-edge-set.h"
#include "incline-edge-sources.h"
#include "incline-files.h"
#include "incline-graphviz.h"
#include "incline-page-name.h"
#include "incline-path.h"
#include "incline-rect-index.h"
#include "incline-root-page.h"

#include <string.h>

/* Map pixels. Graphviz rounds a map's coordinates, and some versions add the width of the border. */
static const double tolerance = 3;

typedef struct {
  const InclineDrawing *drawing;
  InclineMap *map;
  guint *node_of; /* per drawn node: its box in the map, or INCLINE_NONE */
  gboolean boxes_agree;
} Merge;

static const InclineDrawnNode *drawn_node(const Merge *merge, guint index) {
  return &g_array_index(merge->drawing->nodes, InclineDrawnNode, index);
}

static const InclineDrawnEdge *drawn_edge(const Merge *merge, guint index) {
  return &g_array_index(merge->drawing->edges, InclineDrawnEdge, index);
}

static gboolean is_same_box(InclineRect a, InclineRect b) {
  return incline_rect_encloses(incline_rect_grow(a, tolerance), b) &&
         incline_rect_encloses(incline_rect_grow(b, tolerance), a);
}

/* A link may be resolved in the drawing, or still have its "ref$", or be dropped if it leads elsewhere. */
static gboolean is_same_link(const InclineNode *node, const char *drawn) {
  if (!node->href || !drawn)
    return !drawn && (!node->href || node->external);
  const char *dollar = strrchr(drawn, '$');
  g_autofree char *ours = incline_page_stem(node->href, NULL);
  g_autofree char *theirs = incline_page_stem(dollar ? dollar + 1 : drawn, NULL);
  return strcmp(ours, theirs) == 0;
}

static gboolean match_nodes(Merge *merge) {
  guint n_drawn = merge->drawing->nodes->len;
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree InclineRect *boxes = g_new(InclineRect, n_drawn);
  for (guint i = 0; i < n_drawn; i++) {
    boxes[i] = drawn_node(merge, i)->box;
    if (drawn_node(merge, i)->id)
      incline_index_table_set(by_id, drawn_node(merge, i)->id, i);
  }
  g_autoptr(InclineRectIndex) by_position = NULL;
  for (guint i = 0; i < incline_map_count(merge->map); i++) {
    const InclineNode *node = incline_map_box(merge->map, i);
    if (!node->id && !by_position)
      by_position = incline_rect_index_new(boxes, n_drawn);
    guint drawn = node->id ? incline_index_table_get(by_id, node->id)
                           : incline_rect_index_nearest(by_position, incline_rect_centre(node->box), 0);
    if (drawn == INCLINE_NONE || merge->node_of[drawn] != INCLINE_NONE ||
        !is_same_link(node, drawn_node(merge, drawn)->href))
      return FALSE;
    merge->node_of[drawn] = i;
    merge->boxes_agree &= node->placed || is_same_box(node->box, boxes[drawn]);
  }
  return TRUE;
}

/* A map leaves out only boxes without a link, and only an old or damaged one does. */
static gboolean has_no_extra_nodes(const Merge *merge) {
  const InclineMap *map = merge->map;
  gboolean strict = map->lists_every_box && incline_map_is_about_files(map);
  for (guint i = 0; i < merge->drawing->nodes->len; i++)
    if (merge->node_of[i] == INCLINE_NONE && (strict || drawn_node(merge, i)->href) &&
        !incline_map_is_damaged(map))
      return FALSE;
  return TRUE;
}

static gboolean has_same_title(const Merge *merge) {
  const char *title = merge->drawing->title;
  return !title || !merge->map->id_names_root || strcmp(title, merge->map->id) == 0;
}

/* Outside include graphs, an outline does not always tell which way its arrow points. */
static gboolean has_same_edges(const Merge *merge) {
  const InclineMap *map = merge->map;
  if (!map->has_all_arrows || incline_map_is_damaged(map))
    return TRUE;
  g_autoptr(GArray) drawn = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  for (guint i = 0; i < merge->drawing->edges->len; i++) {
    InclineEdge edge = {.from = merge->node_of[drawn_edge(merge, i)->tail],
                        .to = merge->node_of[drawn_edge(merge, i)->head]};
    if (edge.from != INCLINE_NONE && edge.to != INCLINE_NONE)
      g_array_append_val(drawn, edge);
  }
  g_autoptr(InclineEdgeSet) theirs = incline_edge_set_new(drawn, INCLINE_RECORDED);
  g_autoptr(InclineEdgeSet) ours = incline_edge_set_new(map->arrows, INCLINE_RECORDED);
  return incline_edge_set_covers(theirs, map->arrows, TRUE) && incline_edge_set_covers(ours, drawn, TRUE);
}

/* Where the layouts differ, the rows still must not: Graphviz ranks a graph the same on every machine. */
static gboolean has_same_rows(const Merge *merge) {
  for (guint i = 0; i < merge->drawing->edges->len; i++) {
    const InclineDrawnEdge *edge = drawn_edge(merge, i);
    guint tail = merge->node_of[edge->tail], head = merge->node_of[edge->head];
    if (tail == INCLINE_NONE || head == INCLINE_NONE || !incline_map_is_about_files(merge->map))
      continue;
    gboolean descends = drawn_node(merge, edge->tail)->box.y1 < drawn_node(merge, edge->head)->box.y0;
    if (descends != (incline_map_box(merge->map, tail)->box.y1 < incline_map_box(merge->map, head)->box.y0))
      return FALSE;
  }
  return TRUE;
}

static void add_missing_node(Merge *merge, guint index) {
  InclineMap *map = merge->map;
  InclineDraft *draft = map->draft;
  const InclineDrawnNode *drawn = drawn_node(merge, index);
  gboolean is_root = index == 0 && !drawn->href && draft->root == INCLINE_NONE &&
                     draft->kind != INCLINE_KIND_FOLDERS &&
                     (draft->root_name || incline_map_is_about_files(map));
  if (is_root && incline_map_is_about_files(map) && drawn->label)
    draft->root_name = incline_draft_keep(draft, drawn->label);
  if (merge->boxes_agree) {
    merge->node_of[index] = incline_draft_add_node(draft, incline_drawing_round(drawn->box));
    incline_map_box(map, merge->node_of[index])->id = incline_draft_keep(draft, drawn->id);
    if (is_root)
      draft->root = merge->node_of[index];
  } else if (is_root) {
    incline_map_place_root(map);
    merge->node_of[index] = draft->root;
  }
}

static void take_nodes(Merge *merge) {
  InclineMap *map = merge->map;
  InclineDraft *draft = map->draft;
  for (guint i = 0; i < merge->drawing->nodes->len; i++) {
    if (merge->node_of[i] == INCLINE_NONE)
      add_missing_node(merge, i);
    if (merge->node_of[i] == INCLINE_NONE)
      continue;
    InclineNode *node = incline_map_box(map, merge->node_of[i]);
    if (drawn_node(merge, i)->label)
      node->name = incline_draft_keep(draft, drawn_node(merge, i)->label);
    if (g_strcmp0(node->description, node->name) == 0)
      node->description = NULL;
    if (draft->kind != INCLINE_KIND_OTHER && draft->kind != INCLINE_KIND_FOLDERS)
      node->truncated = drawn_node(merge, i)->red ? INCLINE_YES : INCLINE_NO;
    if (merge->node_of[i] == draft->root && !draft->root_name)
      draft->root_name = node->name;
  }
}

static void take_arrows(Merge *merge) {
  InclineMap *map = merge->map;
  g_autoptr(GArray) arrows = g_array_sized_new(FALSE, FALSE, sizeof(InclineEdge), merge->drawing->edges->len);
  for (guint i = 0; i < merge->drawing->edges->len; i++) {
    const InclineDrawnEdge *edge = drawn_edge(merge, i);
    guint tail = merge->node_of[edge->tail], head = merge->node_of[edge->head];
    if (tail == INCLINE_NONE || head == INCLINE_NONE)
      continue;
    gboolean reversed =
        incline_map_is_about_files(map) ? map->draft->kind == INCLINE_KIND_INCLUDED_BY : edge->arrow_at_tail;
    InclineEdge arrow = {
        .from = reversed ? head : tail, .to = reversed ? tail : head, .evidence = INCLINE_RECORDED};
    if (merge->boxes_agree && edge->curve.length > 0) {
      const InclinePoint *curve = &g_array_index(merge->drawing->points, InclinePoint, edge->curve.start);
      InclinePoint end = curve[reversed ? 0 : edge->curve.length - 1];
      arrow.route =
          incline_map_add_route(map, curve, edge->curve.length, reversed,
                                edge->has_arrow && reversed == edge->arrow_at_tail ? edge->tip : end);
    }
    g_array_append_val(arrows, arrow);
  }
  incline_map_offer_all_arrows(map, arrows);
}

/* FALSE, with the map untouched, if the drawing is of another graph. Unless `same_layout` is set, its boxes
 * may stand elsewhere, as they do when another machine has laid the graph out; its routes are then dropped.
 */
static gboolean merge_drawing(const InclineDrawing *drawing, InclineMap *map, gboolean same_layout) {
  g_autofree guint *node_of = incline_indices_new(drawing->nodes->len);
  Merge merge = {.drawing = drawing, .map = map, .node_of = node_of, .boxes_agree = TRUE};
  if (!has_same_title(&merge) || !match_nodes(&merge) || !has_no_extra_nodes(&merge) ||
      !has_same_edges(&merge))
    return FALSE;
  if (!merge.boxes_agree && (same_layout || !has_same_rows(&merge)))
    return FALSE;
  if (drawing->edges->len > 0 && drawn_edge(&merge, 0)->has_arrow)
    incline_map_learn_direction(map, drawn_edge(&merge, 0)->arrow_at_tail ? INCLINE_IN : INCLINE_OUT);
  take_nodes(&merge);
  take_arrows(&merge);
  map->has_labels = TRUE;
  map->matches_picture |= same_layout;
  return TRUE;
}

static void report_stale(InclineMap *map, const char *name) {
  g_autofree char *display_name = g_filename_display_basename(name);
  incline_draft_add_notice(
      map->draft, _("%s is stale or unreadable: it does not match this map and was ignored."), display_name);
}

/* A user may well export a picture under the map's own name. Only Graphviz groups its SVG into a graph. */
static gboolean is_an_export(GBytes *svg) {
  return incline_bytes_contain(svg, "</svg>") && !incline_bytes_contain(svg, "class=\"graph\"") &&
         !incline_bytes_contain(svg, "class=\"node\"");
}

/* A run that draws bitmaps leaves an earlier run's SVG, and a changed graph can have the same boxes. */
static gboolean is_leftover(const InclineMap *map, const InclineSurroundings *around, const char *svg) {
  const InclinePageGraph *graph =
      around->root_page ? incline_root_page_find_graph(map, around->root_page) : NULL;
  return graph && !graph->is_svg && incline_file_get_time(svg) < incline_file_get_time(map->draft->file);
}

/* A folder that the user has joined to the map may be of another version, in which a small graph looks nearly
 * the same. Its own map of that graph tells. */
static gboolean is_of_another_map(const InclineMap *map, const InclineSurroundings *around) {
  if (around->lies_in_site || incline_map_is_damaged(map))
    return FALSE;
  g_autoptr(InclineMap) own = incline_root_page_read_map(around, incline_path_base(around->companion_stem));
  return own && own->fingerprint != map->fingerprint;
}

gboolean incline_edges_from_svg(InclineMap *map, const InclineSurroundings *around) {
  if (around->drawing)
    return merge_drawing(around->drawing, map, TRUE);
  if (is_of_another_map(map, around))
    return FALSE;
  /* Doxygen may have wrapped the first in its zooming controls. The second is then Graphviz's own, but it
   * outlives that setting. */
  static const char *const endings[] = {".svg", "_org.svg"};
  g_autofree char *rejected = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *name = g_strconcat(around->companion_stem, endings[i], NULL);
    g_autofree char *path = incline_site_locate(around->site, name);
    if (!path)
      continue;
    g_autoptr(GBytes) svg = incline_site_read(around->site, name, NULL);
    if (svg && is_an_export(svg))
      continue;
    incline_draft_add_input(map->draft, incline_site_get_folder(around->site), name);
    if (is_leftover(map, around, path))
      continue;
    g_autoptr(InclineDrawing) drawing = svg ? incline_drawing_read(svg, around->cancellable) : NULL;
    if (drawing && merge_drawing(drawing, map, TRUE))
      return TRUE;
    g_free(rejected);
    rejected = g_steal_pointer(&name);
  }
  if (rejected)
    report_stale(map, rejected);
  return FALSE;
}

gboolean incline_edges_from_dot(InclineMap *map, const InclineSurroundings *around) {
  /* Starting Graphviz takes longer than all the rest. */
  gboolean lacks_nothing = map->has_labels || (map->has_all_arrows && incline_map_has_all_names(map));
  g_autofree char *name = g_strconcat(around->companion_stem, ".dot", NULL);
  g_autofree char *path = lacks_nothing ? NULL : incline_site_locate(around->site, name);
  if (!path || is_of_another_map(map, around))
    return FALSE;
  incline_draft_add_input(map->draft, incline_site_get_folder(around->site), name);
  g_autofree char *display_name = g_filename_display_basename(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) dot = incline_site_read(around->site, name, &error);
  g_autoptr(InclineDrawing) drawing = dot ? incline_graphviz_draw(dot, around->cancellable, &error) : NULL;
  if (drawing && merge_drawing(drawing, map, FALSE))
    return TRUE;
  if (error)
    /* Translators: a file name, then the cause. */
    incline_draft_add_notice(map->draft, _("%s was ignored: %s"), display_name, error->message);
  else
    report_stale(map, name);
  return FALSE;
}
