#include "incline-shapes.h"

static GArray *shapes_new_empty(guint capacity) {
  return g_array_sized_new(FALSE, FALSE, sizeof(InclineShape), capacity);
}

/* Shapes must be offered from narrow to wide. */
static void offer(GArray *shapes, InclineShape shape) {
  InclineShape *last = shapes->len > 0 ? &g_array_index(shapes, InclineShape, shapes->len - 1) : NULL;
  if (last && shape.n_rows >= last->n_rows)
    return;
  if (last && shape.width == last->width)
    *last = shape;
  else
    g_array_append_val(shapes, shape);
}

static guint get_width_at(const GArray *shapes, guint index) {
  return index < shapes->len ? incline_shapes_get(shapes, index).width : G_MAXUINT;
}

GArray *incline_shapes_new(InclineShape only) {
  return g_array_append_val(shapes_new_empty(1), only);
}

GArray *incline_shapes_stack(const GArray *upper, const GArray *lower) {
  GArray *shapes = shapes_new_empty(upper->len + lower->len);
  for (guint i = 0, k = 0; i < upper->len;) {
    InclineShape a = incline_shapes_get(upper, i), b = incline_shapes_get(lower, k);
    offer(shapes, (InclineShape){MAX(a.width, b.width), a.n_rows + b.n_rows});
    /* The part that needs less width for its next shape goes on to that. */
    if (get_width_at(upper, i + 1) <= get_width_at(lower, k + 1))
      i++;
    else
      k++;
  }
  return shapes;
}

GArray *incline_shapes_abut(const GArray *left, const GArray *right, guint gap, guint widest) {
  GArray *shapes = shapes_new_empty(left->len + right->len);
  for (guint i = 0, k = 0; i < left->len && k < right->len;) {
    InclineShape a = incline_shapes_get(left, i), b = incline_shapes_get(right, k);
    InclineShape both = {a.width + gap + b.width, MAX(a.n_rows, b.n_rows)};
    if (both.width > widest && shapes->len > 0)
      break;
    offer(shapes, both);
    /* Only a lower shape of the higher part makes the two lower. */
    i += a.n_rows == both.n_rows;
    k += b.n_rows == both.n_rows;
  }
  return shapes;
}

GArray *incline_shapes_merge(const GArray *a, const GArray *b) {
  GArray *shapes = shapes_new_empty(a->len + b->len);
  for (guint i = 0, k = 0; i < a->len || k < b->len;)
    if (get_width_at(a, i) <= get_width_at(b, k))
      offer(shapes, incline_shapes_get(a, i++));
    else
      offer(shapes, incline_shapes_get(b, k++));
  return shapes;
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
