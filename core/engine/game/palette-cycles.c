/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/palette-cycles.h"

#include "core/engine/base/inlining.h"

void
bl_palette_cycles_start (BlPaletteCycles *cycles, const BlPack *pack, uint32_t frame)
{
  const BlPackCycle *records = bl_pack_table (pack, pack->header->cycles);

  cycles->has_moved = false;
  for (uint16_t i = 0; i < pack->header->cycle_count; i++)
    bl_clock_set (&cycles->clocks[i], pack, records[i].steps, frame);
}

BL_NOINLINE void
bl_palette_cycles_step (BlPaletteCycles *cycles, const BlPack *pack)
{
  cycles->has_moved = false;
  for (uint16_t i = 0; i < pack->header->cycle_count; i++)
    cycles->has_moved |= bl_clock_run (&cycles->clocks[i], pack, 1);
}
