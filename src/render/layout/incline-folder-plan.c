/* The boxes' paths tell which folders are open: all that hold a box. */
#include "incline-folder-plan.h"

#include "incline-arrangement.h"
#include "incline-layers.h"
#include "incline-path.h"
#include "incline-text.h"

#include <string.h>

/* Of one opened folder. */
enum { MOST_LAYERS = 12, FEWEST_LAYERS = 3, SCROLLING_LAYERS = 8 };

/* Map pixels for a row and the counts below it. */
static const double roomy_row = 75;

/* Square map pixels that even a short name takes. */
static const double least_area = 1200;

/* What stands in an open folder's layers: one box, or an open folder with several. */
typedef struct {
  guint first, count; /* in `nodes` */
  gboolean is_open;
} Member;

typedef struct {
  InclinePlan *plan;
  const InclineGraph *graph;
  guint most_layers;
  gboolean is_lenient; /* slight arrows may run within a layer */
  guint *nodes;        /* by place */
  char **places;       /* per node: a file's path, or a folder's with a slash after it; the root's is empty */
  guint *member_of;    /* per node, while a folder is put in layers; else INCLINE_NONE */
} Planner;

static char *find_place(const InclineNode *node) {
  const char *path = incline_node_get_full_name(node);
  if (!path || g_str_equal(path, "."))
    return g_strdup("");
  return g_strconcat(path, node->type == INCLINE_NODE_FOLDER ? "/" : NULL, NULL);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer places) {
  return strcmp(((char **)places)[*(const guint *)a], ((char **)places)[*(const guint *)b]);
}

static const char *get_place(const Planner *self, guint index) {
  return self->places[self->nodes[index]];
}

/* The length of the folders that all of these boxes are in. */
static gsize measure_shared_folders(const Planner *self, Member folder) {
  const char *first = get_place(self, folder.first), *last = get_place(self, folder.first + folder.count - 1);
  gsize shared = 0;
  for (gsize i = 0; first[i] && first[i] == last[i]; i++)
    shared = first[i] == '/' ? i + 1 : shared;
  return shared;
}

static GArray *list_members(const Planner *self, Member folder, gsize prefix) {
  GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
  for (guint first = folder.first, end = first; first < folder.first + folder.count; first = end) {
    const char *place = get_place(self, first), *slash = strchr(place + prefix, '/');
    for (end++; slash && end < folder.first + folder.count &&
                strncmp(place, get_place(self, end), (gsize)(slash - place) + 1) == 0;)
      end++;
    gboolean is_file = self->graph->nodes[self->nodes[first]].type != INCLINE_NODE_FOLDER;
    Member member = {first, end - first, .is_open = end - first > 1 || (slash && is_file)};
    g_array_append_val(members, member);
  }
  return members;
}

/* A few stray includes do not make a layer of their own. */
static gboolean is_slight(const Planner *self, const InclineEdge *edge) {
  const guint files_per_stray = 12;
  const InclineNode *nodes = self->graph->nodes;
  return edge->count * files_per_stray < nodes[edge->from].n_files &&
         edge->count * 4 < nodes[edge->to].n_files;
}

static guint *put_in_layers(Planner *self, Member folder, const GArray *members) {
  for (guint m = 0; m < members->len; m++)
    for (guint i = 0; i < g_array_index(members, Member, m).count; i++)
      self->member_of[self->nodes[g_array_index(members, Member, m).first + i]] = m;
  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(InclineArc));
  for (guint i = folder.first; i < folder.first + folder.count; i++) {
    InclineEdgeList list = incline_graph_edges_of(self->graph, self->nodes[i], INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &self->graph->edges[list.edges[k]];
      InclineArc arc = {self->member_of[edge->from], self->member_of[edge->to], MAX(edge->count, 1),
                        .may_be_level = self->is_lenient && is_slight(self, edge)};
      if (arc.lower != INCLINE_NONE && arc.lower != arc.upper && edge->mark != INCLINE_MARK_AGAINST_LAYERS)
        g_array_append_val(arcs, arc);
    }
  }
  for (guint i = folder.first; i < folder.first + folder.count; i++)
    self->member_of[self->nodes[i]] = INCLINE_NONE;
  return incline_layers_assign(members->len, arcs, INCLINE_NONE, self->most_layers);
}

