/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the screen is on a playfield when the camera is somewhere, and how a playfield repeats. */
#pragma once

#include "core/model/level/level.h"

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
