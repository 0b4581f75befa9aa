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
    {
      bool has_crossed = bl_body_slide_x (body, map, across);

      return bl_body_slide_y (body, map, down) && has_crossed;
    }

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

BL_NOINLINE void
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
      return;
    }
  body->is_carried = false;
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

static BL_NOINLINE BlBlock
block_by_each (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool falls, bool drops)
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

static inline bool
is_in_zone (const BlBox *zone, int32_t x, int32_t y)
{
  return x >= zone->left && x <= zone->right && y >= zone->top && y <= zone->bottom;
}

/* Returns whether the body is in a solid actor that it was not in before this step. */
static BL_COLD bool
has_entered_solid (const BlActorPool *pool, const BlBody *body)
{
  BlBox box = bl_body_box (body);

  BL_TALLY (SOLID_TEST, pool->solid_count);
  for (BlActor *const *slot = pool->solids, *const *end = slot + pool->solid_count; slot != end; slot++)
    {
      const BlBody *solid = &(*slot)->body;

      if (!bl_body_overlaps (solid, &box) || solid == body || !((*slot)->memory.flags & BL_ACTOR_IS_SOLID))
        continue;

      BlBox zone = bl_contact_zone (solid, body);

      if (!is_in_zone (&zone, body->previous_x - solid->previous_x, body->previous_y - solid->previous_y))
        return true;
    }
  return false;
}

/* The way out of one actor may lead into another, or into the cells. The body then gives up its move across,
 * and next its whole move. If it is still caught, it is the actors that have closed on it. */
static BL_COLD BlBlock
take_move_back (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool falls, bool drops,
                int16_t down)
{
  for (;; down = 0)
    {
      body->x = body->previous_x;
      body->y = body->previous_y;
      bl_body_shove (body, map, 0, down, falls);
      if (block_by_each (pool, body, map, falls, drops) != BL_CRUSHED && !has_entered_solid (pool, body))
        return BL_BLOCKED_ACROSS;
      if (down == 0)
        return BL_CRUSHED;
    }
}

BL_NOINLINE BlBlock
bl_solids_block (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool falls, bool drops)
{
  int16_t down = body->y - body->previous_y;
  int32_t speed_y = body->speed_y;
  BlBlock result = block_by_each (pool, body, map, falls, drops);

  /* What stopped it going up or down may lie beyond the side that has since stopped it. */
  if (result == BL_BLOCKED_ACROSS && body->y != body->previous_y + down)
    {
      bl_body_shove (body, map, 0, body->previous_y + down - body->y, falls);
      body->speed_y = speed_y;
      if (block_by_each (pool, body, map, falls, drops) == BL_CRUSHED)
        result = BL_CRUSHED;
    }
  return result == BL_UNBLOCKED || (result != BL_CRUSHED && !has_entered_solid (pool, body))
             ? result
             : take_move_back (pool, body, map, falls, drops, down);
}

BL_NOINLINE bool
bl_solids_have_floor (const BlActorPool *pool, int32_t x, int32_t y)
{
  BL_TALLY (SOLID_TEST, pool->solid_count);
  for (BlActor *const *slot = pool->solids, *const *end = slot + pool->solid_count; slot != end; slot++)
    {
      const BlBody *solid = &(*slot)->body;

      if (solid->y - solid->height == y && (uint32_t) (x - solid->x + (solid->width >> 1)) < solid->width)
        return true;
    }
  return false;
}

BL_COLD void
bl_solids_board (const BlActorPool *pool, BlBody *body, const BlCollisionMap *map, bool is_midstep)
{
  if (bl_body_is_supported (body, map, true))
    return;
  BL_TALLY (PASSED_ACTOR, pool->count);
  for (BlActor *const *slot = pool->awake, *const *end = slot + pool->count; slot != end; slot++)
    {
      const BlBody *solid = &(*slot)->body;

      if (!((*slot)->memory.flags & (BL_ACTOR_IS_SOLID | BL_ACTOR_IS_ONE_WAY)) || (*slot)->record == 0
          || solid == body)
        continue;

      BlFar start = pool->pack->grids + BL_FAR_GET32 (bl_actor_record (*slot, pool->pack), BlPackActor, legs);
      BlBox top = bl_contact_zone (solid, body);
      int32_t x = body->x - (int32_t) BL_FAR_GET32 (start, BlPackLeg, x);

      top.top = -solid->height - BL_PLACING_SLACK;
      top.bottom = -solid->height + BL_PLACING_SLACK;
      if (!is_in_zone (&top, x, body->y - (int32_t) BL_FAR_GET32 (start, BlPackLeg, y)))
        continue;
      bl_body_put (body, (is_midstep ? solid->previous_x : solid->x) + x,
                   (is_midstep ? solid->previous_y : solid->y) - solid->height);
      body->is_carried = true;
      return;
    }
}
