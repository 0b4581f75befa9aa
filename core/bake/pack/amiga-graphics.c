/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Amiga's graphics. All are rows of big-endian words, with the bitplanes interleaved by row.
 *
 * A tile is 16 rows of a word for each bitplane. A Bob has its own number of bitplanes, and if it has a mask
 * of its own, each row ends in a blank word. A mask has the shape of its picture, repeated for each bitplane,
 * so that one blit draws through it. */
#include "core/bake/pack/graphics.h"

static void
append_tile (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels)
{
  bl_bitmap_append (graphics, &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, format->depth, BL_BITMAP_PIXELS },
                    pixels, BL_TILE_SIZE, BL_TILE_SIZE);
}

static void
append_tile_mask (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels)
{
  bl_bitmap_append (graphics, &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, format->depth, BL_BITMAP_MASKED },
                    pixels, BL_TILE_SIZE, BL_TILE_SIZE);
}

static void
append_bob (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels, BlPackBob *bob)
{
  BlBitmapFormat bitmap = { BL_PIXELS_INTERLEAVED, bob->depth, BL_BITMAP_PIXELS,
                            .has_blank_word = bob->has_own_mask };

  bob->image = graphics->len;
  bl_bitmap_append (graphics, &bitmap, pixels, bob->width, bob->height);
  bob->mask = graphics->len;
  bitmap.content = BL_BITMAP_MASKED;
  bl_bitmap_append (graphics, &bitmap, pixels, bob->width, bob->height);
  /* A shifted blit reads a word past the last row. */
  g_byte_array_append (graphics, (const guint8[]){ 0, 0 }, 2);
}

const BlGraphicsEncoder bl_amiga_graphics = { append_tile, append_tile_mask, append_bob };
