#include "incline-repair.h"

#include "incline-addition.h"

/* Each costs a run of the compiler. A check that needs more is better off with the include where it is. */
enum { MOST_ADDITIONS = 4, MOST_PARTS_TRIED = 2 };

typedef struct {
  InclineTrials *trials;
  const InclineCodebase *codebase;
  InclineCheck check;
  guint cut;
  const GArray *edits;
  GArray *additions;
  const InclineOutcome *outcome; /* with both */
  guint conditional_user;        /* a node that an #if has kept from getting an include; or INCLINE_NONE */
} Repair;

static const InclineEdge *get_cut(const Repair *self) {
  return &self->codebase->graph->edges[self->cut];
}

/* Whether the compiler suggests the header, or it is named after the missing word, as <vector> is. */
static gboolean is_suggested(const Repair *self, const InclineEdge *include) {
  const InclineOutcome *outcome = self->outcome;
  g_autofree char *named = outcome->word ? g_strdup_printf("<%s>", outcome->word) : NULL;
  return include->spelling && (g_strcmp0(include->spelling, named) == 0 ||
                               (outcome->hints && strstr(outcome->hints, include->spelling)));
}

static void add_part(GArray *parts, guint node) {
  for (guint i = 0; i < parts->len; i++)
    if (g_array_index(parts, guint, i) == node)
      return;
  g_array_append_val(parts, node);
}

static void add_suggested_headers(const Repair *self, GArray *parts) {
  const InclineGraph *graph = self->codebase->graph;
  for (guint i = 0; i < graph->n_edges; i++) {
    const InclineEdge *include = &graph->edges[i];
    if (self->codebase->files[include->from] && incline_graph_is_outside(graph, include->to) &&
        is_suggested(self, include))
      add_part(parts, include->to);
  }
}

/* A header that only forwards others is the door to them, so it is offered in their place. */
static gboolean offers_word(const Repair *self, guint node) {
  const InclineSourceFile *file = self->codebase->files[node];
  return file &&
         (incline_source_file_only_forwards(file) || incline_source_file_mentions(file, self->outcome->word));
}

static void add_headers_that_mention_word(const Repair *self, GArray *parts) {
  const InclineGraph *graph = self->codebase->graph;
  g_autoptr(GArray) beneath = g_array_new(FALSE, FALSE, sizeof(guint));
  add_part(beneath, get_cut(self)->to);
  for (guint i = 0; i < beneath->len; i++) {
    guint node = g_array_index(beneath, guint, i);
    const InclineSourceFile *file = self->codebase->files[node];
    if (offers_word(self, node))
      add_part(parts, node);
    InclineEdgeList includes = incline_graph_edges_of(graph, node, INCLINE_OUT);
    for (guint j = 0; file && !incline_source_file_only_forwards(file) && j < includes.length; j++)
      if (self->codebase->files[graph->edges[includes.edges[j]].to])
        add_part(beneath, graph->edges[includes.edges[j]].to);
  }
}

static int compare_weights(gconstpointer a, gconstpointer b, gpointer data) {
  const Repair *self = data;
  InclineCheck first = {self->check.compilation, *(const guint *)a},
               second = {self->check.compilation, *(const guint *)b};
  return INCLINE_COMPARE(incline_codebase_forecast(self->codebase, first, self->edits).lines,
                         incline_codebase_forecast(self->codebase, second, self->edits).lines);
}

/* The headers (guint) that may declare the missing word, the lightest first and the cut one last. The file
 * that has the cut include gets no other in its place if it may be using that very one. */
static GArray *list_candidates(Repair *self, guint user) {
  guint whole = get_cut(self)->to;
  gboolean is_includer = user == get_cut(self)->from;
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(guint));
  add_suggested_headers(self, parts);
  if (parts->len == 0 && self->outcome->word && !(is_includer && offers_word(self, whole)))
    add_headers_that_mention_word(self, parts);
  g_array_sort_with_data(parts, compare_weights, self);
  guint n_lighter = 0;
  while (n_lighter < MIN(parts->len, MOST_PARTS_TRIED) &&
         compare_weights(&g_array_index(parts, guint, n_lighter), &whole, self) < 0)
    n_lighter++;
  g_array_set_size(parts, n_lighter);
  if (!is_includer)
    g_array_append_val(parts, whole);
  return parts;
}

