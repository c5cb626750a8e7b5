/* Saves and copies a window's pictures and tables, in the background. An export that is under way outlives
 * its window. */
#pragma once

#include "incline-banner.h"
#include "incline-export-dialog.h"

#define INCLINE_TYPE_EXPORTER (incline_exporter_get_type())
G_DECLARE_FINAL_TYPE(InclineExporter, incline_exporter, INCLINE, EXPORTER, GObject)

/* The banners are for its progress and its outcome. The window must drop the result before it goes. */
InclineExporter *incline_exporter_new(GtkWindow *window, InclineViewState *state, InclineBanner *progress,
                                      InclineBanner *message);

/* These three need a picture on show. The last two go by the dialog's choices. */
void incline_exporter_show_dialog(InclineExporter *self);
void incline_exporter_save_picture(InclineExporter *self);
void incline_exporter_copy_picture(InclineExporter *self);

/* Takes `csv`, and asks where to save it, suggesting `name`. */
void incline_exporter_save_table(InclineExporter *self, GString *csv, const char *name);

/* Keeps a reference, and asks where to save their patch. */
void incline_exporter_save_patch(InclineExporter *self, InclineVerdicts *verdicts);

/* NULL until it has been needed. Borrowed. */
InclineExportDialog *incline_exporter_get_dialog(InclineExporter *self);

gboolean incline_exporter_is_busy(InclineExporter *self);
