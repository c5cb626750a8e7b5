#include "incline-painter.h"

#include "incline-arrows.h"
#include "incline-cairo-plotter.h"
#include "incline-look.h"
#include "incline-matrix-painter.h"

/* Map pixels. */
static const double lowest_labelled_box = 8, sign_text_size = 11, sign_height = 17, sign_padding = 5;

/* A box with more edges than this would take too long to light up under a moving pointer. */
enum { MAX_HOVER_EDGES = 100 };

typedef struct {
  InclinePen pen;
  const InclinePicture *picture;
  const InclineScene *scene;
  InclineRect region; /* of the map, in which something may draw on the frame */
} Painter;

static Painter make_painter(InclinePlotter *plotter, const InclinePicture *picture,
                            const InclineFrame *frame) {
  InclinePen pen = {.plotter = plotter,
                    .frame = frame,
                    .palette = picture->palette,
                    .text_size = picture->scene->text_size};
  return (Painter){.pen = pen,
                   .picture = picture,
                   .scene = picture->scene,
                   .region =
                       incline_rect_grow(incline_frame_get_region(frame), incline_pen_get_overhang(&pen))};
}

static gboolean is_cancelled(const Painter *self) {
  return g_cancellable_is_cancelled(self->pen.frame->cancellable);
}

/* Arrows run together towards their busier end, where a badge would seem to be on all. */
static void move_badge_to_own_end(const InclineGraph *graph, guint edge, InclineEdgeStyle *style) {
  const InclineEdge *it = &graph->edges[edge];
  gboolean tail_is_busier = incline_graph_edges_of(graph, it->from, INCLINE_OUT).length >
                            incline_graph_edges_of(graph, it->to, INCLINE_IN).length;
  style->badge_place = tail_is_busier ? INCLINE_BADGE_AT_HEAD : INCLINE_BADGE_AT_TAIL;
}

/* Whether the box that the edge leads to has the same badge. */
static gboolean repeats_badge_of_box(const InclineScene *scene, guint edge, const InclineEdgeStyle *style) {
  const InclineEdge *it = &scene->graph->edges[edge];
  if (it->mark == INCLINE_MARK_NONE)
    return FALSE;
  if (style->badge_place == INCLINE_BADGE_AT_END)
    return it->mark == scene->graph->nodes[incline_edge_end(it, incline_scene_get_outward(scene))].mark;
  return style->badge_place != INCLINE_BADGE_HALFWAY && it->mark == scene->graph->nodes[it->to].mark;
}

/* Ten times the includes make an arrow a step wider. In map pixels, up to a size of text. */
static double get_width_for_count(const InclineScene *scene, guint count) {
  const double width_for_one = 0.7, step = 0.45, largest_plain_text = 18;
  return (width_for_one + step * log10(MAX(count, 1))) * MAX(scene->text_size / largest_plain_text, 1);
}

static InclineEdgeStyle get_edge_style(const Painter *self, guint edge, InclineRole role) {
  const InclineScene *scene = self->scene;
  InclineEdgeStyle style =
      incline_look_get_edge_style(self->picture, incline_look_get_edge_traits(scene, edge), role);
  gboolean may_share_route =
      scene->layout != INCLINE_LAYOUT_RECORDED && style.badge != INCLINE_BADGE_STRUCK_OUT;
  if (style.badge != INCLINE_BADGE_NONE && style.badge_place == INCLINE_BADGE_HALFWAY && may_share_route)
    move_badge_to_own_end(scene->graph, edge, &style);
  if (repeats_badge_of_box(scene, edge, &style))
    style.badge = INCLINE_BADGE_NONE;
  style.dashes_from_head = style.line != INCLINE_LINE_SOLID && !incline_scene_edge_is_branch(scene, edge) &&
                           (role == INCLINE_ROLE_INCOMING || scene->graph->edges[edge].to == scene->centre);
  if (scene->counts)
    style.width = MAX(style.width, get_width_for_count(scene, scene->graph->edges[edge].count));
  return style;
}

static void paint_edge(const Painter *self, guint edge, const InclineEdgeStyle *style) {
  guint n_points = 0;
  const InclinePoint *points = incline_scene_get_route(self->scene, edge, &n_points);
  incline_pen_draw_edge(&self->pen, points, n_points, style);
}

