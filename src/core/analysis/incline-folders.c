#include "incline-folders.h"

#include "incline-boxing.h"
#include "incline-derive.h"
#include "incline-layer-order.h"

#include <stdlib.h>

/* The boxes that an include joins. */
typedef struct {
  guint from, to;
} Ends;

static const Ends no_ends = {INCLINE_NONE, INCLINE_NONE};

static gboolean are_same(Ends a, Ends b) {
  return a.from == b.from && a.to == b.to;
}

/* What goes on within one box matters only as a change, and between two neighbours not at all. */
static Ends find_ends(const InclineFolders *self, const guint *box_of_file, const InclineEdge *include) {
  Ends ends = {box_of_file[include->from], box_of_file[include->to]};
  if (ends.from == INCLINE_NONE || ends.to == INCLINE_NONE || (ends.from == ends.to && !self->comparison) ||
      (self->boxes[ends.from].is_neighbour && self->boxes[ends.to].is_neighbour))
    return no_ends;
  return ends;
}

static Ends find_present_ends(const InclineFolders *self, guint edge) {
  const InclineEdge *include = &self->project->edges[edge];
  gboolean is_there = incline_mask_follows(self->mask, self->project, edge, INCLINE_FOLLOW_COUNTED);
  return is_there ? find_ends(self, self->box_of_file, include) : no_ends;
}

/* In the older version, or before the what-if. */
static Ends find_former_ends(const InclineFolders *self, guint edge) {
  const InclineEdge *include = &self->project->edges[edge];
  gboolean has_gone = include->mark == INCLINE_MARK_REMOVED || incline_mask_removes(self->mask, edge);
  gboolean has_stayed = include->mark != INCLINE_MARK_ADDED &&
                        incline_mask_follows(self->mask, self->project, edge, INCLINE_FOLLOW_COUNTED);
  return has_gone || has_stayed ? find_ends(self, self->old_box_of_file, include) : no_ends;
}

static InclineDependencies *count_includes(const InclineFolders *self) {
  InclineDependencies *dependencies = incline_dependencies_new();
  for (guint e = 0; e < self->project->n_edges; e++) {
    Ends present = find_present_ends(self, e), former = find_former_ends(self, e);
    gboolean has_changed = !are_same(present, former);
    if (!are_same(present, no_ends)) {
      InclineDependency *dependency = incline_dependencies_get(dependencies, present.from, present.to);
      dependency->count++;
      dependency->n_added += has_changed;
    }
    if (has_changed && !are_same(former, no_ends))
      incline_dependencies_get(dependencies, former.from, former.to)->n_removed++;
  }
  return dependencies;
}

static const char *get_place(gconstpointer places, guint box) {
  return ((char *const *)places)[box];
}

InclineFolderTree *incline_folders_sort_boxes(const InclineNode *boxes, guint count) {
  g_auto(GStrv) places = g_new0(char *, count + 1);
  for (guint box = 0; box < count; box++) {
    const char *path = incline_node_get_full_name(&boxes[box]);
    if (!path || g_str_equal(path, "."))
      places[box] = g_strdup("");
    else
      places[box] = g_strconcat(path, boxes[box].type == INCLINE_NODE_FOLDER ? "/" : "", NULL);
  }
  return incline_folder_tree_new(NULL, count, get_place, places);
}

/* Adds the boxes that are to be shown in the order of their layers. Returns the new number of each, or
 * INCLINE_NONE. */
static guint *add_boxes(InclineFolders *self, InclineDraft *draft, const InclineBoxing *boxing,
                        const GArray *dependencies) {
  const InclineNode *nodes = (const InclineNode *)boxing->nodes->data;
  guint count = boxing->nodes->len;
  g_autofree guint8 *has_changed = g_new0(guint8, count + 1);
  for (guint i = 0; i < dependencies->len; i++) {
    const InclineDependency *dependency = &g_array_index(dependencies, InclineDependency, i);
    if (incline_dependency_has_changed(dependency))
      has_changed[dependency->from] = has_changed[dependency->to] = TRUE;
  }
  g_autoptr(InclineFolderTree) tree = incline_folders_sort_boxes(nodes, count);
  g_autofree guint *order = incline_layer_order_find(tree, dependencies);
  guint *numbers = incline_indices_new(count);
  self->boxes = g_new0(InclineFolderBox, count + 1);
  for (guint i = 0; i < count; i++) {
    guint box = order[i];
    if (self->comparison && !has_changed[box])
      continue;
    InclineNode node = nodes[box];
    if (node.type == INCLINE_NODE_FOLDER)
      node.name = node.path = incline_draft_keep(draft, node.path);
    numbers[box] = incline_derive_add_node(draft, &node);
    self->boxes[numbers[box]] = g_array_index(boxing->boxes, InclineFolderBox, box);
  }
  return numbers;
}

