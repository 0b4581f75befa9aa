/* SPDX-License-Identifier: MIT-0 */
/* Tiles that are set where the bake could not foresee it: see pack-cells.h. */
#pragma once

#include "core/engine/game/cells/cell-map.h"

/* The level must have covers. */
static inline BlFar
bl_covers_find_word (const BlCells *cells, uint16_t column, uint16_t row)
{
  return cells->grids + cells->layout->cover_cells
         + (bl_multiply (row, cells->collision->columns) + column) * 2;
}

/* Returns a cell's cover word, or 0 in a level without covers. */
uint16_t bl_covers_read (const BlCells *cells, uint16_t column, uint16_t row);

/* Returns the named tile of a cover word, or 0. */
static inline uint16_t
bl_covers_get_tile (const BlCells *cells, uint16_t word)
{
  return word == 0 ? 0 : bl_divide_both (word & BL_COVER_NUMBER, cells->layout->tile_count) >> 16;
}

/* Returns the BlPackCover of a cover word. */
BlFar bl_covers_find_record (const BlCells *cells, uint16_t word);

/* Covers a cell of the level, with BL_COVER_PICTURE or BL_COVER_ALL. Returns false if the level lacks the
 * tile. */
bool bl_covers_set (BlCells *cells, uint16_t column, uint16_t row, uint16_t tile, BlCoverState state);

/* Gives a covered cell what it had as the level started, so the switches must all be 0. The pack must have
 * `originals`. */
void bl_covers_remove (const BlCells *cells, uint16_t column, uint16_t row);
