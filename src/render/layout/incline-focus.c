#include "incline-focus.h"

#include "incline-arrows.h"
#include "incline-chain.h"
#include "incline-folder-tree.h"
#include "incline-text.h"

#include <string.h>

/* Square pixels of the room for each box, and the boxes that a step may always have. */
static const double area_per_box = 9000;
enum { FEWEST_BOXES = 12, MOST_BOXES = 100 };

/* More edges between the neighbours than this would bury those that the view is about. */
enum { MAX_SIDE_EDGES = 8 };

/* The nodes at one distance from the centre, on one side of it. */
typedef struct {
  GArray *nodes;
  InclineDirection direction;
  guint distance;
  guint n_boxes; /* its share of the room */
} Step;

static void step_clear(gpointer step) {
  g_array_unref(((Step *)step)->nodes);
}

static Step take_step(const InclinePlan *plan, const Step *last, guint8 *taken) {
  const InclineGraph *graph = plan->scene->graph;
  Step step = {g_array_new(FALSE, FALSE, sizeof(guint)), last->direction, .distance = last->distance + 1};
  gboolean takes_all = step.distance <= MAX(plan->spec->depth, 1);
  for (guint i = 0; i < last->nodes->len; i++) {
    InclineEdgeList list =
        incline_graph_edges_of(graph, g_array_index(last->nodes, guint, i), step.direction);
    for (guint k = 0; k < list.length; k++) {
      guint node = incline_edge_end(&graph->edges[list.edges[k]], step.direction);
      if (taken[node] || !(takes_all || plan->is_kept[node]) || incline_plan_hides_node(plan, node) ||
          incline_plan_hides_edge(plan, list.edges[k]))
        continue;
      taken[node] = TRUE;
      g_array_append_val(step.nodes, node);
    }
  }
  return step;
}

/* Negative for includers, which stand above the centre. */
static gint64 count_steps_down(const Step *step) {
  return step->direction == INCLINE_OUT ? step->distance : -(gint64)step->distance;
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(count_steps_down(a), count_steps_down(b));
}

/* From the top down. Both sides advance in turn, so that a file in a cycle stands on the nearer one. */
static GArray *list_steps(const InclinePlan *plan) {
  guint centre = plan->spec->centre;
  g_autofree guint8 *taken = g_new0(guint8, plan->scene->graph->n_nodes + 1);
  taken[centre] = TRUE;
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_array_set_clear_func(steps, step_clear);
  Step middle = {.nodes = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), &centre, 1)};
  g_array_append_val(steps, middle);
  Step last[] = {{middle.nodes, .direction = INCLINE_OUT}, {middle.nodes, .direction = INCLINE_IN}};
  for (guint side = 0; last[0].nodes || last[1].nodes; side = 1 - side) {
    if (!last[side].nodes)
      continue;
    last[side] = take_step(plan, &last[side], taken);
    if (last[side].nodes->len > 0)
      g_array_append_val(steps, last[side]);
    else
      g_clear_pointer(&last[side].nodes, g_array_unref);
  }
  g_array_sort(steps, compare_steps);
  return steps;
}

/* Small steps get all that they need, and the large ones equal parts of the rest. */
static void share_room(const InclinePlan *plan, GArray *steps) {
  /* The centre and its neighbours are three steps. The band of each further one takes the room of some boxes.
   */
  const guint usual_steps = 3, boxes_per_band = 3;
  double room = MIN(plan->spec->width * plan->spec->height / area_per_box, MOST_BOXES);
  guint share = MOST_BOXES;
  for (; share > FEWEST_BOXES; share--) {
    guint total = 0;
    for (guint i = 0; i < steps->len; i++)
      total += MIN(g_array_index(steps, Step, i).nodes->len, share) + (i >= usual_steps ? boxes_per_band : 0);
    if (total <= room)
      break;
  }
  for (guint i = 0; i < steps->len; i++)
    g_array_index(steps, Step, i).n_boxes = share;
}

