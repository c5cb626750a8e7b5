#include "incline-tables.h"

#include "incline-describe-cuts.h"
#include "incline-describe-verdicts.h"
#include "incline-describe.h"
#include "incline-entry-row.h"
#include "incline-patch.h"
#include "incline-shared-lines.h"
#include "incline-spared.h"
#include "incline-subsystem.h"
#include "incline-table.h"
#include "incline-text.h"
#include "incline-widgets.h"

/* Pixels. */
enum { NARROWEST_NAME = 110, BAR_WIDTH = 90, VERDICT_WIDTH = 90 };

/* Of rows whose savings are being worked out again. */
static const double outdated_opacity = 0.55;

typedef enum { HEADERS, CUTS, N_TABLES } Which;
enum { FILE_NAME, INCLUDED_BY, REBUILDS, PULLS_IN, SIZE, WEIGHT, N_HEADER_COLUMNS };
enum { INCLUDE, SAVES, SHARE, SOURCES, VERDICT, N_CUT_COLUMNS };

struct _InclineTables {
  GtkBox parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  Which which;
  InclineTable *tables[N_TABLES]; /* each made when first wanted */

  /* What the rows are of. While new cuts are being worked out, the old ones stay. */
  InclineDocument *document;
  InclineCuts *cuts;
  char *filter, *subsystem;
  gboolean only_unreached;  /* just the headers that no compiled file reaches are listed */
  gboolean only_in_headers; /* cuts in source files are left out */
  gboolean shows_needed;    /* includes that are needed, or most likely so, are listed too */
  guint64 total;            /* of which the savings are shares */
  gboolean shows_patch;     /* the rows that are struck out are the verified patch */
  guint64 best_saving;      /* among the rows */
  GtkWidget *verify_button;
  guint *name_order; /* per node; made when first wanted */
};

G_DEFINE_FINAL_TYPE(InclineTables, incline_tables, GTK_TYPE_BOX)

static guint include_chosen_signal;

static guint get_name_order(InclineTables *self, guint node) {
  if (!self->name_order) {
    g_autoptr(GArray) nodes = incline_search_find(self->document->search, "");
    self->name_order = incline_indices_new(nodes->len);
    for (guint i = 0; i < nodes->len; i++)
      self->name_order[g_array_index(nodes, guint, i)] = i;
  }
  return self->name_order[node];
}

static const InclineColumn header_columns[] = {
    [FILE_NAME] = {.title = N_("File"), .least_width = NARROWEST_NAME},
    [INCLUDED_BY] = {N_("Included by"), N_("Files that include it directly")},
    /* Translators: a column that counts the source files to compile again if this one changes. */
    [REBUILDS] = {N_("Rebuilds"),
                  N_("Source files that reach it, and so are compiled again when it changes")},
    /* Translators: a column that counts the files which this one includes, directly or not. */
    [PULLS_IN] = {N_("Pulls in"), N_("Files that it includes, directly or not")},
    [SIZE] = {N_("Lines"), N_("Its own lines and those of all that it pulls in")},
    [WEIGHT] = {N_("Weight"), N_("Rebuilds × (Pulls in + 1)")},
};

static guint64 get_header_key(gpointer owner, const InclineEntry *entry, guint column) {
  const InclineRank *rank = &g_array_index(entry->document->ranks, InclineRank, entry->number);
  guint own_lines = entry->document->graph->nodes[entry->node].lines;
  const guint64 counts[] = {[INCLUDED_BY] = rank->included_by,
                            [REBUILDS] = rank->rebuilds,
                            [PULLS_IN] = rank->pulls_in,
                            [SIZE] = rank->size + (own_lines == INCLINE_NONE ? 0 : own_lines),
                            [WEIGHT] = rank->weight};
  return column == FILE_NAME ? get_name_order(owner, entry->node) : counts[column];
}

static InclineRowContent describe_figure(const InclineColumn *column, guint64 figure) {
  InclineRowContent content = {.figure = incline_describe_number(figure)};
  content.meaning = g_strconcat(_(column->title), " ", content.figure, NULL);
  return content;
}

