#include "incline-site-index.h"

#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-project-builder.h"
#include "incline-site-maps.h"
#include "incline-site-sources.h"
#include "incline-tree-reader.h"

enum { UNREADABLE_NAMED = 3 };

/* A file of the project. */
typedef struct {
  const InclineSiteFile *file;         /* NULL if its pages are lost */
  const InclineStatements *statements; /* NULL likewise */
  guint node;
  guint8 *is_drawn;               /* per include, or NULL: a map shows that Doxygen followed it */
  const InclineSiteFile *witness; /* itself or an includer: the nearest whose page has a graph */
} Member;

typedef struct {
  InclineProjectBuilder *builder;
  InclineDraft *draft;
  InclineSite *site;
  InclineProgress *progress; /* or NULL */
  GCancellable *cancellable;
  GPtrArray *members;
  GHashTable *member_of_key;
  GHashTable *shared_paths; /* that several files display */
  GHashTable *wanted_maps;  /* stems */
  gboolean wants_all_maps;
} Indexer;

static void member_free(gpointer data) {
  g_free(((Member *)data)->is_drawn);
  g_free(data);
}

static void indexer_clear(Indexer *self) {
  g_clear_pointer(&self->builder, incline_project_builder_free);
  g_ptr_array_unref(self->members);
  g_hash_table_unref(self->member_of_key);
  g_hash_table_unref(self->shared_paths);
  g_hash_table_unref(self->wanted_maps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Indexer, indexer_clear)

static void add_gaps(Indexer *self, const Member *member, guint gaps) {
  incline_draft_node(self->draft, member->node)->gaps |= gaps;
}

/* Files */

static GHashTable *find_shared_paths(const GPtrArray *files) {
  GHashTable *shared = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < files->len; i++) {
    char *path = ((const InclineSiteFile *)files->pdata[i])->path;
    if (path && !g_hash_table_add(seen, path))
      g_hash_table_add(shared, path);
  }
  return shared;
}

/* STRIP_FROM_PATH can give two files the same path. Their pages' names still have the folders that differ.
 * Without Doxygen's list, two such pages are more likely one file's from two runs. */
static char *make_path_unique(const Indexer *self, const InclineSiteFile *file) {
  if (!file->path || !incline_site_get_list(self->site)->is_known ||
      !g_hash_table_contains(self->shared_paths, file->path))
    return g_strdup(file->path);
  char *decoded = incline_page_stem_decode(file->key);
  return decoded ? decoded : g_strconcat(file->key, "/", file->path, NULL);
}

/* `like` has a key, and tells of a file whose pages are lost. */
static Member *add_member(Indexer *self, const InclineNode *like) {
  Member *member = g_hash_table_lookup(self->member_of_key, like->key);
  if (member)
    return member;
  const InclineSiteFile *file = incline_site_get_file(self->site, like->key);
  g_autofree char *path = file ? make_path_unique(self, file) : NULL;
  InclineNode node = {.name = path ? NULL : incline_node_get_full_name(like),
                      .path = file ? path : like->path,
                      .key = like->key,
                      .href = file ? file->href : like->href};
  member = g_new0(Member, 1);
  member->file = file;
  member->node = incline_project_builder_add_file(self->builder, &node);
  if (!file)
    add_gaps(self, member, INCLINE_GAP_UNREAD_FILE);
  g_ptr_array_add(self->members, member);
  g_hash_table_insert(self->member_of_key, g_strdup(like->key), member);
  return member;
}

/* Other languages have pages too, and join only if something includes them. */
static gboolean is_code(InclineSite *site, const InclineSiteFile *file) {
  if (!file->path || incline_path_is_code(file->path) || file->page->includes->len > 0)
    return TRUE;
  const InclineListing *listing = incline_site_get_listing(site, file);
  for (guint i = 0; listing && i < listing->directives->length; i++)
    if (listing->directives->items[i].kind == INCLINE_DIRECTIVE_INCLUDE)
      return TRUE;
  return !strchr(incline_path_base(file->path), '.') && (listing || file->page->graphs->len > 0);
}

static void read_listing(guint index, gpointer data) {
  Indexer *self = data;
  const Member *member = self->members->pdata[index];
  if (member->file && !g_cancellable_is_cancelled(self->cancellable))
    incline_site_get_listing(self->site, member->file);
  if (self->progress)
    g_atomic_int_inc(&self->progress->done);
}

static void state_includes(guint index, gpointer data) {
  Indexer *self = data;
  const Member *member = self->members->pdata[index];
  if (!g_cancellable_is_cancelled(self->cancellable))
    incline_site_get_statements(self->site, member->file);
}

