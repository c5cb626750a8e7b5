#include "incline-findings.h"

#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-print.h"

static void finding_clear(gpointer finding) {
  g_free(((InclineFinding *)finding)->message);
}

GArray *incline_findings_new(void) {
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(InclineFinding));
  g_array_set_clear_func(findings, finding_clear);
  return findings;
}

/* Editors want a line, so one that is not known is given as the first. */
char *incline_finding_locate(const InclineGraph *graph, guint edge, const char *message) {
  const InclineEdge *it = &graph->edges[edge];
  g_autofree char *path = incline_print_name(graph, it->from);
  g_autofree char *further = incline_describe_further_lines(it);
  return g_strdup_printf("%s:%u: %s%s", path, MAX(it->line, 1), message, further);
}

void incline_findings_print(const GArray *findings, const InclineGraph *graph, const char *input) {
  for (guint i = 0; i < findings->len; i++) {
    const InclineFinding *it = &g_array_index(findings, InclineFinding, i);
    g_autofree char *line = it->edge == INCLINE_NONE ? g_strdup_printf("%s: %s", input, it->message)
                                                     : incline_finding_locate(graph, it->edge, it->message);
    incline_print_line("%s", line);
  }
}

static void add_no_include(InclineJson *json) {
  static const char *const keys[] = {"from", "to", "line"};
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    incline_json_add_null(json, keys[i]);
  incline_json_begin_array(json, "lines");
  incline_json_end_array(json);
}

void incline_findings_add_json(const GArray *findings, const InclineGraph *graph, InclineJson *json) {
  incline_json_begin_array(json, "findings");
  for (guint i = 0; i < findings->len; i++) {
    const InclineFinding *it = &g_array_index(findings, InclineFinding, i);
    incline_json_begin_object(json, NULL);
    incline_json_add_string(json, "rule", it->rule);
    incline_json_add_known_count(json, "rule_line", it->rule_line, 0);
    if (it->edge == INCLINE_NONE)
      add_no_include(json);
    else
      incline_json_add_include(json, graph, it->edge);
    incline_json_add_string(json, "message", it->message);
    incline_json_end_object(json);
  }
  incline_json_end_array(json);
}
