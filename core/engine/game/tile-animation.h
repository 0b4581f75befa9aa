/* SPDX-License-Identifier: MIT-0 */
/* What changes in the playfields themselves: animated tiles, and pickups that have been taken. */
#pragma once

#include "core/engine/game/clock.h"
#include "core/engine/game/collision.h"

/* Changes are listed this many tiles around the view, which covers all that any buffer holds. */
#define BL_RING_CHANGE_MARGIN 1
#ifdef __m68k__
/* The Amiga's player has no memory to spare for what only DOS needs. */
#define BL_CHANGE_MARGIN BL_RING_CHANGE_MARGIN
#define BL_CHANGING_PLAYFIELDS 2
#else
#define BL_CHANGE_MARGIN 3
#define BL_CHANGING_PLAYFIELDS BL_MAX_PLAYFIELDS
#endif
#define BL_MAX_CHANGES                                                                                       \
  ((320 / BL_TILE_SIZE + 1 + 2 * BL_CHANGE_MARGIN) * (256 / BL_TILE_SIZE + 1 + 2 * BL_CHANGE_MARGIN)         \
   + BL_MAX_PICKUP_LINKS)

typedef struct
{
  int32_t x;
  int32_t y;
} BlScroll;

/* The blocks near the view whose tile is not what it was a step ago. Every buffer that holds one must draw
 * it. */
typedef struct
{
  uint16_t count;
  BlPackBlock blocks[BL_MAX_CHANGES];
} BlChanges;

typedef struct
{
  const BlPack *pack;
  uint16_t steps_to_tick; /* of any clock */
  uint16_t lapse;         /* the steps by which the clocks will be behind then */
  BlClock clocks[BL_MAX_CLOCKS];
  uint16_t step_offsets[BL_MAX_CLOCKS]; /* in bytes from the start of a sequence, of the tile that shows */
  bool has_ticked[BL_MAX_CLOCKS];       /* when any last did */
  BlChanges changes[BL_CHANGING_PLAYFIELDS];
} BlTileAnimation;

/* An Amiga's rings hold less. */
static inline int16_t
bl_change_margin (const BlPackHeader *header)
{
  if (header->display <= BL_DISPLAY_DUAL_PLAYFIELD)
    return BL_RING_CHANGE_MARGIN;
  return BL_CHANGE_MARGIN;
}

/* Puts back the pickups. */
void bl_tile_animation_start (BlTileAnimation *tile_animation, const BlPack *pack);
void bl_tile_animation_set_time (BlTileAnimation *tile_animation, uint32_t frame);

/* Starts the lists of changes anew. `scroll` is that of each playfield. */
void bl_tile_animation_step (BlTileAnimation *tile_animation, const BlScroll *scroll);

static inline bool
bl_tile_animation_will_tick (const BlTileAnimation *tile_animation)
{
  return tile_animation->steps_to_tick == 1;
}

/* Takes away the pickup in an authored cell. At most one in a step. Returns false if the pack has none
 * there, because the flag is a game's doing. */
bool bl_tile_animation_take_pickup (BlTileAnimation *tile_animation, const BlCollisionMap *collision,
                                    BlPackBlock cell);

/* The number of the tile that a word of a playfield's map shows now. */
static inline uint16_t
bl_tile_animation_tile (const BlTileAnimation *tile_animation, const BlPackPlayfield *playfield,
                        uint16_t word)
{
  if (!(word & BL_MAP_ANIMATED))
    return word;

  BlFar sequence = tile_animation->pack->grids + playfield->sequences + (uint16_t) (word << 1);

  return bl_far_read16 (sequence + tile_animation->step_offsets[bl_far_read16 (sequence)]);
}
