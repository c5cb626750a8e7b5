/* Layouts, source trees, what-ifs and comparisons, and the bars that go with them. */
#include "driver.h"
#include "generate.h"
#include "incline-recent.h"
#include "processes.h"
#include "support.h"

#include <glib/gstdio.h>

#define wait_for_showing(window, expected)                                                                   \
  G_STMT_START {                                                                                             \
    wait_until((window)->shown->showing.kind == (expected));                                                 \
    driver_settle(window);                                                                                   \
  }                                                                                                          \
  G_STMT_END

static void wait_for_map(InclineWindow *window, InclineLayout layout) {
  wait_until(window->shown->layout.layout == layout);
  wait_for_showing(window, INCLINE_SHOWING_MAP);
}

static void click_text(gpointer root, const char *text) {
  wait_until(driver_find(root, GTK_TYPE_LABEL, text));
  driver_click(driver_find(root, GTK_TYPE_LABEL, text));
}

static InclineWindow *open_with(const char *path, InclineOpening options) {
  InclineWindow *window = driver_open(NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  incline_window_open(window, file, &options);
  driver_settle(window);
  return window;
}

static const char *write_tree(const char *name, const char *main_text) {
  const char *const files[][2] = {{"app/main.c", main_text},
                                  {"lib/list.h", "/* Lists. */\n#include \"heap.h\"\n"},
                                  {"lib/heap.h", "int a;\nint b;\n"},
                                  {"lib/text.h", "int c;\n"}};
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = g_build_filename(name, files[i][0], NULL);
    write_scratch(path, files[i][1]);
  }
  return scratch_path(name);
}

static const char includes_list[] = "#include \"../lib/list.h\"\n";

/* Desktop entries of our own stand in for the browser and the editor, and note what they are given. */
static void install_stand_in(const char *name, const char *type, const char *field) {
  static const char text[] = "#!/bin/sh\necho \"$@\" >\"$0.part\" && mv \"$0.part\" \"$0.seen\"\n";
  const char *program = write_scratch(name, text);
  g_assert_no_errno(g_chmod(program, 0700));
  g_autofree char *entry = g_strdup_printf(
      "[Desktop Entry]\nType=Application\nName=%s\nMimeType=%s;\nExec=%s %s\n", name, type, program, field);
  g_autofree char *file = g_strdup_printf("%s/applications/%s.desktop", g_get_user_data_dir(), name);
  write_scratch(file, entry);
}

static void go_to_include_of_page(const char *path, const char *seen) {
  InclineWindow *window = open_with(path, (InclineOpening){.select_name = "journal.h"});
  const InclineGraph *graph = window->shown->document->graph;
  incline_view_state_select_edge(
      window->state,
      incline_graph_find_edge(graph, window->shown->selection.node, node_named(graph, "page.h")), 0);
  driver_activate(window, "open-selection");
  wait_until(g_file_test(scratch_path(seen), G_FILE_TEST_EXISTS));
  driver_close(window);
}

static void test_desktop_opens_the_line(void) {
  install_stand_in("browser", "text/html;application/xhtml+xml", "%u");
  install_stand_in("kate", "text/x-chdr", "%U");
  g_autofree char *defaults = g_build_filename(g_get_user_config_dir(), "mimeapps.list", NULL);
  write_scratch(
      defaults,
      "[Default Applications]\ntext/html=browser.desktop\napplication/xhtml+xml=browser.desktop\ntext/x-chdr=kate.desktop\n");
  go_to_include_of_page(example_path("../src"), "kate.seen");
  g_autofree char *arguments = read_text(scratch_path("kate.seen"));
  g_assert_true(g_regex_match_simple("^--line 7 /.*/store/journal.h$", arguments, 0, 0));

  copy_example("listed");
  copy_to_scratch(fixture_path("journal_8h_source.html"), "listed/journal_8h_source.html");
  go_to_include_of_page(scratch_path("listed"), "browser.seen");
  g_autofree char *uri = read_text(scratch_path("browser.seen"));
  assert_contains(uri, "journal_8h_source.html#l00007");
}