static InclineRowContent describe_header(gpointer owner, const InclineEntry *entry, guint column) {
  if (column != FILE_NAME)
    return describe_figure(&header_columns[column], get_header_key(owner, entry, column));
  return incline_entry_describe(entry, INCLINE_TABLES(owner)->shown);
}

static void use_header(gpointer owner, const InclineEntry *entry, InclineUse how) {
  if (how == INCLINE_USE_CHOOSE || how == INCLINE_USE_ENTER)
    gtk_widget_activate_action(owner, "win.show-project-file", "u", entry->node);
}

static const InclineColumn cut_columns[] = {
    [INCLUDE] = {.title = N_("Include"), .least_width = NARROWEST_NAME},
    [SAVES] = {N_("Saves"), N_("How far the total falls without this one include")},
    /* Translators: a column that shows a part of the total. */
    [SHARE] = {N_("Share"), N_("That saving as a part of the total"), BAR_WIDTH},
    /* Translators: a column that counts source files. */
    [SOURCES] = {N_("Sources"), N_("The compiled files that gain")},
    [VERDICT] = {N_("Verdict"), N_("What the compiler found when the include was taken out"), VERDICT_WIDTH},
};

static const InclineVerdict *get_verdict(InclineTables *self, guint edge) {
  return incline_patch_get_verdict(self->shown, self->document->graph, edge);
}

static gboolean is_in_patch(InclineTables *self, guint edge) {
  return self->shows_patch && incline_mask_removes(self->document->analysis->mask, edge);
}

/* A cut of the patch has no more to save, so its row tells what it has saved. */
static InclinePatchPart get_figures(InclineTables *self, guint edge) {
  const InclineVerdicts *verdicts = self->shown->verdicts;
  if (verdicts && is_in_patch(self, edge)) {
    guint as_read = incline_patch_find_edge(self->shown, self->document->graph, edge);
    for (guint i = 0; i < verdicts->cuts->len; i++)
      if (g_array_index(verdicts->cuts, guint, i) == as_read)
        return g_array_index(verdicts->parts, InclinePatchPart, i);
  }
  return (InclinePatchPart){self->cuts->saves[edge], self->cuts->sources[edge]};
}

static guint64 get_cut_key(gpointer owner, const InclineEntry *entry, guint column) {
  InclineTables *self = owner;
  if (column == INCLUDE)
    return (guint64)get_name_order(self, entry->node) << 32 | entry->document->graph->edges[entry->edge].line;
  static const guint worth[] = {[INCLINE_VERDICT_NEEDED] = 0,
                                [INCLINE_VERDICT_NONE] = 1,
                                [INCLINE_VERDICT_MOVABLE] = 2,
                                [INCLINE_VERDICT_REMOVABLE] = 3};
  if (column == VERDICT)
    return worth[get_verdict(self, entry->edge)->kind];
  InclinePatchPart figures = get_figures(self, entry->edge);
  return column == SOURCES ? figures.n_sources : figures.saves;
}

/* The best cut fills the column: to the scale of the total, most bars would be too short to compare. */
static InclineRowContent describe_share(InclineTables *self, guint edge) {
  guint64 saves = get_figures(self, edge).saves;
  /* What the patch has saved is no longer in the total. */
  guint64 total = is_in_patch(self, edge) ? self->total + saves : self->total;
  InclineRowContent content = {.has_bar = TRUE,
                               .share = (double)saves / (double)self->best_saving,
                               .colour = self->shown->picture.palette->outgoing.border,
                               .figure = incline_describe_share(saves, total)};
  content.meaning = g_strconcat(_(cut_columns[SHARE].title), " ", content.figure, NULL);
  return content;
}

static gboolean shows_own_graph(InclineTables *self) {
  return self->shown->document && self->document && self->shown->document->graph == self->document->graph;
}

