#include "incline-html-folder.h"

#include "incline-files.h"
#include "incline-page-name.h"
#include "incline-path.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* Whether it is named like an include map or like the page of a file of code. */
static gboolean is_about_code(const char *name) {
  const char *extension = strchr(name, '.');
  if (!extension || (strcmp(extension, ".map") != 0 && !g_strv_contains(incline_page_extensions, extension)))
    return FALSE;
  g_autofree char *stem = incline_page_stem(name, NULL);
  if (g_str_has_suffix(name, "__incl.map") || incline_page_stem_number(stem) != INCLINE_NONE)
    return TRUE;
  g_autofree char *file = incline_page_stem_decode(stem);
  return file && incline_path_is_code(file);
}

gboolean incline_html_folder_has_pages(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (g_str_equal(name, "doxygen.css") || (!g_str_has_suffix(name, ".map") && is_about_code(name)))
      return TRUE;
  return FALSE;
}

/* A source tree may keep a doxygen.css of its own, or a map that someone saved there. */
static gboolean holds_output(const char *folder) {
  gboolean has_style = FALSE, has_index = FALSE, has_graphs = FALSE, has_code = FALSE;
  if (incline_file_exists_in(folder, "doxygen.css") && incline_file_exists_in(folder, "files.html"))
    return TRUE;
  g_autofree char *real = realpath(folder, NULL);
  g_autoptr(GPtrArray) names = real ? incline_html_folder_list(real) : NULL;
  for (guint i = 0; names && i < names->len && !(has_style && has_index); i++) {
    const char *name = incline_path_base(names->pdata[i]);
    has_style |= strcmp(name, "doxygen.css") == 0;
    has_index |= g_str_has_prefix(name, "index.") || g_str_has_prefix(name, "files.");
    has_graphs = has_graphs || is_about_code(name);
    has_code |= incline_path_is_code(name);
  }
  return !has_code && ((has_style && has_index) || has_graphs);
}

/* HTML_OUTPUT may give it any name. */
static char *find_renamed(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (!strchr(name, '.') && incline_file_exists_in(child, "doxygen.css"))
      return g_steal_pointer(&child);
  }
  return NULL;
}

/* Many a source tree has its published documentation in docs/, and is still a source tree. */
static gboolean holds_only_output(const char *folder, const char *html) {
  static const char *const formats[] = {"latex", "xml", "rtf", "man", "docbook", "sqlite3", "perlmod", NULL};
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (incline_path_is_code(name) ||
        (name[0] != '.' && strcmp(child, html) != 0 && !g_strv_contains(formats, name) &&
         g_file_test(child, G_FILE_TEST_IS_DIR)))
      return FALSE;
  }
  return TRUE;
}

gboolean incline_html_folder_is_at(const char *folder) {
  g_return_val_if_fail(folder, FALSE);
  g_autofree char *html = g_build_filename(folder, "html", NULL);
  if (holds_output(folder) || holds_output(html))
    return TRUE;
  g_autofree char *renamed = find_renamed(folder);
  return renamed && holds_output(renamed) && holds_only_output(folder, renamed);
}

char *incline_html_folder_find(const char *folder) {
  g_return_val_if_fail(folder, NULL);
  if (incline_file_exists_in(folder, "doxygen.css") && holds_output(folder))
    return g_strdup(folder);
  if (incline_file_exists_in(folder, "html/."))
    return g_build_filename(folder, "html", NULL);
  char *renamed = find_renamed(folder);
  return renamed ? renamed : g_strdup(folder);
}

char *incline_html_folder_of_file(const char *path) {
  g_return_val_if_fail(path, NULL);
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *folder = g_path_get_dirname(absolute);
  return g_canonicalize_filename(incline_page_is_in_subfolder(absolute) ? "../.." : ".", folder);
}

/* Such a name leads out of its folder only if it is a link. Most are such, and resolving costs ten calls. */
static gboolean is_plain(const char *name) {
  return !strchr(name, '/') && name[0] != '.';
}

char *incline_html_folder_locate(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  GStatBuf status;
  if (g_lstat(path, &status) != 0)
    return NULL;
  gboolean is_within = (is_plain(name) && !S_ISLNK(status.st_mode)) || incline_file_is_within(path, folder);
  return is_within ? g_steal_pointer(&path) : NULL;
}

GBytes *incline_html_folder_read(const char *folder, const char *name, GError **error) {
  g_autofree char *plain = is_plain(name) ? g_strconcat(folder, "/", name, NULL) : NULL;
  GBytes *bytes = plain ? incline_file_read_unless_link(plain) : NULL;
  if (bytes)
    return bytes;
  g_autofree char *path = incline_html_folder_locate(folder, name);
  if (path)
    return incline_file_read(path, G_MAXSIZE, error);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("Not found in the documentation folder"));
  return NULL;
}

static gboolean is_hash_folder(const char *name, gsize digits) {
  return name[0] == 'd' && strspn(name + 1, "0123456789abcdef") == digits && !name[1 + digits];
}

/* In the names of the folders that CREATE_SUBDIRS puts there, which are like "d3/d09/"; 0 if it puts none. */
static gsize count_digits_beneath(const char *prefix) {
  if (!prefix[0])
    return 1;
  return strlen(prefix) == strlen("dX/") ? 2 : 0;
}

GPtrArray *incline_html_folder_list(const char *folder) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) prefixes = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(prefixes, g_strdup(""));
  for (guint i = 0; i < prefixes->len; i++) {
    const char *prefix = prefixes->pdata[i];
    g_autofree char *path = incline_html_folder_locate(folder, prefix[0] ? prefix : ".");
    g_autoptr(GDir) dir = path ? g_dir_open(path, 0, NULL) : NULL;
    gsize digits = count_digits_beneath(prefix);
    for (const char *entry; dir && (entry = g_dir_read_name(dir));)
      if (digits && is_hash_folder(entry, digits))
        g_ptr_array_add(prefixes, g_strconcat(prefix, entry, "/", NULL));
      else
        g_ptr_array_add(names, g_strconcat(prefix, entry, NULL));
  }
  return names;
}
