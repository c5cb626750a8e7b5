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

/* The graph of groups, numbered so that each reaches only lower numbers. A group lists those that lead to it,
 * since what it reaches is handed up to them. */
typedef struct {
  guint count;
  guint *first_above, *above;
} Groups;

static void groups_clear(Groups *groups) {
  g_free(groups->first_above);
  g_free(groups->above);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Groups, groups_clear)

static guint renumber(const InclineComponents *components, guint group, InclineDirection direction) {
  return direction == INCLINE_OUT ? group : components->count - 1 - group;
}

static Groups condense(const InclineGraph *graph, const InclineComponents *components,
                       InclineDirection direction) {
  Groups groups = {components->count, g_new0(guint, components->count + 2), g_new(guint, graph->n_edges + 1)};
  g_autofree guint *uppers = g_new(guint, graph->n_edges + 1), *lowers = g_new(guint, graph->n_edges + 1);
  InclineDirection back = incline_direction_reverse(direction);
  guint n_steps = 0;
  /* A counting sort, shifted by one so that filling the lists leaves each start in its place. */
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    uppers[n_steps] = renumber(components, components->group_of[incline_edge_end(edge, back)], direction);
    lowers[n_steps] =
        renumber(components, components->group_of[incline_edge_end(edge, direction)], direction);
    if (uppers[n_steps] != lowers[n_steps] && incline_components_follow(components, edge))
      groups.first_above[lowers[n_steps++] + 2]++;
  }
  for (guint group = 2; group < groups.count + 2; group++)
    groups.first_above[group] += groups.first_above[group - 1];
  for (guint step = 0; step < n_steps; step++)
    groups.above[groups.first_above[lowers[step] + 1]++] = uppers[step];
  return groups;
}

static void unite(Bits *restrict into, const Bits *restrict other) {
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

/* The first group from this one on that has any bits, or the number of groups. */
static guint find_with_bits(const Groups *groups, const Reached *reached, guint group) {
  const guint8 *found = memchr(reached->has_any + group, TRUE, groups->count - group);
  return found ? (guint)(found - reached->has_any) : groups->count;
}

/* Where an edge leads, packed because it is looked at for many blocks. */
typedef struct {
  guint group;
  gboolean leads_on; /* it is followed, and leaves its own group */
} Target;

static Target *list_targets(const InclineComponents *components) {
  const InclineGraph *graph = components->graph;
  Target *targets = g_new0(Target, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    guint group = components->group_of[edge->to];
    targets[e] = (Target){group, group != components->group_of[edge->from] &&
                                     incline_components_follow(components, edge)};
  }
  return targets;
}

/* Finds the implied edges into one block of groups at a time. */
typedef struct {
  const InclineComponents *components;
  const Groups *groups;
  const Target *targets; /* per edge */
  guint first;           /* of the block */
  Reached below;         /* the groups of the block that each group reaches, itself excepted */
  guint *entered;        /* per group: the `first` of the last block that it has an edge into */
  guint8 *implied;
} Implying;

static void mark_implied(const Implying *self, guint node) {
  InclineEdgeList list = incline_graph_edges_of(self->components->graph, node, INCLINE_OUT);
  Bits indirect = {{0}};
  for (guint i = 0; i < list.length; i++) {
    Target target = self->targets[list.edges[i]];
    if (target.leads_on && self->below.has_any[target.group])
      unite(&indirect, &self->below.bits[target.group]);
  }
  for (guint i = 0; i < list.length; i++) {
    guint bit = self->targets[list.edges[i]].group - self->first;
    if (bit < BLOCK && has_bit(&indirect, bit))
      self->implied[list.edges[i]] = TRUE;
  }
}

/* Nothing asks what a group reaches that none leads to, as most source files are. */
static void hand_up(const Implying *self, guint group) {
  const Groups *groups = self->groups;
  gboolean is_in_block = group - self->first < BLOCK;
  if (!is_in_block && !self->below.has_any[group])
    return;
  Bits bits = self->below.has_any[group] ? self->below.bits[group] : (Bits){{0}};
  if (is_in_block)
    set_bit(&bits, group - self->first);
  for (guint i = groups->first_above[group]; i < groups->first_above[group + 1]; i++) {
    guint upper = groups->above[i];
    if (groups->first_above[upper] < groups->first_above[upper + 1])
      unite(begin_adding(&self->below, upper), &bits);
    if (is_in_block)
      self->entered[upper] = self->first;
  }
}

guint8 *incline_closure_find_implied(const InclineGraph *graph, const InclineComponents *components) {
  guint8 *implied = g_new0(guint8, graph->n_edges + 1);
  g_auto(Groups) groups = condense(graph, components, INCLINE_OUT);
  g_auto(Reached) below = reached_new(&groups);
  g_autofree Target *targets = list_targets(components);
  g_autofree guint *entered = incline_indices_new(groups.count);
  /* A block matters only up to the highest group with an edge into it. */
  g_autofree guint *last_includer = g_new0(guint, groups.count / BLOCK + 1);
  for (guint group = 0; group < groups.count; group++)
    for (guint i = groups.first_above[group]; i < groups.first_above[group + 1]; i++)
      last_includer[group / BLOCK] = MAX(last_includer[group / BLOCK], groups.above[i]);
  for (guint first = 0; first < groups.count; first += BLOCK) {
    Implying self = {components, &groups, targets, first, below, entered, implied};
    memset(below.has_any, FALSE, groups.count);
    for (guint group = first; group <= last_includer[first / BLOCK]; group++) {
      hand_up(&self, group);
      for (guint m = components->first_member[group];
           entered[group] == first && m < components->first_member[group + 1]; m++)
        mark_implied(&self, components->members[m]);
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
    gboolean all_one = tabulate(targets + start, count, weights, *table);
    for (guint group = first; group < groups.count; group = find_with_bits(&groups, &reached, group + 1)) {
      totals[group] += weigh_bits(&reached.bits[group], *table, all_one);
      for (guint i = groups.first_above[group]; i < groups.first_above[group + 1]; i++)
        unite(begin_adding(&reached, groups.above[i]), &reached.bits[group]);
    }
  }
  guint64 *sums = g_new0(guint64, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    sums[node] = totals[renumber(components, components->group_of[node], direction)];
  for (guint i = 0; i < n_targets; i++)
    sums[targets[i]] -= weights[targets[i]];
  return sums;
}
