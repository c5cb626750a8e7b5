#include "incline-analysis.h"

#include "incline-closure.h"

InclineAnalysis *incline_analysis_new(InclineGraph *graph, InclineMask *mask) {
  g_return_val_if_fail(graph, NULL);
  InclineAnalysis *analysis = g_atomic_rc_box_new0(InclineAnalysis);
  analysis->graph = incline_graph_ref(graph);
  analysis->mask = mask ? incline_mask_ref(mask) : NULL;
  analysis->components = incline_components_new(graph, mask, INCLINE_FOLLOW_FIRM);
  analysis->implied = incline_kind_is_about_files(graph->kind)
                          ? incline_closure_find_implied(graph, analysis->components)
                          : g_new0(guint8, graph->n_edges + 1);
  return analysis;
}

InclineAnalysis *incline_analysis_new_for_folders(InclineFolders *folders) {
  g_return_val_if_fail(folders, NULL);
  InclineAnalysis *analysis = incline_analysis_new(folders->graph, NULL);
  analysis->folders = incline_folders_ref(folders);
  return analysis;
}

InclineAnalysis *incline_analysis_ref(InclineAnalysis *analysis) {
  return g_atomic_rc_box_acquire(analysis);
}

static void analysis_clear(gpointer data) {
  InclineAnalysis *analysis = data;
  incline_graph_unref(analysis->graph);
  incline_components_free(analysis->components);
  g_clear_pointer(&analysis->mask, incline_mask_unref);
  g_clear_pointer(&analysis->folders, incline_folders_unref);
  g_free(analysis->implied);
}

void incline_analysis_unref(InclineAnalysis *analysis) {
  g_atomic_rc_box_release_full(analysis, analysis_clear);
}
