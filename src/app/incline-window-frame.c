/* Keeps what surrounds the picture in step with the state: the title, the page on show, banners and bars. */
#include "incline-window-private.h"

#include "incline-complain.h"
#include "incline-describe.h"
#include "incline-path.h"
#include "incline-text.h"
#include "incline-welcome.h"

/* Pixels. */
enum { SIDEBAR_WIDTH = 240 };

/* GTK 4.8 never lets go of a widget that is hidden twice in one frame while it has the focus. */
static void take_focus_from(InclineWindow *self, GtkWidget *widget) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (widget && focus && gtk_widget_is_ancestor(focus, widget))
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

static void show_page(InclineWindow *self) {
  GtkWidget *page =
      self->shown->document ? GTK_WIDGET(self->map_panes) : gtk_stack_get_child_by_name(self->pages, "blank");
  if (self->shown->shows_table) {
    if (!self->rank_table)
      gtk_stack_add_child(self->pages, GTK_WIDGET(self->rank_table = incline_rank_table_new(self->state)));
    page = GTK_WIDGET(self->rank_table);
  } else if (!self->shown->document && !self->open_job && !incline_navigator_is_loading(self->navigator)) {
    if (!self->welcome)
      gtk_stack_add_child(self->pages, self->welcome = g_object_new(INCLINE_TYPE_WELCOME, NULL));
    page = self->welcome;
  }
  if (page != gtk_stack_get_visible_child(self->pages))
    take_focus_from(self, gtk_stack_get_visible_child(self->pages));
  gtk_stack_set_visible_child(self->pages, page);
  gtk_widget_set_visible(self->map_tools, self->shown->document != NULL);
  gtk_widget_set_visible(self->history_buttons, self->shown->document != NULL);
}

static void mark_project_page(InclineWindow *self) {
  gboolean cycles = self->sidebar && incline_sidebar_get_shows_cycles(self->sidebar);
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "project-page")),
                            g_variant_new_string(self->shown->shows_table ? "headers"
                                                 : cycles                 ? "cycles"
                                                                          : "files"));
}

void incline_window_show_project_page(InclineWindow *self, const char *page) {
  incline_sidebar_show_cycles(self->sidebar, g_str_equal(page, "cycles"));
  incline_view_state_set_shows_table(self->state, g_str_equal(page, "headers"));
  mark_project_page(self);
}

static void show_title(InclineWindow *self) {
  const InclineGraph *graph =
      (self->shown->shows_table ? self->shown->project : self->shown->document)->graph;
  /* Every project's folder is called "html"; the one above says more. */
  g_autofree char *above = g_path_get_dirname(graph->file);
  g_autofree char *file =
      g_filename_display_basename(g_str_has_suffix(graph->file, "/html") ? above : graph->file);
  const char *root = incline_kind_is_about_files(graph->kind) && graph->root_name
                         ? incline_path_base(graph->root_name)
                         : graph->root_name;
  g_autofree char *title = incline_text_for_label(root ? root : file);
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->subtitle, incline_describe_kind(graph->kind));
  gtk_widget_set_visible(GTK_WIDGET(self->subtitle), TRUE);
  gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_label_set_text(self->empty_note, graph->n_nodes == 0 ? incline_describe_provenance(graph) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->empty_note), graph->n_nodes == 0);
}

static void add_notices(GString *text, const InclineDocument *document, gboolean is_new) {
  for (const char *const *notice = document ? document->graph->notices : NULL; notice && *notice; notice++) {
    incline_text_add_sentence(text, *notice);
    g_autofree char *name = g_filename_display_name(document->graph->file);
    g_autofree char *line = g_strconcat(name, ": ", *notice, NULL);
    if (is_new)
      incline_complain(line);
  }
}

static void show_notices(InclineWindow *self, InclineChange changes) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (self->shown->document != self->shown->project)
    add_notices(text, self->shown->document, (changes & INCLINE_CHANGE_DOCUMENT) != 0);
  add_notices(text, self->shown->project, (changes & INCLINE_CHANGE_PROJECT) != 0);
  if (text->len > 0)
    incline_banner_show_message(self->notices, INCLINE_BANNER_NOTICE, text->str);
  else
    incline_banner_hide(self->notices);
}

