/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sprite is what an actor looks like: named animations, whose frames are boxes on any tileset's sheet. */
#pragma once

#include "core/base/rect.h"
#include "core/base/shared.h"
#include "core/base/size-limits.h"

#define BL_MAX_FRAME_SIDE 64
#define BL_MAX_REPEAT 100

typedef struct
{
  guint tileset; /* the id of the one whose sheet it is on */
  BlRect box;    /* stands on the actor's foot with the middle of its lower edge */
  guint milliseconds;
  gboolean mirrored;
  /* If the sprite has its own masks, the mask is the opaque pixels of this box of the same size, on the same
   * sheet. */
  gboolean has_mask;
  int mask_x;
  int mask_y;
} BlFrame;

typedef struct
{
  BlShared shared;
  guint id; /* unique in its sprite, and never 0 */
  char *name;
  GArray *frames; /* BlFrame */
  guint repeat;   /* how many times it plays before it holds its last frame; 0 loops for ever */
} BlAnimation;

typedef struct
{
  BlShared shared;
  guint id; /* unique in its project, and never 0 there */
  char *name;
  /* Normally a frame's opaque pixels are its mask (minterm $CA). With its own masks ($CE), a pixel in the
   * mask that the frame leaves clear becomes colour 0, for an outline, and a pixel outside the mask has its
   * palette index ORed with the background's, which shows through. */
  gboolean has_own_masks;
  int depth;               /* the Amiga's bitplanes that its Bobs are stored in; 0 for all */
  GPtrArray *animations;   /* BlAnimation */
  guint last_animation_id; /* the highest ever given, so that none is given twice */
} BlSprite;

typedef enum
{
  BL_MOTION_IDLE,
  BL_MOTION_WALK,
  BL_MOTION_JUMP,
  BL_MOTION_CLIMB,
  BL_MOTION_COUNT,
} BlMotion;

typedef enum
{
  BL_FACING_RIGHT,
  BL_FACING_LEFT,
  BL_FACING_DOWN,
  BL_FACING_UP,
  BL_FACING_COUNT,
} BlFacing;

BlSprite *bl_sprite_new (const char *name);

/* Returns the new animation, which has a new id and no frames. */
BlAnimation *bl_sprite_add_animation (BlSprite *sprite, const char *name);

/* These return the index of the animation with that id, or -1, and the animation, or NULL. */
int bl_sprite_animation_index (const BlSprite *sprite, guint id);
const BlAnimation *bl_sprite_find_animation_by_id (const BlSprite *sprite, guint id);

/* Returns an animation that has frames and that name, or any name if `name` is NULL; or else NULL. Of
 * several, the oldest wins, so that their order never changes what an actor shows. */
const BlAnimation *bl_sprite_find_animation (const BlSprite *sprite, const char *name);

/* Returns the sprite's best animation for a motion, going by names such as "walk-left", "walk" and
 * "idle-down", and says whether it must be mirrored. Art without a direction in its name faces right. Returns
 * NULL if the sprite has no frames. */
const BlAnimation *bl_sprite_choose_animation (const BlSprite *sprite, BlMotion motion, BlFacing facing,
                                               gboolean *mirrored);

static inline const BlAnimation *
bl_sprite_get_animation (const BlSprite *sprite, guint index)
{
  return sprite->animations->pdata[index];
}

static inline BlAnimation *
bl_sprite_edit_animation (BlSprite *sprite, guint index)
{
  return bl_shared_edit (&sprite->animations->pdata[index]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlSprite, bl_shared_unref)
