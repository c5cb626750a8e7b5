#include "incline-panel-rows.h"

#include "incline-describe.h"
#include "incline-reach.h"
#include "incline-text.h"

static void row_clear(gpointer row) {
  g_free(((InclinePanelRow *)row)->text);
}

/* Takes `text`. */
static void add_text(GArray *rows, InclineRowStyle style, int colours, char *text) {
  InclinePanelRow row = {style, NULL, colours, INCLINE_NONE, INCLINE_NONE, FALSE};
  row.text = text;
  g_array_append_val(rows, row);
}

static void add_nodes(GArray *rows, const GArray *nodes, gboolean in_project) {
  for (guint i = 0; i < nodes->len; i++) {
    InclinePanelRow row = {INCLINE_ROW_ITEM, NULL,      -1, g_array_index(nodes, guint, i),
                           INCLINE_NONE,     in_project};
    g_array_append_val(rows, row);
  }
}

static void add_neighbours(GArray *rows, const InclineShown *shown, GArray *nodes,
                           InclineDirection direction) {
  guint first = rows->len;
  incline_search_sort(shown->document->search, nodes);
  add_nodes(rows, nodes, FALSE);
  for (guint i = first; i < rows->len; i++) {
    InclinePanelRow *row = &g_array_index(rows, InclinePanelRow, i);
    row->edge = direction == INCLINE_OUT
                    ? incline_graph_find_edge(shown->document->graph, shown->selected, row->node)
                    : incline_graph_find_edge(shown->document->graph, row->node, shown->selected);
  }
}

/* The selection's neighbours in the project that this map has no box for. NULL if the project cannot tell. */
static GArray *find_outsiders(const InclineShown *shown, InclineDirection direction) {
  const InclineDocument *project = shown->project;
  guint twin =
      incline_document_is_project(shown->document) ? INCLINE_NONE : incline_shown_find_in_project(shown);
  if (twin == INCLINE_NONE)
    return NULL;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  InclineEdgeList list = incline_graph_edges_of(project->graph, twin, direction);
  for (guint i = 0; i < list.length; i++) {
    guint node = incline_edge_end(&project->graph->edges[list.edges[i]], direction);
    if (incline_document_find_twin(shown->document, &project->graph->nodes[node]) == INCLINE_NONE)
      g_array_append_val(nodes, node);
  }
  incline_search_sort(project->search, nodes);
  return nodes;
}

static void add_outsiders(GArray *rows, const InclineShown *shown, InclineDirection direction,
                          const GArray *outsiders) {
  const InclineGraph *graph = shown->document->graph;
  const char *const *omitted =
      direction == incline_kind_outward(graph->kind) ? graph->nodes[shown->selected].omitted : NULL;
  guint count = outsiders ? outsiders->len : omitted ? g_strv_length((char **)omitted) : 0;
  if (count > 0)
    add_text(rows, INCLINE_ROW_NOTE, (int)direction, g_strdup_printf("%s (%u)", _("Not in this map"), count));
  if (outsiders)
    add_nodes(rows, outsiders, TRUE);
  for (guint i = 0; !outsiders && i < count; i++)
    add_text(rows, INCLINE_ROW_NOTE, -1, incline_text_printable(omitted[i]));
}

static char *format_heading(const char *relation, gboolean open, guint n_certain, guint n_probable) {
  if (!open)
    return g_strdup_printf("%s (%u)", relation, n_certain);
  if (n_certain > 0)
    /* Translators: %s is "Includes" or "Included by". */
    return g_strdup_printf(_("%s (at least %u)"), relation, n_certain);
  if (n_probable > 0)
    /* Translators: %s is "Includes" or "Included by". */
    return g_strdup_printf(ngettext("%s (%u probable)", "%s (%u probable)", n_probable), relation,
                           n_probable);
  return g_strdup(relation);
}

static void add_relation(GArray *rows, const InclineShown *shown, InclineDirection direction) {
  const InclineGraph *graph = shown->document->graph;
  g_autoptr(GArray) certain = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) probable = g_array_new(FALSE, FALSE, sizeof(guint));
  InclineEdgeList list = incline_graph_edges_of(graph, shown->selected, direction);
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    guint node = incline_edge_end(edge, direction);
    g_array_append_val(incline_edge_is_certain(edge) ? certain : probable, node);
  }
  g_autoptr(GArray) outsiders = find_outsiders(shown, direction);
  gboolean open = outsiders ? !incline_graph_is_complete(graph) ||
                                  incline_graph_list_is_open(shown->project->graph,
                                                             incline_shown_find_in_project(shown), direction)
                            : incline_graph_list_is_open(graph, shown->selected, direction);
  add_text(rows, INCLINE_ROW_HEADING, (int)direction,
           format_heading(incline_describe_relation(graph->kind, direction), open,
                          certain->len + (outsiders ? outsiders->len : 0), probable->len));
  guint first = rows->len;
  add_neighbours(rows, shown, certain, direction);
  if (certain->len > 0 && probable->len > 0)
    add_text(rows, INCLINE_ROW_NOTE, (int)direction, g_strdup_printf(_("Probably also (%u)"), probable->len));
  add_neighbours(rows, shown, probable, direction);
  add_outsiders(rows, shown, direction, outsiders);
  if (rows->len == first)
    add_text(rows, INCLINE_ROW_NOTE, -1,
             g_strdup(incline_describe_empty_list(graph, shown->selected, direction)));
}

