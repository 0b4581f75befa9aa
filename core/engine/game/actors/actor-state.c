/* SPDX-License-Identifier: MIT-0 */
/* An actor's kind, memory, flags and pose, and what follows from a change to them. */
#include "core/engine/game/actors/pool-private.h"
#include "core/engine/game/actors/route.h"

#define EVENTS_OF_THE_BEATEN (BL_EVENT_HIT | BL_EVENT_BEATEN | BL_ROLE_LIVELY)

BL_NOINLINE BlFar
bl_actor_pool_find_memory (const BlActorPool *pool, BlFar record)
{
  uint16_t number = BL_FAR_GET (record, BlPackActor, memory);

  return !BL_HAS (RULES) || number == 0
             ? 0
             : pool->pack->grids + pool->rules->memories + bl_multiply (number - 1, sizeof (BlActorMemory));
}

BL_NOINLINE void
bl_actor_memory_load (BlActorMemory *memory, BlFar from)
{
  BL_TALLY (MEMORY_COPY, 1);
  for (uint16_t *word = (void *) memory; word != (void *) (memory + 1); word++, from += 2)
    *word = bl_far_read16 (from);
}

BL_NOINLINE void
bl_actor_memory_store (const BlActorMemory *memory, BlFar to)
{
  BL_TALLY (MEMORY_COPY, 1);
  for (const uint16_t *word = (const void *) memory; word != (const void *) (memory + 1); word++, to += 2)
    bl_far_write16 (to, *word);
}

static BL_NOINLINE void
refresh_events (const BlActorPool *pool, BlActor *actor)
{
  uint16_t flags = actor->memory.flags;

  actor->events = BL_FAR_GET (bl_actor_kind (actor, pool->pack), BlPackKind, events)
                  | (flags & BL_ACTOR_LOCKS_CAMERA ? BL_ROLE_LOCK : 0);
  if (flags & (BL_ACTOR_IS_BEATEN | BL_ACTOR_IS_REMOVED))
    actor->events &= flags & BL_ACTOR_IS_REMOVED ? 0 : EVENTS_OF_THE_BEATEN;
}

/* `memory` is 0 for that of the kind. */
BL_NOINLINE void
bl_actor_pool_dress_from (const BlActorPool *pool, BlActor *actor, BlFar kind, BlFar memory)
{
  actor->kind = kind - pool->pack->grids;
  bl_actor_memory_load (&actor->memory, memory != 0 ? memory : BL_FAR_MEMBER (kind, BlPackKind, start));
  actor->family = BL_FAR_GET (kind, BlPackKind, family);
  actor->facing = BL_FAR_GET (kind, BlPackKind, facing);
  actor->age = actor->pending = actor->look_steps = 0;
  actor->wave_offset = 0;
  actor->push_steps = 0;
  refresh_events (pool, actor);
}

BL_COLD void
bl_actor_pool_dress (const BlActorPool *pool, BlActor *actor, uint16_t kind)
{
  if (kind != 0)
    bl_actor_pool_dress_from (pool, actor, bl_pack_kind (pool->pack, pool->rules, kind), 0);
}

static inline bool
has_route (const BlActor *actor, const BlPack *pack)
{
  return actor->movement == BL_MOVEMENT_ROUTE
         || (actor->movement == BL_MOVEMENT_STILL
             && BL_FAR_GET (bl_actor_kind (actor, pack), BlPackKind, movement) == BL_MOVEMENT_ROUTE);
}

BL_NOINLINE void
bl_actor_pool_pose (const BlActorPool *pool, BlActor *actor, bool is_moving)
{
  const BlPack *pack = pool->pack;
  const uint16_t *looks = bl_pack_table (pack, pool->rules->looks);
  uint16_t animation = actor->route_animation;

  BL_TALLY (POSE, 1);
  if (actor->memory.flags & BL_ACTOR_IS_REMOVED)
    return;
  actor->pose = (is_moving ? BL_HERO_FACINGS : 0) + actor->facing;
  if (actor->memory.look != 0)
    animation = looks[2 * (actor->memory.look - 1) + (actor->facing == BL_HERO_LEFT)];
  else if (!has_route (actor, pack))
    animation = bl_far_read16 (BL_FAR_MEMBER (bl_actor_kind (actor, pack), BlPackKind, animations)
                               + 2 * (size_t) actor->pose);
  if (animation != actor->animation)
    bl_actor_play (actor, pack, animation, 0);
  else
    bl_actor_animate (actor, pack);
}

/* A stopped actor's phase is its time on the route, and a moving one's is how late it is. */
BL_NOINLINE void
bl_actor_join_route (BlActor *actor, const BlPack *pack, uint32_t frame)
{
  bool is_driven = bl_actor_is_driven (actor);
  uint16_t period = BL_FAR_GET (bl_actor_record (actor, pack), BlPackActor, period);

  bl_route_join (actor, pack, is_driven ? frame + period - actor->memory.phase : actor->memory.phase);
  if (!is_driven)
    actor->movement = BL_MOVEMENT_STILL;
}

BL_COLD void
bl_actor_pool_set_flag (BlActorPool *pool, BlActor *actor, uint16_t flag, bool is_set, uint32_t frame)
{
  bool was_driven = bl_actor_is_driven (actor);

  actor->memory.flags = (actor->memory.flags & ~flag) | (is_set ? flag : 0);
  refresh_events (pool, actor);
  if (!BL_HAS (RULES) || was_driven == bl_actor_is_driven (actor) || !has_route (actor, pool->pack))
    return;

  uint16_t period = BL_FAR_GET (bl_actor_record (actor, pool->pack), BlPackActor, period);

  actor->memory.phase = bl_remainder (frame + period - actor->memory.phase, period);
  if (was_driven)
    actor->movement = BL_MOVEMENT_STILL;
  else
    bl_actor_join_route (actor, pool->pack, frame);
  /* Whether it may sleep has not been watched while it stood. */
  pool->overlap.left = INT16_MAX;
}
