/* SPDX-License-Identifier: MIT-0 */
/* Wakes the placed actors that come near, and lets those that are far away sleep. */
#include "core/engine/game/actors/pool-private.h"
#include "core/engine/game/actors/route.h"
#include "core/engine/pack/sectors.h"

/* Actors move by themselves this far beyond the sectors that are awake, so that none is seen to wait. */
#define ACTIVE_MARGIN 32
#define SECTOR_SIDE (1 << BL_SECTOR_SHIFT)

static inline BlSectors
read_reach (BlFar record)
{
  return (BlSectors){ BL_FAR_GET (record, BlPackActor, reach.left),
                      BL_FAR_GET (record, BlPackActor, reach.top),
                      BL_FAR_GET (record, BlPackActor, reach.right),
                      BL_FAR_GET (record, BlPackActor, reach.bottom) };
}

static inline bool
is_beyond (const BlSectors *window, const BlSectors *reach)
{
  return window->left > reach->right || window->top > reach->bottom || window->right < reach->left
         || window->bottom < reach->top;
}

static inline void
narrow (BlSectors *overlap, const BlSectors *reach)
{
  if (reach->left > overlap->left)
    overlap->left = reach->left;
  if (reach->top > overlap->top)
    overlap->top = reach->top;
  if (reach->right < overlap->right)
    overlap->right = reach->right;
  if (reach->bottom < overlap->bottom)
    overlap->bottom = reach->bottom;
}

static inline bool
is_busy (const BlActor *actor)
{
  return BL_HAS (RULES)
         && (actor->waits != 0 || (actor->pending & actor->events)
             || (actor->memory.flags & BL_ACTOR_IS_BEATEN));
}

static BL_NOINLINE void
keep_memory (const BlActorPool *pool, BlActor *actor)
{
  BlFar memory = bl_actor_pool_find_memory (pool, bl_actor_record (actor, pool->pack));

  if (memory == 0)
    return;
  if (actor->look_steps != 0)
    actor->memory.look = 0;
  bl_actor_memory_store (&actor->memory, memory);
}

static inline void
put_to_sleep (BlActorPool *pool, BlActor *actor)
{
  if (bl_actor_is_lively (actor))
    keep_memory (pool, actor);
  bl_placed_actor_set_state (bl_actor_record (actor, pool->pack), BL_ACTOR_ASLEEP);
  pool->sleeper_count++;
}

static BL_NOINLINE bool
can_sleep (const BlActorPool *pool, const BlActor *actor)
{
  if (!BL_HAS (RULES) || actor->record == 0 || actor->is_spare || is_busy (actor))
    return false;

  BlSectors reach = read_reach (bl_actor_record (actor, pool->pack));

  return is_beyond (&pool->window, &reach);
}

BL_NOINLINE void
bl_actor_pool_rest (BlActorPool *pool, BlActor *actor)
{
  bool is_removed = (actor->memory.flags & BL_ACTOR_IS_REMOVED) != 0;

  if (is_removed ? actor->waits != 0 : !can_sleep (pool, actor))
    {
      pool->needs_sweep |= is_removed;
      return;
    }
  if (!is_removed)
    put_to_sleep (pool, actor);
  bl_actor_pool_free_slot (pool, actor);
}

void
bl_actor_pool_offer_rest (BlActorPool *pool, const BlActor *actor)
{
  pool->needs_sweep |= can_sleep (pool, actor);
}

BL_NOINLINE void
bl_actor_pool_sweep (BlActorPool *pool)
{
  BL_TALLY (PASSED_ACTOR, 2 * pool->count);
  pool->needs_sweep = false;
  for (BlActor **slot = pool->awake + pool->count; slot != pool->awake;)
    {
      BlActor *actor = *--slot;

      if ((actor->memory.flags & BL_ACTOR_IS_REMOVED)
          || (BL_HAS (RULES) && actor->movement >= BL_MOVEMENT_STILL
              && !bl_body_overlaps (&actor->body, &pool->active)))
        bl_actor_pool_rest (pool, actor);
    }
}

BL_COLD void
bl_actor_pool_flush (const BlActorPool *pool)
{
  for (BlActor **slot = pool->awake; slot != pool->awake + pool->count; slot++)
    if ((*slot)->record != 0 && ((*slot)->memory.flags & BL_ACTOR_IS_BEATEN))
      bl_placed_actor_set_state (bl_actor_record (*slot, pool->pack), BL_ACTOR_GONE);
    else if ((*slot)->record != 0)
      keep_memory (pool, *slot);
}

/* The others keep their order. */
static BL_FLATTEN void
put_distant_actors_to_sleep (BlActorPool *pool)
{
  BlSectors overlap = BL_ALL_SECTORS;
  BlActor **kept = pool->awake;
  BlFar grids = pool->pack->grids;

  BL_TALLY (WATCHED_ACTOR, pool->count);
  for (BlActor **slot = pool->awake, **end = slot + pool->count; slot != end; slot++)
    {
      BlActor *actor = *slot;

      if (BL_LIKELY (actor->movement == BL_MOVEMENT_ROUTE))
        {
          BlSectors reach = read_reach (grids + actor->record);

          if (is_beyond (&pool->window, &reach) && !is_busy (actor))
            {
              put_to_sleep (pool, actor);
              pool->count--;
              continue;
            }
          narrow (&overlap, &reach);
        }
      *slot = *kept;
      *kept++ = actor;
    }
  pool->overlap = overlap;
}