/* The whole header makes the parts that the same file was given needless. */
static GArray *list_with_addition(const Repair *self, const InclineEdit *addition) {
  GArray *additions = incline_edits_new(NULL);
  for (guint i = 0; i < self->additions->len; i++) {
    const InclineEdit *earlier = &g_array_index(self->additions, InclineEdit, i);
    if (earlier->file != addition->file || addition->target != get_cut(self)->to)
      g_array_append_val(additions, *earlier);
  }
  return g_array_append_val(additions, *addition);
}

/* Keeps the include if it takes the compiler past its present complaint. */
static gboolean try_addition(Repair *self, InclineFileLine use, guint target) {
  InclineEdit addition;
  if (incline_edits_add_include(self->additions, use.file, target))
    return FALSE;
  InclineReliance reliance = {
      .cut = self->cut, .user = use.file, .target = target, .compiled = self->check.file};
  InclineAdditionResult result = incline_addition_make(self->codebase, reliance, use.line, &addition);
  if (result == INCLINE_ADDITION_CONDITIONAL && use.file != get_cut(self)->from)
    self->conditional_user = use.file;
  if (result != INCLINE_ADDITION_MADE)
    return FALSE;
  g_autoptr(GArray) additions = list_with_addition(self, &addition);
  g_autoptr(GArray) edits =
      g_array_append_vals(incline_edits_new(self->edits), additions->data, additions->len);
  const InclineOutcome *outcome = incline_trials_run(self->trials, self->check, edits);
  if (g_strcmp0(outcome->reason, self->outcome->reason) == 0)
    return FALSE;
  self->outcome = outcome;
  self->conditional_user = INCLINE_NONE;
  g_array_append_vals(g_array_set_size(self->additions, 0), additions->data, additions->len);
  return TRUE;
}

static gboolean help_user(Repair *self, InclineFileLine use) {
  g_autoptr(GArray) candidates = list_candidates(self, use.file);
  for (guint i = 0; i < candidates->len; i++)
    if (try_addition(self, use, g_array_index(candidates, guint, i)))
      return TRUE;
  return FALSE;
}

/* The file in which the word is missed gets the include; failing that, the one that is being compiled. */
static gboolean mend_complaint(Repair *self) {
  const GArray *places = self->outcome->places;
  InclineFileLine whole_file = {self->check.file, INCLINE_NONE};
  InclineFileLine use = places->len > 0 ? g_array_index(places, InclineFileLine, 0) : whole_file;
  if (self->outcome->kind == INCLINE_OUTCOME_UNCHECKED_WORD)
    return use.file != get_cut(self)->from && try_addition(self, use, get_cut(self)->to);
  if (self->outcome->kind != INCLINE_OUTCOME_DIAGNOSTIC)
    return FALSE;
  if (help_user(self, use))
    return TRUE;
  return use.file != get_cut(self)->from && use.file != whole_file.file && help_user(self, whole_file);
}

static const InclineOutcome *give_up(const Repair *self) {
  if (self->conditional_user == INCLINE_NONE)
    return self->outcome;
  const char *user = incline_node_get_reference(&self->codebase->graph->nodes[self->conditional_user]);
  /* Translators: %s is a file. */
  char *reason =
      g_strdup_printf(_("%s relies on it, and has no place for an include under the same #if"), user);
  return incline_trials_leave_alone(self->trials, reason);
}

const InclineOutcome *incline_repair(InclineTrials *trials, const InclineCodebase *codebase,
                                     InclineCheck check, guint cut, const GArray *edits, GArray *additions) {
  g_autoptr(GArray) own_additions = incline_edits_new(NULL);
  Repair self = {
      trials,      codebase, check, cut, edits, own_additions, incline_trials_run(trials, check, edits),
      INCLINE_NONE};
  for (guint step = 0; self.outcome->kind != INCLINE_OUTCOME_SAME; step++)
    if (step == MOST_ADDITIONS || !mend_complaint(&self))
      return give_up(&self);
  g_array_append_vals(additions, own_additions->data, own_additions->len);
  return NULL;
}
