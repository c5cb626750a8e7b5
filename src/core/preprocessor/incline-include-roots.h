/* What a project's directives show of which folders are on its include path. A directive that fits only one
 * file, and is not found from its includer's folder, is a proof for the folder from which its name leads
 * there. */
#pragma once

#include "incline-name-index.h"

/* A folder, which may be on the include path. Sets of areas have a bit for each top folder. */
typedef struct {
  /* NULL without a proof. Else the path of a file, whose first `scope_length` bytes are the innermost folder
   * that holds the includers of all proofs. */
  const char *scope;
  gsize scope_length;
  guint64 areas;     /* that have such an includer */
  guint64 far_areas; /* that plainly use it, although it is a far corner for them */
  guint witness;     /* the one file that all proofs lead to, or INCLINE_NONE if there are several */
  /* Higher for a root from which other top folders include more names, and then for one with more proofs.
   * Unlike those counts, it seldom changes with one include more or less. */
  guint rank;
  gboolean is_overwhelmed; /* the folder above has so many more proofs that these look like accidents */
} InclineRoot;

/* Immutable. It borrows its index. */
typedef struct {
  const InclineNameIndex *index;
  InclineRoot *roots;           /* per folder of the index */
  InclineCandidate *candidates; /* as in the index, but for each name those with a proven root come first */
  guint *n_proven;              /* per name: how many those are */
  guint8 *is_wrapper;           /* per file: it includes another header of its own name */
  guint8 *has_other_name;       /* per file: something includes it in quotes, or with a folder */

  /* Private. */
  InclineResolverFile *files;
  gsize *first_clue; /* per file, and one more */
  struct InclineClue *clues;
} InclineIncludeRoots;

/* `files` are those of the index. What `earlier`, which may be NULL, found in the same `directives` is not
 * looked for again. */
InclineIncludeRoots *incline_include_roots_new(const InclineNameIndex *index,
                                               const InclineResolverFile *files,
                                               const InclineIncludeRoots *earlier);
void incline_include_roots_free(InclineIncludeRoots *self);

/* Whether they have the same index and tell the same. */
gboolean incline_include_roots_agree(const InclineIncludeRoots *a, const InclineIncludeRoots *b);

/* Whether `name` reaches the file at `path` only through a root that an includer is unlikely to have on its
 * path. */
gboolean incline_include_root_is_far(const char *includer, const char *path,
                                     const InclineDirective *directive, const char *name);

/* Whether the folder's name alone, such as "include", shows that it is on the include path. */
gboolean incline_folder_is_named_for_headers(const char *folder);

/* As <png.h> is, and most headers of libraries. */
gboolean incline_directive_is_bare(const InclineDirective *directive);
