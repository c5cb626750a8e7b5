/* Files, arrows, names and omissions from the directives in a source tree, which may be of another version.
 */
#include "incline-box-files.h"
#include "incline-edge-set.h"
#include "incline-edge-sources.h"
#include "incline-list-check.h"
#include "incline-list-findings.h"
#include "incline-omissions.h"
#include "incline-path.h"
#include "incline-redrawing.h"
#include "incline-sources-summary.h"

#include <string.h>

/* A map joined to its sources. The origin of a listed file without a box is its number in the tree. */
typedef struct {
  InclineMap *map;
  const InclineSurroundings *around;
  const InclineBoxFiles *files;
  InclineLists *lists;
  InclineReplay *replay;    /* or NULL */
  GHashTable *undrawn;      /* the number in the tree → the listed file */
  GHashTable *read_folders; /* those that hold a box's file, and so were Doxygen's input */
  GStringChunk *names;
  gboolean has_external_boxes;
} Sources;

static void sources_clear(Sources *self) {
  g_clear_pointer(&self->replay, incline_replay_free);
  g_clear_pointer(&self->lists, incline_lists_free);
  g_clear_pointer(&self->undrawn, g_hash_table_unref);
  g_clear_pointer(&self->read_folders, g_hash_table_unref);
  g_clear_pointer(&self->names, g_string_chunk_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sources, sources_clear)

static const InclineTreeFile *tree_file(const Sources *self, guint file) {
  return incline_tree_get_file(self->around->tree, file);
}

static char *folder_of(const Sources *self, guint file) {
  return g_strndup(tree_file(self, file)->path, incline_path_folder_length(tree_file(self, file)->path));
}

/* The files that Doxygen may take a name for. It looks beside the includer, even for a name in angle
 * brackets, then along its own include path, and then for the only file whose path ends so. */
static GArray *list_candidates(const Sources *self, guint includer, const char *name,
                               const InclineDirective *directive) {
  g_autofree char *folder = folder_of(self, includer);
  g_autofree char *absolute = g_strconcat("/", folder, NULL);
  g_autofree char *path = g_canonicalize_filename(name, absolute);
  guint found = incline_include_resolver_find(self->files->resolver, path + 1);
  if (found != INCLINE_NONE && tree_file(self, found)->leads_to)
    found = incline_include_resolver_find(self->files->resolver, tree_file(self, found)->leads_to);
  GArray *candidates = found == INCLINE_NONE ? incline_box_files_list_fitting(self->files, name)
                                             : g_array_new(FALSE, FALSE, sizeof(guint));
  if (found == INCLINE_NONE && candidates->len == 0)
    found = incline_box_files_resolve(self->files, includer, directive, INCLINE_NONE).file;
  if (found != INCLINE_NONE)
    g_array_append_val(candidates, found);
  return candidates;
}

/* The listed file for a name that leads to no box: Doxygen would have linked a header of its input. */
static guint find_boxless(Sources *self, const char *name, const GArray *candidates) {
  guint file = candidates->len == 1 ? g_array_index(candidates, guint, 0) : INCLINE_NONE;
  g_autofree char *folder = file != INCLINE_NONE ? folder_of(self, file) : NULL;
  if (!folder || !incline_name_gets_listing(name) || !g_hash_table_contains(self->read_folders, folder) ||
      self->files->box_of_file[file] != INCLINE_NONE ||
      incline_index_table_get(self->lists->file_of_name, name) < self->lists->n_boxes) {
    guint unlinked = incline_lists_find_unlinked(self->lists, name, TRUE);
    incline_lists_file(self->lists, unlinked)->hideable &= candidates->len > 0;
    return unlinked;
  }
  if (!g_hash_table_contains(self->undrawn, GUINT_TO_POINTER(file)))
    incline_index_table_set(self->undrawn, GUINT_TO_POINTER(file),
                            incline_lists_add_undrawn(self->lists, GUINT_TO_POINTER(file)));
  return incline_index_table_get(self->undrawn, GUINT_TO_POINTER(file));
}

static InclineAnswer judge_target(const Sources *self, guint includer, const InclineDirective *directive,
                                  guint target) {
  InclineResolution meant = incline_box_files_resolve(self->files, includer, directive, target);
  if (meant.is_guess)
    return INCLINE_UNKNOWN;
  return meant.file == target ? INCLINE_YES : INCLINE_NO;
}

/* A box of another project is known only by the name in its link. */
static guint find_external_box(const Sources *self, const char *name) {
  for (guint box = 0; box < incline_map_count(self->map); box++) {
    const InclineNode *node = incline_map_box(self->map, box);
    if (node->external && node->name && g_str_equal(incline_path_base(node->name), incline_path_base(name)))
      return box;
  }
  return INCLINE_NONE;
}

static guint count_boxes(const Sources *self, const GArray *candidates) {
  guint count = 0;
  for (guint i = 0; i < candidates->len; i++)
    count += self->files->box_of_file[g_array_index(candidates, guint, i)] != INCLINE_NONE;
  return count;
}

/* A name that fits several files gets an entry for each that has a box, and one for none of them. */
static void list_directive(Sources *self, guint file, guint includer, const InclineDirective *directive,
                           InclineListEntry entry) {
  InclineLists *lists = self->lists;
  g_autoptr(GArray) candidates = list_candidates(self, includer, entry.name, directive);
  guint n_boxes = count_boxes(self, candidates);
  gboolean is_either_or = n_boxes == 1 && entry.choice == INCLINE_NONE;
  for (guint i = 0; i < candidates->len; i++) {
    guint candidate = g_array_index(candidates, guint, i);
    entry.target = self->files->box_of_file[candidate];
    if (entry.target == INCLINE_NONE)
      continue;
    entry.choice = candidates->len > 1 ? lists->n_choices++ : entry.choice;
    entry.holds = judge_target(self, includer, directive, candidate);
    incline_lists_add_entry(lists, file, entry);
  }
  if (n_boxes == 1 && candidates->len == 1)
    return;
  entry.is_alternative = is_either_or;
  entry.choice = n_boxes > 0 && !is_either_or ? lists->n_choices++ : entry.choice;
  entry.holds = INCLINE_YES;
  entry.target =
      self->has_external_boxes && n_boxes == 0 ? find_external_box(self, entry.name) : INCLINE_NONE;
  if (entry.target == INCLINE_NONE)
    entry.target = find_boxless(self, entry.name, candidates);
  guint meant = candidates->len > 0
                    ? incline_box_files_resolve(self->files, includer, directive, INCLINE_NONE).file
                    : INCLINE_NONE;
  incline_lists_file(lists, entry.target)->may_include |=
      meant != INCLINE_NONE && entry.target >= lists->n_boxes;
  incline_lists_add_entry(lists, file, entry);
}

static void list_file(Sources *self, guint file, guint in_tree) {
  InclineLists *lists = self->lists;
  const InclineDirectives *directives = incline_tree_read_file(self->around->tree, in_tree);
  if (!directives)
    return;
  guint first_choice = lists->n_choices;
  gboolean has_macro = FALSE;
  lists->n_choices += directives->n_branches;
  for (guint i = 0; i < directives->length; i++) {
    const InclineDirective *directive = &directives->items[i];
    has_macro |= directive->kind == INCLINE_DIRECTIVE_MACRO;
    if (directive->kind == INCLINE_DIRECTIVE_MACRO)
      continue;
    gssize n_quotes = directive->kind != INCLINE_DIRECTIVE_MODULE;
    InclineListEntry entry = {
        .choice = directive->branch ? first_choice + directive->branch - 1 : INCLINE_NONE,
        .name = g_string_chunk_insert_len(self->names, directive->spelling + n_quotes,
                                          (gssize)strlen(directive->spelling) - 2 * n_quotes),
        .directive = incline_directive_for_edge(directive),
    };
    /* Doxygen's versions differ in whether they follow the other kinds. */
    if (directive->kind != INCLINE_DIRECTIVE_INCLUDE)
      entry.choice = lists->n_choices++;
    list_directive(self, file, in_tree, directive, entry);
  }
  incline_lists_file(lists, file)->is_read = TRUE;
  incline_lists_file(lists, file)->closed = !has_macro;
  lists->gaps |= has_macro && file < lists->n_boxes ? INCLINE_GAP_UNFOLLOWED : 0;
}

static void read_undrawn(InclineLists *lists, guint file, gpointer data) {
  list_file(data, file, GPOINTER_TO_UINT(incline_lists_file(lists, file)->origin));
}

/* `by_folders`: Doxygen is taken to have read every header in the folders of the boxes' files. */
static void join(Sources *self, gboolean by_folders) {
  InclineLists *lists = self->lists = incline_lists_new(self->map);
  lists->read_undrawn = read_undrawn;
  lists->data = self;
  lists->is_from_sources = TRUE;
  self->undrawn = g_hash_table_new(NULL, NULL);
  self->read_folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->names = g_string_chunk_new(1024);
  for (guint box = 0; box < lists->n_boxes; box++) {
    self->has_external_boxes |= incline_lists_box(lists, box)->external;
    if (by_folders && self->files->boxes[box].match)
      g_hash_table_add(self->read_folders, folder_of(self, self->files->boxes[box].file));
  }
  for (guint box = 0; box < lists->n_boxes; box++)
    if (self->files->boxes[box].match)
      list_file(self, box, self->files->boxes[box].file);
}

static gboolean has_every_file(const Sources *self, InclineMatch weakest) {
  for (guint box = 0; box < self->lists->n_boxes; box++)
    if (incline_lists_file(self->lists, box)->linked && !incline_lists_box(self->lists, box)->external &&
        self->files->boxes[box].match < weakest)
      return FALSE;
  return TRUE;
}

static gboolean fits(const Sources *self, InclineDirection outward) {
  if (!has_every_file(self, INCLINE_MATCH_GUESSED) || !incline_lists_fit(self->lists, outward))
    return FALSE;
  gboolean has_every_lister = incline_lists_are_closed(self->lists) && !incline_map_is_damaged(self->map) &&
                              (outward == INCLINE_OUT || !incline_lists_have_unlinked_box(self->lists));
  return !has_every_lister || self->map->has_all_arrows ||
         incline_lists_fit_listing_order(self->lists, outward);
}

static void learn_direction(const Sources *self) {
  if (self->map->draft->direction >= INCLINE_DIRECTION_KNOWN)
    return;
  gboolean fits_out = incline_lists_speak_for(self->lists, INCLINE_OUT) && fits(self, INCLINE_OUT);
  gboolean fits_in = incline_lists_speak_for(self->lists, INCLINE_IN) && fits(self, INCLINE_IN);
  if (fits_out != fits_in)
    incline_map_learn_direction(self->map, fits_out ? INCLINE_OUT : INCLINE_IN);
}

/* Paths from the pages stay, so that the boxes are still found in their project. */
static void take_files(const Sources *self, gboolean is_replayed) {
  InclineMap *map = self->map;
  gboolean has_paths = FALSE;
  for (guint box = 0; box < incline_map_count(map); box++)
    has_paths |= box != map->draft->root && incline_map_box(map, box)->path;
  for (guint box = 0; box < incline_map_count(map); box++) {
    InclineNode *node = incline_map_box(map, box);
    InclineBoxFile found = self->files->boxes[box];
    if (found.match != INCLINE_MATCH_SURE && !(found.match && is_replayed && !node->name))
      continue;
    g_autofree char *file = incline_tree_locate(self->around->tree, found.file);
    const InclineTreeFile *it = tree_file(self, found.file);
    node->file = g_string_chunk_insert(map->draft->strings, file);
    node->lines = it->directives ? it->directives->n_lines : INCLINE_NONE;
    if (!has_paths)
      node->path = incline_draft_keep(map->draft, it->path);
    if (map->draft->kind == INCLINE_KIND_INCLUDED_BY && !map->has_labels && box != map->draft->root)
      node->name = incline_node_get_full_name(node);
    incline_draft_add_input(map->draft, "", file);
  }
}

static void note_includer(const Sources *self, GHashTable *box_names, InclineOmissions *omissions,
                          guint file) {
  const InclineDirectives *directives = tree_file(self, file)->directives;
  for (guint i = 0; directives && i < directives->length; i++) {
    const InclineDirective *directive = &directives->items[i];
    const char *base = incline_path_base(directive->spelling + 1);
    char name[NAME_MAX + 1];
    g_strlcpy(name, base, MIN(strlen(base), sizeof name));
    if (!base[0] || !g_hash_table_contains(box_names, name))
      continue;
    InclineResolution meant = incline_box_files_resolve(self->files, file, directive, INCLINE_NONE);
    if (meant.file != INCLINE_NONE && self->files->box_of_file[meant.file] != INCLINE_NONE)
      incline_omissions_add(omissions, self->files->box_of_file[meant.file],
                            meant.is_guess || directive->condition ? NULL : tree_file(self, file)->path);
  }
}

static void take_omitted_includers(const Sources *self) {
  const InclineSurroundings *around = self->around;
  if (!incline_map_may_lack_neighbours(self->map) || !incline_surroundings_may_wait(around))
    return;
  incline_tree_read_all(around->tree, around->options->excludes, around->progress, around->cancellable);
  g_autoptr(InclineOmissions) omissions = incline_omissions_new(self->map);
  g_autoptr(GHashTable) box_names = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint box = 0; box < self->lists->n_boxes; box++)
    if (self->files->boxes[box].match)
      g_hash_table_add(box_names,
                       (gpointer)incline_path_base(tree_file(self, self->files->boxes[box].file)->path));
  for (guint file = 0; file < incline_tree_count_files(around->tree); file++)
    if (self->files->box_of_file[file] == INCLINE_NONE && !tree_file(self, file)->leads_to)
      note_includer(self, box_names, omissions, file);
  incline_omissions_take(omissions, TRUE, self->map);
}

