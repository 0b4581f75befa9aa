/* SPDX-License-Identifier: MIT-0 */
/* The composite display: each frame is put together in RAM, back to front, and then copied to a card in mode
 * 13h. It keeps nothing from one frame to the next, so a jump is a frame like any other. */
#pragma once

#include "core/engine/vga/surface.h"

/* What hangs over the left edge and what hangs over the right share the 16 pixels between two lines. */
#define BL_COMPOSITE_PITCH 336
#define BL_COMPOSITE_ORIGIN (BL_TILE_SIZE * BL_COMPOSITE_PITCH)

static inline uint32_t
bl_composite_buffer_bytes (const BlPackHeader *header)
{
  return (header->screen_height + 2 * BL_TILE_SIZE) * BL_COMPOSITE_PITCH;
}

void bl_compositor_start (BlSurface *surface, const BlWorld *world, BlPainter *painter);
void bl_compositor_draw (BlSurface *surface);
