#include "incline-sources-summary.h"

#include "incline-base.h"
#include "incline-text.h"

char *incline_sources_summary_describe(const InclineSourcesSummary *summary) {
  static const char *const fits[] = {
      [INCLINE_SOURCES_DIFFER] =
          N_("These are only probable, because the sources differ from the map’s version."),
      [INCLINE_SOURCES_MAY_FIT] =
          N_("These are only probable, because the sources may differ from the map’s version."),
      [INCLINE_SOURCES_FIT] = N_("The sources match the map."),
  };
  if (summary->fit == INCLINE_SOURCES_FIT && summary->n_names == 0 && summary->n_arrows == 0 &&
      summary->n_found >= summary->n_files)
    return g_strdup(_(fits[summary->fit]));
  g_autofree char *names =
      g_strdup_printf(ngettext("%u name", "%u names", summary->n_names), summary->n_names);
  g_autofree char *arrows =
      g_strdup_printf(ngettext("%u arrow", "%u arrows", summary->n_arrows), summary->n_arrows);
  GString *text = g_string_new(NULL);
  /* Translators: the two are like “22 names” and “97 arrows”. */
  g_string_printf(text, _("Found %s and %s in the sources."), names, arrows);
  incline_text_add_sentence(text, _(fits[summary->fit]));
  guint n_missing = summary->n_files - MIN(summary->n_found, summary->n_files);
  g_autofree char *missing =
      g_strdup_printf(ngettext("The sources lack %u of the map’s %u linked files.",
                               "The sources lack %u of the map’s %u linked files.", n_missing),
                      n_missing, summary->n_files);
  incline_text_add_sentence(text, n_missing > 0 ? missing : NULL);
  g_autofree char *undrawn =
      g_strdup_printf(ngettext("%u include in the sources has no box.",
                               "%u includes in the sources have no box.", summary->n_undrawn),
                      summary->n_undrawn);
  incline_text_add_sentence(text, summary->fit == INCLINE_SOURCES_DIFFER && summary->n_undrawn > 0 ? undrawn
                                                                                                   : NULL);
  return g_string_free(text, FALSE);
}
