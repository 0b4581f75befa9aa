/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/collision.h"

/* Bodies step up and down by at least so many pixels at a slope. */
#define LEAST_STEP 2

static BL_COLD int16_t
find_shift (uint16_t side)
{
  for (int16_t shift = 0; side >> shift != 0; shift++)
    if (side == 1 << shift)
      return shift;
  return -1;
}

BL_COLD void
bl_collision_open (BlCollisionMap *map, const BlPackCollision *layout, BlFar grids)
{
  uint16_t steepness = bl_divide (layout->cell_height + layout->cell_width - 1, layout->cell_width);

  *map = (BlCollisionMap){
    .flags = grids + layout->flags,
    .width = bl_multiply (layout->columns, layout->cell_width),
    .height = bl_multiply (layout->rows, layout->cell_height),
    .columns = layout->columns,
    .cell_width = layout->cell_width,
    .cell_height = layout->cell_height,
    .shift_x = find_shift (layout->cell_width),
    .shift_y = find_shift (layout->cell_height),
    .longest_slope = layout->longest_slope,
    .max_step = steepness > LEAST_STEP ? steepness : LEAST_STEP,
  };
  map->row_mask = (map->shift_x | map->shift_y) < 0 ? -1 : map->cell_height - 1;
}

static inline uint16_t
row_of (const BlCollisionMap *map, int32_t y)
{
  return BL_LIKELY (map->shift_y >= 0) ? y >> map->shift_y : bl_divide (y, map->cell_height);
}

BL_NOINLINE uint16_t
bl_collision_at (const BlCollisionMap *map, int32_t x, int32_t y)
{
  BL_TALLY (POINT_LOOKUP, 1);
  if ((uint32_t) x >= (uint32_t) map->width || (uint32_t) y >= (uint32_t) map->height)
    return 0;
  return bl_far_read16 (bl_collision_cell (map, bl_collision_column (map, x), row_of (map, y)));
}

/* Returns false if the box is wholly outside the level. */
static inline bool
find_cells (const BlCollisionMap *map, const BlBox *box, BlCellRange *cells)
{
  BlBox inside = { box->left < 0 ? 0 : box->left, box->top < 0 ? 0 : box->top,
                   box->right < map->width ? box->right : map->width - 1,
                   box->bottom < map->height ? box->bottom : map->height - 1 };

  BL_TALLY (BOX_LOOKUP, 1);
  if (inside.left > inside.right || inside.top > inside.bottom)
    return false;
  cells->left = bl_collision_column (map, inside.left);
  cells->right = bl_collision_column (map, inside.right);
  cells->top = row_of (map, inside.top);
  cells->bottom = row_of (map, inside.bottom);
  return true;
}

BL_NOINLINE uint16_t
bl_collision_under (const BlCollisionMap *map, const BlBox *box)
{
  uint16_t flags = 0;
  BlCellRange cells;

  if (!find_cells (map, box, &cells))
    return 0;

  BlFar first = bl_collision_cell (map, cells.left, cells.top);
  int16_t row_bytes = 2 * map->columns;
  int16_t more_columns = cells.right - cells.left;
  int16_t more_rows = cells.bottom - cells.top;

  do
    {
      BlFar cell = first;
      int16_t left = more_columns;

      do
        {
          BL_TALLY (CELL_READ, 1);
          flags |= bl_far_read16 (cell);
          cell += 2;
        }
      while (--left != -1);
      first += row_bytes;
    }
  while (--more_rows != -1);
  return flags;
}

BL_NOINLINE bool
bl_collision_find_cells (const BlCollisionMap *map, const BlBox *box, BlCellRange *cells)
{
  return find_cells (map, box, cells);
}

static inline uint16_t
inset (int32_t position, int32_t limit, uint16_t side)
{
  if ((uint32_t) position >= (uint32_t) limit)
    return 0;
  return BL_LIKELY ((side & (side - 1)) == 0) ? (uint32_t) position & (side - 1)
                                              : bl_divide_both (position, side) >> 16;
}

BL_NOINLINE uint16_t
bl_collision_inset_x (const BlCollisionMap *map, int32_t x)
{
  return inset (x, map->width, map->cell_width);
}

BL_NOINLINE uint16_t
bl_collision_inset_y (const BlCollisionMap *map, int32_t y)
{
  return inset (y, map->height, map->cell_height);
}

static inline BlSlopePart
find_slope_part (const BlCollisionMap *map, BlFar cell, uint16_t column)
{
  uint16_t slope = bl_far_read16 (cell) & BL_COLLISION_SLOPE;
  uint16_t left = 0;
  uint16_t cells = 1;

  BL_TALLY (SLOPE, 1);
  for (BlFar other = cell; left < column && cells <= map->longest_slope
                           && (bl_far_read16 (other -= 2) & BL_COLLISION_SLOPE) == slope;
       cells++)
    left++;
  while (++column < map->columns && cells <= map->longest_slope
         && (bl_far_read16 (cell += 2) & BL_COLLISION_SLOPE) == slope)
    cells++;
  if (cells > map->longest_slope)
    return (BlSlopePart){ 1, 0 };
  return (BlSlopePart){ cells, slope & BL_COLLISION_SLOPE_UP ? cells - 1 - left : left };
}

BlSlopePart
bl_collision_slope_part (const BlCollisionMap *map, uint16_t column, uint16_t row)
{
  return find_slope_part (map, bl_collision_cell (map, column, row), column);
}

BL_NOINLINE int32_t
bl_collision_slope_top (const BlCollisionMap *map, int32_t x, int32_t y)
{
  BL_TALLY (POINT_LOOKUP, 1);
  if ((uint32_t) x >= (uint32_t) map->width || (uint32_t) y >= (uint32_t) map->height)
    return BL_NO_SLOPE;

  uint16_t column = bl_collision_column (map, x);
  uint16_t row = row_of (map, y);
  BlFar cell = bl_collision_cell (map, column, row);
  uint16_t flags = bl_far_read16 (cell);

  if (!(flags & BL_COLLISION_SLOPE))
    return BL_NO_SLOPE;

  BlSlopePart part = find_slope_part (map, cell, column);
  uint16_t from_peak = flags & BL_COLLISION_SLOPE_UP
                           ? bl_multiply (column + part.from_peak + 1, map->cell_width) - 1 - x
                           : x - bl_multiply (column - part.from_peak, map->cell_width);

  return bl_multiply (row, map->cell_height)
         + bl_divide (bl_multiply (from_peak, map->cell_height), bl_multiply (map->cell_width, part.cells));
}
