/* Where Doxygen's HTML output is, and the only door to the files in it. */
#pragma once

#include "incline-base.h"

/* Whether Doxygen's output is in this folder or straight beneath it. FALSE for a plain source tree. */
gboolean incline_html_folder_is_at(const char *folder);

/* Whether Doxygen's pages lie in this very folder, and not just its graphs. */
gboolean incline_html_folder_has_pages(const char *folder);

/* The HTML folder that a user means by `folder`, which may be the one above it. The caller frees it. */
char *incline_html_folder_find(const char *folder);

/* The HTML folder that a map or a page lies in. The caller frees it. */
char *incline_html_folder_of_file(const char *path);

/* From here on, `folder` has no symbolic links in it. */

/* The path of `name`, or NULL if nothing is there or it would lead out of the folder. */
char *incline_html_folder_locate(const char *folder, const char *name);

/* Reads a regular file that lies in the folder. */
GBytes *incline_html_folder_read(const char *folder, const char *name, GError **error);

/* The names of what it holds, in no order, and of what CREATE_SUBDIRS has put beneath it. */
GPtrArray *incline_html_folder_list(const char *folder);
