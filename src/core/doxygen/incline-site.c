#include "incline-site.h"

#include "incline-html-folder.h"
#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path.h"

#include <stdlib.h>

enum { DEEPEST_SUBDIRS_LEVEL = 8 };

struct InclineSite {
  char *folder;
  GMutex lock;
  GHashTable *unlisted; /* under the lock: key → InclineSiteFile, or NULL for one that was not found */

  /* Each is made on first use. */
  InclineFileList *list;
  InclineSiteFile **listed; /* per file of the list, and atomic: NULL until it is read, or `unreadable` */
  InclineNameLookup *lookup;
  GPtrArray *all_files;
  gsize shows_lists, shows_includes, has_listings; /* InclineAnswer */
};

static InclineSiteFile unreadable;

static void file_free(gpointer data) {
  InclineSiteFile *file = data;
  if (!file || file == &unreadable)
    return;
  g_free(file->key);
  g_free(file->href);
  g_free(file->path);
  incline_page_free(file->page);
  g_clear_pointer(&file->listing, incline_listing_free);
  g_clear_pointer(&file->statements, incline_statements_free);
  g_free(file);
}

InclineSite *incline_site_new(const char *folder) {
  g_return_val_if_fail(folder, NULL);
  InclineSite *site = g_atomic_rc_box_new0(InclineSite);
  char real[PATH_MAX];
  site->folder = g_strdup(realpath(folder, real) ? real : folder);
  site->unlisted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  g_mutex_init(&site->lock);
  return site;
}

InclineSite *incline_site_ref(InclineSite *site) {
  return g_atomic_rc_box_acquire(site);
}

static void site_clear(gpointer data) {
  InclineSite *site = data;
  g_clear_pointer(&site->all_files, g_ptr_array_unref);
  g_clear_pointer(&site->lookup, incline_name_lookup_free);
  for (guint i = 0; site->list && i < site->list->files->len; i++)
    file_free(site->listed[i]);
  g_free(site->listed);
  g_clear_pointer(&site->list, incline_file_list_free);
  g_hash_table_unref(site->unlisted);
  g_mutex_clear(&site->lock);
  g_free(site->folder);
}

void incline_site_unref(InclineSite *site) {
  g_atomic_rc_box_release_full(site, site_clear);
}

/* The folder */

const char *incline_site_get_folder(const InclineSite *site) {
  return site->folder;
}

gboolean incline_site_is_from_doxygen(const InclineSite *site) {
  g_autofree char *style = incline_site_locate(site, "doxygen.css");
  g_autofree char *list = style ? NULL : incline_site_locate(site, "files.html");
  return style || list;
}

char *incline_site_locate(const InclineSite *site, const char *name) {
  g_return_val_if_fail(site && name, NULL);
  return incline_html_folder_locate(site->folder, name);
}

GBytes *incline_site_read(const InclineSite *site, const char *name, GError **error) {
  g_return_val_if_fail(site && name, NULL);
  return incline_html_folder_read(site->folder, name, error);
}

char *incline_site_find(const InclineSite *site, const char *stem, const char *ending) {
  g_return_val_if_fail(site && stem && ending, NULL);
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

const InclineFileList *incline_site_get_list(InclineSite *site) {
  g_return_val_if_fail(site, NULL);
  if (g_once_init_enter(&site->list)) {
    InclineFileList *list = incline_file_list_read(site->folder);
    site->listed = g_new0(InclineSiteFile *, list->files->len + 1);
    g_once_init_leave(&site->list, list);
  }
  return site->list;
}

char *incline_site_find_page(InclineSite *site, const char *stem) {
  const InclineFileList *list = incline_site_get_list(site);
  guint index = incline_file_list_find(list, stem);
  if (index == INCLINE_NONE)
    return incline_site_find(site, stem, list->extension);
  const InclineListedFile *listed = incline_file_list_get(list, index);
  return g_strdup(listed->page ? listed->page : listed->listing);
}

char *incline_site_name_folder(InclineSite *site, const char *stem) {
  g_autofree char *name = incline_site_find_page(site, stem);
  g_autoptr(GBytes) html = name ? incline_site_read(site, name, NULL) : NULL;
  return html ? incline_page_read_folder_path(html) : NULL;
}

/* Files */

/* NULL if it is missing or lacks its end. Sets `head` otherwise. */
static InclineListing *read_listing(const InclineSite *site, const char *name, InclinePage **head) {
  g_autoptr(GBytes) html = name ? incline_site_read(site, name, NULL) : NULL;
  *head = html ? incline_page_read_head(html) : NULL;
  return *head ? incline_listing_read(html) : NULL;
}

const InclineListing *incline_site_get_listing(InclineSite *site, const InclineSiteFile *file) {
  InclineSiteFile *own = (InclineSiteFile *)file;
  if (g_once_init_enter(&own->has_read_listing)) {
    g_autoptr(InclinePage) head = NULL;
    own->listing = read_listing(site, incline_file_list_get(site->list, file->index)->listing, &head);
    g_once_init_leave(&own->has_read_listing, TRUE);
  }
  return file->listing;
}

static InclineSiteFile *read_file(const InclineSite *site, const InclineListedFile *listed, guint index) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) html = listed->page ? incline_site_read(site, listed->page, &error) : NULL;
  gboolean documented = listed->page && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  InclinePage *page = html ? incline_page_read(html) : NULL;
  /* An undocumented file has only the head of its listing for a page. */
  InclineListing *listing = documented ? NULL : read_listing(site, listed->listing, &page);
  if (!page)
    return NULL;
  g_autofree char *name = incline_page_stem_decode(listed->key);
  if (!name && listed->location)
    name = g_strdup(incline_path_base(listed->location));
  InclineSiteFile *file = g_new(InclineSiteFile, 1);
  *file = (InclineSiteFile){.key = g_strdup(listed->key),
                            .href = g_strdup(documented ? listed->page : listed->listing),
                            .path = incline_page_get_path(page, name),
                            .documented = documented,
                            .page = page,
                            .listing = listing,
                            .has_read_listing = !documented || !listed->listing,
                            .index = index};
  if (!file->path)
    file->path = listed->location ? g_strdup(listed->location) : g_steal_pointer(&name);
  return file;
}

