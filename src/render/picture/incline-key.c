#include "incline-key.h"

#include "incline-cell-look.h"
#include "incline-describe-changes.h"
#include "incline-describe.h"

static const guint all_traits = ~0U;

static void add_box_key(GArray *key, const char *meaning, InclineBoxStyle style) {
  InclineKeyEntry entry = {.meaning = meaning, .box = style};
  g_array_append_val(key, entry);
}

static void add_edge_key(GArray *key, const char *meaning, InclineEdgeStyle style) {
  /* In map pixels. A wider line would hide its dashes and its head on so short a sample. */
  const double widest = 2;
  InclineKeyEntry entry = {.meaning = meaning, .is_arrow = TRUE, .arrow = style};
  entry.arrow.width = MIN(style.width, widest);
  g_array_append_val(key, entry);
}

static void add_roles(GArray *key, const InclinePicture *picture) {
  const InclineHighlight *highlight = picture->highlight;
  InclineKind kind = picture->scene->graph->kind;
  gboolean is_of_files = incline_kind_is_about_files(kind);
  const char *const texts[] = {
      [INCLINE_ROLE_OUTGOING] =
          is_of_files ? _("Included by the selection") : incline_describe_relation(kind, INCLINE_OUT),
      [INCLINE_ROLE_INCOMING] =
          is_of_files ? _("Includes the selection") : incline_describe_relation(kind, INCLINE_IN),
      [INCLINE_ROLE_DEPENDENT] = _("Comes in only through it"),
      [INCLINE_ROLE_CHAIN] = _("Shortest chain"),
      [INCLINE_ROLE_MATCH] = _("Search match"),
      [INCLINE_ROLE_SELECTED] = _("Selected"),
  };
  gboolean present[G_N_ELEMENTS(texts)] = {FALSE};
  for (guint i = 0; highlight && i < highlight->nodes->len; i++) {
    guint node = g_array_index(highlight->nodes, guint, i);
    if (incline_look_shows_loss(incline_look_get_node_traits(picture->scene, node),
                                highlight->node_roles[node]))
      continue;
    present[highlight->node_roles[node]] |= incline_picture_shows_node(picture, node) ||
                                            incline_scene_get_group_of(picture->scene, node) != INCLINE_NONE;
  }
  if (highlight && highlight->selected_edge != INCLINE_NONE) {
    if (picture->scene->matrix)
      present[INCLINE_ROLE_SELECTED] = TRUE;
    else if (!incline_mask_removes(picture->scene->analysis->mask, highlight->selected_edge))
      add_edge_key(key, texts[INCLINE_ROLE_SELECTED],
                   incline_look_get_edge_style(picture, 0, INCLINE_ROLE_SELECTED));
    present[INCLINE_ROLE_OUTGOING] = present[INCLINE_ROLE_INCOMING] = FALSE;
  }
  for (InclineRole role = INCLINE_ROLE_SELECTED; role > INCLINE_ROLE_NONE; role--)
    if (present[role])
      add_box_key(key, texts[role], incline_look_get_box_style(picture, 0, role));
}

typedef struct {
  guint trait;
  const char *text;
} Meaning;

/* The colours of a role cover the grey of an outside header. */
static guint find_box_traits(const InclinePicture *picture) {
  guint present = picture->scene->group_of ? INCLINE_TRAIT_FOLDER : 0;
  for (guint node = 0; node < picture->scene->graph->n_nodes; node++) {
    if (!incline_picture_shows_node(picture, node))
      continue;
    guint covered = incline_picture_get_role(picture, node) == INCLINE_ROLE_NONE ? 0 : INCLINE_TRAIT_OUTSIDE;
    present |= incline_look_get_node_traits(picture->scene, node) & ~covered;
  }
  return present;
}

static void add_name_keys(GArray *key, const InclinePicture *picture) {
  const InclineGraph *graph = picture->scene->graph;
  gboolean any_probable = FALSE, any_nameless = FALSE;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (incline_picture_shows_node(picture, node) && !incline_node_get_full_name(&graph->nodes[node])) {
      any_probable |= graph->nodes[node].probable_name != NULL;
      any_nameless |= graph->nodes[node].probable_name == NULL;
    }
  InclineBoxStyle style =
      incline_look_get_box_style(picture, INCLINE_TRAIT_UNNAMED | INCLINE_TRAIT_OUTSIDE, INCLINE_ROLE_NONE);
  InclineKeyEntry probable = {.meaning = _("Probable name"), .box = style, .box_text = "a?"};
  InclineKeyEntry nameless = {.meaning = _("Name not known"), .box = style, .box_text = "?"};
  if (any_probable)
    g_array_append_val(key, probable);
  /* A recorded box has room to say "unnamed". */
  if (any_nameless && picture->scene->layout != INCLINE_LAYOUT_RECORDED)
    g_array_append_val(key, nameless);
}

