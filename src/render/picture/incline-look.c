#include "incline-look.h"

#include "incline-arrows.h"

/* Map pixels. */
static const double plain_width = 1, marked_width = 1.5, lit_width = 2, chain_width = 2.5, large_text = 17;

/* In sizes of the text. */
static const double far_drop = 12;

/* So many arrows that stand out would run into each other if they were wide. */
enum { CROWD = 400 };

/* Among so few, no arrow gets in the way. */
enum { FEW_BOXES = 40 };

/* How far each recedes into what is behind it. */
static const double lost_fill_fade = 0.4, lost_border_fade = 0.5, entailed_fade = 0.6,
                    against_layers_fade = 0.25, unnamed_text_fade = 0.2;

/* Factors on the palette's calm. Dashes are paler as they are, and the few lines of a Tree can be stronger.
 */
static const double calm_of_borders = 0.3, calm_of_minor_edges = 1.3, calm_of_dashes = 0.75,
                    calm_of_branches = 0.6, calm_of_lost_edges = 1.9;

/* Few boxes bring in more than a third of all, and nearly every one brings in something. */
static const double fully_shaded_share = 0.35, least_shaded_share = 0.015;

static InclineColour recede(const InclinePicture *picture, InclineColour colour, double share) {
  return incline_colour_mix(colour, picture->palette->background, share);
}

static guint get_mark_traits(InclineMark mark) {
  static const guint traits[] = {[INCLINE_MARK_ADDED] = INCLINE_TRAIT_ADDED,
                                 [INCLINE_MARK_REMOVED] = INCLINE_TRAIT_REMOVED,
                                 [INCLINE_MARK_MOVED] = INCLINE_TRAIT_MOVED,
                                 [INCLINE_MARK_AGAINST_LAYERS] = INCLINE_TRAIT_AGAINST_LAYERS};
  return traits[mark];
}

static guint get_loss_traits(const InclineScene *scene, guint node) {
  static const guint traits[] = {[INCLINE_LOSS_NOT_INCLUDED] = INCLINE_TRAIT_NOT_INCLUDED,
                                 [INCLINE_LOSS_NOT_INCLUDING] = INCLINE_TRAIT_NOT_INCLUDING};
  return scene->losses ? traits[scene->losses[node]] : 0;
}

/* Between a project's folders the arrows against the layers tell of the cycles, and counts of the rest. */
static gboolean is_of_project_folders(const InclineScene *scene) {
  return scene->analysis->folders != NULL;
}

guint incline_look_get_node_traits(const InclineScene *scene, guint node) {
  const InclineNode *it = &scene->graph->nodes[node];
  gboolean is_outside =
      it->type == INCLINE_NODE_OUTSIDE || (it->type == INCLINE_NODE_OTHER && !it->href && !it->key);
  gboolean is_cyclic =
      !is_of_project_folders(scene) && incline_components_node_is_cyclic(scene->analysis->components, node);
  return get_mark_traits(it->mark) | get_loss_traits(scene, node) | (is_outside ? INCLINE_TRAIT_OUTSIDE : 0) |
         (incline_scene_is_named(scene, node) ? 0 : INCLINE_TRAIT_UNNAMED) |
         (node == scene->graph->root || node == scene->centre ? INCLINE_TRAIT_ROOT : 0) |
         (it->n_files > 0 ? INCLINE_TRAIT_FOLDER : 0) |
         (it->truncated == INCLINE_YES ? INCLINE_TRAIT_TRUNCATED : 0) |
         (is_cyclic ? INCLINE_TRAIT_CYCLIC : 0);
}

static gboolean is_far(const InclineScene *scene, const InclineEdge *edge) {
  double drop = fabs(scene->boxes[edge->from].y0 - scene->boxes[edge->to].y0),
         least = far_drop * scene->text_size;
  if (edge->count > 0)
    return drop > 2 * least;
  return scene->layout == INCLINE_LAYOUT_OVERVIEW && scene->n_boxes > FEW_BOXES &&
         drop > CLAMP(scene->bounds.y1 / 5, least, 3 * least);
}

