#include "incline-entry-row.h"

#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe-folders.h"
#include "incline-describe.h"
#include "incline-path.h"
#include "incline-text.h"

gboolean incline_graph_has_telling_savings(const InclineGraph *graph) {
  return (graph->kind == INCLINE_KIND_PROJECT || graph->kind == INCLINE_KIND_INCLUDES) &&
         !graph->lacks_most_edges;
}

char *incline_describe_listed_name(const InclineGraph *graph, guint node) {
  const InclineNode *it = &graph->nodes[node];
  if (graph->kind != INCLINE_KIND_FOLDERS || !it->path)
    return incline_describe_name(graph, node, FALSE);
  if (it->type != INCLINE_NODE_FOLDER)
    return incline_text_printable(incline_path_base(it->path));
  return g_str_equal(it->path, ".") ? g_strdup(_("Top folder")) : incline_text_printable(it->path);
}

const char *incline_describe_missing_cuts(const InclineShown *shown) {
  return shown->cuts_job
             ? _("Working out the savings…")
             : _("Working out the savings was cancelled. It starts again when you come back to Cuts.");
}

const char *incline_describe_savings_title(InclineSizeUnit unit) {
  return _(incline_describe_unit_words(unit)->saved);
}

char *incline_describe_condition(const char *condition) {
  g_autofree char *printable = condition ? incline_text_printable(condition) : NULL;
  return printable ? g_strconcat("#if ", printable, NULL) : NULL;
}

static guint find_include(const InclineEntry *entry, const InclineShown *shown) {
  if (entry->edge == INCLINE_NONE || entry->document->graph == shown->project_or_map->graph)
    return entry->edge;
  if (entry->document != shown->document && !entry->document->comparison)
    return INCLINE_NONE;
  return incline_document_find_twin_edge(shown->project_or_map, entry->document->graph, entry->edge);
}

typedef struct {
  guint64 amount;
  InclineSizeUnit unit;
  InclineFigure figure;
} Saving;

/* In a comparison, it is the saving in the new version, whose nodes come first. */
static Saving find_saving_in_comparison(const InclineComparison *comparison, const InclineEdge *edge) {
  const InclineGraph *graph = comparison->sides[INCLINE_NEW].graph;
  if (!comparison->cuts || !incline_graph_has_telling_savings(graph) ||
      MAX(edge->from, edge->to) >= graph->n_nodes)
    return (Saving){0};
  guint index = incline_graph_find_edge(graph, edge->from, edge->to);
  return (Saving){index == INCLINE_NONE ? 0 : comparison->cuts->saves[index], comparison->cuts->unit,
                  comparison->cuts->figure};
}

static Saving find_saving(const InclineEntry *entry, const InclineShown *shown) {
  if (entry->edge == INCLINE_NONE)
    return (Saving){0};
  if (entry->document->comparison)
    return find_saving_in_comparison(entry->document->comparison,
                                     &entry->document->graph->edges[entry->edge]);
  if (!shown->cuts || !incline_graph_has_telling_savings(shown->project_or_map->graph))
    return (Saving){0};
  guint index = find_include(entry, shown);
  return (Saving){index == INCLINE_NONE ? 0 : shown->cuts->saves[index], shown->cuts->unit,
                  shown->cuts->figure};
}

guint64 incline_entry_get_saving(const InclineEntry *entry, const InclineShown *shown) {
  return find_saving(entry, shown).amount;
}

/* The most telling thing about an edge, or NULL. */
static const char *remark_on_edge(const InclineEntry *entry) {
  const InclineDocument *document = entry->document;
  guint index = entry->edge;
  const InclineEdge *edge = &document->graph->edges[index];
  if (incline_mask_removes(document->analysis->mask, index))
    return _("struck out");
  if (edge->mark != INCLINE_MARK_NONE)
    return incline_describe_mark(document->graph, edge->mark);
  if (edge->condition || edge->count > 0)
    return NULL;
  if (!incline_edge_is_certain(edge))
    return entry->is_under_probable ? NULL : incline_describe_evidence(edge->evidence);
  if (incline_components_edge_is_cyclic(document->analysis->components, edge))
    return _("in a cycle");
  /* Translators: said of an include that another include of the same file brings in as well. */
  return document->analysis->implied[index] ? _("implied") : NULL;
}

