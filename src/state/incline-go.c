#include "incline-go.h"

#include "incline-companions.h"
#include "incline-describe.h"
#include "incline-map-set.h"

#include <string.h>

static const InclineShown *get_shown(InclineNavigator *navigator) {
  return incline_view_state_get(incline_navigator_get_state(navigator));
}

/* The choice of a folder and of tests holds wherever the user goes, until it is changed or Back is used. */
static void keep_narrowing(InclinePlace *place, const InclineShown *shown) {
  const InclinePlace *here = shown->presentation->place;
  if (g_strcmp0(place->subsystem, here->subsystem) != 0 && place->kind == INCLINE_SHOWING_FOLDERS) {
    incline_place_set_opened(place, NULL);
    place->layout = INCLINE_LAYOUT_RECORDED;
    place->view = (InclineView){0};
  }
  incline_place_set_subsystem(place, here->subsystem);
  place->shows_tests = here->shows_tests;
}

/* Takes `place`, and returns the nearest at or behind it that is no table; NULL if there is none. */
static InclinePlace *pass_table(InclinePlace *place) {
  if (!place || !incline_showing_is_table(place->kind))
    return place;
  g_autoptr(InclinePlace) table = place;
  return table->behind ? incline_place_copy(table->behind) : NULL;
}

/* The whole picture that is on show, or that was before a Focus or a table; else the one that the inputs open
 * on. */
static InclinePlace *get_whole_picture(InclineNavigator *navigator) {
  g_autoptr(InclinePlace) picture = pass_table(incline_navigator_get_place(navigator));
  if (picture && !incline_showing_is_close_up(picture->kind))
    return g_steal_pointer(&picture);
  if (picture && picture->behind)
    return incline_place_copy(picture->behind);
  InclinePlace *first = incline_place_copy(&(InclinePlace){0});
  for (InclineInputRole role = INCLINE_OPEN_MAP; role <= INCLINE_OPEN_PROJECT; role++)
    incline_place_set_reading(first, role, incline_navigator_get_reading(navigator, role));
  return first;
}

/* A place in the open project, with the same list in its pane. */
static InclinePlace *place_in_project(InclineNavigator *navigator, InclineShowingKind kind) {
  const InclineShown *shown = get_shown(navigator);
  InclinePlace *place =
      incline_place_copy(&(InclinePlace){.kind = kind, .lists_cycles = shown->tab == INCLINE_TAB_CYCLES});
  keep_narrowing(place, shown);
  place->behind = incline_showing_is_close_up(kind) ? get_whole_picture(navigator) : NULL;
  return place;
}

static void centre_on(InclinePlace *place, const InclineNode *node) {
  incline_place_set_centre(place, node);
  incline_place_set_selection(place, &(InclineSelectionNames){.node = place->centre});
}

/* Layouts. */

/* The node that a Focus would be on, or INCLINE_NONE. */
static guint find_focus_centre(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  InclineSelection selection = shown->selection;
  guint node = selection.edge != INCLINE_NONE ? graph->edges[selection.edge].from : selection.node;
  if (node == INCLINE_NONE)
    node = shown->showing.centre != INCLINE_NONE ? shown->showing.centre : graph->root;
  gboolean is_folder =
      node != INCLINE_NONE && shown->document->folders && graph->nodes[node].type == INCLINE_NODE_FOLDER;
  return is_folder ? INCLINE_NONE : node;
}

static gboolean is_whole_map(const InclinePlace *whole) {
  return whole->kind == INCLINE_SHOWING_MAP ||
         (whole->kind == INCLINE_SHOWING_NOTHING && whole->readings[INCLINE_OPEN_MAP]);
}

/* From a close-up or a table of the project, a layout that cannot draw the folders behind that shows all that
 * the file at hand reaches. */
static gboolean leads_to_file_graph(InclineNavigator *navigator, InclineLayout layout) {
  static const InclineGraph folders = {.kind = INCLINE_KIND_FOLDERS};
  g_autoptr(InclinePlace) whole = get_whole_picture(navigator);
  gboolean is_of_folders = whole->kind == INCLINE_SHOWING_FOLDERS ||
                           (whole->kind == INCLINE_SHOWING_NOTHING && !is_whole_map(whole));
  return is_of_folders && incline_document_is_project(get_shown(navigator)->document) &&
         !incline_layout_get_info(layout)->suits(&folders);
}

