#include "incline-chooser.h"

#include "incline-base.h"

static const char dialog_key[] = "incline-chooser", callback_key[] = "incline-chosen";

static void dismiss(gpointer dialog) {
  gtk_native_dialog_destroy(dialog);
  g_object_unref(dialog);
}

static GPtrArray *list_files(GtkFileChooser *dialog) {
  g_autoptr(GListModel) model = gtk_file_chooser_get_files(dialog);
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items(model); i++)
    g_ptr_array_add(files, g_list_model_get_item(model, i));
  return files;
}

static void on_response(GObject *asker, int response, GtkFileChooser *dialog) {
  g_autoptr(GPtrArray) files = response == GTK_RESPONSE_ACCEPT ? list_files(dialog) : NULL;
  gboolean takes_several = gtk_file_chooser_get_select_multiple(dialog);
  gpointer chosen = g_object_get_data(G_OBJECT(dialog), callback_key);
  g_object_set_data(asker, dialog_key, NULL);
  if (!files || files->len == 0)
    return;
  if (takes_several)
    ((InclineChosenSeveral *)chosen)(asker, (GFile **)files->pdata, files->len);
  else
    ((InclineChosen *)chosen)(asker, files->pdata[0]);
}

/* The asker owns the dialog, so that closing its window closes the dialog too. */
static GtkFileChooser *create(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                              const char *near, gpointer chosen, gpointer asker) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(title, parent, action, NULL, NULL);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  g_object_set_data(G_OBJECT(dialog), callback_key, chosen);
  g_object_set_data_full(G_OBJECT(asker), dialog_key, dialog, dismiss);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), asker, G_CONNECT_SWAPPED);
  if (near) {
    g_autofree char *path = g_path_get_dirname(near);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  }
  return GTK_FILE_CHOOSER(dialog);
}

static void add_filter(GtkFileChooser *dialog, const char *name, const char *const *patterns) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  for (; *patterns; patterns++)
    gtk_file_filter_add_pattern(filter, *patterns);
  gtk_file_chooser_add_filter(dialog, filter);
}

static void show_for_inputs(GtkFileChooser *dialog) {
  /* A map that was saved from a browser is often named .txt. */
  add_filter(dialog, _("Maps, text files and compile databases"),
             (const char *[]){"*.[mMtT][aAxX][pPtT]", "*.[jJ][sS][oO][nN]", NULL});
  add_filter(dialog, _("Include maps"), (const char *[]){"*__incl.map", NULL});
  add_filter(dialog, _("Doxygen’s pages and graphs"),
             (const char *[]){"*.html", "*.xhtml", "*.htm", "*.svg", NULL});
  add_filter(dialog, _("All files"), (const char *[]){"*", NULL});
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void incline_choose_input(GtkWindow *parent, const char *title, const char *near, InclineChosen *chosen,
                          gpointer asker) {
  show_for_inputs(create(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen, asker));
}

void incline_choose_inputs(GtkWindow *parent, const char *title, const char *near,
                           InclineChosenSeveral *chosen, gpointer asker) {
  GtkFileChooser *dialog = create(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen, asker);
  gtk_file_chooser_set_select_multiple(dialog, TRUE);
  show_for_inputs(dialog);
}

void incline_choose_folder(GtkWindow *parent, const char *title, InclineChosen *chosen, gpointer asker) {
  gtk_native_dialog_show(
      GTK_NATIVE_DIALOG(create(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, chosen, asker)));
}

void incline_choose_target(GtkWindow *parent, const char *title, const char *name, InclineChosen *chosen,
                           gpointer asker) {
  GtkFileChooser *dialog = create(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, chosen, asker);
  gtk_file_chooser_set_current_name(dialog, name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

char *incline_file_get_local_path(GFile *file, GError **error) {
  char *path = g_file_get_path(file);
  if (!path) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _("%s: Only files on this computer can be used"),
                name);
  }
  return path;
}
