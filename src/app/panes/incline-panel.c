#include "incline-panel.h"

#include "incline-describe.h"
#include "incline-details.h"
#include "incline-labels.h"
#include "incline-resources.h"
#include "incline-share.h"
#include "incline-text.h"
#include "incline-widgets.h"

/* Pixels, of both sides together. */
enum { FOOTER_PADDING = 24 };

/* The footer scrolls rather than take more than this part of the panel. */
static const double most_for_footer = 0.3;

struct _InclinePanel {
  GtkWidget parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  InclineDetails *details;
  GtkWidget *search; /* made when first wanted */
  GtkLabel *provenance;
  GtkToggleButton *reasons_button;
  GtkWidget *footer, *project_button, *locate_button, *flip_button, *measure_button;
};

G_DEFINE_FINAL_TYPE(InclinePanel, incline_panel, GTK_TYPE_WIDGET)

static gboolean could_use_a_folder(const InclineDocument *document) {
  const InclineGraph *graph = document->graph;
  return incline_kind_is_include_map(graph->kind) && !document->comparison &&
         !(graph->origins & (INCLINE_ORIGIN_ANY_COMPANION | INCLINE_ORIGIN_SOURCES));
}

/* Once the project is measured, only the menu offers it. */
static void offer_measuring(InclinePanel *self) {
  const InclineDocument *project = self->shown ? self->shown->project : NULL;
  if (self->measure_button)
    incline_set_visible(self->measure_button, project && !incline_graph_is_measured(project->graph) &&
                                                  gtk_widget_get_sensitive(self->measure_button));
}

static void show_provenance(InclinePanel *self) {
  const InclineShown *shown = self->shown;
  const InclineDocument *document = shown->document;
  const InclineGraph *graph = document->folders ? document->folders->project : document->graph;
  g_autofree char *gaps = incline_describe_gaps(graph);
  /* The scene's own omissions are told above the canvas. */
  g_autofree char *hidden = shown->picture.scene ? incline_picture_describe_hidden(&shown->picture) : NULL;
  g_autoptr(GString) text = g_string_new(incline_describe_provenance(graph));
  g_autoptr(GString) reasons = g_string_new(gaps);
  incline_text_add_sentence(reasons, incline_describe_conditions(graph));
  incline_text_add_sentence(text, incline_describe_truncated_map(graph));
  incline_text_add_sentence(text, incline_describe_assumption(graph));
  incline_text_add_sentence(graph->kind == INCLINE_KIND_PROJECT ? reasons : text, hidden);
  /* A project nearly always has several reasons, so they are shown only on request. But where Doxygen has
   * left files undocumented, as it does by default, most of the project may be missing. */
  gboolean folds = graph->kind == INCLINE_KIND_PROJECT && reasons->len > 0 &&
                   !incline_graph_has_gap(graph, INCLINE_GAP_UNDOCUMENTED);
  if (reasons->len > 0 && (!folds || gtk_toggle_button_get_active(self->reasons_button)))
    incline_text_add_sentence(text, reasons->str);
  incline_set_visible(self->reasons_button, folds);
  incline_label_set(self->provenance, text->str);
  offer_measuring(self);
  incline_set_visible(self->locate_button, could_use_a_folder(document));
  incline_set_visible(self->project_button, incline_graph_continues_in_folder(graph) && !shown->project);
  incline_set_visible(self->flip_button,
                      incline_graph_can_be_flipped(graph) && incline_kind_is_include_map(graph->kind));
}

static void on_state_changed(InclinePanel *self, InclineChange changes) {
  if (self->shown->document && changes & (INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_PROJECT |
                                          INCLINE_CHANGE_SCENE | INCLINE_CHANGE_LOOK))
    show_provenance(self);
}

