#include "incline-layout-switch.h"

#include "incline-go.h"
#include "incline-tree-reader.h"

/* GTK calls this whenever the menu is about to open. */
static void fill_menu(GtkMenuButton *menu_button, gpointer navigator) {
  g_autoptr(GMenu) menu = g_menu_new();
  for (InclineLayout layout = 0; layout < INCLINE_N_LAYOUTS; layout++) {
    const InclineLayoutInfo *info = incline_layout_get_info(layout);
    g_autofree char *action = g_strconcat("win.layout::", info->name, NULL);
    if (incline_go_has_layout(navigator, layout))
      g_menu_append(menu, _(info->title), action);
  }
  gtk_menu_button_set_menu_model(menu_button, G_MENU_MODEL(menu));
}

void incline_layout_switch_fill(GtkBox *box, GtkMenuButton *menu_button, InclineNavigator *navigator) {
  gtk_menu_button_set_create_popup_func(menu_button, fill_menu, navigator, NULL);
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

void incline_layout_switch_update(GtkBox *box, GtkMenuButton *menu_button, InclineNavigator *navigator) {
  const InclineShown *shown = incline_view_state_get(incline_navigator_get_state(navigator));
  if (!shown->document)
    return;
  const char *title =
      shown->picture.scene ? _(incline_layout_get_info(shown->layout.layout)->title) : _("Layout");
  if (g_strcmp0(title, gtk_menu_button_get_label(menu_button)) != 0)
    gtk_menu_button_set_label(menu_button, title);
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(box));
  for (InclineLayout layout = 0; layout < INCLINE_N_LAYOUTS; layout++) {
    gboolean is_possible = incline_go_has_layout(navigator, layout);
    gtk_widget_set_visible(button, is_possible || keeps_its_button(layout, shown));
    gtk_widget_set_sensitive(button, is_possible);
    button = gtk_widget_get_next_sibling(button);
  }
}
