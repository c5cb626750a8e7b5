#include "incline-legend.h"

#include "incline-describe.h"
#include "incline-shapes.h"

/* Map pixels. */
static const double margin = 12, line_height = 28, sample_width = 36, sample_height = 18, gap = 8,
                    spacing = 24;

typedef enum { SAMPLE_BOX, SAMPLE_EDGE, SAMPLE_NONE } Sample;

typedef struct {
  Sample sample;
  InclineBoxStyle box;
  InclineEdgeStyle edge;
  InclineLabel *label;
  InclinePoint at; /* the middle of the sample's left side */
} Entry;

struct InclineLegend {
  const InclinePalette *palette;
  GArray *entries;
  InclineRect bounds;
  double wrap_width;
  InclinePoint next;
};

static double text_offset(const Entry *entry) {
  return entry->sample == SAMPLE_NONE ? 0 : sample_width + gap;
}

static void add_entry(InclineLegend *self, const char *text, Entry entry) {
  entry.label = incline_label_new(text, 0, INCLINE_LABEL_PLAIN, 2000, line_height);
  double width = text_offset(&entry) + incline_label_get_width(entry.label);
  if (self->next.x > margin && self->next.x + width + margin > self->wrap_width)
    self->next = (InclinePoint){margin, self->next.y + line_height};
  entry.at = self->next;
  g_array_append_val(self->entries, entry);
  self->next.x += width + spacing;
  self->bounds = incline_rect_union(self->bounds, (InclineRect){0, 0, ceil(entry.at.x + width + margin),
                                                                entry.at.y + line_height / 2 + gap});
}

static void add_box(InclineLegend *self, gboolean present, const char *text, InclineBoxStyle style) {
  if (present)
    add_entry(self, text, (Entry){.box = style});
}

static void add_edge(InclineLegend *self, gboolean present, const char *text, InclineEdgeStyle style) {
  if (present)
    add_entry(self, text, (Entry){.sample = SAMPLE_EDGE, .edge = style});
}

static void add_line(InclineLegend *self, const char *text) {
  self->next.x = self->entries->len > 0 ? INFINITY : margin;
  add_entry(self, text, (Entry){.sample = SAMPLE_NONE});
  self->next.x = INFINITY;
}

/* Only a project knows what a file costs. */
static void add_figures(InclineLegend *self, const InclinePicture *picture) {
  const InclineGraph *graph = picture->scene->graph;
  guint node = picture->highlight ? picture->highlight->selected : INCLINE_NONE;
  if (graph->kind != INCLINE_KIND_PROJECT || node == INCLINE_NONE)
    return;
  g_autofree char *text = incline_describe_rank(graph, incline_rank_of(graph, NULL, node));
  add_line(self, text);
}

static void add_roles(InclineLegend *self, const InclinePicture *picture) {
  InclineKind kind = picture->scene->graph->kind;
  const char *const texts[] = {
      [INCLINE_ROLE_OUTGOING] = incline_describe_relation(kind, INCLINE_OUT),
      [INCLINE_ROLE_INCOMING] = incline_describe_relation(kind, INCLINE_IN),
      [INCLINE_ROLE_CHAIN] = _("Shortest chain"),
      [INCLINE_ROLE_MATCH] = _("Search match"),
      [INCLINE_ROLE_SELECTED] = _("Selected"),
  };
  gboolean present[G_N_ELEMENTS(texts)] = {FALSE};
  for (guint i = 0; picture->highlight && i < picture->highlight->nodes->len; i++) {
    guint node = g_array_index(picture->highlight->nodes, guint, i);
    present[picture->highlight->node_roles[node]] |= incline_picture_shows_node(picture, node);
  }
  for (InclineRole role = INCLINE_ROLE_SELECTED; role > INCLINE_ROLE_NONE; role--)
    add_box(self, present[role], texts[role],
            (InclineBoxStyle){*incline_picture_get_role_colours(picture, role), 2,
                              .barred = role == INCLINE_ROLE_INCOMING});
}

