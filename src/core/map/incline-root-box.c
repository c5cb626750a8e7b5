#include "incline-root-box.h"

/* Map pixels, as in Doxygen's default style. */
static const double picture_margin = 5, line_box_height = 27, box_padding = 24, character_width = 7;

/* Doxygen 1.4 draws from left to right, and later versions from the top down. */
static InclineRect find_margin(const InclineDraft *draft, double width) {
  InclineRect all = INCLINE_RECT_EMPTY, top_row = INCLINE_RECT_EMPTY, left_column = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < draft->nodes->len; i++)
    all = incline_rect_union(all, incline_draft_node(draft, i)->box);
  if (incline_rect_is_empty(all))
    return (InclineRect){picture_margin, picture_margin, picture_margin + width,
                         picture_margin + line_box_height};
  for (guint i = 0; i < draft->nodes->len; i++) {
    InclineRect box = incline_draft_node(draft, i)->box;
    if (box.y0 < all.y0 + line_box_height)
      top_row = incline_rect_union(top_row, box);
    if (box.x0 < all.x0 + 2 * line_box_height)
      left_column = incline_rect_union(left_column, box);
  }
  gboolean room_above = all.y0 >= 2 * line_box_height, room_left = all.x0 >= 3 * line_box_height;
  if (room_left && (!room_above || draft->runs_rightward)) {
    double y = incline_rect_centre(left_column).y - line_box_height / 2;
    double right = MIN(picture_margin + width, all.x0 - line_box_height);
    return (InclineRect){picture_margin, floor(y), right, floor(y) + line_box_height};
  }
  double x = floor(MAX(picture_margin, incline_rect_centre(top_row).x - width / 2));
  double y = room_above ? picture_margin : all.y1 + 2 * line_box_height;
  return (InclineRect){x, y, x + width, y + line_box_height};
}

void incline_root_box_place(InclineDraft *draft) {
  if (draft->root != INCLINE_NONE || !draft->root_name)
    return;
  double width = box_padding + character_width * (double)g_utf8_strlen(draft->root_name, -1);
  draft->root = incline_draft_add_node(draft, find_margin(draft, width));
  InclineNode *root = incline_draft_node(draft, draft->root);
  root->id = "node1";
  root->name = root->path = draft->root_name;
  root->walk_number = 1;
  root->placed = TRUE;
}
