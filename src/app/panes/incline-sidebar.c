#include "incline-sidebar.h"

#include "incline-describe.h"
#include "incline-path.h"
#include "incline-resources.h"
#include "incline-row-list.h"
#include "incline-widgets.h"

typedef struct {
  guint node;
  gboolean is_folder; /* the heading of that node's folder */
} FileRow;

struct _InclineSidebar {
  GtkBox parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  GArray *rows; /* FileRow */
  gboolean shows_cycles;
  GtkWidget *filter;
  GtkInscription *summary;
  InclineRowList *list;
};

G_DEFINE_FINAL_TYPE(InclineSidebar, incline_sidebar, GTK_TYPE_BOX)

static InclineRowContent describe_file(gpointer data, guint position) {
  InclineSidebar *self = data;
  FileRow row = g_array_index(self->rows, FileRow, position);
  g_autofree char *folder = incline_describe_folder(self->shown->project->graph, row.node);
  if (row.is_folder)
    return (InclineRowContent){INCLINE_ROW_HEADING,
                               folder ? g_steal_pointer(&folder) : g_strdup(_("Top folder"))};
  return (InclineRowContent){INCLINE_ROW_ITEM,
                             incline_describe_name(self->shown->project->graph, row.node, FALSE),
                             self->shown->file_filter ? g_steal_pointer(&folder) : NULL};
}

static InclineRowContent describe_cycle(gpointer data, guint position) {
  InclineSidebar *self = data;
  const InclineCycle *cycle = &g_array_index(self->shown->project->cycles, InclineCycle, position);
  return (InclineRowContent){
      INCLINE_ROW_ITEM,
      incline_describe_name(self->shown->project->graph, g_array_index(cycle->shortest, guint, 0), FALSE),
      .remark = g_strdup_printf(ngettext("%u file", "%u files", cycle->files->len), cycle->files->len)};
}

static void mark_open_file(InclineSidebar *self) {
  const InclineDocument *document = self->shown->document;
  guint subject = !document                               ? INCLINE_NONE
                  : incline_document_is_project(document) ? self->shown->selected
                                                          : document->graph->root;
  guint file = subject == INCLINE_NONE
                   ? INCLINE_NONE
                   : incline_document_find_twin(self->shown->project, &document->graph->nodes[subject]);
  guint position = INCLINE_NONE;
  /* A folder's heading comes before its first file, and has the same node. */
  for (guint i = 0; i < self->rows->len; i++)
    position = g_array_index(self->rows, FileRow, i).node == file ? i : position;
  incline_row_list_mark(self->list, position);
}

static void list_files(InclineSidebar *self) {
  const char *text = self->shown->file_filter;
  g_autoptr(GArray) nodes = text ? incline_search_find(self->shown->project->search, text)
                                 : g_array_ref(self->shown->project->by_folder);
  const InclineNode *files = self->shown->project->graph->nodes;
  g_array_set_size(self->rows, 0);
  for (guint i = 0; i < nodes->len; i++) {
    FileRow rows[] = {{g_array_index(nodes, guint, i), TRUE}, {g_array_index(nodes, guint, i), FALSE}};
    gboolean starts_folder =
        !text && (i == 0 || incline_path_compare_folders(files[g_array_index(nodes, guint, i - 1)].name,
                                                         files[rows->node].name) != 0);
    g_array_append_vals(self->rows, rows + !starts_folder, 1 + (guint)starts_folder);
  }
  g_autofree char *summary =
      g_strdup_printf(text ? ngettext("%u file", "%u files", nodes->len)
                           : ngettext("%u file of the project", "%u files of the project", nodes->len),
                      nodes->len);
  gtk_inscription_set_text(self->summary, summary);
  incline_row_list_show(self->list, _("Files of the project"), self->rows->len, describe_file, self);
  if (!text)
    mark_open_file(self);
}

static void mark_open_cycle(InclineSidebar *self) {
  const InclineDocument *project = self->shown->project;
  guint file = incline_shown_find_in_project(self->shown);
  incline_row_list_mark(self->list,
                        file == INCLINE_NONE ? INCLINE_NONE : incline_document_find_cycle(project, file));
}

