#include "incline-root-page.h"

#include "incline-map-reader.h"
#include "incline-page-name.h"
#include "incline-path.h"

#include <string.h>

gboolean incline_root_page_has_path(const InclineMap *map, const InclineSiteFile *file) {
  return !map->draft->root_name || !file->path || incline_path_may_be_same(map->draft->root_name, file->path);
}

const InclinePageGraph *incline_root_page_find_graph(const InclineMap *map, const InclineSiteFile *file) {
  g_autofree char *stem = incline_page_stem(map->name, NULL);
  const InclinePageGraph *same_copy = NULL;
  for (guint i = 0; i < file->page->graphs->len; i++) {
    const InclinePageGraph *graph = &g_array_index(file->page->graphs, InclinePageGraph, i);
    if (strcmp(graph->stem, stem) == 0)
      return graph;
    if (!same_copy && graph->has_copy && graph->fingerprint == map->fingerprint)
      same_copy = graph;
  }
  return same_copy;
}

static const InclineNode *first_local_link(const InclineMap *map) {
  for (guint i = 0; i < incline_map_count(map); i++)
    if (incline_map_box(map, i)->href && !incline_map_box(map, i)->external)
      return incline_map_box(map, i);
  return NULL;
}

static const InclineSiteFile *find_by_stem(InclineSite *site, const char *stem) {
  g_autofree char *href = incline_site_find_page(site, stem);
  return href ? incline_site_get_file(site, href) : NULL;
}

/* A stem holds as much of the path as tells the file from its namesakes. */
static const InclineSiteFile *find_by_path(const InclineMap *map, InclineSite *site) {
  enum { MAX_FOLDERS = 16 };
  const char *path = map->draft->root_name, *tail = path ? incline_path_base(path) : NULL;
  for (guint folders = 0; tail && folders < MAX_FOLDERS; folders++) {
    for (gboolean fold_case = FALSE; fold_case <= TRUE; fold_case++) {
      g_autofree char *stem = incline_page_stem_encode(tail, fold_case);
      const InclineSiteFile *file = find_by_stem(site, stem);
      if (file && incline_root_page_has_path(map, file))
        return file;
    }
    if (tail == path)
      break;
    const char *slash = memrchr(path, '/', (gsize)(tail - 1 - path));
    tail = slash ? slash + 1 : path;
  }
  return NULL;
}

/* With SHORT_NAMES, a file's two graphs mostly take the numbers after that of its page. */
static const InclineSiteFile *find_by_number(const InclineMap *map, InclineSite *site) {
  g_autofree char *stem = incline_page_stem(map->name, NULL);
  guint number = incline_page_stem_number(stem);
  for (guint back = 1; number != INCLINE_NONE && back <= MIN(2, number); back++) {
    g_autofree char *page_stem = g_strdup_printf("a%05u", number - back);
    const InclineSiteFile *file = find_by_stem(site, page_stem);
    if (file && incline_root_page_find_graph(map, file))
      return file;
  }
  return NULL;
}

/* Short and hashed stems cannot be made from a path, but the list of files gives both. */
static const InclineSiteFile *find_in_list(const InclineMap *map, InclineSite *site) {
  const char *path = map->draft->root_name;
  const InclineFileList *list =
      path && incline_site_is_from_doxygen(site) ? incline_site_get_list(site) : NULL;
  for (guint i = 0; list && i < list->files->len; i++) {
    const InclineListedFile *listed = incline_file_list_get(list, i);
    if (!listed->page || !listed->location ||
        !g_str_equal(incline_path_base(listed->location), incline_path_base(path)))
      continue;
    const InclineSiteFile *file = incline_site_get_file(site, listed->key);
    if (file && g_strcmp0(file->path, path) == 0)
      return file;
  }
  return NULL;
}

