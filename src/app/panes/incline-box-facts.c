#include "incline-box-facts.h"

#include "incline-build-targets.h"
#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-entry-row.h"
#include "incline-grouping.h"
#include "incline-impact.h"
#include "incline-neighbours.h"
#include "incline-path.h"
#include "incline-reach.h"
#include "incline-text.h"

static void add_mark(GString *text, const InclineComparison *comparison, guint node) {
  InclineMark mark = comparison->both->nodes[node].mark;
  if (mark == INCLINE_MARK_MOVED) {
    g_autofree char *origin = incline_describe_name(comparison->sides[INCLINE_OLD].graph,
                                                    comparison->matching.twins[INCLINE_NEW][node], TRUE);
    incline_facts_say(text, g_strdup_printf(_("It was moved here from %s."), origin));
  } else if (mark == INCLINE_MARK_ADDED) {
    incline_text_add_sentence(text, comparison->has_different_roots ? _("It is only in this map.")
                                                                    : _("It is new."));
  } else if (mark == INCLINE_MARK_REMOVED) {
    incline_text_add_sentence(text, comparison->has_different_roots ? _("It is only in the other map.")
                                                                    : _("It was removed."));
  }
}

static void add_own_gaps(GString *text, guint gaps) {
  static const struct {
    InclineGap gap;
    const char *reason;
  } reasons[] = {
      {INCLINE_GAP_UNREAD_FILE, N_("What this file includes is not known.")},
      {INCLINE_GAP_UNFOLLOWED, N_("An include in this file could not be followed.")},
      {INCLINE_GAP_GUESSED, N_("An include in this file could mean more than one file.")},
      {INCLINE_GAP_FAILED_COMMAND, N_("Its compile command failed.")},
  };
  for (guint i = 0; i < G_N_ELEMENTS(reasons); i++)
    if (gaps & reasons[i].gap)
      incline_text_add_sentence(text, _(reasons[i].reason));
}

static void add_notes(GString *text, const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  const InclineNode *node = &graph->nodes[shown->selection.node];
  if (node->probable_name)
    incline_text_add_sentence(
        text,
        _("The map has no name for this box. This name is only probable: the sources suggest it, and it fits the box."));
  else if (!incline_node_get_full_name(node))
    incline_text_add_sentence(text,
                              incline_graph_is_outside(graph, shown->selection.node)
                                  ? _("The map has no name for this box. It is most likely a system header.")
                                  : _("The map has no name for this box."));
  if (node->placed)
    incline_text_add_sentence(text, _("Maps this old leave the root out; Incline has placed its box."));
  if (node->truncated == INCLINE_YES)
    incline_text_add_sentence(text, incline_describe_truncation(graph));
  add_own_gaps(text, node->gaps);
  if (shown->document->comparison)
    add_mark(text, shown->document->comparison, shown->selection.node);
  else if (!shown->document->folders &&
           incline_components_node_is_cyclic(shown->document->analysis->components, shown->selection.node))
    incline_text_add_sentence(text, _("It is part of a cycle."));
}

typedef struct {
  guint count;
  gboolean open; /* the graph may not hold all of them */
  InclineFigure figure;
} Reach;

/* A count is an estimate only if probable includes add to it. */
static InclineFigure judge_reach(const InclineDocument *document, guint node, InclineDirection direction,
                                 guint count) {
  const InclineGraph *graph = document->graph;
  const InclineMask *mask = document->analysis->mask;
  if (incline_cost_judge_counts(graph, mask) == INCLINE_FIGURE_EXACT)
    return INCLINE_FIGURE_EXACT;
  InclineSpread how = {direction, INCLINE_FOLLOW_COUNTED};
  g_autoptr(InclineMask) only_certain =
      incline_mask_new(graph, mask ? mask->removed : NULL, INCLINE_TRUST_CERTAIN);

  g_autoptr(GArray) certain = incline_reach_list(graph, only_certain, node, how);
  return count > certain->len ? INCLINE_FIGURE_ESTIMATE : INCLINE_FIGURE_EXACT;
}

