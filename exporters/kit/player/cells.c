/* SPDX-License-Identifier: MIT-0 */
/* A game's changes to the cells. Its tiles are the engine's covers. */
#include "core/engine/game/cells/covers.h"
#include "exporters/kit/player/kit-world.h"

_Static_assert((int) KIT_SOLID == (int) BL_COLLISION_SOLID && (int) KIT_ONE_WAY == (int) BL_COLLISION_ONE_WAY
                   && (int) KIT_LADDER == (int) BL_COLLISION_LADDER
                   && (int) KIT_SLOPE_UP == (int) BL_COLLISION_SLOPE_UP
                   && (int) KIT_SLOPE_DOWN == (int) BL_COLLISION_SLOPE_DOWN
                   && (int) KIT_PICKUP == (int) BL_COLLISION_PICKUP
                   && (int) KIT_HAZARD == (int) BL_COLLISION_HAZARD,
               "a game has the engine's flags");

static bool
is_inside (int column, int row)
{
  const BlPack *pack = bl_kit_world->pack;
  const BlPackCollision *cells = bl_pack_table (pack, pack->header->collision);

  return (unsigned) column < cells->columns && (unsigned) row < cells->rows;
}

int
kit_flags (int column, int row)
{
  return is_inside (column, row)
             ? bl_far_read16 (bl_collision_cell (&bl_kit_world->collision, column, row)) & ~BL_COLLISION_RULES
             : 0;
}

void
kit_set_flags (int column, int row, int flags)
{
  if (!is_inside (column, row))
    return;

  BlFar cell = bl_collision_cell (&bl_kit_world->collision, column, row);

  bl_far_write16 (cell, (bl_far_read16 (cell) & BL_COLLISION_RULES) | (flags & ~BL_COLLISION_RULES));
}

int
kit_tile (int column, int row)
{
  const BlCells *cells = &bl_kit_world->cells;

  return is_inside (column, row) ? bl_covers_get_tile (cells, bl_covers_read (cells, column, row)) : 0;
}

bool
kit_set_tile (int column, int row, int tile)
{
  return is_inside (column, row) && (unsigned) tile <= UINT16_MAX
         && bl_covers_set (&bl_kit_world->cells, column, row, tile, BL_COVER_PICTURE);
}
