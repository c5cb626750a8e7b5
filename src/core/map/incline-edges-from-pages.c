/* Paths, arrows, names and omissions from the #include lists on Doxygen's HTML pages. */
#include "incline-list-check.h"
#include "incline-list-findings.h"
#include "incline-omissions.h"
#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-redrawing.h"
#include "incline-root-page.h"

/* A map joined to its pages. A listed file's origin is its InclineSiteFile if it has a box, else its link. */
typedef struct {
  InclineMap *map;
  const InclineSurroundings *around;
  InclineLists *lists;
  GHashTable *file_of_key[2]; /* indexed by whether the file is of another project */
} Pages;

static void pages_clear(Pages *self) {
  g_clear_pointer(&self->lists, incline_lists_free);
  g_clear_pointer(&self->file_of_key[FALSE], g_hash_table_unref);
  g_clear_pointer(&self->file_of_key[TRUE], g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pages, pages_clear)

static const InclineSiteFile *find_page_of_box(const InclineMap *map, const InclineSurroundings *around,
                                               guint box) {
  if (box == map->draft->root || box == incline_map_count(map))
    return around->root_page;
  const InclineNode *node = incline_map_box(map, box);
  return node->href && !node->external ? incline_site_get_file(around->site, node->href) : NULL;
}

static const InclineSiteFile *page_of(const Pages *self, guint box) {
  return incline_lists_file(self->lists, box)->origin;
}

static void read_page(guint box, gpointer data) {
  const Pages *self = data;
  if (g_cancellable_is_cancelled(self->around->cancellable))
    return;
  incline_lists_file(self->lists, box)->origin = find_page_of_box(self->map, self->around, box);
  /* The first statements make the site index its names, which can go on while the other pages are read. */
  if (box == 0)
    incline_site_get_statements(self->around->site, page_of(self, box));
}

static void make_statements(guint box, gpointer data) {
  const Pages *self = data;
  if (!g_cancellable_is_cancelled(self->around->cancellable))
    incline_site_get_statements(self->around->site, page_of(self, box));
}

/* The box of the project's file with this key (which may be NULL), or INCLINE_NONE. */
static guint find_box(const Pages *self, const char *key) {
  guint file = key ? incline_index_table_get(self->file_of_key[FALSE], key) : INCLINE_NONE;
  return file < self->lists->n_boxes ? file : INCLINE_NONE;
}

static guint find_target(Pages *self, const InclineStatement *statement) {
  if (!statement->key)
    return incline_lists_find_unlinked(self->lists, statement->spelling,
                                       incline_site_has_listings(self->around->site));
  GHashTable *files = self->file_of_key[statement->external != FALSE];
  guint file = incline_index_table_get(files, statement->key);
  if (file == INCLINE_NONE) {
    file = incline_lists_add_undrawn(self->lists, statement->external ? NULL : statement->href);
    incline_index_table_set(files, statement->key, file);
  }
  return file;
}

/* Whether a name without a link may be a file of the project. */
static gboolean is_unread(const Pages *self, const InclineStatements *list,
                          const InclineStatement *statement) {
  return !statement->key &&
         (statement->meant_key || ((list->gaps & INCLINE_GAP_UNREAD_FILE) &&
                                   incline_site_may_own(self->around->site, statement->spelling)));
}

static void list_file(Pages *self, guint file, const InclineSiteFile *page) {
  InclineLists *lists = self->lists;
  const InclineStatements *list = incline_site_get_statements(self->around->site, page);
  guint first_choice = lists->n_choices;
  for (guint i = 0; i < list->statements->len; i++) {
    const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
    InclineListEntry entry = {
        .target = find_target(self, statement),
        .choice = statement->doubt ? first_choice + statement->doubt - 1 : INCLINE_NONE,
        .name = statement->spelling,
        .directive = statement->directive,
        .repeats = statement->repeats,
        .holds = statement->key ? statement->holds : INCLINE_YES,
    };
    lists->n_choices = MAX(lists->n_choices, first_choice + statement->doubt);
    incline_lists_file(lists, entry.target)->may_include |= is_unread(self, list, statement);
    guint namesake = find_box(self, statement->namesake);
    if (entry.target >= lists->n_boxes && namesake != INCLINE_NONE &&
        self->map->draft->kind == INCLINE_KIND_INCLUDED_BY) {
      lists->n_choices = MAX(lists->n_choices, first_choice + list->n_doubts) + 1;
      entry.target = namesake;
      entry.choice = lists->n_choices - 1;
      entry.holds = incline_site_judge_arrow(self->around->site, page, page_of(self, namesake));
    }
    incline_lists_add_entry(lists, file, entry);
  }
  incline_lists_file(lists, file)->is_read = page != NULL;
  incline_lists_file(lists, file)->closed = list->closed;
  lists->gaps |= file < lists->n_boxes ? list->gaps & INCLINE_GAP_UNFOLLOWED : 0;
}

static void read_undrawn(InclineLists *lists, guint file, gpointer data) {
  Pages *self = data;
  const char *href = incline_lists_file(lists, file)->origin;
  if (href)
    list_file(self, file, incline_site_get_file(self->around->site, href));
}

static void join(Pages *self) {
  InclineLists *lists = self->lists = incline_lists_new(self->map);
  lists->read_undrawn = read_undrawn;
  lists->data = self;
  for (guint i = 0; i < G_N_ELEMENTS(self->file_of_key); i++)
    self->file_of_key[i] = g_hash_table_new(g_str_hash, g_str_equal);
  /* Pages come first. Statements look at those that they lead to, which two threads would both read. */
  incline_parallel_for(lists->n_boxes, read_page, self);
  incline_parallel_for(lists->n_boxes, make_statements, self);
  for (guint box = 0; box < lists->n_boxes; box++) {
    const InclineNode *node = incline_lists_box(lists, box);
    const InclineSiteFile *root_page = self->around->root_page;
    const char *key = box == lists->root && root_page ? root_page->key : node->key;
    if (key)
      incline_index_table_set(self->file_of_key[node->external != FALSE], key, box);
  }
  for (guint box = 0; box < lists->n_boxes; box++)
    if (incline_lists_file(lists, box)->linked)
      list_file(self, box, page_of(self, box));
}

/* The direction that the root's page gives a graph: by its name, or as the first or second of two. */
static gboolean read_direction(const InclineSiteFile *root_page, const InclinePageGraph *graph,
                               InclineDirection *outward) {
  const GArray *graphs = root_page->page->graphs;
  InclineKind kind = graph ? incline_map_kind_of_name(graph->stem, NULL) : INCLINE_KIND_OTHER;
  if (incline_kind_is_about_files(kind))
    *outward = incline_kind_outward(kind);
  else if (graph && graphs->len == 2)
    *outward = graph == &g_array_index(graphs, InclinePageGraph, 0) ? INCLINE_OUT : INCLINE_IN;
  else
    return FALSE;
  return TRUE;
}

typedef enum {
  PAGES_FIT,
  PAGES_MAY_FIT,    /* the lists fit, but nothing else shows that they are of the map's run */
  PAGES_BELONG,     /* they are of the map's own run, but their lists do not explain it */
  PAGES_NEARLY_FIT, /* the lists fit, but the folder's own map is another */
  PAGES_DIFFER,
} PagesFit;

static gboolean fits_and_tells(const Pages *self, InclineDirection outward) {
  return incline_lists_speak_for(self->lists, outward) && incline_lists_fit(self->lists, outward);
}

/* A change that keeps the order and the rows still moves the boxes. Another limit changes their number. */
static gboolean folder_has_other_version(const Pages *self, InclineDirection outward) {
  const InclineSiteFile *root_page = self->around->root_page;
  for (guint i = 0; i < root_page->page->graphs->len; i++) {
    const InclinePageGraph *graph = &g_array_index(root_page->page->graphs, InclinePageGraph, i);
    InclineDirection direction = outward;
    if (read_direction(root_page, graph, &direction) && direction != outward)
      continue;
    g_autoptr(InclineMap) own = incline_root_page_read_map(self->around, graph->stem);
    return own && incline_map_count(own) == incline_map_count(self->map) &&
           own->fingerprint != self->map->fingerprint;
  }
  return FALSE;
}

/* Sets `outward` to the map's direction if the pages tell it. */
static PagesFit judge(const Pages *self, InclineDirection *outward, gboolean *is_told) {
  const InclineMap *map = self->map;
  const InclinePageGraph *graph = incline_root_page_find_graph(map, self->around->root_page);
  gboolean is_copy = graph && graph->has_copy && graph->fingerprint == map->fingerprint;
  gboolean belongs = is_copy || (graph && graph->is_svg && map->matches_picture);
  if (graph && graph->has_copy && !is_copy && !map->matches_picture && !incline_map_is_damaged(map))
    return PAGES_DIFFER;
  *is_told = map->draft->direction >= INCLINE_DIRECTION_KNOWN ||
             read_direction(self->around->root_page, graph, outward);
  gboolean fits = *is_told && incline_lists_fit(self->lists, *outward);
  if (!*is_told) {
    gboolean fits_out = fits_and_tells(self, INCLINE_OUT), fits_in = fits_and_tells(self, INCLINE_IN);
    *is_told = fits_out != fits_in;
    if (*is_told)
      *outward = fits_out ? INCLINE_OUT : INCLINE_IN;
    fits = fits_out || fits_in || incline_lists_fit(self->lists, *outward);
  }
  if (!fits)
    return belongs ? PAGES_BELONG : PAGES_DIFFER;
  gboolean is_elsewhere = !graph || !self->around->lies_in_site;
  if (belongs || map->has_all_arrows || !is_elsewhere)
    return PAGES_FIT;
  if (folder_has_other_version(self, *outward))
    return PAGES_NEARLY_FIT;
  return self->around->lies_in_site ? PAGES_FIT : PAGES_MAY_FIT;
}

static void take_paths(const Pages *self) {
  InclineMap *map = self->map;
  InclineDraft *draft = map->draft;
  if (!map->id_names_root)
    draft->root_name = incline_draft_keep(draft, self->around->root_page->path);
  incline_map_place_root(map);
  for (guint box = 0; box < self->lists->n_boxes; box++) {
    InclineNode *node = incline_map_box(map, box);
    const InclineSiteFile *page = page_of(self, box);
    if (!page)
      continue;
    incline_draft_add_input(draft, incline_site_get_folder(self->around->site), page->href);
    node->path = page->path ? incline_draft_keep(draft, page->path) : node->path;
    node->name = node->path && !map->has_labels ? node->path : node->name;
  }
  incline_map_box(map, draft->root)->key = incline_draft_keep(draft, self->around->root_page->key);
  incline_map_box(map, draft->root)->name = draft->root_name;
}

/* No page lists a file's includers, so those without a box are found by reading all the others. */
static void take_omitted_includers(const Pages *self) {
  InclineMap *map = self->map;
  const GPtrArray *files =
      incline_map_may_lack_neighbours(map) ? incline_surroundings_read_site(self->around) : NULL;
  if (!files)
    return;
  g_autoptr(InclineOmissions) omissions = incline_omissions_new(map);
  g_autoptr(GHashTable) box_keys = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint box = 0; box < incline_map_count(map); box++)
    if (incline_map_box(map, box)->key)
      g_hash_table_add(box_keys, (gpointer)incline_map_box(map, box)->key);
  gboolean saw_all = incline_site_is_whole(self->around->site);
  for (guint f = 0; f < files->len; f++) {
    const InclineSiteFile *file = files->pdata[f];
    if (find_box(self, file->key) != INCLINE_NONE ||
        !incline_site_may_include_any(self->around->site, file, box_keys))
      continue;
    const InclineStatements *list = incline_site_get_statements(self->around->site, file);
    saw_all &= list->closed;
    for (guint i = 0; i < list->statements->len; i++) {
      const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
      guint box = statement->external ? INCLINE_NONE : find_box(self, statement->key);
      gboolean is_sure = box != INCLINE_NONE && !statement->doubt && statement->holds == INCLINE_YES;
      box = box != INCLINE_NONE ? box : find_box(self, statement->namesake);
      if (box != INCLINE_NONE)
        incline_omissions_add(omissions, box, is_sure ? file->path : NULL);
    }
  }
  incline_omissions_take(omissions, saw_all, map);
}

