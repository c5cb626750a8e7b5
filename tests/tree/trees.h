/* What the tests of source trees share. Paths lead from the test's scratch folder. */
#pragma once

#include "incline-input.h"
#include "support.h"

/* Writes a database into "build", from commands whose last word is their file. "@ROOT@" in one stands for the
 * scratch folder. Returns its path. */
const char *write_commands(const char *const *commands);
#define write_database(...) write_commands((const char *const[]){__VA_ARGS__, NULL})

void make_link(const char *name, const char *target);

/* `options` may be NULL. */
InclineGraph *open_input(const char *name, const InclineReadOptions *options);

/* The message with which opening fails. The caller frees it. */
char *fail_to_open(const char *name, const InclineReadOptions *options);

/* "src/a.c>a.h src/a.c>[stdio.h] b.h>c.h?", sorted: outside headers in brackets, and "?" after a guess. */
char *describe_includes(const InclineGraph *graph);

/* The project's own files in their order, with "!" after each compiled one. */
char *describe_files(const InclineGraph *graph);

const InclineEdge *edge_between(const InclineGraph *graph, const char *from, const char *to);

/* Waits until the files written so far are old enough for a reader to trust their times. */
void let_files_settle(void);
