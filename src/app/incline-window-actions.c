#include "incline-window-actions.h"

#include "incline-application.h"
#include "incline-chain-text.h"
#include "incline-chooser.h"
#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-dialogs.h"
#include "incline-go.h"
#include "incline-job.h"
#include "incline-map-set.h"
#include "incline-needs.h"
#include "incline-shortcuts.h"
#include "incline-text.h"
#include "incline-what-if-requests.h"
#include "incline-window-private.h"

/* By InclineTab. */
static const char *const tab_names[] = {"folders", "headers", "cuts", "cycles"};

/* Inputs. */

static const char *get_path(InclineWindow *self) {
  const InclineReading *reading = incline_navigator_get_reading(self->navigator, INCLINE_OPEN_MAP);
  reading = reading ? reading : incline_navigator_get_reading(self->navigator, INCLINE_OPEN_PROJECT);
  return reading ? reading->path : NULL;
}

/* NULL, with a message, if it has none. */
static char *get_local_path(InclineWindow *self, GFile *file) {
  g_autoptr(GError) error = NULL;
  char *path = incline_file_get_local_path(file, &error);
  if (!path)
    incline_view_state_report(self->state, error->message);
  return path;
}

static void on_input_chosen(gpointer self, GFile *file) {
  incline_window_open(self, file, NULL);
}

static void on_inputs_chosen(gpointer self, GFile **files, guint n_files) {
  incline_application_open_from(self, files, n_files);
}

static void open_file(InclineWindow *self) {
  incline_choose_inputs(GTK_WINDOW(self), _("Open Map"), get_path(self), on_inputs_chosen, self);
}

static void open_folder(InclineWindow *self) {
  incline_choose_folder(GTK_WINDOW(self), _("Open a Folder of Documentation or Sources"), on_input_chosen,
                        self);
}

static void open_uri(InclineWindow *self, GVariant *uri) {
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  incline_window_open(self, file, NULL);
}

static void open_project(InclineWindow *self) {
  g_object_set(self->split_view, "shows-sidebar", TRUE, NULL);
  incline_go_to_project_of_map(self->navigator);
}

static void read_with_folder(InclineWindow *self, const char *path, gboolean holds_sources) {
  incline_go_with_folder(self->navigator, path, holds_sources);
  self->afterwards.sum_up_sources = holds_sources;
}

static void look_for_sources(GTask *task, gpointer source, gpointer path, GCancellable *cancellable) {
  g_task_return_boolean(task, incline_input_classify(path) >= INCLINE_INPUT_SOURCES);
}

static void on_looked_for_sources(GObject *source, GAsyncResult *result, gpointer self) {
  g_autoptr(GError) error = NULL;
  gboolean holds_sources = g_task_propagate_boolean(G_TASK(result), &error);
  if (!error)
    read_with_folder(self, g_task_get_task_data(G_TASK(result)), holds_sources);
}

static void on_located(gpointer window, GFile *folder) {
  InclineWindow *self = window;
  g_autofree char *path = get_local_path(self, folder);
  if (!path)
    return;
  if (self->shown->project) {
    read_with_folder(self, path, TRUE);
    return;
  }
  g_autoptr(GCancellable) job = NULL;
  incline_job_run(&job, look_for_sources, g_steal_pointer(&path), g_free, on_looked_for_sources, self);
  /* The folder was chosen for the map on show, and means nothing to the next. */
  g_signal_connect_object(self->navigator, "leaving", G_CALLBACK(g_cancellable_cancel), job,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self, "destroy", G_CALLBACK(g_cancellable_cancel), job, G_CONNECT_SWAPPED);
}

static void locate(InclineWindow *self) {
  incline_choose_folder(GTK_WINDOW(self),
                        self->shown->project ? _("Locate the Sources")
                                             : _("Locate the Documentation or the Sources"),
                        on_located, self);
}

static void use_sources(InclineWindow *self) {
  read_with_folder(self, self->shown->document->offered_sources, TRUE);
}

static void flip(InclineWindow *self) {
  incline_go_to_flipped(self->navigator);
}

static void on_measuring_allowed(GtkWindow *window, GStrv programs) {
  incline_go_with_compiler(INCLINE_WINDOW(window)->navigator, (const char *const *)programs);
}

static void measure(InclineWindow *self) {
  incline_ask_to_run_compiler(GTK_WINDOW(self), self->shown->project->graph, INCLINE_TO_MEASURE,
                              on_measuring_allowed);
}

