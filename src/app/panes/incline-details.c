#include "incline-details.h"

#include "incline-arrow-facts.h"
#include "incline-box-facts.h"
#include "incline-chain-text.h"
#include "incline-entry-row.h"
#include "incline-graph-facts.h"
#include "incline-job.h"
#include "incline-labels.h"
#include "incline-resources.h"
#include "incline-section-view.h"
#include "incline-share.h"
#include "incline-slow-answers.h"
#include "incline-ways-facts.h"
#include "incline-widgets.h"

/* In a low panel, each list keeps so many rows with its heading, and the text above them so many pixels. */
enum { FEWEST_ROWS = 4, LOWEST_TEXT = 96 };

struct _InclineDetails {
  GtkWidget parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  InclineFactsOptions options;
  gboolean is_stale;              /* it has missed a change while out of view */
  InclinePresentation *listed;    /* keeps the documents of the rows alive; or NULL */
  guint listed_node, listed_edge; /* the selection that the facts were last asked for */

  /* The facts of a large graph are gathered in a thread, and the old ones stay on show meanwhile. */
  GCancellable *job;
  InclineScrolling scrolling; /* for when they arrive */
  gboolean chooses_first;     /* likewise */

  guint link_source, linked_node;
  gboolean links_into_project;

  GtkWidget *scroller, *text, *menu_button, *chain_box;
  GtkLabel *title, *subtitle, *code, *description, *notes, *cost, *chain_heading, *chain, *chain_caveat;
  GtkWidget *buttons, *open_folder_button, *look_inside_button, *open_button, *copy_location_button,
      *rebuilds_button, *copy_rebuilds_button, *strike_button; /* made late */
  InclineSectionView *sections[INCLINE_MOST_SECTIONS];         /* each made when first wanted */
};

G_DEFINE_FINAL_TYPE(InclineDetails, incline_details, GTK_TYPE_WIDGET)

enum { PROP_SORTS_BY_SAVING = 1 };

static void refresh(InclineDetails *self, InclineScrolling how);

static void show_chain(InclineDetails *self) {
  const char *heading = incline_chain_text_heading(self->shown);
  incline_set_visible(self->chain_box, heading != NULL);
  if (!heading)
    return;
  g_autofree char *markup = incline_chain_text_markup(self->shown);
  incline_label_set(self->chain_heading, heading);
  gtk_label_set_markup(self->chain, markup ? markup : "");
  incline_set_visible(self->chain, markup != NULL);
  incline_label_set(self->chain_caveat, incline_chain_text_caveat(self->shown));
}

static void on_rebuilds_toggled(InclineDetails *self, GtkToggleButton *button) {
  self->options.lists_rebuilds = gtk_toggle_button_get_active(button);
  refresh(self, INCLINE_IN_PLACE);
}

static void create_buttons(InclineDetails *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("details-buttons.ui"));
  self->buttons = GTK_WIDGET(gtk_builder_get_object(builder, "buttons"));
  self->open_folder_button = GTK_WIDGET(gtk_builder_get_object(builder, "open_folder"));
  self->look_inside_button = GTK_WIDGET(gtk_builder_get_object(builder, "look_inside"));
  self->open_button = GTK_WIDGET(gtk_builder_get_object(builder, "open"));
  self->copy_location_button = GTK_WIDGET(gtk_builder_get_object(builder, "copy"));
  self->strike_button = GTK_WIDGET(gtk_builder_get_object(builder, "strike"));
  self->rebuilds_button = GTK_WIDGET(gtk_builder_get_object(builder, "rebuilds"));
  self->copy_rebuilds_button = GTK_WIDGET(gtk_builder_get_object(builder, "copy_rebuilds"));
  g_signal_connect_object(self->rebuilds_button, "toggled", G_CALLBACK(on_rebuilds_toggled), self,
                          G_CONNECT_SWAPPED);
  gtk_widget_insert_after(self->buttons, GTK_WIDGET(self), self->scroller);
}