guint incline_look_get_edge_traits(const InclineScene *scene, guint edge) {
  const InclineAnalysis *analysis = scene->analysis;
  const InclineEdge *it = &scene->graph->edges[edge];
  guint branch = incline_scene_edge_is_branch(scene, edge) ? INCLINE_TRAIT_BRANCH : 0;
  if (incline_mask_removes(analysis->mask, edge))
    return branch | INCLINE_TRAIT_STRUCK_OUT;
  guint traits =
      branch | get_mark_traits(it->mark) | (incline_edge_is_certain(it) ? 0 : INCLINE_TRAIT_PROBABLE);
  /* The arrow of a closed group is that of just one of its files. */
  if (incline_scene_get_group_of_edge(scene, edge) != INCLINE_NONE)
    return traits & INCLINE_TRAIT_PROBABLE;
  if (incline_scene_edge_is_to_cut(scene, edge))
    return traits | INCLINE_TRAIT_TO_CUT;
  traits |= (is_far(scene, it) ? INCLINE_TRAIT_FAR : 0) |
            (incline_arrows_follows_its_file(scene->graph, edge) ? INCLINE_TRAIT_ENTAILED : 0);
  if (is_of_project_folders(scene))
    return traits;
  return traits | (get_loss_traits(scene, it->from) & INCLINE_TRAIT_NOT_INCLUDED) |
         (get_loss_traits(scene, it->to) & INCLINE_TRAIT_NOT_INCLUDING) |
         (it->condition ? INCLINE_TRAIT_CONDITIONAL : 0) |
         (analysis->implied[edge] && !branch ? INCLINE_TRAIT_IMPLIED : 0) |
         (incline_components_edge_is_cyclic(analysis->components, it) ? INCLINE_TRAIT_CYCLIC : 0);
}

static double get_calm(const InclinePicture *picture) {
  return picture->scene->layout == INCLINE_LAYOUT_RECORDED ? 0 : picture->palette->calm;
}

/* Lines grow with the text of a slide. */
static double get_line_growth(const InclinePicture *picture) {
  const double largest_plain_text = 15;
  return MAX(picture->scene->text_size / largest_plain_text, 1);
}

static InclineBadge get_change_badge(guint traits) {
  if (traits & INCLINE_TRAIT_ADDED)
    return INCLINE_BADGE_ADDED;
  if (traits & INCLINE_TRAIT_REMOVED)
    return INCLINE_BADGE_REMOVED;
  return traits & INCLINE_TRAIT_MOVED ? INCLINE_BADGE_MOVED : INCLINE_BADGE_NONE;
}

/* What only another map has was not taken from this one. */
static const InclineBoxColours *get_removed_colours(const InclinePicture *picture) {
  return picture->scene->graph->joins_two_roots ? &picture->palette->chain : &picture->palette->removed;
}

static InclineBoxColours get_box_colours(const InclinePicture *picture, guint traits) {
  const InclinePalette *palette = picture->palette;
  if (traits & INCLINE_TRAIT_ADDED)
    return palette->added;
  if (traits & INCLINE_TRAIT_MOVED)
    return palette->moved;
  if (traits & INCLINE_TRAIT_REMOVED)
    return *get_removed_colours(picture);
  if (traits & INCLINE_TRAIT_LOST)
    return (InclineBoxColours){.fill = recede(picture, palette->removed.fill, lost_fill_fade),
                               .border = recede(picture, palette->removed.border, lost_border_fade),
                               .text = palette->removed.text};
  if (traits & INCLINE_TRAIT_ROOT)
    return palette->root;
  if (traits & INCLINE_TRAIT_OUTSIDE)
    return palette->unlinked;
  InclineBoxColours colours = traits & INCLINE_TRAIT_FOLDER ? palette->folder : palette->linked;
  if (get_calm(picture) > 0)
    colours.border = recede(picture, palette->calm_edge, calm_of_borders * get_calm(picture));
  return colours;
}

gboolean incline_look_shows_loss(guint traits, InclineRole role) {
  return traits & INCLINE_TRAIT_LOST &&
         (role == INCLINE_ROLE_OUTGOING || role == INCLINE_ROLE_INCOMING || role == INCLINE_ROLE_DEPENDENT);
}

static InclineBoxColours get_colours_in_role(const InclinePicture *picture, guint traits, InclineRole role) {
  if (incline_look_shows_loss(traits, role))
    return picture->palette->removed;
  return role == INCLINE_ROLE_NONE ? get_box_colours(picture, traits)
                                   : *incline_picture_get_role_colours(picture, role);
}

InclineBoxStyle incline_look_get_box_style(const InclinePicture *picture, guint traits, InclineRole role) {
  gboolean is_lit = role != INCLINE_ROLE_NONE;
  gboolean has_room_for_bold = get_calm(picture) == 0 || picture->scene->text_size >= large_text;
  gboolean is_bold = traits & INCLINE_TRAIT_ROOT || (is_lit && has_room_for_bold);
  InclineBoxStyle style = {.colours = get_colours_in_role(picture, traits, role),
                           .border = is_bold && !(traits & INCLINE_TRAIT_UNNAMED) ? lit_width : plain_width,
                           .badge = get_change_badge(traits),
                           .barred = role == INCLINE_ROLE_INCOMING,
                           .struck = traits & (INCLINE_TRAIT_LOST | INCLINE_TRAIT_REMOVED) &&
                                     !picture->scene->graph->joins_two_roots,
                           .truncated = (traits & INCLINE_TRAIT_TRUNCATED) != 0,
                           .cyclic = (traits & INCLINE_TRAIT_CYCLIC) != 0,
                           .emphatic = is_lit};
  if (traits & INCLINE_TRAIT_UNNAMED)
    style.colours.text =
        incline_colour_mix(style.colours.text, style.colours.fill, unnamed_text_fade + get_calm(picture) / 2);
  return style;
}

