#include "incline-picture.h"

#include "incline-curve.h"
#include "incline-describe.h"
#include "incline-text.h"

/* Where more arrows than this stand out, the quiet ones among them would be a blur that takes long to draw.
 */
enum { MOST_AWAKENED = 3000 };

/* Map pixels: the length that the quiet arrows of one highlight share among them. The thousands of includers
 * of a header in a picture that is hundreds of screens high would take a minute to draw. */
static const double awakened_length = 2e7;

InclinePicture incline_picture_copy(const InclinePicture *picture) {
  InclinePicture copy = *picture;
  if (copy.scene)
    incline_scene_ref(copy.scene);
  if (copy.highlight)
    incline_highlight_ref(copy.highlight);
  if (copy.what_if)
    incline_analysis_ref(copy.what_if);
  if (copy.comparison)
    incline_comparison_ref(copy.comparison);
  return copy;
}

void incline_picture_clear(InclinePicture *picture) {
  g_clear_pointer(&picture->scene, incline_scene_unref);
  g_clear_pointer(&picture->highlight, incline_highlight_unref);
  g_clear_pointer(&picture->what_if, incline_analysis_unref);
  g_clear_pointer(&picture->comparison, incline_comparison_unref);
}

const InclineAnalysis *incline_picture_get_what_if(const InclinePicture *picture) {
  return picture->what_if ? picture->what_if : picture->scene->analysis;
}

InclineRole incline_picture_get_role(const InclinePicture *picture, guint node) {
  return picture->highlight ? picture->highlight->node_roles[node] : INCLINE_ROLE_NONE;
}

/* A way that was hidden would seem not to exist. */
static gboolean hides_system(const InclinePicture *picture) {
  return picture->hide_system && !picture->scene->ways;
}

static gboolean hides_implied(const InclinePicture *picture) {
  return picture->hide_implied && !picture->scene->ways;
}

/* What the user has asked for by name is shown whatever is hidden. */
gboolean incline_picture_shows_node(const InclinePicture *picture, guint node) {
  return incline_scene_shows(picture->scene, node) &&
         (!hides_system(picture) || !incline_graph_is_outside(picture->scene->graph, node) ||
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
  if (!incline_scene_has_edge(scene, edge))
    return FALSE;
  gboolean asked_for = incline_picture_get_edge_role(picture, edge) >= INCLINE_ROLE_CHAIN;
  gboolean is_hidden = hides_implied(picture) && scene->analysis->implied[edge] && !asked_for &&
                       !incline_scene_edge_is_branch(scene, edge);
  if (is_hidden)
    return FALSE;
  return !hides_system(picture) || (shows_end(picture, scene->graph->edges[edge].from) &&
                                    shows_end(picture, scene->graph->edges[edge].to));
}

/* Whether the quiet arrows between other boxes than the selected one stay quiet although they stand out. The
 * gaps of a Tree have room for the arrows of just one box. */
static gboolean awakens_only_own_arrows(const InclinePicture *picture) {
  return picture->scene->branches || picture->highlight->edges->len > MOST_AWAKENED;
}

static gboolean may_awaken(const InclinePicture *picture, guint edge) {
  InclineRole role = incline_picture_get_edge_role(picture, edge);
  if (role == INCLINE_ROLE_NONE)
    return FALSE;
  return role >= INCLINE_ROLE_CHAIN || picture->highlight->is_own_edge[edge] ||
         !awakens_only_own_arrows(picture);
}

/* How many arrows share `awakened_length`, at most. */
static guint count_awakened(const InclinePicture *picture) {
  const InclineGraph *graph = picture->scene->graph;
  guint selected = picture->highlight->selected;
  if (selected == INCLINE_NONE || !awakens_only_own_arrows(picture))
    return picture->highlight->edges->len;
  return incline_graph_edges_of(graph, selected, INCLINE_OUT).length +
         incline_graph_edges_of(graph, selected, INCLINE_IN).length;
}

static gboolean is_too_long_to_awaken(const InclinePicture *picture, guint edge) {
  const InclineScene *scene = picture->scene;
  const InclineEdge *it = &scene->graph->edges[edge];
  if (incline_picture_get_edge_role(picture, edge) >= INCLINE_ROLE_CHAIN ||
      !incline_scene_shows(scene, it->from) || !incline_scene_shows(scene, it->to))
    return FALSE;
  double length = fabs(scene->boxes[it->from].y0 - scene->boxes[it->to].y0);
  return length * count_awakened(picture) > awakened_length;
}

static gboolean awakens_edge(const InclinePicture *picture, guint edge) {
  return may_awaken(picture, edge) && !is_too_long_to_awaken(picture, edge);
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

/* A trunk belongs to one of its branches only while that stands out. */
static double measure_distance_to_edge(const InclinePicture *picture, guint edge, InclinePoint point,
                                       double reach) {
  const InclineScene *scene = picture->scene;
  if (scene->counts && incline_rect_distance(scene->counts[edge], point) == 0)
    return 0;
  guint n_points = 0;
  const InclinePoint *points = incline_picture_get_edge_role(picture, edge) >= INCLINE_ROLE_CHAIN
                                   ? incline_scene_get_route(scene, edge, &n_points)
                                   : incline_scene_get_own_route(scene, edge, &n_points);
  return incline_curve_measure_distance(points, n_points, point, reach);
}

/* The nearest of `edges` within `reach`, or INCLINE_NONE. */
static guint find_edge(const InclinePicture *picture, const GArray *edges, InclinePoint point, double reach) {
  guint nearest = INCLINE_NONE;
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i);
    if (!incline_picture_shows_edge(picture, edge))
      continue;
    double distance = measure_distance_to_edge(picture, edge, point, reach);
    nearest = distance <= reach ? edge : nearest;
    reach = MIN(reach, distance);
  }
  return nearest;
}

