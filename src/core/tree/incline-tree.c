#include "incline-tree.h"

#include "incline-files.h"
#include "incline-links.h"
#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-stamp.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  FILES_IN_A_BATCH = 64, /* enough that neighbours share an open folder, and few enough to share out evenly */
  SNIFF_BYTES = 512,     /* of a file's start, which tell text from binary data and code from prose */
  PIECE_BYTES = 1 << 17, /* stays in the processor's cache while it is skimmed */
  LARGE_FILE_BYTES = 4 * PIECE_BYTES,
};

typedef struct {
  InclineTreeFile shown;
  GBytes *storage; /* of the directives, which later readings share */
  guint64 stamp;
} File;

struct InclineTree {
  char *root;
  gsize root_length; /* 0 for "/" */
  const InclineWalk *walk;
  InclineWalk *own_walk; /* the same, or NULL if it is borrowed */
  GStringChunk *strings; /* the paths in `adopted` */
  GArray *files;         /* File: those of the walk, then the adopted ones */
  GHashTable *adopted;   /* each path that was asked for → its file, or INCLINE_NONE */
  GHashTable *folders;   /* each folder that a path was asked for in → its Knowledge */
  GPtrArray *generated;
  const InclineTree *earlier;
};

static File *get_file(const InclineTree *self, guint file) {
  return &g_array_index(self->files, File, file);
}

gboolean incline_tree_names_code(const char *path) {
  return incline_path_is_code(path) || g_str_has_suffix(path, ".S");
}

/* A template such as config.h.in tells that a build writes a header of that name. */
static void note_template(InclineTree *self, const char *path) {
  static const char *const suffixes[] = {".cmake.in", ".in", ".cmake", ".cmakein", ".meson"};
  if (strcmp(path, "configure.ac") == 0 || strcmp(path, "meson.build") == 0)
    g_ptr_array_add(self->generated, g_strdup("config.h"));
  for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
    if (g_str_has_suffix(path, suffixes[i])) {
      const char *base = incline_path_base(path);
      g_autofree char *name = g_strndup(base, strlen(base) - strlen(suffixes[i]));
      if (incline_path_is_code(name))
        g_ptr_array_add(self->generated, g_steal_pointer(&name));
    }
}

static InclineTree *tree_new(const char *root, const InclineWalk *walk) {
  InclineTree *self = g_new0(InclineTree, 1);
  self->root = g_strdup(root);
  self->root_length = root[1] ? strlen(root) : 0;
  self->walk = walk;
  self->strings = g_string_chunk_new(PATH_MAX);
  self->files = g_array_sized_new(FALSE, TRUE, sizeof(File), walk->files->len);
  self->adopted = g_hash_table_new(g_str_hash, g_str_equal);
  self->folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->generated = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  g_array_set_size(self->files, walk->files->len);
  for (guint i = 0; i < walk->files->len; i++) {
    const InclineWalkedFile *file = &g_array_index(walk->files, InclineWalkedFile, i);
    get_file(self, i)->shown =
        (InclineTreeFile){.path = file->path,
                          .leads_to = file->leads_to,
                          .is_code = !file->leads_to && incline_tree_names_code(file->path)};
    if (!get_file(self, i)->shown.is_code)
      note_template(self, file->path);
  }
  return self;
}

InclineTree *incline_tree_list(const char *folder, GCancellable *cancellable, GError **error) {
  return incline_tree_list_again(folder, NULL, cancellable, error);
}

InclineTree *incline_tree_list_again(const char *folder, const InclineTree *earlier,
                                     GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(folder, NULL);
  char root[PATH_MAX];
  if (!realpath(folder, root)) {
    incline_file_fail(errno, error);
    return NULL;
  }
  InclineWalk *walk = incline_walk_folder(root, earlier ? earlier->walk : NULL, cancellable, error);
  if (!walk)
    return NULL;
  InclineTree *self = tree_new(root, walk);
  self->own_walk = walk;
  return self;
}

