#include "incline-file-list.h"

#include "incline-excerpt.h"
#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-page-name.h"
#include "incline-path.h"

static void file_clear(gpointer data) {
  InclineListedFile *file = data;
  g_free(file->key);
  g_free(file->page);
  g_free(file->listing);
  g_free(file->location);
}

void incline_file_list_free(InclineFileList *list) {
  g_hash_table_unref(list->by_key);
  g_array_unref(list->files);
  g_free(list->extension);
  g_free(list);
}

/* `location` may be NULL. */
static void add_page(InclineFileList *list, const char *name, const char *location) {
  gboolean is_listing = FALSE;
  g_autofree char *key = incline_page_stem(name, &is_listing);
  guint index = incline_file_list_find(list, key);
  if (index == INCLINE_NONE) {
    InclineListedFile file = {.key = g_steal_pointer(&key), .location = g_strdup(location)};
    index = list->files->len;
    incline_index_table_set(list->by_key, file.key, index);
    g_array_append_val(list->files, file);
  }
  InclineListedFile *file = &g_array_index(list->files, InclineListedFile, index);
  char **place = is_listing ? &file->listing : &file->page;
  if (!*place)
    *place = g_strdup(name);
  list->has_listings |= is_listing;
}

/* Doxygen's list */

/* The sentence above the list is all that tells EXTRACT_ALL: otherwise it speaks of "documented files". */
static gboolean announces_all_files(InclineExcerpt introduction) {
  static const char *const phrases[] = {
      "all files with",   "aller Dateien",     "les fichiers avec", "los archivos con", "os arquivos e ",
      "os ficheiros com", "tutti i file con",  "alle bestanden",    "alle filer med",   "alla filer,",
      "kaikista tiedost", "wszystkich plików", "všech souborů",     "összes fájl",      "fişierelor, cu",
      "tüm dosyaları",    "els fitxers acomp", "των αρχείων",       "список файл",      "tất cả các files",
      "所有文件",         "說明的檔案",        ">ファイル一覧です", "다음은 모든 파일",
  };
  for (guint i = 0; i < G_N_ELEMENTS(phrases); i++)
    if (incline_excerpt_find(introduction, phrases[i]))
      return TRUE;
  return FALSE;
}

static gboolean is_folder_page(const char *name) {
  enum { SHORTEST_NUMBER = 6 };
  const char *base = incline_path_base(name);
  gsize digits = g_str_has_prefix(base, "dir_") ? strspn(base + strlen("dir_"), "0123456789abcdef") : 0;
  return digits >= SHORTEST_NUMBER && base[strlen("dir_") + digits] == '.';
}

/* A row's id has a number for each level of the tree: "row_0_3_". 0 in the flat lists before Doxygen 1.8.1.
 */
static guint get_depth(InclineExcerpt row) {
  InclineExcerpt id = incline_excerpt_after(incline_excerpt_before(row, ">"), "id=\"row_");
  guint depth = 0;
  for (const char *at = id.start; at < id.end && *at != '"'; at++)
    depth += *at == '_';
  return depth;
}

/* In a tree it is the cell's last element, after arrows and icons. A flat list has the folders as plain text
 * before that, and "[code]" after it. */
static char *get_name(InclineExcerpt cell, guint depth) {
  const char *element = incline_excerpt_find(cell, "<a class=\"el");
  element = element ? element : incline_excerpt_find(cell, "<b>");
  if (!element)
    return NULL;
  const char *end = incline_excerpt_before((InclineExcerpt){element, cell.end}, "</").end;
  return incline_excerpt_get_text((InclineExcerpt){depth ? element : cell.start, end});
}

