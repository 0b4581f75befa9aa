/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/vga-block.h"

#include "core/engine/game/status-bar.h"

const BlVgaBlock *
bl_vga_block_find (const BlPack *pack, uint32_t number, BlVgaBlock *scratch)
{
  if (number < bl_vga_block_first_glyph (pack))
    return (const BlVgaBlock *) pack->graphics + number;

  const BlGlyph *glyph = &bl_glyphs[number - bl_vga_block_first_glyph (pack)];

  *scratch = (BlVgaBlock){ 0 };
  for (int y = 0; y < BL_STATUS_GLYPH_SIZE; y++)
    for (int x = 0; x < BL_STATUS_GLYPH_SIZE && (glyph->planes[0][y] | glyph->planes[1][y]) != 0; x++)
      {
        int colour = (glyph->planes[0][y] >> (7 - x) & 1) | (glyph->planes[1][y] >> (7 - x) & 1) << 1;

        bl_vga_block_set (scratch, y * BL_TILE_SIZE + x, pack->header->status_registers[colour], true);
      }
  return scratch;
}
