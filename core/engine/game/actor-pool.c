/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actor-pool.h"

#include "core/engine/amiga/m68k/assembly.h"
#include "core/engine/base/inlining.h"
#include "core/engine/pack/sectors.h"

#define HALF_PIXEL 0x8000
#define ALL_SECTORS ((BlSectors){ 0, 0, INT16_MAX, INT16_MAX })

static BlFar
actor_record (const BlActorPool *pool, uint16_t number)
{
  return pool->pack->grids + pool->layout->actors + bl_multiply (number, sizeof (BlPackActor));
}

static void
set_state (BlFar record, BlActorState state)
{
  bl_far_write16 (BL_FAR_MEMBER (record, BlPackActor, state), state);
}

void
bl_actor_pool_start (BlActorPool *pool, const BlPack *pack)
{
  pool->pack = pack;
  pool->layout = pack->header->actor_list == 0 ? NULL : bl_pack_table (pack, pack->header->actor_list);
  pool->window = (BlSectors){ -1, -1, -1, -1 };
  pool->count = 0;
  pool->sleepers = pool->layout == NULL ? 0 : pool->layout->actor_count;
  pool->common = ALL_SECTORS;
  for (uint16_t i = 0; i <= BL_MAX_BOBS; i++)
    {
      pool->awake[i] = &pool->actors[i];
      pool->actors[i].animation.step = NULL;
    }
  for (uint16_t i = 0; i < pool->sleepers; i++)
    set_state (actor_record (pool, i), BL_ACTOR_ASLEEP);
}

BlActor *
bl_actor_pool_add (BlActorPool *pool)
{
  if (pool->count == BL_MAX_BOBS)
    return NULL;

  BlActor *actor = pool->awake[pool->count++];

  bl_actor_leave_route (actor);
  actor->leg_frames_left = 0;
  actor->touch = BL_TOUCH_NOTHING;
  return actor;
}

/* `time` is how many of the leg's frames have passed. */
static void
enter_leg (BlActor *actor, const BlPack *pack, BlFar leg, uint16_t time)
{
  uint16_t animation = BL_FAR_GET (leg, BlPackLeg, animation);

  actor->next_leg = BL_FAR_GET32 (leg, BlPackLeg, next);
  actor->leg_frames_left = BL_FAR_GET (leg, BlPackLeg, frames) - time;
  actor->speed_x = BL_FAR_GET32 (leg, BlPackLeg, speed_x);
  actor->speed_y = BL_FAR_GET32 (leg, BlPackLeg, speed_y);
  actor->x = (uint32_t) BL_FAR_GET (leg, BlPackLeg, x) << 16 | HALF_PIXEL;
  actor->y = (uint32_t) BL_FAR_GET (leg, BlPackLeg, y) << 16 | HALF_PIXEL;
  if (time != 0)
    {
      actor->x += bl_multiply (actor->speed_x, time) + (bl_multiply (actor->speed_x >> 16, time) << 16);
      actor->y += bl_multiply (actor->speed_y, time) + (bl_multiply (actor->speed_y >> 16, time) << 16);
    }
  if (animation != 0)
    bl_clock_set (&actor->animation, pack, animation, time);
}

static BlFar
next_leg (const BlPack *pack, BlFar leg)
{
  return pack->grids + BL_FAR_GET32 (leg, BlPackLeg, next);
}

static inline void
narrow_to_reach (BlSectors *common, BlFar record)
{
  int16_t left = BL_FAR_GET (record, BlPackActor, reach.left);
  int16_t top = BL_FAR_GET (record, BlPackActor, reach.top);
  int16_t right = BL_FAR_GET (record, BlPackActor, reach.right);
  int16_t bottom = BL_FAR_GET (record, BlPackActor, reach.bottom);

  if (left > common->left)
    common->left = left;
  if (top > common->top)
    common->top = top;
  if (right < common->right)
    common->right = right;
  if (bottom < common->bottom)
    common->bottom = bottom;
}

