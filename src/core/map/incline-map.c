#include "incline-map.h"

/* Map pixels, as in Doxygen's default style. */
static const double picture_margin = 5, line_box_height = 27, box_padding = 24, character_width = 7;

InclineMap *incline_map_new(const char *file) {
  InclineMap *map = g_new0(InclineMap, 1);
  map->draft = incline_draft_new(file);
  map->name = map->draft->file;
  map->strips = g_array_new(FALSE, FALSE, sizeof(InclineStrip));
  map->strip_points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  map->arrows = g_array_sized_new(FALSE, FALSE, sizeof(InclineEdge), 1);
  map->causes = g_array_new(FALSE, FALSE, sizeof(InclineArrowCause));
  return map;
}

void incline_map_free(InclineMap *map) {
  g_clear_pointer(&map->draft, incline_draft_free);
  g_array_unref(map->strips);
  g_array_unref(map->strip_points);
  g_array_unref(map->arrows);
  g_array_unref(map->causes);
  g_free(map->links);
  g_free(map);
}

gboolean incline_map_has_all_names(const InclineMap *map) {
  for (guint box = 0; box < incline_map_count(map); box++)
    if (!incline_map_box(map, box)->name)
      return FALSE;
  return TRUE;
}

gboolean incline_map_may_lack_neighbours(const InclineMap *map) {
  for (guint box = 0; box < incline_map_count(map); box++)
    if (incline_map_box(map, box)->truncated != INCLINE_NO && !incline_map_box(map, box)->omitted)
      return TRUE;
  return FALSE;
}

/* Doxygen 1.4 draws from left to right, and later versions from the top down. */
static InclineRect find_margin(const InclineMap *map, double width) {
  InclineRect all = INCLINE_RECT_EMPTY, top_row = INCLINE_RECT_EMPTY, left_column = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < incline_map_count(map); i++)
    all = incline_rect_union(all, incline_map_box(map, i)->box);
  if (incline_rect_is_empty(all))
    return (InclineRect){picture_margin, picture_margin, picture_margin + width,
                         picture_margin + line_box_height};
  for (guint i = 0; i < incline_map_count(map); i++) {
    InclineRect box = incline_map_box(map, i)->box;
    if (box.y0 < all.y0 + line_box_height)
      top_row = incline_rect_union(top_row, box);
    if (box.x0 < all.x0 + 2 * line_box_height)
      left_column = incline_rect_union(left_column, box);
  }
  gboolean room_above = all.y0 >= 2 * line_box_height, room_left = all.x0 >= 3 * line_box_height;
  if (room_left && (!room_above || map->runs_rightward)) {
    double y = incline_rect_centre(left_column).y - line_box_height / 2;
    double right = MIN(picture_margin + width, all.x0 - line_box_height);
    return (InclineRect){picture_margin, floor(y), right, floor(y) + line_box_height};
  }
  double x = floor(MAX(picture_margin, incline_rect_centre(top_row).x - width / 2));
  double y = room_above ? picture_margin : all.y1 + 2 * line_box_height;
  return (InclineRect){x, y, x + width, y + line_box_height};
}

void incline_map_place_root(InclineMap *map) {
  InclineDraft *draft = map->draft;
  if (draft->root != INCLINE_NONE || !draft->root_name)
    return;
  double width = box_padding + character_width * (double)g_utf8_strlen(draft->root_name, -1);
  draft->root = incline_draft_add_node(draft, find_margin(map, width));
  InclineNode *root = incline_draft_node(draft, draft->root);
  root->id = "node1";
  root->name = root->path = draft->root_name;
  root->walk_number = 1;
  root->placed = TRUE;
}

void incline_map_learn_direction(InclineMap *map, InclineDirection outward) {
  if (!incline_map_is_about_files(map) || map->draft->direction >= INCLINE_DIRECTION_KNOWN)
    return;
  map->draft->kind = incline_kind_of_include_map(outward);
  map->draft->direction = INCLINE_DIRECTION_KNOWN;
}

InclineRoute incline_map_add_route(InclineMap *map, const InclinePoint *curve, guint length,
                                   gboolean reversed, InclinePoint tip) {
  InclineRoute route = {map->draft->points->len, length + 1};
  g_array_set_size(map->draft->points, route.start + route.length);
  InclinePoint *points = &g_array_index(map->draft->points, InclinePoint, route.start);
  for (guint i = 0; i < length; i++)
    points[i] = curve[reversed ? length - 1 - i : i];
  points[length] = tip;
  return route;
}

void incline_map_add_arrow(InclineMap *map, InclineEdge arrow) {
  if (!map->has_all_arrows)
    g_array_append_val(map->arrows, arrow);
}