static void test_one_map_is_calm(void) {
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  g_assert_null(window->shown->picture.highlight);
  g_assert_null(window->sidebar);
  g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window->view_bar)), ==, 0);
  g_assert_false(gtk_widget_get_visible(GTK_WIDGET(window->what_if_bar)) ||
                 gtk_widget_get_visible(window->sidebar_button));
  driver_close(window);
}

static void test_way_to_overview(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 900, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  InclineWindow *window = driver_open(write_scratch("wide__incl.map", text));
  driver_input("key Home");
  click_text(window->view_bar, "Show as a Tree");
  wait_for_map(window, INCLINE_LAYOUT_TREE);
  g_assert_false(driver_shows_text(window, "out of view"));
  driver_input("key F3");
  wait_for_map(window, INCLINE_LAYOUT_OVERVIEW);
  g_assert_cmpstr(driver_get_selected(window), ==, "part0.c");
  g_assert_false(driver_shows_text(window, "out of view"));

  driver_input("key shift+F9");
  driver_settle(window);
  g_assert_cmpfloat(incline_rect_width(window->shown->picture.scene->bounds), ==,
                    gtk_widget_get_width(GTK_WIDGET(window->split_view)));

  InclineWindow *second = driver_open(example_path("log_8h__incl.map"));
  g_assert_cmpint(second->shown->layout.layout, ==, INCLINE_LAYOUT_OVERVIEW);
  click_text(second->tools, "Recorded");
  wait_for_map(second, INCLINE_LAYOUT_RECORDED);
  assert_text(g_settings_get_string(second->settings, "layout"), "recorded");
  driver_close(second);
  driver_close(window);
}

static void test_focus_groups_open(void) {
  g_autoptr(GString) includes = g_string_new(NULL);
  for (guint i = 0; i < 300; i++) {
    g_autofree char *name = g_strdup_printf("crowd/part%u/header_number_%u.h", i % 10, i);
    write_scratch(name, "");
    g_string_append_printf(includes, "#include \"%s\"\n", name + strlen("crowd/"));
  }
  write_scratch("crowd/all.c", includes->str);
  InclineWindow *window = open_with(scratch_path("crowd"), (InclineOpening){.select_name = "all.c"});
  driver_input("key F4");
  wait_for_showing(window, INCLINE_SHOWING_FOCUS);
  const InclineScene *scene = window->shown->picture.scene;
  g_assert_true(incline_viewport_shows_all(window->viewport));
  g_assert_cmpuint(scene->n_groups, ==, 10);
  guint n_boxes = scene->n_boxes;
  InclinePoint at = incline_rect_centre(incline_viewport_to_canvas(window->viewport, scene->groups[0].box));
  driver_point_at(window->canvas, &at);
  driver_input("click 1");
  wait_until(window->shown->picture.scene->n_boxes == n_boxes + 30);
  driver_close(window);
}

static void test_narrow_window_folds_the_sidebar(void) {
  InclineWindow *window = driver_open(example_path("."));
  GtkWidget *sidebar = GTK_WIDGET(window->sidebar);
  gtk_window_set_default_size(GTK_WINDOW(window), 900, 600);
  wait_until(!gtk_widget_get_visible(sidebar) && gtk_widget_get_width(GTK_WIDGET(window->canvas)) > 550);
  driver_input("key F9");
  g_assert_true(gtk_widget_get_visible(sidebar));
  driver_activate(window, "show-project-file(uint32 0)");
  g_assert_false(gtk_widget_get_visible(sidebar));
  gtk_window_set_default_size(GTK_WINDOW(window), 1200, 700);
  wait_until(gtk_widget_get_visible(sidebar));
  driver_close(window);
}

