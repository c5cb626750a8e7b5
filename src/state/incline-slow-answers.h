/* Two answers that neither a click nor a presentation waits for, because on a large project they take up to a
 * second: what each cut would save, and what comes in only through the selected arrow. Those of a small graph
 * are there at once. */
#pragma once

#include "incline-cuts.h"
#include "incline-document.h"

typedef struct InclineSlowAnswers InclineSlowAnswers;

typedef enum { INCLINE_ANSWER_CUTS, INCLINE_ANSWER_ONLY_THROUGH } InclineSlowAnswer;

/* `arrived` is called in the main loop for each answer that was not there at once. */
typedef void InclineAnswerArrived(gpointer owner, InclineSlowAnswer which);
InclineSlowAnswers *incline_slow_answers_new(InclineAnswerArrived *arrived, gpointer owner);
void incline_slow_answers_free(InclineSlowAnswers *self);

/* Whether the graph is so small that its answers need no thread. */
gboolean incline_slow_answers_are_quick(const InclineGraph *graph);

/* Asks about `project_or_map` and its edge `include`, which may be INCLINE_NONE. Files are answered as nodes
 * of `document`. An answer to the same question as before is kept, and any other is dropped. */
void incline_slow_answers_ask(InclineSlowAnswers *self, InclineDocument *project_or_map, guint include,
                              InclineDocument *document);

/* Each is borrowed, and NULL while there is none. The progress is there while the cuts are on their way. */
InclineCuts *incline_slow_answers_get_cuts(const InclineSlowAnswers *self);
InclineProgress *incline_slow_answers_get_progress(const InclineSlowAnswers *self);
GArray *incline_slow_answers_get_only_through(const InclineSlowAnswers *self);

/* Likewise, but as nodes of `project_or_map`, with those that `document` lacks. */
GArray *incline_slow_answers_get_files_only_through(const InclineSlowAnswers *self);

gboolean incline_slow_answers_are_awaited(const InclineSlowAnswers *self);

/* While the cuts are on their way, what the user may cancel; else NULL. Borrowed. */
GCancellable *incline_slow_answers_get_cuts_job(const InclineSlowAnswers *self);

/* Starts on the cuts again if the user has cancelled them. */
void incline_slow_answers_retry_cuts(InclineSlowAnswers *self);
