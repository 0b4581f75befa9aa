/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An object as it is seen in play: its pictures, where it stands, and the way that it goes. */
#pragma once

#include "core/model/game/behaviour.h"
#include "core/model/project/project.h"

/* The duration of the last pose of an animation that does not loop, in milliseconds and in frames. */
#define BL_HELD_MILLISECONDS G_MAXUINT
#define BL_HELD_FRAMES G_MAXUINT16

/* One picture of an actor, from a sprite's frame or from a tile. */
typedef struct
{
  const BlImage *sheet;
  BlRect box;    /* on the sheet */
  guint flips;   /* BlFlip */
  BlRect bounds; /* relative to the foot */
  guint milliseconds;
  gboolean has_own_mask;
  BlRect mask; /* on the sheet; empty for an own mask with nothing in it */
  int depth;
} BlPose;

/* A straight part of a route. The next one starts where it ends. */
typedef struct
{
  BlPoint from; /* of the foot */
  BlPoint to;
  BlFacing facing;
} BlLeg;

/* Only such a playfield holds actors, and cells that the hero can meet. */
static inline gboolean
bl_playfield_follows_camera (const BlPlayfield *playfield)
{
  return playfield->parallax_x == 1 && playfield->parallax_y == 1;
}

/* One that shows a sprite or a tile. Other objects are regions, paths and notes. */
gboolean bl_object_is_actor (const BlProject *project, const BlObject *object);

/* The pixel below the middle of its lower edge, in the level. */
BlPoint bl_object_foot (const BlLayer *layer, const BlObject *object);

/* A point of a polyline or a polygon, in the level. */
BlPoint bl_object_point (const BlLayer *layer, const BlObject *object, guint index);

/* The way that it faces while it stands still. */
BlFacing bl_object_facing (const BlObject *object);

/* The BlPose records of the animation that it shows when it moves so; none for an object that is no actor. */
GArray *bl_object_poses (const BlProject *project, const BlObject *object, BlMotion motion, BlFacing facing);

/* The BlPose records of all the times that it plays. */
GArray *bl_animation_poses (const BlProject *project, const BlSprite *sprite, const BlAnimation *animation,
                            gboolean mirrored);

/* The picture that it starts with. FALSE for an object that is no actor. */
gboolean bl_object_first_pose (const BlProject *project, const BlObject *object, BlPose *pose);

/* A frame of the sprite, as it is shown. */
BlPose bl_frame_pose (const BlProject *project, const BlSprite *sprite, const BlFrame *frame);

/* The pose's pixels, and its mask's, as they are shown: `bounds.width` of them to a row. */
BlImage *bl_pose_image (const BlPose *pose);
BlImage *bl_pose_mask (const BlPose *pose);

/* The object of that id, or NULL. */
const BlObject *bl_level_find_object (const BlLevel *level, guint id, const BlLayer **layer);

/* The first object of type hero that the machine has and that shows something, or NULL. */
const BlObject *bl_level_find_hero (const BlProject *project, const BlLevel *level, BlMachine machine,
                                    const BlLayer **layer);

/* The BlLeg records that it goes round for ever; none for an object that stays still. */
GArray *bl_object_route (const BlLevel *level, const BlLayer *layer, const BlObject *object);

/* How many frames a leg takes at the object's speed. */
guint bl_leg_frames (const BlLeg *leg, const BlObject *object, int frames_per_second);

/* Each duration is rounded by itself, so that animations that keep in step on paper do so on both machines.
 */
static inline guint
bl_frames_from_milliseconds (guint milliseconds, int frames_per_second)
{
  if (milliseconds == BL_HELD_MILLISECONDS)
    return BL_HELD_FRAMES;
  return MAX ((milliseconds * frames_per_second + 500) / 1000, 1);
}
