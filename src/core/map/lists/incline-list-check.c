#include "incline-list-check.h"

#include "incline-edge-set.h"
#include "incline-replay.h"

/* The entries from each linked box to another, as edges; a doubtful one is probable. */
static GArray *list_steps(const InclineLists *lists) {
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < incline_lists_file(lists, box)->n_entries; i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      InclineEdge step = {.from = box,
                          .to = entry->target,
                          .evidence = entry->choice == INCLINE_NONE ? INCLINE_RECORDED : INCLINE_PROBABLE};
      if (incline_lists_is_linked_box(lists, entry->target))
        g_array_append_val(steps, step);
    }
  return steps;
}

static gboolean reaches_all_linked(const InclineLists *walk) {
  g_autofree guint8 *seen = g_new0(guint8, walk->n_boxes);
  g_autofree guint *queue = g_new(guint, walk->n_boxes);
  guint count = 1;
  queue[0] = walk->root;
  seen[walk->root] = TRUE;
  for (guint head = 0; head < count; head++)
    for (guint i = 0; i < incline_lists_file(walk, queue[head])->n_entries; i++) {
      guint next = incline_lists_entry(walk, queue[head], i)->target;
      if (next < walk->n_boxes && !seen[next]) {
        seen[next] = TRUE;
        queue[count++] = next;
      }
    }
  for (guint box = 0; box < walk->n_boxes; box++)
    if (!seen[box] && incline_lists_file(walk, box)->linked)
      return FALSE;
  return TRUE;
}

static gboolean may_have_cycle(const InclineLists *walk, const GArray *steps) {
  g_autofree guint *waiting = g_new0(guint, walk->n_boxes);
  g_autofree guint *queue = g_new(guint, walk->n_boxes);
  guint count = 0;
  for (guint i = 0; i < steps->len; i++) {
    const InclineEdge *step = &g_array_index(steps, InclineEdge, i);
    waiting[step->to] += step->to != step->from;
  }
  for (guint box = 0; box < walk->n_boxes; box++)
    if (waiting[box] == 0)
      queue[count++] = box;
  for (guint head = 0; head < count; head++)
    for (guint i = 0; i < incline_lists_file(walk, queue[head])->n_entries; i++) {
      guint next = incline_lists_entry(walk, queue[head], i)->target;
      if (!incline_lists_is_linked_box(walk, next) || next == queue[head])
        continue;
      waiting[next]--;
      if (waiting[next] == 0)
        queue[count++] = next;
    }
  return count < walk->n_boxes;
}

/* Every edge leads to another row, and to a lower one unless there are cycles. */
static gboolean fits_rows(const InclineLists *walk, gboolean has_all_steps) {
  g_autoptr(GArray) steps = list_steps(walk);
  gboolean must_descend = has_all_steps && !may_have_cycle(walk, steps);
  for (guint i = 0; i < steps->len; i++) {
    const InclineEdge *step = &g_array_index(steps, InclineEdge, i);
    const InclineNode *inner = incline_lists_box(walk, step->from),
                      *outer = incline_lists_box(walk, step->to);
    if (!incline_edge_is_certain(step) || inner == outer || inner->placed || outer->placed)
      continue;
    if (outer->box.y0 < inner->box.y1 && (must_descend || outer->box.y1 > inner->box.y0))
      return FALSE;
  }
  return TRUE;
}

/* Where the map's arrows are known, the lists must state the same. */
static gboolean fits_arrows(const InclineLists *lists) {
  const GArray *arrows = lists->map->arrows;
  g_autoptr(GArray) stated = list_steps(lists);
  g_autoptr(GArray) to_be_stated = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  for (guint i = 0; i < arrows->len; i++) {
    const InclineEdge *arrow = &g_array_index(arrows, InclineEdge, i);
    if (incline_lists_file(lists, arrow->from)->closed && incline_lists_file(lists, arrow->to)->is_read)
      g_array_append_val(to_be_stated, *arrow);
  }
  g_autoptr(InclineEdgeSet) drawn = incline_edge_set_new(arrows, INCLINE_RECORDED);
  g_autoptr(InclineEdgeSet) possible = incline_edge_set_new(stated, INCLINE_PROBABLE);
  return incline_edge_set_covers(drawn, stated, FALSE) &&
         incline_edge_set_covers(possible, to_be_stated, FALSE);
}

