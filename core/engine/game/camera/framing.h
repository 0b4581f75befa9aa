/* SPDX-License-Identifier: MIT-0 */
/* Where the camera is to be, and the area in which actors are awake.
 *
 * Machines differ in their views and in how fast those move, and the game must not. So the area goes by two
 * imagined views of the largest size: one keeps up with the hero, and one lags as the slowest camera does.
 * Every machine's own view lies within those. */
#pragma once

#include "core/engine/game/actors/body.h"
#include "core/engine/game/camera/camera.h"
#include "core/engine/pack/pack-rules.h"

/* Where a view of one size can start, on one axis. */
typedef struct
{
  int32_t least;
  int32_t most;
  int32_t lead; /* how far the hero's middle can be past the start, at least and at most */
  int32_t longest_lead;
  uint16_t size;
} BlViewRange;

typedef struct
{
  int32_t view; /* where the imagined views start */
  int32_t slow_view;
  BlViewRange imagined;
  BlViewRange screen;
  int32_t stage;      /* where the part of a level that scrolls by itself starts */
  int32_t speed;      /* of the stage, in 65536ths of a pixel a step */
  int32_t stop;       /* where a rule has stopped the stage */
  int32_t lock;       /* where the region that locks the camera starts */
  int32_t size;       /* of the level */
  uint16_t lock_size; /* 0 without a lock */
  uint16_t stage_size;
  uint16_t fraction; /* of the stage's place */
  uint16_t slow_speed;
  bool has_stage;
} BlFramingAxis;

typedef struct
{
  BlFramingAxis axes[2]; /* across, and down */
  uint16_t shake_steps;
  int16_t shaken; /* the pixels by which the shake has moved the camera */
} BlFraming;

/* The pack must have a BlPackRules. With a hero, a jump must follow. */
void bl_framing_start (BlFraming *framing, const BlPack *pack, const BlCollisionMap *map);

/* Sets the speeds at which the level scrolls by itself. An axis that has once scrolled keeps its stage. */
void bl_framing_scroll (BlFraming *framing, int32_t speed_x, int32_t speed_y);

/* The lock holds until it is set again. `region` is NULL for none. */
void bl_framing_lock (BlFraming *framing, const BlBody *region);

/* Puts the stage and the views round a body, and the camera too unless that is NULL. */
void bl_framing_jump (BlFraming *framing, const BlBody *body, BlCamera *camera);

/* Widens the area to hold a camera that has been put somewhere. */
void bl_framing_include (BlFraming *framing, const BlCamera *camera);

/* Moves the camera of a level that scrolls by itself and has no hero. */
void bl_framing_scroll_camera (BlFraming *framing, BlCamera *camera);

/* Moves the stage for a step, and keeps the hero in it. Returns false if that crushes or loses the hero. */
bool bl_framing_move_stage (BlFraming *framing, BlBody *hero, const BlCollisionMap *map, bool falls);

/* Returns whether the hero is wholly on the stage. One that `falls` may be above or below it. */
bool bl_framing_holds (const BlFraming *framing, const BlBody *hero, bool falls);

/* Moves the area after the hero, and the camera too unless that is NULL. If the pool `is_crowded`, the actors
 * ahead matter more than a camera that lags. */
void bl_framing_follow (BlFraming *framing, const BlBody *hero, BlCamera *camera, bool is_crowded);

static inline bool
bl_framing_has_stage (const BlFraming *framing)
{
  return BL_HAS (RULES) && (framing->axes[0].has_stage || framing->axes[1].has_stage);
}

static inline BlBox
bl_framing_area (const BlFraming *framing)
{
  const BlFramingAxis *x = &framing->axes[0];
  const BlFramingAxis *y = &framing->axes[1];

  return (BlBox){ x->view < x->slow_view ? x->view : x->slow_view,
                  y->view < y->slow_view ? y->view : y->slow_view,
                  (x->view > x->slow_view ? x->view : x->slow_view) + BL_WIDEST_VIEW - 1,
                  (y->view > y->slow_view ? y->view : y->slow_view) + BL_TALLEST_VIEW - 1 };
}
