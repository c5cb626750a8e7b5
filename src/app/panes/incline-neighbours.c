#include "incline-neighbours.h"

#include "incline-describe.h"
#include "incline-entry-row.h"
#include "incline-grouping.h"
#include "incline-text.h"

typedef enum { PLAIN, CONDITIONAL, PROBABLE, N_GROUPS } Group;

typedef struct {
  const InclineShown *shown;
  InclineSection *section;
  gboolean sorts_by_saving;
  Group group; /* that is being listed */
} Listing;

static Group get_group(const InclineEdge *edge) {
  if (edge->condition)
    return CONDITIONAL;
  return incline_edge_is_certain(edge) ? PLAIN : PROBABLE;
}

/* Of a folder's neighbours, what counts is how many includes lead there. */
static guint64 weigh(const InclineEntry *entry, const InclineShown *shown) {
  guint count = entry->document->graph->edges[entry->edge].count;
  return count > 0 ? count : incline_entry_get_saving(entry, shown);
}

typedef struct {
  guint64 weight;
  InclineEntry entry;
} Weighed;

static int compare_weights(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Weighed *)b)->weight, ((const Weighed *)a)->weight);
}

/* `nodes` (guint) are neighbours of `centre`. */
static void add_group(Listing *listing, const InclineDocument *document, guint centre, GArray *nodes) {
  InclineSection *section = listing->section;
  gboolean outward = section->direction == INCLINE_OUT, any_weight = FALSE;
  g_autoptr(GArray) files = incline_entries_new();
  g_autoptr(GArray) weighed = g_array_sized_new(FALSE, FALSE, sizeof(Weighed), nodes->len);
  incline_search_sort(document->search, nodes);
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    InclineEntry *entry = incline_entries_add_file(files, document, node);
    entry->edge = incline_graph_find_edge(document->graph, outward ? centre : node, outward ? node : centre);
    entry->is_under_probable = listing->group == PROBABLE;
    Weighed it = {weigh(entry, listing->shown), *entry};
    g_array_append_val(weighed, it);
    any_weight |= it.weight > 0;
  }
  if (any_weight && !document->folders) {
    const InclineCuts *cuts = document->comparison ? document->comparison->cuts : listing->shown->cuts;
    section->savings_title = incline_describe_savings_title(cuts->unit);
    section->is_sorted_by_saving = listing->sorts_by_saving;
  }
  if (!any_weight || !(listing->sorts_by_saving || document->folders)) {
    g_autoptr(GArray) unnamed = incline_grouping_take_unnamed(files);
    incline_grouping_add(section->entries, files);
    incline_grouping_add_unnamed(section->entries, unnamed);
    return;
  }
  g_array_sort(weighed, compare_weights);
  for (guint i = 0; i < weighed->len; i++)
    g_array_append_val(section->entries, g_array_index(weighed, Weighed, i).entry);
}

static void add_note(InclineSection *section, const char *words, guint count) {
  incline_entries_add_text(section->entries, INCLINE_ENTRY_NOTE, incline_facts_count(words, count));
}

typedef struct {
  guint n_certain, n_probable;
} Tally;

static void count_edge(Tally *tally, const InclineDocument *document, guint index) {
  const InclineEdge *edge = &document->graph->edges[index];
  if (incline_mask_removes(document->analysis->mask, index) || edge->mark == INCLINE_MARK_REMOVED)
    return;
  if (incline_edge_is_certain(edge))
    tally->n_certain++;
  else
    tally->n_probable++;
}

/* The neighbours of the project's `twin` that the map has no box for. Counts them too. */
static GArray *find_outsiders(const InclineShown *shown, guint twin, InclineDirection direction,
                              Tally *tally) {
  const InclineDocument *project = shown->project;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  InclineEdgeList list = incline_graph_edges_of(project->graph, twin, direction);
  for (guint i = 0; i < list.length; i++) {
    guint node = incline_edge_end(&project->graph->edges[list.edges[i]], direction);
    if (incline_document_find_twin(shown->document, &project->graph->nodes[node]) != INCLINE_NONE)
      continue;
    g_array_append_val(nodes, node);
    count_edge(tally, project, list.edges[i]);
  }
  return nodes;
}