/* The files of a step that are in one folder: all beneath it, or just its own. */
typedef struct {
  const InclineFolder *folder;
  guint count; /* of the folder's first files */
} Crowd;

static const char *get_path(gconstpointer data, guint node) {
  const InclineGraph *graph = data;
  const char *path = incline_node_get_full_name(&graph->nodes[node]);
  return path && incline_kind_is_about_files(graph->kind) ? path : "";
}

static Crowd all_beneath(const InclineFolder *folder) {
  return (Crowd){incline_folder_skip_wrappers(folder), folder->n_files};
}

/* Whether no folder is left to divide it by. */
static gboolean is_flat(Crowd crowd) {
  return crowd.count == crowd.folder->n_own_files;
}

/* Into the folder's own files and one crowd for each subfolder. */
static GArray *split_crowd(Crowd crowd) {
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(Crowd));
  Crowd own = {crowd.folder, crowd.folder->n_own_files};
  if (own.count > 0)
    g_array_append_val(parts, own);
  for (guint i = 0; !is_flat(crowd) && i < crowd.folder->subfolders->len; i++) {
    Crowd part = all_beneath(crowd.folder->subfolders->pdata[i]);
    g_array_append_val(parts, part);
  }
  return parts;
}

/* The largest part that is worth splitting and would give no more than `n_boxes` in all, or INCLINE_NONE. */
static guint choose_part_to_split(const GArray *parts, guint n_boxes) {
  guint best = INCLINE_NONE, most_files = FEWEST_BOXES - 1;
  for (guint i = 0; i < parts->len; i++) {
    Crowd part = g_array_index(parts, Crowd, i);
    gboolean fits = parts->len - 1 + incline_folder_count_parts(part.folder) <= n_boxes;
    if (!is_flat(part) && fits && part.count > most_files) {
      best = i;
      most_files = part.count;
    }
  }
  return best;
}

/* Splits the largest parts again for as long as the boxes stay few. */
static GArray *divide_crowd(Crowd crowd, guint n_boxes) {
  GArray *parts = split_crowd(crowd);
  for (;;) {
    guint index = choose_part_to_split(parts, n_boxes);
    if (index == INCLINE_NONE)
      return parts;
    g_autoptr(GArray) smaller = split_crowd(g_array_index(parts, Crowd, index));
    g_array_remove_index(parts, index);
    g_array_insert_vals(parts, index, smaller->data, smaller->len);
  }
}

static const char *name_loose_files(const InclineGraph *graph, Crowd crowd) {
  for (guint i = 0; i < crowd.count; i++)
    if (!incline_graph_is_outside(graph, crowd.folder->files[i]))
      /* Translators: a box for files whose folder is the top one, or is not known. */
      return incline_kind_is_about_files(graph->kind) ? _("other files") : _("others");
  return _("system headers");
}

/* It tells the step too, since one folder may have files in several. */
static char *make_key(const Step *step, Crowd crowd) {
  return g_strdup_printf("%c%u:%s%s", step->direction == INCLINE_OUT ? '+' : '-', step->distance,
                         crowd.folder->path, is_flat(crowd) ? "*" : "");
}

/* `n_named` bytes of its path stand in the heading of the frame around it. */
static InclineGroup describe_crowd(const InclineGraph *graph, const Step *step, Crowd crowd, gsize n_named) {
  const char *path = crowd.folder->path, *title = strlen(path) > n_named ? path + n_named : path;
  return (InclineGroup){.key = make_key(step, crowd),
                        .title = incline_text_for_label(*title ? title : name_loose_files(graph, crowd)),
                        .n_files = crowd.count,
                        .member = crowd.folder->files[0]};
}

static gboolean is_opened(const InclinePlan *plan, const Step *step, Crowd crowd) {
  g_autofree char *key = make_key(step, crowd);
  return crowd.count > 1 && plan->spec->opened &&
         g_strv_contains((const char *const *)plan->spec->opened, key);
}