/* Returns FALSE, having taken nothing, if the lists need proof and the map's layout does not give it. */
static gboolean take_lists(Pages *self, gboolean needs_proof) {
  InclineMap *map = self->map;
  InclineReplayOptions options = {.is_hasty = self->around->edges_only,
                                  .cancellable = self->around->cancellable};
  g_autoptr(InclineReplay) replay =
      incline_lists_call_for_replay(self->lists) ? incline_replay_run(self->lists, &options) : NULL;
  if (needs_proof && !incline_redrawing_bears_out(self->lists, replay, self->around->cancellable))
    return FALSE;
  incline_lists_take(self->lists, replay, map);
  if (replay && !incline_replay_succeeded(replay) && !incline_map_has_all_names(map))
    incline_draft_add_notice(map->draft,
                             _("The pages do not account for every box, so some boxes stay unnamed."));
  if (map->draft->kind == INCLINE_KIND_INCLUDED_BY)
    take_omitted_includers(self);
  return TRUE;
}

static gboolean report_stale(InclineMap *map) {
  map->draft->gaps |= INCLINE_GAP_STALE;
  incline_draft_add_notice(
      map->draft,
      _("The HTML pages are stale or from another project: they do not match this map and were ignored."));
  return FALSE;
}

static void report_other_version(InclineMap *map) {
  incline_draft_add_notice(
      map->draft,
      _("The HTML pages are of another version than this map, so what they add is only probable."));
}