/* The files that the root reaches in the project, but that Doxygen cut from its map. */
static void add_matches_beyond_the_cut(GArray *rows, const InclineShown *shown) {
  const InclineGraph *map = shown->document->graph;
  const InclineDocument *project = shown->project;
  guint root = project && map->root != INCLINE_NONE
                   ? incline_document_find_twin(project, &map->nodes[map->root])
                   : INCLINE_NONE;
  if (root == INCLINE_NONE)
    return;
  g_autoptr(GArray) reached = incline_reach_list(
      project->graph, NULL, root, (InclineSpread){incline_kind_outward(map->kind), INCLINE_FOLLOW_COUNTED});
  g_autofree guint8 *is_reached = g_new0(guint8, project->graph->n_nodes);
  for (guint i = 0; i < reached->len; i++)
    is_reached[g_array_index(reached, guint, i)] = TRUE;
  g_autoptr(GArray) matches = incline_search_find(project->search, shown->search);
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < matches->len; i++) {
    guint node = g_array_index(matches, guint, i);
    if (is_reached[node] &&
        incline_document_find_twin(shown->document, &project->graph->nodes[node]) == INCLINE_NONE)
      g_array_append_val(nodes, node);
  }
  if (nodes->len > 0)
    add_text(rows, INCLINE_ROW_HEADING, -1, g_strdup_printf("%s (%u)", _("Not in this map"), nodes->len));
  add_nodes(rows, nodes, TRUE);
}

GArray *incline_panel_rows_new(const InclineShown *shown) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(InclinePanelRow));
  g_array_set_clear_func(rows, row_clear);
  if (!shown->document)
    return rows;
  if (shown->selected != INCLINE_NONE) {
    add_relation(rows, shown, INCLINE_IN);
    add_relation(rows, shown, INCLINE_OUT);
    return rows;
  }
  g_autoptr(GArray) nodes =
      shown->matches ? g_array_ref(shown->matches) : incline_search_find(shown->document->search, "");
  const char *heading = shown->matches                                              ? _("Matches")
                        : incline_kind_is_about_files(shown->document->graph->kind) ? _("All files")
                                                                                    : _("All boxes");
  add_text(rows, INCLINE_ROW_HEADING, -1, g_strdup_printf("%s (%u)", heading, nodes->len));
  add_nodes(rows, nodes, FALSE);
  if (shown->matches && incline_describe_cut(shown->document->graph))
    add_matches_beyond_the_cut(rows, shown);
  return rows;
}

/* The most telling thing about a neighbour, or NULL. */
static const char *describe_edge(const InclineDocument *document, guint index) {
  const InclineEdge *edge = &document->graph->edges[index];
  if (edge->evidence != INCLINE_RECORDED)
    return incline_describe_evidence(edge->evidence);
  if (incline_components_edge_is_cyclic(document->analysis->components, edge))
    return _("in a cycle");
  /* Translators: said of an include that another include of the same file brings in as well. */
  return document->analysis->implied[index] ? _("implied") : NULL;
}

InclineRowContent incline_panel_row_describe(const InclinePanelRow *row, const InclineShown *shown) {
  if (row->node == INCLINE_NONE) {
    const InclinePalette *palette = shown->picture.palette;
    return (InclineRowContent){row->style, g_strdup(row->text), NULL, row->colours >= 0,
                               row->colours == INCLINE_OUT ? palette->outgoing.border
                                                           : palette->incoming.border};
  }
  const InclineDocument *document = row->in_project ? shown->project : shown->document;
  const InclineNode *node = &document->graph->nodes[row->node];
  gboolean probable =
      row->edge != INCLINE_NONE && !incline_edge_is_certain(&document->graph->edges[row->edge]);
  char *detail = node->name ? incline_describe_folder(document->graph, row->node)
                            : incline_text_printable(node->description ? node->description : node->id);
  return (InclineRowContent){
      probable ? INCLINE_ROW_UNSURE_ITEM : INCLINE_ROW_ITEM,
      incline_describe_name(document->graph, row->node, FALSE), detail,
      .remark = row->edge != INCLINE_NONE ? g_strdup(describe_edge(document, row->edge)) : NULL};
}