static Reach count_reach(const InclineDocument *document, guint node, InclineDirection direction) {
  const InclineGraph *graph = document->graph;
  g_autoptr(GArray) reached = incline_reach_list(graph, document->analysis->mask, node,
                                                 (InclineSpread){direction, INCLINE_FOLLOW_COUNTED});
  Reach reach = {reached->len, incline_graph_list_is_open(graph, node, direction) ||
                                   (graph->any_truncated && direction != incline_kind_outward(graph->kind))};
  reach.figure = judge_reach(document, node, direction, reached->len);
  for (guint i = 0; i < reached->len && !reach.open; i++)
    reach.open = incline_graph_list_is_open(graph, g_array_index(reached, guint, i), direction);
  return reach;
}

static void add_only_through(GString *text, const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  if (!incline_graph_is_whole(graph) || graph->root == INCLINE_NONE || graph->root == shown->selection.node)
    return;
  g_autoptr(GArray) nodes =
      incline_reach_only_through(graph, shown->document->analysis->mask, shown->selection.node);
  guint n = nodes->len;
  if (n > 0)
    incline_facts_say(
        text, incline_describe_count(graph->kind == INCLINE_KIND_INCLUDES
                                         ? ngettext("%s of them comes in only through this one.",
                                                    "%s of them come in only through this one.", n)
                                         : ngettext("%s of them reaches the root only through this one.",
                                                    "%s of them reach the root only through this one.", n),
                                     n));
}

static char *format_reach(InclineDirection direction, Reach reach, gboolean within_map) {
  guint n = reach.count;
  if (direction == INCLINE_OUT && reach.figure == INCLINE_FIGURE_ESTIMATE)
    return incline_describe_count(ngettext("Pulls in about %s file.", "Pulls in about %s files.", n), n);
  if (reach.figure == INCLINE_FIGURE_ESTIMATE)
    return incline_describe_count(ngettext("Reached from about %s file.", "Reached from about %s files.", n),
                                  n);
  if (direction == INCLINE_OUT && reach.open)
    return incline_describe_count(ngettext("Pulls in at least %s file.", "Pulls in at least %s files.", n),
                                  n);
  if (direction == INCLINE_OUT && within_map)
    return incline_describe_count(
        ngettext("Pulls in %s file of this map.", "Pulls in %s files of this map.", n), n);
  if (direction == INCLINE_OUT)
    return incline_describe_count(ngettext("Pulls in %s file.", "Pulls in %s files.", n), n);
  if (reach.open)
    return incline_describe_count(
        ngettext("Reached from at least %s file.", "Reached from at least %s files.", n), n);
  if (within_map)
    return incline_describe_count(
        ngettext("Reached from %s file of this map.", "Reached from %s files of this map.", n), n);
  return incline_describe_count(ngettext("Reached from %s file.", "Reached from %s files.", n), n);
}

static const char *word_rebuilds(const InclineDocument *project, guint node, guint n, InclineFigure figure) {
  if (figure == INCLINE_FIGURE_ESTIMATE)
    return ngettext("A change to it rebuilds about %s source file.",
                    "A change to it rebuilds about %s source files.", n);
  if (incline_graph_list_is_open(project->graph, node, INCLINE_IN))
    return ngettext("A change to it rebuilds at least %s source file.",
                    "A change to it rebuilds at least %s source files.", n);
  return ngettext("A change to it rebuilds %s source file.", "A change to it rebuilds %s source files.", n);
}

static void add_rebuilds(InclineFacts *facts, const InclineDocument *project, InclineRank rank,
                         InclineFigure figure) {
  facts->has_rebuilds = rank.rebuilds > 0;
  if (facts->has_rebuilds)
    incline_facts_say(
        facts->cost,
        incline_describe_count(word_rebuilds(project, rank.node, rank.rebuilds, figure), rank.rebuilds));
}

static InclineRank find_rank(const InclineDocument *document, guint node) {
  for (guint i = 0; document->ranks && i < document->ranks->len; i++)
    if (g_array_index(document->ranks, InclineRank, i).node == node)
      return g_array_index(document->ranks, InclineRank, i);
  return incline_rank_of(document->graph, document->analysis->mask, node);
}

static void add_size(GString *text, const InclineGraph *graph, InclineRank rank, InclineFigure figure) {
  InclineSizeUnit unit = incline_cost_get_unit(graph);
  if (!incline_size_unit_is_lines(unit) || rank.size == 0)
    return;
  g_autofree char *amount = incline_describe_figure(incline_describe_amount(rank.size, unit), figure);
  /* Translators: follows "Pulls in 5 files."; %s is like "120 lines". */
  incline_facts_say(text, g_strdup_printf(_("That adds %s."), amount));
}

