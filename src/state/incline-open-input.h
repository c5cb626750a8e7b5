/* A map or a project that a window has open. It is read in the background, and again when its files change.
 *
 * Signals:
 *   "read"                    there is a new document
 *   "failed" (const char *)   a reading gave none; NULL if the user has cancelled it
 *   "outdated"                its files have changed, and the compiler cannot measure them without asking
 *
 * Properties: "busy", while a reading that the user asked for, or one with the compiler, is under way.
 */
#pragma once

#include "incline-document.h"
#include "incline-reading.h"

#define INCLINE_TYPE_OPEN_INPUT (incline_open_input_get_type())
G_DECLARE_FINAL_TYPE(InclineOpenInput, incline_open_input, INCLINE, OPEN_INPUT, GObject)

/* Starts on a map before there is a window to ask for it. The next plain reading of that path takes the
 * result. */
void incline_open_input_prefetch(const char *path);

/* Starts reading. A map may share what was read for `project`, which may be NULL. */
InclineOpenInput *incline_open_input_new(const InclineReading *reading, InclineDocument *project);

/* Reads it again, in this way. The old document stays unless that succeeds. */
void incline_open_input_reread(InclineOpenInput *self, const InclineReading *reading);

/* These are borrowed. The document is NULL until there is one. */
InclineDocument *incline_open_input_get_document(InclineOpenInput *self);
const InclineReading *incline_open_input_get_reading(InclineOpenInput *self);

/* From the signal "outdated" until there is a new document. */
gboolean incline_open_input_is_outdated(InclineOpenInput *self);

/* A reading under way. */
typedef struct {
  const InclineReading *reading;
  InclineProgress *progress; /* a reference-counted box */
  GCancellable *cancellable; /* the user may cancel it */
} InclineReadingJob;

/* Borrowed; NULL unless it is busy. */
const InclineReadingJob *incline_open_input_get_job(InclineOpenInput *self);
