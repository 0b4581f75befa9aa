/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/cells/covers.h"

#include "core/engine/base/inlining.h"

#define CHECKSUM_KEY 0xffff

_Static_assert(sizeof (BlPackOriginal) == sizeof (BlPackCover), "an original is as long as a cover");

static inline uint16_t
count_blocks (uint16_t cell_side)
{
  return cell_side >> BL_TILE_SHIFT;
}

static BL_COLD BlFar
find_record (const BlCells *cells, uint32_t records, uint32_t number)
{
  uint16_t blocks =
      bl_multiply (count_blocks (cells->collision->cell_width), count_blocks (cells->collision->cell_height));

  return cells->grids + records + (size_t) number * (sizeof (BlPackCover) + 2 * (size_t) blocks);
}

BlFar
bl_covers_find_record (const BlCells *cells, uint16_t word)
{
  return find_record (cells, cells->layout->covers, word & BL_COVER_NUMBER);
}

BL_COLD uint16_t
bl_covers_read (const BlCells *cells, uint16_t column, uint16_t row)
{
  BL_TALLY (COVER_READ, 1);
  return cells->layout == NULL || cells->layout->tile_count == 0
             ? 0
             : bl_far_read16 (bl_covers_find_word (cells, column, row));
}

/* Copies a cover or an original to a cell, which gets that cover word. */
static BL_COLD void
write_cell (const BlCells *cells, uint16_t column, uint16_t row, BlFar record, uint16_t word)
{
  uint16_t across = count_blocks (cells->collision->cell_width);
  uint16_t down = count_blocks (cells->collision->cell_height);

  BL_TALLY (COVER_WRITE, 1);
  bl_far_write16 (bl_covers_find_word (cells, column, row), word);
  if ((word & ~BL_COVER_NUMBER) != BL_COVER_PICTURE)
    bl_far_write16 (bl_collision_cell (cells->collision, column, row),
                    BL_FAR_GET (record, BlPackCover, flags));
  record += sizeof (BlPackCover);
  column = bl_multiply (column, across);
  for (row = bl_multiply (row, down); down > 0; down--, row++)
    for (uint16_t x = column; x != column + across; x++, record += 2)
      {
        BlFar block = bl_cells_find_block (cells, x, row);
        uint16_t shown = bl_far_read16 (record);

        if (bl_far_read16 (block) != shown)
          bl_redraw_queue_add (cells->redraws, x, row, 1);
        bl_far_write16 (block, shown);
      }
}

BL_COLD bool
bl_covers_set (BlCells *cells, uint16_t column, uint16_t row, uint16_t tile, BlCoverState state)
{
  if (cells->layout == NULL || tile >= cells->layout->tile_count)
    return false;

  uint16_t old = bl_covers_read (cells, column, row);
  uint16_t old_tile = bl_covers_get_tile (cells, old);
  uint16_t word = (old & BL_COVER_NUMBER) - old_tile + tile + state;
  BlFar record = bl_covers_find_record (cells, word);

  if (bl_far_read16 (record + sizeof (BlPackCover)) == BL_NO_COVER)
    return false;
  bl_cells_count_change (cells, bl_cell_place (column, row), CHECKSUM_KEY,
                         old >= BL_COVER_ALL ? old_tile + 1 : 0, state == BL_COVER_ALL ? tile + 1 : 0);
  write_cell (cells, column, row, record, word);
  return true;
}

BL_COLD void
bl_covers_remove (const BlCells *cells, uint16_t column, uint16_t row)
{
  BlFar original =
      find_record (cells, cells->layout->originals, bl_multiply (row, cells->collision->columns) + column);

  write_cell (cells, column, row, original, BL_FAR_GET (original, BlPackOriginal, cover_word));
}
