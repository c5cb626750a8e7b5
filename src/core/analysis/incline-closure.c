#include "incline-closure.h"

#include "incline-sweep.h"

#include <string.h>

/* In a measured graph, whoever reaches a file need not reach all that the file does, so each file is swept
 * from. */

static InclineSweep sweep_down(const InclineComponents *components) {
  return incline_sweep_new(components->graph, components->mask,
                           (InclineSpread){INCLINE_OUT, components->follow});
}

/* The compilations of the sweep's batch that have an include of this list with a flag in `implied`. */
static InclineCompilationSet find_concerned(const InclineSweep *sweep, InclineEdgeList includes,
                                            const guint8 *implied) {
  InclineCompilationSet concerned = 0;
  for (guint i = 0; i < includes.length; i++)
    if (implied[includes.edges[i]])
      concerned |= incline_presence_get(sweep->graph, sweep->batch, includes.edges[i]);
  return concerned;
}

/* Reaches what the files of these includes bring in. */
static void sweep_below(InclineSweep *sweep, InclineEdgeList includes, InclineCompilationSet concerned) {
  const InclineGraph *graph = sweep->graph;
  for (guint i = 0; i < includes.length; i++) {
    InclineCompilationSet active = concerned & incline_sweep_follows(sweep, includes.edges[i]);
    InclineEdgeList below = incline_graph_edges_of(graph, graph->edges[includes.edges[i]].to, INCLINE_OUT);
    for (guint k = 0; k < below.length; k++)
      incline_sweep_add_start(sweep, graph->edges[below.edges[k]].to,
                              active & incline_sweep_follows(sweep, below.edges[k]));
  }
  incline_sweep_run(sweep);
}

/* Clears the flag of each edge whose target some compilation gets from that file in no other way. */
static void confirm_implied(const InclineComponents *components, guint8 *implied) {
  const InclineGraph *graph = components->graph;
  g_auto(InclineSweep) sweep = sweep_down(components);
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclineEdgeList includes = incline_graph_edges_of(graph, node, INCLINE_OUT);
    for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
      incline_sweep_begin(&sweep, batch);
      InclineCompilationSet concerned = find_concerned(&sweep, includes, implied);
      if (concerned == 0)
        continue;
      sweep_below(&sweep, includes, concerned);
      for (guint i = 0; i < includes.length; i++) {
        guint edge = includes.edges[i];
        if (incline_presence_get(graph, batch, edge) & ~sweep.reached_in[graph->edges[edge].to])
          implied[edge] = FALSE;
      }
    }
  }
}

static guint64 *weigh_by_compilation(const InclineComponents *components, InclineDirection direction,
                                     const guint *weights) {
  const InclineGraph *graph = components->graph;
  guint64 *sums = g_new0(guint64, graph->n_nodes + 1);
  g_autofree guint *last_start = incline_indices_new(graph->n_nodes);
  /* It always sweeps down, since a file reaches few others while thousands may reach it. */
  g_auto(InclineSweep) sweep = sweep_down(components);
  for (guint start = 0; start < graph->n_nodes; start++) {
    if (direction == INCLINE_IN && weights[start] == 0)
      continue;
    for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
      incline_sweep_run_from(&sweep, batch, start);
      for (guint i = 1; i < sweep.arrivals->len; i++) {
        guint node = incline_sweep_get_arrival(&sweep, i)->node;
        if (last_start[node] == start)
          continue;
        last_start[node] = start;
        if (direction == INCLINE_OUT)
          sums[start] += weights[node];
        else
          sums[node] += weights[start];
      }
    }
  }
  return sums;
}

/* In any other graph, reachability is worked out for a block of targets at a time, which bounds memory and
 * stays in the cache. */
enum { WORDS = 8, WORD_BITS = 64, BLOCK = WORDS * WORD_BITS };

typedef struct {
  guint64 words[WORDS];
} Bits;

/* The graph of groups, numbered so that every step leads to a lower number. */
typedef struct {
  guint count;
  guint *first_step, *steps;
} Groups;

