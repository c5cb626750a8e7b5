/* The kinds of file that a picture can be saved as. */
#pragma once

#include "incline-base.h"

typedef enum { INCLINE_FORMAT_PNG, INCLINE_FORMAT_SVG, INCLINE_FORMAT_PDF } InclineFormat;

/* ".png", ".svg" or ".pdf" */
const char *incline_format_get_ending(InclineFormat format);

/* Reads an ending without its dot, in any case. FALSE, with `format` as it was, if it is none of these. */
gboolean incline_format_parse(const char *name, InclineFormat *format);

/* By the name's ending, or else `otherwise`. */
InclineFormat incline_format_of_path(const char *path, InclineFormat otherwise);

/* FALSE if the name promises something other than `format`. An ending that means nothing is no promise. */
gboolean incline_format_check_path(InclineFormat format, const char *path, GError **error);
