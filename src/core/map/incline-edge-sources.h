/* The interface of everything that can tell a map's arrows and names. */
#pragma once

#include "incline-drawing.h"
#include "incline-map.h"
#include "incline-read-options.h"
#include "incline-site.h"
#include "incline-tree.h"

/* What lies around a map. All of it is borrowed. */
typedef struct {
  InclineSite *site; /* the documentation folder, which may hold nothing */
  /* The map's own place in `site` without its extension, such as "d3/d09/tree_8h__incl". Its SVG and DOT
   * files are named after it. */
  const char *companion_stem;
  gboolean lies_in_site;            /* the map is not merely joined to the folder */
  const InclineSiteFile *root_page; /* or NULL; it may be that of a namesake */
  const InclineDrawing *drawing;    /* the SVG, if the map's boxes were taken from it */
  InclineTree *tree;                /* the source tree, or NULL */
  const InclineReadOptions *options;
  gboolean edges_only;       /* the caller has no use for what takes long and adds no edge */
  gboolean *postponed;       /* unless NULL: set this instead of reading every page of the site */
  InclineProgress *progress; /* or NULL */
  GCancellable *cancellable;
} InclineSurroundings;

/* Asks whether the caller will wait while every page or every source file is read. */
static inline gboolean incline_surroundings_may_wait(const InclineSurroundings *around) {
  if (around->postponed)
    *around->postponed = TRUE;
  return !around->postponed && !around->edges_only;
}

/* Every file of the site (InclineSiteFile), or NULL if the caller will not wait for them. */
static inline const GPtrArray *incline_surroundings_read_site(const InclineSurroundings *around) {
  return incline_surroundings_may_wait(around)
             ? incline_site_read_all(around->site, around->progress, around->cancellable)
             : NULL;
}

/* Adds what the source knows, and returns whether it added anything. A source that disagrees with the map
 * leaves nothing certain, and a notice. */
typedef gboolean InclineEdgeSource(InclineMap *map, const InclineSurroundings *around);

InclineEdgeSource incline_edges_from_polygons;
InclineEdgeSource incline_edges_from_svg;
InclineEdgeSource incline_edges_from_pages;
InclineEdgeSource incline_edges_from_dot;
InclineEdgeSource incline_edges_from_tree;
InclineEdgeSource incline_edges_from_other_maps;
InclineEdgeSource incline_edges_from_deduction;

/* Holds each of the map's arrows against pages that belong to it, whichever source it came from. */
void incline_pages_judge_arrows(InclineMap *map, const InclineSurroundings *around);
