/* Shared by the parts of the source that deduces edges from a lone map. docs/deduction.md has the reasoning.
 *
 * Boxes are indexed by their number in Doxygen's depth-first walk, the root being 0. A box's "lister" is its
 * lowest-numbered includer: Graphviz lists the boxes by lister, and those of one lister by number. */
#pragma once

#include "incline-draft.h"

typedef struct {
  guint node; /* in the draft */
  guint row;
  double x;
  gboolean leaf;      /* without a link, so it includes nothing */
  gboolean is_source; /* a source file or an unlinked one, so it very likely leads nowhere */

  /* The ancestors that rows allow form a chain: `above`, its `above`, and so on up to the root. */
  guint above, skip, depth;
  guint first_lister, last_lister; /* the ends of the part of that chain which the order allows */
} InclineDeducedBox;

typedef struct {
  InclineDraft *draft;
  InclineDeducedBox *boxes;
  guint *listed; /* boxes in the order of the map */
  guint count;
  guint n_rows;
  guint *by_row;           /* boxes that are no leaves, row by row and from left to right */
  guint *first_in_row;     /* per row, and one more */
  gboolean uses_rows;      /* edges are taken to run downwards; without this, only the order speaks */
  gboolean rows_are_whole; /* no box is missing from the map */
} InclineDeduction;

void incline_deduction_clear(InclineDeduction *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineDeduction, incline_deduction_clear)

/* Fills in `boxes` and `listed`. FALSE unless every box has a number of its own. */
gboolean incline_deduction_number_boxes(InclineDeduction *self);

/* FALSE if the boxes do not stand in rows. */
gboolean incline_deduction_find_rows(InclineDeduction *self);

void incline_deduction_add_edge(const InclineDeduction *self, guint inner, guint outer,
                                InclineEvidence evidence);

/* Sets each box's range of listers. FALSE if no choice of listers explains the order. */
gboolean incline_deduction_bound_listers(InclineDeduction *self);

/* Whether the drawing is one that Graphviz would make of a graph without tangled cycles. */
gboolean incline_deduction_is_trustworthy(const InclineDeduction *self);

void incline_deduction_add_forced_edges(const InclineDeduction *self, InclineEvidence evidence);
void incline_deduction_add_likely_edges(const InclineDeduction *self);

/* The lowest lister that the box at `position` may have, given that of the box before it. */
static inline guint incline_deduction_least_after(const InclineDeduction *self, guint position,
                                                  guint previous_lister) {
  return previous_lister + (self->listed[position] < self->listed[position - 1]);
}