static gboolean holds_point(InclineRect rect, InclinePoint point) {
  return incline_rect_encloses(rect, incline_rect_around(&point, 1));
}

static InclineHitKind find_part_of_box(const InclineScene *scene, guint node, InclinePoint point) {
  const InclineAnnotation *annotation = incline_scene_get_annotation(scene, node);
  if (holds_point(incline_annotation_find_triangle(annotation, scene->boxes[node], scene->text_size), point))
    return INCLINE_HIT_BRANCH;
  if (holds_point(incline_annotation_find_count(annotation, scene->boxes[node], scene->text_size), point))
    return annotation->branch == INCLINE_FOLD_CLOSED ? INCLINE_HIT_BRANCH : INCLINE_HIT_UNNAMED;
  return INCLINE_HIT_NODE;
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
    return (InclineHit){find_part_of_box(scene, node, point), node};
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

static char *describe_folds(const InclineScene *scene) {
  guint count = 0;
  for (guint node = 0; scene->folded_into && node < scene->graph->n_nodes; node++)
    count += scene->folded_into[node] != INCLINE_NONE;
  if (count == 0)
    return NULL;
  return incline_describe_count(
      ngettext("%s box is folded into +1.", "%s boxes are folded into +1, +2 and so on.", count), count);
}

static char *describe_branches(const InclineScene *scene) {
  if (!scene->branches)
    return NULL;
  guint count = 0;
  for (guint edge = 0; edge < scene->graph->n_edges; edge++)
    count += incline_scene_edge_is_quiet(scene, edge);
  if (count == 0)
    return NULL;
  return incline_describe_count(
      ngettext("%s more arrow is counted in ×2.", "%s more arrows are counted in ×2, ×3 and so on.", count),
      count);
}

static const char *describe_long_arrows(const InclinePicture *picture) {
  for (guint i = 0; picture->highlight && i < picture->highlight->edges->len; i++) {
    guint edge = g_array_index(picture->highlight->edges, guint, i);
    if (incline_scene_edge_is_quiet(picture->scene, edge) && may_awaken(picture, edge) &&
        is_too_long_to_awaken(picture, edge))
      return _("So many arrows are highlighted that the longest are left out.");
  }
  return NULL;
}

char *incline_picture_describe_hidden(const InclinePicture *picture) {
  gboolean of_files = incline_kind_is_about_files(picture->scene->graph->kind);
  g_autoptr(GString) text = g_string_new(NULL);
  incline_text_add_sentence(text, describe_long_arrows(picture));
  incline_text_add_sentence(text, of_files && hides_system(picture) ? _("System headers are hidden.") : NULL);
  incline_text_add_sentence(text,
                            of_files && hides_implied(picture) ? _("Implied includes are hidden.") : NULL);
  return text->len ? g_strdup(text->str) : NULL;
}

char *incline_picture_describe_omissions(const InclinePicture *picture) {
  g_autofree char *hidden = incline_picture_describe_hidden(picture);
  g_autofree char *branches = describe_branches(picture->scene);
  g_autofree char *folds = describe_folds(picture->scene);
  g_autoptr(GString) text = g_string_new(picture->scene->omissions);
  incline_text_add_sentence(text, branches);
  incline_text_add_sentence(text, folds);
  incline_text_add_sentence(text, hidden);
  return text->len ? g_strdup(text->str) : NULL;
}
