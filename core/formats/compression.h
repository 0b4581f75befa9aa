/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The compression of data that is stored inside XML. */
#pragma once

#include <glib.h>

typedef enum
{
  BL_COMPRESSION_NONE,
  BL_COMPRESSION_ZLIB, /* or gzip, which the stream's header tells apart */
  BL_COMPRESSION_ZSTD,
} BlCompression;

/* Decodes base64 text, which it overwrites, into exactly `size` bytes. A stream that would give more is
 * stopped there. */
gpointer bl_unpack_base64 (GString *text, BlCompression compression, gsize size, GError **error);

/* Compresses the data to a zlib stream. */
GBytes *bl_deflate (gconstpointer data, gsize size);
