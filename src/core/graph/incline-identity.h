/* Finds the same file again: in another map, in its project, or after another run of Doxygen. */
#pragma once

#include "incline-graph.h"

/* Text that stands for the node's file: its path wherever that is known. The caller frees it. */
char *incline_node_identify(const InclineNode *node);

/* The nodes of a graph by identity. Immutable. It borrows the graph. */
typedef struct InclineIdentities InclineIdentities;

InclineIdentities *incline_identities_new(const InclineGraph *graph);
void incline_identities_free(InclineIdentities *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineIdentities, incline_identities_free)

/* The node with this identity (which may be NULL), or INCLINE_NONE. */
guint incline_identities_find(const InclineIdentities *self, const char *identity);

/* The node that is the same file as one of another graph, or INCLINE_NONE: by its path, else by its page or
 * its name, else by being the same box of the same map. */
guint incline_identities_find_twin(const InclineIdentities *self, const InclineNode *node);