static void list_cycles(InclineSidebar *self) {
  guint count = self->shown->project->cycles->len;
  g_autofree char *found =
      incline_graph_is_complete(self->shown->project->graph)
          ? g_strdup_printf(ngettext("%u cycle", "%u cycles", count), count)
          : g_strdup_printf(ngettext("At least %u cycle", "At least %u cycles", count), count);
  gtk_inscription_set_text(self->summary,
                           count ? found : incline_describe_no_cycles(self->shown->project->graph));
  incline_row_list_show(self->list, _("Cycles"), count, describe_cycle, self);
  mark_open_cycle(self);
}

static void refresh(InclineSidebar *self) {
  gtk_inscription_set_min_lines(
      self->summary,
      self->shows_cycles && self->shown->project && self->shown->project->cycles->len == 0 ? 4 : 1);
  gtk_widget_set_visible(self->filter, !self->shows_cycles);
  if (!self->shown->project)
    incline_row_list_show(self->list, _("Files of the project"), 0, describe_file, self);
  else if (self->shows_cycles)
    list_cycles(self);
  else
    list_files(self);
}

static void on_row_activated(InclineSidebar *self, guint position) {
  if (self->shows_cycles)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-cycle", "u", position);
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-project-file", "u",
                               g_array_index(self->rows, FileRow, position).node);
}

static void on_filter_changed(InclineSidebar *self) {
  incline_view_state_set_file_filter(self->state, gtk_editable_get_text(GTK_EDITABLE(self->filter)));
}

static void on_filter_activated(InclineSidebar *self) {
  if (!self->shown->file_filter || self->rows->len == 0)
    return;
  on_row_activated(self, 0);
  gtk_editable_set_text(GTK_EDITABLE(self->filter), "");
}

static void on_filter_stopped(InclineSidebar *self) {
  gtk_editable_set_text(GTK_EDITABLE(self->filter), "");
  if (!self->shown->shows_table)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void on_state_changed(InclineSidebar *self, InclineChange changes) {
  if (changes & (INCLINE_CHANGE_PROJECT | INCLINE_CHANGE_FILTER))
    refresh(self);
  else if (changes & INCLINE_CHANGE_DOCUMENT && self->shown->project && !self->shows_cycles)
    mark_open_file(self);
  else if (changes & INCLINE_CHANGE_HIGHLIGHT && self->shown->project && self->shows_cycles)
    mark_open_cycle(self);
}

gboolean incline_sidebar_get_shows_cycles(InclineSidebar *self) {
  return self->shows_cycles;
}

void incline_sidebar_show_cycles(InclineSidebar *self, gboolean cycles) {
  if (cycles == self->shows_cycles)
    return;
  self->shows_cycles = cycles;
  refresh(self);
}

void incline_sidebar_begin_search(InclineSidebar *self, const char *typed) {
  incline_entry_begin(self->filter, typed);
}

static void incline_sidebar_dispose(GObject *object) {
  InclineSidebar *self = INCLINE_SIDEBAR(object);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_SIDEBAR);
  G_OBJECT_CLASS(incline_sidebar_parent_class)->dispose(object);
  g_clear_pointer(&self->rows, g_array_unref);
}

static void incline_sidebar_class_init(InclineSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_sidebar_dispose;
  g_type_ensure(INCLINE_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("sidebar.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineSidebar, filter);
  gtk_widget_class_bind_template_child(widget_class, InclineSidebar, summary);
  gtk_widget_class_bind_template_child(widget_class, InclineSidebar, list);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_stopped);
  gtk_widget_class_set_css_name(widget_class, "sidebar");
}

static void incline_sidebar_init(InclineSidebar *self) {
  self->rows = g_array_new(FALSE, FALSE, sizeof(FileRow));
  gtk_widget_init_template(GTK_WIDGET(self));
}

InclineSidebar *incline_sidebar_new(InclineViewState *state) {
  InclineSidebar *self = g_object_new(INCLINE_TYPE_SIDEBAR, NULL);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  refresh(self);
  return self;
}
