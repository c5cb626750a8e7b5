/* What one of Doxygen's HTML pages says about a file. */
#pragma once

#include "incline-base.h"

typedef struct {
  char *spelling;
  char *href;        /* from the top of the documentation folder; NULL if the name is plain text */
  gboolean external; /* the link leads into another project */
  gboolean angled;   /* written <so>, not "so" */
  guint branch;      /* in a listing, the #if branch that it stands in; 0 outside any */
} InclineInclude;

typedef struct {
  char *stem;
  gboolean has_copy; /* whether the page holds a copy of the graph's map */
  guint32 fingerprint;
} InclinePageGraph;

typedef struct {
  char *title, *heading;
  GArray *includes; /* InclineInclude, in source order */
  GArray *graphs;   /* InclinePageGraph */
  guint n_branches;
  gboolean open_ended; /* a macro names one of the includes */
} InclinePage;

/* A file's main page, with the includes that Doxygen saw. NULL if it is no page or is cut off. */
InclinePage *incline_page_read(GBytes *html);

/* A source listing, with every include that is written, active or not. NULL likewise. */
InclinePage *incline_page_read_listing(GBytes *html);

/* The targets of all links, from the top of the documentation folder. */
GPtrArray *incline_page_read_links(GBytes *html);

/* The file's path as the title displays it, or NULL. `name` is its name if that is known. */
char *incline_page_get_path(const InclinePage *page, const char *name);

void incline_page_free(InclinePage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePage, incline_page_free)
