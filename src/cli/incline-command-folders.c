#include "incline-command.h"

#include "incline-cycles.h"
#include "incline-describe.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static guint count_files(const InclineFolders *folders, guint box) {
  return folders->boxes[box].file == INCLINE_NONE ? folders->graph->nodes[box].n_files : 1;
}

static gboolean is_estimate(const InclineFolders *folders) {
  return incline_cost_judge_counts(folders->project, folders->mask) == INCLINE_FIGURE_ESTIMATE;
}

static void print_json(const InclineFolders *folders) {
  const InclineGraph *graph = folders->graph;
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_add_boolean(&json, "estimated", is_estimate(folders));
  incline_json_begin_array(&json, "folders");
  for (guint node = 0; node < graph->n_nodes; node++) {
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "path", incline_node_get_reference(&graph->nodes[node]));
    incline_json_add_count(&json, "files", count_files(folders, node));
    if (folders->subsystem)
      incline_json_add_boolean(&json, "inside", !folders->boxes[node].is_neighbour);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_json_begin_array(&json, "edges");
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "from", incline_node_get_reference(&graph->nodes[edge->from]));
    incline_json_add_string(&json, "to", incline_node_get_reference(&graph->nodes[edge->to]));
    incline_json_add_count(&json, "includes", edge->count);
    incline_json_add_boolean(&json, "against_layers", edge->mark == INCLINE_MARK_AGAINST_LAYERS);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  g_autoptr(GArray) cycles = incline_cycles_new(graph, NULL);
  incline_json_begin_array(&json, "cycles");
  for (guint i = 0; i < cycles->len; i++)
    incline_json_add_files(&json, NULL, graph, g_array_index(cycles, InclineCycle, i).files);
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_dot(const InclineGraph *graph) {
  g_autoptr(GString) dot = incline_graph_to_dot(graph, NULL);
  incline_print_raw(dot);
}

static void print_box(const InclineFolders *folders, guint box) {
  const char *path = incline_node_get_reference(&folders->graph->nodes[box]);
  guint n_files = count_files(folders, box);
  /* Translators: %s is a folder. */
  g_autofree char *counted =
      g_strdup_printf(ngettext("%s (%u file)", "%s (%u files)", n_files), path, n_files);
  if (folders->boxes[box].is_neighbour)
    /* Translators: said of a folder that is not in the one that the user has chosen. */
    incline_print_line("%s [%s]", counted, _("outside"));
  else
    incline_print_line("%s", folders->boxes[box].file == INCLINE_NONE ? counted : path);
}

static void print_text(const InclineFolders *folders) {
  const InclineGraph *graph = folders->graph;
  for (guint node = 0; node < graph->n_nodes; node++) {
    print_box(folders, node);
    InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &graph->edges[list.edges[i]];
      const char *path = incline_node_get_reference(&graph->nodes[edge->to]);
      if (edge->mark == INCLINE_MARK_AGAINST_LAYERS)
        incline_print_line("%8u → %s [%s]", edge->count, path, _("against the layers"));
      else
        incline_print_line("%8u → %s", edge->count, path);
    }
  }
  if (is_estimate(folders))
    incline_print_line("%s", incline_describe_estimate());
  incline_print_gaps(graph);
}

/* A project of one folder opens on its files, which are no answer here unless its inside was asked for. */
static InclineFolders *group(const InclineRequest *request, InclineGraph *graph, GError **error) {
  g_autoptr(InclineFolders) folders = incline_request_group(request, graph, error);
  if (!folders || folders->subsystem || incline_folder_has_subfolders(folders->open_folders->top))
    return g_steal_pointer(&folders);
  InclineFoldersSpec all_folders = {.depth = G_MAXINT, .hides_tests = request->no_tests};
  return incline_folders_new(graph, request->mask, &all_folders);
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_folders, NULL, argc, argv, error);
  g_autoptr(InclineFolders) folders = graph ? group(&request, graph, error) : NULL;
  if (!folders)
    return INCLINE_EXIT_FAILED;
  if (request.as_json)
    print_json(folders);
  else if (request.as_dot)
    print_dot(folders->graph);
  else
    print_text(folders);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_folders = {
    .name = "folders",
    .summary = N_("Count the includes between folders"),
    .operands = N_("INPUT"),
    .details = N_("Folders that use others come first. Beneath each stand the folders that it\n"
                  "includes from, with the number of includes. One that runs to an earlier folder\n"
                  "is “against the layers”."),
    .n_operands = 1,
    .takes = INCLINE_TAKES_FOLDER | INCLINE_TAKES_GROUPING | INCLINE_TAKES_JSON | INCLINE_TAKES_DOT,
    .run = run};
