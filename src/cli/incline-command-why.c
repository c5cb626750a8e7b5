#include "incline-command.h"

#include "incline-chain.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-identity.h"
#include "incline-input.h"
#include "incline-look-up.h"
#include "incline-print-ways.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph, const GArray *chain) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_nodes(&json, "chain", graph, chain);
  incline_json_add_string(
      &json, "evidence", chain ? incline_evidence_to_string(incline_chain_get_evidence(graph, chain)) : NULL);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_print_raw(incline_json_finish(&json));
}

static void print_text(const InclineGraph *graph, const GArray *chain) {
  for (guint i = 0; chain && i < chain->len; i++) {
    guint node = g_array_index(chain, guint, i);
    g_autofree char *name = incline_print_name(graph, node);
    g_autoptr(GString) line = g_string_append(g_string_new(i ? "  → " : ""), name);
    const InclineEdge *edge = i ? &graph->edges[incline_graph_find_step(graph, chain, i)] : NULL;
    if (edge)
      incline_print_append_marks(line, edge, edge->condition);
    incline_print_line("%s", line->str);
  }
  const char *caveat = incline_describe_chain_caveat(graph, chain);
  if (caveat)
    incline_print_line("%s", caveat);
}

/* The files that Doxygen left out of a map are still in its folder; `end` is INCLINE_NONE if it is one of
 * them. Sets `graph` to that of the folder, or returns NULL if no chain is found there either. */
static GArray *find_beyond_the_map(const InclineRequest *request, InclineGraph **graph, guint start,
                                   guint end, gboolean outward) {
  const InclineGraph *map = *graph;
  g_autoptr(InclineGraph) project = incline_input_open(map->docs_folder, NULL, NULL, NULL, NULL);
  g_autoptr(InclineIdentities) files = project ? incline_identities_new(project) : NULL;
  guint inner = project ? incline_identities_find_twin(files, &map->nodes[start]) : INCLINE_NONE;
  if (inner == INCLINE_NONE)
    return NULL;
  guint outer = end != INCLINE_NONE ? incline_identities_find_twin(files, &map->nodes[end])
                                    : incline_look_up(project, request->name, NULL);
  GArray *chain = outer == INCLINE_NONE
                      ? NULL
                      : incline_chain_find(project, NULL, outward ? inner : outer, outward ? outer : inner);
  if (chain) {
    incline_print_complaint("%s %s", incline_describe_truncated_map(map),
                            _("This chain comes from the whole folder."));
    incline_graph_unref(*graph);
    *graph = incline_graph_ref(project);
  }
  return chain;
}

/* What is asked, and the chain that answers it. */
typedef struct {
  InclineGraph *graph; /* the input's, or that of its whole folder */
  guint from, to;      /* `from` is INCLINE_NONE unless one was named, or the graph is the folder's */
  GArray *chain;       /* or NULL */
} Question;

static void question_clear(Question *self) {
  g_clear_pointer(&self->graph, incline_graph_unref);
  g_clear_pointer(&self->chain, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Question, question_clear)

static gboolean find_chain(Question *self, const InclineRequest *request, const char *from_name,
                           GError **error) {
  const InclineGraph *graph = self->graph;
  if (!from_name && graph->root == INCLINE_NONE && graph->kind != INCLINE_KIND_PROJECT)
    return incline_request_fail(request, _("There is no root to start at; name a file with --from"), error);
  self->from = from_name ? incline_request_look_up(request, graph, from_name, error) : INCLINE_NONE;
  if (from_name && self->from == INCLINE_NONE)
    return FALSE;
  g_autoptr(GError) unknown = NULL;
  self->to = incline_request_look_up(request, graph, request->name, &unknown);
  if (self->to != INCLINE_NONE)
    self->chain = incline_chain_find(graph, request->mask, self->from, self->to);
  if (!self->chain && !g_error_matches(unknown, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME) &&
      incline_graph_continues_in_folder(graph) && !incline_mask_removes_any(request->mask)) {
    self->chain = find_beyond_the_map(request, &self->graph, from_name ? self->from : graph->root, self->to,
                                      from_name || graph->kind == INCLINE_KIND_INCLUDES);
    if (self->chain) {
      self->from = g_array_index(self->chain, guint, 0);
      self->to = g_array_index(self->chain, guint, self->chain->len - 1);
    }
  }
  if (self->to == INCLINE_NONE)
    g_propagate_error(error, g_steal_pointer(&unknown));
  return self->to != INCLINE_NONE;
}

static InclineExit print_all_ways(const Question *question, const InclineRequest *request, GError **error) {
  const InclineGraph *graph = question->graph;
  if (!incline_kind_is_about_files(graph->kind)) {
    incline_request_fail(request, _("--all needs a graph of includes"), error);
    return INCLINE_EXIT_FAILED;
  }
  /* The request's mask may be of a map whose folder has taken its place, though never in a what-if. */
  g_autoptr(InclineMask) mask = incline_mask_new(graph, request->mask ? request->mask->removed : NULL,
                                                 incline_mask_get_trust(request->mask));
  g_autoptr(InclineWays) ways = question->from == INCLINE_NONE
                                    ? incline_ways_new_from_origin(graph, mask, question->to)
                                    : incline_ways_new(graph, mask, question->from, question->to);
  if (request->as_json)
    incline_print_ways_as_json(graph, ways);
  else
    incline_print_ways(graph, ways);
  return ways->nodes->len > 0 ? INCLINE_EXIT_DONE : INCLINE_EXIT_FINDING;
}

static InclineExit run(int argc, char **argv, GError **error) {
  gboolean all = FALSE;
  g_autofree char *from_name = NULL;
  const GOptionEntry options[] = {
      {"all", 0, 0, G_OPTION_ARG_NONE, &all,
       N_("Show every chain, and the fewest includes to remove to be rid of the file"), NULL},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from_name, N_("Start at this file instead of the root"),
       N_("NAME")},
      {NULL},
  };
  g_auto(InclineRequest) request = {0};
  g_auto(Question) question = {
      .graph = incline_request_open(&request, &incline_command_why, options, argc, argv, error)};
  if (!question.graph || !find_chain(&question, &request, from_name, error))
    return INCLINE_EXIT_FAILED;
  if (all)
    return print_all_ways(&question, &request, error);
  if (request.as_json)
    print_json(question.graph, question.chain);
  else
    print_text(question.graph, question.chain);
  return question.chain ? INCLINE_EXIT_DONE : INCLINE_EXIT_FINDING;
}

const InclineCommand incline_command_why = {
    .name = "why",
    .summary = N_("Show the shortest chain of includes to a file"),
    .operands = N_("INPUT NAME"),
    .details = N_("NAME is a file’s name, or enough of its path to tell it from the others. The\n"
                  "chain starts at a map’s root or at a compiled file, unless --from names a file."),
    .n_operands = 2,
    .takes = INCLINE_TAKES_JSON,
    .run = run};
