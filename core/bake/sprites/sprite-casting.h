/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives groups of actors sprite channels and colour registers for the whole level. An actor in colours of its
 * own can never be a Bob, so two share a channel only if they can never be in view on the same lines. */
#pragma once

#include "core/bake/colours/sprite-registers.h"
#include "core/bake/sprites/sprite-groups.h"
#include "core/engine/pack/pack-sprites.h"

/* What keeps a group from being sprites. */
typedef enum
{
  BL_SPRITES_FIT,
  BL_SPRITES_HAVE_TOO_MANY_COLOURS,
  BL_SPRITES_HAVE_GRADIENT,
  BL_SPRITES_ARE_TOO_WIDE,
  BL_SPRITES_ARE_TOO_MANY, /* for the channels or the registers that other groups have left */

  /* These are of the whole level. */
  BL_SPRITES_MEET_BACKDROP,
  BL_SPRITES_MEET_OWN_MASKS,
  BL_SPRITES_MEET_RESERVED_ENTRIES,
  BL_SPRITES_MEET_BITPLANES,
  BL_SPRITES_LACK_MEMORY,
} BlSpriteObstacle;

static inline gboolean
bl_sprite_obstacle_is_of_group (BlSpriteObstacle obstacle)
{
  return obstacle > BL_SPRITES_FIT && obstacle < BL_SPRITES_MEET_BACKDROP;
}

typedef struct
{
  const BlSpriteGroup *group;
  gboolean is_attached;
  int colour_count;
  guint8 values[BL_MAX_COLOURS]; /* of each palette entry in a sprite's bitplanes */
} BlCastGroup;

/* An actor's hold on some neighbouring channels. */
typedef struct
{
  const BlGroupedActor *actor;
  int height;
  int first_channel;
  int channel_count;
  gboolean is_attached;
} BlChannelClaim;

typedef struct
{
  const BlDisplayPlan *plan;
  int channel_count; /* that the fetch leaves */
  int width_shift;   /* as in the pack */
  GArray *groups;    /* BlCastGroup */
  GArray *claims;    /* BlChannelClaim */
  BlSpriteRegisters registers;
  gboolean cycles[BL_MAX_COLOURS]; /* the entries that a palette cycle changes */
} BlSpriteCast;

void bl_sprite_cast_init (BlSpriteCast *cast, const BlDisplayPlan *plan, int width_shift);

/* It may be all zero. */
void bl_sprite_cast_clear (BlSpriteCast *cast);

/* Adds the whole group, or nothing. The group must outlive the cast. */
BlSpriteObstacle bl_sprite_cast_add (BlSpriteCast *cast, const BlSpriteGroup *group);

/* Returns the words of the widest fetch that leaves the channels that are claimed. */
int bl_sprite_cast_choose_fetch (const BlSpriteCast *cast);

/* Returns the registers that a group needs, with all colours of each cycle that it has any of. */
int bl_sprite_cast_count_colours (const BlSpriteCast *cast, const BlSpriteGroup *group);

/* Returns the width of the widest actor that the channels can show in so many colours. */
int bl_sprite_cast_most_width (const BlSpriteCast *cast, int colour_count);

/* Returns whether both can show in the view, with fewer than `lines` between them. */
gboolean bl_channel_claims_meet (const BlChannelClaim *a, const BlChannelClaim *b, const BlDisplayPlan *plan,
                                 int lines);
