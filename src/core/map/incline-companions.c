#include "incline-companions.h"

#include "incline-map-loader.h"
#include "incline-page-name.h"

#include <string.h>

/* The desktop would hand a page with any other ending to a program that is no browser. */
static const char *const page_extensions[] = {".html", ".xhtml", ".htm", NULL};

static char *find_href(InclineSite *site, const InclineNode *node) {
  if (node->external)
    return NULL;
  if (node->href)
    return g_strndup(node->href, strcspn(node->href, "#"));
  return node->key ? incline_site_find_page(site, node->key) : NULL;
}

char *incline_companions_find_page(const InclineGraph *graph, guint node) {
  g_autoptr(InclineSite) site = incline_site_new(graph->docs_folder);
  g_autofree char *href = find_href(site, &graph->nodes[node]);
  g_autofree char *path = href ? incline_site_locate(site, href) : NULL;
  /* The desktop chooses a program by what the link finally leads to. */
  char real[PATH_MAX];
  const char *extension = path && realpath(path, real) ? strrchr(real, '.') : NULL;
  return extension && g_strv_contains(page_extensions, extension) && g_file_test(real, G_FILE_TEST_IS_REGULAR)
             ? g_strdup(real)
             : NULL;
}

static char *locate_map(const InclineSite *site, const char *stem) {
  g_autofree char *name = incline_site_find(site, stem, ".map");
  return name ? incline_site_locate(site, name) : NULL;
}

/* Short and hashed names must be read from the page, and only loading tells the direction of a single one. */
static char *find_through_page(InclineSite *site, const InclineNode *node, InclineDirection outward) {
  g_autofree char *href = find_href(site, node);
  const InclineSiteFile *file = href ? incline_site_get_file(site, href) : NULL;
  for (guint i = 0; file && i < MIN(file->page->graphs->len, 2); i++) {
    const char *stem = g_array_index(file->page->graphs, InclinePageGraph, i).stem;
    g_autofree char *path =
        incline_map_kind_of_name(stem, NULL) == INCLINE_KIND_OTHER ? locate_map(site, stem) : NULL;
    InclineLoadOptions options = {.site = site, .edges_only = TRUE};
    g_autoptr(InclineGraph) map = path ? incline_load_map(path, &options, NULL, NULL) : NULL;
    if (map && incline_kind_is_about_files(map->kind) && incline_kind_outward(map->kind) == outward)
      return g_steal_pointer(&path);
  }
  return NULL;
}

char *incline_companions_find_map(const InclineGraph *graph, guint node, InclineDirection outward) {
  const InclineNode *it = &graph->nodes[node];
  if (!it->key || it->external)
    return NULL;
  g_autoptr(InclineSite) site = incline_site_new(graph->docs_folder);
  g_autofree char *stem = g_strconcat(it->key, outward == INCLINE_OUT ? "__incl" : "__dep__incl", NULL);
  char *path = locate_map(site, stem);
  gboolean name_tells =
      incline_page_stem_number(it->key) == INCLINE_NONE && strlen(stem) < INCLINE_HASHED_STEM_LENGTH;
  return path || name_tells ? path : find_through_page(site, it, outward);
}
