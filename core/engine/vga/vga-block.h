/* SPDX-License-Identifier: MIT-0 */
/* All that a VGA draws is blocks of 16×16 pixels: tiles, their close terrain, the pieces of a Bob, and
 * glyphs. One that hangs over the screen's edge does so by less than a tile, which the buffers have room for.
 * So nothing is ever clipped, and the exporter can compile each block into code.
 *
 * A pack's graphics are an array of them. A Bob's pieces go row by row. */
#pragma once

#include "core/engine/pack/pack.h"

#define BL_VGA_BLOCK_PIXELS (BL_TILE_SIZE * BL_TILE_SIZE)

/* What is under the mask is cleared, and then the pixels are ORed in. */
typedef struct
{
  uint8_t pixels[BL_VGA_BLOCK_PIXELS];
  uint8_t mask[BL_VGA_BLOCK_PIXELS / 8]; /* with the first pixel in the lowest bit */
} BlVgaBlock;

/* Returns the number of the block at an offset in a pack's graphics. */
static inline uint32_t
bl_vga_block_number (uint32_t offset)
{
  return offset / sizeof (BlVgaBlock);
}

static inline uint32_t
bl_vga_block_count (const BlPack *pack)
{
  return bl_vga_block_number (pack->header->graphics_size);
}

static inline bool
bl_vga_block_is_masked (const BlVgaBlock *block, unsigned pixel)
{
  return block->mask[pixel / 8] >> pixel % 8 & 1;
}

static inline void
bl_vga_block_set (BlVgaBlock *block, unsigned pixel, uint8_t value, bool is_masked)
{
  block->pixels[pixel] = value;
  block->mask[pixel / 8] |= is_masked << pixel % 8;
}

/* This is for the host: a player's graphics are compiled. */
static inline const BlVgaBlock *
bl_vga_block_get (const BlPack *pack, uint32_t number)
{
  return (const BlVgaBlock *) pack->graphics + number;
}
