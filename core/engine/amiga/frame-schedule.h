/* SPDX-License-Identifier: MIT-0 */
/* When the Amiga's player does a frame's work. The budget's estimate follows the same schedule.
 *
 * A light frame does all its work from line 0, while the bitplanes leave the bus free. A heavy one takes its
 * step in the middle of the frame before, which costs the keys half a frame, and draws from the first line
 * below the screen. So the blitter has the bus to itself through both borders, and the processor works where
 * the bitplanes hinder it least. */
#pragma once

#include "core/engine/amiga/screen.h"
#include "core/engine/game/world.h"

/* A heavy frame's step starts on this line, or as soon as the frame before is drawn. */
#define BL_AMIGA_EARLY_LINE 128

/* Ask before the step. Animated tiles, and actors that wake, make a few frames far heavier than the rest. */
static inline bool
bl_amiga_next_frame_is_heavy (const BlWorld *world)
{
  return world->actors.placed != NULL || bl_tile_animation_will_tick (&world->tile_animation);
}

/* Returns the line of the frame before from which a heavy frame may draw. */
static inline int16_t
bl_amiga_early_drawing_line (const BlAmigaScreen *screen)
{
  return screen->top + screen->height;
}
