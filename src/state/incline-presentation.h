/* A place made ready to be shown: its documents under the what-if, and its picture laid out. Immutable. */
#pragma once

#include "incline-place.h"

/* What a place selects. Each is INCLINE_NONE if there is none. */
typedef struct {
  guint node, edge, anchor;
} InclineSelection;

#define INCLINE_NO_SELECTION ((InclineSelection){INCLINE_NONE, INCLINE_NONE, INCLINE_NONE})

typedef struct {
  InclineDocument *document;                   /* the one on show */
  InclineDocument *map, *project, *comparison; /* each may be NULL */
  InclineShowing showing;
  gboolean lists_cycles;
  InclineLayoutSpec layout;
  InclineScene *scene;       /* NULL for a table */
  const InclineCycle *cycle; /* the project's that is on show, or NULL */
  InclineSelection selection;
  char *complaint; /* why something that the place asks for is missing, or NULL */
} InclinePresentation;

/* What a presentation is made from. */
typedef struct {
  InclinePlace *place;                     /* its readings are not used */
  InclineDocument *inputs[INCLINE_N_OPEN]; /* a map, a project or both */
  InclineMask *mask;                       /* for the project, or failing that the map; or NULL */
  InclineLayoutSpec look;                  /* the size, the depth and what is hidden */
  InclineShowingKind map_kind;             /* RECORDED or OVERVIEW: how a map opens */
  InclinePresentation *previous;           /* whose documents are used again if they still fit; or NULL */
  InclineProgress *progress;               /* of comparing; may be NULL, like the next */
  GCancellable *cancellable;               /* leaves the comparison out */
} InclinePresentationSpec;

/* Blocks. What the place asks for may have gone, and then the nearest thing is shown. */
InclinePresentation *incline_presentation_new(const InclinePresentationSpec *spec);
InclinePresentation *incline_presentation_ref(InclinePresentation *self);
void incline_presentation_unref(InclinePresentation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePresentation, incline_presentation_unref)
