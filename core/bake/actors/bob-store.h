/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps each picture and each animation of a level's actors once, still in the project's palette. */
#pragma once

#include "core/bake/colours/colour-use.h"
#include "core/bake/pack/pack-builder.h"

typedef struct
{
  guint animation;
  const BlObject *object; /* NULL for actors that rules spawn, and for a kit's game */
} BlAnimationUser;

typedef struct
{
  BlByteStore *poses;      /* BlPose, without its duration; a cache, so that each is cut out once */
  GArray *pose_bobs;       /* guint16: the Bob of each pose */
  BlByteStore *bobs;       /* a BlPackBob, then its pixels */
  BlByteStore *animations; /* the frames of each step, then the Bob of each step, as words */
  GArray *users;           /* BlAnimationUser */
  const BlObject *hero; /* shares pictures with others, but no animation, so that it can be a sprite alone */
  GHashTable *sprite_animations; /* the numbers of those that are shown as hardware sprites */
} BlBobStore;

typedef struct
{
  guint steps;
  const guint16 *durations;
  const guint16 *pictures;
} BlStoredAnimation;

/* Returns the pose's picture, with BL_PIXEL_MASKED in each pixel of its mask. */
BlImage *bl_pose_masked_image (const BlPose *pose);

/* Whether each of these BlPose records is small enough for a Bob, and near enough to its foot. */
gboolean bl_poses_fit_bobs (const GArray *poses);

void bl_bob_store_init (BlBobStore *store);
void bl_bob_store_clear (BlBobStore *store);

/* Returns the number of the animation that shows these BlPose records, of which there is at least one.
 * `user` is as in BlAnimationUser. */
guint bl_bob_store_add (BlBobStore *store, const GArray *poses, const BlObject *user);

BlStoredAnimation bl_bob_store_get_animation (const BlBobStore *store, guint animation);

/* Adds an animation's steps to a pack, and returns their offset. `offsets` has that of each picture. */
guint bl_bob_store_pack_animation (const BlBobStore *store, guint animation, const guint16 *offsets,
                                   BlPackBuilder *builder);

static inline gboolean
bl_bob_store_is_sprite (const BlBobStore *store, guint animation)
{
  return g_hash_table_contains (store->sprite_animations, GUINT_TO_POINTER (animation));
}

/* Returns the set of the objects that are hardware sprites. */
GHashTable *bl_bob_store_find_sprite_objects (const BlBobStore *store);

/* Returns for each picture whether it is ever drawn as a Bob, and not only as a hardware sprite. */
gboolean *bl_bob_store_find_bobs (const BlBobStore *store);

/* Such a Bob ORs its pixels' register numbers with those behind it. */
gboolean bl_bob_store_has_own_masks (const BlBobStore *store);

/* Returns the frames that an animation takes to loop. */
guint bl_bob_store_period (const BlBobStore *store, guint animation);

/* Returns whether the animation stops on its last picture instead of looping. */
gboolean bl_bob_store_ends (const BlBobStore *store, guint animation);

/* Leaves out hardware sprites, which have registers of their own. */
void bl_bob_store_add_colours (const BlBobStore *store, BlColourUse *use);
