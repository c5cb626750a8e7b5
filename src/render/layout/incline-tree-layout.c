#include "incline-tree-layout.h"

#include "incline-arrangement.h"
#include "incline-arrows.h"
#include "incline-folds.h"
#include "incline-hierarchy.h"
#include "incline-lanes.h"
#include "incline-reach.h"

#include <string.h>

/* In sizes of the text. */
typedef struct {
  double box_height;
  double row_gap; /* the least; an arrow of the selection must find room in it */
} Density;

static const Density airy = {1.7, 0.55}, snug = {1.55, 0.45}, tight = {1.4, 0.4}, packed = {1.3, 0.3};

/* In sizes of the text. The margin on the right holds a lane for arrows. */
static const double left_margin = 1, right_margin = 1.75, top_margin = 0.9, widest_row_gap = 0.8;

/* Text of this size, in a new window, is easy to read. Any larger is taken only with air around it. */
static const double easy_text = 12;

/* One list reads better than several, so height counts for less than width when a shape is chosen. */
static const double weight_of_height = 0.8;

/* A way to deal boxes into columns. */
typedef struct {
  InclineSiblingOrder order;
  guint fewest_in_column;
  double least_gain; /* the factor by which it must make the text larger to be worth its looks */
} Dealing;

/* Columns of few boxes look scattered, and another order than the written one is tried only if nothing
 * has fitted so far. */
static const Dealing dealings[] = {
    {INCLINE_ORDER_AS_WRITTEN, 4, 1},    {INCLINE_ORDER_AS_WRITTEN, 2, 1.08},
    {INCLINE_ORDER_AS_WRITTEN, 1, 1.25}, {INCLINE_ORDER_LARGEST_FIRST, 2, 1},
    {INCLINE_ORDER_LARGEST_FIRST, 1, 1}, {INCLINE_ORDER_WIDEST_FIRST, 1, 1},
};

/* Files. With more, the rows of an Overview break into several lines in a new window, and its arrows tangle.
 */
enum { MOST_IN_CALM_OVERVIEW = 35 };

/* A tree that only just misses fitting keeps the smallest text if that shows so much of it, while an easy
 * size would show so little, as when one branch holds most files. */
static const double nearly_all = 0.85, too_little = 0.5;

/* A larger tree opens folded, however large the room. Each dealing that is tried packs all of it, which for
 * 20,000 files would take seconds. */
enum { MOST_FITTED = 2000 };

/* Arrows that are cut or have changed are always drawn, if they are so few. */
enum { MOST_NOTABLE_ARROWS = 40 };

typedef struct {
  double text_size;
  const Density *density;
} Scale;

static const Scale smallest_scale = {INCLINE_SMALLEST_TEXT, &packed};

gboolean incline_tree_layout_suits(const InclineGraph *graph) {
  return incline_kind_is_about_files(graph->kind) || graph->kind == INCLINE_KIND_CALLS ||
         graph->kind == INCLINE_KIND_CALLED_BY;
}

InclineLayout incline_tree_layout_choose(const InclineGraph *graph, guint centre, InclineDirection outward,
                                         InclineLayout chosen) {
  g_autoptr(GArray) reached =
      incline_reach_list(graph, NULL, centre, (InclineSpread){outward, INCLINE_FOLLOW_ALL});
  return chosen == INCLINE_LAYOUT_TREE || reached->len > MOST_IN_CALM_OVERVIEW ? INCLINE_LAYOUT_TREE
                                                                               : INCLINE_LAYOUT_OVERVIEW;
}

static double get_box_height(Scale scale) {
  return round(scale.density->box_height * scale.text_size);
}

static double get_row_gap(Scale scale) {
  return round(scale.density->row_gap * scale.text_size);
}

static InclineShape measure_room(const InclineLayoutSpec *spec, Scale scale) {
  double width = spec->width / scale.text_size - left_margin - right_margin;
  double height = spec->height - 2 * round(top_margin * scale.text_size) + get_row_gap(scale);
  return (InclineShape){(guint)MAX(width * INCLINE_PACKING_STEPS_PER_EM, 1),
                        (guint)MAX(height / (get_box_height(scale) + get_row_gap(scale)), 1)};
}

static gboolean fits(const GArray *shapes, const InclineLayoutSpec *spec, Scale scale) {
  InclineShape room = measure_room(spec, scale);
  return incline_shapes_find_narrowest(shapes, room.n_rows).width <= room.width;
}

/* How many times the room holds the canvas of a new window, along its tighter side; at least 1. */
static double measure_growth(const InclineLayoutSpec *spec) {
  return MAX(MIN(spec->width / INCLINE_USUAL_WIDTH, spec->height / INCLINE_USUAL_HEIGHT), 1);
}

