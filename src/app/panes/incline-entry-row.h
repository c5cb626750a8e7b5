/* How an entry looks, and what happens when it is used: the same in every list. */
#pragma once

#include "incline-list.h"
#include "incline-view-state.h"

InclineRowContent incline_entry_describe(const InclineEntry *entry, const InclineShown *shown);

/* An include by its two files alone. */
InclineRowContent incline_entry_describe_include(const InclineEntry *entry);

/* Goes to its file or include, opens it or strikes it out. `widget` is any within the window. */
void incline_entry_use(const InclineEntry *entry, InclineUse use, InclineViewState *state, GtkWidget *widget);

/* Points out its box. `entry` may be NULL. */
void incline_entry_hover(const InclineEntry *entry, InclineViewState *state);

/* What the cut of its edge would save; 0 if that is not known. */
guint64 incline_entry_get_saving(const InclineEntry *entry, const InclineShown *shown);

/* Whether the graph knows enough for savings to be worth showing unasked. */
gboolean incline_graph_has_telling_savings(const InclineGraph *graph);

/* A printable name for a node in a list: a file's without its folders, and a folder's path. The caller frees
 * it. */
char *incline_describe_listed_name(const InclineGraph *graph, guint node);

/* "#if A && B" for a condition; NULL for NULL. The caller frees it. */
char *incline_describe_condition(const char *condition);

/* "Lines saved", above a column of savings. */
const char *incline_describe_savings_title(InclineSizeUnit unit);

/* What to say in place of savings while there are no cuts. */
const char *incline_describe_missing_cuts(const InclineShown *shown);
