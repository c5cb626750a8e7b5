/* How an input is to be read. Both front ends fill this in, and every reader takes what applies to it. */
#pragma once

#include "incline-project-file.h"

/* Zero is the default. Lists are NULL-terminated, or NULL. The strings are borrowed, except in a copy. */
typedef struct {
  /* What the user asks for. */
  const char *docs_folder;             /* where a map's pages are, instead of beside it */
  const char *sources_folder;          /* the source tree behind a map, a Doxygen folder or a database */
  const char *const *include_folders;  /* of a source tree */
  const char *const *excludes;         /* globs of paths to leave out */
  const char *const *allowed_programs; /* if given, the compiler runs only if the commands start no others */
  const char *compared_with; /* another version: of two source folders, both or neither use their databases */
  const char *const *maps;   /* several that are opened as a set; the input is the first of them */
  const char *shown_map;     /* the one of a set that is wanted, if not the first */
  gboolean by_single_maps;   /* a folder of lone maps gives one of them, and not their project */
  gboolean alone;            /* read nothing but the map */
  gboolean as_tree;          /* a folder is source code even if it holds Doxygen's output */
  gboolean run_compiler;     /* run the compile database's commands as a preprocessor */
  gboolean has_direction;    /* the user has said which way an include map runs */
  InclineDirection outward;

  /* What saves time in one read. A copy has none of these, and they make no two options unequal. */
  struct {
    gboolean quick;      /* postpone what needs every page or source file; the graph then `is_provisional` */
    gboolean edges_only; /* skip what takes long and adds few edges or none */
    struct InclineSite *site; /* the map's documentation folder, with the pages that it has read already */
    struct InclineMapSet *map_set;     /* the maps that a map came with, read already */
    const struct InclineTree *sources; /* `sources_folder`, listed already */
    const InclineGraph *previous; /* an earlier reading of a tree, of which all that is unchanged is kept */
    gboolean keeps_listings; /* also of its folders, although some file systems give those no true times */
  } shortcuts;
} InclineReadOptions;

/* `options` itself, or the defaults if it is NULL. */
const InclineReadOptions *incline_read_options_or_defaults(const InclineReadOptions *options);

/* A copy that owns its strings, to be freed by incline_read_options_clear(). */
InclineReadOptions incline_read_options_copy(const InclineReadOptions *options);
void incline_read_options_clear(InclineReadOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineReadOptions, incline_read_options_clear)

/* Adds the include paths and the excludes of a project file, which may be NULL, to a copy. The paths lead
 * from `root`. One that is no folder is an error, unless the file is another version's. */
gboolean incline_read_options_add_project_file(InclineReadOptions *copy, const InclineProjectFile *file,
                                               const char *root, GError **error);

/* Whether both give the same graph. Which programs are allowed makes no difference to that. */
gboolean incline_read_options_equal(const InclineReadOptions *a, const InclineReadOptions *b);