static void groups_clear(Groups *groups) {
  g_free(groups->first_step);
  g_free(groups->steps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Groups, groups_clear)

static guint renumber(const InclineComponents *components, guint group, InclineDirection direction) {
  return direction == INCLINE_OUT ? group : components->count - 1 - group;
}

static Groups condense(const InclineGraph *graph, const InclineComponents *components,
                       InclineDirection direction) {
  Groups groups = {components->count, g_new0(guint, components->count + 1), g_new(guint, graph->n_edges + 1)};
  guint n_steps = 0;
  for (guint number = 0; number < groups.count; number++) {
    guint group = renumber(components, number, direction);
    for (guint m = components->first_member[group]; m < components->first_member[group + 1]; m++) {
      InclineEdgeList list = incline_graph_edges_of(graph, components->members[m], direction);
      for (guint i = 0; i < list.length; i++) {
        const InclineEdge *edge = &graph->edges[list.edges[i]];
        guint next = renumber(components, components->group_of[incline_edge_end(edge, direction)], direction);
        if (incline_components_follow(components, edge) && next != number)
          groups.steps[n_steps++] = next;
      }
    }
    groups.first_step[number + 1] = n_steps;
  }
  return groups;
}

static void unite(Bits *into, const Bits *other) {
  for (int w = 0; w < WORDS; w++)
    into->words[w] |= other->words[w];
}

static void set_bit(Bits *bits, guint bit) {
  bits->words[bit / WORD_BITS] |= G_GUINT64_CONSTANT(1) << bit % WORD_BITS;
}

static gboolean has_bit(const Bits *bits, guint bit) {
  return (bits->words[bit / WORD_BITS] >> bit % WORD_BITS & 1) != 0;
}

/* The targets of one block that each group reaches. In a large project most groups reach none, and their bits
 * are never touched. */
typedef struct {
  guint8 *has_any;
  Bits *bits; /* left from an earlier block, for a group without any */
} Reached;

static Reached reached_new(const Groups *groups) {
  return (Reached){.has_any = g_new0(guint8, groups->count + 1), .bits = g_new0(Bits, groups->count + 1)};
}

static void reached_clear(Reached *reached) {
  g_free(reached->has_any);
  g_free(reached->bits);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reached, reached_clear)

static Bits *begin_adding(const Reached *reached, guint group) {
  if (!reached->has_any[group])
    reached->bits[group] = (Bits){{0}};
  reached->has_any[group] = TRUE;
  return &reached->bits[group];
}

/* Adds to each group from `first` on the bits of all that it reaches. No lower group has any. */
static void propagate(const Groups *groups, guint first, const Reached *reached) {
  for (guint group = first; group < groups->count; group++)
    for (guint s = groups->first_step[group]; s < groups->first_step[group + 1]; s++)
      if (reached->has_any[groups->steps[s]])
        unite(begin_adding(reached, group), &reached->bits[groups->steps[s]]);
}

static gboolean is_outer_edge(const InclineComponents *components, const InclineEdge *edge) {
  return incline_components_follow(components, edge) && !incline_components_edge_is_cyclic(components, edge);
}

/* `below` holds the groups of the block at `first` that each group reaches, itself excepted. */
static void mark_implied(const InclineGraph *graph, const InclineComponents *components, guint node,
                         guint first, const Reached *below, guint8 *implied) {
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
  Bits indirect = {{0}};
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    guint group = components->group_of[edge->to];
    if (is_outer_edge(components, edge) && below->has_any[group])
      unite(&indirect, &below->bits[group]);
  }
  for (guint i = 0; i < list.length; i++) {
    guint bit = components->group_of[graph->edges[list.edges[i]].to] - first;
    if (bit < BLOCK && has_bit(&indirect, bit))
      implied[list.edges[i]] = TRUE;
  }
}

