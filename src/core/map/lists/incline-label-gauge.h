/* Tells by a box's size whether a name can be its label. The font is not known, so it is gauged on the boxes
 * whose labels are. */
#pragma once

#include "incline-lists.h"

enum { INCLINE_GAUGED_FONTS = 6 };

/* A name's width in each font at Doxygen's default size, in map pixels; 0 if it cannot be told. */
typedef struct {
  float pixels[INCLINE_GAUGED_FONTS];
  float kerning; /* the most that kerning and ligatures may take off */
} InclineLabelWidth;

typedef struct {
  double line_height; /* of a box with one line; 0 if nothing could be gauged */
  struct {
    double scale; /* 0 if this is not the map's font */
    double slack; /* pixels */
  } fonts[INCLINE_GAUGED_FONTS];
  double share_of_slack; /* of a label's width, for what few samples cannot show */
} InclineLabelGauge;

InclineLabelWidth incline_gauge_measure(const char *name);

/* `may_be_respelt`: the lists are of a version that may spell some names otherwise than the labels did. */
InclineLabelGauge incline_gauge_calibrate(const InclineLists *lists, gboolean may_be_respelt);

/* A gauge of zeros lets anything fit. */
gboolean incline_gauge_fits(const InclineLabelGauge *gauge, InclineLabelWidth label, InclineRect box);

/* Whether the box could hold the name with folders before it. */
gboolean incline_gauge_has_room(const InclineLabelGauge *gauge, InclineLabelWidth label, InclineRect box);

/* Whether the box has a label of several lines, which only needs to be no wider than the name. */
gboolean incline_gauge_is_wrapped(const InclineLabelGauge *gauge, InclineRect box);

typedef struct {
  double pixels;            /* by which the width is off; 0 if that cannot be told */
  gboolean has_other_lines; /* Doxygen would break the name into more or fewer lines than the box has */
} InclineLabelMisfit;

/* A finer measure for a name that fits. It takes Doxygen's default for where long labels are broken. */
InclineLabelMisfit incline_gauge_find_misfit(const InclineLabelGauge *gauge, const char *name,
                                             InclineRect box);
