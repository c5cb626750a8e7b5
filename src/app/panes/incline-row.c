#include "incline-row.h"

#include "incline-snapshot.h"
#include "incline-text.h"

/* Pixels. */
enum {
  INDENT = 8,
  GAP = 10,
  NARROWEST_DETAIL = 30,
  NARROWEST_FIGURE = 52,
  WIDEST_FIGURE = 104,
  ROOM_FOR_TEXT = 200
};

struct _InclineRow {
  GtkWidget parent;
  InclineRowContent content;
  gboolean in_view;
};

G_DEFINE_FINAL_TYPE(InclineRow, incline_row, GTK_TYPE_WIDGET)

static PangoLayout *lay_out(GtkWidget *list, const char *text, PangoAttribute *attribute,
                            PangoEllipsizeMode ellipsize, int width) {
  g_autofree char *shortened = incline_text_shorten(text);
  PangoLayout *layout = gtk_widget_create_pango_layout(list, shortened);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  if (attribute)
    pango_attr_list_insert(attributes, attribute);
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_ellipsize(layout, ellipsize);
  pango_layout_set_width(layout, MAX(width, 1) * PANGO_SCALE);
  return layout;
}

static void append_layout(GtkSnapshot *snapshot, PangoLayout *layout, int x, int baseline, GdkRGBA colour) {
  incline_snapshot_append_layout(
      snapshot, layout, (InclinePoint){x, baseline - PANGO_PIXELS(pango_layout_get_baseline(layout))},
      colour);
}

int incline_row_get_figure_width(int row_width, guint n_figures) {
  return CLAMP((row_width - ROOM_FOR_TEXT) / (int)MAX(n_figures, 1), NARROWEST_FIGURE, WIDEST_FIGURE);
}

static void incline_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const float dim = 0.68F;
  InclineRow *self = INCLINE_ROW(widget);
  const InclineRowContent *content = &self->content;
  /* All rows have the list's font, which is then looked up once. */
  GtkWidget *list = gtk_widget_get_parent(widget);
  if (!self->in_view || !content->text)
    return;
  GdkRGBA ink, dim_ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
  dim_ink = (GdkRGBA){ink.red, ink.green, ink.blue, ink.alpha * dim};
  gboolean is_heading = content->style == INCLINE_ROW_HEADING;
  PangoAttribute *emphasis = is_heading ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                             : content->style == INCLINE_ROW_UNSURE_ITEM
                                 ? pango_attr_style_new(PANGO_STYLE_ITALIC)
                                 : NULL;
  int figure_width = incline_row_get_figure_width(gtk_widget_get_width(widget), content->n_figures);
  int x = is_heading ? 0 : INDENT,
      width = gtk_widget_get_width(widget) - (int)content->n_figures * figure_width, text_width = 0,
      text_height = 0;
  g_autoptr(PangoLayout) text = lay_out(list, content->text, emphasis, PANGO_ELLIPSIZE_MIDDLE, width - x);
  pango_layout_get_pixel_size(text, &text_width, &text_height);
  int baseline =
      (gtk_widget_get_height(widget) - text_height) / 2 + PANGO_PIXELS(pango_layout_get_baseline(text));
  append_layout(snapshot, text, x, baseline,
                content->coloured                    ? incline_colour_to_rgba(content->colour, 1)
                : content->style == INCLINE_ROW_NOTE ? dim_ink
                                                     : ink);
  for (guint i = 0; i < content->n_figures; i++) {
    g_autofree char *digits = g_strdup_printf("%'" G_GUINT64_FORMAT, content->figures[i]);
    g_autoptr(PangoLayout) figure =
        lay_out(list, digits, pango_attr_font_features_new("tnum"), PANGO_ELLIPSIZE_NONE, figure_width);
    pango_layout_set_alignment(figure, PANGO_ALIGN_RIGHT);
    append_layout(snapshot, figure, width + (int)i * figure_width, baseline, ink);
  }
  x += text_width + GAP;
  g_autoptr(PangoLayout) remark =
      content->remark ? lay_out(list, content->remark, pango_attr_scale_new(PANGO_SCALE_SMALL),
                                PANGO_ELLIPSIZE_NONE, gtk_widget_get_width(widget))
                      : NULL;
  int remark_width = 0;
  if (remark)
    pango_layout_get_pixel_size(remark, &remark_width, NULL);
  if (remark && remark_width <= width - x) {
    append_layout(snapshot, remark, width - remark_width, baseline, ink);
    width -= remark_width + GAP;
  }
  if (!content->detail || width - x < NARROWEST_DETAIL)
    return;
  g_autoptr(PangoLayout) detail = lay_out(list, content->detail, pango_attr_scale_new(PANGO_SCALE_SMALL),
                                          PANGO_ELLIPSIZE_START, width - x);
  pango_layout_set_alignment(detail, content->n_figures ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT);
  append_layout(snapshot, detail, x, baseline, dim_ink);
}

static void incline_row_finalize(GObject *object) {
  g_free(INCLINE_ROW(object)->content.text);
  g_free(INCLINE_ROW(object)->content.detail);
  g_free(INCLINE_ROW(object)->content.remark);
  G_OBJECT_CLASS(incline_row_parent_class)->finalize(object);
}

static void incline_row_class_init(InclineRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_row_finalize;
  widget_class->snapshot = incline_row_snapshot;
  gtk_widget_class_set_css_name(widget_class, "line");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void incline_row_init(InclineRow *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

void incline_row_set_content(InclineRow *self, InclineRowContent content) {
  g_free(self->content.text);
  g_free(self->content.detail);
  g_free(self->content.remark);
  self->content = content;
  g_autoptr(GString) label = g_string_new(content.text);
  if (content.detail)
    g_string_append(g_string_append(label, ", "), content.detail);
  if (content.remark)
    g_string_append(g_string_append(label, ", "), content.remark);
  for (guint i = 0; i < content.n_figures; i++)
    g_string_append_printf(label, ", %s %" G_GUINT64_FORMAT, _(content.figure_names[i]), content.figures[i]);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label->str, -1);
  gtk_widget_set_can_target(GTK_WIDGET(self), incline_row_is_item(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const InclineRowContent *incline_row_get_content(InclineRow *self) {
  return &self->content;
}

gboolean incline_row_is_item(InclineRow *self) {
  return self->content.style <= INCLINE_ROW_UNSURE_ITEM;
}

void incline_row_set_in_view(InclineRow *self, gboolean in_view) {
  if (in_view && !self->in_view)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->in_view = in_view;
}
