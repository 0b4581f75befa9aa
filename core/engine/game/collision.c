/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/collision.h"

#include "core/engine/base/arithmetic.h"

typedef struct
{
  uint16_t left;
  uint16_t top;
  uint16_t right;
  uint16_t bottom;
} Cells;

static int16_t
find_shift (uint16_t side)
{
  for (int16_t shift = 0; side >> shift != 0; shift++)
    if (side == 1 << shift)
      return shift;
  return -1;
}

void
bl_collision_start (BlCollisionMap *collision, const BlPack *pack)
{
  collision->layout = bl_pack_table (pack, pack->header->hero);
  collision->flags = pack->grids + collision->layout->flags;
  collision->shift_x = find_shift (collision->layout->cell_width);
  collision->shift_y = find_shift (collision->layout->cell_height);
}

static inline uint16_t
column_of (const BlCollisionMap *collision, int32_t x)
{
  return collision->shift_x >= 0 ? x >> collision->shift_x : bl_divide (x, collision->layout->cell_width);
}

static inline uint16_t
row_of (const BlCollisionMap *collision, int32_t y)
{
  return collision->shift_y >= 0 ? y >> collision->shift_y : bl_divide (y, collision->layout->cell_height);
}

BlFar
bl_collision_cell (const BlCollisionMap *collision, uint16_t column, uint16_t row)
{
  return collision->flags + (bl_multiply (row, collision->layout->columns) + column) * 2;
}

uint16_t
bl_collision_at (const BlCollisionMap *collision, int32_t x, int32_t y)
{
  if ((uint32_t) x >= (uint32_t) collision->layout->level_width
      || (uint32_t) y >= (uint32_t) collision->layout->level_height)
    return 0;
  return bl_far_read16 (bl_collision_cell (collision, column_of (collision, x), row_of (collision, y)));
}

static inline bool
find_cells (const BlCollisionMap *collision, const BlBox *box, Cells *cells)
{
  int32_t width = collision->layout->level_width;
  int32_t height = collision->layout->level_height;

  if (box->right < 0 || box->bottom < 0 || box->left >= width || box->top >= height)
    return false;
  cells->left = box->left < 0 ? 0 : column_of (collision, box->left);
  cells->top = box->top < 0 ? 0 : row_of (collision, box->top);
  cells->right = column_of (collision, box->right < width ? box->right : width - 1);
  cells->bottom = row_of (collision, box->bottom < height ? box->bottom : height - 1);
  return true;
}

uint16_t
bl_collision_under (const BlCollisionMap *collision, const BlBox *box)
{
  uint16_t flags = 0;
  Cells cells;

  if (!find_cells (collision, box, &cells))
    return 0;

  BlFar first = bl_collision_cell (collision, cells.left, cells.top);

  for (uint16_t row = cells.top; row <= cells.bottom; row++, first += collision->layout->columns * 2)
    {
      BlFar cell = first;

      for (uint16_t column = cells.left; column <= cells.right; column++, cell += 2)
        flags |= bl_far_read16 (cell);
    }
  return flags;
}

bool
bl_collision_find (const BlCollisionMap *collision, const BlBox *box, uint16_t flags, BlPackBlock *cell)
{
  Cells cells;

  if (!find_cells (collision, box, &cells))
    return false;
  for (cell->row = cells.top; cell->row <= cells.bottom; cell->row++)
    for (cell->column = cells.left; cell->column <= cells.right; cell->column++)
      if (bl_far_read16 (bl_collision_cell (collision, cell->column, cell->row)) & flags)
        return true;
  return false;
}

uint16_t
bl_collision_inset_x (const BlCollisionMap *collision, int32_t x)
{
  return x - bl_multiply (column_of (collision, x), collision->layout->cell_width);
}

uint16_t
bl_collision_inset_y (const BlCollisionMap *collision, int32_t y)
{
  return y - bl_multiply (row_of (collision, y), collision->layout->cell_height);
}

bool
bl_collision_is_in_slope (const BlCollisionMap *collision, uint16_t flags, int32_t x, int32_t y)
{
  uint16_t width = collision->layout->cell_width;
  uint16_t from_peak = bl_collision_inset_x (collision, x);

  if (flags & BL_COLLISION_SLOPE_UP)
    from_peak = width - 1 - from_peak;
  return bl_multiply (bl_collision_inset_y (collision, y) + 1, width)
         > bl_multiply (from_peak, collision->layout->cell_height);
}