/* `folders` has the path of the last row at each depth, with a slash after it. */
static void read_row(InclineFileList *list, InclineExcerpt row, GPtrArray *folders, gboolean has_children) {
  const char *start = incline_excerpt_find(row, "<td class=\"entry\"");
  start = start ? start : incline_excerpt_find(row, "<td class=\"indexkey\"");
  if (!start)
    return;
  InclineExcerpt cell = incline_excerpt_before((InclineExcerpt){start, row.end}, "</td");
  guint depth = get_depth(row);
  g_autofree char *name = get_name(cell, depth);
  g_ptr_array_set_size(folders, (int)MIN(folders->len, MAX(depth, 1) - 1));
  const char *folder = folders->len > 0 ? folders->pdata[folders->len - 1] : "";
  if (!name || strlen(folder) > PATH_MAX)
    return;
  if (has_children) {
    g_ptr_array_add(folders, g_strconcat(folder, name, "/", NULL));
    return;
  }
  /* With FULL_PATH_NAMES=NO, the name of a namesake repeats its folders. */
  g_autofree char *location = g_strconcat(folder, folder[0] ? incline_path_base(name) : name, NULL);
  for (InclineLink link; (link = incline_excerpt_take_link(&cell)).href; g_free(link.href))
    if (!link.external && !strchr(link.href, ':') && !is_folder_page(link.href))
      add_page(list, link.href, location);
}

static gboolean lists_a_source(const InclineFileList *list) {
  static const char *const extensions[] = {".c", ".cc", ".cpp", ".cxx", ".m", ".mm", NULL};
  for (guint i = 0; i < list->files->len; i++) {
    const InclineListedFile *file = incline_file_list_get(list, i);
    const char *extension = strrchr(file->location, '.');
    if (file->listing && extension && g_strv_contains(extensions, extension))
      return TRUE;
  }
  return FALSE;
}

static void read_list(InclineFileList *list, GBytes *html) {
  InclineExcerpt all = incline_excerpt_of_bytes(html), rest = incline_excerpt_after(all, "<tr");
  if (!incline_excerpt_is_whole_page(all))
    return;
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  while (rest.start < rest.end) {
    InclineExcerpt row = incline_excerpt_before(rest, "<tr");
    rest = incline_excerpt_after((InclineExcerpt){row.end, rest.end}, "<tr");
    read_row(list, row, folders, get_depth(row) > 0 && get_depth(rest) > get_depth(row));
  }
  list->is_known = list->files->len > 0;
  InclineExcerpt introduction = incline_excerpt_before(all, "<td class=\"entry\"");
  introduction = incline_excerpt_before(introduction, "<td class=\"indexkey\"");
  const char *contents = incline_excerpt_find(introduction, "<div class=\"contents\"");
  introduction.start = contents ? contents : introduction.start;
  list->has_all_files = list->is_known && (announces_all_files(introduction) || lists_a_source(list));
}

static gint64 get_time(const char *folder, const char *stem, const char *extension) {
  g_autofree char *path = g_strconcat(folder, "/", stem, extension, NULL);
  return incline_file_get_time(path);
}

/* HTML_FILE_EXTENSION may be anything, and may have changed between two runs. NULL if there is no list. */
static char *find_extension(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  char *best = NULL;
  gint64 best_time = -1;
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    const char *extension = g_str_has_prefix(name, "files.") ? name + strlen("files") : NULL;
    /* Servers keep packed copies beside the pages, and the tree view has its data in files.js. */
    if (!extension || g_regex_match_simple("\\.(js|gz|br|zst|bak|orig)$|~$", extension, 0, 0) ||
        (!g_strv_contains(incline_page_extensions, extension) && get_time(folder, "index", extension) < 0))
      continue;
    gint64 time = get_time(folder, "files", extension);
    if (time > best_time || (time == best_time && g_strcmp0(extension, best) < 0)) {
      g_free(best);
      best = g_strdup(extension);
      best_time = time;
    }
  }
  return best;
}

static gboolean mentions(const char *folder, const char *name, const char *text) {
  g_autoptr(GBytes) bytes = incline_html_folder_read(folder, name, NULL);
  return bytes && incline_bytes_contain(bytes, text);
}

/* A run with no file to list, as with SHOW_FILES=NO, leaves the old list in place. It rewrites the style
 * sheet and the menu, though. Neither sign will do alone: copying changes times, and a layout file may hide
 * the menu's entry. */
