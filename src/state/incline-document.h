/* A graph with everything that the window needs of it worked out. Immutable. */
#pragma once

#include "incline-comparison.h"
#include "incline-cost.h"
#include "incline-cycles.h"
#include "incline-edited-graph.h"
#include "incline-folders.h"
#include "incline-identity.h"
#include "incline-rank.h"
#include "incline-scene.h"
#include "incline-search.h"

/* The what-if that the store held for an input when that was read. */
typedef struct {
  GStrv includes; /* two identities for each; or NULL */
  char *fault;    /* why its record could not be read, or NULL */
} InclineStoredWhatIf;

typedef struct InclineDocument InclineDocument;

struct InclineDocument {
  const InclineGraph *graph;
  InclineAnalysis *analysis;
  InclineSearch *search;
  InclineIdentities *identities;
  InclineSaving saving; /* of all the edges that its mask removes; zero if that removes none */

  /* Each of these is NULL in the other kinds of document. */
  InclineScene *scene;   /* of a map, as recorded */
  char *offered_sources; /* of a map that lacks something: a folder above it that seems to hold its sources */
  GArray *ranks, *cycles;        /* of a project */
  GArray *by_folder;             /* of a project: its own files (guint), sorted by folder and name */
  InclineFolders *folders;       /* of a project's folders */
  InclineComparison *comparison; /* of two versions */

  /* Whoever reads an input sets this before sharing the document. */
  InclineStoredWhatIf stored_what_if;

  /* Private. The document from which this one borrows all that no what-if changes, or NULL. */
  InclineDocument *unmasked;
};

/* These take long: call them from a thread. Each keeps references to what it is given. `earlier`, which may
 * be NULL, is the document of an earlier reading. */
InclineDocument *incline_document_new(InclineGraph *graph, const InclineDocument *earlier);
/* `graph` is that of `unmasked`, or an edited one with the same nodes. The mask is for it. */
InclineDocument *incline_document_new_masked(InclineDocument *unmasked, InclineGraph *graph,
                                             InclineMask *mask);
InclineDocument *incline_document_new_for_folders(InclineFolders *folders);
InclineDocument *incline_document_new_for_comparison(InclineComparison *comparison);

InclineDocument *incline_document_ref(InclineDocument *document);
void incline_document_unref(InclineDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDocument, incline_document_unref)

/* Replaces the reference in `slot`. Either document may be NULL. */
void incline_document_set(InclineDocument **slot, InclineDocument *document);

/* The graph without the includes that a what-if adds. Borrowed. */
static inline InclineGraph *incline_document_get_graph_as_read(const InclineDocument *document) {
  return (document->unmasked ? document->unmasked : document)->analysis->graph;
}

static inline gboolean incline_document_is_project(const InclineDocument *document) {
  return document->ranks != NULL;
}

static inline gboolean incline_document_is_map(const InclineDocument *document) {
  return document->scene != NULL;
}

/* The node with this identity (which may be NULL), or INCLINE_NONE. */
guint incline_document_find(const InclineDocument *document, const char *identity);

/* The edge between the nodes with these identities, or INCLINE_NONE. */
guint incline_document_find_edge(const InclineDocument *document, const char *from, const char *to);

/* Of a project: the index in `cycles` of the one that a node is in, or INCLINE_NONE. */
guint incline_document_find_cycle(const InclineDocument *document, guint node);

/* The node here that is the same file as one of another graph, or INCLINE_NONE. */
guint incline_document_find_twin(const InclineDocument *document, const InclineNode *node);

/* The edge here that is the same include as one of another graph, or INCLINE_NONE. */
guint incline_document_find_twin_edge(const InclineDocument *document, const InclineGraph *graph, guint edge);

/* Which of a file's two graphs to show: the `preferred` one, unless only the other holds anything. */
InclineDirection incline_document_choose_direction(const InclineDocument *document, guint node,
                                                   InclineDirection preferred);
