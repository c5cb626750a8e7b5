#include "incline-picture.h"

#include "incline-curve.h"
#include "incline-text.h"

/* Map pixels. */
static const double crop_margin = 16;

/* Where more arrows than this stand out, the quiet ones among them would be a blur that takes long to draw.
 */
enum { MOST_AWAKENED = 3000 };

InclinePicture incline_picture_copy(const InclinePicture *picture) {
  InclinePicture copy = *picture;
  if (copy.scene)
    incline_scene_ref(copy.scene);
  if (copy.highlight)
    incline_highlight_ref(copy.highlight);
  if (copy.basis)
    incline_analysis_ref(copy.basis);
  if (copy.comparison)
    incline_comparison_ref(copy.comparison);
  return copy;
}

void incline_picture_clear(InclinePicture *picture) {
  g_clear_pointer(&picture->scene, incline_scene_unref);
  g_clear_pointer(&picture->highlight, incline_highlight_unref);
  g_clear_pointer(&picture->basis, incline_analysis_unref);
  g_clear_pointer(&picture->comparison, incline_comparison_unref);
}

const InclineAnalysis *incline_picture_get_basis(const InclinePicture *picture) {
  return picture->basis ? picture->basis : picture->scene->analysis;
}

InclineRole incline_picture_get_role(const InclinePicture *picture, guint node) {
  return picture->highlight ? picture->highlight->node_roles[node] : INCLINE_ROLE_NONE;
}

/* What the user has asked for by name is shown whatever is hidden. */
gboolean incline_picture_shows_node(const InclinePicture *picture, guint node) {
  return incline_scene_shows(picture->scene, node) &&
         (!picture->hide_system || !incline_graph_is_outside(picture->scene->graph, node) ||
          incline_picture_get_role(picture, node) >= INCLINE_ROLE_CHAIN);
}

InclineRole incline_picture_get_edge_role(const InclinePicture *picture, guint edge) {
  return picture->highlight ? picture->highlight->edge_roles[edge] : INCLINE_ROLE_NONE;
}

static gboolean shows_end(const InclinePicture *picture, guint node) {
  return incline_picture_shows_node(picture, node) ||
         incline_scene_get_group_of(picture->scene, node) != INCLINE_NONE;
}

gboolean incline_picture_has_edge(const InclinePicture *picture, guint edge) {
  const InclineScene *scene = picture->scene;
  gboolean asked_for = incline_picture_get_edge_role(picture, edge) >= INCLINE_ROLE_CHAIN;
  if (!incline_scene_has_edge(scene, edge) ||
      (picture->hide_implied && scene->analysis->implied[edge] && !asked_for))
    return FALSE;
  return !picture->hide_system || (shows_end(picture, scene->graph->edges[edge].from) &&
                                   shows_end(picture, scene->graph->edges[edge].to));
}

static gboolean awakens_edge(const InclinePicture *picture, guint edge) {
  InclineRole role = incline_picture_get_edge_role(picture, edge);
  const InclineEdge *it = &picture->scene->graph->edges[edge];
  return role != INCLINE_ROLE_NONE &&
         (role >= INCLINE_ROLE_CHAIN || picture->highlight->edges->len <= MOST_AWAKENED ||
          it->from == picture->highlight->selected || it->to == picture->highlight->selected);
}

gboolean incline_picture_shows_edge(const InclinePicture *picture, guint edge) {
  return (!incline_scene_edge_is_quiet(picture->scene, edge) || awakens_edge(picture, edge)) &&
         incline_picture_has_edge(picture, edge);
}

const InclineBoxColours *incline_picture_get_role_colours(const InclinePicture *picture, InclineRole role) {
  const InclinePalette *palette = picture->palette;
  const InclineBoxColours *const colours[] = {
      [INCLINE_ROLE_NONE] = &palette->linked,       [INCLINE_ROLE_OUTGOING] = &palette->outgoing,
      [INCLINE_ROLE_INCOMING] = &palette->incoming, [INCLINE_ROLE_DEPENDENT] = &palette->chain,
      [INCLINE_ROLE_CHAIN] = &palette->chain,       [INCLINE_ROLE_MATCH] = &palette->match,
      [INCLINE_ROLE_SELECTED] = &palette->selected};
  return colours[role];
}

