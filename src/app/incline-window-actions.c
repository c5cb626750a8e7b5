/* The window's named actions, and when each is enabled. */
#include "incline-window-private.h"

#include "incline-chain-text.h"
#include "incline-chooser.h"
#include "incline-describe.h"
#include "incline-resources.h"

static void on_file_chosen(GtkWidget *self, GFile *file) {
  incline_window_open(INCLINE_WINDOW(self), file, NULL);
}

static void open_map(InclineWindow *self) {
  incline_choose_map(GTK_WIDGET(self), incline_navigator_get_path(self->navigator), on_file_chosen);
}

static void open_folder(InclineWindow *self) {
  incline_choose_folder(GTK_WIDGET(self), _("Open Doxygen’s HTML Folder"), NULL, on_file_chosen);
}

static void open_uri(InclineWindow *self, GVariant *uri) {
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  incline_window_open(self, file, NULL);
}

static void open_project(InclineWindow *self) {
  incline_navigator_open_project(self->navigator, self->shown->document->graph->docs_folder, NULL);
}

static void on_docs_chosen(GtkWidget *widget, GFile *folder) {
  InclineWindow *self = INCLINE_WINDOW(widget);
  g_autoptr(InclinePlace) place = incline_navigator_get_place(self->navigator);
  g_free(place->docs_folder);
  place->docs_folder = incline_window_get_local_path(self, folder);
  if (place->docs_folder)
    incline_navigator_go(self->navigator, place);
}

static void locate_docs(InclineWindow *self) {
  incline_choose_folder(GTK_WIDGET(self), _("Locate Documentation Folder"), NULL, on_docs_chosen);
}

static void flip(InclineWindow *self) {
  g_autoptr(InclinePlace) place = incline_navigator_get_place(self->navigator);
  place->has_direction = TRUE;
  place->outward = incline_direction_reverse(incline_kind_outward(self->shown->document->graph->kind));
  incline_navigator_go(self->navigator, place);
}

static void reload(InclineWindow *self) {
  incline_navigator_reload(self->navigator);
}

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
  gboolean in_view = incline_scene_shows(scene, self->shown->selected) &&
                     incline_rect_overlaps(incline_viewport_get_visible(self->viewport),
                                           scene->boxes[self->shown->selected]);
  incline_viewport_zoom(self->viewport, 1, NULL);
  if (in_view)
    incline_viewport_reveal(self->viewport, scene->boxes[self->shown->selected]);
}

static void search(InclineWindow *self) {
  incline_window_begin_search(self, NULL);
}

/* Undoes one thing at a time, the most fleeting first. */
static void escape(InclineWindow *self) {
  gboolean done = self->shown->shows_table || incline_panel_end_search(self->panel);
  if (!done && incline_window_can_leave_focus(self))
    incline_window_toggle_focus(self);
  else if (!done)
    incline_view_state_select(self->state, INCLINE_NONE, 0);
  incline_banner_hide(self->message);
  incline_window_focus_canvas(self);
}

static void select_root(InclineWindow *self) {
  incline_view_state_select(self->state, self->shown->document->graph->root, INCLINE_SELECT_REVEAL);
}

static void trace(InclineWindow *self) {
  incline_view_state_pin_anchor(self->state);
}

static void copy_text(InclineWindow *self, char *text) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  g_free(text);
}

static void copy_name(InclineWindow *self) {
  copy_text(self, incline_describe_name(self->shown->document->graph, self->shown->selected, TRUE));
}

static void copy_chain(InclineWindow *self) {
  copy_text(self, incline_chain_text_plain(self->shown));
}

static void choose_project_page(InclineWindow *self, GVariant *page) {
  incline_window_show_project_page(self, g_variant_get_string(page, NULL));
}

static void quick_open(InclineWindow *self) {
  self->quick_open_pending = !self->shown->project;
  if (self->quick_open_pending) {
    open_project(self);
    return;
  }
  incline_window_show_project_page(self, "files");
  incline_sidebar_begin_search(self->sidebar, NULL);
}

static void show_shortcuts(InclineWindow *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  gtk_window_set_transient_for(window, GTK_WINDOW(self));
  gtk_window_present(window);
}

/* What must be so for an action to be enabled. */
typedef enum {
  ALWAYS = 0,
  DOCUMENT = 1 << 0,
  INCLUDE_MAP = 1 << 1,
  ROOT = 1 << 2,
  SELECTION = 1 << 3,
  NAME = 1 << 4,
  LINK = 1 << 5,
  LINKED_FILE = 1 << 6,
  CHAIN = 1 << 7,
  FOCUSABLE = 1 << 8,
  PROJECT = 1 << 9,
  PAGES = 1 << 10,
  FLIPPABLE = 1 << 11,
  PAST = 1 << 12,
  FUTURE = 1 << 13,
  TWO_WAYS = 1 << 14,
  PICTURE = 1 << 15,
} Needs;