static void paint_edge_without_trunk(const Painter *self, guint edge, InclineRole role) {
  InclineEdgeStyle style = get_edge_style(self, edge, role);
  guint n_points = 0;
  const InclinePoint *points = incline_scene_get_own_route(self->scene, edge, &n_points);
  incline_pen_draw_edge(&self->pen, points, n_points, &style);
}

static void paint_trunks(const Painter *self) {
  const InclineBranches *branches = self->scene->branches;
  if (!branches)
    return;
  g_autoptr(GArray) trunks = incline_rect_index_query(branches->trunk_index, self->region);
  for (guint i = 0; i < trunks->len && !is_cancelled(self); i++) {
    const InclineTrunk *trunk =
        &g_array_index(branches->trunks, InclineTrunk, g_array_index(trunks, guint, i));
    guint traits = INCLINE_TRAIT_BRANCH | (trunk->is_probable ? INCLINE_TRAIT_PROBABLE : 0) |
                   (incline_look_get_node_traits(self->scene, trunk->parent) & INCLINE_TRAIT_LOST);
    InclineEdgeStyle style = incline_look_get_edge_style(self->picture, traits, INCLINE_ROLE_NONE);
    incline_pen_draw_edge(&self->pen, self->scene->points + trunk->route.start, trunk->route.length, &style);
  }
}

/* An arrow that is drawn only while it stands out has its count at the end that it shares with no other. */
static InclinePoint find_tally_place(const Painter *self, guint edge, InclineRole role) {
  if (!incline_rect_is_empty(self->scene->counts[edge]))
    return incline_rect_centre(self->scene->counts[edge]);
  guint n_points = 0;
  const InclinePoint *points = incline_scene_get_route(self->scene, edge, &n_points);
  InclinePoint end = points[role == INCLINE_ROLE_INCOMING ? 0 : n_points - 2];
  InclinePoint other = points[role == INCLINE_ROLE_INCOMING ? n_points - 2 : 0];
  return (InclinePoint){end.x, end.y + copysign(0.55 * self->scene->text_size, other.y - end.y)};
}

static void paint_tally(const Painter *self, guint edge, InclineRole role) {
  const InclineScene *scene = self->scene;
  if (!scene->counts || !incline_arrows_has_count(scene->graph, edge) ||
      (role == INCLINE_ROLE_NONE && incline_rect_is_empty(scene->counts[edge])))
    return;
  const InclinePalette *palette = self->picture->palette;
  InclineBoxColours colours = {.fill = palette->background, .text = palette->unlinked.text};
  if (scene->graph->edges[edge].mark != INCLINE_MARK_NONE)
    colours = (InclineBoxColours){.fill = incline_colour_mix(palette->cycle, palette->background, 0.88),
                                  .text = palette->cycle};
  if (role != INCLINE_ROLE_NONE)
    colours =
        (InclineBoxColours){.fill = get_edge_style(self, edge, role).colour, .text = palette->background};
  incline_pen_draw_tally(&self->pen, find_tally_place(self, edge, role), scene->graph->edges[edge].count,
                         &colours);
}

/* A file's Tree opens so. All of it then comes in through the selection, so none of it recedes, and its
 * includes keep the shade of their weight. */
static gboolean selects_root_of_tree(const InclinePicture *picture) {
  const InclineScene *scene = picture->scene;
  return scene->branches && picture->highlight && scene->centre != INCLINE_NONE &&
         picture->highlight->selected == scene->centre;
}

static InclineColour get_weighted_fill(const InclinePicture *picture, guint node) {
  InclineBoxColours colours =
      incline_look_get_box_style(picture, incline_look_get_node_traits(picture->scene, node),
                                 INCLINE_ROLE_NONE)
          .colours;
  incline_look_add_weight(picture, incline_scene_get_annotation(picture->scene, node)->share, &colours);
  return colours.fill;
}

