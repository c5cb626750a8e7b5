#include "incline-build-targets.h"

#include "incline-tree-reader.h"

#include <string.h>

/* CMake writes objects to CMakeFiles/NAME.dir/. Meson writes them to PATH.p/, where PATH is what ninja calls
 * the target. NULL for any other place. */
static char *name_target(const InclineCompileCommand *command) {
  static const char cmake_folder[] = "/CMakeFiles/";
  if (!command->output)
    return NULL;
  const char *path = command->output;
  gsize length = strlen(command->directory);
  /* The build folder's own path says nothing. */
  if (strncmp(path, command->directory, length) == 0 && path[length] == '/')
    path += length;
  const char *start = strstr(path, cmake_folder);
  if (start) {
    start += strlen(cmake_folder);
    const char *end = strstr(start, ".dir/");
    return end ? g_utf8_make_valid(start, end - start) : NULL;
  }
  const char *end = strstr(path, ".p/");
  return end && path != command->output ? g_utf8_make_valid(path + 1, end - path - 1) : NULL;
}

static void append_to_list(GHashTable *lists, gpointer key, gpointer item) {
  if (!g_hash_table_contains(lists, key))
    g_hash_table_insert(lists, key, g_ptr_array_new());
  g_ptr_array_add(g_hash_table_lookup(lists, key), item);
}

/* Files of the tree → their commands, in the order of the database. */
static GHashTable *index_commands(const InclineSources *sources) {
  GHashTable *lists = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < sources->database->commands->len; i++)
    append_to_list(lists, GUINT_TO_POINTER(g_array_index(sources->file_of_command, guint, i)),
                   sources->database->commands->pdata[i]);
  return lists;
}

/* Nodes → for each of their compilations, in that order too, whether it is rebuilt. */
static GHashTable *index_compilations(const InclineGraph *graph, const InclineImpact *impact) {
  GHashTable *lists = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < graph->n_compilations; i++)
    append_to_list(lists, GUINT_TO_POINTER(graph->compilations[i].files[0]),
                   GUINT_TO_POINTER(impact->is_rebuilt[i]));
  return lists;
}

/* A source may be in several targets, whose options give it different headers. `are_rebuilt` tells which,
 * unless it is NULL, a command has failed, or the source is rebuilt through a module that it imports. */
static void add_targets(GHashTable *names, const GPtrArray *commands, GPtrArray *are_rebuilt) {
  gboolean tells = are_rebuilt && are_rebuilt->len == commands->len &&
                   g_ptr_array_find(are_rebuilt, GUINT_TO_POINTER(TRUE), NULL);
  for (guint i = 0; i < commands->len; i++) {
    char *name = !tells || are_rebuilt->pdata[i] ? name_target(commands->pdata[i]) : NULL;
    if (name)
      g_hash_table_add(names, name);
  }
}

GStrv incline_build_targets_list(const InclineGraph *graph, const InclineImpact *impact) {
  const InclineSources *sources = incline_tree_graph_get_sources(graph);
  if (!sources || !sources->database)
    return g_new0(char *, 1);
  g_autoptr(GHashTable) commands_of = index_commands(sources);
  g_autoptr(GHashTable) compilations_of = index_compilations(graph, impact);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < impact->sources->len; i++) {
    guint node = g_array_index(impact->sources, guint, i);
    guint file = incline_tree_find(sources->tree, graph->nodes[node].file);
    const GPtrArray *commands =
        file == INCLINE_NONE ? NULL : g_hash_table_lookup(commands_of, GUINT_TO_POINTER(file));
    if (commands)
      add_targets(names, commands, g_hash_table_lookup(compilations_of, GUINT_TO_POINTER(node)));
  }
  guint count = 0;
  g_autofree gpointer *borrowed = g_hash_table_get_keys_as_array(names, &count);
  qsort(borrowed, count, sizeof *borrowed, incline_strings_compare);
  return g_strdupv((GStrv)borrowed);
}
