#include "incline-page-name.h"
#include "support.h"

static char *decode_link(const char *href) {
  g_autofree char *stem = incline_page_stem(href, NULL);
  return incline_page_stem_decode(stem);
}

static void test_decode(void) {
  static const char *const cases[][2] = {
      {"_i_tensor_handle_8hpp.html", "ITensorHandle.hpp"},
      {"d3/d09/ring__io_8h_source.xhtml#l00012", "ring_io.h"},
      {"types_8h-source.html", "types.h"},
      {"a_2util_8h.html", "a/util.h"},
      {"open__source.html", "open_source"},
      {"ma_xC3_x9F_8h.html", "maß.h"},
      {"_x86_8h.html", "X86.h"},
      {"c_09_09_0Dx_0d_01y_8h.html", "c++@x@ y.h"},
      {"a00042.html", NULL},
      {"größ_8h.html", NULL},
      {"broken_.html", NULL},
      {"broken_0z.html", NULL},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_text(decode_link(cases[i][0]), cases[i][1]);
}

static void test_round_trip(void) {
  static const char name[] = "A b_c/d:<>*&|!,{}?^%()+=$\\@][#\"~';`-ü大.h";
  for (gboolean fold_case = FALSE; fold_case <= TRUE; fold_case++) {
    g_autofree char *stem = incline_page_stem_encode(name, fold_case);
    g_assert_true(g_str_has_prefix(stem, fold_case ? "_a_01b__c_2" : "A_01b__c_2"));
    assert_text(incline_page_stem_decode(stem), name);
  }
}

static void test_hashed_names_are_not_decoded(void) {
  g_autofree char *name = g_strnfill(140, 'n');
  g_autofree char *stem = incline_page_stem_encode(name, FALSE);
  g_assert_cmpuint(strlen(stem), ==, 128);
  assert_text(incline_page_stem_decode(stem), NULL);
}

static void test_subfolders(void) {
  assert_text(incline_page_stem_folder("tree_8h", 8), "d3/d09/");
  assert_text(incline_page_stem_folder("tree_8h", 2), "d3/d01/");
  g_assert_true(incline_page_is_in_subfolder("/html/da/dfc/x.map"));
  g_assert_false(incline_page_is_in_subfolder("/soda/dfc/x.map"));
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/page-name/decode", test_decode);
  g_test_add_func("/page-name/round-trip", test_round_trip);
  g_test_add_func("/page-name/hashed", test_hashed_names_are_not_decoded);
  g_test_add_func("/page-name/subfolders", test_subfolders);
  return g_test_run();
}
