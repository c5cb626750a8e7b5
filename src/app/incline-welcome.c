#include "incline-welcome.h"

#include "incline-recent.h"
#include "incline-resources.h"

enum { MAX_RECENT = 5 };

struct _InclineWelcome {
  GtkBox parent;
  GtkWidget *recent_section;
  GtkBox *recent;
  char *listed; /* the URIs in it */
};

G_DEFINE_FINAL_TYPE(InclineWelcome, incline_welcome, GTK_TYPE_BOX)

static GtkWidget *label_new(const char *text, PangoEllipsizeMode ellipsize, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", ellipsize,
                                  "max-width-chars", 50, NULL);
  gtk_widget_add_css_class(label, style);
  return label;
}

static void add_recent_button(InclineWelcome *self, const InclineRecentItem *item) {
  GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(lines), label_new(item->name, PANGO_ELLIPSIZE_MIDDLE, "recent-name"));
  gtk_box_append(GTK_BOX(lines), label_new(item->location, PANGO_ELLIPSIZE_START, "aside"));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE, "action-target",
                                   g_variant_new_string(item->uri), "action-name", "win.open-uri", NULL);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                 gtk_widget_get_first_child(lines), NULL, -1);
  gtk_box_append(self->recent, button);
}

static void list_recent(InclineWelcome *self) {
  g_autoptr(GArray) items = incline_recent_list(MAX_RECENT);
  g_autoptr(GString) listed = g_string_new(NULL);
  for (guint i = 0; i < items->len; i++)
    g_string_append_printf(listed, "%s\n", g_array_index(items, InclineRecentItem, i).uri);
  /* Any program may change the list, and a button must not go from under the pointer for nothing. */
  if (g_strcmp0(listed->str, self->listed) == 0)
    return;
  g_free(self->listed);
  self->listed = g_strdup(listed->str);
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->recent)));)
    gtk_box_remove(self->recent, old);
  for (guint i = 0; i < items->len; i++)
    add_recent_button(self, &g_array_index(items, InclineRecentItem, i));
  gtk_widget_set_visible(self->recent_section, items->len > 0);
}

static void incline_welcome_dispose(GObject *object) {
  g_clear_pointer(&INCLINE_WELCOME(object)->listed, g_free);
  gtk_widget_dispose_template(GTK_WIDGET(object), INCLINE_TYPE_WELCOME);
  G_OBJECT_CLASS(incline_welcome_parent_class)->dispose(object);
}

static void incline_welcome_class_init(InclineWelcomeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_welcome_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("welcome.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineWelcome, recent_section);
  gtk_widget_class_bind_template_child(widget_class, InclineWelcome, recent);
}

static void incline_welcome_init(InclineWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(list_recent), self,
                          G_CONNECT_SWAPPED);
  list_recent(self);
}