static InclineRowContent describe_cut_cell(InclineTables *self, const InclineEntry *entry, guint column) {
  if (column == INCLUDE)
    return incline_entry_describe_include(entry);
  if (column == VERDICT) {
    const InclineVerdict *verdict = get_verdict(self, entry->edge);
    gboolean is_left_alone = verdict->kind == INCLINE_VERDICT_NONE && verdict->reason;
    /* Translators: an include that was not tried, or whose trial proved nothing. */
    const char *word = is_left_alone ? _("Left alone") : incline_describe_verdict(verdict->kind);
    return (InclineRowContent){.figure = g_strdup(word), .meaning = g_strdup(word), .is_dim = is_left_alone};
  }
  if (column == SHARE)
    return describe_share(self, entry->edge);
  return describe_figure(&cut_columns[column], get_cut_key(self, entry, column));
}

static InclineRowContent describe_cut(gpointer owner, const InclineEntry *entry, guint column) {
  InclineTables *self = owner;
  InclineRowContent content = describe_cut_cell(self, entry, column);
  if (shows_own_graph(self)) {
    content.is_current = self->shown->selection.edge == entry->edge;
    content.is_struck =
        column == INCLUDE && incline_mask_removes(self->shown->document->analysis->mask, entry->edge);
  }
  return content;
}

static void use_cut(gpointer owner, const InclineEntry *entry, InclineUse how) {
  InclineTables *self = owner;
  guint edge = entry->edge;
  if (!shows_own_graph(self))
    return;
  incline_view_state_select_edge(self->state, edge, INCLINE_SELECT_QUIETLY);
  g_signal_emit(self, include_chosen_signal, 0);
  if (how == INCLINE_USE_DELETE)
    gtk_widget_activate_action(owner, "win.strike-out-include", "u", edge);
  else if (how == INCLINE_USE_ENTER || how == INCLINE_USE_DOUBLE_CLICK)
    gtk_widget_activate_action(owner, "win.open-include", "u", edge);
}

static const InclineTableShape shapes[N_TABLES] = {
    [HEADERS] = {.list = {.describe = describe_header, .use = use_header},
                 .get_key = get_header_key,
                 .name = N_("Headers"),
                 .columns = header_columns,
                 .n_columns = N_HEADER_COLUMNS,
                 .usual_column = WEIGHT},
    [CUTS] = {.list = {.describe = describe_cut, .use = use_cut, .steps_select = TRUE},
              .get_key = get_cut_key,
              .name = N_("Cuts"),
              .columns = cut_columns,
              .n_columns = N_CUT_COLUMNS,
              .usual_column = SAVES},
};

/* A flag for each node, or NULL if there is no filter. */
static guint8 *find_matches(InclineTables *self) {
  if (!self->filter)
    return NULL;
  g_autoptr(GArray) matches = incline_search_find(self->document->search, self->filter);
  guint8 *is_match = g_new0(guint8, self->document->graph->n_nodes + 1);
  for (guint i = 0; i < matches->len; i++)
    is_match[g_array_index(matches, guint, i)] = TRUE;
  return is_match;
}

static gboolean is_unreached(const InclineGraph *graph, const InclineRank *rank) {
  return graph->nodes[rank->node].type == INCLINE_NODE_HEADER && rank->rebuilds == 0;
}

static const char *explain_lack_of_headers(InclineTables *self) {
  if (!self->only_unreached || self->filter)
    return _("No file matches.");
  if (incline_graph_is_measured(self->document->graph))
    return _(
        "The compiler tells only of the headers that it reads. Open the project without it to find the others.");
  return _("A compiled file reaches every header.");
}