static InclineBoxStyle get_node_style(const InclinePicture *picture, guint node, InclineRole role) {
  InclineBoxStyle style =
      incline_look_get_box_style(picture, incline_look_get_node_traits(picture->scene, node), role);
  const InclineAnnotation *annotation = incline_scene_get_annotation(picture->scene, node);
  style.count = picture->scene->graph->nodes[node].n_files;
  style.label_offset = incline_annotation_get_label_offset(annotation);
  if (role == INCLINE_ROLE_NONE)
    incline_look_add_weight(picture, annotation->share, &style.colours);
  else if (role == INCLINE_ROLE_OUTGOING && selects_root_of_tree(picture))
    style.colours.fill = get_weighted_fill(picture, node);
  return style;
}

static void paint_node_in(const Painter *self, guint node, InclineRect box, InclineRole role) {
  InclineBoxStyle style = get_node_style(self->picture, node, role);
  gboolean has_label =
      incline_pen_shows_labels(&self->pen) && incline_rect_height(box) >= lowest_labelled_box;
  incline_pen_draw_box(&self->pen, box, has_label ? incline_scene_get_label(self->scene, node) : NULL,
                       &style);
  if (self->scene->annotations)
    incline_annotation_draw(&self->scene->annotations[node], &self->pen, box, &style.colours);
}

static void paint_group(const Painter *self, const InclineGroup *group, InclineRole role) {
  if (!incline_rect_overlaps(group->box, self->region))
    return;
  g_autoptr(InclineLabel) label = incline_label_new_sized(
      group->title, 0, group->is_open ? INCLINE_LABEL_HEADING : INCLINE_LABEL_PLAIN, self->scene->text_size);
  InclineBoxStyle style = incline_look_get_box_style(self->picture, INCLINE_TRAIT_FOLDER, role);
  style.count = group->n_files;
  style.stacked = TRUE;
  style.border = 1;
  if (group->is_open)
    incline_pen_draw_heading(&self->pen, group->box, label, group->n_files, &self->picture->palette->folder);
  else
    incline_pen_draw_box(&self->pen, group->box, incline_pen_shows_labels(&self->pen) ? label : NULL, &style);
}

static void paint_plates(const Painter *self) {
  const InclinePalette *palette = self->picture->palette;
  for (guint i = 0; i < self->scene->plates->len; i++) {
    const InclinePlate *plate = &g_array_index(self->scene->plates, InclinePlate, i);
    InclineColour fill = plate->depth % 2 ? palette->background : palette->band;
    incline_pen_draw_plate(&self->pen, plate->rect, fill, plate->is_frame ? palette->frame : fill);
  }
}

/* In the order of painting. */
typedef enum { TIER_MINOR, TIER_PLAIN, TIER_MARKED, N_TIERS } Tier;

static Tier get_tier(guint traits) {
  guint marks =
      INCLINE_TRAIT_ADDED | INCLINE_TRAIT_REMOVED | INCLINE_TRAIT_STRUCK_OUT | INCLINE_TRAIT_AGAINST_LAYERS;
  if (traits & marks && !(traits & INCLINE_TRAIT_ENTAILED))
    return TIER_MARKED;
  return traits & (INCLINE_TRAIT_IMPLIED | INCLINE_TRAIT_FAR | INCLINE_TRAIT_LOST) ? TIER_MINOR : TIER_PLAIN;
}

static void paint_plain(InclinePlotter *plotter, const InclinePicture *picture, const InclineFrame *frame) {
  InclinePicture plain = *picture;
  plain.highlight = NULL;
  Painter self = make_painter(plotter, &plain, frame);
  if (self.scene->matrix) {
    incline_matrix_plot_plain(&self.pen, &plain);
    return;
  }
  g_autoptr(GArray) edges = incline_rect_index_query(self.scene->edge_index, self.region);
  g_autoptr(GArray) nodes = incline_rect_index_query(self.scene->box_index, self.region);
  paint_plates(&self);
  paint_trunks(&self);
  for (Tier tier = 0; tier < N_TIERS; tier++)
    for (guint i = 0; i < edges->len && !is_cancelled(&self); i++) {
      guint edge = g_array_index(edges, guint, i);
      if (get_tier(incline_look_get_edge_traits(self.scene, edge)) == tier &&
          incline_picture_shows_edge(&plain, edge))
        paint_edge_without_trunk(&self, edge, INCLINE_ROLE_NONE);
    }
  for (guint edge = 0; self.scene->counts && edge < self.scene->graph->n_edges; edge++)
    if (incline_picture_shows_edge(&plain, edge))
      paint_tally(&self, edge, INCLINE_ROLE_NONE);
  for (guint i = 0; i < nodes->len && !is_cancelled(&self); i++) {
    guint node = g_array_index(nodes, guint, i);
    if (incline_picture_shows_node(&plain, node))
      paint_node_in(&self, node, self.scene->boxes[node], INCLINE_ROLE_NONE);
  }
  for (guint i = 0; i < self.scene->n_groups; i++)
    paint_group(&self, &self.scene->groups[i], INCLINE_ROLE_NONE);
}

