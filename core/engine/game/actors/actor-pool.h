/* SPDX-License-Identifier: MIT-0 */
/* All actors that are awake. A placed actor wakes when its route comes near the screen, and sleeps again when
 * the screen has left, so only those nearby cost time. */
#pragma once

#include "core/engine/base/arena.h"
#include "core/engine/game/actors/actor.h"

typedef struct
{
  const BlPack *pack;
  const BlPackActorList *placed; /* NULL if the level places no actors */
  BlActor **awake;               /* `count` of them, back to front, and after those the free ones */
  uint16_t count;
  uint16_t capacity;
  uint16_t custom_count; /* how many actors have BL_MOVEMENT_CUSTOM */
  uint16_t sleeper_count;
  uint32_t last_id;  /* the id of the last actor spawned */
  BlSectors window;  /* the sectors in which actors are awake */
  BlSectors overlap; /* no actor need sleep while the window is not beyond any of these edges */
} BlActorPool;

/* Returns how many actors a level can have awake at once, the hero included. */
uint16_t bl_actor_pool_capacity (const BlPack *pack);

/* Takes the memory for a level's actors. A reset must follow. */
void bl_actor_pool_start (BlActorPool *pool, const BlPack *pack, BlArena *arena);

/* Has no actor awake, and brings back those that were removed. */
void bl_actor_pool_reset (BlActorPool *pool);

/* Adds an actor that shows nothing, for the caller to fill in. Returns NULL if the pool is full. */
BlActor *bl_actor_pool_add (BlActorPool *pool, uint32_t id, BlMovement movement);

/* Adds an actor for a game's own code to move, with a new id and a box of one pixel. Returns NULL if the game
 * has as many as the pack allows. */
BlActor *bl_actor_pool_spawn (BlActorPool *pool, int32_t x, int32_t y);

/* Hands an actor over to a game's own code. Returns false for the hero, or if the game has too many. */
bool bl_actor_pool_take_over (BlActorPool *pool, BlActor *actor);

/* The actor is gone for the rest of the level. */
void bl_actor_pool_remove (BlActorPool *pool, const BlActor *actor);

/* Moves and animates all but the hero by a frame. */
void bl_actor_pool_step (BlActorPool *pool);

/* Wakes the actors that can reach a box, as they are in that frame, and lets the others sleep. */
void bl_actor_pool_wake (BlActorPool *pool, const BlBox *box, uint32_t frame);

/* Returns the hindmost actor that overlaps the box and does something when touched, or NULL. */
BlActor *bl_actor_pool_find_touched (const BlActorPool *pool, const BlBox *box);

/* Sorts the actors back to front, by their feet. */
void bl_actor_pool_sort (BlActorPool *pool);
