/* SPDX-License-Identifier: MIT-0 */
/* Keeps the player in step with the beam, and times it. A frame's work starts with a vertical retrace, and is
 * shown from the next one on. */
#pragma once

#include "core/engine/game/session.h"

/* Returns as the next retrace starts. */
void frame_wait (void);

/* Returns the ticks since the frame began. */
uint32_t frame_ticks (void);

/* Returns when the card has taken the new picture. `panning` is in pixels. */
void frame_flip (uint16_t start_address, uint16_t panning);

/* Like frame_flip(), for the end of a frame's work. It also counts the frame in the session, timed in ticks
 * from the retrace until now. */
void frame_show (uint16_t start_address, uint16_t panning, BlSession *session);