/* A closed group stands out as its arrow does. */
static void paint_lit_groups(const Painter *self) {
  const InclineScene *scene = self->scene;
  const InclineHighlight *highlight = self->picture->highlight;
  g_autofree guint8 *roles = g_new0(guint8, scene->n_groups + 1);
  for (guint i = 0; scene->group_of && i < highlight->nodes->len; i++) {
    guint node = g_array_index(highlight->nodes, guint, i), group = scene->group_of[node];
    if (group != INCLINE_NONE)
      roles[group] = MAX(roles[group], highlight->node_roles[node]);
  }
  for (guint group = 0; group < scene->n_groups; group++)
    if (roles[group] != INCLINE_ROLE_NONE)
      paint_group(self, &scene->groups[group], roles[group]);
}

/* A count stands out as the most important of the boxes that are folded into it. */
static void paint_lit_counts(const Painter *self, const InclineHighlight *highlight) {
  const InclineScene *scene = self->scene;
  if (!scene->folded_into)
    return;
  g_autofree guint8 *roles = g_new0(guint8, scene->graph->n_nodes + 1);
  for (guint i = 0; i < highlight->nodes->len; i++) {
    guint node = g_array_index(highlight->nodes, guint, i), holder = scene->folded_into[node];
    if (holder != INCLINE_NONE)
      roles[holder] = MAX(roles[holder], highlight->node_roles[node]);
  }
  g_autoptr(GArray) nodes = incline_rect_index_query(scene->box_index, self->region);
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (roles[node] != INCLINE_ROLE_NONE)
      incline_annotation_draw_lit_count(&scene->annotations[node], &self->pen, scene->boxes[node],
                                        incline_picture_get_role_colours(self->picture, roles[node])->border);
  }
}

static guint get_child(const InclineScene *scene, guint branch) {
  return incline_edge_end(&scene->graph->edges[branch], incline_scene_get_outward(scene));
}

/* The same for the branches of one column that stand out alike. */
static guint64 identify_lit_trunk(const Painter *self, guint branch) {
  enum { ROLE_SHIFT = 1, COLUMN_SHIFT = 4, PARENT_SHIFT = 32 };
  const InclineScene *scene = self->scene;
  guint child = get_child(scene, branch);
  return (guint64)scene->branches->chains->parents[child] << PARENT_SHIFT |
         (guint64)scene->boxes[child].x0 << COLUMN_SHIFT |
         (guint64)self->picture->highlight->edge_roles[branch] << ROLE_SHIFT |
         (guint64)incline_edge_is_certain(&scene->graph->edges[branch]);
}

/* A flag for each of `edges`: whether it is a branch whose trunk a lower one draws too. A column can have
 * thousands. The caller frees the array. */
static guint8 *find_covered_trunks(const Painter *self, const GArray *edges) {
  const InclineScene *scene = self->scene;
  guint8 *is_covered = g_new0(guint8, edges->len + 1);
  g_autofree guint64 *trunks = g_new(guint64, edges->len + 1);
  g_autoptr(GHashTable) lowest = g_hash_table_new(g_int64_hash, g_int64_equal); /* elements of `trunks` */
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i);
    if (!incline_scene_edge_is_branch(scene, edge) || scene->graph->edges[edge].mark != INCLINE_MARK_NONE ||
        incline_mask_removes(scene->analysis->mask, edge))
      continue;
    trunks[i] = identify_lit_trunk(self, edge);
    const guint64 *rival = g_hash_table_lookup(lowest, &trunks[i]);
    if (rival) {
      guint rival_child = get_child(scene, g_array_index(edges, guint, rival - trunks));
      is_covered[i] = scene->boxes[rival_child].y0 > scene->boxes[get_child(scene, edge)].y0;
      is_covered[rival - trunks] = !is_covered[i];
    }
    if (!is_covered[i])
      g_hash_table_add(lowest, &trunks[i]);
  }
  return is_covered;
}

