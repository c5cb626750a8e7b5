/* Everything that a documentation folder holds about files. */
#pragma once

#include "incline-site.h"

typedef struct {
  GPtrArray *files;      /* InclineSiteFile, owned by the site, sorted by key */
  GPtrArray *maps;       /* names in the folder of what may be include maps, sorted */
  GPtrArray *unreadable; /* names of pages that are there or listed but cannot be read */
  GHashTable *unlisted;  /* keys of pages that the folder's own list of files leaves out */
  guint n_leftovers;     /* how many of those are about code, and so from an earlier run of Doxygen */
  gboolean has_index;    /* the folder's own list of files vouches that none is missing */
} InclineSurvey;

/* Reads every file's page, on all cores. After a cancellation the result is partial. */
InclineSurvey *incline_survey_take(InclineSite *site, InclineProgress *progress, GCancellable *cancellable);
void incline_survey_free(InclineSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSurvey, incline_survey_free)