static const struct {
  const char *name;
  Needs needs;
  void (*run)(InclineWindow *);
  void (*run_with)(InclineWindow *, GVariant *);
  const char *parameter;
} actions[] = {
    {"open", ALWAYS, open_map},
    {"open-folder", ALWAYS, open_folder},
    {"open-uri", ALWAYS, NULL, open_uri, "s"},
    {"shortcuts", ALWAYS, show_shortcuts},
    {"open-project", INCLUDE_MAP | PAGES, open_project},
    {"quick-open", PAGES, quick_open},
    {"locate-docs", INCLUDE_MAP, locate_docs},
    {"flip", FLIPPABLE, flip},
    {"reload", DOCUMENT, reload},
    {"back", PAST, go_back},
    {"forward", FUTURE, go_forward},
    {"zoom-in", PICTURE, zoom_in},
    {"zoom-out", PICTURE, zoom_out},
    {"zoom-fit", PICTURE, zoom_fit},
    {"zoom-original", PICTURE, zoom_original},
    {"search", DOCUMENT, search},
    {"escape", DOCUMENT, escape},
    {"focus-canvas", DOCUMENT, incline_window_focus_canvas},
    {"focus", FOCUSABLE | PICTURE, incline_window_toggle_focus},
    {"focus-here", SELECTION, incline_window_focus_here},
    {"select-root", ROOT, select_root},
    {"trace", SELECTION, trace},
    {"copy-name", NAME, copy_name},
    {"copy-chain", CHAIN, copy_chain},
    {"open-own-map", LINKED_FILE, incline_window_open_own_map},
    {"open-includes", LINKED_FILE, incline_window_open_includes},
    {"open-included-by", LINKED_FILE, incline_window_open_included_by},
    {"switch-direction", TWO_WAYS, incline_window_switch_direction},
    {"open-documentation", LINK, incline_window_open_documentation},
    {"export", DOCUMENT, incline_window_show_export_dialog},
    {"save-picture", DOCUMENT, incline_window_save_picture},
    {"copy-picture", PICTURE, incline_window_copy_picture},
    {"save-ranks", PROJECT, incline_window_save_ranks},
    {"show-project-file", PROJECT, NULL, incline_window_show_project_file, "u"},
    {"trace-to-project-file", PROJECT | ROOT, NULL, incline_window_trace_to_project_file, "u"},
    {"show-cycle", PROJECT, NULL, incline_window_show_cycle, "u"},
    {"project-page", PROJECT, NULL, choose_project_page, "s"},
};

static Needs survey_selection(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  if (shown->selected == INCLINE_NONE)
    return graph->root != INCLINE_NONE ? FOCUSABLE : ALWAYS;
  const InclineNode *node = &graph->nodes[shown->selected];
  /* With a project open, even a system header has a view of its own. */
  gboolean leads_on =
      incline_kind_is_about_files(graph->kind) && (node->key || (shown->project && node->name));
  return SELECTION | FOCUSABLE | (node->name ? NAME : 0) | (node->href || node->key ? LINK : 0) |
         (leads_on ? LINKED_FILE : 0) |
         (shown->project_chain || (shown->chain && shown->chain->len > 1) ? CHAIN : 0);
}

static Needs survey(InclineWindow *self) {
  const InclineShown *shown = self->shown;
  Needs met = (shown->project ? PROJECT | PAGES : 0) |
              (incline_navigator_can_step(self->navigator, INCLINE_BACK) ? PAST : 0) |
              (incline_navigator_can_step(self->navigator, INCLINE_FORWARD) ? FUTURE : 0);
  if (!shown->document)
    return met;
  const InclineGraph *graph = shown->document->graph;
  gboolean is_include_map = incline_kind_is_include_map(graph->kind);
  gboolean has_subject = is_include_map ? graph->root != INCLINE_NONE
                                        : incline_document_is_project(shown->document) &&
                                              incline_focuser_get_centre(self->focuser) != INCLINE_NONE;
  return met | DOCUMENT | (has_subject ? TWO_WAYS : 0) | (shown->shows_table ? 0 : PICTURE) |
         survey_selection(shown) | (is_include_map ? INCLUDE_MAP | PAGES : 0) |
         (graph->root != INCLINE_NONE ? ROOT : 0) | (incline_window_can_leave_focus(self) ? FOCUSABLE : 0) |
         (incline_graph_can_be_flipped(graph) ? FLIPPABLE : 0);
}

void incline_window_update_actions(InclineWindow *self) {
  Needs met = survey(self);
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), actions[i].name)),
        (actions[i].needs & ~met) == 0);
}

static void on_activate(GAction *action, GVariant *parameter, InclineWindow *self) {
  for (guint i = 0; i < G_N_ELEMENTS(actions) && self->navigator; i++) {
    if (!g_str_equal(actions[i].name, g_action_get_name(action)))
      continue;
    if (actions[i].run)
      actions[i].run(self);
    else
      actions[i].run_with(self, parameter);
  }
}

/* Each of these is an action too. */
static const char *const settings[] = {"transitive",   "hide-system", "hide-implied",
                                       "show-minimap", "focus-depth", "theme"};

void incline_window_add_actions(InclineWindow *self) {
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    const GVariantType *type = actions[i].parameter ? G_VARIANT_TYPE(actions[i].parameter) : NULL;
    g_autoptr(GSimpleAction) action =
        actions[i].run_with == choose_project_page
            ? g_simple_action_new_stateful(actions[i].name, type, g_variant_new_string("files"))
            : g_simple_action_new(actions[i].name, type);
    g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), self, G_CONNECT_DEFAULT);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
    g_autoptr(GAction) action = g_settings_create_action(self->settings, settings[i]);
    g_action_map_add_action(G_ACTION_MAP(self), action);
  }
}

/* GTK can keep a window's actions after the window, and these would go on telling it of changes. */
void incline_window_remove_actions(InclineWindow *self) {
  for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
    g_action_map_remove_action(G_ACTION_MAP(self), settings[i]);
}
