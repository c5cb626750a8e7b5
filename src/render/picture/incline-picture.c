#include "incline-picture.h"

#include "incline-text.h"

/* Map pixels. */
static const double crop_margin = 16;

InclinePicture incline_picture_copy(const InclinePicture *picture) {
  InclinePicture copy = *picture;
  if (copy.scene)
    incline_scene_ref(copy.scene);
  if (copy.highlight)
    incline_highlight_ref(copy.highlight);
  return copy;
}

void incline_picture_clear(InclinePicture *picture) {
  g_clear_pointer(&picture->scene, incline_scene_unref);
  g_clear_pointer(&picture->highlight, incline_highlight_unref);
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

gboolean incline_picture_shows_edge(const InclinePicture *picture, guint edge) {
  const InclineScene *scene = picture->scene;
  gboolean lit = picture->highlight && picture->highlight->edge_roles[edge] != INCLINE_ROLE_NONE;
  gboolean traced = lit && picture->highlight->edge_roles[edge] == INCLINE_ROLE_CHAIN;
  if (scene->routes[edge].length == 0 || (picture->hide_implied && scene->analysis->implied[edge] && !traced))
    return FALSE;
  if (scene->quiet && scene->quiet[edge] && !lit)
    return FALSE;
  return !picture->hide_system || (incline_picture_shows_node(picture, scene->graph->edges[edge].from) &&
                                   incline_picture_shows_node(picture, scene->graph->edges[edge].to));
}

const InclineBoxColours *incline_picture_get_role_colours(const InclinePicture *picture, InclineRole role) {
  const InclinePalette *palette = picture->palette;
  const InclineBoxColours *const colours[] = {&palette->linked, &palette->outgoing, &palette->incoming,
                                              &palette->chain,  &palette->match,    &palette->selected};
  return colours[role];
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
  return incline_rect_is_empty(bounds) ? picture->scene->bounds : incline_rect_grow(bounds, crop_margin);
}

char *incline_picture_describe_omissions(const InclinePicture *picture) {
  gboolean of_files = incline_kind_is_about_files(picture->scene->graph->kind);
  g_autoptr(GString) text = g_string_new(picture->scene->omissions);
  incline_text_add_sentence(text, of_files && picture->hide_system ? _("System headers are hidden.") : NULL);
  incline_text_add_sentence(text,
                            of_files && picture->hide_implied ? _("Implied includes are hidden.") : NULL);
  return text->len ? g_strdup(text->str) : NULL;
}
