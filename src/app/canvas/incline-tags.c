#include "incline-tags.h"

#include "incline-describe.h"
#include "incline-minimap.h"
#include "incline-snapshot.h"
#include "incline-text.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_NONE } Side;

/* Pixels. The controls are the minimap and the zoom buttons, in the bottom corners. */
enum {
  TAG_HEIGHT = 20,
  PADDING = 7,
  GAP = 4,
  MARGIN = 8,
  WIDEST_TEXT = 220,
  CONTROLS_HEIGHT = 56,
  MAX_PER_SIDE = 6
};

typedef struct {
  guint node;
  InclineRole role;
  gboolean probable;
  Side side;
  InclinePoint at; /* the middle of its box, on the canvas */
  double distance;
  guint more;          /* if not 0, it stands for so many neighbours, of which `node` is the nearest */
  PangoLayout *layout; /* owned by the cache */
  InclineRect rect;
} Tag;

struct _InclineTags {
  GtkWidget parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  GArray *tags;
  GHashTable *layouts; /* text → PangoLayout, for the present selection */
};

G_DEFINE_FINAL_TYPE(InclineTags, incline_tags, GTK_TYPE_WIDGET)

static void find_hidden_neighbours(InclineTags *self, InclineRect view, GArray *found) {
  const InclinePicture *picture = &self->shown->picture;
  const InclineGraph *graph = picture->scene->graph;
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    InclineEdgeList list = incline_graph_edges_of(graph, self->shown->selected, direction);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &graph->edges[list.edges[i]];
      guint node = incline_edge_end(edge, direction);
      /* In a cycle of two, the other box is on both lists. */
      if (picture->highlight->edge_roles[list.edges[i]] == INCLINE_ROLE_NONE ||
          !incline_picture_shows_node(picture, node) ||
          (direction == INCLINE_IN && incline_graph_find_edge(graph, edge->to, edge->from) != INCLINE_NONE))
        continue;
      InclineRect box = incline_viewport_to_canvas(self->shown->viewport, picture->scene->boxes[node]);
      if (incline_rect_overlaps(view, box))
        continue;
      Side side = box.x1 < 0         ? SIDE_LEFT
                  : box.x0 > view.x1 ? SIDE_RIGHT
                  : box.y1 < 0       ? SIDE_TOP
                                     : SIDE_BOTTOM;
      Tag tag = {node, picture->highlight->edge_roles[list.edges[i]], !incline_edge_is_certain(edge), side,
                 incline_rect_centre(box)};
      /* Named files come before unnamed ones, however far away. */
      tag.distance =
          incline_rect_distance(view, tag.at) + (graph->nodes[node].name ? 0 : INCLINE_MAX_COORDINATE);
      g_array_append_val(found, tag);
    }
  }
}

