/* SPDX-License-Identifier: MIT-0 */
/* Sets the switches of pack-cells.h, and with them the map, the collision flags and the cells' rules. */
#pragma once

#include "core/engine/game/cells/cell-map.h"

static inline BlFar
bl_switches_end (const BlCells *cells, const BlPackSwitchList *list)
{
  return cells->grids + list->switches + bl_multiply (list->count, sizeof (BlPackSwitch));
}

/* Returns the first BlPackSwitch that is not before `place`. The one at the end is after every cell. */
static inline BlFar
bl_switches_search (const BlCells *cells, const BlPackSwitchList *list, BlCellPlace place)
{
  return bl_cells_search (cells->grids + list->switches, list->count, sizeof (BlPackSwitch), place);
}

void bl_switch_set (BlCells *cells, const BlPackSwitchList *list, BlFar record, uint16_t state);

/* Gives a tile's switch that tile, if it is among its choices. */
void bl_switch_choose (BlCells *cells, BlFar record, uint16_t tile);

/* Returns whether a tile's switch has been given a tile that is a pickup. */
static inline bool
bl_switch_has_pickup (const BlCells *cells, BlFar record)
{
  uint16_t state = BL_FAR_GET (record, BlPackSwitch, state);

  return state != 0
         && bl_far_read16 (cells->values + 2 * ((size_t) BL_FAR_GET (record, BlPackSwitch, choices) + state))
                & BL_CHOICE_IS_PICKUP;
}
