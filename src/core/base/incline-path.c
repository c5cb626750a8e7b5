#include "incline-path.h"

#include "incline-base.h"

#include <string.h>

const char *incline_path_base(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

gboolean incline_path_has_tail(const char *path, const char *tail) {
  gsize length = strlen(path), tail_length = strlen(tail);
  return tail_length > 0 && g_str_has_suffix(path, tail) &&
         (length == tail_length || tail[0] == '/' || path[length - tail_length - 1] == '/');
}

gboolean incline_path_may_be_same(const char *a, const char *b) {
  return incline_path_has_tail(a, b) || incline_path_has_tail(b, a);
}

static gboolean starts_part(const char *path, gsize offset) {
  return offset == 0 || path[offset - 1] == '/';
}

gsize incline_path_shared_tail(const char *a, const char *b) {
  gsize a_length = strlen(a), b_length = strlen(b), shared = 0;
  for (gsize n = 1; n <= MIN(a_length, b_length) && a[a_length - n] == b[b_length - n]; n++)
    if (starts_part(a, a_length - n) && starts_part(b, b_length - n))
      shared = n;
  return shared;
}

gboolean incline_path_has_extension(const char *path, const char *const *extensions) {
  const char *dot = strrchr(incline_path_base(path), '.');
  for (; dot && *extensions; extensions++)
    if (g_ascii_strcasecmp(dot + 1, *extensions) == 0)
      return TRUE;
  return FALSE;
}

gboolean incline_path_is_source(const char *path) {
  static const char *const extensions[] = {"c",    "cc",   "cpp", "cxx",  "c++",  "cp",  "m",
                                           "mm",   "cu",   "ino", "hip",  "cppm", "ixx", "ccm",
                                           "cxxm", "c++m", "mpp", "sycl", NULL};
  return incline_path_has_extension(path, extensions);
}

gboolean incline_path_is_code(const char *path) {
  static const char *const extensions[] = {"h",   "hh",   "hpp", "hxx", "h++", "inc", "inl",
                                           "ipp", "tpp",  "tcc", "txx", "cuh", "idl", "hp",
                                           "tpl", "impl", "icc", "inh", NULL};
  return incline_path_is_source(path) || incline_path_has_extension(path, extensions);
}

gsize incline_path_folder_length(const char *path) {
  return (gsize)(incline_path_base(path) - path);
}

gsize incline_path_shared_folders(const char *a, const char *b) {
  gsize shared = 0;
  for (gsize i = 0; a && a[i] && a[i] == b[i]; i++)
    if (a[i] == '/')
      shared = i + 1;
  return shared;
}

char *incline_path_make_relative(const char *start, const char *path) {
  gsize shared = incline_path_shared_folders(start, path);
  GString *way = g_string_new(NULL);
  for (const char *slash = strchr(start + shared, '/'); slash; slash = strchr(slash + 1, '/'))
    g_string_append(way, "../");
  return g_string_free(g_string_append(way, path + shared), FALSE);
}

int incline_path_compare_folders(const char *a, const char *b) {
  gsize a_length = incline_path_folder_length(a), b_length = incline_path_folder_length(b);
  int order = strncmp(a, b, MIN(a_length, b_length));
  return order ? order : INCLINE_COMPARE(a_length, b_length);
}

/* Where matching resumes if what follows a star fails. */
typedef struct {
  const char *glob, *path;
} Star;

static gboolean matches(const char *path, const char *end, const char *glob, const char *glob_end) {
  Star star = {0}, double_star = {0};
  gboolean takes_whole_folders = FALSE;
  for (const char *start = glob; path < end || glob < glob_end;) {
    if (glob + 1 < glob_end && glob[0] == '*' && glob[1] == '*') {
      /* Between slashes it may stand for no folder at all. */
      takes_whole_folders = (glob == start || glob[-1] == '/') && glob + 2 < glob_end && glob[2] == '/';
      glob += 2 + takes_whole_folders;
      double_star = (Star){glob, path};
      star.glob = NULL;
    } else if (glob < glob_end && *glob == '*') {
      star = (Star){++glob, path};
    } else if (glob < glob_end && path < end && (*glob == *path || (*glob == '?' && *path != '/'))) {
      path = *glob++ == '?' ? MIN(g_utf8_next_char(path), end) : path + 1;
    } else if (star.glob && star.path < end && *star.path != '/') {
      glob = star.glob;
      path = ++star.path;
    } else if (double_star.glob && double_star.path < end) {
      const char *step = takes_whole_folders ? memchr(double_star.path, '/', (gsize)(end - double_star.path))
                                             : double_star.path;
      if (!step)
        return FALSE;
      glob = double_star.glob;
      path = double_star.path = step + 1;
      star.glob = NULL;
    } else {
      return FALSE;
    }
  }
  return TRUE;
}

static const char *skip_dot_folders(const char *glob) {
  while (g_str_has_prefix(glob, "./"))
    glob += strlen("./");
  return glob;
}

gboolean incline_path_matches_glob(const char *path, const char *glob) {
  g_return_val_if_fail(path && glob, FALSE);
  glob = skip_dot_folders(glob);
  return matches(path, path + strlen(path), glob, glob + strlen(glob));
}

gboolean incline_path_is_excluded(const char *path, const char *const *globs) {
  g_return_val_if_fail(path, FALSE);
  for (; globs && *globs; globs++) {
    gsize length = strlen(*globs) - g_str_has_suffix(*globs, "/");
    gboolean at_any_depth = !memchr(*globs, '/', length);
    const char *glob = skip_dot_folders(*globs), *glob_end = MAX(glob, *globs + length);
    for (const char *part = path, *end; *part; part = end + (*end == '/')) {
      end = part + strcspn(part, "/");
      if (matches(at_any_depth ? part : path, end, glob, glob_end))
        return TRUE;
    }
  }
  return FALSE;
}
