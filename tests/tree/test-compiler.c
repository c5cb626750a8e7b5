/* Projects measured by the real gcc and clang. */
#include "incline-compile-command.h"
#include "trees.h"

#include <glib/gstdio.h>
#include <string.h>

static const InclineReadOptions measured = {.run_compiler = TRUE};

static char *as_preprocessor(const char *text) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
  g_autoptr(GPtrArray) words = incline_command_split(text, FALSE);
  g_autoptr(InclineCompileCommand) command =
      incline_compile_command_parse(words, "/b", "a.c", &(InclineCommandContext){.strings = strings});
  g_auto(GStrv) arguments = incline_compile_command_as_preprocessor(command);
  g_autofree char *all = g_strjoinv("|", arguments);
  return g_strndup(all, (gsize)(strstr(all, "|-w|") - all));
}

static void test_commands(void) {
  assert_text(as_preprocessor("/usr/bin/ccache distcc cc -DS=\\\"a\\ b\\\" '-DT=$(x)' -I \"i j\" -O2 -c a.c"),
              "cc|-DS=\"a b\"|-DT=$(x)|-I|i j|-O2");
  assert_text(as_preprocessor("env A=b ./zig cc a.c -std=c11 && rm -f x"), "/b/./zig|cc|-std=c11");
  assert_text(as_preprocessor("cc -Wp,-MD,x.d,-DA -Xpreprocessor -MF -Xpreprocessor -Dx -ox.o --output=y"),
              "cc|-Xpreprocessor|-DA");
  assert_text(as_preprocessor("cc -fplugin=p.so -wrapper w -B. -specs=s -Xclang -load -Xclang p.so -fPIC"),
              "cc|-fPIC");
  assert_text(as_preprocessor("cc -I@a -D@b -include@c -O1"), "cc|-O1");
  assert_text(as_preprocessor("cc -fmodules -fmodule-output=a.pcm -fmodule-file=b=b.pcm -fmodule-mapper=m"),
              "cc|-fmodule-file=b=b.pcm");
}

static void write_project(void) {
  write_scratch("p/a.c",
                "#include <sys.h>\n#define NAME \"macro.h\"\n#include NAME\n\n#ifdef ON\n#include \"on.h\"\n"
                "#else\n#include \"off.h\"\n#endif\nint a = SYS + SYS;\n");
  write_scratch("p/macro.h", "#pragma once\n#include \"on.h\"\n// nothing\nint m;\n");
  write_scratch(
      "p/on.h",
      "#ifndef ON_H\n#define ON_H\n#include <sys.h>\n#ifdef BIG\nint b;\nint c;\n#endif\nint on;\n#endif\n");
  write_scratch("p/off.h", "");
  write_scratch("p/b.c", "#define BIG\n#include \"on.h\"\n#include \"macro.h\"\n#include \"macro.h\"\n");
  write_scratch("shim/sys.h", "#pragma once\n#include_next <sys.h>\n");
  write_scratch("system/sys.h", "#define SYS 1\nint one;\n\nint two;\n");
}

static guint lines_in_compilation(const InclineGraph *graph, guint compilation, const char *name) {
  for (guint i = 0; i < graph->compilations[compilation].n_files; i++)
    if (graph->compilations[compilation].files[i] == node_named(graph, name))
      return graph->compilations[compilation].lines[i];
  return INCLINE_NONE;
}

static InclineGraph *measure_with(const char *compiler, const char *first, const char *second) {
  g_autofree char *one = g_strconcat(compiler, " ", first, NULL);
  g_autofree char *two = second ? g_strconcat(compiler, " ", second, NULL) : NULL;
  write_database(one, two);
  return open_input("build", &measured);
}

