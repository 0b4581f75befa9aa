/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/actor-pool.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/actors/route.h"
#include "core/engine/pack/sectors.h"

#define ALL_SECTORS ((BlSectors){ 0, 0, INT16_MAX, INT16_MAX })

/* The ids of spawned actors come after all that a level can place, and stay well within an int. */
#define FIRST_SPAWNED_ID 0x20001u
#define LAST_SPAWNED_ID 0x7ffffff1u

static const BlPackActorList *
find_placed_actors (const BlPack *pack)
{
  return pack->header->actor_list == 0 ? NULL : bl_pack_table (pack, pack->header->actor_list);
}

uint16_t
bl_actor_pool_capacity (const BlPack *pack)
{
  const BlPackActorList *placed = find_placed_actors (pack);

  return bl_clamp ((placed == NULL ? 0 : placed->actor_count) + pack->header->spare_actors, 0, BL_MAX_AWAKE)
         + (pack->header->hero != 0);
}

void
bl_actor_pool_start (BlActorPool *pool, const BlPack *pack, BlArena *arena)
{
  uint16_t capacity = bl_actor_pool_capacity (pack);
  BlActor *actors = bl_arena_take (arena, bl_multiply (capacity, sizeof *actors));

  pool->pack = pack;
  pool->placed = find_placed_actors (pack);
  pool->capacity = capacity;
  pool->awake = bl_arena_take_pointers (arena, capacity);
  for (uint16_t i = 0; actors != NULL && i < capacity; i++)
    pool->awake[i] = actors++;
}

/* Returns its offset in the grids. */
static inline uint32_t
find_record (const BlActorPool *pool, uint16_t number)
{
  return pool->placed->actors + bl_multiply (number, sizeof (BlPackActor));
}

static inline void
set_state (BlFar record, BlActorState state)
{
  bl_far_write16 (BL_FAR_MEMBER (record, BlPackActor, state), state);
}

void
bl_actor_pool_reset (BlActorPool *pool)
{
  pool->count = pool->custom_count = 0;
  pool->sleeper_count = pool->placed == NULL ? 0 : pool->placed->actor_count;
  pool->window = (BlSectors){ -1, -1, -1, -1 };
  pool->overlap = ALL_SECTORS;
  for (uint16_t i = 0; i < pool->sleeper_count; i++)
    set_state (pool->pack->grids + find_record (pool, i), BL_ACTOR_ASLEEP);
}

BlActor *
bl_actor_pool_add (BlActorPool *pool, uint32_t id, BlMovement movement)
{
  if (pool->count == pool->capacity)
    return NULL;

  BlActor *actor = pool->awake[pool->count++];

  actor->id = id;
  actor->record = 0;
  actor->type = 0;
  actor->movement = movement;
  actor->animation = actor->picture = 0;
  actor->touch = BL_TOUCH_NOTHING;
  actor->is_watched = false;
  return actor;
}

static bool
has_spare_actor (const BlActorPool *pool)
{
  return pool->custom_count < pool->pack->header->spare_actors;
}

BlActor *
bl_actor_pool_spawn (BlActorPool *pool, int32_t x, int32_t y)
{
  /* A game may still hold ids from the level before, so they go on from there. */
  uint32_t id = pool->last_id < FIRST_SPAWNED_ID || pool->last_id == LAST_SPAWNED_ID ? FIRST_SPAWNED_ID
                                                                                     : pool->last_id + 2;
  BlActor *actor = has_spare_actor (pool) ? bl_actor_pool_add (pool, id, BL_MOVEMENT_CUSTOM) : NULL;

  if (actor == NULL)
    return NULL;
  pool->last_id = id;
  pool->custom_count++;
  bl_body_put (&actor->body, x, y);
  actor->body.width = actor->body.height = 1;
  return actor;
}

bool
bl_actor_pool_take_over (BlActorPool *pool, BlActor *actor)
{
  if (actor->movement == BL_MOVEMENT_ROUTE && has_spare_actor (pool))
    {
      actor->movement = BL_MOVEMENT_CUSTOM;
      pool->custom_count++;
    }
  return actor->movement == BL_MOVEMENT_CUSTOM;
}

