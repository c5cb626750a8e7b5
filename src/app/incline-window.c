/* Puts the window's parts together, and keeps its frame in step with the state. */
#include "incline-window-private.h"

#include "incline-complain.h"
#include "incline-job.h"
#include "incline-path.h"
#include "incline-resources.h"
#include "incline-scrollbar.h"
#include "incline-text.h"
#include "incline-theme.h"
#include "incline-welcome.h"
#include "incline-words.h"

/* Pixels. */
enum { SIDEBAR_WIDTH = 240 };

G_DEFINE_FINAL_TYPE(InclineWindow, incline_window, GTK_TYPE_APPLICATION_WINDOW)

/* GTK 4.8 never lets go of a widget that is hidden twice in one frame while it has the focus. */
static void take_focus_from(InclineWindow *self, GtkWidget *widget) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (widget && focus && gtk_widget_is_ancestor(focus, widget))
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

static void show_page(InclineWindow *self) {
  g_autoptr(GVariant) project_page = g_action_group_get_action_state(G_ACTION_GROUP(self), "project-page");
  GtkWidget *page =
      self->shown->document ? GTK_WIDGET(self->map_panes) : gtk_stack_get_child_by_name(self->pages, "blank");
  if (self->shown->project && g_str_equal(g_variant_get_string(project_page, NULL), "headers")) {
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

void incline_window_show_project_page(InclineWindow *self, const char *page) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "project-page")),
                            g_variant_new_string(page));
  if (self->sidebar)
    incline_sidebar_show_cycles(self->sidebar, g_str_equal(page, "cycles"));
  show_page(self);
}

static void show_title(InclineWindow *self) {
  const InclineGraph *graph = self->shown->document->graph;
  /* Every project's folder is called "html"; the one above says more. */
  g_autofree char *above = g_path_get_dirname(graph->file);
  g_autofree char *file =
      g_filename_display_basename(g_str_has_suffix(graph->file, "/html") ? above : graph->file);
  const char *root = incline_kind_is_about_files(graph->kind) && graph->root_name
                         ? incline_path_base(graph->root_name)
                         : graph->root_name;
  g_autofree char *title = incline_text_for_label(root ? root : file);
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->subtitle, incline_words_kind(graph->kind));
  gtk_widget_set_visible(GTK_WIDGET(self->subtitle), TRUE);
  gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_label_set_text(self->empty_note, graph->n_nodes == 0 ? incline_words_provenance(graph) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->empty_note), graph->n_nodes == 0);
}

static void add_notices(GString *text, const InclineDocument *document, gboolean is_new) {
  for (const char *const *notice = document ? document->graph->notices : NULL; notice && *notice; notice++) {
    g_string_append(g_string_append(text, text->len ? " " : ""), *notice);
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

static void on_state_changed(InclineWindow *self, InclineChange changes) {
  if (changes == INCLINE_CHANGE_HOVER)
    return;
  incline_window_update_actions(self);
  if (changes & INCLINE_CHANGE_PROJECT)
    show_sidebar(self);
  if (!(changes & (INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_PROJECT)))
    return;
  gboolean was_empty = !gtk_widget_get_visible(self->map_tools);
  show_notices(self, changes);
  show_page(self);
  if (changes & INCLINE_CHANGE_DOCUMENT) {
    incline_banner_hide(self->message);
    show_title(self);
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

static void on_focus_changed(InclineWindow *self) {
  const char *caption = incline_focuser_get_caption(self->focuser);
  gtk_widget_set_visible(self->focus_bar, caption != NULL);
  incline_window_update_actions(self);
  if (!caption)
    return;
  gtk_label_set_text(self->focus_caption, caption);
  gtk_widget_set_visible(self->focus_depth, !incline_focuser_shows_cycle(self->focuser));
  gtk_widget_set_visible(self->leave_focus_button, !self->shown->document->project);
}

static void on_view_changed(InclineWindow *self) {
  double percent = 100 * incline_viewport_get_scale(self->viewport);
  /* Translators: the zoom level. */
  g_autofree char *text = g_strdup_printf(_("%.*f%%"), percent < 1, percent);
  if (!g_str_equal(text, gtk_button_get_label(self->zoom_label)))
    gtk_button_set_label(self->zoom_label, text);
}

static void on_settings_changed(InclineWindow *self, const char *key) {
  GSettings *settings = self->settings;
  if (!key || g_str_equal(key, "focus-depth"))
    incline_focuser_set_depth(self->focuser, g_settings_get_uint(settings, "focus-depth"));
  if (!key || g_str_equal(key, "transitive") || g_str_has_prefix(key, "hide-"))
    incline_view_state_set_options(self->state, g_settings_get_boolean(settings, "transitive"),
                                   g_settings_get_boolean(settings, "hide-system"),
                                   g_settings_get_boolean(settings, "hide-implied"));
}

static gboolean incline_window_close_request(GtkWindow *window) {
  InclineWindow *self = INCLINE_WINDOW(window);
  incline_window_save_geometry(self);
  incline_window_flush_recent(self);
  return GTK_WINDOW_CLASS(incline_window_parent_class)->close_request(window);
}

static void follow_theme(InclineWindow *self) {
  if (self->navigator)
    incline_view_state_set_palette(self->state, incline_theme_get_palette(GTK_WIDGET(self)));
}

static void incline_window_css_changed(GtkWidget *widget, GtkCssStyleChange *change) {
  GTK_WIDGET_CLASS(incline_window_parent_class)->css_changed(widget, change);
  follow_theme(INCLINE_WINDOW(widget));
}

static void incline_window_dispose(GObject *object) {
  InclineWindow *self = INCLINE_WINDOW(object);
  GObject *sources[] = {G_OBJECT(self->state), G_OBJECT(self->viewport), G_OBJECT(self->focuser),
                        G_OBJECT(self->navigator), G_OBJECT(self->settings)};
  for (guint i = 0; self->navigator && i < G_N_ELEMENTS(sources); i++)
    g_signal_handlers_disconnect_by_data(sources[i], self);
  if (self->navigator)
    incline_window_remove_actions(self);
  incline_job_cancel(&self->open_job);
  incline_job_cancel(&self->page_job);
  /* An export that is under way runs to its end, but has no window left to tell. */
  g_clear_object(&self->export_job);
  g_clear_handle_id(&self->present_source, g_source_remove);
  g_clear_handle_id(&self->panel_source, g_source_remove);
  g_clear_handle_id(&self->recent_source, g_source_remove);
  if (self->export_dialog)
    gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->export_dialog)));
  g_clear_object(&self->navigator);
  g_clear_object(&self->focuser);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_WINDOW);
  G_OBJECT_CLASS(incline_window_parent_class)->dispose(object);
}

