/* Spreads the ends of arrows along the top and the bottom of their boxes. */
#pragma once

#include "incline-lineup.h"

/* One end of an arrow. */
typedef struct {
  guint stop;
  gboolean below; /* it is at the bottom of its box */
  guint kind;     /* ends of one kind may share a port, unless it is INCLINE_NONE */
  double towards; /* the x at which the arrow meets the next line */
  double *x;      /* to be filled in */
} InclinePort;

/* Reorders `ports` (InclinePort). */
void incline_ports_place(GArray *ports, const InclineStop *stops, double text_size);
