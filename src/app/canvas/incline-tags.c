#include "incline-tags.h"

#include "incline-describe.h"
#include "incline-snapshot.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM } Side;

/* Pixels. */
enum {
  TAG_HEIGHT = 20,
  PADDING = 7,
  GAP = 4,
  MARGIN = 12,
  WIDEST_TEXT = 220,
  SEARCH_STEP = 4,
  DEEPEST_INSET = 48,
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
  InclineCanvas *canvas; /* beneath it; borrowed */
  GArray *tags;
  GHashTable *layouts; /* markup → PangoLayout, for the present selection */
};

G_DEFINE_FINAL_TYPE(InclineTags, incline_tags, GTK_TYPE_WIDGET)

/* Of a box that is out of view. */
static Side find_side(InclineRect box, InclineRect view) {
  if (box.x1 < view.x0)
    return SIDE_LEFT;
  if (box.x0 > view.x1)
    return SIDE_RIGHT;
  return box.y1 < view.y0 ? SIDE_TOP : SIDE_BOTTOM;
}

static void find_hidden_neighbours(InclineTags *self, InclineRect view, GArray *found) {
  const InclinePicture *picture = &self->shown->picture;
  const InclineGraph *graph = picture->scene->graph;
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    InclineEdgeList list = incline_graph_edges_of(graph, self->shown->selection.node, direction);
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
      Tag tag = {.node = node,
                 .role = picture->highlight->edge_roles[list.edges[i]],
                 .probable = !incline_edge_is_certain(edge),
                 .side = find_side(box, view),
                 .at = incline_rect_centre(box)};
      /* Named files come before unnamed ones, however far away. */
      tag.distance =
          incline_rect_distance(view, tag.at) + (graph->nodes[node].name ? 0 : INCLINE_MAX_COORDINATE);
      g_array_append_val(found, tag);
    }
  }
}

static void set_text(InclineTags *self, Tag *tag) {
  static const char *const before[] = {"◂ ", "", "▴ ", "▾ "}, *const after[] = {"", " ▸", "", ""};
  g_autofree char *name = tag->more
                              ? incline_describe_count(ngettext("%s more", "%s more", tag->more), tag->more)
                              : g_strdup(incline_scene_get_name(self->shown->picture.scene, tag->node));
  g_autofree char *text = g_strconcat(before[tag->side], name, after[tag->side], NULL);
  /* A probable neighbour is in italics, as in the panel's lists. */
  g_autofree char *markup = g_markup_printf_escaped(tag->probable && !tag->more ? "<i>%s</i>" : "%s", text);
  tag->layout = g_hash_table_lookup(self->layouts, markup);
  if (!tag->layout) {
    tag->layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    pango_layout_set_markup(tag->layout, markup, -1);
    pango_layout_set_ellipsize(tag->layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_width(tag->layout, WIDEST_TEXT * PANGO_SCALE);
    g_hash_table_insert(self->layouts, g_steal_pointer(&markup), tag->layout);
  }
  int width = 0;
  pango_layout_get_pixel_size(tag->layout, &width, NULL);
  tag->rect = (InclineRect){0, 0, width + 2 * PADDING, TAG_HEIGHT};
}

static int compare_distances(gconstpointer left, gconstpointer right) {
  const Tag *a = left, *b = right;
  return a->side != b->side ? INCLINE_COMPARE(a->side, b->side) : INCLINE_COMPARE(a->distance, b->distance);
}

static gboolean is_free(InclineTags *self, InclineRect rect) {
  for (guint i = 0; i < self->tags->len; i++)
    if (incline_rect_overlaps(incline_rect_grow(rect, GAP - 1), g_array_index(self->tags, Tag, i).rect))
      return FALSE;
  return !incline_canvas_has_name_in(self->canvas, incline_rect_grow(rect, 1));
}

/* Adds the tag as near to its box as it can be without covering a name or another tag: at the border if there
 * is room, and else a little farther in. Returns FALSE if there is none. */
static gboolean add_tag(InclineTags *self, Tag tag, InclineRect view) {
  set_text(self, &tag);
  double width = incline_rect_width(tag.rect);
  InclineRect corners = {MARGIN, MARGIN, view.x1 - MARGIN - width, view.y1 - MARGIN - TAG_HEIGHT};
  if (corners.x1 < corners.x0 || corners.y1 < corners.y0)
    return FALSE;
  InclinePoint wish = incline_rect_nearest(
      corners, (InclinePoint){floor(tag.at.x - width / 2), floor(tag.at.y - TAG_HEIGHT / 2.0)});
  gboolean slides_down = tag.side <= SIDE_RIGHT;
  int inward = tag.side == SIDE_LEFT || tag.side == SIDE_TOP ? 1 : -1;
  int step = slides_down ? SEARCH_STEP : 4 * SEARCH_STEP,
      n_steps = 2 * (int)(slides_down ? view.y1 : view.x1) / step;
  for (int inset = 0; inset <= DEEPEST_INSET; inset += TAG_HEIGHT + GAP)
    for (int i = 0; i < n_steps; i++) {
      int slide = (i + 1) / 2 * (i % 2 ? step : -step);
      InclinePoint at = {wish.x + (slides_down ? inward * inset : slide),
                         wish.y + (slides_down ? slide : inward * inset)};
      tag.rect = (InclineRect){at.x, at.y, at.x + width, at.y + TAG_HEIGHT};
      if (incline_rect_distance(corners, at) == 0 && is_free(self, tag.rect)) {
        g_array_append_val(self->tags, tag);
        return TRUE;
      }
    }
  return FALSE;
}

/* `candidates` are those of one side, nearest first. The last tag stands for all that get none. */
static void place_side(InclineTags *self, const Tag *candidates, guint count, InclineRect view) {
  /* Tags must not hide much of a small canvas. */
  const double canvas_area_per_tag = 90000;
  guint most = (guint)CLAMP(view.x1 * view.y1 / canvas_area_per_tag, 2, MAX_PER_SIDE), placed = 0;
  while (placed < (count <= most ? count : most - 1) && add_tag(self, candidates[placed], view))
    placed++;
  while (placed < count) {
    Tag rest = candidates[placed];
    rest.more = count - placed;
    if (add_tag(self, rest, view) || placed == 0)
      return;
    placed--;
    g_array_set_size(self->tags, self->tags->len - 1);
  }
}

static void place_tags(InclineTags *self) {
  g_array_set_size(self->tags, 0);
  if (self->shown->selection.node == INCLINE_NONE || !self->shown->picture.scene ||
      !self->shown->picture.highlight || self->shown->picture.scene->matrix)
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

static void incline_tags_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  InclineTags *self = INCLINE_TAGS(widget);
  place_tags(self);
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
  g_return_val_if_fail(INCLINE_IS_TAGS(self) && rect != NULL, FALSE);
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
  g_array_set_size(self->tags, 0);
  g_hash_table_remove_all(self->layouts);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void incline_tags_set_state(InclineTags *self, InclineViewState *state, InclineCanvas *canvas) {
  g_return_if_fail(INCLINE_IS_TAGS(self) && INCLINE_IS_VIEW_STATE(state) && INCLINE_IS_CANVAS(canvas));
  self->canvas = canvas;
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(gtk_widget_queue_draw), self);
}
