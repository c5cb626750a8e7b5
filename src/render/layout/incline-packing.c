#include "incline-packing.h"

/* The time to deal children into columns grows with the square of the places where one may end. With more
 * children than this they are dealt in runs, which leaves the columns a few percent uneven. */
enum { MOST_RUNS = 24 };

/* A branch that needs only so many more rows to be one plain list has first call on spare rows. */
enum { FEW_ROWS = 3 };

/* All the ways to deal the children of one item into columns. */
typedef struct {
  guint n_runs;
  guint starts[MOST_RUNS + 1];               /* per run, and one more: its first child */
  GArray *columns[MOST_RUNS][MOST_RUNS + 1]; /* the shapes of the runs from i to before k, in one column */
  GArray *best[MOST_RUNS + 1];               /* the shapes of the first k runs, in any number of columns */
  guint fewest_in_column;
} Deal;

static const GArray *get_child_shapes(const InclinePacking *self, const InclinePackedItem *item,
                                      guint index) {
  return self->items[item->children[index]].shapes;
}

/* Runs of about equal height. */
static void find_runs(Deal *deal, const InclinePacking *self, const InclinePackedItem *item) {
  guint64 total = 0, so_far = 0;
  for (guint i = 0; i < item->n_children; i++)
    total += incline_shapes_get(get_child_shapes(self, item, i), 0).n_rows;
  deal->n_runs = 0;
  for (guint i = 0; i < item->n_children; i++) {
    if (item->n_children <= MOST_RUNS || so_far * MOST_RUNS >= deal->n_runs * total)
      deal->starts[deal->n_runs++] = i;
    so_far += incline_shapes_get(get_child_shapes(self, item, i), 0).n_rows;
  }
  deal->starts[deal->n_runs] = item->n_children;
}

static GArray *stack_run(const Deal *deal, const InclinePacking *self, const InclinePackedItem *item,
                         guint run) {
  GArray *shapes = g_array_ref((GArray *)get_child_shapes(self, item, deal->starts[run]));
  for (guint i = deal->starts[run] + 1; i < deal->starts[run + 1]; i++) {
    g_autoptr(GArray) above = shapes;
    shapes = incline_shapes_stack(above, get_child_shapes(self, item, i));
  }
  return shapes;
}

/* Whether the runs from `first` to before `end` may be a column of their own, after those before them. The
 * highest shape of a column has a row for each box. */
static gboolean may_begin_column(const Deal *deal, guint first, guint end) {
  return incline_shapes_get(deal->columns[0][first], 0).n_rows >= deal->fewest_in_column &&
         incline_shapes_get(deal->columns[first][end], 0).n_rows >= deal->fewest_in_column;
}

static void deal_init(Deal *deal, const InclinePacking *self, const InclinePackedItem *item) {
  find_runs(deal, self, item);
  deal->fewest_in_column = self->fewest_in_column;
  for (guint end = 1; end <= deal->n_runs; end++) {
    GArray *last_run = deal->columns[end - 1][end] = stack_run(deal, self, item, end - 1);
    for (guint first = 0; first + 1 < end; first++)
      deal->columns[first][end] = incline_shapes_stack(deal->columns[first][end - 1], last_run);
    deal->best[end] = g_array_ref(deal->columns[0][end]);
    for (guint first = 1; first < end; first++) {
      if (!may_begin_column(deal, first, end))
        continue;
      g_autoptr(GArray) so_far = deal->best[end];
      g_autoptr(GArray) other = incline_shapes_abut(deal->best[first], deal->columns[first][end],
                                                    INCLINE_PACKING_COLUMN_GAP, self->widest);
      gboolean is_of_use = incline_shapes_get(other, 0).width <= self->widest;
      deal->best[end] = is_of_use ? incline_shapes_merge(so_far, other) : g_array_ref(so_far);
    }
  }
}

static void deal_clear(Deal *deal) {
  for (guint end = 1; end <= deal->n_runs; end++) {
    g_array_unref(deal->best[end]);
    for (guint first = 0; first < end; first++)
      g_array_unref(deal->columns[first][end]);
  }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deal, deal_clear)

InclinePacking *incline_packing_new(guint n_items, guint widest) {
  InclinePacking *self = g_new(InclinePacking, 1);
  *self = (InclinePacking){.items = g_new0(InclinePackedItem, n_items + 1), .top = n_items, .widest = widest};
  self->items[self->top].is_open = TRUE;
  return self;
}

void incline_packing_free(InclinePacking *self) {
  for (guint i = 0; i <= self->top; i++)
    g_clear_pointer(&self->items[i].shapes, g_array_unref);
  g_free(self->items);
  g_free(self);
}

static gboolean shows_children(const InclinePackedItem *item) {
  return item->is_open && item->n_children > 0;
}

