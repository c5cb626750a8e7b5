#include "incline-layer-order.h"

#include "incline-components.h"
#include "incline-draft.h"
#include "incline-sifting.h"

#include <string.h>

static InclineGraph *make_graph(guint count, const GArray *dependencies) {
  InclineDraft *draft = incline_draft_new("");
  for (guint i = 0; i < count; i++)
    incline_draft_add_node(draft, INCLINE_RECT_EMPTY);
  for (guint i = 0; i < dependencies->len; i++) {
    const InclineDependency *dependency = &g_array_index(dependencies, InclineDependency, i);
    incline_draft_add_edge(draft, dependency->from, dependency->to, INCLINE_RECORDED)->count =
        dependency->count;
  }
  return incline_draft_finish(draft);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer place) {
  return INCLINE_COMPARE(((guint *)place)[*(const guint *)a], ((guint *)place)[*(const guint *)b]);
}

/* Finds a good order within one cyclic group, and notes it in `previous`. */
static void sift_group(const InclineComponents *groups, guint group, guint *place, guint *previous) {
  guint first = groups->first_member[group], count = groups->first_member[group + 1] - first;
  g_autofree guint *order = g_memdup2(groups->members + first, count * sizeof(guint));
  g_qsort_with_data(order, (int)count, sizeof(guint), compare_places, place);
  g_autoptr(GArray) dependencies = g_array_new(FALSE, FALSE, sizeof(InclineDependency));
  for (guint i = 0; i < count; i++) {
    InclineEdgeList list = incline_graph_edges_of(groups->graph, order[i], INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &groups->graph->edges[list.edges[k]];
      InclineDependency dependency = {groups->position[edge->from] - first,
                                      groups->position[edge->to] - first, edge->count};
      if (groups->group_of[edge->to] == group)
        g_array_append_val(dependencies, dependency);
    }
    order[i] = groups->position[order[i]] - first;
  }
  incline_sift(order, count, dependencies);
  for (guint i = 1; i < count; i++)
    previous[groups->members[first + order[i]]] = groups->members[first + order[i - 1]];
}

/* Pushes what must stand above `node` and has no place yet, so that the highest is on top of the stack. */
static void push_uppers(GArray *stack, const InclineComponents *groups, guint node, const guint *previous,
                        const guint *place) {
  g_autoptr(GArray) uppers = g_array_new(FALSE, FALSE, sizeof(guint));
  InclineEdgeList list = incline_graph_edges_of(groups->graph, node, INCLINE_IN);
  for (guint i = 0; i < list.length; i++) {
    guint upper = groups->graph->edges[list.edges[i]].from;
    if (groups->group_of[upper] != groups->group_of[node])
      g_array_append_val(uppers, upper);
  }
  if (previous[node] != INCLINE_NONE)
    g_array_append_val(uppers, previous[node]);
  g_array_sort_with_data(uppers, compare_places, (gpointer)place);
  for (guint i = uppers->len; i-- > 0;)
    g_array_append_val(stack, g_array_index(uppers, guint, i));
}

/* Keeps to `order` as far as it can. Within each cyclic group the order is sifted; between groups no include
 * need run upwards, so whatever includes a thing is lifted above it. */
static void improve(guint *order, guint count, const GArray *dependencies) {
  enum { UNSEEN, WAITING, PLACED };
  g_autoptr(InclineGraph) graph = make_graph(count, dependencies);
  g_autoptr(InclineComponents) groups = incline_components_new(graph, NULL, INCLINE_FOLLOW_ALL);
  g_autofree guint *place = incline_indices_new(count);
  g_autofree guint *previous = incline_indices_new(count); /* per thing: the one before it in its group */
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = count; i-- > 0;) {
    place[order[i]] = i;
    g_array_append_val(stack, order[i]);
  }
  for (guint group = 0; group < groups->count; group++)
    if (groups->cyclic[group])
      sift_group(groups, group, place, previous);
  g_autofree guint8 *states = g_new0(guint8, count + 1);
  for (guint n_placed = 0; n_placed < count;) {
    guint node = g_array_index(stack, guint, stack->len - 1);
    if (states[node] == UNSEEN) {
      states[node] = WAITING;
      push_uppers(stack, groups, node, previous, place);
      continue;
    }
    if (states[node] == WAITING)
      order[n_placed++] = node;
    states[node] = PLACED;
    g_array_set_size(stack, stack->len - 1);
  }
}

