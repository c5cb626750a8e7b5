/* Works out which folder on this machine a compile database is about. */
#pragma once

#include "incline-compile-database.h"

/* If the database was made for the same sources at another place, returns how to map it onto this one; else
 * NULL. `root` is the project's folder without links, or NULL to look for it around the database. */
InclineRelocation *incline_database_find_relocation(const InclineCompileDatabase *database, const char *root);

/* Whether it has to do with the sources in `root`: it compiles some, runs among them, or was set up for them.
 */
gboolean incline_database_builds(const InclineCompileDatabase *database, const char *root);

/* Whether a folder with code in it is still only where the database's build keeps its output. */
gboolean incline_database_is_output_in(const InclineCompileDatabase *database, const char *folder);

/* Whether a folder looks like the top of a project's sources. */
gboolean incline_folder_has_project_mark(const char *folder);

/* The source folder that CMake or Meson has recorded, if it is there. The caller frees it. */
char *incline_database_get_recorded_root(const InclineCompileDatabase *database);

/* The folder that holds the compiled files, or NULL if none of them is there. The caller frees it. */
char *incline_database_infer_root(const InclineCompileDatabase *database);
