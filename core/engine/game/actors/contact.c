/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/contact.h"

BL_NOINLINE uint16_t
bl_sweep_shift (int32_t across, int32_t down, uint16_t stride)
{
  uint16_t shift = 0;

  for (int32_t reach = stride < BL_SWEEP_STRIDE ? stride : BL_SWEEP_STRIDE;
       across > reach || across < -reach || down > reach || down < -reach; reach *= 2)
    shift++;
  return shift;
}

/* Returns the side of the zone on which a point lies, or 0 inside. At a corner, landing on top comes first.
 */
static BL_NOINLINE uint16_t
find_side (const BlBox *zone, int32_t x, int32_t y)
{
  if (y < zone->top)
    return BL_CONTACT_ABOVE;
  if (y > zone->bottom)
    return BL_CONTACT_BELOW;
  return x < zone->left ? BL_CONTACT_LEFT : x > zone->right ? BL_CONTACT_RIGHT : 0;
}

static BL_NOINLINE bool
is_in_reach (const BlBox *zone, int32_t x, int32_t y, int16_t reach)
{
  int32_t beside = x < zone->left ? zone->left - x : x > zone->right ? x - zone->right : 0;
  int32_t beyond = y < zone->top ? zone->top - y : y > zone->bottom ? y - zone->bottom : 0;

  return beside + beyond <= reach;
}

static inline bool
has_passed_through (const BlBox *zone, int32_t x, int32_t y, int32_t across, int32_t down)
{
  int32_t narrowest = bl_clamp (zone->right - zone->left, 0, zone->bottom - zone->top) + 1;
  uint16_t shift = bl_sweep_shift (across, down, bl_clamp (narrowest, 1, BL_SWEEP_STRIDE));
  int32_t gone_x = 0;
  int32_t gone_y = 0;

  for (uint16_t left = (1 << shift) - 1; left > 0; left--)
    {
      gone_x += across;
      gone_y += down;
      if (find_side (zone, x + (gone_x >> shift), y + (gone_y >> shift)) == 0)
        return true;
    }
  return false;
}

BL_NOINLINE uint16_t
bl_contact_find (const BlActor *actor, const BlActor *other)
{
  const BlBody *body = &actor->body;
  BlBox zone = bl_contact_zone (body, &other->body);
  uint16_t flags = actor->memory.flags | other->memory.flags;
  int16_t reach = (flags & (BL_ACTOR_IS_SOLID | BL_ACTOR_IS_ONE_WAY)) != 0;
  int32_t x = other->body.x - body->x;
  int32_t y = other->body.y - body->y;
  int32_t old_x = other->body.previous_x - body->previous_x;
  int32_t old_y = other->body.previous_y - body->previous_y;
  bool touches = is_in_reach (&zone, x, y, reach);

  BL_TALLY (CONTACT, 1);
  if (!touches && !has_passed_through (&zone, old_x, old_y, x - old_x, y - old_y))
    return 0;

  bool has_touched = is_in_reach (&zone, old_x, old_y, reach);
  uint16_t side = touches ? find_side (&zone, x, y) : 0;

  if (side == 0)
    side = find_side (&zone, old_x, old_y);
  /* Of two that overlap already, one is on top only while its foot is in the other's upper half, or is
   * rising out of it, as after a bounce at the end of a fast fall. */
  if (side == 0)
    side = 2 * y <= (y < old_y ? 0 : -body->height)        ? BL_CONTACT_ABOVE
           : 2 * (y - other->body.height) >= -body->height ? BL_CONTACT_BELOW
           : x < 0                                         ? BL_CONTACT_LEFT
                                                           : BL_CONTACT_RIGHT;
  if (bl_actor_is_enemy (other))
    side |= BL_CONTACT_BY_ENEMY;
  return has_touched && !(flags & BL_ACTOR_IS_NEW) ? side : side | BL_CONTACT_BEGINS;
}