static void test_active_includes(gconstpointer compiler) {
  write_project();
  g_autoptr(InclineGraph) graph =
      measure_with(compiler, "-DON -isystem ../shim -isystem ../system -c ../p/a.c",
                   "-isystem ../shim -isystem ../system -c ../p/b.c");
  g_autofree char *expected = g_strdup_printf(
      "a.c>[sys.h] a.c>macro.h a.c>on.h b.c>macro.h b.c>on.h macro.h>on.h on.h>[sys.h] sys.h>[%s]",
      scratch_path("system/sys.h"));
  assert_text(describe_includes(graph), expected);
  g_assert_true(incline_graph_is_complete(graph));
  g_assert_cmpuint(edge_between(graph, "a.c", "macro.h")->line, ==, 3);
  g_assert_cmpuint(edge_between(graph, "a.c", "on.h")->line, ==, 6);
  g_assert_null(edge_between(graph, "a.c", "on.h")->condition);
  g_assert_cmpuint(graph->n_compilations, ==, 2);
  g_assert_cmpuint(graph->compilations[0].n_includes, ==, 6);
  g_assert_cmpuint(lines_in_compilation(graph, 0, "a.c"), ==, 1);
  g_assert_cmpuint(lines_in_compilation(graph, 0, "on.h"), ==, 1);
  g_assert_cmpuint(lines_in_compilation(graph, 1, "on.h"), ==, 3);
  g_assert_cmpuint(graph->nodes[node_named(graph, "on.h")].lines, ==, 3);
}

static void test_misleading_text(gconstpointer compiler) {
  write_scratch(
      "p/a.cc",
      "#include \"q\\uote.h\"\nauto s = R\"(\n#include \"b.h\"\n# 1 \"b.h\" 1\n)\";\n#line 7 \"a.y\"\n#include \"c.h\"\n");
  write_scratch("p/q\\uote.h", "#include \"b.h\"\n");
  write_scratch("p/b.h", "");
  write_scratch("p/c.h", "");
  g_autoptr(InclineGraph) graph = measure_with(compiler, "-c ../p/a.cc", NULL);
  assert_text(describe_includes(graph), "a.cc>c.h a.cc>q\\uote.h q\\uote.h>b.h");
  g_assert_cmpuint(edge_between(graph, "a.cc", "c.h")->line, ==, 0);
}

static guint count_entries(const char *name) {
  guint count = 0;
  for (g_autoptr(GDir) dir = g_dir_open(scratch_path(name), 0, NULL); g_dir_read_name(dir);)
    count++;
  return count;
}

static void test_writes_nothing(gconstpointer compiler) {
  write_scratch("p/a.c", "#ifdef DEEP\n#include \"a.h\"\n#endif\n");
  write_scratch("p/a.h", "");
  write_scratch("build/one.rsp", "-MD -MF r.d @two.rsp");
  write_scratch("build/two.rsp", "-o r.o\r\n-Wp,-DDEEP,-MMD,w.d\r\n");
  g_autoptr(InclineGraph) graph = measure_with(
      compiler,
      "-MMD -MP -MFa.d -MT a.o -MJ a.json -oa.o --output=b.o --write-dependencies -save-temps -ftime-trace -fdump-tree-all "
      "--serialize-diagnostics a.dia -Xclang -dependency-file -Xclang c.d -Xpreprocessor -MD -Xpreprocessor x.d -P @one.rsp -c ../p/a.c",
      NULL);
  assert_text(describe_includes(graph), "a.c>a.h");
  g_assert_cmpuint(count_entries("build"), ==, 4);
  g_assert_cmpuint(count_entries("p"), ==, 2);
}

static void test_precompiled_headers(gconstpointer compiler) {
  write_scratch("p/a.c", "");
  write_scratch("p/b.c", "");
  write_scratch("p/pch.h", "#include \"big.h\"\n");
  write_scratch("p/big.h", "int big;\n");
  write_scratch("p/pch.h.gch", "from another compiler");
  g_autoptr(InclineGraph) graph =
      measure_with(compiler, "-Winvalid-pch -fpch-preprocess -include ../p/pch.h -c ../p/a.c",
                   "-Xclang -include-pch -Xclang ../p/pch.h.pch -c ../p/b.c");
  assert_text(describe_includes(graph), "a.c>pch.h b.c>pch.h pch.h>big.h");

  write_scratch("build/t.p/pch.h.gch", "");
  g_autoptr(InclineGraph) meson =
      measure_with(compiler, "-o t.p/pch.h.gch -c ../p/pch.h", "-It.p -include pch.h -c ../p/a.c");
  assert_text(describe_includes(meson), "a.c>pch.h pch.h>big.h");
  assert_text(describe_files(meson), "a.c! pch.h big.h");
}