static void add_box_traits(GArray *key, const InclinePicture *picture, guint wanted) {
  const InclineGraph *graph = picture->scene->graph;
  const Meaning meanings[] = {
      {INCLINE_TRAIT_ADDED, incline_describe_mark(graph, INCLINE_MARK_ADDED)},
      {INCLINE_TRAIT_REMOVED, incline_describe_mark(graph, INCLINE_MARK_REMOVED)},
      {INCLINE_TRAIT_MOVED, incline_describe_mark(graph, INCLINE_MARK_MOVED)},
      {INCLINE_TRAIT_NOT_INCLUDED, _("No longer included")},
      {INCLINE_TRAIT_NOT_INCLUDING, _("No longer includes it")},
      {INCLINE_TRAIT_FOLDER, _("Folder, with its number of files")},
      {incline_kind_is_about_files(graph->kind) ? INCLINE_TRAIT_OUTSIDE : 0, _("System header")},
      {INCLINE_TRAIT_TRUNCATED, _("Truncated by Doxygen")},
      {INCLINE_TRAIT_CYCLIC, _("In a cycle")},
  };
  guint present = find_box_traits(picture);
  for (const Meaning *it = meanings; it < meanings + G_N_ELEMENTS(meanings); it++)
    if (it->trait & present & wanted)
      add_box_key(key, it->text, incline_look_get_box_style(picture, it->trait, INCLINE_ROLE_NONE));
  if (INCLINE_TRAIT_UNNAMED & present & wanted)
    add_name_keys(key, picture);
}

static void add_figure_key(GArray *key, const InclinePicture *picture, const char *meaning,
                           const char *figure, double share) {
  InclineKeyEntry entry = {.meaning = meaning,
                           .box = incline_look_get_box_style(picture, 0, INCLINE_ROLE_NONE),
                           .box_text = figure};
  incline_look_add_weight(picture, share, &entry.box.colours);
  g_array_append_val(key, entry);
}

static const char *describe_parents(const InclineScene *scene) {
  if (!incline_kind_is_about_files(scene->graph->kind))
    return _("Reached from 3 boxes");
  return incline_scene_get_outward(scene) == INCLINE_OUT ? _("Included by 3 of these files")
                                                         : _("Includes 3 of these files");
}

static void add_annotations(GArray *key, const InclinePicture *picture) {
  const double sample_share = 0.2;
  const InclineScene *scene = picture->scene;
  gboolean has_counts = FALSE, has_parents = FALSE, has_shares = FALSE;
  for (guint node = 0; scene->annotations && node < scene->graph->n_nodes; node++) {
    has_counts |= scene->annotations[node].count == INCLINE_FOLD_CLOSED;
    has_parents |= scene->annotations[node].n_parents > 1;
    has_shares |= scene->annotations[node].share > 0;
  }
  if (has_parents)
    add_figure_key(key, picture, describe_parents(scene), "×3", 0);
  if (has_shares)
    add_figure_key(key, picture, _("Share of all lines that comes in only through it"), "20%", sample_share);
  if (has_counts)
    add_figure_key(key, picture, _("4 boxes are folded into it"), "+4", 0);
}

/* NULL where a plain arrow needs no words. */
static const char *describe_plain_arrow(const InclinePicture *picture, gboolean any_certain) {
  const InclineGraph *graph = picture->scene->graph;
  if (picture->scene->counts)
    return _("Number of includes");
  if (!incline_graph_is_complete(graph))
    return _("Certain; others may be missing");
  return any_certain && !picture->highlight ? incline_describe_relation(graph->kind, INCLINE_OUT) : NULL;
}

static void add_edge_traits(GArray *key, const InclinePicture *picture, guint wanted) {
  const InclineGraph *graph = picture->scene->graph;
  const Meaning meanings[] = {
      {INCLINE_TRAIT_ADDED, incline_describe_mark(graph, INCLINE_MARK_ADDED)},
      {INCLINE_TRAIT_REMOVED, incline_describe_mark(graph, INCLINE_MARK_REMOVED)},
      {INCLINE_TRAIT_TO_CUT, _("Include to cut")},
      {INCLINE_TRAIT_STRUCK_OUT, _("Struck out")},
      {INCLINE_TRAIT_AGAINST_LAYERS, incline_describe_mark(graph, INCLINE_MARK_AGAINST_LAYERS)},
      {INCLINE_TRAIT_PROBABLE, _("Probable")},
      {INCLINE_TRAIT_CONDITIONAL, _("Under an #if")},
      {INCLINE_TRAIT_IMPLIED, _("Implied by another include")},
  };
  guint present = 0;
  gboolean any_certain = FALSE;
  for (guint edge = 0; edge < graph->n_edges; edge++)
    if (incline_picture_shows_edge(picture, edge)) {
      present |= incline_look_get_edge_traits(picture->scene, edge);
      any_certain |= incline_edge_is_certain(&graph->edges[edge]);
    }
  const char *plain = wanted == all_traits ? describe_plain_arrow(picture, any_certain) : NULL;
  if (plain)
    add_edge_key(key, plain, incline_look_get_edge_style(picture, 0, INCLINE_ROLE_NONE));
  for (const Meaning *it = meanings; it < meanings + G_N_ELEMENTS(meanings); it++)
    if (it->trait & present & wanted)
      add_edge_key(key, it->text, incline_look_get_edge_style(picture, it->trait, INCLINE_ROLE_NONE));
}