static const InclineInclude *get_include(const Member *member, guint index) {
  return &g_array_index(member->statements->includes, InclineInclude, index);
}

static guint count_includes(const Member *member) {
  return member->statements ? member->statements->includes->len : 0;
}

/* The file of the project that an include means, or NULL. */
static Member *get_target(Indexer *self, const InclineInclude *include) {
  return include->key && !include->external
             ? add_member(self,
                          &(InclineNode){.name = include->name, .key = include->key, .href = include->href})
             : NULL;
}

static guint add_target(Indexer *self, const InclineInclude *include) {
  const Member *target = get_target(self, include);
  if (target)
    return target->node;
  InclineNode like = {.name = include->name, .key = include->key, .external = include->external};
  like.type =
      include->key || include->is_unread ? incline_node_type_of_name(like.name) : INCLINE_NODE_OUTSIDE;
  guint node = incline_project_builder_add_file(self->builder, &like);
  if (include->is_unread)
    incline_draft_node(self->draft, node)->gaps |= INCLINE_GAP_UNREAD_FILE;
  return node;
}

static void add_files(Indexer *self, const GPtrArray *files) {
  for (guint i = 0; i < files->len; i++) {
    const InclineSiteFile *file = files->pdata[i];
    if (is_code(self->site, file))
      add_member(self, &(InclineNode){.key = file->key});
  }
  if (self->progress)
    g_atomic_int_add(&self->progress->total, (int)self->members->len);
  /* Statements look into other files' listings. Reading those first keeps threads from waiting for each
   * other, and can be cancelled. */
  incline_parallel_for(self->members->len, read_listing, self);
  incline_parallel_for(self->members->len, state_includes, self);
  for (guint m = 0; m < self->members->len && !g_cancellable_is_cancelled(self->cancellable); m++) {
    Member *member = self->members->pdata[m];
    if (!member->file)
      continue;
    member->statements = incline_site_get_statements(self->site, member->file);
    add_gaps(self, member, member->statements->gaps);
    for (guint i = 0; i < count_includes(member); i++)
      get_target(self, get_include(member, i));
    self->draft->origins |= INCLINE_ORIGIN_PAGES;
  }
}

/* Maps */

static void find_witnesses(Indexer *self) {
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  for (guint m = 0; m < self->members->len; m++) {
    Member *member = self->members->pdata[m];
    if (member->file && member->file->page->graphs->len > 0) {
      member->witness = member->file;
      g_ptr_array_add(queue, member);
    }
  }
  for (guint head = 0; head < queue->len; head++) {
    const Member *member = queue->pdata[head];
    for (guint i = 0; i < count_includes(member); i++) {
      const InclineInclude *include = get_include(member, i);
      Member *target = include->active != INCLINE_NO && !include->is_guess ? get_target(self, include) : NULL;
      if (target && !target->witness) {
        target->witness = member->witness;
        g_ptr_array_add(queue, target);
      }
    }
  }
}

static gboolean has_open_condition(const Member *member) {
  for (guint i = 0; i < count_includes(member); i++)
    if (get_include(member, i)->active == INCLINE_UNKNOWN)
      return TRUE;
  return FALSE;
}

/* One map for each file that needs one keeps the work linear. */
static void choose_maps(Indexer *self) {
  find_witnesses(self);
  self->wants_all_maps = self->members->len == 0;
  for (guint m = 0; m < self->members->len; m++) {
    const Member *member = self->members->pdata[m];
    self->wants_all_maps |= !member->file;
    if (member->witness && member->statements && (!member->statements->is_read || has_open_condition(member)))
      g_hash_table_add(self->wanted_maps,
                       g_array_index(member->witness->page->graphs, InclinePageGraph, 0).stem);
  }
}

static gboolean wants_map(const char *stem, gpointer data) {
  const Indexer *self = data;
  if (self->wants_all_maps || g_hash_table_contains(self->wanted_maps, stem))
    return TRUE;
  g_autofree char *root_key = NULL;
  incline_map_kind_of_name(stem, &root_key);
  return root_key && !incline_site_get_file(self->site, root_key);
}

/* Notes which of a listing's conditional includes the map draws. */
static void confirm_includes(Member *member, const InclineGraph *map, guint box) {
  g_autoptr(GHashTable) drawn = g_hash_table_new(g_str_hash, g_str_equal);
  InclineEdgeList list = incline_graph_edges_of(map, box, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &map->edges[list.edges[i]];
    const char *target = map->nodes[edge->to].key ? map->nodes[edge->to].key : map->nodes[edge->to].name;
    if (target && edge->evidence == INCLINE_RECORDED)
      g_hash_table_add(drawn, (gpointer)target);
  }
  if (!member->is_drawn)
    member->is_drawn = g_new0(guint8, count_includes(member));
  for (guint i = 0; i < count_includes(member); i++) {
    const InclineInclude *include = get_include(member, i);
    member->is_drawn[i] |= (guint8)g_hash_table_contains(drawn, include->key ? include->key : include->name);
  }
}

