/* The key file at the root of a source tree that says how to read it, and which rules its includes keep.
 * Immutable. */
#pragma once

#include "incline-graph.h"

#define INCLINE_PROJECT_FILE_NAME ".incline"
#define INCLINE_MAX_PROJECT_FILE_KIB 1024

typedef enum {
  /* [Project] */
  INCLINE_SETTING_INCLUDE_PATHS,
  INCLINE_SETTING_TESTS,
  INCLINE_SETTING_VENDORED,
  INCLINE_SETTING_EXCLUDE,
  /* [Rules] */
  INCLINE_SETTING_LAYERS,
  INCLINE_SETTING_PRIVATE,
  INCLINE_SETTING_FORBID,
  INCLINE_SETTING_ALLOW,
  INCLINE_N_SETTINGS
} InclineSetting;

/* One item of a key's list. */
typedef struct {
  const char *text;
  const char *from, *to; /* the two globs of one of `forbid` or `allow`; else NULL */
  guint line;
} InclineSettingItem;

typedef struct InclineProjectFile {
  char *path;
  GArray *items[INCLINE_N_SETTINGS]; /* InclineSettingItem; NULL where the key is not given */
  GStringChunk *strings;
} InclineProjectFile;

/* An error starts with the file's name and the line. */
InclineProjectFile *incline_project_file_parse(GBytes *bytes, const char *path, GError **error);

/* That of a source tree. NULL, without an error, if it has none. */
InclineProjectFile *incline_project_file_read(const char *root, GError **error);

void incline_project_file_free(InclineProjectFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineProjectFile, incline_project_file_free)

/* Puts the file's name and a line before an error's cause. */
void incline_project_file_blame(guint line, GError **error);

const char *incline_setting_get_key(InclineSetting setting);

/* In the rest, `self` may be NULL, which is a file that says nothing. */

static inline guint incline_project_file_count(const InclineProjectFile *self, InclineSetting setting) {
  return self && self->items[setting] ? self->items[setting]->len : 0;
}

static inline const InclineSettingItem *incline_project_file_get(const InclineProjectFile *self,
                                                                 InclineSetting setting, guint index) {
  return &g_array_index(self->items[setting], InclineSettingItem, index);
}

/* Whether one of a key's globs names this path or a folder above it, as those of --exclude do. Unknown if the
 * key is not given. */
InclineAnswer incline_project_file_names(const InclineProjectFile *self, InclineSetting setting,
                                         const char *path);

/* Splits "FROM:TO" in place, and returns the second glob. NULL, with the text unchanged, if it is not two
 * globs with one colon between them. */
char *incline_glob_pair_split(char *text);
