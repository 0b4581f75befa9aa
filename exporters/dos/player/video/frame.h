/* SPDX-License-Identifier: MIT-0 */
/* Keeps the player in step with the beam, and times it. A frame's work starts with a vertical retrace, and is
 * shown from the next one on. */
#pragma once

#include <stdint.h>

typedef struct
{
  uint32_t dropped;
  uint32_t worst_ticks; /* from the retrace until the last byte is drawn */
} FrameCounts;

/* Returns as the next retrace starts. */
void frame_wait (void);

/* Since the frame began. */
uint32_t frame_ticks (void);

/* Returns when the card has taken the new picture. `panning` is in pixels. */
void frame_flip (uint16_t start_address, uint16_t panning);

/* The same at the end of a frame's work, which it counts. */
void frame_show (uint16_t start_address, uint16_t panning);

/* Returns what was counted since the last call. */
FrameCounts frame_take_counts (void);
