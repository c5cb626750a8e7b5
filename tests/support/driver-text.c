#include "driver-text.h"

#include "driver.h"

static GPtrArray *list_mapped(GtkWidget *root, GType type) {
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  GPtrArray *found = g_ptr_array_new();
  g_ptr_array_add(queue, root);
  for (guint i = 0; i < queue->len; i++) {
    if (G_TYPE_CHECK_INSTANCE_TYPE(queue->pdata[i], type))
      g_ptr_array_add(found, queue->pdata[i]);
    for (GtkWidget *child = gtk_widget_get_first_child(queue->pdata[i]); child;
         child = gtk_widget_get_next_sibling(child))
      if (gtk_widget_get_mapped(child))
        g_ptr_array_add(queue, child);
  }
  return found;
}

static const char *text_of(gpointer widget) {
  if (GTK_IS_INSCRIPTION(widget))
    return gtk_inscription_get_text(widget);
  return INCLINE_IS_ROW(widget) ? incline_row_get_content(widget)->text
         : GTK_IS_LABEL(widget) ? gtk_label_get_text(widget)
                                : NULL;
}

gpointer driver_find(gpointer root, GType type, const char *text) {
  g_autoptr(GPtrArray) widgets = list_mapped(root, type);
  for (guint i = 0; i < widgets->len; i++)
    if (!text || g_strcmp0(text_of(widgets->pdata[i]), text) == 0)
      return widgets->pdata[i];
  return NULL;
}

char *driver_read_rows(gpointer root) {
  driver_wait_for_frame(root);
  g_autoptr(GPtrArray) rows = list_mapped(root, INCLINE_TYPE_ROW);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < rows->len; i++)
    g_string_append(g_string_append(text, i ? "|" : ""), text_of(rows->pdata[i]));
  return g_string_free(text, FALSE);
}

gboolean driver_shows_text(gpointer root, const char *text) {
  g_autoptr(GPtrArray) labels = list_mapped(root, GTK_TYPE_WIDGET);
  for (guint i = 0; i < labels->len; i++)
    if (text_of(labels->pdata[i]) && strstr(text_of(labels->pdata[i]), text))
      return TRUE;
  return FALSE;
}
