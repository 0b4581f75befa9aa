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
} BlPacer;

/* Call this when the display draws afresh. The next picture has a step. */
static inline void
bl_pacer_start (BlPacer *pacer)
{
  pacer->lead = pacer->changed = 0;
}

static inline bool
bl_pacer_is_step_due (const BlPacer *pacer)
{
  return !BL_DRAWS_BETWEEN_STEPS || pacer->lead < BL_STEPS_A_SECOND;
}

/* Moves the world on by the time of one picture, and sets its lag and its scroll for that picture. */
BlStepResult bl_pacer_advance (BlPacer *pacer, BlWorld *world, BlKeys keys);

/* Makes the picture show exactly the last step instead. */
void bl_pacer_show_last_step (const BlPacer *pacer, BlWorld *world);
