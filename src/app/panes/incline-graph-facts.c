#include "incline-graph-facts.h"

#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe-folders.h"
#include "incline-describe.h"
#include "incline-grouping.h"
#include "incline-hierarchy-rows.h"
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
    /* Every header has one includer, so that makes no leader. */
    guint least = counts == INCLINE_COUNTS_INCLUDERS ? 2 : 1;
    if (count < least)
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

/* Tests that the picture of folders leaves out are no leaders beside it. */
static InclineSummary summarise(const InclineDocument *document, const InclineFolders *folders) {
  const InclineMask *mask = document->analysis->mask;
  g_autoptr(GArray) ranks =
      document->ranks ? g_array_ref(document->ranks) : incline_ranks_new(document->graph, mask);
  g_autoptr(GArray) candidates = g_array_sized_new(FALSE, FALSE, sizeof(InclineRank), ranks->len);
  gboolean hides_tests = folders && folders->hides_tests && folders->n_tests > 0;
  for (guint i = 0; i < ranks->len; i++) {
    InclineRank rank = g_array_index(ranks, InclineRank, i);
    if (!hides_tests || !folders->is_test[rank.node])
      g_array_append_val(candidates, rank);
  }
  return incline_ranks_summarise(document->graph, mask, candidates);
}

/* `folders` may be NULL. */
static void add_summary(InclineFacts *facts, const InclineDocument *document, const InclineFolders *folders) {
  GArray *entries = facts->sections[0].entries;
  InclineSummary summary = summarise(document, folders);
  guint depth = summary.depth;
  guint n_outside = document->by_folder ? document->graph->n_nodes - document->by_folder->len : 0;
  if (n_outside > 0)
    incline_facts_say(facts->cost,
                      incline_describe_count(ngettext("%s of the files is outside the project.",
                                                      "%s of the files are outside the project.", n_outside),
                                             n_outside));
  if (depth > 0)
    incline_facts_say(
        facts->cost, incline_describe_count(incline_graph_is_whole(document->graph) && !summary.may_be_deeper
                                                ? ngettext("The longest chain has %s include.",
                                                           "The longest chain has %s includes.", depth)
                                                : ngettext("The longest known chain has %s include.",
                                                           "The longest known chain has %s includes.", depth),
                                            depth));
  add_leaders(entries, document, summary.most_included, INCLINE_COUNTS_INCLUDERS);
  add_leaders(entries, document, summary.most_pulling, INCLINE_COUNTS_PULLED_IN);
}

static void add_marked_dependencies(GArray *entries, const InclineDocument *document, InclineMark mark,
                                    const char *heading) {
  g_autoptr(GArray) edges = incline_folders_list_marked(document->folders, mark);
  if (edges->len > 0)
    add_heading(entries, heading, edges->len);
  for (guint i = 0; i < edges->len; i++)
    incline_entries_add_include(entries, document, g_array_index(edges, guint, i));
}

