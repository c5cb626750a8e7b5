#include "incline-map-loader.h"

#include "incline-contradictions.h"
#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-map-names.h"
#include "incline-map-reader.h"
#include "incline-map-set.h"
#include "incline-markup.h"
#include "incline-page-name.h"
#include "incline-path.h"
#include "incline-root-page.h"

#include <string.h>

static gboolean deduce_the_rest(InclineMap *map, const InclineSurroundings *around) {
  guint n_stated = map->arrows->len;
  gboolean has_added = incline_edges_from_deduction(map, around);
  incline_map_drop_contradicted(map, n_stated);
  return has_added;
}

/* Best first. */
static const struct {
  InclineOrigin origin;
  InclineEdgeSource *add;
} edge_sources[] = {
    {INCLINE_ORIGIN_POLYGONS, incline_edges_from_polygons},
    {INCLINE_ORIGIN_SVG, incline_edges_from_svg},
    {INCLINE_ORIGIN_PAGES, incline_edges_from_pages},
    {INCLINE_ORIGIN_DOT, incline_edges_from_dot},
    {INCLINE_ORIGIN_SOURCES, incline_edges_from_tree},
    {INCLINE_ORIGIN_OTHER_MAPS, incline_edges_from_other_maps},
    {INCLINE_ORIGIN_DEDUCTION, deduce_the_rest},
};

typedef struct {
  const InclineReadOptions *options;
  InclineProgress *progress;
  GCancellable *cancellable;
  InclineMap *map;
  InclineSite *site;
  InclineDrawing *drawing;
  InclineTree *tree;
} Loader;

static void loader_clear(Loader *self) {
  g_clear_pointer(&self->map, incline_map_free);
  g_clear_pointer(&self->site, incline_site_unref);
  g_clear_pointer(&self->drawing, incline_drawing_free);
  g_clear_pointer(&self->tree, incline_tree_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loader, loader_clear)

static gboolean open_site(Loader *self, GError **error) {
  const InclineReadOptions *options = self->options;
  if (options->shortcuts.site) {
    self->site = incline_site_ref(options->shortcuts.site);
  } else if (options->docs_folder && !g_file_test(options->docs_folder, G_FILE_TEST_IS_DIR)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, _("No such folder"));
    incline_file_blame(options->docs_folder, error);
    return FALSE;
  } else {
    g_autofree char *folder = options->docs_folder ? incline_html_folder_find(options->docs_folder)
                                                   : incline_html_folder_of_file(self->map->draft->file);
    self->site = incline_site_new(folder);
  }
  self->map->draft->docs_folder =
      g_string_chunk_insert(self->map->draft->strings, incline_site_get_folder(self->site));
  return TRUE;
}

static gboolean open_tree(Loader *self, GError **error) {
  const char *folder = self->options->sources_folder;
  if (!folder)
    return TRUE;
  const InclineTree *listed = self->options->shortcuts.sources;
  self->tree = listed ? incline_tree_new_unread(listed) : incline_tree_list(folder, self->cancellable, error);
  if (!self->tree)
    incline_file_blame(folder, error);
  return self->tree != NULL;
}

/* Gives a map that was read from a page or an SVG the name that its own file would have. */
static void name_map(Loader *self, const char *stem_with_folder) {
  g_autofree char *name = g_strconcat(stem_with_folder, ".map", NULL);
  self->map->name = g_string_chunk_insert(self->map->draft->strings, name);
}

/* FALSE if this is not an SVG from Graphviz. */
static gboolean read_svg(Loader *self, GBytes *svg) {
  self->drawing = incline_drawing_read(svg, self->cancellable);
  if (!self->drawing)
    return FALSE;
  /* Doxygen, unlike other users of Graphviz, calls its nodes "Node1" and so on. */
  const char *title = g_array_index(self->drawing->nodes, InclineDrawnNode, 0).title;
  self->map->has_resolved_links = g_str_has_prefix(title, "Node") || g_str_has_prefix(title, "dir_");
  incline_map_read_drawing(self->map, self->drawing);
  return TRUE;
}

static gboolean has_near_start(GBytes *bytes, const char *tag) {
  enum { LENGTH = 2048 };
  return incline_markup_has_tag(g_bytes_get_data(bytes, NULL), MIN(g_bytes_get_size(bytes), LENGTH), tag);
}

