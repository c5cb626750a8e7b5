/* Tells by a box's size whether a name can be its label. The font is not known, so it is gauged on the boxes
 * whose labels are. */
#pragma once

#include "incline-lists.h"

enum { INCLINE_GAUGED_FONTS = 2 };

/* A name's width in each font, in ems; 0 if it cannot be told. */
typedef struct {
  float ems[INCLINE_GAUGED_FONTS];
} InclineLabelWidth;

typedef struct {
  double line_height; /* of a box with one line; 0 if there was none to gauge */
  struct {
    double scale; /* pixels to the em */
    double slack; /* pixels; negative if this is not the map's font */
  } fonts[INCLINE_GAUGED_FONTS];
  double share_of_slack; /* of a label's width, for what few samples cannot show */
} InclineLabelGauge;

InclineLabelWidth incline_gauge_measure(const char *name);

InclineLabelGauge incline_gauge_calibrate(const InclineLists *lists);

/* A gauge of zeros lets anything fit. */
gboolean incline_gauge_fits(const InclineLabelGauge *gauge, InclineLabelWidth label, InclineRect box);
