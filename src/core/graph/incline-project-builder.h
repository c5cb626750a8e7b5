/* Merges files and includes into the graph of a project, whatever they came from. */
#pragma once

#include "incline-draft.h"

typedef struct InclineProjectBuilder InclineProjectBuilder;

/* `input` becomes the graph's `file`. `excludes` are globs of paths to leave out, with all that lies in the
 * folders that they match. Such a file stays as an outside header if a file that is kept leads to it, because
 * what arrives through it still arrives. The globs are NULL-terminated, or NULL, and borrowed. */
InclineProjectBuilder *incline_project_builder_new(const char *input, const char *const *excludes);
void incline_project_builder_free(InclineProjectBuilder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineProjectBuilder, incline_project_builder_free)

/* For notices, gaps, origins and the like. It starts without gaps. Borrowed. */
InclineDraft *incline_project_builder_get_draft(InclineProjectBuilder *self);

/* Whether one of the globs names this path. One that names none of those asked about gets a notice. */
gboolean incline_project_builder_leaves_out(InclineProjectBuilder *self, const char *path);

/* Returns the file's node. A file is known by its `path`; without one by
 * its `key`, then its `file`, and last its `name`. A known file gains what it lacked of name, path, file,
 * href, key and description, which are copied. `type` and `external` count when the file is new, and a
 * `type` of 0 goes by the name. `lines` is not taken: set it in the draft's node. */
guint incline_project_builder_add_file(InclineProjectBuilder *self, const InclineNode *like);

/* Takes the ends, the evidence and the directives; the strings are copied. An edge with an end that
 * is INCLINE_NONE is dropped. Several between two files become one, with the directives of all. */
void incline_project_builder_add_edge(InclineProjectBuilder *self, const InclineEdge *like);

/* Excludes a file that a glob names by another path than its node has. */
void incline_project_builder_exclude(InclineProjectBuilder *self, guint node);

/* Once all files and edges are there: drops the excluded files that no other leads to, and makes outside
 * headers of the rest. The nodes get new numbers. */
void incline_project_builder_apply_excludes(InclineProjectBuilder *self);

/* Consumes the builder. Fails if there are more files than the limit, or if all were excluded. */
InclineGraph *incline_project_builder_finish(InclineProjectBuilder *self, GError **error);
