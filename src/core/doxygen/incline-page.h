/* What the main page of a file says: its path, the includes that Doxygen followed, and its graphs. */
#pragma once

#include "incline-directives.h"
#include "incline-excerpt.h"

typedef struct {
  char *stem;
  char *name; /* the stem after the folders that CREATE_SUBDIRS gives it */
  gboolean is_svg;
  gboolean has_copy; /* whether the page holds a copy of the graph's map */
  guint32 fingerprint;
} InclinePageGraph;

typedef struct {
  char *title, *heading;
  GArray *includes;      /* InclineDirective, in source order; without lines and conditions */
  GArray *links;         /* InclineLink, one for each of those */
  GArray *graphs;        /* InclinePageGraph */
  gboolean is_in_module; /* the file is a part of a C++20 module */
} InclinePage;

/* NULL if it is no page or lacks its end. */
InclinePage *incline_page_read(GBytes *html);

/* Only the title and the heading, which a listing has too. NULL likewise. */
InclinePage *incline_page_read_head(GBytes *html);

/* The file's path as the page displays it, or NULL. `name` is its name if that is known. The caller frees it.
 */
char *incline_page_get_path(const InclinePage *page, const char *name);

/* The path of the folder that a page is about, or NULL. The caller frees it. */
char *incline_page_read_folder_path(GBytes *html);

void incline_page_free(InclinePage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePage, incline_page_free)
