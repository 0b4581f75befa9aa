/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the screen is on a playfield when the camera is somewhere, and how a playfield repeats. */
#pragma once

#include "core/model/level/level.h"

/* The pixel of the playfield that is at the screen's top left corner. */
BlPoint bl_playfield_find_screen (const BlPlayfield *playfield, BlPoint camera);

/* The pixels that repeat. On an axis without repeat, they reach beyond any level both ways. */
BlRect bl_playfield_get_period (const BlPlayfield *playfield);

/* What an offset pushes out of a period comes back in at its other side. This gives the pixel at which the
 * layer would have, without that, what it shows at `pixel`. */
BlPoint bl_layer_unwrap (const BlLevel *level, const BlLayer *layer, BlPoint pixel);

/* How far the camera must move for the screen to move so far over the playfield. Over one that holds still,
 * the same distance. */
BlPoint bl_playfield_unscale (const BlPlayfield *playfield, BlPoint distance);
