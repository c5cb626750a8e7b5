/* Edges, names and cuts from the #include lists on Doxygen's HTML pages. */
#include "incline-map-meaning.h"
#include "incline-pages-private.h"
#include "incline-root-page.h"
#include "incline-survey.h"
#include "incline-text.h"

static void pages_clear(InclinePages *pages) {
  g_clear_pointer(&pages->resolver, incline_resolver_free);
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
      !pages->any_unlinked && !pages->draft->damaged)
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

  g_autoptr(GPtrArray) readable = g_ptr_array_new();
  for (guint node = 0; node < n_nodes; node++) {
    const char *key = node == draft->root ? root_file->key : incline_draft_node(draft, node)->key;
    if (key)
      g_hash_table_insert(pages->node_of_key, (gpointer)key, GUINT_TO_POINTER(node + 1));
    if (pages->files[node])
      g_ptr_array_add(readable, (gpointer)pages->files[node]);
    pages->any_unlinked |= !incline_pages_is_linked(pages, node);
  }
  pages->resolver = incline_resolver_new(pages->context->site, readable);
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
  if (graph && graph->has_copy && !pages->copy_matches && !draft->damaged)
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

/* A box is labelled as its parent in the walk spells it; the parent is the last includer numbered before it.
 */
static void take_names(const InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  for (guint node = 0; node < draft->nodes->len; node++) {
    InclineNode *it = incline_draft_node(draft, node);
    if (pages->files[node] && pages->files[node]->path)
      it->name = it->path = incline_draft_keep(draft, pages->files[node]->path);
    if (pages->files[node])
      incline_draft_add_input(draft, incline_site_get_folder(pages->context->site), pages->files[node]->href);
  }
  InclineNode *root = incline_draft_node(draft, draft->root);
  root->key = incline_draft_keep(draft, pages->files[draft->root]->key);
  root->name = root->path = draft->root_name =
      draft->map_id == draft->root_name && draft->map_id ? draft->map_id : root->name;
  if (draft->kind != INCLINE_KIND_INCLUDES)
    return;
  g_autofree guint *best = g_new0(guint, draft->nodes->len);
  for (guint i = 0; i < pages->stated->len; i++) {
    const InclineStatedEdge *edge = &g_array_index(pages->stated, InclineStatedEdge, i);
    InclineNode *target = incline_draft_node(draft, edge->to);
    guint number = incline_draft_node(draft, edge->from)->walk_number;
    guint merit = 1 + (number < target->walk_number ? number : 0);
    if (target != root && merit > best[edge->to]) {
      best[edge->to] = merit;
      target->name = incline_draft_keep(draft, edge->spelling);
    }
  }
}

/* Doxygen draws every edge between two boxes, so what the lists state is so without any replay. */
static void take_stated_edges(const InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  InclineDirection outward = incline_kind_outward(draft->kind);
  draft->complete = pages->all_closed && !pages->any_unlinked;
  for (guint i = 0; i < pages->stated->len; i++) {
    const InclineStatedEdge *edge = &g_array_index(pages->stated, InclineStatedEdge, i);
    double drop = incline_draft_node(draft, edge->to)->box.y0 - incline_draft_node(draft, edge->from)->box.y0;
    draft->complete &= !edge->doubtful;
    if (!edge->doubtful || (outward == INCLINE_OUT ? drop > 0 : drop < 0))
      incline_draft_add_edge(draft, edge->from, edge->to,
                             edge->doubtful ? INCLINE_PROBABLE : INCLINE_RECORDED);
  }
}

/* Without a replay, an include that has no page may be one of the unlinked boxes, if the map has any. */
static void take_omitted_includes(const InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  for (guint node = 0; node < draft->nodes->len; node++) {
    const InclineStatements *list = incline_pages_statements(pages, node);
    g_autoptr(GPtrArray) omitted = g_ptr_array_new();
    gboolean cut = FALSE, all_drawn = list->closed;
    for (guint i = 0; i < list->statements->len; i++) {
      const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
      if (incline_pages_find_node(pages, statement) != INCLINE_NONE)
        continue;
      all_drawn = FALSE;
      cut |= statement->key && !statement->doubt && !draft->damaged;
      if (!statement->doubt && (statement->key || !pages->any_unlinked))
        g_ptr_array_add(omitted, (gpointer)statement->spelling);
    }
    InclineNode *it = incline_draft_node(draft, node);
    it->omitted = incline_draft_keep_list(draft, omitted);
    it->truncated = cut ? INCLINE_YES : all_drawn || node == draft->root ? INCLINE_NO : INCLINE_UNKNOWN;
  }
}

