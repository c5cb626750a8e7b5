#include "incline-application.h"

#include "incline-command-line.h"
#include "incline-complain.h"
#include "incline-describe-numbers.h"
#include "incline-help.h"
#include "incline-input.h"
#include "incline-open-input.h"
#include "incline-renderer.h"
#include "incline-shortcuts.h"
#include "incline-store.h"
#include "incline-theme.h"
#include "incline-window.h"

#include <stdio.h>
#include <stdlib.h>

struct _InclineApplication {
  GtkApplication parent;
  GSettings *settings;
  char *first_path; /* from the command line */
};

G_DEFINE_FINAL_TYPE(InclineApplication, incline_application, GTK_TYPE_APPLICATION)

static InclineWindow *find_window(InclineApplication *self, GFile *file) {
  for (const GList *item = gtk_application_get_windows(GTK_APPLICATION(self)); item; item = item->next)
    if (INCLINE_IS_WINDOW(item->data) && incline_window_holds(item->data, file))
      return item->data;
  return NULL;
}

static InclineWindow *add_window(InclineApplication *self) {
  return incline_window_new(GTK_APPLICATION(self), self->settings);
}

static InclineWindow *find_or_add_empty_window(InclineApplication *self) {
  InclineWindow *empty = find_window(self, NULL);
  return empty ? empty : add_window(self);
}

static void incline_application_activate(GApplication *application) {
  GtkWindow *active = gtk_application_get_active_window(GTK_APPLICATION(application));
  incline_window_present_when_ready(INCLINE_IS_WINDOW(active) ? INCLINE_WINDOW(active)
                                                              : add_window(INCLINE_APPLICATION(application)));
}

/* Files that are opened at one time. */
typedef struct {
  GPtrArray *files;  /* GFile */
  GVariant *options; /* of the command line, or NULL */
  guint window_id;   /* of the window that the first file is meant for, or 0 */
  GStrv maps;        /* the files' paths, once it is known that all are lone maps; else NULL */
} Batch;

static void batch_free(Batch *batch) {
  g_ptr_array_unref(batch->files);
  g_clear_pointer(&batch->options, g_variant_unref);
  g_strfreev(batch->maps);
  g_free(batch);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

static void open_batch(InclineApplication *self, const Batch *batch) {
  GtkWindow *meant = gtk_application_get_window_by_id(GTK_APPLICATION(self), batch->window_id);
  /* Whoever has closed that window meanwhile no longer wants the files. */
  if (batch->window_id && !meant)
    return;
  g_auto(InclineOpening) options = incline_command_line_read(batch->options);
  options.reading.options.maps = (const char *const *)batch->maps;
  guint n_windows = batch->maps ? 1 : batch->files->len;
  for (guint i = 0; i < n_windows; i++) {
    GFile *file = batch->files->pdata[i];
    if (i == 0 && meant) {
      incline_window_open(INCLINE_WINDOW(meant), file, &options);
      continue;
    }
    InclineWindow *holder = find_window(self, file);
    InclineWindow *window = holder ? holder : find_or_add_empty_window(self);
    if (!holder || batch->options || batch->maps)
      incline_window_open(window, file, &options);
    incline_window_present_when_ready(window);
  }
}

static GStrv list_lone_maps(const GPtrArray *files) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (guint i = 0; i < files->len; i++) {
    const char *path = g_file_peek_path(files->pdata[i]);
    if (!path)
      return NULL;
    g_strv_builder_add(paths, path);
  }
  g_auto(GStrv) list = g_strv_builder_end(paths);
  return incline_input_are_lone_maps((const char *const *)list) ? g_steal_pointer(&list) : NULL;
}

static void examine_in_thread(GTask *task, gpointer self, gpointer data, GCancellable *cancellable) {
  Batch *batch = data;
  batch->maps = list_lone_maps(batch->files);
  g_task_return_boolean(task, TRUE);
}

static void on_examined(GObject *self, GAsyncResult *result, gpointer data) {
  g_autoptr(Batch) batch = data;
  open_batch(INCLINE_APPLICATION(self), batch);
  g_application_release(G_APPLICATION(self));
}

/* Takes `options`. Only the disk tells whether several files share a window, so that is asked in a thread. */
static void open_files(InclineApplication *self, GFile **files, guint n_files, GVariant *options,
                       guint window_id) {
  g_autoptr(Batch) batch = g_new(Batch, 1);
  *batch = (Batch){
      .files = g_ptr_array_new_with_free_func(g_object_unref), .options = options, .window_id = window_id};
  for (guint i = 0; i < n_files; i++)
    g_ptr_array_add(batch->files, g_object_ref(files[i]));
  if (n_files == 1) {
    open_batch(self, batch);
    return;
  }
  /* Without a window, the program would end before the thread does. */
  g_application_hold(G_APPLICATION(self));
  g_autoptr(GTask) task = g_task_new(self, NULL, on_examined, batch);
  g_task_set_task_data(task, g_steal_pointer(&batch), NULL);
  g_task_run_in_thread(task, examine_in_thread);
}

void incline_application_open_from(GtkApplicationWindow *window, GFile **files, guint n_files) {
  g_return_if_fail(INCLINE_IS_WINDOW(window) && n_files > 0);
  open_files(INCLINE_APPLICATION(gtk_window_get_application(GTK_WINDOW(window))), files, n_files, NULL,
             gtk_application_window_get_id(window));
}

