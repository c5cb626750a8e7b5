#include "incline-row.h"

#include "incline-snapshot.h"
#include "incline-text.h"

/* Pixels. */
enum {
  PADDING = 8,
  INDENT = 12,
  EXPANDER_WIDTH = 14,
  BUTTON_WIDTH = 16,
  GAP = 8,
  NARROWEST_DETAIL = 44,
  NARROWEST_TEXT = 110,
  BAR_HEIGHT = 10,
  BAR_FIGURE_WIDTH = 48,
};

/* The opacity of secondary text. */
static const float dim = 0.66F;

/* The scale of secondary text. It is as in the style sheet, so that no further font is loaded. */
static const double small = 0.9;

struct _InclineRow {
  GtkWidget parent;
  GtkWidget *frame;
  InclineRowContent content;
  gboolean is_undrawn;   /* it was out of view when it was last to be drawn */
  gboolean is_shortened; /* some of its words did not fit then */
};

G_DEFINE_FINAL_TYPE(InclineRow, incline_row, GTK_TYPE_WIDGET)

/* One line of a row while it is being drawn, from both ends inwards. */
typedef struct {
  GtkWidget *frame;
  GtkSnapshot *snapshot;
  GdkRGBA ink;
  int left, right, middle, baseline;
} Line;

static GdkRGBA fade(GdkRGBA colour, float opacity) {
  colour.alpha *= opacity;
  return colour;
}

static void add_attribute(PangoLayout *layout, PangoAttribute *attribute) {
  g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(pango_layout_get_attributes(layout));
  attributes = attributes ? attributes : pango_attr_list_new();
  pango_attr_list_insert(attributes, attribute);
  pango_layout_set_attributes(layout, attributes);
}

/* Takes `attribute`, which may be NULL. All rows use the frame's font, which is then looked up once. */
static PangoLayout *lay_out(GtkWidget *frame, const char *text, PangoAttribute *attribute) {
  g_autofree char *shortened = incline_text_shorten(text);
  PangoLayout *layout = gtk_widget_create_pango_layout(frame, shortened);
  if (attribute)
    add_attribute(layout, attribute);
  pango_layout_set_auto_dir(layout, FALSE);
  return layout;
}

