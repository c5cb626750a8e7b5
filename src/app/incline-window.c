/* Puts the window's parts together, and keeps them in step with what is shown. */
#include "incline-window-private.h"

#include "incline-application.h"
#include "incline-chooser.h"
#include "incline-complain.h"
#include "incline-layout-switch.h"
#include "incline-renderer.h"
#include "incline-resources.h"
#include "incline-text.h"
#include "incline-theme.h"
#include "incline-watcher.h"
#include "incline-welcome.h"
#include "incline-widgets.h"
#include "incline-window-actions.h"

G_DEFINE_FINAL_TYPE(InclineWindow, incline_window, GTK_TYPE_APPLICATION_WINDOW)

enum { BUTTON_BACK = 8, BUTTON_FORWARD = 9 };

/* Following the state. */

/* Whether the child that has made way had the keyboard focus. */
static gboolean show_child(GtkStack *stack, GtkWidget *child) {
  GtkWidget *old = gtk_stack_get_visible_child(stack);
  if (child == old)
    return FALSE;
  gboolean had_focus = incline_widget_drop_focus(old);
  gtk_stack_set_visible_child(stack, child);
  return had_focus;
}

static void show_page(InclineWindow *self) {
  gboolean has_document = self->shown->document != NULL;
  gboolean welcomes = !has_document && !incline_navigator_is_loading(self->navigator);
  if (welcomes && !self->welcome)
    gtk_stack_add_child(self->pages, self->welcome = g_object_new(INCLINE_TYPE_WELCOME, NULL));
  GtkWidget *empty_page = welcomes ? self->welcome : gtk_stack_get_child_by_name(self->pages, "blank");
  show_child(self->pages, has_document ? GTK_WIDGET(self->split_view) : empty_page);
  gtk_widget_set_visible(self->tools, has_document);
}

/* Over a picture the messages float, so that it is not laid out again as they come and go. Anywhere else they
 * would cover text or controls, and take room of their own. */
