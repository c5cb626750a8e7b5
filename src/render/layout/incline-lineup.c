#include "incline-lineup.h"

/* Stops have two ends each: one that arrows start from, and one that they end at. */
static guint get_tail_end(const InclineArrow *arrow) {
  return 2 * arrow->from;
}

static guint get_head_end(const InclineArrow *arrow) {
  return 2 * arrow->to + 1;
}

guint64 *incline_arrows_find_bundles(const InclineArrow *arrows, guint n_arrows, const InclineStop *stops,
                                     guint n_stops) {
  g_autofree guint *n_at_end = g_new0(guint, (gsize)2 * n_stops + 1);
  for (const InclineArrow *arrow = arrows; arrow < arrows + n_arrows; arrow++) {
    guint n_passes = incline_arrow_count_passes(arrow, stops);
    n_at_end[get_tail_end(arrow)] += n_passes;
    n_at_end[get_head_end(arrow)] += n_passes;
  }
  guint64 *bundles = g_new0(guint64, n_arrows + 1);
  for (guint i = 0; i < n_arrows; i++) {
    guint tail = get_tail_end(&arrows[i]), head = get_head_end(&arrows[i]);
    gboolean runs_from_tail = n_at_end[tail] > n_at_end[head] && !arrows[i].starts_alone;
    guint busier_end = runs_from_tail ? tail : head;
    guint owner = arrows[i].look == INCLINE_NONE ? i : busier_end;
    bundles[i] = (guint64)(owner + 1) << 32 | arrows[i].look;
  }
  return bundles;
}

static int compare_stops(gconstpointer left, gconstpointer right, gpointer stops) {
  const InclineStop *a = (InclineStop *)stops + *(const guint *)left,
                    *b = (InclineStop *)stops + *(const guint *)right;
  return a->line != b->line ? INCLINE_COMPARE(a->line, b->line) : INCLINE_COMPARE(a->box.x0, b->box.x0);
}

static void add_stops(InclineLineup *self) {
  g_autofree guint *order = g_new(guint, self->n_stops + 1);
  for (guint i = 0; i < self->n_stops; i++)
    order[i] = i;
  g_qsort_with_data(order, (int)self->n_stops, sizeof(guint), compare_stops, self->stops);
  for (guint i = 0; i < self->n_stops; i++) {
    const InclineStop *stop = &self->stops[order[i]];
    gboolean is_in_same_column = i > 0 && compare_stops(&order[i - 1], &order[i], self->stops) == 0;
    self->leader[order[i]] = is_in_same_column ? self->leader[order[i - 1]] : order[i];
    InclineBead bead = {order[i], INCLINE_NONE, incline_rect_centre(stop->box).x,
                        incline_rect_width(stop->box)};
    if (is_in_same_column)
      continue;
    g_array_append_val(self->lines[stop->line], bead);
    self->tops[stop->line] = stop->box.y0;
  }
}

/* The lists are counted first, and then filled in from their ends. */
static void list_arrows(InclineLineup *self) {
  for (guint i = 0; i < self->n_arrows; i++) {
    self->first_arrow[self->leader[self->arrows[i].from]]++;
    self->first_arrow[self->leader[self->arrows[i].to]]++;
  }
  for (guint stop = 1; stop <= self->n_stops; stop++)
    self->first_arrow[stop] += self->first_arrow[stop - 1];
  for (guint i = 0; i < self->n_arrows; i++) {
    self->arrow_list[--self->first_arrow[self->leader[self->arrows[i].from]]] = i;
    self->arrow_list[--self->first_arrow[self->leader[self->arrows[i].to]]] = i;
  }
}