static GArray *list_headers(InclineTables *self) {
  const InclineDocument *document = self->document;
  g_autofree guint8 *is_match = find_matches(self);
  GArray *entries = incline_entries_new();
  for (guint i = 0; i < document->ranks->len; i++) {
    const InclineRank *rank = &g_array_index(document->ranks, InclineRank, i);
    if (self->only_unreached && !is_unreached(document->graph, rank))
      continue;
    guint node = rank->node;
    if ((!is_match || is_match[node]) && incline_subsystem_holds_file(self->subsystem, document->graph, node))
      incline_entries_add_file(entries, document, node)->number = i;
  }
  const InclineUnitWords *unit = incline_describe_unit_words(incline_cost_get_unit(document->graph));
  g_autofree char *counts = incline_describe_ranks(document->graph, document->analysis->mask);
  g_autoptr(GString) explanation = g_string_new(NULL);
  for (guint column = INCLUDED_BY; column < N_HEADER_COLUMNS; column++) {
    const char *meaning = column == SIZE ? unit->rank_meaning : header_columns[column].hint;
    if (meaning)
      g_string_append_printf(explanation, "%s%s: %s", explanation->len > 0 ? "\n" : "",
                             _(header_columns[column].title), _(meaning));
  }
  incline_table_set_notes(self->tables[HEADERS],
                          (InclineTableNotes){counts, explanation->str, explain_lack_of_headers(self)});
  incline_table_set_title(self->tables[HEADERS], SIZE, unit->rank_title ? _(unit->rank_title) : NULL);
  return entries;
}

static const char *explain_lack_of_cuts(InclineTables *self, guint n_hidden) {
  if (!self->cuts)
    return incline_describe_missing_cuts(self->shown);
  if (n_hidden > 0)
    return _("Only needed includes are left.");
  return self->filter || self->only_in_headers ? _("No file matches.") : _("No single cut saves anything.");
}

static char *sum_up_cuts(InclineTables *self) {
  GString *note = g_string_new(NULL);
  if (self->cuts) {
    g_autofree char *total =
        incline_describe_figure(incline_describe_amount(self->total, self->cuts->unit), self->cuts->figure);
    /* Translators: %s is like "60 lines". */
    g_string_printf(note, self->shows_patch ? _("With the patch, the total is %s.") : _("The total is %s."),
                    total);
  }
  if (incline_cost_get_unit(self->document->graph) == INCLINE_SIZE_LINES)
    incline_text_add_sentence(note, _("Headers outside the project weigh nothing."));
  if (!self->shown->verdicts && !self->shown->comparison)
    incline_text_add_sentence(note, incline_shown_can_be_measured(self->shown)
                                        ? _("Verify to get a patch.")
                                        : _("A patch needs a compile_commands.json."));
  return g_string_free(note, FALSE);
}

static void explain_cuts(InclineTables *self, guint n_hidden) {
  InclineTable *table = self->tables[CUTS];
  const InclineGraph *graph = self->document->graph;
  InclineSizeUnit unit = incline_cost_get_unit(graph);
  /* With both, a small window has no room for the names. The panel still tells how many sources gain. */
  incline_table_set_title(table, VERDICT, self->shown->verdicts ? _(cut_columns[VERDICT].title) : NULL);
  incline_table_set_title(table, SOURCES, self->shown->verdicts ? NULL : _(cut_columns[SOURCES].title));
  incline_table_set_title(table, SAVES, incline_describe_savings_title(unit));
  if (incline_cost_judge_savings(graph, self->document->analysis->mask) == INCLINE_FIGURE_UNKNOWN) {
    incline_table_set_notes(table, (InclineTableNotes){.if_empty = incline_describe_unknown_savings(graph)});
    return;
  }
  g_autofree char *note = sum_up_cuts(self);
  g_autofree char *meaning = incline_describe_unit(graph, self->document->analysis->mask, unit);
  g_autoptr(GString) explanation = g_string_new(meaning);
  if (n_hidden > 0) {
    g_autofree char *hidden = incline_describe_count(
        ngettext(
            "%s include is not listed, because the compiler needs it, or it is a source’s own header or stands in vendored code.",
            "%s includes are not listed, because the compiler needs them, or they are a source’s own header or stand in vendored code.",
            n_hidden),
        n_hidden);
    incline_text_add_sentence(explanation, hidden);
  }
  incline_table_set_notes(table,
                          (InclineTableNotes){note, explanation->str, explain_lack_of_cuts(self, n_hidden)});
}

