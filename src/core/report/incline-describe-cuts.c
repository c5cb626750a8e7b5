#include "incline-describe-cuts.h"

#include "incline-describe.h"
#include "incline-shared-lines.h"
#include "incline-text.h"

const InclineUnitWords *incline_describe_unit_words(InclineSizeUnit unit) {
  static const InclineUnitWords words[] = {
      [INCLINE_SIZE_FILES] =
          {
              .fixed = "files",
              .saved = N_("Files saved"),
              .saving_meaning = N_("Sizes are counts of files, summed over the compiled files."),
          },
      [INCLINE_SIZE_LINES] =
          {
              .fixed = "lines",
              .fixed_rank = "pulls_in_lines",
              .saved = N_("Lines saved"),
              .rank_title = N_("Lines"),
              .rank_meaning = N_(
                  "Lines are a file’s own and those of all that it pulls in; headers outside the project count 0."),
              .saving_meaning = N_(
                  "Sizes are lines, summed over the compiled files. Headers outside the project weigh nothing until the compiler has measured them."),
          },
      [INCLINE_SIZE_PREPROCESSED] =
          {
              .fixed = "lines",
              .fixed_rank = "pulls_in_lines",
              .saved = N_("Lines saved"),
              .rank_title = N_("Lines"),
              .rank_meaning =
                  N_("Lines are a file’s own and those of all that it pulls in, after preprocessing."),
              .saving_meaning =
                  N_("Sizes are non-blank lines after preprocessing, summed over the compile commands."),
          },
  };
  return &words[unit];
}

char *incline_describe_amount(guint64 amount, InclineSizeUnit unit) {
  switch (unit) {
  case INCLINE_SIZE_FILES:
    /* Translators: %s is a number. */
    return incline_describe_count(ngettext("%s file", "%s files", amount), amount);
  case INCLINE_SIZE_LINES:
    return incline_describe_count(ngettext("%s line", "%s lines", amount), amount);
  case INCLINE_SIZE_PREPROCESSED:
    return incline_describe_count(ngettext("%s preprocessed line", "%s preprocessed lines", amount), amount);
  }
  g_return_val_if_reached(NULL);
}

char *incline_describe_figure(char *text, InclineFigure figure) {
  if (figure != INCLINE_FIGURE_ESTIMATE)
    return text;
  g_autofree char *taken = text;
  /* Translators: %s is a number or an amount, like "12 lines". */
  return g_strdup_printf(_("about %s"), taken);
}

char *incline_describe_share(guint64 part, guint64 total) {
  /* In percent. From the second on, a share is rounded to at least 10, and so needs no decimal. */
  const double least_shown = 0.1, least_whole = 9.95;
  double percent = total ? 100.0 * (double)part / (double)total : 0;
  gboolean is_tiny = percent > 0 && percent < least_shown;
  int n_decimals = percent > 0 && percent < least_whole ? 1 : 0;
  g_autofree char *number =
      g_strdup_printf("%s%.*f", is_tiny ? "<" : "", n_decimals, is_tiny ? least_shown : percent);
  /* Translators: a percentage; %s is the number. */
  return g_strdup_printf(_("%s%%"), number);
}

char *incline_describe_saving(InclineSaving saving) {
  g_autofree char *saves = incline_describe_number(saving.saves);
  g_autofree char *total = incline_describe_amount(saving.total, saving.unit);
  g_autofree char *share = incline_describe_share(saving.saves, saving.total);
  /* Translators: "12 of 60 lines (20%)". */
  return incline_describe_figure(g_strdup_printf(_("%s of %s (%s)"), saves, total, share), saving.figure);
}

char *incline_describe_unit(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit) {
  GString *text = g_string_new(_(incline_describe_unit_words(unit)->saving_meaning));
  if (graph->kind == INCLINE_KIND_INCLUDES)
    incline_text_add_sentence(text, _("The map’s root stands for the compiled file."));
  else if (graph->n_compiled == 0)
    incline_text_add_sentence(text,
                              _("Nothing here is compiled, so the files that nothing includes stand in."));
  g_autofree char *uncompiled = incline_describe_uncompiled_sources(graph);
  incline_text_add_sentence(text, uncompiled);
  incline_text_add_sentence(text, incline_describe_conditions(graph));
  if (incline_cost_judge_savings(graph, mask) == INCLINE_FIGURE_ESTIMATE)
    incline_text_add_sentence(text, incline_describe_estimate());
  else if (!incline_graph_is_whole(graph))
    incline_text_add_sentence(text,
                              _("Some includes may be missing, so a cut may save more or less than shown."));
  return g_string_free(text, FALSE);
}

const char *incline_describe_unknown_savings(const InclineGraph *graph) {
  if (graph->kind == INCLINE_KIND_PROJECT)
    return _(
        "What most files include is not known, so neither is what a cut saves. Add the source folder, or run Doxygen with SHOW_INCLUDE_FILES = YES.");
  return _(
      "Most arrows of this map are not known, so neither is what a cut saves. Add its source folder, or open the map where it lies among Doxygen’s pages.");
}

const char *incline_describe_cut_caveat(void) {
  return _("Incline does not know whether the code still compiles without an include.");
}

