#include "incline-what-if-requests.h"

/* More would be no plan that anyone could carry out, and each later step would wait for them. */
enum { MOST_AT_ONCE = 1000 };

/* NULL while nothing is open. */
static const InclineDocument *get_project_or_map(InclineNavigator *navigator) {
  return incline_view_state_get(incline_navigator_get_state(navigator))->project_or_map;
}

void incline_what_if_request_toggle(InclineNavigator *navigator, guint edge) {
  incline_what_if_toggle(incline_navigator_get_what_if(navigator), get_project_or_map(navigator), edge);
  incline_navigator_show_what_if(navigator);
}

void incline_what_if_request_strike_out_dependency(InclineNavigator *navigator, guint edge) {
  InclineViewState *state = incline_navigator_get_state(navigator);
  const InclineShown *shown = incline_view_state_get(state);
  g_return_if_fail(shown->document && shown->document->folders);
  g_autoptr(GArray) includes = incline_folders_list_includes(shown->document->folders, edge);
  if (includes->len > MOST_AT_ONCE) {
    g_autofree char *refusal = g_strdup_printf(
        _("At most %d includes can be struck out at once. Open the folders to choose fewer."), MOST_AT_ONCE);
    incline_view_state_report(state, refusal);
    return;
  }
  incline_what_if_add_all(incline_navigator_get_what_if(navigator), shown->project, includes);
  incline_view_state_select(state, INCLINE_NONE, INCLINE_SELECT_QUIETLY);
  incline_navigator_show_what_if(navigator);
}

void incline_what_if_request_replace(InclineNavigator *navigator, const GArray *cuts, const GArray *added) {
  incline_what_if_replace(incline_navigator_get_what_if(navigator), get_project_or_map(navigator), cuts,
                          added);
  incline_navigator_show_what_if(navigator);
}

void incline_what_if_request_reset(InclineNavigator *navigator) {
  incline_what_if_reset(incline_navigator_get_what_if(navigator), get_project_or_map(navigator));
  incline_navigator_show_what_if(navigator);
}

gboolean incline_what_if_request_can_undo(InclineNavigator *navigator) {
  const InclineDocument *document = get_project_or_map(navigator);
  return document && incline_what_if_can_undo(incline_navigator_get_what_if(navigator), document);
}

void incline_what_if_request_undo(InclineNavigator *navigator) {
  incline_what_if_undo(incline_navigator_get_what_if(navigator), get_project_or_map(navigator));
  incline_navigator_show_what_if(navigator);
}
