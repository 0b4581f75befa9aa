/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/pacer.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/camera/parallax.h"

/* The Amiga scrolls by no more than a step's way in a picture, and draws nothing under a box. */
static inline bool
must_catch_up (const BlWorld *world)
{
  return world->pack->header->chipset != BL_CHIPSET_VGA;
}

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

static void
prepare_step (BlPacer *pacer, BlWorld *world, BlKeys keys)
{
  /* A tap, or a gap between two, may have lasted only for the picture without a step. */
  pacer->keys = (keys & ~pacer->changed) | (~pacer->keys & pacer->changed);
  pacer->changed = 0;
  pacer->lead += world->pack->header->picture_rate;
  pacer->previous_camera = (BlScroll){ world->camera.x.position, world->camera.y.position };
  world->scrolls_freely = world->stood_still = false;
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

static inline void
show_owed_box (BlPacer *pacer, BlWorld *world)
{
  world->dialogue.is_shown |= pacer->owes_box;
  pacer->owes_box = false;
}

BL_NOINLINE bool
bl_pacer_begin_picture (BlPacer *pacer, BlWorld *world, BlKeys keys)
{
  bool has_step = bl_pacer_is_step_due (pacer);

  show_owed_box (pacer, world);
  if (has_step)
    prepare_step (pacer, world, keys);
  else
    pass_between_steps (pacer, world, keys);
  return has_step;
}

BL_NOINLINE void
bl_pacer_end_picture (BlPacer *pacer, BlWorld *world, BlStepResult result)
{
  pacer->lead -= BL_STEPS_A_SECOND;
  if (result != BL_STEP_MOVED)
    bl_pacer_start (pacer);
  if (bl_dialogue_is_shown (&world->dialogue) && world->lag.time != 0 && must_catch_up (world))
    {
      pacer->owes_box = true;
      world->dialogue.is_shown = false;
    }
  set_lag (pacer, world,
           world->stood_still ? 0
                              : bl_divide (pacer->lead << BL_LAG_SHIFT, world->pack->header->picture_rate));
}

void
bl_pacer_show_last_step (BlPacer *pacer, BlWorld *world)
{
  show_owed_box (pacer, world);
  set_lag (pacer, world, 0);
}

BL_COLD void
bl_pacer_end_on_step (BlPacer *pacer, BlWorld *world)
{
  if (must_catch_up (world) && (pacer->owes_box || (world->lag.camera_x | world->lag.camera_y) != 0))
    pacer->lead = BL_STEPS_A_SECOND;
  else
    set_lag (pacer, world, 0);
}
