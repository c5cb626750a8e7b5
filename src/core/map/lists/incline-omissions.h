/* Collects, for an included-by map, the includers that have no box. */
#pragma once

#include "incline-map.h"

typedef struct InclineOmissions InclineOmissions;

InclineOmissions *incline_omissions_new(const InclineMap *map);
void incline_omissions_free(InclineOmissions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineOmissions, incline_omissions_free)

/* `includer` is a borrowed path, or NULL for a file that only may include the box. */
void incline_omissions_add(InclineOmissions *self, guint box, const char *includer);

/* `saw_all`: every file that could be an includer has been looked at. */
void incline_omissions_take(const InclineOmissions *self, gboolean saw_all, InclineMap *map);
