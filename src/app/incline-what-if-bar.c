#include "incline-what-if-bar.h"

#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-resources.h"
#include "incline-widgets.h"

/* The bar names so many; the checklist has them all. */
enum { MOST_LISTED = 200 };

struct _InclineWhatIfBar {
  GtkBox parent;
  const InclineShown *shown;
  GtkLabel *summary; /* built when first wanted, like the list */
  GtkBox *list;
};

G_DEFINE_FINAL_TYPE(InclineWhatIfBar, incline_what_if_bar, GTK_TYPE_BOX)

static void build(InclineWhatIfBar *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("what-if-bar.ui"));
  self->summary = GTK_LABEL(gtk_builder_get_object(builder, "summary"));
  self->list = GTK_BOX(gtk_builder_get_object(builder, "list"));
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "caveat")), incline_describe_cut_caveat());
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "content")));
}

static GtkWidget *button_new(GtkWidget *child, const char *action, guint edge, const char *name) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE, "focus-on-click",
                                   FALSE, "action-target", g_variant_new_uint32(edge), "action-name", action,
                                   "tooltip-text", name, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static GtkWidget *cut_new(const InclineGraph *graph, guint edge) {
  g_autofree char *from = incline_describe_name(graph, graph->edges[edge].from, FALSE);
  g_autofree char *to = incline_describe_name(graph, graph->edges[edge].to, FALSE);
  g_autofree char *text = g_strdup_printf("%s → %s", from, to);
  g_autofree char *include = incline_describe_include(graph, edge);
  /* Translators: %s is an include that has been struck out. */
  g_autofree char *restore = g_strdup_printf(_("Take %s back in"), text);
  GtkWidget *cut = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(cut, "cut");
  gtk_box_append(GTK_BOX(cut), button_new(gtk_label_new(text), "win.show-project-include", edge, include));
  gtk_box_append(GTK_BOX(cut), button_new(gtk_image_new_from_icon_name("window-close-symbolic"),
                                          "win.strike-out-include", edge, restore));
  return cut;
}

/* The latest comes first, where it is in view. */
static void list_cuts(InclineWhatIfBar *self, const InclineMask *mask) {
  incline_widget_drop_focus(GTK_WIDGET(self->list));
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->list)));)
    gtk_box_remove(self->list, old);
  for (guint i = mask->removed->len - MIN(mask->removed->len, MOST_LISTED); i < mask->removed->len; i++)
    gtk_box_prepend(self->list,
                    cut_new(self->shown->project_or_map->graph, g_array_index(mask->removed, guint, i)));
}

static void on_state_changed(InclineWhatIfBar *self, InclineChange changes) {
  const InclineShown *shown = self->shown;
  if (!(changes & (INCLINE_CHANGE_WHAT_IF | INCLINE_CHANGE_PROJECT | INCLINE_CHANGE_DOCUMENT)))
    return;
  const InclineMask *mask = shown->project_or_map->analysis->mask;
  gboolean visible = incline_mask_removes_any(mask) && !incline_shown_is_comparison(shown);
  if (!visible)
    incline_widget_drop_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), visible);
  if (!visible)
    return;
  if (!self->summary)
    build(self);
  g_autofree char *text = incline_describe_what_if(mask->removed->len, *shown->saving);
  gtk_label_set_text(self->summary, text);
  list_cuts(self, mask);
}

void incline_what_if_bar_set_state(InclineWhatIfBar *self, InclineViewState *state) {
  g_return_if_fail(INCLINE_IS_WHAT_IF_BAR(self) && !self->shown);
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
}

static void incline_what_if_bar_class_init(InclineWhatIfBarClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "whatif");
}

static void incline_what_if_bar_init(InclineWhatIfBar *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
