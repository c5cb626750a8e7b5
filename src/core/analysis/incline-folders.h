/* A project seen by its folders: a graph whose nodes are folders, or the files of those that are opened.
 * Immutable. */
#pragma once

#include "incline-mask.h"

/* A folder is closed, and one box for all beneath it; or split into a box for each folder in it and one for
 * its own files; or has those files as boxes too. The state of all folders is a list of texts, called
 * `opened`, that holds across reloads. */
typedef struct {
  /* Of kind FOLDERS. A folder's node has its `path` ("." for the root) and `n_files`; a file's is as in the
   * project. Edges have a `count`, and may be marked as against the layers; without those there is no cycle
   * through a folder. */
  InclineGraph *graph;
  InclineGraph *project;
  InclineMask *mask;  /* or NULL */
  guint *box_of_file; /* per node of the project; INCLINE_NONE for a file outside it */
  guint *file_of_box; /* INCLINE_NONE for a folder */
  guint8 *is_rest;    /* per box: it holds only the own files of a folder that is split */
  GStrv opened;
} InclineFolders;

/* With NULL for `opened`, the largest folders are opened for as long as the picture stays readable. */
InclineFolders *incline_folders_new(InclineGraph *project, InclineMask *mask, const char *const *opened);

/* A file belongs to the first `depth` parts of its folder's path. */
InclineFolders *incline_folders_new_at_depth(InclineGraph *project, InclineMask *mask, guint depth);

InclineFolders *incline_folders_ref(InclineFolders *self);
void incline_folders_unref(InclineFolders *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineFolders, incline_folders_unref)

/* A new `opened` in which this box is opened, or in which the folder around it is closed. NULL if it is a
 * file, or if only the root is around it. */
GStrv incline_folders_open(const InclineFolders *self, guint box);
GStrv incline_folders_close(const InclineFolders *self, guint box);

/* The same for the open folder with this path. */
GStrv incline_folders_close_path(const InclineFolders *self, const char *path);

/* The project's edges (guint) that an edge of the graph stands for, and its nodes in a box. The caller owns
 * the arrays. */
GArray *incline_folders_list_includes(const InclineFolders *self, guint edge);
GArray *incline_folders_list_files(const InclineFolders *self, guint box);
