#include "incline-joined-maps.h"

#include "incline-files.h"
#include "incline-map-loader.h"
#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path-index.h"
#include "incline-path.h"
#include "incline-project-builder.h"
#include "incline-tree.h"

typedef struct {
  const InclineMapSet *set;
  InclineReadOptions options; /* for one map */
  InclineGraph **maps;        /* as in the set; NULL for one that is not about includes */
  GError **errors;
  InclineProgress *progress;
  GCancellable *cancellable;

  GPtrArray *paths; /* the whole paths that any map has, each once; borrowed */
  InclinePathIndex *by_name;
  InclineProjectBuilder *builder;
} Join;

static void join_clear(Join *self) {
  for (guint i = 0; i < self->set->maps->len; i++) {
    g_clear_pointer(&self->maps[i], incline_graph_unref);
    g_clear_error(&self->errors[i]);
  }
  g_free(self->maps);
  g_free(self->errors);
  g_ptr_array_unref(self->paths);
  incline_path_index_free(self->by_name);
  g_clear_pointer(&self->builder, incline_project_builder_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Join, join_clear)

static void read_map(guint index, gpointer data) {
  Join *self = data;
  InclineGraph *plain = self->set->maps->pdata[index];
  if (incline_kind_is_include_map(plain->kind) && self->options.sources_folder)
    self->maps[index] =
        incline_load_map(plain->file, &self->options, NULL, self->cancellable, &self->errors[index]);
  else if (incline_kind_is_include_map(plain->kind))
    self->maps[index] = incline_graph_ref(plain);
  if (self->progress)
    g_atomic_int_inc(&self->progress->done);
}

static gboolean read_maps(Join *self, GError **error) {
  if (self->progress)
    g_atomic_int_add(&self->progress->total, (int)self->set->maps->len);
  incline_parallel_for(self->set->maps->len, read_map, self);
  gboolean has_any = FALSE;
  for (guint i = 0; i < self->set->maps->len; i++) {
    has_any |= self->maps[i] != NULL;
    if (self->errors[i]) {
      g_propagate_error(error, g_steal_pointer(&self->errors[i]));
      return FALSE;
    }
  }
  if (!has_any) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT,
                        _("None of these maps is about includes."));
    incline_file_blame(self->set->input, error);
  }
  return has_any;
}

static void index_paths(Join *self) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < self->set->maps->len; i++)
    for (guint node = 0; self->maps[i] && node < self->maps[i]->n_nodes; node++) {
      const char *path = self->maps[i]->nodes[node].path;
      if (!path || g_hash_table_contains(seen, path))
        continue;
      g_hash_table_add(seen, (gpointer)path);
      incline_path_index_add(self->by_name, path, self->paths->len);
      g_ptr_array_add(self->paths, (gpointer)path);
    }
}

/* A link gives only the end of a path, but another map may have that file for its root. NULL unless just one
 * path ends so. */
static const char *complete_path(const Join *self, const char *name) {
  const GArray *namesakes = incline_path_index_get_namesakes(self->by_name, name);
  const char *found = NULL;
  for (guint i = 0; i < namesakes->len; i++) {
    const char *path = self->paths->pdata[g_array_index(namesakes, guint, i)];
    if (found && incline_path_has_tail(path, name))
      return NULL;
    found = incline_path_has_tail(path, name) ? path : found;
  }
  return found;
}

/* INCLINE_NONE for a box without any name. */
static guint add_file(Join *self, const InclineNode *box) {
  InclineNode like = {.name = box->name ? box->name : box->probable_name,
                      .path = box->path,
                      .file = box->file,
                      .description = box->description,
                      .type = box->type};
  if (!like.name)
    return INCLINE_NONE;
  g_autofree char *key = NULL;
  if (box->type != INCLINE_NODE_OUTSIDE) {
    /* A label may have other folders than the link, and two runs of Doxygen may mangle a name otherwise. */
    g_autofree char *linked = box->key ? incline_page_stem_decode(box->key) : NULL;
    const char *name = linked ? linked : box->name;
    like.path = like.path ? like.path : complete_path(self, name);
    key = like.path ? NULL : incline_page_stem_encode(name, FALSE);
    like.key = key;
    like.name = like.path ? like.path : like.name;
  }
  guint node = incline_project_builder_add_file(self->builder, &like);
  if (node != INCLINE_NONE && box->lines != INCLINE_NONE)
    incline_draft_node(incline_project_builder_get_draft(self->builder), node)->lines = box->lines;
  return node;
}

