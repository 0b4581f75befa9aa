/* SPDX-License-Identifier: MIT-0 */
/* Colour cycling. Each cycle has a clock, whose step says how far its colours have moved. */
#pragma once

#include "core/engine/game/clock.h"

typedef struct
{
  bool has_moved; /* whether any cycle moved in this step */
  BlClock clocks[BL_MAX_PACK_CYCLES];
} BlPaletteCycles;

/* Sets the clocks to that frame of the level. */
void bl_palette_cycles_start (BlPaletteCycles *cycles, const BlPack *pack, uint32_t frame);

void bl_palette_cycles_step (BlPaletteCycles *cycles, const BlPack *pack);

/* Returns by how many registers a cycle has moved its colours on. */
static inline uint16_t
bl_palette_cycle_shift (const BlPaletteCycles *cycles, const BlPack *pack, uint16_t index)
{
  return bl_clock_step (&cycles->clocks[index], pack)->value;
}
