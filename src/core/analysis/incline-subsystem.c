#include "incline-subsystem.h"

#include "incline-folder-tree.h"

#include <stdlib.h>
#include <string.h>

gboolean incline_subsystem_holds_file(const char *subsystem, const InclineGraph *project, guint node) {
  const char *path = incline_node_get_full_name(&project->nodes[node]);
  return !subsystem ||
         (path && !incline_graph_is_outside(project, node) && incline_folder_holds(subsystem, path));
}

gboolean incline_subsystem_holds_include(const char *subsystem, const InclineGraph *project, guint edge) {
  return incline_subsystem_holds_file(subsystem, project, project->edges[edge].from);
}

gboolean incline_subsystem_holds_cycle(const char *subsystem, const InclineGraph *project,
                                       const InclineCycle *cycle) {
  for (guint i = 0; i < cycle->files->len; i++)
    if (incline_subsystem_holds_file(subsystem, project, g_array_index(cycle->files, guint, i)))
      return TRUE;
  return FALSE;
}

gboolean incline_subsystem_holds_any_file(const char *subsystem, const InclineGraph *project) {
  for (guint node = 0; node < project->n_nodes; node++)
    if (incline_subsystem_holds_file(subsystem, project, node))
      return TRUE;
  return FALSE;
}

static gboolean leads_above_top(const char *name) {
  g_auto(GStrv) parts = g_strsplit(name, "/", -1);
  int depth = 0;
  for (char **part = parts; *part && depth >= 0; part++)
    if (g_str_equal(*part, ".."))
      depth--;
    else if (**part && !g_str_equal(*part, "."))
      depth++;
  return depth < 0;
}

/* Without "." and needless slashes; empty for the top, and NULL for a name that leaves the project. */
static char *tidy(const char *name) {
  if (leads_above_top(name))
    return NULL;
  g_autofree char *absolute = g_canonicalize_filename(name, "/");
  return g_strdup(g_path_is_absolute(name) ? absolute : absolute + 1);
}

/* The path from the project's top of a folder on this machine, or NULL if it lies elsewhere. */
static char *find_on_disk(const InclineGraph *project, const char *name) {
  g_autofree char *real = project->sources_folder ? realpath(name, NULL) : NULL;
  if (!real || g_str_equal(real, project->sources_folder))
    return real ? g_strdup("") : NULL;
  return incline_folder_holds(project->sources_folder, real)
             ? g_strdup(real + strlen(project->sources_folder) + 1)
             : NULL;
}

gboolean incline_subsystem_look_up(const InclineGraph *project, const char *name, char **subsystem,
                                   GError **error) {
  g_return_val_if_fail(project && name && subsystem, FALSE);
  g_autofree char *in_project = tidy(name);
  g_autofree char *on_disk = find_on_disk(project, name);
  const char *const readings[] = {in_project, on_disk};
  for (guint i = 0; i < G_N_ELEMENTS(readings); i++) {
    if (!readings[i])
      continue;
    gboolean is_top = !readings[i][0];
    if (is_top || incline_subsystem_holds_any_file(readings[i], project)) {
      *subsystem = is_top ? NULL : g_strdup(readings[i]);
      return TRUE;
    }
  }
  g_autofree char *shown = g_filename_display_name(name);
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("None of its files is in a folder “%s”"),
              shown);
  return FALSE;
}
