#include "incline-hierarchy.h"

#include "incline-cost.h"
#include "incline-cuts.h"
#include "incline-folds.h"
#include "incline-scope.h"

/* In sizes of the text, on either side of what a box says. */
static const double padding = 0.42, root_padding = 0.7;

/* A branch is opened before one a level higher only if it is so many times as large. */
static const double worth_of_a_level = 1.6;

/* Nobody takes in more at a glance, however large the room. It also bounds the time, since each branch that
 * is tried packs all those above it again. */
enum { MOST_BOXES_AT_FIRST = 600 };

/* So many children of a root stay in sight if it has more than that. They leave room in a new window to open
 * some of their branches. */
enum { N_LEADING_CHILDREN = 30 };

static InclinePackedItem *get_item(const InclineHierarchy *self, guint node) {
  return &self->packing->items[node];
}

/* The packing's top for a node that has none. */
static guint get_parent(const InclineHierarchy *self, guint node) {
  return self->chains->parents[node] == INCLINE_NONE ? self->packing->top : self->chains->parents[node];
}

static int rank_kind(const InclineScene *scene, guint node) {
  enum { OWN, OUTSIDE, UNNAMED };
  if (!incline_scene_is_named(scene, node))
    return UNNAMED;
  return incline_graph_is_outside(scene->graph, node) ? OUTSIDE : OWN;
}

/* Where the include stands in its file, as far as that is known. A file's includers have no such order. */
static guint get_position(const InclineHierarchy *self, guint node) {
  const InclineGraph *graph = self->scene->graph;
  guint edge = self->chains->steps[node];
  if (edge == INCLINE_NONE || incline_scene_get_outward(self->scene) == INCLINE_IN)
    return 0;
  return graph->edges[edge].line > 0 ? graph->edges[edge].line : G_MAXUINT;
}

/* The narrowest shape of a branch is one list, with a row for each box. */
static int compare_bulk(const InclineHierarchy *self, guint a, guint b) {
  InclineShape first = incline_shapes_get(get_item(self, a)->shapes, 0),
               second = incline_shapes_get(get_item(self, b)->shapes, 0);
  if (self->order == INCLINE_ORDER_LARGEST_FIRST && first.n_rows != second.n_rows)
    return INCLINE_COMPARE(second.n_rows, first.n_rows);
  return INCLINE_COMPARE(second.width, first.width);
}

static int compare_siblings(gconstpointer left, gconstpointer right, gpointer data) {
  const InclineHierarchy *self = data;
  guint a = *(const guint *)left, b = *(const guint *)right;
  int order = INCLINE_COMPARE(get_parent(self, a), get_parent(self, b));
  if (order == 0)
    order = INCLINE_COMPARE(b == self->scene->centre, a == self->scene->centre);
  if (order == 0)
    order = INCLINE_COMPARE(self->is_in_crowd[a], self->is_in_crowd[b]);
  if (order == 0 && self->order != INCLINE_ORDER_AS_WRITTEN)
    order = compare_bulk(self, a, b);
  if (order == 0)
    order = INCLINE_COMPARE(rank_kind(self->scene, a), rank_kind(self->scene, b));
  if (order == 0)
    order = INCLINE_COMPARE(get_position(self, a), get_position(self, b));
  if (order == 0)
    order = g_ascii_strcasecmp(self->scene->names[a], self->scene->names[b]);
  return order != 0 ? order : INCLINE_COMPARE(a, b);
}

void incline_hierarchy_sort(InclineHierarchy *self, InclineSiblingOrder order) {
  self->order = order;
  g_qsort_with_data(self->children, (int)self->nodes->len, sizeof(guint), compare_siblings, self);
}

static void list_children(InclineHierarchy *self) {
  guint count = self->nodes->len;
  self->children = g_memdup2(self->nodes->data, count * sizeof(guint));
  incline_hierarchy_sort(self, INCLINE_ORDER_AS_WRITTEN);
  for (guint i = count; i-- > 0;) {
    InclinePackedItem *parent = get_item(self, get_parent(self, self->children[i]));
    parent->children = self->children + i;
    parent->n_children++;
  }
  for (guint i = self->chains->nodes->len; i-- > 0;) {
    guint node = g_array_index(self->chains->nodes, guint, i);
    self->n_beneath[get_parent(self, node)] += 1 + self->n_beneath[node];
  }
}

