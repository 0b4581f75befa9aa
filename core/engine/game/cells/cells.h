/* SPDX-License-Identifier: MIT-0 */
/* Cells that change in play: pickups, tiles that rules set, and layers that they show and hide. The collision
 * flags and the map change at once, and the display follows within a few frames.
 *
 * A box is in pixels, stands for every cell that it overlaps, and may reach outside the level. It must be
 * one of the areas that the bake was told of: see core/bake/cells/cell-changes.h, which also gives the
 * numbers of tiles and layers. All functions may be called in any level. */
#pragma once

#include "core/engine/game/cells/cell-map.h"

/* `collision` must have been started, if the pack has a BlPackCollision. */
void bl_cells_start (BlCells *cells, const BlPack *pack, const BlCollisionMap *collision,
                     BlRedrawQueue *redraws);

/* Tile 0 clears the cells. */
void bl_cells_set_tile (BlCells *cells, const BlBox *box, uint16_t tile);

/* `box` is NULL for the whole level. */
void bl_cells_switch_layer (BlCells *cells, const BlBox *box, uint16_t layer, bool is_shown);

/* Takes every pickup under the box, and returns how many cells had one. A tile's rules vanish with it. */
uint16_t bl_cells_take_pickups (BlCells *cells, const BlBox *box);

/* Returns the number of the rules of the topmost tile that has any, or 0. The cell's flags have
 * BL_COLLISION_RULES if it is not 0, and are quicker to ask. */
uint16_t bl_cells_rules_at (const BlCells *cells, uint16_t column, uint16_t row);

/* Returns how many words bl_cells_save() writes. A pickup takes a bit. */
static inline uint32_t
bl_cells_count_saved_words (const BlPack *pack)
{
  const BlPackCells *layout = bl_pack_table (pack, pack->header->cells);

  return pack->header->cells == 0 ? 0 : layout->saved_words;
}

/* Words that are all 0 stand for the level as it starts. What a kit's game has set is not saved. */
void bl_cells_save (const BlCells *cells, uint16_t *words);

/* The words must have been saved from the same level, on the same machine. */
void bl_cells_restore (BlCells *cells, const uint16_t *words);

/* Puts all cells back as the level starts. */
static inline void
bl_cells_reset (BlCells *cells)
{
  bl_cells_restore (cells, NULL);
}

/* Returns the cells' term of the state's checksum. */
static inline uint32_t
bl_cells_checksum (const BlCells *cells)
{
  return cells->checksum;
}
