#include "incline-graph-facts.h"

#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-grouping.h"
#include "incline-reach.h"
#include "incline-text.h"

static void add_heading(GArray *entries, const char *words, guint count) {
  incline_entries_add_text(entries, INCLINE_ENTRY_HEADING, incline_facts_count(words, count));
}

/* The files that the root reaches in the project, but that Doxygen left out of its map. */
static void add_matches_beyond_the_map(GArray *entries, const InclineShown *shown) {
  const InclineGraph *map = shown->document->graph;
  const InclineDocument *project = shown->project;
  guint root = project && map->root != INCLINE_NONE
                   ? incline_document_find_twin(project, &map->nodes[map->root])
                   : INCLINE_NONE;
  if (root == INCLINE_NONE)
    return;
  g_autofree guint *previous = incline_indices_new(project->graph->n_nodes);
  g_array_unref(incline_reach_spread(project->graph, project->analysis->mask, root,
                                     (InclineSpread){incline_kind_outward(map->kind), INCLINE_FOLLOW_COUNTED},
                                     previous));
  g_autoptr(GArray) matches = incline_search_find(project->search, shown->search);
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < matches->len; i++) {
    guint node = g_array_index(matches, guint, i);
    if (previous[node] != INCLINE_NONE &&
        incline_document_find_twin(shown->document, &project->graph->nodes[node]) == INCLINE_NONE)
      g_array_append_val(nodes, node);
  }
  if (nodes->len > 0)
    add_heading(entries, _("Not in this map"), nodes->len);
  incline_entries_add_files(entries, project, nodes);
}

static void add_matches(GArray *entries, const InclineShown *shown) {
  add_heading(entries, _("Matches"), shown->matches->len);
  incline_entries_add_files(entries, shown->document, shown->matches);
  if (incline_describe_truncated_map(shown->document->graph))
    add_matches_beyond_the_map(entries, shown);
  if (!shown->document->folders)
    return;
  g_autoptr(GArray) files = incline_search_find(shown->project->search, shown->search);
  add_heading(entries, _("Files of the project"), files->len);
  incline_entries_add_files(entries, shown->project, files);
}

static void add_leaders(GArray *entries, const InclineDocument *document, const InclineRank *leaders,
                        InclineCounted counts) {
  for (guint i = 0; i < INCLINE_SUMMARY_LENGTH; i++) {
    guint count = counts == INCLINE_COUNTS_INCLUDERS ? leaders[i].included_by : leaders[i].pulls_in;
    /* A header with one includer is no leader. */
    if (count <= (counts == INCLINE_COUNTS_INCLUDERS))
      return;
    if (i == 0)
      incline_entries_add_text(
          entries, INCLINE_ENTRY_HEADING,
          g_strdup(counts == INCLINE_COUNTS_INCLUDERS ? _("Most included") : _("Pull in most")));
    InclineEntry *entry = incline_entries_add_file(entries, document, leaders[i].node);
    entry->counts = counts;
    entry->number = count;
  }
}

static void add_summary(InclineFacts *facts, const InclineDocument *document, const InclineSummary *summary) {
  GArray *entries = facts->sections[0].entries;
  guint depth = summary->depth,
        n_outside = document->by_folder ? document->graph->n_nodes - document->by_folder->len : 0;
  if (n_outside > 0)
    incline_facts_say(facts->cost,
                      g_strdup_printf(ngettext("%u of the files is outside the project.",
                                               "%u of the files are outside the project.", n_outside),
                                      n_outside));
  if (depth > 0)
    incline_facts_say(facts->cost,
                      g_strdup_printf(incline_graph_is_whole(document->graph)
                                          ? ngettext("The longest chain has %u include.",
                                                     "The longest chain has %u includes.", depth)
                                          : ngettext("The longest known chain has %u include.",
                                                     "The longest known chain has %u includes.", depth),
                                      depth));
  add_leaders(entries, document, summary->most_included, INCLINE_COUNTS_INCLUDERS);
  add_leaders(entries, document, summary->most_pulling, INCLINE_COUNTS_PULLED_IN);
}

static int compare_counts(gconstpointer a, gconstpointer b) {
  const InclineEntry *first = a, *second = b;
  const InclineEdge *edges = first->document->graph->edges;
  return INCLINE_COMPARE(edges[second->edge].count, edges[first->edge].count);
}

