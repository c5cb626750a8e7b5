/* libpng compresses in one thread and with zlib only, which would take most of an export's time. The format
 * around the compressed data is small enough to write here. */
#include "incline-png.h"

#include "incline-deflate.h"
#include "incline-parallel.h"

#include <string.h>
#include <zlib.h>

enum {
  STRIP_PIXELS = 1 << 20, /* 4 MiB of surface for each thread */
  MAX_STRIP_ROWS = 256,
  MAX_SURFACE_WIDTH = 1 << 14, /* cairo's own limit is 32,767 */
  PACKED_BYTES = 1 << 17,      /* handed to the compressor at a time, while still in the cache */
  SLACK = 16,                  /* packing may write this far beyond a row */
};

typedef struct {
  guint32 *pixels;
  guint8 *packed;
  InclineDeflater *deflater;
  GByteArray *compressed;
} Workspace;

typedef struct {
  const InclinePngImage *image;
  GOutputStream *stream;
  InclineProgress *progress;
  GCancellable *cancellable;
  guint strip_rows, n_strips;
  gsize row_bytes; /* with the filter byte */
  GAsyncQueue *workspaces;

  /* Strips are written in order. */
  GMutex lock;
  GCond turn_changed;
  guint turn;
  guint32 checksum;
  GError *error;
  int failed; /* atomic */
} Writer;

static void workspace_free(gpointer data) {
  Workspace *workspace = data;
  g_free(workspace->pixels);
  g_free(workspace->packed);
  incline_deflater_free(workspace->deflater);
  g_byte_array_unref(workspace->compressed);
  g_free(workspace);
}

static Workspace *take_workspace(Writer *self) {
  Workspace *workspace = g_async_queue_try_pop(self->workspaces);
  if (workspace)
    return workspace;
  workspace = g_new(Workspace, 1);
  *workspace = (Workspace){g_new(guint32, (gsize)self->image->width * self->strip_rows),
                           g_malloc(PACKED_BYTES + self->row_bytes + SLACK), incline_deflater_new(),
                           g_byte_array_new()};
  return workspace;
}

static cairo_status_t draw_strip(const InclinePngImage *image, guint32 *pixels, guint y, guint rows) {
  if (image->has_alpha)
    memset(pixels, 0, (gsize)image->width * rows * sizeof *pixels);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (guint x = 0; x < image->width && status == CAIRO_STATUS_SUCCESS; x += MAX_SURFACE_WIDTH) {
    guint width = MIN(image->width - x, MAX_SURFACE_WIDTH);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guint8 *)(pixels + x), CAIRO_FORMAT_ARGB32, (int)width,
                                            (int)rows, (int)(image->width * sizeof *pixels));
    cairo_t *cr = cairo_create(surface);
    image->draw(cr, x, y, width, rows, image->data);
    status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
  }
  return status;
}

/* Most of a picture is runs of one colour, which are written four pixels at a time. */
static void pack_opaque(const guint32 *pixels, guint width, guint8 *out) {
  guint8 run[SLACK] = {0};
  guint32 run_pixel = 0;
  for (guint x = 0; x < width;) {
    if (x + 4 <= width && ((pixels[x] ^ run_pixel) | (pixels[x + 1] ^ run_pixel) |
                           (pixels[x + 2] ^ run_pixel) | (pixels[x + 3] ^ run_pixel)) == 0) {
      memcpy(out + (gsize)3 * x, run, sizeof run);
      x += 4;
      continue;
    }
    guint32 bytes = GUINT32_TO_BE(pixels[x] << 8);
    if (x == 0 && pixels[0] != run_pixel) {
      run_pixel = pixels[0];
      for (gsize i = 0; i < 4; i++)
        memcpy(run + 3 * i, &bytes, sizeof bytes);
    }
    memcpy(out + (gsize)3 * x++, &bytes, sizeof bytes);
  }
}

/* Cairo's colours are multiplied by alpha, and PNG's are not. */
static void pack_with_alpha(const guint32 *pixels, guint width, guint8 *out) {
  for (guint x = 0; x < width; x++, out += 4) {
    guint32 pixel = pixels[x], alpha = pixel >> 24, bytes = GUINT32_TO_BE(pixel << 8 | alpha);
    memcpy(out, &bytes, sizeof bytes);
    for (int channel = 0; alpha > 0 && alpha < 255 && channel < 3; channel++)
      out[channel] = (guint8)MIN(255, (out[channel] * 255 + alpha / 2) / alpha);
  }
}

