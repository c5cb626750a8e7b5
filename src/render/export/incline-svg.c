/* Styles are plain attributes rather than classes, which not every editor and slide program reads. Only the
 * live layer, which is for browsers, has classes. */
#include "incline-svg.h"

enum { BUFFER_BYTES = 1 << 16 };

struct InclineSvg {
  InclinePlotter plotter;
  GString *out;
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
  guint n_clips;
  gboolean is_clipped;
};

/* Lengths are written in hundredths of a pixel. */
static gint64 to_hundredths(double value) {
  return llround(value * 100);
}

static void add_hundredths(GString *out, gint64 value) {
  char digits[24], *end = digits + sizeof digits, *first = end;
  guint64 rest = (guint64)ABS(value);
  for (int place = 0; place < 2; place++, rest /= 10)
    if (rest % 10 || first < end)
      *--first = (char)('0' + rest % 10);
  if (first < end)
    *--first = '.';
  for (; rest > 0 || first == end; rest /= 10)
    *--first = (char)('0' + rest % 10);
  if (value < 0)
    *--first = '-';
  g_string_append_len(out, first, end - first);
}

static void begin_attribute(GString *out, const char *name) {
  g_string_append(g_string_append(g_string_append_c(out, ' '), name), "=\"");
}

static void add_number(GString *out, const char *name, double value) {
  begin_attribute(out, name);
  add_hundredths(out, to_hundredths(value));
  g_string_append_c(out, '"');
}

static void add_colour(GString *out, const char *name, InclineColour colour) {
  begin_attribute(out, name);
  g_string_append_c(out, '#');
  for (int shift = 20; shift >= 0; shift -= 4)
    g_string_append_c(out, "0123456789abcdef"[colour >> shift & 0xf]);
  g_string_append_c(out, '"');
}

static void add_fill(GString *out, InclineColour colour, double opacity) {
  add_colour(out, "fill", colour);
  if (opacity < 1)
    add_number(out, "fill-opacity", opacity);
}

static void add_stroke(GString *out, InclineColour colour, double width) {
  add_colour(out, "stroke", colour);
  if (width != 1)
    add_number(out, "stroke-width", width);
}

static void add_step(GString *out, InclinePoint from, InclinePoint to, char separator) {
  g_string_append_c(out, separator);
  add_hundredths(out, to_hundredths(to.x) - to_hundredths(from.x));
  g_string_append_c(out, ' ');
  add_hundredths(out, to_hundredths(to.y) - to_hundredths(from.y));
}

static void begin_rect(GString *out, InclineRect rect, double radius) {
  g_string_append(out, "<rect");
  add_number(out, "x", rect.x0);
  add_number(out, "y", rect.y0);
  add_number(out, "width", incline_rect_width(rect));
  add_number(out, "height", incline_rect_height(rect));
  if (radius > 0)
    add_number(out, "rx", MIN(radius, MIN(incline_rect_width(rect), incline_rect_height(rect)) / 2));
}

/* Whatever XML cannot hold is replaced. A break hint would keep a search from finding the name. */
static void add_text(GString *out, const char *text) {
  const gunichar break_hint = 0x200b, replacement = 0xfffd;
  for (const char *p = text; *p; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);
    if (c == '<')
      g_string_append(out, "&lt;");
    else if (c == '>')
      g_string_append(out, "&gt;");
    else if (c == '&')
      g_string_append(out, "&amp;");
    else if (c != break_hint)
      g_string_append_unichar(out, c < ' ' || c == 0xfffe || c == 0xffff ? replacement : c);
  }
}

static void flush(InclineSvg *self) {
  if (!self->error)
    g_output_stream_write_all(self->stream, self->out->str, self->out->len, NULL, self->cancellable,
                              &self->error);
  g_string_truncate(self->out, 0);
}

static void end_element(InclineSvg *self, const char *end) {
  g_string_append(self->out, end);
  if (self->out->len >= BUFFER_BYTES)
    flush(self);
}

static void add_piece(GString *out, const InclinePoint piece[4]) {
  if (incline_point_distance(piece[0], piece[1]) == 0 && incline_point_distance(piece[2], piece[3]) == 0) {
    add_step(out, piece[0], piece[3], 'l');
    return;
  }
  for (int i = 1; i <= 3; i++)
    add_step(out, piece[0], piece[i], i == 1 ? 'c' : ' ');
}

static void plot_curve(InclinePlotter *plotter, const InclinePoint *points, guint n_points,
                       const InclineStroke *stroke) {
  InclineSvg *self = (InclineSvg *)plotter;
  GString *out = g_string_append(self->out, "<path d=\"");
  add_step(out, (InclinePoint){0}, points[0], 'M');
  for (const InclinePoint *p = points; p + 3 < points + n_points; p += 3)
    add_piece(out, p);
  g_string_append_c(out, '"');
  add_stroke(out, stroke->colour, stroke->width);
  if (stroke->opacity < 1)
    add_number(out, "stroke-opacity", stroke->opacity);
  if (stroke->dash > 0) {
    g_string_append(out, " stroke-dasharray=");
    add_step(out, (InclinePoint){0}, (InclinePoint){stroke->dash, stroke->gap}, '"');
    g_string_append_c(out, '"');
  }
  end_element(self, "/>\n");
}