static void to_file_graph(InclineNavigator *navigator, InclineLayout layout) {
  const InclineShown *shown = get_shown(navigator);
  guint centre = find_focus_centre(shown);
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_FILE_GRAPH);
  centre_on(place, &shown->document->graph->nodes[centre]);
  place->outward = incline_document_choose_direction(shown->document, centre, INCLINE_OUT);
  place->layout = layout;
  incline_navigator_go(navigator, place);
}

/* Behind a close-up or a table the whole picture's graph is not at hand, and one of the same files stands in.
 */
gboolean incline_go_has_layout(InclineNavigator *navigator, InclineLayout layout) {
  const InclineShown *shown = get_shown(navigator);
  if (!shown->document)
    return FALSE;
  const InclineLayoutInfo *info = incline_layout_get_info(layout);
  if (info->is_close_up)
    return find_focus_centre(shown) != INCLINE_NONE;
  if (shown->showing.kind == INCLINE_SHOWING_COMPARISON &&
      shown->comparison->both->kind == INCLINE_KIND_PROJECT)
    return layout == INCLINE_LAYOUT_MATRIX || (info->suits(shown->comparison->both) &&
                                               !incline_comparison_is_too_large_to_draw(shown->comparison));
  if (layout != INCLINE_LAYOUT_RECORDED)
    return info->suits(shown->document->graph) &&
           (!leads_to_file_graph(navigator, layout) || find_focus_centre(shown) != INCLINE_NONE);
  g_autoptr(InclinePlace) whole = get_whole_picture(navigator);
  return is_whole_map(whole);
}

static char *identify_in_project(const InclineShown *shown, guint node) {
  guint twin = node == INCLINE_NONE
                   ? INCLINE_NONE
                   : incline_document_find_twin(shown->project, &shown->document->graph->nodes[node]);
  return twin == INCLINE_NONE ? NULL : incline_node_identify(&shown->project->graph->nodes[twin]);
}

/* The project knows the neighbours that a map has no box for, but none of the map's probable ones. */
static void to_focus(InclineNavigator *navigator) {
  const InclineShown *shown = get_shown(navigator);
  const InclineDocument *document = shown->document;
  guint centre = find_focus_centre(shown);
  g_autoptr(InclinePlace) here = incline_navigator_get_place(navigator);
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_FOCUS);
  incline_place_set_selection(place, &here->selection);
  if (shown->project && !document->comparison &&
      (!incline_document_is_map(document) || incline_graph_is_complete(document->graph)))
    place->centre = identify_in_project(shown, centre);
  if (place->centre) {
    incline_navigator_go(navigator, place);
    return;
  }
  place->centre = incline_node_identify(&document->graph->nodes[centre]);
  place->compares = here->compares;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    incline_place_set_reading(place, role, here->readings[role]);
  incline_navigator_replace(navigator, place);
}

/* Another way to see the same map is no step to go back from. */
static void leave_for(InclineNavigator *navigator, InclinePlace *place) {
  g_autoptr(InclinePlace) here = incline_navigator_get_place(navigator);
  gboolean is_same_map = here->readings[INCLINE_OPEN_MAP] && !incline_showing_is_table(here->kind);
  if (is_same_map || (!incline_showing_is_table(here->kind) && here->selection.node))
    incline_place_set_selection(place, &here->selection);
  if (!get_shown(navigator)->comparison)
    incline_place_set_reading(place, INCLINE_OPEN_OLD, NULL);
  place->lists_cycles = here->lists_cycles;
  keep_narrowing(place, get_shown(navigator));
  if (is_same_map)
    incline_navigator_replace(navigator, place);
  else
    incline_navigator_go(navigator, place);
}

void incline_go_to_layout(InclineNavigator *navigator, InclineLayout layout) {
  g_return_if_fail(incline_go_has_layout(navigator, layout));
  if (incline_layout_get_info(layout)->is_close_up) {
    to_focus(navigator);
    return;
  }
  if (leads_to_file_graph(navigator, layout)) {
    to_file_graph(navigator, layout);
    return;
  }
  const InclineShown *shown = get_shown(navigator);
  g_autoptr(InclinePlace) place = get_whole_picture(navigator);
  keep_narrowing(place, shown);
  if (is_whole_map(place))
    place->kind = INCLINE_SHOWING_MAP;
  if (place->kind == shown->showing.kind && layout == shown->layout.layout)
    return;
  if (place->layout != layout) {
    place->layout = layout;
    place->view = (InclineView){0};
    /* Open folders are part of the graph, but open groups belong to one layout. */
    if (place->kind != INCLINE_SHOWING_FOLDERS)
      incline_place_set_opened(place, NULL);
  }
  leave_for(navigator, place);
}