static const InclineSiteFile *get_listed_file(InclineSite *site, guint index) {
  const InclineListedFile *listed = incline_file_list_get(incline_site_get_list(site), index);
  InclineSiteFile **place = &site->listed[index];
  if (!g_atomic_pointer_get(place)) {
    InclineSiteFile *fresh = read_file(site, listed, index);
    if (!g_atomic_pointer_compare_and_exchange(place, NULL, fresh ? fresh : &unreadable))
      file_free(fresh);
  }
  const InclineSiteFile *file = g_atomic_pointer_get(place);
  return file == &unreadable ? NULL : file;
}

/* Without Doxygen's list, files are told by the names of their pages, which do not always show it. */
static const InclineSiteFile *get_unlisted_file(InclineSite *site, char *key) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&site->lock);
  if (!g_hash_table_contains(site->unlisted, key)) {
    g_autofree char *page = incline_site_find(site, key, site->list->extension);
    InclineListedFile like = {.key = key, .page = page};
    g_hash_table_insert(site->unlisted, g_strdup(key), page ? read_file(site, &like, INCLINE_NONE) : NULL);
  }
  return g_hash_table_lookup(site->unlisted, key);
}

const InclineSiteFile *incline_site_get_file(InclineSite *site, const char *href) {
  g_return_val_if_fail(site && href, NULL);
  const char *extension = strchr(incline_path_base(href), '.');
  if (extension && !g_str_has_prefix(extension, incline_site_get_extension(site)))
    return NULL;
  g_autofree char *key = incline_page_stem(href, NULL);
  const InclineFileList *list = incline_site_get_list(site);
  guint index = incline_file_list_find(list, key);
  if (index != INCLINE_NONE)
    return get_listed_file(site, index);
  return list->is_known ? NULL : get_unlisted_file(site, key);
}

typedef struct {
  InclineSite *site;
  InclineProgress *progress;
  GCancellable *cancellable;
} Reading;

static void read_one(guint index, gpointer data) {
  const Reading *reading = data;
  if (g_cancellable_is_cancelled(reading->cancellable))
    return;
  get_listed_file(reading->site, index);
  if (reading->progress)
    g_atomic_int_inc(&reading->progress->done);
}

/* Tells a file's page from that of a class or a folder, where neither the list nor the stem does. */
static gboolean is_about_a_file(const InclineSiteFile *file) {
  g_autofree char *name = incline_page_stem_decode(file->key);
  return name || !file->documented || file->page->includes->len > 0 ||
         (file->path && strchr(incline_path_base(file->path), '.'));
}

static GPtrArray *collect_files(InclineSite *site) {
  const InclineFileList *list = incline_site_get_list(site);
  GPtrArray *files = g_ptr_array_new();
  for (guint i = 0; i < list->files->len; i++) {
    const InclineSiteFile *file = get_listed_file(site, i);
    if (file && (list->is_known || is_about_a_file(file)))
      g_ptr_array_add(files, (gpointer)file);
  }
  return files;
}

