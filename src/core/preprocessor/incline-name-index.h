/* The files that each name in a directive could mean, going by the paths of a project alone.
 *
 * Paths have slashes and no "." or ".." parts. They lead from the project's root, which is "" as a folder;
 * those outside it are absolute. */
#pragma once

#include "incline-include-name.h"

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

/* A folder of the project. The root is number 0. */
typedef struct {
  guint parent;         /* of the root, that itself */
  guint n_names;        /* the names with a slash that lead from it to a file */
  guint n_shared_names; /* those of them that fit another file too */
} InclineIndexedFolder;

/* A file that a name means if the folder `root` is on the include path. */
typedef struct {
  guint file, root;
} InclineCandidate;

/* Where the candidates for one name are. */
typedef struct {
  guint start, length;
} InclineNamesakes;

/* Immutable. It owns its strings, so it serves every later setup with the same paths. */
typedef struct {
  guint n_files;
  const char **paths, **leads_to; /* per file, as in the setup */
  guint8 *area;       /* per file: the number of its top folder, modulo 64 to fit a set in a word */
  guint *next_folded; /* per file: the next with its base name in any letter case, or INCLINE_NONE */
  char *root;
  gsize root_length; /* 0 for "/" */
  GStrv generated;
  GHashTable *by_path;
  GHashTable *by_folded_base;   /* base name in any letter case → the first such file */
  GHashTable *by_name;          /* each tail of each path → the name's number */
  GArray *namesakes;            /* InclineNamesakes per name */
  GArray *folders;              /* InclineIndexedFolder */
  InclineCandidate *candidates; /* name by name, and for each by path */
  guint n_candidates;

  /* Private. */
  GHashTable *generated_set;
  GStringChunk *strings;
} InclineNameIndex;

/* Gives a new reference to `earlier`, which may be NULL, if that is the index of this setup too. */
InclineNameIndex *incline_name_index_new(const InclineResolverSetup *setup, InclineNameIndex *earlier);
void incline_name_index_unref(InclineNameIndex *self);

/* The file that `name` leads to from a folder, or INCLINE_NONE. A path that is not indexed goes to the probe
 * of `probing`, unless that is NULL. */
guint incline_name_index_find_in(const InclineNameIndex *self, const char *folder, gsize folder_length,
                                 const char *name, const InclineResolverSetup *probing);

/* The same for what needs no include path: an absolute name, or one in quotes that is found from its
 * includer's folder. */
guint incline_name_index_find_directly(const InclineNameIndex *self, const char *includer,
                                       const InclineDirective *directive, const char *name,
                                       const InclineResolverSetup *probing);

/* Whether a file of this name may well come from the system or the build, although the project has one. */
gboolean incline_name_index_is_doubtful(const InclineNameIndex *self, const char *name);

static inline guint64 incline_name_index_get_area_bit(const InclineNameIndex *self, guint file) {
  return G_GUINT64_CONSTANT(1) << self->area[file];
}