static void start_verifying(GtkWindow *window, InclineVerifyScope scope, GStrv programs) {
  if (programs)
    incline_verifier_start(INCLINE_WINDOW(window)->verifier, scope, (const char *const *)programs);
  else
    on_measuring_allowed(window, NULL);
}

static void on_verifying_cuts_allowed(GtkWindow *window, GStrv programs) {
  start_verifying(window, INCLINE_VERIFY_BEST_CUTS, programs);
}

static void on_verifying_what_if_allowed(GtkWindow *window, GStrv programs) {
  start_verifying(window, INCLINE_VERIFY_WHAT_IF, programs);
}

static void verify_cuts(InclineWindow *self) {
  incline_ask_to_run_compiler(GTK_WINDOW(self), self->shown->project->graph, INCLINE_TO_VERIFY,
                              on_verifying_cuts_allowed);
}

static void verify_what_if(InclineWindow *self) {
  incline_ask_to_run_compiler(GTK_WINDOW(self), self->shown->project->graph, INCLINE_TO_VERIFY,
                              on_verifying_what_if_allowed);
}

static void save_patch(InclineWindow *self) {
  incline_exporter_save_patch(self->exporter, self->shown->verdicts);
}

static void on_include_paths_chosen(GtkWindow *window, const char *const *folders) {
  InclineWindow *self = INCLINE_WINDOW(window);
  const InclineReading *present = incline_navigator_get_reading(self->navigator, INCLINE_OPEN_PROJECT);
  if (!present)
    return;
  InclineReading reading = incline_reading_without_compiler(present);
  reading.options.include_folders = folders;
  incline_navigator_reread(self->navigator, INCLINE_OPEN_PROJECT, &reading);
}

static void give_include_paths(InclineWindow *self) {
  const InclineReading *reading = incline_navigator_get_reading(self->navigator, INCLINE_OPEN_PROJECT);
  incline_ask_for_include_paths(GTK_WINDOW(self), self->shown->project->graph,
                                reading->options.include_folders, on_include_paths_chosen);
}

static void reload(InclineWindow *self) {
  if (self->shown->project && self->shown->project->graph->origins & INCLINE_ORIGIN_COMPILER)
    measure(self);
  else
    incline_navigator_reload(self->navigator);
}

static void start_afresh(InclineWindow *self) {
  incline_resume_start_afresh(self->resume);
}

static void exclude(InclineWindow *self, GVariant *globs) {
  incline_go_without(self->navigator, g_variant_get_string(globs, NULL));
}

static void on_old_version_chosen(gpointer window, GFile *file) {
  InclineWindow *self = window;
  g_autofree char *path = get_local_path(self, file);
  if (path)
    incline_go_to_comparison(self->navigator, path);
}

static void compare(InclineWindow *self) {
  if (!self->shown->project)
    incline_choose_input(GTK_WINDOW(self), _("Compare With Another Map"), get_path(self),
                         on_old_version_chosen, self);
  else
    incline_choose_folder(GTK_WINDOW(self),
                          _("Choose a Checkout of the Older Version, as Made by “git worktree add”"),
                          on_old_version_chosen, self);
}

static gboolean is_map_of_set(const InclineShown *shown, GVariant *index) {
  const InclineMapSet *set = incline_shown_get_map_set(shown);
  return set && g_variant_get_uint32(index) < set->maps->len;
}

static void show_map(InclineWindow *self, GVariant *index) {
  if (is_map_of_set(self->shown, index))
    incline_go_to_map(self->navigator, g_variant_get_uint32(index));
}

static void compare_with_map(InclineWindow *self, GVariant *index) {
  if (is_map_of_set(self->shown, index))
    incline_go_to_comparison_with_map(self->navigator, g_variant_get_uint32(index));
}

static void show_comparison(InclineWindow *self) {
  incline_go_to_comparison(self->navigator, NULL);
}

static void end_comparison(InclineWindow *self) {
  incline_navigator_end_comparison(self->navigator);
}

/* The view. */

static void go_back(InclineWindow *self) {
  incline_navigator_step(self->navigator, INCLINE_BACK);
}

static void go_forward(InclineWindow *self) {
  incline_navigator_step(self->navigator, INCLINE_FORWARD);
}

