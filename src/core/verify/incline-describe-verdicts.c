#include "incline-describe-verdicts.h"

#include "incline-describe-cuts.h"
#include "incline-text.h"

static const struct {
  const char *name, *title;
} words[] = {
    [INCLINE_VERDICT_REMOVABLE] = {"removable", N_("Removable")},
    [INCLINE_VERDICT_MOVABLE] = {"movable", N_("Movable")},
    [INCLINE_VERDICT_NEEDED] = {"needed", N_("Needed")},
};

const char *incline_verdict_get_name(InclineVerdictKind kind) {
  return words[kind].name;
}

const char *incline_describe_verdict(InclineVerdictKind kind) {
  return words[kind].title ? _(words[kind].title) : NULL;
}

/* Names all files that get the include of additions[first], unless an earlier addition has named them. */
static void add_receivers(GString *text, const InclineGraph *graph, const GArray *additions, guint first) {
  const char *spelling = g_array_index(additions, InclineEdit, first).spelling;
  g_autoptr(GString) files = g_string_new(NULL);
  guint n_files = 0;
  for (guint i = 0; i < additions->len; i++) {
    const InclineEdit *addition = &g_array_index(additions, InclineEdit, i);
    if (addition->spelling != spelling)
      continue;
    if (i < first)
      return;
    g_string_append_printf(files, n_files > 0 ? ", %s" : "%s",
                           incline_node_get_reference(&graph->nodes[addition->file]));
    n_files++;
  }
  g_autofree char *header = g_utf8_make_valid(spelling, -1);
  /* Translators: a list of files, and a header's name in quotes or angle brackets. */
  g_autofree char *sentence =
      g_strdup_printf(ngettext("%s gets %s.", "%s get %s.", n_files), files->str, header);
  incline_text_add_sentence(text, sentence);
}

char *incline_describe_verdict_details(const InclineGraph *graph, const InclineVerdict *verdict) {
  g_autoptr(GString) text = g_string_new(verdict->reason);
  for (guint i = 0; verdict->additions && i < verdict->additions->len; i++)
    add_receivers(text, graph, verdict->additions, i);
  if (verdict->additions && !verdict->is_in_patch)
    incline_text_add_sentence(text, _("It would save too little to be in the patch."));
  return text->len > 0 ? incline_text_printable(text->str) : NULL;
}

static void append_csv_fields(GString *csv, guint edge, gconstpointer data) {
  const InclineVerdicts *verdicts = data;
  const InclineVerdict *verdict = incline_verdicts_get(verdicts, edge);
  g_autofree char *details = incline_describe_verdict_details(verdicts->graph, verdict);
  g_string_append_printf(csv, ",%s,", verdict->kind == INCLINE_VERDICT_NONE ? "" : words[verdict->kind].name);
  incline_text_append_csv(csv, details ? details : "");
}

InclineCsvColumns incline_verdicts_get_csv_columns(const InclineVerdicts *verdicts) {
  return (InclineCsvColumns){",verdict,details", append_csv_fields, verdicts};
}

char *incline_describe_patch(const InclineVerdicts *verdicts) {
  guint n_cuts = verdicts->cuts->len;
  if (n_cuts == 0)
    return g_strdup(_("No include has been found that can go."));
  g_autofree char *saving = incline_describe_saving(
      (InclineSaving){.unit = INCLINE_SIZE_PREPROCESSED, .saves = verdicts->saves, .total = verdicts->total});
  /* Translators: %s is like "12,345 of 65,000 lines (19%)". */
  return g_strdup_printf(ngettext("The patch removes %u include and adds %u. It saves %s.",
                                  "The patch removes %u includes and adds %u. It saves %s.", n_cuts),
                         n_cuts, verdicts->additions->len, saving);
}

const char *incline_describe_patch_caveat(void) {
  return _(
      "Verified for this build’s commands only. Other configurations, the overloads that they would choose, and outside users of a public header are not proved.");
}