static void incline_window_finalize(GObject *object) {
  InclineWindow *self = INCLINE_WINDOW(object);
  g_object_unref(self->state);
  g_object_unref(self->settings);
  g_free(self->opened_path);
  G_OBJECT_CLASS(incline_window_parent_class)->finalize(object);
}

static void incline_window_class_init(InclineWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_window_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_window_finalize;
  GTK_WINDOW_CLASS(class)->close_request = incline_window_close_request;
  widget_class->css_changed = incline_window_css_changed;
  const GType parts[] = {INCLINE_TYPE_BANNER, INCLINE_TYPE_CANVAS, INCLINE_TYPE_MINIMAP, INCLINE_TYPE_PANEL,
                         INCLINE_TYPE_TAGS};
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, title);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, subtitle);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, empty_note);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, focus_caption);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, zoom_label);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, horizontal_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, vertical_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, project_panes);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, map_panes);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, map_tools);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, focus_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, focus_depth);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, leave_focus_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, message);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, notices);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, index_progress);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, export_progress);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, canvas);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, tags);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, minimap);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, panel);
}

static void incline_window_init(InclineWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->state = incline_view_state_new();
  self->shown = incline_view_state_get(self->state);
  self->viewport = self->shown->viewport;
  self->focuser = incline_focuser_new(self->state);
  self->navigator = incline_navigator_new(self->state, self->focuser);
  incline_canvas_set_state(self->canvas, self->state);
  incline_scrollbar_attach(self->horizontal_bar, self->viewport);
  incline_scrollbar_attach(self->vertical_bar, self->viewport);
  incline_tags_set_state(self->tags, self->state);
  incline_minimap_set_state(self->minimap, self->state);
  incline_panel_set_state(self->panel, self->state);
  incline_menu_button_load_lazily(self->menu_button, "main_menu");
  incline_window_add_input(self);
  g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)), "notify", G_CALLBACK(follow_theme), self,
                          G_CONNECT_SWAPPED);
}

InclineWindow *incline_window_new(GtkApplication *application, GSettings *settings) {
  InclineWindow *self = g_object_new(INCLINE_TYPE_WINDOW, "application", application, NULL);
  self->settings = g_object_ref(settings);
  incline_window_restore_geometry(self);
  incline_window_add_actions(self);
  g_settings_bind(settings, "show-minimap", self->minimap, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped(settings, "changed", G_CALLBACK(on_settings_changed), self);
  on_settings_changed(self, NULL);
  g_object_connect(self->state, "swapped-signal::changed", on_state_changed, self, "swapped-signal::message",
                   on_message, self, NULL);
  g_object_connect(self->navigator, "swapped-signal::changed", on_navigator_changed, self,
                   "swapped-signal::indexing", on_indexing, self, NULL);
  g_signal_connect_swapped(self->focuser, "changed", G_CALLBACK(on_focus_changed), self);
  incline_viewport_observe(self->viewport, G_CALLBACK(on_view_changed), self);
  incline_window_update_actions(self);
  return self;
}
