/* Loads documents in the background, as jobs (see incline-job.h). */
#pragma once

#include "incline-document.h"
#include "incline-input.h"

/* Starts on a map before there is a window to ask for it. The next plain load of that path takes the result.
 */
void incline_document_prefetch(const char *path);

void incline_document_load_map(const char *path, const InclineInputOptions *options, GCancellable **job,
                               GAsyncReadyCallback callback, gpointer data);

/* `progress` is a reference-counted box. */
void incline_document_load_project(const char *folder, InclineProgress *progress, GCancellable **job,
                                   GAsyncReadyCallback callback, gpointer data);

/* Once cancelled, a load always ends in G_IO_ERROR_CANCELLED. */
InclineDocument *incline_document_load_finish(GAsyncResult *result, GError **error);