static gboolean read_svg_file(Loader *self, GBytes *bytes) {
  if (!has_near_start(bytes, "<svg") || has_near_start(bytes, "<html") || !read_svg(self, bytes))
    return FALSE;
  const char *path = self->map->draft->file, *extension = strrchr(incline_path_base(path), '.');
  g_autofree char *stem = g_strndup(path, extension ? (gsize)(extension - path) : strlen(path));
  if (g_str_has_suffix(stem, "_org"))
    stem[strlen(stem) - strlen("_org")] = '\0';
  name_map(self, stem);
  return TRUE;
}

static GBytes *read_companion(Loader *self, const char *name_in_folder, const char *ending) {
  g_autofree char *name = g_strconcat(name_in_folder, ending, NULL);
  GBytes *bytes = self->options->alone ? NULL : incline_site_read(self->site, name, NULL);
  if (bytes)
    incline_draft_add_input(self->map->draft, incline_site_get_folder(self->site), name);
  return bytes;
}

/* A file's page shows what it includes first, and what includes it second. */
static guint choose_graph(const Loader *self, const InclinePage *page) {
  return page->graphs->len > 1 && self->options->has_direction && self->options->outward == INCLINE_IN;
}

/* The name of a map's copy is mangled, in one way or another, but a file's page has its path. */
static void identify_copy(Loader *self) {
  g_autofree char *key = incline_page_stem(self->map->draft->file, NULL);
  gboolean is_listed =
      !self->options->alone && incline_file_list_find(incline_site_get_list(self->site), key) != INCLINE_NONE;
  const InclineSiteFile *file = is_listed ? incline_site_get_file(self->site, key) : NULL;
  if (file || incline_kind_is_about_files(incline_map_kind_of_name(self->map->name, NULL)))
    self->map->id = file ? incline_draft_keep(self->map->draft, file->path) : NULL;
}

/* The graph's own map is best, since the copy in the page has lost its numbers. */
static gboolean read_graph_of_page(Loader *self, const InclinePage *page, GBytes *html, GError **error) {
  guint index = choose_graph(self, page);
  const InclinePageGraph *graph = &g_array_index(page->graphs, InclinePageGraph, index);
  g_autofree char *stem = g_build_filename(incline_site_get_folder(self->site), graph->name, NULL);
  name_map(self, stem);
  g_autoptr(GBytes) map = read_companion(self, graph->name, ".map");
  if (map)
    return g_bytes_get_size(map) == 0 || incline_map_read(self->map, map, 0, self->cancellable, error);
  if (graph->has_copy) {
    self->map->has_resolved_links = TRUE;
    gboolean is_read = incline_map_read(self->map, html, index, self->cancellable, error);
    identify_copy(self);
    return is_read;
  }
  /* Old versions leave the copy out if no box has a link. */
  if (!graph->is_svg)
    return TRUE;
  static const char *const endings[] = {".svg", "_org.svg"};
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autoptr(GBytes) svg = read_companion(self, graph->name, endings[i]);
    if (svg && read_svg(self, svg))
      return TRUE;
  }
  /* Translators: %s is a file name without its extension. */
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
              _("The graph on this page is in %s.svg, which is missing or unreadable."), graph->stem);
  return FALSE;
}

/* A listing stands for its file's main page. */
static GBytes *find_main_page(Loader *self, GBytes *html) {
  gboolean is_listing = FALSE;
  g_autofree char *stem = incline_page_stem(self->map->draft->file, &is_listing);
  g_autofree char *name = is_listing ? incline_site_find_page(self->site, stem) : NULL;
  GBytes *main_page = name ? read_companion(self, name, "") : NULL;
  return main_page ? main_page : g_bytes_ref(html);
}

static gboolean read_page(Loader *self, GBytes *bytes, GError **error) {
  g_autoptr(GBytes) html = find_main_page(self, bytes);
  g_autoptr(InclinePage) page = incline_page_read(html);
  if (page && page->graphs->len > 0)
    return read_graph_of_page(self, page, html, error);
  g_autoptr(GError) cause = NULL;
  if (incline_map_read(self->map, bytes, 0, self->cancellable, &cause))
    return TRUE;
  if (page && g_error_matches(cause, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP))
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
                        _("This page shows no graph. Open its folder to see the includes of all its files."));
  else
    g_propagate_error(error, g_steal_pointer(&cause));
  return FALSE;
}

static gboolean is_doxygens_page(GBytes *bytes) {
  return has_near_start(bytes, "<html") && incline_bytes_contain(bytes, "doxygen.");
}

