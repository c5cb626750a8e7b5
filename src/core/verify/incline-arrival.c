#include "incline-arrival.h"

/* The includes that may be followed: all of them, or those that are active whenever `condition` holds. */
typedef struct {
  gboolean is_any;
  const char *condition;
} Way;

static const Way any_way = {.is_any = TRUE};

static gboolean allows(Way way, const char *condition) {
  return way.is_any || !condition || g_strcmp0(condition, way.condition) == 0;
}

/* A measured edge does not know the #ifs around its directives. Those of the system's headers are not the
 * project's configurations, so they do not count. */
static InclineEdgeDirective read_directive(const InclineCodebase *codebase, const InclineEdge *edge,
                                           guint index) {
  InclineEdgeDirective directive = {.line = incline_edge_get_directive(edge, index).line};
  const InclineSourceFile *file = codebase->files[edge->from];
  for (guint i = 0; file && i < file->directives->length; i++)
    if (file->directives->items[i].line == directive.line)
      return incline_directive_for_edge(&file->directives->items[i]);
  return directive;
}

static gboolean may_follow(const InclineCodebase *codebase, const InclineEdge *edge, Way way) {
  for (guint i = 0; i < incline_edge_count_directives(edge); i++)
    if (allows(way, read_directive(codebase, edge, i).condition))
      return TRUE;
  return FALSE;
}

/* Per node, whether it is `goal` or leads there without passing `avoided`. The caller frees it. */
static guint8 *mark_leading(const InclineCodebase *codebase, guint goal, guint avoided, Way way) {
  const InclineGraph *graph = codebase->graph;
  guint8 *leads = g_new0(guint8, graph->n_nodes);
  g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(reached, goal);
  leads[goal] = TRUE;
  for (guint i = 0; i < reached->len; i++) {
    InclineEdgeList includers = incline_graph_edges_of(graph, g_array_index(reached, guint, i), INCLINE_IN);
    for (guint j = 0; j < includers.length; j++) {
      const InclineEdge *edge = &graph->edges[includers.edges[j]];
      if (!leads[edge->from] && edge->from != avoided && may_follow(codebase, edge, way)) {
        leads[edge->from] = TRUE;
        g_array_append_val(reached, edge->from);
      }
    }
  }
  return leads;
}

static gboolean leads_to(const InclineCodebase *codebase, guint start, guint goal, Way way) {
  g_autofree guint8 *leads = mark_leading(codebase, goal, INCLINE_NONE, way);
  return leads[start];
}

/* A header that the compiler has suggested need not lie beneath the cut at all. */
static gboolean cut_brings_target(const InclineCodebase *codebase, InclineReliance reliance, Way way) {
  const InclineEdge *cut = &codebase->graph->edges[reliance.cut];
  return may_follow(codebase, cut, way) && (leads_to(codebase, cut->to, reliance.target, way) ||
                                            !leads_to(codebase, cut->to, reliance.target, any_way));
}

/* The user's directives (InclineEdgeDirective) that are the cut one, or whose files lead to it. */
static GArray *list_entrances(const InclineCodebase *codebase, InclineReliance reliance, Way way) {
  const InclineGraph *graph = codebase->graph;
  guint includer = graph->edges[reliance.cut].from;
  g_autofree guint8 *leads = mark_leading(codebase, includer, reliance.user, way);
  GArray *entrances = g_array_new(FALSE, FALSE, sizeof(InclineEdgeDirective));
  InclineEdgeList includes = incline_graph_edges_of(graph, reliance.user, INCLINE_OUT);
  for (guint i = 0; i < includes.length; i++) {
    const InclineEdge *edge = &graph->edges[includes.edges[i]];
    gboolean is_entrance = reliance.user == includer ? includes.edges[i] == reliance.cut : leads[edge->to];
    for (guint j = 0; is_entrance && j < incline_edge_count_directives(edge); j++) {
      InclineEdgeDirective directive = read_directive(codebase, edge, j);
      g_array_append_val(entrances, directive);
    }
  }
  return entrances;
}

static guint find_first_line(const InclineCodebase *codebase, InclineReliance reliance, Way way) {
  if (!cut_brings_target(codebase, reliance, way))
    return INCLINE_NONE;
  g_autoptr(GArray) entrances = list_entrances(codebase, reliance, way);
  guint first = INCLINE_NONE;
  for (guint i = 0; i < entrances->len; i++) {
    const InclineEdgeDirective *it = &g_array_index(entrances, InclineEdgeDirective, i);
    if (allows(way, it->condition))
      first = MIN(first, it->line);
  }
  return first;
}

static gboolean was_followed(const InclineGraph *graph, guint file, guint line) {
  InclineEdgeList includes = incline_graph_edges_of(graph, file, INCLINE_OUT);
  for (guint i = 0; i < includes.length; i++) {
    const InclineEdge *edge = &graph->edges[includes.edges[i]];
    for (guint j = 0; j < incline_edge_count_directives(edge); j++)
      if (incline_edge_get_directive(edge, j).line == line)
        return TRUE;
  }
  return FALSE;
}

/* Nothing tells where an inactive include of the project's leads, so it may be a way to the cut too. */
static gboolean may_arrive_otherwise(const InclineCodebase *codebase, InclineReliance reliance, Way way) {
  g_autoptr(GArray) entrances = list_entrances(codebase, reliance, any_way);
  for (guint i = 0; i < entrances->len; i++)
    if (!allows(way, g_array_index(entrances, InclineEdgeDirective, i).condition))
      return TRUE;
  const InclineDirectives *directives = codebase->files[reliance.user]->directives;
  for (guint i = 0; i < directives->length; i++) {
    const InclineDirective *it = &directives->items[i];
    if (!allows(way, it->condition) && !incline_directive_is_angled(it) &&
        !was_followed(codebase->graph, reliance.user, it->line))
      return TRUE;
  }
  return FALSE;
}

guint incline_arrival_find(const InclineCodebase *codebase, InclineReliance reliance, const char *condition) {
  const InclineGraph *graph = codebase->graph;
  Way way = {.condition = condition};
  if (condition && may_arrive_otherwise(codebase, reliance, way))
    return INCLINE_NONE;
  if (find_first_line(codebase, reliance, any_way) != INCLINE_NONE)
    return find_first_line(codebase, reliance, way);
  gboolean comes_before = leads_to(codebase, reliance.compiled, graph->edges[reliance.cut].from, way) &&
                          cut_brings_target(codebase, reliance, way);
  return comes_before ? 0 : INCLINE_NONE;
}
