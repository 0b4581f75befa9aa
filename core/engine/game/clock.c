/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/clock.h"

#include "core/engine/base/arithmetic.h"

void
bl_clock_set (BlClock *clock, const BlPack *pack, uint16_t steps, uint32_t frame)
{
  const BlPackStep *step = bl_pack_table (pack, steps);
  uint16_t time = frame < step->period ? frame : bl_remainder (frame, step->period);

  while (time >= step->frames)
    {
      time -= step->frames;
      steps = step->next;
      step = bl_pack_table (pack, steps);
    }
  clock->step = steps;
  clock->frames_left = step->frames - time;
}
