/* What a compilation gives the linker, read from its unoptimised assembly code.
 *
 * A file can matter although the rest compiles to the same text without it: it may define a function,
 * register an object at start-up, give a template its body, fill a table or pack a struct. */
#pragma once

#include "incline-base.h"

typedef struct InclineAssembly InclineAssembly;

/* Takes any bytes. */
InclineAssembly *incline_assembly_new(const char *text, gsize length);
void incline_assembly_free(InclineAssembly *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineAssembly, incline_assembly_free)

/* A symbol whose code, data or visibility differs, whose definition the linker would miss, or that only one
 * of them exports or uses at start-up; or NULL. Borrowed. */
const char *incline_assembly_find_difference(const InclineAssembly *before, const InclineAssembly *after);
