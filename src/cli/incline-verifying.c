#include "incline-verifying.h"

#include "incline-print.h"
#include "incline-verify.h"

#include <glib-unix.h>
#include <stdio.h>

enum { PROGRESS_INTERVAL_MS = 250 };

static void verify_in_thread(GTask *task, gpointer source, gpointer setup, GCancellable *cancellable) {
  GError *error = NULL;
  InclineVerdicts *verdicts = incline_verify(setup, cancellable, &error);
  if (verdicts)
    g_task_return_pointer(task, verdicts, (GDestroyNotify)incline_verdicts_unref);
  else
    g_task_return_error(task, error);
}

static gboolean on_signal(gpointer cancellable) {
  g_cancellable_cancel(cancellable);
  return G_SOURCE_CONTINUE;
}

/* The cursor goes back to the start of the line, so that whatever is printed next takes its place. */
static void replace_line(const char *text) {
  if (isatty(STDERR_FILENO))
    (void)fprintf(stderr, "%s\033[K\r", text);
}

static gboolean show_progress(gpointer data) {
  InclineProgress *progress = data;
  int percent = 100 * g_atomic_int_get(&progress->done) / MAX(g_atomic_int_get(&progress->total), 1);
  g_autofree char *text = g_strdup_printf(_("Trying includes… %d%%"), percent);
  replace_line(text);
  return G_SOURCE_CONTINUE;
}

InclineVerdicts *incline_verifying_run(InclineGraph *graph, const GArray *chosen, gboolean *was_interrupted,
                                       GError **error) {
  InclineProgress progress = {0};
  InclineVerifySetup setup = {.graph = graph, .chosen = chosen, .progress = &progress};
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const guint sources[] = {g_unix_signal_add(SIGINT, on_signal, cancellable),
                           g_unix_signal_add(SIGTERM, on_signal, cancellable),
                           g_unix_signal_add(SIGHUP, on_signal, cancellable),
                           g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, &progress)};
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, NULL, NULL);
  g_task_set_check_cancellable(task, FALSE);
  g_task_set_task_data(task, &setup, NULL);
  g_task_run_in_thread(task, verify_in_thread);
  while (!g_task_get_completed(task))
    g_main_context_iteration(NULL, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    g_source_remove(sources[i]);
  replace_line("");
  *was_interrupted = g_cancellable_is_cancelled(cancellable);
  InclineVerdicts *verdicts = g_task_propagate_pointer(task, error);
  for (guint i = 0; verdicts && i < verdicts->notices->len; i++)
    incline_print_complaint("%s", (const char *)verdicts->notices->pdata[i]);
  return verdicts;
}
