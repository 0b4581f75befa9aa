/* SPDX-License-Identifier: MIT-0 */
/* Fits the game's steps to a display's pictures. A picture has one step or none, by a fixed pattern, so what
 * it shows does not depend on which of the pictures before it a slow machine has left out. */
#pragma once

#include "core/engine/game/world.h"

typedef struct
{
  /* How far the last step is ahead of the picture. In this unit a picture lasts BL_STEPS_A_SECOND, and a step
   * lasts the pack's `picture_rate`. */
  uint16_t lead;
  BlKeys keys;    /* of the last step */
  BlKeys changed; /* the keys that have gone up or down since, in a picture without a step */
  BlScroll previous_camera;
  bool owes_box; /* the last step showed the dialogue box, but its picture did not */
} BlPacer;

/* Call this when the display draws afresh. The next picture has a step. */
static inline void
bl_pacer_start (BlPacer *pacer)
{
  pacer->lead = pacer->changed = 0;
  pacer->owes_box = false;
}

static inline bool
bl_pacer_is_step_due (const BlPacer *pacer)
{
  return pacer->lead < BL_STEPS_A_SECOND;
}

/* Returns whether the picture has a step, which the caller then takes with the pacer's `keys`. */
bool bl_pacer_begin_picture (BlPacer *pacer, BlWorld *world, BlKeys keys);

/* Sets the world's lag and its scroll for the picture. Without a step, `result` is BL_STEP_MOVED. */
void bl_pacer_end_picture (BlPacer *pacer, BlWorld *world, BlStepResult result);

/* Moves the world on by the time of one picture. */
static inline BlStepResult
bl_pacer_advance (BlPacer *pacer, BlWorld *world, BlKeys keys)
{
  BlStepResult result =
      bl_pacer_begin_picture (pacer, world, keys) ? bl_world_step (world, pacer->keys) : BL_STEP_MOVED;

  bl_pacer_end_picture (pacer, world, result);
  return result;
}

/* Makes the picture show exactly the last step instead. The display must then draw afresh. */
void bl_pacer_show_last_step (BlPacer *pacer, BlWorld *world);

/* Ends the play on a picture of exactly the last step: this one or, if the display cannot get there at once,
 * one more, before which no step is due. */
void bl_pacer_end_on_step (BlPacer *pacer, BlWorld *world);