void incline_go_out(InclineNavigator *navigator) {
  g_return_if_fail(get_shown(navigator)->document);
  gboolean from_table = incline_showing_is_table(get_shown(navigator)->showing.kind);
  g_autoptr(InclinePlace) place = from_table ? pass_table(incline_navigator_get_place(navigator)) : NULL;
  place = place ? place : get_whole_picture(navigator);
  leave_for(navigator, place);
}

/* A set of maps. */

/* It borrows from the navigator and the set. */
static InclineReading read_from_set(InclineNavigator *navigator, const InclineMapSet *set, guint index) {
  InclineReading reading = *incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP);
  reading.options.shown_map = incline_map_set_get(set, index)->file;
  reading.options.has_direction = FALSE;
  reading.options.outward = INCLINE_OUT;
  return reading;
}

static void to_map_of_set(InclineNavigator *navigator, guint index, gboolean selects_root) {
  g_autoptr(InclinePlace) place = incline_place_copy(&(InclinePlace){.selection.is_root = selects_root});
  InclineReading reading = read_from_set(navigator, incline_shown_get_map_set(get_shown(navigator)), index);
  incline_place_set_reading(place, INCLINE_OPEN_MAP, &reading);
  incline_navigator_go(navigator, place);
}

static gboolean is_on_show(const InclineShown *shown, guint index) {
  return index ==
         incline_map_set_find(incline_shown_get_map_set(shown), shown->presentation->map->graph->file);
}

void incline_go_to_map(InclineNavigator *navigator, guint index) {
  const InclineShown *shown = get_shown(navigator);
  const InclineMapSet *set = incline_shown_get_map_set(shown);
  g_return_if_fail(set && index < set->maps->len);
  if (!is_on_show(shown, index))
    to_map_of_set(navigator, index, FALSE);
  else if (shown->comparison)
    incline_navigator_end_comparison(navigator);
}

void incline_go_to_comparison_with_map(InclineNavigator *navigator, guint index) {
  const InclineShown *shown = get_shown(navigator);
  const InclineMapSet *set = incline_shown_get_map_set(shown);
  g_return_if_fail(set && index < set->maps->len);
  if (is_on_show(shown, index))
    return;
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_COMPARISON);
  InclineReading other = read_from_set(navigator, set, index);
  incline_place_set_reading(place, INCLINE_OPEN_MAP,
                            incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP));
  incline_place_set_reading(place, INCLINE_OPEN_OLD, &other);
  incline_navigator_go(navigator, place);
}

/* Returns whether the set that is open has such a map of the file. */
static gboolean to_own_map_in_set(InclineNavigator *navigator, const InclineNode *file,
                                  InclineDirection first, gboolean takes_either) {
  const InclineShown *shown = get_shown(navigator);
  const InclineMapSet *set = incline_shown_get_map_set(shown);
  if (!set)
    return FALSE;
  guint index = incline_map_set_find_own_map(set, file, first);
  if (index == INCLINE_NONE && takes_either)
    index = incline_map_set_find_own_map(set, file, incline_direction_reverse(first));
  if (index != INCLINE_NONE)
    to_map_of_set(navigator, index, TRUE);
  return index != INCLINE_NONE;
}

/* A file's own graph. */

typedef struct {
  InclineDocument *document;
  guint node;
  InclineDirection first;
  gboolean takes_either;
  InclinePlace *map;      /* lacks the path of its reading */
  InclinePlace *fallback; /* or NULL */
} MapSearch;

static void map_search_free(gpointer data) {
  MapSearch *search = data;
  incline_document_unref(search->document);
  incline_place_unref(search->map);
  g_clear_pointer(&search->fallback, incline_place_unref);
  g_free(search);
}

static void explain_missing_map(const InclineGraph *graph, guint node, GError **error) {
  g_autofree char *name = incline_describe_name_in_sentence(graph, node);
  if (graph->has_project || graph->origins & INCLINE_ORIGIN_PAGES)
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _("No such map of %s lies in this folder. Doxygen draws none for a file that has no neighbours or very many."),
        name);
  else if (graph->map_set)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("No such map of %s is among these."), name);
  else
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _("This map came alone, without the maps of its files. With “Locate…” you can point to its documentation or its sources."));
}