static void add_edge_figure(InclineRowContent *content, const InclineEntry *entry,
                            const InclineShown *shown) {
  const InclineEdge *edge = &entry->document->graph->edges[entry->edge];
  const InclineFolders *folders = entry->document->folders;
  if (folders && folders->comparison) {
    const InclineDependency *dependency = incline_folders_get_dependency(folders, entry->edge);
    content->figure = incline_describe_gain_and_loss(dependency);
    content->meaning = incline_describe_dependency(dependency);
    return;
  }
  if (edge->count > 0) {
    content->figure = incline_describe_count(ngettext("%s include", "%s includes", edge->count), edge->count);
    return;
  }
  Saving saving = find_saving(entry, shown);
  if (saving.amount == 0)
    return;
  g_autofree char *number = incline_describe_number(saving.amount);
  g_autofree char *amount = incline_describe_amount(saving.amount, saving.unit);
  gboolean is_new = edge->mark == INCLINE_MARK_ADDED;
  /* A list of files names the unit once, in its heading. */
  content->figure = g_strconcat(saving.figure == INCLINE_FIGURE_ESTIMATE ? "≈ " : "", is_new ? "+" : "−",
                                entry->kind == INCLINE_ENTRY_INCLUDE ? amount : number, NULL);
  amount = incline_describe_figure(amount, saving.figure);
  /* Translators: %s is like "12 lines". */
  content->meaning = g_strdup_printf(is_new ? _("costs %s") : _("cutting it saves %s"), amount);
}

static void add_edge(InclineRowContent *content, const InclineEntry *entry, const InclineShown *shown) {
  content->is_unsure = !incline_edge_is_certain(&entry->document->graph->edges[entry->edge]);
  content->is_struck = incline_mask_removes(entry->document->analysis->mask, entry->edge);
  add_edge_figure(content, entry, shown);
}

static void add_count(InclineRowContent *content, const InclineEntry *entry) {
  guint n = entry->number;
  const InclineGraph *graph = entry->document->graph;
  InclineFigure figure = incline_cost_judge_counts(graph, entry->document->analysis->mask);
  /* A count that follows probable includes may as well be too high. */
  gboolean is_lower_bound = figure == INCLINE_FIGURE_EXACT && !incline_graph_is_whole(graph);
  g_autofree char *number = incline_describe_figure(incline_describe_number(n), figure);
  g_autofree char *bounded = g_strconcat(is_lower_bound ? "≥ " : "", number, NULL);
  content->figure =
      g_strdup_printf(entry->counts == INCLINE_COUNTS_INCLUDERS ? ngettext("by %s file", "by %s files", n)
                                                                : ngettext("%s file", "%s files", n),
                      bounded);
}

static void add_resize(InclineRowContent *content, const InclineEntry *entry) {
  const InclineComparison *comparison = entry->document->comparison;
  InclineResize resize = g_array_index(comparison->resized, InclineResize, entry->number);
  g_autofree char *number = incline_describe_number((guint64)ABS(resize.change));
  content->figure = g_strconcat(resize.change > 0 ? "+" : "−", number, NULL);
  content->meaning = incline_describe_resize(comparison, resize);
}

/* A folder's name is its whole path already. */
static char *describe_place(const InclineGraph *graph, guint node) {
  return graph->nodes[node].type == INCLINE_NODE_FOLDER ? NULL : incline_describe_folder(graph, node);
}

