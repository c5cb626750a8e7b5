#include "incline-graph-json.h"

#include "incline-text.h"

const char *incline_json_boolean(gboolean value) {
  return value ? "true" : "false";
}

void incline_json_begin_item(GString *json, guint index) {
  g_string_append(json, index ? ",\n    " : "\n    ");
}

static void append_box(GString *json, InclineRect box) {
  const double sides[] = {box.x0, box.y0, box.x1, box.y1};
  if (incline_rect_is_empty(box)) {
    g_string_append(json, "null");
    return;
  }
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (sides[i] == (int)sides[i])
      g_snprintf(number, sizeof number, "%d", (int)sides[i]);
    else
      g_ascii_formatd(number, sizeof number, "%.12g", sides[i]);
    g_string_append(g_string_append(json, i ? ", " : "["), number);
  }
  g_string_append_c(json, ']');
}

void incline_json_append_node(GString *json, const InclineGraph *graph, guint node) {
  const InclineNode *it = &graph->nodes[node];
  incline_text_append_json(g_string_append(json, "{\"id\": "), it->id);
  incline_text_append_json(g_string_append(json, ", \"name\": "), it->name);
  incline_text_append_json(g_string_append(json, ", \"href\": "), it->href);
  append_box(g_string_append(json, ", \"box\": "), it->box);
  g_string_append(json, ", \"truncated\": ");
  g_string_append(
      json, it->truncated == INCLINE_UNKNOWN ? "null" : incline_json_boolean(it->truncated == INCLINE_YES));
  incline_text_append_json(g_string_append(json, ", \"path\": "), it->path);
  incline_text_append_json(g_string_append(json, ", \"description\": "), it->description);
  if (it->placed)
    g_string_append(json, ", \"placed\": true");
  for (guint i = 0; it->omitted && it->omitted[i]; i++)
    incline_text_append_json(g_string_append(json, i ? ", " : ", \"omitted\": ["), it->omitted[i]);
  g_string_append(json, it->omitted ? "]}" : "}");
}

void incline_json_append_nodes(GString *json, const InclineGraph *graph, const GArray *nodes) {
  g_string_append_c(json, '[');
  for (guint i = 0; nodes && i < nodes->len; i++) {
    incline_json_begin_item(json, i);
    incline_json_append_node(json, graph, g_array_index(nodes, guint, i));
  }
  g_string_append_c(json, ']');
}
