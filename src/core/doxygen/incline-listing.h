/* A source listing: every directive that a file has, whether Doxygen followed it or not. */
#pragma once

#include "incline-directives.h"
#include "incline-excerpt.h"

typedef struct {
  InclineDirectives *directives;
  InclineLink
      *links; /* per directive. Doxygen makes them by the name alone, so they may lead to a namesake. */
} InclineListing;

/* Never NULL: what is no listing has no directives. */
InclineListing *incline_listing_read(GBytes *html);

void incline_listing_free(InclineListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineListing, incline_listing_free)