static void add_omitted(InclineSection *section, const InclineGraph *graph, guint node) {
  const char *const *omitted = graph->nodes[node].omitted;
  if (!omitted || section->direction != incline_kind_outward(graph->kind))
    return;
  add_note(section, _("Not in this map"), g_strv_length((char **)omitted));
  for (; *omitted; omitted++)
    incline_entries_add_text(section->entries, INCLINE_ENTRY_NOTE, incline_text_printable(*omitted));
}

static char *format_heading(const char *relation, gboolean open, guint n_certain, guint n_probable) {
  g_autofree char *certain = incline_describe_number(n_certain);
  g_autofree char *probable = incline_describe_number(n_probable);
  if (n_certain == 0 && n_probable > 0)
    /* Translators: the first %s is "Includes" or "Included by", and the second a number. */
    return g_strdup_printf(ngettext("%s (%s probable)", "%s (%s probable)", n_probable), relation, probable);
  if (!open)
    return incline_facts_count(relation, n_certain);
  /* Translators: the first %s is "Includes" or "Included by", and the second a number. */
  return n_certain > 0 ? g_strdup_printf(_("%s (at least %s)"), relation, certain) : g_strdup(relation);
}

/* Lists the neighbours that have a box, and counts them by whether they are certain. */
static void add_boxes(Listing *listing, Tally *tally) {
  const InclineDocument *document = listing->shown->document;
  InclineDirection direction = listing->section->direction;
  InclineEdgeList list = incline_graph_edges_of(document->graph, listing->shown->selection.node, direction);
  for (Group group = PLAIN; group < N_GROUPS; group++) {
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &document->graph->edges[list.edges[i]];
      if (group != get_group(edge))
        continue;
      guint node = incline_edge_end(edge, direction);
      g_array_append_val(nodes, node);
      count_edge(tally, document, list.edges[i]);
    }
    if (nodes->len > 0 && group == CONDITIONAL)
      add_note(listing->section, _("Under an #if"), nodes->len);
    if (nodes->len > 0 && group == PROBABLE && listing->section->entries->len > 0)
      add_note(listing->section, _("Probably also"), nodes->len);
    listing->group = group;
    add_group(listing, document, listing->shown->selection.node, nodes);
  }
}

void incline_neighbours_add(InclineFacts *facts, const InclineShown *shown, InclineDirection direction,
                            gboolean sorts_by_saving) {
  g_return_if_fail(shown->selection.node != INCLINE_NONE);
  const InclineGraph *graph = shown->document->graph;
  InclineSection *section = incline_facts_add_section(facts, NULL);
  section->is_relation = TRUE;
  section->direction = direction;
  Listing listing = {shown, section, sorts_by_saving};
  Tally tally = {0};
  add_boxes(&listing, &tally);

  gboolean open = incline_graph_list_is_open(graph, shown->selection.node, direction);
  guint twin = incline_kind_is_include_map(graph->kind) && !shown->document->comparison
                   ? incline_shown_find_in_project(shown)
                   : INCLINE_NONE;
  if (twin != INCLINE_NONE) {
    g_autoptr(GArray) outsiders = find_outsiders(shown, twin, direction, &tally);
    if (outsiders->len > 0)
      add_note(section, _("Not in this map"), outsiders->len);
    listing.group = PLAIN;
    add_group(&listing, shown->project, twin, outsiders);
    open = !incline_graph_is_complete(graph) ||
           incline_graph_list_is_open(shown->project->graph, twin, direction);
  } else {
    add_omitted(section, graph, shown->selection.node);
  }
  section->heading = format_heading(incline_describe_relation(graph->kind, direction), open, tally.n_certain,
                                    tally.n_probable);
  if (section->entries->len == 0)
    incline_entries_add_text(
        section->entries, INCLINE_ENTRY_NOTE,
        g_strdup(shown->document->folders && !open
                     ? _("none")
                     : incline_describe_empty_list(graph, shown->selection.node, direction)));
}
