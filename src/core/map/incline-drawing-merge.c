#include "incline-drawing-merge.h"

#include "incline-page-name.h"
#include "incline-rect-index.h"
#include "incline-root-box.h"

#include <string.h>

/* Map pixels. Graphviz rounds a map's coordinates, and some versions add the width of the border. */
static const double tolerance = 3;

typedef struct {
  const InclineDrawing *drawing;
  InclineDraft *draft;
  guint *node_of; /* per drawn node: its node in the draft, or INCLINE_NONE */
  gboolean boxes_agree;
} Merge;

static const InclineDrawnNode *drawn_node(const Merge *merge, guint index) {
  return &g_array_index(merge->drawing->nodes, InclineDrawnNode, index);
}

static const InclineDrawnEdge *drawn_edge(const Merge *merge, guint index) {
  return &g_array_index(merge->drawing->edges, InclineDrawnEdge, index);
}

static gboolean is_same_box(InclineRect a, InclineRect b) {
  return incline_rect_encloses(incline_rect_grow(a, tolerance), b) &&
         incline_rect_encloses(incline_rect_grow(b, tolerance), a);
}

/* A link may be resolved in the drawing, or still have its "ref$", or be dropped if it leads elsewhere. */
static gboolean is_same_link(const InclineNode *node, const char *drawn) {
  if (!node->href || !drawn)
    return !drawn && (!node->href || node->external);
  const char *dollar = strrchr(drawn, '$');
  g_autofree char *ours = incline_page_stem(node->href, NULL);
  g_autofree char *theirs = incline_page_stem(dollar ? dollar + 1 : drawn, NULL);
  return strcmp(ours, theirs) == 0;
}

static gboolean match_nodes(Merge *merge) {
  guint n_drawn = merge->drawing->nodes->len;
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree InclineRect *boxes = g_new(InclineRect, n_drawn);
  for (guint i = 0; i < n_drawn; i++) {
    boxes[i] = drawn_node(merge, i)->box;
    if (drawn_node(merge, i)->id)
      incline_index_table_set(by_id, drawn_node(merge, i)->id, i);
  }
  g_autoptr(InclineRectIndex) by_position = NULL;
  for (guint i = 0; i < merge->draft->nodes->len; i++) {
    const InclineNode *node = incline_draft_node(merge->draft, i);
    if (!node->id && !by_position)
      by_position = incline_rect_index_new(boxes, n_drawn);
    guint drawn = node->id ? incline_index_table_get(by_id, node->id)
                           : incline_rect_index_nearest(by_position, incline_rect_centre(node->box), 0);
    if (drawn == INCLINE_NONE || merge->node_of[drawn] != INCLINE_NONE ||
        !is_same_link(node, drawn_node(merge, drawn)->href))
      return FALSE;
    merge->node_of[drawn] = i;
    merge->boxes_agree &= node->placed || is_same_box(node->box, boxes[drawn]);
  }
  return TRUE;
}

/* A map leaves out only boxes without a link, and only an old or damaged one does. */
static gboolean has_no_extra_nodes(const Merge *merge) {
  const InclineDraft *draft = merge->draft;
  gboolean strict = draft->lists_every_box && incline_kind_is_about_files(draft->kind);
  for (guint i = 0; i < merge->drawing->nodes->len; i++)
    if (merge->node_of[i] == INCLINE_NONE && (strict || drawn_node(merge, i)->href) && !draft->is_damaged)
      return FALSE;
  return TRUE;
}

static gboolean has_same_title(const Merge *merge) {
  const char *title = merge->drawing->title, *id = merge->draft->map_id;
  return !title || !id || id != merge->draft->root_name || strcmp(title, id) == 0;
}

static gint64 pair_key(guint a, guint b) {
  return (gint64)MIN(a, b) * G_MAXINT + MAX(a, b);
}

/* Compares sums, which need no table: only an adversary makes two sets of edges agree in them. */
static gboolean has_same_edges(const Merge *merge) {
  const InclineDraft *draft = merge->draft;
  if (!draft->has_all_arrows || draft->is_damaged)
    return TRUE;
  guint64 balance = 0;
  for (guint i = 0; i < merge->drawing->edges->len; i++) {
    guint64 key = (guint64)pair_key(merge->node_of[drawn_edge(merge, i)->tail],
                                    merge->node_of[drawn_edge(merge, i)->head]);
    balance += key * key * key;
  }
  for (guint i = 0; i < draft->edges->len; i++) {
    const InclineEdge *edge = &g_array_index(draft->edges, InclineEdge, i);
    guint64 key = (guint64)pair_key(edge->from, edge->to);
    balance -= key * key * key;
  }
  return balance == 0;
}

