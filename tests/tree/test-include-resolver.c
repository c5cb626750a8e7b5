/* Which file a directive means. */
#include "incline-include-resolver.h"
#include "support.h"

#include <string.h>

typedef struct {
  const char *root, *hint;
  const InclineSearchPath *search;
} Knowledge;

/* `project` is "path=directive,directive path ...". Answers for the first directive of the first file: a
 * path, with "?" after a guess, or an outside name in brackets. */
static char *resolve_with(const char *project, Knowledge knowledge) {
  g_auto(GStrv) entries = g_strsplit(project, " ", -1);
  guint n_files = g_strv_length(entries);
  g_autofree InclineResolverFile *files = g_new0(InclineResolverFile, n_files);
  g_autoptr(GPtrArray) scans = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < n_files; i++) {
    gsize length = strcspn(entries[i], "=");
    g_autofree char *text = g_strdelimit(g_strdelimit(g_strdup(entries[i] + length), "=,", '\n'), "~", ' ');
    InclineDirectives *all = incline_directives_scan(text, strlen(text));
    g_ptr_array_add(scans, all);
    entries[i][length] = '\0';
    files[i] = (InclineResolverFile){
        .path = entries[i], .directives = all->items, .n_directives = all->length, .module = all->module};
  }
  static const char *const generated[] = {"config.h", NULL};
  g_autoptr(InclineIncludeResolver) resolver = incline_include_resolver_new(&(InclineResolverSetup){
      .files = files, .n_files = n_files, .root = knowledge.root, .generated = generated});
  guint hint = knowledge.hint ? incline_include_resolver_find(resolver, knowledge.hint) : INCLINE_NONE;
  InclineResolution answer =
      incline_include_resolver_resolve(resolver, files[0].path, files[0].directives, knowledge.search, hint);
  if (answer.file != INCLINE_NONE)
    return g_strconcat(files[answer.file].path, answer.is_guess ? "?" : "", NULL);
  g_autofree char *name = incline_include_name_outside(files[0].path, files[0].directives);
  return g_strdup_printf("[%s]", name);
}

static char *resolve(const char *project) {
  return resolve_with(project, (Knowledge){0});
}

static void test_beside(void) {
  assert_text(resolve_with("net/c.h=#include\"t.h\" ui/t.h net/t.h", (Knowledge){.hint = "ui/t.h"}),
              "net/t.h");
  assert_text(resolve("ui/t.h=#include\"./../net//c.h\" net/c.h"), "net/c.h");
  assert_text(resolve("m.c=#include\"net\\c.h\" net/c.h"), "net/c.h");
  assert_text(resolve_with("m.c=#include\"../p/a.h\" a.h b/a.h", (Knowledge){.root = "/x/p"}), "a.h");
  assert_text(resolve("a/b/m.c=#include\"../../../x/y.h\""), "[../x/y.h]");
  assert_text(resolve("a/m.c=#include\"../../x/y.h\""), "[../x/y.h]");
}

static void test_inferred(void) {
  assert_text(resolve("src/m.c=#include<lib/a.h> include/lib/a.h other/a.h"), "include/lib/a.h");
  assert_text(resolve("m.c=#include\"u.h\" a/u.h b/u.h"), "a/u.h?");
  assert_text(resolve_with("m.c=#include\"u.h\" a/u.h b/u.h", (Knowledge){.hint = "b/u.h"}), "b/u.h?");
  assert_text(resolve_with("p.c=#include\"p.h\" inc/p.h", (Knowledge){.hint = "p.c"}), "inc/p.h");
  assert_text(resolve("b/src/m.c=#include\"u.h\" a/inc/u.h b/inc/u.h"), "b/inc/u.h?");
  assert_text(resolve("m.c=#include<l/a.h>,#include<l/b.h> a/l/a.h inc/l/a.h inc/l/b.h"), "inc/l/a.h");
  assert_text(resolve("m.c=#include<l/a.h>,#include<l/b.h>,#include<c.h> a/l/a.h a/c.h inc/l/a.h inc/l/b.h"),
              "a/l/a.h?");
  assert_text(resolve("m.c=#include\"config.h\" win/config.h"), "win/config.h?");
  assert_text(resolve("m.c=#include\"Log.H\" log.h"), "log.h?");
  assert_text(resolve_with("a.h=#include<lib/b.h> b.h", (Knowledge){.root = "/usr/lib"}), "b.h");
  assert_text(resolve_with("a.h=#include<ext/b.h> b.h", (Knowledge){.root = "/usr/lib"}), "[ext/b.h]");
}

static void test_system_headers(void) {
  assert_text(resolve_with("util/c.h=#include<time.h> util/time.h", (Knowledge){.hint = "util/time.h"}),
              "[time.h]");
  assert_text(resolve("m.c=#include<time.h>,#include<c.h> util/time.h util/c.h"), "util/time.h?");
  assert_text(resolve_with("w/foo.h=#include<foo.h>", (Knowledge){.hint = "w/foo.h"}), "[foo.h]");
  assert_text(resolve("a.c=#include<u.h> lib/u.h=#include<u.h>"), "lib/u.h?");
  assert_text(resolve("a.c=#include<lib/u.h> lib/u.h=#include<x/u.h>"), "lib/u.h");
  assert_text(resolve("a/h.h=#include\"a/h.h\""), "a/h.h");
  assert_text(resolve("img/png.c=#include<png.h>,#include\"png.h\" img/png.h"), "img/png.h?");
  assert_text(resolve("m.c=#include<a.h>,#include<b.h> lib/a.h lib/b.h=#include\"a.h\""), "lib/a.h");
  assert_text(resolve("m.c=#include<a.h> include/a.h include/b.h=#include\"a.h\""), "include/a.h");
  assert_text(resolve("m.c=#include<sys/types.h> types.h"), "[sys/types.h]");
  assert_text(resolve("shim/u.h=#include_next\"u.h\" sdk/u.h"), "sdk/u.h?");
}

