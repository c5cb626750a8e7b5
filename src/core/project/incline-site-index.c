#include "incline-site-index.h"

#include "incline-draft.h"
#include "incline-files.h"
#include "incline-identity.h"
#include "incline-map-loader.h"
#include "incline-map-reader.h"
#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-resolver.h"
#include "incline-shadows.h"
#include "incline-survey.h"

enum { SNIFF_BYTES = 2048, MAPS_IN_MEMORY = 256, UNREADABLE_NAMED = 3 };

typedef struct {
  InclineDraft *draft;
  InclineSite *site;
  InclineSurvey *survey;
  InclineProgress *progress;
  GCancellable *cancellable;
  GHashTable *node_of_identity;
  GArray *settled; /* guint8 per node: all its includes are known */

  /* The maps being read. */
  guint first_map;
  gboolean need_graphs;
  InclineGraph *graphs[MAPS_IN_MEMORY];
  guint8 unreadable[MAPS_IN_MEMORY];
} Indexer;

/* A file with pages is known by their stem, and any other by its spelling, as Doxygen knows it. */
static guint find_or_add_node(Indexer *self, const InclineNode *like) {
  g_autofree char *identity =
      incline_node_identify(&(InclineNode){.name = like->name, .key = like->key, .external = like->external});
  guint index = incline_index_table_get(self->node_of_identity, identity);
  if (index != INCLINE_NONE)
    return index;
  InclineDraft *draft = self->draft;
  index = incline_draft_add_node(draft, INCLINE_RECT_EMPTY);
  InclineNode *node = incline_draft_node(draft, index);
  node->name = incline_draft_keep(draft, incline_node_get_full_name(like));
  node->path = like->path ? node->name : NULL;
  node->key = incline_draft_keep(draft, like->key);
  node->href = incline_draft_keep(draft, like->href);
  node->external = like->external;
  node->type = like->key ? incline_node_type_of_name(node->name) : INCLINE_NODE_OUTSIDE;
  /* What a file outside the project includes is not the project's concern. */
  guint8 settled = !like->key || like->external;
  g_array_append_val(self->settled, settled);
  incline_index_table_set(self->node_of_identity, g_steal_pointer(&identity), index);
  return index;
}

static gboolean is_code(const InclineSiteFile *file) {
  return file->page->includes->len > 0 || !file->path || incline_path_is_code(file->path);
}

static guint add_site_file(Indexer *self, const InclineSiteFile *file) {
  return find_or_add_node(self, &(InclineNode){.path = file->path, .key = file->key, .href = file->href});
}

static void add_statements(Indexer *self, InclineResolver *resolver, GHashTable *shadows, GPtrArray *files,
                           guint index) {
  const InclineSiteFile *file = files->pdata[index];
  const InclineStatements *list = incline_resolver_get(resolver, file);
  guint from = add_site_file(self, file);
  self->draft->gaps |= file->documented ? 0 : INCLINE_GAP_UNDOCUMENTED;
  gboolean settled = list->closed;
  for (guint i = 0; i < list->statements->len; i++) {
    const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
    InclineStatement system_header = {statement->spelling};
    if (incline_shadows_hide(shadows, statement) && !statement->doubt)
      statement = &system_header;
    settled &= !statement->doubt;
    if (statement->doubt && !statement->conditional)
      continue;
    guint n_nodes = self->draft->nodes->len;
    const InclineSiteFile *target =
        statement->href && !statement->external ? incline_site_get_file(self->site, statement->href) : NULL;
    if (statement->doubt && !target)
      continue;
    guint to = target ? add_site_file(self, target)
                      : find_or_add_node(self, &(InclineNode){.name = statement->spelling,
                                                              .key = statement->key,
                                                              .external = statement->external});
    if (target && to == n_nodes)
      g_ptr_array_add(files, (gpointer)target);
    if (statement->doubt)
      incline_draft_add_edge(self->draft, from, to, INCLINE_PROBABLE)->condition = "#if";
    else
      incline_draft_add_edge(self->draft, from, to, INCLINE_RECORDED);
  }
  g_array_index(self->settled, guint8, from) = (guint8)settled;
}

