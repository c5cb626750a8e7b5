#include "incline-plan.h"

#include "incline-path.h"
#include "incline-pen.h"
#include "incline-scope.h"
#include "incline-spacing.h"

/* In a longer row nobody follows the arrows, but everybody looks for a name. */
enum { LONGEST_SORTED_ROW = 80 };

/* The first sweeps look only at the rows that they come from. More than these change next to nothing. */
enum { SWEEPS = 9, ONE_SIDED_SWEEPS = 5 };

InclinePlan *incline_plan_new(InclineAnalysis *analysis, const InclineLayoutSpec *spec,
                              InclineLayout layout) {
  guint n_nodes = analysis->graph->n_nodes;
  InclinePlan *self = g_new(InclinePlan, 1);
  *self = (InclinePlan){.scene = incline_scene_begin(analysis, layout),
                        .spec = spec,
                        .items = g_array_new(FALSE, FALSE, sizeof(InclineItem)),
                        .rows = g_array_new(FALSE, FALSE, sizeof(InclineRow)),
                        .enclosures = g_array_new(FALSE, FALSE, sizeof(InclineEnclosure)),
                        .item_of = incline_indices_new(n_nodes),
                        .is_kept = incline_scope_mark_nodes(analysis->graph, spec->kept)};
  self->scene->names = g_new0(char *, n_nodes + 1);
  return self;
}

void incline_plan_free(InclinePlan *self) {
  incline_scene_unref(self->scene);
  g_array_unref(self->items);
  g_array_unref(self->rows);
  g_array_unref(self->enclosures);
  g_free(self->item_of);
  g_free(self->is_kept);
  g_free(self->is_quiet);
  g_free(self->stops);
  g_free(self);
}

guint *incline_plan_list_rows(const InclinePlan *self) {
  guint *row_of = incline_indices_new(self->items->len);
  for (guint r = 0, i = 0; r < self->rows->len; r++)
    for (guint k = 0; k < incline_plan_get_row(self, r)->count; k++)
      row_of[i++] = r;
  return row_of;
}

gboolean incline_plan_hides_node(const InclinePlan *self, guint node) {
  return self->spec->hide_system && incline_graph_is_outside(self->scene->graph, node) &&
         !self->is_kept[node] && node != self->scene->centre;
}

gboolean incline_plan_hides_edge(const InclinePlan *self, guint edge) {
  const InclineEdge *it = &self->scene->graph->edges[edge];
  if (self->is_quiet && self->is_quiet[edge])
    return TRUE;
  return self->spec->hide_implied && !self->spec->ways && self->scene->analysis->implied[edge] &&
         !(self->is_kept[it->from] && self->is_kept[it->to]);
}

void incline_plan_begin_row(InclinePlan *self, gboolean keeps_order) {
  InclineRow row = {.first = self->items->len, .depth = self->depth, .keeps_order = keeps_order};
  g_array_append_val(self->rows, row);
}

static void add_item(InclinePlan *self, InclineItem item) {
  g_array_append_val(self->items, item);
  incline_plan_get_row(self, self->rows->len - 1)->count++;
}

void incline_plan_add_node(InclinePlan *self, guint node, double wanted) {
  self->item_of[node] = self->items->len;
  add_item(self, (InclineItem){.node = node, .group = INCLINE_NONE, .wanted = wanted});
}

static void add_group(InclinePlan *self, InclineGroup group) {
  InclineScene *scene = self->scene;
  add_item(self, (InclineItem){.node = INCLINE_NONE, .group = scene->n_groups});
  scene->groups = g_renew(InclineGroup, scene->groups, scene->n_groups + 1);
  scene->groups[scene->n_groups++] = group;
}

void incline_plan_add_closed_group(InclinePlan *self, InclineGroup group, const guint *members) {
  InclineScene *scene = self->scene;
  if (!scene->group_of)
    scene->group_of = incline_indices_new(scene->graph->n_nodes);
  for (guint i = 0; i < group.n_files; i++) {
    self->item_of[members[i]] = self->items->len;
    scene->group_of[members[i]] = scene->n_groups;
  }
  add_group(self, group);
}

static guint begin_enclosure(InclinePlan *self, gboolean is_frame) {
  InclineEnclosure enclosure = {.first_row = self->rows->len, .depth = self->depth++, .is_frame = is_frame};
  return g_array_append_val(self->enclosures, enclosure)->len - 1;
}

