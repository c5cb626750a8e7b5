/* libpng compresses in one thread and with zlib only, which would take most of an export's time. The format
 * around the compressed data is small enough to write here. */
#include "incline-png.h"

#include "incline-deflate.h"
#include "incline-parallel.h"

#include <string.h>
#include <zlib.h>

enum {
  BLOCK_PIXELS = 1 << 20, /* 4 MiB of surface for each thread */
  USUAL_STRIP_ROWS = 256, /* so few that even a small picture keeps all cores busy */
  ENOUGH_STRIPS = 64, /* a higher picture gets higher strips, since each goes over all shapes that cross it */
  MAX_BLOCK_WIDTH = 32000, /* cairo's own limit is 32,767 */
  PACKED_BYTES = 1 << 17,  /* handed to the compressor at a time, while still in the cache */
  SLACK = 16,              /* packing may write this far beyond a row */
};

typedef struct {
  guint x, y, width, rows;
} Block;

/* A stretch of the stream. */
typedef struct {
  GByteArray *compressed;
  guint32 checksum;
  gsize length; /* before compression */
} Piece;

/* A strip that is one block wide is one piece. In a wider one each row is a piece, to which block after block
 * adds its part: so the strips need not get thinner, and cross each shape more often, as the image widens. */
typedef struct {
  guint32 *pixels;
  guint8 *packed;
  InclineDeflater *deflater;
  GArray *pieces;
} Workspace;

typedef struct {
  const InclinePngImage *image;
  GOutputStream *stream;
  InclineProgress *progress;
  GCancellable *cancellable;
  guint strip_rows, n_strips, block_width;
  guint piece_rows;
  gsize pixel_bytes;
  GAsyncQueue *workspaces;

  /* Strips are written in order. */
  GMutex lock;
  GCond turn_changed;
  guint turn;
  guint32 checksum;
  GError *error;
  int failed; /* atomic */
} Writer;

static void piece_clear(gpointer piece) {
  g_byte_array_unref(((Piece *)piece)->compressed);
}

static void workspace_free(gpointer data) {
  Workspace *workspace = data;
  g_free(workspace->pixels);
  g_free(workspace->packed);
  incline_deflater_free(workspace->deflater);
  g_array_unref(workspace->pieces);
  g_free(workspace);
}

static Workspace *take_workspace(Writer *self) {
  Workspace *workspace = g_async_queue_try_pop(self->workspaces);
  if (workspace)
    return workspace;
  workspace = g_new(Workspace, 1);
  *workspace =
      (Workspace){.pixels = g_new(guint32, (gsize)self->block_width * self->strip_rows),
                  .packed = g_malloc(PACKED_BYTES + 1 + self->block_width * self->pixel_bytes + SLACK),
                  .deflater = incline_deflater_new(),
                  .pieces = g_array_new(FALSE, FALSE, sizeof(Piece))};
  g_array_set_clear_func(workspace->pieces, piece_clear);
  for (guint row = 0; row < self->strip_rows; row += self->piece_rows) {
    Piece piece = {.compressed = g_byte_array_new()};
    g_array_append_val(workspace->pieces, piece);
  }
  return workspace;
}