static void show_buttons(InclineDetails *self, const InclineFacts *facts) {
  gboolean is_include = facts->include != INCLINE_NONE;
  gboolean is_dependency =
      incline_shown_selects_dependency(self->shown) && !incline_shown_is_comparison(self->shown);
  gboolean has_buttons = is_include || is_dependency || facts->is_folder || facts->has_rebuilds;
  if (has_buttons && !self->buttons)
    create_buttons(self);
  incline_set_visible(self->menu_button, self->shown->selection.node != INCLINE_NONE && !facts->is_folder);
  if (!self->buttons)
    return;
  const InclineDocument *project_or_map = self->shown->project_or_map;
  incline_set_visible(self->buttons, has_buttons);
  incline_set_visible(self->rebuilds_button, facts->has_rebuilds);
  incline_set_visible(self->copy_rebuilds_button, facts->rebuilt_paths != NULL);
  if (facts->rebuilt_paths)
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->copy_rebuilds_button), "s", facts->rebuilt_paths);
  gboolean is_neighbour =
      facts->is_folder && self->shown->document->folders->boxes[self->shown->selection.node].is_neighbour;
  incline_set_visible(self->open_folder_button, facts->is_folder && !is_neighbour);
  incline_set_visible(self->look_inside_button, facts->is_folder);
  incline_set_visible(self->open_button, is_include && project_or_map->graph->edges[facts->include].line > 0);
  incline_set_visible(self->copy_location_button, is_include);
  incline_set_visible(self->strike_button,
                      (is_include || is_dependency) && !incline_shown_is_comparison(self->shown));
  if (is_dependency)
    gtk_button_set_label(GTK_BUTTON(self->strike_button), _("Strike Them Out"));
  if (is_include)
    gtk_button_set_label(GTK_BUTTON(self->strike_button),
                         incline_mask_removes(project_or_map->analysis->mask, facts->include)
                             ? _("Restore")
                             : _("Strike Out"));
}

static void show_sections(InclineDetails *self, InclineFacts *facts, InclineScrolling how) {
  gboolean had_focus = FALSE;
  for (guint i = 0; i < INCLINE_MOST_SECTIONS; i++) {
    if (i < facts->n_sections && !self->sections[i]) {
      self->sections[i] = incline_section_view_new(self->state);
      gtk_widget_set_parent(GTK_WIDGET(self->sections[i]), GTK_WIDGET(self));
    }
    if (!self->sections[i])
      continue;
    had_focus |= i >= facts->n_sections && gtk_widget_get_focus_child(GTK_WIDGET(self->sections[i]));
    incline_section_view_show(self->sections[i], i < facts->n_sections ? &facts->sections[i] : NULL, how);
  }
  if (had_focus && facts->n_sections > 0)
    incline_details_enter_list(self);
}

/* `presentation` is the one that the facts were gathered from. */
static void show_facts(InclineDetails *self, InclineFacts *facts, InclinePresentation *presentation) {
  G_GNUC_UNUSED g_autoptr(InclinePresentation) old = self->listed;
  self->listed = incline_presentation_ref(presentation);
  show_sections(self, facts, self->scrolling);
  incline_set_visible(self->scroller, TRUE);
  incline_label_set(self->title, facts->title);
  incline_label_set(self->subtitle, facts->subtitle ? facts->subtitle : " ");
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->subtitle)),
                         facts->subtitle || self->shown->selection.node != INCLINE_NONE);
  incline_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->title)), facts->title != NULL);
  incline_label_set(self->code, facts->code);
  incline_label_set(self->description, facts->description);
  incline_label_set(self->notes, facts->notes->str);
  incline_label_set(self->cost, facts->cost->str);
  show_chain(self);
  show_buttons(self, facts);
  if (self->scrolling == INCLINE_FROM_THE_TOP)
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
}

/* Gathering the facts. */

static InclineFacts gather(const InclineShown *shown, InclineFactsOptions options) {
  if (shown->selection.edge != INCLINE_NONE)
    return incline_arrow_facts_gather(shown);
  if (shown->selection.node != INCLINE_NONE)
    return incline_box_facts_gather(shown, options);
  if (shown->layout.ways && !shown->matches)
    return incline_ways_facts_gather(shown->document, shown->layout.ways);
  return incline_graph_facts_gather(shown);
}

typedef struct {
  InclineShown *shown; /* a copy */
  InclineFactsOptions options;
} Question;

static void question_free(gpointer question) {
  incline_shown_free(((Question *)question)->shown);
  g_free(question);
}

static void facts_free(gpointer facts) {
  incline_facts_clear(facts);
  g_free(facts);
}