static gboolean is_probable_neighbour(const InclinePlan *plan, const Step *step, guint node) {
  const InclineGraph *graph = plan->scene->graph;
  guint edge = step->direction == INCLINE_OUT ? incline_graph_find_edge(graph, plan->spec->centre, node)
                                              : incline_graph_find_edge(graph, node, plan->spec->centre);
  return edge != INCLINE_NONE && !incline_edge_is_certain(&graph->edges[edge]);
}

/* The probable neighbours follow the certain ones, so that solid and dashed arrows go separate ways. */
static void add_files_by_sureness(InclinePlan *plan, const Step *step, const guint *nodes, guint count) {
  for (guint i = 0; i < count; i++)
    if (!is_probable_neighbour(plan, step, nodes[i]))
      incline_plan_add_node(plan, nodes[i], 0);
  for (guint i = 0; i < count; i++)
    if (is_probable_neighbour(plan, step, nodes[i]))
      incline_plan_add_node(plan, nodes[i], 0);
}

/* The row is begun only if it gets a box, which `has_row` tells. */
static void need_row(InclinePlan *plan, gboolean *has_row) {
  if (!*has_row)
    incline_plan_begin_row(plan, TRUE);
  *has_row = TRUE;
}

/* Files of one folder get up to twice their share of boxes, since one group for all would tell nothing. */
static gboolean shows_every_file(const InclinePlan *plan, const Step *step, Crowd crowd) {
  gboolean is_in_frame = plan->depth > 1;
  return crowd.count <= step->n_boxes ||
         (is_flat(crowd) && (is_in_frame || crowd.count <= 2 * step->n_boxes));
}

/* Closed groups and single files share a row, and the frames of the open groups follow it.
 * NOLINTNEXTLINE(misc-no-recursion): as deep as groups are opened */
static void add_crowd(InclinePlan *plan, const Step *step, Crowd crowd, gsize n_named, gboolean has_row) {
  const InclineGraph *graph = plan->scene->graph;
  if (shows_every_file(plan, step, crowd)) {
    need_row(plan, &has_row);
    add_files_by_sureness(plan, step, crowd.folder->files, crowd.count);
    return;
  }
  g_autoptr(GArray) parts = divide_crowd(crowd, MAX(step->n_boxes / 2, FEWEST_BOXES));
  for (guint i = 0; i < parts->len; i++) {
    Crowd part = g_array_index(parts, Crowd, i);
    if (is_opened(plan, step, part))
      continue;
    need_row(plan, &has_row);
    if (part.count == 1)
      incline_plan_add_node(plan, part.folder->files[0], 0);
    else
      incline_plan_add_closed_group(plan, describe_crowd(graph, step, part, n_named), part.folder->files);
  }
  for (guint i = 0; i < parts->len; i++) {
    Crowd part = g_array_index(parts, Crowd, i);
    if (!is_opened(plan, step, part))
      continue;
    guint frame = incline_plan_begin_frame(plan, describe_crowd(graph, step, part, n_named));
    add_crowd(plan, step, part, strlen(part.folder->path), FALSE);
    incline_plan_end_enclosure(plan, frame);
  }
}

static void add_step(InclinePlan *plan, Step *step) {
  const InclineGraph *graph = plan->scene->graph;
  g_array_sort_with_data(step->nodes, incline_plan_compare_paths, (gpointer)graph);
  guint *nodes = (guint *)step->nodes->data, n_others = 0;
  gboolean is_crowd = step->nodes->len > step->n_boxes, has_row = FALSE;
  guint band = step->nodes->len > 1 ? incline_plan_begin_band(plan) : INCLINE_NONE;
  for (guint i = 0; i < step->nodes->len; i++)
    if (is_crowd && plan->is_kept[nodes[i]]) {
      need_row(plan, &has_row);
      incline_plan_add_node(plan, nodes[i], 0);
    } else {
      nodes[n_others++] = nodes[i];
    }
  g_autoptr(InclineFolderTree) others = incline_folder_tree_new(nodes, n_others, get_path, graph);
  if (n_others > 0)
    add_crowd(plan, step, all_beneath(others->top), 0, has_row);
  if (band != INCLINE_NONE)
    incline_plan_end_enclosure(plan, band);
}

