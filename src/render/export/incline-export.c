#include "incline-export.h"

#include "incline-files.h"
#include "incline-live.h"
#include "incline-png.h"
#include "incline-svg.h"
#include "incline-target.h"

#include <cairo-pdf.h>

/* Pixels. The first is the most that libpng reads; cairo's coordinates end soon after the second. */
static const double longest_png_side = 1e6, longest_vector_side = 2e6, largest_scale = 100;

/* Points. PDF readers need not show a larger page. */
static const double longest_page_side = 14400;

/* It stands in every exported file, and tells it from those that must not be replaced. */
static const char software[] = "Drawn by Incline";

gboolean incline_export_measure(InclinePoint sheet_size, double scale, InclineFormat format,
                                InclinePoint *size, GError **error) {
  g_return_val_if_fail(scale > 0 && size != NULL, FALSE);
  const double rounding_error = 1e-6;
  *size = (InclinePoint){MAX(1, ceil(sheet_size.x * scale - rounding_error)),
                         MAX(1, ceil(sheet_size.y * scale - rounding_error))};
  gboolean is_png = format == INCLINE_FORMAT_PNG;
  if (is_png && size->x * size->y > INCLINE_MAX_EXPORT_PIXELS)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                _("%.0f × %.0f pixels is past the limit of 2 gigapixels"), size->x, size->y);
  else if (MAX(size->x, size->y) > (is_png ? longest_png_side : longest_vector_side))
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                _("%.0f × %.0f pixels is past the limit of %.0f for a side in this format"), size->x, size->y,
                is_png ? longest_png_side : longest_vector_side);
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
                      &(InclineFrame){.scale = job->scale,
                                      .origin = {x, y},
                                      .width = width,
                                      .height = height,
                                      .cancellable = job->cancellable});
}

static cairo_status_t on_write(void *data, const unsigned char *bytes, unsigned int length) {
  Job *job = data;
  if (!job->error)
    g_output_stream_write_all(job->stream, bytes, length, NULL, job->cancellable, &job->error);
  return job->error ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

/* A vector picture is drawn no smaller than in map pixels, where it has all its detail, and then scaled. */
static InclineFrame get_vector_frame(const Job *job, InclinePoint size) {
  const InclineSheet *sheet = job->sheet;
  double scale =
      CLAMP(1 / sheet->picture_place.zoom, 1, MAX(longest_vector_side / MAX(sheet->width, sheet->height), 1));
  return (InclineFrame){.scale = scale,
                        .width = size.x / job->scale * scale,
                        .height = size.y / job->scale * scale,
                        .cancellable = job->cancellable};
}

static gboolean write_svg(const Job *job, InclinePoint size, GError **error) {
  InclineFrame frame = get_vector_frame(job, size);
  g_autoptr(InclineSvg) svg = incline_svg_new(&(InclineSvgPage){size, job->scale / frame.scale, software},
                                              job->stream, job->cancellable);
  incline_sheet_plot(job->sheet, incline_svg_get_plotter(svg), &frame);
  incline_live_plot(job->sheet, svg, &frame);
  return incline_svg_finish(svg, error);
}

static gboolean write_pdf(Job *job, InclinePoint size, GError **error) {
  const double points_per_pixel = 72.0 / 96;
  g_autoptr(GOutputStream) buffered = job->stream = g_buffered_output_stream_new_sized(job->stream, 1 << 16);
  g_filter_output_stream_set_close_base_stream(G_FILTER_OUTPUT_STREAM(buffered), FALSE);
  double points = MIN(points_per_pixel, longest_page_side / MAX(size.x, size.y));
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(on_write, job, size.x * points, size.y * points);
  /* Later versions compress the creator's name. */
  cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, software);
  cairo_t *cr = cairo_create(surface);
  InclineFrame frame = get_vector_frame(job, size);
  cairo_scale(cr, job->scale / frame.scale * points, job->scale / frame.scale * points);
  incline_sheet_paint(job->sheet, cr, &frame);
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
  g_return_val_if_fail(sheet != NULL && G_IS_OUTPUT_STREAM(stream), FALSE);
  InclinePoint size;
  if (!incline_export_measure((InclinePoint){sheet->width, sheet->height}, scale, format, &size, error))
    return FALSE;
  Job job = {.sheet = sheet, .scale = scale, .stream = stream, .cancellable = cancellable};
  if (format == INCLINE_FORMAT_SVG)
    return write_svg(&job, size, error);
  if (format == INCLINE_FORMAT_PDF)
    return write_pdf(&job, size, error);
  InclinePngImage image = {.width = (guint)size.x,
                           .height = (guint)size.y,
                           .has_alpha = sheet->picture.transparent,
                           .draw = draw_part,
                           .data = &job,
                           .software = software};
  return incline_png_write(&image, stream, progress, cancellable, error);
}

gboolean incline_export_save(const InclineSheet *sheet, double scale, InclineFormat format, const char *path,
                             InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(sheet != NULL && path != NULL, FALSE);
  g_autoptr(InclineOutput) output =
      incline_target_open(path, (const InclineGraph *const *)sheet->sources->pdata, software, error);
  if (output && incline_format_check_path(format, path, error) &&
      incline_export_write(sheet, scale, format, incline_output_get_stream(output), progress, cancellable,
                           error) &&
      !g_cancellable_set_error_if_cancelled(cancellable, error) && incline_output_commit(output, error))
    return TRUE;
  incline_file_blame(path, error);
  return FALSE;
}