static void test_evidence_is_local(void) {
  const char *others =
      "inc/l/a.h inc/l/b.h tools/inc/l/a.h tools/inc/c.h samples/s.c=#include<c.h>,#include<l/b.h>";
  g_autofree char *driver = g_strconcat("drivers/d.c=#include<l/a.h>,#include<l/b.h> ", others, NULL);
  g_autofree char *sample = g_strconcat("samples/t.c=#include<l/a.h> ", others, NULL);
  assert_text(resolve(driver), "inc/l/a.h");
  assert_text(resolve(sample), "inc/l/a.h?");
  assert_text(resolve("l/a.h=#include<l/a.h>,#include<l/b.h> l/b.h"), "l/a.h");

  g_autoptr(GString) project = g_string_new("t.c=#include<string.h>,#include<k.h> inc/l/string.h inc/l/k.h");
  for (guint i = 0; i < 100; i++)
    g_string_append_printf(project, " d%u.c=#include<l/k.h>", i);
  assert_text(resolve(project->str), "[string.h]");
}

static void test_search_path(void) {
  static const char *const folders[] = {"q", "shim", "sdk", ""};
  Knowledge known = {
      .search = &(InclineSearchPath){.folders = folders, .length = 4, .first_angled = 1, .is_whole = TRUE}};
  assert_text(resolve_with("x/m.c=#include\"u.h\" q/u.h sdk/u.h", known), "q/u.h");
  assert_text(resolve_with("x/m.c=#include<u.h> q/u.h sdk/u.h x/u.h", known), "sdk/u.h");
  assert_text(resolve_with("shim/u.h=#include_next<u.h> sdk/u.h u.h", known), "sdk/u.h");
  assert_text(resolve_with("sdk/u.h=#include_next<u.h> shim/u.h", known), "[u.h]");
  assert_text(resolve_with("x/m.c=#include<time.h> time.h", known), "time.h");
  assert_text(resolve_with("x/m.c=#include<u.h> elsewhere/u.h", known), "[u.h]");
}

static void test_modules(void) {
  assert_text(resolve("m.cc=import~s; a.cppm=export~module~s;"), "a.cppm");
  assert_text(resolve("m.cc=import~s; a.cppm=export~module~s; b.cppm=export~module~s;"), "a.cppm?");
  assert_text(resolve("m.cc=import~std;"), "[std]");
}

static void test_far_corners(void) {
  assert_text(resolve("arch/x/u.h=#include<asm/n.h> tools/arch/y/include/asm/n.h"),
              "tools/arch/y/include/asm/n.h?");
  assert_text(resolve("include/k.h=#include<gen/c.h> tools/sim/gen/c.h"), "tools/sim/gen/c.h?");
  assert_text(resolve("tools/m.c=#include<asm/n.h> tools/arch/y/include/asm/n.h"),
              "tools/arch/y/include/asm/n.h");
  assert_text(resolve("app/m.c=#include<foo/foo.h> libs/foo/include/foo/foo.h"),
              "libs/foo/include/foo/foo.h");
  assert_text(resolve("app/m.c=#include\"u.h\" src/util/u.h"), "src/util/u.h");
  assert_text(resolve("app/m.c=#include<a.h>,#include<b.h>,#include<c.h>,#include<d.h> "
                      "t/x/y/z/a.h t/x/y/z/b.h t/x/y/z/c.h t/x/y/z/d.h"),
              "t/x/y/z/a.h");
}

static void test_ports(void) {
  static const char ports[] =
      " arch/a/inc/asm/io.h arch/a/inc/asm/irq.h arch/a/inc/asm/own.h"
      " arch/big/inc/asm/io.h arch/big/inc/asm/irq.h arch/big/inc/asm/own.h arch/big/inc/asm/only.h";
  g_autofree char *foreign = g_strconcat("arch/a/m.c=#include<asm/only.h>", ports, NULL);
  assert_text(resolve(foreign), "arch/big/inc/asm/only.h?");
  g_autofree char *own = g_strconcat("arch/big/m.c=#include<asm/only.h>", ports, NULL);
  assert_text(resolve(own), "arch/big/inc/asm/only.h");
  /* Common code goes to the port that has most of what it asks for, however long its path. */
  g_autofree char *common =
      g_strconcat("lib/m.c=#include<asm/io.h> net/n.c=#include<asm/only.h>", ports, NULL);
  assert_text(resolve(common), "arch/big/inc/asm/io.h?");
}

static void test_many_namesakes(void) {
  g_autoptr(GString) project = g_string_new("p1234/src/m.c=#include<u.h>");
  for (guint i = 0; i < 3000; i++)
    g_string_append_printf(project, " p%u/inc/u.h", i);
  assert_text(resolve(project->str), "p1234/inc/u.h?");
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/resolver/beside", test_beside);
  g_test_add_func("/resolver/inferred", test_inferred);
  g_test_add_func("/resolver/system-headers", test_system_headers);
  g_test_add_func("/resolver/evidence-is-local", test_evidence_is_local);
  g_test_add_func("/resolver/search-path", test_search_path);
  g_test_add_func("/resolver/modules", test_modules);
  g_test_add_func("/resolver/far-corners", test_far_corners);
  g_test_add_func("/resolver/ports", test_ports);
  g_test_add_func("/resolver/many-namesakes", test_many_namesakes);
  return g_test_run();
}
