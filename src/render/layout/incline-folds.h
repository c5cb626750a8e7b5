/* Boxes that a layout folds away, so that they stand only in a count on another box. Which folds are open is
 * kept by keys in a layout spec's `opened`. */
#pragma once

#include "incline-chain-tree.h"
#include "incline-layout.h"

typedef enum {
  INCLINE_FOLD_OF_UNNAMED, /* the unnamed boxes whose chains come through a box */
  INCLINE_FOLD_OF_BRANCH,  /* all that stands beneath a box in a Tree */
} InclineFoldKind;

/* Until this is among the keys, a Tree opens the branches that fit. From then on, just those with a key. */
#define INCLINE_FOLDS_CHOSEN_KEY "branch:"

/* The key that opens a fold. The caller frees it. */
char *incline_folds_make_key(const InclineGraph *graph, guint node, InclineFoldKind kind);

/* The chains among `nodes` (guint), from the scene's centre. The caller owns the tree. */
InclineChainTree *incline_folds_find_chains(const InclineScene *scene, const GArray *nodes);

/* Folds each unnamed box that leads nowhere into the box that its chain comes through, unless the spec opens
 * that count or keeps the box. It takes them out of `nodes` (guint), sets the unfinished scene's
 * `folded_into` and `annotations`. `chains` are those among `nodes`, or NULL if they are yet to be found. */
void incline_folds_fold_unnamed(InclineScene *scene, const InclineLayoutSpec *spec,
                                const InclineChainTree *chains, GArray *nodes);

/* How one fold of a box is. The count of a closed branch is not that of the unnamed boxes. */
InclineFold incline_folds_get(const InclineScene *scene, guint node, InclineFoldKind kind);

/* Whether closing that fold would take the box of `other` away. */
gboolean incline_folds_holds(const InclineScene *scene, guint node, InclineFoldKind kind, guint other);

/* The keys with which the scene is laid out as it is, but for one fold of a box, which opens or closes.
 * `opened` are those that it was made with, or NULL. The caller owns the result. */
GStrv incline_folds_toggle(const InclineScene *scene, const char *const *opened, guint node,
                           InclineFoldKind kind);
