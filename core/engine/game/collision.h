/* SPDX-License-Identifier: MIT-0 */
/* The flags of the authored cells, looked up by pixel. Outside the level there are none. */
#pragma once

#include "core/engine/pack/pack-grids.h"
#include "core/engine/pack/pack.h"

#define BL_COLLISION_SLOPE (BL_COLLISION_SLOPE_UP | BL_COLLISION_SLOPE_DOWN)

typedef struct
{
  const BlPackHero *layout;
  BlFar flags;
  int16_t shift_x; /* the cell's side as a power of two, or -1 */
  int16_t shift_y;
} BlCollisionMap;

/* In pixels, both ends included. */
typedef struct
{
  int32_t left;
  int32_t top;
  int32_t right;
  int32_t bottom;
} BlBox;

void bl_collision_start (BlCollisionMap *collision, const BlPack *pack);

BlFar bl_collision_cell (const BlCollisionMap *collision, uint16_t column, uint16_t row);
uint16_t bl_collision_at (const BlCollisionMap *collision, int32_t x, int32_t y);

/* The flags of all cells under the box. */
uint16_t bl_collision_under (const BlCollisionMap *collision, const BlBox *box);

/* Finds the first cell under the box that has one of the flags. */
bool bl_collision_find (const BlCollisionMap *collision, const BlBox *box, uint16_t flags, BlPackBlock *cell);

/* How far a pixel inside the level is from its cell's left or top edge. */
uint16_t bl_collision_inset_x (const BlCollisionMap *collision, int32_t x);
uint16_t bl_collision_inset_y (const BlCollisionMap *collision, int32_t y);

/* Whether a pixel of a cell with these flags lies in its slope's ground. */
bool bl_collision_is_in_slope (const BlCollisionMap *collision, uint16_t flags, int32_t x, int32_t y);
