/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How an object appears in play: its pictures, where it stands, and the route that it follows. */
#pragma once

#include "core/model/game/behaviour.h"
#include "core/model/project/project.h"

/* The last pose of an animation that does not loop has these durations. */
#define BL_HELD_MILLISECONDS G_MAXUINT
#define BL_HELD_FRAMES G_MAXUINT16

/* A pose is one picture of an actor, from a sprite's frame or from a tile. */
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

/* A leg is a straight part of a route. The next one starts where it ends. */
typedef struct
{
  BlPoint from; /* of the foot */
  BlPoint to;
  BlFacing facing;
} BlLeg;

/* An actor is an object that shows a sprite or a tile. Other objects are regions, paths and notes. */
gboolean bl_object_is_actor (const BlProject *project, const BlObject *object);

/* Returns the level's pixel just below the middle of the object's lower edge. */
BlPoint bl_object_foot (const BlLayer *layer, const BlObject *object);

/* Returns a point of a polyline or a polygon, in level pixels. */
BlPoint bl_object_point (const BlLayer *layer, const BlObject *object, guint index);

/* Returns the way that the object faces while it stands still. */
BlFacing bl_object_facing (const BlProject *project, const BlObject *object);

/* Returns a BlPose for each frame that the object shows with that motion and facing, or none if it is no
 * actor. */
GArray *bl_object_poses (const BlProject *project, const BlObject *object, BlMotion motion, BlFacing facing);

/* Returns a BlPose for each frame, repeated as many times as the animation plays. */
GArray *bl_animation_poses (const BlProject *project, const BlSprite *sprite, const BlAnimation *animation,
                            gboolean mirrored);

/* Gives the picture that the object starts with. Returns FALSE if it is no actor. */
gboolean bl_object_first_pose (const BlProject *project, const BlObject *object, BlPose *pose);

/* Returns the pose that shows a frame of the sprite. */
BlPose bl_frame_pose (const BlProject *project, const BlSprite *sprite, const BlFrame *frame);

/* These return the pixels of the pose and of its mask, flipped, in an image of the size of its bounds. */
BlImage *bl_pose_image (const BlPose *pose);
BlImage *bl_pose_mask (const BlPose *pose);

/* Returns the object with that id and gives its layer, or returns NULL. */
const BlObject *bl_level_find_object (const BlLevel *level, guint id, const BlLayer **layer);

/* As above, for the first with that name. */
const BlObject *bl_level_find_object_named (const BlLevel *level, const char *name, const BlLayer **layer);

/* Returns the first hero that has a picture and is exported to the machine, or NULL. */
const BlObject *bl_level_find_hero (const BlProject *project, const BlLevel *level, BlMachine machine,
                                    const BlLayer **layer);

/* Returns the BlLeg records that the object goes round for ever, or none if it stays still. */
GArray *bl_object_route (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                         const BlObject *object);

/* As above, for a caller that has found its path, which may be NULL. */
GArray *bl_object_route_along (const BlProject *project, const BlLayer *layer, const BlObject *object,
                               const BlLayer *path_layer, const BlObject *path);

/* Returns how many frames a leg takes at the object's speed. */
guint bl_leg_frames (const BlProject *project, const BlLeg *leg, const BlObject *object,
                     int frames_per_second);

/* Each duration is rounded by itself, so that animations that keep in step on paper do so on both machines.
 */
static inline guint
bl_frames_from_milliseconds (guint milliseconds, int frames_per_second)
{
  if (milliseconds == BL_HELD_MILLISECONDS)
    return BL_HELD_FRAMES;
  return MAX ((milliseconds * frames_per_second + 500) / 1000, 1);
}
