/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/changed-tiles.h"

static uint32_t
count_animated_runs (const BlPack *pack, const BlPackPlayfield *playfield)
{
  BlFar index = pack->grids + playfield->animated;
  uint32_t sectors = bl_multiply (playfield->sector_columns, playfield->sector_rows);

  if (sectors == 0)
    return 0;
  return (bl_far_read32 (index + (size_t) sectors * 4) - bl_far_read32 (index)) / sizeof (BlPackAnimatedRun);
}

uint16_t
bl_most_changed_runs (const BlPack *pack, uint16_t playfield, uint16_t window_tiles)
{
  return bl_clamp (count_animated_runs (pack, &pack->playfields[playfield]), 0, window_tiles)
         + (playfield == pack->header->actor_playfield ? bl_redraw_queue_capacity (pack) : 0);
}
