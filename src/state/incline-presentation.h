/* A place made ready to be shown: its documents under the what-if, and its picture laid out. Immutable. */
#pragma once

#include "incline-inputs.h"

/* What of a place has been found in the document. */
typedef struct {
  InclineShowingKind kind;
  guint centre;             /* a node, or INCLINE_NONE for the kinds that have none */
  InclineDirection outward; /* of a file's graph */
} InclineShowing;

typedef struct {
  InclinePlace *place; /* as it has turned out; without readings, selection, view and what is behind it */
  InclineShowing showing;
  InclineDocument *document;                   /* the one on show */
  InclineDocument *map, *project, *comparison; /* each may be NULL */
  char *excludes;                              /* as in the inputs */
  InclineLayoutSpec layout;
  InclineScene *scene;       /* NULL for a table */
  const InclineCycle *cycle; /* the project's that is on show, or NULL */
} InclinePresentation;

/* What a presentation is made from. */
typedef struct {
  InclinePlace *place; /* its readings are not used */
  InclineInputs inputs;
  InclineLayoutSpec look;        /* the size, the depth and what is hidden */
  char *search;                  /* the text whose matches are wanted in the picture, or NULL */
  InclinePresentation *previous; /* whose documents are used again if they still fit; or NULL */
  InclineProgress *progress;     /* of comparing: a reference-counted box, or NULL */
} InclinePresentationSpec;

/* Restarts `job` on a copy of `spec`. What the place asks for may have gone, and then the nearest thing is
 * shown. */
void incline_presentation_make(const InclinePresentationSpec *spec, GCancellable **job,
                               GAsyncReadyCallback done, gpointer owner);

/* NULL if the job was cancelled. `asked_for` is the spec's place, and borrowed from `result`. */
InclinePresentation *incline_presentation_make_finish(GAsyncResult *result, const InclinePlace **asked_for);

InclinePresentation *incline_presentation_ref(InclinePresentation *self);
void incline_presentation_unref(InclinePresentation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePresentation, incline_presentation_unref)

/* What its picture shows, with nothing selected. It borrows from the presentation. */
InclineSubject incline_presentation_get_subject(const InclinePresentation *self);