BL_NOINLINE void
bl_actor_pool_remove (BlActorPool *pool, const BlActor *actor)
{
  BlActor **slot = pool->awake;
  BlActor **last = slot + --pool->count;

  while (*slot != actor)
    slot++;

  BlActor *freed = *slot;

  for (; slot != last; slot++)
    slot[0] = slot[1];
  *last = freed;
  pool->custom_count -= actor->movement == BL_MOVEMENT_CUSTOM;
  if (actor->record != 0)
    set_state (bl_actor_record (actor, pool->pack), BL_ACTOR_GONE);
}

BL_FLATTEN void
bl_actor_pool_step (BlActorPool *pool)
{
  const BlPack *pack = pool->pack;

  for (BlActor **slot = pool->awake, **end = slot + pool->count; slot != end;)
    {
      BlActor *actor = *slot++;

      if (BL_LIKELY (actor->movement == BL_MOVEMENT_ROUTE))
        bl_route_follow (actor, pack);
      else if (actor->movement == BL_MOVEMENT_CUSTOM)
        {
          bl_body_mark_previous (&actor->body);
          bl_actor_animate (actor, pack);
        }
    }
}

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

/* The others keep their order. */
static BL_FLATTEN void
put_distant_actors_to_sleep (BlActorPool *pool)
{
  BlSectors overlap = ALL_SECTORS;
  BlActor **kept = pool->awake;
  BlFar grids = pool->pack->grids;

  for (BlActor **slot = pool->awake, **end = slot + pool->count; slot != end; slot++)
    {
      BlActor *actor = *slot;

      if (BL_LIKELY (actor->movement == BL_MOVEMENT_ROUTE))
        {
          BlSectors reach = read_reach (grids + actor->record);

          if (is_beyond (&pool->window, &reach))
            {
              set_state (grids + actor->record, BL_ACTOR_ASLEEP);
              pool->sleeper_count++;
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

static BL_FLATTEN void
wake (BlActorPool *pool, uint16_t number, uint32_t frame)
{
  BlActor *actor = bl_actor_pool_add (pool, bl_placed_actor_id (number), BL_MOVEMENT_ROUTE);

  if (actor == NULL)
    return;
  actor->record = find_record (pool, number);

  BlFar record = bl_actor_record (actor, pool->pack);
  BlSectors reach = read_reach (record);

  set_state (record, BL_ACTOR_AWAKE);
  pool->sleeper_count--;
  narrow (&pool->overlap, &reach);
  actor->type = BL_FAR_GET (record, BlPackActor, type);
  actor->touch = BL_FAR_GET (record, BlPackActor, touch);
  actor->body.width = BL_FAR_GET (record, BlPackActor, width);
  actor->body.height = BL_FAR_GET (record, BlPackActor, height);
  bl_route_join (actor, pool->pack, frame);
}

static BL_NOINLINE void
wake_sectors (BlActorPool *pool, int16_t row, int16_t left, int16_t right, uint32_t frame)
{
  BlSectorList list =
      bl_sector_list (pool->pack, pool->placed->index, pool->placed->sector_columns, row, left, right);
  BlFar records = pool->pack->grids + pool->placed->actors;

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

BlActor *
bl_actor_pool_find_touched (const BlActorPool *pool, const BlBox *box)
{
  for (BlActor *const *slot = pool->awake, *const *end = slot + pool->count; slot != end;)
    {
      BlActor *actor = *slot++;

      if (actor->touch != BL_TOUCH_NOTHING && bl_body_overlaps (&actor->body, box))
        return actor;
    }
  return NULL;
}

static inline bool
is_behind (const BlActor *actor, const BlActor *other)
{
  return actor->body.y < other->body.y || (actor->body.y == other->body.y && actor->id < other->id);
}

/* It is an insertion sort, because the order hardly changes from one frame to the next. */
BL_FLATTEN void
bl_actor_pool_sort (BlActorPool *pool)
{
  BlActor **first = pool->awake;
  BlActor **end = first + pool->count;

  if (pool->count < 2)
    return;
  for (BlActor **slot = first + 1, *front = *first; slot != end;)
    {
      BlActor *actor = *slot++;

      if (BL_LIKELY (!is_behind (actor, front)))
        {
          front = actor;
          continue;
        }

      BlActor **place = slot - 1;

      do
        place[0] = place[-1];
      while (--place != first && is_behind (actor, place[-1]));
      *place = actor;
    }
}