static void test_narrow_cuts_have_one_pane(void) {
  InclineWindow *window = driver_open(example_path("."));
  GtkWidget *sidebar = GTK_WIDGET(window->sidebar), *panel = GTK_WIDGET(window->panel);
  gtk_window_set_default_size(GTK_WINDOW(window), 900, 600);
  wait_until(!gtk_widget_get_visible(sidebar));
  driver_input("key F9");
  driver_activate(window, "project-page::cuts");
  g_assert_true(gtk_widget_get_visible(sidebar));
  g_assert_false(gtk_widget_get_visible(panel));
  wait_until(driver_find(window->tables, INCLINE_TYPE_ROW, NULL));
  GtkWidget *name = driver_find(window->tables, INCLINE_TYPE_ROW, NULL);
  wait_until(gtk_widget_get_width(name) > 250);
  driver_click(name);
  wait_until(gtk_widget_get_visible(panel));
  g_assert_false(gtk_widget_get_visible(sidebar));
  driver_close(window);
}

static void test_small_window_has_a_menu_of_layouts(void) {
  enum { SMALL = 640 };
  InclineWindow *window = driver_open(example_path("."));
  int least = G_MAXINT;
  /* The window can shrink only as far as its parts have folded. */
  for (gint64 end = g_get_monotonic_time() + DRIVER_PATIENCE; least > SMALL && driver_step(end);) {
    gtk_window_set_default_size(GTK_WINDOW(window), SMALL, 400);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  }
  g_assert_cmpint(least, <=, SMALL);
  gtk_window_set_default_size(GTK_WINDOW(window), SMALL, 400);
  wait_until(gtk_widget_get_width(GTK_WIDGET(window)) <= SMALL);
  driver_settle(window);
  click_text(window->layout_menu_button, "Overview");
  wait_until(driver_shows_text(window->layout_menu_button, "Matrix"));
  g_assert_false(driver_shows_text(window->layout_menu_button, "Recorded"));
  click_text(window->layout_menu_button, "Matrix");
  wait_until(window->shown->picture.scene->matrix);

  /* The table is wider than its pane, and choosing a row leaves the names in view. */
  driver_activate(window, "project-page::cuts");
  GtkWidget *name = driver_find(window->tables, INCLINE_TYPE_ROW, NULL);
  driver_click(name);
  wait_until(window->shown->selection.edge != INCLINE_NONE);
  driver_input("sleep 0.5");
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(name, GTK_WIDGET(window->tables), &bounds));
  g_assert_cmpfloat(bounds.origin.x, >=, 0);
  gtk_window_set_default_size(GTK_WINDOW(window), 900, 600);
  wait_until(driver_shows_text(window->layout_switch, "Overview"));
  driver_close(window);
}

static void test_folders_open_in_place(void) {
  InclineWindow *window = driver_open(write_tree("folders", includes_list));
  g_assert_false(driver_shows_text(window->layout_switch, "Recorded"));
  driver_point_at_box(window, "lib");
  driver_input("click --repeat 2 --delay 20 1");
  wait_until(window->shown->picture.scene->n_boxes == 4);
  driver_settle(window);
  g_assert_null(window->shown->picture.highlight);
  driver_point_at_box(window, "list.h");
  driver_input("click 1 key Return");
  wait_for_showing(window, INCLINE_SHOWING_FILE_GRAPH);
  click_text(window->view_bar, "Show What Includes It");
  wait_until(driver_shows_text(window->view_bar, "All that includes list.h"));
  driver_activate(window, "back");
  driver_activate(window, "back");
  driver_input("key alt+Up");
  wait_until(window->shown->picture.scene->n_boxes == 2);
  g_assert_cmpstr(driver_get_selected(window), ==, "lib");
  driver_close(window);
}

static void test_bar_tells_of_hidden_arrows(void) {
  g_autoptr(GString) includes = g_string_new(NULL);
  for (guint i = 0; i < 14; i++) {
    g_autofree char *name = g_strdup_printf("dense/part%u/header%u.h", i, i);
    write_scratch(name, includes->str);
    g_string_append_printf(includes, "#include \"../%s\"\n", name + strlen("dense/"));
  }
  InclineWindow *window = driver_open(scratch_path("dense"));
  g_assert_nonnull(window->shown->picture.scene->matrix);
  driver_activate(window, "layout::overview");
  g_assert_true(driver_shows_text(window->view_bar, " of 91 arrows are drawn"));
  driver_close(window);
}

