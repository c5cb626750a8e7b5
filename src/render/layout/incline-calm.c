#include "incline-calm.h"

#include "incline-arrows.h"

/* What each box leads to takes memory by the square of the boxes. A larger picture goes by the implied
 * includes of the analysis, which are those outside cycles that certain ones imply. */
enum { MOST_COMPARED = 4000, WORD_BITS = 64 };

/* Why an arrow is left out. */
typedef enum { REASON_NONE, REASON_IMPLIED, REASON_OUTSIDE } Reason;

typedef struct {
  const InclinePlan *plan;
  const InclineGraph *graph;
  const InclineMask *mask; /* or NULL */
  guint *row_of;           /* per item */
  guint8 *reasons;         /* Reason per edge */
} Calming;

static gboolean is_in_picture(const Calming *self, guint edge) {
  const InclineEdge *it = &self->graph->edges[edge];
  return self->plan->item_of[it->from] != INCLINE_NONE && self->plan->item_of[it->to] != INCLINE_NONE &&
         !incline_mask_removes(self->mask, edge) && it->mark == INCLINE_MARK_NONE;
}

/* How many rows down the arrow points; negative if it points up. */
static gint64 get_drop(const Calming *self, guint edge) {
  const InclineEdge *it = &self->graph->edges[edge];
  return (gint64)self->row_of[self->plan->item_of[it->to]] - self->row_of[self->plan->item_of[it->from]];
}

/* The direction in which most edges lead to a later row. */
static InclineDirection find_downward(const Calming *self) {
  gint64 balance = 0;
  for (guint e = 0; e < self->graph->n_edges; e++)
    if (is_in_picture(self, e))
      balance += INCLINE_COMPARE(get_drop(self, e), 0);
  return balance >= 0 ? INCLINE_OUT : INCLINE_IN;
}

static gboolean is_firm(const Calming *self, guint edge) {
  return incline_edge_is_certain(&self->graph->edges[edge]) && !self->graph->edges[edge].condition;
}

/* The item that the edge leads down to, or INCLINE_NONE if it is not such an edge. */
static guint find_lower_item(const Calming *self, guint edge, InclineDirection downward, gboolean only_firm) {
  if (!is_in_picture(self, edge) || (only_firm && !is_firm(self, edge)))
    return INCLINE_NONE;
  gboolean descends = downward == INCLINE_OUT ? get_drop(self, edge) > 0 : get_drop(self, edge) < 0;
  return descends ? self->plan->item_of[incline_edge_end(&self->graph->edges[edge], downward)] : INCLINE_NONE;
}

/* An arrow is implied if the eye gets to its end by others, going down the rows. A certain arrow that is
 * under no #if gives way only to others like it, which is the run with `only_firm`. */
static void find_implied(const Calming *self, InclineDirection downward, gboolean only_firm) {
  const InclinePlan *plan = self->plan;
  gsize n_words = plan->items->len / WORD_BITS + 1;
  g_autofree guint64 *reached = g_new0(guint64, n_words * plan->items->len + 1);
  for (guint item = plan->items->len; item-- > 0;) {
    guint64 *own = reached + item * n_words;
    InclineEdgeList list =
        incline_graph_edges_of(self->graph, incline_plan_get_item(plan, item)->node, downward);
    for (guint i = 0; i < list.length; i++) {
      guint lower = find_lower_item(self, list.edges[i], downward, only_firm);
      for (gsize word = 0; lower != INCLINE_NONE && word < n_words; word++)
        own[word] |= reached[lower * n_words + word];
    }
    for (guint i = 0; i < list.length; i++) {
      guint lower = find_lower_item(self, list.edges[i], downward, only_firm);
      if (lower == INCLINE_NONE)
        continue;
      guint64 bit = (guint64)1 << lower % WORD_BITS;
      if (own[lower / WORD_BITS] & bit && is_firm(self, list.edges[i]) == only_firm)
        self->reasons[list.edges[i]] = REASON_IMPLIED;
      own[lower / WORD_BITS] |= bit;
    }
  }
}

/* Lower is better: an arrow that points down, a short one, and of equally short ones a firm one. */
static gint64 rate_includer(const Calming *self, guint edge) {
  gint64 drop = get_drop(self, edge);
  gint64 length = drop > 0 ? drop : self->plan->rows->len - drop;
  return 2 * length + !is_firm(self, edge);
}

static void keep_one_includer(const Calming *self, guint node) {
  InclineEdgeList list = incline_graph_edges_of(self->graph, node, INCLINE_IN);
  guint best = INCLINE_NONE;
  for (guint i = 0; i < list.length; i++) {
    guint edge = list.edges[i];
    if (!is_in_picture(self, edge) || self->reasons[edge] != REASON_NONE)
      continue;
    self->reasons[edge] = REASON_OUTSIDE;
    if (best == INCLINE_NONE || rate_includer(self, edge) < rate_includer(self, best))
      best = edge;
  }
  if (best != INCLINE_NONE)
    self->reasons[best] = REASON_NONE;
}

/* A Reason per edge. The caller owns the array. */
static guint8 *find_reasons(const InclinePlan *plan, const InclineMask *mask) {
  const InclineScene *scene = plan->scene;
  g_autofree guint *row_of = incline_plan_list_rows(plan);
  Calming self = {plan, scene->graph, mask, row_of, g_new0(guint8, scene->graph->n_edges + 1)};
  if (plan->items->len <= MOST_COMPARED) {
    InclineDirection downward = find_downward(&self);
    find_implied(&self, downward, TRUE);
    find_implied(&self, downward, FALSE);
  } else {
    for (guint e = 0; e < scene->graph->n_edges; e++)
      self.reasons[e] = is_in_picture(&self, e) && scene->analysis->implied[e] ? REASON_IMPLIED : REASON_NONE;
  }
  /* In a picture of includers, the arrows to an outside header are what it is about. */
  for (guint item = 0; scene->directions & 1U << INCLINE_OUT && item < plan->items->len; item++)
    if (incline_graph_is_outside(scene->graph, incline_plan_get_item(plan, item)->node))
      keep_one_includer(&self, incline_plan_get_item(plan, item)->node);
  return self.reasons;
}

void incline_calm_plan(InclinePlan *plan) {
  g_autofree guint8 *reasons = find_reasons(plan, NULL);
  guint n_edges = plan->scene->graph->n_edges;
  plan->is_calm = TRUE;
  plan->is_quiet = g_new0(guint8, n_edges + 1);
  for (guint e = 0; e < n_edges; e++)
    plan->is_quiet[e] = reasons[e] != REASON_NONE;
  /* Whoever has hidden the implied includes is told of that already. */
  if (memchr(reasons, REASON_IMPLIED, n_edges) && !plan->spec->hide_implied)
    incline_scene_note_omission(plan->scene, _("Implied includes are left out."));
  if (memchr(reasons, REASON_OUTSIDE, n_edges))
    incline_scene_note_omission(plan->scene, _("A system header has just one arrow."));
}

void incline_calm_show_what_if(const InclinePlan *plan, guint8 *states) {
  const InclineMask *mask = plan->scene->analysis->mask;
  if (!plan->is_calm || !incline_mask_removes_any(mask))
    return;
  g_autofree guint8 *reasons = find_reasons(plan, mask);
  for (guint e = 0; e < plan->scene->graph->n_edges; e++)
    if (states[e] == INCLINE_ARROW_QUIET && plan->is_quiet[e] && reasons[e] == REASON_NONE)
      states[e] = INCLINE_ARROW_DRAWN;
}
