#include "incline-annotation.h"

#include "incline-describe-numbers.h"

/* In sizes of the text. */
static const double figure_size = 0.82, figure_gap = 0.42, count_padding = 0.3, count_inset = 0.16,
                    triangle_room = 0.8;

/* The padding that the box has anyway, into which the count reaches, and the room after the last figure. */
static const double count_overlap = 0.2, figure_inset = 0.36;

/* Smaller shares would put a figure on nearly every box, and hide the large ones. */
static const double least_written_share = 0.02;

/* The root has lines of its own, so no share may be rounded up to the whole. */
static const double greatest_written_share = 0.99;

/* How far each part recedes from the colour of the text into that of the box. */
static const double triangle_faintness = 0.45, parents_faintness = 0.42, count_faintness = 0.89,
                    count_text_faintness = 0.18;

/* Bytes, of which a sign and a separator of digits can take three each. */
enum { FIGURE_LENGTH = 24 };

/* An empty text stands for none. */
typedef struct {
  char parents[FIGURE_LENGTH], share[FIGURE_LENGTH], count[FIGURE_LENGTH];
} Figures;

static void write_number(char figure[FIGURE_LENGTH], const char *sign, guint number) {
  g_autofree char *digits = incline_describe_number(number);
  g_snprintf(figure, FIGURE_LENGTH, "%s%s", sign, digits);
}

static Figures write_figures(const InclineAnnotation *self) {
  Figures figures = {0};
  if (self->n_parents > 1)
    write_number(figures.parents, "×", self->n_parents);
  if (self->share >= least_written_share)
    g_snprintf(figures.share, FIGURE_LENGTH, "%.0f%%", 100 * MIN(self->share, greatest_written_share));
  if (self->count != INCLINE_FOLD_NONE)
    write_number(figures.count, self->count == INCLINE_FOLD_OPEN ? "−" : "+", self->n_counted);
  return figures;
}

static double measure_figure(const char *text, InclineLabelStyle style) {
  return text[0] ? figure_gap + figure_size * incline_label_measure(text, style) : 0;
}

static double measure_pill(const Figures *figures) {
  return figure_size * incline_label_measure(figures->count, INCLINE_LABEL_PLAIN) + 2 * count_padding;
}

static double measure_before(const InclineAnnotation *self) {
  return self->branch == INCLINE_FOLD_NONE ? 0 : triangle_room;
}

static double measure_after(const InclineAnnotation *self) {
  Figures figures = write_figures(self);
  return measure_figure(figures.parents, INCLINE_LABEL_PLAIN) +
         measure_figure(figures.share, INCLINE_LABEL_HEADING) +
         (figures.count[0] ? figure_inset + measure_pill(&figures) - count_overlap : 0);
}

double incline_annotation_measure(const InclineAnnotation *self) {
  return measure_before(self) + measure_after(self);
}

double incline_annotation_get_label_offset(const InclineAnnotation *self) {
  return (measure_before(self) - measure_after(self) - self->spare_width) / 2;
}

InclineRect incline_annotation_find_triangle(const InclineAnnotation *self, InclineRect box,
                                             double text_size) {
  if (self->branch == INCLINE_FOLD_NONE)
    return INCLINE_RECT_EMPTY;
  box.x1 = box.x0 + (2 * INCLINE_ANNOTATION_TRIANGLE_INSET - count_inset) * text_size;
  return box;
}

InclineRect incline_annotation_find_count(const InclineAnnotation *self, InclineRect box, double text_size) {
  if (self->count == INCLINE_FOLD_NONE)
    return INCLINE_RECT_EMPTY;
  Figures figures = write_figures(self);
  box.x0 = box.x1 - (measure_pill(&figures) + 2 * count_inset) * text_size;
  return box;
}

/* Returns where its left end is. */
static double draw_figure(const InclinePen *pen, const char *text, InclineLabelStyle style,
                          InclinePoint right, InclineColour colour) {
  g_autoptr(InclineLabel) label = incline_label_new_sized(text, 0, style, figure_size * pen->text_size);
  double width = incline_label_get_width(label);
  incline_pen_draw_label(pen, label, (InclinePoint){right.x - width / 2, right.y},
                         &(InclineBoxColours){.text = colour});
  return right.x - width;
}

static void draw_count(const InclineAnnotation *self, const InclinePen *pen, InclineRect box,
                       const InclineBoxColours *colours) {
  double em = pen->text_size;
  InclineRect pill = incline_rect_grow(incline_annotation_find_count(self, box, em), -count_inset * em);
  incline_pen_draw_patch(pen, pill, colours->fill);
  Figures figures = write_figures(self);
  draw_figure(pen, figures.count, INCLINE_LABEL_PLAIN,
              (InclinePoint){pill.x1 - count_padding * em, incline_rect_centre(pill).y}, colours->text);
}

static void draw_triangle(const InclineAnnotation *self, const InclinePen *pen, InclineRect box,
                          InclineColour colour) {
  InclinePoint at = {box.x0 + INCLINE_ANNOTATION_TRIANGLE_INSET * pen->text_size, incline_rect_centre(box).y};
  incline_pen_draw_triangle(pen, at, self->branch == INCLINE_FOLD_OPEN, colour);
}

void incline_annotation_draw(const InclineAnnotation *self, const InclinePen *pen, InclineRect box,
                             const InclineBoxColours *colours) {
  if (!incline_pen_shows_labels(pen))
    return;
  double em = pen->text_size;
  Figures figures = write_figures(self);
  if (self->branch != INCLINE_FOLD_NONE)
    draw_triangle(self, pen, box, incline_colour_mix(colours->text, colours->fill, triangle_faintness));
  /* The figures stand on the baseline of the name. */
  InclinePoint end = {box.x1 - figure_inset * em,
                      incline_rect_centre(box).y + INCLINE_LABEL_BASELINE * (1 - figure_size) * em};
  if (figures.count[0]) {
    draw_count(
        self, pen, box,
        &(InclineBoxColours){.fill = incline_colour_mix(colours->text, colours->fill, count_faintness),
                             .text = incline_colour_mix(colours->text, colours->fill, count_text_faintness)});
    end.x -= (measure_pill(&figures) + count_inset) * em;
  }
  if (figures.share[0])
    end.x = draw_figure(pen, figures.share, INCLINE_LABEL_HEADING, end, colours->text) - figure_gap * em;
  if (figures.parents[0])
    draw_figure(pen, figures.parents, INCLINE_LABEL_PLAIN, end,
                incline_colour_mix(colours->text, colours->fill, parents_faintness));
}

void incline_annotation_draw_lit_count(const InclineAnnotation *self, const InclinePen *pen, InclineRect box,
                                       InclineColour colour) {
  if (self->count != INCLINE_FOLD_NONE && incline_pen_shows_labels(pen))
    draw_count(self, pen, box, &(InclineBoxColours){.fill = colour, .text = pen->palette->background});
}

void incline_annotation_draw_lit_triangle(const InclineAnnotation *self, const InclinePen *pen,
                                          InclineRect box, InclineColour colour) {
  if (self->branch == INCLINE_FOLD_NONE || !incline_pen_shows_labels(pen))
    return;
  double em = pen->text_size, middle = box.x0 + INCLINE_ANNOTATION_TRIANGLE_INSET * em;
  InclineRect patch = incline_rect_grow(box, -count_inset * em);
  patch.x1 = 2 * middle - patch.x0;
  incline_pen_draw_patch(pen, patch, colour);
  draw_triangle(self, pen, box, pen->palette->background);
}