static InclineSourcesFit judge(Sources *self) {
  if (self->map->is_leftover || !fits(self, incline_kind_outward(self->map->draft->kind)))
    return INCLINE_SOURCES_DIFFER;
  InclineReplayOptions options = {.heeds_widths = TRUE, .cancellable = self->around->cancellable};
  if (incline_lists_call_for_replay(self->lists))
    self->replay = incline_replay_run(self->lists, &options);
  if (self->replay && self->replay->n_solutions == 0)
    return self->replay->gave_up ? INCLINE_SOURCES_MAY_FIT : INCLINE_SOURCES_DIFFER;
  gboolean are_files_known =
      (self->replay && !self->replay->gave_up) || has_every_file(self, INCLINE_MATCH_SURE);
  return are_files_known && incline_redrawing_bears_out(self->lists, self->replay, self->around->cancellable)
             ? INCLINE_SOURCES_FIT
             : INCLINE_SOURCES_MAY_FIT;
}

static guint count_named_boxes(const InclineMap *map) {
  guint count = 0;
  for (guint box = 0; box < incline_map_count(map); box++)
    count += incline_map_box(map, box)->name || incline_map_box(map, box)->probable_name;
  return count;
}

static guint count_arrows(const InclineMap *map) {
  g_autoptr(InclineEdgeSet) arrows = incline_edge_set_new(map->arrows, INCLINE_PROBABLE);
  return incline_edge_set_count(arrows);
}

