/* A map or a project with everything that the window needs of it worked out. Immutable. */
#pragma once

#include "incline-cycles.h"
#include "incline-identity.h"
#include "incline-rank.h"
#include "incline-scene.h"
#include "incline-search.h"

typedef struct {
  const InclineGraph *graph;
  InclineAnalysis *analysis;
  InclineScene *scene; /* as recorded; a project's has no boxes */
  InclineSearch *search;
  InclineIdentities *identities;

  /* Of a project only. */
  GArray *ranks, *cycles;
  GArray *by_folder; /* its own files (guint), sorted by folder and name */
} InclineDocument;

/* Takes long: call it from a thread. */
InclineDocument *incline_document_new(InclineGraph *graph);

InclineDocument *incline_document_ref(InclineDocument *document);
void incline_document_unref(InclineDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDocument, incline_document_unref)

static inline gboolean incline_document_is_project(const InclineDocument *document) {
  return document->graph->kind == INCLINE_KIND_PROJECT;
}

/* The node with this identity (which may be NULL), or INCLINE_NONE. */
guint incline_document_find(const InclineDocument *document, const char *identity);

/* Of a project: the index in `cycles` of the one that a node is in, or INCLINE_NONE. */
guint incline_document_find_cycle(const InclineDocument *document, guint node);

/* The node here that is the same file as one of another graph, or INCLINE_NONE. */
guint incline_document_find_twin(const InclineDocument *document, const InclineNode *node);