static InclinePlace *find_map(gpointer data, GError **error) {
  const MapSearch *search = data;
  const InclineGraph *graph = search->document->graph;
  char *path = incline_companions_find_map(graph, search->node, search->first);
  if (!path && search->takes_either)
    path = incline_companions_find_map(graph, search->node, incline_direction_reverse(search->first));
  if (path) {
    InclinePlace *place = incline_place_copy(search->map);
    place->readings[INCLINE_OPEN_MAP]->path = path;
    return place;
  }
  if (!search->fallback)
    explain_missing_map(graph, search->node, error);
  return search->fallback ? incline_place_copy(search->fallback) : NULL;
}

static InclineDirection get_direction(const InclineShown *shown) {
  return shown->showing.kind == INCLINE_SHOWING_FILE_GRAPH
             ? shown->showing.outward
             : incline_kind_outward(shown->document->graph->kind);
}

/* Where Doxygen drew no map, a file has very many neighbours or none, and a Focus shows either best. */
static InclinePlace *draw_from_project(InclineNavigator *navigator, guint node, InclineOwnGraph which) {
  const InclineShown *shown = get_shown(navigator);
  gboolean either = which == INCLINE_OWN_EITHER;
  InclinePlace *place =
      place_in_project(navigator, either && shown->project->graph->docs_folder ? INCLINE_SHOWING_FOCUS
                                                                               : INCLINE_SHOWING_FILE_GRAPH);
  incline_place_set_reading(place, INCLINE_OPEN_PROJECT,
                            incline_navigator_get_reading(navigator, INCLINE_OPEN_PROJECT));
  centre_on(place, &shown->project->graph->nodes[node]);
  place->outward = either ? incline_document_choose_direction(shown->project, node, get_direction(shown))
                          : (InclineDirection)which;
  return place;
}

static void read_sources(InclinePlace *place, const InclineGraph *map) {
  incline_place_set_reading(place, INCLINE_OPEN_PROJECT,
                            &(InclineReading){.path = (char *)map->sources_folder, .options.as_tree = TRUE});
}

/* NULL unless the map's sources hold the file. */
static InclinePlace *draw_from_sources(const InclineGraph *map, const InclineNode *node,
                                       InclineDirection outward) {
  gsize length = map->sources_folder ? strlen(map->sources_folder) : 0;
  if (length == 0 || !node->file || !g_str_has_prefix(node->file, map->sources_folder) ||
      node->file[length] != '/')
    return NULL;
  InclinePlace *place =
      incline_place_copy(&(InclinePlace){.kind = INCLINE_SHOWING_FILE_GRAPH, .outward = outward});
  read_sources(place, map);
  centre_on(place, &(InclineNode){.path = node->file + length + 1});
  return place;
}

void incline_go_to_own_graph(InclineNavigator *navigator, InclineDocument *document, guint node,
                             InclineOwnGraph which) {
  g_return_if_fail(document && node < document->graph->n_nodes);
  const InclineShown *shown = get_shown(navigator);
  const InclineNode *file = &document->graph->nodes[node];
  guint twin = shown->project ? incline_document_find_twin(shown->project, file) : INCLINE_NONE;
  InclineDirection first = which == INCLINE_OWN_EITHER ? get_direction(shown) : (InclineDirection)which;
  if (to_own_map_in_set(navigator, file, first, which == INCLINE_OWN_EITHER))
    return;
  g_autoptr(InclinePlace) fallback = twin != INCLINE_NONE ? draw_from_project(navigator, twin, which)
                                                          : draw_from_sources(document->graph, file, first);
  if (twin != INCLINE_NONE && !incline_document_is_map(document)) {
    document = shown->project;
    node = twin;
  }
  if (!document->graph->docs_folder) {
    if (fallback)
      incline_navigator_go(navigator, fallback);
    return;
  }
  const InclineReading *reading =
      incline_navigator_get_reading(navigator, shown->project ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP);
  MapSearch *search = g_new(MapSearch, 1);
  *search = (MapSearch){.document = incline_document_ref(document),
                        .node = node,
                        .first = first,
                        .takes_either = which == INCLINE_OWN_EITHER,
                        .map = place_in_project(navigator, INCLINE_SHOWING_NOTHING),
                        .fallback = g_steal_pointer(&fallback)};
  search->map->selection.is_root = TRUE;
  InclineReading alike = incline_reading_with_same_sources(reading, NULL);
  incline_place_set_reading(search->map, INCLINE_OPEN_MAP, &alike);
  incline_navigator_find_and_go(navigator, find_map, search, map_search_free);
}