static InclineMark choose_mark(const InclineDependency *dependency) {
  if (incline_dependency_is_new(dependency))
    return INCLINE_MARK_ADDED;
  if (incline_dependency_is_gone(dependency))
    return INCLINE_MARK_REMOVED;
  return dependency->to < dependency->from ? INCLINE_MARK_AGAINST_LAYERS : INCLINE_MARK_NONE;
}

static void add_edges(InclineFolders *self, InclineDraft *draft, const GArray *dependencies,
                      const guint *numbers) {
  self->dependencies = g_array_new(FALSE, FALSE, sizeof(InclineDependency));
  for (guint i = 0; i < dependencies->len; i++) {
    InclineDependency dependency = g_array_index(dependencies, InclineDependency, i);
    if (self->comparison && !incline_dependency_has_changed(&dependency))
      continue;
    dependency.from = numbers[dependency.from];
    dependency.to = numbers[dependency.to];
    g_array_append_val(self->dependencies, dependency);
    if (dependency.count == 0 && !self->comparison)
      continue;
    InclineEdge *edge = incline_draft_add_edge(draft, dependency.from, dependency.to, INCLINE_RECORDED);
    edge->count = dependency.count > 0 ? dependency.count : dependency.n_removed;
    edge->mark = choose_mark(&dependency);
  }
  g_array_sort(self->dependencies, incline_dependencies_compare);
}

static void renumber(guint *boxes, guint count, const guint *numbers) {
  for (guint i = 0; i < count; i++)
    if (boxes[i] != INCLINE_NONE)
      boxes[i] = numbers[boxes[i]];
}

static InclineFolders *create(InclineGraph *project, InclineMask *mask, InclineComparison *comparison,
                              const InclineFoldersSpec *spec) {
  InclineFolders *self = g_atomic_rc_box_new0(InclineFolders);
  self->project = incline_graph_ref(project);
  self->mask = mask ? incline_mask_ref(mask) : NULL;
  self->comparison = comparison ? incline_comparison_ref(comparison) : NULL;
  g_auto(InclineBoxing) boxing = incline_boxing_make(self, spec);
  /* Borrowed for counting, until the boxes are put in order. */
  self->boxes = (InclineFolderBox *)boxing.boxes->data;
  g_autoptr(InclineDependencies) dependencies = count_includes(self);
  InclineDraft *draft = incline_derive_draft(project, INCLINE_KIND_FOLDERS);
  g_autofree guint *numbers = add_boxes(self, draft, &boxing, dependencies->list);
  add_edges(self, draft, dependencies->list, numbers);
  renumber(self->box_of_file, project->n_nodes, numbers);
  renumber(self->old_box_of_file, project->n_nodes, numbers);
  self->graph = incline_draft_finish(draft);
  return self;
}

InclineFolders *incline_folders_new(InclineGraph *project, InclineMask *mask,
                                    const InclineFoldersSpec *spec) {
  g_return_val_if_fail(project && spec, NULL);
  return create(project, mask, NULL, spec);
}

InclineFolders *incline_folders_new_for_changes(InclineComparison *comparison,
                                                const InclineFoldersSpec *spec) {
  g_return_val_if_fail(comparison && spec, NULL);
  const InclineMask *own = comparison->sides[INCLINE_NEW].mask;
  g_autoptr(InclineMask) mask = own ? incline_mask_new(comparison->both, NULL, own->trust) : NULL;
  return create(comparison->both, mask, comparison, spec);
}

InclineFolders *incline_folders_ref(InclineFolders *self) {
  return g_atomic_rc_box_acquire(self);
}

static void folders_clear(gpointer data) {
  InclineFolders *self = data;
  incline_graph_unref(self->graph);
  incline_graph_unref(self->project);
  g_clear_pointer(&self->mask, incline_mask_unref);
  g_clear_pointer(&self->comparison, incline_comparison_unref);
  g_array_unref(self->dependencies);
  g_free(self->boxes);
  g_free(self->box_of_file);
  g_free(self->old_box_of_file);
  g_free(self->subsystem);
  g_free(self->is_test);
  incline_open_folders_free(self->open_folders);
  g_strfreev(self->opened);
}

void incline_folders_unref(InclineFolders *self) {
  g_atomic_rc_box_release_full(self, folders_clear);
}