static void add_arrows_against_layers(GArray *entries, const InclineDocument *document) {
  g_autoptr(GArray) arrows = incline_entries_new();
  for (guint edge = 0; edge < document->graph->n_edges; edge++)
    if (document->graph->edges[edge].mark == INCLINE_MARK_AGAINST_LAYERS)
      incline_entries_add_include(arrows, document, edge);
  g_array_sort(arrows, compare_counts);
  if (arrows->len > 0)
    add_heading(entries, _("Against the layers"), arrows->len);
  incline_entries_take(entries, arrows);
}

void incline_graph_facts_add_cycle(GArray *entries, const InclineDocument *document,
                                   const InclineCycle *cycle, const guint *node_in_document) {
  enum { MOST_NAMED = 4 };
  const GArray *loop = cycle->shortest;
  g_autoptr(GString) rest = g_string_new(NULL);
  guint node = INCLINE_NONE;
  for (guint i = MIN(loop->len, MOST_NAMED); i-- > 0;) {
    node = g_array_index(loop, guint, i);
    node = node_in_document ? node_in_document[node] : node;
    if (node == INCLINE_NONE)
      return;
    g_autofree char *name = incline_describe_name(document->graph, node, FALSE);
    if (i > 0 || loop->len == 1)
      g_string_prepend(g_string_prepend(g_string_prepend(rest, rest->len ? " " : ""), name), "→ ");
  }
  InclineEntry *entry = incline_entries_add_file(entries, document, node);
  entry->kind = INCLINE_ENTRY_CYCLE;
  entry->number = cycle->files->len;
  entry->text = g_strconcat(rest->str, loop->len > MOST_NAMED ? " …" : "", NULL);
}

/* `nodes` (guint) are of one version. */
static void add_changed_files(GArray *entries, const InclineDocument *document, const char *heading,
                              const GArray *nodes, InclineVersion version) {
  g_autoptr(GArray) files = incline_entries_new();
  for (guint i = 0; i < nodes->len; i++)
    incline_entries_add_file(
        files, document, document->comparison->sides[version].node_in_both[g_array_index(nodes, guint, i)]);
  if (files->len > 0)
    add_heading(entries, heading, files->len);
  incline_grouping_add(entries, files);
}

/* Takes `text`, and returns the entries that it hides. */
static GArray *add_fold(GArray *entries, char *text) {
  InclineEntry *fold = incline_entries_add_text(entries, INCLINE_ENTRY_MORE, text);
  fold->opens = TRUE;
  fold->within = incline_entries_new();
  return fold->within;
}

/* A long list would bury those after it, so its tail is folded away. Returns where the rest goes. */
static GArray *fold_rest(GArray *entries, guint n_left) {
  return n_left > 1 ? add_fold(entries, g_strdup_printf(ngettext("%u more", "%u more", n_left), n_left))
                    : entries;
}

static void add_resized_files(GArray *entries, const InclineDocument *document) {
  enum { SHOWN_AT_FIRST = 4 };
  const GArray *resized = document->comparison->resized;
  if (resized->len > 0)
    add_heading(entries, _("Changed in size"), resized->len);
  for (guint i = 0; i < resized->len; i++) {
    if (i == SHOWN_AT_FIRST)
      entries = fold_rest(entries, resized->len - i);
    InclineEntry *entry =
        incline_entries_add_file(entries, document, g_array_index(resized, InclineResize, i).node);
    entry->counts = INCLINE_COUNTS_RESIZE;
    entry->number = i;
  }
}

static void add_changed_includes(GArray *entries, const InclineDocument *document, InclineVersion version) {
  enum { SHOWN_AT_FIRST = 8 };
  const InclineComparisonSide *side = &document->comparison->sides[version];
  if (side->includes->len > 0)
    add_heading(entries, incline_describe_own_includes(document->comparison, version), side->includes->len);
  for (guint i = 0; i < side->includes->len; i++) {
    guint edge = side->edge_in_both[g_array_index(side->includes, guint, i)];
    if (i == SHOWN_AT_FIRST)
      entries = fold_rest(entries, side->includes->len - i);
    if (edge != INCLINE_NONE)
      incline_entries_add_include(entries, document, edge);
  }
}

static void add_changed_cycles(GArray *entries, const InclineDocument *document, InclineVersion version) {
  const InclineComparisonSide *side = &document->comparison->sides[version];
  if (side->cycles->len > 0)
    add_heading(entries, incline_describe_own_cycles(version), side->cycles->len);
  for (guint i = 0; i < side->cycles->len; i++)
    incline_graph_facts_add_cycle(entries, document, &g_array_index(side->cycles, InclineCycle, i),
                                  side->node_in_both);
}

