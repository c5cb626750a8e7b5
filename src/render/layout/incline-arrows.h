/* Decides which of a plan's arrows are always drawn. The others are quiet. */
#pragma once

#include "incline-plan.h"

typedef enum { INCLINE_ARROW_ABSENT, INCLINE_ARROW_QUIET, INCLINE_ARROW_DRAWN } InclineArrowState;

/* An InclineArrowState per edge: all between the plan's items are drawn, unless its spec hides them. The
 * caller owns the array. */
guint8 *incline_arrows_list(const InclinePlan *plan);

/* Where an arranged plan would be a hairball, leaves those that tell most. Returns whether it made any quiet.
 */
gboolean incline_arrows_thin_out(const InclinePlan *plan, guint8 *arrows);

/* How many edges a graph of folders may have for all of them to be drawn. */
guint incline_arrows_count_room_between_folders(const InclineGraph *folders);

/* Whether the edge has come or gone only along with the file that holds it. */
gboolean incline_arrows_follows_its_file(const InclineGraph *graph, guint edge);

/* Whether the edge is struck out, or has a mark that is not merely its file's. */
gboolean incline_arrows_is_marked(const InclineAnalysis *analysis, guint edge);

/* Whether the edge is what a picture is about, and so had better not be quiet. */
gboolean incline_arrows_is_notable(const InclinePlan *plan, guint edge);

/* The edges (guint) of an arranged plan that are drawn, those that tell most first. The caller owns the
 * array. */
GArray *incline_arrows_rank(const InclinePlan *plan, const guint8 *arrows);

/* Whether the edge stands for several includes, or could: one between two files does not. */
gboolean incline_arrows_has_count(const InclineGraph *graph, guint edge);
