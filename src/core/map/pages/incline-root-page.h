/* Finds the page that a map belongs to. */
#pragma once

#include "incline-source.h"

/* NULL if there is none. The page of another file with the same name may be returned: check its path. */
const InclineSiteFile *incline_root_page_find(const InclineDraft *draft, const InclineSourceContext *context);

/* The graph on `file`'s page that is this map, going by its name or else by its copy; or NULL. */
const InclinePageGraph *incline_root_page_find_graph(const InclineDraft *draft, const InclineSiteFile *file);

/* Whether nothing in the paths says that the page is about another file than the map's root. */
gboolean incline_root_page_has_path(const InclineDraft *draft, const InclineSiteFile *file);
