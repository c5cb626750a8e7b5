/* Saves and copies pictures and tables, in the background. */
#include "incline-window-private.h"

#include "incline-chooser.h"
#include "incline-complain.h"
#include "incline-describe.h"
#include "incline-files.h"
#include "incline-job.h"
#include "incline-output.h"

/* What takes a picture from the clipboard has to hold all of it in memory. */
static const double clipboard_pixels = 64e6;

typedef struct {
  InclineSheet *sheet; /* NULL for a table */
  double scale;
  InclineFormat format;
  InclineDocument *project;
  GArray *ranks;
  char *path; /* NULL for the clipboard */
  InclineProgress *progress;
  GWeakRef window;
} Export;

static void export_free(gpointer data) {
  Export *export = data;
  g_clear_pointer(&export->sheet, incline_sheet_unref);
  g_clear_pointer(&export->project, incline_document_unref);
  g_clear_pointer(&export->ranks, g_array_unref);
  g_free(export->path);
  g_atomic_rc_box_release(export->progress);
  g_weak_ref_clear(&export->window);
  g_free(export);
}

static gboolean save_ranks(const Export *export, GCancellable *cancellable, GError **error) {
  g_autoptr(GString) csv = incline_ranks_to_csv(export->project->graph, export->ranks);
  g_autoptr(InclineOutput) output = incline_output_open(export->path, export->project->graph->inputs, error);
  if (output &&
      g_output_stream_write_all(incline_output_get_stream(output), csv->str, csv->len, NULL, cancellable,
                                error) &&
      incline_output_commit(output, error))
    return TRUE;
  incline_file_blame(export->path, error);
  return FALSE;
}

/* Returns the PNG for the clipboard, or else NULL. */
static void export_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Export *export = data;
  GError *error = NULL;
  g_autoptr(GOutputStream) memory = export->path ? NULL : g_memory_output_stream_new_resizable();
  gboolean done = FALSE;
  if (memory)
    done = incline_export_write(export->sheet, export->scale, export->format, memory, export->progress,
                                cancellable, &error) &&
           g_output_stream_close(memory, NULL, &error);
  else if (export->sheet)
    done = incline_export_save(export->sheet, export->scale, export->format, export->path, export->progress,
                               cancellable, &error);
  else
    done = save_ranks(export, cancellable, &error);
  if (done)
    g_task_return_pointer(
        task, memory ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory)) : NULL,
        (GDestroyNotify)g_bytes_unref);
  else
    g_task_return_error(task, error);
}

static void announce_success(InclineWindow *self, const Export *export, GBytes *png) {
  g_autofree char *name = export->path ? g_filename_display_basename(export->path) : NULL;
  g_autofree char *message =
      name ? g_strdup_printf(_("Saved %s"), name) : g_strdup(_("The picture is on the clipboard."));
  if (png) {
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
  }
  incline_banner_show_message(self->message, INCLINE_BANNER_SUCCESS, message);
}

static void on_exported(GObject *application, GAsyncResult *result, gpointer data) {
  Export *export = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) png = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(InclineWindow) self = g_weak_ref_get(&export->window);
  g_application_release(G_APPLICATION(application));
  if (!self || !self->navigator) {
    if (error && !incline_job_was_cancelled(error))
      incline_complain(error->message);
    return;
  }
  if (self->export_job == g_task_get_cancellable(G_TASK(result))) {
    g_clear_object(&self->export_job);
    incline_banner_hide(self->export_progress);
  }
  if (!error)
    announce_success(self, export, png);
  else if (!incline_job_was_cancelled(error))
    incline_view_state_report(self->state, error->message);
}

/* Takes what `export` holds. An earlier export goes on, since the user has not cancelled it. */
static void start(InclineWindow *self, Export export) {
  GApplication *application = G_APPLICATION(gtk_window_get_application(GTK_WINDOW(self)));
  Export *owned = g_memdup2(&export, sizeof export);
  owned->progress = g_atomic_rc_box_new0(InclineProgress);
  g_weak_ref_init(&owned->window, self);
  g_clear_object(&self->export_job);
  self->export_job = g_cancellable_new();
  incline_banner_show_progress(self->export_progress, _("Exporting…"), owned->progress, self->export_job);
  g_application_hold(application);
  g_autoptr(GTask) task = g_task_new(application, self->export_job, on_exported, NULL);
  g_task_set_check_cancellable(task, FALSE); /* a file that was saved is reported, however late Cancel came */
  g_task_set_task_data(task, owned, export_free);
  g_task_run_in_thread(task, export_in_thread);
}

static InclineExportDialog *get_dialog(InclineWindow *self) {
  if (!self->export_dialog)
    self->export_dialog = incline_export_dialog_new(GTK_WINDOW(self), self->state);
  return self->export_dialog;
}

void incline_window_show_export_dialog(InclineWindow *self) {
  if (self->shown->shows_table)
    incline_window_save_ranks(self);
  else
    gtk_window_present(GTK_WINDOW(get_dialog(self)));
}

static InclineSheet *make_sheet(InclineWindow *self) {
  g_auto(InclineSheetSpec) spec = incline_export_dialog_get_spec(get_dialog(self));
  return incline_sheet_new_for_spec(&spec);
}

static void on_picture_target(GtkWidget *widget, GFile *file) {
  InclineWindow *self = INCLINE_WINDOW(widget);
  char *path = incline_window_get_local_path(self, file);
  if (path)
    start(self, (Export){make_sheet(self), incline_export_dialog_get_scale(get_dialog(self)),
                         incline_format_of_path(path, incline_export_dialog_get_format(get_dialog(self))),
                         .path = path});
}

void incline_window_save_picture(InclineWindow *self) {
  guint centre = incline_focuser_get_centre(self->focuser);
  g_autofree char *subject = centre != INCLINE_NONE
                                 ? incline_describe_name(self->shown->document->graph, centre, FALSE)
                                 : g_strdup(gtk_label_get_text(self->title));
  g_autofree char *name =
      g_strconcat(g_strdelimit(subject, "./:", '-'),
                  incline_format_get_ending(incline_export_dialog_get_format(get_dialog(self))), NULL);
  incline_choose_target(GTK_WIDGET(self), _("Export Picture"), name, on_picture_target);
}

void incline_window_copy_picture(InclineWindow *self) {
  InclineSheet *sheet = make_sheet(self);
  double scale = incline_export_dialog_get_scale(get_dialog(self));
  start(self, (Export){sheet, MIN(scale, sqrt(clipboard_pixels / (sheet->width * sheet->height))),
                       INCLINE_FORMAT_PNG});
}

static void on_ranks_target(GtkWidget *widget, GFile *file) {
  InclineWindow *self = INCLINE_WINDOW(widget);
  InclineDocument *project = self->shown->project;
  char *path = project ? incline_window_get_local_path(self, file) : NULL;
  if (path)
    start(self,
          (Export){.project = incline_document_ref(project),
                   .path = path,
                   .ranks = g_array_copy(self->rank_table ? incline_rank_table_get_rows(self->rank_table)
                                                          : project->ranks)});
}

void incline_window_save_ranks(InclineWindow *self) {
  incline_choose_target(GTK_WIDGET(self), _("Save Table"), "headers.csv", on_ranks_target);
}
