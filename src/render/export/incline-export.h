/* Turns a sheet into a PNG, an SVG or a PDF. */
#pragma once

#include "incline-sheet.h"

#define INCLINE_MAX_EXPORT_PIXELS 2e9

typedef enum { INCLINE_FORMAT_PNG, INCLINE_FORMAT_SVG, INCLINE_FORMAT_PDF } InclineFormat;

/* By the name's ending, or else `otherwise`. */
InclineFormat incline_format_of_path(const char *path, InclineFormat otherwise);

/* ".png", ".svg" or ".pdf" */
const char *incline_format_get_ending(InclineFormat format);

/* Sets the size in whole pixels. FALSE if that is past the limit. */
gboolean incline_export_measure(const InclineSheet *sheet, double scale, InclineFormat format,
                                InclinePoint *size, GError **error);

/* These block. `progress` may be NULL. */
gboolean incline_export_write(const InclineSheet *sheet, double scale, InclineFormat format,
                              GOutputStream *stream, InclineProgress *progress, GCancellable *cancellable,
                              GError **error);

/* Replaces the file only once the picture is whole, and never if it is an input. An error names the file. */
gboolean incline_export_save(const InclineSheet *sheet, double scale, InclineFormat format, const char *path,
                             InclineProgress *progress, GCancellable *cancellable, GError **error);
