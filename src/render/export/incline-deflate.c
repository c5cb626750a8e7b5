/* ISA-L is several times faster than zlib, but is not packaged for every processor. */
#include "incline-deflate.h"

#ifdef HAVE_ISAL
#include <isa-l/igzip_lib.h>
#else
#define ZLIB_CONST
#include <zlib.h>
#endif

enum { OUTPUT_STEP = 1 << 16 };

#ifdef HAVE_ISAL

struct InclineDeflater {
  struct isal_zstream stream;
  guint32 checksum;
  guint8 workspace[ISAL_DEF_LVL2_DEFAULT];
};

static void start(InclineDeflater *self) {
  isal_deflate_init(&self->stream);
  self->stream.level = 2;
  self->stream.level_buf = self->workspace;
  self->stream.level_buf_size = sizeof self->workspace;
}

static void finish(InclineDeflater *self) {
}

static void compress_some(InclineDeflater *self, InclineDeflateStep step) {
  self->stream.flush = step == INCLINE_DEFLATE_END_PIECE ? FULL_FLUSH : NO_FLUSH;
  self->stream.end_of_stream = step == INCLINE_DEFLATE_END_STREAM;
  if (isal_deflate(&self->stream) != COMP_OK)
    g_error("ISA-L refused its parameters");
}

#define update_checksum isal_adler32

#else

struct InclineDeflater {
  z_stream stream;
  guint32 checksum;
};

static void start(InclineDeflater *self) {
  enum { LEVEL = 1, MEMORY_LEVEL = 8 };
  if (deflateInit2(&self->stream, LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
    g_error("zlib is out of memory");
}

static void finish(InclineDeflater *self) {
  deflateEnd(&self->stream);
}

static void compress_some(InclineDeflater *self, InclineDeflateStep step) {
  static const int flushes[] = {Z_NO_FLUSH, Z_FULL_FLUSH, Z_FINISH};
  if (deflate(&self->stream, flushes[step]) == Z_STREAM_ERROR)
    g_error("zlib refused its parameters");
}

#define update_checksum adler32_z

#endif

InclineDeflater *incline_deflater_new(void) {
  InclineDeflater *self = g_new0(InclineDeflater, 1);
  incline_deflater_reset(self);
  return self;
}

void incline_deflater_free(InclineDeflater *deflater) {
  finish(deflater);
  g_free(deflater);
}

void incline_deflater_reset(InclineDeflater *deflater) {
  finish(deflater);
  start(deflater);
  deflater->checksum = 1;
}

guint32 incline_deflater_feed(InclineDeflater *deflater, const guint8 *data, gsize length,
                              InclineDeflateStep step, GByteArray *out) {
  deflater->checksum = (guint32)update_checksum(deflater->checksum, data, length);
  deflater->stream.next_in = (guint8 *)data;
  deflater->stream.avail_in = (guint32)length;
  do {
    guint filled = out->len;
    g_byte_array_set_size(out, filled + OUTPUT_STEP);
    deflater->stream.next_out = out->data + filled;
    deflater->stream.avail_out = OUTPUT_STEP;
    compress_some(deflater, step);
    g_byte_array_set_size(out, out->len - deflater->stream.avail_out);
  } while (deflater->stream.avail_out == 0 || deflater->stream.avail_in > 0);
  return deflater->checksum;
}