static void add_marks(InclineLegend *self, const InclinePicture *picture) {
  const InclineScene *scene = picture->scene;
  const InclineGraph *graph = scene->graph;
  const InclinePalette *palette = self->palette;
  gboolean unlinked = FALSE, truncated = FALSE, cyclic = FALSE, certain = FALSE, probable = FALSE,
           implied = FALSE;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (incline_picture_shows_node(picture, node)) {
      unlinked |= incline_graph_is_outside(graph, node) &&
                  incline_picture_get_role(picture, node) == INCLINE_ROLE_NONE;
      truncated |= graph->nodes[node].truncated == INCLINE_YES;
      cyclic |= incline_components_node_is_cyclic(scene->analysis->components, node);
    }
  for (guint edge = 0; edge < graph->n_edges; edge++)
    if (incline_picture_shows_edge(picture, edge)) {
      certain |= incline_edge_is_certain(&graph->edges[edge]);
      probable |= !incline_edge_is_certain(&graph->edges[edge]);
      implied |= scene->analysis->implied[edge];
    }
  add_box(self, unlinked, _("System header"), (InclineBoxStyle){palette->unlinked, 1});
  add_box(self, truncated, _("Cut off by Doxygen"), (InclineBoxStyle){palette->linked, 1, .truncated = TRUE});
  add_box(self, cyclic, _("In a cycle"), (InclineBoxStyle){palette->linked, 1, .cyclic = TRUE});
  add_edge(self, !incline_graph_is_complete(graph) || (certain && !picture->highlight),
           incline_graph_is_complete(graph) ? incline_describe_relation(graph->kind, INCLINE_OUT)
                                            : _("Certain; others may be missing"),
           (InclineEdgeStyle){palette->edge, 1});
  add_edge(self, probable, _("Probable"), (InclineEdgeStyle){palette->edge, 1, .dashed = TRUE});
  add_edge(self, implied, _("Implied by another include"),
           (InclineEdgeStyle){palette->edge, 1, .hollow = TRUE});
}

InclineLegend *incline_legend_new(const InclinePicture *picture, gboolean with_key, double width) {
  g_autofree char *omissions = incline_picture_describe_omissions(picture);
  /* A recorded map keeps its own size unless a key is asked for. */
  if (!with_key && !(omissions && picture->scene->is_focus))
    return NULL;
  InclineLegend *self = g_new(InclineLegend, 1);
  *self = (InclineLegend){picture->palette,
                          g_array_new(FALSE, FALSE, sizeof(Entry)),
                          {0},
                          width,
                          {margin, gap + line_height / 2}};
  if (with_key) {
    add_figures(self, picture);
    add_roles(self, picture);
    add_marks(self, picture);
  }
  if (omissions)
    add_line(self, omissions);
  return self;
}

void incline_legend_free(InclineLegend *legend) {
  for (guint i = 0; i < legend->entries->len; i++)
    incline_label_free(g_array_index(legend->entries, Entry, i).label);
  g_array_unref(legend->entries);
  g_free(legend);
}

InclineRect incline_legend_get_bounds(const InclineLegend *legend) {
  return legend->bounds;
}

void incline_legend_paint(const InclineLegend *legend, cairo_t *cr, const InclineFrame *frame) {
  g_auto(InclinePen) pen = incline_pen_begin(cr, frame, legend->palette);
  InclineBoxColours text = {legend->palette->background, 0, legend->palette->linked.text};
  for (guint i = 0; i < legend->entries->len; i++) {
    const Entry *entry = &g_array_index(legend->entries, Entry, i);
    double x = entry->at.x, y = entry->at.y, end = x + sample_width;
    InclinePoint start = {x, y + 0.5}, base = {end - 10, y + 0.5},
                 route[] = {start, start, base, base, {end, y + 0.5}};
    if (entry->sample == SAMPLE_EDGE)
      incline_pen_draw_edge(&pen, route, G_N_ELEMENTS(route), &entry->edge);
    else if (entry->sample == SAMPLE_BOX)
      incline_pen_draw_box(&pen, (InclineRect){x, y - sample_height / 2, end, y + sample_height / 2},
                           &entry->box);
    if (incline_pen_shows_labels(&pen))
      incline_pen_draw_label(
          &pen, entry->label,
          (InclinePoint){x + text_offset(entry) + incline_label_get_width(entry->label) / 2, y}, &text);
  }
}
