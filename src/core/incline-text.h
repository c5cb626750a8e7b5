/* Small operations on text that came from a file. */
#pragma once

#include "incline-base.h"

/* The part of `path` after its last slash. Borrowed from `path`. */
const char *incline_path_base(const char *path);

/* Whether `tail` is `path`, or its end from a slash on. */
gboolean incline_path_has_tail(const char *path, const char *tail);

/* Whether the name is that of a file which is compiled, or of one which is meant to be included. */
gboolean incline_path_is_source(const char *path);
gboolean incline_path_is_header(const char *path);

/* A copy that is safe on one line of a screen: control characters become their visible symbols. */
char *incline_text_printable(const char *text);

/* A copy of valid UTF-8 that is cut off after some hundred characters, since laying out more takes long. */
char *incline_text_shorten(const char *text);

/* A copy with plain spaces for Graphviz's no-break spaces, and none at its ends. */
char *incline_text_tidy(const char *text);

/* Appends `text` as a JSON string, or null. */
void incline_text_append_json(GString *out, const char *text);

/* Appends `text` as one CSV field that no spreadsheet takes for a formula. */
void incline_text_append_csv(GString *out, const char *text);

/* Appends to `numbers` (doubles) the decimals in `text`, between which only `separators` and white space may
 * stand. Fails on anything else, and on a number beyond INCLINE_MAX_COORDINATE. */
gboolean incline_text_scan_numbers(const char *text, const char *separators, GArray *numbers);
