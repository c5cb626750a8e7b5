/* A line that a patch deletes or adds, and the text that comes of a list of them. */
#pragma once

#include "incline-source-file.h"

typedef struct {
  guint cut;            /* the edge for whose sake it is made */
  guint file;           /* a node */
  guint line;           /* the one to delete, or the one before which to add; from 1 */
  guint target;         /* the node that an added line includes; INCLINE_NONE for a deletion */
  const char *spelling; /* of that include; interned */
  /* An added line that begins or ends a block of its own has a blank line on that side. */
  gboolean has_blank_before, has_blank_after;
} InclineEdit;

static inline gboolean incline_edit_adds(const InclineEdit *edit) {
  return edit->target != INCLINE_NONE;
}

/* Lists are arrays of InclineEdit, which the caller owns. This one begins as a copy of `edits`, which may be
 * NULL. */
GArray *incline_edits_new(const GArray *edits);

/* Whether the list adds an include of `target` to `file`. */
gboolean incline_edits_add_include(const GArray *edits, guint file, guint target);

/* Those of one file, in the order of its text, with each include added once. */
GArray *incline_edits_of_file(const GArray *edits, guint file);

/* Tells two lists apart, whatever their order, if it is summed over each. */
guint64 incline_edit_hash(const InclineEdit *edit);

/* The file's text for the compiler, given the edits of that file. Every line keeps its number, so that
 * __LINE__ and the compiler's messages stay the same. */
GString *incline_edits_apply(const GArray *edits, const InclineSourceFile *file);

/* Appends the unified diff of one file, for "patch -p1" in the folder that `path` leads from. It keeps the
 * file's bytes and line ends. */
void incline_edits_append_diff(GString *diff, const GArray *edits, const InclineSourceFile *file,
                               const char *path);