/* One include whose name fits several files can take every page of the site to settle. A map that has its
 * picture already loses little by not waiting for that. */
static gboolean may_take_long(const InclineMap *map, const InclineSurroundings *around) {
  enum { FILES_READ_UNNOTICED = 200, FILES_WORTH_THE_WAIT = 2000 };
  guint most = map->has_all_arrows && map->has_labels ? FILES_READ_UNNOTICED : FILES_WORTH_THE_WAIT;
  return around->postponed && incline_site_get_list(around->site)->files->len > most;
}

/* Short names tell nothing about whose pages these are. */
static gboolean has_many_pages(const Pages *self) {
  guint n_found = 0;
  for (guint box = 0; box < incline_map_count(self->map); box++) {
    const InclineNode *node = incline_map_box(self->map, box);
    if (node->href && !node->name)
      return FALSE;
    n_found += node->href && page_of(self, box);
  }
  return incline_lists_cover_many(self->map, n_found);
}

/* For pages that the user has joined to the map, but that do not fit it. Returns whether they told anything.
 */
static gboolean take_other_version(const Pages *self) {
  InclineMap *map = self->map;
  if (self->around->lies_in_site || map->draft->root == INCLINE_NONE || !has_many_pages(self))
    return FALSE;
  incline_lists_take_likely(self->lists, map);
  map->draft->gaps |= INCLINE_GAP_STALE;
  report_other_version(map);
  return TRUE;
}