static void zoom_in(InclineWindow *self) {
  incline_viewport_zoom(self->viewport, incline_viewport_get_scale(self->viewport) * INCLINE_ZOOM_STEP, NULL);
}

static void zoom_out(InclineWindow *self) {
  incline_viewport_zoom(self->viewport, incline_viewport_get_scale(self->viewport) / INCLINE_ZOOM_STEP, NULL);
}

static void zoom_fit(InclineWindow *self) {
  incline_viewport_fit(self->viewport);
}

/* From far out, the selection is the likeliest thing that the user wants to read. */
static void zoom_original(InclineWindow *self) {
  const InclineScene *scene = self->shown->picture.scene;
  gboolean in_view = incline_scene_shows(scene, self->shown->selection.node) &&
                     incline_rect_overlaps(incline_viewport_get_visible(self->viewport),
                                           scene->boxes[self->shown->selection.node]);
  incline_viewport_zoom(self->viewport, 1, NULL);
  if (in_view)
    incline_viewport_reveal(self->viewport, scene->boxes[self->shown->selection.node]);
}

/* The navigator, for a request after which the canvas is to have the keyboard focus. */
static InclineNavigator *then_focus_canvas(InclineWindow *self) {
  self->afterwards.focus_canvas = TRUE;
  return self->navigator;
}

static void choose_layout(InclineWindow *self, GVariant *name) {
  InclineLayout layout = INCLINE_LAYOUT_RECORDED;
  if (!incline_layout_parse(g_variant_get_string(name, NULL), &layout) ||
      !incline_go_has_layout(self->navigator, layout))
    return;
  if (layout == INCLINE_LAYOUT_OVERVIEW && self->shown->project && incline_go_has_what_if(self->shown)) {
    incline_go_to_what_if(then_focus_canvas(self));
    return;
  }
  gboolean is_for_a_map = incline_go_has_layout(self->navigator, INCLINE_LAYOUT_RECORDED);
  if (is_for_a_map && incline_layout_get_info(layout)->opens_maps) {
    g_settings_set_value(self->settings, "layout", name);
    incline_navigator_set_map_layout(self->navigator, layout);
  }
  incline_go_to_layout(then_focus_canvas(self), layout);
}

static void focus_here(InclineWindow *self) {
  incline_go_to_layout(then_focus_canvas(self), INCLINE_LAYOUT_FOCUS);
}

/* The search that found the header ends, or its matches would hide the advice and dim the ways. */
static void show_ways(InclineWindow *self) {
  incline_panel_end_search(self->panel);
  incline_go_to_ways(then_focus_canvas(self));
}

static void toggle_focus(InclineWindow *self) {
  if (incline_showing_is_close_up(self->shown->showing.kind))
    incline_go_out(then_focus_canvas(self));
  else
    focus_here(self);
}

static void focus_canvas(InclineWindow *self) {
  if (self->shown->picture.scene)
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
  else
    incline_go_out(then_focus_canvas(self));
}

static void toggle_branch(InclineWindow *self, GVariant *node) {
  incline_go_toggle_fold(self->navigator, g_variant_get_uint32(node), INCLINE_FOLD_OF_BRANCH);
}

static void toggle_unnamed(InclineWindow *self, GVariant *node) {
  incline_go_toggle_fold(self->navigator, g_variant_get_uint32(node), INCLINE_FOLD_OF_UNNAMED);
}

static void toggle_group(InclineWindow *self, GVariant *key) {
  incline_go_toggle_group(self->navigator, g_variant_get_string(key, NULL));
}

/* In the project's table, or else in the picture. `typed` may be NULL. */
static void begin_search(InclineWindow *self, const char *typed) {
  gboolean filters = self->sidebar && (!self->shown->picture.scene || self->shown->document->folders);
  g_object_set(self->split_view, filters ? "shows-sidebar" : "shows-panel", TRUE, NULL);
  if (filters && self->shown->tab == INCLINE_TAB_CYCLES)
    incline_view_state_set_lists_cycles(self->state, FALSE);
  if (filters)
    incline_sidebar_begin_search(self->sidebar, typed);
  else
    incline_panel_begin_search(self->panel, typed);
}

static void search(InclineWindow *self) {
  begin_search(self, NULL);
}

static void search_for(InclineWindow *self, GVariant *typed) {
  begin_search(self, g_variant_get_string(typed, NULL));
}

