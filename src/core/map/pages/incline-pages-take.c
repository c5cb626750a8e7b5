/* Takes into the draft what pages that fit its map tell. */
#include "incline-pages-private.h"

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
  draft->has_all_arrows = pages->all_closed && !pages->any_unlinked;
  for (guint i = 0; i < pages->stated->len; i++) {
    const InclineStatedEdge *edge = &g_array_index(pages->stated, InclineStatedEdge, i);
    double drop = incline_draft_node(draft, edge->to)->box.y0 - incline_draft_node(draft, edge->from)->box.y0;
    draft->has_all_arrows &= !edge->doubtful;
    if (!edge->doubtful || (outward == INCLINE_OUT ? drop > 0 : drop < 0))
      incline_draft_add_edge(draft, edge->from, edge->to,
                             edge->doubtful ? INCLINE_PROBABLE : INCLINE_RECORDED);
  }
}

/* Without a replay, an include that has no page may be one of the unlinked boxes, if the map has any and
 * their names (a set, or NULL) are unknown. */
static void take_omitted_includes(const InclinePages *pages, GHashTable *unlinked_names) {
  InclineDraft *draft = pages->draft;
  for (guint node = 0; node < draft->nodes->len; node++) {
    const InclineStatements *list = incline_pages_statements(pages, node);
    g_autoptr(GPtrArray) omitted = g_ptr_array_new();
    gboolean cut = FALSE, all_drawn = list->closed;
    for (guint i = 0; i < list->statements->len; i++) {
      const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
      if (incline_pages_find_node(pages, statement) != INCLINE_NONE ||
          (unlinked_names && g_hash_table_contains(unlinked_names, statement->spelling)))
        continue;
      all_drawn = FALSE;
      cut |= statement->key && !statement->doubt && !draft->is_damaged;
      if (!statement->doubt && (statement->key || !pages->any_unlinked || unlinked_names))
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
  const GPtrArray *all = incline_site_read_all(site, NULL, pages->context->cancellable);
  g_autoptr(GPtrArray) omitted = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autofree guint8 *in_doubt = g_new0(guint8, draft->nodes->len);
  for (guint node = 0; node < draft->nodes->len; node++)
    g_ptr_array_add(omitted, g_ptr_array_new());
  gboolean saw_all = incline_site_is_whole(site);
  for (guint f = 0; f < all->len; f++) {
    const InclineSiteFile *file = all->pdata[f];
    if (g_hash_table_contains(pages->node_of_key, file->key))
      continue;
    const InclineStatements *list = incline_site_get_statements(site, file);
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
    it->truncated = it->omitted && !draft->is_damaged ? INCLINE_YES : none ? INCLINE_NO : INCLINE_UNKNOWN;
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

void incline_pages_take(InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  take_names(pages);
  mark_known_links(pages);
  gboolean outward = draft->kind == INCLINE_KIND_INCLUDES;
  gboolean replayable = outward && draft->root == 0 && draft->lists_every_box && !draft->is_damaged;
  draft->replayed = replayable && incline_pages_replay(pages);
  if (draft->replayed)
    return;
  if (replayable && pages->any_unlinked)
    incline_draft_add_notice(
        draft, _("The pages do not account for every box, so some boxes stay unnamed. They may be stale."));
  if (!draft->has_all_arrows)
    take_stated_edges(pages);
  if (outward)
    take_omitted_includes(pages, NULL);
  else if (!pages->context->edges_only)
    take_omitted_includers(pages);
}

void incline_pages_take_cut_files(InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  g_autofree InclineAnswer *truncated = g_new0(InclineAnswer, draft->nodes->len);
  g_autoptr(GHashTable) unlinked_names = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint node = 0; node < draft->nodes->len; node++) {
    const InclineNode *it = incline_draft_node(draft, node);
    truncated[node] = it->truncated;
    if (it->name && !incline_pages_is_linked(pages, node))
      g_hash_table_add(unlinked_names, (gpointer)it->name);
  }
  if (draft->kind == INCLINE_KIND_INCLUDES)
    take_omitted_includes(pages, unlinked_names);
  else
    take_omitted_includers(pages);
  for (guint node = 0; node < draft->nodes->len; node++) {
    InclineNode *it = incline_draft_node(draft, node);
    it->truncated = truncated[node];
    it->omitted = it->truncated == INCLINE_YES ? it->omitted : NULL;
  }
}
