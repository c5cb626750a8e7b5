#include "incline-rows.h"

#include "incline-arrangement.h"
#include "incline-arrows.h"
#include "incline-calm.h"
#include "incline-describe-numbers.h"
#include "incline-focus.h"
#include "incline-folder-plan.h"
#include "incline-overview.h"
#include "incline-plan-routes.h"
#include "incline-sideways.h"

static gboolean is_around_centre(const InclineLayoutSpec *spec) {
  return spec->layout == INCLINE_LAYOUT_FOCUS && !spec->nodes && !spec->ways;
}

static InclinePlan *make_plan(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  if (analysis->folders && spec->layout == INCLINE_LAYOUT_OVERVIEW && spec->scope == INCLINE_SCOPE_ALL &&
      !spec->nodes)
    return incline_folder_plan_new(analysis, spec);
  InclinePlan *plan = incline_plan_new(analysis, spec, spec->layout);
  if (is_around_centre(spec))
    incline_focus_plan(plan);
  else
    incline_overview_plan(plan);
  return plan;
}

static void tell_of_quiet_arrows(InclineScene *scene, const guint8 *arrows) {
  guint n_drawn = 0, n_quiet = 0;
  for (guint edge = 0; edge < scene->graph->n_edges; edge++) {
    n_drawn += arrows[edge] == INCLINE_ARROW_DRAWN;
    n_quiet += arrows[edge] == INCLINE_ARROW_QUIET;
  }
  if (n_quiet == 0)
    return;
  g_autofree char *drawn = incline_describe_number(n_drawn);
  g_autofree char *all = incline_describe_number(n_drawn + n_quiet);
  g_autofree char *sentence = g_strdup_printf(
      ngettext("%s of %s arrows is drawn.", "%s of %s arrows are drawn.", n_drawn), drawn, all);
  incline_scene_note_omission(scene, sentence);
}

InclineScene *incline_rows_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  g_return_val_if_fail(!is_around_centre(spec) || spec->centre < analysis->graph->n_nodes, NULL);
  InclineLayoutSpec settled = *spec; /* the plan sees a later change of its height */
  g_autoptr(InclinePlan) plan = make_plan(analysis, &settled);
  settled.height = MAX(settled.height, ceil(plan->items->len * plan->least_area / settled.width));
  plan->is_sideways = plan->is_sideways && incline_sideways_arrange(plan);
  if (!plan->is_sideways)
    incline_arrange(plan);
  g_autofree guint8 *arrows = incline_arrows_list(plan);
  incline_calm_show_what_if(plan, arrows);
  if (is_around_centre(spec) && incline_focus_thin_out(plan, arrows))
    incline_scene_note_omission(plan->scene, _("Arrows between neighbours are hidden."));
  if (!is_around_centre(spec) && (incline_arrows_thin_out(plan, arrows) || plan->is_quiet))
    tell_of_quiet_arrows(plan->scene, arrows);
  incline_plan_route(plan, arrows);
  incline_scene_finish(plan->scene);
  return incline_scene_ref(plan->scene);
}
