/* What the tests of layouts and pictures share. */
#pragma once

#include "generate.h"
#include "incline-layout.h"
#include "incline-legend.h"
#include "incline-painter.h"
#include "pixels.h"
#include "support.h"

/* These give an analysis, without a mask, that holds the only reference to its graph. */
InclineAnalysis *analyse_example(const char *map);
InclineAnalysis *analyse_model(Shape shape, guint n_files, guint32 seed);

/* Of a source tree in this scratch folder, given like "a.c: b.h sub/c.h; b.h:; sub/c.h: b.h". An include that
 * starts with "?" is under an #if. */
InclineAnalysis *analyse_tree(const char *folder, const char *files);

guint node_at(const InclineGraph *graph, const char *path);
guint edge_between(const InclineGraph *graph, const char *from, const char *to);

/* In the light palette. */
InclinePicture lay_out_picture(InclineAnalysis *analysis, InclineLayoutSpec spec);
Image *paint_picture(const InclinePicture *picture);

/* The lines of a picture's bands, with "|" after each. */
char *read_legend(const InclinePicture *picture, gboolean with_key);
char *read_title(const InclinePicture *picture);

void assert_routes_avoid_boxes(const InclineScene *scene);

/* That too; and every box holds its whole name at a readable size, within the picture and clear of the
 * others. */
void assert_sound(const InclineScene *scene);