static int compare_shares(gconstpointer a, gconstpointer b, gpointer shares) {
  return INCLINE_COMPARE(((double *)shares)[*(const guint *)a], ((double *)shares)[*(const guint *)b]);
}

/* A first guess: the more of a thing's includes lead to it and not from it, the lower it stands. */
static guint *guess_order(guint count, const GArray *dependencies) {
  g_autofree double *shares = g_new0(double, count + 1);
  g_autofree guint *totals = g_new0(guint, count + 1);
  for (guint i = 0; i < dependencies->len; i++) {
    const InclineDependency *dependency = &g_array_index(dependencies, InclineDependency, i);
    shares[dependency->to] += dependency->count;
    totals[dependency->to] += dependency->count;
    totals[dependency->from] += dependency->count;
  }
  guint *order = incline_indices_new(count);
  for (guint i = 0; i < count; i++) {
    order[i] = i;
    shares[i] /= MAX(totals[i], 1);
  }
  g_qsort_with_data(order, (int)count, sizeof(guint), compare_shares, shares);
  return order;
}

typedef struct {
  const InclineGraph *graph; /* of all boxes */
  guint *member_of;          /* per box: INCLINE_NONE, except while a folder around it is put in order */
  GArray *order;
} Walk;

/* A folder's members are its own boxes, and then each subfolder as a whole. */
static InclineDependencies *join_members(const Walk *self, const InclineFolder *folder) {
  for (guint i = 0; i < folder->n_own_files; i++)
    self->member_of[folder->files[i]] = i;
  for (guint i = 0; i < folder->subfolders->len; i++) {
    const InclineFolder *inner = folder->subfolders->pdata[i];
    for (guint k = 0; k < inner->n_files; k++)
      self->member_of[inner->files[k]] = folder->n_own_files + i;
  }
  InclineDependencies *dependencies = incline_dependencies_new();
  for (guint i = 0; i < folder->n_files; i++) {
    InclineEdgeList list = incline_graph_edges_of(self->graph, folder->files[i], INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &self->graph->edges[list.edges[k]];
      guint from = self->member_of[edge->from], to = self->member_of[edge->to];
      if (to != INCLINE_NONE && to != from)
        incline_dependencies_get(dependencies, from, to)->count += edge->count;
    }
  }
  for (guint i = 0; i < folder->n_files; i++)
    self->member_of[folder->files[i]] = INCLINE_NONE;
  return dependencies;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as folders are opened */
static void add_folder(const Walk *self, const InclineFolder *folder) {
  if (folder->n_files == 1) {
    g_array_append_val(self->order, folder->files[0]);
    return;
  }
  guint count = folder->n_own_files + folder->subfolders->len;
  g_autoptr(InclineDependencies) dependencies = join_members(self, folder);
  g_autofree guint *members = guess_order(count, dependencies->list);
  improve(members, count, dependencies->list);
  for (guint i = 0; i < count; i++)
    if (members[i] < folder->n_own_files)
      g_array_append_val(self->order, folder->files[members[i]]);
    else
      add_folder(self,
                 incline_folder_skip_wrappers(folder->subfolders->pdata[members[i] - folder->n_own_files]));
}

guint *incline_layer_order_find(const InclineFolderTree *tree, const GArray *dependencies) {
  g_return_val_if_fail(tree && dependencies, NULL);
  guint count = tree->top->n_files;
  g_autoptr(GArray) between = g_array_new(FALSE, FALSE, sizeof(InclineDependency));
  for (guint i = 0; i < dependencies->len; i++) {
    const InclineDependency *dependency = &g_array_index(dependencies, InclineDependency, i);
    if (dependency->count > 0 && dependency->from != dependency->to)
      g_array_append_val(between, *dependency);
  }
  g_autoptr(InclineGraph) graph = make_graph(count, between);
  g_autofree guint *member_of = incline_indices_new(count);
  Walk walk = {graph, member_of, g_array_sized_new(FALSE, FALSE, sizeof(guint), count + 1)};
  add_folder(&walk, incline_folder_skip_wrappers(tree->top));
  guint *order = (guint *)g_array_free(walk.order, FALSE);
  improve(order, count, between);
  return order;
}