/* The first to be given a role matter most, and so lie on top. But where the lines of a Tree share a stretch,
 * it is solid if any of them is. */
static void paint_lit_edges(const Painter *self, const GArray *edges) {
  g_autofree guint8 *is_covered = find_covered_trunks(self, edges);
  for (int pass = 0; pass < 2; pass++)
    for (guint i = edges->len; i-- > 0 && !is_cancelled(self);) {
      guint edge = g_array_index(edges, guint, i);
      InclineRole role = self->picture->highlight->edge_roles[edge];
      gboolean lies_beneath = self->scene->branches && role < INCLINE_ROLE_CHAIN &&
                              !incline_edge_is_certain(&self->scene->graph->edges[edge]);
      if (lies_beneath != (pass == 0))
        continue;
      if (is_covered[i]) {
        paint_edge_without_trunk(self, edge, role);
      } else {
        InclineEdgeStyle style = get_edge_style(self, edge, role);
        paint_edge(self, edge, &style);
      }
    }
}

static void paint_lit(InclinePlotter *plotter, const InclinePicture *picture, const InclineFrame *frame) {
  const InclineHighlight *highlight = picture->highlight;
  Painter self = make_painter(plotter, picture, frame);
  if (self.scene->matrix) {
    incline_matrix_plot_lit(&self.pen, picture);
    return;
  }
  g_autoptr(GArray) edges =
      incline_picture_list_lit_edges(picture, incline_rect_grow(self.region, self.scene->text_size));
  g_autoptr(GArray) nodes = incline_rect_index_query(self.scene->box_index, self.region);
  paint_lit_edges(&self, edges);
  for (guint i = 0; i < nodes->len && !is_cancelled(&self); i++) {
    guint node = g_array_index(nodes, guint, i);
    /* A name that is struck through could not be read if it faded too. */
    gboolean is_lit = highlight->node_roles[node] != INCLINE_ROLE_NONE ||
                      (self.scene->losses && self.scene->losses[node] != INCLINE_LOSS_NONE);
    if (is_lit && incline_picture_shows_node(picture, node))
      paint_node_in(&self, node, self.scene->boxes[node], highlight->node_roles[node]);
  }
  for (guint i = 0; i < edges->len; i++)
    paint_tally(&self, g_array_index(edges, guint, i), highlight->edge_roles[g_array_index(edges, guint, i)]);
  paint_lit_groups(&self);
  paint_lit_counts(&self, highlight);
}

static double get_fade(const InclinePicture *picture) {
  if (selects_root_of_tree(picture))
    return 1;
  return picture->scene->layout == INCLINE_LAYOUT_RECORDED ? picture->palette->fade
                                                           : picture->palette->calm_fade;
}

static void cover(InclinePlotter *plotter, const InclinePicture *picture, const InclineFrame *frame,
                  double opacity) {
  plotter->rect(plotter, (InclineRect){0, 0, frame->width, frame->height}, 0, picture->palette->background,
                opacity);
}

static void plot_base(InclinePlotter *plotter, const InclinePicture *picture, const InclineFrame *frame) {
  cover(plotter, picture, frame, 1);
  paint_plain(plotter, picture, frame);
}

static void plot_highlight(InclinePlotter *plotter, const InclinePicture *picture,
                           const InclineFrame *frame) {
  if (!picture->highlight)
    return;
  cover(plotter, picture, frame, 1 - get_fade(picture));
  paint_lit(plotter, picture, frame);
}

void incline_plot(InclinePlotter *plotter, const InclinePicture *picture, const InclineFrame *frame) {
  g_return_if_fail(plotter && picture->scene && picture->palette);
  if (!picture->transparent) {
    plot_base(plotter, picture, frame);
    plot_highlight(plotter, picture, frame);
  } else if (!picture->highlight) {
    paint_plain(plotter, picture, frame);
  } else {
    plotter->begin_group(plotter, get_fade(picture));
    paint_plain(plotter, picture, frame);
    plotter->end_group(plotter, get_fade(picture));
    paint_lit(plotter, picture, frame);
  }
}