static void place_messages(InclineWindow *self) {
  gboolean float_now = gtk_widget_get_parent(self->messages) == GTK_WIDGET(self->over_views);
  gboolean should_float = self->shown->picture.scene != NULL;
  if (float_now == should_float)
    return;
  GtkBox *body = GTK_BOX(gtk_window_get_child(GTK_WINDOW(self)));
  g_autoptr(GtkWidget) messages = g_object_ref(self->messages);
  incline_widget_drop_focus(messages);
  if (should_float) {
    gtk_box_remove(body, messages);
    gtk_overlay_add_overlay(self->over_views, messages);
  } else {
    gtk_overlay_remove_overlay(self->over_views, messages);
    gtk_box_insert_child_after(body, messages, GTK_WIDGET(self->pages));
  }
  gtk_widget_set_halign(messages, should_float ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

/* A table needs more width than a picture, which can be zoomed. */
static InclinePanelUse choose_panel_use(InclineShowingKind kind) {
  if (kind == INCLINE_SHOWING_HEADERS)
    return INCLINE_PANEL_NEVER;
  return kind == INCLINE_SHOWING_CUTS ? INCLINE_PANEL_IF_ROOM : INCLINE_PANEL_ALWAYS;
}

static void show_view(InclineWindow *self) {
  gboolean is_table = incline_showing_is_table(self->shown->showing.kind);
  if (is_table && !self->tables) {
    self->tables = incline_tables_new(self->state);
    g_signal_connect_object(self->tables, "include-chosen", G_CALLBACK(incline_split_view_make_room),
                            self->split_view, G_CONNECT_SWAPPED);
    gtk_stack_add_child(self->views, GTK_WIDGET(self->tables));
  }
  GtkWidget *view = is_table ? GTK_WIDGET(self->tables) : GTK_WIDGET(self->stage);
  gboolean had_focus = show_child(self->views, view);
  place_messages(self);
  incline_split_view_set_panel_use(self->split_view, choose_panel_use(self->shown->showing.kind));
  if (had_focus && !is_table)
    gtk_widget_grab_focus(view);

  g_autofree char *title = incline_shown_describe_title(self->shown);
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->subtitle, incline_shown_describe_kind(self->shown));
  gtk_widget_set_visible(GTK_WIDGET(self->subtitle), TRUE);
  gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_sidebar(InclineWindow *self) {
  gboolean has_project = self->shown->project != NULL;
  gboolean has_maps = !has_project && incline_shown_get_map_set(self->shown);
  if (has_project != (self->sidebar != NULL) || has_maps != (self->map_list != NULL)) {
    self->sidebar = has_project ? incline_sidebar_new(self->state) : NULL;
    self->map_list = has_maps ? incline_map_list_new(self->state) : NULL;
    incline_split_view_set_sidebar(self->split_view,
                                   has_maps ? GTK_WIDGET(self->map_list) : GTK_WIDGET(self->sidebar));
  }
  gtk_widget_set_visible(self->sidebar_button, has_project || has_maps);
}

/* Those that are new go to standard error as well. What the sources have told a map is left to
 * sum_up_sources(), since it is news only once. */
static void add_notices(InclineWindow *self, GString *text, const InclineDocument *document) {
  for (const char *const *notice = document ? document->graph->notices : NULL; notice && *notice; notice++) {
    if (g_strcmp0(*notice, document->graph->sources_summary) == 0)
      continue;
    if (!strstr(text->str, *notice))
      incline_text_add_notice(text, *notice);
    g_autofree char *name = g_filename_display_name(document->graph->file);
    g_autofree char *line = g_strconcat(name, ": ", *notice, NULL);
    if (!self->notice_text || !strstr(self->notice_text, *notice))
      incline_complain(line);
  }
}

static void show_notices(InclineWindow *self) {
  const InclinePresentation *presentation = self->shown->presentation;
  g_autoptr(GString) text = g_string_new(NULL);
  add_notices(self, text, presentation->map);
  add_notices(self, text, presentation->project);
  if (presentation->project && incline_watcher_misses_folders(presentation->project->graph))
    incline_text_add_notice(text, _("There are too many folders to notice every change. F5 reloads."));
  if (g_strcmp0(text->str, self->notice_text) == 0)
    return;
  g_free(self->notice_text);
  self->notice_text = g_strdup(text->str);
  if (text->len > 0)
    incline_banner_show_message(self->notices, INCLINE_BANNER_NOTICE, text->str);
  else
    incline_banner_hide(self->notices);
}

static void show_offer(InclineWindow *self) {
  const char *sources = self->shown->document->offered_sources;
  incline_banner_hide(self->offer);
  if (!sources)
    return;
  g_autofree char *folder = g_filename_display_name(sources);
  g_autofree char *text =
      g_strdup_printf(_("The sources in %s can name this map’s boxes and complete its arrows."), folder);
  incline_banner_show_offer(self->offer, text, _("Use Them"), "win.use-sources");
}

static void on_outdated(InclineWindow *self) {
  incline_banner_show_offer(self->offer, _("Files have changed since the compiler measured them."),
                            _("Measure Again…"), "win.measure");
}

static void on_resume_notice(InclineWindow *self, const char *text) {
  if (text)
    incline_banner_show_offer(self->resumed, text, _("Start Afresh"), "win.start-afresh");
  else
    incline_banner_hide(self->resumed);
}

static void on_verified(InclineWindow *self, const char *text) {
  if (text[0])
    incline_banner_show_message(self->verify_notice, INCLINE_BANNER_NOTICE, text);
}

/* Verifying may take minutes, so its banner never floats over a picture. */
static void show_verifying(InclineWindow *self) {
  InclineWait wait = incline_verifier_get_wait(self->verifier);
  if (wait.description)
    incline_banner_show_progress(self->verify_notice, wait.description, wait.progress, wait.cancellable);
}

static void show_progress(InclineWindow *self) {
  InclineWait wait = incline_navigator_get_wait(self->navigator);
  if (!wait.description && self->shown->showing.kind == INCLINE_SHOWING_CUTS && self->shown->cuts_progress)
    wait = (InclineWait){.description = _("Working out the cuts…"),
                         .progress = self->shown->cuts_progress,
                         .cancellable = self->shown->cuts_job};
  if (wait.description)
    incline_banner_show_progress(self->reading_progress, wait.description, wait.progress, wait.cancellable);
  else
    incline_banner_hide(self->reading_progress);
}

static void on_state_changed(InclineWindow *self, InclineChange changes) {
  const InclineShown *shown = self->shown;
  if (!shown->document)
    return;
  if (changes & INCLINE_CHANGE_SHOWING)
    show_view(self);
  if (!(changes & (INCLINE_CHANGE_DOCUMENT | INCLINE_CHANGE_PROJECT)))
    return;
  gboolean was_empty = !gtk_widget_get_visible(self->tools);
  show_sidebar(self);
  show_notices(self);
  show_page(self);
  if (changes & INCLINE_CHANGE_PROJECT || !shown->project || incline_document_is_map(shown->document))
    show_offer(self);
  if (changes & INCLINE_CHANGE_DOCUMENT)
    incline_banner_hide(self->message);
  if (was_empty)
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
}

static void on_message(InclineWindow *self, const char *text) {
  incline_banner_show_message(self->message, INCLINE_BANNER_ERROR, text);
  if (!self->shown->document)
    incline_complain(text);
  show_page(self);
}

static void present(gpointer data) {
  InclineWindow *self = data;
  self->present_source = 0;
  show_page(self);
  gtk_window_present(GTK_WINDOW(self));
  incline_renderer_clean_environment();
}

/* It is among the graph's notices if the sources may not be the map's own. */
static void sum_up_sources(InclineWindow *self) {
  const InclineDocument *map = self->shown->document ? self->shown->presentation->map : NULL;
  const char *summary = map ? map->graph->sources_summary : NULL;
  if (!summary)
    return;
  gboolean is_warning = g_strv_contains(map->graph->notices, summary);
  incline_banner_show_message(self->message, is_warning ? INCLINE_BANNER_NOTICE : INCLINE_BANNER_SUCCESS,
                              summary);
}

static void do_what_has_waited(InclineWindow *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const InclineShown *shown = self->shown;
  InclineAfterwards wanted = self->afterwards;
  self->afterwards = (InclineAfterwards){0};
  if (self->present_source) {
    g_source_remove(self->present_source);
    present(self);
  }
  if (wanted.focus_canvas && shown->picture.scene) {
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
    incline_split_view_make_room(self->split_view);
  }
  if (wanted.sum_up_sources)
    sum_up_sources(self);
  if (wanted.export && shown->picture.scene)
    incline_exporter_show_dialog(self->exporter);
  if (wanted.quick_open && shown->project)
    gtk_widget_activate_action(widget, "win.quick-open", NULL);
  if (wanted.measure && g_action_group_get_action_enabled(G_ACTION_GROUP(self), "measure"))
    gtk_widget_activate_action(widget, "win.measure", NULL);
  else if (wanted.measure && shown->document)
    incline_view_state_report(
        self->state, _("The compiler can be run only with a compile database, and not while comparing."));
}

/* After every change, when all widgets have followed it. */
static void show_what_is_possible(InclineWindow *self) {
  incline_window_update_actions(self);
  gtk_widget_set_visible(self->history_buttons,
                         incline_navigator_can_step(self->navigator, INCLINE_BACK) ||
                             incline_navigator_can_step(self->navigator, INCLINE_FORWARD));
  incline_layout_switch_update(self->layout_switch, self->layout_menu_button, self->navigator);
  show_progress(self);
  show_verifying(self);
  show_page(self);
  if (!incline_navigator_is_loading(self->navigator))
    do_what_has_waited(self);
}

static void on_verifier_changed(InclineWindow *self) {
  incline_banner_hide(self->verify_notice);
  show_what_is_possible(self);
}

static void follow_theme(InclineWindow *self) {
  if (self->navigator)
    incline_view_state_set_palette(self->state, incline_theme_get_palette(GTK_WIDGET(self)));
}

/* Opening. */

void incline_window_open(InclineWindow *self, GFile *file, const InclineOpening *options) {
  g_return_if_fail(INCLINE_IS_WINDOW(self) && G_IS_FILE(file));
  g_autoptr(GError) error = NULL;
  g_autofree char *path = incline_file_get_local_path(file, &error);
  if (!path) {
    incline_view_state_report(self->state, error->message);
    return;
  }
  InclineOpening opening = options ? *options : (InclineOpening){0};
  opening.reading.path = path;
  incline_resume_open(self->resume, &opening);
  self->afterwards.measure = opening.reading.options.run_compiler;
  self->afterwards.sum_up_sources = opening.reading.options.sources_folder != NULL;
}

gboolean incline_window_holds(InclineWindow *self, GFile *file) {
  g_return_val_if_fail(INCLINE_IS_WINDOW(self), FALSE);
  return (!file || g_file_peek_path(file)) &&
         incline_navigator_holds(self->navigator, file ? g_file_peek_path(file) : NULL);
}

void incline_window_present_when_ready(InclineWindow *self) {
  enum { LONGEST_WAIT_MS = 25 };
  g_return_if_fail(INCLINE_IS_WINDOW(self));
  if (self->present_source)
    return;
  if (gtk_widget_get_visible(GTK_WIDGET(self)) || incline_window_holds(self, NULL))
    present(self);
  else
    self->present_source = g_timeout_add_once(LONGEST_WAIT_MS, present, self);
}

/* Keys, buttons and drops that mean the same anywhere in the window. */

static const char *action_of_key_with_control(guint key) {
  if (key == GDK_KEY_c)
    return "win.copy";
  return key == GDK_KEY_z ? "win.undo-strike" : NULL;
}

static const char *action_of_key(guint key, GdkModifierType modifiers) {
  if (modifiers & GDK_CONTROL_MASK)
    return action_of_key_with_control(key);
  if (key == GDK_KEY_Escape)
    return "win.escape";
  if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    return "win.strike-out";
  switch (gdk_keyval_to_unicode(key)) {
  case '+':
  case '=':
    return "win.zoom-in";
  case '-':
    return "win.zoom-out";
  case '0':
    return "win.zoom-fit";
  case '1':
    return "win.zoom-original";
  case '/':
    return "win.search";
  default:
    return NULL;
  }
}

/* These are no accelerators, because an entry with the focus must get them first. */
static gboolean on_key_pressed(InclineWindow *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *widget = GTK_WIDGET(self), *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!self->shown->document || modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
    return FALSE;
  if (action_of_key(key, modifiers))
    return gtk_widget_activate_action(widget, action_of_key(key, modifiers), NULL);
  gunichar character = gdk_keyval_to_unicode(key);
  if (modifiers & GDK_CONTROL_MASK || (!g_unichar_isalpha(character) && character != '_' && character != '.'))
    return FALSE;
  char typed[8] = {0};
  g_unichar_to_utf8(character, typed);
  return gtk_widget_activate_action(widget, "win.search-for", "s", typed);
}

static void on_button_pressed(InclineWindow *self, int n_presses, double x, double y, GtkGesture *gesture) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
  gboolean is_ours = button == BUTTON_BACK || button == BUTTON_FORWARD;
  gtk_gesture_set_state(gesture, is_ours ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (is_ours)
    gtk_widget_activate_action(GTK_WIDGET(self), button == BUTTON_BACK ? "win.back" : "win.forward", NULL);
}

static gboolean on_drop(InclineWindow *self, const GValue *value) {
  g_autoptr(GSList) list = gdk_file_list_get_files(g_value_get_boxed(value));
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  for (const GSList *item = list; item; item = item->next)
    g_ptr_array_add(files, item->data);
  if (files->len > 0)
    incline_application_open_from(GTK_APPLICATION_WINDOW(self), (GFile **)files->pdata, files->len);
  return files->len > 0;
}

/* A menu that closes from a submenu turns back to its first page, and GTK moves the focus there although the
 * menu is hidden by then. No key would reach the window any more. */
static void take_focus_from_closed_menu(InclineWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
  if (!menu || gtk_widget_get_visible(menu))
    return;
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  if (self->shown->picture.scene)
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
}

static void add_input(InclineWindow *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_add_controller(widget,
                            g_object_connect(gtk_event_controller_key_new(), "swapped-signal::key-pressed",
                                             on_key_pressed, self, NULL));
  g_signal_connect(self, "notify::focus-widget", G_CALLBACK(take_focus_from_closed_menu), NULL);
  gpointer buttons =
      g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  gtk_widget_add_controller(
      widget, g_object_connect(buttons, "swapped-signal::pressed", on_button_pressed, self, NULL));
  gtk_widget_add_controller(widget, g_object_connect(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY),
                                                     "swapped-signal::drop", on_drop, self, NULL));
}

/* The object. */

/* In the window's pixels; G_MAXINT while no monitor is known. */
static int measure_widest_monitor(InclineWindow *self) {
  GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self)));
  int widest = 0;
  for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    GdkRectangle area;
    gdk_monitor_get_geometry(monitor, &area);
    widest = MAX(widest, area.width);
  }
  return widest > 0 ? widest : G_MAXINT;
}

