#include "incline-output.h"

#include "incline-files.h"
#include "incline-path.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NEW_FILE_MODE = 0666, MOST_LINKS = 40 };

struct InclineOutput {
  char *target;      /* NULL for a device, a pipe or an open descriptor, which is written directly */
  char *temporary;   /* beside the target */
  gboolean is_named; /* whether `temporary` exists */
  gboolean replaces;
  gboolean replaces_empty;
  GOutputStream *stream;
};

static gboolean is_among(const struct stat *file, const char *const *paths) {
  struct stat other;
  for (; paths && *paths; paths++)
    if (stat(*paths, &other) == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino)
      return TRUE;
  return FALSE;
}

/* The number of the descriptor that a path such as /dev/fd/1 names, or -1. */
static int find_descriptor(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  char real[PATH_MAX], own[PATH_MAX];
  guint64 number = 0;
  return realpath(folder, real) && realpath("/dev/fd", own) && g_str_equal(real, own) &&
                 g_ascii_string_to_unsigned(incline_path_base(path), 10, 0, G_MAXINT, &number, NULL)
             ? (int)number
             : -1;
}

/* Where a chain of links ends, whether or not a file is there; it ends at a descriptor too. NULL for a loop.
 */
static char *follow_links(const char *path) {
  g_autofree char *current = g_strdup(path);
  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *next = find_descriptor(current) < 0 ? g_file_read_link(current, NULL) : NULL;
    if (!next)
      return g_steal_pointer(&current);
    g_autofree char *folder = g_path_get_dirname(current);
    g_free(current);
    current = g_path_is_absolute(next) ? g_steal_pointer(&next) : g_build_filename(folder, next, NULL);
  }
  return NULL;
}

/* Only root may give a file away, and some file systems have neither owners nor modes. The content matters
 * more. */
static void copy_ownership(int fd, const struct stat *original) {
  gboolean has_group =
      fchown(fd, original->st_uid, original->st_gid) == 0 || fchown(fd, (uid_t)-1, original->st_gid) == 0;
  /* Another group must not gain what only the original one had. */
  mode_t lost = has_group ? 0 : S_IRWXG & ~(original->st_mode << 3);
  (void)fchmod(fd, original->st_mode & PERMISSION_BITS & ~lost);
}

/* A file without a name vanishes even if the process is killed. Not every file system has them. */
static int open_temporary(InclineOutput *output, const char *path) {
  output->target = g_strdup(path);
  g_autofree char *folder = g_path_get_dirname(output->target);
  output->temporary = g_strdup_printf("%s/.incline-%08x%08x", folder, g_random_int(), g_random_int());
  int fd =
      access("/proc/self/fd", X_OK) == 0 ? open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, NEW_FILE_MODE) : -1;
  if (fd >= 0)
    return fd;
  fd = open(output->temporary, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
  output->is_named = fd >= 0;
  return fd;
}

/* Not g_file_replace(): that truncates the target itself when it is a link or its folder is read-only, and
 * writes a new file in place. */
InclineOutput *incline_output_open(const char *path, const char *const *inputs, GError **error) {
  g_return_val_if_fail(path != NULL, NULL);
  g_autofree char *end = follow_links(path);
  if (!end) {
    incline_file_fail(ELOOP, error);
    return NULL;
  }
  int descriptor = g_str_equal(path, "-") ? STDOUT_FILENO : find_descriptor(end);
  g_autoptr(InclineOutput) output = g_new0(InclineOutput, 1);
  struct stat status;
  output->replaces = (descriptor >= 0 ? fstat(descriptor, &status) : stat(path, &status)) == 0;
  output->replaces_empty = output->replaces && status.st_size == 0;
  if (output->replaces && is_among(&status, inputs)) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVERWRITES_INPUT,
                        _("This file is part of the input; choose another name"));
    return NULL;
  }
  int fd = -1;
  if (descriptor >= 0)
    fd = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  else if (output->replaces && !S_ISREG(status.st_mode))
    fd = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
  else if (!output->replaces || access(path, W_OK) == 0)
    fd = open_temporary(output, end);
  if (fd < 0) {
    incline_file_fail(errno, error);
    return NULL;
  }
  if (output->target && output->replaces)
    copy_ownership(fd, &status);
  output->stream = g_unix_output_stream_new(fd, TRUE);
  return g_steal_pointer(&output);
}

GOutputStream *incline_output_get_stream(InclineOutput *output) {
  return output->stream;
}

gboolean incline_output_replaces(const InclineOutput *output) {
  return output->target && output->replaces;
}

/* Whoever made the empty file may hold it open, as Xfce's thumbnail service does, and would miss a rename. */
static gboolean fill_empty_file(const char *path, int content_fd, GError **error) {
  int fd = lseek(content_fd, 0, SEEK_SET) == 0 ? open(path, O_WRONLY | O_CLOEXEC) : -1;
  if (fd < 0)
    return incline_file_fail(errno, error);
  g_autoptr(GInputStream) content = g_unix_input_stream_new(content_fd, FALSE);
  g_autoptr(GOutputStream) file = g_unix_output_stream_new(fd, TRUE);
  if (g_output_stream_splice(file, content, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, error) >= 0)
    return TRUE;
  if (truncate(path, 0) != 0)
    g_prefix_error(error, "%s; ", g_strerror(errno));
  return FALSE;
}

gboolean incline_output_commit(InclineOutput *output, GError **error) {
  if (!output->target)
    return g_output_stream_close(output->stream, NULL, error);
  int fd = g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(output->stream));
  if (output->replaces_empty)
    return fill_empty_file(output->target, fd, error);
  /* Without this, a power cut could lose both the old content and the new. */
  if (output->replaces && fsync(fd) != 0)
    return incline_file_fail(errno, error);
  g_autofree char *descriptor = g_strdup_printf("/proc/self/fd/%d", fd);
  if (!output->is_named && linkat(AT_FDCWD, descriptor, AT_FDCWD, output->temporary, AT_SYMLINK_FOLLOW) != 0)
    return incline_file_fail(errno, error);
  output->is_named = TRUE;
  if (!g_output_stream_close(output->stream, NULL, error))
    return FALSE;
  if (g_rename(output->temporary, output->target) != 0)
    return incline_file_fail(errno, error);
  output->is_named = FALSE;
  return TRUE;
}

void incline_output_free(InclineOutput *output) {
  g_clear_object(&output->stream);
  if (output->is_named)
    g_unlink(output->temporary);
  g_free(output->temporary);
  g_free(output->target);
  g_free(output);
}
