#include "incline-site.h"

#include "incline-files.h"
#include "incline-page-name.h"
#include "incline-path.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_SUBDIRS_LEVEL = 8 };

struct InclineSite {
  char *folder; /* without symbolic links */
  GMutex lock;
  GHashTable *files; /* key → InclineSiteFile, or NULL for one that was not found */
  int has_listings;  /* atomic */
  int shows_lists;   /* atomic: FALSE throughout with SHOW_INCLUDE_FILES=NO */
};

static void file_free(gpointer data) {
  InclineSiteFile *file = data;
  if (!file)
    return;
  g_free(file->key);
  g_free(file->href);
  g_free(file->path);
  incline_page_free(file->page);
  g_clear_pointer(&file->listing, incline_page_free);
  g_free(file);
}

InclineSite *incline_site_new(const char *folder) {
  InclineSite *site = g_atomic_rc_box_new0(InclineSite);
  char real[PATH_MAX];
  site->folder = g_strdup(realpath(folder, real) ? real : folder);
  site->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  g_mutex_init(&site->lock);
  return site;
}

InclineSite *incline_site_ref(InclineSite *site) {
  return g_atomic_rc_box_acquire(site);
}

static void site_clear(gpointer data) {
  InclineSite *site = data;
  g_free(site->folder);
  g_hash_table_unref(site->files);
  g_mutex_clear(&site->lock);
}

void incline_site_unref(InclineSite *site) {
  g_atomic_rc_box_release_full(site, site_clear);
}

static gboolean holds(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

char *incline_site_find_folder(const char *folder) {
  if (holds(folder, "doxygen.css"))
    return g_strdup(folder);
  if (holds(folder, "html/."))
    return g_build_filename(folder, "html", NULL);
  /* HTML_OUTPUT may give it any name. */
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (!strchr(name, '.') && holds(child, "doxygen.css"))
      return g_steal_pointer(&child);
  }
  return g_strdup(folder);
}

char *incline_site_folder_of_map(const char *map) {
  g_autofree char *absolute = g_canonicalize_filename(map, NULL);
  g_autofree char *folder = g_path_get_dirname(absolute);
  return g_canonicalize_filename(incline_page_is_in_subfolder(absolute) ? "../.." : ".", folder);
}

const char *incline_site_get_folder(const InclineSite *site) {
  return site->folder;
}

gboolean incline_site_is_from_doxygen(const InclineSite *site) {
  return holds(site->folder, "doxygen.css") || holds(site->folder, "files.html");
}

char *incline_site_locate(const InclineSite *site, const char *name) {
  g_autofree char *path = g_build_filename(site->folder, name, NULL);
  /* A plain name that is not a link cannot lead anywhere else; most are, and resolving costs ten calls. */
  if (!strchr(name, '/') && name[0] != '.' && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
  return incline_file_is_within(path, site->folder) ? g_steal_pointer(&path) : NULL;
}

GBytes *incline_site_read(const InclineSite *site, const char *name, GError **error) {
  g_autofree char *path = incline_site_locate(site, name);
  if (path)
    return incline_file_read(path, G_MAXSIZE, error);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("Not found in the documentation folder"));
  return NULL;
}

char *incline_site_find(const InclineSite *site, const char *stem, const char *ending) {
  for (int level = DEEPEST_SUBDIRS_LEVEL + 1; level >= 0; level--) {
    g_autofree char *subfolder =
        level > DEEPEST_SUBDIRS_LEVEL ? g_strdup("") : incline_page_stem_folder(stem, (guint)level);
    g_autofree char *name = g_strconcat(subfolder, stem, ending, NULL);
    g_autofree char *path = incline_site_locate(site, name);
    if (path)
      return g_steal_pointer(&name);
  }
  return NULL;
}

char *incline_site_find_page(const InclineSite *site, const char *stem) {
  char *name = NULL;
  for (guint i = 0; !name && incline_page_extensions[i]; i++)
    name = incline_site_find(site, stem, incline_page_extensions[i]);
  return name;
}

/* The link to another of the same file's pages. */
static char *sibling_href(const char *href, const char *key, const char *suffix) {
  const char *base = incline_path_base(href), *extension = strchr(base, '.');
  return g_strdup_printf("%.*s%s%s%s", (int)(base - href), href, key, suffix, extension ? extension : "");
}

