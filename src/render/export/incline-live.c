/* No name is written twice, so that the text of the file stays that of the picture. The other boxes are
 * veiled instead, and those that stand out are tinted. */
#include "incline-live.h"

#include "incline-chain.h"
#include "incline-describe.h"
#include "incline-look.h"

/* A name must still be legible through the veil, and easy to read through the tint.
 */
static const double veil_opacity = 0.72, tint_opacity = 0.16;

/* The radius of a tint, in sizes of the text. */
static const double tint_corner = 0.3;

/* A box with more neighbours in the picture lights them without arrows, which would be a blur. */
enum { MOST_ARROWS = 60 };

typedef struct {
  InclineSvg *svg;
  InclinePen pen;
  InclinePicture picture; /* borrowed, but with the highlight of one box after another */
  InclineRect area;       /* in the frame's pixels */
} Live;

/* Between the node and a map's root, or the file that a picture of a project is about. NULL if there is none.
 */
static GArray *find_chain(const InclineScene *scene, guint node) {
  const InclineGraph *graph = scene->graph;
  const InclineMask *mask = scene->analysis->mask;
  if (graph->root != INCLINE_NONE)
    return incline_chain_find(graph, mask, INCLINE_NONE, node);
  if (scene->centre == INCLINE_NONE)
    return NULL;
  return incline_scene_get_outward(scene) == INCLINE_OUT
             ? incline_chain_find(graph, mask, scene->centre, node)
             : incline_chain_find(graph, mask, node, scene->centre);
}

static InclineHighlight *make_highlight(const InclineScene *scene, guint node) {
  const InclineMask *mask = scene->analysis->mask;
  g_autoptr(GArray) chain = find_chain(scene, node);
  return incline_highlight_new(scene->graph,
                               &(InclineHighlightSpec){.selected = node, .chain = chain, .mask = mask});
}

static InclineRect get_pixels(const Live *self, guint node) {
  const InclineFrame *frame = self->pen.frame;
  InclineRect box = incline_rect_scale(self->picture.scene->boxes[node], frame->scale);
  return (InclineRect){round(box.x0 - frame->origin.x), round(box.y0 - frame->origin.y),
                       round(box.x1 - frame->origin.x), round(box.y1 - frame->origin.y)};
}

static void plot_arrows(const Live *self) {
  const InclineScene *scene = self->picture.scene;
  g_autoptr(GArray) edges = incline_picture_list_lit_edges(&self->picture, scene->bounds);
  for (guint i = edges->len; edges->len <= MOST_ARROWS && i-- > 0;) {
    guint edge = g_array_index(edges, guint, i), n_points = 0;
    const InclinePoint *points = incline_scene_get_route(scene, edge, &n_points);
    InclineEdgeStyle style =
        incline_look_get_edge_style(&self->picture, incline_look_get_edge_traits(scene, edge),
                                    incline_picture_get_edge_role(&self->picture, edge));
    style.badge = INCLINE_BADGE_NONE;
    incline_pen_draw_edge(&self->pen, points, n_points, &style);
  }
}

static void plot_highlight(const Live *self, const InclinePicture *plain) {
  const GArray *nodes = self->picture.highlight->nodes;
  g_autoptr(GArray) lit = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) holes = g_array_new(FALSE, FALSE, sizeof(InclineRect));
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (!incline_picture_shows_node(plain, node))
      continue;
    InclineRect hole = get_pixels(self, node);
    g_array_append_val(lit, node);
    g_array_append_val(holes, hole);
  }
  incline_svg_add_veil(self->svg, self->area, holes, plain->palette->background, veil_opacity);
  plot_arrows(self);
  double corner = tint_corner * self->pen.text_size * self->pen.frame->scale;
  for (guint i = 0; i < lit->len; i++) {
    InclineRole role = incline_picture_get_role(&self->picture, g_array_index(lit, guint, i));
    incline_svg_add_tint(self->svg, g_array_index(holes, InclineRect, i), corner,
                         incline_picture_get_role_colours(&self->picture, role)->border, tint_opacity);
  }
}

void incline_live_plot(const InclineSheet *sheet, InclineSvg *svg, const InclineFrame *frame) {
  const InclineScene *scene = sheet->picture.scene;
  /* A matrix hides nothing that pointing could bring out. */
  if (scene->matrix || scene->n_boxes == 0 || scene->n_boxes > INCLINE_MOST_LIVE_BOXES)
    return;
  InclineFrame picture_frame = incline_sheet_get_picture_frame(sheet, frame);
  Live self = {.svg = svg,
               .pen = {.plotter = incline_svg_get_plotter(svg),
                       .frame = &picture_frame,
                       .palette = sheet->picture.palette,
                       .text_size = scene->text_size},
               .picture = sheet->picture,
               .area = incline_sheet_get_picture_pixels(sheet, frame)};
  incline_svg_begin_live_layer(svg, self.area);
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    if (!incline_picture_shows_node(&sheet->picture, node) ||
        !incline_rect_overlaps(get_pixels(&self, node), self.area))
      continue;
    g_autoptr(InclineHighlight) highlight = make_highlight(scene, node);
    self.picture.highlight = highlight;
    g_autofree char *tooltip = incline_describe_name(scene->graph, node, TRUE);
    incline_svg_begin_hover(svg, get_pixels(&self, node), tooltip);
    plot_highlight(&self, &sheet->picture);
    incline_svg_end_hover(svg);
  }
  incline_svg_end_live_layer(svg);
}
