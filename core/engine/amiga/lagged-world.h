/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's display must lose no time to the lag on PAL, so it knows nothing of it. On NTSC the camera and
 * the actors are moved back to where the picture has them while it draws. */
#pragma once

#include "core/engine/game/world.h"

/* Moves them back along their last step for a negative `direction`, and else forward again. */
void bl_world_move_by_lag (BlWorld *world, int16_t direction);

/* Only drawing may come between this and bl_world_undo_lag(). */
static inline void
bl_world_apply_lag (BlWorld *world)
{
  if (world->lag.time != 0)
    bl_world_move_by_lag (world, -1);
}

static inline void
bl_world_undo_lag (BlWorld *world)
{
  if (world->lag.time != 0)
    bl_world_move_by_lag (world, 1);
}
