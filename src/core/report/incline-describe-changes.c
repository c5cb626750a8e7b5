#include "incline-describe-changes.h"

#include "incline-describe-cuts.h"

#include <string.h>

const char *incline_describe_own_files(const InclineComparison *comparison, InclineVersion version) {
  if (comparison->has_different_roots)
    return version == INCLINE_NEW ? _("Only here") : _("Only in the other map");
  return version == INCLINE_NEW ? _("Added files") : _("Removed files");
}

const char *incline_describe_own_outside_files(const InclineComparison *comparison, InclineVersion version) {
  if (comparison->has_different_roots)
    return version == INCLINE_NEW ? _("System headers only here") : _("System headers only in the other map");
  return version == INCLINE_NEW ? _("System headers now used") : _("System headers no longer used");
}

char *incline_describe_resize(const InclineComparison *comparison, InclineResize resize) {
  g_autofree char *amount = incline_describe_amount((guint64)ABS(resize.change), comparison->unit);
  return g_strconcat(resize.change > 0 ? "+" : "−", amount, NULL);
}

const char *incline_describe_own_includes(const InclineComparison *comparison, InclineVersion version) {
  if (comparison->has_different_roots)
    return version == INCLINE_NEW ? _("Includes only here") : _("Includes only in the other map");
  return version == INCLINE_NEW ? _("Added includes") : _("Removed includes");
}

const char *incline_describe_own_cycles(InclineVersion version) {
  if (version == INCLINE_NEW)
    return _("New cycles");
  /* Translators: this is good news: the cycles are gone. */
  return _("Broken cycles");
}

const char *incline_describe_mark(const InclineGraph *graph, InclineMark mark) {
  switch (mark) {
  case INCLINE_MARK_ADDED:
    return graph->joins_two_roots ? _("Only here") : _("Added");
  case INCLINE_MARK_REMOVED:
    return graph->joins_two_roots ? _("Only in the other map") : _("Removed");
  case INCLINE_MARK_MOVED:
    return _("Moved");
  case INCLINE_MARK_AGAINST_LAYERS:
    return _("Against the layers");
  default:
    return NULL;
  }
}

/* " (+10%)", or nothing. A share too small for a figure of its own gives way to the amount. */
static char *describe_change(guint64 old, guint64 new, InclineSizeUnit unit) {
  if (old == 0 || old == new)
    return g_strdup("");
  guint64 difference = MAX(old, new) - MIN(old, new);
  g_autofree char *share = incline_describe_share(difference, old);
  g_autofree char *amount = incline_describe_amount(difference, unit);
  return g_strconcat(" (", new > old ? "+" : "−", strchr(share, '<') ? amount : share, ")", NULL);
}

char *incline_describe_growth(const InclineComparison *comparison) {
  guint64 old = comparison->sides[INCLINE_OLD].total, new = comparison->sides[INCLINE_NEW].total;
  g_autofree char *before = incline_describe_figure(incline_describe_number(old), comparison->figure);
  g_autofree char *after = incline_describe_amount(new, comparison->unit);
  g_autofree char *change = describe_change(old, new, comparison->unit);
  /* Translators: "Total cost: 100 → 110 lines (+10%)"; the last %s is the part in brackets, or nothing. */
  return g_strdup_printf(_("Total cost: %s → %s%s"), before, after, change);
}

const char *incline_describe_comparison_caveat(const InclineComparison *comparison) {
  return incline_graph_is_whole(comparison->sides[INCLINE_OLD].graph) &&
                 incline_graph_is_whole(comparison->sides[INCLINE_NEW].graph)
             ? NULL
             : _("Some includes are not known on one side. Those do not count as changes.");
}
