/* SPDX-License-Identifier: MIT-0 */
/* Turns the keys into the moves of the hero's actor, top-down or as a platformer. */
#pragma once

#include "core/engine/game/actors/actor-pool.h"
#include "core/engine/game/keys.h"

typedef struct
{
  BlActor *actor; /* NULL in a level without a hero */
  const BlPackHero *tuning;
  uint16_t motion;      /* BlHeroMotion */
  uint16_t facing;      /* BlHeroFacing */
  uint16_t coyote_time; /* steps for which the hero can still jump after leaving the ground */
  uint16_t jump_buffer; /* steps for which a press of jump is still remembered */
  uint8_t push_steps_x; /* steps for which a push still overrules the keys */
  uint8_t push_steps_y;
  uint8_t drop_steps; /* steps for which it still drops through one-way actors */
  bool is_jumping;    /* it rises by its own jump, which letting go of the key cuts short */
} BlHero;

/* Adds the pack's hero to the pool, at its start. Without one, `hero->actor` becomes NULL. */
void bl_hero_start (BlHero *hero, BlActorPool *pool, const BlCollisionMap *map);

/* Puts it back where the level starts. */
void bl_hero_respawn (BlHero *hero, const BlCollisionMap *map);

/* Puts its foot at a pixel, at rest, or as near as is free. */
void bl_hero_place (BlHero *hero, const BlCollisionMap *map, int32_t x, int32_t y);

/* `pressed` holds the keys that were not down in the step before. */
void bl_hero_step (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed);

/* Sets its speed on each axis for which that is not 0. The push lasts a fifth of a second whatever the keys
 * say, but a platformer's push up or down is left to gravity. */
void bl_hero_push (BlHero *hero, int32_t speed_x, int32_t speed_y);

/* Plays the animation for what it is doing. One that is playing already moves on only if `runs` is true. */
void bl_hero_animate (const BlHero *hero, const BlPack *pack, bool runs);
