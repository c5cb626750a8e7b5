#include "incline-site-sources.h"

#include "incline-matching.h"
#include "incline-path.h"
#include "incline-project-builder.h"
#include "incline-site.h"

#include <string.h>

typedef struct {
  const InclineGraph *docs, *tree;
  InclineMatching matching;
  GHashTable *paths; /* that are given out */
  InclineProjectBuilder *builder;
  InclineDraft *draft;
  const guint *source_of_page, *page_of_source; /* the matching's twins */
  guint *node_of_page, *node_of_source;         /* in the result; UNSET until asked for */
  guint n_matched, n_differing, n_missing;
} Join;

#define UNSET (INCLINE_NONE - 1)

static void join_clear(Join *self) {
  g_clear_pointer(&self->builder, incline_project_builder_free);
  g_hash_table_unref(self->paths);
  incline_matching_clear(&self->matching);
  g_free(self->node_of_page);
  g_free(self->node_of_source);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Join, join_clear)

/* Matching files */

/* With FULL_PATH_NAMES=NO, only the list of files has the folders. NULL for a file without pages. */
static const char *locate_page(const InclineGraph *docs, guint page) {
  const InclineNode *node = &docs->nodes[page];
  const InclineSiteFile *file = node->key && node->path ? incline_site_get_file(docs->site, node->key) : NULL;
  return file ? incline_site_get_location(docs->site, file) : node->path;
}

static void match_files(Join *self) {
  g_autofree const char **locations = g_new0(const char *, self->docs->n_nodes + 1);
  for (guint page = 0; page < self->docs->n_nodes; page++) {
    locations[page] = locate_page(self->docs, page);
    if (locations[page])
      g_hash_table_add(self->paths, g_strdup(self->docs->nodes[page].path));
  }
  self->matching = incline_matching_new_for_sources(self->docs, locations, self->tree);
  self->source_of_page = self->matching.twins[INCLINE_OLD];
  self->page_of_source = self->matching.twins[INCLINE_NEW];
  for (guint page = 0; page < self->docs->n_nodes; page++)
    self->n_matched += self->source_of_page[page] != INCLINE_NONE;
}

/* Nodes */

/* The path of a file that Doxygen left out, as it would have displayed it; one that no other file has. */
static char *place_source(const Join *self, const char *path) {
  const char *displayed = self->matching.prefixes[INCLINE_OLD],
             *in_tree = self->matching.prefixes[INCLINE_NEW];
  gboolean is_within = g_str_has_prefix(path, in_tree);
  GString *placed = g_string_new(is_within ? displayed : "");
  g_string_append(placed, is_within ? path + strlen(in_tree) : path);
  while (g_hash_table_contains(self->paths, placed->str))
    g_string_prepend(placed, "../");
  g_hash_table_add(self->paths, g_strdup(placed->str));
  return g_string_free(placed, FALSE);
}

static guint add_source(Join *self, guint source) {
  if (self->node_of_source[source] != UNSET)
    return self->node_of_source[source];
  const InclineNode *it = &self->tree->nodes[source];
  guint page = self->page_of_source[source];
  InclineNode like = page == INCLINE_NONE ? *it : self->docs->nodes[page];
  g_autofree char *path = page == INCLINE_NONE && it->path ? place_source(self, it->path) : NULL;
  if (path)
    like.name = like.path = path;
  like.file = it->file;
  like.type = it->type;
  guint node = incline_project_builder_add_file(self->builder, &like);
  if (it->path && incline_project_builder_leaves_out(self->builder, it->path))
    incline_project_builder_exclude(self->builder, node);
  incline_draft_node(self->draft, node)->lines = it->lines;
  incline_draft_node(self->draft, node)->gaps = it->gaps;
  return self->node_of_source[source] = node;
}

static guint add_page(Join *self, guint page) {
  if (self->source_of_page[page] != INCLINE_NONE)
    return add_source(self, self->source_of_page[page]);
  if (self->node_of_page[page] == UNSET) {
    guint node = self->node_of_page[page] =
        incline_project_builder_add_file(self->builder, &self->docs->nodes[page]);
    incline_draft_node(self->draft, node)->gaps |= self->docs->nodes[page].gaps;
  }
  return self->node_of_page[page];
}

/* Edges */

/* An edge's spelling is that of one of its directives, which may differ in their folders. So just the base
 * names are compared. */
