/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the screen is on a playfield when the camera is somewhere, and how a playfield repeats. */
#pragma once

#include "core/model/level/level.h"

/* Actors move with the camera, whatever the playfield of their layer does. */
extern const BlPlayfield bl_actors_playfield;

/* Returns the playfield that the layer moves with. The layer may be NULL. */
const BlPlayfield *bl_layer_find_playfield (const BlLevel *level, const BlLayer *layer);

/* Returns the pixel of the playfield that is at the screen's top left corner. */
BlPoint bl_playfield_find_screen (const BlPlayfield *playfield, BlPoint camera);

/* Returns the period, which is the area that repeats. On an axis without repeat, it is larger than any level.
 */
BlRect bl_playfield_get_period (const BlPlayfield *playfield);

/* What a layer's offset pushes out of the period comes back in at the other side. Returns where the content
 * that shows at `pixel` would be without that wrap. */
BlPoint bl_layer_unwrap (const BlLevel *level, const BlLayer *layer, BlPoint pixel);

/* Returns how far the camera must move for the screen to move `distance` over the playfield. For a playfield
 * that holds still, it returns `distance`. */
BlPoint bl_playfield_unscale (const BlPlayfield *playfield, BlPoint distance);

/* Returns whether any playfield repeats, or moves otherwise than the camera. */
gboolean bl_level_has_parallax (const BlLevel *level);

/* The rest lays all playfields over the level as the screen shows them when the camera is somewhere. Places
 * are pixels of the level, which are those of its actors. */

/* Returns the place of the playfield's pixel 0, 0. Its copies lie whole periods from there. */
BlPoint bl_playfield_find_shift (const BlPlayfield *playfield, BlPoint camera);

/* Returns how much further to the right a scroll band puts the playfield's line `y`, in any copy. */
int bl_playfield_find_slide (const BlPlayfield *playfield, BlPoint camera, int y);

/* Returns how far the copy of the period that is at `place` lies from the first, with its line's slide. */
BlPoint bl_playfield_find_copy (const BlPlayfield *playfield, BlPoint camera, BlPoint place);

/* Returns the level's bounds, grown until they hold every pixel of the playfield. */
BlRect bl_level_find_extent (const BlLevel *level, const BlPlayfield *playfield, BlPoint camera);

/* Returns the place of a playfield's pixel: of its copies within that extent, the nearest to `near`. */
BlPoint bl_level_place_pixel (const BlLevel *level, const BlPlayfield *playfield, BlPoint camera,
                              BlPoint pixel, BlPoint near);
