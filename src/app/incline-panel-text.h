/* The sentences in the panel about the selection. Each is NULL if there is nothing to say. */
#pragma once

#include "incline-view-state.h"

/* What the marks on its box mean. */
char *incline_panel_text_notes(const InclineShown *shown);

/* What it pulls in, and what reaches it. */
char *incline_panel_text_cost(const InclineShown *shown);

const char *incline_panel_text_chain_heading(const InclineShown *shown);

/* Pango markup, with a link for each file whose target is its node's number. */
char *incline_panel_text_chain(const InclineShown *shown);

const char *incline_panel_text_chain_caveat(const InclineShown *shown);

/* The chain as plain text, for the clipboard. */
char *incline_panel_text_plain_chain(const InclineShown *shown);
