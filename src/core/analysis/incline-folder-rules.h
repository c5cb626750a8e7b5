/* What the `layers` and `private` of a project file say of one path. */
#pragma once

#include "incline-project-file.h"

/* The index of the layer that holds it, the innermost if several do; or INCLINE_NONE. */
guint incline_layers_find(const InclineProjectFile *file, const char *path);

/* Whether one item of `layers` names the file, or a folder above it. */
gboolean incline_layer_holds(const char *layer, const char *path);

/* The length of the innermost folder above it that one item of `private` names; 0 if there is none. */
gsize incline_private_find_folder(const char *glob, const char *path);

/* The length, with its slash, of the folder above that one: only files in there may include `path`. */
gsize incline_private_find_parent(const char *path, gsize folder_length);
