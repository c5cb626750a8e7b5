#include "incline-describe-cuts.h"

#include "incline-describe.h"
#include "incline-text.h"

char *incline_describe_amount(guint64 amount, InclineSizeUnit unit) {
  g_autofree char *number = incline_describe_number(amount);
  /* Translators: %s is a number. */
  return unit == INCLINE_SIZE_FILES ? g_strdup_printf(ngettext("%s file", "%s files", amount), number)
         : unit == INCLINE_SIZE_LINES
             ? g_strdup_printf(ngettext("%s line", "%s lines", amount), number)
             : g_strdup_printf(ngettext("%s preprocessed line", "%s preprocessed lines", amount), number);
}

char *incline_describe_share(guint64 part, guint64 total) {
  const double least_shown = 0.1, least_whole = 9.95;
  double percent = total ? 100.0 * (double)part / (double)total : 0;
  gboolean is_tiny = percent > 0 && percent < least_shown;
  g_autofree char *number = g_strdup_printf(
      "%s%.*f", is_tiny ? "<" : "", percent > 0 && percent < least_whole, is_tiny ? least_shown : percent);
  /* Translators: a percentage; %s is the number. */
  return g_strdup_printf(_("%s%%"), number);
}

char *incline_describe_saving(InclineSaving saving) {
  g_autofree char *saves = incline_describe_number(saving.saves);
  g_autofree char *total = incline_describe_amount(saving.total, saving.unit);
  g_autofree char *share = incline_describe_share(saving.saves, saving.total);
  /* Translators: "12 of 60 lines (20%)". */
  return g_strdup_printf(_("%s of %s (%s)"), saves, total, share);
}

char *incline_describe_unit(const InclineGraph *graph, InclineSizeUnit unit) {
  static const char *const sentences[] = {
      [INCLINE_SIZE_FILES] = N_("Sizes are counts of files, summed over the compiled files."),
      [INCLINE_SIZE_LINES] = N_(
          "Sizes are lines, summed over the compiled files. Headers outside the project weigh nothing until the compiler has measured them."),
      [INCLINE_SIZE_PREPROCESSED] =
          N_("Sizes are non-blank lines after preprocessing, summed over the compile commands."),
  };
  GString *text = g_string_new(_(sentences[unit]));
  if (graph->kind == INCLINE_KIND_INCLUDES)
    incline_text_add_sentence(text, _("The map’s root stands for the compiled file."));
  else if (graph->n_compiled == 0)
    incline_text_add_sentence(text,
                              _("Nothing here is compiled, so the files that nothing includes stand in."));
  incline_text_add_sentence(text, incline_describe_conditions(graph));
  if (!incline_graph_is_whole(graph))
    incline_text_add_sentence(text,
                              _("Some includes may be missing, so a cut may save more or less than shown."));
  return g_string_free(text, FALSE);
}

const char *incline_describe_cut_caveat(void) {
  return _("Incline does not know whether the code still compiles without an include.");
}

char *incline_describe_location(const InclineGraph *graph, guint edge) {
  g_autofree char *path = incline_describe_name(graph, graph->edges[edge].from, TRUE);
  return graph->edges[edge].line ? g_strdup_printf("%s:%u", path, graph->edges[edge].line)
                                 : g_steal_pointer(&path);
}

char *incline_describe_directive(const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  g_autofree char *name =
      it->spelling ? incline_text_printable(it->spelling) : incline_describe_name(graph, it->to, TRUE);
  gboolean is_module = it->spelling && name[0] != '"' && name[0] != '<';
  return g_strdup_printf(is_module ? "import %s;" : "#include %s", name);
}

char *incline_describe_include(const InclineGraph *graph, guint edge) {
  g_autofree char *location = incline_describe_location(graph, edge);
  g_autofree char *directive = incline_describe_directive(graph, edge);
  return g_strconcat(location, ": ", directive, NULL);
}

char *incline_describe_checklist(const InclineGraph *graph, const InclineMask *mask) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; mask && i < mask->removed->len; i++) {
    g_autofree char *include = incline_describe_include(graph, g_array_index(mask->removed, guint, i));
    g_string_append_printf(text, "- [ ] %s\n", include);
  }
  return g_string_free(text, FALSE);
}

char *incline_describe_what_if(guint n_cuts, InclineSaving saving) {
  g_autofree char *amount = incline_describe_saving(saving);
  /* Translators: %s is like "12 of 60 lines (20%)". */
  return g_strdup_printf(
      ngettext("What if: cutting %u include saves %s", "What if: cutting %u includes saves %s", n_cuts),
      n_cuts, amount);
}

const char *incline_describe_breakers(const InclineCycle *cycle) {
  if (cycle->breakers->len == 1)
    return _("To break it, remove this include");
  return cycle->one_breaker_suffices ? _("To break it, remove any one of these")
                                     : _("To break it, remove all of these");
}
