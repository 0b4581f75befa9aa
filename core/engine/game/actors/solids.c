/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/solids.h"

#include "core/engine/game/actors/contact.h"

/* Two bodies that are further apart than this after a step cannot have met in it. */
#define FURTHEST_MEETING 64

BL_COLD bool
bl_body_shove (BlBody *body, const BlCollisionMap *map, int16_t across, int16_t down, bool falls)
{
  BL_TALLY (BODY_TEST, 1);
  if (!falls)
    return bl_body_slide_x (body, map, across) & bl_body_slide_y (body, map, down);

  bool is_free = bl_body_walk (body, map, across, false);
  int32_t goal = body->y + down;

  if (down < 0)
    bl_body_rise (body, map, -down);
  else
    bl_body_sink (body, map, down, true);
  return is_free && body->y == goal;
}

static inline bool
is_near (const BlBody *solid, const BlBody *body)
{
  uint32_t reach = ((solid->width + body->width) >> 1) + FURTHEST_MEETING;

  BL_TALLY (SOLID_TEST, 1);
  return (uint32_t) (body->x - solid->x) + reach <= 2 * reach && solid != body;
}

BL_NOINLINE const BlActor *
bl_solids_carry (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map)
{
  for (BlActor *const *slot = pool->solids, *const *end = slot + pool->solid_count; slot != end; slot++)
    {
      const BlBody *solid = &(*slot)->body;

      BL_TALLY (SOLID_TEST, 1);
      if (body->y != solid->previous_y - solid->height)
        continue;

      BlBox zone = bl_contact_zone (solid, body);
      int32_t x = body->x - solid->previous_x;

      if (x < zone.left || x > zone.right)
        continue;
      if (solid->x != solid->previous_x || solid->y != solid->previous_y)
        bl_body_shove (body, map, solid->x - solid->previous_x, solid->y - solid->previous_y, true);
      /* A platform that sinks through a floor leaves the body there. */
      body->is_carried = body->y == solid->y - solid->height;
      return *slot;
    }
  body->is_carried = false;
  return NULL;
}

/* A body moves across first, so it meets a side at the height where it was. */
static BL_NOINLINE BlBlock
block (const BlActor *actor, BlBody *body, const BlCollisionMap *map, bool falls, bool drops)
{
  const BlBody *solid = &actor->body;
  BlBox zone = bl_contact_zone (solid, body);
  bool is_full = (actor->memory.flags & BL_ACTOR_IS_SOLID) != 0;
  int32_t x = body->x - solid->x;
  int32_t y = body->y - solid->y;
  int32_t old_x = body->previous_x - solid->previous_x;
  int32_t old_y = body->previous_y - solid->previous_y;

  BL_TALLY (NEAR_SOLID, 1);
  if (old_y >= zone.top && old_y <= zone.bottom)
    {
      int32_t back = old_x < zone.left && x >= zone.left     ? zone.left - 1 - x
                     : old_x > zone.right && x <= zone.right ? zone.right + 1 - x
                                                             : 0;

      if (back == 0 || !is_full)
        return BL_UNBLOCKED;
      return bl_body_shove (body, map, back, 0, falls) ? BL_BLOCKED_ACROSS : BL_CRUSHED;
    }

  bool is_above = old_y < zone.top;
  int32_t back = (is_above ? zone.top - 1 : zone.bottom + 1) - y;

  if (x < zone.left || x > zone.right || (is_above ? back > 0 : back <= 0)
      || !(is_full || (is_above && falls && !drops)))
    return BL_UNBLOCKED;
  if (!bl_body_shove (body, map, 0, back, falls))
    return is_full ? BL_CRUSHED : BL_UNBLOCKED;
  if (falls && is_above == (body->speed_y >= 0))
    {
      body->speed_y = 0;
      body->is_carried = is_above;
    }
  return back == 0 ? BL_UNBLOCKED : BL_BLOCKED_UP_OR_DOWN;
}

BL_NOINLINE BlBlock
bl_solids_block (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool falls, bool drops)
{
  BlBlock result = BL_UNBLOCKED;

  body->is_carried = false;
  for (BlActor *const *slot = pool->solids, *const *end = slot + pool->solid_count; slot != end; slot++)
    if (is_near (&(*slot)->body, body))
      {
        BlBlock next = block (*slot, body, map, falls, drops);

        if (result == BL_UNBLOCKED || next == BL_CRUSHED
            || (next == BL_BLOCKED_ACROSS && result != BL_CRUSHED))
          result = next;
      }
  return result;
}