static void take(const Sources *self, InclineSourcesFit fit) {
  InclineMap *map = self->map;
  InclineSourcesSummary summary = {.fit = fit};
  guint n_named = count_named_boxes(map), n_arrows = count_arrows(map);
  take_files(self, fit == INCLINE_SOURCES_FIT && self->replay);
  if (fit == INCLINE_SOURCES_FIT)
    incline_lists_take(self->lists, self->replay, map);
  else
    summary.n_undrawn = incline_lists_take_likely(self->lists, map);
  if (fit != INCLINE_SOURCES_DIFFER && map->draft->kind == INCLINE_KIND_INCLUDED_BY)
    take_omitted_includers(self);
  summary.n_names = count_named_boxes(map) - n_named;
  summary.n_arrows = MAX(count_arrows(map), n_arrows) - n_arrows;
  for (guint box = 0; box < self->lists->n_boxes; box++) {
    summary.n_files += (guint)incline_lists_is_linked_box(self->lists, box);
    summary.n_found += self->files->boxes[box].match != INCLINE_MATCH_NONE;
  }
  g_autofree char *sentence = incline_sources_summary_describe(&summary);
  map->draft->sources_summary = incline_draft_keep(map->draft, sentence);
  if (fit != INCLINE_SOURCES_FIT)
    incline_draft_add_notice(map->draft, "%s", sentence);
}