static void gather_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  if (g_task_return_error_if_cancelled(task))
    return;
  const Question *question = data;
  InclineFacts facts = gather(question->shown, question->options);
  g_task_return_pointer(task, g_memdup2(&facts, sizeof facts), facts_free);
}

static void on_gathered(GObject *source, GAsyncResult *result, gpointer data) {
  InclineFacts *facts = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!facts)
    return;
  InclineDetails *self = data;
  const Question *question = g_task_get_task_data(G_TASK(result));
  g_clear_object(&self->job);
  show_facts(self, facts, question->shown->presentation);
  facts_free(facts);
  if (self->chooses_first)
    incline_details_choose_first(self);
}

static void refresh(InclineDetails *self, InclineScrolling how) {
  const InclineShown *shown = self->shown;
  if (!self->job || how == INCLINE_FROM_THE_TOP)
    self->scrolling = how;
  incline_job_cancel(&self->job);
  self->chooses_first = FALSE;
  self->listed_node = shown->selection.node;
  self->listed_edge = shown->selection.edge;
  self->is_stale = !shown->document || !gtk_widget_get_mapped(GTK_WIDGET(self));
  if (self->is_stale) {
    g_auto(InclineFacts) nothing = incline_facts_start();
    show_sections(self, &nothing, how);
    incline_set_visible(self->scroller, FALSE);
    g_clear_pointer(&self->listed, incline_presentation_unref);
  } else if (incline_slow_answers_are_quick(shown->document->graph) &&
             incline_slow_answers_are_quick(shown->project_or_map->graph)) {
    g_auto(InclineFacts) facts = gather(shown, self->options);
    show_facts(self, &facts, shown->presentation);
  } else {
    Question *question = g_new(Question, 1);
    *question = (Question){incline_shown_copy(shown), self->options};
    incline_job_run(&self->job, gather_in_thread, question, question_free, on_gathered, self);
  }
}

gboolean incline_details_are_finished(InclineDetails *self) {
  return self->job == NULL;
}

static void on_state_changed(InclineDetails *self, InclineChange changes) {
  const InclineChange graphs = INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_PROJECT;
  const InclineShown *shown = self->shown;
  gboolean has_subject = shown->selection.node != INCLINE_NONE || shown->selection.edge != INCLINE_NONE;
  if (changes & graphs)
    g_clear_handle_id(&self->link_source, g_source_remove);
  if (!(changes & (graphs | INCLINE_CHANGE_WHAT_IF | INCLINE_CHANGE_HIGHLIGHT | INCLINE_CHANGE_LOOK)) &&
      !(changes & (INCLINE_CHANGE_CUTS | INCLINE_CHANGE_VERDICTS) && (has_subject || shown->layout.ways)))
    return;
  gboolean is_same = !(changes & INCLINE_CHANGE_DOCUMENT) && shown->selection.node == self->listed_node &&
                     shown->selection.edge == self->listed_edge &&
                     (has_subject || !(changes & INCLINE_CHANGE_HIGHLIGHT));
  refresh(self, is_same ? INCLINE_IN_PLACE : INCLINE_FROM_THE_TOP);
}

static void follow_link(gpointer data) {
  InclineDetails *self = data;
  self->link_source = 0;
  if (self->links_into_project)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-project-file", "u", self->linked_node);
  else
    incline_view_state_select(self->state, self->linked_node, INCLINE_SELECT_REVEAL);
}

/* The label still uses its link when the signal returns, so its text may not change before then. */
static gboolean on_chain_link(InclineDetails *self, const char *target) {
  /* The chain is about to be replaced, and its nodes may be those of another graph. */
  if (self->job)
    return TRUE;
  self->linked_node = (guint)g_ascii_strtoull(target, NULL, 10);
  self->links_into_project = self->shown->project_chain != NULL;
  if (!self->link_source)
    self->link_source = g_idle_add_once(follow_link, self);
  return TRUE;
}

void incline_details_enter_list(InclineDetails *self) {
  g_return_if_fail(INCLINE_IS_DETAILS(self));
  if (self->sections[0])
    gtk_widget_grab_focus(GTK_WIDGET(incline_section_view_get_list(self->sections[0])));
}

