/* SPDX-License-Identifier: MIT-0 */
/* The collision flags of a level's cells, looked up by pixel. Outside the level no flag is set. */
#pragma once

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "core/engine/pack/pack-grids.h"
#include "core/engine/pack/pack.h"

#define BL_COLLISION_SLOPE (BL_COLLISION_SLOPE_UP | BL_COLLISION_SLOPE_DOWN)

typedef struct
{
  BlFar flags;
  int32_t width; /* of the level, in pixels */
  int32_t height;
  uint16_t columns;
  uint16_t cell_width;
  uint16_t cell_height;
  int16_t shift_x; /* log2 of the cell's width, or -1 if that is no power of two */
  int16_t shift_y;
  int32_t row_mask;       /* the cell's height less 1 if both its sides are powers of two, or else all ones */
  uint16_t longest_slope; /* in cells */
  uint16_t max_step;      /* the most that a slope rises in one pixel */
} BlCollisionMap;

/* The place of a slope cell in its slope. */
typedef struct
{
  uint16_t cells;     /* of the whole slope */
  uint16_t from_peak; /* how many of them are higher than this one */
} BlSlopePart;

/* A rectangle of pixels that includes both its ends. */
typedef struct
{
  int32_t left;
  int32_t top;
  int32_t right;
  int32_t bottom;
} BlBox;

/* A rectangle of cells that includes both its ends. */
typedef struct
{
  uint16_t left;
  uint16_t top;
  uint16_t right;
  uint16_t bottom;
} BlCellRange;

/* `grids` is what the layout's offsets count from. */
void bl_collision_open (BlCollisionMap *map, const BlPackCollision *layout, BlFar grids);

/* The pack must have a BlPackCollision. */
static inline void
bl_collision_start (BlCollisionMap *map, const BlPack *pack)
{
  bl_collision_open (map, bl_pack_table (pack, pack->header->collision), pack->grids);
}

/* Returns the address of a cell's flags. */
static inline BlFar
bl_collision_cell (const BlCollisionMap *map, uint16_t column, uint16_t row)
{
  return map->flags + (bl_multiply (row, map->columns) + column) * 2;
}

static inline uint16_t
bl_collision_column (const BlCollisionMap *map, int32_t x)
{
  return BL_LIKELY (map->shift_x >= 0) ? x >> map->shift_x : bl_divide (x, map->cell_width);
}

uint16_t bl_collision_at (const BlCollisionMap *map, int32_t x, int32_t y);

/* Returns the flags of all cells under the box, ORed together. */
uint16_t bl_collision_under (const BlCollisionMap *map, const BlBox *box);

/* Finds the cells under the box. Returns false if it is wholly outside the level. */
bool bl_collision_find_cells (const BlCollisionMap *map, const BlBox *box, BlCellRange *cells);

/* These return how far a pixel is from its cell's left or top edge, or 0 outside the level. */
uint16_t bl_collision_inset_x (const BlCollisionMap *map, int32_t x);
uint16_t bl_collision_inset_y (const BlCollisionMap *map, int32_t y);

/* Slope cells of one direction that are side by side in a row make one gentle slope, unless there are more
 * than `longest_slope`. The cell must be a slope. */
BlSlopePart bl_collision_slope_part (const BlCollisionMap *map, uint16_t column, uint16_t row);

/* Returns the y of the highest pixel of ground in a pixel's column of its cell, or BL_NO_SLOPE. */
#define BL_NO_SLOPE INT32_MAX
int32_t bl_collision_slope_top (const BlCollisionMap *map, int32_t x, int32_t y);
