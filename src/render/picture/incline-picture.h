/* A scene as it is to be drawn: with a highlight, a palette and perhaps something hidden. */
#pragma once

#include "incline-highlight.h"
#include "incline-scene.h"

typedef struct {
  InclineScene *scene;
  InclineHighlight *highlight; /* or NULL */
  const InclinePalette *palette;
  gboolean hide_system, hide_implied;
  gboolean transparent;
} InclinePicture;

/* A copy that holds its own references. */
InclinePicture incline_picture_copy(const InclinePicture *picture);
void incline_picture_clear(InclinePicture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclinePicture, incline_picture_clear)

gboolean incline_picture_shows_node(const InclinePicture *picture, guint node);
gboolean incline_picture_shows_edge(const InclinePicture *picture, guint edge);
const InclineBoxColours *incline_picture_get_role_colours(const InclinePicture *picture, InclineRole role);

/* Sentences on what its layout leaves out and what is hidden, or NULL. */
char *incline_picture_describe_omissions(const InclinePicture *picture);

InclineRole incline_picture_get_role(const InclinePicture *picture, guint node);

/* The box around what stands out in the picture, or all of it if nothing does. */
InclineRect incline_picture_get_highlight_bounds(const InclinePicture *picture);