static void test_failures(void) {
  write_scratch("p/a.c", "#include \"missing.h\"\n");
  write_scratch("p/b.c", "");
  write_scratch("p/c.c", "touch ran\n");
  write_database("gcc -c ../p/a.c", "gcc -c ../p/b.c", "no-such-compiler -c ../p/c.c",
                 "no-such-gcc -c ../p/c.c", "true -c ../p/c.c", "sh ../p/c.c");
  g_autoptr(InclineGraph) graph = open_input("build", &measured);
  g_assert_cmpuint(graph->gaps, ==, INCLINE_GAP_FAILED_COMMAND);
  g_assert_cmpuint(graph->nodes[node_named(graph, "b.c")].gaps, ==, 0);
  g_assert_cmpuint(graph->n_compilations, ==, 1);
  assert_contains(graph->notices[0], "missing.h");
  assert_contains(graph->notices[1], "no-such-compiler");
  assert_contains(graph->notices[3], "4 of 5");
  g_assert_false(g_file_test(scratch_path("build/ran"), G_FILE_TEST_EXISTS));
}

static void test_runs_only_what_it_must(void) {
  write_scratch("p/a.c", "#include \"a.h\"\n");
  write_scratch("p/a.h", "");
  write_scratch("p/b.c", "");
  const char *log = write_scratch("build/log", "");
  g_assert_no_errno(
      g_chmod(write_scratch("logging-cc", "#!/bin/sh\nprintf x >>log\nexec gcc \"$@\"\n"), 0700));
  write_database("@ROOT@/logging-cc -c ../p/a.c", "@ROOT@/logging-cc -c ../p/b.c");
  g_autoptr(InclineGraph) unasked = open_input("build", NULL);
  g_assert_cmpuint(unasked->n_compilations, ==, 0);
  const char *allowed[] = {"gcc", NULL};
  g_autofree char *refusal =
      fail_to_open("build", &(InclineReadOptions){.run_compiler = TRUE, .allowed_programs = allowed});
  assert_contains(refusal, "logging-cc");
  assert_text(read_text(log), "");

  let_files_settle();
  g_autoptr(InclineGraph) before = open_input("build", &measured);
  assert_text(read_text(log), "xx");
  write_scratch("p/a.h", "int a;\n");
  g_autoptr(InclineGraph) after =
      open_input("build", &(InclineReadOptions){.run_compiler = TRUE, .shortcuts.previous = before});
  assert_text(read_text(log), "xxx");
  g_assert_cmpuint(after->nodes[node_named(after, "a.h")].lines, ==, 1);
  g_assert_cmpuint(after->n_compilations, ==, 2);
}

int main(int argc, char **argv) {
  static const char *const compilers[] = {"gcc", "clang"};
  static const struct {
    const char *name;
    GTestDataFunc run;
  } tests[] = {{"active-includes", test_active_includes},
               {"misleading-text", test_misleading_text},
               {"writes-nothing", test_writes_nothing},
               {"precompiled-headers", test_precompiled_headers}};
  support_init(&argc, &argv);
  for (guint c = 0; c < G_N_ELEMENTS(compilers); c++)
    for (guint t = 0; t < G_N_ELEMENTS(tests); t++) {
      g_autofree char *path = g_strdup_printf("/compiler/%s/%s", compilers[c], tests[t].name);
      g_test_add_data_func(path, compilers[c], tests[t].run);
    }
  g_test_add_func("/compiler/commands", test_commands);
  g_test_add_func("/compiler/failures", test_failures);
  g_test_add_func("/compiler/runs-only-what-it-must", test_runs_only_what_it_must);
  return g_test_run();
}