InclineTree *incline_tree_new_unread(const InclineTree *listed) {
  g_return_val_if_fail(listed, NULL);
  return tree_new(listed->root, listed->walk);
}

void incline_tree_free(InclineTree *self) {
  for (guint i = 0; i < self->files->len; i++)
    g_bytes_unref(get_file(self, i)->storage);
  g_array_unref(self->files);
  g_hash_table_unref(self->adopted);
  g_hash_table_unref(self->folders);
  g_ptr_array_unref(self->generated);
  g_clear_pointer(&self->own_walk, incline_walk_free);
  g_string_chunk_free(self->strings);
  g_free(self->root);
  g_free(self);
}

const char *incline_tree_get_root(const InclineTree *self) {
  return self->root;
}

const InclineWalk *incline_tree_get_walk(const InclineTree *self) {
  return self->walk;
}

guint incline_tree_count_files(const InclineTree *self) {
  return self->files->len;
}

const InclineTreeFile *incline_tree_get_file(const InclineTree *self, guint file) {
  g_return_val_if_fail(file < self->files->len, NULL);
  return &get_file(self, file)->shown;
}

static char *make_absolute(const InclineTree *self, const char *path) {
  const char *root = self->root_length ? self->root : "";
  return path[0] == '/' ? g_strdup(path) : g_strconcat(root, "/", path, NULL);
}

char *incline_tree_locate(const InclineTree *self, guint file) {
  g_return_val_if_fail(file < self->files->len, NULL);
  return make_absolute(self, get_file(self, file)->shown.path);
}

const char *incline_tree_shorten(const InclineTree *self, const char *path) {
  if (strncmp(path, self->root, self->root_length) != 0 ||
      (path[self->root_length] && path[self->root_length] != '/'))
    return path;
  return path + self->root_length + (path[self->root_length] == '/');
}

static guint find_listed(const InclineTree *self, const char *path) {
  guint file = incline_walk_seek(self->walk, path);
  if (file == self->walk->files->len || strcmp(get_file(self, file)->shown.path, path) != 0)
    return INCLINE_NONE;
  const char *leads_to = get_file(self, file)->shown.leads_to;
  return leads_to ? incline_walk_seek(self->walk, leads_to) : file;
}

guint incline_tree_find(const InclineTree *self, const char *path) {
  g_return_val_if_fail(self && path, INCLINE_NONE);
  path = incline_tree_shorten(self, path);
  guint file = find_listed(self, path);
  return file != INCLINE_NONE ? file : incline_index_table_get(self->adopted, path);
}

/* Its path without links, unless it is a link that reads otherwise than its target. */
static char *find_own_path(const char *path) {
  g_autofree char *real = incline_file_follow_links(path);
  if (!real || !g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !incline_link_finds_other_header(path, real))
    return g_steal_pointer(&real);
  g_autofree char *folder = g_path_get_dirname(path), *real_folder = incline_file_follow_links(folder);
  return real_folder ? g_build_filename(real_folder, incline_path_base(path), NULL) : NULL;
}

static guint adopt_from_disk(InclineTree *self, const char *path) {
  g_autofree char *absolute = make_absolute(self, path);
  g_autofree char *real = g_file_test(absolute, G_FILE_TEST_IS_REGULAR) ? find_own_path(absolute) : NULL;
  if (!real)
    return INCLINE_NONE;
  guint index = incline_tree_find(self, real);
  if (index != INCLINE_NONE)
    return index;
  File file = {.shown.path = g_string_chunk_insert(self->strings, incline_tree_shorten(self, real))};
  g_array_append_val(self->files, file);
  incline_index_table_set(self->adopted, file.shown.path, self->files->len - 1);
  return self->files->len - 1;
}

/* What can be said of a file in a folder without asking the disk. */
typedef enum { FOLDER_NOT_ASKED, FOLDER_MISSING, FOLDER_LISTED, FOLDER_UNLISTED } Knowledge;

