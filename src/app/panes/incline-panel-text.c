#include "incline-panel-text.h"

#include "incline-describe.h"
#include "incline-reach.h"
#include "incline-text.h"

static char *finish(GString *text) {
  return g_string_free(text, text->len == 0);
}

char *incline_panel_text_notes(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  const InclineNode *node = &graph->nodes[shown->selected];
  GString *text = g_string_new(NULL);
  if (!node->name)
    incline_text_add_sentence(text,
                              incline_graph_is_outside(graph, shown->selected)
                                  ? _("The map has no name for this box. It is most likely a system header.")
                                  : _("The map has no name for this box."));
  if (node->placed)
    incline_text_add_sentence(text, _("Maps this old leave the root out; Incline has placed its box."));
  if (node->truncated == INCLINE_YES)
    incline_text_add_sentence(text, incline_describe_truncation(graph));
  if (incline_components_node_is_cyclic(shown->document->analysis->components, shown->selected))
    incline_text_add_sentence(text, _("It is part of a cycle."));
  return finish(text);
}

/* Sets `open` if the graph may not hold all of them. */
static guint count_reach(const InclineGraph *graph, guint node, InclineDirection direction, gboolean *open) {
  g_autoptr(GArray) reached =
      incline_reach_list(graph, NULL, node, (InclineSpread){direction, INCLINE_FOLLOW_COUNTED});
  *open = incline_graph_list_is_open(graph, node, direction) ||
          (graph->any_truncated && direction != incline_kind_outward(graph->kind));
  for (guint i = 0; i < reached->len; i++)
    *open |= incline_graph_list_is_open(graph, g_array_index(reached, guint, i), direction);
  /* Doxygen draws only what the root reaches, even if the way there is not known. */
  gboolean reaches_all = node == graph->root && direction == incline_kind_outward(graph->kind);
  return reaches_all ? graph->n_nodes - 1 : reached->len;
}

static void add_only_through(GString *text, const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  if (!incline_graph_is_whole(graph) || graph->root == INCLINE_NONE || graph->root == shown->selected)
    return;
  g_autoptr(GArray) nodes = incline_reach_only_through(graph, NULL, shown->selected);
  guint n = nodes->len;
  if (n == 0)
    return;
  g_autofree char *sentence =
      graph->kind == INCLINE_KIND_INCLUDES
          ? g_strdup_printf(ngettext("%u of them comes in only through this one.",
                                     "%u of them come in only through this one.", n),
                            n)
          : g_strdup_printf(ngettext("%u of them reaches the root only through this one.",
                                     "%u of them reach the root only through this one.", n),
                            n);
  incline_text_add_sentence(text, sentence);
}

static char *format_reach(InclineDirection direction, guint n, gboolean open, gboolean within_map) {
  if (direction == INCLINE_OUT && open)
    return g_strdup_printf(ngettext("Pulls in at least %u file.", "Pulls in at least %u files.", n), n);
  if (direction == INCLINE_OUT && within_map)
    return g_strdup_printf(ngettext("Pulls in %u file of this map.", "Pulls in %u files of this map.", n), n);
  if (direction == INCLINE_OUT)
    return g_strdup_printf(ngettext("Pulls in %u file.", "Pulls in %u files.", n), n);
  if (open)
    return g_strdup_printf(ngettext("Reached from at least %u file.", "Reached from at least %u files.", n),
                           n);
  if (within_map)
    return g_strdup_printf(
        ngettext("Reached from %u file of this map.", "Reached from %u files of this map.", n), n);
  return g_strdup_printf(ngettext("Reached from %u file.", "Reached from %u files.", n), n);
}

static void add_rebuilds(GString *text, const InclineShown *shown) {
  guint twin = incline_shown_find_in_project(shown);
  guint n = twin == INCLINE_NONE ? 0 : incline_rank_of(shown->project->graph, NULL, twin).rebuilds;
  if (n == 0)
    return;
  g_autofree char *sentence =
      incline_graph_list_is_open(shown->project->graph, twin, INCLINE_IN)
          ? g_strdup_printf(ngettext("A change to it rebuilds at least %u source file.",
                                     "A change to it rebuilds at least %u source files.", n),
                            n)
          : g_strdup_printf(ngettext("A change to it rebuilds %u source file.",
                                     "A change to it rebuilds %u source files.", n),
                            n);
  incline_text_add_sentence(text, sentence);
}

char *incline_panel_text_cost(const InclineShown *shown) {
  const InclineGraph *map = shown->document->graph;
  guint twin = incline_shown_find_in_project(shown);
  gboolean from_index = twin != INCLINE_NONE && incline_graph_is_complete(shown->project->graph);
  const InclineGraph *graph = from_index ? shown->project->graph : map;
  GString *text = g_string_new(NULL);
  for (InclineDirection direction = INCLINE_OUT;
       direction <= INCLINE_IN && incline_kind_is_about_files(graph->kind); direction++) {
    gboolean open = FALSE, outward = direction == incline_kind_outward(map->kind);
    guint n = count_reach(graph, from_index ? twin : shown->selected, direction, &open);
    if (n == 0)
      continue;
    /* Against the walk, a map holds only the files that lie on the way to its root; and along it, a map
     * without its companions does not tell whether it was cut short. */
    gboolean within_map = graph->kind != INCLINE_KIND_PROJECT &&
                          (!outward || graph->nodes[shown->selected].truncated == INCLINE_UNKNOWN);
    g_autofree char *sentence = format_reach(direction, n, open, within_map);
    incline_text_add_sentence(text, sentence);
    if (outward)
      add_only_through(text, shown);
  }
  add_rebuilds(text, shown);
  return finish(text);
}