void incline_packing_measure(InclinePacking *self, guint item) {
  InclinePackedItem *it = &self->items[item];
  g_clear_pointer(&it->shapes, g_array_unref);
  g_autoptr(GArray) box = incline_shapes_new((InclineShape){it->width, item != self->top});
  if (!shows_children(it)) {
    it->shapes = g_steal_pointer(&box);
    return;
  }
  g_auto(Deal) deal;
  deal_init(&deal, self, it);
  g_autoptr(GArray) indent =
      incline_shapes_new((InclineShape){item == self->top ? 0 : INCLINE_PACKING_INDENT, 0});
  g_autoptr(GArray) indented = incline_shapes_abut(indent, deal.best[deal.n_runs], 0, self->widest);
  it->shapes = incline_shapes_stack(box, indented);
}

/* The run with which the last column of the first `end` runs begins, in their narrowest shape. */
static guint find_last_column(const Deal *deal, guint end, guint n_rows) {
  guint best = 0;
  guint64 narrowest = incline_shapes_find_narrowest(deal->columns[0][end], n_rows).width;
  for (guint first = end - 1; first > 0; first--) {
    guint64 width = (guint64)incline_shapes_find_narrowest(deal->best[first], n_rows).width +
                    INCLINE_PACKING_COLUMN_GAP +
                    incline_shapes_find_narrowest(deal->columns[first][end], n_rows).width;
    if (width < narrowest && may_begin_column(deal, first, end)) {
      narrowest = width;
      best = first;
    }
  }
  return best;
}

typedef struct {
  const guint *items;
  guint n_items;
  guint x, row;
  InclineShape room;
} Column;

/* Each branch is as low as the column's width allows. Then spare rows turn branches back into plain lists,
 * which read best. */
static void place_column(InclinePacking *self, Column column, guint *n_rows_of) {
  guint n_spare = column.room.n_rows;
  for (guint i = 0; i < column.n_items; i++) {
    guint item = column.items[i];
    n_rows_of[item] = incline_shapes_find_lowest(self->items[item].shapes, column.room.width).n_rows;
    n_spare -= n_rows_of[item];
  }
  const guint limits[] = {FEW_ROWS, G_MAXUINT};
  for (guint pass = 0; pass < G_N_ELEMENTS(limits); pass++)
    for (guint i = 0; i < column.n_items; i++) {
      guint item = column.items[i];
      guint n_more =
          incline_shapes_find_narrowest(self->items[item].shapes, n_rows_of[item] + n_spare).n_rows -
          n_rows_of[item];
      if (n_more > limits[pass])
        continue;
      n_rows_of[item] += n_more;
      n_spare -= n_more;
    }
  for (guint i = 0, row = column.row; i < column.n_items; i++) {
    self->items[column.items[i]].x = column.x;
    self->items[column.items[i]].row = row;
    row += n_rows_of[column.items[i]];
  }
}

static void place_children(InclinePacking *self, guint item, guint *n_rows_of) {
  const InclinePackedItem *it = &self->items[item];
  guint own_rows = item != self->top, n_rows = n_rows_of[item] - own_rows;
  guint left = item == self->top ? 0 : it->x + INCLINE_PACKING_INDENT;
  g_auto(Deal) deal;
  deal_init(&deal, self, it);
  for (guint end = deal.n_runs; end > 0;) {
    guint first = find_last_column(&deal, end, n_rows);
    Column column = {.items = it->children + deal.starts[first],
                     .n_items = deal.starts[end] - deal.starts[first],
                     .x = left,
                     .row = it->row + own_rows,
                     .room = {incline_shapes_find_narrowest(deal.columns[first][end], n_rows).width, n_rows}};
    if (first > 0)
      column.x += incline_shapes_find_narrowest(deal.best[first], n_rows).width + INCLINE_PACKING_COLUMN_GAP;
    place_column(self, column, n_rows_of);
    end = first;
  }
}

GArray *incline_packing_place(InclinePacking *self, InclineShape shape) {
  g_autofree guint *n_rows_of = g_new0(guint, self->top + 1);
  g_autoptr(GArray) waiting = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), self->top);
  GArray *placed = g_array_new(FALSE, FALSE, sizeof(guint));
  n_rows_of[self->top] = shape.n_rows;
  while (waiting->len > 0) {
    guint item = g_array_index(waiting, guint, waiting->len - 1);
    const InclinePackedItem *it = &self->items[item];
    g_array_set_size(waiting, waiting->len - 1);
    if (item != self->top)
      g_array_append_val(placed, item);
    if (!shows_children(it))
      continue;
    place_children(self, item, n_rows_of);
    for (guint i = it->n_children; i-- > 0;)
      g_array_append_val(waiting, it->children[i]);
  }
  return placed;
}
