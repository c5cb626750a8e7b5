#include "incline-process.h"

#include "incline-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  READ_BYTES = 1 << 16, /* what a pipe holds */
  POLL_MS = 20,         /* too short a delay for anyone who cancels to notice */
  GATHER_US =
      500, /* a compiler fills a quarter of a pipe in this time, and would wake its reader for each page */
  EXIT_POLL_US = 200, /* a program ends about so soon after it has closed its output */
};

enum { OUTPUT, MESSAGES, N_STREAMS };

typedef struct {
  const InclineProcessSetup *setup;
  pid_t guard, program; /* 0 before it has started, and once it has been waited for */
  int lifeline;         /* the guard's standard input, or -1 */
  struct pollfd streams[N_STREAMS];
  GByteArray *texts[N_STREAMS];
  guint64 n_bytes;
  int status;
} Run;

static void close_if_open(int *fd) {
  if (*fd >= 0)
    close(*fd);
  *fd = -1;
}

static void reap(pid_t process) {
  while (process > 0 && waitpid(process, NULL, 0) < 0 && errno == EINTR)
    ;
}

static void run_clear(Run *self) {
  if (self->guard > 0)
    kill(-self->guard, SIGKILL);
  /* It may have left the group. */
  if (self->program > 0)
    kill(self->program, SIGKILL);
  reap(self->guard);
  reap(self->program);
  close_if_open(&self->lifeline);
  for (guint i = 0; i < N_STREAMS; i++)
    close_if_open(&self->streams[i].fd);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* `group` 0 makes a new one. `fds` become the three standard streams, and -1 stands for /dev/null. Unlike
 * GSubprocess with a working folder, posix_spawn() does not copy the page tables of a large graph. */
static gboolean spawn(const InclineProcessSetup *setup, pid_t group, const int fds[3], pid_t *process,
                      GError **error) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = STDIN_FILENO; i <= STDERR_FILENO; i++)
    if (fds[i] >= 0)
      posix_spawn_file_actions_adddup2(&actions, fds[i], i);
    else
      posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_addchdir_np(&actions, setup->directory);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  int failure = posix_spawnp(process, setup->arguments[0], &actions, &attributes,
                             (char *const *)setup->arguments, (char *const *)setup->environment);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (!failure)
    return TRUE;
  *process = 0;
  incline_file_fail(failure, error);
  incline_file_blame(
      g_file_test(setup->directory, G_FILE_TEST_IS_DIR) ? setup->arguments[0] : setup->directory, error);
  return FALSE;
}

/* The guard leads the group, and kills it when its input ends. The system closes that pipe however Incline
 * ends, so no signal needs a handler. */
static gboolean start_guard(Run *self, GError **error) {
  static const char *const arguments[] = {"/bin/sh", "-c", "read -r line; kill -s KILL 0", NULL};
  static const char *const no_environment[] = {NULL};
  int ends[2];
  if (!g_unix_open_pipe(ends, FD_CLOEXEC, error))
    return FALSE;
  self->lifeline = ends[1];
  InclineProcessSetup setup = {.arguments = arguments, .environment = no_environment, .directory = "/"};
  gboolean has_started = spawn(&setup, 0, (int[]){ends[0], -1, -1}, &self->guard, error);
  close(ends[0]);
  return has_started;
}

static gboolean start_program(Run *self, GError **error) {
  int output[2] = {-1, -1}, messages[2] = {-1, -1};
  gboolean has_started =
      g_unix_open_pipe(output, FD_CLOEXEC, error) && g_unix_open_pipe(messages, FD_CLOEXEC, error) &&
      spawn(self->setup, self->guard, (int[]){-1, output[1], messages[1]}, &self->program, error);
  self->streams[OUTPUT].fd = output[0];
  self->streams[MESSAGES].fd = messages[0];
  close_if_open(&output[1]);
  close_if_open(&messages[1]);
  return has_started;
}

static void read_stream(Run *self, guint stream) {
  GByteArray *text = self->texts[stream];
  guint filled = text->len;
  g_byte_array_set_size(text, filled + READ_BYTES);
  gssize count = read(self->streams[stream].fd, text->data + filled, READ_BYTES);
  if (count == 0 || (count < 0 && errno != EINTR))
    close_if_open(&self->streams[stream].fd);
  gsize length = filled + (gsize)MAX(count, 0);
  self->n_bytes += length - filled;
  g_byte_array_set_size(text,
                        (guint)(stream == MESSAGES ? MIN(length, self->setup->most_message_bytes) : length));
}

/* Waits a moment for output. Returns whether there was any. */
static gboolean read_streams(Run *self) {
  if (self->streams[OUTPUT].fd < 0 && self->streams[MESSAGES].fd < 0) {
    g_usleep(EXIT_POLL_US);
    return FALSE;
  }
  if (poll(self->streams, N_STREAMS, 0) == 0)
    g_usleep(GATHER_US);
  if (poll(self->streams, N_STREAMS, POLL_MS) <= 0)
    return FALSE;
  for (guint i = 0; i < N_STREAMS; i++)
    if (self->streams[i].revents)
      read_stream(self, i);
  return TRUE;
}

static gboolean check_limits(const Run *self, gint64 elapsed, GError **error) {
  const InclineProcessSetup *setup = self->setup;
  if (self->n_bytes > (guint64)setup->most_output_mib << 20)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT, _("More output than the limit of %d MiB"),
                (int)setup->most_output_mib);
  else if (elapsed > setup->most_seconds * G_TIME_SPAN_SECOND)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                ngettext("It did not finish within the limit of %u second",
                         "It did not finish within the limit of %u seconds", setup->most_seconds),
                setup->most_seconds);
  else
    return TRUE;
  return FALSE;
}

static gboolean collect(Run *self, GCancellable *cancellable, GError **error) {
  gint64 elapsed = 0;
  for (gboolean has_read = TRUE; has_read || self->program > 0;) {
    gint64 started_at = g_get_monotonic_time();
    /* Something that it has started may hold the pipes open, so its end is not told by theirs. What it wrote
     * last is read after this. */
    if (!has_read && waitpid(self->program, &self->status, WNOHANG) != 0)
      self->program = 0;
    has_read = read_streams(self);
    /* A longer gap means that Incline was suspended, which is not the program's fault. */
    elapsed += MIN(g_get_monotonic_time() - started_at, G_TIME_SPAN_SECOND);
    if (g_cancellable_set_error_if_cancelled(cancellable, error) || !check_limits(self, elapsed, error))
      return FALSE;
  }
  return g_spawn_check_wait_status(self->status, error);
}

gboolean incline_process_run(const InclineProcessSetup *setup, GByteArray *output, GByteArray *messages,
                             GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(setup && setup->arguments[0] && output && messages, FALSE);
  g_auto(Run) run = {.setup = setup,
                     .lifeline = -1,
                     .streams = {{.fd = -1, .events = POLLIN}, {.fd = -1, .events = POLLIN}},
                     .texts = {output, messages}};
  return start_guard(&run, error) && start_program(&run, error) && collect(&run, cancellable, error);
}
