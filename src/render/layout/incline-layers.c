#include "incline-layers.h"

#include "incline-base.h"

#include <string.h>

/* Sifting takes quadratic time. */
enum { MOST_SIFTED = 400, SIFTING_ROUNDS = 8 };

typedef struct {
  guint count;
  const InclineArc *arcs;
  guint *first_arc; /* per thing, and one more */
  guint *n_above;   /* per thing: the arcs that end in it */
  guint *order;     /* the things, such that few arcs run backwards */
} Layering;

static int compare_arcs(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const InclineArc *)a)->upper, ((const InclineArc *)b)->upper);
}

/* Fills `order` from its end with the things as a depth-first walk leaves them. */
static void walk_from(Layering *self, guint start, guint *next_arc, guint *stack, guint *n_left) {
  if (next_arc[start] != INCLINE_NONE)
    return;
  guint height = 0;
  stack[height++] = start;
  next_arc[start] = self->first_arc[start];
  while (height > 0) {
    guint thing = stack[height - 1];
    if (next_arc[thing] == self->first_arc[thing + 1]) {
      self->order[--*n_left] = stack[--height];
      continue;
    }
    guint lower = self->arcs[next_arc[thing]++].lower;
    if (next_arc[lower] == INCLINE_NONE) {
      next_arc[lower] = self->first_arc[lower];
      stack[height++] = lower;
    }
  }
}

static void order_by_walk(Layering *self, guint top) {
  g_autofree guint *next_arc = incline_indices_new(self->count);
  g_autofree guint *stack = incline_indices_new(self->count);
  guint n_left = self->count;
  if (top != INCLINE_NONE)
    walk_from(self, top, next_arc, stack, &n_left);
  for (guint thing = 0; thing < self->count; thing++)
    walk_from(self, thing, next_arc, stack, &n_left);
}

/* Moves one thing to the place where the least weight runs backwards. Returns whether it moved. `excess` has,
 * for each two things, how much more weight leads from the first to the second than back. */
static gboolean sift(Layering *self, const gint64 *excess, guint place) {
  guint thing = self->order[place], best = place;
  const gint64 *over = excess + (gsize)thing * self->count;
  gint64 gain = 0, best_gain = 0;
  for (guint i = place; i-- > 0;) {
    gain += over[self->order[i]];
    if (gain > best_gain) {
      best_gain = gain;
      best = i;
    }
  }
  gain = 0;
  for (guint i = place + 1; i < self->count; i++) {
    gain -= over[self->order[i]];
    if (gain > best_gain) {
      best_gain = gain;
      best = i;
    }
  }
  if (best < place)
    memmove(self->order + best + 1, self->order + best, (place - best) * sizeof(guint));
  else
    memmove(self->order + place, self->order + place + 1, (best - place) * sizeof(guint));
  self->order[best] = thing;
  return best != place;
}

static void order_by_weight(Layering *self) {
  gsize count = self->count;
  g_autofree gint64 *excess = g_new0(gint64, count * count + 1);
  for (const InclineArc *arc = self->arcs; arc < self->arcs + self->first_arc[count]; arc++) {
    excess[arc->upper * count + arc->lower] += arc->weight;
    excess[arc->lower * count + arc->upper] -= arc->weight;
  }
  gboolean moved = TRUE;
  for (int round = 0; moved && round < SIFTING_ROUNDS; round++) {
    moved = FALSE;
    for (guint place = 0; place < count; place++)
      moved |= sift(self, excess, place);
  }
}

/* Each thing goes below all that point at it. Then one with more arcs below than above sinks towards those.
 */
static guint *find_layers(const Layering *self, guint top) {
  guint *layers = g_new0(guint, self->count + 1);
  g_autofree guint *place = incline_indices_new(self->count);
  for (guint i = 0; i < self->count; i++)
    place[self->order[i]] = i;
  for (guint i = 0; i < self->count; i++)
    for (guint thing = self->order[i], a = self->first_arc[thing]; a < self->first_arc[thing + 1]; a++)
      if (place[self->arcs[a].lower] > i)
        layers[self->arcs[a].lower] =
            MAX(layers[self->arcs[a].lower], layers[thing] + !self->arcs[a].may_be_level);
  for (guint i = self->count; i-- > 0;) {
    guint thing = self->order[i], lowest = INCLINE_NONE, n_below = 0;
    for (guint a = self->first_arc[thing]; a < self->first_arc[thing + 1]; a++)
      if (place[self->arcs[a].lower] > i) {
        lowest = MIN(lowest, layers[self->arcs[a].lower] - !self->arcs[a].may_be_level);
        n_below += !self->arcs[a].may_be_level;
      }
    if (thing != top && n_below > self->n_above[thing])
      layers[thing] = lowest;
  }
  return layers;
}

/* Drops empty layers, and merges the pairs that hold least. */
static void merge_layers(guint *layers, guint count, guint most_layers) {
  g_autofree guint *sizes = g_new0(guint, count + 1);
  g_autofree guint *merged = g_new0(guint, count + 1);
  for (guint thing = 0; thing < count; thing++)
    sizes[layers[thing]]++;
  guint n_layers = 0;
  for (guint limit = 0; limit == 0 || n_layers > most_layers; limit += 1 + limit / 8) {
    n_layers = 0;
    for (guint layer = 0, held = 0; layer < count; layer++) {
      if (sizes[layer] > 0 && (n_layers == 0 || held + sizes[layer] > limit)) {
        n_layers++;
        held = 0;
      }
      held += sizes[layer];
      merged[layer] = n_layers - 1;
    }
  }
  for (guint thing = 0; thing < count; thing++)
    layers[thing] = merged[layers[thing]];
}

guint *incline_layers_assign(guint count, GArray *arcs, guint top, guint most_layers) {
  g_return_val_if_fail(arcs && most_layers > 0, NULL);
  g_array_sort(arcs, compare_arcs);
  g_autofree guint *first_arc = g_new0(guint, count + 1);
  g_autofree guint *n_above = g_new0(guint, count + 1);
  g_autofree guint *order = incline_indices_new(count);
  Layering self = {.count = count,
                   .arcs = (InclineArc *)arcs->data,
                   .first_arc = first_arc,
                   .n_above = n_above,
                   .order = order};
  for (guint a = 0; a < arcs->len; a++) {
    first_arc[self.arcs[a].upper + 1]++;
    n_above[self.arcs[a].lower] += !self.arcs[a].may_be_level;
  }
  for (guint thing = 0; thing < count; thing++)
    first_arc[thing + 1] += first_arc[thing];
  order_by_walk(&self, top);
  if (top == INCLINE_NONE && arcs->len > 0 && count <= MOST_SIFTED)
    order_by_weight(&self);
  guint *layers = find_layers(&self, top);
  merge_layers(layers, count, most_layers);
  return layers;
}
