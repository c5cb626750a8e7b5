/* The colours of a matrix's cells, for its painter and its legend. */
#pragma once

#include "incline-dependencies.h"
#include "incline-highlight.h"
#include "incline-palette.h"

typedef enum {
  INCLINE_CELL_PLAIN,
  INCLINE_CELL_AGAINST_LAYERS,
  INCLINE_CELL_CUT, /* a what-if has removed some of its includes, or all */
  INCLINE_CELL_NEW,
  INCLINE_CELL_GONE,
  INCLINE_CELL_GROWN,
  INCLINE_CELL_SHRUNK,
  INCLINE_CELL_EVEN, /* it has gained as many as it has lost */
  INCLINE_N_CELL_KINDS
} InclineCellKind;

InclineCellKind incline_cell_get_kind(const InclineDependency *cell, gboolean is_of_comparison);

/* `weight` is from 0 for one include to 1 for the most. The border is the fill unless it means something. */
InclineBoxColours incline_cell_get_colours(const InclinePalette *palette, InclineCellKind kind, double weight,
                                           InclineRole role);

/* Behind the rows and columns of the folders around a subsystem. */
InclineColour incline_cell_get_neighbour_colour(const InclinePalette *palette);
