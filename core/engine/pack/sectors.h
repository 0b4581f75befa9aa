/* SPDX-License-Identifier: MIT-0 */
/* Reads the sector indices of pack-grids.h, which find what is near the screen. */
#pragma once

#include "core/engine/base/arithmetic.h"
#include "core/engine/pack/pack-grids.h"
#include "core/engine/pack/pack.h"

/* The lists of some neighbouring sectors of one row, which follow each other. */
typedef struct
{
  BlFar next;
  BlFar end;
} BlSectorList;

static inline BlSectorList
bl_sector_list (const BlPack *pack, uint32_t index, uint16_t columns, int16_t row, int16_t left,
                int16_t right)
{
  BlFar first = pack->grids + index + (bl_multiply (row, columns) + left) * 4;

  return (BlSectorList){ pack->grids + bl_far_read32 (first),
                         pack->grids + bl_far_read32 (first + (right + 1 - left) * 4) };
}

/* Returns the sector of a pixel on an axis of `count` sectors. A pixel outside gets the one at the edge. */
static inline int16_t
bl_sector_at (int32_t pixel, uint16_t count)
{
  int32_t sector = pixel >> BL_SECTOR_SHIFT;

  if (__builtin_expect ((uint32_t) sector < count, true))
    return sector;
  return sector < 0 ? 0 : count - 1;
}

/* Sets `sectors` to those under a box of pixels, both ends included. */
static inline void
bl_sectors_under (BlSectors *sectors, int32_t left, int32_t top, int32_t right, int32_t bottom,
                  uint16_t columns, uint16_t rows)
{
  *sectors = (BlSectors){ bl_sector_at (left, columns), bl_sector_at (top, rows),
                          bl_sector_at (right, columns), bl_sector_at (bottom, rows) };
}