guint incline_plan_begin_band(InclinePlan *self) {
  return begin_enclosure(self, FALSE);
}

guint incline_plan_begin_frame(InclinePlan *self, InclineGroup group) {
  guint enclosure = begin_enclosure(self, TRUE);
  incline_plan_begin_row(self, TRUE);
  incline_plan_get_row(self, self->rows->len - 1)->is_heading = TRUE;
  group.is_open = TRUE;
  add_group(self, group);
  return enclosure;
}

void incline_plan_end_enclosure(InclinePlan *self, guint enclosure) {
  g_array_index(self->enclosures, InclineEnclosure, enclosure).end_row = self->rows->len;
  self->depth--;
}

static double measure_item(const InclineScene *scene, const InclineItem *item) {
  if (item->node == INCLINE_NONE) {
    const InclineGroup *group = &scene->groups[item->group];
    return incline_pen_measure_count(group->n_files) + (group->is_open ? INCLINE_PEN_TRIANGLE_WIDTH : 0) +
           incline_label_measure(group->title, group->is_open ? INCLINE_LABEL_HEADING : INCLINE_LABEL_PLAIN);
  }
  InclineLabelStyle style = INCLINE_LABEL_PLAIN;
  const char *text = incline_scene_get_text(scene, item->node, &style);
  guint n_files = scene->graph->nodes[item->node].n_files;
  return incline_label_measure(text, style) + incline_pen_measure_count(n_files) +
         incline_annotation_measure(incline_scene_get_annotation(scene, item->node));
}

static void find_leans(InclinePlan *self) {
  const InclineGraph *graph = self->scene->graph;
  g_autofree guint *row_of = incline_plan_list_rows(self);
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    guint from = self->item_of[edge->from], to = self->item_of[edge->to];
    if (from == INCLINE_NONE || to == INCLINE_NONE || (self->is_quiet && self->is_quiet[edge - graph->edges]))
      continue;
    incline_plan_get_item(self, from)->lean += INCLINE_COMPARE(row_of[to], row_of[from]);
    incline_plan_get_item(self, to)->lean += INCLINE_COMPARE(row_of[from], row_of[to]);
  }
  for (guint i = 0; i < self->items->len; i++)
    incline_plan_get_item(self, i)->lean = tanh(incline_plan_get_item(self, i)->lean / 2);
}

void incline_plan_measure(InclinePlan *self) {
  InclineScene *scene = self->scene;
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < self->items->len; i++) {
    guint node = incline_plan_get_item(self, i)->node;
    if (node != INCLINE_NONE)
      g_array_append_val(nodes, node);
  }
  incline_scene_name_nodes(scene, nodes);
  for (guint i = 0; i < self->items->len; i++)
    incline_plan_get_item(self, i)->width = measure_item(scene, incline_plan_get_item(self, i));
  find_leans(self);
}

int incline_plan_compare_paths(gconstpointer a, gconstpointer b, gpointer graph) {
  const InclineNode *nodes = ((const InclineGraph *)graph)->nodes;
  const char *first = incline_node_get_full_name(&nodes[*(const guint *)a]),
             *second = incline_node_get_full_name(&nodes[*(const guint *)b]);
  if (!first || !second)
    return !first - !second;
  int order = incline_path_compare_folders(first, second);
  return order ? order : g_ascii_strcasecmp(first, second);
}

typedef struct {
  InclinePlan *plan;
  guint *row_of;         /* per item */
  guint *order;          /* the items, row by row */
  guint *first, *linked; /* per item: where its neighbours start in `linked` */
  InclineSlot *slots;
} Sorting;

static void list_neighbours(Sorting *self) {
  const InclinePlan *plan = self->plan;
  const InclineGraph *graph = plan->scene->graph;
  /* Counted on the first pass, and filled in from the ends on the second. */
  for (int pass = 0; pass < 2; pass++) {
    for (guint e = 0; e < graph->n_edges; e++) {
      guint ends[] = {plan->item_of[graph->edges[e].from], plan->item_of[graph->edges[e].to]};
      if (ends[0] == INCLINE_NONE || ends[1] == INCLINE_NONE || incline_plan_hides_edge(plan, e))
        continue;
      for (int k = 0; k < 2; k++)
        if (pass == 0)
          self->first[ends[k]]++;
        else
          self->linked[--self->first[ends[k]]] = ends[1 - k];
    }
    for (guint i = 1; pass == 0 && i <= plan->items->len; i++)
      self->first[i] += self->first[i - 1];
  }
}

