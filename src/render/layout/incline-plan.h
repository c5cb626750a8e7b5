/* What a layout has decided before anything has a size: which boxes stand in which row, and in what order. */
#pragma once

#include "incline-layout.h"

/* What the items of a sideways plan want is so many times their heights, since they need that much more room
 * if they end up side by side. */
#define INCLINE_SIDEWAYS_STRETCH 3

/* One box: a node's or a group's. */
typedef struct {
  guint node, group; /* one of them is INCLINE_NONE */
  double wanted;     /* the x of its centre, if text had the usual size and there were room for all */
  double width;      /* of its text, at size 1 */
  double lean;       /* from -1 if most of its arrows go to rows above, to 1 if most go below */
  guint step;        /* in a Focus: which band it is in, from the top */
} InclineItem;

typedef struct {
  guint first, count;   /* of its items */
  guint depth;          /* how many enclosures it is in */
  gboolean is_heading;  /* of an open group */
  gboolean keeps_order; /* when rows are sorted or untangled */
} InclineRow;

/* Rows that get one plate. */
typedef struct {
  guint first_row, end_row, depth;
  gboolean is_frame;
} InclineEnclosure;

typedef struct {
  InclineScene *scene; /* unfinished */
  const InclineLayoutSpec *spec;
  GArray *items, *rows, *enclosures;
  guint *item_of;       /* per node: its own item, that of its closed group, or INCLINE_NONE */
  guint8 *is_kept;      /* per node */
  guint8 *is_quiet;     /* per edge, or NULL: it has no say in where boxes stand, and is not drawn at first */
  gboolean is_calm;     /* those are the arrows that a calm Overview leaves out */
  double least_area;    /* square pixels for each box, if the picture should scroll rather than have less */
  guint depth;          /* of the next row */
  gboolean is_sideways; /* its rows are the columns of a map that runs from left to right */
  InclineStop *stops;   /* per item, once it is arranged */
} InclinePlan;

/* Borrows the spec. */
InclinePlan *incline_plan_new(InclineAnalysis *analysis, const InclineLayoutSpec *spec, InclineLayout layout);
void incline_plan_free(InclinePlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePlan, incline_plan_free)

static inline InclineItem *incline_plan_get_item(const InclinePlan *self, guint item) {
  return &g_array_index(self->items, InclineItem, item);
}

static inline InclineRow *incline_plan_get_row(const InclinePlan *self, guint row) {
  return &g_array_index(self->rows, InclineRow, row);
}

/* The row of each item. The caller owns the array. */
guint *incline_plan_list_rows(const InclinePlan *self);

/* Whether the spec hides it, or the plan has made it quiet. */
gboolean incline_plan_hides_node(const InclinePlan *self, guint node);
gboolean incline_plan_hides_edge(const InclinePlan *self, guint edge);

/* The row must get an item before the next is begun. */
void incline_plan_begin_row(InclinePlan *self, gboolean keeps_order);
void incline_plan_add_node(InclinePlan *self, guint node, double wanted);

/* Takes the group's strings. */
void incline_plan_add_closed_group(InclinePlan *self, InclineGroup group, const guint *members);

/* The rows from here to incline_plan_end_enclosure(), which takes the result, get a band; or a frame, with a
 * heading for the group, whose strings it takes. */
guint incline_plan_begin_band(InclinePlan *self);
guint incline_plan_begin_frame(InclinePlan *self, InclineGroup group);
void incline_plan_end_enclosure(InclinePlan *self, guint enclosure);

/* Once all items are there: names the nodes that have no name yet, and finds every item's width. */
void incline_plan_measure(InclinePlan *self);

/* Sorts each measured row by where its items' neighbours are, and says where each item wants to be. This is
 * quick at any size, and the start from which a small picture is untangled. */
void incline_plan_sort_rows(InclinePlan *self);

/* Orders items (guint) by where they want to be. */
int incline_plan_compare_wishes(gconstpointer a, gconstpointer b, gpointer plan);

/* Orders nodes (guint) by their folders, then by name. */
int incline_plan_compare_paths(gconstpointer a, gconstpointer b, gpointer graph);