static void follow_settings(InclineWindow *self) {
  static const char *const options[] = {"transitive", "hide-system", "hide-implied", "focus-depth"};
  for (guint i = 0; i < G_N_ELEMENTS(options); i++)
    g_settings_bind(self->settings, options[i], self->state, options[i], G_SETTINGS_BIND_GET);
  g_settings_bind(self->settings, "show-minimap", self->stage, "show-minimap", G_SETTINGS_BIND_GET);
  g_autofree char *name = g_settings_get_string(self->settings, "layout");
  InclineLayout layout = INCLINE_LAYOUT_RECORDED;
  if (incline_layout_parse(name, &layout) && incline_layout_get_info(layout)->opens_maps)
    incline_navigator_set_map_layout(self->navigator, layout);

  int width = 0, height = 0;
  g_settings_get(self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  if (g_settings_get_boolean(self->settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  /* On a small screen the parts must fold before the first frame, or they would hold the window wider. */
  int widest = measure_widest_monitor(self);
  incline_split_view_restore(self->split_view, self->settings, MIN(width, widest));
}

static gboolean incline_window_close_request(GtkWindow *window) {
  InclineWindow *self = INCLINE_WINDOW(window);
  int width = 0, height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(window));
  incline_split_view_save(self->split_view, self->settings);
  g_clear_object(&self->recent);
  incline_resume_store(self->resume);
  return GTK_WINDOW_CLASS(incline_window_parent_class)->close_request(window);
}

static void incline_window_css_changed(GtkWidget *widget, GtkCssStyleChange *change) {
  GTK_WIDGET_CLASS(incline_window_parent_class)->css_changed(widget, change);
  follow_theme(INCLINE_WINDOW(widget));
}

static void incline_window_dispose(GObject *object) {
  InclineWindow *self = INCLINE_WINDOW(object);
  if (self->navigator) {
    g_signal_handlers_disconnect_by_data(self->state, self);
    g_signal_handlers_disconnect_by_data(self->navigator, self);
    incline_window_remove_actions(self);
  }
  g_clear_handle_id(&self->present_source, g_source_remove);
  g_clear_pointer(&self->launcher, incline_launcher_free);
  g_clear_object(&self->exporter);
  g_clear_object(&self->recent);
  g_clear_object(&self->verifier);
  g_clear_object(&self->resume);
  g_clear_object(&self->navigator);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_WINDOW);
  G_OBJECT_CLASS(incline_window_parent_class)->dispose(object);
}

static void incline_window_finalize(GObject *object) {
  InclineWindow *self = INCLINE_WINDOW(object);
  g_object_unref(self->state);
  g_object_unref(self->settings);
  g_free(self->notice_text);
  G_OBJECT_CLASS(incline_window_parent_class)->finalize(object);
}

static void incline_window_class_init(InclineWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_window_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_window_finalize;
  GTK_WINDOW_CLASS(class)->close_request = incline_window_close_request;
  widget_class->css_changed = incline_window_css_changed;
  const GType parts[] = {INCLINE_TYPE_BANNER, INCLINE_TYPE_PANEL,    INCLINE_TYPE_SPLIT_VIEW,
                         INCLINE_TYPE_STAGE,  INCLINE_TYPE_VIEW_BAR, INCLINE_TYPE_WHAT_IF_BAR};
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, title);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, subtitle);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, sidebar_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, tools);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, layout_switch);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, layout_menu_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, notices);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, offer);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, resumed);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, verify_notice);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, message);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, reading_progress);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, export_progress);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, messages);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, over_views);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, views);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, split_view);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, view_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, what_if_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, stage);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, panel);
}

