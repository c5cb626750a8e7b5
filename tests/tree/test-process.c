/* The limits of a run, with shell scripts for programs. */
#include "incline-process.h"
#include "processes.h"
#include "support.h"

#include <string.h>

/* Starts a second process, and prints its number. */
#define WITH_A_CHILD "sleep 50 & echo $!; "

typedef struct {
  char *output, *messages;
  GError *error;
} Outcome;

static void outcome_clear(Outcome *outcome) {
  g_free(outcome->output);
  g_free(outcome->messages);
  g_clear_error(&outcome->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

static char *take_text(GByteArray *bytes) {
  return (char *)g_byte_array_free(g_byte_array_append(bytes, (const guint8 *)"", 1), FALSE);
}

static Outcome run(const char *script, guint most_seconds, GCancellable *cancellable) {
  write_scratch("here", "found");
  InclineProcessSetup setup = {.arguments = (const char *[]){"sh", "-c", script, NULL},
                               .environment = (const char *[]){"PATH=/usr/bin:/bin", "WORD=yes", NULL},
                               .directory = scratch_path("."),
                               .most_seconds = most_seconds,
                               .most_output_mib = 1,
                               .most_message_bytes = 4};
  GByteArray *output = g_byte_array_new(), *messages = g_byte_array_new();
  GError *error = NULL;
  gboolean has_succeeded = incline_process_run(&setup, output, messages, cancellable, &error);
  g_assert_cmpint(has_succeeded, ==, error == NULL);
  return (Outcome){take_text(output), take_text(messages), error};
}

static void assert_ends(const char *number) {
  gint64 deadline = g_get_monotonic_time() + 20 * G_TIME_SPAN_SECOND;
  while (process_is_alive(number) && g_get_monotonic_time() < deadline)
    g_usleep(G_TIME_SPAN_MILLISECOND);
  g_assert_false(process_is_alive(number));
}

static void test_streams(void) {
  g_auto(Outcome) outcome = run("cat - here; echo \" $WORD\"; echo complaint >&2; exit 3", 60, NULL);
  g_assert_cmpstr(outcome.output, ==, "found yes\n");
  g_assert_cmpstr(outcome.messages, ==, "comp");
  g_assert_error(outcome.error, G_SPAWN_EXIT_ERROR, 3);
}

static void test_child_that_stays_behind(void) {
  g_auto(Outcome) outcome = run(WITH_A_CHILD "exit 0", 40, NULL);
  g_assert_no_error(outcome.error);
  assert_ends(outcome.output);
}

static void test_time_limit(void) {
  g_auto(Outcome) outcome = run(WITH_A_CHILD "wait", 1, NULL);
  g_assert_error(outcome.error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
  assert_ends(outcome.output);
  g_auto(Outcome) silent = run("exec sleep 50 >&- 2>&-", 1, NULL);
  g_assert_error(silent.error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
}

static void test_output_limit(void) {
  const char *scripts[] = {"yes", "yes >&2"};
  for (guint i = 0; i < G_N_ELEMENTS(scripts); i++) {
    g_auto(Outcome) outcome = run(scripts[i], 60, NULL);
    g_assert_error(outcome.error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
    g_assert_cmpuint(strlen(outcome.output), <, 2 << 20);
  }
}

typedef struct {
  const char *mark;
  GCancellable *cancellable;
} Canceller;

static gpointer cancel_once_started(gpointer data) {
  const Canceller *canceller = data;
  while (!g_file_test(canceller->mark, G_FILE_TEST_EXISTS))
    g_usleep(G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel(canceller->cancellable);
  return NULL;
}

static void test_cancelling(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Canceller canceller = {scratch_path("child"), cancellable};
  GThread *thread = g_thread_new("canceller", cancel_once_started, &canceller);
  g_auto(Outcome) outcome = run("sleep 50 & echo $! > new; mv new child; wait", 60, cancellable);
  g_thread_join(thread);
  g_assert_error(outcome.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_autofree char *number = read_text(canceller.mark);
  assert_ends(number);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/process/streams", test_streams);
  g_test_add_func("/process/child-that-stays-behind", test_child_that_stays_behind);
  g_test_add_func("/process/time-limit", test_time_limit);
  g_test_add_func("/process/output-limit", test_output_limit);
  g_test_add_func("/process/cancelling", test_cancelling);
  return g_test_run();
}