void incline_details_choose_first(InclineDetails *self) {
  g_return_if_fail(INCLINE_IS_DETAILS(self));
  self->chooses_first = self->job != NULL;
  if (self->chooses_first || !self->sections[0])
    return;
  InclineList *list = incline_section_view_get_list(self->sections[0]);
  guint position = 0;
  while (incline_list_get_entry(list, position) &&
         incline_list_get_entry(list, position)->kind != INCLINE_ENTRY_FILE)
    position++;
  const InclineEntry *first = incline_list_get_entry(list, position);
  if (first)
    incline_entry_use(first, INCLINE_USE_CHOOSE, self->state, GTK_WIDGET(self));
}

/* The text scrolls only when a list would otherwise get too little. Its buttons stay in view. */
static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  enum { N_ABOVE_LISTS = 2 };
  InclineDetails *self = INCLINE_DETAILS(widget);
  InclineClaim claims[N_ABOVE_LISTS + INCLINE_MOST_SECTIONS] = {
      {.widget = self->scroller,
       .least = LOWEST_TEXT,
       .wanted = incline_measure_height(self->text, width),
       .comes_first = TRUE},
      {.widget = self->buttons}};
  for (guint i = 0; i < INCLINE_MOST_SECTIONS; i++)
    claims[N_ABOVE_LISTS + i] = (InclineClaim){.widget = (GtkWidget *)self->sections[i],
                                               .least = FEWEST_ROWS * incline_row_measure_height(widget),
                                               .wanted = incline_measure_height(self->sections[i], width)};
  incline_share_height(claims, G_N_ELEMENTS(claims), width, height);
}

static void incline_details_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(incline_details_parent_class)->map(widget);
  if (INCLINE_DETAILS(widget)->is_stale)
    refresh(INCLINE_DETAILS(widget), INCLINE_FROM_THE_TOP);
}

static void incline_details_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, INCLINE_DETAILS(object)->options.sorts_by_saving);
}

static void incline_details_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  INCLINE_DETAILS(object)->options.sorts_by_saving = g_value_get_boolean(value);
  refresh(INCLINE_DETAILS(object), INCLINE_FROM_THE_TOP);
}

static void incline_details_dispose(GObject *object) {
  InclineDetails *self = INCLINE_DETAILS(object);
  g_clear_handle_id(&self->link_source, g_source_remove);
  incline_job_cancel(&self->job);
  g_clear_pointer(&self->buttons, gtk_widget_unparent);
  for (guint i = 0; i < INCLINE_MOST_SECTIONS; i++)
    if (self->sections[i])
      gtk_widget_unparent((GtkWidget *)g_steal_pointer(&self->sections[i]));
  g_clear_pointer(&self->listed, incline_presentation_unref);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_DETAILS);
  G_OBJECT_CLASS(incline_details_parent_class)->dispose(object);
}

static void incline_details_class_init(InclineDetailsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_details_dispose;
  G_OBJECT_CLASS(class)->get_property = incline_details_get_property;
  G_OBJECT_CLASS(class)->set_property = incline_details_set_property;
  widget_class->map = incline_details_map;
  g_object_class_install_property(
      G_OBJECT_CLASS(class), PROP_SORTS_BY_SAVING,
      g_param_spec_boolean("sorts-by-saving", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action(widget_class, "details.sort", "sorts-by-saving");
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("details.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, scroller);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, text);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, menu_button);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, chain_box);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, title);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, subtitle);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, code);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, description);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, notes);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, cost);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, chain_heading);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, chain);
  gtk_widget_class_bind_template_child(widget_class, InclineDetails, chain_caveat);
  gtk_widget_class_bind_template_callback(widget_class, on_chain_link);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void incline_details_init(InclineDetails *self) {
  self->is_stale = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(incline_request_constant_size,
                                                                        incline_measure_column, allocate));
  g_autoptr(PangoAttrList) attributes = incline_label_attributes_new();
  gtk_label_set_attributes(self->title, attributes);
  gtk_label_set_attributes(self->code, attributes);
  gtk_label_set_attributes(self->chain, attributes);
  incline_menu_button_load_lazily(GTK_MENU_BUTTON(self->menu_button), "file_menu");
}

InclineDetails *incline_details_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineDetails *self = g_object_new(INCLINE_TYPE_DETAILS, NULL);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  return self;
}
