#include "incline-exporter.h"

#include "incline-chooser.h"
#include "incline-complain.h"
#include "incline-describe.h"
#include "incline-files.h"
#include "incline-job.h"
#include "incline-target.h"

/* What takes a picture from the clipboard has to hold all of it in memory. */
static const double clipboard_pixels = 64e6;

/* What is to be written: a picture, a table or a patch. */
typedef struct {
  InclineSheetSpec sheet;
  double scale;
  InclineFormat format;
  GString *csv;
  InclineGraph *source; /* of the table */
  InclineVerdicts *verdicts;
  char *path; /* NULL for the clipboard */
  InclineProgress *progress;
  GWeakRef exporter;
} Export;

struct _InclineExporter {
  GObject parent;
  GtkWindow *window;
  InclineViewState *state;
  InclineBanner *progress, *message;
  InclineExportDialog *dialog;
  Export *unnamed;   /* waits for the user to choose a file */
  GCancellable *job; /* of the latest export */
};

G_DEFINE_FINAL_TYPE(InclineExporter, incline_exporter, G_TYPE_OBJECT)

static Export *export_new(InclineExporter *self) {
  Export *export = g_new0(Export, 1);
  export->progress = g_atomic_rc_box_new0(InclineProgress);
  g_weak_ref_init(&export->exporter, self);
  return export;
}

static void export_free(gpointer data) {
  Export *export = data;
  if (export->csv) {
    g_string_free(export->csv, TRUE);
    incline_graph_unref(export->source);
  } else if (export->verdicts) {
    incline_verdicts_unref(export->verdicts);
  } else {
    incline_sheet_spec_clear(&export->sheet);
  }
  g_free(export->path);
  g_atomic_rc_box_release(export->progress);
  g_weak_ref_clear(&export->exporter);
  g_free(export);
}

static GBytes *draw_for_clipboard(const Export *export, const InclineSheet *sheet, GCancellable *cancellable,
                                  GError **error) {
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  double scale = MIN(export->scale, sqrt(clipboard_pixels / (sheet->width * sheet->height)));
  if (!incline_export_write(sheet, scale, INCLINE_FORMAT_PNG, memory, export->progress, cancellable, error))
    return NULL;
  if (!g_output_stream_close(memory, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static void save_patch(const Export *export, GError **error) {
  const InclineGraph *sources[] = {export->verdicts->graph, NULL};
  g_autoptr(InclineOutput) output =
      incline_target_open(export->path, sources, INCLINE_PATCH_SIGNATURE, error);
  if (output)
    incline_verdicts_write_patch(export->verdicts, output, error);
  incline_file_blame(export->path, error);
}

/* Returns the PNG for the clipboard, or else NULL. */
static void export_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Export *export = data;
  GError *error = NULL;
  GBytes *png = NULL;
  g_autoptr(InclineSheet) sheet = export->csv || export->verdicts ? NULL : incline_sheet_new(&export->sheet);
  if (export->verdicts)
    save_patch(export, &error);
  else if (!sheet)
    incline_target_save_table(export->path, export->source, export->csv, cancellable, &error);
  else if (export->path)
    incline_export_save(sheet, export->scale, incline_format_of_path(export->path, export->format),
                        export->path, export->progress, cancellable, &error);
  else
    png = draw_for_clipboard(export, sheet, cancellable, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, png, (GDestroyNotify)g_bytes_unref);
}

static void announce_success(InclineExporter *self, const Export *export, GBytes *png) {
  g_autofree char *name = export->path ? g_filename_display_basename(export->path) : NULL;
  g_autofree char *message =
      name ? g_strdup_printf(_("Saved %s"), name) : g_strdup(_("The picture is on the clipboard."));
  if (png) {
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self->window)), content);
  }
  incline_banner_show_message(self->message, INCLINE_BANNER_SUCCESS, message);
}

static void on_exported(GObject *application, GAsyncResult *result, gpointer data) {
  Export *export = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) png = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(InclineExporter) self = g_weak_ref_get(&export->exporter);
  g_application_release(G_APPLICATION(application));
  if (!self) {
    if (error && !incline_job_was_cancelled(error))
      incline_complain(error->message);
    return;
  }
  if (self->job == g_task_get_cancellable(G_TASK(result))) {
    g_clear_object(&self->job);
    incline_banner_hide(self->progress);
  }
  if (!error)
    announce_success(self, export, png);
  else if (!incline_job_was_cancelled(error))
    incline_view_state_report(self->state, error->message);
}

