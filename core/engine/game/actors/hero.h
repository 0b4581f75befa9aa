/* SPDX-License-Identifier: MIT-0 */
/* Turns the keys into the moves of the hero's actor, top-down or as a platformer. */
#pragma once

#include "core/engine/game/actors/actor-pool.h"
#include "core/engine/game/keys.h"

typedef struct
{
  BlActor *actor; /* NULL in a level without a hero */
  const BlPackHero *tuning;
  uint16_t motion;       /* BlHeroMotion */
  uint16_t facing;       /* BlHeroFacing */
  uint16_t grace_frames; /* how early or late a jump may be asked for */
  uint16_t coyote_time;  /* frames for which the hero can still jump after leaving the ground */
  uint16_t jump_buffer;  /* frames for which a press of jump is still remembered */
} BlHero;

/* Adds the pack's hero to the pool, at its start. Without one, `hero->actor` becomes NULL. */
void bl_hero_start (BlHero *hero, BlActorPool *pool, const BlCollisionMap *map);

/* Puts it back where the level starts. */
void bl_hero_respawn (BlHero *hero, const BlCollisionMap *map);

/* Puts its foot at a pixel, at rest, or above that if it would be inside something solid. */
void bl_hero_place (BlHero *hero, const BlCollisionMap *map, int32_t x, int32_t y);

/* `pressed` holds the keys that were not down in the frame before. */
void bl_hero_step (BlHero *hero, const BlCollisionMap *map, BlKeys keys, BlKeys pressed);

/* Plays the animation for what it is doing. One that is playing already moves on only if `runs` is true. */
void bl_hero_animate (const BlHero *hero, const BlPack *pack, bool runs);