static guint hash_spelling(gconstpointer key) {
  guint hash = 0;
  for (const char *at = incline_path_base(key); *at; at++)
    hash = strchr("\"<>", *at) ? hash : hash * 31 + (guint8)*at;
  return hash;
}

static gboolean is_same_spelling(gconstpointer a, gconstpointer b) {
  const char *left = incline_path_base(a), *right = incline_path_base(b);
  left += strspn(left, "\"<");
  right += strspn(right, "\"<");
  gsize length = strcspn(left, "\">");
  return length == strcspn(right, "\">") && memcmp(left, right, length) == 0;
}

/* The base names that a file's directives spell, each with one of its edges. */
static GHashTable *index_spellings(const InclineGraph *graph, guint node) {
  GHashTable *edges = g_hash_table_new(hash_spelling, is_same_spelling);
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    if (edge->spelling)
      g_hash_table_insert(edges, (gpointer)edge->spelling, (gpointer)edge);
  }
  return edges;
}

static gboolean has_lost_includes(const InclineGraph *docs, guint page, GHashTable *written) {
  InclineEdgeList list = incline_graph_edges_of(docs, page, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    const char *spelling = docs->edges[list.edges[i]].spelling;
    if (spelling && !g_hash_table_contains(written, spelling))
      return TRUE;
  }
  return FALSE;
}

/* A page lacks the conditional includes that Doxygen skipped, those that a macro names, and some imports. */
static gboolean has_gained_includes(const InclineGraph *tree, guint source, GHashTable *listed) {
  InclineEdgeList list = incline_graph_edges_of(tree, source, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &tree->edges[list.edges[i]];
    if (edge->spelling && strchr("\"<", edge->spelling[0]) && !edge->condition &&
        !g_hash_table_contains(listed, edge->spelling))
      return TRUE;
  }
  return FALSE;
}

static void add_edge(Join *self, InclineEdge edge, guint from, guint to) {
  edge.from = from;
  edge.to = to;
  incline_project_builder_add_edge(self->builder, &edge);
}

/* `listed` has the page's edges, or is NULL. If the two `differ`, what the page lacks is probable. */
static void add_edges_of_source(Join *self, guint source, GHashTable *listed, gboolean differ) {
  InclineEdgeList list = incline_graph_edges_of(self->tree, source, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    InclineEdge edge = self->tree->edges[list.edges[i]];
    const InclineEdge *twin = listed && edge.spelling ? g_hash_table_lookup(listed, edge.spelling) : NULL;
    gboolean is_linked =
        twin && self->docs->nodes[twin->to].key && strcmp(twin->spelling, edge.spelling) == 0;
    gboolean is_beyond_tree = is_linked && self->source_of_page[twin->to] == INCLINE_NONE;
    if (!twin && differ)
      edge.evidence = INCLINE_PROBABLE;
    if (is_beyond_tree)
      edge.evidence = twin->evidence;
    /* Doxygen may have been told the include paths, so its choice is the better guess. */
    gboolean takes_link = is_beyond_tree || (is_linked && !incline_edge_is_certain(&edge));
    add_edge(self, edge, add_source(self, source),
             takes_link ? add_page(self, twin->to) : add_source(self, edge.to));
  }
}

/* Adds those that are not among the source's, which are in `written` unless that is NULL. */
static void add_edges_of_page(Join *self, guint page, GHashTable *written) {
  InclineEdgeList list = incline_graph_edges_of(self->docs, page, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    InclineEdge edge = self->docs->edges[list.edges[i]];
    if (written && (!edge.spelling || g_hash_table_contains(written, edge.spelling)))
      continue;
    if (written) {
      /* The lines are those of another version of the file. */
      edge.line = 0;
      edge.directives = NULL;
    }
    add_edge(self, edge, add_page(self, page), add_page(self, edge.to));
  }
}

static void join_file(Join *self, guint page, guint source) {
  InclineSite *site = self->docs->site;
  const InclineStatements *told =
      incline_site_get_statements(site, incline_site_get_file(site, self->docs->nodes[page].key));
  g_autoptr(GHashTable) listed = index_spellings(self->docs, page);
  g_autoptr(GHashTable) written = index_spellings(self->tree, source);
  /* What one side could not follow is no difference. */
  gboolean differ =
      told->is_read &&
      ((!(self->tree->nodes[source].gaps & (INCLINE_GAP_UNREAD_FILE | INCLINE_GAP_UNFOLLOWED)) &&
        has_lost_includes(self->docs, page, written)) ||
       (!(told->gaps & INCLINE_GAP_UNFOLLOWED) && has_gained_includes(self->tree, source, listed)));
  add_edges_of_source(self, source, listed, differ);
  if (told->is_read)
    add_edges_of_page(self, page, written);
  self->n_differing += (guint)differ;
  incline_draft_node(self->draft, add_source(self, source))->gaps |= differ ? INCLINE_GAP_STALE : 0;
}

