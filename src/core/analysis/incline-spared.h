/* The includes that Incline counts, but never advises to cut. */
#pragma once

#include "incline-graph.h"

typedef enum {
  INCLINE_NOT_SPARED,
  INCLINE_SPARED_OWN_HEADER, /* a source includes the header that declares it, as env.cc does env.h */
  INCLINE_SPARED_FOREIGN, /* it stands in vendored code or an outside header, which the user does not edit */
} InclineSpared;

InclineSpared incline_spared_why(const InclineGraph *graph, guint edge);

/* As the project file says; where it says nothing, whether the file lies in a folder such as third_party. */
gboolean incline_spared_is_vendored(const InclineGraph *graph, guint node);
