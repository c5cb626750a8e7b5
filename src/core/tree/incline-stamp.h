/* Tells cheaply whether a file is still as it was. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

/* A number that changes with the file, whose reading began at `read_at` (real time). 0, which equals nothing,
 * if the file had changed so shortly before that its clock might not show another change. */
static inline guint64 incline_stamp_make(const struct stat *status, gint64 read_at) {
  const gint64 tick = status->st_ctim.tv_nsec ? G_USEC_PER_SEC / 50 : 2 * G_USEC_PER_SEC;
  gint64 changed_at = (gint64)status->st_ctim.tv_sec * G_USEC_PER_SEC + status->st_ctim.tv_nsec / 1000;
  if (changed_at > read_at - tick)
    return 0;
  const guint64 parts[] = {(guint64)changed_at, (guint64)status->st_mtim.tv_sec, (guint64)status->st_size,
                           status->st_ino};
  guint64 stamp = 0;
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    stamp = (stamp ^ parts[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + 1;
  return stamp;
}

/* Whether the file that `name` leads to from an open folder still has this stamp. */
static inline gboolean incline_stamp_holds(guint64 stamp, int folder, const char *name) {
  struct stat status;
  return stamp && fstatat(folder, name, &status, 0) == 0 && incline_stamp_make(&status, G_MAXINT64) == stamp;
}
