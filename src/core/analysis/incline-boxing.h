/* Decides which box of a picture of folders each file goes into. The boxes are in no useful order yet. */
#pragma once

#include "incline-folders.h"

typedef struct {
  GArray *nodes; /* InclineNode, whose strings are the project's or in `paths` */
  GArray *boxes; /* InclineFolderBox */
  GStringChunk *paths;
} InclineBoxing;

/* `folders` has its project, mask and comparison. This sets all its other fields but the graph, the boxes and
 * the dependencies. */
InclineBoxing incline_boxing_make(InclineFolders *folders, const InclineFoldersSpec *spec);
void incline_boxing_clear(InclineBoxing *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineBoxing, incline_boxing_clear)