/* Undoes one thing at a time, the most fleeting first. */
static void escape(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  gboolean leaves_table_of_map =
      !shown->picture.scene && !shown->project && incline_selection_is_empty(shown->selection);
  incline_banner_hide(self->message);
  if (shown->picture.scene)
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
  if (incline_panel_end_search(self->panel))
    return;
  /* Among all the ways, the panel has its advice only while nothing is selected. */
  gboolean returns_to_advice = shown->layout.ways && !incline_selection_is_empty(shown->selection);
  if ((incline_showing_is_close_up(shown->showing.kind) && !returns_to_advice) || leaves_table_of_map)
    incline_go_out(then_focus_canvas(self));
  else
    incline_view_state_select(self->state, INCLINE_NONE, 0);
}

static void export(InclineWindow *self) {
  if (self->shown->picture.scene) {
    incline_exporter_show_dialog(self->exporter);
  } else if (incline_go_has_what_if(self->shown)) {
    incline_go_to_what_if(then_focus_canvas(self));
    self->afterwards.export = TRUE;
  } else {
    gtk_widget_activate_action(GTK_WIDGET(self), "win.save-table", NULL);
  }
}

static void save_picture(InclineWindow *self) {
  incline_exporter_save_picture(self->exporter);
}

static void copy_picture(InclineWindow *self) {
  incline_exporter_copy_picture(self->exporter);
}

static void save_table(InclineWindow *self) {
  incline_exporter_save_table(self->exporter, incline_tables_to_csv(self->tables),
                              incline_tables_get_file_name(self->tables));
}

static void show_shortcuts(InclineWindow *self) {
  incline_shortcuts_show(GTK_WINDOW(self));
}

static void choose_editor(InclineWindow *self) {
  incline_ask_for_editor(GTK_WINDOW(self), self->settings);
}

/* Includes. */

/* Takes `text`. */
static void copy_text(InclineWindow *self, char *text) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  g_free(text);
}

static InclineGraphEdge get_named_include(const InclineShown *shown, GVariant *edge) {
  guint index = g_variant_get_uint32(edge);
  return (InclineGraphEdge){shown->project_or_map->analysis->graph,
                            index < shown->project_or_map->graph->n_edges ? index : INCLINE_NONE};
}

static void go_to_directive(InclineWindow *self, InclineGraphEdge include, guint index) {
  const InclineEdge *edge = incline_launcher_has_line(include) ? &include.graph->edges[include.edge] : NULL;
  if (edge && index < incline_edge_count_directives(edge))
    incline_launcher_show_source(self->launcher, include.graph, edge->from,
                                 incline_edge_get_directive(edge, index).line);
  else
    incline_view_state_report(
        self->state, _("The source of this include is not at hand. With “Locate…” you can point to it."));
}

static void go_to_line(InclineWindow *self, InclineGraphEdge include) {
  go_to_directive(self, include, 0);
}

static void open_directive(InclineWindow *self, GVariant *edge_and_index) {
  g_autoptr(GVariant) edge = NULL;
  guint index = 0;
  g_variant_get(edge_and_index, "(@uu)", &edge, &index);
  go_to_directive(self, get_named_include(self->shown, edge), index);
}

static void open_include(InclineWindow *self, GVariant *edge) {
  go_to_line(self, get_named_include(self->shown, edge));
}

static void copy_location(InclineWindow *self) {
  InclineGraphEdge include = incline_shown_get_selected_include(self->shown);
  copy_text(self, incline_describe_location(include.graph, include.edge));
}

static void strike(InclineWindow *self, InclineGraphEdge include) {
  if (include.edge != INCLINE_NONE)
    incline_what_if_request_toggle(self->navigator, include.edge);
}

static void strike_out(InclineWindow *self) {
  if (incline_shown_selects_dependency(self->shown))
    incline_what_if_request_strike_out_dependency(self->navigator, self->shown->selection.edge);
  else
    strike(self, incline_shown_get_selected_include(self->shown));
}

static void strike_out_include(InclineWindow *self, GVariant *edge) {
  strike(self, get_named_include(self->shown, edge));
}

static void undo_strike(InclineWindow *self) {
  incline_what_if_request_undo(self->navigator);
}

static void reset_what_if(InclineWindow *self) {
  incline_what_if_request_reset(self->navigator);
}

static void copy_rebuilds(InclineWindow *self, GVariant *paths) {
  copy_text(self, g_variant_dup_string(paths, NULL));
  incline_banner_show_message(self->message, INCLINE_BANNER_SUCCESS, _("The list is on the clipboard."));
}

