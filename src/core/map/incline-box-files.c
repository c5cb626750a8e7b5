#include "incline-box-files.h"

#include "incline-files.h"
#include "incline-list-check.h"
#include "incline-path.h"

#include <stdlib.h>
#include <string.h>

static const char *path_of(const InclineBoxFiles *self, guint file) {
  return incline_tree_get_file(self->tree, file)->path;
}

static void index_names(InclineBoxFiles *self) {
  self->by_name = incline_path_index_new();
  for (guint file = 0; file < incline_tree_count_files(self->tree); file++)
    if (!incline_tree_get_file(self->tree, file)->leads_to)
      incline_path_index_add(self->by_name, path_of(self, file), file);
}

GArray *incline_box_files_list_fitting(const InclineBoxFiles *self, const char *name) {
  const GArray *namesakes = incline_path_index_get_namesakes(self->by_name, name);
  GArray *fitting = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < namesakes->len; i++)
    if (incline_path_has_tail(path_of(self, g_array_index(namesakes, guint, i)), name))
      g_array_append_val(fitting, g_array_index(namesakes, guint, i));
  return fitting;
}

InclineResolution incline_box_files_resolve(const InclineBoxFiles *self, guint file,
                                            const InclineDirective *directive, guint hint) {
  return incline_include_resolver_resolve(self->resolver, path_of(self, file), directive,
                                          self->search.length ? &self->search : NULL, hint);
}

static guint resolve_item(const InclineBoxFiles *self, guint file, guint index) {
  return incline_box_files_resolve(
             self, file, &incline_tree_get_file(self->tree, file)->directives->items[index], INCLINE_NONE)
      .file;
}

static guint count_directives(const InclineBoxFiles *self, guint file) {
  const InclineDirectives *directives = incline_tree_read_file(self->tree, file);
  return directives ? directives->length : 0;
}

static void assign(InclineBoxFiles *self, guint box, guint file, InclineMatch match) {
  self->boxes[box] = (InclineBoxFile){file, match};
  self->box_of_file[file] = box;
  incline_tree_read_file(self->tree, file);
}

/* Whether the file has an include that joins it, in the map's direction, to one that has a box. */
static gboolean is_joined(const InclineBoxFiles *self, const InclineMap *map, const guint8 *is_included,
                          guint file) {
  if (map->draft->kind == INCLINE_KIND_INCLUDES)
    return is_included[file];
  for (guint i = 0; i < count_directives(self, file); i++) {
    guint target = resolve_item(self, file, i);
    if (target != INCLINE_NONE && self->box_of_file[target] != INCLINE_NONE)
      return TRUE;
  }
  return FALSE;
}

/* Of two files that fit a box equally, the one among the other boxes' files is the better guess. */
static guint count_boxes_beside(const InclineBoxFiles *self, const InclineMap *map, guint file) {
  enum { MOST_BOXES_ASKED = 200 };
  guint count = 0;
  for (guint box = 0; box < MIN(incline_map_count(map), MOST_BOXES_ASKED); box++)
    count += self->boxes[box].match == INCLINE_MATCH_SURE &&
             incline_path_compare_folders(path_of(self, self->boxes[box].file), path_of(self, file)) == 0;
  return count;
}

/* How well a file fits a box, the weightiest reason first. */
typedef struct {
  gsize shared_length; /* of the ends of its path and the box's */
  gboolean is_used_up; /* the box's whole path ends in all of the file's */
  gboolean is_joined;
} Fit;

static int compare_fits(Fit a, Fit b) {
  if (a.shared_length != b.shared_length)
    return INCLINE_COMPARE(a.shared_length, b.shared_length);
  if (a.is_used_up != b.is_used_up)
    return INCLINE_COMPARE(a.is_used_up, b.is_used_up);
  return INCLINE_COMPARE(a.is_joined, b.is_joined);
}

/* A whole path must agree as far as possible. A link's name has only the folders that Doxygen needed to tell
 * it from the other files that it read, and the tree may hold more. */