void incline_paint_base(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  plot_base(&on_cairo.plotter, picture, frame);
}

void incline_paint_highlight(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  plot_highlight(&on_cairo.plotter, picture, frame);
}

/* In a Tree a box under the pointer colours its neighbours instead of showing its arrows, unless a selection
 * has taken those colours. NULL elsewhere. */
static InclineHighlight *highlight_hovered_neighbours(const InclinePicture *picture, InclineHit hit) {
  const InclineScene *scene = picture->scene;
  const InclineHighlight *present = picture->highlight;
  gboolean has_selection =
      present && (present->selected != INCLINE_NONE || present->selected_edge != INCLINE_NONE);
  if (!scene->branches || hit.kind != INCLINE_HIT_NODE || has_selection)
    return NULL;
  return incline_highlight_new(scene->graph,
                               &(InclineHighlightSpec){.selected = hit.index, .mask = scene->analysis->mask});
}

static GArray *list_hover_edges(const InclinePicture *picture, InclineHit hit) {
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  if (hit.kind == INCLINE_HIT_EDGE)
    g_array_append_val(edges, hit.index);
  if (hit.kind != INCLINE_HIT_NODE || picture->scene->branches)
    return edges;
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    InclineEdgeList list = incline_graph_edges_of(picture->scene->graph, hit.index, direction);
    for (guint i = 0; i < list.length && list.length <= MAX_HOVER_EDGES; i++)
      if (incline_picture_has_edge(picture, list.edges[i]) &&
          incline_picture_get_edge_role(picture, list.edges[i]) == INCLINE_ROLE_NONE)
        g_array_append_val(edges, list.edges[i]);
  }
  return edges;
}

static InclineRect get_hit_box(const InclineScene *scene, InclineHit hit) {
  switch (hit.kind) {
  case INCLINE_HIT_NODE:
  case INCLINE_HIT_BRANCH:
  case INCLINE_HIT_UNNAMED:
    return scene->boxes[hit.index];
  case INCLINE_HIT_GROUP:
    return scene->groups[hit.index].box;
  default:
    return INCLINE_RECT_EMPTY;
  }
}

InclineRect incline_hover_get_bounds(const InclinePicture *picture, InclineHit hit) {
  g_autoptr(GArray) edges = list_hover_edges(picture, hit);
  InclineRect bounds = get_hit_box(picture->scene, hit);
  g_autoptr(InclineHighlight) neighbours = highlight_hovered_neighbours(picture, hit);
  for (guint i = 0; neighbours && i < neighbours->nodes->len; i++) {
    guint node = g_array_index(neighbours->nodes, guint, i),
          holder = incline_scene_get_fold_of(picture->scene, node);
    bounds = incline_rect_union(bounds, picture->scene->boxes[holder == INCLINE_NONE ? node : holder]);
  }
  for (guint i = 0; i < edges->len; i++)
    bounds = incline_rect_union(
        bounds, incline_scene_get_edge_bounds(picture->scene, g_array_index(edges, guint, i)));
  return picture->scene->counts ? incline_rect_grow(bounds, picture->scene->text_size) : bounds;
}

static void paint_hovered_box(const Painter *self, InclineHit hit) {
  const InclineScene *scene = self->scene;
  g_autoptr(InclineHighlight) neighbours = highlight_hovered_neighbours(self->picture, hit);
  for (guint i = 0; neighbours && i < neighbours->nodes->len; i++) {
    guint node = g_array_index(neighbours->nodes, guint, i);
    if (node != hit.index && incline_rect_overlaps(scene->boxes[node], self->region))
      paint_node_in(self, node, scene->boxes[node], neighbours->node_roles[node]);
  }
  paint_node_in(self, hit.index, scene->boxes[hit.index], incline_picture_get_role(self->picture, hit.index));
  if (neighbours || self->picture->highlight)
    paint_lit_counts(self, neighbours ? neighbours : self->picture->highlight);
}

/* What a click would fold or unfold by. */
static void paint_hovered_fold(const Painter *self, InclineHit hit) {
  const InclineScene *scene = self->scene;
  InclineAnnotation annotation = scene->annotations[hit.index];
  InclineRect box = scene->boxes[hit.index];
  InclineColour colour = self->picture->palette->outgoing.border;
  if (hit.kind == INCLINE_HIT_BRANCH)
    incline_annotation_draw_lit_triangle(&annotation, &self->pen, box, colour);
  if (hit.kind == INCLINE_HIT_UNNAMED || annotation.branch == INCLINE_FOLD_CLOSED)
    incline_annotation_draw_lit_count(&annotation, &self->pen, box, colour);
}

