/* Makes text that came from a file fit for a screen, JSON or CSV. */
#pragma once

#include "incline-base.h"

/* The text of a file without its byte order mark, and as UTF-8 if that mark says UTF-16. */
GBytes *incline_text_decode(GBytes *bytes);

/* A copy that is safe on one line of a screen: control characters become their visible symbols. */
char *incline_text_printable(const char *text);

/* A copy of valid UTF-8 that is shortened to some hundred characters, since laying out more takes long. */
char *incline_text_shorten(const char *text);

/* Both, for a label. */
char *incline_text_for_label(const char *text);

/* A copy with plain spaces for Graphviz's no-break spaces, and none at its ends. */
char *incline_text_tidy(const char *text);

/* Appends a sentence, after a space unless it is the first. NULL adds nothing. */
void incline_text_add_sentence(GString *out, const char *sentence);

/* Likewise, but first ends the notice before it, which may end in a path or in a compiler's words. */
void incline_text_add_notice(GString *out, const char *notice);

/* Appends `text` as a JSON string, or null. */
void incline_text_append_json(GString *out, const char *text);

/* Appends `text` as one CSV field that no spreadsheet takes for a formula. */
void incline_text_append_csv(GString *out, const char *text);
