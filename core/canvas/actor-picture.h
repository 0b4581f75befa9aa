/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors as the editor shows them. Pixels are 0xAARRGGBB, premultiplied. */
#pragma once

#include "core/edit/objects/object-geometry.h"

/* `bounds.width` of them to a row. What a sprite with its own masks lets through is half transparent. */
guint32 *bl_pose_paint (const BlPose *pose, const BlPalette *palette);

/* Draws the actors among the figures over `pixels`, which hold the part `view` of the level as it is when
 * `zoom` times its size. From full size on, they are faint behind close terrain, so that they can still be
 * found. */
void bl_actors_compose (const GArray *geometries, const BlProject *project, const BlLevel *level, BlRect view,
                        double zoom, guint32 *pixels);

/* Whether the level differs at most in a few cells, which are not close terrain. */
gboolean bl_objects_look_the_same (const BlProject *before, const BlProject *after, guint level_index);
