/* SPDX-License-Identifier: MIT-0 */
/* Shows a world, in Mode X or on the composite display. */
#pragma once

#include "core/engine/game/session.h"

/* Draws all of a world's screen anew, which belongs between a fade out and a fade in. `buffer` is its
 * level's. */
void video_jump (const BlWorld *world, BlFar buffer);

/* Reads the picture and its colours back from the card, and adds them to a running checksum. */
uint32_t video_add_to_checksum (uint32_t sum);

/* Draws the session's next picture, and returns when that is on show. If the game is late, it skips the
 * picture instead. */
void video_show_picture (BlSession *session);
