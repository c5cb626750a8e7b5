#include "incline-arrows.h"

/* So many arrows between files are always drawn. Of those that a picture is about, so many come first. */
enum { FEW_ARROWS = 320, MOST_NOTABLE = 150 };

/* Arrows between folders each have a count beside them, so fewer fit: three for every two folders, but within
 * these limits. So many of them may be against the layers. */
enum { FEWEST_COUNTED = 28, MOST_COUNTED = 56, MOST_AGAINST_LAYERS = 5 };

/* The lengths of all drawn arrows, in sizes of the text, which bounds the time to route them. */
static const double length_budget = 1.5e6;

guint8 *incline_arrows_list(const InclinePlan *plan) {
  const InclineGraph *graph = plan->scene->graph;
  guint8 *arrows = g_new0(guint8, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++)
    if (plan->item_of[graph->edges[e].from] != INCLINE_NONE &&
        plan->item_of[graph->edges[e].to] != INCLINE_NONE)
      arrows[e] = incline_plan_hides_edge(plan, e) ? INCLINE_ARROW_QUIET : INCLINE_ARROW_DRAWN;
  return arrows;
}

gboolean incline_arrows_follows_its_file(const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  return it->mark != INCLINE_MARK_NONE && it->mark == graph->nodes[it->from].mark;
}

gboolean incline_arrows_is_marked(const InclineAnalysis *analysis, guint edge) {
  const InclineGraph *graph = analysis->graph;
  return incline_mask_removes(analysis->mask, edge) ||
         (graph->edges[edge].mark != INCLINE_MARK_NONE && !incline_arrows_follows_its_file(graph, edge));
}

gboolean incline_arrows_is_notable(const InclinePlan *plan, guint edge) {
  const InclineAnalysis *analysis = plan->scene->analysis;
  const InclineEdge *it = &analysis->graph->edges[edge];
  return incline_arrows_is_marked(analysis, edge) || incline_scene_edge_is_to_cut(plan->scene, edge) ||
         (it->count == 0 && incline_components_edge_is_cyclic(analysis->components, it));
}

gboolean incline_arrows_has_count(const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  return it->count > 0 && (graph->nodes[it->from].type == INCLINE_NODE_FOLDER ||
                           graph->nodes[it->to].type == INCLINE_NODE_FOLDER);
}

typedef struct {
  guint edge;
  double worth, length;
} Candidate;

static int compare_worth(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Candidate *)b)->worth, ((const Candidate *)a)->worth);
}

/* An arrow's length for the eye, in sizes of the text. A run sideways counts for a quarter of a rise. */
static double get_span(double rise, double run) {
  return rise + run / 4;
}

/* Struck-out arrows come first and those that no other implies next, since shortness gives at most a half. */
static double get_file_arrow_worth(const InclineAnalysis *analysis, guint edge, double rise, double run) {
  double shortness = 1 / (2 + get_span(rise, run));
  return shortness + (analysis->implied[edge] ? 0 : 0.5) + incline_mask_removes(analysis->mask, edge);
}

/* Heavy arrows count, though less than in proportion, and short ones, which show the layers. One within a
 * layer is rated like one across several. The numbers are tuned by eye on the folders of Abseil and Arm NN.
 */
static double get_folder_arrow_worth(const InclineEdge *edge, double rise, double run) {
  const double weight_power = 0.7, shortest_span = 4, level_rise = 16;
  if (edge->mark != INCLINE_MARK_NONE)
    return edge->count;
  return pow(edge->count, weight_power) / (shortest_span + get_span(rise < 1 ? level_rise : rise, run));
}

/* The best first. */
static GArray *list_candidates(const InclinePlan *plan, const guint8 *arrows) {
  const InclineScene *scene = plan->scene;
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  for (guint e = 0; e < scene->graph->n_edges; e++) {
    const InclineEdge *edge = &scene->graph->edges[e];
    if (arrows[e] != INCLINE_ARROW_DRAWN)
      continue;
    InclinePoint from = incline_rect_centre(plan->stops[plan->item_of[edge->from]].box),
                 to = incline_rect_centre(plan->stops[plan->item_of[edge->to]].box);
    double rise = fabs(from.y - to.y) / scene->text_size, run = fabs(from.x - to.x) / scene->text_size;
    double worth = edge->count > 0 ? get_folder_arrow_worth(edge, rise, run)
                                   : get_file_arrow_worth(scene->analysis, e, rise, run);
    g_array_append_vals(candidates, &(Candidate){e, worth, rise}, 1);
  }
  g_array_sort(candidates, compare_worth);
  return candidates;
}

GArray *incline_arrows_rank(const InclinePlan *plan, const guint8 *arrows) {
  g_autoptr(GArray) candidates = list_candidates(plan, arrows);
  GArray *edges = g_array_sized_new(FALSE, FALSE, sizeof(guint), candidates->len);
  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val(edges, g_array_index(candidates, Candidate, i).edge);
  return edges;
}

/* The arrows that have been chosen so far. */
typedef struct {
  const InclinePlan *plan;
  guint8 *arrows;
  guint few; /* how many there is room for */
  guint n_drawn;
  double length;
} Choice;

/* Returns whether it is drawn now, which it is not once the lengths are used up. */
static gboolean draw(Choice *self, Candidate it) {
  if (self->length + it.length > length_budget)
    return FALSE;
  self->arrows[it.edge] = INCLINE_ARROW_DRAWN;
  self->length += it.length;
  self->n_drawn++;
  return TRUE;
}