static void add_cell_key(GArray *key, const char *meaning, const char *text, InclineBoxColours colours) {
  InclineKeyEntry entry = {.meaning = meaning, .box = {.colours = colours, .border = 1}, .box_text = text};
  g_array_append_val(key, entry);
}

static void add_cells(GArray *key, const InclinePicture *picture) {
  const double sample_weight = 0.25;
  const InclineFolders *folders = picture->scene->matrix->folders;
  const struct {
    const char *meaning, *text;
  } kinds[INCLINE_N_CELL_KINDS] = {
      [INCLINE_CELL_PLAIN] = {_("Number of includes"), "8"},
      [INCLINE_CELL_AGAINST_LAYERS] = {_("Against the layers"), "1"},
      [INCLINE_CELL_CUT] = {_("Left after striking out"), "0"},
      [INCLINE_CELL_NEW] = {_("New dependency"), "+1"},
      [INCLINE_CELL_GONE] = {_("Dependency gone"), "−1"},
      [INCLINE_CELL_GROWN] = {_("More includes"), "+2"},
      [INCLINE_CELL_SHRUNK] = {_("Fewer includes"), "−2"},
      [INCLINE_CELL_EVEN] = {_("As many, but others"), "±"},
  };
  gboolean is_present[INCLINE_N_CELL_KINDS] = {FALSE}, has_neighbours = FALSE, has_dots = FALSE;
  for (guint i = 0; i < folders->dependencies->len; i++) {
    const InclineDependency *cell = &g_array_index(folders->dependencies, InclineDependency, i);
    is_present[incline_cell_get_kind(cell, folders->comparison != NULL)] = TRUE;
    has_dots |= incline_matrix_cell_is_dot(picture->scene->matrix, cell);
    has_neighbours |= folders->boxes[cell->from].is_neighbour || folders->boxes[cell->to].is_neighbour;
  }
  for (InclineCellKind kind = 0; kind < INCLINE_N_CELL_KINDS; kind++)
    if (is_present[kind])
      add_cell_key(key, kinds[kind].meaning, kinds[kind].text,
                   incline_cell_get_colours(picture->palette, kind, sample_weight, INCLINE_ROLE_NONE));
  if (has_dots)
    add_cell_key(key, _("One file includes another"), "•",
                 incline_cell_get_colours(picture->palette, INCLINE_CELL_PLAIN, 0, INCLINE_ROLE_NONE));
  InclineColour outside = incline_cell_get_neighbour_colour(picture->palette);
  if (has_neighbours)
    add_cell_key(key, _("Outside the folder; only the files involved"), NULL,
                 (InclineBoxColours){outside, outside});
  InclineBoxColours heading = {picture->palette->band, picture->palette->band, picture->palette->linked.text};
  add_cell_key(key, _("Folder, with its number of files"), "a/ 5", heading);
}

GArray *incline_key_list(const InclinePicture *picture) {
  g_return_val_if_fail(picture && picture->scene && picture->palette, NULL);
  GArray *key = g_array_new(FALSE, FALSE, sizeof(InclineKeyEntry));
  add_roles(key, picture);
  if (picture->scene->matrix) {
    add_cells(key, picture);
  } else {
    add_box_traits(key, picture, all_traits);
    add_annotations(key, picture);
    add_edge_traits(key, picture, all_traits);
  }
  return key;
}

GArray *incline_key_list_changes(const InclinePicture *picture) {
  g_return_val_if_fail(picture && picture->scene && picture->palette, NULL);
  GArray *key = g_array_new(FALSE, FALSE, sizeof(InclineKeyEntry));
  if (!picture->scene->matrix) {
    add_box_traits(key, picture, INCLINE_TRAITS_OF_CHANGE);
    add_edge_traits(key, picture, INCLINE_TRAITS_OF_CHANGE | INCLINE_TRAIT_TO_CUT);
  } else if (picture->scene->matrix->folders->comparison) {
    add_cells(key, picture);
  }
  return key;
}

void incline_key_draw_sample(const InclineKeyEntry *entry, const InclinePen *pen, InclinePoint at) {
  /* Map pixels. */
  const double head_length = 10, middle_of_pixel = 0.5;
  double right = at.x + INCLINE_SAMPLE_WIDTH;
  if (entry->is_arrow) {
    double y = at.y + middle_of_pixel;
    InclinePoint start = {at.x, y}, base = {right - head_length, y},
                 route[] = {start, start, base, base, {right, y}};
    incline_pen_draw_edge(pen, route, G_N_ELEMENTS(route), &entry->arrow);
    return;
  }
  InclineRect box = {at.x, at.y - INCLINE_SAMPLE_HEIGHT / 2.0, right, at.y + INCLINE_SAMPLE_HEIGHT / 2.0};
  g_autoptr(InclineLabel) label =
      entry->box_text ? incline_label_new_sized(entry->box_text, 0, INCLINE_LABEL_PLAIN, pen->text_size)
                      : NULL;
  incline_pen_draw_box(pen, box, label, &entry->box);
}