static BL_NOINLINE void
wake (BlActorPool *pool, uint16_t number, uint32_t frame)
{
  BlFar record = actor_record (pool, number);
  BlActor *actor = bl_actor_pool_add (pool);

  if (actor == NULL)
    return;
  set_state (record, BL_ACTOR_AWAKE);
  pool->sleepers--;
  narrow_to_reach (&pool->common, record);
  actor->record = record;
  actor->touch = BL_FAR_GET (record, BlPackActor, touch);
  actor->width = BL_FAR_GET (record, BlPackActor, width);
  actor->height = BL_FAR_GET (record, BlPackActor, height);
  /* Odd, to leave the hero a place between any two. */
  actor->order = 2 * (uint32_t) number + 1;

  uint16_t time = bl_remainder (frame, BL_FAR_GET (record, BlPackActor, period));
  BlFar leg = pool->pack->grids + BL_FAR_GET32 (record, BlPackActor, legs);

  for (; time >= BL_FAR_GET (leg, BlPackLeg, frames); leg = next_leg (pool->pack, leg))
    time -= BL_FAR_GET (leg, BlPackLeg, frames);
  enter_leg (actor, pool->pack, leg, time);
}

void
bl_actor_pool_step (BlActorPool *pool)
{
#ifdef __m68k__
  BL_CALL_ASSEMBLY (bl_amiga_move_actors, pool, 0, 0);
#else
  const BlPack *pack = pool->pack;

  for (BlActor **slot = pool->awake, **end = slot + pool->count; slot != end; slot++)
    {
      BlActor *actor = *slot;

      if (actor->record == 0)
        continue;
      if (--actor->leg_frames_left == 0)
        {
          enter_leg (actor, pack, pack->grids + actor->next_leg, 0);
          continue;
        }
      actor->x += actor->speed_x;
      actor->y += actor->speed_y;
      if (actor->animation.step != NULL)
        bl_clock_tick (&actor->animation, pack);
    }
#endif
}

static bool
can_reach (BlFar record, const BlSectors *window)
{
  return (int16_t) BL_FAR_GET (record, BlPackActor, reach.right) >= window->left
         && (int16_t) BL_FAR_GET (record, BlPackActor, reach.left) <= window->right
         && (int16_t) BL_FAR_GET (record, BlPackActor, reach.bottom) >= window->top
         && (int16_t) BL_FAR_GET (record, BlPackActor, reach.top) <= window->bottom;
}

/* Keeps the others in their order. `removed` goes whatever its reach. */
static BL_NOINLINE void
release (BlActorPool *pool, const BlActor *removed)
{
  BlActor **kept = pool->awake;

  pool->common = ALL_SECTORS;
  for (BlActor **slot = pool->awake, **end = slot + pool->count; slot != end; slot++)
    {
      BlActor *actor = *slot;
      BlFar record = actor->record;

      if (actor != removed && (record == 0 || can_reach (record, &pool->window)))
        {
          *slot = *kept;
          *kept++ = actor;
          if (record != 0)
            narrow_to_reach (&pool->common, record);
          continue;
        }
      actor->animation.step = NULL;
      if (record != 0)
        {
          set_state (record, actor == removed ? BL_ACTOR_GONE : BL_ACTOR_ASLEEP);
          pool->sleepers += actor != removed;
        }
    }
  pool->count = kept - pool->awake;
}

void
bl_actor_pool_remove (BlActorPool *pool, BlActor *actor)
{
  release (pool, actor);
}

