/* Conventions for work in the background.
 *
 * An owner keeps one GCancellable for each kind of job, and cancels it when it starts the next or is
 * disposed. A cancelled GTask always reports G_IO_ERROR_CANCELLED, so a callback checks for that before it
 * touches the owner, and holds no reference to it. */
#pragma once

#include <gio/gio.h>

static inline void incline_job_cancel(GCancellable **job) {
  g_cancellable_cancel(*job);
  g_clear_object(job);
}

static inline GCancellable *incline_job_restart(GCancellable **job) {
  incline_job_cancel(job);
  return *job = g_cancellable_new();
}

static inline gboolean incline_job_was_cancelled(const GError *error) {
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
