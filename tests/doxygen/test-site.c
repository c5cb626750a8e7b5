/* The shapes that pages have had in the versions of Doxygen that the other tests cannot run. */
#include "incline-html-folder.h"
#include "incline-site.h"
#include "support.h"

static GBytes *make_page(const char *title, const char *body) {
  char *text = g_strdup_printf("<html><head><title>%s</title></head><body>%s</body></html>", title, body);
  return g_bytes_new_take(text, strlen(text));
}

static void write_page(const char *name, const char *title, const char *body) {
  g_autoptr(GBytes) page = make_page(title, body);
  g_autofree char *text = g_strndup(g_bytes_get_data(page, NULL), g_bytes_get_size(page));
  write_scratch(name, text);
}

static char *describe_listing(const char *body) {
  g_autoptr(GBytes) html = make_page("a.h", body);
  g_autoptr(InclineListing) listing = incline_listing_read(html);
  GString *out = g_string_new(NULL);
  for (guint i = 0; i < listing->directives->length; i++)
    g_string_append_printf(out, "%u %s %s;", listing->directives->items[i].line,
                           listing->directives->items[i].spelling,
                           listing->links[i].href ? listing->links[i].href : "-");
  return g_string_free(out, FALSE);
}

static void test_listings(void) {
  static const char *const bodies[] = {
      /* Up to 1.8.0, with plain numbers. */
      "<pre class=\"fragment\"><a name=\"l00001\"></a>00001 <span class=\"comment\">/* #include &lt;no.h&gt;</span>\n"
      "<a name=\"l00002\"></a>00002 */ #include &lt;x&amp;y.h&gt;\n"
      "<a name=\"l00007\"></a><a class=\"code\" href=\"a_8h.html#f\">00007</a> <span class=\"preprocessor\">#include "
      "\"<a class=\"code\" href=\"b_8h.html\">b.h</a>\"</span>\n</pre>",
      /* 1.8, with all on one line. */
      "<div class=\"line\"><a name=\"l00002\"></a><span class=\"lineno\">    2</span>&#160;#include &lt;x&amp;y.h&gt;</div>"
      "<div class=\"line\"><a name=\"l00007\"></a><span class=\"lineno\">    7</span>&nbsp;#\xc2\xa0include "
      "&quot;<a class=\"code\" href=\"../../b_8h.html\">b.h</a>&quot;</div><div class=\"ttc\">\n#include &lt;no.h&gt;</div>",
  };
  for (guint i = 0; i < G_N_ELEMENTS(bodies); i++)
    assert_text(describe_listing(bodies[i]), "2 <x&y.h> -;7 \"b.h\" b_8h.html;");
  assert_text(describe_listing("<a name=\"l0"), "");
}

static void test_flat_list(void) {
  write_page(
      "html/files.htm", "File Index",
      "<h1>File List</h1>Here is a list of all files with brief descriptions:<table>"
      "<tr><td class=\"indexkey\">src/<a class=\"el\" href=\"a_8c.htm\">a.c</a></td><td class=\"indexvalue\">"
      "See <a class=\"el\" href=\"old_8h.htm\">old.h</a></td></tr>"
      "<tr><td class=\"indexkey\">src/io/<b>b.h</b> <a href=\"b_8h-source.htm\">[code]</a></td></tr></table>");
  g_autoptr(InclineSite) site = incline_site_new(scratch_path("html"));
  const InclineFileList *list = incline_site_get_list(site);
  g_assert_true(list->is_known && list->has_all_files && list->has_listings);
  g_assert_cmpstr(list->extension, ==, ".htm");
  g_assert_cmpuint(list->files->len, ==, 2);
  g_assert_cmpstr(incline_file_list_get(list, 0)->location, ==, "src/a.c");
  g_assert_cmpstr(incline_file_list_get(list, 1)->location, ==, "src/io/b.h");
  g_assert_true(incline_site_is_leftover(site, "old_8h.htm") && incline_site_is_leftover(site, "b_8h.htm"));
  g_assert_false(incline_site_is_leftover(site, "b_8h-source.htm") || incline_site_is_leftover(site, "a_8c"));
}

/* An empty list of includes is told from a hidden one by pages that nobody has asked for yet. */
static void test_order_of_reading(void) {
  const char *folder = copy_example("html");
  g_autoptr(InclineSite) all_read = incline_site_new(folder);
  const GPtrArray *files = incline_site_read_all(all_read, NULL, NULL);
  g_assert_true(incline_site_is_whole(all_read));
  write_page("html/log_8h.html", "Tide: base/log.h File Reference", "");
  for (guint i = 0; i < files->len; i++) {
    const InclineSiteFile *file = files->pdata[i];
    g_autoptr(InclineSite) fresh = incline_site_new(folder);
    const InclineStatements *alone =
        incline_site_get_statements(fresh, incline_site_get_file(fresh, file->href));
    g_assert_true(alone->closed);
    g_assert_cmpuint(
        alone->includes->len, ==,
        strcmp(file->key, "log_8h") == 0 ? 0 : incline_site_get_statements(all_read, file)->includes->len);
  }
}

