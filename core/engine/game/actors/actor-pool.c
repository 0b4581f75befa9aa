/* SPDX-License-Identifier: MIT-0 */
/* The pool's slots, and its part of a step. */
#include "core/engine/game/actors/pool-private.h"
#include "core/engine/game/actors/route.h"
#include "core/engine/game/actors/solids.h"

/* Ids stay well within an int. */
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

BL_COLD void
bl_actor_pool_start (BlActorPool *pool, const BlPack *pack, BlArena *arena)
{
  uint16_t capacity = bl_actor_pool_capacity (pack);
  BlActor *actors = bl_arena_take (arena, bl_multiply (capacity, sizeof *actors));

  pool->pack = pack;
  pool->placed = find_placed_actors (pack);
  pool->rules = pack->header->rules == 0 ? NULL : bl_pack_table (pack, pack->header->rules);
  pool->capacity = capacity;
  pool->awake = bl_arena_take_pointers (arena, capacity);

  uint16_t lively = pool->rules != NULL && pool->rules->has_lively_actors ? capacity : 0;

  pool->lively = bl_arena_take_pointers (arena, lively);
  pool->solids = bl_arena_take_pointers (arena, lively);
  pool->spans = bl_arena_take (arena, bl_multiply (lively, sizeof (BlTouchSpan)));
  for (uint16_t i = 0; actors != NULL && i < capacity; i++)
    pool->awake[i] = actors++;
}

BL_COLD void
bl_actor_pool_reset (BlActorPool *pool)
{
  pool->count = pool->spare_count = pool->lively_count = pool->solid_count = 0;
  pool->sleeper_count = pool->placed == NULL ? 0 : pool->placed->actor_count;
  pool->window = (BlSectors){ -1, -1, -1, -1 };
  pool->overlap = BL_ALL_SECTORS;
  pool->needs_sweep = false;
  for (uint16_t i = 0; i < pool->sleeper_count; i++)
    {
      BlFar record = bl_actor_pool_record (pool, i);
      BlActorMemory start;

      bl_placed_actor_set_state (record, BL_ACTOR_ASLEEP);
      if (!BL_HAS (RULES) || BL_FAR_GET (record, BlPackActor, memory) == 0)
        continue;
      bl_actor_memory_load (&start, bl_actor_pool_find_kind (pool, record));
      bl_actor_memory_store (&start, bl_actor_pool_find_memory (pool, record));
    }
}

BlActor *
bl_actor_pool_add (BlActorPool *pool, uint32_t id, BlMovement movement)
{
  if (pool->count == pool->capacity)
    return NULL;

  BlActor *actor = pool->awake[pool->count++];

  actor->id = id;
  actor->record = actor->kind = 0;
  actor->type = 0;
  actor->movement = movement;
  actor->animation = actor->route_animation = actor->picture = 0;
  actor->events = actor->pending = actor->waits = 0;
  actor->memory.look = actor->memory.flags = 0;
  actor->is_spare = actor->is_vetoed = false;
  actor->kit_flags = 0;
  return actor;
}

static bool
has_spare_actor (const BlActorPool *pool)
{
  return pool->spare_count < pool->pack->header->spare_actors;
}

BL_NOINLINE BlActor *
bl_actor_pool_spawn (BlActorPool *pool, int32_t x, int32_t y)
{
  /* A game may still hold ids from the level before, so they go on from there. */
  uint32_t id = pool->last_id < BL_FIRST_SPAWNED_ID || pool->last_id == LAST_SPAWNED_ID ? BL_FIRST_SPAWNED_ID
                                                                                        : pool->last_id + 2;
  BlActor *actor = has_spare_actor (pool) ? bl_actor_pool_add (pool, id, BL_MOVEMENT_CUSTOM) : NULL;

  if (actor == NULL)
    return NULL;
  pool->last_id = id;
  pool->spare_count++;
  actor->is_spare = true;
  bl_body_put (&actor->body, x, y);
  actor->body.width = actor->body.height = 1;
  return actor;
}

BL_COLD BlActor *
bl_actor_pool_spawn_kind (BlActorPool *pool, uint16_t kind, int32_t x, int32_t y)
{
  BlActor *actor = bl_actor_pool_spawn (pool, x, y);

  if (actor == NULL)
    return NULL;
  bl_actor_pool_dress (pool, actor, kind);

  BlFar record = bl_actor_kind (actor, pool->pack);

  actor->type = BL_FAR_GET (record, BlPackKind, type);
  actor->movement = BL_FAR_GET (record, BlPackKind, movement);
  actor->body.width = BL_FAR_GET (record, BlPackKind, width);
  actor->body.height = BL_FAR_GET (record, BlPackKind, height);
  return actor;
}

bool
bl_actor_pool_take_over (BlActorPool *pool, BlActor *actor)
{
  if (actor->movement != BL_MOVEMENT_HERO && (actor->is_spare || has_spare_actor (pool)))
    {
      actor->movement = BL_MOVEMENT_CUSTOM;
      pool->spare_count += !actor->is_spare;
      actor->is_spare = true;
    }
  return actor->is_spare;
}

BL_NOINLINE void
bl_actor_pool_free_slot (BlActorPool *pool, const BlActor *actor)
{
  BlActor **slot = pool->awake;
  BlActor **last = slot + --pool->count;

  BL_TALLY (PASSED_ACTOR, pool->count);
  while (*slot != actor)
    slot++;

  BlActor *freed = *slot;

  for (; slot != last; slot++)
    slot[0] = slot[1];
  *last = freed;
  pool->spare_count -= actor->is_spare;
}

BL_NOINLINE void
bl_actor_pool_discard (BlActorPool *pool, BlActor *actor)
{
  actor->memory.flags = BL_ACTOR_IS_REMOVED;
  actor->movement = BL_MOVEMENT_CUSTOM;
  actor->events = actor->animation = actor->picture = 0;
  actor->memory.values[BL_VALUE_HEALTH] = 0;
  pool->needs_sweep = true;
  if (actor->record != 0)
    bl_placed_actor_set_state (bl_actor_record (actor, pool->pack), BL_ACTOR_GONE);
}

static BL_NOINLINE void
list_lively (BlActorPool *pool, BlActor *actor)
{
  pool->lively[pool->lively_count++] = actor;
  if (actor->movement != BL_MOVEMENT_ROUTE)
    bl_body_mark_previous (&actor->body);
  if (bl_actor_blocks (actor))
    pool->solids[pool->solid_count++] = actor;
}

BL_FLATTEN void
bl_actor_pool_step (BlActorPool *pool)
{
  const BlPack *pack = pool->pack;

  pool->lively_count = pool->solid_count = 0;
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
      if (bl_actor_is_lively (actor))
        list_lively (pool, actor);
    }
}

BL_NOINLINE BlActor *
bl_actor_pool_find (const BlActorPool *pool, uint32_t id)
{
  BL_TALLY (PASSED_ACTOR, pool->count / 2);
  for (BlActor *const *slot = pool->awake, *const *end = slot + pool->count; slot != end; slot++)
    if ((*slot)->id == id)
      return *slot;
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
      BL_TALLY (SORTED_PAIR, slot - 1 - place);
      *place = actor;
    }
}