/* Draws an item to its neighbours above (-1), below (1) or both (0). Near rows pull harder. */
static void pull_item(const Sorting *self, guint item, int side) {
  double sum = 0, weights = 0;
  for (guint i = self->first[item]; i < self->first[item + 1]; i++) {
    double rows = (double)self->row_of[self->linked[i]] - self->row_of[item];
    double weight = rows == 0 || rows * side < 0 ? 0 : 1 / (rows * rows);
    sum += weight * incline_plan_get_item(self->plan, self->linked[i])->wanted;
    weights += weight;
  }
  if (weights > 0)
    incline_plan_get_item(self->plan, item)->wanted = sum / weights;
}

int incline_plan_compare_wishes(gconstpointer a, gconstpointer b, gpointer plan) {
  return INCLINE_COMPARE(incline_plan_get_item(plan, *(const guint *)a)->wanted,
                         incline_plan_get_item(plan, *(const guint *)b)->wanted);
}

static void settle_row(const Sorting *self, const InclineRow *row, int side) {
  const double room = self->plan->spec->width;
  /* Counts need room between the arrows. */
  double padding = self->plan->scene->graph->kind == INCLINE_KIND_FOLDERS ? room / 5 : 3 * INCLINE_LABEL_SIZE;
  guint *order = self->order + row->first;
  double total = 0;
  for (guint i = 0; i < row->count; i++) {
    pull_item(self, order[i], side);
    total += incline_plan_get_item(self->plan, order[i])->width * INCLINE_LABEL_SIZE + padding;
  }
  if (!row->keeps_order && row->count <= LONGEST_SORTED_ROW)
    g_qsort_with_data(order, (int)row->count, sizeof(guint), incline_plan_compare_wishes, self->plan);
  for (guint i = 0; i < row->count; i++) {
    const InclineItem *item = incline_plan_get_item(self->plan, order[i]);
    self->slots[i] =
        (InclineSlot){item->wanted, (item->width * INCLINE_LABEL_SIZE + padding) * MIN(1, room / total)};
  }
  incline_space_out(self->slots, row->count, 0, -room / 2, room / 2);
  for (guint i = 0; i < row->count; i++)
    incline_plan_get_item(self->plan, order[i])->wanted = self->slots[i].centre;
}

static void reorder_items(InclinePlan *self, const guint *order) {
  guint n_items = self->items->len;
  g_autofree InclineItem *old = g_memdup2(self->items->data, n_items * sizeof(InclineItem));
  g_autofree guint *place = incline_indices_new(n_items);
  for (guint i = 0; i < n_items; i++) {
    *incline_plan_get_item(self, i) = old[order[i]];
    place[order[i]] = i;
  }
  for (guint node = 0; node < self->scene->graph->n_nodes; node++)
    if (self->item_of[node] != INCLINE_NONE)
      self->item_of[node] = place[self->item_of[node]];
}

/* Sweeps of barycentres, down and up in turn, and at last towards both sides. */
void incline_plan_sort_rows(InclinePlan *self) {
  guint n_items = self->items->len, n_rows = self->rows->len;
  g_autofree guint *row_of = incline_plan_list_rows(self);
  g_autofree guint *order = incline_indices_new(n_items);
  g_autofree guint *first = g_new0(guint, n_items + 1);
  g_autofree guint *linked = g_new(guint, (gsize)2 * self->scene->graph->n_edges + 1);
  g_autofree InclineSlot *slots = g_new(InclineSlot, n_items + 1);
  Sorting sorting = {
      .plan = self, .row_of = row_of, .order = order, .first = first, .linked = linked, .slots = slots};
  for (guint i = 0; i < n_items; i++)
    order[i] = i;
  list_neighbours(&sorting);
  for (guint sweep = 0; sweep < SWEEPS; sweep++) {
    gboolean goes_up = sweep % 2 == 1;
    int side_behind = goes_up ? 1 : -1;
    for (guint r = 0; r < n_rows; r++)
      settle_row(&sorting, incline_plan_get_row(self, goes_up ? n_rows - 1 - r : r),
                 sweep < ONE_SIDED_SWEEPS ? side_behind : 0);
  }
  reorder_items(self, order);
}