static void plot_polygon(InclinePlotter *plotter, const InclinePoint *points, guint n_points,
                         InclineColour colour, double opacity) {
  InclineSvg *self = (InclineSvg *)plotter;
  GString *out = g_string_append(self->out, "<path d=\"");
  for (guint i = 0; i < n_points; i++)
    add_step(out, i ? points[i - 1] : (InclinePoint){0}, points[i], i ? 'l' : 'M');
  add_fill(g_string_append(out, "z\""), colour, opacity);
  end_element(self, "/>\n");
}

static void plot_rect(InclinePlotter *plotter, InclineRect rect, double radius, InclineColour colour,
                      double opacity) {
  InclineSvg *self = (InclineSvg *)plotter;
  if (rect.x1 <= rect.x0 || rect.y1 <= rect.y0)
    return;
  begin_rect(self->out, rect, radius);
  add_fill(self->out, colour, opacity);
  end_element(self, "/>\n");
}

static void plot_box(InclinePlotter *plotter, InclineRect rect, double radius, InclineColour fill,
                     InclineColour border, double border_width) {
  InclineSvg *self = (InclineSvg *)plotter;
  if (MIN(incline_rect_width(rect), incline_rect_height(rect)) <= 2 * border_width) {
    plot_rect(plotter, rect, radius, border, 1);
    return;
  }
  begin_rect(self->out, incline_rect_grow(rect, -border_width / 2), radius - border_width / 2);
  add_fill(self->out, fill, 1);
  add_stroke(self->out, border, border_width);
  end_element(self, "/>\n");
}

static void add_font(GString *out, const InclineLabel *label, double scale) {
  double size = incline_label_get_size(label) * scale;
  if (size != INCLINE_LABEL_SIZE)
    add_number(out, "font-size", size);
  if (incline_label_get_style(label) == INCLINE_LABEL_PLACEHOLDER)
    g_string_append(out, " font-style=\"italic\"");
  else if (incline_label_get_style(label) == INCLINE_LABEL_HEADING)
    g_string_append(out, " font-weight=\"bold\"");
}

/* Each line is anchored by its middle, so that it stays in its box when it is edited or the font differs. */
static void plot_text(InclinePlotter *plotter, const InclineLabel *label, InclinePoint centre, double scale,
                      InclineColour colour, InclineColour folder_colour) {
  InclineSvg *self = (InclineSvg *)plotter;
  GString *out = self->out;
  guint count = 0;
  const InclineLabelSpan *spans = incline_label_get_spans(label, &count);
  for (guint first = 0, end = 0; first < count; first = end) {
    double left = INFINITY, right = -INFINITY;
    for (; end < count && spans[end].y == spans[first].y; end++) {
      left = MIN(left, spans[end].x);
      right = MAX(right, spans[end].x + spans[end].width);
    }
    g_string_append(out, "<text");
    add_number(out, "x", centre.x + (left + right) / 2 * scale);
    add_number(out, "y", centre.y + spans[first].y * scale);
    add_fill(out, colour, 1);
    add_font(out, label, scale);
    g_string_append_c(out, '>');
    for (const InclineLabelSpan *span = spans + first; span < spans + end; span++) {
      if (span->is_folder) {
        add_fill(g_string_append(out, "<tspan"), folder_colour, 1);
        g_string_append_c(out, '>');
      }
      add_text(out, span->text);
      g_string_append(out, span->is_folder ? "</tspan>" : "");
    }
    end_element(self, "</text>\n");
  }
}

static void plot_slanted_text(InclinePlotter *plotter, const InclineLabel *label, InclinePoint centre,
                              double scale, double angle, InclineColour colour, InclineColour folder_colour) {
  const double half_turn = 180;
  InclineSvg *self = (InclineSvg *)plotter;
  const double numbers[] = {-angle / G_PI * half_turn, centre.x, centre.y};
  g_string_append(self->out, "<g transform=\"rotate(");
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
    add_hundredths(g_string_append(self->out, i > 0 ? " " : ""), to_hundredths(numbers[i]));
  g_string_append(self->out, ")\">");
  plot_text(plotter, label, centre, scale, colour, folder_colour);
  end_element(self, "</g>\n");
}

static void begin_group(InclinePlotter *plotter, double opacity) {
  InclineSvg *self = (InclineSvg *)plotter;
  add_number(g_string_append(self->out, "<g"), "opacity", opacity);
  end_element(self, ">\n");
}

static void end_group(InclinePlotter *plotter, double opacity) {
  end_element((InclineSvg *)plotter, "</g>\n");
}

