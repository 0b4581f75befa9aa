/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/actor-pool.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/actors/route.h"
#include "core/engine/pack/sectors.h"

#define EVENTS_OF_THE_BEATEN (BL_EVENT_HIT | BL_EVENT_BEATEN | BL_ROLE_LIVELY)

/* Actors move by themselves this far beyond the sectors that are awake, so that none is seen to wait. */
#define ACTIVE_MARGIN 32
#define SECTOR_SIDE (1 << BL_SECTOR_SHIFT)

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

static inline void
set_state (BlFar record, BlActorState state)
{
  bl_far_write16 (BL_FAR_MEMBER (record, BlPackActor, state), state);
}

static inline BlFar
find_kind (const BlActorPool *pool, BlFar record)
{
  return bl_pack_kind (pool->pack, pool->rules, BL_FAR_GET (record, BlPackActor, kind));
}

BL_NOINLINE BlFar
bl_actor_pool_find_memory (const BlActorPool *pool, BlFar record)
{
  uint16_t number = BL_FAR_GET (record, BlPackActor, memory);

  return !BL_HAS (RULES) || number == 0
             ? 0
             : pool->pack->grids + pool->rules->memories + bl_multiply (number - 1, sizeof (BlActorMemory));
}

static BL_NOINLINE void
load_memory (BlActorMemory *memory, BlFar from)
{
  BL_TALLY (MEMORY_COPY, 1);
  for (uint16_t *word = (void *) memory; word != (void *) (memory + 1); word++, from += 2)
    *word = bl_far_read16 (from);
}

static BL_NOINLINE void
store_memory (const BlActorMemory *memory, BlFar to)
{
  BL_TALLY (MEMORY_COPY, 1);
  for (const uint16_t *word = (const void *) memory; word != (const void *) (memory + 1); word++, to += 2)
    bl_far_write16 (to, *word);
}

BL_COLD void
bl_actor_pool_reset (BlActorPool *pool)
{
  pool->count = pool->spare_count = pool->lively_count = pool->solid_count = 0;
  pool->sleeper_count = pool->placed == NULL ? 0 : pool->placed->actor_count;
  pool->window = (BlSectors){ -1, -1, -1, -1 };
  pool->overlap = ALL_SECTORS;
  pool->needs_sweep = false;
  for (uint16_t i = 0; i < pool->sleeper_count; i++)
    {
      BlFar record = bl_actor_pool_record (pool, i);
      BlActorMemory start;

      set_state (record, BL_ACTOR_ASLEEP);
      if (!BL_HAS (RULES) || BL_FAR_GET (record, BlPackActor, memory) == 0)
        continue;
      load_memory (&start, find_kind (pool, record));
      store_memory (&start, bl_actor_pool_find_memory (pool, record));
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
  actor->is_spare = actor->is_watched = actor->is_vetoed = false;
  return actor;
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
static BL_NOINLINE void
dress (const BlActorPool *pool, BlActor *actor, BlFar kind, BlFar memory)
{
  actor->kind = kind - pool->pack->grids;
  load_memory (&actor->memory, memory != 0 ? memory : BL_FAR_MEMBER (kind, BlPackKind, start));
  actor->family = BL_FAR_GET (kind, BlPackKind, family);
  actor->facing = BL_FAR_GET (kind, BlPackKind, facing);
  actor->pending = actor->age = actor->look_steps = 0;
  actor->wave_offset = 0;
  actor->push_steps = 0;
  refresh_events (pool, actor);
}

BL_COLD void
bl_actor_pool_dress (const BlActorPool *pool, BlActor *actor, uint16_t kind)
{
  if (kind != 0)
    dress (pool, actor, bl_pack_kind (pool->pack, pool->rules, kind), 0);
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
  uint32_t id = pool->last_id < FIRST_SPAWNED_ID || pool->last_id == LAST_SPAWNED_ID ? FIRST_SPAWNED_ID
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

static BL_NOINLINE void
free_slot (BlActorPool *pool, const BlActor *actor)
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
    set_state (bl_actor_record (actor, pool->pack), BL_ACTOR_GONE);
}

static BL_NOINLINE void
list_lively (BlActorPool *pool, BlActor *actor)
{
  pool->lively[pool->lively_count++] = actor;
  if (actor->movement != BL_MOVEMENT_ROUTE)
    bl_body_mark_previous (&actor->body);
  if ((actor->memory.flags & (BL_ACTOR_IS_SOLID | BL_ACTOR_IS_ONE_WAY))
      && !(actor->memory.flags & BL_ACTOR_IS_BEATEN))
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
static BL_NOINLINE void
join_route (BlActor *actor, const BlPack *pack, uint32_t frame)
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
    join_route (actor, pool->pack, frame);
  /* Whether it may sleep has not been watched while it stood. */
  pool->overlap.left = INT16_MAX;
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
  store_memory (&actor->memory, memory);
}

static inline void
put_to_sleep (BlActorPool *pool, BlActor *actor)
{
  if (bl_actor_is_lively (actor))
    keep_memory (pool, actor);
  set_state (bl_actor_record (actor, pool->pack), BL_ACTOR_ASLEEP);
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
  free_slot (pool, actor);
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
      set_state (bl_actor_record (*slot, pool->pack), BL_ACTOR_GONE);
    else if ((*slot)->record != 0)
      keep_memory (pool, *slot);
}

/* The others keep their order. */
static BL_FLATTEN void
put_distant_actors_to_sleep (BlActorPool *pool)
{
  BlSectors overlap = ALL_SECTORS;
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
    join_route (actor, pool->pack, frame);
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
  set_state (record, BL_ACTOR_AWAKE);
  pool->sleeper_count--;
  narrow (&pool->overlap, &reach);
  actor->type = BL_FAR_GET (record, BlPackActor, type);
  actor->body.width = BL_FAR_GET (record, BlPackActor, width);
  actor->body.height = BL_FAR_GET (record, BlPackActor, height);
  if (BL_FAR_GET (record, BlPackActor, kind) != 0)
    dress (pool, actor, find_kind (pool, record), bl_actor_pool_find_memory (pool, record));
  if (bl_actor_is_lively (actor))
    wake_lively (pool, actor, frame);
  else
    bl_route_join (actor, pool->pack, frame);
  return actor;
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

BL_COLD BlActor *
bl_actor_pool_fetch (BlActorPool *pool, uint32_t id, uint32_t frame)
{
  uint16_t state = id < FIRST_SPAWNED_ID && (id & 1)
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
