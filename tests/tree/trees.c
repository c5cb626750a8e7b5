#include "trees.h"

#include <string.h>
#include <unistd.h>

const char *write_commands(const char *const *commands) {
  g_autoptr(GString) json = g_string_new("[");
  for (; *commands; commands++) {
    g_autofree char *escaped = g_strescape(*commands, NULL);
    g_string_append_printf(json,
                           "%s\n{\"directory\": \"@ROOT@/build\", \"command\": \"%s\", \"file\": \"%s\"}",
                           json->len > 1 ? "," : "", escaped, strrchr(escaped, ' ') + 1);
  }
  g_string_replace(g_string_append(json, "\n]\n"), "@ROOT@", scratch_path("."), 0);
  write_scratch("build/.ninja_log", "");
  return write_scratch("build/compile_commands.json", json->str);
}

void make_link(const char *name, const char *target) {
  g_assert_no_errno(symlink(target, scratch_path(name)));
}

InclineGraph *open_input(const char *name, const InclineReadOptions *options) {
  g_autoptr(GError) error = NULL;
  InclineGraph *graph = incline_input_open(scratch_path(name), options, NULL, NULL, &error);
  g_assert_no_error(error);
  return graph;
}

char *fail_to_open(const char *name, const InclineReadOptions *options) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineGraph) graph = incline_input_open(scratch_path(name), options, NULL, NULL, &error);
  g_assert_null(graph);
  g_assert_nonnull(error);
  return g_strdup(error->message);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *describe_includes(const InclineGraph *graph) {
  g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    gboolean is_outside = incline_graph_is_outside(graph, edge->to);
    g_ptr_array_add(texts, g_strconcat(graph->nodes[edge->from].name, is_outside ? ">[" : ">",
                                       graph->nodes[edge->to].name, is_outside ? "]" : "",
                                       incline_edge_is_certain(edge) ? "" : "?", NULL));
  }
  g_ptr_array_sort(texts, compare_texts);
  return g_strjoinv(" ", (char **)texts->pdata);
}

char *describe_files(const InclineGraph *graph) {
  GString *text = g_string_new(NULL);
  for (guint v = 0; v < graph->n_nodes; v++)
    if (graph->nodes[v].path)
      g_string_append_printf(text, "%s%s%s", text->len ? " " : "", graph->nodes[v].path,
                             incline_node_is_compiled(&graph->nodes[v]) ? "!" : "");
  return g_string_free(text, FALSE);
}

const InclineEdge *edge_between(const InclineGraph *graph, const char *from, const char *to) {
  guint edge = incline_graph_find_edge(graph, node_named(graph, from), node_named(graph, to));
  g_assert_cmpuint(edge, !=, INCLINE_NONE);
  return &graph->edges[edge];
}

void let_files_settle(void) {
  g_usleep(G_USEC_PER_SEC / 20);
}
