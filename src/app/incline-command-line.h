/* The window program's options. They travel as a dictionary to the instance that is running. */
#pragma once

#include "incline-window.h"

void incline_command_line_add_options(GApplication *application);

/* Checks them, and makes their paths absolute, since the running instance has another working folder. */
gboolean incline_command_line_prepare(GVariantDict *options, GError **error);

/* The result borrows its strings from `options`, which may be NULL. */
InclineOpening incline_command_line_read(GVariant *options);
void incline_command_line_clear_opening(InclineOpening *opening);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineOpening, incline_command_line_clear_opening)