static void count_parents(InclineHierarchy *self) {
  const InclineScene *scene = self->scene;
  InclineDirection outward = incline_scene_get_outward(scene);
  g_autofree guint8 *is_held = incline_scope_mark_nodes(scene->graph, self->chains->nodes);
  for (guint e = 0; e < scene->graph->n_edges; e++) {
    const InclineEdge *edge = &scene->graph->edges[e];
    if (is_held[edge->from] && is_held[edge->to] && edge->mark != INCLINE_MARK_REMOVED &&
        !incline_mask_removes(scene->analysis->mask, e))
      self->if_open[incline_edge_end(edge, outward)].n_parents++;
  }
}

static gboolean has_changes(const InclineGraph *graph) {
  for (guint e = 0; e < graph->n_edges; e++)
    if (graph->edges[e].mark != INCLINE_MARK_NONE)
      return TRUE;
  return FALSE;
}

/* Nothing comes in through an includer, and the sizes in a comparison are those of two versions. */
static void weigh(InclineHierarchy *self) {
  const InclineScene *scene = self->scene;
  if (scene->centre == INCLINE_NONE || incline_scene_get_outward(scene) != INCLINE_OUT ||
      incline_cost_get_unit(scene->graph) == INCLINE_SIZE_FILES || has_changes(scene->graph))
    return;
  g_autofree guint64 *weights = incline_cuts_weigh_files(scene->graph, scene->analysis->mask, scene->centre);
  guint64 total = weights[scene->centre];
  for (guint node = 0; total > 0 && node < scene->graph->n_nodes; node++) {
    self->if_open[node].weight = weights[node];
    self->if_open[node].share = node == scene->centre ? 0 : (double)weights[node] / (double)total;
  }
}

/* The share of the files that stand beneath it, and that of the weight that comes in through it. */
static double measure_size(const InclineHierarchy *self, guint node) {
  return (double)self->n_beneath[node] / self->n_beneath[self->packing->top] + self->if_open[node].share;
}

static int compare_sizes(gconstpointer a, gconstpointer b, gpointer self) {
  return INCLINE_COMPARE(measure_size(self, *(const guint *)b), measure_size(self, *(const guint *)a));
}

static void find_crowd(InclineHierarchy *self) {
  const InclinePackedItem *root =
      self->scene->centre == INCLINE_NONE ? NULL : get_item(self, self->scene->centre);
  if (!root || root->n_children <= MOST_BOXES_AT_FIRST)
    return;
  g_autofree guint *by_size = g_memdup2(root->children, root->n_children * sizeof(guint));
  g_qsort_with_data(by_size, (int)root->n_children, sizeof(guint), compare_sizes, self);
  for (guint i = N_LEADING_CHILDREN; i < root->n_children; i++)
    self->is_in_crowd[by_size[i]] = TRUE;
  self->crowd_size = root->n_children - N_LEADING_CHILDREN;
  incline_hierarchy_sort(self, INCLINE_ORDER_AS_WRITTEN);
}

InclineHierarchy *incline_hierarchy_new(InclineScene *scene, const InclineLayoutSpec *spec, guint widest) {
  guint n_nodes = scene->graph->n_nodes;
  g_autoptr(GArray) in_scope = incline_scope_list_nodes(scene, spec);
  InclineHierarchy *self = g_new(InclineHierarchy, 1);
  *self = (InclineHierarchy){.scene = scene,
                             .chains = incline_folds_find_chains(scene, in_scope),
                             .packing = incline_packing_new(n_nodes, widest),
                             .n_beneath = g_new0(guint, n_nodes + 1),
                             .if_open = g_new(InclineAnnotation, n_nodes + 1),
                             .is_in_crowd = g_new0(guint8, n_nodes + 1)};
  self->nodes = g_array_copy(self->chains->nodes);
  incline_folds_fold_unnamed(scene, spec, self->chains, self->nodes);
  incline_scene_name_nodes(scene, self->nodes);
  for (guint node = 0; node < n_nodes; node++)
    self->if_open[node] = *incline_scene_get_annotation(scene, node);
  list_children(self);
  count_parents(self);
  weigh(self);
  find_crowd(self);
  return self;
}