void incline_look_add_weight(const InclinePicture *picture, double share, InclineBoxColours *colours) {
  if (share < least_shaded_share)
    return;
  /* By the root of the share, since most are small and would else look alike. */
  double strength = MIN(sqrt(share / fully_shaded_share), 1);
  const InclineBoxColours *heavy = &picture->palette->heavy;
  colours->fill = incline_colour_mix(colours->fill, heavy->fill, strength);
  colours->border = incline_colour_mix(colours->border, heavy->border, strength);
  colours->text = incline_colour_mix(colours->text, heavy->text, strength);
}

static double get_lit_width(const InclinePicture *picture, InclineRole role) {
  if (role == INCLINE_ROLE_CHAIN || role == INCLINE_ROLE_SELECTED)
    return chain_width;
  if (picture->highlight && picture->highlight->edges->len > CROWD)
    return plain_width;
  return picture->scene->layout == INCLINE_LAYOUT_RECORDED && role != INCLINE_ROLE_DEPENDENT ? lit_width
                                                                                             : marked_width;
}

/* What a mark says matters more than why the arrow stands out. */
static void mark_edge(InclineEdgeStyle *style, const InclinePicture *picture, guint traits) {
  const InclinePalette *palette = picture->palette;
  if (traits & INCLINE_TRAIT_STRUCK_OUT) {
    style->colour = palette->removed.border;
    style->width = MAX(style->width, lit_width);
    style->badge = INCLINE_BADGE_STRUCK_OUT;
  } else if (traits & INCLINE_TRAIT_TO_CUT) {
    style->colour = palette->removed.border;
    style->width = MAX(style->width, lit_width);
    style->badge = INCLINE_BADGE_TO_CUT;
  } else if (traits & INCLINE_TRAIT_AGAINST_LAYERS) {
    style->colour = recede(picture, palette->cycle, style->emphatic ? 0 : against_layers_fade);
  } else if (get_change_badge(traits) != INCLINE_BADGE_NONE) {
    gboolean is_entailed = (traits & INCLINE_TRAIT_ENTAILED) != 0;
    InclineColour colour =
        traits & INCLINE_TRAIT_ADDED ? palette->added.border : get_removed_colours(picture)->border;
    style->colour = recede(picture, colour, is_entailed && !style->emphatic ? entailed_fade : 0);
    style->width = MAX(style->width, is_entailed ? plain_width : marked_width);
    style->badge = is_entailed ? INCLINE_BADGE_NONE : get_change_badge(traits);
  }
  if (traits & (INCLINE_TRAIT_STRUCK_OUT | INCLINE_TRAIT_AGAINST_LAYERS | INCLINE_TRAIT_REMOVED))
    style->line = INCLINE_LINE_DOTTED;
}

InclineEdgeStyle incline_look_get_edge_style(const InclinePicture *picture, guint traits, InclineRole role) {
  const InclinePalette *palette = picture->palette;
  double calm =
      get_calm(picture) * (traits & (INCLINE_TRAIT_IMPLIED | INCLINE_TRAIT_FAR) ? calm_of_minor_edges : 1);
  calm *= traits & INCLINE_TRAIT_PROBABLE ? calm_of_dashes : 1;
  calm *= traits & INCLINE_TRAIT_BRANCH ? calm_of_branches : 1;
  InclineEdgeStyle style = {
      .colour = calm > 0 ? incline_colour_mix(palette->calm_edge, palette->background, calm) : palette->edge,
      .width = plain_width,
      .line = traits & INCLINE_TRAIT_PROBABLE ? INCLINE_LINE_DASHED : INCLINE_LINE_SOLID,
      .badge = traits & INCLINE_TRAIT_CONDITIONAL ? INCLINE_BADGE_CONDITION : INCLINE_BADGE_NONE,
      .badge_place = traits & INCLINE_TRAIT_BRANCH ? INCLINE_BADGE_AT_END : INCLINE_BADGE_HALFWAY,
      .fine = picture->scene->branches != NULL,
      .hollow = (traits & INCLINE_TRAIT_IMPLIED) != 0};
  if (role != INCLINE_ROLE_NONE) {
    style.colour = incline_picture_get_role_colours(picture, role)->border;
    style.width = get_lit_width(picture, role);
    style.emphatic = style.width > plain_width;
  } else if (traits & INCLINE_TRAIT_LOST) {
    style.colour = recede(picture, palette->removed.border, calm_of_lost_edges * palette->calm);
  } else if (traits & INCLINE_TRAIT_CYCLIC) {
    style.colour = incline_colour_mix(palette->cycle, palette->background, calm / 2);
  }
  mark_edge(&style, picture, traits);
  style.width *= get_line_growth(picture);
  return style;
}