/* The compiler's verdict comes before a guess. */
static gboolean is_needed(InclineTables *self, guint edge) {
  InclineVerdictKind verdict = get_verdict(self, edge)->kind;
  if (verdict != INCLINE_VERDICT_NONE)
    return verdict == INCLINE_VERDICT_NEEDED;
  return incline_spared_why(self->document->graph, edge) != INCLINE_NOT_SPARED;
}

static int compare_savings(gconstpointer a, gconstpointer b, gpointer self) {
  guint64 first = get_figures(self, *(const guint *)a).saves,
          second = get_figures(self, *(const guint *)b).saves;
  return INCLINE_COMPARE(second, first);
}

/* The cuts of the patch come first: they save nothing more, but are the result. */
static GArray *list_candidates(InclineTables *self) {
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  if (self->shows_patch) {
    g_autoptr(GArray) struck =
        incline_shared_lines_list_cuts(self->document->graph, self->document->analysis->mask->removed);
    g_array_append_vals(edges, struck->data, struck->len);
    g_array_sort_with_data(edges, compare_savings, self);
  }
  if (self->cuts)
    g_array_append_vals(edges, self->cuts->ranked->data, self->cuts->ranked->len);
  return edges;
}

static GArray *list_cuts(InclineTables *self) {
  const InclineGraph *graph = self->document->graph;
  g_autofree guint8 *is_match = find_matches(self);
  g_autoptr(GArray) candidates = list_candidates(self);
  GArray *entries = incline_entries_new();
  guint n_hidden = 0;
  self->best_saving = 1;
  for (guint i = 0; self->cuts && i < candidates->len; i++) {
    guint index = g_array_index(candidates, guint, i);
    const InclineEdge *edge = &graph->edges[index];
    gboolean is_wanted = !is_match || is_match[edge->from] || is_match[edge->to];
    gboolean is_in_source = incline_node_is_compiled(&graph->nodes[edge->from]);
    if (!is_wanted || (self->only_in_headers && is_in_source) || edge->mark == INCLINE_MARK_ADDED)
      continue;
    if (!incline_subsystem_holds_include(self->subsystem, graph, index))
      continue;
    if (!self->shows_needed && is_needed(self, index)) {
      n_hidden++;
      continue;
    }
    incline_entries_add_include(entries, self->document, index);
    guint64 saves = get_figures(self, index).saves;
    self->best_saving = MAX(self->best_saving, saves);
  }
  explain_cuts(self, n_hidden);
  return entries;
}

static void forget_rows(InclineTables *self) {
  if (self->tables[self->which])
    incline_table_show(self->tables[self->which], incline_entries_new(), INCLINE_FROM_THE_TOP);
  g_clear_pointer(&self->document, incline_document_unref);
  g_clear_pointer(&self->cuts, incline_cuts_unref);
  g_clear_pointer(&self->name_order, g_free);
}

static void show_rows(InclineTables *self, InclineScrolling how) {
  GArray *entries = self->which == HEADERS ? list_headers(self) : list_cuts(self);
  incline_table_show(self->tables[self->which], entries, how);
}

static const char option_key[] = "incline-option";

static void on_check_toggled(InclineTables *self, GtkCheckButton *check) {
  gboolean *option = g_object_get_data(G_OBJECT(check), option_key);
  *option = gtk_check_button_get_active(check);
  if (self->document)
    show_rows(self, INCLINE_FROM_THE_TOP);
}

/* `option` is the field of `self` that it sets. */
static GtkWidget *add_check(InclineTables *self, Which which, const char *label, gboolean *option) {
  GtkWidget *check = gtk_check_button_new_with_label(label);
  g_object_set_data(G_OBJECT(check), option_key, option);
  g_signal_connect_object(check, "toggled", G_CALLBACK(on_check_toggled), self, G_CONNECT_SWAPPED);
  incline_table_add_option(self->tables[which], check);
  return check;
}