static void add_pages(Indexer *self) {
  g_autoptr(InclineResolver) resolver = incline_resolver_new(self->site, self->survey->files);
  /* Read-me files and the like have pages too; they join only if something includes them. */
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  for (guint i = 0; i < self->survey->files->len; i++)
    if (is_code(self->survey->files->pdata[i])) {
      g_ptr_array_add(files, self->survey->files->pdata[i]);
      add_site_file(self, self->survey->files->pdata[i]);
    }
  g_autoptr(GHashTable) shadows = incline_shadows_find(resolver, files);
  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled(self->cancellable); i++)
    add_statements(self, resolver, shadows, files, i);
  if (files->len > 0)
    self->draft->origins |= INCLINE_ORIGIN_PAGES;
}

static gboolean is_settled(const Indexer *self) {
  for (guint i = 0; i < self->settled->len; i++)
    if (!g_array_index(self->settled, guint8, i))
      return FALSE;
  return TRUE;
}

/* Where the pages have told everything, a map is only checked for being one, unless its own page is gone. */
static void read_map(guint index, gpointer data) {
  Indexer *self = data;
  const char *name = self->survey->maps->pdata[self->first_map + index];
  g_autofree char *root_key = NULL;
  incline_map_kind_of_name(name, &root_key);
  if (g_cancellable_is_cancelled(self->cancellable) ||
      (root_key && g_hash_table_contains(self->survey->unlisted, root_key)))
    return;
  g_autofree char *identity = root_key ? incline_node_identify(&(InclineNode){.key = root_key}) : NULL;
  g_autofree char *path = incline_site_locate(self->site, name);
  if (path && (self->need_graphs || (identity && !self->survey->has_index &&
                                     !g_hash_table_contains(self->node_of_identity, identity)))) {
    InclineLoadOptions options = {.site = self->site, .edges_only = TRUE};
    InclineGraph *graph = self->graphs[index] = incline_load_map(path, &options, self->cancellable, NULL);
    self->unreadable[index] = !graph || incline_graph_has_gap(graph, INCLINE_GAP_DAMAGED);
  } else {
    g_autoptr(GBytes) start = path ? incline_file_read(path, SNIFF_BYTES, NULL) : NULL;
    self->unreadable[index] = !start || !incline_map_sniff(start);
  }
  if (self->progress)
    g_atomic_int_inc(&self->progress->done);
}

/* A map adds only to files whose pages left their includes open. */
static void merge_map(Indexer *self, const InclineGraph *map, const guint8 *told_by_pages, guint n_told) {
  if (!incline_kind_is_about_files(map->kind) || map->direction == INCLINE_DIRECTION_ASSUMED ||
      incline_graph_has_gap(map, INCLINE_GAP_STALE))
    return;
  g_autofree guint *node_of = incline_indices_new(map->n_nodes);
  for (guint v = 0; v < map->n_nodes; v++) {
    const InclineNode *node = &map->nodes[v];
    if (node->key || (node->name && v != map->root))
      node_of[v] = find_or_add_node(self, node);
    InclineNode *ours = node_of[v] == INCLINE_NONE ? NULL : incline_draft_node(self->draft, node_of[v]);
    if (ours && !ours->path && node->path)
      ours->name = ours->path = incline_draft_keep(self->draft, node->path);
    if (ours && !ours->href)
      ours->href = incline_draft_keep(self->draft, node->href);
  }
  for (guint v = 0; v < map->n_nodes; v++) {
    guint from = node_of[v];
    if (from == INCLINE_NONE || (from < n_told && told_by_pages[from]))
      continue;
    gboolean settles = incline_graph_is_complete(map) && map->kind == INCLINE_KIND_INCLUDES &&
                       !map->nodes[v].omitted && (v == map->root || map->nodes[v].truncated == INCLINE_NO);
    InclineEdgeList list = incline_graph_edges_of(map, v, INCLINE_OUT);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &map->edges[list.edges[i]];
      settles &= node_of[edge->to] != INCLINE_NONE;
      if (node_of[edge->to] != INCLINE_NONE && incline_edge_is_certain(edge))
        incline_draft_add_edge(self->draft, from, node_of[edge->to], edge->evidence);
    }
    g_array_index(self->settled, guint8, from) |= (guint8)settles;
  }
  self->draft->origins |= map->origins;
}