guint8 *incline_closure_find_implied(const InclineGraph *graph, const InclineComponents *components) {
  guint8 *implied = g_new0(guint8, graph->n_edges + 1);
  g_auto(Groups) groups = condense(graph, components, INCLINE_OUT);
  g_auto(Reached) below = reached_new(&groups);
  /* A block matters only up to the highest group with an edge into it. */
  g_autofree guint *last_includer = g_new0(guint, groups.count / BLOCK + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    guint *last = &last_includer[components->group_of[graph->edges[e].to] / BLOCK];
    *last = MAX(*last, components->group_of[graph->edges[e].from]);
  }
  for (guint first = 0; first < groups.count; first += BLOCK) {
    memset(below.has_any, FALSE, groups.count);
    for (guint group = first; group <= last_includer[first / BLOCK]; group++) {
      gboolean enters_block = FALSE;
      for (guint s = groups.first_step[group]; s < groups.first_step[group + 1]; s++) {
        guint next = groups.steps[s];
        if (below.has_any[next])
          unite(begin_adding(&below, group), &below.bits[next]);
        if (next - first < BLOCK) {
          set_bit(begin_adding(&below, group), next - first);
          enters_block = TRUE;
        }
      }
      for (guint m = components->first_member[group]; enters_block && m < components->first_member[group + 1];
           m++)
        mark_implied(graph, components, components->members[m], first, &below, implied);
    }
  }
  if (incline_graph_is_measured(graph))
    confirm_implied(components, implied);
  return implied;
}

/* For each byte of a block and each value that it may have: the weight of the nodes whose bits are set. */
typedef guint64 ByteWeights[BLOCK / CHAR_BIT][1 << CHAR_BIT];

/* Returns whether every weight is 1, so that counting bits will do. */
static gboolean tabulate(const guint *nodes, guint count, const guint *weights, ByteWeights table) {
  gboolean all_one = TRUE;
  for (guint i = 0; i < count; i++)
    all_one &= weights[nodes[i]] == 1;
  for (guint i = 0; i < count && !all_one; i++)
    for (guint bit = 1U << i % CHAR_BIT, lower = 0; lower < bit; lower++)
      table[i / CHAR_BIT][bit | lower] = table[i / CHAR_BIT][lower] + weights[nodes[i]];
  return all_one;
}

static guint64 weigh_bits(const Bits *bits, ByteWeights table, gboolean all_one) {
  guint64 sum = 0;
  for (guint w = 0; w < WORDS; w++) {
    guint64 word = bits->words[w];
    if (all_one && word)
      sum += (guint)__builtin_popcountll(word);
    for (guint byte = w * (WORD_BITS / CHAR_BIT); !all_one && word; word >>= CHAR_BIT)
      sum += table[byte++][word & UCHAR_MAX];
  }
  return sum;
}

guint64 *incline_closure_weigh_reached(const InclineComponents *components, InclineDirection direction,
                                       const guint *weights) {
  const InclineGraph *graph = components->graph;
  if (incline_graph_is_measured(graph))
    return weigh_by_compilation(components, direction, weights);
  g_auto(Groups) groups = condense(graph, components, direction);
  g_autofree guint *targets = g_new0(guint, graph->n_nodes + 1); /* the nodes that weigh anything, by group */
  guint n_targets = 0;
  for (guint i = 0; i < graph->n_nodes; i++) {
    guint node = components->members[direction == INCLINE_OUT ? i : graph->n_nodes - 1 - i];
    /* What nothing leads to adds to no other node's sum. */
    if (weights[node] && incline_graph_edges_of(graph, node, incline_direction_reverse(direction)).length > 0)
      targets[n_targets++] = node;
  }
  g_autofree guint64 *totals = g_new0(guint64, groups.count + 1);
  g_auto(Reached) reached = reached_new(&groups);
  g_autofree ByteWeights *table = g_new0(ByteWeights, 1);
  for (guint start = 0; start < n_targets; start += BLOCK) {
    guint first = renumber(components, components->group_of[targets[start]], direction);
    guint count = MIN(BLOCK, n_targets - start);
    memset(reached.has_any, FALSE, groups.count);
    for (guint i = 0; i < count; i++) {
      guint group = renumber(components, components->group_of[targets[start + i]], direction);
      set_bit(begin_adding(&reached, group), i);
    }
    propagate(&groups, first, &reached);
    gboolean all_one = tabulate(targets + start, count, weights, *table);
    for (guint group = first; group < groups.count; group++)
      if (reached.has_any[group])
        totals[group] += weigh_bits(&reached.bits[group], *table, all_one);
  }
  guint64 *sums = g_new0(guint64, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    sums[node] = totals[renumber(components, components->group_of[node], direction)];
  for (guint i = 0; i < n_targets; i++)
    sums[targets[i]] -= weights[targets[i]];
  return sums;
}