/* On a disk that ignores letter case, a name that is not listed may still be there. */
static gboolean heeds_case(const InclineTree *self, const char *folder) {
  guint first = incline_walk_seek(self->walk, folder);
  if (first == self->walk->files->len || !g_str_has_prefix(get_file(self, first)->shown.path, folder))
    return FALSE;
  g_autofree char *path = incline_tree_locate(self, first);
  for (char *at = path + incline_path_folder_length(path); *at; at++)
    *at = g_ascii_islower(*at) ? g_ascii_toupper(*at) : g_ascii_tolower(*at);
  return !g_file_test(path, G_FILE_TEST_EXISTS);
}

/* `folder` is empty, or ends with a slash. */
static Knowledge ask_about_folder(const InclineTree *self, const char *folder) {
  g_autofree char *absolute = make_absolute(self, folder);
  if (!g_file_test(absolute, G_FILE_TEST_IS_DIR))
    return FOLDER_MISSING;
  g_autofree char *name = g_strndup(folder, MAX(strlen(folder), 1) - 1);
  return folder[0] != '/' && incline_walk_has_folder(self->walk, name) && heeds_case(self, folder)
             ? FOLDER_LISTED
             : FOLDER_UNLISTED;
}

/* For a path that is not listed. Nearly every try along an include path fails, and this spares the disk. */
static gboolean may_exist(InclineTree *self, const char *path) {
  g_autofree char *folder = g_strndup(path, incline_path_folder_length(path));
  Knowledge known = GPOINTER_TO_UINT(g_hash_table_lookup(self->folders, folder));
  if (known == FOLDER_NOT_ASKED) {
    known = ask_about_folder(self, folder);
    g_hash_table_insert(self->folders, g_steal_pointer(&folder), GUINT_TO_POINTER(known));
  }
  gboolean is_hidden = incline_path_base(path)[0] == '.';
  return known == FOLDER_UNLISTED || (known == FOLDER_LISTED && is_hidden);
}

guint incline_tree_adopt(InclineTree *self, const char *path) {
  g_return_val_if_fail(self && path, INCLINE_NONE);
  path = incline_tree_shorten(self, path);
  if (g_hash_table_contains(self->adopted, path))
    return incline_index_table_get(self->adopted, path);
  guint file = find_listed(self, path);
  if (file == INCLINE_NONE && may_exist(self, path)) {
    file = adopt_from_disk(self, path);
    incline_index_table_set(self->adopted, g_string_chunk_insert(self->strings, path), file);
  }
  return file;
}

/* Reading. */

void incline_tree_share_with(InclineTree *self, const InclineTree *earlier) {
  g_return_if_fail(self);
  self->earlier = earlier && strcmp(earlier->root, self->root) == 0 ? earlier : NULL;
}

/* NULL if there is none. It has the same number unless a file has come or gone. */
static const File *find_in_earlier(const InclineTree *self, const File *file) {
  if (!self->earlier)
    return NULL;
  guint index = (guint)(file - get_file(self, 0));
  if (index >= self->earlier->files->len ||
      strcmp(get_file(self->earlier, index)->shown.path, file->shown.path) != 0)
    index = incline_tree_find(self->earlier, file->shown.path);
  return index == INCLINE_NONE ? NULL : get_file(self->earlier, index);
}

static gboolean take_from_earlier(const InclineTree *self, File *file, int folder, const char *name) {
  const File *known = find_in_earlier(self, file);
  if (!known || !known->storage || !incline_stamp_holds(known->stamp, folder, name))
    return FALSE;
  file->storage = g_bytes_ref(known->storage);
  file->stamp = known->stamp;
  return TRUE;
}

/* UTF-16 has NULs too, and starts with one of the two highest bytes. */
static gboolean is_binary(const char *text, gsize length) {
  return length > 0 && (guint8)text[0] < 0xfe && memchr(text, '\0', MIN(length, SNIFF_BYTES));
}

/* Very large files are tables that include nothing, which can be seen without holding one whole. Returns its
 * lines then, and else 0. */
