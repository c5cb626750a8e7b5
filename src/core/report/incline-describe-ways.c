#include "incline-describe-ways.h"

#include "incline-describe.h"
#include "incline-text.h"

/* The name of the one file among `nodes` (guint), or else how many they are. */
static char *describe_files(const InclineGraph *graph, const GArray *nodes) {
  if (nodes->len == 1)
    return incline_describe_name_in_sentence(graph, g_array_index(nodes, guint, 0));
  return incline_describe_count(ngettext("%s file", "%s files", nodes->len), nodes->len);
}

char *incline_describe_ways(const InclineGraph *graph, const InclineWays *ways) {
  g_autofree char *header = incline_describe_name_in_sentence(graph, ways->header);
  if (ways->file == INCLINE_NONE)
    return g_strdup_printf(_("All the ways to %s"), header);
  g_autofree char *file = incline_describe_name_in_sentence(graph, ways->file);
  return g_strdup_printf(_("All the ways from %s to %s"), file, header);
}

char *incline_describe_ways_size(const InclineWays *ways) {
  guint n_nodes = ways->nodes->len, n_edges = ways->edges->len;
  g_autofree char *files = incline_describe_count(ngettext("%s file", "%s files", n_nodes), n_nodes);
  g_autofree char *includes = incline_describe_count(ngettext("%s include", "%s includes", n_edges), n_edges);
  return g_strconcat(files, " · ", includes, NULL);
}

static GArray *list_freed(const InclineWays *ways) {
  GArray *freed = g_array_new(FALSE, FALSE, sizeof(guint));
  /* The keepers are in the order of the starts. */
  for (guint i = 0, n_kept = 0; i < ways->starts->len; i++) {
    guint start = g_array_index(ways->starts, guint, i);
    if (n_kept < ways->keepers->len && g_array_index(ways->keepers, guint, n_kept) == start)
      n_kept++;
    else
      g_array_append_val(freed, start);
  }
  return freed;
}

char *incline_describe_ways_advice(const InclineGraph *graph, const InclineWays *ways) {
  guint n_cuts = ways->cuts->len;
  if (n_cuts == 0)
    return NULL;
  g_autoptr(GArray) freed = list_freed(ways);
  g_autofree char *header = incline_describe_name_in_sentence(graph, ways->header);
  g_autofree char *files = describe_files(graph, freed);
  g_autofree char *number = incline_describe_number(n_cuts);
  /* Translators: a header, then a file's name or "12 files", then a number. A list of includes follows. */
  return g_strdup_printf(
      ngettext("To keep %s out of %s, cut %s include", "To keep %s out of %s, cut %s includes", n_cuts),
      header, files, number);
}

char *incline_describe_ways_caveats(const InclineGraph *graph, const InclineWays *ways) {
  if (ways->starts->len == 0)
    return g_strdup(incline_describe_chain_caveat(graph, NULL));
  g_autoptr(GString) text = g_string_new(NULL);
  if (ways->keepers->len > 0) {
    g_autofree char *files = describe_files(graph, ways->keepers);
    /* Translators: %s is a file's name, or like "12 files". */
    g_string_printf(
        text,
        _("It stays in %s, by a way that has only a source’s own header or includes in vendored or system code."),
        files);
  }
  gboolean any_probable = FALSE;
  for (guint i = 0; i < ways->edges->len; i++)
    any_probable |= !incline_edge_is_certain(&graph->edges[g_array_index(ways->edges, guint, i)]);
  if (any_probable)
    incline_text_add_sentence(text, _("Some of these ways are only probable."));
  if (!incline_graph_is_whole(graph))
    incline_text_add_sentence(text, _("There may be other ways."));
  return text->len > 0 ? g_strdup(text->str) : NULL;
}
