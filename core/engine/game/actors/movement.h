/* SPDX-License-Identifier: MIT-0 */
/* The actors that move by themselves, against the cells: they walk, chase or fly, or only give way to a push.
 */
#pragma once

#include "core/engine/game/actors/actor-pool.h"

#define BL_UNIT 256

/* A direction, whose length is about BL_UNIT, or 0. */
typedef struct
{
  int16_t x;
  int16_t y;
} BlHeading;

BlHeading bl_heading_of_facing (uint16_t facing);
BlHeading bl_heading_along (int32_t across, int32_t down);

/* Returns the part of a speed that falls on one axis of a heading. */
int32_t bl_heading_scale (int32_t speed, int16_t part);

/* Returns whether the middles of two bodies are at most so many pixels apart. */
bool bl_bodies_are_near (const BlBody *body, const BlBody *other, uint16_t pixels);

/* Turns an actor, which flies that way if it flies. With `is_side_view` it faces only left or right. */
void bl_actor_aim (BlActor *actor, const BlPack *pack, BlHeading heading, bool is_side_view);

/* Sets a newly spawned actor on its way. Without a heading, that is its kind's, or else its spawner's. */
static inline void
bl_actor_launch (BlActor *actor, const BlActorPool *pool, BlHeading heading, uint16_t spawner_facing,
                 bool is_side_view)
{
  if ((heading.x | heading.y) == 0)
    heading = bl_heading_of_facing (actor->facing == BL_FACES_AS_SPAWNER ? spawner_facing : actor->facing);
  actor->facing = BL_HERO_RIGHT;
  bl_actor_aim (actor, pool->pack, heading, is_side_view);
  bl_actor_pool_pose (pool, actor, actor->movement == BL_MOVEMENT_FLY);
}

/* Sets an actor's speed on each axis for which that is not 0. */
void bl_actor_push (BlActor *actor, int32_t speed_x, int32_t speed_y);

/* Moves and animates an actor for a step, and notes the walls and edges that it meets among its pending
 * events. `hero` may be NULL. Returns false if it has been crushed. */
bool bl_actor_move (BlActor *actor, const BlActorPool *pool, const BlCollisionMap *map, const BlBody *hero);
