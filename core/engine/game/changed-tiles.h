/* SPDX-License-Identifier: MIT-0 */
/* Tells a display which of the tiles that it holds are not what they were a step ago: those that animate,
 * and those of cells that have changed. */
#pragma once

#include "core/engine/game/world.h"
#include "core/engine/pack/sectors.h"

/* The tiles of a playfield's map that a display's buffers hold. It may reach into the map's margin. */
typedef struct
{
  int32_t left;
  int32_t top;
  int16_t columns;
  int16_t rows;
} BlTileWindow;

/* Is given neighbours in a row. The column and the row count from the window's corner. */
typedef void (*BlRunVisitor) (void *data, int16_t column, int16_t row, int16_t count);

/* Returns the most runs that one step can have in a window of so many tiles. */
uint16_t bl_most_changed_runs (const BlPack *pack, uint16_t playfield, uint16_t window_tiles);

static inline bool
bl_has_changed_tiles (const BlWorld *world)
{
  return world->tile_animation.is_ticking || world->changes.count != 0;
}

static inline __attribute__ ((always_inline)) void
bl_visit_animated_runs (const BlWorld *world, const BlPackPlayfield *playfield, const BlTileWindow *window,
                        BlRunVisitor visit, void *data)
{
  const BlTileAnimation *animation = &world->tile_animation;
  uint16_t left = window->left;
  uint16_t top = window->top;
  BlSectors near;

  bl_sectors_under (&near, window->left * BL_TILE_SIZE, window->top * BL_TILE_SIZE,
                    (window->left + window->columns - 1) * BL_TILE_SIZE,
                    (window->top + window->rows - 1) * BL_TILE_SIZE, playfield->sector_columns,
                    playfield->sector_rows);
  for (int16_t sector_row = near.top; sector_row <= near.bottom; sector_row++)
    for (BlSectorList list = bl_sector_list (world->pack, playfield->animated, playfield->sector_columns,
                                             sector_row, near.left, near.right);
         list.next != list.end; list.next += sizeof (BlPackAnimatedRun))
      {
        int16_t row = BL_FAR_GET (list.next, BlPackAnimatedRun, row) - top;

        if ((uint16_t) row >= (uint16_t) window->rows
            || !bl_tile_animation_has_changed (animation, playfield, list.next))
          continue;

        int16_t first = BL_FAR_GET (list.next, BlPackAnimatedRun, column) - left;
        int16_t end = first + BL_FAR_GET (list.next, BlPackAnimatedRun, count);

        if (first < 0)
          first = 0;
        if (end > window->columns)
          end = window->columns;
        if (first < end)
          visit (data, first, row, end - first);
      }
}

/* Visits the changed tiles in a window of the playfield with that index. It is compiled into each display,
 * with that display's visitor, since a frame can have scores of runs. */
static inline __attribute__ ((always_inline)) void
bl_visit_changed_runs (const BlWorld *world, uint16_t index, const BlTileWindow *window, BlRunVisitor visit,
                       void *data)
{
  const BlPackPlayfield *playfield = &world->pack->playfields[index];

  if (world->tile_animation.is_ticking && playfield->sector_columns != 0)
    bl_visit_animated_runs (world, playfield, window, visit, data);
  if (index != world->pack->header->actor_playfield)
    return;
  for (const BlPackBlock *block = world->changes.blocks, *end = block + world->changes.count; block != end;
       block++)
    {
      uint16_t column = block->column - window->left;
      uint16_t row = block->row - window->top;

      if (column < (uint16_t) window->columns && row < (uint16_t) window->rows)
        visit (data, column, row, 1);
    }
}