const GPtrArray *incline_site_read_all(InclineSite *site, InclineProgress *progress,
                                       GCancellable *cancellable) {
  static const GPtrArray none = {0};
  g_return_val_if_fail(site, &none);
  if (!g_atomic_pointer_get(&site->all_files)) {
    guint count = incline_site_get_list(site)->files->len;
    if (progress)
      g_atomic_int_add(&progress->total, (int)count);
    incline_parallel_for(count, read_one, &(Reading){site, progress, cancellable});
  }
  if (g_cancellable_is_cancelled(cancellable))
    return &none;
  if (g_once_init_enter(&site->all_files))
    g_once_init_leave(&site->all_files, collect_files(site));
  return site->all_files;
}

gboolean incline_site_is_whole(InclineSite *site) {
  const InclineFileList *list = incline_site_get_list(site);
  const GPtrArray *files = g_atomic_pointer_get(&site->all_files);
  return list->is_known && files && files->len == list->files->len;
}

/* The settings of the run */

/* Asks the files in the order of the list, until one tells. NO if none does. */
static gboolean ask_files_once(InclineSite *site, gsize *answer,
                               InclineAnswer (*ask)(InclineSite *, const InclineSiteFile *)) {
  if (g_once_init_enter(answer)) {
    InclineAnswer found = INCLINE_UNKNOWN;
    for (guint i = 0; found == INCLINE_UNKNOWN && i < incline_site_get_list(site)->files->len; i++) {
      const InclineSiteFile *file = get_listed_file(site, i);
      found = file ? ask(site, file) : INCLINE_UNKNOWN;
    }
    g_once_init_leave(answer, found == INCLINE_YES ? INCLINE_YES : INCLINE_NO);
  }
  return *answer == INCLINE_YES;
}

static InclineAnswer links_to_a_listing(InclineSite *site, const InclineSiteFile *file) {
  gboolean is_listing = FALSE;
  for (guint i = 0; i < file->page->links->len && !is_listing; i++) {
    const InclineLink *link = &g_array_index(file->page->links, InclineLink, i);
    if (link->href && !link->external)
      g_free(incline_page_stem(link->href, &is_listing));
  }
  return is_listing ? INCLINE_YES : INCLINE_UNKNOWN;
}

gboolean incline_site_has_listings(InclineSite *site) {
  const InclineFileList *list = incline_site_get_list(site);
  return list->has_listings ||
         (!list->is_known && ask_files_once(site, &site->has_listings, links_to_a_listing));
}

/* With SHOW_INCLUDE_FILES=NO, a page has a graph of includes but no list. */
static InclineAnswer shows_a_list(InclineSite *site, const InclineSiteFile *file) {
  if (file->page->includes->len > 0)
    return INCLINE_YES;
  for (guint i = 0; i < file->page->graphs->len; i++)
    if (incline_map_kind_of_name(g_array_index(file->page->graphs, InclinePageGraph, i).stem, NULL) ==
        INCLINE_KIND_INCLUDES)
      return INCLINE_NO;
  return INCLINE_UNKNOWN;
}

static InclineAnswer shows_any_include(InclineSite *site, const InclineSiteFile *file) {
  const InclineListing *listing = incline_site_get_listing(site, file);
  gboolean has_any = file->page->includes->len > 0 || file->page->graphs->len > 0 ||
                     (listing && listing->directives->length > 0);
  return has_any ? INCLINE_YES : INCLINE_UNKNOWN;
}

/* Doxygen writes the legend of its graphs whenever it has dot. If it had, and drew and listed no include at
 * all, then the project has none. */
static gboolean has_no_includes(InclineSite *site) {
  if (ask_files_once(site, &site->shows_includes, shows_any_include))
    return FALSE;
  g_autofree char *legend = incline_site_find(site, "graph_legend", incline_site_get_extension(site));
  return legend != NULL;
}

/* An empty list means "none" only if other pages show theirs, or have nothing to show. */
static gboolean has_list(InclineSite *site, const InclineSiteFile *file) {
  InclineAnswer own = shows_a_list(site, file);
  if (!file->documented || own != INCLINE_UNKNOWN)
    return file->documented && own == INCLINE_YES;
  return ask_files_once(site, &site->shows_lists, shows_a_list) || has_no_includes(site);
}

/* Includes */

static void describe_file(guint index, InclineResolverFile *into, gpointer site) {
  const InclineSiteFile *file = get_listed_file(site, index);
  const InclineListing *listing = file ? incline_site_get_listing(site, file) : NULL;
  if (listing) {
    into->directives = listing->directives->items;
    into->n_directives = listing->directives->length;
    into->module = listing->directives->module;
  } else if (file) {
    into->directives = (InclineDirective *)file->page->includes->data;
    into->n_directives = file->page->includes->len;
  }
}

/* The tree in the list of files leaves out the folders that all files share, which a page's title may have.
 */
