/* A documentation folder: the only door to companion files, and a cache of its pages. Thread-safe. */
#pragma once

#include "incline-page.h"

typedef struct InclineSite InclineSite;

/* A file that has a main page, a listing or both. Owned by the site. */
typedef struct {
  char *key;  /* the stem of its pages */
  char *href; /* the main page, or the listing of an undocumented file */
  char *path; /* as displayed; NULL if unknown */
  gboolean documented;
  InclinePage *page; /* the page that `href` names */

  /* Private. */
  InclinePage *listing;
  gboolean listing_tried;
} InclineSiteFile;

/* `folder` is the HTML folder itself. */
InclineSite *incline_site_new(const char *folder);
InclineSite *incline_site_ref(InclineSite *site);
void incline_site_unref(InclineSite *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSite, incline_site_unref)

/* The HTML folder that a user means by `folder`, which may be the one above it. */
char *incline_site_find_folder(const char *folder);

/* The HTML folder that a map lies in. */
char *incline_site_folder_of_map(const char *map);

const char *incline_site_get_folder(const InclineSite *site);

/* Whether Doxygen's list of files or its style sheet is there. */
gboolean incline_site_is_from_doxygen(const InclineSite *site);

/* The path of `name`, or NULL if nothing is there or it would lead out of the folder. */
char *incline_site_locate(const InclineSite *site, const char *name);

/* Reads a regular file that lies in the folder. */
GBytes *incline_site_read(const InclineSite *site, const char *name, GError **error);

/* The name in the folder of STEM + ENDING, wherever CREATE_SUBDIRS has put it; or NULL. */
char *incline_site_find(const InclineSite *site, const char *stem, const char *ending);

/* The same for the main page with this stem, whichever of the common endings it has. */
char *incline_site_find_page(const InclineSite *site, const char *stem);

/* The file behind a link to either of its pages. NULL if they are missing or unreadable. */
const InclineSiteFile *incline_site_get_file(InclineSite *site, const char *href);

/* Whether any page read so far has shown that Doxygen wrote source listings. */
gboolean incline_site_has_listings(InclineSite *site);

/* The page that tells the file's includes, or NULL if none does. `exact` is set if it is Doxygen's own list
 * rather than a listing. Get all files of interest first: an empty list means "none" only if others show. */
const InclinePage *incline_site_get_includes(InclineSite *site, const InclineSiteFile *file, gboolean *exact);
