/* Lets the user choose what to export, with a preview. It keeps the choices while hidden, and leaves the work
 * to the window's actions "win.save-picture" and "win.copy-picture". */
#pragma once

#include "incline-export.h"
#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_EXPORT_DIALOG (incline_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(InclineExportDialog, incline_export_dialog, INCLINE, EXPORT_DIALOG, GtkWindow)

InclineExportDialog *incline_export_dialog_new(GtkWindow *parent, InclineViewState *state);

/* What the state shows now, as chosen; it must show a picture. The caller clears the spec. */
InclineSheetSpec incline_export_dialog_get_spec(InclineExportDialog *self);
double incline_export_dialog_get_scale(InclineExportDialog *self);
InclineFormat incline_export_dialog_get_format(InclineExportDialog *self);