static void add_maps(Indexer *self) {
  const GPtrArray *maps = self->survey->maps;
  guint n_told = self->settled->len;
  g_autofree guint8 *told_by_pages = g_new0(guint8, n_told + 1);
  for (guint i = 0; i < n_told; i++)
    told_by_pages[i] = g_array_index(self->settled, guint8, i) && incline_draft_node(self->draft, i)->key;
  self->need_graphs = n_told == 0 || !is_settled(self) || self->survey->unreadable->len > 0;
  if (self->progress)
    g_atomic_int_add(&self->progress->total, (int)maps->len);
  for (self->first_map = 0; self->first_map < maps->len; self->first_map += MAPS_IN_MEMORY) {
    guint count = MIN(maps->len - self->first_map, MAPS_IN_MEMORY);
    memset(self->unreadable, FALSE, sizeof self->unreadable);
    incline_parallel_for(count, read_map, self);
    for (guint i = 0; i < count; i++) {
      g_autoptr(InclineGraph) map = g_steal_pointer(&self->graphs[i]);
      if (map)
        merge_map(self, map, told_by_pages, n_told);
      if (self->unreadable[i])
        g_ptr_array_add(self->survey->unreadable, g_strdup(maps->pdata[self->first_map + i]));
    }
  }
}

static void add_notices(const Indexer *self) {
  const GPtrArray *unreadable = self->survey->unreadable;
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < MIN(unreadable->len, UNREADABLE_NAMED); i++) {
    g_autofree char *name = g_filename_display_basename(unreadable->pdata[i]);
    g_string_append_printf(names, "%s%s", i ? ", " : "", name);
  }
  if (unreadable->len > UNREADABLE_NAMED)
    g_string_append(names, ", …");
  if (unreadable->len > 0)
    /* Translators: %s is a list of file names. */
    incline_draft_add_notice(
        self->draft, ngettext("%u file is unreadable: %s", "%u files are unreadable: %s", unreadable->len),
        unreadable->len, names->str);
  guint leftovers = self->survey->n_leftovers;
  if (leftovers > 0)
    incline_draft_add_notice(
        self->draft,
        ngettext("The pages of %u file are left from an earlier run of Doxygen and were ignored.",
                 "The pages of %u files are left from an earlier run of Doxygen and were ignored.",
                 leftovers),
        leftovers);
}

static gboolean check_result(const InclineDraft *draft, const char *folder, GCancellable *cancellable,
                             GError **error) {
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  if (draft->nodes->len == 0)
    g_set_error_literal(
        error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT,
        _("This folder holds no file pages or include maps from Doxygen. Choose its HTML folder."));
  else if (draft->nodes->len > INCLINE_MAX_BOXES)
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                        _("More files than the limit of 200,000"));
  else
    return TRUE;
  incline_file_blame(folder, error);
  return FALSE;
}

InclineGraph *incline_site_index_load(const char *folder, InclineProgress *progress,
                                      GCancellable *cancellable, GError **error) {
  g_autofree char *html_folder = incline_site_find_folder(folder);
  g_autoptr(InclineSite) site = incline_site_new(html_folder);
  g_autoptr(InclineSurvey) survey = incline_survey_take(site, progress, cancellable);
  g_autoptr(InclineDraft) draft = incline_draft_new(incline_site_get_folder(site));
  g_autoptr(GHashTable) node_of_identity = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) settled = g_array_new(FALSE, FALSE, sizeof(guint8));
  Indexer self = {draft, site, survey, progress, cancellable, node_of_identity, .settled = settled};
  draft->kind = INCLINE_KIND_PROJECT;
  draft->direction = INCLINE_DIRECTION_KNOWN;
  draft->docs_folder = draft->file;
  add_pages(&self);
  add_maps(&self);
  if (!check_result(draft, folder, cancellable, error))
    return NULL;
  add_notices(&self);
  for (guint i = 0; i < survey->maps->len; i++)
    incline_draft_add_input(draft, draft->file, survey->maps->pdata[i]);
  for (guint i = 0; i < survey->files->len; i++)
    incline_draft_add_input(draft, draft->file, ((const InclineSiteFile *)survey->files->pdata[i])->href);
  draft->gaps |= survey->unreadable->len > 0 ? INCLINE_GAP_DAMAGED : 0;
  draft->gaps |= is_settled(&self) ? 0 : INCLINE_GAP_UNRECORDED;
  draft->reader_cache = g_steal_pointer(&site);
  draft->free_reader_cache = (GDestroyNotify)incline_site_unref;
  return incline_draft_finish(g_steal_pointer(&draft));
}

InclineSite *incline_site_index_get_site(const InclineGraph *graph) {
  return graph->kind == INCLINE_KIND_PROJECT && graph->docs_folder ? graph->reader_cache : NULL;
}