/* Doxygen draws all of the root's includes, or no graph. */
static gboolean has_all_root_includes(const InclineLists *lists) {
  for (guint i = 0; i < incline_lists_file(lists, lists->root)->n_entries; i++) {
    const InclineListEntry *entry = incline_lists_entry(lists, lists->root, i);
    if (entry->choice == INCLINE_NONE && entry->target >= lists->n_boxes &&
        incline_lists_file(lists, entry->target)->linked)
      return FALSE;
  }
  return TRUE;
}

static gboolean includes_a_box(const InclineLists *lists, guint box) {
  for (guint i = 0; i < incline_lists_file(lists, box)->n_entries; i++)
    if (incline_lists_is_linked_box(lists, incline_lists_entry(lists, box, i)->target))
      return TRUE;
  return FALSE;
}

/* In an included-by map, every box but the root includes another. */
static gboolean has_no_loose_includer(const InclineLists *lists) {
  for (guint box = 0; box < lists->n_boxes; box++)
    if (box != lists->root && incline_lists_file(lists, box)->closed && !includes_a_box(lists, box))
      return FALSE;
  return TRUE;
}

gboolean incline_lists_fit(const InclineLists *lists, InclineDirection outward) {
  const InclineMap *map = lists->map;
  g_autoptr(InclineLists) reversed = outward == INCLINE_IN ? incline_lists_reverse(lists) : NULL;
  const InclineLists *walk = reversed ? reversed : lists;
  gboolean are_closed = incline_lists_are_closed(lists),
           any_unlinked = incline_lists_have_unlinked_box(lists);
  if (!map->runs_rightward && !fits_rows(walk, are_closed))
    return FALSE;
  if (incline_map_is_damaged(map))
    return TRUE;
  gboolean fits_root =
      outward == INCLINE_OUT ? has_all_root_includes(lists) : any_unlinked || has_no_loose_includer(lists);
  if (!fits_root || (map->has_all_arrows && !fits_arrows(lists)))
    return FALSE;
  if (!are_closed)
    return TRUE;
  /* With HIDE_UNDOC_RELATIONS=NO, the way to a box may lead through a file that has no page. */
  if (!reaches_all_linked(walk))
    return any_unlinked && (outward == INCLINE_IN || map->has_all_arrows);
  return incline_replay_fits_order(walk) || (any_unlinked && map->has_all_arrows);
}

/* Graphviz lists the boxes by their lowest-numbered neighbour on the root's side, and then by number. */
gboolean incline_lists_fit_listing_order(const InclineLists *lists, InclineDirection outward) {
  g_autoptr(InclineLists) reversed = outward == INCLINE_OUT ? incline_lists_reverse(lists) : NULL;
  const InclineLists *inward = reversed ? reversed : lists;
  guint previous_lister = 0, previous_number = 0;
  for (guint box = 0; box < lists->n_boxes; box++) {
    guint number = incline_lists_box(lists, box)->walk_number;
    if (box == lists->root || !incline_lists_file(lists, box)->linked || number == 0)
      continue;
    guint least = previous_lister + (number < previous_number), lister = INCLINE_NONE;
    for (guint i = 0; i < incline_lists_file(inward, box)->n_entries; i++) {
      const InclineListEntry *entry = incline_lists_entry(inward, box, i);
      guint other = incline_lists_is_linked_box(lists, entry->target)
                        ? incline_lists_box(lists, entry->target)->walk_number
                        : INCLINE_NONE;
      if (other < least && entry->choice == INCLINE_NONE)
        return FALSE;
      lister = other >= least ? MIN(lister, other) : lister;
    }
    if (lister >= number)
      return FALSE;
    previous_lister = lister;
    previous_number = number;
  }
  return TRUE;
}

gboolean incline_lists_speak_for(const InclineLists *lists, InclineDirection outward) {
  if (outward == INCLINE_OUT)
    return includes_a_box(lists, lists->root) ||
           (incline_lists_have_unlinked_box(lists) && incline_lists_file(lists, lists->root)->n_entries > 0);
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < incline_lists_file(lists, box)->n_entries; i++)
      if (box != lists->root && incline_lists_entry(lists, box, i)->target == lists->root)
        return TRUE;
  return FALSE;
}

gboolean incline_lists_cover_many(const InclineMap *map, guint n_found) {
  const double least_share = 1.0 / 3;
  guint n_linked = 0;
  for (guint box = 0; box < incline_map_count(map); box++)
    n_linked += incline_map_box(map, box)->href != NULL;
  return n_found > 0 && n_found >= least_share * n_linked;
}
