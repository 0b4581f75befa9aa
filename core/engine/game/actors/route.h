/* SPDX-License-Identifier: MIT-0 */
/* Actors on the routes that the bake has laid out. Where such an actor is, and what it shows, follow from the
 * frame's number alone, so it costs nothing while it is far from the screen. */
#pragma once

#include "core/engine/game/actors/actor.h"

/* Puts an actor where its record's route has it in that frame of the level. */
void bl_route_join (BlActor *actor, const BlPack *pack, uint32_t frame);

void bl_route_start_next_leg (BlActor *actor, const BlPack *pack);

/* Moves and animates an actor by a frame. */
static inline void
bl_route_follow (BlActor *actor, const BlPack *pack)
{
  BlBody *body = &actor->body;

  if (__builtin_expect (--actor->leg_frames_left == 0, false))
    {
      bl_route_start_next_leg (actor, pack);
      return;
    }
  if (actor->is_moving)
    {
      bl_body_mark_previous (body);
      body->x += bl_advance (&body->fraction_x, body->speed_x);
      body->y += bl_advance (&body->fraction_y, body->speed_y);
    }
  bl_actor_animate (actor, pack);
}