gboolean incline_edges_from_tree(InclineMap *map, const InclineSurroundings *around) {
  if (!around->tree)
    return FALSE;
  gboolean has_root =
      incline_map_is_about_files(map) && (map->draft->root != INCLINE_NONE || map->draft->root_name);
  g_autoptr(InclineBoxFiles) files =
      has_root ? incline_box_files_find(map, around->tree, around->options->include_folders) : NULL;
  if (!files) {
    incline_draft_add_notice(map->draft,
                             _("The source folder does not hold this map’s files, so it was ignored."));
    return FALSE;
  }
  incline_map_place_root(map);
  g_auto(Sources) self = {.map = map, .around = around, .files = files};
  join(&self, TRUE);
  learn_direction(&self);
  InclineSourcesFit fit = judge(&self);
  /* Doxygen may have been given single files, or told to exclude some. */
  g_auto(Sources) by_files = {.map = map, .around = around, .files = files};
  if (fit != INCLINE_SOURCES_FIT && incline_lists_have_unlinked_box(self.lists))
    join(&by_files, FALSE);
  if (by_files.lists && judge(&by_files) == INCLINE_SOURCES_FIT)
    take(&by_files, INCLINE_SOURCES_FIT);
  else
    take(&self, fit);
  return TRUE;
}
