#include "incline-labels.h"

void incline_label_set(GtkLabel *label, const char *text) {
  /* Enough for all our own sentences; laying out a longer text from a file would take long. */
  enum { LONGEST = 1000 };
  g_autofree char *start =
      g_utf8_substring(text ? text : "", 0, text ? MIN(g_utf8_strlen(text, -1), LONGEST) : 0);
  if (!g_str_equal(start, gtk_label_get_label(label)))
    gtk_label_set_text(label, start);
  gtk_widget_set_visible(GTK_WIDGET(label), start[0] != '\0');
}

PangoAttrList *incline_label_attributes_new(void) {
  PangoAttrList *attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  return attributes;
}
