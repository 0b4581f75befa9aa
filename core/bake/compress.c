/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/compress.h"

#include <lz4hc.h>

GBytes *
bl_compress (const void *data, gsize bytes)
{
  int capacity = LZ4_compressBound ((int) bytes);
  char *block = g_malloc (capacity);
  int used = LZ4_compress_HC (data, block, (int) bytes, capacity, LZ4HC_CLEVEL_DEFAULT);

  return g_bytes_new_take (g_realloc (block, used), used);
}
