/* SPDX-License-Identifier: MIT-0 */
/* Keeps the player in step with the beam, by the schedule of core/engine/amiga/frame-schedule.h, and times
 * it. A frame is shown from the next line 0 on. The only interrupts are the sound's. */
#pragma once

#include "core/engine/game/session.h"

/* Call it after the machine is taken. Timing a heavy frame costs it about a line. */
void frame_start_clock (uint16_t frame_lines, bool times_heavy_frames);

/* Returns the longest frame's work in raster lines, rounded up. That is the time from the start of a step
 * until its last blit is done, less any wait. */
uint16_t frame_worst_lines (const BlFrameCounts *counts);

/* Returns at the top of the next frame. It reads the keyboard meanwhile. */
void frame_wait (void);

/* Has the copper start the next frame with `list`. */
void frame_show (const uint16_t *list);

/* These three go round a light frame of play. The first returns a few lines before the top. */
void frame_await_keys (void);
void frame_begin_at_top (void);
void frame_end_from_top (const uint16_t *list, BlFrameCounts *counts);

/* These three go round a heavy one, with the second between its step and its drawing. */
void frame_begin_early (void);
void frame_await_bitmaps (uint16_t drawing_line);
void frame_end_early (const uint16_t *list, BlFrameCounts *counts);

/* With the raster-time bar, colour 0 is red while a frame of play is at work, and then `*colour`. NULL hides
 * the bar. */
void frame_set_bar (const uint16_t *colour);

/* Lists that use COP1LC themselves are handed over through a trampoline: see sprite-backdrop.h. It is NULL
 * for any others. */
void frame_set_trampoline (uint16_t *list);
