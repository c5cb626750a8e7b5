#include "incline-tree-walk.h"

#include "incline-files.h"
#include "incline-links.h"
#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-stamp.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
  ino_t inode;
  gsize name; /* in its listing's `names`; a folder's ends with a slash, and so sorts as the paths in it do */
  gboolean is_folder, is_link;
} Entry;

/* One folder's contents. Reference-counted, since later walks share it. */
typedef struct {
  GArray *entries; /* by name */
  GString *names;
  ino_t inode;
  guint64 stamp; /* 0 if it holds a link, whose target may change without the folder */
  int failure;   /* an errno value */
  gboolean has_build_mark, has_build_script;
} Listing;

typedef struct {
  const char *path;
  Listing *listing; /* NULL until it is read */
} Folder;

/* A file or a folder that may turn out to be a second way to another. */
typedef struct {
  const char *path;
  ino_t inode;
  gboolean is_linked; /* it is a link, or lies behind one */
} Found;

typedef struct {
  const char *root;
  GCancellable *cancellable;
  InclineWalk *walk;
  const InclineWalk *earlier;   /* or NULL */
  GArray *level;                /* the Folders that are being read */
  GArray *files, *folder_links; /* Found */
  GArray *second_ways;          /* InclineWalkedFile, of folders */
  GHashTable *folder_of_inode;
  gsize n_entries;
  gboolean is_too_deep;
} Walker;

static char *locate(const Walker *self, const char *path) {
  return g_build_filename(self->root, path, NULL);
}

static gboolean is_named_like_build(const char *path) {
  g_autofree char *name = g_ascii_strdown(incline_path_base(path), -1);
  return strstr(name, "build") || strcmp(name, "out") == 0;
}

static void note_marks(Listing *listing, const char *path, const char *name) {
  static const char *const marks[] = {"CMakeCache.txt", "meson-private", "meson-info", "CACHEDIR.TAG",
                                      ".ninja_log",     "config.status", NULL};
  /* Some keep these among their sources. */
  static const char *const weak_marks[] = {"compile_commands.json", "build.ninja", "CMakeFiles", NULL};
  static const char *const scripts[] = {"CMakeLists.txt", "configure", "meson.build", NULL};
  /* Most names start with another letter than any of these. */
  if (!strchr("Cmcb.", name[0]))
    return;
  listing->has_build_mark |=
      g_strv_contains(marks, name) || (g_strv_contains(weak_marks, name) && is_named_like_build(path));
  listing->has_build_script |= g_strv_contains(scripts, name);
}

