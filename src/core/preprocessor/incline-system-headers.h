/* The names that nearly always mean a header of the system, whatever a project calls its own files. */
#pragma once

#include <glib.h>

/* Whether C, C++, POSIX or a common system has a header of this name, such as "time.h" or "sys/stat.h". */
gboolean incline_is_system_header(const char *name);
