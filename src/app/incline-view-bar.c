#include "incline-view-bar.h"

#include "incline-describe-folders.h"
#include "incline-describe-ways.h"
#include "incline-describe.h"
#include "incline-path.h"
#include "incline-resources.h"
#include "incline-text.h"
#include "incline-widgets.h"

struct _InclineViewBar {
  GtkBox parent;
  const InclineShown *shown;
  GtkBuilder *parts; /* built when first wanted */
  gboolean suggests_layout, was_legible;
  guint source;
};

G_DEFINE_FINAL_TYPE(InclineViewBar, incline_view_bar, GTK_TYPE_BOX)

/* Whether less than half of a recorded map fits on the canvas at a size that can be read. The bar's own room
 * counts as the canvas's, or the bar would decide whether there is a bar. */
static gboolean is_mostly_out_of_view(InclineViewBar *self) {
  static const double readable_scale = 0.75;
  /* Before the first frame, a guess saves drawing it twice. */
  static const InclinePoint usual_size = {INCLINE_USUAL_WIDTH, INCLINE_USUAL_HEIGHT};
  if (!incline_shown_is_recorded(self->shown) || self->shown->document->graph->n_nodes == 0)
    return FALSE;
  InclinePoint size = incline_viewport_get_size(self->shown->viewport);
  size.y = gtk_widget_get_height(gtk_widget_get_parent(GTK_WIDGET(self)));
  size = size.x > 0 ? size : usual_size;
  InclineRect all = incline_rect_scale(self->shown->picture.scene->bounds, readable_scale);
  return MIN(size.x / incline_rect_width(all), 1) * MIN(size.y / incline_rect_height(all), 1) < 0.5;
}

static char *describe_reach(const InclineShown *shown) {
  g_autofree char *name = incline_describe_name_in_sentence(shown->document->graph, shown->showing.centre);
  return g_strdup_printf(
      shown->showing.outward == INCLINE_OUT ? _("All that %s includes") : _("All that includes %s"), name);
}

/* NULL if the picture speaks for itself. */
static char *make_caption(InclineViewBar *self) {
  const InclineShown *shown = self->shown;
  switch (shown->showing.kind) {
  case INCLINE_SHOWING_MAP:
    if (!self->suggests_layout)
      return NULL;
    return g_strdup(self->was_legible ? _("Most of this map is out of view.")
                                      : _("Most names are too small to read."));
  case INCLINE_SHOWING_FOCUS: {
    g_autofree char *name = incline_describe_name_in_sentence(shown->document->graph, shown->showing.centre);
    return g_strdup_printf(_("Focus on %s"), name);
  }
  case INCLINE_SHOWING_WAYS:
    return incline_describe_ways(shown->document->graph, shown->layout.ways);
  case INCLINE_SHOWING_CYCLE:
    return incline_describe_cycle(shown->layout.nodes->len);
  case INCLINE_SHOWING_FILE_GRAPH:
    return describe_reach(shown);
  case INCLINE_SHOWING_FOLDERS:
    return g_strdup(shown->picture.scene->matrix ? _("Click a cell for its includes.")
                                                 : _("Double-click a folder to open it."));
  case INCLINE_SHOWING_COMPARISON:
    if (shown->document->folders)
      return incline_describe_dependencies(shown->document->folders);
    return incline_comparison_has_changes(shown->comparison)
               ? NULL
               : g_strdup(_("No file or include is known to differ."));
  default:
    return NULL;
  }
}

static gpointer get_part(InclineViewBar *self, const char *name) {
  return gtk_builder_get_object(self->parts, name);
}

static void show_part(InclineViewBar *self, const char *name, gboolean visible) {
  incline_set_visible(get_part(self, name), visible);
}

/* NULL hides the label. */
static void show_text(InclineViewBar *self, const char *name, const char *text) {
  show_part(self, name, text != NULL);
  gtk_label_set_text(get_part(self, name), text ? text : "");
}

static void show_comparison(InclineViewBar *self) {
  const InclineComparison *comparison = self->shown->comparison;
  show_part(self, "comparison_line", comparison != NULL);
  if (!comparison)
    return;
  g_autofree char *path = g_filename_display_name(comparison->sides[INCLINE_OLD].graph->file);
  g_autofree char *printable = incline_text_for_label(path);
  g_autofree char *new_name = g_filename_display_basename(comparison->sides[INCLINE_NEW].graph->file);
  const char *name = incline_path_base(printable);
  g_autofree char *text =
      g_strdup_printf(_("Compared with %s"), g_str_equal(name, new_name) ? printable : name);
  gtk_label_set_text(get_part(self, "comparison"), text);
  gtk_widget_set_tooltip_text(get_part(self, "comparison"), printable);
  show_part(self, "changes_button", self->shown->showing.kind != INCLINE_SHOWING_COMPARISON);
}

static void show_subsystem(InclineViewBar *self) {
  const InclineShown *shown = self->shown;
  const char *subsystem = incline_shown_get_subsystem(shown);
  gboolean narrows = shown->document->folders || !shown->picture.scene || shown->tab == INCLINE_TAB_CYCLES;
  show_part(self, "subsystem_line", subsystem && narrows);
  if (!subsystem)
    return;
  g_autofree char *path = incline_text_for_label(subsystem);
  /* Translators: %s is the folder to which the pictures and tables are narrowed. */
  g_autofree char *text = g_strdup_printf(_("Inside %s/"), path);
  gtk_label_set_text(get_part(self, "subsystem"), text);
}