/* Where the layouts differ, the rows still must not: Graphviz ranks a graph the same on every machine. */
static gboolean has_same_rows(const Merge *merge) {
  for (guint i = 0; i < merge->drawing->edges->len; i++) {
    const InclineDrawnEdge *edge = drawn_edge(merge, i);
    guint tail = merge->node_of[edge->tail], head = merge->node_of[edge->head];
    if (tail == INCLINE_NONE || head == INCLINE_NONE || !incline_kind_is_about_files(merge->draft->kind))
      continue;
    gboolean descends = drawn_node(merge, edge->tail)->box.y1 < drawn_node(merge, edge->head)->box.y0;
    if (descends !=
        (incline_draft_node(merge->draft, tail)->box.y1 < incline_draft_node(merge->draft, head)->box.y0))
      return FALSE;
  }
  return TRUE;
}

static InclineRect rounded(InclineRect box) {
  return (InclineRect){round(box.x0), round(box.y0), round(box.x1), round(box.y1)};
}

static void add_missing_node(Merge *merge, guint index) {
  InclineDraft *draft = merge->draft;
  const InclineDrawnNode *drawn = drawn_node(merge, index);
  gboolean is_root = index == 0 && !drawn->href && draft->root == INCLINE_NONE &&
                     (draft->root_name || incline_kind_is_about_files(draft->kind));
  if (is_root && incline_kind_is_about_files(draft->kind) && drawn->label)
    draft->root_name = incline_draft_keep(draft, drawn->label);
  if (merge->boxes_agree) {
    merge->node_of[index] = incline_draft_add_node(draft, rounded(drawn->box));
    incline_draft_node(draft, merge->node_of[index])->id = incline_draft_keep(draft, drawn->id);
    if (is_root)
      draft->root = merge->node_of[index];
  } else if (is_root) {
    incline_root_box_place(draft);
    merge->node_of[index] = draft->root;
  }
}

static void take_nodes(Merge *merge) {
  InclineDraft *draft = merge->draft;
  for (guint i = 0; i < merge->drawing->nodes->len; i++) {
    if (merge->node_of[i] == INCLINE_NONE)
      add_missing_node(merge, i);
    if (merge->node_of[i] == INCLINE_NONE)
      continue;
    InclineNode *node = incline_draft_node(draft, merge->node_of[i]);
    if (drawn_node(merge, i)->label)
      node->name = incline_draft_keep(draft, drawn_node(merge, i)->label);
    if (g_strcmp0(node->description, node->name) == 0)
      node->description = NULL;
    if (draft->kind != INCLINE_KIND_OTHER && draft->kind != INCLINE_KIND_FOLDERS)
      node->truncated = drawn_node(merge, i)->red ? INCLINE_YES : INCLINE_NO;
    if (merge->node_of[i] == draft->root && !draft->root_name)
      draft->root_name = node->name;
  }
}

static void take_edges(Merge *merge) {
  InclineDraft *draft = merge->draft;
  /* Polygons know the routes that a drawing from another machine does not. */
  if (draft->has_all_arrows && !draft->is_damaged && !merge->boxes_agree)
    return;
  g_array_set_size(draft->edges, 0);
  g_array_set_size(draft->points, 0);
  for (guint i = 0; i < merge->drawing->edges->len; i++) {
    const InclineDrawnEdge *edge = drawn_edge(merge, i);
    guint tail = merge->node_of[edge->tail], head = merge->node_of[edge->head];
    if (tail == INCLINE_NONE || head == INCLINE_NONE)
      continue;
    gboolean reversed = incline_kind_is_about_files(draft->kind) ? draft->kind == INCLINE_KIND_INCLUDED_BY
                                                                 : edge->arrow_at_tail;
    incline_draft_add_edge(draft, reversed ? head : tail, reversed ? tail : head, INCLINE_RECORDED);
    if (!merge->boxes_agree || edge->curve.length == 0)
      continue;
    const InclinePoint *curve = &g_array_index(merge->drawing->points, InclinePoint, edge->curve.start);
    InclinePoint end = curve[reversed ? 0 : edge->curve.length - 1];
    incline_draft_set_route(draft, curve, edge->curve.length, reversed,
                            edge->has_arrow && reversed == edge->arrow_at_tail ? edge->tip : end);
  }
}

gboolean incline_drawing_merge(const InclineDrawing *drawing, InclineDraft *draft, gboolean same_layout) {
  g_autofree guint *node_of = incline_indices_new(drawing->nodes->len);
  Merge merge = {drawing, draft, node_of, TRUE};
  if (!has_same_title(&merge) || !match_nodes(&merge) || !has_no_extra_nodes(&merge) ||
      !has_same_edges(&merge))
    return FALSE;
  if (!merge.boxes_agree && (same_layout || !has_same_rows(&merge)))
    return FALSE;
  if (drawing->edges->len > 0 && drawn_edge(&merge, 0)->has_arrow)
    incline_draft_learn_direction(draft, drawn_edge(&merge, 0)->arrow_at_tail ? INCLINE_IN : INCLINE_OUT);
  take_nodes(&merge);
  take_edges(&merge);
  draft->has_all_arrows = TRUE;
  return TRUE;
}
