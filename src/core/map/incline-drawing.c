#include "incline-drawing.h"

#include "incline-markup.h"
#include "incline-numbers.h"
#include "incline-text.h"

#include <string.h>

static const double pixels_per_point = 96.0 / 72, graphviz_padding = 4;

typedef enum { IN_GRAPH, IN_NODE, IN_EDGE } Place;

typedef struct {
  InclineDrawing *drawing;
  GCancellable *cancellable;
  GPtrArray *edge_titles;
  GArray *numbers;
  GString *text, *label;
  InclinePoint shift; /* in points */
  double scale;
  Place place;
  int depth; /* of groups within the node or edge */
  gboolean in_text;
  InclineDrawnNode node;
  InclineDrawnEdge edge;
  const char *title;
  InclineRect text_anchors;
} Reader;

static const char *keep(Reader *reader, const char *text) {
  if (!text)
    return NULL;
  g_autofree char *tidy = incline_text_tidy(text);
  return tidy[0] ? g_string_chunk_insert(reader->drawing->strings, tidy) : NULL;
}

/* Returns the number of points that `text` left in `numbers`, as map pixels. */
static guint read_points(Reader *reader, const char *text) {
  g_array_set_size(reader->numbers, 0);
  if (!text || !incline_numbers_scan(text, ",MC", reader->numbers))
    return 0;
  InclinePoint *points = (InclinePoint *)reader->numbers->data;
  double factor = reader->scale * pixels_per_point;
  for (guint i = 0; i < reader->numbers->len / 2; i++)
    points[i] =
        (InclinePoint){(points[i].x + reader->shift.x) * factor, (points[i].y + reader->shift.y) * factor};
  return reader->numbers->len / 2;
}

static guint read_attribute_point(Reader *reader, const char *const *attributes, const char *x,
                                  const char *y) {
  g_autofree char *pair =
      g_strjoin(",", incline_markup_attribute(attributes, x), incline_markup_attribute(attributes, y), NULL);
  return read_points(reader, pair);
}

/* Reads the arguments of a function in a transform into `numbers`. */
static guint read_arguments(Reader *reader, const char *transform, const char *function) {
  const char *start = strstr(transform, function);
  g_array_set_size(reader->numbers, 0);
  if (!start)
    return 0;
  start += strlen(function);
  g_autofree char *arguments = g_strndup(start, strcspn(start, ")"));
  return incline_numbers_scan(arguments, ",", reader->numbers) ? reader->numbers->len : 0;
}

static void read_transform(Reader *reader, const char *transform) {
  /* Graphviz scales only to shrink a large graph, or for a higher resolution. */
  const double largest_scale = 4;
  guint n_arguments = read_arguments(reader, transform, "translate(");
  if (n_arguments == 2)
    reader->shift = g_array_index(reader->numbers, InclinePoint, 0);
  n_arguments = read_arguments(reader, transform, "scale(");
  if (n_arguments > 0)
    reader->scale = CLAMP(g_array_index(reader->numbers, double, 0), 0, largest_scale);
}

static void start_group(Reader *reader, const char *const *attributes) {
  if (reader->place != IN_GRAPH) {
    reader->depth++;
    return;
  }
  const char *transform = incline_markup_attribute(attributes, "transform");
  reader->title = NULL;
  if (incline_markup_attribute_is(attributes, "class", "node")) {
    reader->place = IN_NODE;
    reader->node = (InclineDrawnNode){.id = keep(reader, incline_markup_attribute(attributes, "id")),
                                      .box = INCLINE_RECT_EMPTY};
    reader->text_anchors = INCLINE_RECT_EMPTY;
    g_string_truncate(reader->label, 0);
  } else if (incline_markup_attribute_is(attributes, "class", "edge")) {
    reader->place = IN_EDGE;
    reader->edge = (InclineDrawnEdge){0};
  } else if (transform && incline_markup_attribute_is(attributes, "class", "graph")) {
    read_transform(reader, transform);
  }
}