/* The result */

static void describe_join(Join *self, InclineGraph *docs) {
  InclineDraft *draft = self->draft;
  const InclineGraph *both[] = {docs, self->tree};
  for (guint g = 0; g < G_N_ELEMENTS(both); g++) {
    for (const char *const *notice = both[g]->notices; *notice; notice++)
      incline_draft_add_notice(draft, "%s", *notice);
    for (const char *const *input = both[g]->inputs; *input; input++)
      incline_draft_add_input(draft, "", *input);
    draft->origins |= both[g]->origins;
  }
  guint n_other = self->n_differing + self->n_missing;
  if (self->n_matched == 0)
    incline_draft_add_notice(draft,
                             _("The source folder holds none of the documented files, and was ignored."));
  else if (n_other > 0)
    incline_draft_add_notice(
        draft,
        ngettext("The sources differ from the documentation: %u file is missing or has other includes.",
                 "The sources differ from the documentation: %u files are missing or have other includes.",
                 n_other),
        n_other);
  /* The tree has the files that Doxygen left out, unless it is only a part of the project. */
  draft->gaps |= self->n_missing > 0 ? docs->gaps & (INCLINE_GAP_UNDOCUMENTED | INCLINE_GAP_DAMAGED) : 0;
  guint gaps_of_sources = 0;
  for (guint source = 0; source < self->tree->n_nodes; source++)
    gaps_of_sources |= self->tree->nodes[source].gaps;
  draft->gaps |= self->n_matched > 0 ? self->tree->gaps & ~gaps_of_sources : 0;
  for (guint node = 0; node < draft->nodes->len; node++)
    draft->gaps |= incline_draft_node(draft, node)->gaps;
  draft->docs_folder = draft->file;
  draft->sources_folder =
      self->n_matched > 0 ? g_string_chunk_insert(draft->strings, self->tree->sources_folder) : NULL;
  draft->site = incline_draft_hold(draft, incline_site_ref(docs->site), (GDestroyNotify)incline_site_unref);
}

static guint *make_unset(guint length) {
  guint *nodes = g_new0(guint, length + 1);
  for (guint i = 0; i < length; i++)
    nodes[i] = UNSET;
  return nodes;
}

InclineGraph *incline_site_join_sources(InclineGraph *documented, const InclineGraph *tree,
                                        const char *const *excludes, GError **error) {
  g_return_val_if_fail(documented && documented->site && tree && tree->sources_folder, NULL);
  g_auto(Join) self = {.docs = documented,
                       .tree = tree,
                       .paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .builder = incline_project_builder_new(documented->file, excludes),
                       .node_of_page = make_unset(documented->n_nodes),
                       .node_of_source = make_unset(tree->n_nodes)};
  self.draft = incline_project_builder_get_draft(self.builder);
  match_files(&self);
  for (guint page = 0; page < documented->n_nodes; page++) {
    const InclineNode *it = &documented->nodes[page];
    if (!it->key || it->external)
      continue;
    add_page(&self, page);
    gboolean is_excluded = it->path && incline_project_builder_leaves_out(self.builder, it->path);
    self.n_missing += self.source_of_page[page] == INCLINE_NONE && !is_excluded;
    if (self.source_of_page[page] == INCLINE_NONE)
      add_edges_of_page(&self, page, NULL);
    else
      join_file(&self, page, self.source_of_page[page]);
  }
  for (guint source = 0; source < tree->n_nodes && self.n_matched > 0; source++)
    if (self.page_of_source[source] == INCLINE_NONE && !incline_graph_is_outside(tree, source)) {
      add_source(&self, source);
      add_edges_of_source(&self, source, NULL, FALSE);
    }
  incline_project_builder_apply_excludes(self.builder);
  describe_join(&self, documented);
  return incline_project_builder_finish(g_steal_pointer(&self.builder), error);
}
