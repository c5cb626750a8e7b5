/* A project seen by its folders: a graph whose nodes, called boxes, are folders or the files of those that
 * are opened. Immutable. */
#pragma once

#include "incline-comparison.h"
#include "incline-dependencies.h"
#include "incline-open-folders.h"

/* Zero is a good value for every field. */
typedef struct {
  const char *subsystem;     /* the path of the one folder whose inside is wanted, without a last slash */
  const char *const *opened; /* as incline-open-folders.h tells; NULL for those that are open at first */
  guint depth;               /* instead of that: so many parts of a path, after the subsystem's, make a box */
  gboolean hides_tests;
} InclineFoldersSpec;

typedef struct {
  guint file;            /* INCLINE_NONE for a folder */
  gboolean is_rest;      /* other boxes hold some of what is in its folder */
  gboolean is_neighbour; /* it is outside the subsystem, and holds just the files that have to do with that */
} InclineFolderBox;

typedef struct {
  /* Of kind FOLDERS, with its nodes in the order of their layers from the top. A folder's node has its `path`
   * ("." for the top folder) and `n_files`; a file's is as in the project. Edges have a `count`, and those
   * that run to an earlier node are marked as against the layers. */
  InclineGraph *graph;
  InclineFolderBox *boxes; /* per node of that graph */
  GArray *dependencies;    /* InclineDependency, sorted: its edges, and those that a what-if has removed */

  InclineGraph *project;
  InclineMask *mask;             /* or NULL */
  InclineComparison *comparison; /* or NULL */
  guint *box_of_file;            /* per node of the project; INCLINE_NONE for one that is in no box */
  char *subsystem;               /* NULL for the whole project, as when no file is in the one asked for */
  guint8 *is_test;               /* per node of the project */
  gboolean hides_tests;
  guint n_tests; /* whether they are hidden or not; 0 if there is nothing else to show */
  InclineOpenFolders *open_folders;
  GStrv opened;

  /* Private. Per node of the project: its box in the older version. */
  guint *old_box_of_file;
} InclineFolders;

InclineFolders *incline_folders_new(InclineGraph *project, InclineMask *mask, const InclineFoldersSpec *spec);

/* Just what has changed: the project is the comparison's `both`, and an edge is one that has gained or lost
 * includes, perhaps within one box. A dependency that is new is marked as added. One that is gone is marked
 * as removed, and has its old count. */
InclineFolders *incline_folders_new_for_changes(InclineComparison *comparison,
                                                const InclineFoldersSpec *spec);

InclineFolders *incline_folders_ref(InclineFolders *self);
void incline_folders_unref(InclineFolders *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineFolders, incline_folders_unref)

/* The path of a folder's box, which is empty for the top folder. Borrowed. */
const char *incline_folders_get_bare_path(const InclineFolders *self, guint box);

/* A new `opened` in which this box is opened, or in which the folder around it is closed. NULL if it is a
 * file or a neighbour, or if only the top is around it. */
GStrv incline_folders_open(const InclineFolders *self, guint box);
GStrv incline_folders_close(const InclineFolders *self, guint box);

/* The keys that incline_open_folders_toggle() takes to do those two things; NULL likewise. The caller frees
 * them. */
char *incline_folders_get_key(const InclineFolders *self, guint box);
char *incline_folders_get_key_around(const InclineFolders *self, guint box);

/* The dependency that an edge of the graph was made from. Borrowed. */
const InclineDependency *incline_folders_get_dependency(const InclineFolders *self, guint edge);

/* The project's edges (guint) that an edge of the graph stands for, and its nodes in a box. The caller owns
 * the arrays. Of a comparison, the edges are just those that came or went. */
GArray *incline_folders_list_includes(const InclineFolders *self, guint edge);
GArray *incline_folders_list_files(const InclineFolders *self, guint box);

/* The graph's edges (guint) with this mark, the heaviest first. The caller owns the array. */
GArray *incline_folders_list_marked(const InclineFolders *self, InclineMark mark);

/* The boxes of such a graph as the files of a tree, in which a folder's box is one of that folder's own. */
InclineFolderTree *incline_folders_sort_boxes(const InclineNode *boxes, guint count);
