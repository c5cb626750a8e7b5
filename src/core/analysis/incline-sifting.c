/* The best order is too hard to find, so each thing is moved to its best place until none moves. Then a few
 * are thrown elsewhere and all settle again, which is kept if it is better. */
#include "incline-sifting.h"

#include <string.h>

enum {
  THROWN_AT_ONCE = 3,
  THROWS_PER_THING = 30, /* so many find the very best order for the folders of Abseil and Arm NN */
  MOST_WORK = 1000000,   /* places that the throws may try, which bounds their time */
};

/* What a thing has to do with one other. */
typedef struct {
  guint other;
  gint64 excess; /* the includes that it has of the other, less those that the other has of it */
} Pull;

typedef struct {
  guint count;
  guint *order;
  guint *place;      /* per thing: in `order` */
  Pull *pulls;       /* thing by thing */
  guint *first_pull; /* per thing, and one more */
  GQueue unsettled;  /* things whose best place may have changed */
  guint8 *is_unsettled;
  gint64 *excess_at; /* per place: zero, except while one thing looks for its place */
  gint64 gain; /* the includes that all moves so far have turned forwards, less those turned backwards */
  gsize work;
} Sifter;

static void list_pulls(Sifter *self, const GArray *dependencies) {
  const InclineDependency *all = (const InclineDependency *)dependencies->data;
  for (guint i = 0; i < dependencies->len; i++) {
    self->first_pull[all[i].from]++;
    self->first_pull[all[i].to]++;
  }
  for (guint thing = 0; thing < self->count; thing++)
    self->first_pull[thing + 1] += self->first_pull[thing];
  for (guint i = 0; i < dependencies->len; i++) {
    self->pulls[--self->first_pull[all[i].from]] = (Pull){all[i].to, all[i].count};
    self->pulls[--self->first_pull[all[i].to]] = (Pull){all[i].from, -(gint64)all[i].count};
  }
}

static void unsettle(Sifter *self, guint thing) {
  if (!self->is_unsettled[thing])
    g_queue_push_tail(&self->unsettled, GUINT_TO_POINTER(thing));
  self->is_unsettled[thing] = TRUE;
}

static void move(Sifter *self, guint thing, guint to) {
  guint from = self->place[thing];
  for (guint i = self->first_pull[thing]; i < self->first_pull[thing + 1]; i++) {
    guint other_place = self->place[self->pulls[i].other];
    if (other_place >= MIN(from, to) && other_place <= MAX(from, to))
      self->gain += to < from ? self->pulls[i].excess : -self->pulls[i].excess;
    unsettle(self, self->pulls[i].other);
  }
  for (guint place = from; place != to;) {
    guint next = to < from ? place - 1 : place + 1;
    self->order[place] = self->order[next];
    self->place[self->order[place]] = place;
    place = next;
  }
  self->order[to] = thing;
  self->place[thing] = to;
}

typedef struct {
  guint place;
  gint64 gain;
} Choice;

/* Passes the others one by one, up or down as far as `last`. Of places that are as good, the nearest is
 * taken. */
static void look_for_place(Sifter *self, guint start, guint last, Choice *best) {
  gint64 gain = 0;
  for (guint place = start; place != last; self->work++) {
    place = last < start ? place - 1 : place + 1;
    gain += last < start ? self->excess_at[place] : -self->excess_at[place];
    self->excess_at[place] = 0;
    if (gain > best->gain)
      *best = (Choice){place, gain};
  }
}

static void settle(Sifter *self) {
  while (!g_queue_is_empty(&self->unsettled)) {
    guint thing = GPOINTER_TO_UINT(g_queue_pop_head(&self->unsettled));
    self->is_unsettled[thing] = FALSE;
    guint start = self->place[thing], highest = start, lowest = start;
    for (guint i = self->first_pull[thing]; i < self->first_pull[thing + 1]; i++) {
      guint place = self->place[self->pulls[i].other];
      self->excess_at[place] += self->pulls[i].excess;
      highest = MIN(highest, place);
      lowest = MAX(lowest, place);
    }
    Choice best = {.place = start};
    look_for_place(self, start, highest, &best);
    look_for_place(self, start, lowest, &best);
    if (best.gain > 0)
      move(self, thing, best.place);
  }
}

static void take_order(Sifter *self, const guint *order) {
  for (guint place = 0; place < self->count; place++) {
    self->order[place] = order[place];
    self->place[order[place]] = place;
  }
  self->gain = 0;
  self->work += self->count;
}

/* Throws go on from an order that is just as good as `best`, since a better one may lie beyond it. */
static void throw_and_settle(Sifter *self, guint *best) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autofree guint *as_good = g_memdup2(best, self->count * sizeof(guint));
  self->work = 0;
  for (guint round = 0; round < THROWS_PER_THING * self->count && self->work < MOST_WORK; round++) {
    take_order(self, as_good);
    for (guint i = 0; i < THROWN_AT_ONCE; i++) {
      guint thing = (guint)g_rand_int_range(dice, 0, (gint32)self->count);
      move(self, thing, (guint)g_rand_int_range(dice, 0, (gint32)self->count));
      unsettle(self, thing);
    }
    settle(self);
    if (self->gain >= 0)
      memcpy(as_good, self->order, self->count * sizeof(guint));
    if (self->gain > 0)
      memcpy(best, self->order, self->count * sizeof(guint));
  }
}

void incline_sift(guint *order, guint count, const GArray *dependencies) {
  g_return_if_fail(order && dependencies);
  g_autofree guint *tried = incline_indices_new(count);
  g_autofree guint *place = incline_indices_new(count);
  g_autofree Pull *pulls = g_new0(Pull, 2 * dependencies->len + 1);
  g_autofree guint *first_pull = g_new0(guint, count + 1);
  g_autofree guint8 *is_unsettled = g_new0(guint8, count + 1);
  g_autofree gint64 *excess_at = g_new0(gint64, count + 1);
  Sifter self = {count, tried, place, pulls, first_pull, G_QUEUE_INIT, is_unsettled, excess_at};
  list_pulls(&self, dependencies);
  take_order(&self, order);
  for (guint i = 0; i < count; i++)
    unsettle(&self, order[i]);
  settle(&self);
  memcpy(order, tried, count * sizeof(guint));
  throw_and_settle(&self, order);
}
