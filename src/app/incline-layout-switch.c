#include "incline-layout-switch.h"

#include "incline-go.h"
#include "incline-tree-reader.h"

void incline_layout_switch_fill(GtkBox *box) {
  for (InclineLayout layout = 0; layout < INCLINE_N_LAYOUTS; layout++) {
    const InclineLayoutInfo *info = incline_layout_get_info(layout);
    gtk_box_append(box, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(info->title), "tooltip-text",
                                     _(info->summary), "focus-on-click", FALSE, "action-target",
                                     g_variant_new_string(info->name), "action-name", "win.layout", NULL));
  }
}

/* A close-up comes and goes with the selection, and Recorded with each step through a Doxygen folder. Their
 * buttons stay meanwhile, so that the others do not jump. */
static gboolean keeps_its_button(InclineLayout layout, const InclineShown *shown) {
  if (layout == INCLINE_LAYOUT_RECORDED)
    return !incline_graph_is_tree(shown->project_or_map->graph);
  return incline_layout_get_info(layout)->is_close_up;
}

void incline_layout_switch_update(GtkBox *box, InclineNavigator *navigator) {
  const InclineShown *shown = incline_view_state_get(incline_navigator_get_state(navigator));
  if (!shown->document)
    return;
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(box));
  for (InclineLayout layout = 0; layout < INCLINE_N_LAYOUTS; layout++) {
    gboolean is_possible = incline_go_has_layout(navigator, layout);
    gtk_widget_set_visible(button, is_possible || keeps_its_button(layout, shown));
    gtk_widget_set_sensitive(button, is_possible);
    button = gtk_widget_get_next_sibling(button);
  }
}
