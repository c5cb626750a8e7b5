#include "incline-include-name.h"

#include "incline-path.h"

#include <string.h>

/* Appends the parts of `text`, following "." and "..". FALSE if it does not fit. */
static gboolean append_parts(InclinePathBuffer path, gsize *length, const char *text, gsize text_length) {
  for (const char *end = text + text_length, *part_end; text < end; text = part_end + 1) {
    for (part_end = text; part_end < end && *part_end != '/' && *part_end != '\\';)
      part_end++;
    gsize size = (gsize)(part_end - text), start = *length;
    if (size == 0 || (size == 1 && text[0] == '.'))
      continue;
    if (size == 2 && memcmp(text, "..", 2) == 0) {
      while (start > 0 && path[start - 1] != '/')
        start--;
      if (*length > 0 && (*length - start != 2 || memcmp(path + start, "..", 2) != 0)) {
        *length = start > 1 ? start - 1 : start;
        continue;
      }
    }
    if (*length + size + 2 > sizeof(InclinePathBuffer))
      return FALSE;
    if (*length > 0 && path[*length - 1] != '/')
      path[(*length)++] = '/';
    memcpy(path + *length, text, size);
    *length += size;
  }
  path[*length] = '\0';
  return TRUE;
}

gboolean incline_include_name_join(InclinePathBuffer path, const char *folder, gsize folder_length,
                                   const char *name, gsize name_length) {
  if (name[0] == '/')
    folder_length = 0;
  gsize length = name[0] == '/' || (folder_length > 0 && folder[0] == '/');
  path[0] = '/';
  return append_parts(path, &length, folder, folder_length) && append_parts(path, &length, name, name_length);
}

gboolean incline_include_name_get(InclinePathBuffer name, const InclineDirective *directive) {
  gsize length = strlen(directive->spelling);
  if (length <= 2 || length > sizeof(InclinePathBuffer))
    return FALSE;
  const char *text = directive->spelling + 1;
  length -= 2;
  /* Nearly all have none. */
  if (text[0] != '.' && text[length - 1] != '/' && !strchr(text, '\\') && !strstr(text, "/.") &&
      !strstr(text, "//")) {
    *(char *)mempcpy(name, text, length) = '\0';
    return TRUE;
  }
  return incline_include_name_join(name, "", 0, text, length) && name[0];
}

char *incline_include_name_outside(const char *includer, const InclineDirective *directive) {
  g_return_val_if_fail(directive, NULL);
  InclinePathBuffer name, joined;
  if (directive->kind == INCLINE_DIRECTIVE_MODULE || directive->kind == INCLINE_DIRECTIVE_MACRO ||
      !incline_include_name_get(name, directive))
    return g_strdup(directive->spelling);
  if (includer && incline_include_name_climbs(name) && !incline_directive_is_angled(directive) &&
      incline_include_name_join(joined, includer, incline_path_folder_length(includer), name, strlen(name)) &&
      joined[0])
    return g_strdup(joined);
  return g_strdup(name);
}
