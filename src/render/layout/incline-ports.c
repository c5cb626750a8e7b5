#include "incline-ports.h"

/* In sizes of the text: between ports if there is room, the least at which arrowheads are told apart, and
 * what a box's two round corners take. */
static const double usual_spacing = 0.8, least_spacing = 0.55, corners = 0.8;

static int compare_sides(const InclinePort *a, const InclinePort *b) {
  return a->stop != b->stop ? INCLINE_COMPARE(a->stop, b->stop) : a->below - b->below;
}

static int compare_headings(gconstpointer left, gconstpointer right, gpointer unused) {
  const InclinePort *a = left, *b = right;
  if (compare_sides(a, b) != 0)
    return compare_sides(a, b);
  return a->towards != b->towards ? INCLINE_COMPARE(a->towards, b->towards)
                                  : INCLINE_COMPARE(a->kind, b->kind);
}

static int compare_kinds(gconstpointer a, gconstpointer b, gpointer unused) {
  return INCLINE_COMPARE(((const InclinePort *)a)->kind, ((const InclinePort *)b)->kind);
}

/* With the end before it. */
static gboolean shares_a_port(const InclinePort *end) {
  return end[-1].kind == end->kind && end->kind != INCLINE_NONE;
}

static guint count_steps(const InclinePort *ends, guint count) {
  guint n_steps = 0;
  for (guint i = 1; i < count; i++)
    n_steps += !shares_a_port(&ends[i]);
  return n_steps;
}

/* Leaves each kind one port, in the order of where its arrows lead on average. */
static void gather_kinds(InclinePort *ends, guint count) {
  g_qsort_with_data(ends, (int)count, sizeof(InclinePort), compare_kinds, NULL);
  for (guint first = 0, end = 1; first < count; first = end++) {
    double sum = ends[first].towards;
    for (; end < count && shares_a_port(&ends[end]); end++)
      sum += ends[end].towards;
    for (guint i = first; i < end; i++)
      ends[i].towards = sum / (end - first);
  }
  g_qsort_with_data(ends, (int)count, sizeof(InclinePort), compare_headings, NULL);
}

/* The ends are in the order of their headings. Where kinds alternate, each run gets a port of its own if the
 * box is wide enough, so that they do not cross. */
static void place_side(InclinePort *ends, guint count, InclineRect box, double em) {
  double room = MAX(incline_rect_width(box) - corners * em, 0);
  if (count_steps(ends, count) * least_spacing * em > room)
    gather_kinds(ends, count);
  guint n_steps = count_steps(ends, count);
  double step = MIN(usual_spacing * em, room / MAX(n_steps, 1));
  double x = incline_rect_centre(box).x - step * n_steps / 2;
  for (guint i = 0; i < count; i++) {
    if (i > 0 && !shares_a_port(&ends[i]))
      x += step;
    /* In the middle of a pixel a line is sharp. */
    *ends[i].x = CLAMP(floor(x) + 0.5, box.x0, box.x1);
  }
}

void incline_ports_place(GArray *ports, const InclineStop *stops, double text_size) {
  g_array_sort_with_data(ports, compare_headings, NULL);
  InclinePort *all = (InclinePort *)ports->data;
  for (guint first = 0, end = 0; first < ports->len; first = end) {
    while (end < ports->len && compare_sides(&all[first], &all[end]) == 0)
      end++;
    place_side(all + first, end - first, stops[all[first].stop].box, text_size);
  }
}