static void add_table(InclineTables *self, Which which) {
  self->tables[which] = incline_table_new(&shapes[which], self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->tables[which]));
  if (which == HEADERS) {
    /* Translators: a check box that leaves only the headers which no source file reaches. */
    GtkWidget *check = add_check(self, HEADERS, _("Only unused"), &self->only_unreached);
    gtk_widget_set_tooltip_text(check, _("Show only the headers that no compiled file reaches"));
    return;
  }
  self->verify_button =
      g_object_new(GTK_TYPE_BUTTON, "label", _("_Verify Cuts…"), "use-underline", TRUE, "tooltip-text",
                   _("Try the best cuts with the compiler, and make a patch of those that pass"),
                   "action-name", "win.verify-cuts", NULL);
  incline_table_add_option(self->tables[CUTS], self->verify_button);
  /* Translators: a check box that also lists the includes which cannot be cut. */
  add_check(self, CUTS, _("Show needed"), &self->shows_needed);
  /* Translators: a check box that leaves out the includes which stand in source files. */
  add_check(self, CUTS, _("Only in headers"), &self->only_in_headers);
}

static void switch_to(InclineTables *self, Which which) {
  if (which != self->which)
    forget_rows(self);
  self->which = which;
  if (!self->tables[which])
    add_table(self, which);
  for (Which each = HEADERS; each < N_TABLES; each++)
    if (self->tables[each])
      incline_set_visible(self->tables[each], each == which);
}

static gboolean is_narrowed_alike(InclineTables *self) {
  return g_strcmp0(self->filter, self->shown->file_filter) == 0 &&
         g_strcmp0(self->subsystem, incline_shown_get_subsystem(self->shown)) == 0;
}

static void fill(InclineTables *self, InclineDocument *document, InclineCuts *cuts) {
  /* The old rows borrow these until they are replaced. */
  G_GNUC_UNUSED g_autoptr(InclineDocument) old_document = self->document;
  G_GNUC_UNUSED g_autoptr(InclineCuts) old_cuts = self->cuts;
  gboolean is_in_place = self->document && is_narrowed_alike(self) &&
                         g_strcmp0(self->document->graph->file, document->graph->file) == 0;
  self->document = incline_document_ref(document);
  self->cuts = cuts ? incline_cuts_ref(cuts) : NULL;
  self->total = cuts ? incline_patch_get_total(self->shown, cuts) : 0;
  self->shows_patch = cuts && cuts == self->shown->cuts && incline_patch_is_what_if(self->shown);
  g_clear_pointer(&self->name_order, g_free);
  g_free(self->filter);
  self->filter = g_strdup(self->shown->file_filter);
  g_free(self->subsystem);
  self->subsystem = g_strdup(incline_shown_get_subsystem(self->shown));
  show_rows(self, is_in_place ? INCLINE_IN_PLACE : INCLINE_FROM_THE_TOP);
}

static void on_state_changed(InclineTables *self, InclineChange changes) {
  const InclineShown *shown = self->shown;
  if (!incline_showing_is_table(shown->showing.kind)) {
    if (self->document && self->document != shown->project_or_map)
      forget_rows(self);
    return;
  }
  switch_to(self, shown->showing.kind == INCLINE_SHOWING_CUTS ? CUTS : HEADERS);
  if (self->verify_button)
    incline_set_visible(self->verify_button, incline_shown_can_be_measured(shown));
  InclineDocument *document = shown->project_or_map;
  InclineCuts *cuts = self->which == CUTS ? shown->cuts : NULL;
  if (self->which == CUTS && !cuts && self->cuts && self->document->graph == document->graph) {
    document = self->document;
    cuts = self->cuts;
  }
  gtk_widget_set_opacity(GTK_WIDGET(incline_table_get_list(self->tables[self->which])),
                         document == shown->project_or_map ? 1 : outdated_opacity);
  if (document != self->document || cuts != self->cuts || !is_narrowed_alike(self) ||
      changes & INCLINE_CHANGE_VERDICTS)
    fill(self, document, cuts);
  else if (self->which == CUTS && !cuts)
    show_rows(self, INCLINE_IN_PLACE);
  else
    incline_list_redescribe(incline_table_get_list(self->tables[self->which]));
}

