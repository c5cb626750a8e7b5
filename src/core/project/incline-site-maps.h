/* The include maps of a documentation folder, for what its pages leave open. */
#pragma once

#include "incline-site.h"

typedef struct {
  GPtrArray *names;      /* in the folder, of what may be include maps of the latest run; sorted */
  GPtrArray *unreadable; /* those of them that are no maps, as far as they were read; borrowed */
  guint n_leftovers;     /* files of code that have pages from an earlier run only */
} InclineSiteMaps;

InclineSiteMaps *incline_site_maps_list(InclineSite *site);
void incline_site_maps_free(InclineSiteMaps *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSiteMaps, incline_site_maps_free)

typedef struct {
  /* Whether to load the map with this stem. Called on any thread. The others are only checked for being maps.
   */
  gboolean (*is_wanted)(const char *stem, gpointer data);
  /* Gets each include map that was loaded and is current, in the order of the names, on the caller's thread.
   */
  void (*take)(const InclineGraph *map, gpointer data);
  gpointer data;
} InclineMapVisitor;

/* Reads them on all cores. `progress` may be NULL. */
void incline_site_maps_visit(InclineSiteMaps *self, InclineSite *site, const InclineMapVisitor *visitor,
                             InclineProgress *progress, GCancellable *cancellable);