/* Returns the node, which is INCLINE_NONE also for a box without a name. */
static guint add_box(Indexer *self, const InclineGraph *map, guint box) {
  const InclineNode *it = &map->nodes[box];
  if (!it->key && (!it->name || box == map->root))
    return INCLINE_NONE;
  return add_target(self,
                    &(InclineInclude){.key = it->key,
                                      .href = it->href,
                                      .name = incline_node_get_full_name(it),
                                      .external = it->external,
                                      .is_unread = !it->key && incline_site_may_own(self->site, it->name)});
}

/* For a file whose pages do not tell what it includes. */
static void take_arrows(Indexer *self, const Member *member, const InclineGraph *map, guint box) {
  const InclineNode *it = &map->nodes[box];
  gboolean has_all_arrows = !incline_graph_has_gap(map, INCLINE_GAP_UNRECORDED | INCLINE_GAP_DAMAGED);
  gboolean settles = has_all_arrows && map->kind == INCLINE_KIND_INCLUDES && !it->omitted &&
                     (box == map->root || it->truncated == INCLINE_NO);
  InclineEdgeList list = incline_graph_edges_of(map, box, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    InclineEdge edge = map->edges[list.edges[i]];
    settles &= map->nodes[edge.to].key || map->nodes[edge.to].name;
    if (!has_all_arrows && !incline_edge_is_certain(&edge))
      continue;
    add_gaps(self, member, incline_edge_is_certain(&edge) ? 0 : INCLINE_GAP_GUESSED);
    edge.from = member->node;
    edge.to = add_box(self, map, edge.to);
    incline_project_builder_add_edge(self->builder, &edge);
  }
  if (settles)
    incline_draft_node(self->draft, member->node)->gaps &= ~(guint)INCLINE_GAP_UNREAD_FILE;
}

static void take_map(const InclineGraph *map, gpointer data) {
  Indexer *self = data;
  for (guint box = 0; box < map->n_nodes; box++) {
    const InclineNode *it = &map->nodes[box];
    Member *member = it->key && !it->external ? add_member(self, it) : NULL;
    if (!member)
      continue;
    InclineNode *node = incline_draft_node(self->draft, member->node);
    if (!node->path && it->path)
      node->name = node->path = incline_draft_keep(self->draft, it->path);
    if (!node->href)
      node->href = incline_draft_keep(self->draft, it->href);
    if (!member->statements || !member->statements->is_read)
      take_arrows(self, member, map, box);
    else if (has_open_condition(member))
      confirm_includes(member, map, box);
  }
  self->draft->origins |= map->origins;
}

/* Edges */

static gboolean is_active(const Member *member, guint index) {
  return get_include(member, index)->active == INCLINE_YES || (member->is_drawn && member->is_drawn[index]);
}

/* An include under an #if that Doxygen did not take is there as written, but may never be compiled. */
static void add_edges(Indexer *self, const Member *member) {
  g_autoptr(GHashTable) followed = g_hash_table_new(NULL, NULL);
  guint gaps = 0;
  for (guint i = 0; i < count_includes(member); i++)
    if (is_active(member, i))
      g_hash_table_add(followed, get_target(self, get_include(member, i)));
  for (guint i = 0; i < count_includes(member); i++) {
    const InclineInclude *include = get_include(member, i);
    InclineEdge edge = {.from = member->node,
                        .to = add_target(self, include),
                        .evidence =
                            is_active(member, i) && !include->is_guess ? INCLINE_RECORDED : INCLINE_PROBABLE,
                        .line = include->line,
                        .spelling = include->spelling,
                        .condition = include->condition,
                        .branch_path = include->branch_path};
    incline_project_builder_add_edge(self->builder, &edge);
    const Member *target = get_target(self, include);
    if (target && !g_hash_table_contains(followed, target))
      gaps |= INCLINE_GAP_UNFOLLOWED;
  }
  add_gaps(self, member, gaps);
}

/* The result */

