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

static gboolean has_extension(const char *path, const char *const *extensions) {
  const char *dot = strrchr(incline_path_base(path), '.');
  for (; dot && *extensions; extensions++)
    if (g_ascii_strcasecmp(dot + 1, *extensions) == 0)
      return TRUE;
  return FALSE;
}

gboolean incline_path_is_source(const char *path) {
  static const char *const extensions[] = {"c", "cc", "cpp", "cxx", "c++", "cp",
                                           "m", "mm", "cu",  "ino", NULL};
  return has_extension(path, extensions);
}

gboolean incline_path_is_code(const char *path) {
  static const char *const extensions[] = {"h",   "hh",  "hpp", "hxx", "h++", "inc", "inl",
                                           "ipp", "tpp", "tcc", "txx", "cuh", "idl", NULL};
  return incline_path_is_source(path) || has_extension(path, extensions);
}

gsize incline_path_folder_length(const char *path) {
  return (gsize)(incline_path_base(path) - path);
}

int incline_path_compare_folders(const char *a, const char *b) {
  gsize a_length = incline_path_folder_length(a), b_length = incline_path_folder_length(b);
  int order = strncmp(a, b, MIN(a_length, b_length));
  return order ? order : INCLINE_COMPARE(a_length, b_length);
}