InclineLineup *incline_lineup_new(InclineStop *stops, guint n_stops, const InclineArrow *arrows,
                                  guint n_arrows, double text_size) {
  guint n_lines = 0;
  for (guint i = 0; i < n_stops; i++)
    n_lines = MAX(n_lines, stops[i].line + 1);
  InclineLineup *self = g_new(InclineLineup, 1);
  *self = (InclineLineup){.stops = stops,
                          .arrows = arrows,
                          .n_stops = n_stops,
                          .n_arrows = n_arrows,
                          .n_lines = n_lines,
                          .text_size = text_size,
                          .lines = g_new0(GArray *, n_lines + 1),
                          .tops = g_new0(double, n_lines + 1),
                          .is_threaded = g_new0(guint8, n_arrows + 1),
                          .leader = g_new0(guint, n_stops + 1),
                          .bundles = incline_arrows_find_bundles(arrows, n_arrows, stops, n_stops),
                          .first_arrow = g_new0(guint, n_stops + 1),
                          .arrow_list = g_new0(guint, (gsize)2 * n_arrows + 1),
                          .places = g_new0(guint, n_arrows + 1)};
  for (guint line = 0; line < n_lines; line++)
    self->lines[line] = g_array_new(FALSE, FALSE, sizeof(InclineBead));
  add_stops(self);
  list_arrows(self);
  return self;
}

void incline_lineup_free(InclineLineup *self) {
  for (guint line = 0; line < self->n_lines; line++)
    g_array_unref(self->lines[line]);
  g_free(self->lines);
  g_free(self->tops);
  g_free(self->is_threaded);
  g_free(self->leader);
  g_free(self->bundles);
  g_free(self->first_arrow);
  g_free(self->arrow_list);
  g_free(self->places);
  g_free(self);
}

guint incline_lineup_find_stop(const InclineLineup *self, guint stop) {
  guint place = 0;
  while (incline_lineup_get_bead(self, self->stops[stop].line, place)->stop != self->leader[stop])
    place++;
  return place;
}

const guint *incline_lineup_get_arrows_of(const InclineLineup *self, guint stop, guint *count) {
  guint leader = self->leader[stop];
  *count = self->first_arrow[leader + 1] - self->first_arrow[leader];
  return self->arrow_list + self->first_arrow[leader];
}

static const guint *get_arrows_at(const InclineLineup *self, const InclineBead *bead, guint *count) {
  *count = 1;
  return bead->stop == INCLINE_NONE ? &bead->arrow : incline_lineup_get_arrows_of(self, bead->stop, count);
}

static gboolean runs_below(const InclineLineup *self, guint arrow, guint line) {
  guint from = self->stops[self->arrows[arrow].from].line, to = self->stops[self->arrows[arrow].to].line;
  return self->is_threaded[arrow] && (from <= line) != (to <= line);
}

void incline_lineup_list_spans(const InclineLineup *self, guint line, GArray *spans) {
  guint count = 0, n_spans = 0;
  for (guint place = 0; place < self->lines[line]->len; place++) {
    const guint *arrows = get_arrows_at(self, incline_lineup_get_bead(self, line, place), &count);
    for (guint i = 0; i < count; i++)
      self->places[arrows[i]] = place;
  }
  g_array_set_size(spans, self->n_arrows);
  for (guint place = 0; place < self->lines[line + 1]->len; place++) {
    const guint *arrows = get_arrows_at(self, incline_lineup_get_bead(self, line + 1, place), &count);
    for (guint i = 0; i < count; i++)
      if (runs_below(self, arrows[i], line))
        g_array_index(spans, InclineSpan, n_spans++) = (InclineSpan){self->places[arrows[i]], place};
  }
  g_array_set_size(spans, n_spans);
}

void incline_lineup_unthread(InclineLineup *self, guint arrow) {
  if (!self->is_threaded[arrow])
    return;
  self->is_threaded[arrow] = FALSE;
  guint from = self->stops[self->arrows[arrow].from].line, to = self->stops[self->arrows[arrow].to].line;
  for (guint line = MIN(from, to) + 1; line < MAX(from, to); line++) {
    guint place = 0;
    while (incline_lineup_get_bead(self, line, place)->arrow != arrow)
      place++;
    g_array_remove_index(self->lines[line], place);
  }
}