/* The largest at which one of the shapes fits the room. FALSE if none does. */
static gboolean find_scale(const GArray *shapes, const InclineLayoutSpec *spec, Scale *scale) {
  int largest = incline_arrangement_get_largest_text(spec);
  double easy = easy_text * measure_growth(spec);
  for (int size = largest; size >= INCLINE_SMALLEST_TEXT; size--) {
    *scale = (Scale){size, size > easy ? &airy : &snug};
    if (fits(shapes, spec, *scale))
      return TRUE;
    scale->density = &tight;
    if (size <= INCLINE_SMALLEST_TEXT + 1 && fits(shapes, spec, *scale))
      return TRUE;
  }
  *scale = smallest_scale;
  return fits(shapes, spec, *scale);
}

static guint8 *mark_all(const InclineGraph *graph) {
  return memset(g_new(guint8, graph->n_nodes + 1), TRUE, graph->n_nodes + 1);
}

/* Packed rows read as badly as text of a size less. */
static double rate(Scale scale, const Dealing *dealing) {
  return (scale.text_size - (scale.density == &packed)) / dealing->least_gain;
}

static void set_dealing(InclineHierarchy *hierarchy, const Dealing *dealing) {
  if (hierarchy->order != dealing->order)
    incline_hierarchy_sort(hierarchy, dealing->order);
  hierarchy->packing->fewest_in_column = dealing->fewest_in_column;
}

static gboolean may_fit(const InclineHierarchy *hierarchy, const InclineLayoutSpec *spec, double share) {
  return hierarchy->nodes->len <= MOST_FITTED &&
         incline_hierarchy_may_fit(hierarchy, measure_room(spec, smallest_scale), share);
}

/* Opens all branches, and finds the scale at which they fit. FALSE if names could not be read at that. */
static gboolean fit_all(InclineHierarchy *hierarchy, const InclineLayoutSpec *spec, Scale *scale) {
  if (!may_fit(hierarchy, spec, 1))
    return FALSE;
  g_autofree guint8 *all = mark_all(hierarchy->scene->graph);
  const Dealing *best = NULL;
  for (const Dealing *it = dealings; it < dealings + G_N_ELEMENTS(dealings); it++) {
    if (best && it->order != INCLINE_ORDER_AS_WRITTEN)
      break;
    set_dealing(hierarchy, it);
    incline_hierarchy_set_open(hierarchy, all);
    Scale own = {0};
    if (find_scale(incline_hierarchy_get_shapes(hierarchy), spec, &own) &&
        (!best || rate(own, it) > rate(*scale, best))) {
      best = it;
      *scale = own;
    }
  }
  if (!best)
    return FALSE;
  set_dealing(hierarchy, best);
  incline_hierarchy_set_open(hierarchy, all);
  return TRUE;
}

/* Returns which are open, per node. */
static guint8 *open_what_fits(InclineHierarchy *hierarchy, const InclineLayoutSpec *spec,
                              const Dealing *dealing, Scale scale) {
  if (dealing->order != INCLINE_ORDER_AS_WRITTEN) {
    g_autofree guint8 *all = mark_all(hierarchy->scene->graph);
    incline_hierarchy_set_open(hierarchy, all);
  }
  set_dealing(hierarchy, dealing);
  return incline_hierarchy_open_what_fits(hierarchy, measure_room(spec, scale));
}

/* All if they fit, and else as many as fit at an easy size. Returns which, per node. */
static guint8 *open_branches_at_first(InclineHierarchy *hierarchy, const InclineLayoutSpec *spec,
                                      Scale *scale) {
  g_autofree guint8 *all = mark_all(hierarchy->scene->graph);
  if (fit_all(hierarchy, spec, scale))
    return g_steal_pointer(&all);
  /* A larger room, as on a slide, goes half to larger text and half to more boxes. */
  *scale = (Scale){round(INCLINE_SCROLLING_TEXT * sqrt(measure_growth(spec))), &snug};
  if (spec->unfolds_branches) {
    set_dealing(hierarchy, &dealings[0]);
    incline_hierarchy_set_open(hierarchy, all);
    return g_steal_pointer(&all);
  }
  g_autofree guint8 *easy = open_what_fits(hierarchy, spec, &dealings[0], *scale);
  if (incline_hierarchy_get_shown_share(hierarchy) >= too_little || !may_fit(hierarchy, spec, nearly_all))
    return g_steal_pointer(&easy);
  g_autofree guint8 *dense =
      open_what_fits(hierarchy, spec, &dealings[G_N_ELEMENTS(dealings) - 1], smallest_scale);
  if (incline_hierarchy_get_shown_share(hierarchy) >= nearly_all) {
    *scale = smallest_scale;
    return g_steal_pointer(&dense);
  }
  set_dealing(hierarchy, &dealings[0]);
  incline_hierarchy_set_open(hierarchy, easy);
  return g_steal_pointer(&easy);
}

