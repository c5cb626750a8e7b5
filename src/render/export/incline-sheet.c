#include "incline-sheet.h"

#include "incline-painter.h"

/* Map pixels. */
static const double narrowest_legend = 560;

InclineSheet *incline_sheet_new(const InclinePicture *picture, InclineRect region, gboolean with_legend) {
  InclineSheet *sheet = g_atomic_rc_box_new0(InclineSheet);
  sheet->picture = incline_picture_copy(picture);
  sheet->region = (InclineRect){floor(region.x0), floor(region.y0), ceil(region.x1), ceil(region.y1)};
  sheet->width = MAX(incline_rect_width(sheet->region), 1);
  sheet->height = MAX(incline_rect_height(sheet->region), 1);
  sheet->legend = incline_legend_new(picture, with_legend, MAX(sheet->width, narrowest_legend));
  if (sheet->legend) {
    sheet->width = MAX(sheet->width, incline_legend_get_bounds(sheet->legend).x1);
    sheet->height += incline_legend_get_bounds(sheet->legend).y1;
  }
  return sheet;
}

InclineSheet *incline_sheet_ref(InclineSheet *sheet) {
  return g_atomic_rc_box_acquire(sheet);
}

static void sheet_clear(gpointer data) {
  InclineSheet *sheet = data;
  incline_picture_clear(&sheet->picture);
  g_clear_pointer(&sheet->legend, incline_legend_free);
}

void incline_sheet_unref(InclineSheet *sheet) {
  g_atomic_rc_box_release_full(sheet, sheet_clear);
}

double incline_sheet_get_scale_for(const InclineSheet *sheet, double pixels) {
  return pixels / MAX(sheet->width, sheet->height);
}

void incline_sheet_paint(const InclineSheet *sheet, cairo_t *cr, const InclineFrame *frame) {
  InclineFrame map = *frame, band = *frame;
  map.origin.x += round((sheet->region.x0 - floor((sheet->width - incline_rect_width(sheet->region)) / 2)) *
                        frame->scale);
  map.origin.y += round(sheet->region.y0 * frame->scale);
  if (!sheet->legend) {
    incline_paint(cr, &sheet->picture, &map);
    return;
  }
  band.origin.y -= round(incline_rect_height(sheet->region) * frame->scale);
  map.height = CLAMP(-band.origin.y, 0, frame->height);
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, map.width, map.height);
  cairo_clip(cr);
  incline_paint(cr, &sheet->picture, &map);
  cairo_restore(cr);
  if (!sheet->picture.transparent) {
    incline_colour_use(cr, sheet->picture.palette->background, 1);
    cairo_rectangle(cr, 0, map.height, frame->width, frame->height - map.height);
    cairo_fill(cr);
  }
  incline_legend_paint(sheet->legend, cr, &band);
}
