#pragma once

#include <glib.h>

/* One line on standard error, with any control characters made visible. */
void incline_complain(const char *text);
