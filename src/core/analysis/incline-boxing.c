/* Here a file's number is its node's. The path that a moved file had in the older version counts as one more
 * file, whose number is that plus the number of nodes. */
#include "incline-boxing.h"

#include "incline-surroundings.h"
#include "incline-test-files.h"

typedef struct {
  InclineFolders *folders;
  const InclineGraph *project;
  InclineBoxing result;
} Packer;

static const char *get_path(gconstpointer data, guint file) {
  const Packer *self = data;
  const InclineComparison *comparison = self->folders->comparison;
  if (!comparison || file < self->project->n_nodes)
    return incline_node_get_full_name(&self->project->nodes[file]);
  guint old = comparison->matching.twins[INCLINE_NEW][file - self->project->n_nodes];
  return incline_node_get_full_name(&comparison->sides[INCLINE_OLD].graph->nodes[old]);
}

static guint get_node(const Packer *self, guint file) {
  return file % self->project->n_nodes;
}

static guint get_old_file(const Packer *self, guint node) {
  return self->project->nodes[node].mark == INCLINE_MARK_MOVED ? self->project->n_nodes + node : node;
}

static guint *get_box_of(const Packer *self, guint file) {
  guint *boxes = file < self->project->n_nodes ? self->folders->box_of_file : self->folders->old_box_of_file;
  return &boxes[get_node(self, file)];
}

static gboolean is_of_project(const Packer *self, guint node) {
  return get_path(self, node) && !incline_graph_is_outside(self->project, node) &&
         !self->project->nodes[node].external;
}

static gboolean is_hidden(const Packer *self, guint node) {
  return !is_of_project(self, node) || (self->folders->hides_tests && self->folders->is_test[node]);
}

/* The files (guint) in a folder, or with NULL in all. */
static GArray *list_files(const Packer *self, const char *folder) {
  GArray *files = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < self->project->n_nodes; node++) {
    guint versions[] = {node, get_old_file(self, node)};
    for (guint i = 0; i < (versions[1] == node ? 1 : 2) && !is_hidden(self, node); i++)
      if (!folder || incline_folder_holds(folder, get_path(self, versions[i])))
        g_array_append_val(files, versions[i]);
  }
  return files;
}

/* Settles the subsystem and whether tests are hidden, and lists what is then inside. */
static GArray *choose_files(Packer *self, const InclineFoldersSpec *spec) {
  InclineFolders *folders = self->folders;
  GArray *files = list_files(self, spec->subsystem);
  if (files->len > 0) {
    folders->subsystem = g_strdup(spec->subsystem);
  } else {
    g_array_unref(files);
    files = list_files(self, NULL);
  }
  guint n_inside = 0;
  for (guint i = 0; i < files->len; i++)
    n_inside += self->folders->is_test[get_node(self, g_array_index(files, guint, i))];
  if (n_inside == files->len)
    return files;
  for (guint node = 0; node < self->project->n_nodes; node++)
    folders->n_tests += self->folders->is_test[node];
  folders->hides_tests = spec->hides_tests;
  g_array_unref(files);
  return list_files(self, folders->subsystem);
}

static guint add_box(Packer *self, InclineNode node, InclineFolderBox box) {
  g_array_append_val(self->result.nodes, node);
  g_array_append_val(self->result.boxes, box);
  return self->result.boxes->len - 1;
}

static guint add_folder_box(Packer *self, const InclineFolder *folder, InclineFolderBox box) {
  g_autofree char *bare_path = incline_folder_copy_bare_path(folder);
  const char *path = g_string_chunk_insert(self->result.paths, folder->parent ? bare_path : ".");
  box.file = INCLINE_NONE;
  return add_box(self, (InclineNode){.name = path, .path = path, .type = INCLINE_NODE_FOLDER}, box);
}

static void put_own_files(Packer *self, const InclineFolder *folder, guint box) {
  for (guint i = 0; i < folder->n_own_files; i++) {
    guint file = folder->files[i];
    *get_box_of(self, file) = box;
    if (file < self->project->n_nodes && self->project->nodes[file].mark != INCLINE_MARK_REMOVED)
      g_array_index(self->result.nodes, InclineNode, box).n_files++;
  }
}

/* A file that is a box takes its includes along when it moves, so its old path needs none. */
static void add_file_boxes(Packer *self, const InclineFolder *folder) {
  for (guint i = 0; i < folder->n_own_files; i++) {
    guint file = folder->files[i];
    if (file < self->project->n_nodes)
      *get_box_of(self, file) = add_box(self, self->project->nodes[file], (InclineFolderBox){.file = file});
  }
}

static void add_inner_boxes(Packer *self) {
  const InclineOpenFolders *open_folders = self->folders->open_folders;
  const GPtrArray *all = open_folders->tree->folders;
  g_autofree guint *box_of_owner = incline_indices_new(all->len);
  for (guint i = 0; i < all->len; i++) {
    const InclineFolder *folder = all->pdata[i],
                        *owner = incline_open_folders_find_owner(open_folders, folder);
    InclineFolderState state = incline_open_folders_get_state(open_folders, owner);
    if (state == INCLINE_FOLDER_SHOWS_FILES) {
      add_file_boxes(self, folder);
    } else if (folder->n_own_files > 0) {
      if (box_of_owner[owner->index] == INCLINE_NONE)
        box_of_owner[owner->index] =
            add_folder_box(self, owner, (InclineFolderBox){.is_rest = state == INCLINE_FOLDER_SPLIT});
      put_own_files(self, folder, box_of_owner[owner->index]);
    }
  }
}