static int width_of(PangoLayout *layout) {
  int width = 0;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

static void confine(PangoLayout *layout, int width, PangoEllipsizeMode where) {
  pango_layout_set_ellipsize(layout, where);
  pango_layout_set_width(layout, MAX(width, 1) * PANGO_SCALE);
}

static void draw_at(const Line *line, PangoLayout *layout, int x, GdkRGBA colour) {
  int top = line->baseline - PANGO_PIXELS(pango_layout_get_baseline(layout));
  incline_snapshot_append_layout(line->snapshot, layout, (InclinePoint){x, top}, colour);
}

static void draw_at_right(Line *line, PangoLayout *layout, GdkRGBA colour) {
  draw_at(line, layout, line->right - width_of(layout), colour);
  line->right -= width_of(layout) + GAP;
}

/* Two strokes that meet at the right, turned clockwise by `degrees`. */
static void draw_chevron(const Line *line, int x, float degrees, GdkRGBA colour) {
  gtk_snapshot_save(line->snapshot);
  gtk_snapshot_translate(line->snapshot, &GRAPHENE_POINT_INIT((float)x, (float)line->middle));
  gtk_snapshot_rotate(line->snapshot, degrees + 45);
  gtk_snapshot_append_color(line->snapshot, &colour, &GRAPHENE_RECT_INIT(-4, -2, 6, 1.4F));
  gtk_snapshot_append_color(line->snapshot, &colour, &GRAPHENE_RECT_INIT(0.6F, -0.6F, 1.4F, 4.6F));
  gtk_snapshot_restore(line->snapshot);
}

static void draw_bar(const Line *line, const InclineRowContent *content, float room) {
  GdkRGBA colour = incline_colour_to_rgba(content->colour, 0.8F);
  gtk_snapshot_append_color(line->snapshot, &colour,
                            &GRAPHENE_RECT_INIT((float)line->left, (float)line->middle - BAR_HEIGHT / 2.0F,
                                                MAX(room * (float)content->share, 1), BAR_HEIGHT));
}

static PangoLayout *lay_out_figure(GtkWidget *frame, const InclineRowContent *content) {
  PangoLayout *layout = lay_out(frame, content->figure, pango_attr_font_features_new("tnum"));
  if (content->text || content->has_bar)
    add_attribute(layout, pango_attr_scale_new(small));
  return layout;
}

/* The button looks like an arrow. A tree has enough marks already, so there it shows only under the pointer.
 */
static void draw_button(InclineRow *self, Line *line) {
  gboolean is_hovered = (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_PRELIGHT) != 0;
  GdkRGBA colour = fade(line->ink, is_hovered ? 1 : 0.3F);
  if (is_hovered || self->content.branch == INCLINE_BRANCH_NONE) {
    draw_chevron(line, line->right - 3, 0, colour);
    gtk_snapshot_append_color(
        line->snapshot, &colour,
        &GRAPHENE_RECT_INIT((float)line->right - 10, (float)line->middle - 0.7F, 8, 1.4F));
  }
  line->right -= BUTTON_WIDTH;
}

static void draw_ends(InclineRow *self, Line *line) {
  const InclineRowContent *content = &self->content;
  if (content->branch >= INCLINE_BRANCH_CLOSED)
    draw_chevron(line, line->left - EXPANDER_WIDTH + 4, content->branch == INCLINE_BRANCH_OPEN ? 90 : 0,
                 fade(line->ink, dim));
  if (content->has_bar)
    draw_bar(line, content, (float)MAX(line->right - line->left - BAR_FIGURE_WIDTH, 1));
  if (content->button)
    draw_button(self, line);
}

static int measure_text(const Line *line, const char *text) {
  g_autoptr(PangoLayout) layout = lay_out(line->frame, text, NULL);
  return width_of(layout);
}

/* The figure makes way for a long name, if the row has a second line that is shorter. */
static void draw_figure(const InclineRowContent *content, Line *first, Line *second) {
  g_autoptr(PangoLayout) figure = lay_out_figure(first->frame, content);
  Line *line = first;
  if (content->second_line) {
    int width = measure_text(first, content->text);
    gboolean fits = width + GAP + width_of(figure) <= first->right - first->left;
    if (!fits && measure_text(second, content->second_line) < width)
      line = second;
  }
  gboolean is_dim = content->is_dim || (content->text && !content->button);
  draw_at_right(line, figure, fade(line->ink, is_dim ? dim : 1));
}

static PangoLayout *lay_out_name(const Line *line, const InclineRowContent *content, const char *text) {
  PangoLayout *layout = lay_out(line->frame, text, NULL);
  if (content->style == INCLINE_ROW_HEADING)
    add_attribute(layout, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (content->is_unsure)
    add_attribute(layout, pango_attr_style_new(PANGO_STYLE_ITALIC));
  if (content->is_struck)
    add_attribute(layout, pango_attr_strikethrough_new(TRUE));
  confine(layout, line->right - line->left, PANGO_ELLIPSIZE_MIDDLE);
  return layout;
}

/* A path loses whole folders at its start, and other text its end. Returns whether all of it fitted. */
static gboolean draw_detail(const Line *line, const char *detail) {
  /* Each try lays the text out again, so a deep path goes straight to its last folder after a few. */
  enum { MOST_TRIES = 4 };
  int room = line->right - line->left;
  if (room < NARROWEST_DETAIL)
    return FALSE;
  g_autoptr(PangoLayout) layout = lay_out(line->frame, detail, pango_attr_scale_new(small));
  gboolean fits = width_of(layout) <= room;
  const char *rest = detail;
  for (int tries = 1; width_of(layout) > room && rest[0] && strchr(rest + 1, '/'); tries++) {
    rest = tries < MOST_TRIES ? strchr(rest + 1, '/') : strrchr(rest, '/');
    g_autofree char *end = g_strconcat("…", rest, NULL);
    g_autofree char *shortened = incline_text_shorten(end);
    pango_layout_set_text(layout, shortened, -1);
  }
  if (width_of(layout) > room && rest != detail)
    return FALSE;
  confine(layout, room, PANGO_ELLIPSIZE_END);
  draw_at(line, layout, line->left, fade(line->ink, dim));
  return fits;
}

static void draw_text(InclineRow *self, Line line) {
  const InclineRowContent *content = &self->content;
  g_autoptr(PangoLayout) text = lay_out_name(&line, content, content->text);
  self->is_shortened = pango_layout_is_ellipsized(text);
  gboolean is_dim = content->style == INCLINE_ROW_NOTE || content->is_dim || content->is_struck;
  draw_at(&line, text, line.left, fade(line.ink, is_dim ? dim : 1));
  line.left += width_of(text) + GAP;
  if (content->remark) {
    g_autoptr(PangoLayout) remark = lay_out(line.frame, content->remark, pango_attr_scale_new(small));
    if (width_of(remark) <= line.right - line.left)
      draw_at_right(&line, remark, fade(line.ink, dim));
    else
      self->is_shortened = TRUE;
  }
  if (content->detail)
    self->is_shortened |= !draw_detail(&line, content->detail);
}

static int measure_line(GtkWidget *frame, int *ascent) {
  PangoFontMetrics *metrics = pango_context_get_metrics(gtk_widget_get_pango_context(frame), NULL, NULL);
  int height =
      PANGO_PIXELS_CEIL(pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics));
  if (ascent)
    *ascent = PANGO_PIXELS(pango_font_metrics_get_ascent(metrics));
  pango_font_metrics_unref(metrics);
  return height;
}

int incline_row_measure_height(GtkWidget *frame) {
  return measure_line(frame, NULL) + PADDING;
}

/* A deep tree stops indenting before the names run out of room. */
static int find_text_start(InclineRow *self) {
  if (self->content.branch == INCLINE_BRANCH_NONE)
    return 0;
  int room = gtk_widget_get_width(GTK_WIDGET(self)) - EXPANDER_WIDTH - NARROWEST_TEXT;
  return MIN((int)self->content.depth * INDENT, MAX(room, 0)) + EXPANDER_WIDTH;
}

static gboolean is_in_view(InclineRow *self) {
  graphene_point_t top;
  return gtk_widget_compute_point(GTK_WIDGET(self), self->frame, &GRAPHENE_POINT_INIT(0, 0), &top) &&
         top.y < (float)gtk_widget_get_height(self->frame) &&
         top.y > (float)-gtk_widget_get_height(GTK_WIDGET(self));
}

static void incline_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  InclineRow *self = INCLINE_ROW(widget);
  const InclineRowContent *content = &self->content;
  self->is_undrawn = !is_in_view(self);
  if (self->is_undrawn)
    return;
  int ascent = 0, height = measure_line(self->frame, &ascent);
  int top = (gtk_widget_get_height(widget) - (content->second_line ? 2 : 1) * height) / 2;
  Line line = {.frame = self->frame,
               .snapshot = snapshot,
               .left = find_text_start(self),
               .right = gtk_widget_get_width(widget),
               .middle = top + height / 2,
               .baseline = top + ascent};
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &line.ink);
  Line below = line;
  below.baseline += height;
  draw_ends(self, &line);
  if (content->figure)
    draw_figure(content, &line, &below);
  if (content->text)
    draw_text(self, line);
  if (content->second_line) {
    g_autoptr(PangoLayout) second = lay_out_name(&below, content, content->second_line);
    draw_at(&below, second, below.left, fade(below.ink, content->is_struck ? dim : 1));
    self->is_shortened |= pango_layout_is_ellipsized(second);
  }
}