gboolean incline_go_has_other_direction(const InclineShown *shown) {
  const InclineDocument *document = shown->document;
  if (!document || incline_document_is_project(document))
    return shown->showing.centre != INCLINE_NONE;
  return incline_document_is_map(document) && incline_kind_is_include_map(document->graph->kind) &&
         document->graph->root != INCLINE_NONE;
}

/* A Focus from the project may stand in for a map that Doxygen did not draw, so from there it is either. */
void incline_go_to_other_direction(InclineNavigator *navigator) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(incline_go_has_other_direction(shown));
  gboolean is_map = incline_document_is_map(shown->document);
  incline_go_to_own_graph(navigator, shown->document,
                          is_map ? shown->document->graph->root : shown->showing.centre,
                          is_map || shown->showing.kind == INCLINE_SHOWING_FILE_GRAPH
                              ? (InclineOwnGraph)incline_direction_reverse(get_direction(shown))
                              : INCLINE_OWN_EITHER);
}

/* The project's parts. */

static gboolean lies_in_site(const InclineGraph *map) {
  return map->has_project || map->origins & INCLINE_ORIGIN_PAGES;
}

gboolean incline_go_has_project_of_map(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  return incline_document_is_map(shown->document) && incline_kind_is_include_map(graph->kind) &&
         (lies_in_site(graph) || graph->sources_folder);
}

/* Sources are seldom of the map's version, so their answers are not mixed with its own. */
void incline_go_to_project_of_map(InclineNavigator *navigator) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(incline_go_has_project_of_map(shown));
  if (lies_in_site(shown->document->graph)) {
    incline_navigator_open_project(navigator);
    return;
  }
  g_autoptr(InclinePlace) place = incline_place_copy(&(InclinePlace){0});
  read_sources(place, shown->document->graph);
  incline_navigator_go(navigator, place);
}

void incline_go_to_chain(InclineNavigator *navigator, guint node) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->project && node < shown->project->graph->n_nodes);
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_FOCUS);
  centre_on(place, &shown->project->graph->nodes[node]);
  place->selection.anchor = identify_in_project(shown, shown->document->graph->root);
  incline_navigator_go(navigator, place);
}

/* Of a chain that is in the project or in the document on show. */
typedef struct {
  const InclineDocument *document; /* NULL if there is no chain of includes */
  guint first, last;
} ChainEnds;

static ChainEnds get_chain_ends(const InclineShown *shown) {
  const InclineDocument *document = shown->project_chain ? shown->project : shown->document;
  const GArray *chain = shown->project_chain ? shown->project_chain : shown->chain;
  if (!chain || chain->len < 2 || shown->chain_meaning == INCLINE_CHAIN_LOOP || document->comparison ||
      !incline_kind_is_about_files(document->graph->kind))
    return (ChainEnds){0};
  return (ChainEnds){document, g_array_index(chain, guint, 0), g_array_index(chain, guint, chain->len - 1)};
}

gboolean incline_go_has_ways(const InclineShown *shown) {
  ChainEnds ends = get_chain_ends(shown);
  const InclineWays *on_show = shown->layout.ways;
  return ends.document && !(on_show && on_show->file == ends.first && on_show->header == ends.last);
}

/* The project knows the ways that a truncated map lacks, but none of a map's probable ones. */
void incline_go_to_ways(InclineNavigator *navigator) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(incline_go_has_ways(shown));
  ChainEnds ends = get_chain_ends(shown);
  const InclineGraph *graph = ends.document->graph;
  gboolean is_in_map = ends.document != shown->project;
  if (is_in_map && shown->project && graph->any_truncated && incline_graph_is_complete(graph)) {
    ChainEnds twins = {shown->project, incline_document_find_twin(shown->project, &graph->nodes[ends.first]),
                       incline_document_find_twin(shown->project, &graph->nodes[ends.last])};
    is_in_map = twins.first == INCLINE_NONE || twins.last == INCLINE_NONE;
    ends = is_in_map ? ends : twins;
  }
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_WAYS);
  place->start = incline_node_identify(&ends.document->graph->nodes[ends.first]);
  incline_place_set_centre(place, &ends.document->graph->nodes[ends.last]);
  if (is_in_map)
    incline_place_set_reading(place, INCLINE_OPEN_MAP,
                              incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP));
  incline_navigator_go(navigator, place);
}

