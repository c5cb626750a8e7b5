#include "incline-panel.h"

#include "incline-chain-text.h"
#include "incline-describe.h"
#include "incline-panel-rows.h"
#include "incline-panel-text.h"
#include "incline-resources.h"
#include "incline-row-list.h"
#include "incline-text.h"
#include "incline-widgets.h"

/* Pixels. */
enum { LOWEST_PANEL = 320, LOWEST_LIST = 110 };

struct _InclinePanel {
  GtkWidget parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  GArray *rows;
  GtkWidget *search; /* made when first wanted */
  guint link_source, linked_node;
  gboolean links_into_project;

  GtkLabel *title, *folder, *description, *notes, *cost, *chain_heading, *chain, *chain_caveat, *provenance;
  GtkWidget *details_scroller, *details, *footer, *chain_box, *copy_button, *file_button, *project_button,
      *locate_button, *flip_button;
  InclineRowList *list;
};

G_DEFINE_FINAL_TYPE(InclinePanel, incline_panel, GTK_TYPE_WIDGET)

/* A label without text takes no room. */
static void set_text(GtkLabel *label, const char *text) {
  g_autofree char *printable = incline_text_for_label(text ? text : "");
  if (!g_str_equal(printable, gtk_label_get_label(label)))
    gtk_label_set_text(label, printable);
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

static void show_chain(InclinePanel *self) {
  const char *heading = incline_chain_text_heading(self->shown);
  gtk_widget_set_visible(self->chain_box, heading != NULL);
  if (!heading)
    return;
  g_autofree char *markup = incline_chain_text_markup(self->shown);
  set_text(self->chain_heading, heading);
  gtk_label_set_markup(self->chain, markup ? markup : "");
  gtk_widget_set_visible(GTK_WIDGET(self->chain), markup != NULL);
  gtk_widget_set_visible(self->copy_button, markup != NULL);
  set_text(self->chain_caveat, incline_chain_text_caveat(self->shown));
}

static void show_details(InclinePanel *self) {
  const InclineShown *shown = self->shown;
  const InclineGraph *graph = shown->document->graph;
  gboolean selected = shown->selected != INCLINE_NONE;
  g_autofree char *name = selected ? incline_describe_name(graph, shown->selected, FALSE)
                                   : g_strdup(incline_describe_kind(graph->kind));
  g_autofree char *folder =
      selected ? incline_describe_folder(graph, shown->selected) : incline_describe_size(graph);
  g_autofree char *notes = selected ? incline_panel_text_notes(shown) : NULL;
  g_autofree char *cost = selected ? incline_panel_text_cost(shown) : NULL;
  set_text(self->title, name);
  set_text(self->folder, folder ? folder : "");
  set_text(self->description, selected ? graph->nodes[shown->selected].description : NULL);
  set_text(self->notes, notes);
  set_text(self->cost, cost);
  gtk_widget_set_visible(self->file_button, selected);
  show_chain(self);
}

static void show_provenance(InclinePanel *self) {
  const InclineGraph *graph = self->shown->document->graph;
  g_autofree char *omissions = incline_picture_describe_omissions(&self->shown->picture);
  g_autoptr(GString) text = g_string_new(incline_describe_provenance(graph));
  incline_text_add_sentence(text, incline_describe_cut(graph));
  incline_text_add_sentence(text, incline_describe_assumption(graph));
  incline_text_add_sentence(text, omissions);
  set_text(self->provenance, text->str);
  gtk_widget_set_visible(self->locate_button, !(graph->origins & INCLINE_ORIGIN_ANY_COMPANION) &&
                                                  incline_kind_is_include_map(graph->kind));
  gtk_widget_set_visible(self->project_button,
                         incline_graph_continues_in_folder(graph) && !self->shown->project);
  gtk_widget_set_visible(self->flip_button, incline_graph_can_be_flipped(graph));
}

static InclineRowContent describe_row(gpointer data, guint position) {
  InclinePanel *self = data;
  return incline_panel_row_describe(&g_array_index(self->rows, InclinePanelRow, position), self->shown);
}

static void on_state_changed(InclinePanel *self, InclineChange changes) {
  const InclineChange content = INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_PROJECT;
  if (!self->shown->document)
    return;
  if (changes & content)
    g_clear_handle_id(&self->link_source, g_source_remove);
  if (changes & (content | INCLINE_CHANGE_SCENE | INCLINE_CHANGE_LOOK))
    show_provenance(self);
  if (!(changes & (content | INCLINE_CHANGE_HIGHLIGHT | INCLINE_CHANGE_LOOK)))
    return;
  show_details(self);
  g_clear_pointer(&self->rows, g_array_unref);
  self->rows = incline_panel_rows_new(self->shown);
  incline_row_list_show(self->list, self->shown->selected != INCLINE_NONE ? _("Neighbours") : _("Files"),
                        self->rows->len, describe_row, self);
}

static void go_to(InclinePanel *self, guint node, gboolean in_project) {
  if (in_project)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-project-file", "u", node);
  else if (node != INCLINE_NONE)
    incline_view_state_select(self->state, node, INCLINE_SELECT_REVEAL);
}

static void on_row_activated(InclinePanel *self, guint position) {
  InclinePanelRow row = g_array_index(self->rows, InclinePanelRow, position);
  /* A match beyond the map's cut is shown with the chain that leads to it. */
  if (row.in_project && self->shown->selected == INCLINE_NONE)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.trace-to-project-file", "u", row.node);
  else
    go_to(self, row.node, row.in_project);
}

static void on_row_hovered(InclinePanel *self, guint position) {
  const InclinePanelRow *row =
      position != INCLINE_NONE ? &g_array_index(self->rows, InclinePanelRow, position) : NULL;
  incline_view_state_set_hovered(self->state, row && !row->in_project ? row->node : INCLINE_NONE);
}

static void follow_link(gpointer data) {
  InclinePanel *self = data;
  self->link_source = 0;
  go_to(self, self->linked_node, self->links_into_project);
}

/* The label still uses its link when the signal returns, so its text may not change before then. */
static gboolean on_chain_link(InclinePanel *self, const char *target) {
  self->linked_node = (guint)g_ascii_strtoull(target, NULL, 10);
  self->links_into_project = self->shown->project_chain != NULL;
  if (!self->link_source)
    self->link_source = g_idle_add_once(follow_link, self);
  return TRUE;
}

static void on_search_changed(InclinePanel *self) {
  incline_view_state_set_search(self->state, gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static void activate_first_file(InclinePanel *self) {
  for (guint i = 0; i < self->rows->len; i++)
    if (g_array_index(self->rows, InclinePanelRow, i).node != INCLINE_NONE) {
      on_row_activated(self, i);
      return;
    }
}

static gboolean on_search_key(InclinePanel *self, guint key, guint code, GdkModifierType modifiers) {
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  gboolean none_in_map =
      self->shown->matches && self->shown->matches->len == 0 && self->shown->selected == INCLINE_NONE;
  if (is_enter && none_in_map)
    activate_first_file(self);
  else if (is_enter || (modifiers & GDK_CONTROL_MASK && gdk_keyval_to_lower(key) == GDK_KEY_g))
    incline_view_state_step_match(self->state, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  else if (key == GDK_KEY_space && self->shown->matches && self->shown->selected != INCLINE_NONE)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-here", NULL);
  else if (key == GDK_KEY_Down)
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
  else if (key == GDK_KEY_Escape)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.escape", NULL);
  else
    return FALSE;
  return TRUE;
}

static void create_search(InclinePanel *self) {
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Any part of a name"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Search"),
                                 -1);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_search_key), self);
  gtk_widget_add_controller(self->search, keys);
  gtk_widget_insert_after(self->search, GTK_WIDGET(self), NULL);
}

