/* Runs Graphviz's dot, which reads DOT and lays graphs out. */
#pragma once

#include "incline-drawing.h"

/* Blocks for at most INCLINE_GRAPHVIZ_SECONDS. */
InclineDrawing *incline_graphviz_draw(GBytes *dot, GCancellable *cancellable, GError **error);

#define INCLINE_GRAPHVIZ_SECONDS 10
