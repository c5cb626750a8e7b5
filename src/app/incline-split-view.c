#include "incline-split-view.h"

#include "incline-widgets.h"

/* Widths in pixels: the least at which a pane shows a name, that at which the canvas is hardly of use, and
 * that below which a window has no room for the canvas between two panes. */
enum { NARROWEST_PANE = 200, CRAMPED_CONTENT = 360, NARROW_WINDOW = 1000 };

/* Pixels. The header bar needs about 800 with a button for every layout, and then has no room for a title. */
enum { COMPACT_WINDOW = 860 };

struct _InclineSplitView {
  GtkWidget parent;
  GtkPaned *outer, *inner; /* sidebar | inner, and content | panel */
  gboolean is_narrow, is_compact;
  gboolean shows_sidebar, showed_sidebar_while_wide, shows_panel;
  InclinePanelUse panel_use;
  guint fold_source, panel_source;
};

G_DEFINE_FINAL_TYPE(InclineSplitView, incline_split_view, GTK_TYPE_WIDGET)

enum {
  PROP_CONTENT = 1,
  PROP_PANEL,
  PROP_SHOWS_SIDEBAR,
  PROP_SHOWS_PANEL,
  PROP_NARROW,
  PROP_COMPACT,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

static void show_pane(InclineSplitView *self, GtkWidget *pane, gboolean visible) {
  if (!pane)
    return;
  gboolean had_focus = FALSE;
  if (!visible)
    had_focus = incline_widget_drop_focus(pane);
  if (had_focus)
    gtk_widget_child_focus(gtk_paned_get_start_child(self->inner), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible(pane, visible);
}

static void show_panes(InclineSplitView *self) {
  gboolean is_crowded = self->is_narrow && self->shows_sidebar && gtk_paned_get_start_child(self->outer);
  gboolean has_use =
      self->panel_use == INCLINE_PANEL_ALWAYS || (self->panel_use == INCLINE_PANEL_IF_ROOM && !is_crowded);
  show_pane(self, gtk_paned_get_start_child(self->outer), self->shows_sidebar);
  show_pane(self, gtk_paned_get_end_child(self->inner), self->shows_panel && has_use);
}

void incline_split_view_set_sidebar(InclineSplitView *self, GtkWidget *sidebar) {
  g_return_if_fail(INCLINE_IS_SPLIT_VIEW(self));
  show_pane(self, gtk_paned_get_start_child(self->outer), FALSE);
  gtk_paned_set_start_child(self->outer, sidebar);
  show_panes(self);
}

void incline_split_view_set_panel_use(InclineSplitView *self, InclinePanelUse use) {
  g_return_if_fail(INCLINE_IS_SPLIT_VIEW(self));
  self->panel_use = use;
  show_panes(self);
}

void incline_split_view_make_room(InclineSplitView *self) {
  g_return_if_fail(INCLINE_IS_SPLIT_VIEW(self));
  if (self->is_narrow)
    g_object_set(self, "shows-sidebar", FALSE, NULL);
}

static void set_narrow(InclineSplitView *self, gboolean is_narrow) {
  if (is_narrow == self->is_narrow)
    return;
  self->is_narrow = is_narrow;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NARROW]);
  if (is_narrow)
    self->showed_sidebar_while_wide = self->shows_sidebar;
  g_object_set(self, "shows-sidebar", !is_narrow && (self->showed_sidebar_while_wide || self->shows_sidebar),
               NULL);
}

static void follow_width(InclineSplitView *self, int width) {
  set_narrow(self, width < NARROW_WINDOW);
  self->is_compact = width < COMPACT_WINDOW;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_COMPACT]);
}

static void fold(gpointer data) {
  InclineSplitView *self = data;
  self->fold_source = 0;
  follow_width(self, gtk_widget_get_width(GTK_WIDGET(self)));
}

static void incline_split_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                       int *minimum, int *natural, int *minimum_baseline,
                                       int *natural_baseline) {
  gtk_widget_measure(GTK_WIDGET(INCLINE_SPLIT_VIEW(widget)->outer), orientation, -1, minimum, natural, NULL,
                     NULL);
}

static void incline_split_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  InclineSplitView *self = INCLINE_SPLIT_VIEW(widget);
  gtk_widget_allocate(GTK_WIDGET(self->outer), width, height, baseline, NULL);
  gboolean is_outdated =
      (width < NARROW_WINDOW) != self->is_narrow || (width < COMPACT_WINDOW) != self->is_compact;
  /* Nothing may be hidden in the middle of an allocation. Not an idle, which a run of frames would hold back.
   */
  if (is_outdated && !self->fold_source)
    self->fold_source = g_timeout_add_once(0, fold, self);
}

/* GtkPaned places its handle from the left, but it is the panel's width that the user chose. So the panel
 * asks for that width until the handle has found its place. */
static void free_panel_width(gpointer data) {
  InclineSplitView *self = data;
  self->panel_source = 0;
  gtk_paned_set_position(self->inner, gtk_paned_get_position(self->inner));
  gtk_widget_set_size_request(gtk_paned_get_end_child(self->inner), NARROWEST_PANE, -1);
}

