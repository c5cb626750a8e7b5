#include "incline-lists.h"

#include "incline-path.h"

#include <string.h>

InclineLists *incline_lists_new(const InclineMap *map) {
  InclineLists *lists = g_new0(InclineLists, 1);
  gboolean has_root = map->draft->root != INCLINE_NONE;
  lists->map = map;
  lists->n_boxes = incline_map_count(map) + !has_root;
  lists->root = has_root ? map->draft->root : incline_map_count(map);
  lists->files = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(InclineListFile)), lists->n_boxes);
  lists->entries = g_array_new(FALSE, FALSE, sizeof(InclineListEntry));
  lists->file_of_name = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint box = 0; box < lists->n_boxes; box++) {
    InclineListFile *file = incline_lists_file(lists, box);
    file->linked = box == lists->root || incline_map_is_linked(map, box);
    file->name = file->linked ? NULL : incline_map_box(map, box)->name;
    if (file->name)
      incline_index_table_set(lists->file_of_name, file->name, box);
  }
  return lists;
}

void incline_lists_free(InclineLists *lists) {
  g_array_unref(lists->files);
  g_array_unref(lists->entries);
  g_hash_table_unref(lists->file_of_name);
  g_free(lists);
}

const InclineNode *incline_lists_box(const InclineLists *lists, guint box) {
  static const InclineNode root_to_come = {.walk_number = 1, .placed = TRUE};
  return box < incline_map_count(lists->map) ? incline_map_box(lists->map, box) : &root_to_come;
}

static guint add_file(InclineLists *lists, InclineListFile file) {
  g_array_append_val(lists->files, file);
  return lists->files->len - 1;
}

guint incline_lists_find_unlinked(InclineLists *lists, const char *name, gboolean headers_are_listed) {
  guint file = incline_index_table_get(lists->file_of_name, name);
  if (file != INCLINE_NONE)
    return file;
  /* An input file with neither a page nor a listing is named in lists but left out of graphs. A name without
   * an extension is no input. */
  gboolean hideable =
      strchr(incline_path_base(name), '.') && !(headers_are_listed && incline_name_gets_listing(name));
  file = add_file(lists, (InclineListFile){.name = name, .hideable = hideable});
  incline_index_table_set(lists->file_of_name, name, file);
  return file;
}

guint incline_lists_add_undrawn(InclineLists *lists, gconstpointer origin) {
  return add_file(lists, (InclineListFile){.linked = TRUE, .origin = origin});
}

void incline_lists_add_entry(InclineLists *lists, guint file, InclineListEntry entry) {
  InclineListFile *it = incline_lists_file(lists, file);
  if (it->n_entries == 0)
    it->first_entry = lists->entries->len;
  it->n_entries++;
  g_array_append_val(lists->entries, entry);
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer lists) {
  return INCLINE_COMPARE(incline_lists_box(lists, *(const guint *)a)->walk_number,
                         incline_lists_box(lists, *(const guint *)b)->walk_number);
}

GArray *incline_lists_order_boxes(const InclineLists *lists) {
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint box = 0; box < lists->n_boxes; box++)
    g_array_append_val(order, box);
  g_array_sort_with_data(order, compare_numbers, (gpointer)lists);
  return order;
}

InclineLists *incline_lists_reverse(const InclineLists *lists) {
  InclineLists *reversed = incline_lists_new(lists->map);
  g_autoptr(GArray) order = incline_lists_order_boxes(lists);
  const guint *by_number = (guint *)order->data;
  guint total = 0;
  for (guint box = 0; box < lists->n_boxes; box++) {
    for (guint i = 0; i < incline_lists_file(lists, box)->n_entries; i++)
      if (incline_lists_entry(lists, box, i)->target < lists->n_boxes)
        incline_lists_file(reversed, incline_lists_entry(lists, box, i)->target)->n_entries++;
  }
  for (guint box = 0; box < lists->n_boxes; box++) {
    InclineListFile *file = incline_lists_file(reversed, box);
    file->first_entry = total;
    total += file->n_entries;
    file->n_entries = 0;
  }
  g_array_set_size(reversed->entries, total);
  for (guint n = 0; n < lists->n_boxes; n++)
    for (guint i = 0; i < incline_lists_file(lists, by_number[n])->n_entries; i++) {
      InclineListEntry entry = *incline_lists_entry(lists, by_number[n], i);
      guint included = entry.target;
      if (included >= lists->n_boxes)
        continue;
      entry.target = by_number[n];
      *incline_lists_entry(reversed, included, incline_lists_file(reversed, included)->n_entries++) = entry;
    }
  reversed->n_choices = lists->n_choices;
  return reversed;
}

gboolean incline_lists_are_closed(const InclineLists *lists) {
  for (guint box = 0; box < lists->n_boxes; box++)
    if (incline_lists_file(lists, box)->linked && !incline_lists_file(lists, box)->closed)
      return FALSE;
  return TRUE;
}

gboolean incline_lists_have_unlinked_box(const InclineLists *lists) {
  for (guint box = 0; box < lists->n_boxes; box++)
    if (!incline_lists_file(lists, box)->linked)
      return TRUE;
  return FALSE;
}
