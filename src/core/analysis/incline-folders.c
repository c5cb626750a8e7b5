#include "incline-folders.h"

#include "incline-derive.h"
#include "incline-feedback.h"
#include "incline-path.h"

#include <string.h>

/* The first picture splits a folder that holds a SPLIT_SHARE-th of the files, while its boxes stay readable,
 * until they are enough, and its frames few. With fewer than TOO_FEW_BOXES it tells nothing, so then any
 * number will do. */
enum { READABLE_BOXES = 32, ENOUGH_BOXES = 14, TOO_FEW_BOXES = 3, SPLIT_SHARE = 3, MOST_SPLITS = 2 };

typedef struct {
  char *path; /* "" for the root */
  guint parent, depth;
  guint n_children, only_child;
  guint n_own_files, n_files;
  gboolean is_split, shows_files;
  guint owner; /* the folder whose box holds its own files */
  guint box;
} Folder;

/* Every folder comes after its parent; the root is 0. */
typedef struct {
  GArray *folders;
  GHashTable *by_path;
  guint *folder_of_file;
} Tree;

static Folder *get_folder(const Tree *tree, guint index) {
  return &g_array_index(tree->folders, Folder, index);
}

static void tree_clear(Tree *tree) {
  for (guint i = 0; i < tree->folders->len; i++)
    g_free(get_folder(tree, i)->path);
  g_array_unref(tree->folders);
  g_hash_table_unref(tree->by_path);
  g_free(tree->folder_of_file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tree, tree_clear)

static guint find_or_add_child(Tree *tree, guint parent, const char *path, gsize length) {
  g_autofree char *own_path = g_strndup(path, length);
  guint index = incline_index_table_get(tree->by_path, own_path);
  if (index != INCLINE_NONE)
    return index;
  Folder folder = {
      .path = g_steal_pointer(&own_path), .parent = parent, .depth = get_folder(tree, parent)->depth + 1};
  get_folder(tree, parent)->n_children++;
  get_folder(tree, parent)->only_child = index = tree->folders->len;
  g_array_append_val(tree->folders, folder);
  incline_index_table_set(tree->by_path, folder.path, index);
  return index;
}

static guint find_folder_of(Tree *tree, const char *path) {
  guint folder = 0;
  for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));)
    folder = find_or_add_child(tree, folder, path, (gsize)(slash - path));
  return folder;
}

static Tree tree_of(const InclineGraph *project) {
  Tree tree = {g_array_new(FALSE, FALSE, sizeof(Folder)), g_hash_table_new(g_str_hash, g_str_equal),
               incline_indices_new(project->n_nodes)};
  Folder root = {.path = g_strdup(""), .is_split = TRUE};
  g_array_append_val(tree.folders, root);
  incline_index_table_set(tree.by_path, root.path, 0);
  const char *last_path = "";
  for (guint node = 0, folder = 0; node < project->n_nodes; node++) {
    const char *path = incline_node_get_full_name(&project->nodes[node]);
    if (!path || incline_graph_is_outside(project, node) || project->nodes[node].external)
      continue;
    folder = incline_path_compare_folders(path, last_path) == 0 ? folder : find_folder_of(&tree, path);
    last_path = path;
    tree.folder_of_file[node] = folder;
    get_folder(&tree, folder)->n_own_files++;
    get_folder(&tree, folder)->n_files++;
  }
  for (guint i = tree.folders->len; i-- > 1;)
    get_folder(&tree, get_folder(&tree, i)->parent)->n_files += get_folder(&tree, i)->n_files;
  return tree;
}

static guint count_parts(const Folder *folder) {
  return folder->n_children + (folder->n_own_files > 0);
}

/* The folder in which something changes when this one is opened: past those that hold just one other. */
static guint skip_corridor(const Tree *tree, guint index) {
  while (get_folder(tree, index)->n_own_files == 0 && get_folder(tree, index)->n_children == 1)
    index = get_folder(tree, index)->only_child;
  return index;
}