static char *name_box(const Planner *self, guint node, gsize prefix) {
  const char *place = self->places[node];
  if (place[prefix])
    return incline_text_for_label(place + prefix);
  if (prefix == 0)
    /* Translators: a box for the files that lie directly in a project's top folder. */
    return g_strdup(_("top folder"));
  /* Translators: a box for the files that lie directly in a folder, beside the boxes of its subfolders. */
  return g_strdup(_("own files"));
}

static InclineGroup describe_folder(const Planner *self, Member folder, gsize outer_prefix, gsize prefix) {
  const char *place = get_place(self, folder.first);
  g_autofree char *title = g_strndup(place + outer_prefix, prefix - outer_prefix);
  InclineGroup group = {.key = g_strndup(place, prefix - 1),
                        .title = incline_text_for_label(title),
                        .member = self->nodes[folder.first]};
  for (guint i = folder.first; i < folder.first + folder.count; i++) {
    const InclineNode *node = &self->graph->nodes[self->nodes[i]];
    group.n_files += node->type == INCLINE_NODE_FOLDER ? node->n_files : 1;
  }
  return group;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as folders are opened */
static void add_folder(Planner *self, Member folder, gsize prefix) {
  g_autoptr(GArray) members = list_members(self, folder, prefix);
  g_autofree guint *layers = put_in_layers(self, folder, members);
  for (guint layer = 0; layer < MIN(members->len, self->most_layers); layer++) {
    gboolean has_row = FALSE;
    for (guint m = 0; m < members->len; m++) {
      Member member = g_array_index(members, Member, m);
      if (layers[m] != layer || member.is_open)
        continue;
      if (!has_row)
        incline_plan_begin_row(self->plan, FALSE);
      has_row = TRUE;
      self->plan->scene->names[self->nodes[member.first]] = name_box(self, self->nodes[member.first], prefix);
      incline_plan_add_node(self->plan, self->nodes[member.first], 0);
    }
    for (guint m = 0; m < members->len; m++) {
      Member member = g_array_index(members, Member, m);
      if (layers[m] != layer || !member.is_open)
        continue;
      gsize inner = measure_shared_folders(self, member);
      guint frame = incline_plan_begin_frame(self->plan, describe_folder(self, member, prefix, inner));
      add_folder(self, member, inner);
      incline_plan_end_enclosure(self->plan, frame);
    }
  }
}

static InclinePlan *try_plan(Planner *self, InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  self->plan = incline_plan_new(analysis, spec, INCLINE_LAYOUT_OVERVIEW);
  add_folder(self, (Member){.count = self->graph->n_nodes}, 0);
  incline_plan_measure(self->plan);
  return self->plan;
}

static InclinePlan *choose_plan(Planner *self, InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  g_autoptr(InclinePlan) strict = try_plan(self, analysis, spec);
  if (strict->rows->len * roomy_row <= spec->height && incline_arrangement_fits(strict, FALSE))
    return g_steal_pointer(&strict);
  self->is_lenient = TRUE;
  for (gboolean may_crowd = FALSE;
       may_crowd <= TRUE && self->graph->n_nodes * least_area <= spec->width * spec->height; may_crowd++)
    for (self->most_layers = MOST_LAYERS; self->most_layers >= FEWEST_LAYERS; self->most_layers--) {
      g_autoptr(InclinePlan) plan = try_plan(self, analysis, spec);
      if (incline_arrangement_fits(plan, may_crowd))
        return g_steal_pointer(&plan);
    }
  self->most_layers = SCROLLING_LAYERS;
  return try_plan(self, analysis, spec);
}

InclinePlan *incline_folder_plan_new(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  const InclineGraph *graph = analysis->graph;
  g_autofree guint *nodes = incline_indices_new(graph->n_nodes);
  g_autofree guint *member_of = incline_indices_new(graph->n_nodes);
  g_auto(GStrv) places = g_new0(char *, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++) {
    nodes[node] = node;
    places[node] = find_place(&graph->nodes[node]);
  }
  g_qsort_with_data(nodes, (int)graph->n_nodes, sizeof(guint), compare_places, places);
  Planner self = {
      .graph = graph, .most_layers = MOST_LAYERS, .nodes = nodes, .places = places, .member_of = member_of};
  InclinePlan *plan = choose_plan(&self, analysis, spec);
  incline_plan_untangle(plan);
  return plan;
}
