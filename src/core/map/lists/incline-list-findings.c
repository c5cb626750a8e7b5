#include "incline-list-findings.h"

#include "incline-edge-set.h"
#include "incline-list-alignment.h"
#include "incline-path.h"

#include <string.h>

/* A wrong name misleads more than a wrong arrow to an unnamed box, so a name needs more than even odds. */
static const double least_chance_of_name = 0.6;

static guint count_entries(const InclineLists *lists, guint file) {
  return incline_lists_file(lists, file)->n_entries;
}

/* A box is labelled as its parent in the walk spells it; the parent is the last includer numbered before it.
 */
static void take_labels(const InclineLists *lists, InclineMap *map) {
  g_autofree guint *best = g_new0(guint, lists->n_boxes);
  g_autofree const char **labels = g_new0(const char *, lists->n_boxes);
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      if (!incline_lists_is_linked_box(lists, entry->target) || entry->target == lists->root)
        continue;
      guint number = incline_map_box(map, box)->walk_number;
      guint merit = 1 + (number < incline_map_box(map, entry->target)->walk_number ? number : 0);
      if (merit > best[entry->target]) {
        best[entry->target] = merit;
        labels[entry->target] = entry->name;
      }
    }
  for (guint box = 0; box < lists->n_boxes; box++)
    if (labels[box])
      incline_map_box(map, box)->name = incline_draft_keep(map->draft, labels[box]);
}

/* Per file: its box, or INCLINE_NONE. */
static guint *find_boxes(const InclineLists *lists, const InclineReplay *replay) {
  guint *box_of_file = incline_indices_new(lists->files->len);
  for (guint box = 0; box < lists->n_boxes; box++) {
    guint file = replay ? replay->file_of_box[box] : box;
    if (file != INCLINE_NONE)
      box_of_file[file] = box;
  }
  return box_of_file;
}

static void add_cause(InclineMap *map, InclineArrowCause cause, InclineEdgeDirective directive) {
  cause.directive =
      (InclineEdgeDirective){.line = directive.line,
                             .spelling = incline_draft_keep(map->draft, directive.spelling),
                             .condition = incline_draft_keep(map->draft, directive.condition),
                             .branch_path = incline_draft_keep(map->draft, directive.branch_path)};
  g_array_append_val(map->causes, cause);
}

static void add_causes(InclineMap *map, guint from, guint to, const InclineListEntry *entry) {
  InclineArrowCause cause = {.from = from, .to = to, .holds = entry->holds};
  add_cause(map, cause, entry->directive);
  for (guint i = 0; entry->repeats && i < entry->repeats->len; i++)
    add_cause(map, cause, g_array_index(entry->repeats, InclineEdgeDirective, i));
}

static void take_causes(const InclineLists *lists, const guint *box_of_file, InclineMap *map) {
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      if (box_of_file[entry->target] == INCLINE_NONE)
        continue;
      add_causes(map, box, box_of_file[entry->target], entry);
      /* Doxygen does not look into such a file, which may well include other boxes. */
      if (incline_lists_file(lists, entry->target)->may_include)
        map->draft->gaps |= INCLINE_GAP_UNREAD_FILE;
    }
}

/* A label may have other folders, and on Windows other capitals, than the directive. The caller frees it. */
static char *spell_mention(guint box, const char *name) {
  g_autofree char *base = g_ascii_strdown(incline_path_base(name), -1);
  return g_strdup_printf("%u/%s", box, base);
}

/* Up to 1.8.18, Doxygen gives a file the includes of the outside headers that it includes. */
static void deny_unlisted_arrows(const InclineLists *lists, InclineMap *map) {
  g_autoptr(GHashTable) mentions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < count_entries(lists, box); i++)
      g_hash_table_add(mentions, spell_mention(box, incline_lists_entry(lists, box, i)->name));
  for (guint i = 0; i < map->arrows->len; i++) {
    const InclineEdge *arrow = &g_array_index(map->arrows, InclineEdge, i);
    const char *name = incline_lists_file(lists, arrow->to)->name;
    g_autofree char *mention =
        name && incline_lists_file(lists, arrow->from)->closed ? spell_mention(arrow->from, name) : NULL;
    InclineArrowCause denial = {.from = arrow->from, .to = arrow->to, .holds = INCLINE_NO};
    if (mention && !g_hash_table_contains(mentions, mention))
      g_array_append_val(map->causes, denial);
  }
}