/* The hint carries the command line's options, as a printed dictionary, to the instance that is running. */
static void incline_application_open(GApplication *application, GFile **files, int n_files,
                                     const char *hint) {
  GVariant *options =
      hint && hint[0] ? g_variant_parse(G_VARIANT_TYPE_VARDICT, hint, NULL, NULL, NULL) : NULL;
  open_files(INCLINE_APPLICATION(application), files, (guint)n_files, options, 0);
}

/* What "handle-local-options" returns to let the program go on, and the exit status of a refusal. */
enum { GO_ON = -1, REFUSED = 2 };

static int refuse(const char *message) {
  incline_complain(message);
  return REFUSED;
}

static int incline_application_handle_local_options(GApplication *application, GVariantDict *options) {
  if (g_variant_dict_contains(options, "version"))
    return printf("incline %s\n", INCLINE_VERSION) < 0;
  g_autoptr(GError) error = NULL;
  if (!incline_command_line_prepare(options, &error))
    return refuse(error->message);
  g_auto(GStrv) arguments = NULL;
  g_variant_dict_lookup(options, G_OPTION_REMAINING, "^aay", &arguments);
  g_variant_dict_remove(options, G_OPTION_REMAINING);
  g_autoptr(GVariant) given = g_variant_ref_sink(g_variant_dict_end(options));
  g_variant_dict_init(options, NULL);
  gboolean has_options = g_variant_n_children(given) > 0;
  if (!arguments)
    return has_options ? refuse(_("These options need a file or a folder to open.")) : GO_ON;

  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; arguments[i]; i++)
    g_ptr_array_add(files, g_file_new_for_commandline_arg(arguments[i]));
  g_auto(InclineOpening) read = incline_command_line_read(given);
  g_autofree char *path = g_file_get_path(files->pdata[0]);
  read.reading.path = path;
  if (path && files->len == 1 && incline_reading_equal(&read.reading, &(InclineReading){.path = path}))
    INCLINE_APPLICATION(application)->first_path = g_steal_pointer(&path);
  if (!g_application_register(application, NULL, &error))
    return refuse(error->message);
  g_autofree char *hint = has_options ? g_variant_print(given, TRUE) : g_strdup("");
  g_application_open(application, (GFile **)files->pdata, (int)files->len, hint);
  return g_application_get_is_remote(application) ? 0 : GO_ON;
}

static void on_new_window(GSimpleAction *action, GVariant *parameter, gpointer self) {
  incline_window_present_when_ready(add_window(self));
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self) {
  incline_help_show(gtk_application_get_active_window(self));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self) {
  gtk_show_about_dialog(gtk_application_get_active_window(self), "program-name", "Incline", "version",
                        INCLINE_VERSION, "logo-icon-name", INCLINE_APP_ID, "comments",
                        _("Explore the include graphs that Doxygen writes"),
                        /* Translators: say here who or what made the translation. */
                        "translator-credits", _("translator-credits"), NULL);
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
  for (const GList *item = windows; item; item = item->next)
    gtk_window_close(item->data);
}

/* The schema is compiled beside the program's other data, so that no prefix needs the desktop to know it. */
static GSettings *open_settings(void) {
  g_autofree char *folder = incline_find_data("incline", "data");
  g_autoptr(GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
  GSettingsSchemaSource *source = own ? own : g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, INCLINE_APP_ID, TRUE) : NULL;
  if (schema)
    return g_settings_new_full(schema, NULL, NULL);
  g_autofree char *name = g_filename_display_name(folder);
  g_autofree char *message =
      g_strdup_printf(_("Incline is not fully installed: its settings schema is missing from %s."), name);
  _Exit(refuse(message));
}

static void incline_application_startup(GApplication *application) {
  static const GActionEntry actions[] = {
      {"new-window", on_new_window}, {"help", on_help}, {"about", on_about}, {"quit", on_quit}};
  InclineApplication *self = INCLINE_APPLICATION(application);
  /* The map loads on another core while GTK starts. */
  if (self->first_path)
    incline_open_input_prefetch(self->first_path);
  G_APPLICATION_CLASS(incline_application_parent_class)->startup(application);
  incline_renderer_set_up_text();
  self->settings = open_settings();
  incline_theme_start(self->settings, g_application_get_dbus_connection(application));
  gtk_window_set_default_icon_name(INCLINE_APP_ID);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  incline_shortcuts_install(GTK_APPLICATION(self));
}

static void incline_application_shutdown(GApplication *application) {
  incline_store_wait();
  G_APPLICATION_CLASS(incline_application_parent_class)->shutdown(application);
}

static void incline_application_finalize(GObject *object) {
  g_clear_object(&INCLINE_APPLICATION(object)->settings);
  g_free(INCLINE_APPLICATION(object)->first_path);
  G_OBJECT_CLASS(incline_application_parent_class)->finalize(object);
}

static void incline_application_class_init(InclineApplicationClass *class) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_application_finalize;
  application_class->startup = incline_application_startup;
  application_class->shutdown = incline_application_shutdown;
  application_class->activate = incline_application_activate;
  application_class->open = incline_application_open;
  application_class->handle_local_options = incline_application_handle_local_options;
}

static void incline_application_init(InclineApplication *self) {
  incline_command_line_add_options(G_APPLICATION(self));
  g_application_set_option_context_summary(G_APPLICATION(self),
                                           _("Explore the include graphs that Doxygen writes"));
}

InclineApplication *incline_application_new(void) {
  g_set_application_name("Incline");
  incline_describe_always_group_digits();
  return g_object_new(INCLINE_TYPE_APPLICATION, "application-id", INCLINE_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
