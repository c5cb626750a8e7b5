/* What a picture is to show, as the user put it. The window and the export command both make their pictures
 * from one, so that they cannot differ. */
#pragma once

#include "incline-comparison.h"
#include "incline-highlight.h"
#include "incline-layout.h"

/* Each is INCLINE_NONE if there is none. An edge is never selected together with a node. */
typedef struct {
  guint node, edge;
  guint anchor; /* the node from which a chain is traced to `node` */
} InclineSelection;

#define INCLINE_NO_SELECTION ((InclineSelection){INCLINE_NONE, INCLINE_NONE, INCLINE_NONE})

/* It borrows all that it points to. Every pointer but the analysis may be NULL. */
typedef struct {
  InclineAnalysis *analysis;
  InclineLayoutSpec layout; /* all but `nodes`, `kept` and `found`, which follow from the fields below */
  const InclineComparison *comparison; /* to show just the changes in it; the graph is its `both` */
  const InclineCycle *cycle;           /* to show just that */

  InclineSelection selection;
  const GArray *matches;      /* the nodes (guint) that a search has found */
  const GArray *only_through; /* the nodes (guint) that come in only through the selected edge */
  gboolean transitive;        /* all that the selection reaches stands out, not just its neighbours */
  gboolean shows_loop;        /* the way round the cycle stands out instead of the selection's chain */
} InclineSubject;

typedef enum {
  INCLINE_CHAIN_ORIGIN, /* why the selection is here */
  INCLINE_CHAIN_TRACED, /* between the anchor and the selection, as the user asked */
  INCLINE_CHAIN_LOOP,   /* round a cycle, ending where it starts */
} InclineChainMeaning;

/* What to give incline_lay_out(). The caller clears it. */
InclineLayoutSpec incline_subject_make_layout_spec(const InclineSubject *self);

/* FALSE if the scene lacks a box that the selection or the search needs, so that it must be laid out again.
 */
gboolean incline_subject_is_shown_by(const InclineSubject *self, const InclineScene *scene);

/* The chain of nodes (guint) that goes with the selection, or NULL. The caller owns it. */
GArray *incline_subject_find_chain(const InclineSubject *self, InclineChainMeaning *meaning);

/* Takes what incline_subject_find_chain() gave. NULL if nothing stands out. */
InclineHighlight *incline_subject_make_highlight(const InclineSubject *self, const GArray *chain,
                                                 InclineChainMeaning meaning);

/* If so, it is shown as the matrix of what has changed between its folders. */
gboolean incline_comparison_is_too_large_to_draw(const InclineComparison *comparison);