GArray *incline_picture_list_lit_edges(const InclinePicture *picture, InclineRect region) {
  const InclineScene *scene = picture->scene;
  GArray *lit = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; picture->highlight && i < picture->highlight->edges->len; i++) {
    guint edge = g_array_index(picture->highlight->edges, guint, i);
    if (incline_picture_shows_edge(picture, edge) && incline_scene_edge_may_cross(scene, edge, region))
      g_array_append_val(lit, edge);
  }
  return lit;
}

/* The nearest of `edges` within `reach`, or INCLINE_NONE. */
static guint find_edge(const InclinePicture *picture, const GArray *edges, InclinePoint point, double reach) {
  guint nearest = INCLINE_NONE;
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i), n_points = 0;
    if (!incline_picture_shows_edge(picture, edge))
      continue;
    const InclinePoint *points = incline_scene_get_route(picture->scene, edge, &n_points);
    double distance =
        picture->scene->counts && incline_rect_distance(picture->scene->counts[edge], point) == 0
            ? 0
            : incline_curve_measure_distance(points, n_points, point, reach);
    nearest = distance <= reach ? edge : nearest;
    reach = MIN(reach, distance);
  }
  return nearest;
}

InclineHit incline_picture_hit(const InclinePicture *picture, InclinePoint point, double reach) {
  g_return_val_if_fail(picture && picture->scene, (InclineHit){INCLINE_HIT_NOTHING});
  const InclineScene *scene = picture->scene;
  for (guint group = 0; group < scene->n_groups; group++)
    if (incline_rect_distance(scene->groups[group].box, point) == 0)
      return (InclineHit){INCLINE_HIT_GROUP, group};
  guint node = incline_rect_index_nearest(scene->box_index, point, reach);
  gboolean has_node = incline_picture_shows_node(picture, node);
  reach = has_node ? incline_rect_distance(scene->boxes[node], point) : reach;
  if (has_node && reach == 0)
    return (InclineHit){INCLINE_HIT_NODE, node};
  /* Where arrows run together, the one that stands out is meant. */
  InclineRect around = incline_rect_grow(incline_rect_around(&point, 1), reach + scene->text_size);
  g_autoptr(GArray) lit = incline_picture_list_lit_edges(picture, around);
  g_autoptr(GArray) all = incline_rect_index_query(scene->edge_index, around);
  guint edge = find_edge(picture, lit, point, reach);
  edge = edge != INCLINE_NONE ? edge : find_edge(picture, all, point, reach);
  if (edge != INCLINE_NONE && incline_scene_get_group_of_edge(scene, edge) == INCLINE_NONE)
    return (InclineHit){INCLINE_HIT_EDGE, edge};
  return has_node ? (InclineHit){INCLINE_HIT_NODE, node} : (InclineHit){INCLINE_HIT_NOTHING};
}

InclineRect incline_picture_get_highlight_bounds(const InclinePicture *picture) {
  const InclineHighlight *highlight = picture->highlight;
  InclineRect bounds = INCLINE_RECT_EMPTY;
  for (guint i = 0; highlight && i < highlight->nodes->len; i++)
    if (incline_picture_shows_node(picture, g_array_index(highlight->nodes, guint, i)))
      bounds = incline_rect_union(bounds, picture->scene->boxes[g_array_index(highlight->nodes, guint, i)]);
  for (guint i = 0; highlight && i < highlight->edges->len; i++)
    if (incline_picture_shows_edge(picture, g_array_index(highlight->edges, guint, i)))
      bounds = incline_rect_union(
          bounds, incline_scene_get_edge_bounds(picture->scene, g_array_index(highlight->edges, guint, i)));
  for (const InclineGroup *group = picture->scene->groups;
       group && group < picture->scene->groups + picture->scene->n_groups; group++)
    if (incline_picture_get_role(picture, group->member) != INCLINE_ROLE_NONE)
      bounds = incline_rect_union(bounds, group->box);
  return incline_rect_is_empty(bounds) ? picture->scene->content : incline_rect_grow(bounds, crop_margin);
}

char *incline_picture_describe_omissions(const InclinePicture *picture) {
  gboolean of_files = incline_kind_is_about_files(picture->scene->graph->kind);
  g_autoptr(GString) text = g_string_new(picture->scene->omissions);
  incline_text_add_sentence(text, of_files && picture->hide_system ? _("System headers are hidden.") : NULL);
  incline_text_add_sentence(text,
                            of_files && picture->hide_implied ? _("Implied includes are hidden.") : NULL);
  return text->len ? g_strdup(text->str) : NULL;
}