/* The first notable arrows, and for each box its best one towards the centre, so that the picture still hangs
 * together. */
static void draw_essentials(Choice *self, const GArray *ranked) {
  const InclineScene *scene = self->plan->scene;
  g_autofree guint8 *is_held = g_new0(guint8, scene->graph->n_nodes + 1);
  guint notable_left = MOST_NOTABLE;
  for (guint i = 0; i < ranked->len; i++) {
    Candidate it = g_array_index(ranked, Candidate, i);
    if (notable_left > 0 && incline_arrows_is_notable(self->plan, it.edge)) {
      notable_left--;
      draw(self, it);
      continue;
    }
    guint outer = incline_edge_end(&scene->graph->edges[it.edge], incline_scene_get_outward(scene));
    if (!is_held[outer])
      is_held[outer] = (guint8)draw(self, it);
  }
}

static void fill_up(Choice *self, const GArray *ranked) {
  for (guint i = 0; i < ranked->len && self->n_drawn < self->few; i++) {
    Candidate it = g_array_index(ranked, Candidate, i);
    if (self->arrows[it.edge] != INCLINE_ARROW_DRAWN && !self->plan->scene->analysis->implied[it.edge] &&
        !incline_arrows_is_notable(self->plan, it.edge))
      draw(self, it);
  }
}

/* The weaker direction between two folders would mislead without the stronger. */
static void draw_between_folders(Choice *self, Candidate it) {
  const InclineGraph *graph = self->plan->scene->graph;
  const InclineEdge *edge = &graph->edges[it.edge];
  guint back = incline_graph_find_edge(graph, edge->to, edge->from);
  if (self->arrows[it.edge] == INCLINE_ARROW_DRAWN || !draw(self, it))
    return;
  if (back != INCLINE_NONE && graph->edges[back].count >= edge->count &&
      self->arrows[back] == INCLINE_ARROW_QUIET) {
    self->arrows[back] = INCLINE_ARROW_DRAWN;
    self->n_drawn++;
  }
}

/* Gives every folder that has one its best arrow along the layers in this direction. */
static void hold_folders(Choice *self, const GArray *ranked, InclineDirection direction) {
  const InclineGraph *graph = self->plan->scene->graph;
  InclineDirection to_holder = incline_direction_reverse(direction);
  g_autofree guint8 *is_held = g_new0(guint8, graph->n_nodes + 1);
  for (guint e = 0; e < graph->n_edges; e++)
    if (self->arrows[e] == INCLINE_ARROW_DRAWN && graph->edges[e].mark != INCLINE_MARK_AGAINST_LAYERS)
      is_held[incline_edge_end(&graph->edges[e], to_holder)] = TRUE;
  for (guint i = 0; i < ranked->len; i++) {
    Candidate it = g_array_index(ranked, Candidate, i);
    guint folder = incline_edge_end(&graph->edges[it.edge], to_holder);
    if (!is_held[folder] && graph->edges[it.edge].mark != INCLINE_MARK_AGAINST_LAYERS) {
      draw_between_folders(self, it);
      is_held[folder] = TRUE;
    }
  }
}

/* First come the arrows that tell why each folder lies below another and above another, however many those
 * are. Then come the heaviest against the layers, and the best of the rest while there is room. */
static void choose_between_folders(Choice *self, const GArray *ranked) {
  const InclineEdge *edges = self->plan->scene->graph->edges;
  hold_folders(self, ranked, INCLINE_IN);
  hold_folders(self, ranked, INCLINE_OUT);
  guint n_against = 0;
  for (guint i = 0; i < ranked->len && n_against < MOST_AGAINST_LAYERS; i++) {
    Candidate it = g_array_index(ranked, Candidate, i);
    if (edges[it.edge].mark == INCLINE_MARK_AGAINST_LAYERS) {
      draw_between_folders(self, it);
      n_against++;
    }
  }
  for (guint i = 0; i < ranked->len && self->n_drawn < self->few; i++)
    if (edges[g_array_index(ranked, Candidate, i).edge].mark != INCLINE_MARK_AGAINST_LAYERS)
      draw_between_folders(self, g_array_index(ranked, Candidate, i));
}

guint incline_arrows_count_room_between_folders(const InclineGraph *folders) {
  return CLAMP(3 * folders->n_nodes / 2, FEWEST_COUNTED, MOST_COUNTED);
}

gboolean incline_arrows_thin_out(const InclinePlan *plan, guint8 *arrows) {
  const InclineGraph *graph = plan->scene->graph;
  g_autoptr(GArray) ranked = list_candidates(plan, arrows);
  gboolean is_of_folders = plan->scene->analysis->folders != NULL;
  guint few = is_of_folders ? incline_arrows_count_room_between_folders(graph) : FEW_ARROWS;
  if (ranked->len <= few)
    return FALSE;
  for (guint i = 0; i < ranked->len; i++)
    arrows[g_array_index(ranked, Candidate, i).edge] = INCLINE_ARROW_QUIET;
  Choice choice = {.plan = plan, .arrows = arrows, .few = few};
  if (is_of_folders) {
    choose_between_folders(&choice, ranked);
  } else {
    draw_essentials(&choice, ranked);
    fill_up(&choice, ranked);
  }
  return choice.n_drawn < ranked->len;
}
