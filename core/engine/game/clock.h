/* SPDX-License-Identifier: MIT-0 */
/* A clock goes round a ring of BlPackStep records, a frame at a time. It runs an actor's animation, a tile's,
 * or a palette cycle. */
#pragma once

#include "core/engine/pack/pack.h"

typedef struct
{
  uint16_t frames_left; /* of this step */
  uint16_t step;        /* in tables */
} BlClock;

/* Sets the clock to `frame` frames after the start of the ring whose first step is at `steps`. */
void bl_clock_set (BlClock *clock, const BlPack *pack, uint16_t steps, uint32_t frame);

static inline const BlPackStep *
bl_clock_step (const BlClock *clock, const BlPack *pack)
{
  return bl_pack_table (pack, clock->step);
}

/* Returns whether a new step has begun. `frames` must not be more than are left of this one. */
static inline bool
bl_clock_run (BlClock *clock, const BlPack *pack, uint16_t frames)
{
  clock->frames_left -= frames;
  if (__builtin_expect (clock->frames_left != 0, true))
    return false;
  clock->step = bl_clock_step (clock, pack)->next;
  clock->frames_left = bl_clock_step (clock, pack)->frames;
  return true;
}
