#include "incline-sideways.h"

#include "incline-arrangement.h"

/* In sizes of the text. */
static const double box_height = 1.55, padding = 0.5, box_gap = 0.45, least_step = 0.1, margin = 1.5,
                    channel = 2.6, widest_channel = 9, stack_gap = 1.4, band_padding = 0.5;

/* A column that is too long is dealt onto several stacks. */
enum { MOST_STACKS = 4 };

/* They find the spread of the boxes to less than a pixel in a window. */
enum { HALVINGS = 12 };

typedef struct {
  InclinePlan *plan;
  double em;
  guint *order;    /* the items from the top down */
  guint *row_of;   /* per item */
  guint *n_stacks; /* per row */
  guint *stack_of; /* per item, within its row */
  double *tops;    /* per item */
} Columns;

static double get_stack_width(const Columns *self, guint r) {
  const InclineRow *row = incline_plan_get_row(self->plan, r);
  double width = 0;
  for (guint i = row->first; i < row->first + row->count; i++)
    width = MAX(width, incline_plan_get_item(self->plan, i)->width);
  return ceil((width + 2 * padding) * self->em);
}

static double get_column_width(const Columns *self, guint r) {
  return self->n_stacks[r] * (get_stack_width(self, r) + round(stack_gap * self->em)) -
         round(stack_gap * self->em);
}

/* With the narrowest channels. */
static double measure_width(const Columns *self) {
  double width = (2 * margin - channel) * self->em;
  for (guint r = 0; r < self->plan->rows->len; r++)
    width += get_column_width(self, r) + channel * self->em;
  return width;
}

/* Puts each box below the one before, as near to `scale` times their recorded distance as its column allows.
 * Returns the height of all. */
static double stack_boxes(const Columns *self, double scale) {
  const InclinePlan *plan = self->plan;
  g_autofree double *free_from = g_new0(double, (gsize)MOST_STACKS * plan->rows->len);
  double y = 0, height = round(box_height * self->em);
  for (guint k = 0; k < plan->items->len; k++) {
    guint item = self->order[k], stack = 0;
    double *stacks = free_from + (gsize)MOST_STACKS * self->row_of[item];
    for (guint other = 1; other < self->n_stacks[self->row_of[item]]; other++)
      stack = stacks[other] < stacks[stack] ? other : stack;
    double distance = k ? incline_plan_get_item(plan, item)->wanted -
                              incline_plan_get_item(plan, self->order[k - 1])->wanted
                        : 0;
    y = MAX(y + (distance > 0 ? MAX(distance * scale, least_step * self->em) : 0), stacks[stack]);
    stacks[stack] = y + height + ceil(box_gap * self->em);
    self->stack_of[item] = stack;
    self->tops[item] = y;
  }
  return y + height + 2 * margin * self->em;
}

/* Adds stacks to the longest columns until all is in view. Returns whether it is. */
static gboolean try_size(Columns *self, double em) {
  const InclinePlan *plan = self->plan;
  self->em = em;
  for (guint r = 0; r < plan->rows->len; r++)
    self->n_stacks[r] = 1;
  while (measure_width(self) <= floor(plan->spec->width)) {
    if (stack_boxes(self, 0) <= floor(plan->spec->height))
      return TRUE;
    guint longest = 0;
    for (guint r = 1; r < plan->rows->len; r++)
      if (incline_plan_get_row(plan, r)->count * self->n_stacks[longest] >
          incline_plan_get_row(plan, longest)->count * self->n_stacks[r])
        longest = r;
    /* Only small text is worth breaking a column for. */
    if (em > INCLINE_SCROLLING_TEXT ||
        self->n_stacks[longest] >= MIN(MOST_STACKS, incline_plan_get_row(plan, longest)->count))
      return FALSE;
    self->n_stacks[longest]++;
  }
  return FALSE;
}

static gboolean choose_size(Columns *self) {
  for (int size = incline_arrangement_get_largest_text(self->plan->spec); size >= INCLINE_SMALLEST_TEXT;
       size--)
    if (try_size(self, size))
      return TRUE;
  self->em = INCLINE_SCROLLING_TEXT;
  for (guint r = 0; r < self->plan->rows->len; r++)
    self->n_stacks[r] = 1;
  return measure_width(self) <= floor(self->plan->spec->width);
}

/* Spreads the boxes as far towards their recorded distances as the room allows. Returns their height. */
static double spread_boxes(const Columns *self) {
  double low = 0, high = self->em / INCLINE_LABEL_SIZE / INCLINE_SIDEWAYS_STRETCH;
  for (int i = 0; i < HALVINGS; i++) {
    double middle = (low + high) / 2;
    if (stack_boxes(self, middle) <= floor(self->plan->spec->height))
      low = middle;
    else
      high = middle;
  }
  return stack_boxes(self, low);
}

static void place_columns(const Columns *self) {
  InclinePlan *plan = self->plan;
  InclineScene *scene = plan->scene;
  double em = self->em, height = spread_boxes(self), spare = floor(plan->spec->width) - measure_width(self);
  double added = MIN(spare / MAX(plan->rows->len - 1, 1), (widest_channel - channel) * em);
  scene->text_size = em;
  scene->bounds = (InclineRect){0, 0, floor(plan->spec->width), MAX(floor(plan->spec->height), ceil(height))};
  double x = margin * em + (spare - added * (plan->rows->len - 1)) / 2,
         top = margin * em + (scene->bounds.y1 - height) / 2;
  plan->stops = g_new0(InclineStop, plan->items->len);
  for (guint r = 0, line = 0; r < plan->rows->len; line += self->n_stacks[r++]) {
    const InclineRow *row = incline_plan_get_row(plan, r);
    double width = get_stack_width(self, r);
    InclineRect all = {round(x), margin * em, round(x) + get_column_width(self, r),
                       scene->bounds.y1 - margin * em};
    for (guint i = row->first; i < row->first + row->count; i++) {
      double left = round(x) + self->stack_of[i] * (width + round(stack_gap * em)),
             y = round(top + self->tops[i]);
      plan->stops[i] = (InclineStop){.box = {left, y, left + width, y + round(box_height * em)},
                                     .line = line + self->stack_of[i],
                                     .low = all.y0,
                                     .high = all.y1,
                                     .gap = ceil(box_gap * em),
                                     .first_line = line,
                                     .n_lines = self->n_stacks[r]};
    }
    if (self->n_stacks[r] > 1)
      g_array_append_vals(scene->plates, &(InclinePlate){.rect = incline_rect_grow(all, band_padding * em)},
                          1);
    x += get_column_width(self, r) + channel * em + added;
  }
}

gboolean incline_sideways_arrange(InclinePlan *plan) {
  guint n_items = plan->items->len;
  g_autofree guint *order = incline_indices_new(n_items);
  g_autofree guint *row_of = incline_plan_list_rows(plan);
  g_autofree guint *n_stacks = incline_indices_new(plan->rows->len);
  g_autofree guint *stack_of = incline_indices_new(n_items);
  g_autofree double *tops = g_new0(double, n_items + 1);
  for (guint i = 0; i < n_items; i++)
    order[i] = i;
  g_qsort_with_data(order, (int)n_items, sizeof(guint), incline_plan_compare_wishes, plan);
  Columns self = {.plan = plan,
                  .order = order,
                  .row_of = row_of,
                  .n_stacks = n_stacks,
                  .stack_of = stack_of,
                  .tops = tops};
  if (n_items == 0 || !choose_size(&self))
    return FALSE;
  place_columns(&self);
  return TRUE;
}
