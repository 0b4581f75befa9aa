/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/dry-run.h"

#include "core/engine/amiga/frame-schedule.h"
#include "core/engine/amiga/lagged-world.h"
#include "core/engine/game/camera/view.h"
#include "exporters/budget/nearby.h"

BlDryRun *
bl_dry_run_new (const BlPack *pack, BlMachine machine)
{
  BlDryRun *dry_run = g_new0 (BlDryRun, 1);

  dry_run->world_memory = g_malloc0 (bl_world_measure (pack));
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

static void
count_step (const BlWorld *world, gboolean hero_moves, guint32 *counts)
{
  const BlActorPool *pool = &world->actors;

  counts[BL_WORK_STEP] = 1;
  counts[BL_WORK_DIALOGUE] = world->stood_still;
  if (world->stood_still)
    return;
  counts[BL_WORK_HERO] = hero_moves;
  counts[BL_WORK_PLATFORMER] = hero_moves && world->hero.tuning->is_platformer;
  counts[BL_WORK_HERO_TEST] = hero_moves ? pool->count : 0;
  counts[BL_WORK_ACTOR_POOL] = pool->placed != NULL || world->pack->header->spare_actors != 0;
  counts[BL_WORK_AWAKE_ACTOR] = pool->count;
  counts[BL_WORK_LIVELY_ACTOR] = pool->lively_count;
  for (guint i = 0; i < pool->count; i++)
    counts[BL_WORK_MOVING_ACTOR] +=
        pool->awake[i]->movement == BL_MOVEMENT_ROUTE && pool->awake[i]->is_moving;
  count_tile_animation (world, counts);
}

BlStepResult
bl_dry_run_step (BlDryRun *dry_run, BlKeys keys, BlWork *work)
{
  BlWorld *world = &dry_run->world;
  BlTally *tally = bl_tally ();
  guint score = world->status_bar.version;
  gboolean has_step = bl_pacer_is_step_due (&dry_run->pacer);
  gboolean hero_moves = world->hero.tuning != NULL && world->hurt_frames_left == 0;
  gboolean is_heavy = bl_amiga_next_frame_is_heavy (world);

  memset (tally->counts, 0, sizeof tally->counts);

  BlStepResult result = bl_pacer_advance (&dry_run->pacer, world, keys);

  if (result == BL_STEP_JUMPED)
    bl_dry_run_redraw (dry_run);
  if (result != BL_STEP_MOVED)
    return result;
  *work = (BlWork){ { [BL_WORK_SCORE] = score != world->status_bar.version,
                      [BL_WORK_SHOWN_ACTOR] = bl_world_count_bobs (world),
                      [BL_WORK_FRAME] = 1,
                      [BL_WORK_VIEW_TEST] = world->actors.count },
                    is_heavy };
  if (has_step)
    count_step (world, hero_moves, work->counts);
  bl_world_apply_lag (world);
  dry_run->counter_class->step (dry_run->counter, work);
  bl_world_undo_lag (world);
  memcpy (work->counts, tally->counts, sizeof tally->counts);
  return result;
}
