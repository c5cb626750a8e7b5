#include "incline-survey.h"

#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path.h"

#include <string.h>

typedef struct {
  InclineSite *site;
  InclineSurvey *survey;
  InclineProgress *progress;
  GCancellable *cancellable;
  GHashTable *pages; /* key → the name of one of its pages */
  char *index_page;
  GPtrArray *names; /* of the pages to read; borrowed */
  const InclineSiteFile **files;
} Surveyor;

static gboolean is_page(const char *name) {
  const char *extension = strrchr(name, '.');
  return extension && g_strv_contains(incline_page_extensions, extension);
}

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

static void note_page(GHashTable *pages, const char *name) {
  gboolean is_listing = FALSE;
  g_autofree char *stem = is_page(name) ? incline_page_stem(name, &is_listing) : NULL;
  if (stem && !g_hash_table_contains(pages, stem) && (is_listing || may_be_about_a_file(stem)))
    g_hash_table_insert(pages, g_steal_pointer(&stem), g_strdup(name));
}

static void note_name(Surveyor *self, const char *name) {
  if (g_str_has_prefix(name, "files.") && is_page(name) && !self->index_page)
    self->index_page = g_strdup(name);
  if (!g_str_has_suffix(name, ".map")) {
    note_page(self->pages, name);
    return;
  }
  g_autofree char *stem = incline_page_stem(name, NULL);
  if (incline_kind_is_about_files(incline_map_kind_of_name(name, NULL)) ||
      incline_page_stem_number(stem) != INCLINE_NONE || strlen(stem) >= INCLINE_HASHED_STEM_LENGTH)
    g_ptr_array_add(self->survey->maps, g_strdup(name));
}

static gboolean is_hash_folder(const char *name, gsize digits) {
  return name[0] == 'd' && strspn(name + 1, "0123456789abcdef") == digits && !name[1 + digits];
}

static void list_folders(Surveyor *self) {
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(folders, g_strdup(""));
  for (guint i = 0; i < folders->len && !g_cancellable_is_cancelled(self->cancellable); i++) {
    const char *folder = folders->pdata[i];
    g_autofree char *path = incline_site_locate(self->site, folder[0] ? folder : ".");
    g_autoptr(GDir) dir = path ? g_dir_open(path, 0, NULL) : NULL;
    gsize depth = strlen(folder) == 0 ? 1 : strlen(folder) == strlen("dX/") ? 2 : 0;
    for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
      g_autofree char *name = g_strconcat(folder, entry, NULL);
      if (depth && is_hash_folder(entry, depth))
        g_ptr_array_add(folders, g_strconcat(name, "/", NULL));
      else
        note_name(self, name);
    }
  }
}

/* Doxygen never deletes a page, so those of removed files linger; its list of files names the present ones,
 * but never Markdown files and other prose. */
static void consult_index(Surveyor *self) {
  g_autoptr(GBytes) html = self->index_page ? incline_site_read(self->site, self->index_page, NULL) : NULL;
  if (!html)
    return;
  g_autoptr(GPtrArray) links = incline_page_read_links(html);
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; i < links->len; i++)
    if (!strchr(links->pdata[i], ':'))
      note_page(listed, links->pdata[i]);
  if (g_hash_table_size(listed) == 0)
    return;
  GHashTableIter iter;
  gpointer key;
  for (g_hash_table_iter_init(&iter, self->pages); g_hash_table_iter_next(&iter, &key, NULL);)
    if (!g_hash_table_contains(listed, key) && incline_page_stem_number(key) == INCLINE_NONE) {
      g_hash_table_add(self->survey->unlisted, g_strdup(key));
      g_autofree char *name = incline_page_stem_decode(key);
      self->survey->n_leftovers += name && incline_path_is_code(name);
    }
  /* If it leaves out most of the folder, the list is what is stale. */
  if (self->survey->n_leftovers > 2 * g_hash_table_size(listed)) {
    g_hash_table_remove_all(self->survey->unlisted);
    self->survey->n_leftovers = 0;
    return;
  }
  self->survey->has_index = TRUE;
  g_hash_table_unref(self->pages);
  self->pages = g_steal_pointer(&listed);
}

static void read_page(guint index, gpointer data) {
  Surveyor *self = data;
  if (g_cancellable_is_cancelled(self->cancellable))
    return;
  self->files[index] = incline_site_get_file(self->site, self->names->pdata[index]);
  if (self->progress)
    g_atomic_int_inc(&self->progress->done);
}

static int compare_base_names(gconstpointer a, gconstpointer b) {
  return strcmp(incline_path_base(*(const char *const *)a), incline_path_base(*(const char *const *)b));
}

/* Tells a file's page from that of a class or a folder, where the stem does not. */
static gboolean is_about_a_file(const InclineSiteFile *file) {
  g_autofree char *name = incline_page_stem_decode(file->key);
  return name || !file->documented || file->page->includes->len > 0 ||
         (file->path && strchr(incline_path_base(file->path), '.'));
}

InclineSurvey *incline_survey_take(InclineSite *site, InclineProgress *progress, GCancellable *cancellable) {
  InclineSurvey *survey = g_new0(InclineSurvey, 1);
  survey->files = g_ptr_array_new();
  survey->maps = g_ptr_array_new_with_free_func(g_free);
  survey->unreadable = g_ptr_array_new_with_free_func(g_free);
  survey->unlisted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  Surveyor self = {site,           survey,
                   progress,       cancellable,
                   .names = names, .pages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  list_folders(&self);
  consult_index(&self);

  GHashTableIter iter;
  gpointer name;
  for (g_hash_table_iter_init(&iter, self.pages); g_hash_table_iter_next(&iter, NULL, &name);)
    g_ptr_array_add(names, name);
  g_ptr_array_sort(names, compare_base_names);
  g_ptr_array_sort(survey->maps, compare_base_names);
  g_autofree const InclineSiteFile **files = self.files = g_new0(const InclineSiteFile *, names->len + 1);
  if (progress)
    g_atomic_int_add(&progress->total, (int)names->len);
  incline_parallel_for(names->len, read_page, &self);

  for (guint i = 0; i < names->len; i++) {
    if (!files[i])
      g_ptr_array_add(survey->unreadable, g_strdup(names->pdata[i]));
    else if (is_about_a_file(files[i]))
      g_ptr_array_add(survey->files, (gpointer)files[i]);
  }
  g_hash_table_unref(self.pages);
  g_free(self.index_page);
  return survey;
}

void incline_survey_free(InclineSurvey *survey) {
  g_ptr_array_unref(survey->files);
  g_ptr_array_unref(survey->maps);
  g_ptr_array_unref(survey->unreadable);
  g_hash_table_unref(survey->unlisted);
  g_free(survey);
}