static void copy_checklist(InclineWindow *self) {
  copy_text(self, incline_describe_checklist(self->shown->project_or_map->graph,
                                             self->shown->project_or_map->analysis->mask));
  incline_banner_show_message(self->message, INCLINE_BANNER_SUCCESS, _("The checklist is on the clipboard."));
}

static void show_include(InclineWindow *self, GVariant *edge) {
  InclineGraphEdge include = get_named_include(self->shown, edge);
  if (include.edge != INCLINE_NONE)
    incline_go_to_include(then_focus_canvas(self), include.edge);
}

/* The selected box. */

static void select_root(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  guint root = shown->document->graph->root;
  incline_view_state_select(self->state, root != INCLINE_NONE ? root : shown->showing.centre,
                            INCLINE_SELECT_REVEAL);
}

static void trace(InclineWindow *self) {
  incline_view_state_pin_anchor(self->state);
}

static void copy_name(InclineWindow *self) {
  const InclineGraph *graph = self->shown->document->graph;
  const char *probable_name = graph->nodes[self->shown->selection.node].probable_name;
  copy_text(self, probable_name ? incline_text_printable(probable_name)
                                : incline_describe_name(graph, self->shown->selection.node, TRUE));
}

static void copy(InclineWindow *self) {
  gtk_widget_activate_action(
      GTK_WIDGET(self), self->shown->selection.edge != INCLINE_NONE ? "win.copy-location" : "win.copy-name",
      NULL);
}

static void copy_chain(InclineWindow *self) {
  copy_text(self, incline_chain_text_plain(self->shown));
}

static void open_in_editor(InclineWindow *self) {
  InclineFile file = incline_shown_get_selected_file(self->shown);
  if (file.node != INCLINE_NONE)
    incline_launcher_show_source(self->launcher, file.graph, file.node, 0);
  else
    go_to_line(self, incline_shown_get_selected_include(self->shown));
}

static void open_documentation(InclineWindow *self) {
  InclineFile file = incline_shown_get_selected_file(self->shown);
  incline_launcher_show_page(self->launcher, file.graph, file.node);
}

static void open_graph(InclineWindow *self, InclineOwnGraph which) {
  incline_go_to_own_graph(then_focus_canvas(self), self->shown->document, self->shown->selection.node, which);
}

static void open_includes(InclineWindow *self) {
  open_graph(self, INCLINE_OWN_INCLUDES);
}

static void open_included_by(InclineWindow *self) {
  open_graph(self, INCLINE_OWN_INCLUDED_BY);
}

static void switch_direction(InclineWindow *self) {
  incline_go_to_other_direction(self->navigator);
}

static void open_box(InclineWindow *self) {
  incline_go_into_folder(self->navigator, self->shown->selection.node);
}

static void close_folder(InclineWindow *self) {
  incline_go_out_of_folder(self->navigator, self->shown->selection.node);
}

/* The own graph of the root is the one on show, so for it this means the other one. */
static void open_selection(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  guint root = shown->showing.kind == INCLINE_SHOWING_FILE_GRAPH ? shown->showing.centre
                                                                 : shown->document->graph->root;
  if (shown->selection.node == INCLINE_NONE)
    go_to_line(self, incline_shown_get_selected_include(shown));
  else if (incline_shown_selects_folder(shown))
    open_box(self);
  else if (shown->selection.node == root && incline_go_has_other_direction(shown))
    switch_direction(self);
  else
    open_graph(self, INCLINE_OWN_EITHER);
}

/* The project. */

static void choose_tab(InclineWindow *self, GVariant *name) {
  guint tab = 0;
  while (tab < G_N_ELEMENTS(tab_names) && !g_str_equal(tab_names[tab], g_variant_get_string(name, NULL)))
    tab++;
  if (tab == G_N_ELEMENTS(tab_names))
    return;
  if (tab == INCLINE_TAB_CYCLES || tab == INCLINE_TAB_FOLDERS)
    g_object_set(self->split_view, "shows-sidebar", TRUE, NULL);
  incline_go_to_tab(self->navigator, tab);
}

static void show_cuts(InclineWindow *self) {
  incline_split_view_make_room(self->split_view);
  incline_go_to_tab(self->navigator, INCLINE_TAB_CUTS);
}

