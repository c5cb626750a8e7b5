/* For tests that check that a program has been ended. */
#pragma once

#include <glib.h>
#include <string.h>

/* Whether the process whose number the text starts with has yet to end. */
static inline gboolean process_is_alive(const char *number) {
  guint64 id = g_ascii_strtoull(number, NULL, 10);
  g_assert_cmpuint(id, >, 0);
  g_autofree char *path = g_strdup_printf("/proc/%" G_GUINT64_FORMAT "/stat", id), *status = NULL;
  return g_file_get_contents(path, &status, NULL, NULL) && !strstr(status, ") Z ");
}
