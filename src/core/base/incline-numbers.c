#include "incline-numbers.h"

#include <math.h>
#include <string.h>

gboolean incline_numbers_scan(const char *text, const char *separators, GArray *numbers) {
  for (const char *p = text; *p;) {
    if (!g_ascii_isdigit(*p) && (g_ascii_isspace(*p) || strchr(separators, *p))) {
      p++;
      continue;
    }
    /* Nearly every number of a map is a plain integer, which strtod reads several times slower. */
    const char *end = p;
    double value = 0;
    for (; g_ascii_isdigit(*end); end++)
      value = value * 10 + (*end - '0');
    if (end == p || *end == '.' || *end == 'e' || *end == 'E')
      value = g_ascii_strtod(p, (char **)&end);
    if (end == p || !(fabs(value) <= INCLINE_MAX_COORDINATE))
      return FALSE;
    g_array_append_val(numbers, value);
    p = end;
  }
  return TRUE;
}