gboolean incline_edges_from_pages(InclineMap *map, const InclineSurroundings *around) {
  gboolean has_root_page = around->root_page && around->root_page->path;
  gboolean may_lack_root = !around->lies_in_site && incline_map_is_about_files(map);
  if ((!has_root_page && !may_lack_root) || map->is_leftover)
    return FALSE;
  if (has_root_page && !incline_root_page_has_path(map, around->root_page))
    return report_stale(map);
  if (may_take_long(map, around) && !incline_surroundings_may_wait(around))
    return FALSE;
  g_auto(Pages) self = {.map = map, .around = around};
  join(&self);
  if (!has_root_page)
    return take_other_version(&self);
  InclineDirection outward = incline_kind_outward(map->draft->kind);
  gboolean is_told = FALSE;
  PagesFit fit = judge(&self, &outward, &is_told);
  if (fit == PAGES_DIFFER)
    return take_other_version(&self) || report_stale(map);
  if (is_told)
    incline_map_learn_direction(map, outward);
  take_paths(&self);
  gboolean may_be_own = fit == PAGES_FIT || fit == PAGES_MAY_FIT;
  gboolean are_own = may_be_own && take_lists(&self, fit == PAGES_MAY_FIT);
  if (!are_own)
    incline_lists_take_likely(self.lists, map);
  if (!are_own && fit != PAGES_BELONG)
    report_other_version(map);
  map->unlinked_may_include |= fit == PAGES_BELONG;
  return TRUE;
}

void incline_pages_judge_arrows(InclineMap *map, const InclineSurroundings *around) {
  g_autofree const InclineSiteFile **pages = g_new(const InclineSiteFile *, incline_map_count(map));
  for (guint box = 0; box < incline_map_count(map); box++)
    pages[box] = find_page_of_box(map, around, box);
  for (guint i = 0; i < map->arrows->len; i++) {
    const InclineEdge *arrow = &g_array_index(map->arrows, InclineEdge, i);
    if (!pages[arrow->from] || !pages[arrow->to] || !incline_edge_is_certain(arrow))
      continue;
    InclineArrowCause cause = {
        .from = arrow->from,
        .to = arrow->to,
        .holds = incline_site_judge_arrow(around->site, pages[arrow->from], pages[arrow->to])};
    if (cause.holds != INCLINE_YES)
      g_array_append_val(map->causes, cause);
  }
}
