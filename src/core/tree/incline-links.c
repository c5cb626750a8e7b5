#include "incline-links.h"

#include "incline-files.h"
#include "incline-include-name.h"
#include "incline-path.h"

#include <string.h>
#include <sys/stat.h>

/* The names that a file includes in quotes, as long as they lead from its folder. */
static GPtrArray *list_quoted_names(const char *path) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) text = incline_file_read(path, G_MAXSIZE, NULL);
  g_autofree InclineDirectives *directives =
      text ? incline_directives_scan(g_bytes_get_data(text, NULL), g_bytes_get_size(text)) : NULL;
  for (guint i = 0; directives && i < directives->length; i++) {
    const InclineDirective *directive = &directives->items[i];
    InclinePathBuffer name;
    if (directive->kind == INCLINE_DIRECTIVE_INCLUDE && !incline_directive_is_angled(directive) &&
        incline_include_name_get(name, directive) && name[0] != '/')
      g_ptr_array_add(names, g_strdup(name));
  }
  return names;
}

typedef enum { SAME_HEADER, OTHER_HEADER, ONLY_BESIDE_TARGET } Outcome;

static gboolean look_beside(const char *path, const char *name, struct stat *status) {
  g_autofree char *beside = g_strdup_printf("%.*s%s", (int)incline_path_folder_length(path), path, name);
  return stat(beside, status) == 0;
}

static Outcome compare(const char *link, const char *target, const char *name) {
  struct stat by_link, by_target;
  gboolean target_finds = look_beside(target, name, &by_target);
  if (!look_beside(link, name, &by_link))
    return target_finds ? ONLY_BESIDE_TARGET : SAME_HEADER;
  gboolean is_same = target_finds && by_link.st_dev == by_target.st_dev && by_link.st_ino == by_target.st_ino;
  return is_same ? SAME_HEADER : OTHER_HEADER;
}

gboolean incline_link_finds_other_header(const char *link, const char *target) {
  g_return_val_if_fail(link && target, FALSE);
  g_autoptr(GPtrArray) names = list_quoted_names(target);
  for (guint i = 0; i < names->len; i++)
    if (compare(link, target, names->pdata[i]) == OTHER_HEADER)
      return TRUE;
  return FALSE;
}

/* A second way includes another that lies beside it, and is a file of its own if that one is. */
typedef struct {
  InclineWalkedFile *includer;
  const InclineWalkedFile *included;
} Dependency;

static const InclineWalkedFile *find_beside(const InclineWalk *walk, const char *path, const char *name) {
  InclinePathBuffer joined;
  if (!incline_include_name_join(joined, path, incline_path_folder_length(path), name, strlen(name)))
    return NULL;
  guint index = incline_walk_seek(walk, joined);
  const InclineWalkedFile *file =
      index < walk->files->len ? &g_array_index(walk->files, InclineWalkedFile, index) : NULL;
  return file && g_str_equal(file->path, joined) ? file : NULL;
}

static void judge(const InclineWalk *walk, const char *root, InclineWalkedFile *file, GArray *dependencies) {
  g_autofree char *link = g_build_filename(root, file->path, NULL);
  g_autofree char *target = g_build_filename(root, file->leads_to, NULL);
  g_autoptr(GPtrArray) names = list_quoted_names(target);
  const char *leads_to = file->leads_to;
  for (guint i = 0; i < names->len && file->leads_to; i++) {
    const InclineWalkedFile *included = find_beside(walk, file->path, names->pdata[i]);
    const InclineWalkedFile *by_target = find_beside(walk, leads_to, names->pdata[i]);
    if (compare(link, target, names->pdata[i]) != SAME_HEADER)
      file->leads_to = NULL;
    else if (included && by_target && included != by_target)
      g_array_append_val(dependencies, ((Dependency){file, included}));
  }
}

void incline_links_separate(InclineWalk *walk, const char *root) {
  g_return_if_fail(walk && root);
  g_autoptr(GArray) dependencies = g_array_new(FALSE, FALSE, sizeof(Dependency));
  g_autoptr(GHashTable) separated = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < walk->files->len; i++) {
    InclineWalkedFile *file = &g_array_index(walk->files, InclineWalkedFile, i);
    if (!file->leads_to || incline_path_compare_folders(file->path, file->leads_to) == 0 ||
        !incline_path_is_code(file->path))
      continue;
    judge(walk, root, file, dependencies);
    if (!file->leads_to)
      g_hash_table_add(separated, file);
  }
  for (guint n_before = 0; n_before < g_hash_table_size(separated);) {
    n_before = g_hash_table_size(separated);
    for (guint i = 0; i < dependencies->len; i++) {
      const Dependency *it = &g_array_index(dependencies, Dependency, i);
      if (g_hash_table_contains(separated, it->included)) {
        it->includer->leads_to = NULL;
        g_hash_table_add(separated, it->includer);
      }
    }
  }
}