/* No page lists a file's includers, so those without a box are found by reading all the others. */
static void take_omitted_includers(const InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  InclineSite *site = pages->context->site;
  g_autoptr(InclineSurvey) survey = incline_survey_take(site, NULL, pages->context->cancellable);
  g_autoptr(InclineResolver) resolver = incline_resolver_new(site, survey->files);
  g_autoptr(GPtrArray) omitted = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autofree guint8 *in_doubt = g_new0(guint8, draft->nodes->len);
  for (guint node = 0; node < draft->nodes->len; node++)
    g_ptr_array_add(omitted, g_ptr_array_new());
  gboolean saw_all = survey->has_index && survey->unreadable->len == 0;
  for (guint f = 0; f < survey->files->len; f++) {
    const InclineSiteFile *file = survey->files->pdata[f];
    if (g_hash_table_contains(pages->node_of_key, file->key))
      continue;
    const InclineStatements *list = incline_resolver_get(resolver, file);
    saw_all &= list->closed;
    for (guint i = 0; i < list->statements->len; i++) {
      const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
      guint node = incline_pages_find_node(pages, statement);
      gboolean by_name_only = node == INCLINE_NONE && statement->namesake;
      node = by_name_only ? incline_pages_find_node(pages, &(InclineStatement){.key = statement->namesake})
                          : node;
      if (node != INCLINE_NONE && (statement->doubt || by_name_only || !file->path))
        in_doubt[node] = TRUE;
      else if (node != INCLINE_NONE)
        g_ptr_array_add(omitted->pdata[node], file->path);
    }
  }
  for (guint node = 0; node < draft->nodes->len; node++) {
    InclineNode *it = incline_draft_node(draft, node);
    it->omitted = incline_draft_keep_list(draft, omitted->pdata[node]);
    gboolean none = node == draft->root || (saw_all && !in_doubt[node] && it->href);
    it->truncated = it->omitted && !draft->damaged ? INCLINE_YES : none ? INCLINE_NO : INCLINE_UNKNOWN;
  }
}

/* Spares later sources from guessing at what the lists have settled. */
static void mark_known_links(const InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  draft->links_known = g_new0(guint8, draft->nodes->len);
  for (guint node = 0; node < draft->nodes->len; node++)
    draft->links_known[node] = (guint8)incline_pages_statements(pages, node)->closed;
  for (guint i = 0; i < pages->stated->len; i++) {
    const InclineStatedEdge *edge = &g_array_index(pages->stated, InclineStatedEdge, i);
    draft->links_known[edge->from] &= !edge->doubtful;
  }
}

static void take_all(InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  take_names(pages);
  mark_known_links(pages);
  gboolean outward = draft->kind == INCLINE_KIND_INCLUDES;
  gboolean replayable = outward && draft->root == 0 && draft->lists_every_box && !draft->damaged;
  draft->replayed = replayable && incline_pages_replay(pages);
  if (draft->replayed)
    return;
  if (replayable && pages->any_unlinked)
    incline_draft_add_notice(
        draft, _("The pages do not account for every box, so some boxes stay unnamed. They may be stale."));
  if (!draft->complete)
    take_stated_edges(pages);
  if (outward)
    take_omitted_includes(pages);
  else if (!pages->context->edges_only)
    take_omitted_includers(pages);
}

/* Takes back the root that was placed for pages which then did not fit. */
static void remove_placed_root(InclineDraft *draft, const char *root_name) {
  g_array_set_size(draft->nodes, draft->root);
  draft->root = INCLINE_NONE;
  draft->root_name = root_name;
}

gboolean incline_source_pages(InclineDraft *draft, const InclineSourceContext *context) {
  if (!incline_kind_is_about_files(draft->kind) || draft->origins & INCLINE_ORIGIN_SVG)
    return FALSE;
  const InclineSiteFile *root_file = incline_root_page_find(draft, context);
  if (!root_file || !root_file->path)
    return FALSE;
  gboolean fits = incline_root_page_has_path(draft, root_file), lacks_root = draft->root == INCLINE_NONE;
  g_auto(InclinePages) pages = {.draft = draft, .context = context};
  const char *root_name = draft->root_name;
  if (fits) {
    if (lacks_root && (!root_name || root_name != draft->map_id))
      draft->root_name = incline_draft_keep(draft, root_file->path);
    incline_draft_place_root(draft);
    join(&pages, root_file);
    fits = check(&pages, root_file);
    if (!fits && lacks_root)
      remove_placed_root(draft, root_name);
  }
  draft->stale = !fits;
  if (fits)
    take_all(&pages);
  else
    incline_draft_add_notice(
        draft,
        _("The HTML pages are stale or from another project: they do not match this map and were ignored."));
  return fits;
}