void incline_hierarchy_free(InclineHierarchy *self) {
  g_clear_pointer(&self->chains, incline_chain_tree_free);
  incline_packing_free(self->packing);
  g_array_unref(self->nodes);
  g_free(self->children);
  g_free(self->n_beneath);
  g_free(self->if_open);
  g_free(self->is_in_crowd);
  g_free(self);
}

const GArray *incline_hierarchy_get_shapes(const InclineHierarchy *self) {
  return get_item(self, self->packing->top)->shapes;
}

static InclineAnnotation annotate(const InclineHierarchy *self, guint node) {
  const InclinePackedItem *item = get_item(self, node);
  InclineAnnotation annotation = self->if_open[node];
  gboolean is_root = node == self->scene->centre;
  if (item->n_children == 0 || (is_root && self->crowd_size == 0))
    return annotation;
  if (is_root ? self->shows_crowd : item->is_open) {
    annotation.branch = INCLINE_FOLD_OPEN;
    return annotation;
  }
  annotation.branch = annotation.count = INCLINE_FOLD_CLOSED;
  annotation.n_counted = self->n_beneath[node];
  for (guint i = 0; is_root && i < item->n_children; i++)
    annotation.n_counted -= 1 + self->n_beneath[item->children[i]];
  return annotation;
}

/* In sizes of the text. */
static double measure_box(const InclineHierarchy *self, guint node) {
  InclineLabelStyle style = INCLINE_LABEL_PLAIN;
  const char *text = incline_scene_get_text(self->scene, node, &style);
  InclineAnnotation annotation = annotate(self, node);
  return incline_label_measure(text, style) + incline_annotation_measure(&annotation) +
         2 * (node == self->scene->centre ? root_padding : padding);
}

/* An open one's children must be measured first. */
static void set_branch(InclineHierarchy *self, guint node, gboolean is_open) {
  InclinePackedItem *item = get_item(self, node);
  item->is_open = is_open;
  item->width =
      MAX((guint)ceil(measure_box(self, node) * INCLINE_PACKING_STEPS_PER_EM), INCLINE_PACKING_NARROWEST_BOX);
  incline_packing_measure(self->packing, node);
}

static void set_crowd(InclineHierarchy *self, gboolean is_shown) {
  self->shows_crowd = is_shown;
  get_item(self, self->scene->centre)->n_children = N_LEADING_CHILDREN + (is_shown ? self->crowd_size : 0);
}

static gboolean has_box(const InclineHierarchy *self, const guint8 *shows_children, guint node) {
  return shows_children[get_parent(self, node)] && (self->shows_crowd || !self->is_in_crowd[node]);
}

void incline_hierarchy_set_open(InclineHierarchy *self, const guint8 *is_open) {
  guint top = self->packing->top;
  if (self->crowd_size > 0)
    set_crowd(self, is_open[self->scene->centre]);
  g_autofree guint8 *shows_children = g_new0(guint8, top + 1);
  shows_children[top] = TRUE;
  for (guint i = 0; i < self->nodes->len; i++) {
    guint node = g_array_index(self->nodes, guint, i);
    shows_children[node] =
        has_box(self, shows_children, node) && (is_open[node] || node == self->scene->centre);
  }
  for (guint i = self->nodes->len; i-- > 0;) {
    guint node = g_array_index(self->nodes, guint, i);
    if (has_box(self, shows_children, node))
      set_branch(self, node, shows_children[node]);
    else
      get_item(self, node)->is_open = FALSE;
  }
  incline_packing_measure(self->packing, top);
}

/* Of a node that has a box. */
static void change_branch(InclineHierarchy *self, guint node, gboolean is_open) {
  const InclinePackedItem *item = get_item(self, node);
  for (guint i = 0; is_open && i < item->n_children; i++)
    set_branch(self, item->children[i], FALSE);
  set_branch(self, node, is_open);
  while (node != self->packing->top) {
    node = get_parent(self, node);
    incline_packing_measure(self->packing, node);
  }
}

