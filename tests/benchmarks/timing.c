#include "timing.h"

#include "support.h"

#include <sys/wait.h>

double run_command(const char *input, const char *command) {
  const char *argv[] = {"/usr/bin/time", "-qf%M", "-o",  scratch_path("peak"), "sh", "-c",
                        command,         "sh",    input, scratch_path("out"),  NULL};
  int status = 0;
  g_autofree char *errors = NULL;
  /* Closing descriptors would make GLib fork, and copying this large process would count as the command's
   * time. */
  GSpawnFlags flags = G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, flags, NULL, NULL, NULL, &errors, &status, NULL));
  /* 1 is an answer, such as "there is a cycle". */
  if (WEXITSTATUS(status) > 1)
    g_error("%s: %s", command, errors);
  g_autofree char *peak = read_text(scratch_path("peak"));
  return g_ascii_strtod(peak, NULL) / 1024;
}

gboolean print_best_time(TimedWork *work, gpointer data) {
  enum { RUNS = 3, ENOUGH_MS = 1500 };
  double best = INFINITY, spent = 0;
  for (int i = 0; i < RUNS && spent < ENOUGH_MS; i++) {
    gint64 start = g_get_monotonic_time();
    if (!work(data))
      return FALSE;
    double elapsed = (double)(g_get_monotonic_time() - start) / 1000;
    best = MIN(best, elapsed);
    spent += elapsed;
  }
  g_print(" %.*f", best < 10, best);
  return TRUE;
}