static void clip(InclinePlotter *plotter, const InclineRect *rect) {
  InclineSvg *self = (InclineSvg *)plotter;
  g_string_append(self->out, self->is_clipped ? "</g>\n" : "");
  self->is_clipped = rect != NULL;
  if (!rect)
    return;
  g_string_append_printf(self->out, "<clipPath id=\"clip%u\">", ++self->n_clips);
  begin_rect(self->out, *rect, 0);
  g_string_append_printf(self->out, "/></clipPath>\n<g clip-path=\"url(#clip%u)\">\n", self->n_clips);
}

/* An attribute hides the layer, and a rule that only browsers apply shows it. A transparent filling, unlike
 * none, catches the pointer. */
void incline_svg_begin_live_layer(InclineSvg *self, InclineRect area) {
  g_string_append(self->out,
                  "<style>@media screen{.incline-live,.incline-box:hover>.incline-lit{display:inline}"
                  ".incline-lit{pointer-events:none}}"
                  "</style>\n<g class=\"incline-live\" display=\"none\" fill=\"transparent\">\n");
  clip(&self->plotter, &area);
}

void incline_svg_end_live_layer(InclineSvg *self) {
  clip(&self->plotter, NULL);
  end_element(self, "</g>\n");
}

void incline_svg_begin_hover(InclineSvg *self, InclineRect rect, const char *tooltip) {
  add_text(g_string_append(self->out, "<g class=\"incline-box\"><title>"), tooltip);
  begin_rect(g_string_append(self->out, "</title>"), rect, 0);
  end_element(self, "/><g class=\"incline-lit\" display=\"none\">\n");
}

void incline_svg_end_hover(InclineSvg *self) {
  end_element(self, "</g></g>\n");
}

static void add_outline(GString *out, InclineRect rect) {
  add_step(out, (InclinePoint){0}, (InclinePoint){rect.x0, rect.y0}, 'M');
  add_hundredths(g_string_append_c(out, 'H'), to_hundredths(rect.x1));
  add_hundredths(g_string_append_c(out, 'V'), to_hundredths(rect.y1));
  add_hundredths(g_string_append_c(out, 'H'), to_hundredths(rect.x0));
  g_string_append_c(out, 'z');
}

void incline_svg_add_veil(InclineSvg *self, InclineRect area, const GArray *holes, InclineColour colour,
                          double opacity) {
  add_outline(g_string_append(self->out, "<path fill-rule=\"evenodd\" d=\""), area);
  for (guint i = 0; i < holes->len; i++)
    add_outline(self->out, g_array_index(holes, InclineRect, i));
  add_fill(g_string_append_c(self->out, '"'), colour, opacity);
  end_element(self, "/>\n");
}

void incline_svg_add_tint(InclineSvg *self, InclineRect rect, double radius, InclineColour colour,
                          double opacity) {
  const double border_width = 2;
  begin_rect(self->out, rect, radius);
  add_fill(self->out, colour, opacity);
  add_stroke(self->out, colour, border_width);
  end_element(self, "/>\n");
}

InclineSvg *incline_svg_new(const InclineSvgPage *page, GOutputStream *stream, GCancellable *cancellable) {
  g_return_val_if_fail(page->scale > 0 && G_IS_OUTPUT_STREAM(stream), NULL);
  InclineSvg *self = g_new(InclineSvg, 1);
  *self = (InclineSvg){.plotter = {.curve = plot_curve,
                                   .polygon = plot_polygon,
                                   .rect = plot_rect,
                                   .box = plot_box,
                                   .text = plot_text,
                                   .slanted_text = plot_slanted_text,
                                   .begin_group = begin_group,
                                   .end_group = end_group,
                                   .clip = clip},
                       .out = g_string_sized_new((gsize)2 * BUFFER_BYTES),
                       .stream = stream,
                       .cancellable = cancellable};
  g_string_append_printf(
      self->out,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- %s -->\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0fpx\" height=\"%.0fpx\" viewBox=\"0 0",
      page->software, page->size.x, page->size.y);
  add_step(self->out, (InclinePoint){0},
           (InclinePoint){page->size.x / page->scale, page->size.y / page->scale}, ' ');
  g_string_append_printf(self->out,
                         "\" fill=\"none\" stroke-linejoin=\"bevel\" font-family=\"%s\" font-size=\"%d\" "
                         "text-anchor=\"middle\" xml:space=\"preserve\">\n",
                         INCLINE_LABEL_FAMILIES, INCLINE_LABEL_SIZE);
  return self;
}

void incline_svg_free(InclineSvg *self) {
  g_string_free(self->out, TRUE);
  g_clear_error(&self->error);
  g_free(self);
}

InclinePlotter *incline_svg_get_plotter(InclineSvg *self) {
  return &self->plotter;
}

gboolean incline_svg_finish(InclineSvg *self, GError **error) {
  g_string_append(self->out, "</svg>\n");
  flush(self);
  if (!self->error)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&self->error));
  return FALSE;
}
