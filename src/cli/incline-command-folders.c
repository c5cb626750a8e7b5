#include "incline-command.h"

#include "incline-cycles.h"
#include "incline-folders.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_begin_array(&json, "folders");
  for (guint node = 0; node < graph->n_nodes; node++) {
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "path", graph->nodes[node].path);
    incline_json_add_count(&json, "files", graph->nodes[node].n_files);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_json_begin_array(&json, "edges");
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "from", graph->nodes[edge->from].path);
    incline_json_add_string(&json, "to", graph->nodes[edge->to].path);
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

static void print_text(const InclineGraph *graph) {
  for (guint node = 0; node < graph->n_nodes; node++) {
    guint n_files = graph->nodes[node].n_files;
    /* Translators: %s is a folder. */
    incline_print_line(ngettext("%s (%u file)", "%s (%u files)", n_files), graph->nodes[node].path, n_files);
    InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &graph->edges[list.edges[i]];
      const char *path = graph->nodes[edge->to].path;
      if (edge->mark == INCLINE_MARK_AGAINST_LAYERS)
        incline_print_line("%8u → %s [%s]", edge->count, path, _("against the layers"));
      else
        incline_print_line("%8u → %s", edge->count, path);
    }
  }
  incline_print_gaps(graph);
}

/* A project of one folder opens on its files, which are no answer here. */
static InclineFolders *group(InclineGraph *graph, InclineMask *mask, int depth) {
  if (depth >= 0)
    return incline_folders_new_at_depth(graph, mask, (guint)depth);
  g_autoptr(InclineFolders) folders = incline_folders_new(graph, mask, NULL);
  return folders->file_of_box[0] == INCLINE_NONE ? g_steal_pointer(&folders)
                                                 : incline_folders_new_at_depth(graph, mask, G_MAXUINT);
}

static InclineExit run(int argc, char **argv, GError **error) {
  gboolean json = FALSE, dot = FALSE;
  int depth = G_MININT;
  const GOptionEntry options[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
      {"dot", 0, 0, G_OPTION_ARG_NONE, &dot, N_("Print the graph in Graphviz’s DOT language"), NULL},
      {"depth", 0, 0, G_OPTION_ARG_INT, &depth, N_("Group files by the first N parts of their folder’s path"),
       "N"},
      {NULL},
  };
  g_auto(InclineRequest) request = {0};
  if (!incline_request_parse(&request, &incline_command_folders, options, argc, argv, error) ||
      !incline_request_refuse_both(json && dot, "--json", "--dot", error))
    return INCLINE_EXIT_FAILED;
  if (depth != G_MININT && depth < 1) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--depth takes a whole number above 0"));
    return INCLINE_EXIT_FAILED;
  }
  g_autoptr(InclineGraph) graph = incline_request_load(&request, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  g_autoptr(InclineFolders) folders = group(graph, request.mask, depth);
  (json ? print_json : dot ? print_dot : print_text)(folders->graph);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_folders = {"folders", N_("Count the includes between folders"),
                                                N_("INPUT"), 1, run};
