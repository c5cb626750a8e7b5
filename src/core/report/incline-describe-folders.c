#include "incline-describe-folders.h"

#include "incline-describe-numbers.h"
#include "incline-path.h"
#include "incline-text.h"

#include <string.h>

static char *describe_neighbour(const char *path, gboolean is_rest) {
  if (g_str_equal(path, "."))
    return g_strdup(_("other folders"));
  /* Translators: %s is a folder, some of whose subfolders are shown apart from it. */
  return is_rest ? g_strdup_printf(_("rest of %s/"), path) : g_strconcat(path, "/", NULL);
}

static char *describe_own_files(const char *path_from_top, gboolean is_in_subsystem) {
  if (*path_from_top)
    /* Translators: the files that lie directly in a folder, without those of its subfolders. */
    return g_strdup_printf("%s (%s)", path_from_top, _("own files"));
  return g_strdup(is_in_subsystem ? _("own files") : _("top folder"));
}

char *incline_describe_box(const InclineFolders *folders, guint box, gsize *n_folder_bytes) {
  const InclineFolderBox *it = &folders->boxes[box];
  g_autofree char *path = incline_text_printable(incline_node_get_full_name(&folders->graph->nodes[box]));
  g_autofree char *top = incline_text_printable(folders->open_folders->top->path);
  *n_folder_bytes = 0;
  if (it->is_neighbour)
    return describe_neighbour(path, it->is_rest);
  gboolean is_file = it->file != INCLINE_NONE;
  g_autofree char *place =
      g_str_equal(path, ".") ? g_strdup("") : g_strconcat(path, is_file ? "" : "/", NULL);
  const char *from_top = g_str_has_prefix(place, top) ? place + strlen(top) : place;
  if (!*from_top)
    return describe_own_files(from_top, *top != '\0');
  *n_folder_bytes = strlen(from_top) - strlen(incline_path_base(path)) - (is_file ? 0 : 1);
  return it->is_rest ? describe_own_files(from_top, TRUE) : g_strdup(from_top);
}

static char *describe_includes(guint count) {
  return incline_describe_count(ngettext("%s include", "%s includes", count), count);
}

char *incline_describe_dependency(const InclineDependency *dependency) {
  g_autofree char *count = describe_includes(dependency->count);
  if (!incline_dependency_has_changed(dependency))
    return g_steal_pointer(&count);
  /* Translators: %s is like "8 includes". */
  return g_strdup_printf(_("%s: %u added, %u removed"), count, dependency->n_added, dependency->n_removed);
}

char *incline_describe_gain_and_loss(const InclineDependency *dependency) {
  guint added = dependency->n_added, removed = dependency->n_removed;
  if (added > 0 && removed > 0)
    return g_strdup_printf("+%u −%u", added, removed);
  return added > 0 ? g_strdup_printf("+%u", added) : g_strdup_printf("−%u", removed);
}

static char *describe_changes(const InclineGraph *graph) {
  guint n_new = 0, n_gone = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    n_new += graph->edges[e].mark == INCLINE_MARK_ADDED;
    n_gone += graph->edges[e].mark == INCLINE_MARK_REMOVED;
  }
  return g_strdup_printf(_("Dependencies between folders: %u new, %u gone."), n_new, n_gone);
}

char *incline_describe_dependencies(const InclineFolders *folders) {
  const InclineGraph *graph = folders->graph;
  if (folders->comparison)
    return describe_changes(graph);
  guint n_includes = 0, n_against = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    n_includes += graph->edges[e].count;
    n_against += graph->edges[e].mark == INCLINE_MARK_AGAINST_LAYERS ? graph->edges[e].count : 0;
  }
  g_autofree char *dependencies = incline_describe_number(graph->n_edges);
  g_autofree char *includes = incline_describe_number(n_includes);
  g_autofree char *against = incline_describe_number(n_against);
  GString *text = g_string_new(NULL);
  g_string_printf(text, ngettext("%s dependency.", "%s dependencies.", graph->n_edges), dependencies);
  g_string_append_c(text, ' ');
  if (n_against == 0)
    g_string_append(text, _("No include runs against the layers."));
  else
    g_string_append_printf(text,
                           ngettext("%s of %s includes runs against the layers.",
                                    "%s of %s includes run against the layers.", n_against),
                           against, includes);
  if (incline_cost_judge_counts(folders->project, folders->mask) == INCLINE_FIGURE_ESTIMATE)
    incline_text_add_sentence(text, _("Probable includes are counted too."));
  return g_string_free(text, FALSE);
}

char *incline_describe_hidden_tests(const InclineFolders *folders) {
  return folders->hides_tests && folders->n_tests > 0 ? g_strdup(_("Tests are left out.")) : NULL;
}

const char *incline_describe_changed_dependencies(InclineMark mark) {
  return mark == INCLINE_MARK_ADDED ? _("New dependencies between folders")
                                    : _("Dependencies between folders that are gone");
}

char *incline_describe_changed_dependency(const InclineFolders *folders, guint edge) {
  const InclineEdge *it = &folders->graph->edges[edge];
  g_autofree char *from =
      incline_text_printable(incline_node_get_reference(&folders->graph->nodes[it->from]));
  g_autofree char *to = incline_text_printable(incline_node_get_reference(&folders->graph->nodes[it->to]));
  g_autofree char *count = describe_includes(it->count);
  return g_strdup_printf("%s → %s (%s)", from, to, count);
}
