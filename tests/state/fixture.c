#include "fixture.h"

void fixture_step(gint64 deadline, const char *condition) {
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(200);
  if (g_get_monotonic_time() > deadline)
    g_error("still not so: %s", condition);
}

void settle(Fixture *it) {
  wait_until(!incline_navigator_is_busy(it->navigator));
}

static void on_message(Fixture *it, const char *text) {
  g_free(it->message);
  it->message = g_strdup(text);
}

void fixture_start(Fixture *it) {
  it->state = incline_view_state_new();
  it->shown = incline_view_state_get(it->state);
  it->navigator = incline_navigator_new(it->state);
  incline_viewport_set_size(it->shown->viewport, 800, 600);
  g_signal_connect_swapped(it->state, "message", G_CALLBACK(on_message), it);
}

void fixture_end(Fixture *it) {
  settle(it);
  g_object_unref(it->navigator);
  g_assert_finalize_object(it->state);
  g_free(it->message);
}

static void set_up(Fixture *it, gconstpointer data) {
  fixture_start(it);
}

static void tear_down(Fixture *it, gconstpointer data) {
  fixture_end(it);
}

void fixture_add(const char *name, void (*run)(Fixture *, gconstpointer)) {
  g_test_add(name, Fixture, NULL, set_up, run, tear_down);
}

void open_as(Fixture *it, const char *path, InclineOpening opening) {
  opening.reading.path = (char *)path;
  incline_navigator_open(it->navigator, &opening);
  settle(it);
}

void open_path(Fixture *it, const char *path) {
  open_as(it, path, (InclineOpening){0});
}

guint find(Fixture *it, const char *name) {
  return node_named(it->shown->document->graph, name);
}

guint find_include(Fixture *it, const char *from, const char *to) {
  const InclineGraph *graph = it->shown->project_or_map->graph;
  return incline_graph_find_edge(graph, node_named(graph, from), node_named(graph, to));
}

void select_named(Fixture *it, const char *name) {
  incline_view_state_select(it->state, find(it, name), 0);
  settle(it);
}

const char *get_selected(Fixture *it) {
  return it->shown->selection.node == INCLINE_NONE
             ? ""
             : node_label(it->shown->document->graph, it->shown->selection.node);
}

const char *write_tree(const char *name) {
  static const char *const files[][2] = {
      {"app/main.c", "#include \"../lib/list.h\"\n#include \"../lib/text.h\"\n"},
      {"app/tool.c", "#include \"../lib/text.h\"\n"},
      {"lib/list.h", "#include \"../base/heap.h\"\n"},
      {"lib/text.h", "#include \"../base/heap.h\"\n#include \"../base/table.h\"\n"},
      {"base/heap.h", "int heap;\n"},
      {"base/table.h", "int a;\nint b;\nint c;\n"},
      {"test/check.c", "#include \"../lib/list.h\"\n"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = g_build_filename(name, files[i][0], NULL);
    write_scratch(path, files[i][1]);
  }
  return scratch_path(name);
}
