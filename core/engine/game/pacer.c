/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/pacer.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/camera/parallax.h"

static BL_NOINLINE void
set_lag (const BlPacer *pacer, BlWorld *world, int16_t time)
{
  BlCamera shown = world->camera;

  world->lag = (BlLag){ time };
  if (!world->scrolls_freely)
    {
      world->lag.camera_x = bl_lag_pixels (shown.x.position - pacer->previous_camera.x, time);
      world->lag.camera_y = bl_lag_pixels (shown.y.position - pacer->previous_camera.y, time);
    }
  shown.x.position -= world->lag.camera_x;
  shown.y.position -= world->lag.camera_y;
  bl_parallax_scroll (world->pack, &shown, world->scroll);
}

static BlStepResult
take_step (BlPacer *pacer, BlWorld *world, BlKeys keys)
{
  /* A tap, or a gap between two, may have lasted only for the picture without a step. */
  pacer->keys = (keys & ~pacer->changed) | (~pacer->keys & pacer->changed);
  pacer->changed = 0;
  pacer->lead += world->pack->header->picture_rate;
  pacer->previous_camera = (BlScroll){ world->camera.x.position, world->camera.y.position };
  world->scrolls_freely = world->stood_still = false;
  return bl_world_step (world, pacer->keys);
}

static void
pass_between_steps (BlPacer *pacer, BlWorld *world, BlKeys keys)
{
  pacer->changed = keys ^ pacer->keys;
  /* The display has seen the last step's changes. */
  world->tile_animation.is_ticking = world->cycles.has_moved = false;
  bl_redraw_queue_advance (&world->changes);
  if (world->scrolls_freely)
    {
      pacer->changed &= ~BL_KEYS_DIRECTIONS;
      bl_world_scroll_freely (world, keys);
    }
}

BlStepResult
bl_pacer_advance (BlPacer *pacer, BlWorld *world, BlKeys keys)
{
  BlStepResult result = BL_STEP_MOVED;

  if (bl_pacer_is_step_due (pacer))
    result = take_step (pacer, world, keys);
  else
    pass_between_steps (pacer, world, keys);
  pacer->lead -= BL_STEPS_A_SECOND;
  if (result != BL_STEP_MOVED)
    bl_pacer_start (pacer);
  set_lag (pacer, world,
           world->stood_still ? 0 : (pacer->lead << BL_LAG_SHIFT) / world->pack->header->picture_rate);
  return result;
}

void
bl_pacer_show_last_step (const BlPacer *pacer, BlWorld *world)
{
  set_lag (pacer, world, 0);
}