static void test_small_bar_says_all(void) {
  write_scratch("small/main.c", "#include \"a.h\"\n#include \"b.h\"\n#include \"c.h\"\n");
  write_scratch("small/a.h", "#include \"b.h\"\n");
  write_scratch("small/b.h", "#include <stdio.h>\n");
  write_scratch("small/c.h", "#include <stdio.h>\n");
  InclineWindow *window = driver_open(scratch_path("small"));
  gtk_window_set_default_size(GTK_WINDOW(window), 900, 600);
  wait_until(gtk_widget_get_width(GTK_WIDGET(window)) <= 900);
  driver_activate(window, "quick-open");
  driver_input("type main.c");
  driver_input("key Return");
  wait_for_showing(window, INCLINE_SHOWING_FILE_GRAPH);
  driver_activate(window, "layout::overview");
  const char *omissions =
      "Implied includes are left out. A system header has just one arrow. 4 of 6 arrows are drawn.";
  wait_until(driver_find(window->view_bar, GTK_TYPE_LABEL, omissions));
  driver_settle(window);
  GtkLabel *label = driver_find(window->view_bar, GTK_TYPE_LABEL, omissions);
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(label)));
  driver_close(window);
}

static void assert_clipboard_holds(const char *part) {
  g_autoptr(GBytes) bytes = driver_read_clipboard("UTF8_STRING");
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  assert_contains(text, part);
}

static void test_what_if_and_editor(void) {
  InclineWindow *window =
      open_with(write_tree("what-if", includes_list), (InclineOpening){.select_name = "main.c"});
  const InclineGraph *graph = window->shown->document->graph;
  incline_view_state_select_edge(
      window->state, incline_graph_find_edge(graph, node_named(graph, "list.h"), node_named(graph, "heap.h")),
      0);
  driver_input("key ctrl+c");
  assert_clipboard_holds("lib/list.h:2");
  g_autofree char *command = g_strdup_printf("ln %%f '%s%%l'", scratch_path("edited-at-"));
  g_settings_set_string(window->settings, "editor-command", command);
  driver_input("key Return");
  wait_until(g_file_test(scratch_path("edited-at-2"), G_FILE_TEST_EXISTS));
  assert_text(read_text(scratch_path("edited-at-2")), "/* Lists. */\n#include \"heap.h\"\n");

  driver_input("key Delete");
  wait_until(driver_shows_text(window->what_if_bar, "saves 2 of 4 lines"));
  driver_activate(window, "copy-checklist");
  assert_clipboard_holds("lib/list.h:2: #include \"heap.h\"");
  driver_activate(window, "reload");
  g_assert_true(driver_shows_text(window->what_if_bar, "list.h → heap.h"));
  driver_activate(window, "reset-what-if");
  g_assert_false(gtk_widget_get_visible(GTK_WIDGET(window->what_if_bar)));
  driver_input("key ctrl+z");
  wait_until(gtk_widget_get_visible(GTK_WIDGET(window->what_if_bar)));
  driver_close(window);
}

static void test_too_many_folders_to_watch(void) {
  enum { MOST_WATCHED = 8000 };
  write_scratch("vast/a.c", "");
  for (guint i = 1; i < MOST_WATCHED; i++) {
    g_autofree char *folder = g_strdup_printf("%s/%u", scratch_path("vast"), i);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  }
  InclineWindow *window = driver_open(scratch_path("vast"));
  g_assert_null(incline_banner_get_text(window->notices));
  write_scratch("vast/one-more/b.c", "");
  driver_activate(window, "reload");
  wait_until(driver_shows_text(window->notices, "too many folders"));
  driver_close(window);
}