static void incline_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                int *natural, int *minimum_baseline, int *natural_baseline) {
  InclineRow *self = INCLINE_ROW(widget);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = (self->content.second_line ? 2 : 1) * measure_line(self->frame, NULL) + PADDING;
  else
    *minimum = 0;
  *natural = *minimum;
}

static void incline_row_state_flags_changed(GtkWidget *widget, GtkStateFlags before) {
  if (INCLINE_ROW(widget)->content.button)
    gtk_widget_queue_draw(widget);
  GTK_WIDGET_CLASS(incline_row_parent_class)->state_flags_changed(widget, before);
}

static void content_clear(InclineRowContent *content) {
  g_free(content->text);
  g_free(content->detail);
  g_free(content->remark);
  g_free(content->figure);
  g_free(content->second_line);
  g_free(content->meaning);
}

static void incline_row_finalize(GObject *object) {
  content_clear(&INCLINE_ROW(object)->content);
  G_OBJECT_CLASS(incline_row_parent_class)->finalize(object);
}

static void incline_row_class_init(InclineRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_row_finalize;
  widget_class->snapshot = incline_row_snapshot;
  widget_class->measure = incline_row_measure;
  widget_class->state_flags_changed = incline_row_state_flags_changed;
  gtk_widget_class_set_css_name(widget_class, "line");
}

