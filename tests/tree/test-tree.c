/* Source folders, with and without a compile database. */
#include "incline-tree-reader.h"
#include "incline-tree.h"
#include "trees.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void test_plain_tree(void) {
  write_scratch("p/src/main.c",
                "#include <stdio.h>\n#ifdef X\n#include <lib/a.h>\n#endif\n#include \"ops.def\"\n");
  write_scratch("p/src/ops.def", "#include \"../include/lib/a.h\"");
  write_scratch("p/src/unused.def", "#include <a.h>\n");
  write_scratch("p/include/lib/a.h", "");
  write_scratch("p/include/lib/All", "// All of it.\n#include \"a.h\"\n");
  write_scratch("p/configure", "#!/bin/sh\ncat <<END\n#include <math.h>\nEND\n");
  g_autoptr(InclineGraph) graph = open_input("p", NULL);
  assert_text(describe_files(graph), "include/lib/All include/lib/a.h src/main.c! src/ops.def");
  assert_text(describe_includes(graph),
              "include/lib/All>include/lib/a.h src/main.c>[stdio.h] src/main.c>include/lib/a.h "
              "src/main.c>src/ops.def src/ops.def>include/lib/a.h");
  g_assert_true(incline_graph_is_complete(graph));
  const InclineEdge *edge = edge_between(graph, "main.c", "a.h");
  g_assert_cmpuint(edge->line, ==, 3);
  g_assert_cmpstr(edge->spelling, ==, "<lib/a.h>");
  g_assert_cmpstr(edge->condition, ==, "defined(X)");
  g_assert_cmpuint(graph->nodes[edge->from].lines, ==, 5);
  g_assert_cmpstr(graph->nodes[edge->from].file, ==, scratch_path("p/src/main.c"));
}

static void test_gaps(void) {
  write_scratch("p/m.c", "#include \"u.h\"\n");
  write_scratch("p/n.c", "#include NAME\n");
  write_scratch("p/a/u.h", "");
  write_scratch("p/b/u.h", "");
  g_assert_no_errno(truncate(write_scratch("p/huge.h", ""), ((off_t)INCLINE_MAX_FILE_MIB << 20) + 1));
  g_autoptr(InclineGraph) graph = open_input("p", NULL);
  assert_text(describe_includes(graph), "m.c>a/u.h?");
  g_assert_cmpuint(graph->gaps, ==, INCLINE_GAP_GUESSED | INCLINE_GAP_UNFOLLOWED | INCLINE_GAP_UNREAD_FILE);
  g_assert_cmpuint(graph->nodes[node_named(graph, "n.c")].gaps, ==, INCLINE_GAP_UNFOLLOWED);
  assert_contains(graph->notices[0], "huge.h");

  const char *folders[] = {scratch_path("p/b"), NULL}, *excludes[] = {"n.c", "huge.*", NULL};
  g_autoptr(InclineGraph) told =
      open_input("p", &(InclineReadOptions){.include_folders = folders, .excludes = excludes});
  assert_text(describe_includes(told), "m.c>b/u.h");
  g_assert_true(incline_graph_is_complete(told));
}

static void test_large_files(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < 50000; i++)
    g_string_append_printf(text, "#define REGISTER_%u 1\n", i);
  write_scratch("p/table.h", g_string_append(text, "int last;")->str);
  write_scratch("p/late.h", g_string_append(text, "\n#include \"table.h\"")->str);
  g_autoptr(InclineGraph) graph = open_input("p", NULL);
  g_assert_cmpuint(graph->nodes[node_named(graph, "table.h")].lines, ==, 50001);
  g_assert_cmpuint(edge_between(graph, "late.h", "table.h")->line, ==, 50002);
}

static void test_generated_header(void) {
  write_scratch("p/m.c", "#include \"setup.h\"\n");
  write_scratch("p/setup.h.in", "");
  write_scratch("p/msvc/setup.h", "");
  g_autoptr(InclineGraph) graph = open_input("p", NULL);
  assert_text(describe_includes(graph), "m.c>msvc/setup.h?");
}