/* Returns whether the user has opened or closed any. */
static gboolean open_chosen_branches(const InclineHierarchy *hierarchy, const InclineLayoutSpec *spec,
                                     guint8 *is_open) {
  if (!spec->opened || !g_strv_contains((const char *const *)spec->opened, INCLINE_FOLDS_CHOSEN_KEY))
    return FALSE;
  g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **key = spec->opened; *key; key++)
    g_hash_table_add(keys, *key);
  for (guint i = 0; i < hierarchy->nodes->len; i++) {
    guint node = g_array_index(hierarchy->nodes, guint, i);
    if (hierarchy->packing->items[node].n_children == 0)
      continue;
    g_autofree char *key = incline_folds_make_key(hierarchy->scene->graph, node, INCLINE_FOLD_OF_BRANCH);
    is_open[node] = g_hash_table_contains(keys, key);
  }
  return TRUE;
}

/* `nodes` (guint) may be NULL. Returns whether any branch was closed. */
static gboolean open_way_to(const InclineHierarchy *hierarchy, const GArray *nodes, guint8 *is_open) {
  const guint *parents = hierarchy->chains->parents;
  g_autofree guint8 *is_passed = g_new0(guint8, hierarchy->scene->graph->n_nodes + 1);
  gboolean any_closed = FALSE;
  for (guint i = 0; nodes && i < nodes->len; i++)
    for (guint node = g_array_index(nodes, guint, i); parents[node] != INCLINE_NONE && !is_passed[node];
         node = parents[node]) {
      is_passed[node] = TRUE;
      if (parents[node] == hierarchy->scene->centre && !hierarchy->is_in_crowd[node])
        continue;
      any_closed |= !is_open[parents[node]];
      is_open[parents[node]] = TRUE;
    }
  return any_closed;
}

/* Of the first few cuts and changes, which are what such a picture is about. */
static GArray *list_notable_ends(const InclineScene *scene) {
  GArray *ends = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < scene->graph->n_edges && ends->len < 2 * MOST_NOTABLE_ARROWS; e++)
    if (incline_arrows_is_marked(scene->analysis, e))
      g_array_append_vals(ends, (guint[]){scene->graph->edges[e].from, scene->graph->edges[e].to}, 2);
  return ends;
}

/* The scale is that of the tree as it first opens, so that folding a branch does not resize all the others.
 */
static Scale open_branches(InclineHierarchy *hierarchy, const InclineLayoutSpec *spec,
                           gboolean *opens_for_search) {
  Scale scale = {0};
  g_autofree guint8 *is_open = open_branches_at_first(hierarchy, spec, &scale);
  g_autoptr(GArray) notable = list_notable_ends(hierarchy->scene);
  gboolean has_changed = open_way_to(hierarchy, notable, is_open);
  has_changed |= open_chosen_branches(hierarchy, spec, is_open);
  has_changed |= open_way_to(hierarchy, spec->kept, is_open);
  *opens_for_search = open_way_to(hierarchy, spec->found, is_open);
  if (has_changed || *opens_for_search)
    incline_hierarchy_set_open(hierarchy, is_open);
  return scale;
}

/* The one that is most like the room; or if none fits, the one that needs the least scrolling. */
static InclineShape choose_shape(const GArray *shapes, InclineShape room) {
  InclineShape best = incline_shapes_find_lowest(shapes, room.width);
  double least = INFINITY;
  for (guint i = 0; i < shapes->len; i++) {
    InclineShape it = incline_shapes_get(shapes, i);
    double fullness = MAX((double)it.width / room.width, weight_of_height * it.n_rows / room.n_rows);
    if (it.width <= room.width && it.n_rows <= room.n_rows && fullness < least) {
      least = fullness;
      best = it;
    }
  }
  return best;
}