static gboolean leads_outward(const InclineMap *map, guint from, guint to) {
  const InclineNode *inner = incline_map_box(map, from), *outer = incline_map_box(map, to);
  double step = map->runs_rightward ? outer->box.x0 - inner->box.x0
                                    : incline_rect_centre(outer->box).y - incline_rect_centre(inner->box).y;
  const double rounding = 4;
  return map->draft->kind == INCLINE_KIND_INCLUDES ? step > rounding : step < -rounding;
}

/* In an included-by map a box is there because it includes another, so its only candidate is certain. */
static gboolean has_one_way_in(const InclineLists *lists, guint box) {
  guint n_candidates = 0;
  for (guint i = 0; i < count_entries(lists, box); i++)
    n_candidates += incline_lists_is_linked_box(lists, incline_lists_entry(lists, box, i)->target);
  return n_candidates == 1 && incline_lists_file(lists, box)->closed && box != lists->root;
}

/* Doxygen draws every edge between two boxes, so what the lists state is so without any replay. */
static void take_stated_arrows(const InclineLists *lists, InclineMap *map) {
  gboolean is_all_linked = !incline_lists_have_unlinked_box(lists);
  gboolean needs_a_way_in =
      map->draft->kind == INCLINE_KIND_INCLUDED_BY && is_all_linked && !incline_map_is_damaged(map);
  gboolean are_all = is_all_linked && incline_lists_are_closed(lists);
  g_autoptr(GArray) arrows = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  for (guint box = 0; box < lists->n_boxes; box++) {
    gboolean is_forced = needs_a_way_in && has_one_way_in(lists, box), any_doubt = FALSE;
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      if (!incline_lists_is_linked_box(lists, entry->target))
        continue;
      gboolean is_certain = is_forced || entry->choice == INCLINE_NONE;
      InclineEdge arrow = {
          .from = box, .to = entry->target, .evidence = is_certain ? INCLINE_RECORDED : INCLINE_PROBABLE};
      any_doubt |= !is_certain;
      if (is_certain || leads_outward(map, box, entry->target))
        g_array_append_val(arrows, arrow);
    }
    are_all &= !any_doubt;
    if (incline_lists_file(lists, box)->closed)
      incline_map_learn_links(map, box, any_doubt ? INCLINE_LINKS_LIKELY : INCLINE_LINKS_KNOWN);
  }
  if (are_all)
    incline_map_offer_all_arrows(map, arrows);
  for (guint i = 0; i < arrows->len && !are_all; i++)
    incline_map_add_arrow(map, g_array_index(arrows, InclineEdge, i));
}

static void take_replayed_arrows(const InclineLists *lists, const InclineReplay *replay, InclineMap *map) {
  gboolean are_all = incline_lists_are_closed(lists) && replay->has_all_arrows;
  if (are_all)
    incline_map_offer_all_arrows(map, replay->arrows);
  for (guint i = 0; i < replay->arrows->len && !are_all; i++) {
    const InclineEdge *arrow = &g_array_index(replay->arrows, InclineEdge, i);
    if (incline_edge_is_certain(arrow) || leads_outward(map, arrow->from, arrow->to))
      incline_map_add_arrow(map, *arrow);
  }
}

/* Doxygen starts with no macro defined, so it seldom takes a condition as true of which a necessary part
 * negates nothing. */
static gboolean needs_a_macro(const InclineListEntry *entry) {
  if (entry->choice == INCLINE_NONE || !entry->directive.condition)
    return FALSE;
  int depth = 0;
  gboolean part_negates = FALSE;
  for (const char *at = entry->directive.condition; *at; at++) {
    depth += (*at == '(') - (*at == ')');
    part_negates |= *at == '!';
    if (depth > 0 || !g_str_has_prefix(at, "&&"))
      continue;
    if (!part_negates)
      return TRUE;
    part_negates = FALSE;
  }
  return !part_negates;
}

