/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/dry-run.h"

#include "core/engine/amiga/frame-schedule.h"
#include "core/engine/game/view.h"
#include "exporters/budget/nearby.h"

BlDryRun *
bl_dry_run_new (const BlPack *pack, BlMachine machine)
{
  BlDryRun *dry_run = g_new0 (BlDryRun, 1);

  dry_run->world_memory = g_malloc (bl_world_measure (pack));
  bl_world_start (&dry_run->world, pack, dry_run->world_memory);
  dry_run->counter_class = machine == BL_MACHINE_AMIGA ? &bl_amiga_work_counter : &bl_vga_work_counter;
  dry_run->counter = dry_run->counter_class->create (&dry_run->world);
  bl_dry_run_redraw (dry_run);
  return dry_run;
}

void
bl_dry_run_free (BlDryRun *dry_run)
{
  if (dry_run == NULL)
    return;
  dry_run->counter_class->destroy (dry_run->counter);
  g_free (dry_run->world_memory);
  g_free (dry_run);
}

void
bl_dry_run_restart (BlDryRun *dry_run)
{
  bl_world_start (&dry_run->world, dry_run->world.pack, dry_run->world_memory);
  bl_dry_run_redraw (dry_run);
}

void
bl_dry_run_redraw (BlDryRun *dry_run)
{
  bl_pacer_start (&dry_run->pacer);
  dry_run->counter_class->jump (dry_run->counter);
}

static void
count_tile_animation (const BlWorld *world, guint32 *counts)
{
  const BlPackHeader *header = world->pack->header;
  const BlPackCycle *cycles = bl_pack_table (world->pack, header->cycles);
  gboolean has_ticked = world->tile_animation.is_ticking;

  counts[BL_WORK_PARALLAX] = header->playfield_count - 1;
  counts[BL_WORK_CLOCK] = (has_ticked ? header->clock_count : 0) + header->cycle_count;
  for (guint i = 0; world->cycles.has_moved && i < header->cycle_count; i++)
    counts[BL_WORK_CYCLED_COLOUR] += cycles[i].count;
  for (guint i = 0; has_ticked && i < header->playfield_count; i++)
    {
      BlNearby nearby = bl_nearby_animated_runs (world->pack, i, world->scroll[i]);

      counts[BL_WORK_ANIMATED_ROW] += nearby.rows;
      counts[BL_WORK_ANIMATED_RUN] += nearby.entries;
    }
}

static const BlSectors *
get_reach (const BlActorPool *pool, const BlActor *actor)
{
  return &((const BlPackActor *) (gconstpointer) bl_actor_record (actor, pool->pack))->reach;
}

static gboolean
was_asleep (const BlActorPool *pool, const BlActor *actor, const BlSectors *window)
{
  if (actor->record == 0)
    return FALSE;

  const BlSectors *reach = get_reach (pool, actor);

  return reach->right < window->left || reach->left > window->right || reach->bottom < window->top
         || reach->top > window->bottom;
}

/* Returns a number that sorts actors in the order in which they wake, which is sector by sector. */
static guint64
turn_to_wake (const BlActorPool *pool, const BlActor *actor, const BlSectors *window)
{
  const BlSectors *reach = get_reach (pool, actor);

  return (guint64) MAX (reach->top, window->top) << 48 | (guint64) MAX (reach->left, window->left) << 32
         | actor->id;
}

/* Returns how many actors the sort moves this one past. An actor that wakes joins at the front. */
static guint
count_passed (const BlActorPool *pool, guint index, const BlSectors *old_window)
{
  guint64 turn = turn_to_wake (pool, pool->awake[index], &pool->window);
  guint count = 0;

  for (guint i = index + 1; i < pool->count; i++)
    count += !was_asleep (pool, pool->awake[i], old_window)
             || turn_to_wake (pool, pool->awake[i], &pool->window) < turn;
  return count;
}

/* `window` is the pool's window from before the step. */
static void
count_actors (const BlWorld *world, const BlSectors *window, guint32 *counts)
{
  const BlActorPool *pool = &world->actors;
  gboolean has_moved = memcmp (window, &pool->window, sizeof *window) != 0;

  counts[BL_WORK_ACTOR_POOL] = pool->placed != NULL;
  counts[BL_WORK_AWAKE_ACTOR] = pool->count;
  counts[BL_WORK_SHOWN_ACTOR] = bl_world_count_bobs (world);
  counts[BL_WORK_WATCHED_ACTOR] = has_moved && pool->sleeper_count != 0 ? pool->count : 0;
  for (guint i = 0; i < pool->count; i++)
    {
      const BlActor *actor = pool->awake[i];

      counts[BL_WORK_MOVING_ACTOR] += actor->record != 0 && actor->is_moving;
      if (has_moved && was_asleep (pool, actor, window))
        {
          counts[BL_WORK_WOKEN_ACTOR]++;
          counts[BL_WORK_SORTED_PAIR] += count_passed (pool, i, window);
        }
    }
}

static guint
count_ending_legs (const BlActorPool *pool)
{
  guint count = 0;

  for (guint i = 0; i < pool->count; i++)
    count += pool->awake[i]->record != 0 && pool->awake[i]->leg_frames_left == 1;
  return count;
}

BlStepResult
bl_dry_run_step (BlDryRun *dry_run, BlKeys keys, BlWork *work)
{
  BlWorld *world = &dry_run->world;
  BlSectors window = world->actors.window;
  guint score = world->status_bar.version;
  gboolean has_step = bl_pacer_is_step_due (&dry_run->pacer);
  gboolean hero_moves = has_step && world->hero.tuning != NULL && world->hurt_frames_left == 0;
  guint new_legs = has_step ? count_ending_legs (&world->actors) : 0;
  gboolean is_heavy = bl_amiga_next_frame_is_heavy (world);
  BlStepResult result = bl_pacer_advance (&dry_run->pacer, world, keys);

  if (result == BL_STEP_JUMPED)
    bl_dry_run_redraw (dry_run);
  if (result != BL_STEP_MOVED)
    return result;
  *work = (BlWork){ { [BL_WORK_STEP] = 1,
                      [BL_WORK_HERO] = hero_moves,
                      [BL_WORK_PLATFORMER] = hero_moves && world->hero.tuning->is_platformer,
                      [BL_WORK_SCORE] = score != world->status_bar.version,
                      [BL_WORK_NEW_LEG] = new_legs,
                      [BL_WORK_FRAME] = 1 },
                    is_heavy };
  count_tile_animation (world, work->counts);
  count_actors (world, &window, work->counts);
  dry_run->counter_class->step (dry_run->counter, work);
  return result;
}
