/* SPDX-License-Identifier: MIT-0 */
/* Actors that block others, and carry those that stand on them. */
#pragma once

#include "core/engine/game/actors/actor-pool.h"

typedef enum
{
  BL_UNBLOCKED,
  BL_BLOCKED_ACROSS,
  BL_BLOCKED_UP_OR_DOWN,
  BL_CRUSHED, /* between a solid actor and a wall, or another */
} BlBlock;

static inline bool
bl_actor_blocks (const BlActor *actor)
{
  return (actor->memory.flags & (BL_ACTOR_IS_SOLID | BL_ACTOR_IS_ONE_WAY))
         && !(actor->memory.flags & BL_ACTOR_IS_BEATEN);
}

/* Moves a body that is carried along with what it stands on. Call this before its own move. */
void bl_solids_carry (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map);

/* Takes a body that has moved back out of the solid actors, and notes whether it stands on one. `falls` is
 * true for a body that is seen from the side. With `drops`, one-way actors let it through. */
BlBlock bl_solids_block (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool falls,
                         bool drops);

/* Returns whether a pixel is in the top row of a solid or one-way actor. */
bool bl_solids_have_floor (const BlActorPool *pool, int32_t x, int32_t y);

/* A body that falls, and has been placed on such an actor, starts on it, wherever that has gone since.
 * `is_midstep` says that the routes have moved, and the body has yet to. */
void bl_solids_board (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool is_midstep);

/* Moves a body so many pixels as far as the cells allow, and returns whether it went all the way. */
bool bl_body_shove (BlBody *body, const BlCollisionMap *map, int16_t across, int16_t down, bool falls);
