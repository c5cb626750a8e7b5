/* The marks that a picture has on show, each with its meaning: for the legend of an export and of the window.
 */
#pragma once

#include "incline-look.h"

enum { INCLINE_TRAITS_OF_CHANGE = INCLINE_TRAIT_ADDED | INCLINE_TRAIT_REMOVED | INCLINE_TRAIT_MOVED };

/* The room of a sample, in map pixels. */
enum { INCLINE_SAMPLE_WIDTH = 36, INCLINE_SAMPLE_HEIGHT = 18 };

typedef struct {
  const char *meaning; /* translated; static */
  gboolean is_arrow;
  InclineEdgeStyle arrow;
  InclineBoxStyle box;
  const char *box_text; /* static; or NULL */
} InclineKeyEntry;

/* An array of InclineKeyEntry, which the caller owns. */
GArray *incline_key_list(const InclinePicture *picture);

/* The same with only the marks of a comparison, without which its picture cannot be understood. */
GArray *incline_key_list_changes(const InclinePicture *picture);

/* `at` is the middle of the sample's left side. */
void incline_key_draw_sample(const InclineKeyEntry *entry, const InclinePen *pen, InclinePoint at);
