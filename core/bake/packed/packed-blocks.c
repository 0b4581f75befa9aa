/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/packed/packed-blocks.h"

#include "core/bake/compress.h"
#include "core/engine/loader/packed-files.h"

#include <string.h>

#define LONG_LENGTH 15
#define SHORTEST_MATCH 4
#define DISTANCE_BYTES 2

/* A start of an LZ4 block, and the bytes that it stands for. */
typedef struct
{
  gsize packed;
  gsize unpacked;
} Prefix;

static guint32
in_byte_order (guint32 number, gboolean is_big_endian)
{
  return is_big_endian ? GUINT32_TO_BE (number) : GUINT32_TO_LE (number);
}

static gsize
read_length (const guint8 *block, gsize *next, gsize length)
{
  if (length == LONG_LENGTH)
    do
      length += block[*next];
    while (block[(*next)++] == G_MAXUINT8);
  return length;
}

/* Returns the shortest of the prefixes that save the most. Each shorter one saves less, so while they are
 * unpacked in place, writing stays behind reading. */
static Prefix
find_best_prefix (GBytes *compressed)
{
  gsize size;
  const guint8 *block = g_bytes_get_data (compressed, &size);
  Prefix best = { 0 };

  for (Prefix prefix = { 0 };;)
    {
      guint token = block[prefix.packed++];
      gsize literals = read_length (block, &prefix.packed, token >> 4);

      prefix.packed += literals + DISTANCE_BYTES;
      if (prefix.packed > size)
        return best;
      prefix.unpacked += literals + read_length (block, &prefix.packed, token & LONG_LENGTH) + SHORTEST_MATCH;
      if (prefix.unpacked + best.packed > best.unpacked + prefix.packed)
        best = prefix;
    }
}

static void
append_block (GByteArray *file, const guint8 *data, gsize bytes, const guint8 *sequences, Prefix prefix,
              gboolean is_big_endian)
{
  gsize rest = bytes - prefix.unpacked;
  gsize packed = prefix.packed + rest;
  gsize count = (packed + 3) / 4;
  g_autofree guint32 *numbers = g_new0 (guint32, count);
  guint8 *start = (guint8 *) (numbers + count) - packed;
  guint32 sum = bytes;

  memcpy (start, sequences, prefix.packed);
  memcpy (start + prefix.packed, data + prefix.unpacked, rest);
  for (gsize i = 0; i < count; i++)
    sum = bl_block_checksum_add (sum, in_byte_order (numbers[i], is_big_endian));

  BlBlockHeader header = { in_byte_order (packed, is_big_endian), in_byte_order (sum, is_big_endian) };

  g_byte_array_append (file, (const guint8 *) &header, sizeof header);
  g_byte_array_append (file, (const guint8 *) numbers, count * sizeof *numbers);
}

void
bl_append_section (GByteArray *file, gconstpointer data, gsize bytes, gboolean is_big_endian)
{
  g_assert (bytes % 4 == 0);
  for (gsize offset = 0; offset < bytes; offset += BL_BLOCK_BYTES)
    {
      const guint8 *block = (const guint8 *) data + offset;
      gsize size = MIN (bytes - offset, BL_BLOCK_BYTES);
      g_autoptr (GBytes) compressed = bl_compress (block, size);

      append_block (file, block, size, g_bytes_get_data (compressed, NULL), find_best_prefix (compressed),
                    is_big_endian);
    }
}

void
bl_append_plain_block (GByteArray *file, gconstpointer data, gsize bytes, gboolean is_big_endian)
{
  append_block (file, data, bytes, data, (Prefix){ 0 }, is_big_endian);
}

void
bl_append_header (GByteArray *file, gconstpointer header, gsize bytes, gboolean is_big_endian)
{
  g_autofree guint32 *numbers = g_memdup2 (header, bytes);

  for (gsize i = 0; i < bytes / sizeof *numbers; i++)
    numbers[i] = in_byte_order (numbers[i], is_big_endian);
  bl_append_plain_block (file, numbers, bytes, is_big_endian);
}
