#include "incline-shortcuts.h"

#include "incline-base.h"
#include "incline-resources.h"

void incline_shortcuts_install(GtkApplication *application) {
  static const struct {
    const char *action, *keys[4];
  } accelerators[] = {
      {"app.quit", {"<Control>q"}},
      {"app.new-window", {"<Control>n"}},
      {"app.help", {"F1"}},
      {"window.close", {"<Control>w"}},
      {"win.shortcuts", {"<Control>question"}},
      {"win.open", {"<Control>o"}},
      {"win.open-folder", {"<Control><Shift>o"}},
      {"win.reload", {"F5", "<Control>r"}},
      {"win.export", {"<Control>e"}},
      {"win.copy-picture", {"<Control><Shift>c"}},
      {"win.search", {"<Control>f"}},
      {"win.quick-open", {"<Control>p"}},
      {"win.back", {"<Alt>Left"}},
      {"win.forward", {"<Alt>Right"}},
      {"win.close-folder", {"<Alt>Up"}},
      {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
      {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
      {"win.zoom-fit", {"<Control>0"}},
      {"win.zoom-original", {"<Control>1"}},
      {"win.layout::recorded", {"F2"}},
      {"win.layout::tree", {"F7"}},
      {"win.layout::matrix", {"F8"}},
      {"win.layout::overview", {"F3"}},
      {"win.focus", {"F4"}},
      {"win.show-sidebar", {"F9"}},
      {"win.show-panel", {"<Shift>F9"}},
      {"win.trace", {"<Control>t"}},
      {"win.show-ways", {"<Control><Shift>t"}},
      {"win.open-documentation", {"<Control>d"}},
      {"win.open-in-editor", {"<Control>Return"}},
      {"win.switch-direction", {"<Control>i"}},
      {"win.transitive", {"<Control>l"}},
      {"win.hide-system", {"<Control>h"}},
      {"win.hide-implied", {"<Control><Shift>h"}},
      {"win.show-minimap", {"<Control>m"}},
      {"win.project-page::folders", {"<Alt>1"}},
      {"win.project-page::headers", {"<Alt>2"}},
      {"win.show-cuts", {"<Alt>3"}},
      {"win.project-page::cycles", {"<Alt>4"}},
  };
  for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(application, accelerators[i].action, accelerators[i].keys);
}

/* One without keys is a heading. */
static const struct {
  const char *text, *keys;
} lines[] = {
    {N_("Walk the Graph"), NULL},
    {N_("Follow an arrow"), "Up Down"},
    {N_("Move along the row"), "Left Right"},
    {N_("In a Tree: fold or unfold"), "Left Right"},
    {N_("Select the root"), "Home"},
    {N_("Search; or just type"), "<Control>f"},
    {N_("Next or previous match"), "Return <Shift>Return"},
    {N_("Back or forward"), "<Alt>Left <Alt>Right"},
    {N_("Close, return or clear"), "Escape"},

    {N_("The Selected File"), NULL},
    {N_("Open its own map"), "Return"},
    {N_("Focus on it, or return"), "space F4"},
    {N_("Trace a chain from it"), "<Control>t"},
    {N_("Show all the ways to it"), "<Control><Shift>t"},
    {N_("Open it in the editor"), "<Control>Return"},
    {N_("Open its documentation"), "<Control>d"},
    {N_("Copy its name"), "<Control>c"},
    {N_("Show its menu"), "<Shift>F10"},

    {N_("The Selected Include"), NULL},
    {N_("Strike it out, or take it back"), "Delete"},
    {N_("Undo striking out"), "<Control>z"},
    {N_("Go to its line"), "Return"},
    {N_("Copy its file and line"), "<Control>c"},

    {N_("The Project"), NULL},
    {N_("Go to a file of the project"), "<Control>p"},
    {N_("Folders, headers, cuts or cycles"), "<Alt>1...4"},
    {N_("Open the selected folder"), "Return"},
    {N_("Close the folder around it"), "<Alt>Up"},

    {N_("View"), NULL},
    {N_("Recorded, Tree or Overview"), "F2 F7 F3"},
    {N_("Matrix of a project’s folders"), "F8"},
    {N_("Zoom in or out"), "plus minus"},
    {N_("Fit the whole map"), "0"},
    {N_("Full size"), "1"},
    {N_("Pan"), "<Control>Left <Control>Right"},
    {N_("Highlight everything reachable"), "<Control>l"},
    {N_("Hide system headers"), "<Control>h"},
    {N_("Hide implied includes"), "<Control><Shift>h"},
    {N_("Minimap"), "<Control>m"},

    {N_("The Window"), NULL},
    {N_("Open a map"), "<Control>o"},
    {N_("Open a folder"), "<Control><Shift>o"},
    {N_("Switch includes / included by"), "<Control>i"},
    {N_("Reload"), "F5"},
    {N_("Export a picture"), "<Control>e"},
    {N_("Copy the picture"), "<Control><Shift>c"},
    {N_("Left or right pane"), "F9 <Shift>F9"},
    {N_("Help"), "F1"},
    {N_("Close the window"), "<Control>w"},
};

void incline_shortcuts_show(GtkWindow *parent) {
  g_autoptr(GtkSizeGroup) key_column = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("shortcuts.ui"));
  GtkGrid *section = NULL;
  for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", _(lines[i].text), "xalign", 0.0, "wrap", TRUE, NULL);
    if (lines[i].keys) {
      GtkWidget *keys = gtk_shortcut_label_new(lines[i].keys);
      gtk_size_group_add_widget(key_column, keys);
      gtk_grid_attach(section, keys, 0, i, 1, 1);
      gtk_grid_attach(section, label, 1, i, 1, 1);
    } else {
      section = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 18, "valign", GTK_ALIGN_START,
                             NULL);
      gtk_flow_box_append(GTK_FLOW_BOX(gtk_builder_get_object(builder, "sections")), GTK_WIDGET(section));
      gtk_widget_add_css_class(label, "heading");
      gtk_grid_attach(section, label, 0, i, 2, 1);
    }
  }
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}
