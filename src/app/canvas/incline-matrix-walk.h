/* Where the arrow keys lead in a matrix. */
#pragma once

#include "incline-subject.h"

/* Up and down go from heading to heading, or from cell to cell of a column. Right leads from a row's heading
 * through its cells, and left back again. Empty cells are passed over. Where nothing lies that way, the
 * result is `from`. Without a selection the walk starts at the first row in `visible`. */
InclineSelection incline_matrix_walk(const InclineScene *scene, InclineSelection from, InclinePoint direction,
                                     InclineRect visible);
