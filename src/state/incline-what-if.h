/* The includes that the user has struck out, for each map or project that a window has shown. They are kept
 * by their files' identities, and so outlast a reload. Emits "changed". */
#pragma once

#include "incline-document.h"

#define INCLINE_TYPE_WHAT_IF (incline_what_if_get_type())
G_DECLARE_FINAL_TYPE(InclineWhatIf, incline_what_if, INCLINE, WHAT_IF, GObject)

InclineWhatIf *incline_what_if_new(void);

/* Strikes an edge of `basis` out, or takes it back in. */
void incline_what_if_toggle(InclineWhatIf *self, const InclineDocument *basis, guint edge);

/* Takes all back in, as a step that can be undone. */
void incline_what_if_reset(InclineWhatIf *self, const InclineDocument *basis);

gboolean incline_what_if_can_undo(InclineWhatIf *self, const InclineDocument *basis);
void incline_what_if_undo(InclineWhatIf *self, const InclineDocument *basis);

/* Whether counts follow probable edges too. */
void incline_what_if_set_follows_probable(InclineWhatIf *self, gboolean follows_probable);

/* The mask for `basis`, which the caller owns; NULL for the usual one. */
InclineMask *incline_what_if_make_mask(InclineWhatIf *self, const InclineDocument *basis);