static InclineRowContent describe_file(const InclineEntry *entry, const InclineShown *shown) {
  const InclineGraph *graph = entry->document->graph;
  const InclineNode *node = &graph->nodes[entry->node];
  InclineRowContent content = {.text = incline_describe_listed_name(graph, entry->node)};
  if (entry->edge != INCLINE_NONE && entry->is_in_hierarchy) {
    content.is_unsure = !incline_edge_is_certain(&graph->edges[entry->edge]);
    content.is_struck = incline_mask_removes(entry->document->analysis->mask, entry->edge);
    content.meaning = content.is_unsure ? g_strdup(incline_describe_evidence(INCLINE_PROBABLE)) : NULL;
  } else if (entry->edge != INCLINE_NONE) {
    add_edge(&content, entry, shown);
    content.detail = incline_describe_condition(graph->edges[entry->edge].condition);
    content.remark = g_strdup(remark_on_edge(entry));
    content.button = _("Select the arrow");
  } else if (entry->counts == INCLINE_COUNTS_RESIZE) {
    add_resize(&content, entry);
  } else if (entry->counts != INCLINE_COUNTS_NOTHING) {
    add_count(&content, entry);
  }
  content.is_unsure |= node->probable_name != NULL;
  if (!content.detail && !incline_node_get_full_name(node) && !node->probable_name)
    content.detail = node->description ? incline_text_printable(node->description) : NULL;
  else if (!content.detail && !entry->is_in_folder)
    content.detail = describe_place(graph, entry->node);
  return content;
}

static const char *remark_on_include(const InclineEdge *edge) {
  if (!incline_edge_is_certain(edge))
    return incline_describe_evidence(edge->evidence);
  return edge->condition ? "#if" : NULL;
}

/* With its last folder where the name alone could mislead: sys/time.h is not time.h. */
static char *describe_included(const InclineDocument *document, guint node) {
  const InclineGraph *graph = document->graph;
  g_autofree char *name = incline_describe_listed_name(graph, node);
  g_autofree char *folder = describe_place(graph, node);
  gboolean is_plain =
      !incline_graph_is_outside(graph, node) && !incline_search_has_namesake(document->search, node);
  if (!folder || is_plain)
    return g_steal_pointer(&name);
  return g_strconcat(incline_path_base(folder), "/", name, NULL);
}

InclineRowContent incline_entry_describe_include(const InclineEntry *entry) {
  const InclineGraph *graph = entry->document->graph;
  const InclineEdge *edge = &graph->edges[entry->edge];
  g_autofree char *from = incline_describe_listed_name(graph, edge->from);
  g_autofree char *to = describe_included(entry->document, edge->to);
  g_autofree char *lines = incline_describe_lines(edge);
  return (InclineRowContent){.is_unsure = !incline_edge_is_certain(edge),
                             .text = lines ? g_strconcat(from, ":", lines, NULL) : g_steal_pointer(&from),
                             .detail = describe_place(graph, edge->from),
                             .remark = g_strdup(remark_on_include(edge)),
                             .second_line = g_strconcat("→ ", to, NULL)};
}

static InclineRowContent describe_include(const InclineEntry *entry, const InclineShown *shown) {
  const InclineEdge *edge = &entry->document->graph->edges[entry->edge];
  InclineRowContent content = incline_entry_describe_include(entry);
  add_edge(&content, entry, shown);
  if (edge->line && edge->mark != INCLINE_MARK_REMOVED && find_include(entry, shown) != INCLINE_NONE)
    content.button = edge->directives ? _("Open at the first of these lines") : _("Open at this line");
  return content;
}

static InclineRowContent describe_directive(const InclineEntry *entry) {
  const InclineGraph *graph = entry->document->graph;
  InclineEdgeDirective directive = incline_edge_get_directive(&graph->edges[entry->edge], entry->number);
  g_autofree char *file = incline_describe_listed_name(graph, entry->node);
  return (InclineRowContent){.text = g_strdup_printf("%s:%u", file, directive.line),
                             .second_line = incline_describe_condition(directive.condition),
                             .button = _("Open at this line")};
}

static InclineRowContent describe_folder(const InclineEntry *entry) {
  guint n = entry->within->len;
  return (InclineRowContent){.text = incline_text_printable(entry->text + entry->number),
                             .figure = incline_describe_number(n),
                             .meaning = incline_describe_count(ngettext("%s file", "%s files", n), n)};
}

