/* Work that is still there when an input is opened again, and the store that keeps it. */
#include "fixture.h"
#include "incline-files.h"
#include "incline-place-record.h"
#include "incline-resume.h"
#include "incline-store.h"
#include "incline-what-if-requests.h"

#include <glib/gstdio.h>
#include <string.h>

/* A window's worth of state. */
typedef struct {
  Fixture window;
  InclineResume *resume;
  char *notice;
} Session;

static void on_notice(Session *self, const char *text) {
  g_free(self->notice);
  self->notice = g_strdup(text);
}

static Fixture *begin_as(Session *self, const char *path, InclineOpening opening) {
  *self = (Session){0};
  fixture_start(&self->window);
  self->resume = incline_resume_new(self->window.navigator);
  g_signal_connect_swapped(self->resume, "notice", G_CALLBACK(on_notice), self);
  opening.reading.path = (char *)path;
  incline_resume_open(self->resume, &opening);
  g_assert_true(incline_navigator_holds(self->window.navigator, path));
  settle(&self->window);
  return &self->window;
}

static Fixture *begin(Session *self, const char *path) {
  return begin_as(self, path, (InclineOpening){0});
}

static void end(Session *self) {
  settle(&self->window);
  incline_resume_store(self->resume);
  g_assert_finalize_object(self->resume);
  fixture_end(&self->window);
  g_free(self->notice);
  incline_store_wait();
}

static void reopen(Session *self, const char *path) {
  end(self);
  begin(self, path);
}

static void strike_out(Fixture *it, const char *from, const char *to) {
  incline_what_if_request_toggle(it->navigator, find_include(it, from, to));
  settle(it);
}

static guint count_struck_out(Fixture *it) {
  const InclineMask *mask = it->shown->project_or_map->analysis->mask;
  return mask ? mask->removed->len : 0;
}

static guint count_files(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  guint count = 0;
  while (dir && g_dir_read_name(dir))
    count++;
  return count;
}

static char *get_folder(const char *kind) {
  g_autofree char *top = incline_store_get_folder();
  return g_build_filename(top, kind, NULL);
}

static char *get_record_file(const char *kind, const char *input) {
  g_autofree char *folder = get_folder(kind);
  g_autofree char *real_path = incline_file_follow_links(input);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real_path, -1);
  return g_build_filename(folder, name, NULL);
}

static void replace_record(const char *kind, const char *input, const char *text, gssize length) {
  g_autofree char *file = get_record_file(kind, input);
  g_assert_true(g_file_test(file, G_FILE_TEST_IS_REGULAR));
  g_assert_true(g_file_set_contents(file, text, length, NULL));
}

/* Locates `sources` for a lone map, and strikes three includes out. Returns the map's path. */
static const char *work_on_a_lone_map(Session *session, const char *sources) {
  const char *map = copy_to_scratch(example_path("main_8c__incl.map"), "mail/saved; 1.txt");
  Fixture *it = begin(session, map);
  g_assert_null(session->notice);
  incline_go_with_folder(it->navigator, sources, TRUE);
  settle(it);
  strike_out(it, "log.h", "stdio.h");
  strike_out(it, "station.h", "gauge.h");
  strike_out(it, "journal.h", "page.h");
  return map;
}

static void test_a_lone_map(void) {
  Session session;
  Fixture *it = &session.window;
  const char *map = work_on_a_lone_map(&session, copy_example_sources("check \xff out"));
  guint64 saves = it->shown->saving->saves;
  incline_go_to_layout(it->navigator, INCLINE_LAYOUT_OVERVIEW);
  settle(it);
  select_named(it, "log.h");
  incline_viewport_zoom(it->shown->viewport, 2, NULL);
  InclineView view = incline_viewport_get_view(it->shown->viewport);

  reopen(&session, map);
  assert_map(it, INCLINE_LAYOUT_OVERVIEW, "main.c");
  g_assert_true(incline_graph_is_complete(it->shown->document->graph));
  g_assert_cmpuint(count_struck_out(it), ==, 3);
  g_assert_cmpuint(it->shown->saving->saves, ==, saves);
  g_assert_cmpstr(get_selected(it), ==, "log.h");
  g_assert_cmpfloat(incline_viewport_get_scale(it->shown->viewport), ==, 2);
  g_assert_cmpfloat(
      incline_point_distance(incline_viewport_get_view(it->shown->viewport).centre, view.centre), <, 1);
  assert_contains(session.notice, "The sources are in");
  assert_contains(session.notice, "what-if still applies");
  g_assert_cmpuint(count_files(scratch_path("mail")), ==, 1);

  incline_what_if_request_reset(it->navigator);
  settle(it);
  g_assert_null(session.notice);
  reopen(&session, map);
  g_assert_cmpuint(count_struck_out(it), ==, 0);
  g_assert_true(incline_graph_is_complete(it->shown->document->graph));
  end(&session);
}

