/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/route.h"

#include "core/engine/base/inlining.h"

/* Returns the whole pixels that a speed covers in so many frames, and adds the rest to the fraction. */
static inline int16_t
travel (uint16_t *fraction, int32_t speed, uint16_t frames)
{
  return bl_advance (fraction, bl_multiply (speed, frames) + (bl_multiply (speed >> 16, frames) << 16));
}

/* `time` is how many of the leg's frames have passed. */
static inline void
enter_leg (BlActor *actor, const BlPack *pack, BlFar leg, uint16_t time)
{
  BlBody *body = &actor->body;
  uint16_t animation = BL_FAR_GET (leg, BlPackLeg, animation);

  actor->next_leg = BL_FAR_GET32 (leg, BlPackLeg, next);
  actor->leg_frames_left = BL_FAR_GET (leg, BlPackLeg, frames) - time;
  bl_body_put (body, BL_FAR_GET32 (leg, BlPackLeg, x), BL_FAR_GET32 (leg, BlPackLeg, y));
  body->speed_x = BL_FAR_GET32 (leg, BlPackLeg, speed_x);
  body->speed_y = BL_FAR_GET32 (leg, BlPackLeg, speed_y);
  actor->is_moving = (body->speed_x | body->speed_y) != 0;
  if (time != 0 && actor->is_moving)
    {
      body->x += travel (&body->fraction_x, body->speed_x, time);
      body->y += travel (&body->fraction_y, body->speed_y, time);
      bl_body_mark_previous (body);
    }
  if (animation == 0)
    return;
  actor->route_animation = animation;
  if (actor->memory.look == 0)
    bl_actor_play (actor, pack, animation, time);
}

static BL_COLD void
take_one_step (BlActor *actor, const BlPack *pack)
{
  bl_route_follow (actor, pack);
}

void
bl_route_join (BlActor *actor, const BlPack *pack, uint32_t frame)
{
  /* A camera that scrolls freely shows an actor as soon as it wakes, so it needs the way of its last step. */
  bool needs_way = pack->header->picture_rate != BL_STEPS_A_SECOND && pack->header->rules == 0 && frame != 0;
  BlFar record = bl_actor_record (actor, pack);
  uint16_t time = bl_remainder (frame - needs_way, BL_FAR_GET (record, BlPackActor, period));
  BlFar leg = pack->grids + BL_FAR_GET32 (record, BlPackActor, legs);

  for (; time >= BL_FAR_GET (leg, BlPackLeg, frames); leg = pack->grids + BL_FAR_GET32 (leg, BlPackLeg, next))
    time -= BL_FAR_GET (leg, BlPackLeg, frames);
  actor->movement = BL_MOVEMENT_ROUTE;
  enter_leg (actor, pack, leg, time);
  if (needs_way)
    take_one_step (actor, pack);
}

BL_FLATTEN void
bl_route_start_next_leg (BlActor *actor, const BlPack *pack)
{
  BlBody *body = &actor->body;
  int32_t x = body->x;
  int32_t y = body->y;

  BL_TALLY (NEW_LEG, 1);
  enter_leg (actor, pack, pack->grids + actor->next_leg, 0);
  body->previous_x = x;
  body->previous_y = y;
  /* An actor that has just arrived must still mark its place in the next step. */
  if (!actor->is_moving)
    actor->is_moving = x != body->x || y != body->y;
}