static void add_cost(InclineFacts *facts, const InclineShown *shown) {
  GString *text = facts->cost;
  const InclineGraph *map = shown->document->graph;
  guint twin = incline_shown_find_in_project(shown);
  gboolean from_project = twin != INCLINE_NONE && (!incline_kind_is_include_map(map->kind) ||
                                                   incline_graph_is_complete(shown->project->graph));
  const InclineDocument *document = from_project ? shown->project : shown->document;
  if (!incline_kind_is_about_files(document->graph->kind) || document->comparison)
    return;
  InclineFigure above = INCLINE_FIGURE_EXACT;
  InclineRank rank = find_rank(document, from_project ? twin : shown->selection.node);
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    Reach reach = count_reach(document, rank.node, direction);
    if (direction == INCLINE_IN)
      above = reach.figure;
    gboolean outward = direction == incline_kind_outward(map->kind);
    gboolean is_of_whole_map =
        outward && rank.node == document->graph->root && !incline_mask_removes_any(document->analysis->mask);
    if (is_of_whole_map)
      reach.figure = INCLINE_FIGURE_EXACT;
    /* The root reaches every box, and the rank knows of ways that no arrow shows. */
    if (direction == INCLINE_OUT)
      reach.count = rank.pulls_in;
    else if (is_of_whole_map)
      reach.count = document->graph->n_nodes - 1;
    else
      reach.count = MAX(reach.count, rank.rebuilds);
    /* A lower bound tells nothing beside a probable chain that is longer. */
    if (reach.count == 0 || (!outward && reach.open && shown->chain && reach.count + 1 < shown->chain->len))
      continue;
    /* Against the walk, a map holds only the files that lie on the way to its root; and along it, a map
     * without its companions does not tell whether it was truncated. */
    gboolean within_map = document->graph->kind != INCLINE_KIND_PROJECT &&
                          (!outward || map->nodes[shown->selection.node].truncated == INCLINE_UNKNOWN);
    incline_facts_say(text, format_reach(direction, reach, within_map));
    if (direction == INCLINE_OUT)
      add_size(text, document->graph, rank, reach.figure);
    if (outward)
      add_only_through(text, shown);
  }
  if (from_project)
    add_rebuilds(facts, shown->project, rank, above);
  else if (twin != INCLINE_NONE)
    add_rebuilds(facts, shown->project, find_rank(shown->project, twin),
                 count_reach(shown->project, twin, INCLINE_IN).figure);
}

static guint count_includes(const InclineGraph *graph, guint node, InclineDirection direction) {
  InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
  guint count = 0;
  for (guint i = 0; i < list.length; i++)
    count += graph->edges[list.edges[i]].count;
  return count;
}

static void describe_folder(InclineFacts *facts, const InclineFolders *folders, guint box) {
  const InclineNode *node = &folders->graph->nodes[box];
  facts->is_folder = TRUE;
  facts->subtitle = incline_describe_count(ngettext("%s file", "%s files", node->n_files), node->n_files);
  if (folders->boxes[box].is_neighbour)
    incline_text_add_sentence(
        facts->notes,
        _("This box holds only the files that include the chosen folder or are included by it."));
  else if (folders->boxes[box].is_rest)
    incline_text_add_sentence(facts->notes,
                              _("This box holds only the files that lie directly in the folder."));
  if (folders->comparison)
    return;
  guint in = count_includes(folders->graph, box, INCLINE_IN),
        out = count_includes(folders->graph, box, INCLINE_OUT);
  incline_facts_say(
      facts->cost,
      incline_describe_count(ngettext("%s include leads into it.", "%s includes lead into it.", in), in));
  incline_facts_say(facts->cost,
                    incline_describe_count(
                        ngettext("%s include leads out of it.", "%s includes lead out of it.", out), out));
}