static gboolean is_inside(const Packer *self, guint file) {
  return incline_folder_holds(self->folders->subsystem, get_path(self, file));
}

static void count_crossing(const Packer *self, guint from, guint to, guint *n_includes) {
  if (is_inside(self, from) != is_inside(self, to))
    n_includes[is_inside(self, from) ? to : from]++;
}

/* Per file outside the subsystem: the includes between it and what is inside. A what-if takes none away, so
 * that the boxes stay as they were. */
static guint *count_crossings(const Packer *self) {
  guint *n_includes = g_new0(guint, 2 * self->project->n_nodes + 1);
  for (guint e = 0; e < self->project->n_edges; e++) {
    const InclineEdge *edge = &self->project->edges[e];
    gboolean counts = incline_mask_follows(self->folders->mask, self->project, e, INCLINE_FOLLOW_COUNTED) ||
                      incline_mask_removes(self->folders->mask, e) || edge->mark == INCLINE_MARK_REMOVED;
    if (!counts || is_hidden(self, edge->from) || is_hidden(self, edge->to))
      continue;
    count_crossing(self, edge->from, edge->to, n_includes);
    if (self->folders->comparison)
      count_crossing(self, get_old_file(self, edge->from), get_old_file(self, edge->to), n_includes);
  }
  return n_includes;
}

static void add_neighbours(Packer *self) {
  g_autofree guint *n_includes = count_crossings(self);
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint file = 0; file < 2 * self->project->n_nodes; file++)
    if (n_includes[file] > 0)
      g_array_append_val(files, file);
  g_autoptr(InclineFolderTree) tree =
      incline_folder_tree_new((guint *)files->data, files->len, get_path, self);
  const char *subsystem = self->folders->subsystem;
  g_autofree const InclineFolder **owners = incline_surroundings_find_owners(tree, n_includes, subsystem);
  g_autofree guint *box_of_owner = incline_indices_new(tree->folders->len);
  for (guint i = 0; i < tree->folders->len; i++) {
    const InclineFolder *folder = tree->folders->pdata[i];
    guint *box = &box_of_owner[owners[i]->index];
    if (folder->n_own_files > 0 && *box == INCLINE_NONE)
      *box = add_folder_box(self, owners[i], (InclineFolderBox){.is_neighbour = TRUE});
    put_own_files(self, folder, *box);
  }
  for (guint i = 0; i < tree->folders->len; i++) {
    const InclineFolder *folder = tree->folders->pdata[i];
    if (box_of_owner[i] == INCLINE_NONE)
      continue;
    gboolean *is_rest = &g_array_index(self->result.boxes, InclineFolderBox, box_of_owner[i]).is_rest;
    *is_rest = incline_surroundings_enclose(folder, subsystem);
    for (guint k = 0; k < folder->n_files; k++)
      *is_rest |= *get_box_of(self, folder->files[k]) != box_of_owner[i];
  }
}

static InclineOpenFolders *open_tree(InclineFolderTree *tree, const char *subsystem,
                                     const InclineFoldersSpec *spec) {
  if (spec->depth > 0) {
    guint depth_above = subsystem ? incline_folder_tree_find(tree, subsystem)->depth : 0;
    return incline_open_folders_new_at_depth(tree, depth_above + spec->depth);
  }
  InclineOpenFolders *open_folders = incline_open_folders_new(tree, spec->opened);
  if (subsystem && !spec->opened)
    incline_open_folders_look_inside(open_folders);
  return open_folders;
}

InclineBoxing incline_boxing_make(InclineFolders *folders, const InclineFoldersSpec *spec) {
  const InclineGraph *project = folders->project;
  folders->is_test = incline_test_files_find(project);
  Packer self = {.folders = folders, .project = project};
  self.result = (InclineBoxing){g_array_new(FALSE, FALSE, sizeof(InclineNode)),
                                g_array_new(FALSE, FALSE, sizeof(InclineFolderBox)), g_string_chunk_new(0)};
  folders->box_of_file = incline_indices_new(project->n_nodes);
  folders->old_box_of_file = incline_indices_new(project->n_nodes);
  g_autoptr(GArray) files = choose_files(&self, spec);
  InclineFolderTree *tree = incline_folder_tree_new((guint *)files->data, files->len, get_path, &self);
  folders->open_folders = open_tree(tree, folders->subsystem, spec);
  folders->opened = incline_open_folders_list(folders->open_folders);
  add_inner_boxes(&self);
  if (folders->subsystem)
    add_neighbours(&self);
  for (guint node = 0; node < project->n_nodes; node++)
    if (folders->old_box_of_file[node] == INCLINE_NONE)
      folders->old_box_of_file[node] = folders->box_of_file[node];
  return self.result;
}

void incline_boxing_clear(InclineBoxing *self) {
  g_array_unref(self->nodes);
  g_array_unref(self->boxes);
  g_string_chunk_free(self->paths);
}
