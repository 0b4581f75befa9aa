/* SPDX-License-Identifier: MIT-0 */
/* Cells that the hero collects, such as coins. Taking one swaps the map's blocks for those that the bake has
 * drawn without it. */
#pragma once

#include "core/engine/game/actors/collision.h"

/* The blocks of the actors' playfield that have been given another tile in this step. */
typedef struct
{
  BlPackBlock *blocks;
  uint16_t count;
} BlChangedBlocks;

/* A step takes one pickup at most, or sets fewer blocks for a kit's game. */
static inline uint16_t
bl_changed_blocks_capacity (const BlPack *pack)
{
  return pack->header->collision == 0 ? 0 : BL_MAX_PICKUP_LINKS;
}

/* Puts back all that have been taken. */
void bl_pickup_cells_reset (const BlPack *pack, const BlCollisionMap *map);

/* Takes one away, and adds its blocks to `changes`. Returns false if
 * the pack has none in that cell, because a kit's game has set the flag. */
bool bl_pickup_cells_take (const BlPack *pack, const BlCollisionMap *map, BlPackBlock cell,
                           BlChangedBlocks *changes);