void incline_map_offer_all_arrows(InclineMap *map, GArray *arrows) {
  gboolean has_routes = arrows->len > 0 && g_array_index(arrows, InclineEdge, 0).route.length > 0;
  if (map->has_all_arrows && !has_routes && !incline_map_is_damaged(map))
    return;
  g_array_unref(map->arrows);
  map->arrows = g_array_ref(arrows);
  map->has_all_arrows = map->has_all_candidates = TRUE;
}

void incline_map_learn_links(InclineMap *map, guint box, InclineLinks links) {
  /* Boxes that are added later come from a drawing, which leaves nothing to guess. */
  if (!map->links) {
    map->n_links = incline_map_count(map);
    map->links = g_new0(guint8, map->n_links);
  }
  if (!map->has_all_arrows)
    map->links[box] = (guint8)MAX(map->links[box], links);
}

void incline_map_learn_omissions(InclineMap *map, guint box, InclineAnswer truncated,
                                 const GPtrArray *omitted) {
  InclineNode *node = incline_map_box(map, box);
  if (!node->omitted && node->truncated != INCLINE_NO)
    node->omitted = incline_draft_keep_list(map->draft, omitted);
  if (node->truncated == INCLINE_UNKNOWN)
    node->truncated = truncated;
}

static int compare_ends(gconstpointer left, gconstpointer right) {
  const InclineArrowCause *a = left, *b = right;
  return a->from != b->from ? INCLINE_COMPARE(a->from, b->from) : INCLINE_COMPARE(a->to, b->to);
}

/* Of several causes of one arrow, the one that says most for it comes first. */
static int compare_causes(gconstpointer left, gconstpointer right) {
  static const int strength[] = {[INCLINE_NO] = 0, [INCLINE_UNKNOWN] = 1, [INCLINE_YES] = 2};
  const InclineArrowCause *a = left, *b = right;
  if (compare_ends(a, b) != 0)
    return compare_ends(a, b);
  if (a->holds != b->holds)
    return strength[b->holds] - strength[a->holds];
  if (!a->directive.line != !b->directive.line)
    return a->directive.line ? -1 : 1;
  if (!a->directive.spelling != !b->directive.spelling)
    return a->directive.spelling ? -1 : 1;
  return (a->directive.condition != NULL) - (b->directive.condition != NULL);
}

