/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The VGA's graphics. A tile is one BlVgaBlock, and so is its close terrain. A Bob is as many blocks as cover
 * it, and has no separate mask. */
#include "core/bake/pack/graphics.h"
#include "core/engine/vga/vga-block.h"

static void
append_block (GByteArray *graphics, const BlVgaBlock *block)
{
  g_byte_array_append (graphics, (const guint8 *) block, sizeof *block);
}

static void
append_tile (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels)
{
  BlVgaBlock block = { 0 };

  for (int i = 0; i < BL_VGA_BLOCK_PIXELS; i++)
    if (format->playfield == 0 || !(pixels[i] & BL_PIXEL_TRANSPARENT))
      bl_vga_block_set (&block, i, pixels[i] & BL_PIXEL_INDEX, true);
  append_block (graphics, &block);
}

static void
append_tile_mask (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels)
{
  BlVgaBlock block = { 0 };

  for (int i = 0; i < BL_VGA_BLOCK_PIXELS; i++)
    if (pixels[i] & BL_PIXEL_MASKED)
      bl_vga_block_set (&block, i, pixels[i] & BL_PIXEL_INDEX, true);
  append_block (graphics, &block);
}

static void
append_fragment (GByteArray *graphics, const BlPixel *pixels, const BlPackBob *bob, int left, int top)
{
  BlVgaBlock block = { 0 };

  for (int y = 0; y < MIN (BL_TILE_SIZE, bob->height - top); y++)
    for (int x = 0; x < MIN (BL_TILE_SIZE, bob->width - left); x++)
      {
        BlPixel pixel = pixels[(top + y) * bob->width + left + x];

        bl_vga_block_set (&block, y * BL_TILE_SIZE + x, pixel & BL_PIXEL_INDEX, pixel & BL_PIXEL_MASKED);
      }
  append_block (graphics, &block);
}

static void
append_bob (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels, BlPackBob *bob)
{
  bob->image = bob->mask = graphics->len;
  for (int top = 0; top < bob->height; top += BL_TILE_SIZE)
    for (int left = 0; left < bob->width; left += BL_TILE_SIZE)
      append_fragment (graphics, pixels, bob, left, top);
}

const BlGraphicsEncoder bl_vga_graphics = { append_tile, append_tile_mask, append_bob };