static gboolean is_list_left_over(const InclineFileList *list, const char *folder) {
  enum { PAGES_ASKED = 16 };
  gint64 latest_run = MIN(get_time(folder, "doxygen", ".css"), get_time(folder, "index", list->extension));
  if (get_time(folder, "files", list->extension) >= latest_run)
    return FALSE;
  for (guint i = 0; i < MIN(list->files->len, PAGES_ASKED); i++) {
    const InclineListedFile *file = incline_file_list_get(list, i);
    if (get_time(folder, file->page ? file->page : file->listing, "") >= latest_run)
      return FALSE;
  }
  g_autofree char *index = g_strconcat("index", list->extension, NULL);
  return mentions(folder, index, "menudata.js") && mentions(folder, "menudata.js", "url:") &&
         !mentions(folder, "menudata.js", "url:\"files.");
}

/* The folder's names */

/* Short and hashed stems tell nothing: those pages must be read to know. */
static gboolean may_be_about_a_file(const char *stem) {
  static const char *const prefixes[] = {"md_", "dir_8", "class_", "struct_", "namespace_", "group__"};
  g_autofree char *name = incline_page_stem_decode(stem);
  if (!name)
    return incline_page_stem_number(stem) != INCLINE_NONE || strstr(stem, "_8") ||
           strlen(stem) >= INCLINE_HASHED_STEM_LENGTH;
  if (incline_path_is_code(name))
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++)
    if (g_str_has_prefix(stem, prefixes[i]))
      return FALSE;
  return strchr(name, '.') && !strchr(name, '<') && !strstr(name, "-example") && !strstr(name, "-members");
}

static void read_names(InclineFileList *list, const char *folder) {
  g_autoptr(GPtrArray) names = incline_html_folder_list(folder);
  g_ptr_array_sort(names, incline_strings_compare);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i], *extension = strchr(incline_path_base(name), '.');
    if (!extension || (list->extension ? strcmp(extension, list->extension) != 0
                                       : !g_strv_contains(incline_page_extensions, extension)))
      continue;
    gboolean is_listing = FALSE;
    g_autofree char *stem = incline_page_stem(name, &is_listing);
    if (is_listing || may_be_about_a_file(stem))
      add_page(list, name, NULL);
  }
  if (!list->extension && list->files->len > 0) {
    const InclineListedFile *first = incline_file_list_get(list, 0);
    list->extension = g_strdup(strchr(incline_path_base(first->page ? first->page : first->listing), '.'));
  }
}

static int compare_keys(gconstpointer a, gconstpointer b) {
  return strcmp(((const InclineListedFile *)a)->key, ((const InclineListedFile *)b)->key);
}

InclineFileList *incline_file_list_read(const char *folder) {
  g_return_val_if_fail(folder, NULL);
  InclineFileList *list = g_new0(InclineFileList, 1);
  list->files = g_array_new(FALSE, FALSE, sizeof(InclineListedFile));
  g_array_set_clear_func(list->files, file_clear);
  list->by_key = g_hash_table_new(g_str_hash, g_str_equal);
  list->extension = find_extension(folder);
  g_autofree char *name = list->extension ? g_strconcat("files", list->extension, NULL) : NULL;
  g_autoptr(GBytes) html = name ? incline_html_folder_read(folder, name, NULL) : NULL;
  if (html)
    read_list(list, html);
  if (!list->is_known) {
    read_names(list, folder);
  } else if (is_list_left_over(list, folder)) {
    g_hash_table_remove_all(list->by_key);
    g_array_set_size(list->files, 0);
  }
  if (!list->extension)
    list->extension = g_strdup(incline_page_extensions[0]);
  g_array_sort(list->files, compare_keys);
  for (guint i = 0; i < list->files->len; i++)
    incline_index_table_set(list->by_key, incline_file_list_get(list, i)->key, i);
  return list;
}

gboolean incline_file_list_disowns(const InclineFileList *list, const char *name) {
  g_return_val_if_fail(list && name, FALSE);
  if (!list->is_known)
    return FALSE;
  g_autofree char *key = incline_page_stem(name, NULL);
  guint index = incline_file_list_find(list, key);
  if (index == INCLINE_NONE)
    return TRUE;
  const InclineListedFile *file = incline_file_list_get(list, index);
  return strcmp(name, key) != 0 && g_strcmp0(name, file->page) != 0 && g_strcmp0(name, file->listing) != 0;
}
