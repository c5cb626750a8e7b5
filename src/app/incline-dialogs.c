#include "incline-dialogs.h"

#include "incline-describe-numbers.h"
#include "incline-guesses.h"
#include "incline-job.h"
#include "incline-relocation.h"
#include "incline-resources.h"
#include "incline-text.h"
#include "incline-tree-reader.h"

typedef struct {
  InclineGraph *project;
  InclineCompilerPurpose purpose;
  InclineCompilerAllowed *allowed;
  GStrv programs; /* NULL if there is nothing to run */
  guint n_commands;
  char *obstacle; /* then the reason */
} Question;

static const char question_key[] = "incline-question", job_key[] = "incline-question-job";

static void question_clear(gpointer data) {
  Question *question = data;
  incline_graph_unref(question->project);
  g_strfreev(question->programs);
  g_free(question->obstacle);
}

static void question_unref(gpointer question) {
  g_atomic_rc_box_release_full(question, question_clear);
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

static char *describe_purpose(const Question *question) {
  g_autofree char *database = make_printable(incline_tree_graph_get_database(question->project));
  guint n = question->n_commands;
  g_autofree char *number = incline_describe_number(n);
  if (question->purpose == INCLINE_TO_VERIFY)
    return g_strdup_printf(
        ngettext(
            "Incline will run the %s command in %s several times, to try cuts on a private copy, and to measure "
            "again when its files change. It writes nothing to the sources or the build. It will start:",
            "Incline will run the %s commands in %s several times, to try cuts on a private copy, and to measure "
            "again when their files change. It writes nothing to the sources or the build. It will start:",
            n),
        number, database);
  return g_strdup_printf(
      ngettext(
          "Incline will run the %s command in %s as a preprocessor, now and when its files change, and write nothing. It will start:",
          "Incline will run the %s commands in %s as a preprocessor, now and when their files change, and write nothing. It will start:",
          n),
      number, database);
}

static void list_programs(GtkBuilder *builder, const Question *question) {
  g_autoptr(GString) programs = g_string_new(NULL);
  for (char **program = question->programs; *program; program++) {
    g_autofree char *name = make_printable(*program);
    g_string_append_printf(programs, programs->len ? "\n%s" : "%s", name);
  }
  g_autofree char *text = describe_purpose(question);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "introduction")), text);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "programs")), programs->str);
}

static void explain_obstacle(GtkBuilder *builder, const Question *question) {
  g_autofree char *text = incline_text_for_label(question->obstacle);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "introduction")), text);
  gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "programs_frame")), FALSE);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "warning")),
                     _("The project can be reloaded without the compiler."));
  gtk_button_set_label(GTK_BUTTON(gtk_builder_get_object(builder, "run_button")), _("_Reload"));
}

static void read_programs(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Question *question = data;
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) programs =
      incline_tree_read_programs(question->project, &question->n_commands, cancellable, &error);
  if (!programs)
    question->obstacle = g_strdup(error->message);
  else if (!programs[0])
    question->obstacle = g_strdup(_("The compile database names no compiler like gcc or clang."));
  else
    question->programs = g_steal_pointer(&programs);
  g_task_return_boolean(task, TRUE);
}

static void on_programs_read(GObject *source, GAsyncResult *result, gpointer parent) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  Question *question = g_task_get_task_data(G_TASK(result));
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("compiler-dialog.ui"));
  if (question->programs)
    list_programs(builder, question);
  else
    explain_obstacle(builder, question);
  if (question->purpose == INCLINE_TO_VERIFY)
    gtk_window_set_title(GTK_WINDOW(gtk_builder_get_object(builder, "dialog")),
                         _("Verify with the Compiler"));
  GtkWindow *dialog = present(builder, parent);
  g_object_set_data_full(G_OBJECT(dialog), question_key, g_atomic_rc_box_acquire(question), question_unref);
  g_signal_connect_swapped(gtk_builder_get_object(builder, "run_button"), "clicked", G_CALLBACK(on_run),
                           dialog);
}

static void end_job(gpointer job) {
  incline_job_cancel(&(GCancellable *){job});
}

