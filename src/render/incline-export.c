#include "incline-export.h"

#include "incline-files.h"
#include "incline-png.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

/* Map pixels. */
static const double crop_margin = 16, narrowest_legend = 560;

/* Pixels. The first is what a strip of one row may take; cairo's coordinates end soon after the second. */
static const double widest_png = 3e7, longest_vector_side = 2e6, largest_scale = 100;

const char *incline_format_get_ending(InclineFormat format) {
  static const char *const endings[] = {".png", ".svg", ".pdf"};
  return endings[format];
}

InclineFormat incline_format_of_path(const char *path, InclineFormat otherwise) {
  const char *ending = strrchr(path, '.');
  for (InclineFormat format = INCLINE_FORMAT_PNG; ending && format <= INCLINE_FORMAT_PDF; format++)
    if (g_ascii_strcasecmp(ending, incline_format_get_ending(format)) == 0)
      return format;
  return otherwise;
}

InclineRect incline_picture_get_highlight_bounds(const InclinePicture *picture) {
  const InclineHighlight *highlight = picture->highlight;
  InclineRect bounds = INCLINE_RECT_EMPTY;
  for (guint i = 0; highlight && i < highlight->nodes->len; i++)
    if (incline_picture_shows_node(picture, g_array_index(highlight->nodes, guint, i)))
      bounds = incline_rect_union(bounds, picture->scene->boxes[g_array_index(highlight->nodes, guint, i)]);
  for (guint i = 0; highlight && i < highlight->edges->len; i++)
    if (incline_picture_shows_edge(picture, g_array_index(highlight->edges, guint, i)))
      bounds = incline_rect_union(
          bounds, incline_scene_get_edge_bounds(picture->scene, g_array_index(highlight->edges, guint, i)));
  return incline_rect_is_empty(bounds) ? picture->scene->bounds : incline_rect_grow(bounds, crop_margin);
}

InclineSheet *incline_sheet_new(const InclinePicture *picture, InclineRect region, gboolean with_legend) {
  InclineSheet *sheet = g_atomic_rc_box_new0(InclineSheet);
  sheet->picture = incline_picture_copy(picture);
  sheet->region = (InclineRect){floor(region.x0), floor(region.y0), ceil(region.x1), ceil(region.y1)};
  sheet->width = MAX(incline_rect_width(sheet->region), 1);
  sheet->height = MAX(incline_rect_height(sheet->region), 1);
  if (with_legend) {
    sheet->legend = incline_legend_new(picture, MAX(sheet->width, narrowest_legend));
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

gboolean incline_sheet_measure(const InclineSheet *sheet, double scale, InclineFormat format,
                               InclinePoint *size, GError **error) {
  const double rounding_error = 1e-6;
  *size = (InclinePoint){MAX(1, ceil(sheet->width * scale - rounding_error)),
                         MAX(1, ceil(sheet->height * scale - rounding_error))};
  gboolean is_png = format == INCLINE_FORMAT_PNG;
  if (is_png && size->x * size->y > INCLINE_MAX_EXPORT_PIXELS)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                _("%.0f × %.0f pixels is past the limit of 2 gigapixels"), size->x, size->y);
  else if (is_png ? size->x > widest_png : MAX(size->x, size->y) > longest_vector_side)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                _("%.0f × %.0f pixels is past the limit of %.0f for a side in this format"), size->x, size->y,
                is_png ? widest_png : longest_vector_side);
  else if (scale > largest_scale)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT, _("The scale is past the limit of %.0f"),
                largest_scale);
  else
    return TRUE;
  return FALSE;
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

typedef struct {
  const InclineSheet *sheet;
  double scale;
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} Job;

static void draw_part(cairo_t *cr, guint x, guint y, guint width, guint height, gconstpointer data) {
  const Job *job = data;
  incline_sheet_paint(job->sheet, cr, &(InclineFrame){job->scale, {x, y}, width, height, FALSE});
}

static cairo_status_t on_write(void *data, const unsigned char *bytes, unsigned int length) {
  Job *job = data;
  return !job->error &&
                 g_output_stream_write_all(job->stream, bytes, length, NULL, job->cancellable, &job->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

/* A vector picture is always drawn in map pixels, where it has all its detail, and then scaled. */
static gboolean write_vector(Job *job, InclineFormat format, InclinePoint size, GError **error) {
  const double points_per_pixel = 72.0 / 96;
  g_autoptr(GOutputStream) buffered = job->stream = g_buffered_output_stream_new_sized(job->stream, 1 << 16);
  g_filter_output_stream_set_close_base_stream(G_FILTER_OUTPUT_STREAM(buffered), FALSE);
  double unit = format == INCLINE_FORMAT_PDF ? points_per_pixel : 1;
  cairo_surface_t *surface =
      format == INCLINE_FORMAT_PDF
          ? cairo_pdf_surface_create_for_stream(on_write, job, size.x * unit, size.y * unit)
          : cairo_svg_surface_create_for_stream(on_write, job, size.x, size.y);
  if (format == INCLINE_FORMAT_SVG)
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, job->scale * unit, job->scale * unit);
  incline_sheet_paint(job->sheet, cr,
                      &(InclineFrame){1, {0, 0}, size.x / job->scale, size.y / job->scale, FALSE});
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status;
  cairo_surface_destroy(surface);
  if (job->error)
    g_propagate_error(error, job->error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_DRAWING_FAILED, cairo_status_to_string(status));
  else
    return g_output_stream_close(buffered, job->cancellable, error);
  return FALSE;
}

gboolean incline_sheet_write(const InclineSheet *sheet, double scale, InclineFormat format,
                             GOutputStream *stream, InclineProgress *progress, GCancellable *cancellable,
                             GError **error) {
  InclinePoint size;
  if (!incline_sheet_measure(sheet, scale, format, &size, error))
    return FALSE;
  Job job = {sheet, scale, stream, cancellable, NULL};
  if (format != INCLINE_FORMAT_PNG)
    return write_vector(&job, format, size, error);
  InclinePngImage image = {(guint)size.x, (guint)size.y, sheet->picture.transparent, draw_part, &job};
  return incline_png_write(&image, stream, progress, cancellable, error);
}

gboolean incline_sheet_save(const InclineSheet *sheet, double scale, InclineFormat format, const char *path,
                            InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_autoptr(InclineOutput) output = incline_output_open(path, sheet->picture.scene->graph->inputs, error);
  if (output &&
      incline_sheet_write(sheet, scale, format, incline_output_get_stream(output), progress, cancellable,
                          error) &&
      !g_cancellable_set_error_if_cancelled(cancellable, error) && incline_output_commit(output, error))
    return TRUE;
  incline_file_blame(path, error);
  return FALSE;
}
