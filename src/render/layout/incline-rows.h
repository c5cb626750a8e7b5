/* The layouts that put boxes in rows: Overview and Focus. */
#pragma once

#include "incline-layout.h"

/* The spec's room is set. The caller owns the scene. */
InclineScene *incline_rows_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec);
