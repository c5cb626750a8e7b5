#include "incline-changed-dependencies.h"

#include "incline-describe-cuts.h"
#include "incline-describe-folders.h"
#include "incline-print.h"

/* So many show where a new dependency comes from. */
enum { INCLUDES_PER_DEPENDENCY = 3 };

static const InclineMark marks[] = {INCLINE_MARK_ADDED, INCLINE_MARK_REMOVED};

gboolean incline_changed_dependencies_find(InclineChangedDependencies *self, const InclineRequest *request,
                                           InclineComparison *comparison, GError **error) {
  if (comparison->both->kind != INCLINE_KIND_PROJECT)
    return TRUE;
  g_autoptr(InclineFolders) folders = incline_request_group_changes(request, comparison, TRUE, error);
  if (!folders)
    return FALSE;
  if (!request->no_tests && folders->n_tests > 0)
    self->with_tests = incline_request_group_changes(request, comparison, FALSE, NULL);
  if (folders->subsystem || incline_folder_has_subfolders(folders->open_folders->top))
    self->without_tests = g_steal_pointer(&folders);
  return TRUE;
}

void incline_changed_dependencies_clear(InclineChangedDependencies *self) {
  g_clear_pointer(&self->without_tests, incline_folders_unref);
  g_clear_pointer(&self->with_tests, incline_folders_unref);
}

typedef struct {
  const InclineFolders *folders;
  guint edge;
  gboolean is_of_tests;
} Change;

static gboolean is_between_folders(const InclineFolders *folders, guint edge) {
  return folders->subsystem || folders->boxes[folders->graph->edges[edge].from].file == INCLINE_NONE;
}

static gboolean is_of_tests(const InclineChangedDependencies *self, guint edge) {
  g_autoptr(GArray) includes = incline_folders_list_includes(self->with_tests, edge);
  for (guint i = 0; i < includes->len; i++)
    if (!self->with_tests->is_test[self->with_tests->project->edges[g_array_index(includes, guint, i)].from])
      return FALSE;
  return is_between_folders(self->with_tests, edge);
}

static GArray *list_changes(const InclineChangedDependencies *self, InclineMark mark) {
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
  const InclineFolders *const both[] = {self->without_tests, self->with_tests};
  for (guint i = 0; i < G_N_ELEMENTS(both); i++) {
    g_autoptr(GArray) edges = both[i] ? incline_folders_list_marked(both[i], mark) : NULL;
    for (guint k = 0; edges && k < edges->len; k++) {
      Change change = {both[i], g_array_index(edges, guint, k), both[i] == self->with_tests};
      if (!change.is_of_tests || is_of_tests(self, change.edge))
        g_array_append_val(changes, change);
    }
  }
  return changes;
}

static gboolean is_against_layers(Change change) {
  const InclineEdge *edge = &change.folders->graph->edges[change.edge];
  return !change.is_of_tests && edge->mark == INCLINE_MARK_ADDED && edge->to < edge->from;
}

void incline_changed_dependencies_add_json(const InclineChangedDependencies *self, InclineJson *json) {
  for (guint m = 0; m < G_N_ELEMENTS(marks); m++) {
    g_autoptr(GArray) changes = list_changes(self, marks[m]);
    incline_json_begin_array(json, marks[m] == INCLINE_MARK_ADDED ? "new_dependencies" : "gone_dependencies");
    for (guint i = 0; i < changes->len; i++) {
      Change change = g_array_index(changes, Change, i);
      const InclineGraph *graph = change.folders->graph;
      const InclineEdge *edge = &graph->edges[change.edge];
      incline_json_begin_object(json, NULL);
      incline_json_add_string(json, "from", incline_node_get_reference(&graph->nodes[edge->from]));
      incline_json_add_string(json, "to", incline_node_get_reference(&graph->nodes[edge->to]));
      incline_json_add_count(json, "includes", edge->count);
      incline_json_add_boolean(json, "against_layers", is_against_layers(change));
      incline_json_add_boolean(json, "only_in_tests", change.is_of_tests);
      incline_json_end_object(json);
    }
    incline_json_end_array(json);
  }
}

static void print_change(Change change) {
  g_autofree char *dependency = incline_describe_changed_dependency(change.folders, change.edge);
  if (change.is_of_tests || is_against_layers(change))
    incline_print_line("    %s [%s]", dependency,
                       change.is_of_tests ? _("only in tests") : _("against the layers"));
  else
    incline_print_line("    %s", dependency);
  if (change.is_of_tests || change.folders->graph->edges[change.edge].mark != INCLINE_MARK_ADDED)
    return;
  g_autoptr(GArray) includes = incline_folders_list_includes(change.folders, change.edge);
  for (guint i = 0; i < MIN(includes->len, INCLUDES_PER_DEPENDENCY); i++) {
    g_autofree char *include =
        incline_describe_include(change.folders->project, g_array_index(includes, guint, i));
    incline_print_line("        %s", include);
  }
}

void incline_changed_dependencies_print(const InclineChangedDependencies *self) {
  for (guint m = 0; m < G_N_ELEMENTS(marks); m++) {
    g_autoptr(GArray) changes = list_changes(self, marks[m]);
    if (changes->len > 0)
      incline_print_line("%s (%u)", incline_describe_changed_dependencies(marks[m]), changes->len);
    for (guint i = 0; i < changes->len; i++)
      print_change(g_array_index(changes, Change, i));
  }
}