const char *incline_folders_get_bare_path(const InclineFolders *self, guint box) {
  g_return_val_if_fail(box < self->graph->n_nodes && self->boxes[box].file == INCLINE_NONE, NULL);
  const char *path = self->graph->nodes[box].path;
  return g_str_equal(path, ".") ? "" : path;
}

/* The folder that a box is, or that its file is in. NULL for a neighbour. */
static const InclineFolder *find_folder(const InclineFolders *self, guint box) {
  const char *path = incline_node_get_full_name(&self->graph->nodes[box]);
  if (self->boxes[box].is_neighbour)
    return NULL;
  g_autofree char *folder = self->boxes[box].file == INCLINE_NONE ? g_strdup(path) : g_path_get_dirname(path);
  return incline_folder_tree_find(self->open_folders->tree, g_str_equal(folder, ".") ? "" : folder);
}

/* The key that stands for the folder's files, or else for its parts. */
static char *make_key(const InclineFolder *folder, gboolean of_files) {
  g_autofree char *path = incline_folder_copy_bare_path(folder);
  return g_strconcat(path, of_files ? "/" : "", NULL);
}

char *incline_folders_get_key(const InclineFolders *self, guint box) {
  g_return_val_if_fail(box < self->graph->n_nodes, NULL);
  const InclineFolder *folder = find_folder(self, box);
  return folder && self->boxes[box].file == INCLINE_NONE ? make_key(folder, self->boxes[box].is_rest) : NULL;
}

char *incline_folders_get_key_around(const InclineFolders *self, guint box) {
  g_return_val_if_fail(box < self->graph->n_nodes, NULL);
  const InclineFolder *folder = find_folder(self, box);
  if (!folder)
    return NULL;
  gboolean is_file = self->boxes[box].file != INCLINE_NONE;
  if (is_file && incline_folder_has_subfolders(folder))
    return make_key(folder, TRUE);
  if (!is_file && !self->boxes[box].is_rest)
    do
      folder = folder->parent;
    while (folder && incline_folder_is_wrapper(folder));
  return folder && folder->depth > self->open_folders->top->depth ? make_key(folder, FALSE) : NULL;
}

GStrv incline_folders_open(const InclineFolders *self, guint box) {
  g_autofree char *key = incline_folders_get_key(self, box);
  return key ? incline_open_folders_toggle(self->open_folders, key) : NULL;
}

GStrv incline_folders_close(const InclineFolders *self, guint box) {
  g_autofree char *key = incline_folders_get_key_around(self, box);
  return key ? incline_open_folders_toggle(self->open_folders, key) : NULL;
}

const InclineDependency *incline_folders_get_dependency(const InclineFolders *self, guint edge) {
  g_return_val_if_fail(edge < self->graph->n_edges, NULL);
  InclineDependency key = {self->graph->edges[edge].from, self->graph->edges[edge].to};
  return bsearch(&key, self->dependencies->data, self->dependencies->len, sizeof key,
                 incline_dependencies_compare);
}

GArray *incline_folders_list_includes(const InclineFolders *self, guint edge) {
  g_return_val_if_fail(edge < self->graph->n_edges, NULL);
  Ends ends = {self->graph->edges[edge].from, self->graph->edges[edge].to};
  GArray *includes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint file = 0; file < self->project->n_nodes; file++) {
    if (self->box_of_file[file] != ends.from && self->old_box_of_file[file] != ends.from)
      continue;
    InclineEdgeList list = incline_graph_edges_of(self->project, file, INCLINE_OUT);
    for (guint i = 0; i < list.length; i++) {
      guint e = list.edges[i];
      gboolean is_there = are_same(find_present_ends(self, e), ends);
      if (self->comparison ? is_there != are_same(find_former_ends(self, e), ends) : is_there)
        g_array_append_val(includes, e);
    }
  }
  return includes;
}

GArray *incline_folders_list_files(const InclineFolders *self, guint box) {
  GArray *files = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint file = 0; file < self->project->n_nodes; file++)
    if (self->box_of_file[file] == box)
      g_array_append_val(files, file);
  return files;
}

static int compare_counts(gconstpointer a, gconstpointer b, gpointer edges) {
  return INCLINE_COMPARE(((const InclineEdge *)edges)[*(const guint *)b].count,
                         ((const InclineEdge *)edges)[*(const guint *)a].count);
}

GArray *incline_folders_list_marked(const InclineFolders *self, InclineMark mark) {
  GArray *marked = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < self->graph->n_edges; e++)
    if (self->graph->edges[e].mark == mark)
      g_array_append_val(marked, e);
  g_array_sort_with_data(marked, compare_counts, (gpointer)self->graph->edges);
  return marked;
}
