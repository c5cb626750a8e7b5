#include "incline-help.h"

#include "incline-base.h"
#include "incline-layout.h"
#include "incline-resources.h"

typedef struct {
  const char *question, *answer;
} Topic;

static const Topic map_topics[] = {
    {N_("What am I looking at?"),
     N_("Each box is a file, and an arrow leads from a file to one that it includes. “Legend”, beneath the picture, "
        "explains the marks that are on show.")},
    {N_("How sure is an arrow?"),
     N_("A solid arrow is certain, and a dashed one is probable. The foot of the panel says where they come from. If "
        "a map came alone, “Locate…” takes its documentation or its sources and completes it.")},
    {N_("What does “iostream?” mean?"),
     N_("The map has no name for that box, so this name is a guess from sources of another version.")},
    {N_("Where is a file?"),
     N_("Type any part of its name. Enter steps through the matches, and Alt+Left goes back.")},
    {N_("Why is this header here?"),
     N_("Select it, and the panel shows the chain of includes that brings it in. Shift+click traces a chain from the "
        "selected file to another.")},
    {N_("How do I read the Tree?"),
     N_("Each file stands beneath the one that brings it in. “×3” counts all its includers, and “12%” is the share of "
        "all lines that comes in only through it. Click a triangle or a “+4” to unfold what is behind it.")},
    {N_("How do I get rid of a header?"),
     N_("A header stays until every way to it is gone. “All the Ways”, beside its chain, draws just those and marks the fewest includes to cut.")},
    {N_("How do I see another file’s graph?"),
     N_("Double-click it to open its own graph. Ctrl+I switches between what it includes and what includes it.")},
    {N_("How do I share a picture?"),
     N_("“Export…” saves it as PNG, SVG or PDF with what is selected, and Ctrl+Shift+C copies it.")},
};

static const Topic project_topics[] = {
    {N_("What can I open?"),
     N_("One of Doxygen’s maps or its whole HTML folder, a folder of sources, or a compile_commands.json.")},
    {N_("How do the folders depend on each other?"),
     N_("In the Matrix, a cell counts the includes from the folder of its row to the folder of its column. "
        "Pink ones lead to a higher layer. Click a folder in the list of files to see only its inside.")},
    {N_("Which headers cost most?"),
     N_("“Headers” lists for each file the sources that a change to it rebuilds, and all that it pulls in.")},
    {N_("Which includes should go?"),
     N_("“Cuts” lists them by what removing each saves. Select one and press Delete to see what would change; Ctrl+Z "
        "takes that back. Incline never edits a file.")},
    {N_("Does the code still compile?"),
     N_("With a compile database, “Verify Cuts…” beneath the Cuts table tries them on a private copy. “Save Patch…” "
        "then writes those that pass as a diff.")},
    {N_("Is my work kept?"),
     N_("Yes. An input opens as you left it, with its located folder and its what-if. “Start Afresh”, in the bar that "
        "says so, opens it as if it were new.")},
    {N_("What did a change do?"),
     N_("Open the new version, and choose the old one with “Compare With…” in the menu.")},
};

static void add_label(GtkBox *page, const char *text, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);
  gtk_widget_add_css_class(label, css_class);
  gtk_box_append(page, label);
}

static void add_topic(GtkBox *page, Topic topic) {
  add_label(page, _(topic.question), "heading");
  add_label(page, _(topic.answer), "answer");
}

void incline_help_show(GtkWindow *parent) {
  /* It stays open beside the window, so asking again only raises it. */
  static GtkWindow *window;
  if (window) {
    gtk_window_present(window);
    return;
  }
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("help.ui"));
  GtkBox *page = GTK_BOX(gtk_builder_get_object(builder, "page"));
  add_label(page, _("Reading a Map"), "chapter");
  for (guint i = 0; i < G_N_ELEMENTS(map_topics); i++)
    add_topic(page, map_topics[i]);
  add_label(page, _("Layouts"), "chapter");
  for (InclineLayout layout = 0; layout < INCLINE_N_LAYOUTS; layout++)
    add_topic(page,
              (Topic){incline_layout_get_info(layout)->title, incline_layout_get_info(layout)->summary});
  add_label(page, _("Whole Projects"), "chapter");
  for (guint i = 0; i < G_N_ELEMENTS(project_topics); i++)
    add_topic(page, project_topics[i]);
  window = GTK_WINDOW(gtk_builder_get_object(builder, "help"));
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(g_nullify_pointer), &window);
  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}
