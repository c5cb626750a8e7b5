/* The preprocessed text of one compilation, file by file, and how an edit has changed it. */
#pragma once

#include "incline-private-copy.h"

/* Keeps each distinct text of a file once, since most compilations read the same headers alike. Any thread
 * may use it. */
typedef struct InclineTextStore InclineTextStore;

InclineTextStore *incline_text_store_new(void);
void incline_text_store_free(InclineTextStore *self);

typedef struct {
  GHashTable *texts; /* by interned path; the store owns them */
  guint64 lines;     /* as a compilation counts them, without those of the compiled file */
  guint64 hash;      /* of all that the compiler proper is given, and of the macros in any order */
  guint uncopied;    /* a node whose original was read instead of its copy, or INCLINE_NONE */
} InclinePreprocessed;

/* `output` is what the check's command printed with "-E -dD -dI". */
InclinePreprocessed *incline_preprocessed_new(const GByteArray *output, InclineTextStore *store,
                                              InclinePrivateCopy *copy, InclineCheck check);
void incline_preprocessed_free(InclinePreprocessed *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePreprocessed, incline_preprocessed_free)

typedef struct {
  const char *path; /* NULL if nothing was found */
  guint node;       /* or INCLINE_NONE for an outside header */
  guint line;
} InclineTextPlace;

/* A line that means something else now, in a file that is still read. An include that has become active or
 * inactive is one, unless `edits` have added or deleted it. */
InclineTextPlace incline_preprocessed_find_change(const InclinePreprocessed *before,
                                                  const InclinePreprocessed *after, const GArray *edits);

/* Whether the same lines of the project's files are active in both, whatever their macros expand to. */
gboolean incline_preprocessed_has_same_active_lines(const InclinePreprocessed *a,
                                                    const InclinePreprocessed *b);

/* A setting for the system's headers in a file that is read no more, although some of those still are. */
InclineTextPlace incline_preprocessed_find_lost_setting(const InclinePreprocessed *before,
                                                        const InclinePreprocessed *after,
                                                        const InclineCodebase *codebase);

/* A name that may be declared no more, and that the compiler did not miss because it stands in an inactive
 * branch, a condition, a macro or an argument that a macro drops, as assert() may. Only the files that lead
 * to an edited one are searched. Sets `word`, which the caller frees, if it finds one. */
InclineTextPlace incline_preprocessed_find_unchecked_word(const InclinePreprocessed *before,
                                                          const InclinePreprocessed *after,
                                                          const InclineCodebase *codebase, InclineCheck check,
                                                          const GArray *edits, char **word);

/* Whether the code of one of the project's files has a name that also stands in the header which it includes.
 * FALSE if either is not read. */
gboolean incline_preprocessed_uses_name_of_include(const InclinePreprocessed *self,
                                                   const InclineCodebase *codebase,
                                                   const InclineEdge *include);
