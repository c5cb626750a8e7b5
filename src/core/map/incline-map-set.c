#include "incline-map-set.h"

#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-map-loader.h"
#include "incline-map-reader.h"
#include "incline-parallel.h"
#include "incline-path.h"

#include <string.h>

/* A map that was saved from a browser can have a page's head and menus before it. */
enum { BYTES_SNIFFED = 256 * 1024 };

/* In lower case, and without the zeros that UTF-16 has between ASCII's characters. */
static GString *fold(GBytes *bytes) {
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length);
  GString *text = g_string_sized_new(length);
  for (gsize i = 0; i < length; i++)
    if (data[i])
      g_string_append_c(text, g_ascii_tolower(data[i]));
  return text;
}

static gboolean looks_like_map(const char *path) {
  static const char *const pictures[] = {"png", "svg", "gif", "jpg", "pdf", NULL};
  if (g_str_has_suffix(path, "__incl.map"))
    return TRUE;
  g_autoptr(GBytes) start =
      incline_path_has_extension(path, pictures) ? NULL : incline_file_read(path, BYTES_SNIFFED, NULL);
  if (!start)
    return FALSE;
  g_autoptr(GString) text = fold(start);
  /* The markup may be escaped. Graphviz calls its boxes "node1" and so on, unlike other makers of image maps.
   */
  gboolean has_boxes = strstr(text->str, "area") && strstr(text->str, "coords") && strstr(text->str, "node");
  return has_boxes || strstr(text->str, "base referer");
}

/* Prose and programs can have a map's words too, as the README of a library for geometry does. */
static gboolean is_surely_map(const char *path) {
  if (g_str_has_suffix(path, "__incl.map"))
    return TRUE;
  g_autoptr(GBytes) start = looks_like_map(path) ? incline_file_read(path, BYTES_SNIFFED, NULL) : NULL;
  g_autoptr(InclineMap) map = incline_map_new(path);
  return start && incline_map_read(map, start, 0, NULL, NULL) && incline_map_count(map) > 0;
}

static gboolean marks_source_tree(const char *name) {
  static const char *const marks[] = {
      "compile_commands.json", "cmakelists.txt",          "meson.build", "makefile",
      "configure.ac",          INCLINE_PROJECT_FILE_NAME, NULL};
  g_autofree char *lower_case = g_ascii_strdown(name, -1);
  return incline_path_is_code(name) || g_strv_contains(marks, lower_case);
}

/* A source tree may have a map or two at its top, and its code further down. */
gboolean incline_map_set_is_at(const char *folder) {
  g_return_val_if_fail(folder, FALSE);
  if (incline_html_folder_has_pages(folder))
    return FALSE;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    if (marks_source_tree(name))
      return FALSE;
    if (name[0] != '.')
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  }
  enum { ENOUGH_BESIDE_FOLDERS = 2 };
  guint n_maps = 0;
  gboolean has_folders = FALSE;
  for (guint i = 0; i < paths->len && n_maps < ENOUGH_BESIDE_FOLDERS; i++) {
    has_folders |= g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR);
    n_maps += (guint)is_surely_map(paths->pdata[i]);
  }
  return n_maps >= ENOUGH_BESIDE_FOLDERS || (n_maps > 0 && !has_folders);
}

GStrv incline_map_set_list_folder(const char *folder) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (name[0] != '.' && looks_like_map(path))
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

typedef struct {
  const char *const *paths;
  InclineGraph **maps;
  GError **errors;
  GCancellable *cancellable;
} Reading;

static void read_map(guint index, gpointer data) {
  const Reading *reading = data;
  if (!g_cancellable_is_cancelled(reading->cancellable))
    reading->maps[index] =
        incline_load_map(reading->paths[index], &(InclineReadOptions){.shortcuts.edges_only = TRUE}, NULL,
                         reading->cancellable, &reading->errors[index]);
}