static void describe_file(InclineFacts *facts, const InclineShown *shown) {
  const InclineFolders *folders = shown->document->folders;
  const InclineGraph *graph = folders ? folders->project : shown->document->graph;
  guint node = folders ? folders->boxes[shown->selection.node].file : shown->selection.node;
  facts->subtitle = incline_describe_folder(graph, node);
  if (graph->nodes[node].lines != INCLINE_NONE) {
    InclineSizeUnit unit = incline_cost_get_unit(graph);
    g_autofree char *lines = incline_describe_amount(graph->nodes[node].lines, unit);
    /* Translators: %s is like "120 lines". */
    incline_facts_say(facts->cost, g_strdup_printf(_("It has %s."), lines));
  }
  add_cost(facts, shown);
}

static void add_breakers(InclineFacts *facts, const InclineShown *shown) {
  const InclineDocument *document = shown->document;
  for (guint i = 0; document->cycles && i < document->cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(document->cycles, InclineCycle, i);
    if (cycle->shortest->len + 1 != shown->chain->len ||
        memcmp(cycle->shortest->data, shown->chain->data, cycle->shortest->len * sizeof(guint)) != 0)
      continue;
    if (cycle->is_conditional)
      incline_text_add_sentence(facts->notes, _("This cycle needs an include that stands under an #if."));
    InclineSection *section = incline_facts_add_section(facts, g_strdup(incline_describe_breakers(cycle)));
    for (guint b = 0; b < cycle->breakers->len; b++)
      incline_entries_add_include(section->entries, document, g_array_index(cycle->breakers, guint, b));
    return;
  }
}

/* One a line. */
static char *list_paths(const InclineGraph *graph, const GArray *nodes) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < nodes->len; i++) {
    g_autofree char *path = incline_describe_name(graph, g_array_index(nodes, guint, i), TRUE);
    g_string_append_c(g_string_append(text, path), '\n');
  }
  return g_string_free(text, FALSE);
}

/* A sentence, or NULL if no database tells of targets. */
static char *describe_targets(const InclineGraph *project, const InclineImpact *impact) {
  g_auto(GStrv) targets = incline_build_targets_list(project, impact);
  guint count = g_strv_length(targets);
  if (count == 0)
    return NULL;
  g_autofree char *list = g_strjoinv(", ", targets);
  g_autofree char *printable = incline_text_printable(list);
  g_autofree char *names = incline_text_shorten(printable);
  /* Translators: follows a sentence on rebuilt source files; %s names targets of CMake or Meson. */
  return g_strdup_printf(ngettext("Build target: %s.", "Build targets: %s.", count), names);
}

static void add_rebuilt_sources(InclineFacts *facts, const InclineShown *shown) {
  guint node = incline_shown_find_in_project(shown);
  g_autoptr(GArray) changed = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), node);
  g_auto(InclineImpact) impact =
      incline_impact_new(shown->project->graph, shown->project->analysis->mask, changed);
  facts->rebuilt_paths = list_paths(shown->project->graph, impact.sources);
  incline_facts_say(facts->cost, describe_targets(shown->project->graph, &impact));
  g_autoptr(GArray) files = incline_entries_new();
  incline_entries_add_files(files, shown->project, impact.sources);
  InclineSection *section = incline_facts_add_section(
      facts, incline_facts_count(_("Rebuilt by a change to it"), impact.sources->len));
  incline_grouping_add(section->entries, files);
}

InclineFacts incline_box_facts_gather(const InclineShown *shown, InclineFactsOptions options) {
  const InclineDocument *document = shown->document;
  const InclineNode *node = &document->graph->nodes[shown->selection.node];
  InclineFacts facts = incline_facts_start();
  facts.title = incline_describe_listed_name(document->graph, shown->selection.node);
  facts.description = node->description ? incline_text_printable(node->description) : NULL;
  add_notes(facts.notes, shown);
  if (document->folders && node->type == INCLINE_NODE_FOLDER)
    describe_folder(&facts, document->folders, shown->selection.node);
  else
    describe_file(&facts, shown);
  if (shown->chain && shown->chain_meaning == INCLINE_CHAIN_LOOP)
    add_breakers(&facts, shown);
  if (facts.has_rebuilds && options.lists_rebuilds)
    add_rebuilt_sources(&facts, shown);
  incline_neighbours_add(&facts, shown, INCLINE_IN, options.sorts_by_saving);
  incline_neighbours_add(&facts, shown, INCLINE_OUT, options.sorts_by_saving);
  return facts;
}
