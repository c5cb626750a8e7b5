#include "incline-graph-json.h"

#include "incline-describe.h"

void incline_json_add_known_count(InclineJson *json, const char *key, guint count, guint unknown) {
  if (count == unknown)
    incline_json_add_null(json, key);
  else
    incline_json_add_count(json, key, count);
}

static void add_box(InclineJson *json, InclineRect box) {
  const double sides[] = {box.x0, box.y0, box.x1, box.y1};
  if (incline_rect_is_empty(box)) {
    incline_json_add_null(json, "box");
    return;
  }
  incline_json_begin_array(json, "box");
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    incline_json_add_number(json, NULL, sides[i]);
  incline_json_end_array(json);
}

void incline_json_add_node(InclineJson *json, const InclineGraph *graph, guint node) {
  static const char *const types[] = {[INCLINE_NODE_COMPILED] = "compiled",
                                      [INCLINE_NODE_HEADER] = "header",
                                      [INCLINE_NODE_OUTSIDE] = "outside",
                                      [INCLINE_NODE_FOLDER] = "folder"};
  const InclineNode *it = &graph->nodes[node];
  incline_json_begin_object(json, NULL);
  incline_json_add_string(json, "id", it->id);
  incline_json_add_string(json, "name", it->name);
  incline_json_add_string(json, "probable_name", it->probable_name);
  incline_json_add_string(json, "href", it->href);
  add_box(json, it->box);
  if (it->truncated == INCLINE_UNKNOWN)
    incline_json_add_null(json, "truncated");
  else
    incline_json_add_boolean(json, "truncated", it->truncated == INCLINE_YES);
  incline_json_add_string(json, "path", it->path);
  incline_json_add_string(json, "description", it->description);
  incline_json_add_string(json, "type", types[it->type]);
  incline_json_add_string(json, "file", it->file);
  incline_json_add_known_count(json, "lines", it->lines, INCLINE_NONE);
  if (it->placed)
    incline_json_add_boolean(json, "placed", TRUE);
  if (it->omitted) {
    incline_json_begin_array(json, "omitted");
    for (const char *const *name = it->omitted; *name; name++)
      incline_json_add_string(json, NULL, *name);
    incline_json_end_array(json);
  }
  incline_json_end_object(json);
}

void incline_json_add_nodes(InclineJson *json, const char *key, const InclineGraph *graph,
                            const GArray *nodes) {
  incline_json_begin_array(json, key);
  for (guint i = 0; nodes && i < nodes->len; i++)
    incline_json_add_node(json, graph, g_array_index(nodes, guint, i));
  incline_json_end_array(json);
}

void incline_json_add_files(InclineJson *json, const char *key, const InclineGraph *graph,
                            const GArray *nodes) {
  incline_json_begin_array(json, key);
  for (guint i = 0; i < nodes->len; i++)
    incline_json_add_string(json, NULL,
                            incline_node_get_reference(&graph->nodes[g_array_index(nodes, guint, i)]));
  incline_json_end_array(json);
}

static void add_lines(InclineJson *json, const InclineEdge *edge) {
  incline_json_add_known_count(json, "line", edge->line, 0);
  incline_json_begin_array(json, "lines");
  for (guint i = 0; edge->line > 0 && i < incline_edge_count_directives(edge); i++)
    incline_json_add_count(json, NULL, incline_edge_get_directive(edge, i).line);
  incline_json_end_array(json);
  if (edge->is_forced)
    incline_json_add_boolean(json, "forced", TRUE);
}

void incline_json_add_include(InclineJson *json, const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  incline_json_add_string(json, "from", incline_node_get_reference(&graph->nodes[it->from]));
  incline_json_add_string(json, "to", incline_node_get_reference(&graph->nodes[it->to]));
  add_lines(json, it);
}

void incline_json_add_edge(InclineJson *json, const InclineGraph *graph, guint index) {
  const InclineEdge *edge = &graph->edges[index];
  incline_json_begin_object(json, NULL);
  incline_json_add_string(json, "from", graph->nodes[edge->from].id);
  incline_json_add_string(json, "to", graph->nodes[edge->to].id);
  incline_json_add_string(json, "evidence", incline_evidence_to_string(edge->evidence));
  add_lines(json, edge);
  incline_json_add_string(json, "condition", edge->condition);
  incline_json_add_string(json, "spelling", edge->spelling);
  incline_json_end_object(json);
}
