#include "incline-sources-summary.h"

#include "incline-base.h"

static char *describe_version(const InclineSourcesSummary *summary) {
  guint n = summary->n_undrawn;
  /* Translators: these end the sentence “The sources hold … and give …; ”. */
  if (summary->fit == INCLINE_SOURCES_FIT)
    return g_strdup(_("they agree with the map"));
  if (summary->fit == INCLINE_SOURCES_MAY_FIT)
    return g_strdup(_("nothing shows whether they differ from its version, so all that is only probable"));
  if (n == 0)
    return g_strdup(_("they differ from its version, so all that is only probable"));
  return g_strdup_printf(
      ngettext(
          "they differ from its version and have %u include for which no box was found, so all that is only probable",
          "they differ from its version and have %u includes for which no box was found, so all that is only probable",
          n),
      n);
}

char *incline_sources_summary_describe(const InclineSourcesSummary *summary) {
  g_autofree char *files = g_strdup_printf(
      ngettext("%u of the map’s %u linked file", "%u of the map’s %u linked files", summary->n_files),
      summary->n_found, summary->n_files);
  g_autofree char *names =
      g_strdup_printf(ngettext("%u name", "%u names", summary->n_names), summary->n_names);
  g_autofree char *arrows =
      g_strdup_printf(ngettext("%u arrow", "%u arrows", summary->n_arrows), summary->n_arrows);
  g_autofree char *version = describe_version(summary);
  /* Translators: the four are like “35 of the map’s 38 linked files”, “22 names”, “97 arrows” and “they agree
   * with the map”. */
  return g_strdup_printf(_("The sources hold %s and give %s and %s; %s."), files, names, arrows, version);
}
