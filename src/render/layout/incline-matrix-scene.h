/* Makes the scene of a matrix. */
#pragma once

#include "incline-layout.h"

/* Only the folders of a project have a matrix. */
gboolean incline_matrix_suits(const InclineGraph *graph);

/* The layout that folders open in: arrows if those can show all their dependencies, and else the matrix. */
InclineLayout incline_matrix_choose_layout(const InclineFolders *folders);

/* The scene's closed groups are the triangles that open rows. Its open groups are the brackets beside the
 * rows of an opened folder. Both have the keys of incline_open_folders_toggle(). */
InclineScene *incline_matrix_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec);
