/* The chains from one file to all others at once. They form a tree, since the chain to a file runs along the
 * chain to its includer. Immutable. */
#pragma once

#include "incline-mask.h"

typedef struct {
  guint *steps;   /* per node: the last edge of its chain; INCLINE_NONE for a top and for what is left out */
  guint *parents; /* per node: the other end of that edge, or INCLINE_NONE */
  GArray *nodes;  /* guint: each after its parent, the root first */
} InclineChainTree;

/* A chain leads from `root` in this direction. It has as few probable includes as possible, and is the
 * shortest such. One that the mask removes is taken only where there is no other way, and so is one that no
 * compilation has together with the chain so far.
 *
 * The tree holds the nodes for which `is_wanted` is set, or all if that is NULL. Those that the root does not
 * reach hang from further tops, as do all if `root` is INCLINE_NONE. */
InclineChainTree *incline_chain_tree_new(const InclineGraph *graph, const InclineMask *mask, guint root,
                                         InclineDirection outward, const guint8 *is_wanted);
void incline_chain_tree_free(InclineChainTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineChainTree, incline_chain_tree_free)

/* The nodes (guint) from `node` up to its top. The caller owns the array. */
GArray *incline_chain_tree_trace_back(const InclineChainTree *self, guint node);
