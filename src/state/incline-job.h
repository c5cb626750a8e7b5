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

/* Restarts the job with `work` in a thread. Takes `data`, which is the task's; `done` gets `owner`. */
static inline void incline_job_run(GCancellable **job, GTaskThreadFunc work, gpointer data,
                                   GDestroyNotify free_data, GAsyncReadyCallback done, gpointer owner) {
  g_autoptr(GTask) task = g_task_new(NULL, incline_job_restart(job), done, owner);
  g_task_set_task_data(task, data, free_data);
  g_task_run_in_thread(task, work);
}

/* Returns `result` from a thread, or if that is NULL `error`. Takes both. */
static inline void incline_job_return(GTask *task, gpointer result, GDestroyNotify free_result,
                                      GError *error) {
  if (result)
    g_task_return_pointer(task, result, free_result);
  else
    g_task_return_error(task, error);
}

static inline gboolean incline_job_was_cancelled(const GError *error) {
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