static void test_sources_are_offered(void) {
  static const char *const files[] = {"base/log.h", "base/clock.h"};
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *from = g_strconcat("../src/", files[i], NULL);
    g_autofree char *to = g_strconcat("checkout/", files[i], NULL);
    copy_to_scratch(example_path(from), to);
  }
  InclineWindow *window =
      driver_open(copy_to_scratch(example_path("log_8h__incl.map"), "checkout/notes/log.txt"));
  g_assert_false(incline_graph_is_complete(window->shown->document->graph));
  click_text(window->offer, "Use Them");
  wait_until(incline_graph_is_complete(window->shown->document->graph));
  g_assert_null(incline_banner_get_text(window->offer));
  driver_close(window);
}

/* Makes a script the compiler of a tree's main.c, and returns its path. */
static const char *write_compiler(const char *tree, const char *name, const char *script) {
  const char *compiler = write_scratch(name, script);
  g_assert_no_errno(g_chmod(compiler, 0700));
  g_autofree char *path = g_build_filename(tree, "compile_commands.json", NULL);
  g_autofree char *database = g_strdup_printf(
      "[{\"directory\": \"%s\", \"file\": \"app/main.c\", \"arguments\": [\"%s\", \"-c\", \"app/main.c\"]}]",
      tree, compiler);
  g_assert_true(g_file_set_contents(path, database, -1, NULL));
  return compiler;
}

static gboolean is_measured(InclineWindow *window) {
  return (window->shown->project->graph->origins & INCLINE_ORIGIN_COMPILER) != 0;
}

static void test_compiler_is_named_before_it_runs(void) {
  const char *tree = write_tree("measured", includes_list), *mark = scratch_path("compiler-ran");
  g_autofree char *script = g_strdup_printf("#!/bin/sh\ntouch '%s'\nexec cc \"$@\"\n", mark);
  const char *compiler = write_compiler(tree, "bin/gcc", script);
  InclineWindow *window = open_with(scratch_path("measured/compile_commands.json"),
                                    (InclineOpening){.reading.options.run_compiler = TRUE});
  GtkWindow *dialog = driver_wait_for_dialog(window);
  g_assert_true(driver_shows_text(dialog, compiler));
  g_assert_false(g_file_test(mark, G_FILE_TEST_EXISTS));
  click_text(dialog, "Run");
  wait_until(is_measured(window));

  g_assert_no_errno(g_unlink(mark));
  write_scratch("measured/lib/heap.h", "int a;\n");
  wait_until(g_file_test(mark, G_FILE_TEST_EXISTS));
  driver_settle(window);

  g_assert_no_errno(g_unlink(mark));
  const char *other = write_compiler(tree, "bin/clang", script);
  wait_until(driver_shows_text(window->offer, "have changed"));
  g_assert_false(g_file_test(mark, G_FILE_TEST_EXISTS));
  driver_activate(window, "reload");
  dialog = driver_wait_for_dialog(window);
  g_assert_true(driver_shows_text(dialog, other) && !driver_shows_text(dialog, compiler));
  click_text(dialog, "Run");
  wait_until(g_file_test(mark, G_FILE_TEST_EXISTS));
  driver_settle(window);

  write_compiler(tree, "bin/cl", script);
  driver_activate(window, "reload");
  dialog = driver_wait_for_dialog(window);
  g_assert_true(driver_shows_text(dialog, "names no compiler"));
  click_text(dialog, "Reload");
  wait_until(!is_measured(window));
  driver_close(window);
}

static void test_cancel_and_closing_end_the_compiler(void) {
  const char *tree = write_tree("slow", includes_list), *child = scratch_path("slow/child");
  write_compiler(tree, "bin/gcc", "#!/bin/sh\nsleep 50 &\necho $! > new\nmv new child\nwait\n");
  InclineWindow *window = driver_open(tree);
  for (gboolean closes = FALSE; closes <= TRUE; closes++) {
    driver_activate(window, "measure");
    click_text(driver_wait_for_dialog(window), "Run");
    wait_until(g_file_test(child, G_FILE_TEST_EXISTS) && driver_shows_text(window, "Cancel"));
    g_autofree char *number = read_text(child);
    g_assert_no_errno(g_unlink(child));
    if (closes)
      driver_close(window);
    else
      click_text(window, "Cancel");
    wait_until(!process_is_alive(number));
  }
}