static gboolean fits(const InclineHierarchy *self, InclineShape room) {
  return incline_shapes_find_narrowest(incline_hierarchy_get_shapes(self), room.n_rows).width <= room.width;
}

/* A closed branch that has a box. */
typedef struct {
  guint node, level;
  double worth;
} Candidate;

/* Returns how many children it has. */
static guint offer_children(const InclineHierarchy *self, guint parent, guint level, GArray *candidates) {
  const InclinePackedItem *item = get_item(self, parent);
  for (guint i = 0; i < item->n_children; i++) {
    guint node = item->children[i];
    Candidate candidate = {node, level, measure_size(self, node) / pow(worth_of_a_level, level)};
    if (get_item(self, node)->n_children > 0 && node != self->scene->centre)
      g_array_append_val(candidates, candidate);
  }
  return item->n_children;
}

static Candidate take_worthiest(GArray *candidates) {
  guint best = 0;
  for (guint i = 1; i < candidates->len; i++)
    if (g_array_index(candidates, Candidate, i).worth > g_array_index(candidates, Candidate, best).worth)
      best = i;
  Candidate worthiest = g_array_index(candidates, Candidate, best);
  g_array_remove_index(candidates, best);
  return worthiest;
}

guint8 *incline_hierarchy_open_what_fits(InclineHierarchy *self, InclineShape room) {
  guint8 *is_open = g_new0(guint8, self->packing->top + 1);
  incline_hierarchy_set_open(self, is_open);
  if (!fits(self, room))
    return is_open;
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  guint n_boxes = offer_children(self, self->packing->top, 0, candidates);
  if (self->scene->centre != INCLINE_NONE)
    n_boxes += offer_children(self, self->scene->centre, 1, candidates);
  while (candidates->len > 0 && n_boxes < MOST_BOXES_AT_FIRST) {
    Candidate next = take_worthiest(candidates);
    if (n_boxes + get_item(self, next.node)->n_children > MOST_BOXES_AT_FIRST)
      continue;
    change_branch(self, next.node, TRUE);
    is_open[next.node] = fits(self, room);
    if (is_open[next.node]) {
      n_boxes += offer_children(self, next.node, next.level + 1, candidates);
    } else {
      change_branch(self, next.node, FALSE);
    }
  }
  return is_open;
}

gboolean incline_hierarchy_may_fit(const InclineHierarchy *self, InclineShape room, double share) {
  double spare = (double)room.n_rows * (room.width + INCLINE_PACKING_COLUMN_GAP);
  for (guint i = 0; i < self->nodes->len && spare >= 0; i++) {
    InclineLabelStyle style = INCLINE_LABEL_PLAIN;
    const char *text = incline_scene_get_text(self->scene, g_array_index(self->nodes, guint, i), &style);
    double width = (incline_label_measure(text, style) + 2 * padding) * INCLINE_PACKING_STEPS_PER_EM;
    spare -= share * (width + INCLINE_PACKING_COLUMN_GAP);
  }
  return spare >= 0;
}

double incline_hierarchy_get_shown_share(const InclineHierarchy *self) {
  /* The narrowest shape is one list, with a row for each box. */
  return (double)incline_shapes_get(incline_hierarchy_get_shapes(self), 0).n_rows / MAX(self->nodes->len, 1);
}

void incline_hierarchy_note_folds(const InclineHierarchy *self) {
  InclineScene *scene = self->scene;
  for (guint i = 0; i < self->chains->nodes->len; i++) {
    guint node = g_array_index(self->chains->nodes, guint, i), parent = self->chains->parents[node];
    if (!incline_scene_shows(scene, node)) {
      incline_scene_fold(scene, node,
                         incline_scene_shows(scene, parent) ? parent
                                                            : incline_scene_get_fold_of(scene, parent));
      continue;
    }
    InclineAnnotation *annotation = incline_scene_annotate(scene, node);
    *annotation = annotate(self, node);
    if (incline_scene_is_named(scene, node))
      annotation->spare_width =
          incline_rect_width(scene->boxes[node]) / scene->text_size - measure_box(self, node);
  }
}