/* Another version may have a different header of the same width in a box's place. That is to be feared where
 * the box is explained only by includes that need a macro. */
static void take_replayed_names(const InclineLists *lists, const InclineReplay *replay, InclineMap *map) {
  g_autofree guint8 *is_expected = g_new0(guint8, lists->files->len);
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      is_expected[entry->target] |= !lists->is_from_sources || !needs_a_macro(entry);
    }
  for (guint box = 0; box < lists->n_boxes; box++) {
    guint file = replay->file_of_box[box];
    if (incline_lists_file(lists, box)->linked || file == INCLINE_NONE || file == box)
      continue;
    const char *name = incline_draft_keep(map->draft, incline_lists_file(lists, file)->name);
    if (is_expected[file])
      incline_map_box(map, box)->name = name;
    else
      incline_map_box(map, box)->probable_name = name;
  }
}

static void take_replayed_omissions(const InclineLists *lists, const InclineReplay *replay, InclineMap *map) {
  for (guint box = 0; box < lists->n_boxes; box++) {
    const InclineListFile *file = incline_lists_file(lists, box);
    g_autoptr(GPtrArray) omitted = g_ptr_array_new();
    gboolean may_be_truncated = file->linked && !file->closed;
    for (guint i = 0; i < file->n_entries; i++) {
      may_be_truncated |= replay->maybe_omitted[file->first_entry + i];
      if (replay->times_omitted[file->first_entry + i] == replay->n_solutions)
        g_ptr_array_add(omitted, (gpointer)incline_lists_entry(lists, box, i)->name);
    }
    InclineAnswer truncated = may_be_truncated && box != lists->root ? INCLINE_UNKNOWN : INCLINE_NO;
    incline_map_learn_omissions(map, box, omitted->len > 0 ? INCLINE_YES : truncated, omitted);
  }
}

/* Without a replay, an unlinked file may be one of the unnamed boxes, if the map has any. */
static void take_omitted_includes(const InclineLists *lists, InclineMap *map) {
  gboolean any_unnamed = FALSE;
  for (guint box = 0; box < lists->n_boxes; box++)
    any_unnamed |= !incline_lists_file(lists, box)->linked && !incline_lists_file(lists, box)->name;
  for (guint box = 0; box < lists->n_boxes; box++) {
    g_autoptr(GPtrArray) omitted = g_ptr_array_new();
    gboolean is_truncated = FALSE, is_all_drawn = incline_lists_file(lists, box)->closed;
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      gboolean linked = incline_lists_file(lists, entry->target)->linked;
      if (entry->target < lists->n_boxes)
        continue;
      is_all_drawn = FALSE;
      is_truncated |= linked && entry->choice == INCLINE_NONE && !incline_map_is_damaged(map);
      if (entry->choice == INCLINE_NONE && (linked || !any_unnamed))
        g_ptr_array_add(omitted, (gpointer)entry->name);
    }
    InclineAnswer truncated = is_all_drawn || box == lists->root ? INCLINE_NO : INCLINE_UNKNOWN;
    incline_map_learn_omissions(map, box, is_truncated ? INCLINE_YES : truncated, omitted);
  }
}

void incline_lists_take(const InclineLists *lists, const InclineReplay *replay, InclineMap *map) {
  g_return_if_fail(lists->map == map && map->draft->root == lists->root);
  gboolean is_outward = map->draft->kind == INCLINE_KIND_INCLUDES;
  gboolean is_replayed = replay && incline_replay_succeeded(replay);
  g_autofree guint *box_of_file = find_boxes(lists, is_replayed ? replay : NULL);
  map->draft->gaps |= lists->gaps;
  if (is_outward && !map->has_labels)
    take_labels(lists, map);
  take_causes(lists, box_of_file, map);
  if (is_outward && map->has_labels)
    deny_unlisted_arrows(lists, map);
  if (is_replayed) {
    take_replayed_names(lists, replay, map);
    take_replayed_omissions(lists, replay, map);
    take_replayed_arrows(lists, replay, map);
    map->has_all_candidates = TRUE;
    return;
  }
  map->unlinked_may_include |= !replay || !replay->gave_up;
  take_stated_arrows(lists, map);
  if (replay && replay->n_solutions > 0)
    take_replayed_arrows(lists, replay, map);
  if (is_outward)
    take_omitted_includes(lists, map);
}

