/* Packs a tree of boxes into rows. The children of a box are dealt, in their order, into columns beneath it,
 * and each column is an indented list. So every branch has a rectangle to itself, and no lines cross. */
#pragma once

#include "incline-shapes.h"

/* Widths are whole numbers of steps, which keeps the lists of shapes short. So many make the size of the
 * text. */
enum { INCLINE_PACKING_STEPS_PER_EM = 4 };

/* In steps: from a box's left side to that of its children, and from a column to the next one's boxes. */
enum { INCLINE_PACKING_INDENT = 6, INCLINE_PACKING_COLUMN_GAP = 8 };

/* In steps. So that the box of one letter is no sliver. */
enum { INCLINE_PACKING_NARROWEST_BOX = 6 };

/* Items are numbered by the caller. One of them is the top, which has no box of its own. */
typedef struct {
  const guint *children; /* borrowed */
  guint n_children;
  guint width;    /* of its box */
  GArray *shapes; /* of it with all that is shown beneath it; NULL until it is measured */
  gboolean is_open;
  guint x, row; /* of its box, once it is placed */
} InclinePackedItem;

typedef struct {
  InclinePackedItem *items;
  guint top;              /* the last item */
  guint widest;           /* wider shapes are of no use */
  guint fewest_in_column; /* boxes that a column must have if it is one of several. Measure all after a
                             change. */
} InclinePacking;

/* With so many items and a top, all without children. */
InclinePacking *incline_packing_new(guint n_items, guint widest);
void incline_packing_free(InclinePacking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePacking, incline_packing_free)

/* Finds an item's shapes anew. If it is open, its children must have theirs. */
void incline_packing_measure(InclinePacking *self, guint item);

/* Places all that is shown in one of the top's shapes. Returns those items (guint) in reading order, without
 * the top. The caller owns the array. */
GArray *incline_packing_place(InclinePacking *self, InclineShape shape);
