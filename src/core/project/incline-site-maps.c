#include "incline-site-maps.h"

#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-map-loader.h"
#include "incline-map-reader.h"
#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path.h"

enum { SNIFF_BYTES = 2048, MAPS_IN_MEMORY = 256 };

static int compare_base_names(gconstpointer a, gconstpointer b) {
  return strcmp(incline_path_base(*(const char *const *)a), incline_path_base(*(const char *const *)b));
}

/* The names of the graphs that the files' pages show. Borrowed from those. */
static GHashTable *list_shown_graphs(InclineSite *site) {
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
  const GPtrArray *files = incline_site_read_all(site, NULL, NULL);
  for (guint i = 0; i < files->len; i++) {
    const GArray *graphs = ((const InclineSiteFile *)files->pdata[i])->page->graphs;
    for (guint k = 0; k < graphs->len; k++)
      g_hash_table_add(names, g_array_index(graphs, InclinePageGraph, k).name);
  }
  return names;
}

/* A page shows its current maps. Where the page is lost, only its file's place in the list can speak for
 * them. */
static gboolean may_be_current_map(InclineSite *site, GHashTable *shown, const char *name) {
  g_autofree char *stem = incline_page_stem(name, NULL);
  g_autofree char *root_key = NULL;
  gboolean is_named_so = incline_kind_is_about_files(incline_map_kind_of_name(name, &root_key));
  if (!is_named_so && incline_page_stem_number(stem) == INCLINE_NONE &&
      strlen(stem) < INCLINE_HASHED_STEM_LENGTH)
    return FALSE;
  g_autofree char *in_folder = incline_page_name_in_folder(name);
  if (g_hash_table_contains(shown, in_folder) || !incline_site_get_list(site)->is_known)
    return TRUE;
  return root_key && !incline_site_is_leftover(site, root_key) && !incline_site_get_file(site, root_key);
}

static void note_leftover(InclineSite *site, const char *name, GHashTable *leftovers) {
  g_autofree char *key = strstr(name, "_8") && g_str_has_suffix(name, incline_site_get_extension(site))
                             ? incline_page_stem(name, NULL)
                             : NULL;
  g_autofree char *file = key && incline_site_is_leftover(site, key) ? incline_page_stem_decode(key) : NULL;
  /* The list never has Markdown files and other prose. */
  if (file && incline_path_is_code(file))
    g_hash_table_add(leftovers, g_steal_pointer(&key));
}

InclineSiteMaps *incline_site_maps_list(InclineSite *site) {
  g_return_val_if_fail(site, NULL);
  InclineSiteMaps *self = g_new0(InclineSiteMaps, 1);
  self->names = g_ptr_array_new_with_free_func(g_free);
  self->unreadable = g_ptr_array_new();
  g_autoptr(GHashTable) shown = list_shown_graphs(site);
  g_autoptr(GHashTable) leftovers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) names = incline_html_folder_list(incline_site_get_folder(site));
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    if (!g_str_has_suffix(name, ".map"))
      note_leftover(site, name, leftovers);
    else if (may_be_current_map(site, shown, name))
      g_ptr_array_add(self->names, g_steal_pointer(&names->pdata[i]));
  }
  g_ptr_array_sort(self->names, compare_base_names);
  self->n_leftovers = g_hash_table_size(leftovers);
  return self;
}

void incline_site_maps_free(InclineSiteMaps *self) {
  g_ptr_array_unref(self->unreadable);
  g_ptr_array_unref(self->names);
  g_free(self);
}

typedef struct {
  InclineSite *site;
  const InclineMapVisitor *visitor;
  InclineProgress *progress;
  GCancellable *cancellable;
  char **names;
  InclineGraph *graphs[MAPS_IN_MEMORY];
  guint8 is_unreadable[MAPS_IN_MEMORY];
} Batch;

static void read_map(guint index, gpointer data) {
  Batch *batch = data;
  if (g_cancellable_is_cancelled(batch->cancellable))
    return;
  g_autofree char *stem = incline_page_stem(batch->names[index], NULL);
  g_autofree char *path = incline_site_locate(batch->site, batch->names[index]);
  if (path && batch->visitor->is_wanted(stem, batch->visitor->data)) {
    InclineReadOptions options = {.shortcuts = {.site = batch->site, .edges_only = TRUE}};
    InclineGraph *graph = batch->graphs[index] =
        incline_load_map(path, &options, NULL, batch->cancellable, NULL);
    batch->is_unreadable[index] = !graph || incline_graph_has_gap(graph, INCLINE_GAP_DAMAGED);
  } else {
    g_autoptr(GBytes) start = path ? incline_file_read(path, SNIFF_BYTES, NULL) : NULL;
    batch->is_unreadable[index] = !start || !incline_map_sniff(start);
  }
  if (batch->progress)
    g_atomic_int_inc(&batch->progress->done);
}

void incline_site_maps_visit(InclineSiteMaps *self, InclineSite *site, const InclineMapVisitor *visitor,
                             InclineProgress *progress, GCancellable *cancellable) {
  g_return_if_fail(self && site && visitor);
  if (progress)
    g_atomic_int_add(&progress->total, (int)self->names->len);
  for (guint first = 0; first < self->names->len; first += MAPS_IN_MEMORY) {
    guint count = MIN(self->names->len - first, MAPS_IN_MEMORY);
    Batch batch = {.site = site,
                   .visitor = visitor,
                   .progress = progress,
                   .cancellable = cancellable,
                   .names = (char **)self->names->pdata + first};
    incline_parallel_for(count, read_map, &batch);
    for (guint i = 0; i < count; i++) {
      g_autoptr(InclineGraph) map = batch.graphs[i];
      if (map && incline_kind_is_about_files(map->kind) && map->direction != INCLINE_DIRECTION_ASSUMED &&
          !incline_graph_has_gap(map, INCLINE_GAP_STALE))
        visitor->take(map, visitor->data);
      if (batch.is_unreadable[i])
        g_ptr_array_add(self->unreadable, batch.names[i]);
    }
  }
}
