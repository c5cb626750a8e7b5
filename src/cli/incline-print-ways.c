#include "incline-print-ways.h"

#include "incline-describe-cuts.h"
#include "incline-describe-ways.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-print.h"

/* `note` is NULL, or says when the include is there. */
static void print_step(const InclineGraph *graph, const InclineEdge *edge, guint line, const char *note) {
  g_autofree char *from = incline_print_name(graph, edge->from);
  g_autofree char *to = incline_print_name(graph, edge->to);
  g_autoptr(GString) text = g_string_new(from);
  if (line > 0)
    g_string_append_printf(text, ":%u", line);
  g_string_append_printf(text, " → %s", to);
  incline_print_append_marks(text, edge, note);
  incline_print_line("  %s", text->str);
}

/* One line for each directive, as a compiler would write it, so that editors can go there; and one for a
 * compile command that brings the file in. */
static void print_includes(const InclineGraph *graph, const GArray *edges) {
  for (guint i = 0; i < edges->len; i++) {
    const InclineEdge *edge = &graph->edges[g_array_index(edges, guint, i)];
    gboolean is_only_forced = edge->is_forced && edge->line == 0;
    for (guint k = 0; !is_only_forced && k < incline_edge_count_directives(edge); k++) {
      InclineEdgeDirective directive = incline_edge_get_directive(edge, k);
      print_step(graph, edge, directive.line, directive.condition);
    }
    if (edge->is_forced)
      print_step(graph, edge, 0, "-include");
  }
}

void incline_print_ways(const InclineGraph *graph, const InclineWays *ways) {
  if (ways->nodes->len > 0) {
    g_autofree char *title = incline_describe_ways(graph, ways);
    g_autofree char *size = incline_describe_ways_size(ways);
    incline_print_line("%s (%s):", title, size);
    print_includes(graph, ways->edges);
  }
  g_autofree char *advice = incline_describe_ways_advice(graph, ways);
  if (advice) {
    incline_print_line("%s:", advice);
    print_includes(graph, ways->cuts);
  }
  g_autofree char *caveats = incline_describe_ways_caveats(graph, ways);
  if (caveats)
    incline_print_line("%s", caveats);
  if (advice)
    incline_print_line("%s", incline_describe_cut_caveat());
}

void incline_print_ways_as_json(const InclineGraph *graph, const InclineWays *ways) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_nodes(&json, "nodes", graph, ways->nodes);
  incline_json_begin_array(&json, "edges");
  for (guint i = 0; i < ways->edges->len; i++)
    incline_json_add_edge(&json, graph, g_array_index(ways->edges, guint, i));
  incline_json_end_array(&json);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_begin_array(&json, "cuts");
  for (guint i = 0; i < ways->cuts->len; i++) {
    incline_json_begin_object(&json, NULL);
    incline_json_add_include(&json, graph, g_array_index(ways->cuts, guint, i));
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_json_add_files(&json, "stays_in", graph, ways->keepers);
  incline_print_raw(incline_json_finish(&json));
}