static InclineBoxFile choose_file(const InclineBoxFiles *self, const InclineMap *map, const InclineNode *node,
                                  const guint8 *is_included) {
  const char *name = incline_node_get_full_name(node);
  const GArray *namesakes = incline_path_index_get_namesakes(self->by_name, name);
  InclineBoxFile best = {INCLINE_NONE, INCLINE_MATCH_NONE};
  Fit best_fit = {0};
  for (guint i = 0; i < namesakes->len; i++) {
    guint file = g_array_index(namesakes, guint, i);
    if (self->box_of_file[file] != INCLINE_NONE)
      continue;
    const char *path = path_of(self, file);
    Fit fit = {.shared_length = incline_path_shared_tail(path, name),
               .is_used_up = node->path && incline_path_has_tail(name, path),
               .is_joined = namesakes->len > 1 && is_included && is_joined(self, map, is_included, file)};
    int order = compare_fits(fit, best_fit);
    if (order > 0) {
      best = (InclineBoxFile){file, INCLINE_MATCH_SURE};
      best_fit = fit;
    } else if (order == 0 && best.match) {
      gboolean is_likelier = count_boxes_beside(self, map, file) > count_boxes_beside(self, map, best.file);
      best = (InclineBoxFile){is_likelier ? file : best.file, INCLINE_MATCH_GUESSED};
    }
  }
  return best;
}

static guint8 *mark_included(const InclineBoxFiles *self, const InclineMap *map) {
  guint8 *is_included = g_new0(guint8, incline_tree_count_files(self->tree));
  for (guint box = 0; box <= incline_map_count(map); box++)
    for (guint i = 0; self->boxes[box].match && i < count_directives(self, self->boxes[box].file); i++) {
      guint target = resolve_item(self, self->boxes[box].file, i);
      if (target != INCLINE_NONE)
        is_included[target] = TRUE;
    }
  return is_included;
}

/* Returns how many boxes got a file. */
static guint assign_named(InclineBoxFiles *self, const InclineMap *map, InclineMatch weakest) {
  g_autofree guint8 *is_included = self->resolver ? mark_included(self, map) : NULL;
  guint count = 0;
  for (guint box = 0; box < incline_map_count(map); box++) {
    const InclineNode *node = incline_map_box(map, box);
    if (self->boxes[box].match || !node->href || node->external || !node->name)
      continue;
    InclineBoxFile choice = choose_file(self, map, node, is_included);
    if (choice.match >= weakest) {
      assign(self, box, choice.file, choice.match);
      count++;
    }
  }
  return count;
}

/* The files that Doxygen would select for a map of this size, if it followed no conditional include. */
static guint8 *select_files(const InclineBoxFiles *self, guint size) {
  guint8 *selected = g_new0(guint8, incline_tree_count_files(self->tree));
  g_autoptr(GHashTable) outside = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(queue, self->boxes[self->root].file);
  selected[self->boxes[self->root].file] = TRUE;
  for (guint head = 0; head < queue->len; head++) {
    guint file = g_array_index(queue, guint, head);
    for (guint i = 0; i < count_directives(self, file) && queue->len + g_hash_table_size(outside) < size;
         i++) {
      const InclineDirective *directive = &incline_tree_get_file(self->tree, file)->directives->items[i];
      guint target = resolve_item(self, file, i);
      if (directive->condition || (target != INCLINE_NONE && selected[target]))
        continue;
      if (target == INCLINE_NONE) {
        g_hash_table_add(outside, incline_include_name_outside(path_of(self, file), directive));
      } else {
        selected[target] = TRUE;
        g_array_append_val(queue, target);
      }
    }
  }
  return selected;
}

typedef struct {
  guint file, next;
} Frame;

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer map) {
  return INCLINE_COMPARE(incline_map_box(map, *(const guint *)a)->walk_number,
                         incline_map_box(map, *(const guint *)b)->walk_number);
}

/* Short and hashed links name nothing. Such boxes get the files that the walk meets, in the order of their
 * numbers; only a replay can then tell whether that was right. */