char *incline_describe_location(const InclineGraph *graph, guint edge) {
  g_autofree char *path = incline_describe_name(graph, graph->edges[edge].from, TRUE);
  return graph->edges[edge].line ? g_strdup_printf("%s:%u", path, graph->edges[edge].line)
                                 : g_steal_pointer(&path);
}

static char *list_lines(const InclineEdge *edge, guint first) {
  GString *text = g_string_new(NULL);
  for (guint i = first; i < incline_edge_count_directives(edge); i++)
    g_string_append_printf(text, "%s%u", i > first ? ", " : "", incline_edge_get_directive(edge, i).line);
  return g_string_free(text, FALSE);
}

char *incline_describe_lines(const InclineEdge *edge) {
  return edge->line > 0 ? list_lines(edge, 0) : NULL;
}

char *incline_describe_further_lines(const InclineEdge *edge) {
  guint n_further = incline_edge_count_directives(edge) - 1;
  if (n_further == 0)
    return g_strdup("");
  g_autofree char *lines = list_lines(edge, 1);
  /* Translators: follows an #include that its file repeats; %s is like "15" or "15, 40". */
  g_autofree char *text =
      g_strdup_printf(ngettext("(also on line %s)", "(also on lines %s)", n_further), lines);
  return g_strconcat(" ", text, NULL);
}

char *incline_describe_directive(const InclineGraph *graph, guint edge, guint index) {
  const InclineEdge *it = &graph->edges[edge];
  const char *spelling = incline_edge_get_directive(it, index).spelling;
  g_autofree char *name =
      spelling ? incline_text_printable(spelling) : incline_describe_name(graph, it->to, TRUE);
  if (!spelling && it->is_forced)
    return g_strconcat("-include ", name, NULL);
  gboolean is_module = spelling && name[0] != '"' && name[0] != '<';
  return g_strdup_printf(is_module ? "import %s;" : "#include %s", name);
}

static char *describe_line(const InclineGraph *graph, guint edge, guint index) {
  g_autofree char *path = incline_describe_name(graph, graph->edges[edge].from, TRUE);
  g_autofree char *directive = incline_describe_directive(graph, edge, index);
  guint line = incline_edge_get_directive(&graph->edges[edge], index).line;
  return line > 0 ? g_strdup_printf("%s:%u: %s", path, line, directive)
                  : g_strconcat(path, ": ", directive, NULL);
}

char *incline_describe_include(const InclineGraph *graph, guint edge) {
  g_autofree char *first = describe_line(graph, edge, 0);
  g_autofree char *further = incline_describe_further_lines(&graph->edges[edge]);
  return g_strconcat(first, further, NULL);
}

static void add_to_checklist(GString *text, const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  for (guint i = 0; i < incline_edge_count_directives(it); i++) {
    g_autofree char *line = describe_line(graph, edge, i);
    g_string_append_printf(text, "- [ ] %s\n", line);
  }
  if (it->is_forced && it->line > 0) {
    g_autofree char *includer = incline_describe_name(graph, it->from, TRUE);
    g_autofree char *included = incline_describe_name(graph, it->to, TRUE);
    g_string_append_printf(text, "- [ ] %s: -include %s\n", includer, included);
  }
}

char *incline_describe_checklist(const InclineGraph *graph, const InclineMask *mask) {
  GString *text = g_string_new(NULL);
  g_autoptr(GArray) cuts = mask ? incline_shared_lines_list_cuts(graph, mask->removed) : NULL;
  for (guint i = 0; cuts && i < cuts->len; i++)
    add_to_checklist(text, graph, g_array_index(cuts, guint, i));
  for (guint edge = 0; graph->kind == INCLINE_KIND_PROJECT && edge < graph->n_edges; edge++) {
    if (graph->edges[edge].mark != INCLINE_MARK_ADDED)
      continue;
    g_autofree char *include = incline_describe_include(graph, edge);
    /* Translators: a line of a checklist; %s is like "a.c: #include <b.h>". */
    g_autofree char *line = g_strdup_printf(_("Add to %s"), include);
    g_string_append_printf(text, "- [ ] %s\n", line);
  }
  return g_string_free(text, FALSE);
}

char *incline_describe_what_if(guint n_cuts, InclineSaving saving) {
  if (saving.figure == INCLINE_FIGURE_UNKNOWN)
    return incline_describe_count(ngettext("What if: %s include is cut. What that saves is not known.",
                                           "What if: %s includes are cut. What that saves is not known.",
                                           n_cuts),
                                  n_cuts);
  g_autofree char *amount = incline_describe_saving(saving);
  g_autofree char *number = incline_describe_number(n_cuts);
  /* Translators: the second %s is like "12 of 60 lines (20%)". */
  return g_strdup_printf(
      ngettext("What if: cutting %s include saves %s", "What if: cutting %s includes saves %s", n_cuts),
      number, amount);
}

const char *incline_describe_breakers(const InclineCycle *cycle) {
  if (cycle->breakers->len == 1)
    return _("To break it, remove this include");
  return cycle->one_breaker_suffices ? _("To break it, remove any one of these")
                                     : _("To break it, remove all of these");
}