static BL_NOINLINE void
wake_lively (const BlActorPool *pool, BlActor *actor, uint32_t frame)
{
  BlFar kind = bl_actor_kind (actor, pool->pack);
  uint16_t movement = BL_FAR_GET (kind, BlPackKind, movement);

  if (movement == BL_MOVEMENT_ROUTE)
    bl_actor_join_route (actor, pool->pack, frame);
  else
    {
      int32_t speed = movement == BL_MOVEMENT_FLY ? BL_FAR_GET32 (kind, BlPackKind, speed) : 0;

      bl_route_join (actor, pool->pack, 0);
      actor->movement = movement;
      actor->memory.phase = 0;
      *(actor->facing < BL_HERO_DOWN ? &actor->body.speed_x : &actor->body.speed_y) =
          actor->facing & 1 ? -speed : speed;
    }
  bl_actor_pool_pose (pool, actor, false);
}

static BL_FLATTEN BlActor *
wake (BlActorPool *pool, uint16_t number, uint32_t frame)
{
  BlActor *actor = bl_actor_pool_add (pool, bl_placed_actor_id (number), BL_MOVEMENT_ROUTE);

  if (actor == NULL)
    return NULL;

  BlFar record = bl_actor_pool_record (pool, number);
  BlSectors reach = read_reach (record);

  BL_TALLY (WOKEN_ACTOR, 1);
  actor->record = record - pool->pack->grids;
  bl_placed_actor_set_state (record, BL_ACTOR_AWAKE);
  pool->sleeper_count--;
  narrow (&pool->overlap, &reach);
  actor->type = BL_FAR_GET (record, BlPackActor, type);
  actor->body.width = BL_FAR_GET (record, BlPackActor, width);
  actor->body.height = BL_FAR_GET (record, BlPackActor, height);
  if (BL_FAR_GET (record, BlPackActor, kind) != 0)
    bl_actor_pool_dress_from (pool, actor, bl_actor_pool_find_kind (pool, record),
                              bl_actor_pool_find_memory (pool, record));
  if (bl_actor_is_lively (actor))
    wake_lively (pool, actor, frame);
  else
    bl_route_join (actor, pool->pack, frame);
  return actor;
}

BL_COLD BlActor *
bl_actor_pool_fetch (BlActorPool *pool, uint32_t id, uint32_t frame)
{
  uint16_t state = id < BL_FIRST_SPAWNED_ID && (id & 1)
                       ? BL_FAR_GET (bl_actor_pool_record (pool, id >> 1), BlPackActor, state)
                       : BL_ACTOR_AWAKE;

  return state == BL_ACTOR_AWAKE    ? bl_actor_pool_find (pool, id)
         : state == BL_ACTOR_ASLEEP ? wake (pool, id >> 1, frame)
                                    : NULL;
}

static BL_NOINLINE void
wake_sectors (BlActorPool *pool, int16_t row, int16_t left, int16_t right, uint32_t frame)
{
  BlSectorList list =
      bl_sector_list (pool->pack, pool->placed->index, pool->placed->sector_columns, row, left, right);
  BlFar records = pool->pack->grids + pool->placed->actors;

  BL_TALLY (SLEEPER_TEST, (list.end - list.next) / 2);
  /* An actor with a long route is in many lists, so most are awake already. */
  for (; list.next != list.end; list.next += 2)
    {
      uint16_t number = bl_far_read16 (list.next);

      if (BL_FAR_GET (records + bl_multiply (number, sizeof (BlPackActor)), BlPackActor, state)
          == BL_ACTOR_ASLEEP)
        wake (pool, number, frame);
    }
}

/* Wakes the actors of the sectors that are in the window and were not in the `old` one. */
static BL_NOINLINE void
wake_new_sectors (BlActorPool *pool, const BlSectors *old, uint32_t frame)
{
  const BlSectors *now = &pool->window;

  for (int16_t row = now->top; row <= now->bottom; row++)
    if (row < old->top || row > old->bottom || now->left > old->right || now->right < old->left)
      wake_sectors (pool, row, now->left, now->right, frame);
    else
      {
        if (now->left < old->left)
          wake_sectors (pool, row, now->left, old->left - 1, frame);
        if (now->right > old->right)
          wake_sectors (pool, row, old->right + 1, now->right, frame);
      }
}

void
bl_actor_pool_wake (BlActorPool *pool, const BlBox *box, uint32_t frame)
{
  BlSectors old = pool->window;
  const BlSectors *now = &pool->window;

  if (BL_HAS (RULES))
    pool->active =
        (BlBox){ (box->left & -SECTOR_SIDE) - ACTIVE_MARGIN, (box->top & -SECTOR_SIDE) - ACTIVE_MARGIN,
                 (box->right | (SECTOR_SIDE - 1)) + ACTIVE_MARGIN,
                 (box->bottom | (SECTOR_SIDE - 1)) + ACTIVE_MARGIN };
  if (pool->placed == NULL)
    return;
  bl_sectors_under (&pool->window, box->left, box->top, box->right, box->bottom, pool->placed->sector_columns,
                    pool->placed->sector_rows);
  if (is_beyond (now, &pool->overlap))
    put_distant_actors_to_sleep (pool);
  if (pool->sleeper_count != 0
      && (now->left < old.left || now->top < old.top || now->right > old.right || now->bottom > old.bottom))
    wake_new_sectors (pool, &old, frame);
}