static void assign_nameless(InclineBoxFiles *self, const InclineMap *map) {
  g_autoptr(GArray) nameless = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint box = 0; box < incline_map_count(map); box++)
    if (incline_map_box(map, box)->href && !incline_map_box(map, box)->name &&
        incline_map_box(map, box)->walk_number)
      g_array_append_val(nameless, box);
  if (nameless->len == 0)
    return;
  g_array_sort_with_data(nameless, compare_numbers, (gpointer)map);
  g_autofree guint8 *is_awaited = select_files(self, incline_map_count(map));
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Frame));
  g_array_append_vals(stack, &(Frame){self->boxes[self->root].file, 0}, 1);
  is_awaited[self->boxes[self->root].file] = FALSE;
  for (guint count = 0; stack->len > 0 && count < nameless->len;) {
    Frame *frame = &g_array_index(stack, Frame, stack->len - 1);
    if (frame->next == count_directives(self, frame->file)) {
      g_array_set_size(stack, stack->len - 1);
      continue;
    }
    Frame next = {resolve_item(self, frame->file, frame->next++), 0};
    if (next.file == INCLINE_NONE || !is_awaited[next.file])
      continue;
    is_awaited[next.file] = FALSE;
    g_array_append_val(stack, next);
    if (self->box_of_file[next.file] == INCLINE_NONE)
      assign(self, g_array_index(nameless, guint, count++), next.file, INCLINE_MATCH_GUESSED);
  }
}

static gboolean holds_many(const InclineBoxFiles *self, const InclineMap *map) {
  guint n_found = 0;
  for (guint box = 0; box < incline_map_count(map); box++)
    n_found += self->boxes[box].match != INCLINE_MATCH_NONE;
  return n_found >= 2 && incline_lists_cover_many(map, n_found);
}

static void take_include_folders(InclineBoxFiles *self, const char *const *folders) {
  self->folders = g_ptr_array_new_with_free_func(g_free);
  const char *root = incline_tree_get_root(self->tree);
  for (char real[PATH_MAX]; folders && *folders; folders++)
    if (incline_file_is_within(*folders, root) && realpath(*folders, real))
      g_ptr_array_add(self->folders, g_strdup(real + strlen(root) + (real[strlen(root)] == '/')));
  self->search =
      (InclineSearchPath){.folders = (const char *const *)self->folders->pdata, .length = self->folders->len};
}

InclineBoxFiles *incline_box_files_find(const InclineMap *map, InclineTree *tree,
                                        const char *const *include_folders) {
  enum { MOST_ROUNDS = 32 };
  g_autoptr(InclineBoxFiles) self = g_new0(InclineBoxFiles, 1);
  self->tree = tree;
  self->root = MIN(map->draft->root, incline_map_count(map));
  self->boxes = g_new0(InclineBoxFile, incline_map_count(map) + 1);
  self->box_of_file = incline_indices_new(incline_tree_count_files(tree));
  index_names(self);
  take_include_folders(self, include_folders);
  const char *root_name = map->draft->root_name;
  InclineBoxFile root =
      root_name ? choose_file(self, map, &(InclineNode){.path = root_name}, NULL) : (InclineBoxFile){0};
  if (root.match)
    assign(self, self->root, root.file, root.match);
  assign_named(self, map, INCLINE_MATCH_SURE);
  self->resolver = incline_tree_make_resolver(tree, FALSE);
  /* Each file that is found may tell, by what it includes, which namesake another box is. */
  for (guint round = 0, n_found = 1; round < MOST_ROUNDS && n_found > 0; round++)
    n_found = assign_named(self, map, INCLINE_MATCH_SURE);
  assign_named(self, map, INCLINE_MATCH_GUESSED);
  if (root.match && map->draft->kind == INCLINE_KIND_INCLUDES)
    assign_nameless(self, map);
  return root.match || holds_many(self, map) ? g_steal_pointer(&self) : NULL;
}

void incline_box_files_free(InclineBoxFiles *self) {
  g_clear_pointer(&self->resolver, incline_include_resolver_free);
  g_free(self->boxes);
  g_free(self->box_of_file);
  incline_path_index_free(self->by_name);
  g_ptr_array_unref(self->folders);
  g_free(self);
}
