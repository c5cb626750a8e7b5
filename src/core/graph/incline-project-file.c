#include "incline-project-file.h"

#include "incline-files.h"
#include "incline-path.h"
#include "incline-text.h"

#include <string.h>

static const char project_group[] = "Project", rules_group[] = "Rules";

static const struct {
  const char *group, *key;
} settings[INCLINE_N_SETTINGS] = {
    [INCLINE_SETTING_INCLUDE_PATHS] = {project_group, "include-paths"},
    [INCLINE_SETTING_TESTS] = {project_group, "tests"},
    [INCLINE_SETTING_VENDORED] = {project_group, "vendored"},
    [INCLINE_SETTING_EXCLUDE] = {project_group, "exclude"},
    [INCLINE_SETTING_LAYERS] = {rules_group, "layers"},
    [INCLINE_SETTING_PRIVATE] = {rules_group, "private"},
    [INCLINE_SETTING_FORBID] = {rules_group, "forbid"},
    [INCLINE_SETTING_ALLOW] = {rules_group, "allow"},
};

const char *incline_setting_get_key(InclineSetting setting) {
  return settings[setting].key;
}

char *incline_glob_pair_split(char *text) {
  char *colon = strchr(text, ':');
  if (!colon || colon == text || !colon[1] || strchr(colon + 1, ':'))
    return NULL;
  *colon = '\0';
  return colon + 1;
}

void incline_project_file_blame(guint line, GError **error) {
  g_prefix_error(error, "%s:%u: ", INCLINE_PROJECT_FILE_NAME, line);
}

typedef struct {
  InclineProjectFile *file;
  const char *group; /* NULL before the first */
  guint line;
} Parser;

static gboolean add_item(const Parser *self, InclineSetting setting, const char *text, GError **error) {
  InclineSettingItem item = {.text = g_string_chunk_insert(self->file->strings, text), .line = self->line};
  if (setting == INCLINE_SETTING_FORBID || setting == INCLINE_SETTING_ALLOW) {
    char *from = g_string_chunk_insert(self->file->strings, text), *to = incline_glob_pair_split(from);
    if (!to) {
      g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                  _("“%s” is not two globs with one colon between them, such as include/**:src/**"), text);
      return FALSE;
    }
    item.from = g_strstrip(from);
    item.to = g_strstrip(to);
  }
  g_array_append_val(self->file->items[setting], item);
  return TRUE;
}

static gboolean find_setting(const Parser *self, const char *key, InclineSetting *found, GError **error) {
  InclineSetting setting = 0;
  while (setting < INCLINE_N_SETTINGS && !g_str_equal(key, settings[setting].key))
    setting++;
  *found = setting;
  if (setting == INCLINE_N_SETTINGS)
    g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_KEY_NOT_FOUND, _("Unknown key “%s”"), key);
  else if (self->group != settings[setting].group)
    /* Translators: a key of the project file, and the name of a group of keys. */
    g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_KEY_NOT_FOUND, _("“%s” belongs under [%s]"), key,
                settings[setting].group);
  else if (setting == INCLINE_SETTING_LAYERS && self->file->items[setting])
    g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, _("“%s” is given twice"), key);
  else
    return TRUE;
  return FALSE;
}