static void test_starting_afresh(void) {
  Session session;
  Fixture *it = &session.window;
  const char *map = work_on_a_lone_map(&session, example_path("../src"));
  reopen(&session, map);
  incline_resume_start_afresh(session.resume);
  reopen(&session, map);
  g_assert_null(it->shown->document->graph->sources_folder);
  g_assert_null(session.notice);
  incline_go_with_folder(it->navigator, example_path("../src"), TRUE);
  settle(it);
  g_assert_cmpuint(count_struck_out(it), ==, 0);
  end(&session);
}

static void test_a_folder_that_has_gone(void) {
  Session session;
  Fixture *it = &session.window;
  const char *sources = copy_example_sources("checkout"), *map = work_on_a_lone_map(&session, sources);
  end(&session);
  g_assert_no_errno(g_rename(sources, scratch_path("moved")));
  begin(&session, map);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "main.c");
  assert_contains(session.notice, "checkout was used last time, but is no longer there");
  incline_go_with_folder(it->navigator, scratch_path("moved"), TRUE);
  settle(it);
  g_assert_cmpuint(count_struck_out(it), ==, 3);
  end(&session);
}

static void test_a_project(void) {
  Session session;
  const char *tree = write_tree("tree");
  Fixture *it = begin_as(&session, tree, (InclineOpening){.select_name = "main.c"});
  incline_go_without(it->navigator, "test");
  settle(it);
  strike_out(it, "text.h", "table.h");
  incline_go_to_tab(it->navigator, INCLINE_TAB_CUTS);

  reopen(&session, tree);
  assert_showing(it, INCLINE_SHOWING_CUTS, "tree");
  g_assert_cmpstr(it->shown->excludes, ==, "test");
  assert_contains(session.notice, "Left out: test.");
  g_assert_cmpuint(it->shown->saving->saves, ==, 6);
  incline_go_out(it->navigator);
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "main.c");
  end(&session);

  begin_as(&session, tree, (InclineOpening){.select_name = "tool.c"});
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "tool.c");
  g_assert_cmpstr(it->shown->excludes, ==, "test");
  end(&session);
  begin_as(&session, tree, (InclineOpening){.reading.options.excludes = (const char *[]){"app", NULL}});
  g_assert_cmpstr(it->shown->excludes, ==, "app");
  end(&session);
}

static void test_resetting_a_what_if_that_adds_includes(void) {
  Session session;
  const char *tree = write_tree("adding");
  Fixture *it = begin_as(&session, tree, (InclineOpening){.select_name = "main.c"});
  guint cut = find_include(it, "text.h", "table.h");
  InclineEdgeEnds ends = {find(it, "main.c"), find(it, "table.h")};
  g_autoptr(GArray) cuts = g_array_append_val(g_array_new(FALSE, FALSE, sizeof cut), cut);
  g_autoptr(GArray) added = g_array_append_val(g_array_new(FALSE, FALSE, sizeof ends), ends);
  incline_what_if_request_replace(it->navigator, cuts, added);

  reopen(&session, tree);
  assert_contains(session.notice, "what-if still applies");
  g_assert_true(it->shown->project->graph != incline_document_get_graph_as_read(it->shown->project));
  incline_what_if_request_reset(it->navigator);
  settle(it);
  g_assert_null(session.notice);
  end(&session);
}

