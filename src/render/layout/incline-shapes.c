#include "incline-shapes.h"

/* A list in the making. Appending to a GArray would take a third of the time that a Tree's layout does. */
typedef struct {
  GArray *shapes; /* has room for all that may be offered */
  guint length;
} Draft;

static Draft begin(const GArray *a, const GArray *b) {
  return (Draft){g_array_sized_new(FALSE, FALSE, sizeof(InclineShape), a->len + b->len), 0};
}

/* Shapes must be offered from narrow to wide. */
static inline void offer(Draft *self, InclineShape shape) {
  InclineShape *all = (InclineShape *)self->shapes->data;
  if (self->length > 0 && shape.n_rows >= all[self->length - 1].n_rows)
    return;
  if (self->length == 0 || shape.width > all[self->length - 1].width)
    self->length++;
  all[self->length - 1] = shape;
}

static GArray *finish(Draft self) {
  return g_array_set_size(self.shapes, self.length);
}

static guint get_width_at(const GArray *shapes, guint index) {
  return index < shapes->len ? incline_shapes_get(shapes, index).width : G_MAXUINT;
}

GArray *incline_shapes_new(InclineShape only) {
  return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(InclineShape)), only);
}

GArray *incline_shapes_stack(const GArray *upper, const GArray *lower) {
  Draft draft = begin(upper, lower);
  for (guint i = 0, k = 0; i < upper->len;) {
    InclineShape a = incline_shapes_get(upper, i), b = incline_shapes_get(lower, k);
    offer(&draft, (InclineShape){MAX(a.width, b.width), a.n_rows + b.n_rows});
    /* The part that needs less width for its next shape goes on to that. */
    if (get_width_at(upper, i + 1) <= get_width_at(lower, k + 1))
      i++;
    else
      k++;
  }
  return finish(draft);
}

GArray *incline_shapes_abut(const GArray *left, const GArray *right, guint gap, guint widest) {
  Draft draft = begin(left, right);
  for (guint i = 0, k = 0; i < left->len && k < right->len;) {
    InclineShape a = incline_shapes_get(left, i), b = incline_shapes_get(right, k);
    InclineShape both = {a.width + gap + b.width, MAX(a.n_rows, b.n_rows)};
    if (both.width > widest && draft.length > 0)
      break;
    offer(&draft, both);
    /* Only a lower shape of the higher part makes the two lower. */
    i += a.n_rows == both.n_rows;
    k += b.n_rows == both.n_rows;
  }
  return finish(draft);
}

GArray *incline_shapes_merge(const GArray *a, const GArray *b) {
  Draft draft = begin(a, b);
  for (guint i = 0, k = 0; i < a->len || k < b->len;)
    if (get_width_at(a, i) <= get_width_at(b, k))
      offer(&draft, incline_shapes_get(a, i++));
    else
      offer(&draft, incline_shapes_get(b, k++));
  return finish(draft);
}

InclineShape incline_shapes_find_narrowest(const GArray *shapes, guint n_rows) {
  for (guint i = 0; i < shapes->len; i++)
    if (incline_shapes_get(shapes, i).n_rows <= n_rows)
      return incline_shapes_get(shapes, i);
  return (InclineShape){G_MAXUINT, n_rows};
}

InclineShape incline_shapes_find_lowest(const GArray *shapes, guint width) {
  guint i = 0;
  while (get_width_at(shapes, i + 1) <= width)
    i++;
  return incline_shapes_get(shapes, i);
}
