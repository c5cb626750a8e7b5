/* What the tests share. Anything that goes wrong in here fails the test. */
#pragma once

#include "incline-map-loader.h"

/* Calls g_test_init() and incline_init(), and gives the process a state folder of its own. */
void support_init(int *argc, char ***argv);

/* The same for a test with a window, which must run under run-headless. */
void support_init_for_gtk(int *argc, char ***argv);

/* Empties that state folder. */
void forget_stored_work(void);

/* A directive as it stands in a source listing. */
#define LISTING_LINE(text) "<a name=\"l00001\"></a><span class=\"preprocessor\">" text "</span>\n"

/* Paths, valid until the program ends. */
const char *scratch_path(const char *name);
const char *example_path(const char *name);
const char *fixture_path(const char *name);

/* These return the path in the scratch folder. */
const char *write_scratch(const char *name, const char *text);
const char *copy_to_scratch(const char *path, const char *name);
const char *copy_example(const char *folder);
const char *copy_example_sources(const char *name);

char *read_text(const char *path);

/* Replaces the first `old` in a file, which must have one. */
void edit_file(const char *path, const char *old, const char *replacement);

InclineGraph *load_path(const char *path);
InclineGraph *load_alone(const char *path);
InclineGraph *load_text(const char *name, const char *text);

guint node_named(const InclineGraph *graph, const char *name);

/* "a.c>b.h b.h>?" for the edges with at least this evidence: sorted, with names as in node_label(). */
char *describe_edges(const InclineGraph *graph, InclineEvidence weakest);

/* A node's name without folders, or "?". */
const char *node_label(const InclineGraph *graph, guint node);

/* The labels of `nodes` (guint), in their order. */
char *describe_nodes(const InclineGraph *graph, const GArray *nodes);

/* Checks a string, and frees it. */
#define assert_text(actual, expected)                                                                        \
  G_STMT_START {                                                                                             \
    g_autofree char *actual_text = (actual);                                                                 \
    g_assert_cmpstr(actual_text, ==, (expected));                                                            \
  }                                                                                                          \
  G_STMT_END

#define assert_contains(text, part)                                                                          \
  G_STMT_START {                                                                                             \
    if (!g_strrstr((text) ? (text) : "", (part)))                                                            \
      g_error("%s: “%s” is not in “%s”", G_STRLOC, (part), (text) ? (text) : "nothing");                     \
  }                                                                                                          \
  G_STMT_END