static void read_node_part(Reader *reader, const char *element, const char *const *attributes) {
  InclineDrawnNode *node = &reader->node;
  InclineRect part = INCLINE_RECT_EMPTY;
  if (strcmp(element, "a") == 0) {
    node->href = keep(reader, incline_markup_attribute(attributes, "xlink:href"));
    node->tooltip = keep(reader, incline_markup_attribute(attributes, "xlink:title"));
  } else if (strcmp(element, "text") == 0 && read_attribute_point(reader, attributes, "x", "y") == 1) {
    reader->text_anchors = incline_rect_union(reader->text_anchors,
                                              incline_rect_around((InclinePoint *)reader->numbers->data, 1));
  } else if (strcmp(element, "polygon") == 0 || strcmp(element, "path") == 0) {
    guint n_points = read_points(
        reader, incline_markup_attribute(attributes, strcmp(element, "path") == 0 ? "d" : "points"));
    part = incline_rect_around((InclinePoint *)reader->numbers->data, n_points);
  } else if (strcmp(element, "ellipse") == 0 && read_attribute_point(reader, attributes, "cx", "cy") == 1) {
    InclinePoint centre = g_array_index(reader->numbers, InclinePoint, 0);
    if (read_attribute_point(reader, attributes, "rx", "ry") == 1) {
      InclinePoint shifted = g_array_index(reader->numbers, InclinePoint, 0);
      double factor = reader->scale * pixels_per_point;
      double rx = fabs(shifted.x - reader->shift.x * factor), ry = fabs(shifted.y - reader->shift.y * factor);
      part = (InclineRect){centre.x - rx, centre.y - ry, centre.x + rx, centre.y + ry};
    }
  }
  node->box = incline_rect_union(node->box, part);
  /* Very old Graphviz puts colours in a style. */
  const char *style = incline_markup_attribute(attributes, "style");
  node->red |= incline_markup_attribute_is(attributes, "stroke", "red") ||
               incline_markup_attribute_is(attributes, "stroke", "#ff0000") ||
               (style && strstr(style, "stroke:red"));
}

/* The tip is the arrowhead's corner furthest from the end of the curve that it stands on. */
static void read_arrowhead(Reader *reader, guint n_points) {
  InclineDrawnEdge *edge = &reader->edge;
  const InclinePoint *corners = (InclinePoint *)reader->numbers->data;
  const InclinePoint *curve = &g_array_index(reader->drawing->points, InclinePoint, edge->curve.start);
  InclinePoint base = incline_point_between(corners[0], corners[2], 0.5),
               last = curve[edge->curve.length - 1];
  edge->has_arrow = TRUE;
  edge->arrow_at_tail = incline_point_distance(base, curve[0]) < incline_point_distance(base, last);
  InclinePoint end = edge->tip = edge->arrow_at_tail ? curve[0] : last;
  for (guint i = 0; i < n_points; i++)
    if (incline_point_distance(corners[i], end) > incline_point_distance(edge->tip, end))
      edge->tip = corners[i];
}

static void read_edge_part(Reader *reader, const char *element, const char *const *attributes) {
  InclineDrawnEdge *edge = &reader->edge;
  if (strcmp(element, "path") == 0 && edge->curve.length == 0) {
    guint n_points = read_points(reader, incline_markup_attribute(attributes, "d"));
    if (n_points >= 4 && n_points % 3 == 1) {
      edge->curve = (InclineRoute){reader->drawing->points->len, n_points};
      g_array_append_vals(reader->drawing->points, reader->numbers->data, n_points);
    }
  } else if (strcmp(element, "polygon") == 0 && edge->curve.length > 0 && !edge->has_arrow) {
    guint n_points = read_points(reader, incline_markup_attribute(attributes, "points"));
    if (n_points >= 3)
      read_arrowhead(reader, n_points);
  }
}

static gboolean on_start(gpointer data, const char *element, const char *const *attributes) {
  Reader *reader = data;
  if (strcmp(element, "title") == 0 || strcmp(element, "text") == 0) {
    reader->in_text = TRUE;
    g_string_truncate(reader->text, 0);
  }
  if (strcmp(element, "g") == 0)
    start_group(reader, attributes);
  else if (reader->place == IN_NODE)
    read_node_part(reader, element, attributes);
  else if (reader->place == IN_EDGE)
    read_edge_part(reader, element, attributes);
  return reader->drawing->nodes->len <= INCLINE_MAX_BOXES && !g_cancellable_is_cancelled(reader->cancellable);
}

static void end_node(Reader *reader) {
  InclineDrawnNode *node = &reader->node;
  node->title = reader->title;
  node->label = keep(reader, reader->label->str);
  /* A label without a shape stands for the folder around it. */
  if (incline_rect_is_empty(node->box) && !incline_rect_is_empty(reader->text_anchors)) {
    const double half_character = 4, above = 18, below = 9;
    double half_width = half_character * (double)(reader->label->len + 2);
    InclineRect at = reader->text_anchors;
    node->box = (InclineRect){at.x0 - half_width, at.y0 - above, at.x1 + half_width, at.y1 + below};
  }
  if (!incline_rect_is_empty(node->box))
    g_array_append_val(reader->drawing->nodes, *node);
}

