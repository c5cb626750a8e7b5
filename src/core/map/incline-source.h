/* The interface of everything that can tell a map's edges and names. */
#pragma once

#include "incline-draft.h"
#include "incline-site.h"

typedef struct {
  InclineSite *site; /* the documentation folder, which may hold nothing */
  /* The map's own place in `site` without its extension, such as "d3/d09/tree_8h__incl". Its SVG and DOT
   * files are named after it. */
  const char *companion_stem;
  gboolean edges_only; /* the caller has no use for what takes long and adds no edge */
  GCancellable *cancellable;
} InclineSourceContext;

/* Adds what the source knows and the draft lacks, and returns whether it added anything. A source that
 * disagrees with the map leaves nothing but a notice. */
typedef gboolean InclineSource(InclineDraft *draft, const InclineSourceContext *context);

InclineSource incline_source_polygons;
InclineSource incline_source_svg;
InclineSource incline_source_pages;
InclineSource incline_source_dot;
InclineSource incline_source_deduction;