static void add_entry(Listing *listing, DIR *folder, const struct dirent *found) {
  Entry entry = {.inode = found->d_ino, .name = listing->names->len, .is_folder = found->d_type == DT_DIR};
  if (found->d_type == DT_LNK || found->d_type == DT_UNKNOWN) {
    struct stat status, link;
    listing->stamp = 0;
    if (fstatat(dirfd(folder), found->d_name, &status, 0) != 0 ||
        !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
      return;
    entry.inode = status.st_ino;
    entry.is_folder = S_ISDIR(status.st_mode);
    entry.is_link =
        found->d_type == DT_LNK ||
        (fstatat(dirfd(folder), found->d_name, &link, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(link.st_mode));
  } else if (found->d_type != DT_DIR && found->d_type != DT_REG) {
    return;
  }
  if (entry.is_folder && (strcmp(found->d_name, "CMakeFiles") == 0 ||
                          (entry.is_link && g_str_has_prefix(found->d_name, "bazel-"))))
    return;
  g_string_append(listing->names, found->d_name);
  g_string_append_c(g_string_append(listing->names, entry.is_folder ? "/" : ""), '\0');
  g_array_append_val(listing->entries, entry);
}

static int compare_entries(gconstpointer a, gconstpointer b, gpointer names) {
  return strcmp((char *)names + ((const Entry *)a)->name, (char *)names + ((const Entry *)b)->name);
}

static void read_listing(Listing *listing, const char *path, const char *absolute) {
  DIR *folder = opendir(absolute);
  if (!folder) {
    listing->failure = errno;
    return;
  }
  struct stat status;
  if (fstat(dirfd(folder), &status) == 0) {
    listing->inode = status.st_ino;
    listing->stamp = incline_stamp_make(&status, g_get_real_time());
  }
  for (const struct dirent *found;
       listing->entries->len <= INCLINE_MAX_TREE_ENTRIES && (found = readdir(folder));) {
    note_marks(listing, path, found->d_name);
    if (found->d_name[0] != '.')
      add_entry(listing, folder, found);
  }
  closedir(folder);
  g_array_sort_with_data(listing->entries, compare_entries, listing->names->str);
}

static void listing_clear(gpointer data) {
  Listing *listing = data;
  g_array_unref(listing->entries);
  g_string_free(listing->names, TRUE);
}

static void listing_unref(gpointer listing) {
  g_atomic_rc_box_release_full(listing, listing_clear);
}

static void list_folder(guint index, gpointer data) {
  const Walker *self = data;
  Folder *folder = &g_array_index(self->level, Folder, index);
  g_autofree char *absolute = locate(self, folder->path);
  Listing *known = self->earlier ? g_hash_table_lookup(self->earlier->listings, folder->path) : NULL;
  if (known && incline_stamp_holds(known->stamp, AT_FDCWD, absolute)) {
    folder->listing = g_atomic_rc_box_acquire(known);
    return;
  }
  folder->listing = g_atomic_rc_box_new0(Listing);
  folder->listing->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  folder->listing->names = g_string_new(NULL);
  if (!g_cancellable_is_cancelled(self->cancellable))
    read_listing(folder->listing, folder->path, absolute);
}

/* The path of an entry, which lives as long as the walk. `buffer` is overwritten. */
static const char *keep_path(const Walker *self, Folder folder, const Entry *entry, GString *buffer) {
  g_string_append(g_string_assign(buffer, folder.path), folder.path[0] ? "/" : "");
  g_string_append(buffer, folder.listing->names->str + entry->name);
  return g_string_chunk_insert_len(self->walk->strings, buffer->str, (gssize)buffer->len - entry->is_folder);
}

static void enter_folder(Walker *self, Folder folder, GArray *next_level) {
  InclineWalk *walk = self->walk;
  const Listing *listing = folder.listing;
  /* A build that was made among its sources is no reason to skip those. */
  gboolean is_build_folder = listing->has_build_mark && !listing->has_build_script;
  walk->is_build_folder |= is_build_folder && !folder.path[0];
  if (listing->failure)
    g_ptr_array_add(walk->unreadable_folders, (gpointer)folder.path);
  if (listing->failure || (is_build_folder && folder.path[0]))
    return;
  g_ptr_array_add(walk->folders, (gpointer)folder.path);
  g_hash_table_insert(walk->listings, (gpointer)folder.path, g_atomic_rc_box_acquire(folder.listing));
  g_hash_table_insert(self->folder_of_inode, GSIZE_TO_POINTER(listing->inode), (gpointer)folder.path);
  self->n_entries += listing->entries->len;
  g_autoptr(GString) buffer = g_string_new(NULL);
  for (guint i = 0; i < listing->entries->len; i++) {
    const Entry *entry = &g_array_index(listing->entries, Entry, i);
    if (entry->is_folder && entry->is_link)
      g_array_append_val(self->folder_links, ((Found){keep_path(self, folder, entry, buffer), entry->inode}));
    else if (entry->is_folder)
      g_array_append_val(next_level, ((Folder){.path = keep_path(self, folder, entry, buffer)}));
  }
}

/* Adds the files below a folder in the order of their paths.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than INCLINE_MAX_FOLDER_DEPTH */
static void gather_files(Walker *self, const char *path, gboolean is_behind_link, GString *buffer) {
  Folder folder = {path, g_hash_table_lookup(self->walk->listings, path)};
  for (guint i = 0; folder.listing && i < folder.listing->entries->len; i++) {
    const Entry *entry = &g_array_index(folder.listing->entries, Entry, i);
    Found found = {keep_path(self, folder, entry, buffer), entry->inode, entry->is_link || is_behind_link};
    if (entry->is_folder)
      gather_files(self, found.path, found.is_linked, buffer);
    else
      g_array_append_val(self->files, found);
  }
}

static gboolean goes_on(const Walker *self) {
  return self->n_entries <= INCLINE_MAX_TREE_ENTRIES && !self->is_too_deep &&
         !g_cancellable_is_cancelled(self->cancellable);
}

/* Level by level, each on all cores. Returns the errno value for `path` itself. */
static int walk_from(Walker *self, const char *path) {
  int failure = 0;
  g_array_append_val(self->level, ((Folder){.path = path}));
  guint depth = path[0] != '\0';
  for (const char *at = path; *at; at++)
    depth += *at == '/';
  for (; self->level->len > 0 && goes_on(self); depth++) {
    self->is_too_deep = depth > INCLINE_MAX_FOLDER_DEPTH;
    incline_parallel_for(self->level->len, list_folder, self);
    GArray *next_level = g_array_new(FALSE, FALSE, sizeof(Folder));
    for (guint i = 0; i < self->level->len; i++) {
      Folder folder = g_array_index(self->level, Folder, i);
      failure = strcmp(folder.path, path) == 0 ? folder.listing->failure : failure;
      enter_folder(self, folder, next_level);
      listing_unref(folder.listing);
    }
    g_array_unref(self->level);
    self->level = next_level;
  }
  return failure;
}

/* Numbers of inodes repeat between file systems. */
static gboolean are_the_same(const Walker *self, const char *a, const char *b) {
  g_autofree char *first_path = locate(self, a), *second_path = locate(self, b);
  struct stat first, second;
  return stat(first_path, &first) == 0 && stat(second_path, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

static void follow_folder_links(Walker *self) {
  g_array_sort(self->folder_links, incline_strings_compare);
  for (guint i = 0; i < self->folder_links->len && goes_on(self); i++) {
    Found link = g_array_index(self->folder_links, Found, i);
    const char *known = g_hash_table_lookup(self->folder_of_inode, GSIZE_TO_POINTER(link.inode));
    g_autofree char *path = locate(self, link.path);
    char target[PATH_MAX];
    if (known && are_the_same(self, known, link.path))
      g_array_append_val(self->second_ways, ((InclineWalkedFile){.path = link.path, .leads_to = known}));
    else if (realpath(path, target) && !incline_file_is_within(self->root, target))
      walk_from(self, link.path);
  }
}

/* Of several ways to one file, the first without a symbolic link is its path. A source that has
 * two names is compiled under each. */
static void add_files(Walker *self) {
  GArray *files = self->walk->files;
  g_autoptr(GString) buffer = g_string_new(NULL);
  gather_files(self, "", FALSE, buffer);
  g_array_set_size(files, self->files->len);
  g_autoptr(GHashTable) file_of_inode = g_hash_table_new(NULL, NULL);
  for (gboolean linked = FALSE; linked <= TRUE; linked++)
    for (guint i = 0; i < self->files->len; i++) {
      const Found *found = &g_array_index(self->files, Found, i);
      if (found->is_linked != linked)
        continue;
      const char *known = g_hash_table_lookup(file_of_inode, GSIZE_TO_POINTER(found->inode));
      gboolean is_second_source = known && !linked && incline_path_is_source(found->path);
      if (is_second_source || (known && !are_the_same(self, known, found->path)))
        known = NULL;
      if (!known)
        g_hash_table_insert(file_of_inode, GSIZE_TO_POINTER(found->inode), (gpointer)found->path);
      g_array_index(files, InclineWalkedFile, i) =
          (InclineWalkedFile){.path = found->path, .leads_to = known};
    }
}

/* A link to a listed folder is a second way to each of its files. It is followed once, even in a loop. */
static void add_second_ways(Walker *self) {
  InclineWalk *walk = self->walk;
  g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(InclineWalkedFile));
  for (guint i = 0; i < self->second_ways->len; i++) {
    const InclineWalkedFile *link = &g_array_index(self->second_ways, InclineWalkedFile, i);
    g_autofree char *prefix = g_strconcat(link->leads_to, link->leads_to[0] ? "/" : "", NULL);
    for (guint f = incline_walk_seek(walk, prefix); f < walk->files->len && added->len < INCLINE_MAX_BOXES;
         f++) {
      const InclineWalkedFile *file = &g_array_index(walk->files, InclineWalkedFile, f);
      if (!g_str_has_prefix(file->path, prefix))
        break;
      g_autofree char *path = g_strconcat(link->path, "/", file->path + strlen(prefix), NULL);
      InclineWalkedFile way = {.path = g_string_chunk_insert(walk->strings, path),
                               .leads_to = file->leads_to ? file->leads_to : file->path};
      g_array_append_val(added, way);
    }
  }
  /* Merged from the end, since sorting all the files anew would take as long as listing them. */
  g_array_sort(added, incline_strings_compare);
  guint n_own = walk->files->len, n_added = added->len;
  InclineWalkedFile *files = (InclineWalkedFile *)g_array_set_size(walk->files, n_own + n_added)->data;
  while (n_added > 0) {
    const InclineWalkedFile *last_added = &g_array_index(added, InclineWalkedFile, n_added - 1);
    gboolean is_own_last = n_own > 0 && strcmp(files[n_own - 1].path, last_added->path) > 0;
    files[n_own + n_added - 1] = is_own_last ? files[n_own - 1] : *last_added;
    n_own -= (guint)is_own_last;
    n_added -= (guint)!is_own_last;
  }
}

static InclineWalk *walk_new(void) {
  InclineWalk *walk = g_new0(InclineWalk, 1);
  walk->files = g_array_new(FALSE, FALSE, sizeof(InclineWalkedFile));
  walk->folders = g_ptr_array_new();
  walk->unreadable_folders = g_ptr_array_new();
  walk->listings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, listing_unref);
  walk->strings = g_string_chunk_new(1 << 16);
  return walk;
}

void incline_walk_free(InclineWalk *walk) {
  g_array_unref(walk->files);
  g_ptr_array_unref(walk->folders);
  g_ptr_array_unref(walk->unreadable_folders);
  g_hash_table_unref(walk->listings);
  g_string_chunk_free(walk->strings);
  g_free(walk);
}

InclineWalk *incline_walk_folder(const char *root, const InclineWalk *earlier, GCancellable *cancellable,
                                 GError **error) {
  g_return_val_if_fail(root && root[0] == '/', NULL);
  g_autoptr(InclineWalk) walk = walk_new();
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(Found));
  g_autoptr(GArray) folder_links = g_array_new(FALSE, FALSE, sizeof(Found));
  g_autoptr(GArray) second_ways = g_array_new(FALSE, FALSE, sizeof(InclineWalkedFile));
  g_autoptr(GHashTable) folder_of_inode = g_hash_table_new(NULL, NULL);
  Walker walker = {.root = root,
                   .cancellable = cancellable,
                   .walk = walk,
                   .earlier = earlier,
                   .level = g_array_new(FALSE, FALSE, sizeof(Folder)),
                   .files = files,
                   .folder_links = folder_links,
                   .second_ways = second_ways,
                   .folder_of_inode = folder_of_inode};
  int failure = walk_from(&walker, "");
  follow_folder_links(&walker);
  g_array_unref(walker.level);
  if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
      (failure && !incline_file_fail(failure, error)))
    return NULL;
  if (walker.n_entries > INCLINE_MAX_TREE_ENTRIES) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                        _("More files and folders than the limit of 2,000,000"));
    return NULL;
  }
  if (walker.is_too_deep) {
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                _("Folders are nested deeper than the limit of %d"), INCLINE_MAX_FOLDER_DEPTH);
    return NULL;
  }
  add_files(&walker);
  incline_links_separate(walk, root);
  add_second_ways(&walker);
  g_ptr_array_sort(walk->folders, incline_strings_compare);
  g_ptr_array_sort(walk->unreadable_folders, incline_strings_compare);
  return g_steal_pointer(&walk);
}

guint incline_walk_seek(const InclineWalk *walk, const char *path) {
  guint low = 0;
  for (guint high = walk->files->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (strcmp(g_array_index(walk->files, InclineWalkedFile, middle).path, path) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

gboolean incline_walk_has_folder(const InclineWalk *walk, const char *path) {
  return walk->folders->len > 0 &&
         bsearch(&path, walk->folders->pdata, walk->folders->len, sizeof(gpointer), incline_strings_compare);
}