/* The names of listed pages that are missing or unreadable. Borrowed from the site. */
static GPtrArray *list_lost_pages(InclineSite *site) {
  GPtrArray *names = g_ptr_array_new();
  const InclineFileList *list = incline_site_get_list(site);
  for (guint i = 0; i < list->files->len; i++) {
    const InclineListedFile *listed = incline_file_list_get(list, i);
    if (!incline_site_get_file(site, listed->key))
      g_ptr_array_add(names, listed->page ? listed->page : listed->listing);
  }
  return names;
}

static void add_notices(InclineDraft *draft, const GPtrArray *unreadable, guint n_leftovers) {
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
        draft, ngettext("%u file is unreadable: %s", "%u files are unreadable: %s", unreadable->len),
        unreadable->len, names->str);
  if (n_leftovers > 0)
    incline_draft_add_notice(
        draft,
        ngettext("The pages of %u file are left from an earlier run of Doxygen and were ignored.",
                 "The pages of %u files are left from an earlier run of Doxygen and were ignored.",
                 n_leftovers),
        n_leftovers);
}

static void describe_reading(Indexer *self, const InclineSiteMaps *maps) {
  InclineDraft *draft = self->draft;
  g_autoptr(GPtrArray) unreadable = list_lost_pages(self->site);
  g_ptr_array_extend(unreadable, maps->unreadable, NULL, NULL);
  add_notices(draft, unreadable, maps->n_leftovers);
  draft->gaps |= unreadable->len > 0 ? INCLINE_GAP_DAMAGED : 0;
  draft->gaps |= incline_site_get_list(self->site)->has_all_files ? 0 : INCLINE_GAP_UNDOCUMENTED;
  for (guint node = 0; node < draft->nodes->len; node++)
    draft->gaps |= incline_draft_node(draft, node)->gaps;
  for (guint i = 0; i < maps->names->len; i++)
    incline_draft_add_input(draft, draft->file, maps->names->pdata[i]);
  const GPtrArray *files = incline_site_read_all(self->site, NULL, NULL);
  for (guint i = 0; i < files->len; i++)
    incline_draft_add_input(draft, draft->file, ((const InclineSiteFile *)files->pdata[i])->href);
  draft->docs_folder = draft->file;
  draft->site = incline_draft_hold(draft, incline_site_ref(self->site), (GDestroyNotify)incline_site_unref);
}

static InclineGraph *index_site(InclineSite *site, const char *const *excludes, InclineProgress *progress,
                                GCancellable *cancellable, GError **error) {
  const GPtrArray *files = incline_site_read_all(site, progress, cancellable);
  g_auto(Indexer) self = {.builder = incline_project_builder_new(incline_site_get_folder(site), excludes),
                          .site = site,
                          .progress = progress,
                          .cancellable = cancellable,
                          .members = g_ptr_array_new_with_free_func(member_free),
                          .member_of_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          .shared_paths = find_shared_paths(files),
                          .wanted_maps = g_hash_table_new(g_str_hash, g_str_equal)};
  self.draft = incline_project_builder_get_draft(self.builder);
  add_files(&self, files);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  choose_maps(&self);
  g_autoptr(InclineSiteMaps) maps = incline_site_maps_list(site);
  incline_site_maps_visit(maps, site, &(InclineMapVisitor){wants_map, take_map, &self}, progress,
                          cancellable);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (self.members->len == 0) {
    g_set_error_literal(
        error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT,
        _("This folder holds no file pages or include maps from Doxygen. Choose its HTML folder."));
    incline_file_blame(incline_site_get_folder(site), error);
    return NULL;
  }
  for (guint m = 0; m < self.members->len; m++)
    add_edges(&self, self.members->pdata[m]);
  incline_project_builder_apply_excludes(self.builder);
  describe_reading(&self, maps);
  return incline_project_builder_finish(g_steal_pointer(&self.builder), error);
}

InclineGraph *incline_site_index_load(const char *folder, const InclineReadOptions *options,
                                      InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(folder && (!error || !*error), NULL);
  options = incline_read_options_or_defaults(options);
  g_autofree char *html_folder = incline_html_folder_find(folder);
  g_autoptr(InclineSite) site = incline_site_new(html_folder);
  if (!options->sources_folder)
    return index_site(site, options->excludes, progress, cancellable, error);
  /* Files are left out once the two are joined, by the paths that they have then. */
  InclineReadOptions whole = *options;
  whole.sources_folder = whole.compared_with = NULL;
  whole.excludes = NULL;
  g_autoptr(InclineGraph) tree =
      incline_tree_read(options->sources_folder, &whole, progress, cancellable, error);
  g_autoptr(InclineGraph) documented = tree ? index_site(site, NULL, progress, cancellable, error) : NULL;
  return documented ? incline_site_join_sources(documented, tree, options->excludes, error) : NULL;
}
