#include "incline-dialogs.h"

#include "incline-resources.h"
#include "incline-text.h"
#include "incline-tree-reader.h"

typedef struct {
  GStrv programs;
  InclineCompilerAllowed *allowed;
} Question;

static const char question_key[] = "incline-question";

static void question_free(gpointer question) {
  g_strfreev(((Question *)question)->programs);
  g_free(question);
}

static void on_run(GtkWindow *dialog) {
  const Question *question = g_object_get_data(G_OBJECT(dialog), question_key);
  question->allowed(gtk_window_get_transient_for(dialog), question->programs);
  gtk_window_destroy(dialog);
}

static GtkWindow *present(GtkBuilder *builder, GtkWindow *parent) {
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
  g_object_set(dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, "resizable",
               FALSE, NULL);
  gtk_window_present(dialog);
  return dialog;
}

static char *make_printable(const char *path) {
  g_autofree char *name = g_filename_display_name(path);
  return incline_text_printable(name);
}

void incline_ask_to_run_compiler(GtkWindow *parent, const InclineGraph *project,
                                 InclineCompilerAllowed *allowed) {
  g_return_if_fail(GTK_IS_WINDOW(parent) && incline_tree_graph_get_database(project) && allowed);
  guint n_commands = 0;
  Question *question = g_new(Question, 1);
  *question = (Question){incline_tree_graph_list_programs(project, &n_commands), allowed};
  g_autoptr(GString) programs = g_string_new(NULL);
  for (char **program = question->programs; *program; program++) {
    g_autofree char *name = make_printable(*program);
    g_string_append_printf(programs, programs->len ? "\n%s" : "%s", name);
  }
  g_autofree char *database = make_printable(incline_tree_graph_get_database(project));
  g_autofree char *text = g_strdup_printf(
      ngettext("Incline will run the %u command in %s as a preprocessor, and write nothing. It starts:",
               "Incline will run the %u commands in %s as a preprocessor, and write nothing. They start:",
               n_commands),
      n_commands, database);

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("compiler-dialog.ui"));
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "introduction")), text);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "programs")), programs->str);
  GtkWindow *dialog = present(builder, parent);
  g_object_set_data_full(G_OBJECT(dialog), question_key, question, question_free);
  g_signal_connect_swapped(gtk_builder_get_object(builder, "run_button"), "clicked", G_CALLBACK(on_run),
                           dialog);
}

void incline_ask_for_editor(GtkWindow *parent, GSettings *settings) {
  g_return_if_fail(GTK_IS_WINDOW(parent) && G_IS_SETTINGS(settings));
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("editor-dialog.ui"));
  GObject *entry = gtk_builder_get_object(builder, "command");
  g_settings_bind(settings, "editor-command", entry, "text", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(gtk_window_close), present(builder, parent));
}