static void test_skipped(void) {
  write_scratch("p/a.c", "#include \"blob.h\"\n#include \"third/t.h\"\n");
  write_scratch("p/third/t.h", "#include <zlib.h>\n");
  write_scratch("p/.git/b.c", "");
  write_scratch("p/out/CMakeCache.txt", "");
  write_scratch("p/out/c.c", "");
  write_scratch("p/CMakeFiles/d.c", "");
  write_scratch("p/build/e.c", "");
  write_scratch("p/build-debug/build.ninja", "");
  write_scratch("p/build-debug/f.c", "");
  g_assert_true(g_file_set_contents(scratch_path("p/blob.h"), "\x7f\0\n#include <x.h>\n", 18, NULL));
  g_assert_no_errno(mkfifo(scratch_path("p/pipe.h"), 0600));
  const char *excludes[] = {"third", NULL};
  g_autoptr(InclineGraph) graph = open_input("p", &(InclineReadOptions){.excludes = excludes});
  assert_text(describe_files(graph), "a.c! blob.h build/e.c!");
  assert_text(describe_includes(graph), "a.c>[third/t.h] a.c>blob.h third/t.h>[zlib.h]");
}

static void test_links(void) {
  write_scratch("p/src/a.h", "");
  write_scratch("p/m.c", "#include <lib/a.h>\n#include \"alias.h\"\n#include \"z.h\"\n#include <ext/e.h>\n");
  write_scratch("p/n.c", "#include \"a.h\"\n#include \"again/e.h\"\n");
  write_scratch("elsewhere/e.h", "");
  make_link("p/include/lib", "../src");
  make_link("p/alias.h", "src/a.h");
  make_link("p/src/loop", "..");
  make_link("p/above", "..");
  make_link("p/self", "self");
  make_link("p/dangling.h", "nowhere");
  make_link("p/again", "../elsewhere");
  make_link("p/ext", "../elsewhere");
  make_link("elsewhere/back", "../p");
  g_assert_no_errno(link(scratch_path("p/src/a.h"), scratch_path("p/z.h")));
  g_autoptr(InclineGraph) graph = open_input("p", NULL);
  assert_text(describe_files(graph), "again/e.h m.c! n.c! src/a.h");
  assert_text(describe_includes(graph), "m.c>again/e.h m.c>src/a.h n.c>again/e.h n.c>src/a.h");
}

static void test_update(void) {
  write_scratch("p/m.c", "#include \"a.h\"\n#include <b.h>\n");
  write_scratch("p/a.h", "#include <x.h>\n");
  write_scratch("p/old.h", "");
  g_autoptr(InclineGraph) before = open_input("p", NULL);
  write_scratch("p/a.h", "#include <y.h>\n");
  write_scratch("p/new/b.h", "");
  g_assert_no_errno(g_remove(scratch_path("p/old.h")));
  g_autoptr(InclineGraph) after = open_input("p", &(InclineReadOptions){.shortcuts.previous = before});
  assert_text(describe_files(after), "a.h m.c! new/b.h");
  assert_text(describe_includes(after), "a.h>[y.h] m.c>a.h m.c>new/b.h");

  g_auto(GStrv) folders = incline_tree_graph_list_folders(after);
  g_assert_cmpstrv(folders, ((const char *[]){scratch_path("p"), scratch_path("p/new"), NULL}));
  g_assert_true(incline_tree_graph_depends_on(after, scratch_path("p/new/c.hpp")));
  g_assert_true(incline_tree_graph_depends_on(after, scratch_path("p/new")));
  g_assert_false(incline_tree_graph_depends_on(after, scratch_path("p/.a.h.swp")));
  g_assert_false(incline_tree_graph_depends_on(after, scratch_path("p/m.o")));
}

static void test_unchanged_files_are_shared(void) {
  write_scratch("p/a.h", "#include <x.h>\n");
  write_scratch("p/b.h", "#include <x.h>\n");
  let_files_settle();
  g_autoptr(InclineTree) before = incline_tree_list(scratch_path("p"), NULL, NULL);
  incline_tree_read_all(before, NULL, NULL, NULL);
  write_scratch("p/b.h", "#include <y.h>\n");
  g_autoptr(InclineTree) after = incline_tree_list(scratch_path("p"), NULL, NULL);
  incline_tree_share_with(after, before);
  g_assert_true(incline_tree_read_file(after, 0) == incline_tree_read_file(before, 0));
  g_assert_cmpstr(incline_tree_read_file(after, 1)->items[0].spelling, ==, "<y.h>");
}

