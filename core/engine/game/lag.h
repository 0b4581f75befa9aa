/* SPDX-License-Identifier: MIT-0 */
/* A display that is faster than the game shows it as it was a little while ago, between its last two steps.
 */
#pragma once

#include "core/engine/base/arithmetic.h"

#include <stdbool.h>

#define BL_LAG_SHIFT 8

/* How far the picture is behind the last step. It is no part of the game's state. */
typedef struct
{
  int16_t time;     /* in 256ths of a step */
  int16_t camera_x; /* the pixels that the camera has moved since then */
  int16_t camera_y;
  bool is_applied; /* the camera and the actors have been moved back by it */
} BlLag;

/* Returns the pixels of a step's way that the picture has yet to show. Equal ways give equal pixels, so a
 * hero keeps its place against a camera that follows it, and on a platform that carries it. */
static inline int16_t
bl_lag_pixels (int16_t way, int16_t time)
{
  return (bl_multiply_signed (way, time) + (1 << (BL_LAG_SHIFT - 1))) >> BL_LAG_SHIFT;
}