static void test_a_doxygen_folder(void) {
  Session session;
  const char *site = example_path("."), *map = example_path("main_8c__incl.map");
  Fixture *it = begin(&session, map);
  strike_out(it, "log.h", "clock.h");
  incline_go_to_own_graph(it->navigator, it->shown->document, find(it, "log.h"), INCLINE_OWN_INCLUDES);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "log.h");
  incline_navigator_open_project(it->navigator);

  reopen(&session, map);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "main.c");
  g_assert_null(it->shown->project);
  g_assert_cmpuint(count_struck_out(it), ==, 1);
  reopen(&session, site);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "log.h");
  g_assert_nonnull(it->shown->project);
  g_assert_cmpuint(count_struck_out(it), ==, 1);
  end(&session);
}

static void test_a_comparison(void) {
  Session session;
  const char *old = write_tree("old"), *new = write_tree("new");
  Fixture *it = begin_as(&session, new, (InclineOpening){.against = old});
  reopen(&session, new);
  assert_showing(it, INCLINE_SHOWING_COMPARISON, "new");
  end(&session);

  g_assert_no_errno(g_rename(old, scratch_path("moved")));
  write_scratch("old", "Neither a map nor a project");
  begin(&session, new);
  assert_showing(it, INCLINE_SHOWING_FOLDERS, "new");
  assert_contains(session.notice, "could not be brought back");
  end(&session);
}

static void test_the_compiler_is_not_run_again(void) {
  Session session;
  const char *tree = write_tree("tree");
  g_autofree char *database = g_strdup_printf(
      "[{\"directory\": \"%s\", \"file\": \"app/main.c\", \"command\": \"cc -c app/main.c\"}]", tree);
  write_scratch("tree/compile_commands.json", database);
  Fixture *it = begin(&session, tree);
  InclineReading reading = *incline_navigator_get_reading(it->navigator, INCLINE_OPEN_PROJECT);
  reading.options.run_compiler = TRUE;
  incline_navigator_reread(it->navigator, INCLINE_OPEN_PROJECT, &reading);
  settle(it);
  g_assert_true(it->shown->project->graph->origins & INCLINE_ORIGIN_COMPILER);
  strike_out(it, "text.h", "table.h");
  reopen(&session, tree);
  g_assert_false(it->shown->project->graph->origins & INCLINE_ORIGIN_COMPILER);
  g_assert_cmpuint(count_struck_out(it), ==, 1);
  end(&session);
}

static void test_a_damaged_record_loses_only_itself(void) {
  Session session;
  Fixture *it = &session.window;
  const char *map = work_on_a_lone_map(&session, example_path("../src")), *tree = write_tree("tree");
  reopen(&session, tree);
  strike_out(it, "text.h", "table.h");
  end(&session);
  g_autofree char *file = get_record_file("what-ifs", map);
  g_autofree char *whole = read_text(file);
  replace_record("what-ifs", map, whole, (gssize)strlen(whole) / 2);
  replace_record("places", tree, "\0\377[", 3);

  begin(&session, map);
  assert_contains(session.notice, "what-if could not be brought back. The stored file is damaged.");
  g_assert_cmpuint(count_struck_out(it), ==, 0);
  g_assert_true(incline_graph_is_complete(it->shown->document->graph));
  reopen(&session, tree);
  assert_contains(session.notice, "left off could not be brought back");
  g_assert_cmpuint(count_struck_out(it), ==, 1);
  reopen(&session, map);
  g_assert_null(strstr(session.notice, "damaged"));
  end(&session);
}

static void test_a_later_format_is_left_alone(void) {
  static const char later[] = "[Incline]\nformat=2\n";
  Session session;
  const char *tree = write_tree("tree");
  begin(&session, tree);
  end(&session);
  replace_record("places", tree, later, -1);
  begin(&session, tree);
  assert_contains(session.notice, "later release");
  end(&session);
  g_autofree char *file = get_record_file("places", tree);
  assert_text(read_text(file), later);
}

