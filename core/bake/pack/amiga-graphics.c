/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All are rows of big-endian words, with the bitplanes interleaved by row.
 *   a tile         16 rows of a word for each bitplane
 *   a tile's mask  the same shape, repeated for each bitplane, so that one blit draws through it
 *   a Bob          its rows, in its own bitplanes; its mask has the same shape, repeated for each. With a
 * mask of its own, each row ends in a blank word */
#include "core/bake/pack/graphics.h"
#include "core/engine/amiga/bobs.h"

#define WORD_PIXELS 16

static void
append_row (GByteArray *graphics, const BlPixel *row, int width, int words, BlPixel bit)
{
  for (int left = 0; left < words * WORD_PIXELS; left += WORD_PIXELS)
    {
      guint word = 0;

      for (int x = left; x < left + WORD_PIXELS; x++)
        word = word << 1 | (x < width && (row[x] & bit));
      g_byte_array_append (graphics, (const guint8[]){ word >> 8, word & 0xff }, 2);
    }
}

static void
append_planes (GByteArray *graphics, const BlPixel *pixels, int width, int words, int height, int depth,
               gboolean is_mask)
{
  for (int y = 0; y < height; y++, pixels += width)
    for (int plane = 0; plane < depth; plane++)
      append_row (graphics, pixels, width, words, is_mask ? BL_PIXEL_MASKED : 1 << plane);
}

static void
append_tile (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels)
{
  append_planes (graphics, pixels, BL_TILE_SIZE, 1, BL_TILE_SIZE, format->depth, FALSE);
}

static void
append_tile_mask (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels)
{
  append_planes (graphics, pixels, BL_TILE_SIZE, 1, BL_TILE_SIZE, format->depth, TRUE);
}

static void
append_bob (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels, BlPackBob *bob)
{
  bob->image = graphics->len;
  append_planes (graphics, pixels, bob->width, bl_amiga_bob_words (bob), bob->height, bob->depth, FALSE);
  bob->mask = graphics->len;
  append_planes (graphics, pixels, bob->width, bl_amiga_bob_words (bob), bob->height, bob->depth, TRUE);
  /* A shifted blit reads a word past the last row. */
  g_byte_array_append (graphics, (const guint8[]){ 0, 0 }, 2);
}

const BlGraphicsEncoder bl_amiga_graphics = { append_tile, append_tile_mask, append_bob };
