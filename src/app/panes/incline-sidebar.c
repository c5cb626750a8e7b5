#include "incline-sidebar.h"

#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-entry-row.h"
#include "incline-graph-facts.h"
#include "incline-grouping.h"
#include "incline-labels.h"
#include "incline-resources.h"
#include "incline-subsystem.h"
#include "incline-widgets.h"

/* A project of so few files starts with all its top folders open. */
enum { FEW_FILES = 40 };

struct _InclineSidebar {
  GtkBox parent;
  const InclineShown *shown;
  char *input;   /* that the open folders belong to */
  char *subject; /* the path that is marked, or NULL */
  guint n_matches;
  GtkWidget *filter, *excludes;
  GtkLabel *summary;
  InclineList *files, *matches, *cycles;
};

G_DEFINE_FINAL_TYPE(InclineSidebar, incline_sidebar, GTK_TYPE_BOX)

static InclineRowContent describe(gpointer owner, const InclineEntry *entry, guint column) {
  const InclineShown *shown = INCLINE_SIDEBAR(owner)->shown;
  if (entry->kind == INCLINE_ENTRY_FOLDER && !entry->within)
    return (InclineRowContent){
        .text = g_strdup(_("All folders")),
        .button = _("Show all folders"),
        .figure = incline_describe_number(entry->number),
        .meaning = incline_describe_count(ngettext("%s file", "%s files", entry->number), entry->number)};
  InclineRowContent content = incline_entry_describe(entry, shown);
  if (entry->kind == INCLINE_ENTRY_FOLDER)
    content.button = _("Show only this folder");
  return content;
}

/* Browsing the tree leaves a file's graph on show. */
static void use(gpointer owner, const InclineEntry *entry, InclineUse how) {
  gboolean is_chosen = how == INCLINE_USE_CHOOSE || how == INCLINE_USE_ENTER;
  const InclineShown *shown = INCLINE_SIDEBAR(owner)->shown;
  gboolean can_be_narrowed = shown->document->folders || incline_showing_is_table(shown->showing.kind);
  if (entry->kind == INCLINE_ENTRY_FILE && is_chosen)
    gtk_widget_activate_action(owner, "win.show-project-file", "u", entry->node);
  else if (entry->kind == INCLINE_ENTRY_CYCLE && is_chosen)
    gtk_widget_activate_action(owner, "win.show-cycle", "u", entry->cycle);
  else if (entry->kind == INCLINE_ENTRY_FOLDER &&
           (how == INCLINE_USE_BUTTON || (is_chosen && (can_be_narrowed || !entry->within))))
    gtk_widget_activate_action(owner, "win.show-folder", "s", entry->text);
}

/* The path of what the window is about: "" for all folders, and NULL for nothing. */
static const char *find_subject(const InclineShown *shown) {
  const InclineDocument *document = shown->document;
  const char *subsystem = incline_shown_get_subsystem(shown);
  if (!document || incline_showing_is_table(shown->showing.kind))
    return subsystem;
  if (document->folders && shown->selection.node != INCLINE_NONE)
    return document->graph->nodes[shown->selection.node].path;
  if (document->folders)
    return subsystem ? subsystem : "";
  guint node = document->graph->root != INCLINE_NONE ? document->graph->root : shown->showing.centre;
  guint twin =
      node == INCLINE_NONE ? node : incline_document_find_twin(shown->project, &document->graph->nodes[node]);
  return twin == INCLINE_NONE ? NULL : incline_node_get_full_name(&shown->project->graph->nodes[twin]);
}

static void mark_subject(InclineSidebar *self, gboolean even_if_same) {
  const char *path = find_subject(self->shown);
  if (!even_if_same && g_strcmp0(path, self->subject) == 0)
    return;
  g_free(self->subject);
  self->subject = g_strdup(path);
  incline_list_mark(self->files, path ? incline_grouping_seek : NULL, path);
}

