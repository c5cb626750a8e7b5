#include "incline-feedback.h"

/* Both bound work that grows faster than the group: to 2 MiB of bits, and to some tenths of a second. */
enum { MAX_CLOSED_MEMBERS = 4096, MAX_TRIAL_STEPS = 50000000, WORD_BITS = 64 };

/* An edge between positions among the group's members. */
typedef struct {
  guint from, to, edge, count;
} Step;

/* Sorted by `from`. */
static GArray *list_steps(const InclineComponents *components, guint group) {
  const InclineGraph *graph = components->graph;
  guint first = components->first_member[group];
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
  for (guint m = first; m < components->first_member[group + 1]; m++) {
    InclineEdgeList list = incline_graph_edges_of(graph, components->members[m], INCLINE_OUT);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &graph->edges[list.edges[i]];
      Step step = {.from = m - first,
                   .to = components->position[edge->to] - first,
                   .edge = list.edges[i],
                   .count = edge->count};
      if (incline_components_edge_is_cyclic(components, edge))
        g_array_append_val(steps, step);
    }
  }
  return steps;
}

static guint count_members(const InclineComponents *components, guint group) {
  return components->first_member[group + 1] - components->first_member[group];
}

/* Members are listed against the order of a depth-first walk, so most edges of a hierarchy lead to an earlier
 * one. */
static gboolean runs_backwards(const Step *step) {
  return step->to >= step->from;
}

static int compare_steps(gconstpointer left, gconstpointer right) {
  const Step *a = left, *b = right;
  return a->count != b->count ? INCLINE_COMPARE(b->count, a->count) : runs_backwards(a) - runs_backwards(b);
}

/* `reached` has a row of `width` words for each member. FALSE if the step would close a loop. */
static gboolean keep_step(guint64 *reached, guint n_members, gsize width, const Step *step) {
#define REACHES(a, b) (reached[(a)*width + (b) / WORD_BITS] >> (b) % WORD_BITS & 1)
  if (REACHES(step->to, step->from))
    return FALSE;
  gboolean is_implied = REACHES(step->from, step->to) != 0;
  for (guint member = 0; member < n_members && !is_implied; member++)
    if (REACHES(member, step->from) && !REACHES(member, step->to))
      for (gsize w = 0; w < width; w++)
        reached[member * width + w] |= reached[step->to * width + w];
  return TRUE;
#undef REACHES
}

GArray *incline_feedback_find_set(const InclineComponents *components, guint group) {
  g_return_val_if_fail(group < components->count, NULL);
  g_autoptr(GArray) steps = list_steps(components, group);
  guint n_members = count_members(components, group);
  gsize width = n_members / WORD_BITS + 1;
  g_autofree guint64 *reached = n_members <= MAX_CLOSED_MEMBERS ? g_new0(guint64, n_members * width) : NULL;
  for (guint member = 0; reached && member < n_members; member++)
    reached[member * width + member / WORD_BITS] = G_GUINT64_CONSTANT(1) << member % WORD_BITS;
  g_array_sort(steps, compare_steps);
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < steps->len; i++) {
    const Step *step = &g_array_index(steps, Step, i);
    gboolean is_kept = reached ? keep_step(reached, n_members, width, step) : !runs_backwards(step);
    if (!is_kept)
      g_array_append_val(edges, step->edge);
  }
  return edges;
}

/* Kahn's algorithm. */
static gboolean is_acyclic_without(const GArray *steps, guint n_members, guint edge) {
  const Step *all = (Step *)steps->data;
  g_autofree guint *waiting = g_new0(guint, n_members);
  g_autofree guint *first_step = g_new0(guint, n_members);
  g_autofree guint *queue = g_new(guint, n_members);
  guint count = 0;
  for (guint i = steps->len; i-- > 0;) {
    waiting[all[i].to] += all[i].edge != edge;
    first_step[all[i].from] = i;
  }
  for (guint member = 0; member < n_members; member++)
    if (waiting[member] == 0)
      queue[count++] = member;
  for (guint head = 0; head < count; head++)
    for (guint i = first_step[queue[head]]; i < steps->len && all[i].from == queue[head]; i++) {
      if (all[i].edge == edge)
        continue;
      waiting[all[i].to]--;
      if (waiting[all[i].to] == 0)
        queue[count++] = all[i].to;
    }
  return count == n_members;
}

GArray *incline_feedback_find_single(const InclineComponents *components, guint group, const GArray *loop) {
  g_return_val_if_fail(group < components->count && loop, NULL);
  g_autoptr(GArray) steps = list_steps(components, group);
  gboolean is_ring = steps->len == loop->len;
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < loop->len && (is_ring || (guint64)i * steps->len < MAX_TRIAL_STEPS); i++) {
    guint edge = incline_graph_find_edge(components->graph, g_array_index(loop, guint, i),
                                         g_array_index(loop, guint, (i + 1) % loop->len));
    if (is_ring || is_acyclic_without(steps, count_members(components, group), edge))
      g_array_append_val(edges, edge);
  }
  return edges;
}
