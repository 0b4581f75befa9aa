/* SPDX-License-Identifier: MIT-0 */
/* The top left corner of the screen in the level. It stops at the level's edges, and moves no faster than the
 * pack's speed, which is what the scrollers rely on. */
#pragma once

#include "core/engine/game/keys.h"
#include "core/engine/pack/pack.h"

typedef enum
{
  BL_CONTROLS_DIRECT,
  BL_CONTROLS_INERTIA,
} BlControls;

typedef struct
{
  int32_t position;
  int32_t max;
  int16_t velocity; /* in 256ths of a pixel a frame */
  int16_t fraction; /* the 256ths of a pixel beyond the position */
} BlCameraAxis;

/* What some keys ask for. */
typedef struct
{
  int16_t velocity_x;
  int16_t velocity_y;
  int16_t pixels_x;
  int16_t pixels_y;
} BlCameraCourse;

typedef struct
{
  BlCameraAxis x;
  BlCameraAxis y;
  int16_t speed;
  BlControls controls;
  BlCameraCourse courses[BL_DIRECTION_KEYS + 1];
} BlCamera;

void bl_camera_start (BlCamera *camera, const BlPackHeader *header);
void bl_camera_jump (BlCamera *camera, int32_t x, int32_t y);

/* One frame of free scrolling. */
void bl_camera_steer (BlCamera *camera, BlKeys keys);

/* One frame of going after a position, until it is within the dead zone on each axis. */
void bl_camera_follow (BlCamera *camera, int32_t x, int32_t y, uint16_t dead_zone_x, uint16_t dead_zone_y);
