/* An input, and how it is to be read. */
#pragma once

#include "incline-input.h"

/* Paths are absolute. All but `path` may be zero. */
typedef struct {
  char *path;
  char *newer_path; /* of the input that this one is compared with, and that the options were given for */
  InclineReadOptions options;
} InclineReading;

/* A copy that owns its strings. NULL gives NULL. */
InclineReading *incline_reading_copy(const InclineReading *reading);
void incline_reading_free(InclineReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineReading, incline_reading_free)

/* Either may be NULL. */
gboolean incline_reading_equal(const InclineReading *a, const InclineReading *b);

/* How to read another version, at `path`, so that the two can be compared. */
InclineReading *incline_reading_new_alike(const InclineReading *reading, const char *path);

/* The compiler runs only when the user asks for just that. The result borrows from the reading. */
InclineReading incline_reading_without_compiler(const InclineReading *reading);

/* How to read a map or the project of the same documentation, at `path`. The result borrows from both. */
InclineReading incline_reading_with_same_sources(const InclineReading *reading, const char *path);