static gboolean on_search_key(InclinePanel *self, guint key, guint code, GdkModifierType modifiers) {
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  gboolean none_in_map =
      self->shown->matches && self->shown->matches->len == 0 && self->shown->selection.node == INCLINE_NONE;
  if (is_enter && none_in_map)
    incline_details_choose_first(self->details);
  else if (is_enter || (modifiers & GDK_CONTROL_MASK && gdk_keyval_to_lower(key) == GDK_KEY_g))
    incline_view_state_step_match(self->state, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  else if (key == GDK_KEY_space && self->shown->matches && self->shown->selection.node != INCLINE_NONE)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-here", NULL);
  else if (key == GDK_KEY_Down)
    incline_details_enter_list(self->details);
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
  g_object_bind_property(self->state, "search", self->search, "text", G_BINDING_BIDIRECTIONAL);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_search_key), self);
  gtk_widget_add_controller(self->search, keys);
  gtk_widget_insert_after(self->search, GTK_WIDGET(self), NULL);
}

void incline_panel_begin_search(InclinePanel *self, const char *typed) {
  g_return_if_fail(INCLINE_IS_PANEL(self));
  if (!self->search)
    create_search(self);
  gtk_widget_set_visible(self->search, TRUE);
  incline_entry_begin(self->search, typed);
}

gboolean incline_panel_end_search(InclinePanel *self) {
  g_return_val_if_fail(INCLINE_IS_PANEL(self), FALSE);
  if (!self->search || !gtk_widget_get_visible(self->search))
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  gtk_widget_set_visible(self->search, FALSE);
  return TRUE;
}

gboolean incline_panel_is_finished(InclinePanel *self) {
  g_return_val_if_fail(INCLINE_IS_PANEL(self), FALSE);
  return incline_details_are_finished(self->details);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  InclinePanel *self = INCLINE_PANEL(widget);
  /* The sentences are in a scrolled window, which asks for no height of its own. */
  int beside = 0;
  gtk_widget_measure(GTK_WIDGET(self->reasons_button), GTK_ORIENTATION_HORIZONTAL, -1, &beside, NULL, NULL,
                     NULL);
  int sentences = incline_measure_height(self->provenance, MAX(width - FOOTER_PADDING - beside, 0));
  int footer = incline_measure_height(self->footer, width) +
               MAX(sentences - incline_measure_height(self->reasons_button, -1), 0);
  InclineClaim claims[] = {
      {.widget = self->search},
      {.widget = GTK_WIDGET(self->details), .wanted = height},
      {.widget = self->footer, .wanted = MIN(footer, (int)(most_for_footer * height)), .comes_first = TRUE}};
  incline_share_height(claims, G_N_ELEMENTS(claims), width, height);
}

static void incline_panel_dispose(GObject *object) {
  InclinePanel *self = INCLINE_PANEL(object);
  g_clear_pointer(&self->search, gtk_widget_unparent);
  if (self->details)
    gtk_widget_unparent((GtkWidget *)g_steal_pointer(&self->details));
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_PANEL);
  G_OBJECT_CLASS(incline_panel_parent_class)->dispose(object);
}

static void incline_panel_class_init(InclinePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_panel_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, footer);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, provenance);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, reasons_button);
  gtk_widget_class_bind_template_callback(widget_class, show_provenance);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, locate_button);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, flip_button);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, measure_button);
  gtk_widget_class_bind_template_callback(widget_class, offer_measuring);
  gtk_widget_class_bind_template_child(widget_class, InclinePanel, project_button);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name(widget_class, "panel");
}

static void incline_panel_init(InclinePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(incline_request_constant_size,
                                                                        incline_measure_column, allocate));
}

void incline_panel_set_state(InclinePanel *self, InclineViewState *state) {
  g_return_if_fail(INCLINE_IS_PANEL(self) && INCLINE_IS_VIEW_STATE(state) && !self->state);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  self->details = incline_details_new(state);
  gtk_widget_insert_before(GTK_WIDGET(self->details), GTK_WIDGET(self), self->footer);
}
