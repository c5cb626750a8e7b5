#include "incline-companions.h"

#include "incline-map-loader.h"
#include "incline-page-name.h"
#include "incline-path.h"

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

static char *locate_page(const InclineSite *site, const char *href) {
  g_autofree char *path = href ? incline_site_locate(site, href) : NULL;
  /* The desktop chooses a program by what the link finally leads to. */
  char real[PATH_MAX];
  const char *extension = path && realpath(path, real) ? strrchr(real, '.') : NULL;
  return extension && g_strv_contains(page_extensions, extension) && g_file_test(real, G_FILE_TEST_IS_REGULAR)
             ? g_strdup(real)
             : NULL;
}

char *incline_companions_find_page(const InclineGraph *graph, guint node) {
  g_return_val_if_fail(graph && node < graph->n_nodes, NULL);
  if (!graph->docs_folder)
    return NULL;
  g_autoptr(InclineSite) site = incline_site_new(graph->docs_folder);
  g_autofree char *href = find_href(site, &graph->nodes[node]);
  return locate_page(site, href);
}

char *incline_companions_find_listing(const InclineGraph *graph, guint node) {
  static const char *const suffixes[] = {"_source", "-source" /* before Doxygen 1.6 */};
  g_return_val_if_fail(graph && node < graph->n_nodes, NULL);
  if (!graph->docs_folder || !graph->nodes[node].key)
    return NULL;
  g_autoptr(InclineSite) site = incline_site_new(graph->docs_folder);
  g_autofree char *href = find_href(site, &graph->nodes[node]);
  const char *base = href ? incline_path_base(href) : NULL, *extension = href ? strchr(base, '.') : NULL;
  char *path = NULL;
  for (guint i = 0; extension && !path && i < G_N_ELEMENTS(suffixes); i++) {
    g_autofree char *name = g_strdup_printf("%.*s%s%s%s", (int)(base - href), href, graph->nodes[node].key,
                                            suffixes[i], extension);
    path = locate_page(site, name);
  }
  return path;
}

/* Published sites often keep only the pictures. */
static char *locate_map(const InclineSite *site, const char *stem) {
  g_autofree char *name = incline_site_find(site, stem, ".map");
  name = name ? name : incline_site_find(site, stem, ".svg");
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
    InclineReadOptions options = {.shortcuts = {.site = site, .edges_only = TRUE}};
    g_autoptr(InclineGraph) map = path ? incline_load_map(path, &options, NULL, NULL, NULL) : NULL;
    if (map && incline_kind_is_about_files(map->kind) && incline_kind_outward(map->kind) == outward)
      return g_steal_pointer(&path);
  }
  return NULL;
}

char *incline_companions_find_map(const InclineGraph *graph, guint node, InclineDirection outward) {
  g_return_val_if_fail(graph && node < graph->n_nodes, NULL);
  const InclineNode *it = &graph->nodes[node];
  if (!it->key || it->external || !graph->docs_folder)
    return NULL;
  g_autoptr(InclineSite) site = incline_site_new(graph->docs_folder);
  g_autofree char *stem = g_strconcat(it->key, outward == INCLINE_OUT ? "__incl" : "__dep__incl", NULL);
  char *path = locate_map(site, stem);
  gboolean name_tells =
      incline_page_stem_number(it->key) == INCLINE_NONE && strlen(stem) < INCLINE_HASHED_STEM_LENGTH;
  return path || name_tells ? path : find_through_page(site, it, outward);
}

static gboolean holds_file(const char *folder, const char *path) {
  g_autofree char *file = g_build_filename(folder, path, NULL);
  return g_file_test(file, G_FILE_TEST_IS_REGULAR);
}

/* Doxygen displays paths from where it ran, or absolute ones from the machine that it ran on. */
static gboolean holds_root(const char *folder, const char *path) {
  if (!g_path_is_absolute(path) && !strstr(path, ":/"))
    return holds_file(folder, path);
  for (const char *slash = strchr(path, '/'); slash && strchr(slash + 1, '/'); slash = strchr(slash + 1, '/'))
    if (holds_file(folder, slash))
      return TRUE;
  return FALSE;
}

char *incline_companions_find_sources(const InclineGraph *graph) {
  g_return_val_if_fail(graph, NULL);
  if (!incline_kind_is_include_map(graph->kind) || !graph->root_name || strstr(graph->root_name, "../"))
    return NULL;
  g_autofree char *folder = g_canonicalize_filename(graph->file, NULL);
  /* The root of the file system is no project, although every absolute path is in it. */
  for (char *slash; (slash = strrchr(folder, '/')) && slash > folder;) {
    *slash = '\0';
    if (holds_root(folder, graph->root_name))
      return g_steal_pointer(&folder);
  }
  return NULL;
}
