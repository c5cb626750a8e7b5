#include "incline-tree-walk.h"

#include "incline-files.h"
#include "incline-links.h"
#include "incline-parallel.h"
#include "incline-path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
  ino_t inode;
  gsize name; /* in its listing's `names` */
  gboolean is_folder, is_link;
} Entry;

/* One folder's contents. */
typedef struct {
  const char *path;
  GArray *entries;
  GString *names;
  ino_t inode;
  int failure; /* an errno value */
  gboolean has_build_mark, has_build_script;
} Listing;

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
  GArray *level;                /* Listing: the folders that are being read */
  GArray *files, *folder_links; /* Found */
  GArray *second_ways;          /* InclineWalkedFile, of folders */
  GHashTable *folder_of_inode;
  gboolean is_behind_link;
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

static void note_marks(Listing *listing, const char *name) {
  static const char *const marks[] = {"CMakeCache.txt", "meson-private", "meson-info", "CACHEDIR.TAG",
                                      ".ninja_log",     "config.status", NULL};
  /* Some keep these among their sources. */
  static const char *const weak_marks[] = {"compile_commands.json", "build.ninja", "CMakeFiles", NULL};
  static const char *const scripts[] = {"CMakeLists.txt", "configure", "meson.build", NULL};
  /* Most names start with another letter than any of these. */
  if (!strchr("Cmcb.", name[0]))
    return;
  listing->has_build_mark |= g_strv_contains(marks, name) ||
                             (g_strv_contains(weak_marks, name) && is_named_like_build(listing->path));
  listing->has_build_script |= g_strv_contains(scripts, name);
}

static void add_entry(Listing *listing, DIR *folder, const struct dirent *found) {
  Entry entry = {.inode = found->d_ino, .name = listing->names->len, .is_folder = found->d_type == DT_DIR};
  if (found->d_type == DT_LNK || found->d_type == DT_UNKNOWN) {
    struct stat status, link;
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
  g_string_append_len(listing->names, found->d_name, (gssize)strlen(found->d_name) + 1);
  g_array_append_val(listing->entries, entry);
}

static void list_folder(guint index, gpointer data) {
  const Walker *self = data;
  Listing *listing = &g_array_index(self->level, Listing, index);
  listing->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  listing->names = g_string_new(NULL);
  if (g_cancellable_is_cancelled(self->cancellable))
    return;
  g_autofree char *path = locate(self, listing->path);
  DIR *folder = opendir(path);
  if (!folder) {
    listing->failure = errno;
    return;
  }
  struct stat status;
  listing->inode = fstat(dirfd(folder), &status) == 0 ? status.st_ino : 0;
  for (const struct dirent *found;
       listing->entries->len <= INCLINE_MAX_TREE_ENTRIES && (found = readdir(folder));) {
    note_marks(listing, found->d_name);
    if (found->d_name[0] != '.')
      add_entry(listing, folder, found);
  }
  closedir(folder);
}

static void take_listing(Walker *self, const Listing *listing, GArray *next_level) {
  InclineWalk *walk = self->walk;
  /* A build that was made among its sources is no reason to skip those. */
  gboolean is_build_folder = listing->has_build_mark && !listing->has_build_script;
  walk->is_build_folder |= is_build_folder && !listing->path[0];
  if (listing->failure)
    g_ptr_array_add(walk->unreadable_folders, (gpointer)listing->path);
  if (listing->failure || (is_build_folder && listing->path[0]))
    return;
  g_ptr_array_add(walk->folders, (gpointer)listing->path);
  g_hash_table_insert(self->folder_of_inode, GSIZE_TO_POINTER(listing->inode), (gpointer)listing->path);
  self->n_entries += listing->entries->len;
  g_autoptr(GString) path = g_string_new(listing->path);
  gsize length = g_string_append(path, path->len ? "/" : "")->len;
  for (guint i = 0; i < listing->entries->len; i++) {
    const Entry *entry = &g_array_index(listing->entries, Entry, i);
    g_string_append(g_string_truncate(path, length), listing->names->str + entry->name);
    Found found = {.path = g_string_chunk_insert_len(walk->strings, path->str, (gssize)path->len),
                   .inode = entry->inode,
                   .is_linked = entry->is_link || self->is_behind_link};
    if (entry->is_folder && !entry->is_link)
      g_array_append_val(next_level, ((Listing){.path = found.path}));
    else
      g_array_append_vals(entry->is_folder ? self->folder_links : self->files, &found, 1);
  }
}

static gboolean goes_on(const Walker *self) {
  return self->n_entries <= INCLINE_MAX_TREE_ENTRIES && !self->is_too_deep &&
         !g_cancellable_is_cancelled(self->cancellable);
}

/* Level by level, each on all cores. Returns the errno value for `path` itself. */
static int walk_from(Walker *self, const char *path) {
  int failure = 0;
  g_array_append_val(self->level, ((Listing){.path = path}));
  guint depth = path[0] != '\0';
  for (const char *at = path; *at; at++)
    depth += *at == '/';
  for (; self->level->len > 0 && goes_on(self); depth++) {
    self->is_too_deep = depth > INCLINE_MAX_FOLDER_DEPTH;
    incline_parallel_for(self->level->len, list_folder, self);
    GArray *next_level = g_array_new(FALSE, FALSE, sizeof(Listing));
    for (guint i = 0; i < self->level->len; i++) {
      Listing *listing = &g_array_index(self->level, Listing, i);
      failure = strcmp(listing->path, path) == 0 ? listing->failure : failure;
      take_listing(self, listing, next_level);
      g_array_unref(listing->entries);
      g_string_free(listing->names, TRUE);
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

/* Also for structs that begin with their path. */
static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void follow_folder_links(Walker *self) {
  self->is_behind_link = TRUE;
  g_array_sort(self->folder_links, compare_paths);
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
  g_array_sort(self->files, compare_paths);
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
  if (added->len > 0)
    g_array_sort(g_array_append_vals(walk->files, added->data, added->len), compare_paths);
}

static InclineWalk *walk_new(void) {
  InclineWalk *walk = g_new0(InclineWalk, 1);
  walk->files = g_array_new(FALSE, FALSE, sizeof(InclineWalkedFile));
  walk->folders = g_ptr_array_new();
  walk->unreadable_folders = g_ptr_array_new();
  walk->strings = g_string_chunk_new(1 << 16);
  return walk;
}

void incline_walk_free(InclineWalk *walk) {
  g_array_unref(walk->files);
  g_ptr_array_unref(walk->folders);
  g_ptr_array_unref(walk->unreadable_folders);
  g_string_chunk_free(walk->strings);
  g_free(walk);
}

InclineWalk *incline_walk_folder(const char *root, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(root && root[0] == '/', NULL);
  g_autoptr(InclineWalk) walk = walk_new();
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(Found));
  g_autoptr(GArray) folder_links = g_array_new(FALSE, FALSE, sizeof(Found));
  g_autoptr(GArray) second_ways = g_array_new(FALSE, FALSE, sizeof(InclineWalkedFile));
  g_autoptr(GHashTable) folder_of_inode = g_hash_table_new(NULL, NULL);
  Walker walker = {.root = root,
                   .cancellable = cancellable,
                   .walk = walk,
                   .level = g_array_new(FALSE, FALSE, sizeof(Listing)),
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
  g_ptr_array_sort(walk->folders, compare_paths);
  g_ptr_array_sort(walk->unreadable_folders, compare_paths);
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
         bsearch(&path, walk->folders->pdata, walk->folders->len, sizeof(gpointer), compare_paths);
}
