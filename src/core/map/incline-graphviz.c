#include "incline-graphviz.h"

#include <string.h>

typedef struct {
  GSubprocess *process;
  GCancellable *stop;
  GCancellable *callers; /* borrowed; may be NULL */
  gint64 deadline;
  GBytes *output, *complaints;
  GError *error;
  gboolean finished, timed_out;
} Run;

static void run_clear(Run *run) {
  g_clear_object(&run->process);
  g_clear_object(&run->stop);
  g_clear_pointer(&run->output, g_bytes_unref);
  g_clear_pointer(&run->complaints, g_bytes_unref);
  g_clear_error(&run->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static void on_finished(GObject *source, GAsyncResult *result, gpointer data) {
  Run *run = data;
  g_subprocess_communicate_finish(run->process, result, &run->output, &run->complaints, &run->error);
  run->finished = TRUE;
}

/* The caller's cancellable is polled, because GLib's source for one can use its main context after this
 * thread has freed it, if another thread cancels just then. */
static gboolean on_poll(gpointer data) {
  Run *run = data;
  run->timed_out = g_get_monotonic_time() > run->deadline;
  if (run->timed_out || g_cancellable_is_cancelled(run->callers))
    g_cancellable_cancel(run->stop);
  return G_SOURCE_CONTINUE;
}

static void communicate(Run *run, GBytes *input) {
  enum { POLL_MS = 10 };
  g_autoptr(GMainContext) context = g_main_context_new();
  g_main_context_push_thread_default(context);
  g_autoptr(GSource) timeout = g_timeout_source_new(POLL_MS);
  g_source_set_callback(timeout, on_poll, run, NULL);
  g_source_attach(timeout, context);
  g_subprocess_communicate_async(run->process, input, run->stop, on_finished, run);
  while (!run->finished)
    g_main_context_iteration(context, TRUE);
  g_source_destroy(timeout);
  if (run->error) {
    g_subprocess_force_exit(run->process);
    g_subprocess_wait(run->process, NULL, NULL);
  }
  /* The transfers that a failure abandons still hold memory until they are dispatched. */
  while (g_main_context_iteration(context, FALSE))
    ;
  g_main_context_pop_thread_default(context);
}

static void set_failure(const Run *run, GError **error) {
  if (run->timed_out) {
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_GRAPHVIZ_FAILED,
                _("Graphviz did not finish within the limit of %d seconds."), INCLINE_GRAPHVIZ_SECONDS);
    return;
  }
  enum { LONGEST_CAUSE = 200 }; /* bytes, which suit one line of a message */
  gsize length = 0;
  const char *text = run->complaints ? g_bytes_get_data(run->complaints, &length) : NULL;
  g_autofree char *cause = length ? g_utf8_make_valid(text, (gssize)MIN(length, LONGEST_CAUSE))
                                  : g_strdup(run->error ? run->error->message : _("it drew nothing"));
  cause[strcspn(cause, "\n")] = '\0';
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_GRAPHVIZ_FAILED, _("Graphviz failed: %s"), cause);
}

InclineDrawing *incline_graphviz_draw(GBytes *dot, GCancellable *cancellable, GError **error) {
  g_autofree char *program = g_find_program_in_path("dot");
  if (!program) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NO_GRAPHVIZ,
                        _("This needs the program “dot”. Install the package “graphviz”."));
    return NULL;
  }
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  /* Graphviz opens no file that a graph names when it believes that it serves the web. */
  g_subprocess_launcher_setenv(launcher, "SERVER_NAME", "incline", TRUE);
  g_subprocess_launcher_unsetenv(launcher, "GV_FILE_PATH");
  g_auto(Run) run = {.stop = g_cancellable_new(),
                     .callers = cancellable,
                     .deadline = g_get_monotonic_time() + INCLINE_GRAPHVIZ_SECONDS * G_TIME_SPAN_SECOND};
  run.process = g_subprocess_launcher_spawn(launcher, error, program, "-q", "-Tsvg", NULL);
  if (!run.process)
    return NULL;
  communicate(&run, dot);
  gboolean succeeded = !run.error && g_subprocess_get_successful(run.process);
  g_autoptr(InclineDrawing) drawing = succeeded ? incline_drawing_read(run.output, cancellable) : NULL;
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (!drawing)
    set_failure(&run, error);
  return g_steal_pointer(&drawing);
}