static void incline_row_init(InclineRow *self) {
}

InclineRow *incline_row_new(GtkWidget *frame, GtkAccessibleRole role) {
  g_return_val_if_fail(GTK_IS_WIDGET(frame), NULL);
  InclineRow *self = g_object_new(INCLINE_TYPE_ROW, "accessible-role", role, NULL);
  self->frame = frame;
  return self;
}

static void set_css_class(GtkWidget *widget, const char *name, gboolean wanted) {
  if (wanted)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

void incline_row_set_content(InclineRow *self, InclineRowContent content) {
  g_return_if_fail(INCLINE_IS_ROW(self));
  GtkWidget *widget = GTK_WIDGET(self);
  InclineRowContent before = self->content;
  self->content = content;
  if (content.is_current != before.is_current)
    set_css_class(widget, "current", content.is_current);
  if ((content.style == INCLINE_ROW_ITEM) != (before.style == INCLINE_ROW_ITEM))
    set_css_class(widget, "inert", content.style != INCLINE_ROW_ITEM);
  if (!content.second_line != !before.second_line)
    gtk_widget_queue_resize(widget);
  gtk_widget_queue_draw(widget);
  content_clear(&before);
}

const InclineRowContent *incline_row_get_content(InclineRow *self) {
  g_return_val_if_fail(INCLINE_IS_ROW(self), NULL);
  return &self->content;
}

char *incline_row_speak(InclineRow *self) {
  g_return_val_if_fail(INCLINE_IS_ROW(self), NULL);
  const InclineRowContent *content = &self->content;
  const char *parts[] = {content->text, content->detail, content->second_line, content->remark,
                         content->meaning ? content->meaning : content->figure};
  GString *words = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    if (parts[i] && parts[i][0])
      g_string_append(g_string_append(words, words->len ? ", " : ""), parts[i]);
  return g_string_free(words, FALSE);
}

InclineRowPart incline_row_find_part(InclineRow *self, double x) {
  g_return_val_if_fail(INCLINE_IS_ROW(self), INCLINE_PART_TEXT);
  const InclineRowContent *content = &self->content;
  if (content->branch >= INCLINE_BRANCH_CLOSED && x < find_text_start(self))
    return INCLINE_PART_EXPANDER;
  if (!content->button)
    return INCLINE_PART_TEXT;
  g_autoptr(PangoLayout) figure = content->figure ? lay_out_figure(self->frame, content) : NULL;
  int width = BUTTON_WIDTH + GAP / 2 + (figure ? width_of(figure) : 0);
  return x >= gtk_widget_get_width(GTK_WIDGET(self)) - width ? INCLINE_PART_BUTTON : INCLINE_PART_TEXT;
}

char *incline_row_get_tooltip(InclineRow *self, InclineRowPart part) {
  g_return_val_if_fail(INCLINE_IS_ROW(self), NULL);
  const InclineRowContent *content = &self->content;
  if (part == INCLINE_PART_BUTTON)
    return g_strdup(content->button);
  /* A cell that holds only a figure is explained by its column's heading. */
  if (!content->text)
    return NULL;
  if (!self->is_shortened)
    return g_strdup(content->meaning);
  g_autofree char *words = incline_row_speak(self);
  return incline_text_shorten(words);
}

void incline_row_catch_up(InclineRow *self) {
  g_return_if_fail(INCLINE_IS_ROW(self));
  if (self->is_undrawn && is_in_view(self))
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
