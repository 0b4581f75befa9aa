/* SPDX-License-Identifier: MIT-0 */
/* The words of a pack that change with its cells, and what switches and covers both do to them. */
#pragma once

#include "core/engine/game/actors/collision.h"
#include "core/engine/game/cells/redraw-queue.h"
#include "core/engine/pack/pack-cells.h"

typedef struct
{
  const BlPackCells *layout; /* NULL in a level whose cells never change and have no rules */
  const BlPackSwitchList *lists;
  const BlCollisionMap *collision;
  BlRedrawQueue *redraws;
  BlFar grids;
  BlFar values;
  BlFar map;            /* of the actors' playfield */
  uint16_t map_columns; /* with the margins */
  uint32_t checksum;    /* of all that has changed. It is 0 as the level starts, and alike on all machines */
} BlCells;

/* A cell's row in the high word and its column in the low one, so that places compare in reading order. */
typedef uint32_t BlCellPlace;

static inline BlCellPlace
bl_cell_place (uint16_t column, uint16_t row)
{
  return (uint32_t) row << 16 | column;
}

/* Returns the first of `count` sorted records that is not before `place`, or the end of them. */
BlFar bl_cells_search (BlFar records, uint16_t count, uint16_t size, BlCellPlace place);

static inline BlFar
bl_cells_find_block (const BlCells *cells, uint16_t column, uint16_t row)
{
  return cells->map + (bl_multiply (cells->map_columns, row) + column) * 2;
}

/* Keeps the checksum up to date when something in a cell, which `key` names, goes from one number to another.
 */
void bl_cells_count_change (BlCells *cells, BlCellPlace place, uint16_t key, uint16_t from, uint16_t to);
