#include "incline-corners.h"

static void append_straight(GArray *points, InclinePoint to) {
  InclinePoint from = g_array_index(points, InclinePoint, points->len - 1);
  if (incline_point_distance(from, to) > 0)
    g_array_append_vals(points, (InclinePoint[]){from, to, to}, 3);
}

void incline_corners_round(const InclinePoint *corners, guint n_corners, double radius, GArray *points) {
  g_return_if_fail(n_corners >= 2);
  g_array_append_val(points, corners[0]);
  for (guint i = 1; i + 1 < n_corners; i++) {
    InclinePoint corner = corners[i];
    double before = incline_point_distance(corners[i - 1], corner),
           after = incline_point_distance(corner, corners[i + 1]);
    /* A stretch between two corners is shared by them. */
    double own = MIN(radius, MIN(i == 1 ? before : before / 2, i + 2 == n_corners ? after : after / 2));
    if (own <= 0) {
      append_straight(points, corner);
      continue;
    }
    InclinePoint start = incline_point_between(corner, corners[i - 1], own / before),
                 end = incline_point_between(corner, corners[i + 1], own / after);
    append_straight(points, start);
    InclinePoint turn[] = {incline_point_between(start, corner, INCLINE_CIRCLE_HANDLE),
                           incline_point_between(end, corner, INCLINE_CIRCLE_HANDLE), end};
    g_array_append_vals(points, turn, G_N_ELEMENTS(turn));
  }
  append_straight(points, corners[n_corners - 1]);
}