/* `opened` has "path" for a split folder, and "path/" for one that shows its files. */
static void apply_opened(Tree *tree, const char *const *opened) {
  for (; *opened; opened++) {
    gboolean files = g_str_has_suffix(*opened, "/");
    g_autofree char *path = g_strndup(*opened, strlen(*opened) - files);
    guint index = incline_index_table_get(tree->by_path, path);
    if (index != INCLINE_NONE) {
      get_folder(tree, index)->is_split = TRUE;
      get_folder(tree, index)->shows_files |= files || get_folder(tree, index)->n_children == 0;
    }
  }
}

static void split_corridors(Tree *tree) {
  for (guint i = 1; i < tree->folders->len; i++)
    get_folder(tree, i)->is_split |= skip_corridor(tree, i) != i;
}

static void open_readably(Tree *tree) {
  guint n_boxes = count_parts(get_folder(tree, 0)), n_files = get_folder(tree, 0)->n_files;
  g_autofree guint8 *in_view = g_new0(guint8, tree->folders->len); /* it is split, and so are all above it */
  in_view[0] = TRUE;
  for (guint best = INCLINE_NONE, n_splits = 0;
       best != 0 && n_splits < MOST_SPLITS && n_boxes < ENOUGH_BOXES;) {
    best = 0;
    for (guint i = 1; i < tree->folders->len; i++) {
      const Folder *folder = get_folder(tree, i);
      in_view[i] = in_view[folder->parent] && folder->is_split;
      gboolean fits = n_boxes + count_parts(folder) - 1 <= READABLE_BOXES || n_boxes < TOO_FEW_BOXES;
      if (in_view[folder->parent] && !folder->is_split && folder->n_children > 0 && fits &&
          folder->n_files >= n_files / SPLIT_SHARE &&
          (best == 0 || folder->n_files > get_folder(tree, best)->n_files))
        best = i;
    }
    get_folder(tree, best)->is_split = TRUE;
    n_splits += n_boxes >= TOO_FEW_BOXES;
    n_boxes += best ? count_parts(get_folder(tree, best)) - 1 : 0;
  }
}

static GStrv list_opened(const Tree *tree) {
  g_autoptr(GStrvBuilder) opened = g_strv_builder_new();
  for (guint i = 0; i < tree->folders->len; i++) {
    const Folder *folder = get_folder(tree, i);
    g_autofree char *entry = g_strconcat(folder->path, folder->shows_files ? "/" : "", NULL);
    if (folder->shows_files ||
        (folder->is_split && folder->n_children > 0 && i > 0 && skip_corridor(tree, i) == i))
      g_strv_builder_add(opened, entry);
  }
  return g_strv_builder_end(opened);
}

static guint add_folder_box(InclineFolders *self, InclineDraft *draft, const Folder *folder) {
  guint box = incline_draft_add_node(draft, INCLINE_RECT_EMPTY);
  InclineNode *node = incline_draft_node(draft, box);
  node->type = INCLINE_NODE_FOLDER;
  node->name = node->path = incline_draft_keep(draft, folder->path[0] ? folder->path : ".");
  self->is_rest[box] = folder->is_split && folder->n_children > 0;
  return box;
}

static void add_boxes(InclineFolders *self, InclineDraft *draft, Tree *tree) {
  for (guint i = 0; i < tree->folders->len; i++) {
    Folder *folder = get_folder(tree, i), *parent = get_folder(tree, folder->parent);
    folder->owner = i == 0 || (parent->owner == folder->parent && parent->is_split) ? i : parent->owner;
    folder->box = INCLINE_NONE;
  }
  for (guint file = 0; file < self->project->n_nodes; file++) {
    if (tree->folder_of_file[file] == INCLINE_NONE)
      continue;
    Folder *owner = get_folder(tree, get_folder(tree, tree->folder_of_file[file])->owner);
    if (owner->shows_files) {
      self->box_of_file[file] = incline_derive_add_node(draft, &self->project->nodes[file]);
      self->file_of_box[self->box_of_file[file]] = file;
      continue;
    }
    owner->box = owner->box == INCLINE_NONE ? add_folder_box(self, draft, owner) : owner->box;
    self->box_of_file[file] = owner->box;
    incline_draft_node(draft, owner->box)->n_files++;
  }
}