static gboolean read_key(const Parser *self, GKeyFile *keys, const char *group, const char *key,
                         GError **error) {
  InclineSetting setting = 0;
  if (!find_setting(self, key, &setting, error))
    return FALSE;
  g_autofree char *value = g_key_file_get_value(keys, group, key, NULL);
  /* GKeyFile would take the "\t" of "src\tests" for a tab. */
  if (strchr(value, '\\')) {
    g_set_error_literal(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                        _("A list stands on one line, and its paths have slashes, not backslashes"));
    return FALSE;
  }
  g_auto(GStrv) texts = g_key_file_get_string_list(keys, group, key, NULL, error);
  if (!texts)
    return FALSE;
  if (!self->file->items[setting])
    self->file->items[setting] = g_array_new(FALSE, FALSE, sizeof(InclineSettingItem));
  for (char **text = texts; *text; text++) {
    g_strstrip(*text);
    if (**text && !add_item(self, setting, *text, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean enter_group(Parser *self, const char *name, GError **error) {
  self->group = g_str_equal(name, project_group) ? project_group : rules_group;
  if (g_str_equal(name, self->group))
    return TRUE;
  g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_GROUP_NOT_FOUND,
              _("Unknown group [%s]; there are [Project] and [Rules]"), name);
  return FALSE;
}

/* GKeyFile tells no line numbers, and keeps only the last of two equal keys. So it is given one line at a
 * time. */
static gboolean read_line(Parser *self, const char *line, GError **error) {
  static const char stand_in[] = "Line";
  gboolean is_group = line[0] == '[';
  g_autofree char *text = is_group ? g_strdup(line) : g_strdup_printf("[%s]\n%s", stand_in, line);
  g_autoptr(GKeyFile) keys = g_key_file_new();
  if (!g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_KEEP_TRANSLATIONS, NULL)) {
    g_set_error_literal(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE,
                        _("This line is neither a [Group], a key=value nor a # comment"));
    return FALSE;
  }
  g_autofree char *group = g_key_file_get_start_group(keys);
  if (is_group)
    return enter_group(self, group, error);
  g_auto(GStrv) names = g_key_file_get_keys(keys, group, NULL, NULL);
  return !names[0] || read_key(self, keys, group, names[0], error);
}

static gboolean read_lines(Parser *self, const char *text, gsize length, GError **error) {
  for (gsize start = 0; start < length;) {
    gsize end = start;
    while (end < length && text[end] != '\n' && text[end] != '\r')
      end++;
    self->line++;
    g_autofree char *line = g_strstrip(g_strndup(text + start, end - start));
    if (line[0] != '#' && !g_utf8_validate_len(text + start, end - start, NULL)) {
      g_set_error_literal(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_UNKNOWN_ENCODING,
                          _("This line is not UTF-8"));
      return FALSE;
    }
    if (!read_line(self, line, error))
      return FALSE;
    gboolean ends_with_pair = end + 1 < length && text[end] == '\r' && text[end + 1] == '\n';
    start = end + (ends_with_pair ? 2 : 1);
  }
  return TRUE;
}

InclineProjectFile *incline_project_file_parse(GBytes *bytes, const char *path, GError **error) {
  g_return_val_if_fail(bytes && path, NULL);
  g_autoptr(InclineProjectFile) self = g_new0(InclineProjectFile, 1);
  self->path = g_strdup(path);
  self->strings = g_string_chunk_new(1 << 10);
  g_autoptr(GBytes) text = incline_text_decode(bytes);
  Parser parser = {.file = self};
  if (read_lines(&parser, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error))
    return g_steal_pointer(&self);
  incline_project_file_blame(parser.line, error);
  return NULL;
}

InclineProjectFile *incline_project_file_read(const char *root, GError **error) {
  g_return_val_if_fail(root, NULL);
  const gsize most = (gsize)INCLINE_MAX_PROJECT_FILE_KIB << 10;
  g_autofree char *path = g_build_filename(root, INCLINE_PROJECT_FILE_NAME, NULL);
  /* A link that leads nowhere must not switch the rules off. */
  if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return NULL;
  g_autoptr(GBytes) bytes = incline_file_read(path, most + 1, error);
  if (bytes && g_bytes_get_size(bytes) <= most)
    return incline_project_file_parse(bytes, path, error);
  if (bytes)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT, _("Larger than the limit of %d KiB"),
                INCLINE_MAX_PROJECT_FILE_KIB);
  incline_file_blame(INCLINE_PROJECT_FILE_NAME, error);
  return NULL;
}

void incline_project_file_free(InclineProjectFile *self) {
  for (InclineSetting setting = 0; setting < INCLINE_N_SETTINGS; setting++)
    g_clear_pointer(&self->items[setting], g_array_unref);
  g_string_chunk_free(self->strings);
  g_free(self->path);
  g_free(self);
}

InclineAnswer incline_project_file_names(const InclineProjectFile *self, InclineSetting setting,
                                         const char *path) {
  if (!self || !self->items[setting])
    return INCLINE_UNKNOWN;
  for (guint i = 0; i < self->items[setting]->len; i++)
    if (incline_path_is_excluded(path,
                                 (const char *[]){incline_project_file_get(self, setting, i)->text, NULL}))
      return INCLINE_YES;
  return INCLINE_NO;
}