/* It asks for a state, not for a change, since the picture on show may lag behind an earlier click. */
static void on_tests_toggled(InclineViewBar *self, GtkCheckButton *check) {
  gtk_widget_activate_action(GTK_WIDGET(self),
                             gtk_check_button_get_active(check) ? "win.hide-tests" : "win.show-tests", NULL);
}

static void show_tests_switch(InclineViewBar *self) {
  const InclineFolders *folders = self->shown->document->folders;
  show_part(self, "tests_switch", folders && folders->n_tests > 0);
  GtkCheckButton *check = get_part(self, "tests_switch");
  g_signal_handlers_block_by_func(check, on_tests_toggled, self);
  gtk_check_button_set_active(check, !self->shown->presentation->place->shows_tests);
  g_signal_handlers_unblock_by_func(check, on_tests_toggled, self);
}

static gboolean tell_text_if_shortened(GtkLabel *label, int x, int y, gboolean by_keyboard,
                                       GtkTooltip *tooltip) {
  gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
  return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

static void build(InclineViewBar *self) {
  static const char *const labels[] = {"caption", "omissions"};
  self->parts = gtk_builder_new_from_resource(INCLINE_RESOURCE("view-bar.ui"));
  gtk_box_append(GTK_BOX(self), get_part(self, "comparison_line"));
  gtk_box_append(GTK_BOX(self), get_part(self, "subsystem_line"));
  gtk_box_append(GTK_BOX(self), get_part(self, "view_line"));
  g_signal_connect_object(get_part(self, "tests_switch"), "toggled", G_CALLBACK(on_tests_toggled), self,
                          G_CONNECT_SWAPPED);
  for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
    gtk_widget_set_has_tooltip(get_part(self, labels[i]), TRUE);
    g_signal_connect(get_part(self, labels[i]), "query-tooltip", G_CALLBACK(tell_text_if_shortened), NULL);
  }
}

static void refresh(InclineViewBar *self) {
  const InclineShown *shown = self->shown;
  InclineShowingKind kind = shown->showing.kind;
  self->suggests_layout = is_mostly_out_of_view(self);
  self->was_legible = incline_viewport_is_legible(shown->viewport);
  g_autofree char *caption = make_caption(self);
  const char *omissions = shown->picture.scene ? shown->picture.scene->omissions : NULL;
  if (!self->parts && !caption && !omissions && !shown->comparison && !incline_shown_get_subsystem(shown))
    return;
  if (!self->parts)
    build(self);
  show_comparison(self);
  show_subsystem(self);
  show_tests_switch(self);
  show_part(self, "view_line", caption || omissions);
  show_text(self, "caption", caption);
  show_text(self, "omissions", omissions);
  /* A graph of classes or folders makes no tree. */
  gboolean has_tree =
      self->suggests_layout && incline_layout_get_info(INCLINE_LAYOUT_TREE)->suits(shown->document->graph);
  show_part(self, "tree_button", has_tree);
  show_part(self, "overview_button", self->suggests_layout && !has_tree);
  show_part(self, "depth_buttons", kind == INCLINE_SHOWING_FOCUS);
  show_part(self, "direction_button", kind == INCLINE_SHOWING_FILE_GRAPH);
  gtk_button_set_label(get_part(self, "direction_button"), shown->showing.outward == INCLINE_OUT
                                                               ? _("Show What Includes It")
                                                               : _("Show What It Includes"));
}

static void on_state_changed(InclineViewBar *self, InclineChange changes) {
  if (changes & INCLINE_CHANGE_SHOWING)
    refresh(self);
}

static void on_resized(gpointer data) {
  InclineViewBar *self = data;
  self->source = 0;
  refresh(self);
}

/* Nothing may be shown or hidden in the middle of an allocation. */
static void on_viewport_changed(InclineViewBar *self) {
  if (!self->source && gtk_widget_get_parent(GTK_WIDGET(self)) &&
      (is_mostly_out_of_view(self) != self->suggests_layout ||
       incline_viewport_is_legible(self->shown->viewport) != self->was_legible))
    self->source = g_timeout_add_once(0, on_resized, self);
}

void incline_view_bar_set_state(InclineViewBar *self, InclineViewState *state) {
  g_return_if_fail(INCLINE_IS_VIEW_BAR(self) && !self->shown);
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(on_viewport_changed), self);
}

static void incline_view_bar_dispose(GObject *object) {
  InclineViewBar *self = INCLINE_VIEW_BAR(object);
  g_clear_handle_id(&self->source, g_source_remove);
  g_clear_object(&self->parts);
  G_OBJECT_CLASS(incline_view_bar_parent_class)->dispose(object);
}

static void incline_view_bar_class_init(InclineViewBarClass *class) {
  G_OBJECT_CLASS(class)->dispose = incline_view_bar_dispose;
}

static void incline_view_bar_init(InclineViewBar *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