void incline_ask_to_run_compiler(GtkWindow *parent, const InclineGraph *project,
                                 InclineCompilerPurpose purpose, InclineCompilerAllowed *allowed) {
  g_return_if_fail(GTK_IS_WINDOW(parent) && incline_tree_graph_get_database(project) && allowed);
  Question *question = g_atomic_rc_box_new0(Question);
  *question = (Question){
      .project = incline_graph_ref((InclineGraph *)project), .purpose = purpose, .allowed = allowed};
  GCancellable *job = NULL;
  incline_job_run(&job, read_programs, question, question_unref, on_programs_read, parent);
  /* The next question ends this one, and so does closing the window. */
  g_signal_connect_object(parent, "destroy", G_CALLBACK(g_cancellable_cancel), job, G_CONNECT_SWAPPED);
  g_object_set_data_full(G_OBJECT(parent), job_key, job, end_job);
}

typedef struct {
  char *root;
  GtkEditable *entry;
  InclineIncludePathsChosen *chosen;
} PathsQuestion;

static void paths_question_free(gpointer question) {
  g_free(((PathsQuestion *)question)->root);
  g_free(question);
}

static void on_paths_applied(GtkWindow *dialog) {
  const PathsQuestion *question = g_object_get_data(G_OBJECT(dialog), question_key);
  g_auto(GStrv) names = g_strsplit(gtk_editable_get_text(question->entry), ";", -1);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **name = names; *name; name++) {
    g_strstrip(*name);
    g_autofree char *folder = g_canonicalize_filename(*name, question->root);
    if (**name)
      g_strv_builder_add(builder, folder);
  }
  g_auto(GStrv) folders = g_strv_builder_end(builder);
  question->chosen(gtk_window_get_transient_for(dialog), folders[0] ? (const char *const *)folders : NULL);
  gtk_window_destroy(dialog);
}

/* As the entry shows them: from the root where they lie in it. */
static char *join_folders(const char *const *folders, const char *root) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (; folders && *folders; folders++) {
    const char *within = incline_path_within(*folders, root), *name = within ? within : *folders;
    g_string_append_printf(text, "%s%s", text->len ? "; " : "", name[0] ? name : ".");
  }
  return make_printable(text->str);
}

void incline_ask_for_include_paths(GtkWindow *parent, const InclineGraph *tree,
                                   const char *const *present_folders, InclineIncludePathsChosen *chosen) {
  /* About as many as fit on two lines. */
  enum { FOLDERS_NAMED = 5 };
  g_return_if_fail(GTK_IS_WINDOW(parent) && tree && tree->sources_folder && chosen);
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("include-paths-dialog.ui"));
  PathsQuestion *question = g_new(PathsQuestion, 1);
  *question = (PathsQuestion){g_strdup(tree->sources_folder),
                              GTK_EDITABLE(gtk_builder_get_object(builder, "folders")), chosen};
  g_autofree char *given = join_folders(present_folders, tree->sources_folder);
  gtk_editable_set_text(question->entry, given);
  g_auto(GStrv) likely = incline_guesses_list_folders(tree, FOLDERS_NAMED);
  g_autofree char *names = join_folders((const char *const *)likely, tree->sources_folder);
  /* Translators: %s is a list of folders. */
  g_autofree char *hint = g_strdup_printf(_("Most of the guesses lead into these: %s"), names);
  g_object_set(gtk_builder_get_object(builder, "likely"), "label", hint, "visible", likely[0] != NULL, NULL);
  GtkWindow *dialog = present(builder, parent);
  g_object_set_data_full(G_OBJECT(dialog), question_key, question, paths_question_free);
  g_signal_connect_swapped(gtk_builder_get_object(builder, "apply_button"), "clicked",
                           G_CALLBACK(on_paths_applied), dialog);
}

void incline_ask_for_editor(GtkWindow *parent, GSettings *settings) {
  g_return_if_fail(GTK_IS_WINDOW(parent) && G_IS_SETTINGS(settings));
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("editor-dialog.ui"));
  GObject *entry = gtk_builder_get_object(builder, "command");
  g_settings_bind(settings, "editor-command", entry, "text", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(gtk_window_close), present(builder, parent));
}