static void list_files(InclineSidebar *self) {
  const InclineDocument *project = self->shown->project;
  g_autoptr(GArray) files = incline_entries_new();
  incline_entries_add_files(files, project, project->by_folder);
  GArray *entries = incline_entries_new();
  incline_entries_add_text(entries, INCLINE_ENTRY_FOLDER, g_strdup(""))->number = files->len;
  incline_grouping_add_tree(entries, files);
  guint n_rows = entries->len;
  gboolean is_same = g_strcmp0(self->input, project->graph->file) == 0;
  incline_list_show(self->files, entries, is_same ? INCLINE_IN_PLACE : INCLINE_FROM_THE_TOP);
  /* From the bottom, since opening a row moves those beneath it. The first row is "All folders". */
  gboolean has_one_folder = n_rows == 2;
  if (!is_same && (files->len <= FEW_FILES || has_one_folder))
    for (guint row = n_rows - 1; row > 0; row--)
      incline_list_open(self->files, row);
  g_free(self->input);
  self->input = g_strdup(project->graph->file);
  mark_subject(self, TRUE);
}

static void list_matches(InclineSidebar *self) {
  GArray *entries = incline_entries_new();
  if (self->shown->file_filter) {
    g_autoptr(GArray) nodes = incline_search_find(self->shown->project->search, self->shown->file_filter);
    incline_entries_add_files(entries, self->shown->project, nodes);
  }
  self->n_matches = entries->len;
  incline_list_show(self->matches, entries, INCLINE_FROM_THE_TOP);
}

static InclineWhereabouts seek_cycle(gconstpointer cycle, const InclineEntry *entry) {
  return entry->kind == INCLINE_ENTRY_CYCLE && entry->cycle == *(const guint *)cycle ? INCLINE_HERE
                                                                                     : INCLINE_ELSEWHERE;
}

static void mark_cycle(InclineSidebar *self) {
  const InclineShown *shown = self->shown;
  guint cycle = shown->showing.kind == INCLINE_SHOWING_CYCLE
                    ? incline_document_find_cycle(shown->project, shown->showing.centre)
                    : INCLINE_NONE;
  incline_list_mark(self->cycles, cycle == INCLINE_NONE ? NULL : seek_cycle, &cycle);
}

/* The indices (guint) of the cycles that touch the subsystem. Returns in `n_firm` how many come before those
 * under an #if. */
static GArray *list_own_cycles(const InclineShown *shown, guint *n_firm) {
  const InclineDocument *project = shown->project;
  GArray *own = g_array_new(FALSE, FALSE, sizeof(guint));
  *n_firm = 0;
  for (guint i = 0; i < project->cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(project->cycles, InclineCycle, i);
    if (incline_subsystem_holds_cycle(incline_shown_get_subsystem(shown), project->graph, cycle)) {
      g_array_append_val(own, i);
      *n_firm += !cycle->is_conditional;
    }
  }
  return own;
}

static void list_cycles(InclineSidebar *self) {
  const InclineDocument *project = self->shown->project;
  guint n_firm = 0;
  g_autoptr(GArray) own = list_own_cycles(self->shown, &n_firm);
  GArray *entries = incline_entries_new();
  for (guint i = 0; i < own->len && self->shown->tab == INCLINE_TAB_CYCLES; i++) {
    guint cycle = g_array_index(own, guint, i);
    if (i == n_firm)
      incline_entries_add_text(entries, INCLINE_ENTRY_HEADING,
                               incline_facts_count(_("Under an #if"), own->len - n_firm));
    incline_graph_facts_add_cycle(entries, project, &g_array_index(project->cycles, InclineCycle, cycle),
                                  NULL);
    incline_entries_get(entries, entries->len - 1)->cycle = cycle;
  }
  incline_list_show(self->cycles, entries, INCLINE_IN_PLACE);
  mark_cycle(self);
}

static char *describe_cycles(const InclineShown *shown) {
  const InclineGraph *graph = shown->project->graph;
  guint count = 0;
  g_autoptr(GArray) own = list_own_cycles(shown, &count);
  if (count == 0)
    return g_strdup(own->len > 0 && incline_graph_is_complete(graph) ? _("No cycles, except under an #if.")
                                                                     : incline_describe_no_cycles(graph));
  return incline_describe_count(incline_graph_is_complete(graph)
                                    ? ngettext("%s cycle", "%s cycles", count)
                                    : ngettext("At least %s cycle", "At least %s cycles", count),
                                count);
}