static const InclineSiteFile *find_among_all(const InclineMap *map, const InclineSurroundings *around) {
  /* Read the whole folder only if it is evidently the map's own. */
  const InclineNode *linked = first_local_link(map);
  if (linked ? !incline_site_get_file(around->site, linked->href)
             : !incline_site_is_from_doxygen(around->site))
    return NULL;
  const GPtrArray *files = incline_surroundings_read_site(around);
  const InclineSiteFile *by_copy = NULL;
  guint n_copies = 0;
  for (guint i = 0; files && i < files->len; i++) {
    const InclineSiteFile *file = files->pdata[i];
    if (map->draft->root_name && g_strcmp0(file->path, map->draft->root_name) == 0 && file->documented)
      return file;
    if (!map->draft->root_name && incline_root_page_find_graph(map, file)) {
      by_copy = file;
      n_copies++;
    }
  }
  return n_copies == 1 ? by_copy : NULL;
}

const InclineSiteFile *incline_root_page_find(const InclineMap *map, const InclineSurroundings *around) {
  g_autofree char *stem = NULL;
  incline_map_kind_of_name(map->name, &stem);
  const InclineSiteFile *named = stem ? find_by_stem(around->site, stem) : NULL;
  if (named && incline_root_page_has_path(map, named))
    return named;
  const InclineSiteFile *file = find_by_number(map, around->site);
  file = file ? file : find_by_path(map, around->site);
  file = file ? file : find_in_list(map, around->site);
  file = file ? file : named;
  return file ? file : find_among_all(map, around);
}

/* The stem of a map whose name is just as Doxygen gives it, or NULL: a copy that a user named is on no page.
 */
static char *find_own_stem(const InclineMap *map) {
  g_autofree char *stem = incline_page_stem(map->name, NULL);
  gboolean is_doxygens = g_str_has_suffix(stem, "__incl") || incline_page_stem_number(stem) != INCLINE_NONE ||
                         strlen(stem) == INCLINE_HASHED_STEM_LENGTH;
  return is_doxygens && g_str_equal(incline_path_base(map->name) + strlen(stem), ".map")
             ? g_steal_pointer(&stem)
             : NULL;
}

/* A layout file can put a graph anywhere on a page, so the whole of it is searched. */
static gboolean lacks_picture(InclineSite *site, const InclineSiteFile *file, const char *stem) {
  g_autoptr(GBytes) html = incline_site_read(site, file->href, NULL);
  if (!html || !incline_bytes_contain(html, "oxygen"))
    return FALSE;
  static const char *const endings[] = {".png", ".svg", ".gif", ".jpg"};
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *picture = g_strconcat(stem, endings[i], NULL);
    if (incline_bytes_contain(html, picture))
      return FALSE;
  }
  return TRUE;
}

gboolean incline_root_page_disowns(const InclineMap *map, const InclineSurroundings *around) {
  const InclineSiteFile *file = around->root_page;
  g_autofree char *stem = find_own_stem(map);
  g_autofree char *root_stem = NULL;
  const InclinePageGraph *graph = stem && file ? incline_root_page_find_graph(map, file) : NULL;
  g_autofree char *absolute = g_canonicalize_filename(map->name, NULL);
  g_autofree char *name = incline_page_name_in_folder(absolute);
  /* A change of CREATE_SUBDIRS leaves a map of the same name in another folder. */
  if (!stem || graph)
    return graph && g_str_equal(graph->stem, stem) && !g_str_equal(graph->name, name);
  /* Doxygen draws no graph for a file that it does not document. */
  if (file && incline_root_page_has_path(map, file))
    return !file->documented || lacks_picture(around->site, file, stem);
  incline_map_kind_of_name(map->name, &root_stem);
  if (root_stem)
    return incline_site_is_leftover(around->site, root_stem);
  g_autofree char *digest = incline_site_find(around->site, stem, ".md5");
  return digest && map->id_names_root && incline_site_is_from_doxygen(around->site) &&
         incline_surroundings_read_site(around) && incline_site_is_whole(around->site);
}

InclineMap *incline_root_page_read_map(const InclineSurroundings *around, const char *stem) {
  g_autofree char *name = incline_site_find(around->site, stem, ".map");
  g_autoptr(GBytes) bytes = name ? incline_site_read(around->site, name, NULL) : NULL;
  g_autoptr(InclineMap) map = bytes ? incline_map_new(name) : NULL;
  return map && incline_map_read(map, bytes, 0, around->cancellable, NULL) ? g_steal_pointer(&map) : NULL;
}
