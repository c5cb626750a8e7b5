#include "incline-dominators.h"

InclineDominators incline_dominators_new(const InclineGraph *graph, guint n_more) {
  guint n_files = graph->n_nodes, n_steps = graph->n_edges;
  for (guint i = 0; i < graph->n_compilations; i++) {
    n_files = MAX(n_files, graph->compilations[i].n_files);
    n_steps = MAX(n_steps, graph->compilations[i].n_includes);
  }
  return (InclineDominators){.visits = g_new0(InclineVisit, n_files + n_more + 1),
                             .number = g_new0(guint, n_files + n_more + 1),
                             .path = g_new0(guint, n_files + n_more + 1),
                             .lates = g_new0(InclineLateVisit, n_steps + n_more + 1)};
}

void incline_dominators_clear(InclineDominators *self) {
  g_free(self->visits);
  g_free(self->number);
  g_free(self->path);
  g_free(self->lates);
}

static inline guint add_visit(InclineDominators *self, const InclineFlow *flow, guint file, guint parent,
                              guint step) {
  guint number = self->number[file] = ++self->n_visits;
  self->visits[number] = (InclineVisit){.file = file,
                                        .next_step = flow->first_step[file],
                                        .parent = parent,
                                        .parent_step = step,
                                        .semidominator = number,
                                        .link = parent,
                                        .size = flow->sizes[file]};
  return number;
}

static void walk(InclineDominators *self, const InclineFlow *flow, guint start) {
  InclineVisit *visits = self->visits;
  guint n_lates = 0;
  self->n_visits = 0;
  for (guint here = add_visit(self, flow, start, 0, 0); here > 0;) {
    guint step = visits[here].next_step, end = flow->first_step[visits[here].file + 1];
    for (; step < end && self->number[flow->targets[step]] > 0; step++) {
      guint there = self->number[flow->targets[step]];
      InclineVisit *met = &visits[there];
      if (here < there) {
        /* Several directives for one file are still one edge. */
        if (met->parent != here || flow->edges[step] != flow->edges[met->parent_step])
          met->semidominator = MIN(met->semidominator, here);
      } else if (met->semidominator > 1) {
        self->lates[++n_lates] = (InclineLateVisit){here, met->first_late};
        met->first_late = n_lates;
      }
    }
    visits[here].next_step = step + 1;
    here = step < end ? add_visit(self, flow, flow->targets[step], here, step) : visits[here].parent;
  }
  for (guint v = 1; v <= self->n_visits; v++)
    self->number[visits[v].file] = 0;
}

/* The lowest semidominator among `visit` and its ancestors that are numbered after `limit`. */
static guint evaluate(InclineDominators *self, guint visit, guint limit) {
  InclineVisit *visits = self->visits;
  guint depth = 0;
  for (; visits[visit].link > limit; visit = visits[visit].link)
    self->path[depth++] = visit;
  for (; depth > 0; visit = self->path[--depth]) {
    InclineVisit *below = &visits[self->path[depth - 1]];
    below->best = MIN(below->best, visits[visit].best);
    below->link = visits[visit].link;
  }
  return visits[visit].best;
}

/* Georgiadis's Semi-NCA. */
static void find_dominators(InclineDominators *self) {
  InclineVisit *visits = self->visits;
  for (guint v = self->n_visits; v > 1; v--) {
    guint lowest = visits[v].semidominator;
    for (guint i = visits[v].first_late; i > 0 && lowest > 1; i = self->lates[i].next) {
      guint best = self->lates[i].visit > v ? evaluate(self, self->lates[i].visit, v) : v;
      lowest = MIN(lowest, best);
    }
    visits[v].hangs_on_parent = lowest == v;
    visits[v].best = visits[v].semidominator = MIN(lowest, visits[v].parent);
  }
  for (guint v = 2; v <= self->n_visits; v++) {
    guint dominator = visits[v].parent;
    while (dominator > visits[v].semidominator)
      dominator = visits[dominator].dominator;
    visits[v].dominator = dominator;
  }
}

void incline_dominators_find(InclineDominators *self, const InclineFlow *flow, guint start) {
  walk(self, flow, start);
  find_dominators(self);
  for (guint v = self->n_visits; v > 1; v--)
    self->visits[self->visits[v].dominator].size += self->visits[v].size;
}
