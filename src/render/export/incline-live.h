/* What keeps an SVG alive in a browser: pointing at a box lights its includers, its includes and its chain
 * from the root, and shows its path. */
#pragma once

#include "incline-sheet.h"
#include "incline-svg.h"

/* A larger picture gets none of it, since each box adds all of its arrows to the file. */
enum { INCLINE_MOST_LIVE_BOXES = 500 };

/* Adds it over a sheet that was plotted in this frame. */
void incline_live_plot(const InclineSheet *sheet, InclineSvg *svg, const InclineFrame *frame);