static const InclineArrowCause *find_cause(const InclineMap *map, const InclineEdge *arrow) {
  const InclineArrowCause wanted = {.from = arrow->from, .to = arrow->to};
  const InclineArrowCause *causes = (InclineArrowCause *)map->causes->data;
  guint low = 0;
  for (guint high = map->causes->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (compare_ends(&causes[middle], &wanted) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low < map->causes->len && compare_ends(&causes[low], &wanted) == 0 ? &causes[low] : NULL;
}

static const char *name_box(const InclineMap *map, guint box) {
  const char *name = incline_node_get_full_name(incline_map_box(map, box));
  return name ? name : _("unnamed");
}

static void report_denied(InclineMap *map, const InclineEdge *example, guint count) {
  /* Translators: the two %s are file names. */
  incline_draft_add_notice(
      map->draft,
      ngettext(
          "Doxygen drew %u arrow that the files’ own includes deny: that from %s to %s. It is shown as probable.",
          "Doxygen drew %u arrows that the files’ own includes deny, such as that from %s to %s. They are shown as probable.",
          count),
      count, name_box(map, example->from), name_box(map, example->to));
}

/* That Doxygen drew an arrow does not make it true. Returns whether any certain one is in doubt. */
static gboolean weigh_arrows(InclineMap *map) {
  g_array_sort(map->causes, compare_causes);
  const InclineEdge *denied = NULL;
  guint n_denied = 0, n_doubted = 0;
  for (guint i = 0; i < map->arrows->len; i++) {
    InclineEdge *arrow = &g_array_index(map->arrows, InclineEdge, i);
    const InclineArrowCause *cause = find_cause(map, arrow);
    if (cause)
      incline_edge_set_directive(arrow, cause->directive);
    if (cause && cause->holds != INCLINE_YES && incline_edge_is_certain(arrow)) {
      n_doubted++;
      n_denied += cause->holds == INCLINE_NO;
      denied = !denied && cause->holds == INCLINE_NO ? arrow : denied;
    }
    if (map->is_leftover || (cause && cause->holds != INCLINE_YES))
      arrow->evidence = INCLINE_PROBABLE;
  }
  if (denied)
    report_denied(map, denied, n_denied);
  map->draft->gaps |= n_doubted > 0 ? INCLINE_GAP_GUESSED : 0;
  return n_doubted > 0 || map->is_leftover;
}

/* Repeats each arrow for its further directives, which the draft will gather in one edge. */
static void add_further_directives(InclineMap *map) {
  const InclineArrowCause *causes = (InclineArrowCause *)map->causes->data;
  guint n_arrows = map->arrows->len;
  for (guint i = 0; i < n_arrows; i++) {
    InclineEdge arrow = g_array_index(map->arrows, InclineEdge, i);
    const InclineArrowCause *first = find_cause(map, &arrow);
    if (!first)
      continue;
    for (const InclineArrowCause *cause = first + 1;
         cause < causes + map->causes->len && compare_ends(cause, first) == 0; cause++)
      if (cause->directive.line > 0 && cause->holds == first->holds) {
        incline_edge_set_directive(&arrow, cause->directive);
        g_array_append_val(map->arrows, arrow);
      }
  }
}

/* Doxygen draws no box that its walk does not reach, so the root leads to all of them by whichever arrows. */
static void settle_ancestors(InclineMap *map, gboolean arrows_in_doubt) {
  for (guint box = 0; box < incline_map_count(map); box++) {
    InclineNode *node = incline_map_box(map, box);
    if (arrows_in_doubt || map->has_all_arrows || box == map->draft->root)
      node->ancestor = INCLINE_NONE;
    else if (node->ancestor == INCLINE_NONE)
      node->ancestor = map->draft->root;
  }
}

static void state_types(InclineMap *map) {
  for (guint box = 0; box < incline_map_count(map); box++) {
    InclineNode *node = incline_map_box(map, box);
    gboolean is_own = box == map->draft->root || node->key || node->path;
    node->type = is_own && !node->external ? incline_node_type_of_name(incline_node_get_full_name(node))
                                           : INCLINE_NODE_OUTSIDE;
  }
}

/* Pages and sources of other versions may each have guessed the same name for a different box. One of the two
 * is wrong, and nothing tells which. */
static void drop_clashing_guesses(InclineMap *map) {
  g_autoptr(GHashTable) box_of_guess = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint box = 0; box < incline_map_count(map); box++) {
    InclineNode *node = incline_map_box(map, box);
    if (!node->probable_name || incline_map_is_linked(map, box))
      continue;
    InclineNode *rival = g_hash_table_lookup(box_of_guess, node->probable_name);
    if (rival)
      rival->probable_name = node->probable_name = NULL;
    else
      g_hash_table_insert(box_of_guess, (gpointer)node->probable_name, node);
  }
}

/* Pages of another version may have guessed at names that a DOT file or the sources have told since. */
static void drop_outdated_guesses(InclineMap *map) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint box = 0; box < incline_map_count(map); box++)
    if (!incline_map_is_linked(map, box) && incline_map_box(map, box)->name)
      g_hash_table_add(names, (gpointer)incline_map_box(map, box)->name);
  for (guint box = 0; box < incline_map_count(map); box++) {
    InclineNode *node = incline_map_box(map, box);
    if (node->probable_name && (node->name || g_hash_table_contains(names, node->probable_name)))
      node->probable_name = NULL;
  }
}

/* The order of the boxes tells one way to each, but savings hang on whether there is another. */
static gboolean lacks_most_arrows(const InclineMap *map) {
  if (map->has_all_candidates)
    return FALSE;
  guint n_linked = 0, n_listed = 0;
  for (guint box = 0; box < incline_map_count(map); box++)
    if (incline_map_is_linked(map, box)) {
      n_linked++;
      n_listed += map->links && box < map->n_links && map->links[box] != INCLINE_LINKS_OPEN;
    }
  return 2 * n_listed <= n_linked;
}

InclineGraph *incline_map_finish(InclineMap *map) {
  map->draft->lacks_most_edges = lacks_most_arrows(map);
  gboolean arrows_in_doubt = weigh_arrows(map);
  add_further_directives(map);
  if (incline_map_is_about_files(map)) {
    settle_ancestors(map, arrows_in_doubt);
    state_types(map);
    drop_outdated_guesses(map);
    drop_clashing_guesses(map);
  }
  InclineDraft *draft = g_steal_pointer(&map->draft);
  draft->gaps |= map->has_all_arrows ? 0 : INCLINE_GAP_UNRECORDED;
  draft->gaps |= map->is_leftover ? INCLINE_GAP_STALE : 0;
  g_array_append_vals(draft->edges, map->arrows->data, map->arrows->len);
  incline_map_free(map);
  return incline_draft_finish(draft);
}
