/* SPDX-License-Identifier: MIT-0 */
/* A body is an actor's place, speed and box, and the ways to move those against the cells. Every move is
 * swept, so that no speed carries a body through a wall. */
#pragma once

#include "core/engine/game/actors/collision.h"

/* A fraction starts in the middle of its pixel, so that moving left rounds as moving right does. */
#define BL_HALF_PIXEL 0x8000

typedef struct
{
  int32_t x; /* of the foot, which is the pixel below the middle of the box's lower edge */
  int32_t y;
  int32_t speed_x; /* in 65536ths of a pixel a frame */
  int32_t speed_y;
  uint16_t fraction_x; /* the 65536ths of a pixel beyond the position */
  uint16_t fraction_y;
  uint16_t width;
  uint16_t height;
} BlBody;

static inline BlBox
bl_body_box (const BlBody *body)
{
  int32_t left = body->x - (body->width >> 1);

  return (BlBox){ left, body->y - body->height, left + body->width - 1, body->y - 1 };
}

static inline bool
bl_body_overlaps (const BlBody *body, const BlBox *box)
{
  if (body->y <= box->top || body->y - body->height > box->bottom)
    return false;

  int32_t left = body->x - (body->width >> 1);

  return left <= box->right && left + body->width > box->left;
}

/* Adds a frame's way to a fraction, and returns the whole pixels that come of it. */
static inline int16_t
bl_advance (uint16_t *fraction, int32_t speed)
{
  int32_t travel = *fraction + speed;

  *fraction = (uint16_t) travel;
  return travel >> 16;
}

/* Puts the foot at a pixel, at rest, whatever is there. */
void bl_body_put (BlBody *body, int32_t x, int32_t y);

/* Brings the body inside the level, and lifts it out of anything solid. */
void bl_body_unstick (BlBody *body, const BlCollisionMap *map);

/* These two are for a level that is seen from above. They move along one axis until a solid cell or the
 * level's edge is in the way, and return whether the body went all the way. */
bool bl_body_slide_x (BlBody *body, const BlCollisionMap *map, int16_t pixels);
bool bl_body_slide_y (BlBody *body, const BlCollisionMap *map, int16_t pixels);

/* The rest are for a level that is seen from the side. On a slope only the foot counts, and the corners of
 * the box sink into the hill. */

/* With `ledges`, one-way platforms and the tops of ladders carry the body too. */
bool bl_body_is_supported (const BlBody *body, const BlCollisionMap *map, bool ledges);

/* Moves left or right, and up slopes. A body that is on the ground also follows slopes down. */
void bl_body_walk (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool is_grounded);

/* Returns false if a ceiling stopped it. */
bool bl_body_rise (BlBody *body, const BlCollisionMap *map, int16_t pixels);

/* Moves down until something supports it. */
void bl_body_sink (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool ledges);

/* Moves up or down by one frame of a jump or a fall, which gains `gravity` up to `max_speed`. */
void bl_body_fall (BlBody *body, const BlCollisionMap *map, int32_t gravity, int32_t max_speed);
