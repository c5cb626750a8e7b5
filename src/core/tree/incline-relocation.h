/* Maps the paths of a build that was made elsewhere (in a container, on Windows or in another checkout) onto
 * the folders at hand. Paths are absolute and have slashes; "C:\a" is written "/C:/a". */
#pragma once

#include <glib.h>

/* A folder that was `from` is now `to`. Both are NULL if it is where it was. */
typedef struct {
  char *from, *to;
} InclineMove;

typedef struct {
  InclineMove sources, build;
  gboolean ignores_case;

  /* Private. */
  GHashTable *mapped; /* each path that was asked for → its answer */
} InclineRelocation;

InclineRelocation *incline_relocation_new(gboolean ignores_case);
void incline_relocation_free(InclineRelocation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineRelocation, incline_relocation_free)

/* Where the file or folder is now. One that lay outside both folders has come along if something is at the
 * same place beside them; else it keeps its path. Borrowed. For one thread at a time. */
const char *incline_relocation_map(InclineRelocation *self, const char *path);

/* Whether a path lies in the sources from which the build was made, and not in the folders at hand. */
gboolean incline_relocation_is_left_behind(const InclineRelocation *self, const char *path);

/* What follows `folder` and its slash in `path`; "" for the folder itself, and NULL if it lies elsewhere. */
const char *incline_path_within(const char *path, const char *folder);

/* The path that stands to `move->to` as `path` does to `move->from`. The caller frees it. */
char *incline_move_follow(const InclineMove *move, const char *path);