static void test_name_of_a_folder(void) {
  write_page(
      "html/dir_0123abcd.html", "P: src/io Verzeichnisreferenz",
      "<div id=\"nav-path\" class=\"navpath\"><ul><li class=\"navelem\"><a class=\"el\" href=\"dir_1.html\">src</a></li>"
      "<li class=\"navelem\"><a class=\"el\" href=\"dir_0123abcd.html\">io</a></li>"
      "<li class=\"footer\"><a href=\"x\">Doxygen</a></li></ul></div>");
  g_autoptr(InclineSite) site = incline_site_new(scratch_path("html"));
  assert_text(incline_site_name_folder(site, "dir_0123abcd"), "src/io");
  g_assert_null(incline_site_name_folder(site, "dir_1"));
}

static void test_telling_output_from_sources(void) {
  static const struct {
    const char *files[4];
    gboolean is_output;
  } cases[] = {
      {{"doxygen.css", "index.php"}, TRUE},
      {{"d3/d4f/log_8h.html"}, TRUE},
      {{"a00012.map"}, TRUE},
      {{"html/doxygen.css", "html/files.html", "main.c"}, TRUE},
      {{"api/doxygen.css", "api/index.html", "latex/refman.tex"}, TRUE},
      {{"docs/doxygen.css", "docs/index.html", "src/main.c"}, FALSE},
      {{"doxygen.css", "main.c", "main_8c__incl.map"}, FALSE},
      {{"html/index.html", "main.c"}, FALSE},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *folder = g_strdup_printf("case%u", i);
    for (const char *const *file = cases[i].files; *file; file++) {
      g_autofree char *name = g_build_filename(folder, *file, NULL);
      write_scratch(name, "");
    }
    g_assert_cmpint(incline_html_folder_is_at(scratch_path(folder)), ==, cases[i].is_output);
  }
}

/* A project in which app/main.c has <zip.h>, and util/zip.c has "zip.h". */
enum { ZIP_H, OTHER_H, ZIP_C, MAIN_C, N_NAMED_FILES, N_FILES = 400 };

typedef struct {
  const char *spellings[N_FILES]; /* of each file's one include, or NULL */
  InclineDirective directives[N_FILES];
  int is_read[N_FILES]; /* atomic */
} ZipProject;

static void describe_zip_file(guint file, InclineResolverFile *into, gpointer data) {
  ZipProject *project = data;
  g_atomic_int_set(&project->is_read[file], TRUE);
  into->directives = &project->directives[file];
  into->n_directives = project->spellings[file] != NULL;
}

/* Returns whether main.c's include is a guess. */
static gboolean ask_about_zip(ZipProject project, guint *n_read) {
  static const char *const named[] = {"util/zip.h", "util/other.h", "util/zip.c", "app/main.c"};
  project.spellings[ZIP_C] = "\"zip.h\"";
  project.spellings[MAIN_C] = "<zip.h>";
  g_autoptr(GArray) files = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(InclineListedFile)), N_FILES);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < N_FILES; i++) {
    g_ptr_array_add(paths, i < N_NAMED_FILES ? g_strdup(named[i]) : g_strdup_printf("app/part%u.c", i));
    project.directives[i].spelling = project.spellings[i];
  }
  InclineFileList list = {.files = files, .has_all_files = TRUE};
  InclineNameLookup *lookup = incline_name_lookup_new(&list, paths, TRUE, describe_zip_file, &project);
  InclineNameQuestion question = {
      .includer = MAIN_C, .directive = &project.directives[MAIN_C], .name = "zip.h", .linked = ZIP_H};
  InclineCompilerChoice choice = incline_name_lookup_ask_compiler(lookup, &question);
  incline_name_lookup_free(lookup);
  g_assert_cmpuint(choice.file, ==, ZIP_H);
  *n_read = 0;
  for (guint i = 0; i < N_FILES; i++)
    *n_read += (guint)project.is_read[i];
  return choice.is_guess;
}

static void test_proof_of_a_root(void) {
  guint n_read = 0;
  g_assert_true(ask_about_zip((ZipProject){0}, &n_read));
  g_assert_cmpuint(n_read, ==, N_FILES);

  ZipProject common = {0};
  for (guint i = N_NAMED_FILES; i < N_FILES; i++)
    common.spellings[i] = "\"other.h\"";
  g_assert_false(ask_about_zip(common, &n_read));
  g_assert_cmpuint(n_read, <, 10);
  /* A wrapper's name proves nothing. */
  common.spellings[OTHER_H] = "<other.h>";
  g_assert_true(ask_about_zip(common, &n_read));

  /* Wherever the only proof stands, it counts. A name that is found beside its includer is none. */
  for (guint i = N_NAMED_FILES; i < 3 * N_NAMED_FILES; i++) {
    ZipProject rare = {0};
    rare.spellings[i] = "<other.h>";
    g_assert_false(ask_about_zip(rare, &n_read));
  }
  g_assert_true(ask_about_zip((ZipProject){.spellings[ZIP_H] = "\"other.h\""}, &n_read));
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/site/listings", test_listings);
  g_test_add_func("/site/flat-list", test_flat_list);
  g_test_add_func("/site/order-of-reading", test_order_of_reading);
  g_test_add_func("/site/name-of-a-folder", test_name_of_a_folder);
  g_test_add_func("/site/output-or-sources", test_telling_output_from_sources);
  g_test_add_func("/site/proof-of-a-root", test_proof_of_a_root);
  return g_test_run();
}
