/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/lagged-world.h"

#include "core/engine/base/inlining.h"

/* The earlier place moves too, so that the same way gives the same pixels for moving forward again. */
static inline void
move_along_way (int32_t *place, int32_t *previous, int16_t time, int16_t direction)
{
  if (*place == *previous)
    return;

  int32_t pixels = bl_lag_pixels (*place - *previous, time);

  if (direction < 0)
    pixels = -pixels;
  *place += pixels;
  *previous += pixels;
}

BL_NOINLINE void
bl_world_move_by_lag (BlWorld *world, int16_t direction)
{
  const BlLag *lag = &world->lag;
  int16_t time = lag->time;

  world->lag.is_applied = direction < 0;
  world->camera.x.position += direction < 0 ? -lag->camera_x : lag->camera_x;
  world->camera.y.position += direction < 0 ? -lag->camera_y : lag->camera_y;
  for (BlActor **slot = world->actors.awake, **end = slot + world->actors.count; slot != end;)
    {
      BlBody *body = &(*slot++)->body;

      move_along_way (&body->x, &body->previous_x, time, direction);
      move_along_way (&body->y, &body->previous_y, time, direction);
    }
}
