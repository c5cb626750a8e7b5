#include "incline-arrow-facts.h"

#include "incline-chain.h"
#include "incline-describe-cuts.h"
#include "incline-describe-folders.h"
#include "incline-describe-verdicts.h"
#include "incline-describe.h"
#include "incline-entry-row.h"
#include "incline-grouping.h"
#include "incline-patch.h"
#include "incline-spared.h"
#include "incline-text.h"
#include "incline-ways-facts.h"

/* The ways by which the header of an include arrives, or NULL if one cut is enough. They start at the
 * includer itself if that gets the header by several ways, or else at the file whose graph is on show, or
 * else at a compiled file above the includer. */
static InclineWays *find_other_ways(const InclineShown *shown, guint include) {
  const InclineGraph *graph = shown->project_or_map->graph;
  const InclineMask *mask = shown->project_or_map->analysis->mask;
  const InclineEdge *edge = &graph->edges[include];
  g_autoptr(GArray) chain = incline_chain_find(graph, mask, incline_shown_find_origin(shown), edge->from);
  guint files[] = {edge->from, chain ? g_array_index(chain, guint, 0) : edge->from};
  for (guint i = 0; i < G_N_ELEMENTS(files) && files[i] != edge->to; i++) {
    g_autoptr(InclineWays) ways = incline_ways_new(graph, mask, files[i], edge->to);
    if (ways->cuts->len > 1)
      return g_steal_pointer(&ways);
  }
  return NULL;
}

static void add_other_ways(InclineFacts *facts, const InclineShown *shown, guint include) {
  const InclineDocument *project_or_map = shown->project_or_map;
  g_autoptr(InclineWays) ways = find_other_ways(shown, include);
  if (!ways)
    return;
  incline_text_add_sentence(facts->cost, _("The file also arrives by other ways."));
  InclineSection *advice = incline_ways_facts_add_advice(facts, project_or_map, ways);
  if (!incline_graph_is_whole(project_or_map->graph))
    incline_entries_add_text(advice->entries, INCLINE_ENTRY_NOTE, g_strdup(_("There may be other ways.")));
}

static void add_only_through(InclineFacts *facts, const InclineShown *shown) {
  const InclineDocument *project_or_map = shown->project_or_map;
  if (!shown->files_only_through || shown->files_only_through->len == 0)
    return;
  g_autoptr(GArray) nodes = g_array_copy(shown->files_only_through);
  incline_search_sort(project_or_map->search, nodes);
  g_autoptr(GArray) files = incline_entries_new();
  incline_entries_add_files(files, project_or_map, nodes);
  InclineSection *section =
      incline_facts_add_section(facts, incline_facts_count(_("Comes in only through it"), nodes->len));
  incline_grouping_add(section->entries, files);
}

static void add_saving(GString *text, const InclineShown *shown, guint include) {
  const InclineCuts *cuts = shown->cuts;
  if (!cuts) {
    incline_text_add_sentence(text, incline_describe_missing_cuts(shown));
    return;
  }
  if (cuts->saves[include] == 0) {
    incline_text_add_sentence(text, _("Cutting it alone saves nothing."));
    return;
  }
  InclineSaving amounts = incline_cuts_get_saving(cuts, include);
  amounts.total = incline_patch_get_total(shown, cuts);
  g_autofree char *saving = incline_describe_saving(amounts);
  guint n = cuts->sources[include];
  /* Translators: %s is like "12 of 60 lines (20%)". */
  incline_facts_say(text, g_strdup_printf(_("Cutting it saves %s."), saving));
  if (shown->project_or_map->graph->kind == INCLINE_KIND_PROJECT)
    incline_facts_say(
        text, incline_describe_count(
                  ngettext("%s source file then reads less.", "%s source files then read less.", n), n));
}

static void add_notes(GString *text, const InclineDocument *document, guint index) {
  const InclineEdge *edge = &document->graph->edges[index];
  gboolean is_change = !document->comparison || !document->comparison->has_different_roots;
  if (edge->mark == INCLINE_MARK_ADDED && incline_document_is_project(document))
    incline_text_add_sentence(text,
                              _("The what-if adds it, because this file relied on an include that is cut."));
  else if (edge->mark == INCLINE_MARK_ADDED)
    incline_text_add_sentence(text, is_change ? _("It is new.") : _("It is only in this map."));
  if (edge->mark == INCLINE_MARK_REMOVED)
    incline_text_add_sentence(text, is_change ? _("It was removed.") : _("It is only in the other map."));
  if (edge->mark == INCLINE_MARK_AGAINST_LAYERS)
    incline_text_add_sentence(text,
                              _("It runs against the layers: up to something that depends on this one."));
  if (!incline_edge_is_certain(edge))
    incline_text_add_sentence(text, _("This arrow is only probable."));
  if (!document->folders && !document->comparison &&
      incline_components_edge_is_cyclic(document->analysis->components, edge))
    incline_text_add_sentence(text, _("It is part of a cycle."));
}

static void describe_directive(InclineFacts *facts, const InclineGraph *graph, guint edge) {
  g_autofree char *condition = incline_describe_condition(graph->edges[edge].condition);
  g_autofree char *directive = incline_describe_directive(graph, edge, 0);
  g_autofree char *location = incline_describe_location(graph, edge);
  g_autofree char *further = incline_describe_further_lines(&graph->edges[edge]);
  /* Without a line or a folder, the location would only repeat the title. */
  g_autofree char *includer = incline_describe_name(graph, graph->edges[edge].from, FALSE);
  if (!g_str_equal(location, includer))
    facts->subtitle = g_strconcat(location, further, NULL);
  if (graph->edges[edge].spelling)
    facts->code = condition ? g_strconcat(condition, "\n", directive, NULL) : g_steal_pointer(&directive);
  else
    facts->code = g_steal_pointer(&condition);
}