static void add_map(Join *self, const InclineGraph *map) {
  g_autofree guint *file_of_box = g_new(guint, map->n_nodes + 1);
  for (guint box = 0; box < map->n_nodes; box++)
    file_of_box[box] = add_file(self, &map->nodes[box]);
  for (guint e = 0; e < map->n_edges; e++) {
    InclineEdge edge = map->edges[e];
    if (!map->nodes[edge.to].name || map->direction == INCLINE_DIRECTION_ASSUMED)
      edge.evidence = INCLINE_PROBABLE;
    edge.from = file_of_box[edge.from];
    edge.to = file_of_box[edge.to];
    incline_project_builder_add_edge(self->builder, &edge);
  }
}

static void describe_join(Join *self) {
  InclineDraft *draft = incline_project_builder_get_draft(self->builder);
  guint n_maps = 0, n_sparse = 0, n_with_notice = 0;
  const InclineGraph *example = NULL;
  for (guint i = 0; i < self->set->maps->len; i++) {
    const InclineGraph *map = self->maps[i];
    if (!map)
      continue;
    n_maps++;
    n_sparse += (guint)map->lacks_most_edges;
    n_with_notice += map->notices[0] != NULL;
    example = !example && map->notices[0] ? map : example;
    draft->origins |= map->origins;
    draft->gaps |= map->gaps;
    incline_draft_add_input(draft, "", map->file);
    if (map->sources_folder && !draft->sources_folder)
      draft->sources_folder = g_string_chunk_insert(draft->strings, map->sources_folder);
  }
  /* Even maps that have all their arrows say nothing of the files that are in none of them. */
  draft->gaps |= INCLINE_GAP_UNRECORDED;
  draft->origins |= INCLINE_ORIGIN_OTHER_MAPS;
  draft->lacks_most_edges = 2 * n_sparse > n_maps;
  if (self->set->notice)
    incline_draft_add_notice(draft, "%s", self->set->notice);
  g_autofree char *name = example ? g_filename_display_basename(example->file) : NULL;
  if (example)
    /* Translators: the first %s is a file, and the second a sentence about it. */
    incline_draft_add_notice(
        draft, ngettext("%u map has a notice. %s: %s", "%u maps have notices, such as %s: %s", n_with_notice),
        n_with_notice, name, example->notices[0]);
}

InclineGraph *incline_joined_maps_load(const InclineMapSet *set, const InclineReadOptions *options,
                                       InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(set && options, NULL);
  const char *folder = options->sources_folder;
  g_autoptr(InclineTree) sources = folder ? incline_tree_list(folder, cancellable, error) : NULL;
  if (folder && !sources) {
    incline_file_blame(folder, error);
    return NULL;
  }
  g_auto(Join) self = {.set = set,
                       .options = {.sources_folder = folder,
                                   .include_folders = options->include_folders,
                                   .shortcuts = {.edges_only = TRUE, .sources = sources}},
                       .maps = g_new0(InclineGraph *, set->maps->len),
                       .errors = g_new0(GError *, set->maps->len),
                       .progress = progress,
                       .cancellable = cancellable,
                       .paths = g_ptr_array_new(),
                       .by_name = incline_path_index_new(),
                       .builder = incline_project_builder_new(set->input, options->excludes)};
  if (!read_maps(&self, error))
    return NULL;
  index_paths(&self);
  for (guint i = 0; i < set->maps->len; i++)
    if (self.maps[i])
      add_map(&self, self.maps[i]);
  incline_project_builder_apply_excludes(self.builder);
  describe_join(&self);
  return incline_project_builder_finish(g_steal_pointer(&self.builder), error);
}
