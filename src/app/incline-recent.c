#include "incline-recent.h"

static const char recent_name[] = "Incline";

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

GPtrArray *incline_recent_list(guint most) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autolist(GtkRecentInfo) items =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_newest_first);
  for (const GList *item = items; item && paths->len < most; item = item->next) {
    char *path = gtk_recent_info_has_application(item->data, recent_name)
                     ? g_filename_from_uri(gtk_recent_info_get_uri(item->data), NULL, NULL)
                     : NULL;
    if (path)
      g_ptr_array_add(paths, path);
  }
  return paths;
}