void incline_go_to_include(InclineNavigator *navigator, guint edge) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->project_or_map && edge < shown->project_or_map->graph->n_edges);
  const InclineGraph *graph = shown->project_or_map->graph;
  g_autoptr(InclinePlace) place =
      shown->project ? place_in_project(navigator, INCLINE_SHOWING_FILE_GRAPH) : get_whole_picture(navigator);
  incline_selection_names_clear(&place->selection);
  place->selection = incline_selection_get_names((InclineSelection){INCLINE_NONE, edge, INCLINE_NONE}, graph);
  if (shown->project)
    incline_place_set_centre(place, &graph->nodes[graph->edges[edge].from]);
  incline_navigator_go(navigator, place);
}

gboolean incline_go_has_what_if(const InclineShown *shown) {
  return shown->showing.kind == INCLINE_SHOWING_CUTS &&
         incline_mask_removes_any(shown->project_or_map->analysis->mask);
}

void incline_go_to_what_if(InclineNavigator *navigator) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(incline_go_has_what_if(shown));
  const InclineMask *mask = shown->project_or_map->analysis->mask;
  gboolean selects_cut =
      shown->selection.edge != INCLINE_NONE && incline_mask_removes(mask, shown->selection.edge);
  incline_go_to_include(navigator,
                        selects_cut ? shown->selection.edge : g_array_index(mask->removed, guint, 0));
}

void incline_go_to_cycle(InclineNavigator *navigator, guint cycle) {
  const InclineDocument *project = get_shown(navigator)->project;
  g_return_if_fail(project && cycle < project->cycles->len);
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_CYCLE);
  centre_on(place, &project->graph->nodes[g_array_index(
                       g_array_index(project->cycles, InclineCycle, cycle).shortest, guint, 0)]);
  incline_navigator_go(navigator, place);
}

void incline_go_to_folder(InclineNavigator *navigator, const char *path) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->project && path);
  gboolean stays = incline_showing_is_table(shown->showing.kind) ||
                   (shown->document->folders && shown->document->folders->comparison);
  g_autoptr(InclinePlace) place =
      stays ? incline_navigator_get_place(navigator) : place_in_project(navigator, INCLINE_SHOWING_FOLDERS);
  incline_place_set_subsystem(place, path[0] ? path : NULL);
  incline_place_set_opened(place, NULL);
  incline_place_set_selection(place, NULL);
  place->view = (InclineView){0};
  incline_navigator_go(navigator, place);
}

void incline_go_with_tests(InclineNavigator *navigator, gboolean shows_tests) {
  g_autoptr(InclinePlace) place = incline_navigator_get_place(navigator);
  g_return_if_fail(place);
  place->shows_tests = shows_tests;
  incline_navigator_adjust(navigator, place);
}

void incline_go_to_change(InclineNavigator *navigator, InclineSelection change) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->comparison);
  const InclineGraph *both = shown->comparison->both;
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_FOCUS);
  place->compares = TRUE;
  if (shown->comparison->sides[INCLINE_NEW].graph->kind != INCLINE_KIND_PROJECT)
    incline_place_set_reading(place, INCLINE_OPEN_MAP,
                              incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP));
  incline_place_set_reading(place, INCLINE_OPEN_OLD,
                            incline_navigator_get_reading(navigator, INCLINE_OPEN_OLD));
  incline_place_set_centre(
      place, &both->nodes[change.edge != INCLINE_NONE ? both->edges[change.edge].from : change.node]);
  place->selection = incline_selection_get_names(change, both);
  incline_navigator_go(navigator, place);
}

void incline_go_with_opened(InclineNavigator *navigator, const char *const *opened) {
  if (!opened)
    return;
  g_autoptr(InclinePlace) place = incline_navigator_get_place(navigator);
  incline_place_set_opened(place, opened);
  incline_navigator_adjust(navigator, place);
}

