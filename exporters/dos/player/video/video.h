/* SPDX-License-Identifier: MIT-0 */
/* Shows a world, in Mode X or on the composite display. */
#pragma once

#include "core/engine/game/session.h"

/* Draws all of a world's screen anew, which belongs between a fade out and a fade in. `buffer` is its
 * level's. */
void video_jump (const BlWorld *world, BlFar buffer);

/* Reads the picture and its colours back from the card, and adds them to a running checksum. */
uint32_t video_add_to_checksum (uint32_t sum);

/* Draws the step that the world has just made, and returns when that is on show. */
void video_show_step (bool has_raster_bar, BlFrameCounts *counts);