/* Spare height widens the gaps between the rows. */
static InclineGrid make_grid(const InclineLayoutSpec *spec, Scale scale, InclineShape shape) {
  double em = scale.text_size, margin = round(top_margin * em), box_height = get_box_height(scale);
  double spare_gap = floor((spec->height - 2 * margin) / MAX(shape.n_rows, 1)) - box_height;
  double gap = CLAMP(spare_gap, get_row_gap(scale), round(widest_row_gap * em));
  double width = (shape.width / (double)INCLINE_PACKING_STEPS_PER_EM + left_margin + right_margin) * em;
  double spare_height = spec->height - (shape.n_rows * (box_height + gap) - gap);
  return (InclineGrid){.text_size = em,
                       .top = CLAMP(floor(spare_height / 2), margin, 3 * margin),
                       .pitch = box_height + gap,
                       .box_height = box_height,
                       .right = MAX(spec->width, ceil(width))};
}

static void place_boxes(InclineScene *scene, const InclinePacking *packing, InclineShape shape,
                        double height) {
  const InclineGrid *grid = &scene->branches->grid;
  const GArray *order = scene->branches->order;
  double em = grid->text_size, step = em / INCLINE_PACKING_STEPS_PER_EM;
  double left = floor((grid->right - shape.width * step - (right_margin - left_margin) * em) / 2);
  for (guint i = 0; i < order->len; i++) {
    guint node = g_array_index(order, guint, i);
    const InclinePackedItem *item = &packing->items[node];
    double y = grid->top + item->row * grid->pitch;
    scene->boxes[node] = (InclineRect){left + round(item->x * step), y,
                                       left + round((item->x + item->width) * step), y + grid->box_height};
  }
  double bottom = grid->top + (shape.n_rows - 1.0) * grid->pitch + grid->box_height + round(top_margin * em);
  scene->text_size = em;
  scene->bounds = (InclineRect){0, 0, grid->right, MAX(height, bottom)};
}

static void add_branches(InclineScene *scene, const InclinePacking *packing) {
  const GArray *order = scene->branches->order;
  for (guint i = 0; i < order->len; i++) {
    const InclinePackedItem *item = &packing->items[g_array_index(order, guint, i)];
    if (item->is_open && item->n_children > 0)
      incline_branches_add(scene->branches, scene->graph, scene->boxes, item->children, item->n_children,
                           scene->routes, scene->own_points);
  }
  incline_branches_finish(scene->branches, scene->own_points);
}

/* Every include between two boxes that is no branch. */
static void add_other_arrows(InclineScene *scene) {
  const InclineGraph *graph = scene->graph;
  g_autoptr(GArray) notable = g_array_new(FALSE, FALSE, sizeof(guint));
  scene->quiet = g_new0(guint8, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    scene->quiet[e] = scene->routes[e].length == 0 && incline_scene_shows(scene, graph->edges[e].from) &&
                      incline_scene_shows(scene, graph->edges[e].to);
    if (scene->quiet[e] && incline_arrows_is_marked(scene->analysis, e))
      g_array_append_val(notable, e);
  }
  if (notable->len > MOST_NOTABLE_ARROWS) {
    incline_scene_note_omission(scene, _("Only some of the changes are drawn."));
    g_array_set_size(notable, MOST_NOTABLE_ARROWS);
  }
  scene->box_index = incline_rect_index_new(scene->boxes, graph->n_nodes);
  for (guint i = 0; i < notable->len; i++) {
    guint edge = g_array_index(notable, guint, i);
    g_autoptr(GArray) points = incline_lanes_route(scene, edge);
    scene->quiet[edge] = FALSE;
    scene->routes[edge] = (InclineRoute){scene->own_points->len, points->len};
    g_array_append_vals(scene->own_points, points->data, points->len);
  }
}

InclineScene *incline_tree_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  g_return_val_if_fail(analysis && spec, NULL);
  InclineScene *scene = incline_scene_begin(analysis, INCLINE_LAYOUT_TREE);
  guint widest = measure_room(spec, smallest_scale).width;
  g_autoptr(InclineHierarchy) hierarchy = incline_hierarchy_new(scene, spec, widest);
  gboolean opens_for_search = FALSE;
  Scale scale = open_branches(hierarchy, spec, &opens_for_search);
  InclineShape shape = choose_shape(incline_hierarchy_get_shapes(hierarchy), measure_room(spec, scale));
  scene->branches = incline_branches_new(hierarchy->chains, incline_packing_place(hierarchy->packing, shape),
                                         make_grid(spec, scale, shape));
  scene->branches->unfolded_to = opens_for_search ? g_array_copy(spec->found) : NULL;
  place_boxes(scene, hierarchy->packing, shape, spec->height);
  incline_hierarchy_note_folds(hierarchy);
  hierarchy->chains = NULL; /* the scene has them now */
  add_branches(scene, hierarchy->packing);
  add_other_arrows(scene);
  incline_scene_finish(scene);
  return scene;
}
