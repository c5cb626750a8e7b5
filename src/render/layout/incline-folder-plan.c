/* The boxes' paths tell which folders are open: all that hold a box. */
#include "incline-folder-plan.h"

#include "incline-arrangement.h"
#include "incline-layers.h"
#include "incline-text.h"

#include <string.h>

/* Of one opened folder. */
enum { MOST_LAYERS = 12, FEWEST_LAYERS = 3, SCROLLING_LAYERS = 8 };

/* Map pixels for a row and the counts below it. */
static const double roomy_row = 75;

/* Square map pixels that even a short name takes. */
static const double least_area = 1200;

/* What stands in an open folder's layers: one box, or an open folder with its boxes. */
typedef struct {
  const guint *nodes;
  guint count;
  const InclineFolder *open; /* NULL for a box */
} Member;

typedef struct {
  InclinePlan *plan;
  const InclineGraph *graph;
  guint most_layers;
  gboolean is_lenient;     /* slight arrows may run within a layer */
  InclineFolderTree *tree; /* of the boxes */
  guint *member_of;        /* per node, while a folder is put in layers; else INCLINE_NONE */
} Planner;

static GArray *list_members(const Planner *self, const InclineFolder *folder) {
  GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
  for (guint i = 0; i < folder->n_own_files; i++) {
    Member box = {.nodes = &folder->files[i], .count = 1};
    g_array_append_val(members, box);
  }
  for (guint i = 0; i < folder->subfolders->len; i++) {
    const InclineFolder *inner = incline_folder_skip_wrappers(folder->subfolders->pdata[i]);
    gboolean is_closed =
        inner->n_files == 1 && self->graph->nodes[inner->files[0]].type == INCLINE_NODE_FOLDER;
    Member member = {inner->files, inner->n_files, is_closed ? NULL : inner};
    g_array_append_val(members, member);
  }
  return members;
}

/* A few stray includes do not make a layer of their own. */
static gboolean is_slight(const Planner *self, const InclineEdge *edge) {
  /* Fewer than one for so many files of the folder that includes, and of the one that is included. */
  const guint includers_per_stray = 12, included_per_stray = 4;
  const InclineNode *nodes = self->graph->nodes;
  return edge->count * includers_per_stray < nodes[edge->from].n_files &&
         edge->count * included_per_stray < nodes[edge->to].n_files;
}

/* The members may form cycles although the boxes are in order: a subsystem's neighbour can have its place
 * between two of its files, but stands outside its frame. The arcs' weights then decide. */
static guint *put_in_layers(Planner *self, const InclineFolder *folder, const GArray *members) {
  for (guint m = 0; m < members->len; m++)
    for (guint i = 0; i < g_array_index(members, Member, m).count; i++)
      self->member_of[g_array_index(members, Member, m).nodes[i]] = m;
  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(InclineArc));
  for (guint i = 0; i < folder->n_files; i++) {
    InclineEdgeList list = incline_graph_edges_of(self->graph, folder->files[i], INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &self->graph->edges[list.edges[k]];
      InclineArc arc = {self->member_of[edge->from], self->member_of[edge->to], MAX(edge->count, 1),
                        .may_be_level = self->is_lenient && is_slight(self, edge)};
      /* So that an arrow against the layers is seen to run upwards. */
      if (edge->mark == INCLINE_MARK_AGAINST_LAYERS)
        arc = (InclineArc){.upper = arc.lower, .lower = arc.upper, .weight = 1};
      if (self->member_of[edge->to] != INCLINE_NONE && arc.lower != arc.upper)
        g_array_append_val(arcs, arc);
    }
  }
  for (guint i = 0; i < folder->n_files; i++)
    self->member_of[folder->files[i]] = INCLINE_NONE;
  return incline_layers_assign(members->len, arcs, INCLINE_NONE, self->most_layers);
}

