/* The includes that the user has struck out, for each map or project that a window has shown. They are kept
 * by their files' identities, and so outlast a reload. Each `document` is a project, or a map without one. */
#pragma once

#include "incline-document.h"

typedef struct InclineWhatIf InclineWhatIf;

InclineWhatIf *incline_what_if_new(void);
void incline_what_if_free(InclineWhatIf *self);

/* Strikes an edge out, or takes it back in. */
void incline_what_if_toggle(InclineWhatIf *self, const InclineDocument *document, guint edge);

/* Takes all back in, as a step that can be undone. */
void incline_what_if_reset(InclineWhatIf *self, const InclineDocument *document);

gboolean incline_what_if_can_undo(InclineWhatIf *self, const InclineDocument *document);
void incline_what_if_undo(InclineWhatIf *self, const InclineDocument *document);

/* The edges (guint) that are struck out, the latest last. The caller owns the array. */
GArray *incline_what_if_list_edges(InclineWhatIf *self, const InclineDocument *document);
