/* Works out which file a directive means: by the compiler's rules where the include paths are known, and
 * otherwise by the include roots that the project's other directives prove.
 *
 * Paths have slashes and no "." or ".." parts. They lead from the project's root, which is "" as a folder;
 * those outside it are absolute. */
#pragma once

#include "incline-include-name.h"

/* The folders that a compiler searches, in its order. */
typedef struct {
  const char *const *folders;
  guint length;
  guint first_angled; /* those before it serve only names in quotes */
  gboolean is_whole;  /* the compiler searches no other folder of the project, so nothing is inferred */
} InclineSearchPath;

typedef struct {
  const char *path;                   /* NULL for a file that no name can mean */
  const InclineDirective *directives; /* what it includes, as far as known: the evidence for the roots */
  guint n_directives;
  const char *module;   /* that it provides, or NULL */
  const char *leads_to; /* if `path` goes through a link: the path of the file itself, which answers give */
} InclineResolverFile;

/* All of it is borrowed for the resolver's life, but for the array `files` itself. Zero is the default. */
typedef struct {
  const InclineResolverFile *files;
  guint n_files;
  const char *root;             /* its absolute path, if known */
  const char *const *generated; /* base names of headers that a build writes; NULL-terminated */
  /* Asked about a path that is none of `files`. Returns the caller's number for it, or INCLINE_NONE. */
  guint (*probe)(const char *path, gpointer data);
  gpointer probe_data;
} InclineResolverSetup;

typedef struct {
  guint file;        /* an index into `files`, the probe's answer, or INCLINE_NONE for an outside header */
  gboolean is_guess; /* the files do not force this choice */
} InclineResolution;

/* Immutable: any thread may ask it, if any thread may call its probe. */
typedef struct InclineIncludeResolver InclineIncludeResolver;

InclineIncludeResolver *incline_include_resolver_new(const InclineResolverSetup *setup);
void incline_include_resolver_free(InclineIncludeResolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineIncludeResolver, incline_include_resolver_free)

/* The file with just this path, or INCLINE_NONE. */
guint incline_include_resolver_find(const InclineIncludeResolver *self, const char *path);

/* `includer` is a path, or NULL if unknown. `search` may be NULL. `hint` is the file that another tool took
 * the directive for, or INCLINE_NONE: it picks among files that fit, and never overrules the rules.
 * A directive that a macro names gives no file. */
InclineResolution incline_include_resolver_resolve(const InclineIncludeResolver *self, const char *includer,
                                                   const InclineDirective *directive,
                                                   const InclineSearchPath *search, guint hint);

/* Whether the folder's name alone, such as "include", shows that it is on the include path. */
gboolean incline_folder_is_named_for_headers(const char *folder);
