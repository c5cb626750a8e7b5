#include "incline-relocation.h"

#include "incline-files.h"

#include <string.h>

InclineRelocation *incline_relocation_new(gboolean ignores_case) {
  InclineRelocation *self = g_new0(InclineRelocation, 1);
  self->ignores_case = ignores_case;
  self->mapped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void incline_relocation_free(InclineRelocation *self) {
  g_free(self->sources.from);
  g_free(self->sources.to);
  g_free(self->build.from);
  g_free(self->build.to);
  g_hash_table_unref(self->mapped);
  g_free(self);
}

static const char *find_within(const char *path, const char *folder, gboolean ignores_case) {
  if (!folder)
    return NULL;
  gsize length = folder[1] ? strlen(folder) : 0;
  int order = ignores_case ? g_ascii_strncasecmp(path, folder, length) : strncmp(path, folder, length);
  if (order != 0 || (path[length] && path[length] != '/'))
    return NULL;
  return path + length + (path[length] == '/');
}

const char *incline_path_within(const char *path, const char *folder) {
  return find_within(path, folder, FALSE);
}

/* The innermost folder above or at `folder` that holds `path`, and how many steps up it is. */
static char *climb_to(const char *folder, const char *path, gboolean ignores_case, guint *n_steps) {
  char *above = g_strdup(folder);
  for (*n_steps = 0; !find_within(path, above, ignores_case); ++*n_steps) {
    char *slash = strrchr(above, '/');
    slash[slash == above] = '\0';
  }
  return above;
}

static char *follow(const InclineMove *move, const char *path, gboolean ignores_case) {
  guint n_steps = 0;
  g_autofree char *shared = climb_to(move->from, path, ignores_case, &n_steps);
  g_autoptr(GString) way = g_string_new(NULL);
  for (guint i = 0; i < n_steps; i++)
    g_string_append(way, "../");
  return g_canonicalize_filename(g_string_append(way, find_within(path, shared, ignores_case))->str,
                                 move->to);
}

char *incline_move_follow(const InclineMove *move, const char *path) {
  g_return_val_if_fail(move && move->from && path && path[0] == '/', NULL);
  return follow(move, path, FALSE);
}

static gboolean exists(const char *path) {
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static char *follow_on_disk(const InclineRelocation *self, const InclineMove *move, const char *path) {
  char *moved = follow(move, path, self->ignores_case);
  if (self->ignores_case)
    incline_file_mend_case(moved);
  return moved;
}

/* The innermost of the two folders that held `path`, or NULL. */
static const InclineMove *find_move(const InclineRelocation *self, const char *path) {
  const char *in_sources = find_within(path, self->sources.from, self->ignores_case);
  const char *in_build = find_within(path, self->build.from, self->ignores_case);
  if (in_build && (!in_sources || in_build > in_sources))
    return &self->build;
  return in_sources ? &self->sources : NULL;
}

/* A copy may lie within the folder that it was copied from. */
static gboolean has_arrived(const InclineMove *move, const char *path) {
  return incline_path_within(move->to, move->from) && incline_path_within(path, move->to);
}

static char *map(const InclineRelocation *self, const char *path) {
  const InclineMove *move = find_move(self, path);
  /* Sources at the top of a container's disk lay beside its /usr. */
  if (move && move->from[1])
    return has_arrived(move, path) ? g_strdup(path) : follow_on_disk(self, move, path);
  if (!self->sources.from)
    return g_strdup(path);
  /* What shares no folder with the sources, as /usr/include does not, is the machine's own. */
  guint n_steps = 0;
  g_autofree char *shared = climb_to(self->sources.from, path, self->ignores_case, &n_steps);
  if (!move && !shared[1] && exists(path))
    return g_strdup(path);
  g_autofree char *beside = follow_on_disk(self, &self->sources, path);
  return exists(beside) ? g_steal_pointer(&beside) : g_strdup(path);
}

const char *incline_relocation_map(InclineRelocation *self, const char *path) {
  g_return_val_if_fail(self && path && path[0] == '/', path);
  char *mapped = g_hash_table_lookup(self->mapped, path);
  if (!mapped) {
    g_autofree char *plain = g_canonicalize_filename(path + strspn(path, "/"), "/");
    mapped = map(self, plain);
    g_hash_table_insert(self->mapped, g_strdup(path), mapped);
  }
  return mapped;
}

gboolean incline_relocation_is_left_behind(const InclineRelocation *self, const char *path) {
  g_return_val_if_fail(self && path, FALSE);
  return find_move(self, path) == &self->sources && self->sources.from[1] &&
         !incline_path_within(path, self->sources.to) && !incline_path_within(path, self->build.to);
}
