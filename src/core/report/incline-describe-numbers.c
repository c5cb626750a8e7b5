#include "incline-describe-numbers.h"

#include <langinfo.h>

static gboolean adds_commas;

void incline_describe_always_group_digits(void) {
  adds_commas = nl_langinfo(THOUSEP)[0] == '\0' && g_str_equal(nl_langinfo(RADIXCHAR), ".");
}

char *incline_describe_number(guint64 number) {
  enum { GROUP = 3 };
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%'" G_GUINT64_FORMAT, number);
  for (gssize at = (gssize)text->len - GROUP; adds_commas && at > 0; at -= GROUP)
    g_string_insert_c(text, at, ',');
  return g_string_free(text, FALSE);
}

char *incline_describe_count(const char *words, guint64 count) {
  g_autofree char *number = incline_describe_number(count);
  GString *text = g_string_new(words);
  g_string_replace(text, "%s", number, 1);
  return g_string_free(text, FALSE);
}
