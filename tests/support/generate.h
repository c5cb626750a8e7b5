/* Maps and documentation folders of any size and shape, for tests and benchmarks. */
#pragma once

#include "incline-geometry.h"

typedef enum {
  SHAPE_LAYERS, /* a square of rows, each box with two or three includers in the row above */
  SHAPE_CHAIN,  /* each box includes the next */
  SHAPE_FAN_IN, /* the root includes all boxes but the last, and they all include that */
  SHAPE_TANGLE, /* random edges, with cycles */
} Shape;

typedef struct {
  guint from, to;
} Link;

/* File 0 is the root, and the others are numbered as Doxygen's walk meets them. Every seventh is a source
 * file. */
typedef struct {
  guint n_files;
  InclineRect *boxes;
  GArray *links; /* Link, sorted */
} Model;

Model *model_new(Shape shape, guint n_files, guint32 seed);
void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

char *model_name(guint file);

/* A file of the lowest row. */
guint model_find_deepest(const Model *model);

/* With polygons it is as Doxygen 1.9.7 writes it, and its nodes are in the model's order; without, as 1.9.4
 * does. */
char *model_to_map(const Model *model, gboolean with_polygons);
char *model_to_svg(const Model *model);
char *model_to_dot(const Model *model);

/* Writes a page for each file, and the list of files. */
void model_write_pages(const Model *model, const char *folder);

/* Writes a source tree, in which each file has some dozens of lines. */
void model_write_sources(const Model *model, const char *folder);

/* Adds a compile_commands.json to that tree, in which `cc` compiles each source file. */
void model_write_database(const Model *model, const char *folder);