static void add_repeats(InclineFacts *facts, const InclineDocument *document, guint include) {
  const InclineEdge *edge = &document->graph->edges[include];
  if (edge->is_forced)
    incline_text_add_sentence(facts->notes, _("A compile command forces this file in."));
  guint n = incline_edge_count_directives(edge);
  if (n == 1)
    return;
  incline_text_add_sentence(facts->notes, _("To cut it, remove all of its lines."));
  InclineSection *section =
      incline_facts_add_section(facts, incline_facts_count(_("Lines that include it"), n));
  for (guint i = 0; i < n; i++) {
    InclineEntry *entry = incline_entries_add_include(section->entries, document, include);
    entry->kind = INCLINE_ENTRY_DIRECTIVE;
    entry->number = i;
  }
}

static void add_verdict(GString *text, const InclineShown *shown, guint include) {
  static const char *const sentences[] = {
      [INCLINE_VERDICT_REMOVABLE] = N_("Removable: everything compiles without it, to the same effect."),
      [INCLINE_VERDICT_MOVABLE] = N_("Movable: it can go if other files include what they use."),
      [INCLINE_VERDICT_NEEDED] = N_("Needed:"),
  };
  const InclineGraph *graph = shown->project_or_map->graph;
  const InclineVerdict *verdict = incline_patch_get_verdict(shown, graph, include);
  InclineSpared spared = incline_spared_why(graph, include);
  if (verdict->kind != INCLINE_VERDICT_NONE)
    incline_text_add_sentence(text, _(sentences[verdict->kind]));
  else if (verdict->reason)
    incline_text_add_sentence(text, _("Left alone:"));
  else if (spared == INCLINE_SPARED_OWN_HEADER)
    incline_text_add_sentence(text, _("A source needs its own header."));
  incline_facts_say(text, incline_describe_verdict_details(graph, verdict));
}

static void describe_include(InclineFacts *facts, const InclineShown *shown, guint include) {
  const InclineDocument *project_or_map = shown->project_or_map;
  facts->include = include;
  describe_directive(facts, project_or_map->graph, include);
  add_repeats(facts, project_or_map, include);
  add_verdict(facts->notes, shown, include);
  if (incline_mask_removes(project_or_map->analysis->mask, include)) {
    incline_text_add_sentence(facts->notes, _("It is struck out."));
  } else if (!incline_graph_has_telling_savings(project_or_map->graph)) {
    if (project_or_map->graph->lacks_most_edges)
      incline_text_add_sentence(facts->cost, incline_describe_unknown_savings(project_or_map->graph));
  } else if (incline_mask_follows(project_or_map->analysis->mask, project_or_map->graph, include,
                                  INCLINE_FOLLOW_COUNTED)) {
    add_saving(facts->cost, shown, include);
    if (shown->cuts && shown->cuts->saves[include] == 0)
      add_other_ways(facts, shown, include);
    else
      add_only_through(facts, shown);
  }
}

static void describe_bundle(InclineFacts *facts, const InclineShown *shown) {
  const InclineFolders *folders = shown->document->folders;
  g_autoptr(GArray) edges = incline_folders_list_includes(folders, shown->selection.edge);
  facts->subtitle =
      incline_describe_dependency(incline_folders_get_dependency(folders, shown->selection.edge));
  if (folders->comparison) {
    incline_entries_add_includes(
        incline_facts_add_section(facts, incline_facts_count(_("Includes that came or went"), edges->len))
            ->entries,
        shown->presentation->comparison, edges);
    return;
  }
  if (shown->cuts)
    incline_cuts_sort(shown->cuts, edges);
  incline_entries_add_includes(
      incline_facts_add_section(facts, incline_facts_count(_("Includes behind it"), edges->len))->entries,
      shown->project, edges);
}

static void add_ends(InclineFacts *facts, const InclineDocument *document, const InclineEdge *edge) {
  InclineSection *section = incline_facts_add_section(facts, g_strdup(_("From and to")));
  incline_entries_add_file(section->entries, document, edge->from);
  incline_entries_add_file(section->entries, document, edge->to);
}

InclineFacts incline_arrow_facts_gather(const InclineShown *shown) {
  const InclineDocument *document = shown->document;
  const InclineEdge *edge = &document->graph->edges[shown->selection.edge];
  g_autofree char *from = incline_describe_listed_name(document->graph, edge->from);
  g_autofree char *to = incline_describe_listed_name(document->graph, edge->to);
  InclineFacts facts = incline_facts_start();
  facts.title = g_strconcat(from, " →\u00a0", to, NULL);
  add_notes(facts.notes, document, shown->selection.edge);
  add_ends(&facts, document, edge);
  gboolean is_include = incline_kind_is_about_files(shown->project_or_map->graph->kind);
  guint include = is_include && edge->mark != INCLINE_MARK_REMOVED
                      ? incline_shown_find_include(shown, shown->selection.edge)
                      : INCLINE_NONE;
  if (include != INCLINE_NONE)
    describe_include(&facts, shown, include);
  else if (document->folders)
    describe_bundle(&facts, shown);
  else if (is_include)
    describe_directive(&facts, document->graph, shown->selection.edge);
  return facts;
}