static void quick_open(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  g_object_set(self->split_view, "shows-sidebar", TRUE, NULL);
  if (shown->project && shown->tab != INCLINE_TAB_FOLDERS)
    incline_go_to_tab(self->navigator, INCLINE_TAB_FOLDERS);
  if (shown->project) {
    incline_sidebar_begin_search(self->sidebar, NULL);
  } else {
    incline_go_to_project_of_map(self->navigator);
    self->afterwards.quick_open = TRUE;
  }
}

static void show_project_file(InclineWindow *self, GVariant *node) {
  if (g_variant_get_uint32(node) < self->shown->project->graph->n_nodes)
    incline_go_to_own_graph(then_focus_canvas(self), self->shown->project, g_variant_get_uint32(node),
                            INCLINE_OWN_EITHER);
}

static void trace_to_project_file(InclineWindow *self, GVariant *node) {
  if (g_variant_get_uint32(node) >= self->shown->project->graph->n_nodes)
    return;
  incline_panel_end_search(self->panel);
  incline_go_to_chain(then_focus_canvas(self), g_variant_get_uint32(node));
}

static void show_cycle(InclineWindow *self, GVariant *index) {
  if (g_variant_get_uint32(index) < self->shown->project->cycles->len)
    incline_go_to_cycle(then_focus_canvas(self), g_variant_get_uint32(index));
}

static void show_folder(InclineWindow *self, GVariant *path) {
  incline_go_to_folder(self->navigator, g_variant_get_string(path, NULL));
}

static void look_inside(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  incline_go_to_folder(then_focus_canvas(self),
                       incline_folders_get_bare_path(shown->document->folders, shown->selection.node));
}

static void show_tests(InclineWindow *self) {
  incline_go_with_tests(self->navigator, TRUE);
}

static void hide_tests(InclineWindow *self) {
  incline_go_with_tests(self->navigator, FALSE);
}

static void show_changed_file(InclineWindow *self, GVariant *node) {
  InclineSelection change = {g_variant_get_uint32(node), INCLINE_NONE, INCLINE_NONE};
  if (change.node < self->shown->comparison->both->n_nodes)
    incline_go_to_change(then_focus_canvas(self), change);
}

static void show_changed_include(InclineWindow *self, GVariant *edge) {
  InclineSelection change = {INCLINE_NONE, g_variant_get_uint32(edge), INCLINE_NONE};
  if (change.edge < self->shown->comparison->both->n_edges)
    incline_go_to_change(then_focus_canvas(self), change);
}

