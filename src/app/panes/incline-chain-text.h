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
