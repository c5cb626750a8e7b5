#pragma once

#include "incline-canvas.h"
#include "incline-tiles.h"

struct _InclineCanvas {
  GtkWidget parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  InclineTiles *tiles;
  GtkWidget *menu;

  InclinePoint pointer, drag_offset;
  gboolean dragging;
  double pinch_factor; /* as far as the present pinch has been followed */
};

void incline_canvas_add_pointer_input(InclineCanvas *self);
void incline_canvas_add_key_input(InclineCanvas *self);

/* Opens the menu for the selected box at a point of the canvas. */
void incline_canvas_show_menu(InclineCanvas *self, InclinePoint at);
