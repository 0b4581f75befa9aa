/* SPDX-License-Identifier: MIT-0 */
/* The top left corner of the screen in the level. It stops at the level's edges, and moves no faster than the
 * pack's speed, which is what the scrollers rely on. */
#pragma once

#include "core/engine/game/keys.h"
#include "core/engine/pack/pack.h"

/* The pixel of a playfield's map that is at the screen's top left. */
typedef struct
{
  int32_t x;
  int32_t y;
} BlScroll;

typedef enum
{
  BL_CONTROLS_DIRECT,
  BL_CONTROLS_INERTIA,
} BlControls;

typedef struct
{
  int32_t position;
  int32_t max;
  int16_t speed;
  int16_t velocity; /* in 256ths of a pixel a picture */
  int16_t fraction; /* the 256ths of a pixel beyond the position */
} BlCameraAxis;

typedef struct
{
  BlCameraAxis x;
  BlCameraAxis y;
  BlControls controls;
} BlCamera;

/* The controls stay as they are. */
void bl_camera_start (BlCamera *camera, const BlPackHeader *header);
void bl_camera_jump (BlCamera *camera, int32_t x, int32_t y);

/* Scrolls freely by the keys for a picture. */
void bl_camera_steer (BlCamera *camera, BlKeys keys);

/* Heads for a position for a step. */
void bl_camera_follow (BlCamera *camera, int32_t x, int32_t y);