InclineRowContent incline_entry_describe(const InclineEntry *entry, const InclineShown *shown) {
  g_return_val_if_fail(entry != NULL && shown != NULL, (InclineRowContent){0});
  switch (entry->kind) {
  case INCLINE_ENTRY_FILE:
    return describe_file(entry, shown);
  case INCLINE_ENTRY_INCLUDE:
    return describe_include(entry, shown);
  case INCLINE_ENTRY_DIRECTIVE:
    return describe_directive(entry);
  case INCLINE_ENTRY_FOLDER:
    return describe_folder(entry);
  case INCLINE_ENTRY_CYCLE:
    return (InclineRowContent){
        .text = incline_describe_listed_name(entry->document->graph, entry->node),
        .remark = incline_describe_count(ngettext("%s file", "%s files", entry->number), entry->number),
        .second_line = g_strdup(entry->text)};
  case INCLINE_ENTRY_MORE:
    return (InclineRowContent){.text = g_strdup(entry->text), .is_dim = TRUE};
  default:
    return (InclineRowContent){.style = entry->kind == INCLINE_ENTRY_HEADING ? INCLINE_ROW_HEADING
                                                                             : INCLINE_ROW_NOTE,
                               .text = g_strdup(entry->text)};
  }
}

static void go_to(const InclineEntry *entry, gboolean to_edge, InclineViewState *state, GtkWidget *widget) {
  const InclineShown *shown = incline_view_state_get(state);
  gboolean is_on_show = entry->document->graph == shown->document->graph;
  /* A match that a truncated map has no box for is shown with the chain that leads to it. */
  gboolean is_match_beyond_map = shown->matches && shown->selection.node == INCLINE_NONE &&
                                 incline_kind_is_include_map(shown->document->graph->kind);
  if (is_on_show && to_edge)
    incline_view_state_select_edge(state, entry->edge, INCLINE_SELECT_REVEAL);
  else if (is_on_show)
    incline_view_state_select(state, entry->node, INCLINE_SELECT_REVEAL);
  else if (entry->document->comparison)
    gtk_widget_activate_action(widget, to_edge ? "win.show-changed-include" : "win.show-changed-file", "u",
                               to_edge ? entry->edge : entry->node);
  else if (to_edge)
    gtk_widget_activate_action(widget, "win.show-project-include", "u", entry->edge);
  else if (is_match_beyond_map)
    gtk_widget_activate_action(widget, "win.trace-to-project-file", "u", entry->node);
  else
    gtk_widget_activate_action(widget, "win.show-project-file", "u", entry->node);
}

void incline_entry_use(const InclineEntry *entry, InclineUse use, InclineViewState *state,
                       GtkWidget *widget) {
  g_return_if_fail(entry != NULL && INCLINE_IS_VIEW_STATE(state));
  if (entry->node == INCLINE_NONE)
    return;
  guint include = find_include(entry, incline_view_state_get(state));
  if (entry->kind == INCLINE_ENTRY_DIRECTIVE && use != INCLINE_USE_DELETE) {
    if (use != INCLINE_USE_STEP && use != INCLINE_USE_CHOOSE)
      gtk_widget_activate_action(widget, "win.open-directive", "(uu)", include, entry->number);
    return;
  }
  gboolean is_include = entry->kind == INCLINE_ENTRY_INCLUDE;
  gboolean opens_line =
      is_include && include != INCLINE_NONE && entry->document->graph->edges[entry->edge].line;
  if (use == INCLINE_USE_STEP)
    incline_entry_hover(entry, state);
  else if (use == INCLINE_USE_DELETE && include != INCLINE_NONE)
    gtk_widget_activate_action(widget, "win.strike-out-include", "u", include);
  /* A click on an include's row selects it, and leaves the focus among the files at its ends. */
  else if (use == INCLINE_USE_DELETE)
    gtk_widget_activate_action(widget, "win.strike-out", NULL);
  else if ((use == INCLINE_USE_ENTER || use == INCLINE_USE_BUTTON) && opens_line)
    gtk_widget_activate_action(widget, "win.open-include", "u", include);
  else if (use == INCLINE_USE_CHOOSE || use == INCLINE_USE_ENTER)
    go_to(entry, is_include, state, widget);
  else if (use == INCLINE_USE_BUTTON && entry->edge != INCLINE_NONE)
    go_to(entry, TRUE, state, widget);
}

void incline_entry_hover(const InclineEntry *entry, InclineViewState *state) {
  const InclineShown *shown = incline_view_state_get(state);
  gboolean has_box = entry && entry->document == shown->document && shown->picture.scene;
  incline_view_state_set_hovered(state, has_box ? entry->node : INCLINE_NONE);
}