/* Every later release must open this text whole. */
static void test_format_1(void) {
  g_autofree char *text = read_text(fixture_path("../fuzz/seeds/record"));
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GKeyFile) record = incline_store_parse(bytes, NULL);
  g_autoptr(InclinePlace) place = incline_place_from_record(record);
  g_assert_cmpint(place->kind, ==, INCLINE_SHOWING_FOCUS);
  g_assert_cmpstr(place->centre, ==, "path:a b.h");
  g_assert_cmpstr(place->selection.anchor, ==, "path:main.c");
  g_assert_cmpfloat(place->view.scale, ==, 1.5);
  const InclineReadOptions *options = &place->readings[INCLINE_OPEN_PROJECT]->options;
  g_assert_cmpstr(options->sources_folder, ==, "/p/größe");
  g_assert_cmpstrv(options->excludes, ((const char *[]){"test", "*;*", NULL}));
  g_assert_false(options->run_compiler);
  g_assert_cmpint(place->behind->kind, ==, INCLINE_SHOWING_FILE_GRAPH);
  g_assert_cmpint(place->behind->layout, ==, INCLINE_LAYOUT_OVERVIEW);
  g_assert_cmpint(place->behind->outward, ==, INCLINE_IN);
  g_assert_cmpstrv(place->behind->opened, ((const char *[]){"lib", "", NULL}));
  g_auto(GStrv) includes = incline_what_if_from_record(record);
  g_assert_cmpstrv(includes, ((const char *[]){"path:main.c", "name:stdio.h", NULL}));
}

static void on_written(GObject *source, GAsyncResult *result, gpointer error) {
  g_assert_false(g_task_propagate_boolean(G_TASK(result), error));
}

static void test_the_store_is_bounded(void) {
  forget_stored_work();
  g_autoptr(GKeyFile) empty = g_key_file_new();
  g_autofree char *text = incline_store_print(empty);
  enum { N_TOO_MANY = 20 };
  for (guint i = 0; i < INCLINE_MOST_RECORDS + N_TOO_MANY; i++) {
    g_autofree char *path = g_strdup_printf("/no such folder/%u", i);
    incline_store_write(INCLINE_RECORD_PLACE, path, text, NULL, NULL, NULL);
  }
  incline_store_write(INCLINE_RECORD_PLACE, "/last", text, NULL, NULL, NULL);
  g_autofree char *huge = g_strnfill((gsize)INCLINE_MOST_RECORD_KIB * 1024 + 1, '#');
  g_autoptr(GError) error = NULL;
  incline_store_write(INCLINE_RECORD_PLACE, "/last", huge, NULL, on_written, &error);
  incline_store_wait();
  while (g_main_context_pending(NULL))
    g_main_context_iteration(NULL, FALSE);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_autoptr(GKeyFile) last = incline_store_read(INCLINE_RECORD_PLACE, "/last", NULL);
  g_assert_nonnull(last);
  g_autofree char *folder = get_folder("places");
  g_assert_cmpuint(count_files(folder), ==, INCLINE_MOST_RECORDS);
}

static void test_a_store_that_cannot_be_written(void) {
  forget_stored_work();
  g_autofree char *folder = incline_store_get_folder();
  g_assert_no_errno(g_mkdir_with_parents(g_get_user_state_dir(), 0700));
  g_assert_true(g_file_set_contents(folder, "in the way", -1, NULL));
  Session session;
  Fixture *it = begin(&session, write_tree("tree"));
  wait_until(it->message);
  assert_contains(it->message, "could not be stored");
  end(&session);
  forget_stored_work();
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/resume/a-lone-map", test_a_lone_map);
  g_test_add_func("/resume/starting-afresh", test_starting_afresh);
  g_test_add_func("/resume/a-folder-that-has-gone", test_a_folder_that_has_gone);
  g_test_add_func("/resume/a-project", test_a_project);
  g_test_add_func("/resume/resetting-a-what-if-that-adds-includes",
                  test_resetting_a_what_if_that_adds_includes);
  g_test_add_func("/resume/a-doxygen-folder", test_a_doxygen_folder);
  g_test_add_func("/resume/a-comparison", test_a_comparison);
  g_test_add_func("/resume/the-compiler-is-not-run-again", test_the_compiler_is_not_run_again);
  g_test_add_func("/resume/a-damaged-record-loses-only-itself", test_a_damaged_record_loses_only_itself);
  g_test_add_func("/resume/a-later-format-is-left-alone", test_a_later_format_is_left_alone);
  g_test_add_func("/resume/format-1", test_format_1);
  g_test_add_func("/resume/the-store-is-bounded", test_the_store_is_bounded);
  g_test_add_func("/resume/a-store-that-cannot-be-written", test_a_store_that_cannot_be_written);
  return g_test_run();
}
