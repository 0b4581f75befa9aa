/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/compression.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_OR_GZIP (MAX_WBITS + 32)

/* These return how many bytes the stream holds, or more than `size` if they do not fit. */
#define BROKEN (-1)

static gssize
unpack_zlib (const guint8 *packed, gsize length, guint8 *out, gsize size)
{
  z_stream stream = { .next_in = packed, .avail_in = length, .next_out = out, .avail_out = size + 1 };

  if (inflateInit2 (&stream, ZLIB_OR_GZIP) != Z_OK)
    return BROKEN;

  int status = inflate (&stream, Z_FINISH);

  inflateEnd (&stream);
  return status == Z_STREAM_END || stream.total_out > size ? (gssize) stream.total_out : BROKEN;
}

static gssize
unpack_zstd (const guint8 *packed, gsize length, guint8 *out, gsize size)
{
  size_t result = ZSTD_decompress (out, size, packed, length);

  if (!ZSTD_isError (result))
    return (gssize) result;
  return ZSTD_getErrorCode (result) == ZSTD_error_dstSize_tooSmall ? (gssize) size + 1 : BROKEN;
}

gpointer
bl_unpack_base64 (GString *text, BlCompression compression, gsize size, GError **error)
{
  gsize length = 0;
  const guint8 *packed =
      strlen (text->str) > 1 ? g_base64_decode_inplace (text->str, &length) : (guint8 *) "";
  g_autofree guint8 *out = g_malloc (size + 1);
  gssize found = (gssize) length;

  if (compression == BL_COMPRESSION_ZLIB)
    found = unpack_zlib (packed, length, out, size);
  else if (compression == BL_COMPRESSION_ZSTD)
    found = unpack_zstd (packed, length, out, size);
  else
    memcpy (out, packed, MIN (length, size));

  if (found == (gssize) size)
    return g_steal_pointer (&out);
  if (found == BROKEN)
    bl_fail (error, BL_ERROR_DAMAGED, _ ("the compressed data is damaged or cut short"));
  else if (found > (gssize) size)
    bl_fail (error, BL_ERROR_DAMAGED, _ ("the data is longer than its declared size of %zu bytes"), size);
  else
    bl_fail (error, BL_ERROR_DAMAGED, _ ("the data ends after %zd of its %zu bytes"), found, size);
  return NULL;
}

GBytes *
bl_deflate (gconstpointer data, gsize size)
{
  uLongf length = compressBound (size);
  guint8 *packed = g_malloc (length);

  if (compress (packed, &length, data, size) != Z_OK)
    g_error ("zlib is out of memory");
  return g_bytes_new_take (g_realloc (packed, length), length);
}
