/* SPDX-License-Identifier: MIT-0 */
/* Animated tiles. Those with the same timing share a clock, and only a step in which some clock ticks costs
 * time. */
#pragma once

#include "core/engine/base/arithmetic.h"
#include "core/engine/game/clock.h"
#include "core/engine/pack/pack-grids.h"

typedef struct
{
  const BlPack *pack;
  uint16_t steps_to_tick;               /* until any clock ticks */
  uint16_t lapse;                       /* the steps that the clocks must catch up at the next tick */
  bool is_ticking;                      /* whether any clock ticked in this step */
  bool has_ticked[BL_MAX_CLOCKS];       /* which clocks did, if `is_ticking` */
  uint16_t step_offsets[BL_MAX_CLOCKS]; /* the bytes from a sequence's start to the tile that shows now */
  BlClock clocks[BL_MAX_CLOCKS];
} BlTileAnimation;

/* Sets the clocks to that frame of the level. */
void bl_tile_animation_start (BlTileAnimation *animation, const BlPack *pack, uint32_t frame);

void bl_tile_animation_step (BlTileAnimation *animation);

static inline bool
bl_tile_animation_will_tick (const BlTileAnimation *animation)
{
  return animation->steps_to_tick == 1;
}

/* Returns where the sequences of a playfield start. */
static inline BlFar
bl_tile_animation_sequences (const BlTileAnimation *animation, const BlPackPlayfield *playfield)
{
  return animation->pack->grids + playfield->sequences;
}

/* Returns the number of the tile that a word of a map shows now. */
static inline uint16_t
bl_tile_animation_find (const BlTileAnimation *animation, BlFar sequences, uint16_t word)
{
  if (!(word & BL_MAP_ANIMATED))
    return word;

  BlFar sequence = sequences + (uint16_t) (word << 1);

  return bl_far_read16 (sequence + animation->step_offsets[(int16_t) bl_far_read16 (sequence)]);
}

static inline uint16_t
bl_tile_animation_tile (const BlTileAnimation *animation, const BlPackPlayfield *playfield, uint16_t word)
{
  return word & BL_MAP_ANIMATED
             ? bl_tile_animation_find (animation, bl_tile_animation_sequences (animation, playfield), word)
             : word;
}

/* Returns whether a BlPackAnimatedRun has changed in a step that is ticking. */
static inline bool
bl_tile_animation_has_changed (const BlTileAnimation *animation, const BlPackPlayfield *playfield, BlFar run)
{
  int16_t clock = BL_FAR_GET (run, BlPackAnimatedRun, clock);

  if (clock == BL_CLOCK_IN_MAP)
    {
      uint32_t cell = bl_multiply (playfield->map_stride >> 1, BL_FAR_GET (run, BlPackAnimatedRun, row))
                      + BL_FAR_GET (run, BlPackAnimatedRun, column);
      uint16_t word = bl_far_read16 (animation->pack->grids + playfield->map + (size_t) cell * 2);

      if (!(word & BL_MAP_ANIMATED))
        return false;
      clock = bl_far_read16 (bl_tile_animation_sequences (animation, playfield) + (uint16_t) (word << 1));
    }
  return animation->has_ticked[clock];
}