static void append_verdict_fields(GString *csv, guint edge, gconstpointer data) {
  const InclineTables *self = data;
  InclineCsvColumns columns = incline_verdicts_get_csv_columns(self->shown->verdicts);
  columns.append_fields(csv, incline_patch_find_edge(self->shown, self->document->graph, edge), columns.data);
}

static GString *cuts_to_csv(InclineTables *self, const GArray *edges) {
  if (!self->shown->verdicts)
    return incline_cuts_to_csv(self->document->graph, self->cuts, edges, NULL);
  InclineCsvColumns verdicts = {incline_verdicts_get_csv_columns(self->shown->verdicts).titles,
                                append_verdict_fields, self};
  const InclineGraph *graph = self->document->graph;
  g_autofree guint64 *saves = g_new0(guint64, graph->n_edges);
  g_autofree guint *sources = g_new0(guint, graph->n_edges);
  for (guint i = 0; i < edges->len; i++) {
    guint edge = g_array_index(edges, guint, i);
    InclinePatchPart figures = get_figures(self, edge);
    saves[edge] = figures.saves;
    sources[edge] = figures.n_sources;
  }
  InclineCuts as_listed = *self->cuts;
  as_listed.saves = saves;
  as_listed.sources = sources;
  return incline_cuts_to_csv(graph, &as_listed, edges, &verdicts);
}

GString *incline_tables_to_csv(InclineTables *self) {
  g_return_val_if_fail(INCLINE_IS_TABLES(self), NULL);
  if (!self->document || (self->which == CUTS && !self->cuts))
    return g_string_new(NULL);
  InclineList *list = incline_table_get_list(self->tables[self->which]);
  g_autoptr(GArray) rows =
      g_array_new(FALSE, FALSE, self->which == CUTS ? sizeof(guint) : sizeof(InclineRank));
  for (const InclineEntry *entry = incline_list_get_entry(list, 0); entry;
       entry = incline_list_get_entry(list, rows->len))
    if (self->which == CUTS)
      g_array_append_val(rows, entry->edge);
    else
      g_array_append_val(rows, g_array_index(self->document->ranks, InclineRank, entry->number));
  return self->which == CUTS ? cuts_to_csv(self, rows) : incline_ranks_to_csv(self->document->graph, rows);
}

const char *incline_tables_get_file_name(InclineTables *self) {
  g_return_val_if_fail(INCLINE_IS_TABLES(self), NULL);
  return self->which == CUTS ? "cuts.csv" : "headers.csv";
}

static gboolean incline_tables_grab_focus(GtkWidget *widget) {
  InclineTable *table = INCLINE_TABLES(widget)->tables[INCLINE_TABLES(widget)->which];
  return table && gtk_widget_grab_focus(GTK_WIDGET(incline_table_get_list(table)));
}

static void incline_tables_finalize(GObject *object) {
  InclineTables *self = INCLINE_TABLES(object);
  g_clear_pointer(&self->document, incline_document_unref);
  g_clear_pointer(&self->cuts, incline_cuts_unref);
  g_free(self->name_order);
  g_free(self->filter);
  g_free(self->subsystem);
  G_OBJECT_CLASS(incline_tables_parent_class)->finalize(object);
}

static void incline_tables_class_init(InclineTablesClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_tables_finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = incline_tables_grab_focus;
  include_chosen_signal = g_signal_new("include-chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void incline_tables_init(InclineTables *self) {
}

InclineTables *incline_tables_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineTables *self = g_object_new(INCLINE_TYPE_TABLES, NULL);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  on_state_changed(self, INCLINE_CHANGE_SHOWING);
  return self;
}
