/* SPDX-License-Identifier: MIT-0 */
/* The actors near the screen, which are the only ones that cost time. */
#pragma once

#include "core/engine/game/clock.h"
#include "core/engine/game/collision.h"
#include "core/engine/pack/pack-grids.h"

/* Positions here are the low 16 bits of the level's. Their differences are right for whatever is near. */
typedef struct
{
  uint16_t leg_frames_left;
  uint32_t speed_x;
  uint32_t x; /* of the foot, in 65536ths of a pixel */
  uint32_t speed_y;
  uint32_t y;
  BlClock animation; /* its step is NULL for an actor that shows nothing */
  BlFar record;      /* its BlPackActor; 0 for one that is not the pack's */
  uint32_t next_leg; /* in the pack's grids, which never start with one; 0 without a record */
  uint16_t touch;    /* BlTouch */
  uint16_t width;
  uint16_t height;
  uint32_t order; /* which of two with equal feet is in front */
} BlActor;

/* A picture to draw, with its top left corner on the screen. Some of it is in the view. */
typedef struct
{
  const BlPackBob *picture;
  int16_t x;
  int16_t y;
} BlBob;

/* The hero is one more. */
#define BL_MAX_BOBS (BL_MAX_AWAKE + 1)

typedef struct
{
  const BlPack *pack;
  const BlPackActorList *layout; /* NULL in a level without actors */
  BlSectors window;
  uint16_t count;
  uint16_t sleepers;
  BlSectors common; /* while the window is not beyond any of these edges, all that are awake stay so */
  /* Back to front. Those from `count` on are free and show nothing, and there is always one, to end a loop.
   */
  BlActor *awake[BL_MAX_BOBS + 1];
  BlActor actors[BL_MAX_BOBS + 1];
} BlActorPool;

/* Brings back the actors that are gone, and has none awake. */
void bl_actor_pool_start (BlActorPool *pool, const BlPack *pack);

/* An actor that stays awake and goes where it is put, as the hero's does. NULL if there is no room. */
BlActor *bl_actor_pool_add (BlActorPool *pool);

/* Moves the actors that are awake on by a frame. */
void bl_actor_pool_step (BlActorPool *pool);

/* Wakes the actors that can reach a box, as they are in that frame, and lets the others sleep. */
void bl_actor_pool_watch (BlActorPool *pool, const BlBox *box, uint32_t frame);

/* The first actor whose box overlaps this one and that does something when touched, or NULL. */
BlActor *bl_actor_pool_find_touched (const BlActorPool *pool, const BlBox *box);

/* For the rest of the level. */
void bl_actor_pool_remove (BlActorPool *pool, BlActor *actor);

/* Back to front, for a view whose first line is `top`. */
void bl_actor_pool_sort (BlActorPool *pool, uint16_t top);

/* From now on it stays awake and goes where it is put. */
static inline void
bl_actor_leave_route (BlActor *actor)
{
  actor->record = 0;
  actor->next_leg = 0;
  actor->speed_x = actor->speed_y = 0;
}

static inline uint16_t
bl_actor_x (const BlActor *actor)
{
  return actor->x >> 16;
}

static inline uint16_t
bl_actor_y (const BlActor *actor)
{
  return actor->y >> 16;
}

/* Returns false if the actor shows nothing in the view whose corner is (x, y). */
static inline bool
bl_actor_find_bob (const BlActor *actor, const BlPack *pack, uint16_t x, uint16_t y, BlBob *bob)
{
  if (actor->animation.step == NULL)
    return false;

  const BlPackBob *picture = bl_pack_table (pack, actor->animation.step->value);
  int16_t left = bl_actor_x (actor) - x + picture->x;
  int16_t top = bl_actor_y (actor) - y + picture->y;

  bob->picture = picture;
  bob->x = left;
  bob->y = top;
  return left < (int16_t) pack->header->screen_width && top < (int16_t) pack->header->view_height
         && left > -(int16_t) picture->width && top > -(int16_t) picture->height;
}