static gboolean read_boxes(Loader *self, GBytes *bytes, GError **error) {
  if (g_bytes_get_size(bytes) > 0 && is_doxygens_page(bytes))
    return read_page(self, bytes, error);
  if (g_bytes_get_size(bytes) > 0)
    return read_svg_file(self, bytes) || incline_map_read(self->map, bytes, 0, self->cancellable, error);
  self->map->draft->gaps |= INCLINE_GAP_EMPTY_FILE;
  /* This is what Doxygen 1.5 writes for a graph without links. */
  if (incline_map_kind_of_name(self->map->name, NULL) != INCLINE_KIND_OTHER)
    return TRUE;
  g_set_error_literal(
      error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
      _("This file is empty: it holds no image map. Incline opens the include maps that Doxygen "
        "writes (*__incl.map)."));
  return FALSE;
}

/* A link to a function has an anchor. */
static gboolean links_to_a_file(const InclineMap *map, const InclineFileList *list) {
  for (guint box = 0; box < incline_map_count(map) && list->is_known; box++) {
    const char *href = incline_map_box(map, box)->href;
    g_autofree char *key =
        href && href[0] == '$' && !strchr(href, '#') ? incline_page_stem(href + 1, NULL) : NULL;
    if (key && incline_file_list_find(list, key) != INCLINE_NONE)
      return TRUE;
  }
  return FALSE;
}

/* With SHORT_NAMES, nothing else tells the graph of a header without an extension from that of a class. */
static gboolean is_graph_of_a_file(const Loader *self) {
  const char *id = self->map->id;
  g_autofree char *stem = incline_page_stem(self->map->name, NULL);
  if (!id || strchr(id, '.') || incline_page_stem_number(stem) == INCLINE_NONE ||
      !incline_site_is_from_doxygen(self->site))
    return FALSE;
  const InclineFileList *list = incline_site_get_list(self->site);
  if (links_to_a_file(self->map, list))
    return TRUE;
  for (guint i = 0; i < list->files->len; i++) {
    const InclineListedFile *listed = incline_file_list_get(list, i);
    const InclineSiteFile *file =
        listed->location && incline_path_has_tail(listed->location, incline_path_base(id))
            ? incline_site_get_file(self->site, listed->key)
            : NULL;
    for (guint g = 0; file && g < file->page->graphs->len; g++)
      if (g_str_equal(g_array_index(file->page->graphs, InclinePageGraph, g).stem, stem))
        return TRUE;
  }
  return FALSE;
}

static char *find_companion_stem(const Loader *self) {
  g_autofree char *absolute = g_canonicalize_filename(self->map->name, NULL);
  const char *name = incline_path_base(absolute);
  g_autofree char *original = self->options->docs_folder ? incline_page_stem(name, NULL) : NULL;
  g_autofree char *in_docs = original ? incline_site_find(self->site, original, ".md5") : NULL;
  if (in_docs)
    name = in_docs;
  else if (!self->options->docs_folder && incline_page_is_in_subfolder(absolute))
    name -= strlen("dX/dYY/");
  const char *extension = strrchr(name, '.');
  return extension ? g_strndup(name, (gsize)(extension - name)) : g_strdup(name);
}

/* Lets the root be matched with its box in other maps, which have a link to it. */
static void identify_root(InclineMap *map) {
  if (map->draft->root == INCLINE_NONE || !incline_map_is_about_files(map))
    return;
  InclineNode *root = incline_map_box(map, map->draft->root);
  g_autofree char *stem = NULL;
  incline_map_kind_of_name(map->name, &stem);
  if (!root->key)
    root->key = incline_draft_keep(map->draft, stem);
  if (!root->path)
    root->path = root->name;
}

/* A folder's page has its whole path, which old maps lack altogether. */
static void name_folder(InclineMap *map, InclineSite *site) {
  g_autofree char *stem = incline_page_stem(map->name, NULL);
  if (g_str_has_suffix(stem, "_dep"))
    stem[strlen(stem) - strlen("_dep")] = '\0';
  g_autofree char *path = incline_site_name_folder(site, stem);
  if (path)
    map->draft->root_name = incline_draft_keep(map->draft, path);
}

static void look_around(InclineMap *map, InclineSurroundings *around) {
  if (map->draft->kind == INCLINE_KIND_FOLDERS)
    name_folder(map, around->site);
  if (!incline_map_is_about_files(map))
    return;
  around->root_page = incline_root_page_find(map, around);
  map->is_leftover = around->lies_in_site && incline_root_page_disowns(map, around);
  if (map->is_leftover)
    incline_draft_add_notice(
        map->draft,
        _("This map is stale: it is left from an earlier run of Doxygen, so its arrows are only probable."));
}

