/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/tile-animation.h"

#include "core/engine/base/inlining.h"

static inline void
note_step (BlTileAnimation *animation, uint16_t number, const BlClock *clock)
{
  animation->step_offsets[number] = 2 + 2 * bl_clock_step (clock, animation->pack)->value;
}

void
bl_tile_animation_start (BlTileAnimation *animation, const BlPack *pack, uint32_t frame)
{
  const uint16_t *steps = bl_pack_table (pack, pack->header->clocks);
  uint16_t soonest = UINT16_MAX;

  animation->pack = pack;
  animation->is_ticking = false;
  for (uint16_t i = 0; i < pack->header->clock_count; i++)
    {
      BlClock *clock = &animation->clocks[i];

      bl_clock_set (clock, pack, steps[i], frame);
      note_step (animation, i, clock);
      if (clock->frames_left < soonest)
        soonest = clock->frames_left;
    }
  animation->steps_to_tick = animation->lapse = soonest;
}

static BL_NOINLINE void
tick (BlTileAnimation *animation)
{
  const BlPack *pack = animation->pack;
  BlClock *clock = animation->clocks;
  uint16_t soonest = UINT16_MAX;

  for (uint16_t i = 0; i < pack->header->clock_count; i++, clock++)
    {
      animation->has_ticked[i] = bl_clock_run (clock, pack, animation->lapse);
      if (animation->has_ticked[i])
        note_step (animation, i, clock);
      if (clock->frames_left < soonest)
        soonest = clock->frames_left;
    }
  animation->steps_to_tick = animation->lapse = soonest;
}

void
bl_tile_animation_step (BlTileAnimation *animation)
{
  animation->is_ticking = --animation->steps_to_tick == 0;
  if (animation->is_ticking)
    tick (animation);
}
