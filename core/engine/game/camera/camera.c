/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/camera/camera.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

#define FRACTION_BITS 8
#define FRACTION_MASK 0xff

/* With inertia, full speed takes 2^5 frames to reach and twice as long to lose. */
#define ACCELERATION_SHIFT 5

static void
place_axis (BlCameraAxis *axis, int32_t position)
{
  axis->position = bl_clamp (position, 0, axis->max);
  axis->velocity = 0;
  axis->fraction = 0;
}

void
bl_camera_start (BlCamera *camera, const BlPackHeader *header)
{
  camera->x.max = header->camera_max_x;
  camera->y.max = header->camera_max_y;
  camera->x.speed = header->camera_speed_x;
  camera->y.speed = header->camera_speed_y;
  bl_camera_jump (camera, 0, 0);
}

void
bl_camera_jump (BlCamera *camera, int32_t x, int32_t y)
{
  place_axis (&camera->x, x);
  place_axis (&camera->y, y);
}

static inline int16_t
approach (int16_t value, int16_t goal, int16_t step)
{
  if (value < goal)
    return goal - value < step ? goal : value + step;
  return value - goal < step ? goal : value - step;
}

/* Returns the whole pixels of the way. */
static inline int16_t
glide (BlCameraAxis *axis, int16_t goal)
{
  axis->velocity =
      approach (axis->velocity, goal, axis->speed << FRACTION_BITS >> (ACCELERATION_SHIFT + (goal == 0)));

  int16_t travel = axis->fraction + axis->velocity;

  axis->fraction = travel & FRACTION_MASK;
  return travel >> FRACTION_BITS;
}

static inline void
move_axis (BlCameraAxis *axis, int16_t pixels)
{
  axis->position += pixels;
  if (__builtin_expect ((uint32_t) axis->position > (uint32_t) axis->max, false))
    place_axis (axis, axis->position);
}

static BL_NOINLINE void
steer_with_inertia (BlCamera *camera, int16_t across, int16_t down)
{
  move_axis (&camera->x, glide (&camera->x, across * (1 << FRACTION_BITS)));
  move_axis (&camera->y, glide (&camera->y, down * (1 << FRACTION_BITS)));
}

/* Opposite keys cancel. */
static inline int16_t
pixels_for_keys (BlKeys keys, BlKeys back, BlKeys forth, int16_t speed)
{
  return (keys & forth ? speed : 0) - (keys & back ? speed : 0);
}

void
bl_camera_steer (BlCamera *camera, BlKeys keys)
{
  int16_t across = pixels_for_keys (keys, BL_KEY_LEFT, BL_KEY_RIGHT, camera->x.speed);
  int16_t down = pixels_for_keys (keys, BL_KEY_UP, BL_KEY_DOWN, camera->y.speed);

  if (!BL_LIKELY (camera->controls == BL_CONTROLS_DIRECT))
    {
      steer_with_inertia (camera, across, down);
      return;
    }
  camera->x.velocity = across * (1 << FRACTION_BITS);
  camera->y.velocity = down * (1 << FRACTION_BITS);
  move_axis (&camera->x, across);
  move_axis (&camera->y, down);
}

static inline void
follow_axis (BlCameraAxis *axis, int32_t goal)
{
  int32_t way = bl_clamp (goal, 0, axis->max) - axis->position;

  axis->position += bl_clamp (way, -axis->speed, axis->speed);
  axis->velocity = 0;
}

void
bl_camera_follow (BlCamera *camera, int32_t x, int32_t y)
{
  follow_axis (&camera->x, x);
  follow_axis (&camera->y, y);
}
