#include "incline-files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

gboolean incline_file_fail(int number, GError **error) {
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
  return FALSE;
}

static GBytes *read_descriptor(int fd, gsize most, GError **error) {
  struct stat status;
  if (fstat(fd, &status) != 0) {
    incline_file_fail(errno, error);
    return NULL;
  }
  if (!S_ISREG(status.st_mode)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("Not a regular file"));
    return NULL;
  }
  if (status.st_size > (goffset)INCLINE_MAX_FILE_MIB << 20) {
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT, _("Larger than the limit of %d MiB a file"),
                INCLINE_MAX_FILE_MIB);
    return NULL;
  }
  gsize size = MIN((gsize)status.st_size, most), filled = 0;
  g_autofree char *data = g_malloc(size + 1);
  while (filled < size) {
    gssize count = read(fd, data + filled, size - filled);
    if (count == 0)
      break;
    if (count < 0 && errno != EINTR) {
      incline_file_fail(errno, error);
      return NULL;
    }
    filled += (gsize)MAX(count, 0);
  }
  return g_bytes_new_take(g_steal_pointer(&data), filled);
}

static GBytes *open_and_read(const char *path, int flags, gsize most, GError **error) {
  int fd = open(path, flags | O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (fd < 0) {
    incline_file_fail(errno, error);
    return NULL;
  }
  GBytes *bytes = read_descriptor(fd, most, error);
  close(fd);
  return bytes;
}

GBytes *incline_file_read(const char *path, gsize most, GError **error) {
  return open_and_read(path, 0, most, error);
}

GBytes *incline_file_read_unless_link(const char *path) {
  return open_and_read(path, O_NOFOLLOW, G_MAXSIZE, NULL);
}

gboolean incline_file_is_within(const char *path, const char *real_folder) {
  char real[PATH_MAX];
  gsize length = strlen(real_folder);
  return realpath(path, real) && g_str_has_prefix(real, real_folder) &&
         (real[length] == '/' || !real[length] || length == 1);
}

char *incline_file_follow_links(const char *path) {
  char real[PATH_MAX];
  return realpath(path, real) ? g_strdup(real) : NULL;
}

gint64 incline_file_get_time(const char *path) {
  const gint64 nanoseconds = 1000000000;
  struct stat status;
  return stat(path, &status) == 0 ? status.st_mtim.tv_sec * nanoseconds + status.st_mtim.tv_nsec : -1;
}

gboolean incline_file_exists_in(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

void incline_file_mend_case(char *path) {
  if (g_file_test(path, G_FILE_TEST_EXISTS) || !path[1])
    return;
  for (char *part = path + 1, *end; *part; part = end + (*end == '/')) {
    end = part + strcspn(part, "/");
    g_autofree char *so_far = g_strndup(path, (gsize)(end - path));
    if (g_file_test(so_far, G_FILE_TEST_EXISTS))
      continue;
    g_autofree char *above = g_strndup(path, (gsize)(part - path));
    g_autoptr(GDir) folder = g_dir_open(above, 0, NULL);
    const char *name = folder ? g_dir_read_name(folder) : NULL;
    while (name && g_ascii_strcasecmp(name, so_far + strlen(above)) != 0)
      name = g_dir_read_name(folder);
    if (!name)
      return;
    memcpy(part, name, (gsize)(end - part));
  }
}

void incline_file_blame(const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, "%s: ", name);
}
