/* What the panel says while nothing is selected: a summary, the changes, or the matches of a search. */
#pragma once

#include "incline-facts.h"

InclineFacts incline_graph_facts_gather(const InclineShown *shown);

/* The entry of a cycle, whose nodes become the document's through `node_in_document` unless that is NULL. */
void incline_graph_facts_add_cycle(GArray *entries, const InclineDocument *document,
                                   const InclineCycle *cycle, const guint *node_in_document);
