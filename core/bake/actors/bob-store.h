/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps each picture and each animation of a level's actors once, still in the project's palette. */
#pragma once

#include "core/bake/colours/colour-use.h"

typedef struct
{
  BlByteStore *poses;      /* BlPose, without its duration; a cache, so that each is cut out once */
  GArray *pose_bobs;       /* guint16: the Bob of each pose */
  BlByteStore *bobs;       /* a BlPackBob, then its pixels */
  BlByteStore *animations; /* the frames of each step, then the Bob of each step, as words */
} BlBobStore;

/* Returns the pose's picture, with BL_PIXEL_MASKED in each pixel of its mask. */
BlImage *bl_pose_masked_image (const BlPose *pose);

/* Whether each of these BlPose records is small enough for a Bob, and near enough to its foot. */
gboolean bl_poses_fit_bobs (const GArray *poses);

void bl_bob_store_init (BlBobStore *store);
void bl_bob_store_clear (BlBobStore *store);

/* Returns the number of the animation that shows these BlPose records, of which there is at least one. */
guint bl_bob_store_add (BlBobStore *store, const GArray *poses);

/* Returns the frames that an animation takes to loop. */
guint bl_bob_store_period (const BlBobStore *store, guint animation);

/* Returns whether the animation stops on its last picture instead of looping. */
gboolean bl_bob_store_ends (const BlBobStore *store, guint animation);

void bl_bob_store_add_colours (const BlBobStore *store, BlColourUse *use);
