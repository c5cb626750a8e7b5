/* Somewhere that a window can go, or go back to. */
#pragma once

#include "incline-graph.h"
#include "incline-viewport.h"

typedef struct {
  char *map; /* its path; NULL for a view drawn from the project's index */
  char *docs_folder;
  char *project; /* the folder of the project that was open, or NULL */
  gboolean has_direction;
  InclineDirection outward;

  char *selected;      /* an identity; NULL for the root */
  gboolean unselected; /* nothing instead */
  char *select_name;   /* as the user typed it; comes before `selected` */
  char *focus;         /* the identity at the centre of a Focus view, or NULL */
  gboolean is_cycle;   /* the view is of that file's cycle */
  char *anchor;        /* the identity from which a chain is traced to the selection, or NULL */
  gboolean shows_table;
  InclineView view;
} InclinePlace;

InclinePlace *incline_place_copy(const InclinePlace *place);
void incline_place_free(InclinePlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePlace, incline_place_free)

/* Whether both come from loading the same thing. */
gboolean incline_place_has_same_document(const InclinePlace *a, const InclinePlace *b);