static char *name_box(const Planner *self, guint node, const InclineFolder *around) {
  const InclineNode *box = &self->graph->nodes[node];
  const char *path = incline_node_get_full_name(box);
  g_autofree char *place = g_strconcat(path, box->type == INCLINE_NODE_FOLDER ? "/" : "", NULL);
  const char *name = g_str_equal(path, ".") ? "" : place + strlen(around->path);
  if (*name)
    return incline_text_for_label(name);
  if (!around->parent)
    /* Translators: a box for the files that lie directly in a project's top folder. */
    return g_strdup(_("top folder"));
  /* Translators: a box for the files that lie directly in a folder, beside the boxes of its subfolders. */
  return g_strdup(_("own files"));
}

static InclineGroup describe_folder(const Planner *self, const InclineFolder *folder,
                                    const InclineFolder *around) {
  InclineGroup group = {.key = incline_folder_copy_bare_path(folder),
                        .title = incline_text_for_label(folder->path + strlen(around->path)),
                        .member = folder->files[0]};
  for (guint i = 0; i < folder->n_files; i++) {
    const InclineNode *node = &self->graph->nodes[folder->files[i]];
    group.n_files += node->type == INCLINE_NODE_FOLDER ? node->n_files : 1;
  }
  return group;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as folders are opened */
static void add_folder(Planner *self, const InclineFolder *folder) {
  g_autoptr(GArray) members = list_members(self, folder);
  g_autofree guint *layers = put_in_layers(self, folder, members);
  for (guint layer = 0; layer < MIN(members->len, self->most_layers); layer++) {
    gboolean has_row = FALSE;
    for (guint m = 0; m < members->len; m++) {
      Member member = g_array_index(members, Member, m);
      if (layers[m] != layer || member.open)
        continue;
      if (!has_row)
        incline_plan_begin_row(self->plan, FALSE);
      has_row = TRUE;
      self->plan->scene->names[member.nodes[0]] = name_box(self, member.nodes[0], folder);
      incline_plan_add_node(self->plan, member.nodes[0], 0);
    }
    for (guint m = 0; m < members->len; m++) {
      Member member = g_array_index(members, Member, m);
      if (layers[m] != layer || !member.open)
        continue;
      guint frame = incline_plan_begin_frame(self->plan, describe_folder(self, member.open, folder));
      add_folder(self, member.open);
      incline_plan_end_enclosure(self->plan, frame);
    }
  }
}

static InclinePlan *try_plan(Planner *self, InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  self->plan = incline_plan_new(analysis, spec, INCLINE_LAYOUT_OVERVIEW);
  add_folder(self, self->tree->top);
  incline_plan_measure(self->plan);
  return self->plan;
}

/* The plan with the most layers that fits, or NULL. */
static InclinePlan *merge_layers_to_fit(Planner *self, InclineAnalysis *analysis,
                                        const InclineLayoutSpec *spec, gboolean may_crowd) {
  for (self->most_layers = MOST_LAYERS; self->most_layers >= FEWEST_LAYERS; self->most_layers--) {
    g_autoptr(InclinePlan) plan = try_plan(self, analysis, spec);
    if (incline_arrangement_fits(plan, may_crowd))
      return g_steal_pointer(&plan);
  }
  return NULL;
}

static InclinePlan *choose_plan(Planner *self, InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  g_autoptr(InclinePlan) strict = try_plan(self, analysis, spec);
  if (strict->rows->len * roomy_row <= spec->height && incline_arrangement_fits(strict, FALSE))
    return g_steal_pointer(&strict);
  self->is_lenient = TRUE;
  if (self->graph->n_nodes * least_area <= spec->width * spec->height) {
    InclinePlan *plan = merge_layers_to_fit(self, analysis, spec, FALSE);
    if (!plan)
      plan = merge_layers_to_fit(self, analysis, spec, TRUE);
    if (plan)
      return plan;
  }
  self->most_layers = SCROLLING_LAYERS;
  return try_plan(self, analysis, spec);
}

InclinePlan *incline_folder_plan_new(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  const InclineGraph *graph = analysis->graph;
  g_autofree guint *member_of = incline_indices_new(graph->n_nodes);
  g_autoptr(InclineFolderTree) tree = incline_folders_sort_boxes(graph->nodes, graph->n_nodes);
  Planner self = {.graph = graph, .most_layers = MOST_LAYERS, .tree = tree, .member_of = member_of};
  InclinePlan *plan = choose_plan(&self, analysis, spec);
  incline_plan_sort_rows(plan);
  return plan;
}