static void incline_window_init(InclineWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->state = incline_view_state_new();
  self->shown = incline_view_state_get(self->state);
  self->viewport = self->shown->viewport;
  self->navigator = incline_navigator_new(self->state);
  self->recent = incline_recent_new(self->navigator);
  self->resume = incline_resume_new(self->navigator);
  g_signal_connect_swapped(self->resume, "notice", G_CALLBACK(on_resume_notice), self);
  self->verifier = incline_verifier_new(self->navigator);
  self->exporter = incline_exporter_new(GTK_WINDOW(self), self->state, self->export_progress, self->message);
  self->canvas = incline_stage_get_canvas(self->stage);
  incline_stage_set_state(self->stage, self->state);
  incline_panel_set_state(self->panel, self->state);
  incline_view_bar_set_state(self->view_bar, self->state);
  incline_what_if_bar_set_state(self->what_if_bar, self->state);
  incline_layout_switch_fill(self->layout_switch, self->layout_menu_button, self->navigator);
  incline_menu_button_load_lazily(self->menu_button, "main_menu");
  add_input(self);
  g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)), "notify", G_CALLBACK(follow_theme), self,
                          G_CONNECT_SWAPPED);
}

InclineWindow *incline_window_new(GtkApplication *application, GSettings *settings) {
  g_return_val_if_fail(GTK_IS_APPLICATION(application) && G_IS_SETTINGS(settings), NULL);
  InclineWindow *self = g_object_new(INCLINE_TYPE_WINDOW, "application", application, NULL);
  self->settings = g_object_ref(settings);
  self->launcher = incline_launcher_new(GTK_WINDOW(self), self->state, settings);
  follow_settings(self);
  incline_window_add_actions(self);
  g_object_connect(self->state, "swapped-signal::changed", on_state_changed, self,
                   "swapped-signal-after::changed", show_what_is_possible, self, "swapped-signal::message",
                   on_message, self, NULL);
  g_object_connect(self->verifier, "swapped-signal::changed", on_verifier_changed, self,
                   "swapped-signal::finished", on_verified, self, NULL);
  g_object_connect(self->navigator, "swapped-signal::changed", show_what_is_possible, self,
                   "swapped-signal::outdated", on_outdated, self, NULL);
  return self;
}