static const struct {
  const char *name;
  InclineNeeds needs;
  void (*run)(InclineWindow *);
} plain_actions[] = {
    {"open", INCLINE_NEEDS_NOTHING, open_file},
    {"open-folder", INCLINE_NEEDS_NOTHING, open_folder},
    {"shortcuts", INCLINE_NEEDS_NOTHING, show_shortcuts},
    {"choose-editor", INCLINE_NEEDS_NOTHING, choose_editor},
    {"open-project", INCLINE_NEEDS_UNOPENED_PROJECT, open_project},
    {"quick-open", INCLINE_NEEDS_PROJECT_AT_HAND, quick_open},
    {"locate", INCLINE_NEEDS_DOXYGEN, locate},
    {"use-sources", INCLINE_NEEDS_OFFER, use_sources},
    {"flip", INCLINE_NEEDS_FLIPPABLE, flip},
    {"include-paths", INCLINE_NEEDS_GUESSES, give_include_paths},
    {"measure", INCLINE_NEEDS_IDLE_COMPILER, measure},
    {"verify-cuts", INCLINE_NEEDS_IDLE_COMPILER, verify_cuts},
    {"verify-what-if", INCLINE_NEEDS_UNVERIFIED_WHAT_IF, verify_what_if},
    {"save-patch", INCLINE_NEEDS_PATCH, save_patch},
    {"reload", INCLINE_NEEDS_DOCUMENT, reload},
    {"start-afresh", INCLINE_NEEDS_DOCUMENT, start_afresh},
    {"compare", INCLINE_NEEDS_FILES, compare},
    {"show-comparison", INCLINE_NEEDS_COMPARISON, show_comparison},
    {"end-comparison", INCLINE_NEEDS_COMPARISON, end_comparison},
    {"back", INCLINE_NEEDS_PAST, go_back},
    {"forward", INCLINE_NEEDS_FUTURE, go_forward},
    {"zoom-in", INCLINE_NEEDS_PICTURE, zoom_in},
    {"zoom-out", INCLINE_NEEDS_PICTURE, zoom_out},
    {"zoom-fit", INCLINE_NEEDS_PICTURE, zoom_fit},
    {"zoom-original", INCLINE_NEEDS_PICTURE, zoom_original},
    {"search", INCLINE_NEEDS_DOCUMENT, search},
    {"escape", INCLINE_NEEDS_DOCUMENT, escape},
    {"focus-canvas", INCLINE_NEEDS_DOCUMENT, focus_canvas},
    {"focus", INCLINE_NEEDS_FOCUSABLE, toggle_focus},
    {"focus-here", INCLINE_NEEDS_FOCUSABLE, focus_here},
    {"show-cuts", INCLINE_NEEDS_FILES, show_cuts},
    {"export", INCLINE_NEEDS_DOCUMENT, export},
    {"save-picture", INCLINE_NEEDS_PICTURE, save_picture},
    {"copy-picture", INCLINE_NEEDS_PICTURE, copy_picture},
    {"save-table", INCLINE_NEEDS_TABLE, save_table},
    {"select-root", INCLINE_NEEDS_ROOT, select_root},
    {"trace", INCLINE_NEEDS_BOX, trace},
    {"copy", INCLINE_NEEDS_DOCUMENT, copy},
    {"copy-name", INCLINE_NEEDS_NAME, copy_name},
    {"show-ways", INCLINE_NEEDS_WAYS, show_ways},
    {"copy-chain", INCLINE_NEEDS_CHAIN, copy_chain},
    {"copy-location", INCLINE_NEEDS_INCLUDE, copy_location},
    {"open-selection", INCLINE_NEEDS_OPENABLE, open_selection},
    {"open-includes", INCLINE_NEEDS_OWN_GRAPH, open_includes},
    {"open-included-by", INCLINE_NEEDS_OWN_GRAPH, open_included_by},
    {"switch-direction", INCLINE_NEEDS_TWO_WAYS, switch_direction},
    {"switch-direction-in-menu", INCLINE_NEEDS_TWO_WAYS_AT_HAND, switch_direction},
    {"open-documentation", INCLINE_NEEDS_PAGE, open_documentation},
    {"open-in-editor", INCLINE_NEEDS_SOURCE, open_in_editor},
    {"open-box", INCLINE_NEEDS_FOLDER, open_box},
    {"look-inside", INCLINE_NEEDS_FOLDER, look_inside},
    {"show-tests", INCLINE_NEEDS_PROJECT, show_tests},
    {"hide-tests", INCLINE_NEEDS_PROJECT, hide_tests},
    {"close-folder", INCLINE_NEEDS_IN_FOLDER, close_folder},
    {"strike-out", INCLINE_NEEDS_STRIKABLE, strike_out},
    {"undo-strike", INCLINE_NEEDS_UNDOABLE, undo_strike},
    {"reset-what-if", INCLINE_NEEDS_WHAT_IF, reset_what_if},
    {"copy-checklist", INCLINE_NEEDS_WHAT_IF, copy_checklist},
};

/* A change is named by its index in the comparison. Any other "u" is a box of the picture, an index into the
 * set of maps, into the project's files or cycles, or into the edges of `project_or_map`. */
static const struct {
  const char *name, *type;
  InclineNeeds needs;
  void (*run)(InclineWindow *, GVariant *);
} actions_with_target[] = {
    {"open-uri", "s", INCLINE_NEEDS_NOTHING, open_uri},
    {"layout", "s", INCLINE_NEEDS_DOCUMENT, choose_layout},
    {"search-for", "s", INCLINE_NEEDS_DOCUMENT, search_for},
    {"copy-rebuilds", "s", INCLINE_NEEDS_BOX, copy_rebuilds},
    {"toggle-group", "s", INCLINE_NEEDS_PICTURE, toggle_group},
    {"toggle-branch", "u", INCLINE_NEEDS_PICTURE, toggle_branch},
    {"toggle-unnamed", "u", INCLINE_NEEDS_PICTURE, toggle_unnamed},
    {"show-map", "u", INCLINE_NEEDS_DOCUMENT, show_map},
    {"compare-with-map", "u", INCLINE_NEEDS_FILES, compare_with_map},
    {"project-page", "s", INCLINE_NEEDS_PROJECT, choose_tab},
    {"exclude", "s", INCLINE_NEEDS_PROJECT, exclude},
    {"show-folder", "s", INCLINE_NEEDS_PROJECT, show_folder},
    {"show-project-file", "u", INCLINE_NEEDS_PROJECT, show_project_file},
    {"trace-to-project-file", "u", INCLINE_NEEDS_PROJECT, trace_to_project_file},
    {"show-changed-file", "u", INCLINE_NEEDS_COMPARISON, show_changed_file},
    {"show-changed-include", "u", INCLINE_NEEDS_COMPARISON, show_changed_include},
    {"show-cycle", "u", INCLINE_NEEDS_PROJECT, show_cycle},
    {"show-project-include", "u", INCLINE_NEEDS_FILES, show_include},
    {"strike-out-include", "u", INCLINE_NEEDS_FILES, strike_out_include},
    {"open-include", "u", INCLINE_NEEDS_FILES, open_include},
    {"open-directive", "(uu)", INCLINE_NEEDS_FILES, open_directive},
};