static void show_page(InclineSidebar *self) {
  const InclineShown *shown = self->shown;
  gboolean cycles = shown->tab == INCLINE_TAB_CYCLES, matches = !cycles && shown->file_filter;
  g_autofree char *summary = NULL;
  if (cycles)
    summary = describe_cycles(shown);
  else if (matches)
    summary = incline_describe_count(ngettext("%s file", "%s files", self->n_matches), self->n_matches);
  incline_label_set(self->summary, summary);
  incline_set_visible(self->filter, !cycles);
  incline_set_visible(self->files, !cycles && !matches);
  incline_set_visible(self->matches, matches);
  incline_set_visible(self->cycles, cycles);
}

static void on_state_changed(InclineSidebar *self, InclineChange changes) {
  const InclineShown *shown = self->shown;
  gboolean is_new = (changes & (INCLINE_CHANGE_PROJECT | INCLINE_CHANGE_WHAT_IF)) != 0;
  if (!shown->project) {
    InclineList *lists[] = {self->files, self->matches, self->cycles};
    for (guint i = 0; i < G_N_ELEMENTS(lists) && is_new; i++)
      incline_list_show(lists[i], incline_entries_new(), INCLINE_IN_PLACE);
    return;
  }
  if (changes & INCLINE_CHANGE_PROJECT && !gtk_widget_get_focus_child(self->excludes))
    gtk_editable_set_text(GTK_EDITABLE(self->excludes), shown->excludes ? shown->excludes : "");
  if (is_new)
    list_files(self);
  else if (changes & (INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_SHOWING | INCLINE_CHANGE_HIGHLIGHT))
    mark_subject(self, FALSE);
  if (is_new || changes & INCLINE_CHANGE_FILTER)
    list_matches(self);
  if (is_new || changes & INCLINE_CHANGE_SHOWING)
    list_cycles(self);
  if (is_new || changes & (INCLINE_CHANGE_FILTER | INCLINE_CHANGE_SHOWING))
    show_page(self);
}

static void on_filter_activated(InclineSidebar *self) {
  const InclineEntry *first = incline_list_get_entry(self->matches, 0);
  if (!first)
    return;
  use(self, first, INCLINE_USE_CHOOSE);
  gtk_editable_set_text(GTK_EDITABLE(self->filter), "");
}

static void on_filter_stopped(InclineSidebar *self) {
  gtk_editable_set_text(GTK_EDITABLE(self->filter), "");
  if (!incline_showing_is_table(self->shown->showing.kind))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void on_excludes_activated(InclineSidebar *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.exclude", "s",
                             gtk_editable_get_text(GTK_EDITABLE(self->excludes)));
}

void incline_sidebar_begin_search(InclineSidebar *self, const char *typed) {
  g_return_if_fail(INCLINE_IS_SIDEBAR(self));
  incline_entry_begin(self->filter, typed);
}

static void incline_sidebar_dispose(GObject *object) {
  InclineSidebar *self = INCLINE_SIDEBAR(object);
  g_clear_pointer(&self->input, g_free);
  g_clear_pointer(&self->subject, g_free);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_SIDEBAR);
  G_OBJECT_CLASS(incline_sidebar_parent_class)->dispose(object);
}

static void incline_sidebar_class_init(InclineSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_sidebar_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("sidebar.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineSidebar, filter);
  gtk_widget_class_bind_template_child(widget_class, InclineSidebar, summary);
  gtk_widget_class_bind_template_child(widget_class, InclineSidebar, excludes);

  gtk_widget_class_bind_template_callback(widget_class, on_filter_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_stopped);
  gtk_widget_class_bind_template_callback(widget_class, on_excludes_activated);
  gtk_widget_class_set_css_name(widget_class, "sidebar");
}

static InclineList *add_list(InclineSidebar *self, const char *name) {
  static const InclineListOwner functions = {
      .describe = describe, .use = use, .unfold = incline_grouping_unfold};
  InclineList *list = incline_list_new(&functions, self);
  incline_list_set_name(list, name);
  gtk_widget_set_vexpand(GTK_WIDGET(list), TRUE);
  gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(list), GTK_WIDGET(self->summary));
  return list;
}

static void incline_sidebar_init(InclineSidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->files = add_list(self, _("Files of the project"));
  self->matches = add_list(self, _("Matches"));
  self->cycles = add_list(self, _("Cycles"));
}

InclineSidebar *incline_sidebar_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineSidebar *self = g_object_new(INCLINE_TYPE_SIDEBAR, NULL);
  g_object_bind_property(state, "file-filter", self->filter, "text",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  on_state_changed(self, INCLINE_CHANGE_PROJECT);
  return self;
}
