#include "incline-other-ways.h"

#include "incline-chain.h"
#include "incline-job.h"
#include "incline-slow-answers.h"

typedef struct {
  InclineDocument *project_or_map;
  guint include;
  guint origin; /* the file whose graph is on show, or INCLINE_NONE */
} Question;

struct InclineOtherWays {
  InclineOtherWaysArrived *arrived;
  gpointer owner;
  Question question;
  InclineWays *ways;
  GCancellable *job;
};

static void question_free(gpointer data) {
  Question *question = data;
  incline_document_unref(question->project_or_map);
  g_free(question);
}

/* For the includer itself if that gets the header by several ways, or else for the file whose graph is on
 * show, or else for a compiled file above it. */
static InclineWays *find(const Question *question) {
  const InclineGraph *graph = question->project_or_map->graph;
  const InclineMask *mask = question->project_or_map->analysis->mask;
  const InclineEdge *edge = &graph->edges[question->include];
  g_autoptr(GArray) chain = incline_chain_find(graph, mask, question->origin, edge->from);
  guint files[] = {edge->from, chain ? g_array_index(chain, guint, 0) : edge->from};
  for (guint i = 0; i < G_N_ELEMENTS(files) && files[i] != edge->to; i++) {
    g_autoptr(InclineWays) ways = incline_ways_new(graph, mask, files[i], edge->to);
    if (ways->cuts->len > 1)
      return g_steal_pointer(&ways);
  }
  return NULL;
}

static void find_in_thread(GTask *task, gpointer source, gpointer question, GCancellable *cancellable) {
  InclineWays *ways = find(question);
  g_task_return_pointer(task, ways, ways ? (GDestroyNotify)incline_ways_unref : NULL);
}

static void on_found(GObject *source, GAsyncResult *result, gpointer data) {
  InclineWays *ways = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!ways)
    return;
  InclineOtherWays *self = data;
  self->ways = ways;
  self->arrived(self->owner);
}

const InclineWays *incline_other_ways_ask(InclineOtherWays *self, const InclineShown *shown, guint include) {
  Question *question = &self->question;
  guint origin = incline_shown_find_origin(shown);
  if (question->project_or_map == shown->project_or_map && question->include == include &&
      question->origin == origin)
    return self->ways;
  incline_other_ways_forget(self);
  *question = (Question){incline_document_ref(shown->project_or_map), include, origin};
  if (incline_slow_answers_are_quick(shown->project_or_map->graph)) {
    self->ways = find(question);
    return self->ways;
  }
  Question *copy = g_new(Question, 1);
  *copy = (Question){incline_document_ref(shown->project_or_map), include, origin};
  incline_job_run(&self->job, find_in_thread, copy, question_free, on_found, self);
  return NULL;
}

void incline_other_ways_forget(InclineOtherWays *self) {
  incline_job_cancel(&self->job);
  g_clear_pointer(&self->ways, incline_ways_unref);
  g_clear_pointer(&self->question.project_or_map, incline_document_unref);
}

InclineOtherWays *incline_other_ways_new(InclineOtherWaysArrived *arrived, gpointer owner) {
  g_return_val_if_fail(arrived, NULL);
  InclineOtherWays *self = g_new(InclineOtherWays, 1);
  *self = (InclineOtherWays){.arrived = arrived, .owner = owner};
  return self;
}

void incline_other_ways_free(InclineOtherWays *self) {
  incline_other_ways_forget(self);
  g_free(self);
}