static BL_NOINLINE void
wake_sectors (BlActorPool *pool, int16_t row, int16_t left, int16_t right, uint32_t frame)
{
  if (left > right)
    return;

  BlSectorList list =
      bl_sector_list (pool->pack, pool->layout->index, pool->layout->sector_columns, row, left, right);
  BlFar records = actor_record (pool, 0);

  /* An actor with a long route is in many lists, so most are awake already. */
  for (; list.next != list.end; list.next += 2)
    {
      uint16_t number = bl_far_read16 (list.next);

      if (BL_FAR_GET (records + bl_multiply (number, sizeof (BlPackActor)), BlPackActor, state)
          == BL_ACTOR_ASLEEP)
        wake (pool, number, frame);
    }
}

static inline bool
may_leave_actors (const BlActorPool *pool, const BlSectors *now)
{
  return now->left > pool->common.right || now->top > pool->common.bottom || now->right < pool->common.left
         || now->bottom < pool->common.top;
}

static inline bool
may_wake_actors (const BlActorPool *pool, const BlSectors *now, const BlSectors *old)
{
  return pool->sleepers != 0
         && (now->left < old->left || now->top < old->top || now->right > old->right
             || now->bottom > old->bottom);
}

static BL_NOINLINE void
move_window (BlActorPool *pool, BlSectors window, uint32_t frame)
{
  BlSectors old = pool->window;
  const BlSectors *now = &pool->window;

  pool->window = window;
  if (may_leave_actors (pool, now))
    release (pool, NULL);
  if (!may_wake_actors (pool, now, &old))
    return;
  for (int16_t row = now->top; row <= now->bottom; row++)
    if (row < old.top || row > old.bottom || now->left > old.right || now->right < old.left)
      wake_sectors (pool, row, now->left, now->right, frame);
    else
      {
        wake_sectors (pool, row, now->left, old.left - 1, frame);
        wake_sectors (pool, row, old.right + 1, now->right, frame);
      }
}

void
bl_actor_pool_watch (BlActorPool *pool, const BlBox *box, uint32_t frame)
{
  BlSectors now;

  if (pool->layout == NULL)
    return;
  bl_sectors_under (&now, box->left, box->top, box->right, box->bottom, pool->layout->sector_columns,
                    pool->layout->sector_rows);
  if (may_leave_actors (pool, &now) || may_wake_actors (pool, &now, &pool->window))
    move_window (pool, now, frame);
  else
    pool->window = now;
}

BlActor *
bl_actor_pool_find_touched (const BlActorPool *pool, const BlBox *box)
{
  uint16_t right = box->right;
  uint16_t bottom = box->bottom;
  uint16_t width = box->right - box->left;
  uint16_t height = box->bottom - box->top;

  for (BlActor *const *slot = pool->awake, *const *end = slot + pool->count; slot != end; slot++)
    {
      BlActor *actor = *slot;

      if (actor->touch != BL_TOUCH_NOTHING
          && (uint16_t) (right - bl_actor_x (actor) + (actor->width >> 1)) < (uint16_t) (actor->width + width)
          && (uint16_t) (bottom - bl_actor_y (actor) + actor->height) < (uint16_t) (actor->height + height))
        return actor;
    }
  return NULL;
}

#ifdef __m68k__
void
bl_actor_pool_sort (BlActorPool *pool, uint16_t top)
{
  if (pool->count > 1)
    BL_CALL_ASSEMBLY (bl_amiga_sort_actors, pool, 0, top);
}
#else
static inline bool
is_behind (const BlActor *actor, const BlActor *other, uint16_t top)
{
  int16_t foot = bl_actor_y (actor) - top;
  int16_t other_foot = bl_actor_y (other) - top;

  return foot < other_foot || (foot == other_foot && actor->order < other->order);
}

/* By insertion, because the order hardly changes from a frame to the next. */
void
bl_actor_pool_sort (BlActorPool *pool, uint16_t top)
{
  for (BlActor **slot = pool->awake + 1, **end = pool->awake + pool->count; slot < end; slot++)
    {
      BlActor *actor = *slot;
      BlActor **place = slot;

      for (; place != pool->awake && is_behind (actor, place[-1], top); place--)
        place[0] = place[-1];
      *place = actor;
    }
}
#endif