static void on_end(gpointer data, const char *element) {
  Reader *reader = data;
  reader->in_text = FALSE;
  if (strcmp(element, "title") == 0) {
    if (reader->place != IN_GRAPH && !reader->title)
      reader->title = keep(reader, reader->text->str);
    else if (reader->place == IN_GRAPH && !reader->drawing->title)
      reader->drawing->title = keep(reader, reader->text->str);
  } else if (strcmp(element, "text") == 0 && reader->place == IN_NODE) {
    g_string_append(reader->label, reader->text->str);
  } else if (strcmp(element, "g") == 0 && reader->depth > 0 && reader->place != IN_GRAPH) {
    reader->depth--;
  } else if (strcmp(element, "g") == 0 && reader->place != IN_GRAPH) {
    if (reader->place == IN_NODE) {
      end_node(reader);
    } else {
      g_array_append_val(reader->drawing->edges, reader->edge);
      g_ptr_array_add(reader->edge_titles, (gpointer)reader->title);
    }
    reader->place = IN_GRAPH;
  }
}

static void on_text(gpointer data, const char *text, gsize length) {
  Reader *reader = data;
  if (reader->in_text)
    g_string_append_len(reader->text, text, (gssize)length);
}

/* Doxygen's interactive wrapper drops the translation, and leaves the height in a comment. */
static void on_comment(gpointer data, const char *text) {
  Reader *reader = data;
  if (g_str_has_prefix(text, "zoomable ") && read_arguments(reader, text, "zoomable ") == 1)
    reader->shift =
        (InclinePoint){graphviz_padding, g_array_index(reader->numbers, double, 0) - graphviz_padding};
}

/* An edge's title is "tail->head", each the title of a node. */
static gboolean join_edges(Reader *reader) {
  InclineDrawing *drawing = reader->drawing;
  g_autoptr(GHashTable) nodes = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < drawing->nodes->len; i++) {
    const char *title = g_array_index(drawing->nodes, InclineDrawnNode, i).title;
    if (!title || !incline_index_table_set(nodes, title, i))
      return FALSE;
  }
  for (guint i = 0; i < drawing->edges->len; i++) {
    const char *title = reader->edge_titles->pdata[i];
    if (!title)
      return FALSE;
    const char *arrow = strstr(title, "->");
    arrow = arrow ? arrow : strstr(title, "--");
    if (!arrow)
      return FALSE;
    g_autofree char *tail = g_strndup(title, (gsize)(arrow - title));
    InclineDrawnEdge *edge = &g_array_index(drawing->edges, InclineDrawnEdge, i);
    edge->tail = incline_index_table_get(nodes, tail);
    edge->head = incline_index_table_get(nodes, arrow + strlen("->"));
    if (edge->tail == INCLINE_NONE || edge->head == INCLINE_NONE)
      return FALSE;
  }
  return TRUE;
}

InclineDrawing *incline_drawing_read(GBytes *svg, GCancellable *cancellable) {
  static const InclineMarkupHandlers handlers = {
      .start = on_start, .end = on_end, .text = on_text, .comment = on_comment};
  g_autoptr(InclineDrawing) drawing = g_new0(InclineDrawing, 1);
  drawing->nodes = g_array_new(FALSE, FALSE, sizeof(InclineDrawnNode));
  drawing->edges = g_array_new(FALSE, FALSE, sizeof(InclineDrawnEdge));
  drawing->points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  drawing->strings = g_string_chunk_new(1024);
  g_autoptr(GPtrArray) edge_titles = g_ptr_array_new();
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) label = g_string_new(NULL);
  Reader reader = {.drawing = drawing,
                   .cancellable = cancellable,
                   .edge_titles = edge_titles,
                   .numbers = numbers,
                   .text = text,
                   .label = label,
                   .scale = 1};
  if (!incline_markup_scan_xml(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg), &handlers, &reader) ||
      drawing->nodes->len == 0 || drawing->nodes->len > INCLINE_MAX_BOXES || !join_edges(&reader))
    return NULL;
  return g_steal_pointer(&drawing);
}

void incline_drawing_free(InclineDrawing *drawing) {
  g_array_unref(drawing->nodes);
  g_array_unref(drawing->edges);
  g_array_unref(drawing->points);
  g_string_chunk_free(drawing->strings);
  g_free(drawing);
}
