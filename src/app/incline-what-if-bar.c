#include "incline-what-if-bar.h"

#include "incline-describe-cuts.h"
#include "incline-describe-verdicts.h"
#include "incline-describe.h"
#include "incline-patch.h"
#include "incline-resources.h"
#include "incline-shared-lines.h"
#include "incline-widgets.h"

/* The bar names so many; the checklist has them all. */
enum { MOST_LISTED = 200 };

struct _InclineWhatIfBar {
  GtkBox parent;
  const InclineShown *shown;

  /* Built when first wanted. */
  GtkLabel *summary, *caveat;
  GtkBox *list;
  GtkWidget *verify_button, *patch_button;
};

G_DEFINE_FINAL_TYPE(InclineWhatIfBar, incline_what_if_bar, GTK_TYPE_BOX)

static void build(InclineWhatIfBar *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("what-if-bar.ui"));
  self->summary = GTK_LABEL(gtk_builder_get_object(builder, "summary"));
  self->list = GTK_BOX(gtk_builder_get_object(builder, "list"));
  self->caveat = GTK_LABEL(gtk_builder_get_object(builder, "caveat"));
  self->verify_button = GTK_WIDGET(gtk_builder_get_object(builder, "verify_button"));
  self->patch_button = GTK_WIDGET(gtk_builder_get_object(builder, "patch_button"));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "content")));
}

static GtkWidget *button_new(GtkWidget *child, const char *action, guint edge, const char *name) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE, "focus-on-click",
                                   FALSE, "action-target", g_variant_new_uint32(edge), "action-name", action,
                                   "tooltip-text", name, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static GtkWidget *change_new(const InclineGraph *graph, guint edge) {
  gboolean is_added = graph->edges[edge].mark == INCLINE_MARK_ADDED;
  g_autofree char *from = incline_describe_name(graph, graph->edges[edge].from, FALSE);
  g_autofree char *to = incline_describe_name(graph, graph->edges[edge].to, FALSE);
  g_autofree char *text = g_strdup_printf(is_added ? "+ %s → %s" : "%s → %s", from, to);
  g_autofree char *include = incline_describe_include(graph, edge);
  /* Translators: %s is an include that has been struck out. */
  g_autofree char *restore =
      is_added ? g_strdup(_("Do not add this include")) : g_strdup_printf(_("Take %s back in"), text);
  GtkWidget *cut = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(cut, "cut");
  gtk_box_append(GTK_BOX(cut), button_new(gtk_label_new(text), "win.show-project-include", edge, include));
  gtk_box_append(GTK_BOX(cut), button_new(gtk_image_new_from_icon_name("window-close-symbolic"),
                                          "win.strike-out-include", edge, restore));
  return cut;
}

/* The latest cut comes first, where it is in view, and what is added last. */
static void list_cuts(InclineWhatIfBar *self, const GArray *cuts) {
  incline_widget_drop_focus(GTK_WIDGET(self->list));
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->list)));)
    gtk_box_remove(self->list, old);
  for (guint i = cuts->len - MIN(cuts->len, MOST_LISTED); i < cuts->len; i++)
    gtk_box_prepend(self->list,
                    change_new(self->shown->project_or_map->graph, g_array_index(cuts, guint, i)));
  const InclineGraph *graph = self->shown->project_or_map->graph;
  guint n_added = graph->n_edges - incline_document_get_graph_as_read(self->shown->project_or_map)->n_edges;
  for (guint edge = 0, n_listed = 0; n_listed < MIN(n_added, MOST_LISTED); edge++)
    if (graph->edges[edge].mark == INCLINE_MARK_ADDED) {
      gtk_box_append(self->list, change_new(graph, edge));
      n_listed++;
    }
}

static char *describe_unverified(const InclineShown *shown, const GArray *cuts) {
  guint n = 0;
  for (guint i = 0; i < cuts->len; i++)
    n += incline_patch_get_verdict(shown, shown->project_or_map->graph, g_array_index(cuts, guint, i))
             ->reason != NULL;
  if (n == 0)
    return g_strdup(incline_describe_cut_caveat());
  return incline_describe_count(
      ngettext("%s include of this what-if did not pass verifying. Select it to see why.",
               "%s includes of this what-if did not pass verifying. Select one to see why.", n),
      n);
}

static void show_summary(InclineWhatIfBar *self, const GArray *cuts) {
  const InclineShown *shown = self->shown;
  gboolean is_patch = incline_patch_is_what_if(shown);
  g_autofree char *text = is_patch ? incline_describe_patch(shown->verdicts)
                                   : incline_describe_what_if(cuts->len, *shown->saving);
  gtk_label_set_text(self->summary, text);
  g_autofree char *caveat =
      is_patch ? g_strdup(incline_describe_patch_caveat()) : describe_unverified(shown, cuts);
  gtk_label_set_text(self->caveat, caveat);
  incline_set_visible(self->verify_button, !is_patch && incline_shown_can_be_measured(shown));
  incline_set_visible(self->patch_button, is_patch);
}

static void on_state_changed(InclineWhatIfBar *self, InclineChange changes) {
  const InclineShown *shown = self->shown;
  const InclineChange of_list = INCLINE_CHANGE_WHAT_IF | INCLINE_CHANGE_PROJECT | INCLINE_CHANGE_DOCUMENT;
  if (!(changes & (of_list | INCLINE_CHANGE_VERDICTS | INCLINE_CHANGE_SHOWING)))
    return;
  const InclineMask *mask = shown->project_or_map->analysis->mask;
  gboolean visible = incline_mask_removes_any(mask) && !incline_shown_is_comparison(shown);
  incline_set_visible(self, visible);
  if (!visible)
    return;
  if (!self->summary)
    build(self);
  g_autoptr(GArray) cuts = incline_shared_lines_list_cuts(shown->project_or_map->graph, mask->removed);
  show_summary(self, cuts);
  if (changes & of_list)
    list_cuts(self, cuts);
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