void incline_go_into_folder(InclineNavigator *navigator, guint box) {
  const InclineFolders *folders = get_shown(navigator)->document->folders;
  g_return_if_fail(folders);
  if (folders->boxes[box].is_neighbour) {
    incline_go_to_folder(navigator, incline_folders_get_bare_path(folders, box));
    return;
  }
  g_auto(GStrv) opened = incline_folders_open(folders, box);
  if (!opened)
    return;
  /* The selection would pass to the box of the folder's own files, and fade all that has just come out. */
  incline_view_state_select(incline_navigator_get_state(navigator), INCLINE_NONE, INCLINE_SELECT_QUIETLY);
  incline_go_with_opened(navigator, (const char *const *)opened);
}

void incline_go_out_of_folder(InclineNavigator *navigator, guint box) {
  const InclineFolders *folders = get_shown(navigator)->document->folders;
  g_return_if_fail(folders);
  g_auto(GStrv) opened = incline_folders_close(folders, box);
  incline_go_with_opened(navigator, (const char *const *)opened);
}

static GStrv toggle_key(GStrv keys, const char *key) {
  g_autoptr(GStrvBuilder) toggled = g_strv_builder_new();
  for (char **other = keys; other && *other; other++)
    if (!g_str_equal(*other, key))
      g_strv_builder_add(toggled, *other);
  if (!keys || !g_strv_contains((const char *const *)keys, key))
    g_strv_builder_add(toggled, key);
  return g_strv_builder_end(toggled);
}

void incline_go_toggle_group(InclineNavigator *navigator, const char *key) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->document && key);
  const InclineFolders *folders = shown->document->folders;
  g_auto(GStrv) opened = folders ? incline_open_folders_toggle(folders->open_folders, key)
                                 : toggle_key(shown->layout.opened, key);
  incline_go_with_opened(navigator, (const char *const *)opened);
}

static gboolean holds_any(const InclineScene *scene, guint node, InclineFoldKind kind, const GArray *nodes) {
  for (guint i = 0; nodes && i < nodes->len; i++)
    if (incline_folds_holds(scene, node, kind, g_array_index(nodes, guint, i)))
      return TRUE;
  return FALSE;
}

void incline_go_toggle_fold(InclineNavigator *navigator, guint node, InclineFoldKind kind) {
  InclineViewState *state = incline_navigator_get_state(navigator);
  const InclineShown *shown = get_shown(navigator);
  const InclineScene *scene = shown->picture.scene;
  InclineFold fold =
      scene && incline_scene_shows(scene, node) ? incline_folds_get(scene, node, kind) : INCLINE_FOLD_NONE;
  if (fold == INCLINE_FOLD_NONE)
    return;
  InclineSubject subject = incline_shown_get_subject(shown);
  g_auto(InclineLayoutSpec) needed = incline_subject_make_layout_spec(&subject);
  if (fold == INCLINE_FOLD_OPEN && holds_any(scene, node, kind, needed.found))
    incline_view_state_set_search(state, "");
  if (fold == INCLINE_FOLD_OPEN && holds_any(scene, node, kind, needed.kept)) {
    /* Clearing it first lets go of a chain that is being traced. */
    incline_view_state_select(state, INCLINE_NONE, 0);
    incline_view_state_select(state, node, INCLINE_SELECT_QUIETLY);
  }
  g_auto(GStrv) opened = incline_folds_toggle(scene, (const char *const *)shown->layout.opened, node, kind);
  incline_go_with_opened(navigator, (const char *const *)opened);
}

static void to_table(InclineNavigator *navigator, InclineShowingKind kind) {
  g_autoptr(InclinePlace) place = incline_place_copy(&(InclinePlace){.kind = kind});
  keep_narrowing(place, get_shown(navigator));
  place->behind = pass_table(incline_navigator_get_place(navigator));
  if (!get_shown(navigator)->project)
    incline_place_set_reading(place, INCLINE_OPEN_MAP,
                              incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP));
  incline_navigator_go(navigator, place);
}

void incline_go_to_tab(InclineNavigator *navigator, InclineTab tab) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->project || (shown->document && tab == INCLINE_TAB_CUTS));
  if (tab == INCLINE_TAB_HEADERS || tab == INCLINE_TAB_CUTS) {
    if (tab != shown->tab)
      to_table(navigator, tab == INCLINE_TAB_CUTS ? INCLINE_SHOWING_CUTS : INCLINE_SHOWING_HEADERS);
  } else if (incline_showing_is_table(shown->showing.kind)) {
    g_autoptr(InclinePlace) place = pass_table(incline_navigator_get_place(navigator));
    place = place ? place : get_whole_picture(navigator);
    place->lists_cycles = tab == INCLINE_TAB_CYCLES;
    keep_narrowing(place, shown);
    incline_navigator_go(navigator, place);
  } else if (tab == INCLINE_TAB_FOLDERS && shown->tab == tab && !shown->document->folders) {
    g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_FOLDERS);
    incline_navigator_go(navigator, place);
  } else {
    incline_view_state_set_lists_cycles(incline_navigator_get_state(navigator), tab == INCLINE_TAB_CYCLES);
  }
}

