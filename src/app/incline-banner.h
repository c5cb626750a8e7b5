/* A line for a message or for the progress of a job. Hidden while it has neither. */
#pragma once

#include "incline-base.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_BANNER (incline_banner_get_type())
G_DECLARE_FINAL_TYPE(InclineBanner, incline_banner, INCLINE, BANNER, GtkBox)

typedef enum { INCLINE_BANNER_ERROR, INCLINE_BANNER_NOTICE, INCLINE_BANNER_SUCCESS } InclineBannerTone;

/* A success goes away by itself. */
void incline_banner_show_message(InclineBanner *self, InclineBannerTone tone, const char *text);

/* A notice with a button, which activates `action` and hides the banner. */
void incline_banner_show_offer(InclineBanner *self, const char *text, const char *label, const char *action);

/* Appears only if the job lasts. `progress` is a reference-counted box. Without `cancellable` it cannot be
 * cancelled. Showing the same job again changes nothing. */
void incline_banner_show_progress(InclineBanner *self, const char *text, InclineProgress *progress,
                                  GCancellable *cancellable);

void incline_banner_hide(InclineBanner *self);

/* NULL while hidden. */
const char *incline_banner_get_text(InclineBanner *self);
