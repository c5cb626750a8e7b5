/* The one order of a picture's folders, from the top layer down. An include that runs to an earlier box is
 * against the layers. */
#pragma once

#include "incline-dependencies.h"
#include "incline-folder-tree.h"

/* The boxes are the files of `tree`, numbered from 0, and `dependencies` (InclineDependency) join them. Only
 * includes on a cycle are against the layers, and no move of a single box leaves fewer. The boxes of a folder
 * stay together unless parting them does. The caller owns the result. */
guint *incline_layer_order_find(const InclineFolderTree *tree, const GArray *dependencies);
