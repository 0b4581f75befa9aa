/* SPDX-License-Identifier: MIT-0 */
/* All actors that are awake. A placed actor wakes when its route comes near the screen, and sleeps again when
 * the screen has left, so only those nearby cost time. */
#pragma once

#include "core/engine/base/arena.h"
#include "core/engine/game/actors/actor.h"

/* The pixels that a lively actor has covered in a step, in their low words. */
typedef struct
{
  uint16_t right;
  uint16_t width;
  uint16_t bottom;
  uint16_t height;
  uint16_t index; /* among the lively actors */
} BlTouchSpan;

typedef struct
{
  const BlPack *pack;
  const BlPackRules *rules;      /* NULL if no actor takes part in a game */
  const BlPackActorList *placed; /* NULL if the level places no actors */
  BlActor **awake;               /* `count` of them, back to front, and after those the free ones */
  uint16_t count;
  uint16_t capacity;
  uint16_t spare_count; /* how many actors have been spawned or taken over */
  uint16_t sleeper_count;
  uint32_t last_id;  /* the id of the last actor spawned */
  BlSectors window;  /* the sectors in which actors are awake */
  BlSectors overlap; /* no actor need sleep while the window is not beyond any of these edges */
  bool needs_sweep;

  /* A step lists these as it starts, and they hold until actors are woken or swept. */
  uint16_t lively_count;
  uint16_t solid_count;
  BlActor **lively;
  BlActor **solids;
  BlTouchSpan *spans; /* scratch space, with room for each lively actor */
  BlBox active;       /* the pixels in which actors move by themselves */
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

/* Moves the actors that have routes by a step, and lists the lively and the solid ones. */
void bl_actor_pool_step (BlActorPool *pool);

/* Wakes the actors that can reach a box, as they are in that frame, and lets the others sleep. */
void bl_actor_pool_wake (BlActorPool *pool, const BlBox *box, uint32_t frame);

/* Returns the awake actor with that id, or NULL. */
BlActor *bl_actor_pool_find (const BlActorPool *pool, uint32_t id);

/* As above, but it wakes a placed actor that is asleep, if there is room. */
BlActor *bl_actor_pool_fetch (BlActorPool *pool, uint32_t id, uint32_t frame);

/* Gives an actor all that a kind starts with but its movement. Kind 0 takes no part in the game. */
void bl_actor_pool_dress (const BlActorPool *pool, BlActor *actor, uint16_t kind);

/* Adds an actor of a kind, at rest. Returns NULL if there are as many as the pack allows. */
BlActor *bl_actor_pool_spawn_kind (BlActorPool *pool, uint16_t kind, int32_t x, int32_t y);

/* Sets or clears one of its BlActorFlags, with all that follows from that. */
void bl_actor_pool_set_flag (BlActorPool *pool, BlActor *actor, uint16_t flag, bool is_set, uint32_t frame);

/* Plays the animation that its look, or else its facing and its motion, call for. */
void bl_actor_pool_pose (const BlActorPool *pool, BlActor *actor, bool is_moving);

/* Takes an actor out of the game, and leaves its slot until a sweep, so that loops over the pool can go on.
 * It stays there, unseen, while a rule of its is waiting. */
void bl_actor_pool_discard (BlActorPool *pool, BlActor *actor);

/* Frees the slot of an actor that is discarded, or that is far away and has nothing left to do. */
void bl_actor_pool_rest (BlActorPool *pool, BlActor *actor);

/* Has the next sweep do that. */
void bl_actor_pool_offer_rest (BlActorPool *pool, const BlActor *actor);
void bl_actor_pool_sweep (BlActorPool *pool);

/* Writes all that the awake actors would keep in their sleep to their records. */
void bl_actor_pool_flush (const BlActorPool *pool);

/* Returns the BlActorMemory of a BlPackActor, or 0 for one that is not lively. */
BlFar bl_actor_pool_find_memory (const BlActorPool *pool, BlFar record);

static inline BlFar
bl_actor_pool_record (const BlActorPool *pool, uint16_t number)
{
  return pool->pack->grids + pool->placed->actors + bl_multiply (number, sizeof (BlPackActor));
}

/* Returns a number below the capacity, which is the actor's alone for as long as it is awake. The actors lie
 * just before their pointers. */
static inline uint16_t
bl_actor_pool_slot (const BlActorPool *pool, const BlActor *actor)
{
  return bl_divide ((const uint8_t *) pool->awake - (const uint8_t *) (actor + 1), sizeof *actor);
}

/* Sorts the actors back to front, by their feet. */
void bl_actor_pool_sort (BlActorPool *pool);
