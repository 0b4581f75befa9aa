/* SPDX-License-Identifier: MIT-0 */
/* Goes round a ring of BlPackStep records, a frame at a time. */
#pragma once

#include "core/engine/pack/pack.h"

typedef struct
{
  uint16_t frames_left;
  const BlPackStep *step;
} BlClock;

/* Sets the clock to `frame` frames after the start of the ring whose first step is at `steps`. */
void bl_clock_set (BlClock *clock, const BlPack *pack, uint16_t steps, uint32_t frame);

/* For no more frames than are left. Returns whether a new step has begun. */
static inline bool
bl_clock_run (BlClock *clock, const BlPack *pack, uint16_t frames)
{
  clock->frames_left -= frames;
  if (clock->frames_left != 0)
    return false;
  clock->step = bl_pack_table (pack, clock->step->next);
  clock->frames_left = clock->step->frames;
  return true;
}

static inline bool
bl_clock_tick (BlClock *clock, const BlPack *pack)
{
  return bl_clock_run (clock, pack, 1);
}
