#include "incline-first-screen.h"

/* So many positions are tried along each axis. */
enum { STEPS = 128 };

/* What a view scores for each box. A name that its edge clips is worse than one that is not seen at all. */
enum { WHOLE_NAME = 8, WHOLE_UNNAMED = 1, CLIPPED_NAME = -1 };

typedef struct {
  InclineRect centres;
  int changes[STEPS + 1][STEPS + 1]; /* summed from the top left, they give each position's score */
} Scores;

/* The centres of the views that hold all of the box. */
static InclineRect centres_holding(InclineRect box, InclinePoint size) {
  return (InclineRect){box.x1 - size.x / 2, box.y1 - size.y / 2, box.x0 + size.x / 2, box.y0 + size.y / 2};
}

static InclineRect centres_touching(InclineRect box, InclinePoint size) {
  return (InclineRect){box.x0 - size.x / 2, box.y0 - size.y / 2, box.x1 + size.x / 2, box.y1 + size.y / 2};
}

static double to_step(double value, double low, double high) {
  return (value - low) / MAX(high - low, 1e-3) * (STEPS - 1);
}

static void add_score(Scores *self, InclineRect where, int score) {
  InclineRect all = self->centres;
  int x0 = (int)CLAMP(ceil(to_step(where.x0, all.x0, all.x1)), 0, STEPS),
      y0 = (int)CLAMP(ceil(to_step(where.y0, all.y0, all.y1)), 0, STEPS),
      x1 = (int)CLAMP(floor(to_step(where.x1, all.x0, all.x1)) + 1, 0, STEPS),
      y1 = (int)CLAMP(floor(to_step(where.y1, all.y0, all.y1)) + 1, 0, STEPS);
  if (x0 >= x1 || y0 >= y1)
    return;
  self->changes[y0][x0] += score;
  self->changes[y0][x1] -= score;
  self->changes[y1][x0] -= score;
  self->changes[y1][x1] += score;
}

/* Of equally good positions, the nearest to `wish`. */
static InclinePoint find_best(const Scores *self, InclinePoint wish) {
  InclineRect all = self->centres;
  InclinePoint best = wish;
  int best_score = G_MININT, scores[STEPS] = {0};
  for (int y = 0; y < STEPS; y++)
    for (int x = 0, row = 0; x < STEPS; x++) {
      row += self->changes[y][x];
      scores[x] += row;
      InclinePoint position = {all.x0 + incline_rect_width(all) * x / (STEPS - 1),
                               all.y0 + incline_rect_height(all) * y / (STEPS - 1)};
      gboolean is_as_good_and_nearer = scores[x] == best_score && incline_point_distance(position, wish) <
                                                                      incline_point_distance(best, wish);
      if (scores[x] > best_score || is_as_good_and_nearer) {
        best = position;
        best_score = scores[x];
      }
    }
  return best;
}

InclinePoint incline_first_screen_find(const InclineScene *scene, InclinePoint size, InclineRect centres,
                                       InclineRect anchor) {
  g_return_val_if_fail(scene != NULL && !incline_rect_is_empty(centres), (InclinePoint){0});
  g_autofree Scores *scores = g_new0(Scores, 1);
  InclinePoint wish = {centres.x0, centres.y0};
  scores->centres = (InclineRect){centres.x0, centres.y0, centres.x1, centres.y0};
  if (!incline_rect_is_empty(anchor)) {
    InclineRect holding = centres_holding(anchor, size);
    wish = incline_rect_centre(anchor);
    if (holding.x0 > holding.x1 || holding.y0 > holding.y1)
      return incline_rect_nearest(centres, wish);
    scores->centres = incline_rect_around(
        (InclinePoint[]){incline_rect_nearest(centres, (InclinePoint){holding.x0, holding.y0}),
                         incline_rect_nearest(centres, (InclinePoint){holding.x1, holding.y1})},
        2);
  }
  g_autoptr(GArray) nodes =
      incline_rect_index_query(scene->box_index, centres_touching(scores->centres, size));
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    gboolean is_named = scene->graph->nodes[node].name != NULL;
    add_score(scores, centres_holding(scene->boxes[node], size),
              is_named ? WHOLE_NAME - CLIPPED_NAME : WHOLE_UNNAMED);
    add_score(scores, centres_touching(scene->boxes[node], size), is_named ? CLIPPED_NAME : 0);
  }
  return find_best(scores, wish);
}
