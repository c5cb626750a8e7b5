#include "incline-painter.h"

#include "incline-shapes.h"

/* Map pixels. */
static const double plain_width = 1, lit_width = 2, chain_width = 2.5;

/* A box with more edges than this would take too long to light up under a moving pointer. */
enum { MAX_HOVER_EDGES = 100 };

static InclineRect visible_region(const InclineFrame *frame) {
  InclineRect pixels = {frame->origin.x, frame->origin.y, frame->origin.x + frame->width,
                        frame->origin.y + frame->height};
  return incline_rect_grow(incline_rect_scale(pixels, 1 / frame->scale), incline_shapes_get_overhang(frame));
}

static void paint_edge(const InclinePen *pen, const InclinePicture *picture, guint edge, InclineRole role,
                       double lit) {
  const InclineScene *scene = picture->scene;
  const InclineEdge *it = &scene->graph->edges[edge];
  InclineEdgeStyle style = {picture->palette->edge, plain_width, !incline_edge_is_certain(it),
                            scene->analysis->implied[edge]};
  if (role != INCLINE_ROLE_NONE) {
    style.colour = incline_picture_get_role_colours(picture, role)->border;
    style.width = role == INCLINE_ROLE_CHAIN ? chain_width : lit;
    style.emphatic = lit > plain_width;
  } else if (incline_components_edge_is_cyclic(scene->analysis->components, it)) {
    style.colour = picture->palette->cycle;
  }
  incline_pen_draw_edge(pen, scene->points + scene->routes[edge].start, scene->routes[edge].length, &style);
}

static void paint_node(const InclinePen *pen, const InclinePicture *picture, guint node, InclineRole role) {
  const InclineScene *scene = picture->scene;
  const InclineNode *it = &scene->graph->nodes[node];
  const InclinePalette *palette = picture->palette;
  gboolean is_root = node == scene->graph->root;
  InclineBoxStyle style = {.colours = is_root               ? palette->root
                                      : it->href || it->key ? palette->linked
                                                            : palette->unlinked,
                           .border = is_root || role != INCLINE_ROLE_NONE ? lit_width : plain_width,
                           .barred = role == INCLINE_ROLE_INCOMING,
                           .truncated = it->truncated == INCLINE_YES,
                           .cyclic = incline_components_node_is_cyclic(scene->analysis->components, node),
                           .emphatic = role != INCLINE_ROLE_NONE};
  if (role != INCLINE_ROLE_NONE)
    style.colours = *incline_picture_get_role_colours(picture, role);
  if (!it->name) {
    style.border = plain_width;
    style.colours.text = incline_colour_mix(style.colours.text, style.colours.fill, 0.2);
  }
  incline_pen_draw_box(pen, scene->boxes[node], &style);
  if (incline_pen_shows_labels(pen) && incline_rect_height(scene->boxes[node]) >= 8)
    incline_pen_draw_label(pen, incline_scene_get_label(scene, node), incline_rect_centre(scene->boxes[node]),
                           &style.colours);
}

static void paint_plain(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  InclinePicture plain = *picture;
  plain.highlight = NULL;
  g_auto(InclinePen) pen = incline_pen_begin(cr, frame, picture->palette);
  g_autoptr(GArray) edges = incline_rect_index_query(plain.scene->edge_index, visible_region(frame));
  g_autoptr(GArray) nodes = incline_rect_index_query(plain.scene->box_index, visible_region(frame));
  for (guint i = 0; i < edges->len && !g_cancellable_is_cancelled(frame->cancellable); i++)
    if (incline_picture_shows_edge(&plain, g_array_index(edges, guint, i)))
      paint_edge(&pen, &plain, g_array_index(edges, guint, i), INCLINE_ROLE_NONE, plain_width);
  for (guint i = 0; i < nodes->len && !g_cancellable_is_cancelled(frame->cancellable); i++)
    if (incline_picture_shows_node(&plain, g_array_index(nodes, guint, i)))
      paint_node(&pen, &plain, g_array_index(nodes, guint, i), INCLINE_ROLE_NONE);
}

static void paint_lit(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  enum { CROWD = 400 };
  const InclineHighlight *highlight = picture->highlight;
  g_auto(InclinePen) pen = incline_pen_begin(cr, frame, picture->palette);
  g_autoptr(GArray) edges = incline_rect_index_query(picture->scene->edge_index, visible_region(frame));
  g_autoptr(GArray) nodes = incline_rect_index_query(picture->scene->box_index, visible_region(frame));
  double width = highlight->edges->len > CROWD ? plain_width : lit_width;
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i);
    if (highlight->edge_roles[edge] != INCLINE_ROLE_NONE && incline_picture_shows_edge(picture, edge))
      paint_edge(&pen, picture, edge, highlight->edge_roles[edge], width);
  }
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (highlight->node_roles[node] != INCLINE_ROLE_NONE && incline_picture_shows_node(picture, node))
      paint_node(&pen, picture, node, highlight->node_roles[node]);
  }
}

static void cover(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame, double opacity) {
  incline_colour_use(cr, picture->palette->background, opacity);
  cairo_rectangle(cr, 0, 0, frame->width, frame->height);
  cairo_fill(cr);
}

void incline_paint_base(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  cover(cr, picture, frame, 1);
  paint_plain(cr, picture, frame);
}

void incline_paint_highlight(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  if (!picture->highlight)
    return;
  cover(cr, picture, frame, 1 - picture->palette->fade);
  paint_lit(cr, picture, frame);
}

void incline_paint(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  if (!picture->transparent) {
    incline_paint_base(cr, picture, frame);
    incline_paint_highlight(cr, picture, frame);
  } else if (!picture->highlight) {
    paint_plain(cr, picture, frame);
  } else {
    cairo_push_group(cr);
    paint_plain(cr, picture, frame);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, picture->palette->fade);
    paint_lit(cr, picture, frame);
  }
}

static GArray *list_hover_edges(const InclinePicture *picture, guint node) {
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    InclineEdgeList list = incline_graph_edges_of(picture->scene->graph, node, direction);
    for (guint i = 0; i < list.length && list.length <= MAX_HOVER_EDGES; i++)
      if (incline_picture_shows_edge(picture, list.edges[i]) &&
          (!picture->highlight || picture->highlight->edge_roles[list.edges[i]] == INCLINE_ROLE_NONE))
        g_array_append_val(edges, list.edges[i]);
  }
  return edges;
}

InclineRect incline_hover_get_bounds(const InclinePicture *picture, guint node) {
  g_autoptr(GArray) edges = list_hover_edges(picture, node);
  InclineRect bounds = picture->scene->boxes[node];
  for (guint i = 0; i < edges->len; i++)
    bounds = incline_rect_union(
        bounds, incline_scene_get_edge_bounds(picture->scene, g_array_index(edges, guint, i)));
  return bounds;
}

void incline_paint_hover(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame, guint node) {
  g_auto(InclinePen) pen = incline_pen_begin(cr, frame, picture->palette);
  g_autoptr(GArray) edges = list_hover_edges(picture, node);
  for (guint i = 0; i < edges->len; i++)
    paint_edge(&pen, picture, g_array_index(edges, guint, i), INCLINE_ROLE_SELECTED, plain_width);
  paint_node(&pen, picture, node, incline_picture_get_role(picture, node));
  incline_pen_draw_ring(&pen, picture->scene->boxes[node], picture->palette->selected.border);
}