/* Returns whether anything was postponed. */
static gboolean consult_edge_sources(Loader *self) {
  const InclineReadOptions *options = self->options;
  InclineMap *map = self->map;
  gboolean postponed = FALSE;
  g_autofree char *companion_stem = find_companion_stem(self);
  InclineSurroundings around = {
      .site = self->site,
      .companion_stem = companion_stem,
      .lies_in_site =
          !options->docs_folder || incline_file_is_within(map->draft->file, map->draft->docs_folder),
      .drawing = self->drawing,
      .tree = self->tree,
      .options = options,
      .edges_only = options->shortcuts.edges_only,
      .postponed = options->shortcuts.quick ? &postponed : NULL,
      .progress = self->progress,
      .cancellable = self->cancellable,
  };
  guint left_out = options->alone ? INCLINE_ORIGIN_ANY_COMPANION : 0;
  /* An SVG that is the input itself is no companion. */
  if (self->drawing)
    left_out &= ~(guint)INCLINE_ORIGIN_SVG;
  if (!options->alone)
    look_around(map, &around);
  for (guint i = 0; i < G_N_ELEMENTS(edge_sources) && !g_cancellable_is_cancelled(self->cancellable); i++)
    if (!(edge_sources[i].origin & left_out) && edge_sources[i].add(map, &around))
      map->draft->origins |= edge_sources[i].origin;
  if (map->draft->origins & INCLINE_ORIGIN_PAGES && !(map->draft->gaps & INCLINE_GAP_STALE))
    incline_pages_judge_arrows(map, &around);
  return postponed;
}

static InclineGraph *finish(Loader *self, gboolean postponed) {
  InclineDraft *draft = self->map->draft;
  InclineMapSet *set = self->options->shortcuts.map_set;
  if (set)
    draft->map_set =
        incline_draft_hold(draft, incline_map_set_ref(set), (GDestroyNotify)incline_map_set_unref);
  if (set && set->notice)
    incline_draft_add_notice(draft, "%s", set->notice);
  if (self->options->docs_folder && !set && !(draft->origins & INCLINE_ORIGIN_ANY_COMPANION) &&
      draft->notices->len == 0 && !postponed)
    incline_draft_add_notice(draft, _("The documentation folder has no page for this map."));
  draft->has_project = !self->options->alone &&
                       (draft->origins & INCLINE_ORIGIN_PAGES || incline_site_is_from_doxygen(self->site));
  if (draft->origins & INCLINE_ORIGIN_SOURCES)
    draft->sources_folder = g_string_chunk_insert(draft->strings, incline_tree_get_root(self->tree));
  draft->is_provisional = postponed;
  identify_root(self->map);
  return incline_map_finish(g_steal_pointer(&self->map));
}

InclineGraph *incline_load_bytes(GBytes *bytes, const char *path, const InclineReadOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(bytes && path && (!error || !*error), NULL);
  options = incline_read_options_or_defaults(options);
  g_auto(Loader) self = {
      .options = options, .progress = progress, .cancellable = cancellable, .map = incline_map_new(path)};
  incline_draft_add_input(self.map->draft, "", path);
  if (!open_site(&self, error))
    return NULL;
  if (!read_boxes(&self, bytes, error)) {
    incline_file_blame(path, error);
    return NULL;
  }
  if (!open_tree(&self, error))
    return NULL;
  self.map->is_of_a_file = !options->alone && is_graph_of_a_file(&self);
  incline_map_read_names(self.map);
  if (options->has_direction && incline_map_is_about_files(self.map)) {
    self.map->draft->kind = incline_kind_of_include_map(options->outward);
    self.map->draft->direction = INCLINE_DIRECTION_GIVEN;
  }
  gboolean postponed = consult_edge_sources(&self);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : finish(&self, postponed);
}

InclineGraph *incline_load_map(const char *path, const InclineReadOptions *options, InclineProgress *progress,
                               GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(path && (!error || !*error), NULL);
  g_autoptr(GBytes) bytes = incline_file_read(path, G_MAXSIZE, error);
  if (!bytes) {
    incline_file_blame(path, error);
    return NULL;
  }
  return incline_load_bytes(bytes, path, options, progress, cancellable, error);
}