static void test_include_paths(void) {
  write_scratch("boards/app/main.c", "#include <board.h>\n");
  write_scratch("boards/x/board.h", "");
  write_scratch("boards/y/board.h", "");
  InclineWindow *window = driver_open(scratch_path("boards"));
  g_assert_cmpuint(window->shown->project->graph->n_probable, ==, 1);
  click_text(window, "Settle Guesses with Include Paths…");
  g_assert_true(driver_shows_text(driver_wait_for_dialog(window), "lead into these: x"));
  driver_input("key y Return");
  wait_until(window->shown->project->graph->n_probable == 0);
  const InclineGraph *graph = window->shown->project->graph;
  g_assert_cmpstr(graph->nodes[graph->edges[0].to].path, ==, "y/board.h");

  write_scratch("boards/.incline", "[Project]\nexclude=x\n");
  wait_until(window->shown->project->graph->n_nodes == 2);
  driver_close(window);
}

static void test_compare_with(void) {
  const char *old = write_tree("old", "#include \"../lib/text.h\"\n");
  InclineWindow *window = driver_open(write_tree("new", includes_list));
  driver_activate(window, "compare");
  driver_choose_file(old);
  wait_for_showing(window, INCLINE_SHOWING_COMPARISON);
  g_assert_true(driver_shows_text(window->view_bar, "Compared with old"));
  g_assert_cmpuint(window->shown->picture.scene->n_boxes, ==, 3);
  driver_activate(window, "project-page::headers");
  click_text(window->view_bar, "Show Changes");
  wait_for_showing(window, INCLINE_SHOWING_COMPARISON);
  driver_activate(window, "end-comparison");
  g_assert_cmpint(window->shown->showing.kind, ==, INCLINE_SHOWING_FOLDERS);
  driver_close(window);
}

static void test_cancelled_project_leaves_nothing_waiting(void) {
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  gtk_widget_activate_action(GTK_WIDGET(window), "win.quick-open", NULL);
  g_cancellable_cancel(incline_navigator_get_wait(window->navigator).cancellable);
  driver_activate(window, "open-project");
  g_assert_nonnull(window->shown->project);
  g_assert_true(gtk_widget_has_focus(GTK_WIDGET(window->canvas)));
  driver_close(window);
}

static void test_recent_has_telling_names(void) {
  gtk_recent_manager_purge_items(gtk_recent_manager_get_default(), NULL);
  GtkRecentData picture = {
      .mime_type = (char *)"image/png", .app_name = (char *)"Incline", .app_exec = (char *)"incline %u"};
  gtk_recent_manager_add_full(gtk_recent_manager_get_default(), "file:///slide.png", &picture);
  GtkRecentData older = picture;
  older.mime_type = (char *)"inode/directory";
  gtk_recent_manager_add_full(gtk_recent_manager_get_default(), "file:///tides/html", &older);
  driver_close(driver_open(copy_example("weather/docs/html")));
  InclineWindow *window = driver_open(NULL);
  g_assert_true(driver_shows_text(window, "weather · Project"));
  g_assert_nonnull(driver_find(window, GTK_TYPE_LABEL, "tides"));
  g_assert_false(driver_shows_text(window, "slide.png"));

  /* GTK's dialog notes a located checkout like this, after the input that it belongs to. */
  gtk_recent_manager_add_full(gtk_recent_manager_get_default(), "file:///checkout", &older);
  g_autoptr(GArray) latest = incline_recent_list(1);
  g_assert_cmpstr(g_array_index(latest, InclineRecentItem, 0).name, ==, "weather · Project");
  driver_close(window);
}

