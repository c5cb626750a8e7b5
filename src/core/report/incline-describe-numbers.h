/* Numbers as users read them. The caller frees each text. */
#pragma once

#include "incline-base.h"

/* "12,345", grouped as the locale does. */
char *incline_describe_number(guint64 number);

/* `words` with that in place of its one "%s", as in incline_describe_count(ngettext("%s file", "%s files",
 * n), n).
 */
char *incline_describe_count(const char *words, guint64 count);

/* From now on, a locale that does not group digits, as C.UTF-8, gets commas. Scripts rely on such locales, so
 * only the window asks for this. Call it before any thread starts. */
void incline_describe_always_group_digits(void);
