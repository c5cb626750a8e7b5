/* Compresses pieces that can be joined into one zlib stream in any number of threads. */
#pragma once

#include <glib.h>

typedef struct InclineDeflater InclineDeflater;

InclineDeflater *incline_deflater_new(void);
void incline_deflater_free(InclineDeflater *deflater);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDeflater, incline_deflater_free)

/* Starts a piece. */
void incline_deflater_reset(InclineDeflater *deflater);

typedef enum {
  INCLINE_DEFLATE_MORE,
  INCLINE_DEFLATE_END_PIECE,
  INCLINE_DEFLATE_END_STREAM
} InclineDeflateStep;

/* Appends raw deflate data to `out`. Returns the Adler-32 checksum of the piece so far. */
guint32 incline_deflater_feed(InclineDeflater *deflater, const guint8 *data, gsize length,
                              InclineDeflateStep step, GByteArray *out);