static GSimpleAction *look_up(InclineWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void enable(InclineWindow *self, const char *name, InclineNeeds needs) {
  g_simple_action_set_enabled(look_up(self, name),
                              incline_needs_are_met(needs, self->navigator, self->verifier));
}

void incline_window_update_actions(InclineWindow *self) {
  for (guint i = 0; i < G_N_ELEMENTS(plain_actions); i++)
    enable(self, plain_actions[i].name, plain_actions[i].needs);
  for (guint i = 0; i < G_N_ELEMENTS(actions_with_target); i++)
    enable(self, actions_with_target[i].name, actions_with_target[i].needs);
  const InclineShown *shown = self->shown;
  const char *layout = shown->picture.scene ? incline_layout_get_info(shown->layout.layout)->name : "";
  g_simple_action_set_state(look_up(self, "layout"), g_variant_new_string(layout));
  g_simple_action_set_state(look_up(self, "project-page"), g_variant_new_string(tab_names[shown->tab]));
}

/* A request that has led nowhere must not move the focus when something else arrives. */
static void after_action(InclineWindow *self) {
  if (!incline_navigator_is_loading(self->navigator))
    self->afterwards.focus_canvas = FALSE;
}

/* Takes `action`. */
static void add_action(InclineWindow *self, gpointer action) {
  g_action_map_add_action(G_ACTION_MAP(self), action);
  g_object_unref(action);
}

/* Likewise. `run` gets the window, and then the action's target. */
static void add_handled_action(InclineWindow *self, GSimpleAction *action, GCallback run) {
  g_signal_connect_object(action, "activate", run, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(action, "activate", G_CALLBACK(after_action), self, G_CONNECT_SWAPPED);
  add_action(self, action);
}

void incline_window_add_actions(InclineWindow *self) {
  static const char *const settings[] = {"transitive",   "hide-system", "hide-implied",
                                         "show-minimap", "focus-depth", "theme"};
  for (guint i = 0; i < G_N_ELEMENTS(plain_actions); i++)
    add_handled_action(self, g_simple_action_new(plain_actions[i].name, NULL),
                       G_CALLBACK(plain_actions[i].run));
  for (guint i = 0; i < G_N_ELEMENTS(actions_with_target); i++) {
    gboolean has_state =
        actions_with_target[i].run == choose_layout || actions_with_target[i].run == choose_tab;
    GSimpleAction *action =
        g_simple_action_new_stateful(actions_with_target[i].name, G_VARIANT_TYPE(actions_with_target[i].type),
                                     has_state ? g_variant_new_string("") : NULL);
    add_handled_action(self, action, G_CALLBACK(actions_with_target[i].run));
  }
  for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
    add_action(self, g_settings_create_action(self->settings, settings[i]));
  add_action(self, g_property_action_new("show-sidebar", self->split_view, "shows-sidebar"));
  add_action(self, g_property_action_new("show-panel", self->split_view, "shows-panel"));
  incline_window_update_actions(self);
}

/* GTK can keep a window's actions after the window, and some of them hold on to its parts. */
void incline_window_remove_actions(InclineWindow *self) {
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
  for (char **name = names; *name; name++) {
    g_signal_handlers_disconnect_by_data(g_action_map_lookup_action(G_ACTION_MAP(self), *name), self);
    g_action_map_remove_action(G_ACTION_MAP(self), *name);
  }
}