/* Returns the strip's checksum. */
static guint32 compress_strip(const Writer *self, Workspace *workspace, guint rows, gboolean is_last) {
  const InclinePngImage *image = self->image;
  guint32 checksum = 0;
  gsize filled = 0;
  incline_deflater_reset(workspace->deflater);
  for (guint row = 0; row < rows; row++) {
    workspace->packed[filled] = 0; /* no filter: faster, and for line drawings smaller too */
    (image->has_alpha ? pack_with_alpha : pack_opaque)(workspace->pixels + (gsize)row * image->width,
                                                       image->width, workspace->packed + filled + 1);
    filled += self->row_bytes;
    if (filled < PACKED_BYTES && row + 1 < rows)
      continue;
    InclineDeflateStep step = row + 1 < rows ? INCLINE_DEFLATE_MORE
                              : is_last      ? INCLINE_DEFLATE_END_STREAM
                                             : INCLINE_DEFLATE_END_PIECE;
    checksum =
        incline_deflater_feed(workspace->deflater, workspace->packed, filled, step, workspace->compressed);
    filled = 0;
  }
  return checksum;
}

static void write_chunk(Writer *self, const char *type, const void *data, gsize length) {
  guint32 size = GUINT32_TO_BE((guint32)length);
  uLong crc = crc32_z(0, (const Bytef *)type, strlen(type));
  guint32 check = GUINT32_TO_BE((guint32)(length ? crc32_z(crc, data, length) : crc));
  GOutputVector parts[] = {
      {&size, sizeof size}, {type, strlen(type)}, {data, length}, {&check, sizeof check}};
  for (guint i = 0; i < G_N_ELEMENTS(parts) && !self->error; i++)
    g_output_stream_write_all(self->stream, parts[i].buffer, parts[i].size, NULL, self->cancellable,
                              &self->error);
}

static void write_strip(guint index, gpointer data) {
  Writer *self = data;
  guint y = index * self->strip_rows, rows = MIN(self->strip_rows, self->image->height - y);
  Workspace *workspace = take_workspace(self);
  gboolean wanted = !g_atomic_int_get(&self->failed);
  cairo_status_t status = wanted ? draw_strip(self->image, workspace->pixels, y, rows) : CAIRO_STATUS_SUCCESS;
  g_byte_array_set_size(workspace->compressed, 0);
  guint32 checksum = wanted ? compress_strip(self, workspace, rows, index + 1 == self->n_strips) : 0;

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  while (self->turn != index)
    g_cond_wait(&self->turn_changed, &self->lock);
  if (status != CAIRO_STATUS_SUCCESS && !self->error)
    g_set_error_literal(&self->error, INCLINE_ERROR, INCLINE_ERROR_DRAWING_FAILED,
                        cairo_status_to_string(status));
  if (!self->error && !g_cancellable_set_error_if_cancelled(self->cancellable, &self->error))
    write_chunk(self, "IDAT", workspace->compressed->data, workspace->compressed->len);
  self->checksum = (guint32)adler32_combine(self->checksum, checksum, (z_off_t)(rows * self->row_bytes));
  g_atomic_int_set(&self->failed, self->error != NULL);
  if (self->progress)
    g_atomic_int_inc(&self->progress->done);
  g_async_queue_push(self->workspaces, workspace);
  self->turn++;
  g_cond_broadcast(&self->turn_changed);
}

static void write_header(Writer *self) {
  enum { BITS = 8, RGB = 2, RGBA = 6 };
  static const char signature[] = "\x89PNG\r\n\x1a\n";
  static const guint8 zlib_header[] = {0x78, 0x01};
  guint32 size[] = {GUINT32_TO_BE(self->image->width), GUINT32_TO_BE(self->image->height)};
  guint8 header[13] = {[8] = BITS, [9] = self->image->has_alpha ? RGBA : RGB};
  memcpy(header, size, sizeof size);
  g_output_stream_write_all(self->stream, signature, strlen(signature), NULL, self->cancellable,
                            &self->error);
  write_chunk(self, "IHDR", header, sizeof header);
  write_chunk(self, "IDAT", zlib_header, sizeof zlib_header);
}

gboolean incline_png_write(const InclinePngImage *image, GOutputStream *stream, InclineProgress *progress,
                           GCancellable *cancellable, GError **error) {
  g_autoptr(GAsyncQueue) workspaces = g_async_queue_new_full(workspace_free);
  Writer self = {image,
                 stream,
                 progress,
                 cancellable,
                 CLAMP(STRIP_PIXELS / image->width, 1, MAX_STRIP_ROWS),
                 .row_bytes = 1 + (gsize)image->width * (image->has_alpha ? 4 : 3),
                 .workspaces = workspaces,
                 .checksum = 1};
  self.n_strips = (image->height + self.strip_rows - 1) / self.strip_rows;
  if (progress)
    g_atomic_int_set(&progress->total, (int)self.n_strips);
  g_mutex_init(&self.lock);
  g_cond_init(&self.turn_changed);
  write_header(&self);
  incline_parallel_for(self.n_strips, write_strip, &self);
  guint32 checksum = GUINT32_TO_BE(self.checksum);
  write_chunk(&self, "IDAT", &checksum, sizeof checksum);
  write_chunk(&self, "IEND", "", 0);
  g_mutex_clear(&self.lock);
  g_cond_clear(&self.turn_changed);
  if (self.error)
    g_propagate_error(error, self.error);
  return self.error == NULL;
}
