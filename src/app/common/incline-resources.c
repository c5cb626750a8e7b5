#include "incline-resources.h"

GMenuModel *incline_load_menu(const char *id) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("menus.ui"));
  return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, id)));
}

static void create_menu(GtkMenuButton *button, gpointer id) {
  if (gtk_menu_button_get_menu_model(button))
    return;
  g_autoptr(GMenuModel) model = incline_load_menu(id);
  gtk_menu_button_set_menu_model(button, model);
}

void incline_menu_button_load_lazily(GtkMenuButton *button, const char *id) {
  gtk_menu_button_set_create_popup_func(button, create_menu, (gpointer)id, NULL);
}
