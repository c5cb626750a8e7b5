#include "driver-text.h"

#include "driver.h"

/* In reading order. */
static GPtrArray *list_mapped(GtkWidget *root) {
  g_autoptr(GPtrArray) stack = g_ptr_array_new();
  GPtrArray *found = g_ptr_array_new();
  g_ptr_array_add(stack, root);
  while (stack->len > 0) {
    GtkWidget *widget = g_ptr_array_steal_index(stack, stack->len - 1);
    g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child;
         child = gtk_widget_get_prev_sibling(child))
      if (gtk_widget_get_mapped(child))
        g_ptr_array_add(stack, child);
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
  g_autoptr(GPtrArray) widgets = list_mapped(root);
  for (guint i = 0; i < widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE(widgets->pdata[i], type) &&
        (!text || g_strcmp0(text_of(widgets->pdata[i]), text) == 0))
      return widgets->pdata[i];
  return NULL;
}

gpointer driver_find_button(gpointer root, const char *action) {
  g_autoptr(GPtrArray) widgets = list_mapped(root);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_BUTTON(widgets->pdata[i]) &&
        g_strcmp0(gtk_actionable_get_action_name(widgets->pdata[i]), action) == 0)
      return widgets->pdata[i];
  return NULL;
}

gpointer driver_find_reasons_button(gpointer panel) {
  return driver_find(gtk_widget_get_last_child(panel), GTK_TYPE_TOGGLE_BUTTON, NULL);
}

static char *read_rows(gpointer root, gboolean in_full) {
  driver_wait_for_frame(root);
  g_autoptr(GPtrArray) widgets = list_mapped(root);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < widgets->len; i++) {
    gpointer widget = widgets->pdata[i];
    if (!INCLINE_IS_ROW(widget) && !gtk_widget_has_css_class(widget, "list-heading"))
      continue;
    g_autofree char *words =
        in_full && INCLINE_IS_ROW(widget) ? incline_row_speak(widget) : g_strdup(text_of(widget));
    if (words)
      g_string_append(g_string_append(text, text->len ? "|" : ""), words);
  }
  return g_string_free(text, FALSE);
}

char *driver_read_rows(gpointer root) {
  return read_rows(root, FALSE);
}

char *driver_read_rows_in_full(gpointer root) {
  return read_rows(root, TRUE);
}

gboolean driver_shows_text(gpointer root, const char *text) {
  g_autoptr(GPtrArray) widgets = list_mapped(root);
  for (guint i = 0; i < widgets->len; i++)
    if (text_of(widgets->pdata[i]) && strstr(text_of(widgets->pdata[i]), text))
      return TRUE;
  return FALSE;
}