void incline_graph_facts_add_cycle(GArray *entries, const InclineDocument *document,
                                   const InclineCycle *cycle, const guint *node_in_document) {
  enum { MOST_NAMED = 4 };
  const GArray *loop = cycle->shortest;
  guint n_named = MIN(loop->len, MOST_NAMED), nodes[MOST_NAMED] = {0};
  for (guint i = 0; i < n_named; i++) {
    guint node = g_array_index(loop, guint, i);
    nodes[i] = node_in_document ? node_in_document[node] : node;
    if (nodes[i] == INCLINE_NONE)
      return;
  }
  /* The row's first line has the first file, which is named again only if it includes itself. */
  g_autoptr(GString) rest = g_string_new(NULL);
  for (guint i = loop->len == 1 ? 0 : 1; i < n_named; i++) {
    g_autofree char *name = incline_describe_name(document->graph, nodes[i], FALSE);
    g_string_append_printf(rest, "%s→ %s", rest->len > 0 ? " " : "", name);
  }
  InclineEntry *entry = incline_entries_add_file(entries, document, nodes[0]);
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

/* A long list would bury those after it, so its tail is folded away. Returns where the rest goes. */
static GArray *fold_rest(GArray *entries, guint n_left) {
  return n_left > 1 ? incline_entries_add_fold(
                          entries, incline_describe_count(ngettext("%s more", "%s more", n_left), n_left))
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
  GArray *fold = incline_entries_add_fold(
      entries, incline_facts_count(incline_describe_own_outside_files(document->comparison, version),
                                   side->outside_files->len));
  for (guint i = 0; i < side->outside_files->len; i++)
    incline_entries_add_file(fold, document,
                             side->node_in_both[g_array_index(side->outside_files, guint, i)]);
}

static char *count_changes(const InclineComparison *comparison) {
  const InclineComparisonSide *old = &comparison->sides[INCLINE_OLD], *new = &comparison->sides[INCLINE_NEW];
  g_autofree char *new_files = incline_describe_number(new->files->len);
  g_autofree char *old_files = incline_describe_number(old->files->len);
  if (comparison->has_different_roots) {
    g_autofree char *shared = incline_describe_number(comparison->shared->len);
    return g_strdup_printf(_("Files: %s shared · %s only here · %s only there"), shared, new_files,
                           old_files);
  }
  g_autofree char *new_includes = incline_describe_number(new->includes->len);
  g_autofree char *old_includes = incline_describe_number(old->includes->len);
  return g_strdup_printf(_("Files: +%s −%s · Includes: +%s −%s"), new_files, old_files, new_includes,
                         old_includes);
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
  add_heading(entries, _("All boxes"), nodes->len);
  incline_entries_add_files(entries, document, nodes);
}

InclineFacts incline_graph_facts_gather(const InclineShown *shown) {
  const InclineDocument *document = shown->document;
  const InclineGraph *graph = (document->folders ? shown->project : document)->graph;
  InclineFacts facts = incline_facts_start();
  InclineSection *section = incline_facts_add_section(&facts, NULL);
  const InclineDocument *changes =
      incline_shown_is_comparison(shown) ? shown->presentation->comparison : NULL;
  section->name = changes ? _("Changes") : _("Files");
  if (changes) {
    facts.title = g_strdup(changes->comparison->has_different_roots ? _("Two maps") : _("Changes"));
  } else if (document->folders && document->folders->subsystem) {
    facts.title = incline_text_printable(document->folders->subsystem);
    facts.subtitle =
        incline_describe_amount(document->folders->open_folders->top->n_files, INCLINE_SIZE_FILES);
  } else if (graph->kind == INCLINE_KIND_PROJECT) {
    facts.title = g_strdup(incline_describe_kind(graph->kind));
    facts.subtitle = incline_describe_size(graph);
  } else {
    /* The window's title says what kind of map it is. */
    facts.description = incline_describe_size(graph);
  }
  if (shown->matches) {
    section->name = _("Matches");
    add_matches(section->entries, shown);
  } else if (changes) {
    if (document->folders) {
      add_marked_dependencies(section->entries, document, INCLINE_MARK_ADDED, _("New dependencies"));
      add_marked_dependencies(section->entries, document, INCLINE_MARK_REMOVED, _("Dependencies gone"));
    }
    add_changes(&facts, changes);
  } else if (document->folders) {
    incline_facts_say(facts.cost, incline_describe_dependencies(document->folders));
    add_marked_dependencies(section->entries, document, INCLINE_MARK_AGAINST_LAYERS, _("Against the layers"));
    if (!document->folders->subsystem)
      add_summary(&facts, shown->project, document->folders);
  } else {
    /* A map that lacks arrows or files would rank only those that it happens to have. */
    gboolean can_rank = graph->kind == INCLINE_KIND_PROJECT || incline_graph_is_whole(graph);
    if (can_rank && incline_kind_is_about_files(graph->kind))
      add_summary(&facts, document, NULL);
    if (incline_kind_is_include_map(graph->kind))
      incline_hierarchy_rows_add(section->entries, document);
    else if (graph->kind != INCLINE_KIND_PROJECT)
      add_all_boxes(section->entries, document);
  }
  return facts;
}