void incline_paint_hover(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                         InclineHit hit) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  Painter self = make_painter(&on_cairo.plotter, picture, frame);
  g_autoptr(GArray) edges = list_hover_edges(picture, hit);
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i);
    InclineEdgeStyle style = get_edge_style(&self, edge, INCLINE_ROLE_SELECTED);
    style.width = get_edge_style(&self, edge, INCLINE_ROLE_NONE).width + (hit.kind == INCLINE_HIT_EDGE);
    style.emphatic = hit.kind == INCLINE_HIT_EDGE;
    paint_edge(&self, edge, &style);
  }
  for (guint i = 0; i < edges->len; i++)
    if (hit.kind == INCLINE_HIT_EDGE ||
        !incline_scene_edge_is_quiet(self.scene, g_array_index(edges, guint, i)))
      paint_tally(&self, g_array_index(edges, guint, i), INCLINE_ROLE_SELECTED);
  InclineRect box = get_hit_box(self.scene, hit);
  if (hit.kind == INCLINE_HIT_NODE)
    paint_hovered_box(&self, hit);
  if (hit.kind == INCLINE_HIT_BRANCH || hit.kind == INCLINE_HIT_UNNAMED)
    paint_hovered_fold(&self, hit);
  else if (!incline_rect_is_empty(box))
    incline_pen_draw_ring(&self.pen, box, picture->palette->selected.border);
}

void incline_paint_nodes_at(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                            const guint *nodes, const InclineRect *boxes, guint count) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  Painter self = make_painter(&on_cairo.plotter, picture, frame);
  for (guint i = 0; i < count; i++) {
    if (!incline_rect_overlaps(boxes[i], self.region) || !incline_scene_shows(self.scene, nodes[i]))
      continue;
    InclineBoxStyle style = get_node_style(picture, nodes[i], incline_picture_get_role(picture, nodes[i]));
    const InclineLabel *label =
        incline_pen_shows_labels(&self.pen) ? incline_scene_get_label(self.scene, nodes[i]) : NULL;
    gboolean fits = label && incline_label_get_width(label) <= incline_rect_width(boxes[i]) &&
                    incline_label_get_height(label) <= incline_rect_height(boxes[i]) + 2;
    incline_pen_draw_box(&self.pen, boxes[i], fits ? label : NULL, &style);
    incline_annotation_draw(incline_scene_get_annotation(self.scene, nodes[i]), &self.pen, boxes[i],
                            &style.colours);
  }
}

InclinePoint incline_sign_get_size(const InclinePicture *picture, guint node) {
  const char *name = incline_scene_get_name(picture->scene, node);
  double width = incline_label_measure(name, INCLINE_LABEL_PLAIN) * sign_text_size;
  return (InclinePoint){ceil(width) + 2 * sign_padding, sign_height};
}

void incline_paint_sign(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame, guint node,
                        InclinePoint centre) {
  g_auto(InclineCairoPlotter) on_cairo = incline_cairo_plotter_begin(cr, frame);
  InclinePen pen = {
      .plotter = &on_cairo.plotter, .frame = frame, .palette = picture->palette, .text_size = sign_text_size};
  const char *name = incline_scene_get_name(picture->scene, node);
  g_autoptr(InclineLabel) label =
      incline_label_new_sized(name, incline_scene_count_folder_bytes(picture->scene, node, name),
                              INCLINE_LABEL_PLAIN, sign_text_size);
  InclinePoint size = incline_sign_get_size(picture, node);
  InclineBoxStyle style = get_node_style(picture, node, incline_picture_get_role(picture, node));
  style.border = 1;
  style.count = 0;
  style.label_offset = 0;
  style.truncated = style.cyclic = FALSE;
  incline_pen_draw_box(&pen,
                       (InclineRect){centre.x - size.x / 2, centre.y - size.y / 2, centre.x + size.x / 2,
                                     centre.y + size.y / 2},
                       label, &style);
}