static const char *name_map(const InclineGraph *map) {
  return incline_path_base(map->root_name ? map->root_name : map->file);
}

static int compare_maps(gconstpointer left, gconstpointer right) {
  const InclineGraph *a = *(InclineGraph *const *)left, *b = *(InclineGraph *const *)right;
  int order = g_ascii_strcasecmp(name_map(a), name_map(b));
  if (order == 0)
    order = INCLINE_COMPARE(a->kind, b->kind);
  return order ? order : strcmp(a->file, b->file);
}

static char *describe_left_out(guint count, const GError *example) {
  /* Translators: %s names a file and says what is wrong with it. */
  return g_strdup_printf(
      ngettext("%u file was left out. %s", "%u files were left out, such as this one. %s", count), count,
      example->message);
}

static void read_maps(InclineMapSet *self, const char *const *paths, GCancellable *cancellable) {
  guint count = g_strv_length((GStrv)paths), n_left_out = 0;
  g_autofree InclineGraph **maps = g_new0(InclineGraph *, count + 1);
  g_autofree GError **errors = g_new0(GError *, count + 1);
  incline_parallel_for(count, read_map, &(Reading){paths, maps, errors, cancellable});
  g_autoptr(GError) example = NULL;
  for (guint i = 0; i < count; i++) {
    g_autoptr(GError) cause = errors[i];
    n_left_out += cause != NULL;
    if (maps[i])
      g_ptr_array_add(self->maps, maps[i]);
    else if (!example)
      example = g_steal_pointer(&cause);
  }
  g_ptr_array_sort(self->maps, compare_maps);
  self->notice = example ? describe_left_out(n_left_out, example) : NULL;
}

InclineMapSet *incline_map_set_new(const char *input, const char *const *paths, GCancellable *cancellable,
                                   GError **error) {
  g_return_val_if_fail(input && paths, NULL);
  if (g_strv_length((GStrv)paths) > INCLINE_MAX_MAPS_IN_SET) {
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                _("These are more than the limit of %d maps without their pages."), INCLINE_MAX_MAPS_IN_SET);
    incline_file_blame(input, error);
    return NULL;
  }
  g_autoptr(InclineMapSet) self = g_atomic_rc_box_new0(InclineMapSet);
  self->input = g_strdup(input);
  self->maps = g_ptr_array_new_with_free_func((GDestroyNotify)incline_graph_unref);
  read_maps(self, paths, cancellable);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (self->maps->len > 0)
    return g_steal_pointer(&self);
  g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
                      self->notice ? self->notice : _("No map is there."));
  return NULL;
}

InclineMapSet *incline_map_set_ref(InclineMapSet *self) {
  return g_atomic_rc_box_acquire(self);
}

static void map_set_clear(gpointer data) {
  InclineMapSet *self = data;
  g_free(self->input);
  g_ptr_array_unref(self->maps);
  g_free(self->notice);
}

void incline_map_set_unref(InclineMapSet *self) {
  g_atomic_rc_box_release_full(self, map_set_clear);
}

guint incline_map_set_find(const InclineMapSet *self, const char *path) {
  for (guint i = 0; i < self->maps->len; i++)
    if (g_strcmp0(incline_map_set_get(self, i)->file, path) == 0)
      return i;
  return INCLINE_NONE;
}

/* A link's name has as many folders as tell its file from all others, and a root has its whole path. */
guint incline_map_set_find_own_map(const InclineMapSet *self, const InclineNode *file,
                                   InclineDirection outward) {
  const char *name = file->type == INCLINE_NODE_OUTSIDE ? NULL : incline_node_get_full_name(file);
  for (guint i = 0; name && i < self->maps->len; i++) {
    const InclineGraph *map = incline_map_set_get(self, i);
    if (map->kind == incline_kind_of_include_map(outward) && map->root_name &&
        incline_path_may_be_same(map->root_name, name))
      return i;
  }
  return INCLINE_NONE;
}
