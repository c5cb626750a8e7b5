#include "incline-export.h"

#include "incline-files.h"
#include "incline-output.h"
#include "incline-png.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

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

gboolean incline_export_measure(const InclineSheet *sheet, double scale, InclineFormat format,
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

typedef struct {
  const InclineSheet *sheet;
  double scale;
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} Job;

static void draw_part(cairo_t *cr, guint x, guint y, guint width, guint height, gconstpointer data) {
  const Job *job = data;
  incline_sheet_paint(job->sheet, cr,
                      &(InclineFrame){job->scale, {x, y}, width, height, FALSE, job->cancellable});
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
  incline_sheet_paint(
      job->sheet, cr,
      &(InclineFrame){1, {0, 0}, size.x / job->scale, size.y / job->scale, FALSE, job->cancellable});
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

gboolean incline_export_write(const InclineSheet *sheet, double scale, InclineFormat format,
                              GOutputStream *stream, InclineProgress *progress, GCancellable *cancellable,
                              GError **error) {
  InclinePoint size;
  if (!incline_export_measure(sheet, scale, format, &size, error))
    return FALSE;
  Job job = {sheet, scale, stream, cancellable, NULL};
  if (format != INCLINE_FORMAT_PNG)
    return write_vector(&job, format, size, error);
  InclinePngImage image = {(guint)size.x, (guint)size.y, sheet->picture.transparent, draw_part, &job};
  return incline_png_write(&image, stream, progress, cancellable, error);
}

gboolean incline_export_save(const InclineSheet *sheet, double scale, InclineFormat format, const char *path,
                             InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_autoptr(InclineOutput) output = incline_output_open(path, sheet->picture.scene->graph->inputs, error);
  if (output &&
      incline_export_write(sheet, scale, format, incline_output_get_stream(output), progress, cancellable,
                           error) &&
      !g_cancellable_set_error_if_cancelled(cancellable, error) && incline_output_commit(output, error))
    return TRUE;
  incline_file_blame(path, error);
  return FALSE;
}