static guint count_lines_of_table(int fd) {
  g_autofree char *piece = g_malloc(PIECE_BYTES);
  guint n_lines = 0;
  for (off_t offset = 0;;) {
    gssize count = pread(fd, piece, PIECE_BYTES, offset);
    if (count <= 0)
      return count == 0 ? n_lines : 0;
    const char *last_break = memrchr(piece, '\n', (gsize)count);
    gsize length = last_break ? (gsize)(last_break + 1 - piece) : (gsize)count;
    guint n_breaks = 0;
    /* A piece with no line feed, or with a NUL, is of a text that needs converting. */
    if ((!last_break && count == PIECE_BYTES) ||
        (offset == 0 && memchr(piece, '\0', MIN(length, SNIFF_BYTES))) ||
        incline_directives_skim(piece, length, &n_breaks))
      return 0;
    n_lines += last_break ? n_breaks : 1;
    offset += (off_t)length;
  }
}

static InclineDirectives *scan_descriptor(int fd, guint64 *stamp) {
  struct stat status;
  if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size > (goffset)INCLINE_MAX_FILE_MIB << 20)
    return NULL;
  *stamp = incline_stamp_make(&status, g_get_real_time());
  gsize size = (gsize)status.st_size, filled = 0;
  guint n_lines = size > LARGE_FILE_BYTES ? count_lines_of_table(fd) : 0;
  if (n_lines > 0)
    return g_memdup2(&(InclineDirectives){.n_lines = n_lines}, sizeof(InclineDirectives));
  g_autofree char *text = g_malloc(size + 1);
  for (gssize count = 1; filled < size && count != 0; filled += (gsize)MAX(count, 0)) {
    count = read(fd, text + filled, size - filled);
    if (count < 0 && errno != EINTR)
      return NULL;
  }
  return incline_directives_scan(text, is_binary(text, filled) ? 0 : filled);
}