static InclinePage *read_listing(const InclineSite *site, const char *href, const char *key, char **found) {
  static const char *const suffixes[] = {"_source", "-source" /* before Doxygen 1.6 */};
  for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++) {
    g_autofree char *name = sibling_href(href, key, suffixes[i]);
    g_autoptr(GBytes) html = incline_site_read(site, name, NULL);
    if (!html)
      continue;
    if (found)
      *found = g_steal_pointer(&name);
    return incline_page_read_listing(html);
  }
  return NULL;
}

gboolean incline_site_has_listings(InclineSite *site) {
  return g_atomic_int_get(&site->has_listings);
}

static gboolean links_to_a_listing(const InclinePage *page) {
  gboolean is_listing = FALSE;
  for (guint i = 0; i < page->includes->len && !is_listing; i++) {
    const InclineInclude *include = &g_array_index(page->includes, InclineInclude, i);
    if (include->href && !include->external)
      g_free(incline_page_stem(include->href, &is_listing));
  }
  return is_listing;
}

static InclineSiteFile *read_file(InclineSite *site, const char *href, const char *key) {
  g_autofree char *main_href = sibling_href(href, key, "");
  g_autofree char *listing_href = NULL;
  g_autofree char *main_path = incline_site_locate(site, main_href);
  g_autoptr(GBytes) html = main_path ? incline_file_read(main_path, G_MAXSIZE, NULL) : NULL;
  InclinePage *page = html ? incline_page_read(html) : NULL;
  if (!main_path)
    page = read_listing(site, href, key, &listing_href);
  if (!page)
    return NULL;
  InclineSiteFile *file = g_new0(InclineSiteFile, 1);
  g_autofree char *name = incline_page_stem_decode(key);
  *file = (InclineSiteFile){.key = g_strdup(key),
                            .href = g_strdup(main_path ? main_href : listing_href),
                            .path = incline_page_get_path(page, name),
                            .documented = main_path != NULL,
                            .page = page};
  if (!file->path)
    file->path = g_steal_pointer(&name);
  if (file->documented && page->includes->len > 0)
    g_atomic_int_set(&site->shows_lists, TRUE);
  if (!incline_site_has_listings(site) && (!file->documented || links_to_a_listing(page)))
    g_atomic_int_set(&site->has_listings, TRUE);
  return file;
}

const InclineSiteFile *incline_site_get_file(InclineSite *site, const char *href) {
  g_autofree char *key = incline_page_stem(href, NULL);
  gpointer file = NULL;
  g_mutex_lock(&site->lock);
  gboolean known = g_hash_table_lookup_extended(site->files, key, NULL, &file);
  g_mutex_unlock(&site->lock);
  if (known)
    return file;

  InclineSiteFile *fresh = read_file(site, href, key);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&site->lock);
  if (g_hash_table_lookup_extended(site->files, key, NULL, &file)) {
    file_free(fresh);
    return file;
  }
  g_hash_table_insert(site->files, g_steal_pointer(&key), fresh);
  return fresh;
}

static gboolean has_include_graph(const InclinePage *page) {
  for (guint i = 0; i < page->graphs->len; i++) {
    const char *stem = g_array_index(page->graphs, InclinePageGraph, i).stem;
    if (g_str_has_suffix(stem, "__incl") && !g_str_has_suffix(stem, "__dep__incl"))
      return TRUE;
  }
  return FALSE;
}

const InclinePage *incline_site_get_includes(InclineSite *site, const InclineSiteFile *file,
                                             gboolean *exact) {
  *exact = file->documented && (file->page->includes->len > 0 ||
                                (g_atomic_int_get(&site->shows_lists) && !has_include_graph(file->page)));
  if (*exact || !file->documented)
    return file->page;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&site->lock);
  InclineSiteFile *owned = g_hash_table_lookup(site->files, file->key);
  if (!owned->listing_tried)
    owned->listing = read_listing(site, file->href, file->key, NULL);
  owned->listing_tried = TRUE;
  if (owned->listing)
    g_atomic_int_set(&site->has_listings, TRUE);
  return owned->listing;
}