/* A project has no recorded map in which to see where a file comes from. */
static void keep_origin(InclinePlan *plan) {
  const InclineLayoutSpec *spec = plan->spec;
  const InclineScene *scene = plan->scene;
  /* A shortest chain is likely to run over implied includes. */
  if (scene->graph->kind != INCLINE_KIND_PROJECT || (spec->kept && spec->kept->len > 1) || spec->hide_implied)
    return;
  g_autoptr(GArray) origin =
      incline_chain_find(scene->graph, scene->analysis->mask, INCLINE_NONE, spec->centre);
  for (guint i = 0; origin && i < origin->len; i++)
    plan->is_kept[g_array_index(origin, guint, i)] = TRUE;
}

/* An include that a what-if cuts must not vanish in a group. */
static void keep_cuts(InclinePlan *plan) {
  const InclineMask *mask = plan->scene->analysis->mask;
  for (guint i = 0; mask && i < mask->removed->len; i++) {
    const InclineEdge *edge = &plan->scene->graph->edges[g_array_index(mask->removed, guint, i)];
    if (edge->from == plan->spec->centre || edge->to == plan->spec->centre)
      plan->is_kept[edge->from] = plan->is_kept[edge->to] = TRUE;
  }
}

void incline_focus_plan(InclinePlan *plan) {
  plan->scene->centre = plan->spec->centre;
  plan->scene->directions = 1U << INCLINE_OUT | 1U << INCLINE_IN;
  keep_origin(plan);
  keep_cuts(plan);
  g_autoptr(GArray) steps = list_steps(plan);
  share_room(plan, steps);
  for (guint i = 0; i < steps->len; i++) {
    guint first_item = plan->items->len;
    add_step(plan, &g_array_index(steps, Step, i));
    for (guint item = first_item; item < plan->items->len; item++)
      incline_plan_get_item(plan, item)->step = i;
  }
  incline_plan_measure(plan);
  incline_plan_sort_rows(plan);
}

gboolean incline_focus_thin_out(const InclinePlan *plan, guint8 *arrows) {
  const InclineGraph *graph = plan->scene->graph;
  g_autoptr(GHashTable) joined = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GArray) side_edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++) {
    if (arrows[e] == INCLINE_ARROW_ABSENT)
      continue;
    guint from = plan->item_of[graph->edges[e].from], to = plan->item_of[graph->edges[e].to];
    const InclineItem *tail = incline_plan_get_item(plan, from), *head = incline_plan_get_item(plan, to);
    gboolean is_step = head->step == tail->step + 1;
    gint64 pair = (gint64)from * plan->items->len + to;
    if (tail->node == INCLINE_NONE || head->node == INCLINE_NONE) {
      /* One arrow stands for all between a group and another box. */
      gboolean may_stand_for_all = is_step && arrows[e] == INCLINE_ARROW_DRAWN &&
                                   !incline_mask_removes(plan->scene->analysis->mask, e);
      if (may_stand_for_all && !g_hash_table_contains(joined, &pair))
        g_hash_table_add(joined, g_memdup2(&pair, sizeof pair));
      else
        arrows[e] = INCLINE_ARROW_ABSENT;
    } else if (!is_step && arrows[e] == INCLINE_ARROW_DRAWN && !incline_arrows_is_notable(plan, e) &&
               tail->node != plan->scene->centre && head->node != plan->scene->centre) {
      g_array_append_val(side_edges, e);
    }
  }
  for (guint i = 0; side_edges->len > MAX_SIDE_EDGES && i < side_edges->len; i++)
    arrows[g_array_index(side_edges, guint, i)] = INCLINE_ARROW_QUIET;
  return side_edges->len > MAX_SIDE_EDGES;
}
