/* The sentences in the panel about the selection. Each is NULL if there is nothing to say. */
#pragma once

#include "incline-view-state.h"

/* What the marks on its box mean. */
char *incline_panel_text_notes(const InclineShown *shown);

/* What it pulls in, and what reaches it. */
char *incline_panel_text_cost(const InclineShown *shown);