/* Takes `export`. An earlier one goes on, since the user has not cancelled it. */
static void start(InclineExporter *self, Export *export) {
  GApplication *application = G_APPLICATION(gtk_window_get_application(self->window));
  g_clear_object(&self->job);
  self->job = g_cancellable_new();
  incline_banner_show_progress(self->progress, _("Exporting…"), export->progress, self->job);
  g_application_hold(application);
  g_autoptr(GTask) task = g_task_new(application, self->job, on_exported, NULL);
  g_task_set_check_cancellable(task, FALSE); /* a file that was saved is reported, however late Cancel came */
  g_task_set_task_data(task, export, export_free);
  g_task_run_in_thread(task, export_in_thread);
}

static void on_target_chosen(gpointer asker, GFile *file) {
  InclineExporter *self = asker;
  g_autoptr(GError) error = NULL;
  self->unnamed->path = incline_file_get_local_path(file, &error);
  if (error)
    incline_view_state_report(self->state, error->message);
  else
    start(self, g_steal_pointer(&self->unnamed));
}

/* Takes `export`. */
static void ask_for_target(InclineExporter *self, Export *export, const char *title, const char *name) {
  g_clear_pointer(&self->unnamed, export_free);
  self->unnamed = export;
  incline_choose_target(self->window, title, name, on_target_chosen, self);
}

static InclineExportDialog *make_dialog(InclineExporter *self) {
  if (!self->dialog)
    self->dialog = incline_export_dialog_new(self->window, self->state);
  return self->dialog;
}

static Export *export_new_for_picture(InclineExporter *self) {
  Export *export = export_new(self);
  InclineExportDialog *dialog = make_dialog(self);
  export->sheet = incline_export_dialog_get_spec(dialog);
  export->scale = incline_export_dialog_get_scale(dialog);
  export->format = incline_export_dialog_get_format(dialog);
  return export;
}

void incline_exporter_show_dialog(InclineExporter *self) {
  g_return_if_fail(INCLINE_IS_EXPORTER(self));
  gtk_window_present(GTK_WINDOW(make_dialog(self)));
}

void incline_exporter_save_picture(InclineExporter *self) {
  g_return_if_fail(INCLINE_IS_EXPORTER(self));
  const InclineShown *shown = incline_view_state_get(self->state);
  Export *export = export_new_for_picture(self);
  g_autofree char *subject = shown->showing.centre != INCLINE_NONE
                                 ? incline_describe_name(shown->document->graph, shown->showing.centre, FALSE)
                                 : incline_shown_describe_title(shown);
  g_autofree char *name =
      g_strconcat(g_strdelimit(subject, "./:", '-'), incline_format_get_ending(export->format), NULL);
  ask_for_target(self, export, _("Export Picture"), name);
}

void incline_exporter_copy_picture(InclineExporter *self) {
  g_return_if_fail(INCLINE_IS_EXPORTER(self));
  start(self, export_new_for_picture(self));
}

void incline_exporter_save_table(InclineExporter *self, GString *csv, const char *name) {
  g_return_if_fail(INCLINE_IS_EXPORTER(self) && csv && name);
  Export *export = export_new(self);
  export->csv = csv;
  export->source = incline_graph_ref(incline_view_state_get(self->state)->project_or_map->analysis->graph);
  ask_for_target(self, export, _("Save Table"), name);
}

void incline_exporter_save_patch(InclineExporter *self, InclineVerdicts *verdicts) {
  g_return_if_fail(INCLINE_IS_EXPORTER(self) && verdicts);
  Export *export = export_new(self);
  export->verdicts = incline_verdicts_ref(verdicts);
  ask_for_target(self, export, _("Save Patch"), "includes.patch");
}

InclineExportDialog *incline_exporter_get_dialog(InclineExporter *self) {
  return self->dialog;
}

gboolean incline_exporter_is_busy(InclineExporter *self) {
  return self->job != NULL;
}

static void incline_exporter_finalize(GObject *object) {
  InclineExporter *self = INCLINE_EXPORTER(object);
  if (self->dialog)
    gtk_window_destroy(GTK_WINDOW(self->dialog));
  g_clear_pointer(&self->unnamed, export_free);
  g_clear_object(&self->job);
  G_OBJECT_CLASS(incline_exporter_parent_class)->finalize(object);
}

static void incline_exporter_class_init(InclineExporterClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_exporter_finalize;
}

static void incline_exporter_init(InclineExporter *self) {
}

InclineExporter *incline_exporter_new(GtkWindow *window, InclineViewState *state, InclineBanner *progress,
                                      InclineBanner *message) {
  g_return_val_if_fail(GTK_IS_WINDOW(window) && INCLINE_IS_VIEW_STATE(state), NULL);
  InclineExporter *self = g_object_new(INCLINE_TYPE_EXPORTER, NULL);
  self->window = window;
  self->state = state;
  self->progress = progress;
  self->message = message;
  return self;
}
