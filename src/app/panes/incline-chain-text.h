/* The selection's chain in words. Each is NULL if there is nothing to say. */
#pragma once

#include "incline-view-state.h"

const char *incline_chain_text_heading(const InclineShown *shown);

/* Pango markup, with a line and a link for each file, whose target is its node's number: in the project if
 * the chain is `shown->project_chain`. */
char *incline_chain_text_markup(const InclineShown *shown);

const char *incline_chain_text_caveat(const InclineShown *shown);

/* For the clipboard. */
char *incline_chain_text_plain(const InclineShown *shown);

/* The two files of a chain that the user may want to part. `document` is NULL if there are none such. */
typedef struct {
  const InclineDocument *document;
  guint first, last;
} InclineChainEnds;

InclineChainEnds incline_chain_text_get_ends(const InclineShown *shown);
