#include "incline-welcome.h"

#include "incline-path.h"
#include "incline-resources.h"
#include "incline-text.h"

enum { MAX_RECENT = 5 };
static const char recent_name[] = "Incline";

struct _InclineWelcome {
  GtkBox parent;
  GtkWidget *recent_section;
  GtkBox *recent;
};

G_DEFINE_FINAL_TYPE(InclineWelcome, incline_welcome, GTK_TYPE_BOX)

void incline_recent_add(const char *path, gboolean is_folder) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  GtkRecentData data = {.mime_type = (char *)(is_folder ? "inode/directory" : "text/x-doxygen-map"),
                        .app_name = (char *)recent_name,
                        .app_exec = (char *)"incline %u"};
  if (uri)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_newest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static GtkWidget *label_new(const char *path, PangoEllipsizeMode ellipsize, const char *style) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *printable = incline_text_printable(name);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", printable, "xalign", 0.0, "ellipsize", ellipsize,
                                  "max-width-chars", 50, NULL);
  gtk_widget_add_css_class(label, style);
  return label;
}

static void add_recent_button(InclineWelcome *self, const char *uri, const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(lines), label_new(incline_path_base(path), PANGO_ELLIPSIZE_MIDDLE, "recent-name"));
  gtk_box_append(GTK_BOX(lines), label_new(folder, PANGO_ELLIPSIZE_START, "aside"));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE, "action-target",
                                   g_variant_new_string(uri), "action-name", "win.open-uri", NULL);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                 gtk_widget_get_first_child(lines), NULL, -1);
  gtk_box_append(self->recent, button);
}

static void list_recent(InclineWelcome *self) {
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->recent)));)
    gtk_box_remove(self->recent, old);
  g_autolist(GtkRecentInfo) items =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_newest_first);
  guint count = 0;
  for (const GList *item = items; item && count < MAX_RECENT; item = item->next) {
    const char *uri = gtk_recent_info_get_uri(item->data);
    g_autofree char *path = gtk_recent_info_has_application(item->data, recent_name)
                                ? g_filename_from_uri(uri, NULL, NULL)
                                : NULL;
    if (path) {
      add_recent_button(self, uri, path);
      count++;
    }
  }
  gtk_widget_set_visible(self->recent_section, count > 0);
}

static void incline_welcome_dispose(GObject *object) {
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
