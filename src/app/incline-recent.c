#include "incline-recent.h"

#include "incline-describe-numbers.h"
#include "incline-describe.h"
#include "incline-map-set.h"
#include "incline-text.h"

/* GTK's file dialog notes every file that was chosen, exports too, in the program's name. Ours have a group.
 */
#define GROUP "incline-inputs"

/* GTK drops the groups if the first byte of their array is zero, as it is where the first name's address is a
 * multiple of 256. Past one character of this, the address is odd. */
static _Alignas(2) const char group_after_padding[] = " " GROUP;

/* Keeps reading the desktop's list away from the first picture. */
enum { DELAY_MS = 400 };

struct _InclineRecent {
  GObject parent;
  char *uri, *name; /* waiting to be noted, or NULL */
  const char *mime_type;
  guint delay;
};

G_DEFINE_FINAL_TYPE(InclineRecent, incline_recent, G_TYPE_OBJECT)

static void note(InclineRecent *self) {
  GtkRecentData data = {.display_name = self->name,
                        .mime_type = (char *)self->mime_type,
                        .app_name = (char *)"Incline",
                        .app_exec = (char *)"incline %u",
                        .groups = (char *[]){(char *)group_after_padding + 1, NULL}};
  if (self->uri)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), self->uri, &data);
  g_clear_pointer(&self->uri, g_free);
  g_clear_pointer(&self->name, g_free);
  g_clear_handle_id(&self->delay, g_source_remove);
}

static void on_delay_ended(gpointer data) {
  InclineRecent *self = data;
  self->delay = 0;
  note(self);
}

static const char *get_mime_type(const InclineDocument *document) {
  if (!incline_document_is_project(document))
    return "text/x-doxygen-map";
  return g_str_has_suffix(document->graph->file, ".json") ? "application/json" : "inode/directory";
}

static void on_opened(InclineRecent *self, const InclineDocument *document) {
  note(self);
  const InclineGraph *graph = document->graph;
  const InclineMapSet *set = graph->map_set;
  const char *path = set ? set->input : graph->file;
  gboolean is_folder_of_maps = set && incline_map_set_find(set, path) == INCLINE_NONE;
  g_autofree char *title = set ? g_filename_display_basename(path) : incline_graph_describe_title(graph);
  g_autofree char *kind =
      set ? incline_describe_count(ngettext("%s map", "%s maps", set->maps->len), set->maps->len)
          : g_strdup(incline_describe_kind(graph->kind));
  self->uri = g_filename_to_uri(path, NULL, NULL);
  self->name = g_strdup_printf("%s · %s", title, kind);
  self->mime_type = is_folder_of_maps ? "inode/directory" : get_mime_type(document);
  self->delay = g_timeout_add_once(DELAY_MS, on_delay_ended, self);
}

static void incline_recent_finalize(GObject *object) {
  note(INCLINE_RECENT(object));
  G_OBJECT_CLASS(incline_recent_parent_class)->finalize(object);
}

static void incline_recent_class_init(InclineRecentClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_recent_finalize;
}

static void incline_recent_init(InclineRecent *self) {
}

InclineRecent *incline_recent_new(InclineNavigator *navigator) {
  g_return_val_if_fail(INCLINE_IS_NAVIGATOR(navigator), NULL);
  InclineRecent *self = g_object_new(INCLINE_TYPE_RECENT, NULL);
  g_signal_connect_object(navigator, "opened", G_CALLBACK(on_opened), self, G_CONNECT_SWAPPED);
  return self;
}

/* One without our group is either older than all that have it, or was only chosen in a dialog, like the
 * sources of a map. Neither is the user's latest work. */
static int compare_latest_work_first(gconstpointer a, gconstpointer b) {
  int by_group = gtk_recent_info_has_group((GtkRecentInfo *)b, GROUP) -
                 gtk_recent_info_has_group((GtkRecentInfo *)a, GROUP);
  if (by_group != 0)
    return by_group;
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void item_clear(gpointer data) {
  InclineRecentItem *item = data;
  g_free(item->uri);
  g_free(item->name);
  g_free(item->location);
}

/* Those that version 0.1 noted have no group, and are known by their type. */
static gboolean is_input(GtkRecentInfo *info) {
  static const char *const types[] = {"text/x-doxygen-map", "inode/directory", NULL};
  return gtk_recent_info_has_group(info, GROUP) ||
         (gtk_recent_info_has_application(info, "Incline") &&
          g_strv_contains(types, gtk_recent_info_get_mime_type(info)));
}

GArray *incline_recent_list(guint most) {
  GArray *items = g_array_new(FALSE, FALSE, sizeof(InclineRecentItem));
  g_array_set_clear_func(items, item_clear);
  g_autolist(GtkRecentInfo) all =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_latest_work_first);
  for (const GList *link = all; link && items->len < most; link = link->next) {
    GtkRecentInfo *info = link->data;
    g_autofree char *location = is_input(info) ? gtk_recent_info_get_uri_display(info) : NULL;
    if (!location)
      continue;
    InclineRecentItem item = {.uri = g_strdup(gtk_recent_info_get_uri(info)),
                              .name = gtk_recent_info_has_group(info, GROUP)
                                          ? incline_text_for_label(gtk_recent_info_get_display_name(info))
                                          : incline_path_describe_title(location),
                              .location = incline_text_for_label(location)};
    g_array_append_val(items, item);
  }
  return items;
}