static void test_progress_and_cancelling(void) {
  write_scratch("p/a.c", "");
  InclineProgress progress = {0};
  g_autoptr(InclineGraph) graph = incline_input_open(scratch_path("p"), NULL, &progress, NULL, NULL);
  g_assert_true(graph && progress.total > 0 && progress.done == progress.total);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_null(incline_input_open(scratch_path("p"), NULL, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void assert_refused(const char *name, InclineReadOptions options, const char *part) {
  g_autofree char *message = fail_to_open(name, &options);
  assert_contains(message, part);
}

static void test_refusals(void) {
  const char *all[] = {"**", NULL}, *nowhere[] = {"/no/such/folder", NULL};
  write_scratch("p/a.c", "");
  write_scratch("empty/notes.txt", "");
  copy_example("docs/html");
  assert_refused("empty", (InclineReadOptions){0}, "neither");
  assert_refused("p", (InclineReadOptions){.excludes = all}, "excluded");
  assert_refused("p", (InclineReadOptions){.include_folders = nowhere}, "/no/such/folder");
  assert_refused("p", (InclineReadOptions){.run_compiler = TRUE}, "compile database");
  assert_refused("p", (InclineReadOptions){.alone = TRUE}, "--alone does not apply");
  assert_refused("p", (InclineReadOptions){.sources_folder = "."}, "--sources does not apply");
  assert_refused("docs", (InclineReadOptions){.has_direction = TRUE}, "--direction does not apply");
  assert_refused("docs", (InclineReadOptions){.include_folders = nowhere}, "-I does not apply");
  assert_refused("docs/html/log_8h__incl.map", (InclineReadOptions){.excludes = all},
                 "--exclude does not apply");
  write_scratch("docs/a.c", "");
  g_autoptr(InclineGraph) graph = open_input("docs", &(InclineReadOptions){.as_tree = TRUE});
  assert_text(describe_files(graph), "a.c!");
}

static void test_other_version(void) {
  write_scratch("old/m.c", "#include <u.h>\n");
  write_scratch("old/a/u.h", "");
  write_scratch("old/b/u.h", "");
  write_scratch("new/b/u.h", "");
  const char *folders[] = {scratch_path("new/b"), NULL};
  g_autoptr(InclineGraph) graph =
      incline_input_open_other_version(scratch_path("old"), scratch_path("new"),
                                       &(InclineReadOptions){.include_folders = folders}, NULL, NULL, NULL);
  assert_text(describe_includes(graph), "m.c>b/u.h");
}

static void test_database(void) {
  write_scratch("p/src/m.c", "#include <u.h>\n#include \"config.h\"\n#include <time.h>\n#include <ext.h>\n");
  write_scratch("p/src/unbuilt.c", "#include <a/u.h>\n");
  write_scratch("p/a/u.h", "");
  write_scratch("p/a/time.h", "");
  write_scratch("p/b dir/u.h", "");
  write_scratch("p/first.h", "");
  write_scratch("library/ext.h", "#include <deep.h>\n");
  write_scratch("build/config.h", "#include <u.h>\n");
  write_scratch("build/flags.rsp", "-I\"../p/b dir\"");
  write_scratch("p/Makefile", "");
  write_database("ccache cc @flags.rsp -I. -isystem @ROOT@/library -include ../p/first.h -c ../p/src/m.c");
  const char *inputs[] = {"build/compile_commands.json", "build"};
  for (guint i = 0; i < G_N_ELEMENTS(inputs); i++) {
    g_autoptr(InclineGraph) graph = open_input(inputs[i], NULL);
    assert_text(describe_files(graph),
                "a/time.h a/u.h b dir/u.h first.h src/m.c! src/unbuilt.c ../build/config.h");
    assert_text(describe_includes(graph),
                "../build/config.h>b dir/u.h src/m.c>../build/config.h src/m.c>[ext.h] src/m.c>[time.h] "
                "src/m.c>b dir/u.h src/m.c>first.h src/unbuilt.c>a/u.h");
    g_assert_true(incline_graph_is_complete(graph));
    guint n_commands = 0;
    g_auto(GStrv) programs = incline_tree_read_programs(graph, &n_commands, NULL, NULL);
    g_assert_cmpstrv(programs, ((const char *[]){"cc", NULL}));
    g_assert_cmpuint(n_commands, ==, 1);
  }
}

static void test_other_compilers(void) {
  write_scratch("a.c", "#include <u.h>\n");
  write_scratch("b.cu", "#include <u.h>\n");
  write_scratch("c.cc", "#include <u.h>\n");
  write_scratch("x/u.h", "");
  write_scratch("y/u.h", "");
  write_scratch("build/cuda.rsp", "-isystem=../y");
  write_database("clang-cl /nologo /I../y /c ../a.c", "nvcc --options-file cuda.rsp -c ../b.cu",
                 "c++ -I../y @c.modmap -c ../c.cc");
  g_autoptr(InclineGraph) graph = open_input(".", NULL);
  assert_text(describe_includes(graph), "a.c>y/u.h b.cu>y/u.h c.cc>y/u.h");
}

static void test_versions_are_read_alike(void) {
  write_scratch("a.c", "");
  write_scratch("unbuilt.c", "");
  write_scratch(".old/a.c", "");
  write_database("cc -c ../a.c");
  g_autoptr(InclineGraph) alone = open_input(".", NULL);
  assert_text(describe_files(alone), "a.c! unbuilt.c");
  g_autoptr(InclineGraph) compared =
      open_input(".", &(InclineReadOptions){.compared_with = scratch_path(".old")});
  assert_text(describe_files(compared), "a.c! unbuilt.c!");
}

static void test_commands_disagree(void) {
  write_scratch("one.c", "#include \"shared.h\"\n#include <port.h>\n");
  write_scratch("two.c", "#include \"shared.h\"\n");
  write_scratch("shared.h", "#include <port.h>\n");
  write_scratch("a/port.h", "");
  write_scratch("b/port.h", "");
  write_database("cc -I../a -c ../one.c", "cc -I../b -c ../two.c", "cc -c ../gone.c");
  g_autoptr(InclineGraph) graph = open_input(".", NULL);
  assert_text(describe_includes(graph),
              "one.c>a/port.h one.c>shared.h shared.h>a/port.h? shared.h>b/port.h? two.c>shared.h");
  assert_contains(graph->notices[0], "gone.c");
}

static void test_root_of_database(void) {
  write_scratch("p/src/app/m.c", "#include <a.h>\n");
  write_scratch("p/include/a.h", "");
  write_database("cc -I../p/include -c ../p/src/app/m.c");
  g_autoptr(InclineGraph) inferred = open_input("build", NULL);
  assert_text(describe_files(inferred), "include/a.h src/app/m.c!");

  write_database("cc -c ../p/src/app/m.c");
  g_autofree char *cache =
      g_strdup_printf("A:B=c\r\nCMAKE_HOME_DIRECTORY:INTERNAL=%s\r\n", scratch_path("p/src"));
  write_scratch("build/CMakeCache.txt", cache);
  g_autoptr(InclineGraph) stated = open_input("build", NULL);
  assert_text(describe_files(stated), "app/m.c!");
  g_autoptr(InclineGraph) given =
      open_input("build", &(InclineReadOptions){.sources_folder = scratch_path("p")});
  assert_text(describe_files(given), "include/a.h src/app/m.c!");
}

static void test_bad_databases(void) {
  static const char *const texts[] = {
      "",
      "{}",
      "[]",
      "[1]",
      "[{\"file\": 3}]",
      "[{\"file\": \"a.c\"",
      "[{} {}]",
      "[{\"directory\": \"/no/such\", \"file\": \"b.c\", \"arguments\": [\"cc\"]}]"};
  write_scratch("p/a.c", "");
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    write_scratch("p/compile_commands.json", texts[i]);
    assert_refused("p/compile_commands.json", (InclineReadOptions){0}, "compile_commands.json: ");
    g_autoptr(InclineGraph) graph = open_input("p", NULL);
    assert_text(describe_files(graph), "a.c!");
    assert_contains(graph->notices[0], "was ignored");
  }
  write_scratch("p/db.json",
                "\xef\xbb\xbf[{}, {\"directory\": \".\", \"file\": \"a.c\", \"arguments\": [\"cc\"]}]\r\n");
  g_autoptr(InclineGraph) graph = open_input("p/db.json", NULL);
  assert_text(describe_files(graph), "a.c!");
  g_assert_cmpuint(graph->gaps, ==, INCLINE_GAP_DAMAGED);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/tree/plain", test_plain_tree);
  g_test_add_func("/tree/gaps", test_gaps);
  g_test_add_func("/tree/generated-header", test_generated_header);
  g_test_add_func("/tree/large-files", test_large_files);
  g_test_add_func("/tree/skipped", test_skipped);
  g_test_add_func("/tree/links", test_links);
  g_test_add_func("/tree/update", test_update);
  g_test_add_func("/tree/unchanged-files-are-shared", test_unchanged_files_are_shared);
  g_test_add_func("/tree/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func("/tree/refusals", test_refusals);
  g_test_add_func("/tree/other-version", test_other_version);
  g_test_add_func("/database/paths", test_database);
  g_test_add_func("/database/commands-disagree", test_commands_disagree);
  g_test_add_func("/database/other-compilers", test_other_compilers);
  g_test_add_func("/database/versions-are-read-alike", test_versions_are_read_alike);
  g_test_add_func("/database/root", test_root_of_database);
  g_test_add_func("/database/bad", test_bad_databases);
  return g_test_run();
}