static cairo_status_t draw_block(const InclinePngImage *image, guint32 *pixels, const Block *block) {
  if (image->has_alpha)
    memset(pixels, 0, (gsize)block->width * block->rows * sizeof *pixels);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data((guint8 *)pixels, CAIRO_FORMAT_ARGB32, (int)block->width,
                                          (int)block->rows, (int)(block->width * sizeof *pixels));
  cairo_t *cr = cairo_create(surface);
  image->draw(cr, block->x, block->y, block->width, block->rows, image->data);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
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

/* Adds the block's rows from `first` up to `end` to a piece. */
static void compress_rows(const Writer *self, Workspace *workspace, const Block *block, guint first,
                          guint end, Piece *piece) {
  const InclinePngImage *image = self->image;
  gboolean is_last = block->x + block->width == image->width && block->y + end == image->height;
  guint32 checksum = 0;
  gsize filled = 0, length = 0;
  incline_deflater_reset(workspace->deflater);
  for (guint row = first; row < end; row++) {
    if (block->x == 0)
      workspace->packed[filled++] = 0; /* no filter: faster, and for line drawings smaller too */
    (image->has_alpha ? pack_with_alpha : pack_opaque)(workspace->pixels + (gsize)row * block->width,
                                                       block->width, workspace->packed + filled);
    filled += block->width * self->pixel_bytes;
    if (filled < PACKED_BYTES && row + 1 < end)
      continue;
    InclineDeflateStep last_step = is_last ? INCLINE_DEFLATE_END_STREAM : INCLINE_DEFLATE_END_PIECE;
    InclineDeflateStep step = row + 1 < end ? INCLINE_DEFLATE_MORE : last_step;
    checksum = incline_deflater_feed(workspace->deflater, workspace->packed, filled, step, piece->compressed);
    length += filled;
    filled = 0;
  }
  piece->checksum = (guint32)adler32_combine(piece->checksum, checksum, (z_off_t)length);
  piece->length += length;
}

static cairo_status_t make_strip(const Writer *self, Workspace *workspace, guint y) {
  const InclinePngImage *image = self->image;
  Piece *pieces = (Piece *)workspace->pieces->data;
  for (guint i = 0; i < workspace->pieces->len; i++)
    pieces[i] = (Piece){.compressed = g_byte_array_set_size(pieces[i].compressed, 0), .checksum = 1};
  for (guint x = 0; x < image->width && !g_atomic_int_get(&self->failed); x += self->block_width) {
    Block block = {x, y, MIN(self->block_width, image->width - x), MIN(self->strip_rows, image->height - y)};
    cairo_status_t status = draw_block(image, workspace->pixels, &block);
    if (status != CAIRO_STATUS_SUCCESS)
      return status;
    for (guint row = 0; row < block.rows; row += self->piece_rows)
      compress_rows(self, workspace, &block, row, MIN(row + self->piece_rows, block.rows),
                    &pieces[row / self->piece_rows]);
  }
  return CAIRO_STATUS_SUCCESS;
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
  Workspace *workspace = take_workspace(self);
  cairo_status_t status = make_strip(self, workspace, index * self->strip_rows);

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  while (self->turn != index)
    g_cond_wait(&self->turn_changed, &self->lock);
  if (status != CAIRO_STATUS_SUCCESS && !self->error)
    g_set_error_literal(&self->error, INCLINE_ERROR, INCLINE_ERROR_DRAWING_FAILED,
                        cairo_status_to_string(status));
  if (!self->error)
    g_cancellable_set_error_if_cancelled(self->cancellable, &self->error);
  for (guint i = 0; i < workspace->pieces->len; i++) {
    const Piece *piece = &g_array_index(workspace->pieces, Piece, i);
    if (piece->length > 0)
      write_chunk(self, "IDAT", piece->compressed->data, piece->compressed->len);
    self->checksum = (guint32)adler32_combine(self->checksum, piece->checksum, (z_off_t)piece->length);
  }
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
  g_autoptr(GString) software =
      g_string_append(g_string_append_c(g_string_new("Software"), '\0'), self->image->software);
  write_chunk(self, "tEXt", software->str, software->len);
  write_chunk(self, "IDAT", zlib_header, sizeof zlib_header);
}

gboolean incline_png_write(const InclinePngImage *image, GOutputStream *stream, InclineProgress *progress,
                           GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(image->width > 0 && image->height > 0 && image->software != NULL, FALSE);
  g_autoptr(GAsyncQueue) workspaces = g_async_queue_new_full(workspace_free);
  guint n_blocks = (image->width + MAX_BLOCK_WIDTH - 1) / MAX_BLOCK_WIDTH;
  Writer self = {.image = image,
                 .stream = stream,
                 .progress = progress,
                 .cancellable = cancellable,
                 .block_width = (image->width + n_blocks - 1) / n_blocks,
                 .pixel_bytes = image->has_alpha ? 4 : 3,
                 .workspaces = workspaces,
                 .checksum = 1};
  self.strip_rows =
      MIN(BLOCK_PIXELS / self.block_width, MAX(USUAL_STRIP_ROWS, image->height / ENOUGH_STRIPS));
  self.piece_rows = n_blocks > 1 ? 1 : self.strip_rows;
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
