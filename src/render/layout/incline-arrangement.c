#include "incline-arrangement.h"

#include "incline-spacing.h"

/* In sizes of the text. */
typedef struct {
  double box_height, padding;
  double gap;      /* the least between boxes */
  double line_gap; /* between the lines of a row */
  double channel;  /* the least between rows */
  double margin;
  guint most_lines; /* a row that needs more is set in columns, which waste room but leave arrows straight */
} Density;

static const Density densities[] = {
    {.box_height = 1.75,
     .padding = 0.6,
     .gap = 1.1,
     .line_gap = 1.25,
     .channel = 2.2,
     .margin = 1.5,
     .most_lines = 3},
    {.box_height = 1.6,
     .padding = 0.45,
     .gap = 0.9,
     .line_gap = 1.05,
     .channel = 1.75,
     .margin = 1.3,
     .most_lines = 3},
    {.box_height = 1.4,
     .padding = 0.3,
     .gap = 0.6,
     .line_gap = 0.8,
     .channel = 1.15,
     .margin = 1,
     .most_lines = 40},
    {.box_height = 1.3,
     .padding = 0.25,
     .gap = 0.5,
     .line_gap = 0.8,
     .channel = 0.85,
     .margin = 0.8,
     .most_lines = 40},
};

enum { AIRY, SNUG, CROWDED, PACKED };

/* In sizes of the text. */
static const double widest_gap = 2, gutter = 2.5, widest_gutter = 4, column_gap = 0.35, plate_padding = 0.5,
                    heading_channel = 1;

/* In sizes of the text: how much fuller than the others a line may get, so that a box stands nearer to the
 * rows that its arrows lead to. */
static const double widest_lean = 16;

/* In sizes of the text. A channel with few arrows may shrink to the narrowest, to give its height to those
 * with many. It grows to the widest and a little more for its arrows, and a gap within a row to the widest of
 * its own. In a picture that scrolls anyway, each grows by the last for each part of its weight. */
static const double narrowest_channel = 1.3, widest_channel = 5, most_for_arrows = 3, widest_line_gap = 2,
                    growth_if_scrolling = 0.3;

/* In map pixels, in the canvas of a new window: text that is easy to read, and the largest. Both grow with a
 * larger room, up to a poster's; in a smaller room the largest shrinks only a little. */
enum {
  EASY_TEXT = 11,
  LARGEST_TEXT = 18,
  LARGEST_IN_SMALL_ROOM = 16,
  EASY_ON_POSTER = 200,
  LARGEST_ON_POSTER = 300
};

typedef struct {
  guint n_lines;
  gboolean in_columns;
  double added_gap; /* between its lines, of the spare height */
} Deal;

typedef struct {
  const InclinePlan *plan;
  const Density *density;
  double em, width;
  double box_height;
  Deal *deals;    /* per row */
  guint *line_of; /* per item, within its row */
  guint n_lines;
  double height; /* with the narrowest channels */
} Fit;