/* Other ways of reading. */

void incline_go_to_comparison(InclineNavigator *navigator, const char *path) {
  const InclineShown *shown = get_shown(navigator);
  g_return_if_fail(shown->document && (path || shown->comparison));
  const InclineReading *map = incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP),
                       *project = incline_navigator_get_reading(navigator, INCLINE_OPEN_PROJECT);
  g_autoptr(InclinePlace) place = place_in_project(navigator, INCLINE_SHOWING_COMPARISON);
  gboolean compares_maps =
      path ? !project : shown->comparison->sides[INCLINE_NEW].graph->kind != INCLINE_KIND_PROJECT;
  if (compares_maps)
    incline_place_set_reading(place, INCLINE_OPEN_MAP, map);
  if (path)
    place->readings[INCLINE_OPEN_OLD] = incline_reading_new_alike(project ? project : map, path);
  else
    incline_place_set_reading(place, INCLINE_OPEN_OLD,
                              incline_navigator_get_reading(navigator, INCLINE_OPEN_OLD));
  incline_navigator_go(navigator, place);
}

void incline_go_to_flipped(InclineNavigator *navigator) {
  g_return_if_fail(incline_navigator_get_reading(navigator, INCLINE_OPEN_MAP));
  g_autoptr(InclinePlace) place = incline_navigator_get_place(navigator);
  InclineReading *reading = place->readings[INCLINE_OPEN_MAP];
  reading->options.has_direction = TRUE;
  reading->options.outward =
      incline_direction_reverse(incline_kind_outward(get_shown(navigator)->document->graph->kind));
  g_clear_pointer(&place->behind, incline_place_unref);
  incline_navigator_go(navigator, place);
}

void incline_go_with_folder(InclineNavigator *navigator, const char *folder, gboolean holds_sources) {
  g_return_if_fail(folder);
  InclineInputRole last = holds_sources ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP;
  for (InclineInputRole role = INCLINE_OPEN_MAP; role <= last; role++) {
    const InclineReading *present = incline_navigator_get_reading(navigator, role);
    if (!present)
      continue;
    InclineReading reading = *present;
    if (holds_sources)
      reading.options.sources_folder = folder;
    else
      reading.options.docs_folder = folder;
    incline_navigator_reread(navigator, role, &reading);
  }
}

void incline_go_without(InclineNavigator *navigator, const char *globs) {
  g_return_if_fail(get_shown(navigator)->project && globs);
  g_auto(GStrv) parts = g_strsplit(globs, ",", -1);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **part = parts; *part; part++)
    if (g_strstrip(*part)[0])
      g_strv_builder_add(builder, *part);
  g_auto(GStrv) excludes = g_strv_builder_end(builder);
  const InclineComparison *comparison = get_shown(navigator)->comparison;
  gboolean compares_projects =
      comparison && comparison->sides[INCLINE_OLD].graph->kind == INCLINE_KIND_PROJECT;
  InclineInputRole last = compares_projects ? INCLINE_OPEN_OLD : INCLINE_OPEN_PROJECT;
  for (InclineInputRole role = INCLINE_OPEN_PROJECT; role <= last; role++) {
    const InclineReading *present = incline_navigator_get_reading(navigator, role);
    if (!present)
      continue;
    InclineReading reading = incline_reading_without_compiler(present);
    reading.options.excludes = excludes[0] ? (const char *const *)excludes : NULL;
    incline_navigator_reread(navigator, role, &reading);
  }
}

void incline_go_with_compiler(InclineNavigator *navigator, const char *const *programs) {
  const InclineReading *present = incline_navigator_get_reading(navigator, INCLINE_OPEN_PROJECT);
  if (!present)
    return;
  InclineReading reading = *present;
  reading.options.run_compiler = programs != NULL;
  reading.options.allowed_programs = programs;
  /* The compiler runs the commands as they are. */
  if (programs)
    reading.options.include_folders = NULL;
  incline_navigator_reread(navigator, INCLINE_OPEN_PROJECT, &reading);
}
