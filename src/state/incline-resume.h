/* Stores the place and the what-if of each input that a navigator shows, and opens an input as it was left.
 *
 * Signals:
 *   "notice" (const char *)   what has been brought back or lost; NULL once that no longer holds
 */
#pragma once

#include "incline-navigator.h"

#define INCLINE_TYPE_RESUME (incline_resume_get_type())
G_DECLARE_FINAL_TYPE(InclineResume, incline_resume, INCLINE, RESUME, GObject)

InclineResume *incline_resume_new(InclineNavigator *navigator);

/* Like incline_navigator_open(). What `opening` asks for comes before what is stored. */
void incline_resume_open(InclineResume *self, const InclineOpening *opening);

/* Changes are stored a moment after they are made. This hands them to the store now, as before closing. */
void incline_resume_store(InclineResume *self);

/* Opens the last input again as if it were new. Its what-if is reset, which can be undone. */
void incline_resume_start_afresh(InclineResume *self);
