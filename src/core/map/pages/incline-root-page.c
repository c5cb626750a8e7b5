#include "incline-root-page.h"

#include "incline-page-name.h"
#include "incline-path.h"

#include <string.h>

gboolean incline_root_page_has_path(const InclineDraft *draft, const InclineSiteFile *file) {
  return !draft->root_name || !file->path || incline_path_has_tail(draft->root_name, file->path) ||
         incline_path_has_tail(file->path, draft->root_name);
}

const InclinePageGraph *incline_root_page_find_graph(const InclineDraft *draft, const InclineSiteFile *file) {
  g_autofree char *stem = incline_page_stem(draft->file, NULL);
  const InclinePageGraph *same_copy = NULL;
  for (guint i = 0; i < file->page->graphs->len; i++) {
    const InclinePageGraph *graph = &g_array_index(file->page->graphs, InclinePageGraph, i);
    if (strcmp(graph->stem, stem) == 0)
      return graph;
    if (!same_copy && graph->has_copy && graph->fingerprint == draft->fingerprint)
      same_copy = graph;
  }
  return same_copy;
}

static const InclineNode *first_local_link(const InclineDraft *draft) {
  for (guint i = 0; i < draft->nodes->len; i++)
    if (incline_draft_node(draft, i)->href && !incline_draft_node(draft, i)->external)
      return incline_draft_node(draft, i);
  return NULL;
}

static const InclineSiteFile *find_by_stem(const InclineDraft *draft, InclineSite *site, const char *stem) {
  const InclineNode *linked = first_local_link(draft);
  const char *extension = linked ? strrchr(linked->href, '.') : NULL;
  g_autofree char *href =
      extension ? incline_site_find(site, stem, extension) : incline_site_find_page(site, stem);
  return href ? incline_site_get_file(site, href) : NULL;
}

/* A stem holds as much of the path as tells the file from its namesakes. */
static const InclineSiteFile *find_by_path(const InclineDraft *draft, InclineSite *site) {
  enum { MAX_FOLDERS = 16 };
  const char *path = draft->root_name, *tail = path ? incline_path_base(path) : NULL;
  for (guint folders = 0; tail && folders < MAX_FOLDERS; folders++) {
    for (gboolean fold_case = FALSE; fold_case <= TRUE; fold_case++) {
      g_autofree char *stem = incline_page_stem_encode(tail, fold_case);
      const InclineSiteFile *file = find_by_stem(draft, site, stem);
      if (file && incline_root_page_has_path(draft, file))
        return file;
    }
    const char *slash = tail > path ? memrchr(path, '/', (gsize)(tail - 1 - path)) : NULL;
    tail = tail == path ? NULL : slash ? slash + 1 : path;
  }
  return NULL;
}

/* With SHORT_NAMES, a file's two graphs mostly take the numbers after that of its page. */
static const InclineSiteFile *find_by_number(const InclineDraft *draft, InclineSite *site) {
  g_autofree char *stem = incline_page_stem(draft->file, NULL);
  guint number = incline_page_stem_number(stem);
  for (guint back = 1; number != INCLINE_NONE && back <= MIN(2, number); back++) {
    g_autofree char *page_stem = g_strdup_printf("a%05u", number - back);
    const InclineSiteFile *file = find_by_stem(draft, site, page_stem);
    if (file && incline_root_page_find_graph(draft, file))
      return file;
  }
  return NULL;
}

static const InclineSiteFile *find_by_survey(const InclineDraft *draft, const InclineSourceContext *context) {
  /* Read the whole folder only if it is evidently the map's own. */
  const InclineNode *linked = first_local_link(draft);
  if (linked ? !incline_site_get_file(context->site, linked->href)
             : !incline_site_is_from_doxygen(context->site))
    return NULL;
  const GPtrArray *all = incline_site_read_all(context->site, NULL, context->cancellable);
  const InclineSiteFile *by_copy = NULL;
  guint n_copies = 0;
  for (guint i = 0; i < all->len; i++) {
    const InclineSiteFile *file = all->pdata[i];
    if (draft->root_name && g_strcmp0(file->path, draft->root_name) == 0 && file->documented)
      return file;
    if (!draft->root_name && incline_root_page_find_graph(draft, file)) {
      by_copy = file;
      n_copies++;
    }
  }
  return n_copies == 1 ? by_copy : NULL;
}

const InclineSiteFile *incline_root_page_find(const InclineDraft *draft,
                                              const InclineSourceContext *context) {
  g_autofree char *stem = NULL;
  incline_map_kind_of_name(draft->file, &stem);
  const InclineSiteFile *named = stem ? find_by_stem(draft, context->site, stem) : NULL;
  if (named && incline_root_page_has_path(draft, named))
    return named;
  const InclineSiteFile *file = find_by_number(draft, context->site);
  file = file ? file : find_by_path(draft, context->site);
  file = file ? file : named;
  return file || context->edges_only ? file : find_by_survey(draft, context);
}