static void set_text(InclineTags *self, Tag *tag) {
  static const char *const before[] = {"◂ ", "", "▴ ", "▾ ", ""}, *const after[] = {"", " ▸", "", "", ""};
  g_autofree char *name = tag->more ? g_strdup_printf(ngettext("%u more", "%u more", tag->more), tag->more)
                                    : incline_describe_name(self->shown->document->graph, tag->node, FALSE);
  g_autofree char *shortened = incline_text_shorten(name);
  g_autofree char *text = g_strconcat(before[tag->side], shortened, tag->probable && !tag->more ? " ?" : "",
                                      after[tag->side], NULL);
  tag->layout = g_hash_table_lookup(self->layouts, text);
  if (!tag->layout) {
    tag->layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    pango_layout_set_ellipsize(tag->layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_width(tag->layout, WIDEST_TEXT * PANGO_SCALE);
    g_hash_table_insert(self->layouts, g_steal_pointer(&text), tag->layout);
  }
  int width = 0;
  pango_layout_get_pixel_size(tag->layout, &width, NULL);
  tag->rect = (InclineRect){0, 0, width + 2 * PADDING, TAG_HEIGHT};
}

static int compare_distances(gconstpointer left, gconstpointer right) {
  const Tag *a = left, *b = right;
  return a->side != b->side ? INCLINE_COMPARE(a->side, b->side) : INCLINE_COMPARE(a->distance, b->distance);
}

static double along(const Tag *tag) {
  return tag->more ? INFINITY : tag->side <= SIDE_RIGHT ? tag->at.y : tag->at.x;
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer unused) {
  return INCLINE_COMPARE(along(a), along(b));
}

static double extent(const Tag *tag) {
  return GAP + (tag->side <= SIDE_RIGHT ? TAG_HEIGHT : incline_rect_width(tag->rect));
}

static void move_tag(Tag *tag, double start, InclineRect view) {
  double width = incline_rect_width(tag->rect);
  double x = tag->side == SIDE_LEFT    ? MARGIN
             : tag->side == SIDE_RIGHT ? view.x1 - MARGIN - width
                                       : floor(start);
  double y = tag->side == SIDE_TOP      ? MARGIN
             : tag->side == SIDE_BOTTOM ? view.y1 - CONTROLS_HEIGHT - TAG_HEIGHT
                                        : floor(start);
  tag->rect = (InclineRect){x, y, x + width, y + TAG_HEIGHT};
}

static gboolean covers_lit_box(InclineTags *self, const Tag *tag) {
  const InclinePicture *picture = &self->shown->picture;
  InclinePoint corners[] = {
      incline_viewport_to_map(self->shown->viewport, tag->rect.x0 - GAP, tag->rect.y0 - GAP),
      incline_viewport_to_map(self->shown->viewport, tag->rect.x1 + GAP, tag->rect.y1 + GAP)};
  g_autoptr(GArray) nodes =
      incline_rect_index_query(picture->scene->box_index, incline_rect_around(corners, 2));
  for (guint i = 0; i < nodes->len; i++)
    if (picture->highlight->node_roles[g_array_index(nodes, guint, i)] != INCLINE_ROLE_NONE)
      return TRUE;
  return FALSE;
}

/* Puts each tag as near to its box as it can be without covering another tag or, if there is room, a box that
 * is lit. */
static void spread(InclineTags *self, Tag *tags, guint count, double low, double high, InclineRect view) {
  g_qsort_with_data(tags, (int)count, sizeof *tags, compare_places, NULL);
  double starts[MAX_PER_SIDE], earliest[MAX_PER_SIDE], next = low;
  for (guint i = 0; i < count; i++) {
    earliest[i] = i == 0 ? low : earliest[i - 1] + extent(&tags[i - 1]);
    starts[i] = tags[i].more ? next : MAX(next, along(&tags[i]) - extent(&tags[i]) / 2);
    next = starts[i] + extent(&tags[i]);
  }
  for (guint i = count; i-- > 0;) {
    double wanted = MIN(starts[i], high - extent(&tags[i]));
    high = wanted;
    for (move_tag(&tags[i], high, view); covers_lit_box(self, &tags[i]) && high >= earliest[i];)
      move_tag(&tags[i], high -= MARGIN, view);
    high = high >= earliest[i] ? high : wanted;
    move_tag(&tags[i], high, view);
  }
}

/* `candidates` are those of one side, nearest first. */
static void place_side(InclineTags *self, Tag *candidates, guint count, InclineRect view) {
  Side side = candidates->side;
  double low = side <= SIDE_RIGHT ? MARGIN + TAG_HEIGHT + GAP
               : side == SIDE_TOP ? MARGIN
                                  : MIN(INCLINE_MINIMAP_WIDTH + 3 * MARGIN, view.x1 / 2);
  double high = side == SIDE_LEFT    ? view.y1 - INCLINE_MINIMAP_HEIGHT - 3 * MARGIN
                : side == SIDE_RIGHT ? view.y1 - CONTROLS_HEIGHT - TAG_HEIGHT
                                     : view.x1 - MARGIN;
  /* Tags must not hide much of a small canvas. */
  const double canvas_area_per_tag = 90000;
  guint most = (guint)CLAMP(view.x1 * view.y1 / canvas_area_per_tag, 2, MAX_PER_SIDE);
  double room = high - low;
  guint placed = 0;
  for (; placed < MIN(count, most); placed++) {
    set_text(self, &candidates[placed]);
    room -= extent(&candidates[placed]);
    if (room < 0 && placed > 0)
      break;
  }
  if (placed < count) {
    candidates[placed - 1].more = count - placed + 1;
    set_text(self, &candidates[placed - 1]);
  }
  spread(self, candidates, placed, low, high, view);
  g_array_append_vals(self->tags, candidates, placed);
}

static void place_tags(InclineTags *self) {
  g_array_set_size(self->tags, 0);
  if (self->shown->selected == INCLINE_NONE)
    return;
  InclineRect view = {0, 0, gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Tag));
  find_hidden_neighbours(self, view, found);
  g_array_sort(found, compare_distances);
  Tag *all = (Tag *)found->data;
  for (guint first = 0, end = 0; first < found->len; first = end) {
    while (end < found->len && all[end].side == all[first].side)
      end++;
    place_side(self, all + first, end - first, view);
  }
}