GArray *incline_lists_suppose_arrows(const InclineLists *lists, const InclineReplay *replay,
                                     InclineFollowed followed) {
  g_autofree guint *box_of_file = find_boxes(lists, replay);
  g_autoptr(InclineEdgeSet) possible = replay ? incline_edge_set_new(replay->arrows, INCLINE_PROBABLE) : NULL;
  GArray *arrows = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  for (guint i = 0; replay && i < replay->arrows->len; i++)
    if (incline_edge_is_certain(&g_array_index(replay->arrows, InclineEdge, i)))
      g_array_append_val(arrows, g_array_index(replay->arrows, InclineEdge, i));
  for (guint box = 0; box < lists->n_boxes; box++)
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      InclineEdge arrow = {.from = box, .to = box_of_file[entry->target]};
      if (arrow.to == INCLINE_NONE || (replay && !incline_edge_set_has(possible, box, arrow.to)))
        continue;
      gboolean is_certain = !replay && entry->choice == INCLINE_NONE;
      gboolean is_supposed = followed == INCLINE_FOLLOWED_ALL ||
                             (followed == INCLINE_FOLLOWED_WITHOUT_MACROS && !needs_a_macro(entry));
      if (is_certain || (is_supposed && leads_outward(lists->map, box, arrow.to)))
        g_array_append_val(arrows, arrow);
    }
  return arrows;
}

static void take_probable_names(const InclineLists *lists, const InclineAlignedFile *aligned,
                                InclineMap *map) {
  for (guint file = lists->n_boxes; file < lists->files->len; file++)
    if (aligned[file].box != INCLINE_NONE && aligned[file].chance >= least_chance_of_name)
      incline_map_box(map, aligned[file].box)->probable_name = aligned[file].name;
}

/* Which earlier box leads to an unnamed one, the map's order tells better than a doubtful pairing. */
static gboolean is_left_to_the_order(const InclineMap *map, guint from, guint to) {
  const InclineNode *target = incline_map_box(map, to);
  return !incline_map_is_linked(map, to) && !target->name && !target->probable_name &&
         incline_map_box(map, from)->walk_number < target->walk_number;
}

guint incline_lists_take_likely(const InclineLists *lists, InclineMap *map) {
  g_return_val_if_fail(lists->map == map && map->draft->root == lists->root, 0);
  g_autoptr(InclineDeduction) deduction = map->has_all_arrows ? NULL : incline_deduction_new(map);
  g_autofree InclineAlignedFile *aligned = incline_lists_align(lists, deduction);
  take_probable_names(lists, aligned, map);
  guint n_unplaced = 0;
  for (guint box = 0; box < lists->n_boxes; box++) {
    for (guint i = 0; i < count_entries(lists, box); i++) {
      const InclineListEntry *entry = incline_lists_entry(lists, box, i);
      guint target = aligned[entry->target].box;
      gboolean has_place = target != INCLINE_NONE && leads_outward(map, box, target) &&
                           (!deduction || incline_deduction_allows(deduction, box, target));
      /* An included-by map never shows what else its files include. */
      n_unplaced += target == INCLINE_NONE && map->draft->kind == INCLINE_KIND_INCLUDES &&
                    entry->choice == INCLINE_NONE;
      if (!has_place || is_left_to_the_order(map, box, target))
        continue;
      incline_map_add_arrow(map, (InclineEdge){.from = box, .to = target, .evidence = INCLINE_PROBABLE});
      gboolean is_identified = target == entry->target || incline_map_box(map, target)->probable_name;
      if (is_identified && entry->holds == INCLINE_YES)
        add_causes(map, box, target, entry);
    }
    if (incline_lists_file(lists, box)->closed)
      incline_map_learn_links(map, box, INCLINE_LINKS_LIKELY);
  }
  return n_unplaced;
}
