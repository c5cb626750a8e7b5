#include "incline-layout.h"

#include "incline-matrix-scene.h"
#include "incline-rows.h"
#include "incline-tree-layout.h"

static gboolean suits_any(const InclineGraph *graph) {
  return TRUE;
}

static InclineScene *lay_out_recorded(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  return incline_scene_new(analysis);
}

/* A new layout gets a value of InclineLayout and a row here. Both front ends take their options, buttons and
 * settings from this table. */
static const InclineLayoutInfo layouts[INCLINE_N_LAYOUTS] = {
    [INCLINE_LAYOUT_RECORDED] = {.name = "recorded",
                                 /* Translators: a layout. Keep it short. */
                                 .title = N_("Recorded"),
                                 .summary = N_("Every box where Doxygen put it (F2)"),
                                 .refusal = N_("Only a map by itself has a recorded layout"),
                                 .opens_maps = TRUE,
                                 .suits = incline_layout_is_recorded,
                                 .lay_out = lay_out_recorded},
    [INCLINE_LAYOUT_TREE] = {.name = "tree",
                             /* Translators: a layout. Keep it short. */
                             .title = N_("Tree"),
                             .summary = N_("Every file once, beneath the one that brings it in (F7)"),
                             .refusal = N_("A tree needs a map of includes or calls, or a file of a project"),
                             .opens_maps = TRUE,
                             .suits = incline_tree_layout_suits,
                             .lay_out = incline_tree_lay_out},
    [INCLINE_LAYOUT_MATRIX] = {.name = "matrix",
                               /* Translators: a layout. Keep it short. */
                               .title = N_("Matrix"),
                               .summary = N_("Folders against folders, with every dependency (F8)"),
                               .refusal = N_("A matrix needs the folders of a project"),
                               .suits = incline_matrix_suits,
                               .lay_out = incline_matrix_lay_out},
    [INCLINE_LAYOUT_OVERVIEW] = {.name = "overview",
                                 /* Translators: a layout. Keep it short. */
                                 .title = N_("Overview"),
                                 .summary = N_("The whole picture, with every name readable (F3)"),
                                 .opens_maps = TRUE,
                                 .suits = suits_any,
                                 .lay_out = incline_rows_lay_out},
    [INCLINE_LAYOUT_FOCUS] = {.name = "focus",
                              /* Translators: a layout. Keep it short. */
                              .title = N_("Focus"),
                              .summary = N_("Show only the selection and its neighbours (F4)"),
                              .is_close_up = TRUE,
                              .suits = suits_any,
                              .lay_out = incline_rows_lay_out},
};

const InclineLayoutInfo *incline_layout_get_info(InclineLayout layout) {
  g_return_val_if_fail(layout < INCLINE_N_LAYOUTS, NULL);
  return &layouts[layout];
}

gboolean incline_layout_parse(const char *name, InclineLayout *layout) {
  for (InclineLayout each = 0; each < INCLINE_N_LAYOUTS; each++)
    if (g_strcmp0(name, layouts[each].name) == 0) {
      *layout = each;
      return TRUE;
    }
  return FALSE;
}

char *incline_layout_list_names(gboolean only_for_maps) {
  GString *names = g_string_new(NULL);
  for (InclineLayout each = 0; each < INCLINE_N_LAYOUTS; each++)
    if (only_for_maps ? layouts[each].opens_maps : !layouts[each].is_close_up)
      g_string_append_printf(names, "%s%s", names->len ? "|" : "", layouts[each].name);
  return g_string_free(names, FALSE);
}

InclineLayoutSpec incline_layout_spec_copy(const InclineLayoutSpec *spec) {
  InclineLayoutSpec copy = *spec;
  copy.nodes = spec->nodes ? g_array_copy(spec->nodes) : NULL;
  copy.ways = spec->ways ? incline_ways_ref(spec->ways) : NULL;
  copy.kept = spec->kept ? g_array_copy(spec->kept) : NULL;
  copy.found = spec->found ? g_array_copy(spec->found) : NULL;
  copy.opened = g_strdupv(spec->opened);
  return copy;
}

void incline_layout_spec_clear(InclineLayoutSpec *spec) {
  g_clear_pointer(&spec->nodes, g_array_unref);
  g_clear_pointer(&spec->ways, incline_ways_unref);
  g_clear_pointer(&spec->kept, g_array_unref);
  g_clear_pointer(&spec->found, g_array_unref);
  g_clear_pointer(&spec->opened, g_strfreev);
}

gboolean incline_layout_is_recorded(const InclineGraph *graph) {
  g_return_val_if_fail(graph, FALSE);
  for (guint node = 0; node < graph->n_nodes; node++)
    if (incline_rect_is_empty(graph->nodes[node].box))
      return FALSE;
  return graph->kind != INCLINE_KIND_PROJECT;
}

InclineScene *incline_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  g_return_val_if_fail(analysis && spec && spec->layout < INCLINE_N_LAYOUTS, NULL);
  g_return_val_if_fail(
      spec->scope == INCLINE_SCOPE_ALL || spec->nodes || spec->centre < analysis->graph->n_nodes, NULL);
  InclineLayoutSpec settled = *spec;
  settled.layout = layouts[spec->layout].suits(analysis->graph) ? spec->layout : INCLINE_LAYOUT_OVERVIEW;
  settled.width = spec->width >= 1 ? spec->width : INCLINE_USUAL_WIDTH;
  settled.height = spec->height >= 1 ? spec->height : INCLINE_USUAL_HEIGHT;
  return layouts[settled.layout].lay_out(analysis, &settled);
}