static void snapshot_tag(InclineTags *self, GtkSnapshot *snapshot, const Tag *tag) {
  const InclinePicture *picture = &self->shown->picture;
  const InclineBoxColours *colours =
      tag->more ? &picture->palette->root : incline_picture_get_role_colours(picture, tag->role);
  graphene_rect_t bounds = incline_rect_to_graphene(tag->rect);
  GskRoundedRect pill;
  gsk_rounded_rect_init_from_rect(&pill, &bounds, TAG_HEIGHT / 2.0F);
  /* Solid, so that a tag is not taken for a box. */
  GdkRGBA fill = incline_colour_to_rgba(colours->border, 1),
          ink = incline_colour_to_rgba(picture->palette->background, 1);
  gtk_snapshot_push_rounded_clip(snapshot, &pill);
  gtk_snapshot_append_color(snapshot, &fill, &bounds);
  gtk_snapshot_pop(snapshot);
  int height = 0;
  pango_layout_get_pixel_size(tag->layout, NULL, &height);
  incline_snapshot_append_layout(
      snapshot, tag->layout,
      (InclinePoint){tag->rect.x0 + PADDING, tag->rect.y0 + floor((TAG_HEIGHT - height) / 2.0)}, ink);
}

/* Names the selection while its box is too small to read. Clicks pass through it. */
static void snapshot_callout(InclineTags *self, GtkSnapshot *snapshot) {
  const InclineShown *shown = self->shown;
  if (shown->selected == INCLINE_NONE || incline_viewport_is_legible(shown->viewport) ||
      !incline_scene_shows(shown->picture.scene, shown->selected))
    return;
  InclineRect box = incline_viewport_to_canvas(shown->viewport, shown->picture.scene->boxes[shown->selected]);
  Tag tag = {shown->selected, INCLINE_ROLE_SELECTED, .side = SIDE_NONE};
  set_text(self, &tag);
  double width = incline_rect_width(tag.rect), x = floor(incline_rect_centre(box).x - width / 2),
         y = floor(box.y0) - GAP - TAG_HEIGHT;
  tag.rect = (InclineRect){x, y, x + width, y + TAG_HEIGHT};
  snapshot_tag(self, snapshot, &tag);
}

static void incline_tags_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  InclineTags *self = INCLINE_TAGS(widget);
  place_tags(self);
  snapshot_callout(self, snapshot);
  for (guint i = 0; i < self->tags->len; i++)
    snapshot_tag(self, snapshot, &g_array_index(self->tags, Tag, i));
}

static guint find_node_at(InclineTags *self, double x, double y) {
  for (guint i = self->tags->len; i-- > 0;)
    if (incline_rect_distance(g_array_index(self->tags, Tag, i).rect, (InclinePoint){x, y}) == 0)
      return g_array_index(self->tags, Tag, i).node;
  return INCLINE_NONE;
}

gboolean incline_tags_locate(InclineTags *self, guint node, InclineRect *rect) {
  for (guint i = 0; i < self->tags->len; i++)
    if (g_array_index(self->tags, Tag, i).node == node) {
      *rect = g_array_index(self->tags, Tag, i).rect;
      return TRUE;
    }
  return FALSE;
}

/* Between the tags, the pointer belongs to the canvas. */
static gboolean incline_tags_contains(GtkWidget *widget, double x, double y) {
  return find_node_at(INCLINE_TAGS(widget), x, y) != INCLINE_NONE;
}

static void on_released(InclineTags *self, int n_presses, double x, double y) {
  guint node = find_node_at(self, x, y);
  if (node != INCLINE_NONE)
    incline_view_state_select(self->state, node, INCLINE_SELECT_REVEAL);
}

static void incline_tags_finalize(GObject *object) {
  g_array_unref(INCLINE_TAGS(object)->tags);
  g_hash_table_unref(INCLINE_TAGS(object)->layouts);
  G_OBJECT_CLASS(incline_tags_parent_class)->finalize(object);
}

static void incline_tags_class_init(InclineTagsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_tags_finalize;
  widget_class->snapshot = incline_tags_snapshot;
  widget_class->contains = incline_tags_contains;
  gtk_widget_class_set_css_name(widget_class, "tags");
  /* The panel lists the same neighbours. */
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void incline_tags_init(InclineTags *self) {
  self->tags = g_array_new(FALSE, FALSE, sizeof(Tag));
  self->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
  gtk_widget_add_controller(
      GTK_WIDGET(self),
      g_object_connect(gtk_gesture_click_new(), "swapped-signal::released", on_released, self, NULL));
}

static void on_state_changed(InclineTags *self, InclineChange changes) {
  if (changes == INCLINE_CHANGE_HOVER)
    return;
  g_array_set_size(self->tags, 0);
  g_hash_table_remove_all(self->layouts);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void incline_tags_set_state(InclineTags *self, InclineViewState *state) {
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(gtk_widget_queue_draw), self);
}
