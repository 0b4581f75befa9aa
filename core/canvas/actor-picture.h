/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors as the editor shows them. Pixels are 0xAARRGGBB, premultiplied. */
#pragma once

#include "core/edit/objects/id-set.h"
#include "core/edit/objects/object-geometry.h"

/* Hardware sprites have colours of their own, even in the entries that they share with Bobs. */
typedef struct
{
  BlPalette bobs;
  BlPalette sprites;
  BlIds *sprite_ids; /* of the objects that are hardware sprites; or NULL */
} BlActorColours;

/* Returns the pose's pixels, `bounds.width` to a row. Where a sprite's own mask lets the background through,
 * they are half transparent. */
guint32 *bl_pose_paint (const BlPose *pose, const BlPalette *palette);

/* Draws the actors among `geometries` over `pixels`, which hold the part `view` of the zoomed level. At a
 * `zoom` of 1 or more, an actor behind close terrain is drawn faintly, so that it can still be found. Without
 * `colours` they have the project's. */
void bl_actors_compose (const GArray *geometries, const BlProject *project, const BlLevel *level,
                        const BlActorColours *colours, BlRect view, double zoom, guint32 *pixels);

/* Returns whether the machine draws any playfield over the actors. */
gboolean bl_level_has_foreground (const BlLevel *level);

/* Makes composed actors faint where such a playfield covers them, as it lies for that camera. Like close
 * terrain, it does so at a `zoom` of 1 or more. */
void bl_actors_fade_behind_foreground (const BlProject *project, const BlLevel *level, BlPoint camera,
                                       BlRect view, double zoom, guint32 *pixels);

/* Returns whether an old drawing of the objects is still right. That is so if the level differs at most in a
 * few cells, none of them close terrain or foreground. */
gboolean bl_objects_look_the_same (const BlProject *before, const BlProject *after, guint level_index);