static void fit_clear(Fit *self) {
  g_clear_pointer(&self->deals, g_free);
  g_clear_pointer(&self->line_of, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fit, fit_clear)

static double get_box_width(const Fit *self, guint item) {
  return ceil((incline_plan_get_item(self->plan, item)->width + 2 * self->density->padding) * self->em);
}

static double get_inset(const Fit *self, guint depth) {
  return round((self->density->margin + plate_padding * depth) * self->em);
}

static double get_room(const Fit *self, const InclineRow *row) {
  return self->width - 2 * get_inset(self, row->depth);
}

/* Each item goes to the line that is shortest so far, which keeps them in order from left to right. With some
 * `leeway`, in sizes of the text, it goes nearer to the rows that its arrows lead to. */
static gboolean deal_to_lines(Fit *self, const InclineRow *row, guint n_lines, double leeway) {
  double gap = self->density->gap * self->em;
  g_autofree double *filled = g_new0(double, n_lines);
  guint n_used = 0;
  for (guint i = row->first; i < row->first + row->count; i++) {
    guint shortest = 0;
    double lean = incline_plan_get_item(self->plan, i)->lean * leeway * self->em / n_lines;
    for (guint line = 1; line < n_lines; line++)
      shortest = filled[line] - lean * line < filled[shortest] - lean * shortest ? line : shortest;
    self->line_of[i] = shortest;
    n_used += filled[shortest] == 0;
    filled[shortest] += get_box_width(self, i) + gap;
    if (filled[shortest] - gap > get_room(self, row) + 0.5)
      return FALSE;
  }
  return n_used == n_lines;
}

static double get_column_width(const Fit *self, const InclineRow *row, guint first, guint n_lines) {
  double width = 0;
  for (guint i = first; i < MIN(first + n_lines, row->count); i++)
    width = MAX(width, get_box_width(self, row->first + i));
  return width;
}

/* With a gutter for each, since arrows run down the outer sides too. */
static double measure_columns(const Fit *self, const InclineRow *row, guint n_lines) {
  double total = -self->em;
  for (guint first = 0; first < row->count; first += n_lines)
    total += get_column_width(self, row, first, n_lines) + gutter * self->em;
  return total;
}

static Deal deal_row(Fit *self, const InclineRow *row) {
  double gap = self->density->gap * self->em, total = -gap;
  for (guint i = 0; i < row->count; i++)
    total += get_box_width(self, row->first + i) + gap;
  guint least = (guint)CLAMP(ceil(total / get_room(self, row)), 1, row->count);
  /* A list reads down its columns. */
  guint most = row->keeps_order && self->density < &densities[CROWDED] ? 1 : self->density->most_lines;
  for (guint n_lines = least; n_lines <= most; n_lines++)
    if (deal_to_lines(self, row, n_lines, widest_lean) || deal_to_lines(self, row, n_lines, 0))
      return (Deal){.n_lines = n_lines};
  guint n_lines = least;
  while (n_lines < row->count && measure_columns(self, row, n_lines) > get_room(self, row))
    n_lines = MIN(n_lines + 1 + n_lines / 32, row->count); /* by 3% at a time, for rows of thousands */
  return (Deal){.n_lines = n_lines, .in_columns = TRUE};
}

static double get_line_step(const Fit *self, Deal deal) {
  return self->box_height + round((deal.in_columns ? column_gap : self->density->line_gap) * self->em) +
         deal.added_gap;
}

static double get_row_height(const Fit *self, guint row) {
  return self->box_height + (self->deals[row].n_lines - 1) * get_line_step(self, self->deals[row]);
}

/* The least room below a row, with that for the plates which end or begin there. */
static double get_channel(const Fit *self, guint row) {
  const InclineRow *above = incline_plan_get_row(self->plan, row), *below = above + 1;
  if (above->is_heading)
    return heading_channel * self->em;
  guint shared = MIN(above->depth, below->depth - below->is_heading);
  return (self->density->channel + plate_padding * (MAX(above->depth - shared, 1) - 1)) * self->em;
}

/* Folders of the last layer may use each other, and those arrows hang below them with their counts. */
static double get_hem(const Fit *self) {
  return self->plan->scene->graph->kind == INCLINE_KIND_FOLDERS && self->density < &densities[CROWDED]
             ? self->em
             : 0;
}

static Fit try_fit(const InclinePlan *plan, const Density *density, double em) {
  Fit self = {.plan = plan,
              .density = density,
              .em = em,
              .width = floor(plan->spec->width),
              .box_height = round(density->box_height * em),
              .deals = g_new0(Deal, plan->rows->len + 1),
              .line_of = g_new0(guint, plan->items->len + 1)};
  for (guint r = 0; r < plan->rows->len; r++) {
    const InclineRow *row = incline_plan_get_row(plan, r);
    self.width =
        MAX(self.width, get_column_width(&self, row, 0, row->count) + 2 * get_inset(&self, row->depth));
  }
  for (guint r = 0; r < plan->rows->len; r++) {
    const InclineRow *row = incline_plan_get_row(plan, r);
    self.deals[r] = deal_row(&self, row);
    self.n_lines += self.deals[r].n_lines;
    self.height +=
        (r == 0 ? get_inset(&self, row->depth) : 0) + get_row_height(&self, r) +
        (r + 1 < plan->rows->len ? get_channel(&self, r) : get_inset(&self, row->depth) + get_hem(&self));
  }
  return self;
}

static gboolean fits(const Fit *self) {
  return self->height <= floor(self->plan->spec->height) && self->width <= self->plan->spec->width;
}

static gboolean can_fit(const InclinePlan *plan, const Density *density, double em) {
  g_auto(Fit) fit = try_fit(plan, density, em);
  return fits(&fit);
}

gboolean incline_arrangement_fits(const InclinePlan *plan, gboolean may_crowd) {
  return may_crowd ? can_fit(plan, &densities[CROWDED], INCLINE_SMALLEST_TEXT)
                   : can_fit(plan, &densities[SNUG], INCLINE_SMALLEST_TEXT + 1);
}

/* Against the canvas of a new window. */
static double measure_room(const InclineLayoutSpec *spec) {
  return MIN(spec->width / INCLINE_USUAL_WIDTH, spec->height / INCLINE_USUAL_HEIGHT);
}

int incline_arrangement_get_largest_text(const InclineLayoutSpec *spec) {
  return (int)CLAMP(LARGEST_TEXT * measure_room(spec), LARGEST_IN_SMALL_ROOM, LARGEST_ON_POSTER);
}

/* Text that is easy to read is not made larger still at the price of breaking many more rows: a fifth larger
 * is worth one more line, and two fifths three more if that leaves half the room empty. */
static guint count_lines_worth(const Fit *fit, double easy) {
  gboolean is_low = fit->height < fit->plan->spec->height / 2;
  return (fit->em <= 1.2 * easy ? 1 : 0) + (fit->em <= 1.4 * easy && is_low ? 3 : 0);
}

static Fit choose_fit(const InclinePlan *plan) {
  if (!can_fit(plan, &densities[PACKED], INCLINE_SMALLEST_TEXT))
    return try_fit(plan, &densities[SNUG], INCLINE_SCROLLING_TEXT);

  int easy = (int)CLAMP(EASY_TEXT * measure_room(plan->spec), EASY_TEXT, EASY_ON_POSTER),
      largest = incline_arrangement_get_largest_text(plan->spec);
  g_auto(Fit) plain = try_fit(plan, &densities[AIRY], easy);
  for (int size = largest; size >= INCLINE_SMALLEST_TEXT; size--)
    for (int density = AIRY; density <= (size > easy ? AIRY : SNUG); density++) {
      Fit fit = try_fit(plan, &densities[density], size);
      if (fits(&fit) && (size <= easy || fit.n_lines <= plain.n_lines + count_lines_worth(&fit, easy)))
        return fit;
      fit_clear(&fit);
    }
  return try_fit(plan, &densities[incline_arrangement_fits(plan, TRUE) ? CROWDED : PACKED],
                 INCLINE_SMALLEST_TEXT);
}

/* Per row: how much the channel below it deserves of the spare height, going by the arrows that run through
 * it.
 */
static double *weigh_channels(const InclinePlan *plan) {
  const double traffic_power = 0.6; /* three times the arrows deserve twice the height */
  const InclineGraph *graph = plan->scene->graph;
  g_autofree guint *row_of = incline_plan_list_rows(plan);
  /* First the arrows that turn in each channel, and the changes in the number of those that pass. */
  double *weights = g_new0(double, plan->rows->len + 1);
  g_autofree gint *changes = g_new0(gint, plan->rows->len + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    guint from = plan->item_of[graph->edges[e].from], to = plan->item_of[graph->edges[e].to];
    if (from == INCLINE_NONE || to == INCLINE_NONE || row_of[from] == row_of[to] ||
        (plan->is_quiet && plan->is_quiet[e]))
      continue;
    guint first = MIN(row_of[from], row_of[to]), end = MAX(row_of[from], row_of[to]);
    weights[first]++;
    weights[end - 1]++;
    changes[first]++;
    changes[end]--;
  }
  gint n_passing = 0;
  for (guint r = 0; r + 1 < plan->rows->len; r++) {
    n_passing += changes[r];
    double n_arrows = (weights[r] + MIN(n_passing, weights[r])) / 2;
    weights[r] = incline_plan_get_row(plan, r)->is_heading ? 0 : pow(1 + n_arrows, traffic_power);
  }
  return weights;
}

/* A gap within a row has the arrows of the channels around it to carry. */
static double weigh_line_gap(const Fit *self, const double *weights, guint row) {
  double above = row > 0 ? weights[row - 1] : 0;
  return self->deals[row].in_columns ? 0 : MAX(above, weights[row]);
}

/* What the channel below a row gives back before the spare height is shared. The channels of frames, and
 * those with counts, need all that they have. */
static double get_loan(const Fit *self, guint row) {
  const InclinePlan *plan = self->plan;
  gboolean may_lend = plan->is_calm && row + 1 < plan->rows->len && self->height <= plan->spec->height;
  return may_lend ? MAX(self->density->channel - narrowest_channel, 0) * self->em : 0;
}

/* Shares the spare height among the channels and the rows' deals. Returns what each row's channel grows by.
 */
static double *share_height(Fit *self) {
  guint n_rows = self->plan->rows->len;
  g_autofree double *weights = weigh_channels(self->plan);
  double total = 0, spare = floor(self->plan->spec->height) - self->height;
  gboolean scrolls = spare < 0;
  for (guint r = 0; r < n_rows; r++) {
    total += weights[r] + (self->deals[r].n_lines - 1) * weigh_line_gap(self, weights, r);
    spare += get_loan(self, r);
  }
  double share = scrolls ? growth_if_scrolling * self->em : spare / MAX(total, 1);
  double *growths = g_new0(double, n_rows + 1);
  for (guint r = 0; r < n_rows; r++) {
    double most = (widest_channel - self->density->channel + MIN(weights[r] / 4, most_for_arrows)) * self->em;
    double most_gap = (widest_line_gap - self->density->line_gap) * self->em;
    growths[r] = MIN(weights[r] * share - get_loan(self, r), most);
    self->deals[r].added_gap = floor(MIN(weigh_line_gap(self, weights, r) * share, most_gap));
  }
  return growths;
}

/* The top of each row, and after them the picture's height. */
static double *stack_rows(Fit *self) {
  const InclinePlan *plan = self->plan;
  guint n_rows = plan->rows->len;
  g_autofree double *growths = share_height(self);
  double needed = self->height, room = floor(plan->spec->height);
  for (guint r = 0; r < n_rows; r++)
    needed += growths[r] + (self->deals[r].n_lines - 1) * self->deals[r].added_gap;
  double *tops = g_new0(double, n_rows + 1);
  tops[n_rows] = self->height <= room ? room : ceil(needed);
  double y = (tops[n_rows] - needed) / 2;
  for (guint r = 0; r < n_rows; r++) {
    y += r == 0 ? get_inset(self, incline_plan_get_row(plan, 0)->depth)
                : get_channel(self, r - 1) + growths[r - 1];
    tops[r] = round(y);
    y += get_row_height(self, r);
  }
  return tops;
}

/* Per item: where it wants its centre in the picture. A small picture is not stretched far. */
static double *scale_wishes(const Fit *self) {
  const double most_stretch = 1.25; /* of the wishes, beyond what the size of the text calls for */
  const InclinePlan *plan = self->plan;
  double low = INFINITY, high = -INFINITY, overhang = 0;
  for (guint i = 0; i < plan->items->len; i++) {
    low = MIN(low, incline_plan_get_item(plan, i)->wanted);
    high = MAX(high, incline_plan_get_item(plan, i)->wanted);
    overhang += get_box_width(self, i) / plan->items->len;
  }
  double room = MAX(self->width - 2 * get_inset(self, 0) - overhang, 0);
  double scale = MIN(room / MAX(high - low, 1), most_stretch * self->em / INCLINE_LABEL_SIZE);
  double *wishes = g_new0(double, plan->items->len + 1);
  for (guint i = 0; i < plan->items->len; i++)
    wishes[i] = self->width / 2 + (incline_plan_get_item(plan, i)->wanted - (low + high) / 2) * scale;
  return wishes;
}

typedef struct {
  const Fit *fit;
  const double *wishes;
  InclineStop *stops;
  InclineSlot *slots;
  guint n_lines; /* the router's, so far */
} Placing;

static InclineRect make_box(const Fit *fit, InclineSlot slot, double top) {
  double left = round(slot.centre - slot.width / 2);
  return (InclineRect){left, top, left + slot.width, top + fit->box_height};
}

static void place_line(Placing *self, const InclineRow *row, guint line, guint n_lines, double top) {
  const Fit *fit = self->fit;
  double spare = get_room(fit, row), inset = get_inset(fit, row->depth);
  guint count = 0;
  for (guint i = row->first; i < row->first + row->count; i++)
    if (fit->line_of[i] == line) {
      self->slots[count++] = (InclineSlot){row->is_heading ? 0 : self->wishes[i], get_box_width(fit, i)};
      spare -= get_box_width(fit, i);
    }
  double gap = CLAMP(spare / (count + 1), fit->density->gap * fit->em, widest_gap * fit->em);
  incline_space_out(self->slots, count, gap, inset, fit->width - inset);
  for (guint i = row->first, k = 0; i < row->first + row->count; i++)
    if (fit->line_of[i] == line)
      self->stops[i] = (InclineStop){.box = make_box(fit, self->slots[k++], top),
                                     .line = self->n_lines,
                                     .low = inset,
                                     .high = row->is_heading ? inset : fit->width - inset,
                                     .gap = fit->density->gap * fit->em,
                                     .first_line = self->n_lines - line,
                                     .n_lines = row->keeps_order ? 0 : n_lines};
  self->n_lines++;
}

static void place_columns(Placing *self, const InclineRow *row, Deal deal, double top) {
  const Fit *fit = self->fit;
  guint count = 0;
  for (guint first = 0; first < row->count; first += deal.n_lines)
    self->slots[count++] = (InclineSlot){fit->width / 2, get_column_width(fit, row, first, deal.n_lines)};
  double spare = MAX(get_room(fit, row) - measure_columns(fit, row, deal.n_lines), 0);
  incline_space_out(self->slots, count, MIN(gutter * fit->em + spare / count, widest_gutter * fit->em), 0,
                    fit->width);
  double shift = (fit->width - (self->slots[0].centre - self->slots[0].width / 2) -
                  (self->slots[count - 1].centre + self->slots[count - 1].width / 2)) /
                 2;
  for (guint i = 0; i < row->count; i++) {
    InclineSlot slot = self->slots[i / deal.n_lines];
    slot.centre += shift;
    self->stops[row->first + i] =
        (InclineStop){.box = make_box(fit, slot, top + (i % deal.n_lines) * get_line_step(fit, deal)),
                      .line = self->n_lines,
                      .in_column = TRUE};
  }
  self->n_lines++;
}

/* Once one row needs a band to hold its lines together, all get one, so that they look alike; but not within
 * frames, nor in a Focus, which has a band for each step. */
static gboolean has_own_band(const Fit *fit, guint row) {
  const InclinePlan *plan = fit->plan;
  if (plan->enclosures->len > 0)
    return plan->scene->layout == INCLINE_LAYOUT_OVERVIEW && fit->deals[row].n_lines > 1;
  return fit->n_lines > plan->rows->len;
}

static void add_plate(const Fit *fit, const double *tops, InclineEnclosure around) {
  const InclinePlan *plan = fit->plan;
  double padding = round(MIN(plate_padding, fit->density->channel / 4) * fit->em);
  /* A plate reaches beyond its boxes at the sides, and a frame lies closer over its heading than a band. */
  const double overhang = 0.7, heading_share = 0.6;
  double inset = get_inset(fit, around.depth) - round(overhang * fit->em);
  guint last = around.end_row - 1;
  guint above = incline_plan_get_row(plan, around.first_row)->depth - around.depth,
        below = incline_plan_get_row(plan, last)->depth - around.depth +
                (around.is_frame && has_own_band(fit, last));
  InclinePlate plate = {
      .rect = {inset, tops[around.first_row] - padding * (MAX(above, 1) - heading_share * around.is_frame),
               fit->width - inset, tops[last] + get_row_height(fit, last) + padding * MAX(below, 1)},
      .is_frame = around.is_frame,
      .depth = around.depth};
  g_array_append_val(plan->scene->plates, plate);
}

static void add_plates(const Fit *fit, const double *tops) {
  const InclinePlan *plan = fit->plan;
  for (guint i = 0; i < plan->enclosures->len; i++)
    add_plate(fit, tops, g_array_index(plan->enclosures, InclineEnclosure, i));
  for (guint r = 0; r < plan->rows->len; r++) {
    guint depth = incline_plan_get_row(plan, r)->depth;
    if (has_own_band(fit, r))
      add_plate(fit, tops, (InclineEnclosure){.first_row = r, .end_row = r + 1, .depth = depth});
  }
}

void incline_arrange(InclinePlan *plan) {
  InclineScene *scene = plan->scene;
  g_auto(Fit) fit = choose_fit(plan);
  g_autofree double *tops = stack_rows(&fit);
  g_autofree double *wishes = scale_wishes(&fit);
  plan->stops = g_new0(InclineStop, plan->items->len + 1);
  g_autofree InclineSlot *slots = g_new0(InclineSlot, plan->items->len + 1);
  Placing placing = {.fit = &fit, .wishes = wishes, .stops = plan->stops, .slots = slots};
  for (guint r = 0; r < plan->rows->len; r++) {
    Deal deal = fit.deals[r];
    if (deal.in_columns)
      place_columns(&placing, incline_plan_get_row(plan, r), deal, tops[r]);
    for (guint line = 0; line < deal.n_lines && !deal.in_columns; line++)
      place_line(&placing, incline_plan_get_row(plan, r), line, deal.n_lines,
                 tops[r] + line * get_line_step(&fit, deal));
  }
  add_plates(&fit, tops);
  scene->text_size = fit.em;
  scene->bounds = (InclineRect){0, 0, fit.width, tops[plan->rows->len]};
}
