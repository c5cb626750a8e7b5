/* The names in directives, as paths. Nothing here touches the disk. */
#pragma once

#include "incline-directives.h"

typedef char InclinePathBuffer[PATH_MAX];

/* The name between the quotes or angle brackets, with slashes and without needless parts. FALSE if there is
 * none. */
gboolean incline_include_name_get(InclinePathBuffer name, const InclineDirective *directive);

/* Where `name` leads from `folder`, with "." and ".." followed. FALSE if it does not fit. */
gboolean incline_include_name_join(InclinePathBuffer path, const char *folder, gsize folder_length,
                                   const char *name, gsize name_length);

static inline gboolean incline_include_name_climbs(const char *name) {
  return g_str_has_prefix(name, "../");
}

/* The name of the outside header that a directive means, the same for all its "../" spellings. `includer` is
 * a path, or NULL. The caller frees it. */
char *incline_include_name_outside(const char *includer, const InclineDirective *directive);