/* From 4.20 on GTK follows the desktop's scheme by itself, in a setting of its own. */
static void test_light_stays_light(void) {
  enum { SCHEME_DARK = 2 };
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  if (gtk_get_minor_version() >= 20)
    g_object_set(gtk_settings_get_default(), "gtk-interface-color-scheme", SCHEME_DARK, NULL);
  else
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", TRUE, NULL);
  wait_until(window->shown->picture.palette == incline_palette_get(TRUE, FALSE));
  driver_activate(window, "theme::light");
  wait_until(window->shown->picture.palette == incline_palette_get(FALSE, FALSE));
  driver_close(window);
}

static void answer_dark(GDBusConnection *bus, const char *sender, const char *path, const char *interface,
                        const char *method, GVariant *parameters, GDBusMethodInvocation *call,
                        gpointer data) {
  g_dbus_method_invocation_return_value(call, g_variant_new_parsed("(<<uint32 1>>,)"));
}

static void test_portal_that_starts_late(void) {
  static const GDBusInterfaceVTable portal = {.method_call = answer_dark};
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  g_assert_true(window->shown->picture.palette == incline_palette_get(FALSE, FALSE));
  g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(
      "<node><interface name='org.freedesktop.portal.Settings'><method name='Read'>"
      "<arg type='s'/><arg type='s'/><arg type='v' direction='out'/></method></interface></node>",
      NULL);
  g_dbus_connection_register_object(bus, "/org/freedesktop/portal/desktop", node->interfaces[0], &portal,
                                    NULL, NULL, NULL);
  g_bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL,
                               NULL, NULL);
  wait_until(window->shown->picture.palette == incline_palette_get(TRUE, FALSE));
  driver_activate(window, "theme::light");
  wait_until(window->shown->picture.palette == incline_palette_get(FALSE, FALSE));
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  /* First, because GIO reads the desktop's associations only once. */
  g_test_add_func("/views/desktop-opens-the-line", test_desktop_opens_the_line);
  g_test_add_func("/views/one-map-is-calm", test_one_map_is_calm);
  g_test_add_func("/views/way-to-overview", test_way_to_overview);
  g_test_add_func("/views/focus-groups-open", test_focus_groups_open);
  g_test_add_func("/views/narrow-cuts-have-one-pane", test_narrow_cuts_have_one_pane);
  g_test_add_func("/views/narrow-window-folds-the-sidebar", test_narrow_window_folds_the_sidebar);
  g_test_add_func("/views/folders-open-in-place", test_folders_open_in_place);
  g_test_add_func("/views/small-bar-says-all", test_small_bar_says_all);
  g_test_add_func("/views/bar-tells-of-hidden-arrows", test_bar_tells_of_hidden_arrows);
  g_test_add_func("/views/what-if-and-editor", test_what_if_and_editor);
  g_test_add_func("/views/too-many-folders-to-watch", test_too_many_folders_to_watch);
  g_test_add_func("/views/sources-are-offered", test_sources_are_offered);
  g_test_add_func("/views/compiler-is-named-before-it-runs", test_compiler_is_named_before_it_runs);
  g_test_add_func("/views/small-window-has-a-menu-of-layouts", test_small_window_has_a_menu_of_layouts);
  g_test_add_func("/views/include-paths", test_include_paths);
  g_test_add_func("/views/cancel-and-closing-end-the-compiler", test_cancel_and_closing_end_the_compiler);
  g_test_add_func("/views/compare-with", test_compare_with);
  g_test_add_func("/views/cancelled-project-leaves-nothing-waiting",
                  test_cancelled_project_leaves_nothing_waiting);
  g_test_add_func("/views/recent-has-telling-names", test_recent_has_telling_names);
  g_test_add_func("/views/light-stays-light", test_light_stays_light);
  /* Last, because the desktop stays dark. */
  g_test_add_func("/views/portal-that-starts-late", test_portal_that_starts_late);
  return g_test_run();
}
