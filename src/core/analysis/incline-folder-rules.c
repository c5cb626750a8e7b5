#include "incline-folder-rules.h"

#include "incline-path.h"

#include <string.h>

/* People write a folder with a slash or "/" and two stars at its end, too. */
static char *trim_folder(const char *glob) {
  gsize length = strlen(glob) - (g_str_has_suffix(glob, "/**") ? strlen("**") : 0);
  while (length > 1 && glob[length - 1] == '/')
    length--;
  return g_strndup(glob, length);
}

/* The length of the longest start of `path`, in whole parts, that the glob matches; 0 if there is none. */
static gsize find_innermost(const char *glob, const char *path, gboolean at_any_depth) {
  g_autofree char *start = g_strdup(path);
  for (char *end = start + strlen(start); end; end = strrchr(start, '/')) {
    *end = '\0';
    if (incline_path_matches_glob(at_any_depth ? incline_path_base(start) : start, glob))
      return (gsize)(end - start);
  }
  return 0;
}

/* 0 if the layer does not hold the path, and the more the closer it does. "." is the root. */
static gsize rate_layer(const char *layer, const char *path) {
  g_autofree char *glob = trim_folder(layer);
  if (g_str_equal(glob, "."))
    return g_str_has_prefix(path, "../") ? 0 : 1;
  gsize length = find_innermost(glob, path, FALSE);
  return length > 0 ? length + 1 : 0;
}

gboolean incline_layer_holds(const char *layer, const char *path) {
  g_return_val_if_fail(layer && path, FALSE);
  return rate_layer(layer, path) > 0;
}

guint incline_layers_find(const InclineProjectFile *file, const char *path) {
  g_return_val_if_fail(path, INCLINE_NONE);
  guint best = INCLINE_NONE;
  gsize best_rating = 0;
  for (guint i = 0; i < incline_project_file_count(file, INCLINE_SETTING_LAYERS); i++) {
    gsize rating = rate_layer(incline_project_file_get(file, INCLINE_SETTING_LAYERS, i)->text, path);
    if (rating > best_rating) {
      best = i;
      best_rating = rating;
    }
  }
  return best;
}

gsize incline_private_find_folder(const char *glob, const char *path) {
  g_return_val_if_fail(glob && path, 0);
  g_autofree char *trimmed = trim_folder(glob), *folder = g_strndup(path, incline_path_folder_length(path));
  if (!folder[0])
    return 0;
  folder[strlen(folder) - 1] = '\0';
  return find_innermost(trimmed, folder, !strchr(trimmed, '/'));
}

gsize incline_private_find_parent(const char *path, gsize folder_length) {
  while (folder_length > 0 && path[folder_length - 1] != '/')
    folder_length--;
  return folder_length;
}