/* `name` leads to the file from the open `folder`. */
static void read_at(const InclineTree *self, File *file, int folder, const char *name) {
  int fd = take_from_earlier(self, file, folder, name)
               ? -1
               : openat(folder, name, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (fd >= 0) {
    g_autofree InclineDirectives *directives = scan_descriptor(fd, &file->stamp);
    file->shown.is_too_deep = directives && directives->is_too_deep;
    if (directives && !directives->is_too_deep)
      file->storage = g_bytes_new_take(g_steal_pointer(&directives), sizeof(InclineDirectives));
    close(fd);
  }
  file->shown.is_unreadable = !file->storage;
  file->shown.directives = file->storage ? g_bytes_get_data(file->storage, NULL) : NULL;
}

const InclineDirectives *incline_tree_read_file(InclineTree *self, guint index) {
  g_return_val_if_fail(self && index < self->files->len, NULL);
  File *file = get_file(self, index);
  if (!file->storage && !file->shown.is_unreadable) {
    g_autofree char *absolute = make_absolute(self, file->shown.path);
    read_at(self, file, AT_FDCWD, absolute);
  }
  return file->shown.directives;
}

/* A header such as Eigen's "Dense" starts as C does, and includes something. */
static gboolean reads_like_header(InclineTree *self, guint index) {
  static const char *const others[] = {"Makefile", "Kconfig", "Kbuild",  "README",
                                       "LICENSE",  "COPYING", "Jamfile", NULL};
  static const char *const starts[] = {"//", "/*", "#if", "#pragma", "#include", "#define"};
  const char *base = incline_path_base(get_file(self, index)->shown.path);
  if (strchr(base, '.') || g_strv_contains(others, base))
    return FALSE;
  g_autofree char *absolute = incline_tree_locate(self, index);
  g_autoptr(GBytes) start = incline_file_read(absolute, SNIFF_BYTES, NULL);
  g_autofree char *text = start ? g_strndup(g_bytes_get_data(start, NULL), g_bytes_get_size(start)) : NULL;
  gboolean fits = FALSE;
  for (guint i = 0; text && i < G_N_ELEMENTS(starts); i++)
    fits |= g_str_has_prefix(text + strspn(text, "\xef\xbb\xbf \t\r\n"), starts[i]);
  const InclineDirectives *directives = fits ? incline_tree_read_file(self, index) : NULL;
  return directives && directives->length > 0;
}

typedef struct {
  InclineTree *tree;
  const char *const *excludes;
  InclineProgress *progress;
  GCancellable *cancellable;
} Reading;

/* Neighbours share a folder, which saves the system from walking down each path. */
typedef struct {
  int fd;
  const char *path; /* of a file in it, or NULL */
} OpenFolder;

static void read_beside(const InclineTree *self, File *file, OpenFolder *folder) {
  const char *path = file->shown.path;
  if (!folder->path || incline_path_compare_folders(folder->path, path) != 0) {
    if (folder->fd >= 0)
      close(folder->fd);
    g_autofree char *absolute = make_absolute(self, path);
    absolute[incline_path_folder_length(absolute)] = '\0';
    *folder = (OpenFolder){.fd = open(absolute, O_PATH | O_DIRECTORY | O_CLOEXEC), .path = path};
  }
  read_at(self, file, folder->fd, incline_path_base(path));
}

static void read_batch(guint batch, gpointer data) {
  const Reading *reading = data;
  InclineTree *self = reading->tree;
  OpenFolder folder = {.fd = -1};
  guint first = batch * FILES_IN_A_BATCH, end = MIN(first + FILES_IN_A_BATCH, self->walk->files->len);
  for (guint i = first; i < end && !g_cancellable_is_cancelled(reading->cancellable); i++) {
    File *file = get_file(self, i);
    if (file->shown.leads_to || incline_path_is_excluded(file->shown.path, reading->excludes))
      continue;
    if (!file->shown.is_code)
      file->shown.is_code = reads_like_header(self, i);
    else if (!file->storage)
      read_beside(self, file, &folder);
  }
  if (folder.fd >= 0)
    close(folder.fd);
  if (reading->progress)
    g_atomic_int_add(&reading->progress->done, (int)(end - first));
}

void incline_tree_read_all(InclineTree *self, const char *const *excludes, InclineProgress *progress,
                           GCancellable *cancellable) {
  g_return_if_fail(self);
  Reading reading = {.tree = self, .excludes = excludes, .progress = progress, .cancellable = cancellable};
  if (progress)
    g_atomic_int_add(&progress->total, (int)self->walk->files->len);
  incline_parallel_for((self->walk->files->len + FILES_IN_A_BATCH - 1) / FILES_IN_A_BATCH, read_batch,
                       &reading);
}

static guint probe(const char *path, gpointer tree) {
  return incline_tree_adopt(tree, path);
}

InclineIncludeResolver *incline_tree_make_resolver(InclineTree *self, gboolean adopts) {
  return incline_tree_renew_resolver(self, adopts, NULL);
}

InclineIncludeResolver *incline_tree_renew_resolver(InclineTree *self, gboolean adopts,
                                                    const InclineIncludeResolver *earlier) {
  g_return_val_if_fail(self, NULL);
  guint n_files = self->walk->files->len;
  g_autofree InclineResolverFile *files = g_new0(InclineResolverFile, n_files + 1);
  for (guint i = 0; i < n_files; i++) {
    const InclineTreeFile *file = &get_file(self, i)->shown;
    files[i] = (InclineResolverFile){.path = file->path, .leads_to = file->leads_to};
    if (file->directives) {
      files[i].directives = file->directives->items;
      files[i].n_directives = file->directives->length;
      files[i].module = file->directives->module;
    }
  }
  return incline_include_resolver_renew(
      &(InclineResolverSetup){.files = files,
                              .n_files = n_files,
                              .root = self->root,
                              .generated = (const char *const *)self->generated->pdata,
                              .probe = adopts ? probe : NULL,
                              .probe_data = self},
      earlier);
}
