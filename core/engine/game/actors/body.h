/* SPDX-License-Identifier: MIT-0 */
/* A body is an actor's place, speed and box, and the ways to move those against the cells. Every move is
 * swept, so that no speed carries a body through a wall. */
#pragma once

#include "core/engine/game/actors/collision.h"

/* A fraction starts in the middle of its pixel, so that moving left rounds as moving right does. */
#define BL_HALF_PIXEL 0x8000

/* A foot that is placed up to so many pixels into a platform was meant to stand on it. */
#define BL_PLACING_SLACK 8

typedef struct
{
  int32_t x; /* of the foot, which is the pixel below the middle of the box's lower edge */
  int32_t y;
  int32_t previous_x; /* the foot before this step, or where it has been put since */
  int32_t previous_y;
  int32_t speed_x; /* in 65536ths of a pixel a step */
  int32_t speed_y;
  uint16_t fraction_x; /* the 65536ths of a pixel beyond the position */
  uint16_t fraction_y;
  uint16_t width;
  uint16_t height;
  bool is_carried; /* it stands on a solid actor. Whoever moves that actor sets and clears this */
} BlBody;

/* How a walker's step ended. */
typedef enum
{
  BL_MARCH_DONE,
  BL_MARCH_AT_WALL,
  BL_MARCH_AT_EDGE,
  BL_MARCH_IN_AIR, /* nothing supports it, and it has not moved */
} BlMarch;

/* Call this before a body moves in a step, and after it has been put somewhere without going the way. */
static inline void
bl_body_mark_previous (BlBody *body)
{
  body->previous_x = body->x;
  body->previous_y = body->y;
}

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

/* Brings the body inside the level, and out of anything solid by the shortest way. Slopes count only in a
 * level that is seen from the side. */
void bl_body_unstick (BlBody *body, const BlCollisionMap *map, bool is_side_view);

/* The same for a kit's game, whose bodies can fall although none of the engine's do. */
void bl_body_unstick_from_side (BlBody *body, const BlCollisionMap *map);

/* Designers often place an actor a few pixels into the ground. This is a quick test for that. */
static inline bool
bl_body_may_be_stuck (const BlBody *body, const BlCollisionMap *map)
{
  BlBox box = bl_body_box (body);

  return box.left < 0 || box.right >= map->width
         || (bl_collision_under (map, &box) & (BL_COLLISION_SOLID | BL_COLLISION_SLOPE));
}

/* These two are for a level that is seen from above. They move along one axis until a solid cell or the
 * level's edge is in the way, and return whether the body went all the way. */
bool bl_body_slide_x (BlBody *body, const BlCollisionMap *map, int16_t pixels);
bool bl_body_slide_y (BlBody *body, const BlCollisionMap *map, int16_t pixels);

/* The rest are for a level that is seen from the side. On a slope only the foot counts, and the corners of
 * the box sink into the hill. A wall that reaches the level's top goes on above it. */

/* With `ledges`, one-way platforms and the tops of ladders carry the body too. A carried body is supported.
 */
bool bl_body_is_supported (const BlBody *body, const BlCollisionMap *map, bool ledges);

/* Lifts a body that has been placed a little way into a one-way platform or a ladder's top. */
void bl_body_mount_ledge (BlBody *body, const BlCollisionMap *map);

/* Moves left or right, and up slopes. A body that is on the ground also follows slopes down. Returns whether
 * it went all the way. */
bool bl_body_walk (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool is_grounded);

/* Returns whether the ground ends just ahead of the box, to the right for a positive `direction`. Slopes and
 * the level's sides are no edges, and a carried body is at none. */
bool bl_body_is_at_edge (const BlBody *body, const BlCollisionMap *map, int16_t direction);

/* Returns false if a ceiling stopped it. */
bool bl_body_rise (BlBody *body, const BlCollisionMap *map, int16_t pixels);

/* Moves down until a cell supports it. */
void bl_body_sink (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool ledges);

/* Moves up or down by one step of a jump or a fall, which gains `gravity` up to `max_speed`. Returns false
 * if a ceiling stopped it. */
bool bl_body_fall (BlBody *body, const BlCollisionMap *map, int32_t gravity, int32_t max_speed);

/* These are the parts of bl_body_march() that are too long to be inline. */
bool bl_body_can_enter_cells (const BlBody *body, const BlCollisionMap *map, int16_t pixels, BlFar floor);
BlMarch bl_body_march_anywhere (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool stops_at_edges);

static inline bool
bl_is_flat_floor (BlFar cell)
{
  uint16_t flags = bl_far_read16 (cell);

  return (flags & (BL_COLLISION_SOLID | BL_COLLISION_ONE_WAY)) && !(flags & BL_COLLISION_SLOPE);
}

/* Returns how far the box's leading edge is from the foot. */
static inline int16_t
bl_body_reach (const BlBody *body, int16_t direction)
{
  return direction < 0 ? -(body->width >> 1) : (uint16_t) (body->width - 1) >> 1;
}

/* Returns whether the body stands on flat ground, and the way is free. It may miss that, but reads only one
 * cell while neither the foot nor the leading edge enters another. */
static inline bool
bl_body_has_flat_way (const BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  uint32_t x = body->x;
  uint32_t y = body->y;

  if (y == 0 || (y & map->row_mask) != 0 || y >= (uint32_t) map->height || x >= (uint32_t) map->width)
    return false;

  BlFar floor = map->flags + (bl_multiply (map->columns, y >> map->shift_y) + (x >> map->shift_x)) * 2;

  if (!bl_is_flat_floor (floor))
    return false;

  uint16_t foot = x;
  uint16_t edge = foot + bl_body_reach (body, pixels);

  return BL_LIKELY ((uint16_t) ((foot ^ (foot + pixels)) | (edge ^ (edge + pixels))) < map->cell_width)
         || bl_body_can_enter_cells (body, map, pixels, floor);
}

/* Takes a walker's whole step: it tests for support, walks, and can stop at the very edge at any speed. On
 * flat ground this is several times quicker than calling those one by one. */
static inline BlMarch
bl_body_march (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool stops_at_edges)
{
  if (!BL_LIKELY (bl_body_has_flat_way (body, map, pixels)))
    return bl_body_march_anywhere (body, map, pixels, stops_at_edges);
  body->x += pixels;
  return BL_MARCH_DONE;
}
