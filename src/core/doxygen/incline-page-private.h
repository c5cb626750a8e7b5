/* Shared by the readers of main pages and of listings. */
#pragma once

#include "incline-page.h"

typedef struct {
  InclinePage *page;
  GString *text;      /* of the title or heading being read */
  char **destination; /* where that text goes, or NULL */
  gboolean has_header_block;
  GString *directive; /* the text of what may be an #include */
  char *link;         /* the first link within it */
  gboolean link_is_external;
} InclinePageScan;

void incline_page_scan_init(InclinePageScan *scan);
void incline_page_scan_clear(InclinePageScan *scan);

/* These take the title and the heading. */
void incline_page_scan_start(InclinePageScan *scan, const char *element, const char *const *attributes);
void incline_page_scan_end(InclinePageScan *scan);
void incline_page_scan_text(InclinePageScan *scan, const char *text, gsize length, gboolean in_directive);

void incline_page_scan_begin_directive(InclinePageScan *scan);
void incline_page_scan_link(InclinePageScan *scan, const char *const *attributes);

/* The text after the directive's keyword if it has this one, or NULL. */
const char *incline_page_scan_match(const InclinePageScan *scan, const char *keyword);

/* Adds the directive to the page's includes if it is one. */
void incline_page_scan_take_include(InclinePageScan *scan, guint branch);

gboolean incline_page_has_end(const char *bytes, gsize length);
