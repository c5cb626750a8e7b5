/* What the canvas says in tooltips and to a screen reader. The caller frees each text. */
#pragma once

#include "incline-picture.h"
#include "incline-subject.h"

/* Of something under the pointer. */
char *incline_caption_describe_hit(const InclineScene *scene, InclineHit hit);

/* The canvas's name, which a screen reader says as the arrow keys walk the graph. `scene` may be NULL. */
char *incline_caption_describe_selection(const InclineScene *scene, InclineSelection selection);
