/* The scanner of directives. */
#include "incline-directives.h"
#include "support.h"

#include <string.h>

/* One "line:spelling [condition]" for each directive. The copy has no byte to spare, for the sanitizers. */
static char *describe_bytes(const char *text, gsize length) {
  g_autofree char *copy = g_memdup2(text, length);
  g_autofree InclineDirectives *all = incline_directives_scan(copy, length);
  GString *out = g_string_new(NULL);
  for (guint i = 0; i < all->length; i++) {
    static const char *const kinds[] = {"", "next ", "module ", "macro "};
    const InclineDirective *it = &all->items[i];
    g_string_append_printf(out, "%s%u:%s%s", i ? " " : "", it->line, kinds[it->kind], it->spelling);
    if (it->condition)
      g_string_append_printf(out, " [%s]", it->condition);
    g_assert_cmpint(it->branch != 0, ==, it->condition != NULL);
  }
  if (all->module)
    g_string_append_printf(out, " provides %s", all->module);
  return g_string_free(out, FALSE);
}

/* Whichever line ends the text has, and wherever it is cut off. */
static void check(const char *text, const char *expected) {
  static const char *const line_ends[] = {"\n", "\r\n", "\r"};
  for (guint i = 0; i < G_N_ELEMENTS(line_ends); i++) {
    g_autoptr(GString) copy = g_string_new(text);
    g_string_replace(copy, "\n", line_ends[i], 0);
    assert_text(describe_bytes(copy->str, copy->len), expected);
    for (gsize length = 0; length < copy->len; length++)
      g_free(describe_bytes(copy->str, length));
  }
}

static void test_forms(void) {
  check("#include <a.h>\n  #  include\t\"b.h\" // why\n#include<c//d.h>\n#import \"e.h\"",
        "1:<a.h> 2:\"b.h\" 3:<c//d.h> 4:\"e.h\"");
  check("#include_next <a.h>\n#include PATH(x) /* y */\n", "1:next <a.h> 2:macro PATH(x)");
  check("/* a */ # /* b */ include /* c\n */ <a.h>\n#inc\\\nlude \\\n <b\\\n.h>\n", "1:<a.h> 3:<b.h>");
  check("void f(\n#include \"a.def\"\n);\n#include \"dir\\b.h\"\n", "2:\"a.def\" 4:\"dir\\b.h\"");
  check("%:ifdef A\n %: include <a.h>\n%:endif\nputs(\"5%: done\");\n%:include <b.h>",
        "2:<a.h> [defined(A)] 5:<b.h>");
  check("#include\n#include <a.h\n#include \"\"\n#includes <b.h>\nx #include <c.h>\n", "");
}

static void test_hidden(void) {
  check("/*\n#include <a.h>\n*/\n// x \\\n#include <b.h>\n#define X \\\n#include <c.h>\n", "");
  check("s = \"/*\";\n#include <a.h>\nc = '\"'; /*\n#include <b.h>\n*/", "2:<a.h>");
  check("s = \"\\\\\"; /*\n#include <a.h>\n*/ t = \"\\\" /*\";\n#include <b.h>\n", "4:<b.h>");
  check("s = u8R\"x(\n#include <a.h>\n)\"\n#include <b.h>\n)x\";\nBAR\"(\";\n#include <c.h>\n", "7:<c.h>");
  check("n = 1'000; /*\n#include <a.h>\n*/\n#error don't\n#include <b.h>\n", "5:<b.h>");
}

static void test_conditions(void) {
  check("#ifdef A\n#include <a>\n#elif B > 1 // b\n#include <b>\n#else\n#include <c>\n#endif\n#include <d>\n",
        "2:<a> [defined(A)] 4:<b> [!defined(A) && B > 1] 6:<c> [!defined(A) && !(B > 1)] 8:<d>");
  check("#if A || \\\n  B\n#ifndef C\n#include <a>\n#endif\n#endif\n", "4:<a> [(A || B) && !defined(C)]");
  check("/* off */ #if 0\n#if 1\n#include <a>\n#else\n#include <b>\n#endif\n#else\n#include <c>\n#endif\n",
        "8:<c>");
  check("#if 1\n#include <a>\n#else\n#include <b>\n#endif\n#if 0 || X\n#include <c>\n#endif\n",
        "2:<a> 7:<c> [0 || X]");
  check("#endif\n#else\n#include <a>\n", "3:<a>");
}

static void test_guards(void) {
  check("#ifndef A_H\n#define A_H\n#include <a>\n#endif\n#include <b>\n", "3:<a> 5:<b>");
  check("#pragma once\n#if !defined( odd )\n#include <a>\n#define odd\nint x;\n#endif\n/* end */\n", "3:<a>");
  check("#ifndef IN\n#error no\n#endif\n#ifndef odd\n#define odd\n#include <a>\n#endif\n", "6:<a>");
  check("#include <a>\n#ifndef B_H_\n#define B_H_\n#include <b>\n#else\n#include <c>\n#endif\n",
        "1:<a> 4:<b> 6:<c> [defined(B_H_)]");
  check("#ifndef DEBUG\n#define DEBUG\n#include <a>\n#endif\nint x;\n", "3:<a> [!defined(DEBUG)]");
  check("#ifndef NO_A_H\n#include <a>\n#endif\n", "2:<a> [!defined(NO_A_H)]");
  check("#ifndef odd\n#define odd\n#include <a>\n", "3:<a>");
}

static void test_modules(void) {
  check(
      "module;\n#include <a>\nexport module s.t;\nexport import :part;\nimport u;\nimport <v>;\nimport \"w.h\";\n",
      "2:<a> 4:module s.t:part 5:module u 6:<v> 7:\"w.h\" provides s.t");
  check("module s;\nimport : p ;\nmodule :private;\n", "1:module s 2:module s:p");
  check("module s:p;\n", " provides s:p");
  check(
      "import(x);\nimport = 1;\nmodule *m;\nimport a b;\nimport<int>(1);\n/*\nimport x;\n*/\nmodule_init(f);\n",
      "");
}

static void test_encodings(void) {
  check("\xef\xbb\xbf#include <a>\n", "1:<a>");
  static const char wide[] = "\xff\xfe\n\0#\0i\0m\0p\0o\0r\0t\0<\0a\0>\0";
  assert_text(describe_bytes(wide, sizeof wide - 1), "2:<a>");
}

static void test_long_texts(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < 5000; i++)
    g_string_append(text, "#if A\n\n#elif B\n#include <a>\n");
  g_string_append(text, "int last;");
  g_autofree InclineDirectives *all = incline_directives_scan(text->str, text->len);
  g_assert_cmpuint(all->n_lines, ==, 20001);
  g_assert_cmpuint(all->items[4999].line, ==, 20000);
  g_assert_cmpuint(strlen(all->items[4999].condition), <, 500);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/directives/forms", test_forms);
  g_test_add_func("/directives/hidden", test_hidden);
  g_test_add_func("/directives/conditions", test_conditions);
  g_test_add_func("/directives/guards", test_guards);
  g_test_add_func("/directives/modules", test_modules);
  g_test_add_func("/directives/encodings", test_encodings);
  g_test_add_func("/directives/long-texts", test_long_texts);
  return g_test_run();
}
