#include "incline-share.h"

static gboolean is_shown(gpointer widget) {
  return widget && gtk_widget_get_visible(widget);
}

int incline_measure_height(gpointer widget, int width) {
  int height = 0;
  if (is_shown(widget))
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

void incline_measure_column(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline) {
  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget);
       child && orientation == GTK_ORIENTATION_HORIZONTAL; child = gtk_widget_get_next_sibling(child)) {
    int width = 0;
    gtk_widget_measure(child, orientation, -1, &width, NULL, NULL, NULL);
    *minimum = MAX(*minimum, width);
  }
  *natural = *minimum;
}

/* Raises each size towards its goal, the nearest goals first. Returns what is left of `spare`. */
static int raise_sizes(GtkRequestedSize *sizes, guint n_sizes, int spare) {
  return spare > 0 ? gtk_distribute_natural_allocation(spare, n_sizes, sizes) : spare;
}

void incline_share_height(InclineClaim *claims, guint n_claims, int width, int height) {
  g_autofree GtkRequestedSize *sizes = g_new0(GtkRequestedSize, n_claims);
  int spare = height;
  guint last = 0;
  for (guint i = 0; i < n_claims; i++) {
    if (!is_shown(claims[i].widget)) {
      claims[i].least = claims[i].wanted = 0;
      continue;
    }
    gtk_widget_measure(claims[i].widget, GTK_ORIENTATION_VERTICAL, width, &sizes[i].minimum_size, NULL, NULL,
                       NULL);
    spare -= sizes[i].minimum_size;
    last = i;
  }
  /* GTK raises each `minimum_size` towards its `natural_size`, so the former ends up as the height. */
  enum { TO_THE_LEAST, THE_FIRST_TO_THEIR_WISH, ALL_TO_THEIR_WISH, N_ROUNDS };
  for (int round = TO_THE_LEAST; round < N_ROUNDS; round++) {
    for (guint i = 0; i < n_claims; i++) {
      gboolean in_full =
          round == ALL_TO_THEIR_WISH || (round == THE_FIRST_TO_THEIR_WISH && claims[i].comes_first);
      int goal = in_full ? claims[i].wanted : MIN(claims[i].least, claims[i].wanted);
      sizes[i].natural_size = MAX(goal, sizes[i].minimum_size);
    }
    spare = raise_sizes(sizes, n_claims, spare);
  }
  sizes[last].minimum_size += MAX(spare, 0);
  int y = 0;
  for (guint i = 0; i < n_claims; i++) {
    if (is_shown(claims[i].widget))
      gtk_widget_size_allocate(claims[i].widget, &(GtkAllocation){0, y, width, sizes[i].minimum_size}, -1);
    y += sizes[i].minimum_size;
  }
}
