/* Shares a height among widgets that can each scroll. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget;    /* passed over if NULL or hidden */
  int least, wanted;    /* pixels; it gets less than the first only if there is not enough for all */
  gboolean comes_first; /* it gets what it wants before the others get more than their least */
} InclineClaim;

/* Places them from the top. The last gets what is left over. */
void incline_share_height(InclineClaim *claims, guint n_claims, int width, int height);

/* The natural height of a widget, which may be NULL or hidden. */
int incline_measure_height(gpointer widget, int width);

/* For a GtkCustomLayout: as wide as the widest child needs, and of any height. GtkPaned cannot hold a child
 * whose height depends on its width. */
void incline_measure_column(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline);
