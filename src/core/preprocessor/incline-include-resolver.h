/* Works out which file a directive means: by the compiler's rules where the include paths are known, and
 * otherwise by the include roots that the project's other directives prove. */
#pragma once

#include "incline-include-roots.h"

/* The folders that a compiler searches, in its order. */
typedef struct {
  const char *const *folders;
  guint length;
  guint first_angled; /* those before it serve only names in quotes */
  gboolean is_whole;  /* the compiler searches no other folder of the project, so nothing is inferred */
} InclineSearchPath;

typedef struct {
  guint file;        /* an index into `files`, the probe's answer, or INCLINE_NONE for an outside header */
  gboolean is_guess; /* the files do not force this choice */
} InclineResolution;

/* Immutable: any thread may ask it, if any thread may call its probe. */
typedef struct InclineIncludeResolver InclineIncludeResolver;

InclineIncludeResolver *incline_include_resolver_new(const InclineResolverSetup *setup);
void incline_include_resolver_free(InclineIncludeResolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineIncludeResolver, incline_include_resolver_free)

/* The same, but takes over what `earlier`, which may be NULL, knows of paths and files that are unchanged. A
 * file is unchanged if its `directives` are the same pointer. `earlier` is not needed afterwards. */
InclineIncludeResolver *incline_include_resolver_renew(const InclineResolverSetup *setup,
                                                       const InclineIncludeResolver *earlier);

/* Whether it surely gives every answer that the one it was renewed from gave, if their probes agree. */
gboolean incline_include_resolver_answers_as_before(const InclineIncludeResolver *self);

/* The file with just this path, or INCLINE_NONE. */
guint incline_include_resolver_find(const InclineIncludeResolver *self, const char *path);

/* `includer` is a path, or NULL if unknown. `search` may be NULL. `hint` is the file that another tool took
 * the directive for, or INCLINE_NONE: it picks among files that fit, and never overrules the rules.
 * A directive that a macro names gives no file. */
InclineResolution incline_include_resolver_resolve(const InclineIncludeResolver *self, const char *includer,
                                                   const InclineDirective *directive,
                                                   const InclineSearchPath *search, guint hint);