static gpointer pair_key(const InclineDraft *draft, guint from, guint to) {
  return GSIZE_TO_POINTER((gsize)from * draft->nodes->len + to);
}

static void add_arrows(const InclineFolders *self, InclineDraft *draft) {
  const InclineGraph *project = self->project;
  g_autoptr(GHashTable) arrows = g_hash_table_new(NULL, NULL);
  for (guint e = 0; e < project->n_edges; e++) {
    guint from = self->box_of_file[project->edges[e].from], to = self->box_of_file[project->edges[e].to];
    if (from == to || from == INCLINE_NONE || to == INCLINE_NONE ||
        !incline_mask_follows(self->mask, project, e, INCLINE_FOLLOW_COUNTED))
      continue;
    guint arrow = incline_index_table_get(arrows, pair_key(draft, from, to));
    if (arrow == INCLINE_NONE) {
      incline_index_table_set(arrows, pair_key(draft, from, to), arrow = draft->edges->len);
      incline_draft_add_edge(draft, from, to, INCLINE_RECORDED);
    }
    g_array_index(draft->edges, InclineEdge, arrow).count++;
  }
}

/* Sets marks in a graph that nobody else has seen yet. */
static void mark_arrows_against_layers(InclineGraph *graph) {
  g_autoptr(GArray) against = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    guint back = incline_graph_find_edge(graph, edge->to, edge->from);
    if (back != INCLINE_NONE && edge->count < graph->edges[back].count)
      g_array_append_val(against, e);
  }
  /* That leaves the pairs that are equal, and longer cycles. */
  g_autoptr(InclineMask) settled = incline_mask_new(graph, against, FALSE);
  g_autoptr(InclineComponents) components = incline_components_new(graph, settled, INCLINE_FOLLOW_ALL);
  for (guint group = 0; group < components->count; group++) {
    g_autoptr(GArray) more = components->cyclic[group] ? incline_feedback_find_set(components, group) : NULL;
    if (more)
      g_array_append_vals(against, more->data, more->len);
  }
  for (guint i = 0; i < against->len; i++)
    ((InclineEdge *)graph->edges)[g_array_index(against, guint, i)].mark = INCLINE_MARK_AGAINST_LAYERS;
}

static InclineFolders *folders_of_tree(InclineGraph *project, InclineMask *mask, Tree *tree) {
  InclineFolders *self = g_atomic_rc_box_new0(InclineFolders);
  *self = (InclineFolders){.project = incline_graph_ref(project),
                           .mask = mask ? incline_mask_ref(mask) : NULL,
                           .box_of_file = incline_indices_new(project->n_nodes),
                           .file_of_box = incline_indices_new(project->n_nodes),
                           .is_rest = g_new0(guint8, project->n_nodes + 1),
                           .opened = list_opened(tree)};
  InclineDraft *draft = incline_derive_draft(project, INCLINE_KIND_FOLDERS);
  add_boxes(self, draft, tree);
  add_arrows(self, draft);
  self->graph = incline_draft_finish(draft);
  mark_arrows_against_layers(self->graph);
  return self;
}

InclineFolders *incline_folders_new(InclineGraph *project, InclineMask *mask, const char *const *opened) {
  g_return_val_if_fail(project, NULL);
  g_auto(Tree) tree = tree_of(project);
  split_corridors(&tree);
  if (opened)
    apply_opened(&tree, opened);
  else
    open_readably(&tree);
  /* One box would be no picture. */
  Folder *top = get_folder(&tree, skip_corridor(&tree, 0));
  top->is_split = TRUE;
  top->shows_files |= top->n_children == 0;
  return folders_of_tree(project, mask, &tree);
}

