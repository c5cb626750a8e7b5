/* Turns a sheet into a PNG, an SVG or a PDF. */
#pragma once

#include "incline-format.h"
#include "incline-sheet.h"

#define INCLINE_MAX_EXPORT_PIXELS 2e9

/* Sets the size in whole pixels, for a sheet of `sheet_size`. FALSE if that is past the limit. */
gboolean incline_export_measure(InclinePoint sheet_size, double scale, InclineFormat format,
                                InclinePoint *size, GError **error);

/* These block. `progress` may be NULL. */
gboolean incline_export_write(const InclineSheet *sheet, double scale, InclineFormat format,
                              GOutputStream *stream, InclineProgress *progress, GCancellable *cancellable,
                              GError **error);

/* Replaces the file only once the picture is whole, and never if it belongs to the input or its name promises
 * another format. "-" is standard output. An error names the file. */
gboolean incline_export_save(const InclineSheet *sheet, double scale, InclineFormat format, const char *path,
                             InclineProgress *progress, GCancellable *cancellable, GError **error);