static char *find_shared_folders(InclineSite *site) {
  const InclineSiteFile *file = get_listed_file(site, 0);
  const char *location = incline_file_list_get(site->list, 0)->location;
  gboolean has_more = file && incline_path_has_tail(file->path, location);
  return g_strndup(has_more ? file->path : "", has_more ? strlen(file->path) - strlen(location) : 0);
}

/* The list tells the paths without any page being read, and also with FULL_PATH_NAMES=NO. */
static GPtrArray *list_paths(InclineSite *site) {
  const InclineFileList *list = incline_site_get_list(site);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_set_size(paths, (int)list->files->len);
  g_autofree char *shared = list->is_known && paths->len > 0 ? find_shared_folders(site) : NULL;
  const GPtrArray *files = shared ? NULL : incline_site_read_all(site, NULL, NULL);
  for (guint i = 0; files && i < files->len; i++) {
    const InclineSiteFile *file = files->pdata[i];
    paths->pdata[file->index] = g_strdup(file->path);
  }
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *path =
        shared ? g_strconcat(shared, incline_file_list_get(list, i)->location, NULL) : paths->pdata[i];
    g_autofree char *plain = path ? g_canonicalize_filename(path, "/") : NULL;
    paths->pdata[i] = plain ? g_strdup(plain + strspn(plain, "/")) : NULL;
  }
  return paths;
}

static InclineNameLookup *get_lookup(InclineSite *site) {
  if (g_once_init_enter(&site->lookup))
    g_once_init_leave(&site->lookup,
                      incline_name_lookup_new(incline_site_get_list(site), list_paths(site),
                                              incline_site_has_listings(site), describe_file, site));
  return site->lookup;
}

const InclineStatements *incline_site_get_statements(InclineSite *site, const InclineSiteFile *file) {
  static GArray no_items;
  static const InclineStatements unread = {
      .statements = &no_items, .includes = &no_items, .gaps = INCLINE_GAP_UNREAD_FILE};
  g_return_val_if_fail(site, &unread);
  if (!file)
    return &unread;
  InclineStatements **place = &((InclineSiteFile *)file)->statements;
  if (!g_atomic_pointer_get(place)) {
    InclineStatements *made = incline_statements_new(get_lookup(site), incline_site_get_list(site),
                                                     file->index, has_list(site, file) ? file->page : NULL,
                                                     incline_site_get_listing(site, file));
    if (!g_atomic_pointer_compare_and_exchange(place, NULL, made))
      incline_statements_free(made);
  }
  return g_atomic_pointer_get(place);
}

gboolean incline_site_may_include_any(InclineSite *site, const InclineSiteFile *file, GHashTable *keys) {
  g_return_val_if_fail(site && file && keys, TRUE);
  return !has_list(site, file) ||
         incline_statements_may_name(get_lookup(site), site->list, file->index, file->page, keys);
}

InclineAnswer incline_site_judge_arrow(InclineSite *site, const InclineSiteFile *from,
                                       const InclineSiteFile *to) {
  g_return_val_if_fail(site && from && to, INCLINE_UNKNOWN);
  const InclineStatements *list = incline_site_get_statements(site, from);
  gboolean is_possible = FALSE, is_mistaken = FALSE;
  for (guint i = 0; i < list->includes->len; i++) {
    const InclineInclude *include = &g_array_index(list->includes, InclineInclude, i);
    gboolean is_it = !include->external && g_strcmp0(include->key, to->key) == 0;
    if (is_it && !include->is_guess)
      return INCLINE_YES;
    is_possible |= is_it || (include->is_guess && to->path &&
                             strcmp(incline_path_base(include->name), incline_path_base(to->path)) == 0);
  }
  for (guint i = 0; i < list->statements->len; i++) {
    const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
    is_mistaken |= g_strcmp0(statement->key, to->key) == 0;
  }
  if (is_possible)
    return INCLINE_UNKNOWN;
  if (is_mistaken || list->closed)
    return INCLINE_NO;
  return incline_name_lookup_trusts_arrow(get_lookup(site), from->index, to->index) ? INCLINE_YES
                                                                                    : INCLINE_UNKNOWN;
}

gboolean incline_site_may_own(InclineSite *site, const char *label) {
  g_return_val_if_fail(site && label, FALSE);
  return incline_name_lookup_may_own(get_lookup(site), label);
}

const char *incline_site_get_location(InclineSite *site, const InclineSiteFile *file) {
  g_return_val_if_fail(site && file, NULL);
  const char *location = incline_name_lookup_get_path(get_lookup(site), file->index);
  return !location || (file->path && incline_path_has_tail(file->path, location)) ? file->path : location;
}
