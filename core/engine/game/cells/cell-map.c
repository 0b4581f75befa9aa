/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/cells/cell-map.h"

#include "core/engine/base/inlining.h"

BL_COLD BlFar
bl_cells_search (BlFar records, uint16_t count, uint16_t size, BlCellPlace place)
{
  while (count > 0)
    {
      uint16_t half = count >> 1;
      BlFar middle = records + bl_multiply (half, size);

      BL_TALLY (CELL_SEARCH, 1);
      if (bl_far_read32 (middle) < place)
        {
          records = middle + size;
          half = count - half - 1;
        }
      count = half;
    }
  return records;
}

/* The checksum is the sum of each number times a weight, so the order of the changes does not count. The
 * weight is from the middle of a square, so that two cells do not weigh as much as their neighbours. */
BL_COLD void
bl_cells_count_change (BlCells *cells, BlCellPlace place, uint16_t key, uint16_t from, uint16_t to)
{
  uint16_t seed = bl_multiply (place >> 16, 0x2801) + bl_multiply (key, 0x0461) + place + 0x9e37;
  uint16_t weight = bl_multiply (seed, seed) >> 7 | 1;

  BL_TALLY (CELL_CHANGE, 1);
  cells->checksum += bl_multiply (weight, to) - bl_multiply (weight, from);
}
