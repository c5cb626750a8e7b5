#include "incline-print.h"

#include "incline-describe.h"
#include "incline-text.h"

#include <stdio.h>

G_GNUC_PRINTF(3, 0)
static void print_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  g_autofree char *printable = incline_text_printable(line);
  (void)fprintf(stream, "%s%s\n", prefix, printable);
}

void incline_print_line(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line(stdout, "", format, arguments);
  va_end(arguments);
}

void incline_print_complaint(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line(stderr, "incline-cli: ", format, arguments);
  va_end(arguments);
}

void incline_print_raw(const GString *text) {
  (void)fwrite(text->str, 1, text->len, stdout);
}

char *incline_print_name(const InclineGraph *graph, guint node) {
  g_autofree char *name = incline_describe_name(graph, node, TRUE);
  return graph->nodes[node].name ? g_steal_pointer(&name)
                                 : g_strdup_printf("%s (%s)", name, graph->nodes[node].id);
}

char *incline_print_join_names(const InclineGraph *graph, const GArray *nodes, const char *separator,
                               gboolean closed) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < nodes->len + (guint)closed; i++) {
    g_autofree char *name = incline_print_name(graph, g_array_index(nodes, guint, i < nodes->len ? i : 0));
    g_string_append(g_string_append(text, i ? separator : ""), name);
  }
  return g_string_free(text, FALSE);
}

void incline_print_gaps(const InclineGraph *graph) {
  g_autofree char *gaps = incline_describe_gaps(graph);
  if (gaps)
    incline_print_line("%s", gaps);
}

void incline_print_complaint_of_gaps(const InclineGraph *graph, const char *consequence) {
  if (incline_graph_is_whole(graph))
    return;
  g_autoptr(GString) text = g_string_new(consequence);
  g_autofree char *gaps = incline_describe_gaps(graph);
  incline_text_add_sentence(text, gaps);
  incline_print_complaint("%s", text->str);
}

void incline_print_append_marks(GString *line, const InclineEdge *edge, const char *condition) {
  if (!incline_edge_is_certain(edge))
    g_string_append_printf(line, " [%s]", incline_describe_evidence(edge->evidence));
  if (condition)
    g_string_append_printf(line, " [%s]", condition);
}