static void on_handle_placed(InclineSplitView *self) {
  g_signal_handlers_disconnect_by_func(self->inner, on_handle_placed, self);
  self->panel_source = g_timeout_add_once(0, free_panel_width, self);
}

void incline_split_view_restore(InclineSplitView *self, GSettings *settings, int window_width) {
  g_return_if_fail(INCLINE_IS_SPLIT_VIEW(self) && G_IS_SETTINGS(settings));
  int widest = MAX(window_width / 2, NARROWEST_PANE);
  gtk_paned_set_position(self->outer,
                         CLAMP(g_settings_get_int(settings, "sidebar-width"), NARROWEST_PANE, widest));
  gtk_widget_set_size_request(gtk_paned_get_end_child(self->inner),
                              CLAMP(g_settings_get_int(settings, "panel-width"), NARROWEST_PANE, widest), -1);
  g_signal_connect_swapped(self->inner, "notify::position", G_CALLBACK(on_handle_placed), self);
  follow_width(self, window_width);
}

static void save_width(GtkWidget *pane, GSettings *settings, const char *key) {
  if (pane && gtk_widget_get_mapped(pane) && gtk_widget_get_allocated_width(pane) >= NARROWEST_PANE)
    g_settings_set_int(settings, key, gtk_widget_get_allocated_width(pane));
}

void incline_split_view_save(InclineSplitView *self, GSettings *settings) {
  g_return_if_fail(INCLINE_IS_SPLIT_VIEW(self) && G_IS_SETTINGS(settings));
  /* A width that a small window forced on a pane is not the user's choice. */
  if (gtk_widget_get_allocated_width(gtk_paned_get_start_child(self->inner)) <= CRAMPED_CONTENT)
    return;
  save_width(gtk_paned_get_start_child(self->outer), settings, "sidebar-width");
  save_width(gtk_paned_get_end_child(self->inner), settings, "panel-width");
}

static void incline_split_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  InclineSplitView *self = INCLINE_SPLIT_VIEW(object);
  if (id == PROP_NARROW)
    g_value_set_boolean(value, self->is_narrow);
  else if (id == PROP_COMPACT)
    g_value_set_boolean(value, self->is_compact);
  else
    g_value_set_boolean(value, id == PROP_SHOWS_SIDEBAR ? self->shows_sidebar : self->shows_panel);
}

static void incline_split_view_set_property(GObject *object, guint id, const GValue *value,
                                            GParamSpec *spec) {
  InclineSplitView *self = INCLINE_SPLIT_VIEW(object);
  if (id == PROP_CONTENT)
    gtk_paned_set_start_child(self->inner, g_value_get_object(value));
  else if (id == PROP_PANEL)
    gtk_paned_set_end_child(self->inner, g_value_get_object(value));
  else if (id == PROP_SHOWS_SIDEBAR)
    self->shows_sidebar = g_value_get_boolean(value);
  else
    self->shows_panel = g_value_get_boolean(value);
  show_panes(self);
}

static void incline_split_view_dispose(GObject *object) {
  InclineSplitView *self = INCLINE_SPLIT_VIEW(object);
  g_clear_handle_id(&self->fold_source, g_source_remove);
  g_clear_handle_id(&self->panel_source, g_source_remove);
  if (self->outer)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->outer)));
  G_OBJECT_CLASS(incline_split_view_parent_class)->dispose(object);
}

static void incline_split_view_class_init(InclineSplitViewClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = incline_split_view_get_property;
  object_class->set_property = incline_split_view_set_property;
  object_class->dispose = incline_split_view_dispose;
  GTK_WIDGET_CLASS(class)->measure = incline_split_view_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = incline_split_view_size_allocate;
  const GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_CONTENT] = g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_PANEL] = g_param_spec_object("panel", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_SHOWS_SIDEBAR] =
      g_param_spec_boolean("shows-sidebar", NULL, NULL, TRUE, writable | G_PARAM_READABLE);
  properties[PROP_SHOWS_PANEL] =
      g_param_spec_boolean("shows-panel", NULL, NULL, TRUE, writable | G_PARAM_READABLE);
  properties[PROP_NARROW] =
      g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_COMPACT] =
      g_param_spec_boolean("compact", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static GtkPaned *paned_new(const char *fixed_side) {
  return g_object_new(GTK_TYPE_PANED, fixed_side, FALSE, "shrink-start-child", FALSE, "shrink-end-child",
                      FALSE, NULL);
}

static void incline_split_view_init(InclineSplitView *self) {
  self->shows_sidebar = self->shows_panel = TRUE;
  self->outer = paned_new("resize-start-child");
  self->inner = paned_new("resize-end-child");
  gtk_paned_set_end_child(self->outer, GTK_WIDGET(self->inner));
  gtk_widget_set_parent(GTK_WIDGET(self->outer), GTK_WIDGET(self));
}
