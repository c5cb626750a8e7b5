/* Edges, names and cuts from the #include lists on Doxygen's HTML pages. */
#include "incline-page-name.h"
#include "incline-pages-private.h"
#include "incline-parallel.h"
#include "incline-root-box.h"
#include "incline-root-page.h"

static void pages_clear(InclinePages *pages) {
  g_clear_pointer(&pages->files, g_free);
  g_clear_pointer(&pages->node_of_key, g_hash_table_unref);
  g_clear_pointer(&pages->stated, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclinePages, pages_clear)

static void read_page(guint index, gpointer data) {
  InclinePages *pages = data;
  const InclineNode *node = incline_draft_node(pages->draft, index);
  if (node->href && !node->external && !g_cancellable_is_cancelled(pages->context->cancellable))
    pages->files[index] = incline_site_get_file(pages->context->site, node->href);
}

static void state_edges(InclinePages *pages, guint node) {
  const InclineStatements *list = incline_pages_statements(pages, node);
  gboolean is_includer = pages->draft->kind == INCLINE_KIND_INCLUDED_BY;
  guint first = pages->stated->len;
  for (guint i = 0; i < list->statements->len; i++) {
    const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
    InclineStatedEdge edge = {node, incline_pages_find_node(pages, statement), statement->spelling,
                              statement->doubt != 0};
    if (edge.to == INCLINE_NONE && is_includer && statement->namesake)
      edge = (InclineStatedEdge){
          node, incline_pages_find_node(pages, &(InclineStatement){.key = statement->namesake}),
          statement->spelling, TRUE};
    if (edge.to != INCLINE_NONE)
      g_array_append_val(pages->stated, edge);
  }
  /* The box is there because it includes another, so its only candidate is certain. */
  if (is_includer && pages->stated->len == first + 1 && list->closed && node != pages->draft->root &&
      !pages->any_unlinked && !pages->draft->is_damaged)
    g_array_index(pages->stated, InclineStatedEdge, first).doubtful = FALSE;
}

static void join(InclinePages *pages, const InclineSiteFile *root_file) {
  InclineDraft *draft = pages->draft;
  guint n_nodes = draft->nodes->len;
  pages->files = g_new0(const InclineSiteFile *, n_nodes);
  pages->node_of_key = g_hash_table_new(g_str_hash, g_str_equal);
  pages->stated = g_array_new(FALSE, FALSE, sizeof(InclineStatedEdge));
  incline_parallel_for(n_nodes, read_page, pages);
  pages->files[draft->root] = root_file;

  for (guint node = 0; node < n_nodes; node++) {
    const char *key = node == draft->root ? root_file->key : incline_draft_node(draft, node)->key;
    if (key)
      incline_index_table_set(pages->node_of_key, key, node);
    pages->any_unlinked |= !incline_pages_is_linked(pages, node);
  }
  pages->all_closed = TRUE;
  for (guint node = 0; node < n_nodes; node++) {
    pages->all_closed &=
        incline_pages_statements(pages, node)->closed || !incline_pages_is_linked(pages, node);
    state_edges(pages, node);
  }
}

/* The direction that the root's page gives this graph: by its name, or as the first or second of two. */
static gboolean read_direction(const InclineSiteFile *root_file, const InclinePageGraph *graph,
                               InclineDirection *outward) {
  const GArray *graphs = root_file->page->graphs;
  InclineKind kind = graph ? incline_map_kind_of_name(graph->stem, NULL) : INCLINE_KIND_OTHER;
  if (incline_kind_is_about_files(kind))
    *outward = incline_kind_outward(kind);
  else if (graph && graphs->len == 2)
    *outward = graph == &g_array_index(graphs, InclinePageGraph, 0) ? INCLINE_OUT : INCLINE_IN;
  else
    return FALSE;
  return TRUE;
}

/* Whether the pages fit the map; settles its direction if they can. */
static gboolean check(InclinePages *pages, const InclineSiteFile *root_file) {
  InclineDraft *draft = pages->draft;
  const InclinePageGraph *graph = incline_root_page_find_graph(draft, root_file);
  pages->copy_matches = graph && graph->has_copy && graph->fingerprint == draft->fingerprint;
  if (graph && graph->has_copy && !pages->copy_matches && !draft->is_damaged)
    return FALSE;
  InclineDirection outward = incline_kind_outward(draft->kind);
  if (draft->direction >= INCLINE_DIRECTION_KNOWN || read_direction(root_file, graph, &outward)) {
    if (!incline_pages_agree(pages, outward))
      return FALSE;
    incline_draft_learn_direction(draft, outward);
    return TRUE;
  }
  gboolean fits_out = incline_pages_agree(pages, INCLINE_OUT),
           fits_in = incline_pages_agree(pages, INCLINE_IN);
  if (fits_out != fits_in)
    incline_draft_learn_direction(draft, fits_out ? INCLINE_OUT : INCLINE_IN);
  return fits_out || fits_in;
}

/* Takes back the root that was placed for pages which then did not fit. */
static void remove_placed_root(InclineDraft *draft, const char *root_name) {
  g_array_set_size(draft->nodes, draft->root);
  draft->root = INCLINE_NONE;
  draft->root_name = root_name;
}

static gboolean is_cut(const InclineDraft *draft) {
  for (guint node = 0; node < draft->nodes->len; node++)
    if (incline_draft_node(draft, node)->truncated == INCLINE_YES)
      return TRUE;
  return FALSE;
}

/* An SVG tells all but the names of the files that were cut. */
static void name_cut_files(InclineDraft *draft, const InclineSourceContext *context) {
  if (context->edges_only || draft->root == INCLINE_NONE || !is_cut(draft))
    return;
  const InclineSiteFile *root_file = incline_root_page_find(draft, context);
  if (!root_file || !incline_root_page_has_path(draft, root_file))
    return;
  g_auto(InclinePages) pages = {.draft = draft, .context = context};
  join(&pages, root_file);
  if (incline_pages_agree(&pages, incline_kind_outward(draft->kind)))
    incline_pages_take_cut_files(&pages);
}

gboolean incline_source_pages(InclineDraft *draft, const InclineSourceContext *context) {
  if (!incline_kind_is_about_files(draft->kind))
    return FALSE;
  if (draft->origins & INCLINE_ORIGIN_SVG) {
    name_cut_files(draft, context);
    return FALSE;
  }
  const InclineSiteFile *root_file = incline_root_page_find(draft, context);
  if (!root_file || !root_file->path)
    return FALSE;
  gboolean fits = incline_root_page_has_path(draft, root_file), lacks_root = draft->root == INCLINE_NONE;
  g_auto(InclinePages) pages = {.draft = draft, .context = context};
  const char *root_name = draft->root_name;
  if (fits) {
    if (lacks_root && (!root_name || root_name != draft->map_id))
      draft->root_name = incline_draft_keep(draft, root_file->path);
    incline_root_box_place(draft);
    join(&pages, root_file);
    fits = check(&pages, root_file);
    if (!fits && lacks_root)
      remove_placed_root(draft, root_name);
  }
  draft->gaps |= fits ? 0 : INCLINE_GAP_STALE;
  if (fits)
    incline_pages_take(&pages);
  else
    incline_draft_add_notice(
        draft,
        _("The HTML pages are stale or from another project: they do not match this map and were ignored."));
  return fits;
}
