/* The includes that the user has struck out, and those that a verified patch adds instead, for each map or
 * project that a window has shown. They are kept by their files' identities, and so outlast a reload. Each
 * `document` is a project, or a map without one. */
#pragma once

#include "incline-document.h"

typedef struct InclineWhatIf InclineWhatIf;

InclineWhatIf *incline_what_if_new(void);
void incline_what_if_free(InclineWhatIf *self);

/* Strikes an edge out or takes it back in; or drops one that the what-if has added. */
void incline_what_if_toggle(InclineWhatIf *self, const InclineDocument *document, guint edge);

/* Makes it just `cuts` (guint) and `added` (InclineEdgeEnds) of the graph as it was read, as a step that can
 * be undone. */
void incline_what_if_replace(InclineWhatIf *self, const InclineDocument *document, const GArray *cuts,
                             const GArray *added);

/* Takes all back in, as a step that can be undone. */
void incline_what_if_reset(InclineWhatIf *self, const InclineDocument *document);

/* Strikes out all of `edges` (guint), none of which is struck out yet, as one step to undo. */
void incline_what_if_add_all(InclineWhatIf *self, const InclineDocument *document, const GArray *edges);

gboolean incline_what_if_can_undo(InclineWhatIf *self, const InclineDocument *document);
void incline_what_if_undo(InclineWhatIf *self, const InclineDocument *document);

/* The edges (guint) that are struck out, the latest last. The caller owns the array. */
GArray *incline_what_if_list_edges(InclineWhatIf *self, const InclineDocument *document);

/* InclineEdgeEnds: the added includes that the document lacks. The caller owns the array. */
GArray *incline_what_if_list_added(InclineWhatIf *self, const InclineDocument *document);

/* In the store. A what-if starts as the stored one of the first document that it meets. */

/* Borrowed. The maps of one Doxygen folder share their what-if with each other and with their project. */
const char *incline_what_if_get_path(const InclineGraph *graph);

/* Blocks. The caller owns the parts. */
InclineStoredWhatIf incline_what_if_read_stored(const InclineGraph *graph);

/* As `includes` of a stored what-if. */
GStrv incline_what_if_from_record(GKeyFile *record);

/* NULL if nothing is struck out. The caller owns the record. */
GKeyFile *incline_what_if_to_record(InclineWhatIf *self, const InclineDocument *document);

/* Whether the user has changed it at all, even if that has been undone. */
gboolean incline_what_if_was_changed(InclineWhatIf *self, const InclineDocument *document);
