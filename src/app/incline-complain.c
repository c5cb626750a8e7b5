#include "incline-complain.h"

#include "incline-text.h"

void incline_complain(const char *text) {
  g_autofree char *printable = incline_text_printable(text);
  g_printerr("incline: %s\n", printable);
}
