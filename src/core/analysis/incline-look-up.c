#include "incline-look-up.h"

#include "incline-path.h"
#include "incline-search.h"

#include <string.h>

enum { MAX_CANDIDATES_LISTED = 12 };

typedef enum { MATCH_NONE, MATCH_LONGER, MATCH_TAIL, MATCH_NAME, MATCH_PATH, MATCH_ID } Match;

static Match match_node(const InclineNode *node, const char *name) {
  const char *full_name = incline_node_get_full_name(node);
  if (strcmp(node->id, name) == 0)
    return MATCH_ID;
  if (!full_name)
    return MATCH_NONE;
  if (strcmp(full_name, name) == 0)
    return MATCH_PATH;
  /* A bare "util.h" is how one includer spelled it, and says nothing of which util.h the user means. */
  if (g_strcmp0(node->name, name) == 0 && strchr(name, '/'))
    return MATCH_NAME;
  if (incline_path_has_tail(full_name, name) || (node->name && incline_path_has_tail(node->name, name)))
    return MATCH_TAIL;
  /* The user may know folders that the map does not. */
  return !node->path && node->key && incline_path_has_tail(name, full_name) ? MATCH_LONGER : MATCH_NONE;
}

static char *list_candidates(const InclineGraph *graph, const GArray *candidates) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(candidates->len, MAX_CANDIDATES_LISTED); i++) {
    const InclineNode *node = &graph->nodes[g_array_index(candidates, guint, i)];
    g_string_append_printf(list, "%s%s (%s)", i ? ", " : "", incline_node_get_full_name(node), node->id);
  }
  return g_string_free(g_string_append(list, candidates->len > MAX_CANDIDATES_LISTED ? ", …" : ""), FALSE);
}

static void set_ambiguous(const InclineGraph *graph, const char *name, const GArray *candidates,
                          GError **error) {
  g_autofree char *list = list_candidates(graph, candidates);
  /* Translators: the second %s is a list of file names. */
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME, _("“%s” could be any of: %s"), name, list);
}

static void set_unknown(const InclineGraph *graph, const char *name, GError **error) {
  g_autoptr(InclineSearch) search = incline_search_new(graph);
  g_autoptr(GArray) similar = incline_search_find(search, name);
  if (similar->len == 0 || similar->len == graph->n_nodes) {
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("Nothing here is named “%s”"), name);
    return;
  }
  g_autofree char *list = list_candidates(graph, similar);
  /* Translators: the second %s is a list of file names. */
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME,
              _("Nothing here is named “%s”. Similar names: %s"), name, list);
}

guint incline_look_up(const InclineGraph *graph, const char *name, GError **error) {
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(guint));
  Match best = MATCH_LONGER;
  for (guint i = 0; i < graph->n_nodes; i++) {
    Match match = match_node(&graph->nodes[i], name);
    if (match > best)
      g_array_set_size(candidates, 0);
    best = MAX(best, match);
    if (match == best)
      g_array_append_val(candidates, i);
  }
  if (candidates->len == 1)
    return g_array_index(candidates, guint, 0);
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  if (candidates->len == 0)
    set_unknown(graph, valid, error);
  else
    set_ambiguous(graph, valid, candidates, error);
  return INCLINE_NONE;
}

static guint find_include_on_line(const InclineGraph *graph, guint from, const char *text) {
  guint64 line = 0;
  InclineEdgeList list = incline_graph_edges_of(graph, from, INCLINE_OUT);
  if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT, &line, NULL))
    return INCLINE_NONE;
  for (guint i = 0; i < list.length; i++)
    if (graph->edges[list.edges[i]].line == line)
      return list.edges[i];
  return INCLINE_NONE;
}

/* A name needs to tell the file only from the others that are included there. */
static guint find_include_named(const InclineGraph *graph, guint from, const char *name) {
  InclineEdgeList list = incline_graph_edges_of(graph, from, INCLINE_OUT);
  guint found = INCLINE_NONE;
  Match best = MATCH_NONE;
  for (guint i = 0; i < list.length; i++) {
    Match match = match_node(&graph->nodes[graph->edges[list.edges[i]].to], name);
    found = match > best ? list.edges[i] : match == best ? INCLINE_NONE : found;
    best = MAX(best, match);
  }
  return found;
}

guint incline_look_up_include(const InclineGraph *graph, const char *text, GError **error) {
  g_return_val_if_fail(graph && text, INCLINE_NONE);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GError) cause = NULL;
  /* A name may hold colons itself. */
  for (const char *colon = valid; (colon = strchr(colon, ':')); colon++) {
    g_autofree char *includer = g_strndup(valid, (gsize)(colon - valid));
    g_clear_error(&cause);
    guint from = incline_look_up(graph, includer, &cause);
    if (from == INCLINE_NONE)
      continue;
    guint edge = find_include_named(graph, from, colon + 1);
    edge = edge != INCLINE_NONE ? edge : find_include_on_line(graph, from, colon + 1);
    if (edge != INCLINE_NONE)
      return edge;
    g_set_error(&cause, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("“%s” has no single known include “%s”"),
                includer, colon + 1);
  }
  if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  else
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("“%s” is not of the form FROM:TO"),
                valid);
  return INCLINE_NONE;
}