static void add_own_files(GArray *entries, const InclineDocument *document, InclineVersion version) {
  add_changed_files(entries, document, incline_describe_own_files(document->comparison, version),
                    document->comparison->sides[version].files, version);
}

static void add_outside_files(GArray *entries, const InclineDocument *document, InclineVersion version) {
  const InclineComparisonSide *side = &document->comparison->sides[version];
  if (side->outside_files->len == 0)
    return;
  GArray *fold =
      add_fold(entries, incline_facts_count(incline_describe_own_outside_files(document->comparison, version),
                                            side->outside_files->len));
  for (guint i = 0; i < side->outside_files->len; i++)
    incline_entries_add_file(fold, document,
                             side->node_in_both[g_array_index(side->outside_files, guint, i)]);
}

static char *count_changes(const InclineComparison *comparison) {
  const InclineComparisonSide *old = &comparison->sides[INCLINE_OLD], *new = &comparison->sides[INCLINE_NEW];
  if (comparison->has_different_roots)
    return g_strdup_printf(_("%u shared · %u only here · %u only there"), comparison->shared->len,
                           new->files->len, old->files->len);
  return g_strdup_printf(_("Files: +%u −%u · Includes: +%u −%u"), new->files->len, old->files->len,
                         new->includes->len, old->includes->len);
}

static void add_changes(InclineFacts *facts, const InclineDocument *document) {
  const InclineComparison *comparison = document->comparison;
  GArray *entries = facts->sections[0].entries;
  facts->description = count_changes(comparison);
  if (comparison->has_different_roots) {
    add_own_files(entries, document, INCLINE_NEW);
    add_own_files(entries, document, INCLINE_OLD);
    add_changed_files(entries, document, _("Shared"), comparison->shared, INCLINE_NEW);
    add_outside_files(entries, document, INCLINE_NEW);
    add_outside_files(entries, document, INCLINE_OLD);
    return;
  }
  incline_facts_say(facts->cost, incline_describe_growth(comparison));
  incline_text_add_sentence(facts->notes, incline_describe_comparison_caveat(comparison));
  add_resized_files(entries, document);
  add_changed_includes(entries, document, INCLINE_NEW);
  add_changed_cycles(entries, document, INCLINE_NEW);
  add_changed_cycles(entries, document, INCLINE_OLD);
  add_changed_includes(entries, document, INCLINE_OLD);
  add_own_files(entries, document, INCLINE_NEW);
  add_own_files(entries, document, INCLINE_OLD);
  add_changed_files(entries, document, _("Moved files"), comparison->moved, INCLINE_NEW);
  add_outside_files(entries, document, INCLINE_NEW);
  add_outside_files(entries, document, INCLINE_OLD);
  if (entries->len == 0)
    incline_entries_add_text(entries, INCLINE_ENTRY_NOTE, g_strdup(_("No file or include has changed.")));
}

static void add_all_boxes(GArray *entries, const InclineDocument *document) {
  g_autoptr(GArray) nodes = incline_search_find(document->search, "");
  add_heading(entries, incline_kind_is_about_files(document->graph->kind) ? _("All files") : _("All boxes"),
              nodes->len);
  incline_entries_add_files(entries, document, nodes);
}

InclineDocument *incline_graph_facts_get_subject(const InclineShown *shown) {
  InclineDocument *document = shown->document->folders ? shown->project : shown->document;
  return document && incline_kind_is_about_files(document->graph->kind) && !document->comparison ? document
                                                                                                 : NULL;
}

InclineFacts incline_graph_facts_gather(const InclineShown *shown, const InclineSummary *summary) {
  const InclineDocument *document = shown->document, *subject = incline_graph_facts_get_subject(shown);
  const InclineGraph *graph = (subject ? subject : document)->graph;
  InclineFacts facts = incline_facts_start();
  InclineSection *section = incline_facts_add_section(&facts, NULL);
  section->name = shown->matches ? _("Matches") : document->comparison ? _("Changes") : _("Files");
  if (document->comparison) {
    facts.title = g_strdup(document->comparison->has_different_roots ? _("Two maps") : _("Changes"));
  } else {
    facts.title = g_strdup(incline_describe_kind(graph->kind));
    facts.subtitle = incline_describe_size(graph);
  }
  if (shown->matches) {
    add_matches(section->entries, shown);
  } else if (document->comparison) {
    add_changes(&facts, document);
  } else {
    if (summary)
      add_summary(&facts, subject, summary);
    if (document->folders)
      add_arrows_against_layers(section->entries, document);
    else if (graph->kind != INCLINE_KIND_PROJECT)
      add_all_boxes(section->entries, document);
  }
  return facts;
}