InclineFolders *incline_folders_new_at_depth(InclineGraph *project, InclineMask *mask, guint depth) {
  g_return_val_if_fail(project, NULL);
  g_auto(Tree) tree = tree_of(project);
  for (guint i = 0; i < tree.folders->len; i++)
    get_folder(&tree, i)->is_split = get_folder(&tree, i)->depth < depth;
  return folders_of_tree(project, mask, &tree);
}

InclineFolders *incline_folders_ref(InclineFolders *self) {
  return g_atomic_rc_box_acquire(self);
}

static void folders_clear(gpointer data) {
  InclineFolders *self = data;
  incline_graph_unref(self->graph);
  incline_graph_unref(self->project);
  g_clear_pointer(&self->mask, incline_mask_unref);
  g_free(self->box_of_file);
  g_free(self->file_of_box);
  g_free(self->is_rest);
  g_strfreev(self->opened);
}

void incline_folders_unref(InclineFolders *self) {
  g_atomic_rc_box_release_full(self, folders_clear);
}

static const char *get_folder_path(const InclineFolders *self, guint box) {
  const char *path = self->graph->nodes[box].path;
  return g_str_equal(path, ".") ? "" : path;
}

GStrv incline_folders_open(const InclineFolders *self, guint box) {
  g_return_val_if_fail(box < self->graph->n_nodes, NULL);
  if (self->file_of_box[box] != INCLINE_NONE)
    return NULL;
  g_autoptr(GStrvBuilder) opened = g_strv_builder_new();
  g_autofree char *entry = g_strconcat(get_folder_path(self, box), self->is_rest[box] ? "/" : "", NULL);
  g_strv_builder_addv(opened, (const char **)self->opened);
  g_strv_builder_add(opened, entry);
  return g_strv_builder_end(opened);
}

static GStrv close_folder(Tree *tree, guint index) {
  if (index <= skip_corridor(tree, 0))
    return NULL;
  get_folder(tree, index)->is_split = get_folder(tree, index)->shows_files = FALSE;
  return list_opened(tree);
}

GStrv incline_folders_close(const InclineFolders *self, guint box) {
  g_return_val_if_fail(box < self->graph->n_nodes, NULL);
  g_auto(Tree) tree = tree_of(self->project);
  apply_opened(&tree, (const char *const *)self->opened);
  guint file = self->file_of_box[box];
  guint index = file != INCLINE_NONE ? tree.folder_of_file[file]
                                     : incline_index_table_get(tree.by_path, get_folder_path(self, box));
  if (file != INCLINE_NONE && get_folder(&tree, index)->n_children > 0) {
    get_folder(&tree, index)->shows_files = FALSE;
    return list_opened(&tree);
  }
  if (file == INCLINE_NONE && !self->is_rest[box])
    do
      index = get_folder(&tree, index)->parent;
    while (index > 0 && skip_corridor(&tree, index) != index);
  return close_folder(&tree, index);
}

GStrv incline_folders_close_path(const InclineFolders *self, const char *path) {
  g_return_val_if_fail(path, NULL);
  g_auto(Tree) tree = tree_of(self->project);
  apply_opened(&tree, (const char *const *)self->opened);
  guint index = incline_index_table_get(tree.by_path, path);
  return index == INCLINE_NONE ? NULL : close_folder(&tree, skip_corridor(&tree, index));
}

GArray *incline_folders_list_includes(const InclineFolders *self, guint edge) {
  g_return_val_if_fail(edge < self->graph->n_edges, NULL);
  const InclineEdge *arrow = &self->graph->edges[edge], *edges = self->project->edges;
  GArray *includes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < self->project->n_edges; e++)
    if (self->box_of_file[edges[e].from] == arrow->from && self->box_of_file[edges[e].to] == arrow->to &&
        incline_mask_follows(self->mask, self->project, e, INCLINE_FOLLOW_COUNTED))
      g_array_append_val(includes, e);
  return includes;
}

GArray *incline_folders_list_files(const InclineFolders *self, guint box) {
  GArray *files = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint file = 0; file < self->project->n_nodes; file++)
    if (self->box_of_file[file] == box)
      g_array_append_val(files, file);
  return files;
}