static void show_sidebar(InclineWindow *self) {
  if (self->shown->project && !self->sidebar) {
    gtk_paned_set_start_child(self->project_panes,
                              GTK_WIDGET(self->sidebar = incline_sidebar_new(self->state)));
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    gtk_paned_set_position(self->project_panes, MIN(SIDEBAR_WIDTH, width / 4));
  }
  if (!self->shown->project)
    take_focus_from(self, GTK_WIDGET(self->sidebar));
  if (self->sidebar)
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar), self->shown->project != NULL);
  if (self->quick_open_pending && self->shown->project)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.quick-open", NULL);
}

static void show_focus_bar(InclineWindow *self) {
  const char *caption = incline_focuser_get_caption(self->focuser);
  gtk_widget_set_visible(self->focus_bar, caption != NULL);
  incline_window_update_actions(self);
  if (!caption)
    return;
  gtk_label_set_text(self->focus_caption, caption);
  gtk_widget_set_visible(self->focus_depth, !incline_focuser_shows_cycle(self->focuser));
  gtk_widget_set_visible(self->leave_focus_button, incline_window_can_leave_focus(self));
}

static void on_state_changed(InclineWindow *self, InclineChange changes) {
  if (changes == INCLINE_CHANGE_HOVER)
    return;
  incline_window_update_actions(self);
  if (changes & INCLINE_CHANGE_PROJECT)
    show_sidebar(self);
  if (changes & (INCLINE_CHANGE_TABLE | INCLINE_CHANGE_PROJECT))
    mark_project_page(self);
  if (changes & INCLINE_CHANGE_TABLE)
    show_page(self);
  if (changes & (INCLINE_CHANGE_TABLE | INCLINE_CHANGE_DOCUMENT) && self->shown->document)
    show_title(self);
  if (!(changes & (INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_PROJECT)))
    return;
  gboolean was_empty = !gtk_widget_get_visible(self->map_tools);
  show_notices(self, changes);
  show_page(self);
  if (changes & INCLINE_CHANGE_DOCUMENT) {
    incline_banner_hide(self->message);
    if (was_empty)
      gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  }
  incline_window_note_recent_soon(self);
}

static void on_message(InclineWindow *self, const char *text) {
  incline_banner_show_message(self->message, INCLINE_BANNER_ERROR, text);
  show_page(self);
}

static void present(gpointer data) {
  InclineWindow *self = data;
  self->present_source = 0;
  show_page(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void on_navigator_changed(InclineWindow *self) {
  incline_window_update_actions(self);
  show_page(self);
  if (self->canvas_wants_focus && !incline_navigator_is_loading(self->navigator)) {
    self->canvas_wants_focus = FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  }
  if (self->present_source && !incline_navigator_is_loading(self->navigator)) {
    g_source_remove(self->present_source);
    present(self);
  }
}

void incline_window_present_when_ready(InclineWindow *self) {
  enum { LONGEST_WAIT_MS = 25 };
  if (gtk_widget_get_visible(GTK_WIDGET(self)) || incline_window_holds(self, NULL))
    present(self);
  else if (!self->present_source)
    self->present_source = g_timeout_add_once(LONGEST_WAIT_MS, present, self);
}

static void on_indexing(InclineWindow *self, InclineProgress *progress, GCancellable *cancellable) {
  if (progress)
    incline_banner_show_progress(self->index_progress, _("Reading the project…"), progress, cancellable);
  else
    incline_banner_hide(self->index_progress);
}

static void on_view_changed(InclineWindow *self) {
  double percent = 100 * incline_viewport_get_scale(self->viewport);
  /* Translators: the zoom level. */
  g_autofree char *text = g_strdup_printf(_("%.*f%%"), percent < 1, percent);
  if (!g_str_equal(text, gtk_button_get_label(self->zoom_label)))
    gtk_button_set_label(self->zoom_label, text);
}

void incline_window_follow_state(InclineWindow *self) {
  g_object_connect(self->state, "swapped-signal::changed", on_state_changed, self, "swapped-signal::message",
                   on_message, self, NULL);
  g_object_connect(self->navigator, "swapped-signal::changed", on_navigator_changed, self,
                   "swapped-signal::indexing", on_indexing, self, NULL);
  g_signal_connect_swapped(self->focuser, "changed", G_CALLBACK(show_focus_bar), self);
  incline_viewport_observe(self->viewport, G_CALLBACK(on_view_changed), self);
}
