#include "incline-rect-index.h"

#include <stdlib.h>

enum { FAN_OUT = 16, MAX_LEVELS = 9, GRID_BITS = 16 };

/* Level 0 holds the rectangles along a Z-order curve; each higher one the bounds of FAN_OUT below it. */
struct InclineRectIndex {
  guint *numbers;
  InclineRect *levels[MAX_LEVELS];
  guint lengths[MAX_LEVELS];
  guint n_levels;
};

static guint64 spread_bits(guint64 x) {
  x = (x | x << 8) & 0x00ff00ff;
  x = (x | x << 4) & 0x0f0f0f0f;
  x = (x | x << 2) & 0x33333333;
  return (x | x << 1) & 0x55555555;
}

static int compare_keys(const void *a, const void *b) {
  return INCLINE_COMPARE(*(const guint64 *)a, *(const guint64 *)b);
}

static void fill_lowest_level(InclineRectIndex *index, const InclineRect *rects, guint count) {
  InclineRect all = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < count; i++)
    all = incline_rect_union(all, rects[i]);
  double cell = MAX(MAX(incline_rect_width(all), incline_rect_height(all)), 1) / ((1 << GRID_BITS) - 1);
  g_autofree guint64 *keys = g_new(guint64, count + 1);
  guint length = 0;
  for (guint i = 0; i < count; i++) {
    if (incline_rect_is_empty(rects[i]))
      continue;
    InclinePoint centre = incline_rect_centre(rects[i]);
    guint64 column = (guint64)((centre.x - all.x0) / cell), row = (guint64)((centre.y - all.y0) / cell);
    keys[length++] = (spread_bits(column) | spread_bits(row) << 1) << 32 | i;
  }
  qsort(keys, length, sizeof *keys, compare_keys);
  index->numbers = g_new(guint, length + 1);
  index->levels[0] = g_new(InclineRect, length + 1);
  index->lengths[0] = length;
  for (guint i = 0; i < length; i++) {
    index->numbers[i] = (guint)keys[i];
    index->levels[0][i] = rects[index->numbers[i]];
  }
}

InclineRectIndex *incline_rect_index_new(const InclineRect *rects, guint count) {
  InclineRectIndex *index = g_new0(InclineRectIndex, 1);
  fill_lowest_level(index, rects, count);
  guint top = 0;
  for (; index->lengths[top] > FAN_OUT; top++) {
    index->lengths[top + 1] = (index->lengths[top] + FAN_OUT - 1) / FAN_OUT;
    InclineRect *bounds = index->levels[top + 1] = g_new(InclineRect, index->lengths[top + 1]);
    for (guint i = 0; i < index->lengths[top]; i++)
      bounds[i / FAN_OUT] =
          incline_rect_union(i % FAN_OUT ? bounds[i / FAN_OUT] : INCLINE_RECT_EMPTY, index->levels[top][i]);
  }
  index->n_levels = top + 1;
  return index;
}

void incline_rect_index_free(InclineRectIndex *index) {
  for (guint level = 0; level < index->n_levels; level++)
    g_free(index->levels[level]);
  g_free(index->numbers);
  g_free(index);
}

/* Appends positions in level 0. The recursion is at most MAX_LEVELS deep. */
static void collect(const InclineRectIndex *index, guint level, guint first, // NOLINT(misc-no-recursion)
                    InclineRect region, GArray *found) {
  for (guint i = first; i < MIN(first + FAN_OUT, index->lengths[level]); i++) {
    if (!incline_rect_overlaps(index->levels[level][i], region))
      continue;
    if (level == 0)
      g_array_append_val(found, i);
    else
      collect(index, level - 1, i * FAN_OUT, region, found);
  }
}

GArray *incline_rect_index_query(const InclineRectIndex *index, InclineRect region) {
  GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
  collect(index, index->n_levels - 1, 0, region, found);
  for (guint i = 0; i < found->len; i++)
    g_array_index(found, guint, i) = index->numbers[g_array_index(found, guint, i)];
  return found;
}

guint incline_rect_index_nearest(const InclineRectIndex *index, InclinePoint point, double reach) {
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
  collect(index, index->n_levels - 1, 0, incline_rect_grow(incline_rect_around(&point, 1), reach), found);
  guint best = INCLINE_NONE;
  double best_distance = reach, best_area = INFINITY;
  for (guint i = 0; i < found->len; i++) {
    guint position = g_array_index(found, guint, i);
    InclineRect rect = index->levels[0][position];
    double distance = incline_rect_distance(rect, point);
    double area = incline_rect_width(rect) * incline_rect_height(rect);
    if (distance < best_distance || (distance == best_distance && area < best_area)) {
      best = index->numbers[position];
      best_distance = distance;
      best_area = area;
    }
  }
  return best;
}