void incline_panel_begin_search(InclinePanel *self, const char *typed) {
  if (!self->search)
    create_search(self);
  gtk_widget_set_visible(self->search, TRUE);
  incline_entry_begin(self->search, typed);
}

gboolean incline_panel_end_search(InclinePanel *self) {
  if (!self->search || !gtk_widget_get_visible(self->search))
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  gtk_widget_set_visible(self->search, FALSE);
  return TRUE;
}

/* GtkPaned cannot hold a child whose height depends on its width. */
static void measure_panel(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline) {
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? LOWEST_PANEL : 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget);
       child && orientation == GTK_ORIENTATION_HORIZONTAL; child = gtk_widget_get_next_sibling(child)) {
    int width = 0;
    gtk_widget_measure(child, orientation, -1, &width, NULL, NULL, NULL);
    *minimum = MAX(*minimum, width);
  }
  *natural = *minimum;
}

static int height_at(gpointer child, int width) {
  int height = 0;
  if (child && gtk_widget_get_visible(child))
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* Returns the y below the child. */
static int place_child(gpointer child, int y, int width, int height) {
  height = MAX(height, height_at(child, width));
  if (height > 0)
    gtk_widget_size_allocate(child, &(GtkAllocation){0, y, width, height}, -1);
  return y + height;
}

/* The details scroll only when the list would otherwise get too little. */
static void allocate_panel(GtkWidget *widget, int width, int height, int baseline) {
  InclinePanel *self = INCLINE_PANEL(widget);
  int y = place_child(self->search, 0, width, 0), footer_top = height - height_at(self->footer, width);
  y = place_child(self->details_scroller, y, width,
                  MIN(height_at(self->details, width), footer_top - y - LOWEST_LIST));
  y = place_child(self->list, y, width, footer_top - y);
  place_child(self->footer, y, width, 0);
}

static void incline_panel_dispose(GObject *object) {
  InclinePanel *self = INCLINE_PANEL(object);
  g_clear_handle_id(&self->link_source, g_source_remove);
  g_clear_pointer(&self->search, gtk_widget_unparent);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_PANEL);
  G_OBJECT_CLASS(incline_panel_parent_class)->dispose(object);
  g_clear_pointer(&self->rows, g_array_unref);
}

static void incline_panel_class_init(InclinePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_panel_dispose;
  g_type_ensure(INCLINE_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, details_scroller);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, footer);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, details);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, title);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, folder);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, description);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, notes);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, cost);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, chain_box);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, chain_heading);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, chain);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, chain_caveat);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, copy_button);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, file_button);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, list);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, provenance);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, locate_button);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, flip_button);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, project_button);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_row_hovered);
  gtk_widget_class_bind_template_callback(widget_class, on_chain_link);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name(widget_class, "panel");
}

static void incline_panel_init(InclinePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(
      GTK_WIDGET(self), gtk_custom_layout_new(incline_request_constant_size, measure_panel, allocate_panel));
  /* A hyphen at the end of a line would look like part of a file's name. */
  g_autoptr(PangoAttrList) no_hyphens = pango_attr_list_new();
  pango_attr_list_insert(no_hyphens, pango_attr_insert_hyphens_new(FALSE));
  gtk_label_set_attributes(self->title, no_hyphens);
  gtk_label_set_attributes(self->chain, no_hyphens);
  incline_menu_button_load_lazily(GTK_MENU_BUTTON(self->file_button), "file_menu");
}

void incline_panel_set_state(InclinePanel *self, InclineViewState *state) {
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
}
