#include "incline-look-up.h"

#include "incline-path.h"
#include "incline-search.h"
#include "incline-shared-lines.h"

#include <string.h>

enum { MAX_CANDIDATES_LISTED = 12 };

typedef enum { MATCH_NONE, MATCH_GUESS, MATCH_LONGER, MATCH_TAIL, MATCH_NAME, MATCH_PATH, MATCH_ID } Match;

static Match match_node(const InclineNode *node, const char *name) {
  const char *full_name = incline_node_get_full_name(node);
  if (strcmp(node->id, name) == 0)
    return MATCH_ID;
  if (!full_name)
    return node->probable_name && incline_path_has_tail(node->probable_name, name) ? MATCH_GUESS : MATCH_NONE;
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
    const char *name = incline_node_get_full_name(node);
    g_string_append_printf(list, "%s%s (%s)", i ? ", " : "", name ? name : node->probable_name, node->id);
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
  Match best = MATCH_GUESS;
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

/* One directive makes several edges if the compile commands resolve it to different files. */
static void add_includes_on_line(const InclineGraph *graph, guint from, const char *text, GArray *found) {
  guint64 line = 0;
  InclineEdgeList list = incline_graph_edges_of(graph, from, INCLINE_OUT);
  if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT, &line, NULL))
    return;
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    for (guint k = 0; k < incline_edge_count_directives(edge); k++)
      if (incline_edge_get_directive(edge, k).line == line)
        g_array_append_val(found, ((InclineEdgeLine){list.edges[i], (guint)line}));
  }
}

/* A name needs to tell the file only from the others that are included there. */
static guint find_include_named(const InclineGraph *graph, guint from, const char *name) {
  InclineEdgeList list = incline_graph_edges_of(graph, from, INCLINE_OUT);
  guint found = INCLINE_NONE;
  Match best = MATCH_NONE;
  for (guint i = 0; i < list.length; i++) {
    Match match = match_node(&graph->nodes[graph->edges[list.edges[i]].to], name);
    if (match >= best)
      found = match > best ? list.edges[i] : INCLINE_NONE;
    best = MAX(best, match);
  }
  return found;
}

static void add_whole_include(const InclineGraph *graph, guint edge, GArray *found) {
  g_autoptr(GArray) edges = incline_shared_lines_list_cut_with(graph, edge);
  for (guint i = 0; i < edges->len; i++)
    g_array_append_val(found, ((InclineEdgeLine){.edge = g_array_index(edges, guint, i)}));
}

static gboolean add_includes(const InclineGraph *graph, const char *text, GArray *found, GError **error) {
  guint n_before = found->len;
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GError) cause = NULL;
  /* A name may hold colons itself. */
  for (const char *colon = strchr(valid, ':'); colon; colon = strchr(colon + 1, ':')) {
    g_autofree char *includer = g_strndup(valid, (gsize)(colon - valid));
    g_clear_error(&cause);
    guint from = incline_look_up(graph, includer, &cause);
    if (from == INCLINE_NONE)
      continue;
    guint named = find_include_named(graph, from, colon + 1);
    if (named != INCLINE_NONE)
      add_whole_include(graph, named, found);
    else
      add_includes_on_line(graph, from, colon + 1, found);
    if (found->len > n_before)
      return TRUE;
    g_set_error(&cause, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("“%s” has no single known include “%s”"),
                includer, colon + 1);
  }
  if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  else
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("“%s” is not of the form FROM:TO"),
                valid);
  return FALSE;
}

GArray *incline_look_up_includes(const InclineGraph *graph, const char *const *texts, GError **error) {
  g_return_val_if_fail(graph, NULL);
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(InclineEdgeLine));
  for (; texts && *texts; texts++)
    if (!add_includes(graph, *texts, found, error))
      return NULL;
  return g_steal_pointer(&found);
}

static gboolean names_line(const GArray *named, guint edge, guint line) {
  for (guint i = 0; i < named->len; i++) {
    InclineEdgeLine it = g_array_index(named, InclineEdgeLine, i);
    if (it.edge == edge && (it.line == 0 || it.line == line))
      return TRUE;
  }
  return FALSE;
}

static gboolean check_is_whole(const InclineGraph *graph, const GArray *named, guint index, GError **error) {
  const InclineEdge *edge = &graph->edges[index];
  for (guint i = 0; i < incline_edge_count_directives(edge); i++) {
    guint line = incline_edge_get_directive(edge, i).line;
    if (names_line(named, index, line))
      continue;
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME,
                /* Translators: two files and a line's number. */
                _("%s also includes %s on line %u. Name all its lines, or the two files."),
                incline_node_get_reference(&graph->nodes[edge->from]),
                incline_node_get_reference(&graph->nodes[edge->to]), line);
    return FALSE;
  }
  return TRUE;
}

GArray *incline_look_up_whole_includes(const InclineGraph *graph, const char *const *texts, GError **error) {
  g_autoptr(GArray) named = incline_look_up_includes(graph, texts, error);
  if (!named)
    return NULL;
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < named->len; i++) {
    guint edge = g_array_index(named, InclineEdgeLine, i).edge;
    if (!check_is_whole(graph, named, edge, error))
      return NULL;
    g_array_append_val(edges, edge);
  }
  return g_steal_pointer(&edges);
}
